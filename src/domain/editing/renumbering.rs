//! Works out where each domain and objective went when a blueprint was reordered, renumbered or renamed.

use std::collections::{BTreeMap, HashSet};

use crate::domain::{blueprint::first_objective, exam::Exam, markdown::fold};

/// Titles at least this alike are taken as one that was reworded.
const MIN_SIMILARITY: f64 = 0.6;

struct Entry<'a> {
    id: &'a str,
    title: String,
    /// For an objective, the index of its domain.
    domain: Option<usize>,
}

/// Returns the new id of each old id that a concept can be mapped to. One that is gone is left out.
pub fn moves(old: &Exam, new: &Exam) -> BTreeMap<String, String> {
    let domains = pair(&domain_entries(old), &domain_entries(new), |_, _| true);
    let [old_objectives, new_objectives] = [old, new].map(objective_entries);
    let in_same_domain = |old: &Entry<'_>, new: &Entry<'_>| old.domain.and_then(|at| domains[at]) == new.domain;
    let objectives = pair(&old_objectives, &new_objectives, in_same_domain);
    let bare_domains = old.domains.iter().zip(&domains).filter(|(domain, _)| domain.objectives.is_empty());
    let bare_domains =
        bare_domains.filter_map(|(domain, to)| Some((domain.id.clone(), first_objective(&new.domains[(*to)?]))));
    let objectives = old_objectives
        .iter()
        .zip(objectives)
        .filter_map(|(entry, to)| Some((entry.id.to_owned(), new_objectives[to?].id.to_owned())));
    bare_domains.chain(objectives).collect()
}

fn domain_entries(exam: &Exam) -> Vec<Entry<'_>> {
    exam.domains.iter().map(|domain| Entry { id: &domain.id, title: fold(&domain.title), domain: None }).collect()
}

fn objective_entries(exam: &Exam) -> Vec<Entry<'_>> {
    let objectives = exam.domains.iter().enumerate().flat_map(|(at, domain)| domain.walk().map(move |one| (at, one)));
    objectives.map(|(at, one)| Entry { id: &one.id, title: fold(&one.title), domain: Some(at) }).collect()
}

/// For each old entry, returns the index of the new one that it became. Titles outrank ids, which are only positions.
fn pair(old: &[Entry<'_>], new: &[Entry<'_>], is_near: impl Fn(&Entry<'_>, &Entry<'_>) -> bool) -> Vec<Option<usize>> {
    let mut paired = vec![None; old.len()];
    let join = |paired: &mut Vec<Option<usize>>, score: &dyn Fn(&Entry<'_>, &Entry<'_>) -> Option<f64>| {
        let mut taken: HashSet<usize> = paired.iter().flatten().copied().collect();
        let free = (0..old.len()).filter(|&from| paired[from].is_none());
        let pairs = free.flat_map(|from| (0..new.len()).filter(|to| !taken.contains(to)).map(move |to| (from, to)));
        let mut scored: Vec<_> =
            pairs.filter_map(|(from, to)| Some((score(&old[from], &new[to])?, from, to))).collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (_, from, to) in scored {
            if paired[from].is_none() && taken.insert(to) {
                paired[from] = Some(to);
            }
        }
    };
    join(&mut paired, &|old, new| {
        (old.title == new.title).then(|| 2.0 * f64::from(is_near(old, new)) + f64::from(old.id == new.id))
    });
    join(&mut paired, &|old, new| {
        let is_extended = old.title.contains(&new.title) || new.title.contains(&old.title);
        let similarity =
            strsim::sorensen_dice(&old.title, &new.title).max(if is_extended { MIN_SIMILARITY } else { 0.0 });
        (similarity >= MIN_SIMILARITY && is_near(old, new))
            .then_some(similarity + if old.id == new.id { 0.1 } else { 0.0 })
    });
    // What is left has a wholly new title. Its id identifies it only if nothing was renumbered, added or removed.
    let is_renumbered = paired.iter().zip(old).any(|(to, old)| to.is_some_and(|to| new[to].id != old.id));
    if !is_renumbered && old.len() == new.len() {
        join(&mut paired, &|old, new| (is_near(old, new) && old.id == new.id).then_some(1.0));
    }
    paired
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::editing::outline;

    fn moved(old: &str, new: &str) -> String {
        let [old, new] = [old, new].map(|text| Exam { domains: outline::read(text).unwrap(), ..Exam::default() });
        moves(&old, &new).iter().map(|(from, to)| format!("{from}>{to}")).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_domain_is_followed_through_reordering_renumbering_and_renaming() {
        let old = "1 Compute (40%)\n2 Storage (30%)\n3 Billing (30%)";
        for (new, expected) in [
            ("1 Storage (40%)\n2 Billing (30%)\n3 Compute (30%)", "1>3 2>1 3>2"),
            ("1 Servers (40%)\n2 Disks (30%)\n3 Billing (30%)", "1>1 2>2 3>3"),
            ("1 Storage services (40%)\n2 Compute services (30%)\n3 Billing (30%)", "1>2 2>1 3>3"),
            ("1 Costs (40%)\n2 Compute (30%)\n3 Storage (30%)", "1>2 2>3"),
            ("1 Intro (40%)\n2 Servers (30%)\n3 Disks (20%)\n4 Costs (10%)", ""),
            ("1 Storage (50%)\n2 Billing (50%)", "2>1 3>2"),
            ("1 Billing (40%)\n2 Servers (30%)\n3 Disks (30%)", "3>1"),
            ("1 Storage (50%)\n  1.1 Buckets\n2 Compute (25%)\n3 Billing (25%)", "1>2 2>1.1 3>3"),
        ] {
            assert_eq!(moved(old, new), expected, "{new}");
        }
    }

    #[test]
    fn objectives_with_one_title_stay_in_their_domains() {
        let old = "1 Compute (50%)\n  1.1 Basics\n2 Storage (50%)\n  2.1 Basics";
        assert_eq!(moved(old, "1 Storage (50%)\n  1.1 Basics\n2 Compute (50%)\n  2.1 Basics"), "1.1>2.1 2.1>1.1");
    }
}
