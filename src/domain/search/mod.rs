//! Full-text search in memory. It needs nothing from the database's locale or extensions, so it works on any cluster.

mod index;
mod query;
#[cfg(test)]
mod tests;
mod words;

pub use self::{
    index::{Document, Index},
    query::Query,
};

pub struct Hit<'a, T> {
    /// The position of its index among those that were searched.
    pub index: usize,
    pub target: &'a T,
}

pub struct Results<'a, T> {
    /// Best first.
    pub hits: Vec<Hit<'a, T>>,
    /// The words that were searched for, if those typed found nothing and looked like a typo.
    pub corrected: Option<String>,
}

pub fn search<'a, T>(indexes: &[&'a Index<T>], query: &Query) -> Results<'a, T> {
    let run = |query: &Query| {
        let scored = indexes.iter().enumerate().flat_map(|(index, within)| {
            within.matches(query).into_iter().map(move |(target, score)| (Hit { index, target }, score))
        });
        let mut scored: Vec<_> = scored.collect();
        scored.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        scored.into_iter().map(|(hit, _)| hit).collect::<Vec<_>>()
    };
    let hits = run(query);
    if !hits.is_empty() {
        return Results { hits, corrected: None };
    }
    let corrected = query.with_corrections(|word| {
        let alone = Query::parse(word);
        if indexes.iter().any(|index| !index.matches(&alone).is_empty()) {
            return None;
        }
        indexes.iter().filter_map(|index| index.closest(word)).min().map(|spelling| spelling.word.to_owned())
    });
    let hits = if corrected == *query { Vec::new() } else { run(&corrected) };
    Results { corrected: (!hits.is_empty()).then(|| corrected.to_string()), hits }
}
