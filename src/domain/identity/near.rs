//! Pairs questions that are nearly the same. Each is compared only with the few that share its rarest phrases, so the
//! time is linear in the number of questions and not quadratic.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use crate::domain::{identity::wording, question::Question};

/// The share of character trigrams that two questions must have in common, in their stems and overall.
const MIN_STEM_SIMILARITY: f64 = 0.7;
const MIN_OVERALL_SIMILARITY: f64 = 0.8;
const RAREST_PHRASES: usize = 12;
const MAX_QUESTIONS_PER_PHRASE: usize = 40;
const MAX_CANDIDATES: usize = 3;

/// Returns likely matches as (new index, old index), most similar first. An index may appear in several pairs.
pub fn likely_pairs(new: &[(usize, &Question)], old: &[(usize, &Question)]) -> Vec<(usize, usize)> {
    if new.is_empty() || old.is_empty() {
        return Vec::new();
    }
    let postings = old
        .iter()
        .enumerate()
        .flat_map(|(at, (_, question))| phrases(question).into_iter().map(move |phrase| (phrase, at)));
    let mut index: Vec<(u64, usize)> = postings.collect();
    index.sort_unstable();
    let by_phrase: HashMap<u64, &[(u64, usize)]> =
        index.chunk_by(|left, right| left.0 == right.0).map(|run| (run[0].0, run)).collect();

    let mut pairs = Vec::new();
    for &(number, question) in new {
        let trigrams = Trigrams::of(question);
        for at in candidates(question, &by_phrase) {
            pairs.extend(
                trigrams.similarity(&Trigrams::of(old[at].1)).map(|similarity| (similarity, number, old[at].0)),
            );
        }
    }
    pairs.sort_by(|left, right| right.0.total_cmp(&left.0));
    pairs.into_iter().map(|(_, new, old)| (new, old)).collect()
}

fn candidates(question: &Question, by_phrase: &HashMap<u64, &[(u64, usize)]>) -> Vec<usize> {
    let mut lists: Vec<_> = phrases(question).iter().filter_map(|phrase| by_phrase.get(phrase).copied()).collect();
    lists.sort_by_key(|list| list.len());
    let mut votes: HashMap<usize, f64> = HashMap::new();
    for list in lists.into_iter().take(RAREST_PHRASES) {
        for (_, at) in list.iter().take(MAX_QUESTIONS_PER_PHRASE) {
            *votes.entry(*at).or_default() += 1.0 / list.len() as f64;
        }
    }
    let mut votes: Vec<_> = votes.into_iter().collect();
    votes.sort_by(|left, right| right.1.total_cmp(&left.1).then(left.0.cmp(&right.0)));
    votes.into_iter().take(MAX_CANDIDATES).map(|(at, _)| at).collect()
}

/// Hashes each pair of adjacent words. The whole stem and the whole set of options are hashed too, to tell apart
/// questions that were made from one template.
fn phrases(question: &Question) -> Vec<u64> {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let (stem, parts) = (&*question.stem, wording(question).1);
    let mut phrases = vec![hasher.hash_one(stem), hasher.hash_one(&parts)];
    for text in parts.into_iter().chain([stem]) {
        let text = text.to_lowercase();
        let mut previous = "";
        for word in text.split_whitespace() {
            phrases.push(hasher.hash_one((std::mem::replace(&mut previous, word), word)));
        }
    }
    phrases.sort_unstable();
    phrases.dedup();
    phrases
}

/// A question's character trigrams, sorted. `parts` covers its options and prompts.
struct Trigrams {
    stem: Vec<u64>,
    parts: Vec<u64>,
}

impl Trigrams {
    fn of(question: &Question) -> Self {
        // A scenario is left out, or it would make all the questions of its case alike.
        Self { stem: trigrams(&[&question.stem]), parts: trigrams(&wording(question).1) }
    }

    /// Returns `None` if the two are too different to be the same question.
    fn similarity(&self, other: &Self) -> Option<f64> {
        let in_stems = shared(&self.stem, &other.stem);
        let stems = self.stem.len() + other.stem.len();
        let in_parts = shared(&self.parts, &other.parts);
        let parts = self.parts.len() + other.parts.len();
        let share = |shared: usize, of: usize| 2.0 * shared as f64 / of as f64;
        let similarity = share(in_stems + in_parts, stems + parts);
        (share(in_stems, stems) >= MIN_STEM_SIMILARITY && similarity >= MIN_OVERALL_SIMILARITY).then_some(similarity)
    }
}

fn trigrams(texts: &[&str]) -> Vec<u64> {
    const BITS_PER_CHAR: u32 = 21;
    let mut trigrams = Vec::new();
    for text in texts {
        let mut trigram = 0;
        for ch in text.to_lowercase().chars() {
            trigram = (trigram << BITS_PER_CHAR | u64::from(ch)) & (u64::MAX >> 1);
            trigrams.push(trigram);
        }
    }
    trigrams.sort_unstable();
    trigrams
}

fn shared(left: &[u64], right: &[u64]) -> usize {
    let mut at_left = 0;
    let mut at_right = 0;
    let mut shared = 0;
    while let (Some(one), Some(other)) = (left.get(at_left), right.get(at_right)) {
        shared += usize::from(one == other);
        at_left += usize::from(one <= other);
        at_right += usize::from(one >= other);
    }
    shared
}
