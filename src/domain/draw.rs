//! Draws the questions of a sitting according to the blueprint's weights.

use rand::{Rng, seq::SliceRandom};
use rustc_hash::FxHashMap;

use crate::domain::ids::{ConceptId, QuestionId};

/// A question that may be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub question: QuestionId,
    pub concept: ConceptId,
    /// An index into the weights.
    pub domain: usize,
    pub seen: bool,
    /// Candidates with the same case are drawn together.
    pub case: Option<usize>,
}

/// Divides `size` seats among the domains by weight, using largest remainders. No domain gets more than it has
/// available, and its excess goes to the others.
pub fn apportion(weights: &[f64], available: &[usize], size: usize) -> Vec<usize> {
    let mut seats = vec![0; weights.len()];
    let mut open: Vec<usize> = (0..weights.len()).filter(|&domain| available[domain] > 0).collect();
    let mut left = size.min(available.iter().sum());
    loop {
        // A zero weight is raised slightly, so that its domain can still fill seats that no other domain can.
        let weight = |domain: usize| weights[domain].max(1e-9);
        let total: f64 = open.iter().map(|&domain| weight(domain)).sum();
        let quota = |domain: usize| left as f64 * weight(domain) / total;
        if let Some(at) = open.iter().position(|&domain| quota(domain) >= available[domain] as f64) {
            let full = open.remove(at);
            seats[full] = available[full];
            left -= available[full];
            continue;
        }
        open.sort_by(|&a, &b| quota(b).fract().total_cmp(&quota(a).fract()));
        let spare = left - open.iter().map(|&domain| quota(domain) as usize).sum::<usize>();
        for (rank, &domain) in open.iter().enumerate() {
            seats[domain] = quota(domain) as usize + usize::from(rank < spare);
        }
        return seats;
    }
}

/// Draws up to `size` questions, in random order. Within a domain, every concept contributes one question before any
/// contributes a second, and unseen questions are preferred.
pub fn draw(candidates: &[Candidate], weights: &[f64], size: usize, rng: &mut impl Rng) -> Vec<Candidate> {
    let mut pool = candidates.to_vec();
    pool.shuffle(rng);
    pool.sort_by_key(|candidate| candidate.seen);
    let mut given: FxHashMap<ConceptId, usize> = FxHashMap::default();
    let mut available = vec![0; weights.len()];
    let mut ranked = Vec::with_capacity(pool.len());
    for candidate in pool {
        let round = given.entry(candidate.concept).or_default();
        ranked.push((*round, candidate));
        *round += 1;
        available[candidate.domain] += 1;
    }
    ranked.sort_by_key(|(round, _)| *round);

    let ranked: Vec<Candidate> = ranked.into_iter().map(|(_, candidate)| candidate).collect();
    let mut drawn = fill(group_cases(&ranked, candidates), &apportion(weights, &available, size));
    drawn.shuffle(rng);
    drawn.concat()
}

/// Makes one group of each case, in the order of `candidates` and ranked as its best question, and one of each other
/// question.
fn group_cases(ranked: &[Candidate], candidates: &[Candidate]) -> Vec<Vec<Candidate>> {
    let mut cases: FxHashMap<usize, Vec<Candidate>> = FxHashMap::default();
    for candidate in candidates {
        if let Some(case) = candidate.case {
            cases.entry(case).or_default().push(*candidate);
        }
    }
    let group = |candidate: &Candidate| match candidate.case {
        Some(case) => cases.remove(&case),
        None => Some(vec![*candidate]),
    };
    ranked.iter().filter_map(group).collect()
}

/// Takes groups in order while their domains have seats. A case that is larger than its domain's share may take other
/// domains' seats, or it could never be drawn. A case is cut short only if nothing else can fill the last seats.
fn fill(groups: Vec<Vec<Candidate>>, shares: &[usize]) -> Vec<Vec<Candidate>> {
    let mut seats = shares.to_vec();
    let mut left: usize = seats.iter().sum();
    let mut drawn = Vec::new();
    let mut passed = Vec::new();
    for group in groups {
        let has_room = |&Candidate { domain, .. }: &Candidate| {
            let needed = group.iter().filter(|other| other.domain == domain).count();
            needed <= seats[domain] || (needed > shares[domain] && seats[domain] > 0)
        };
        if group.len() <= left && group.iter().all(has_room) {
            group.iter().for_each(|one| seats[one.domain] = seats[one.domain].saturating_sub(1));
            left -= group.len();
            drawn.push(group);
        } else {
            passed.push(group);
        }
    }
    while left > 0 && !passed.is_empty() {
        let mut group = passed.remove(passed.iter().position(|group| group.len() <= left).unwrap_or(0));
        group.truncate(left);
        left -= group.len();
        drawn.push(group);
    }
    drawn
}

/// Returns how many of `total` answers must be right to reach a pass mark.
pub fn needed_to_pass(pass_mark: f64, total: usize) -> usize {
    // Allows for rounding error: 0.56 × 50 comes out just over 28, and a mark once stored as an f32 is further off.
    const SLACK: f64 = 1e-7;
    (((pass_mark - SLACK) * total as f64).ceil() as usize).min(total)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;

    /// Generates domain weights, and a bank of concepts whose variations are randomly seen or unseen.
    fn any_bank() -> impl Strategy<Value = (Vec<f64>, Vec<Candidate>)> {
        let concepts = prop::collection::vec(prop::collection::vec(any::<bool>(), 1..4), 0..25);
        prop::collection::vec((1..60_u8, concepts), 1..7).prop_map(|domains| {
            let mut candidates = Vec::new();
            for (domain, (_, concepts)) in domains.iter().enumerate() {
                for variations in concepts {
                    let concept = ConceptId(candidates.len() as i64);
                    let questions = (concept.0..).map(QuestionId).zip(variations);
                    candidates.extend(questions.map(|(question, &seen)| Candidate {
                        question,
                        concept,
                        domain,
                        seen,
                        case: None,
                    }));
                }
            }
            (domains.iter().map(|(weight, _)| f64::from(*weight)).collect(), candidates)
        })
    }

    fn in_domain(candidates: &[Candidate], domain: usize) -> Vec<Candidate> {
        candidates.iter().copied().filter(|candidate| candidate.domain == domain).collect()
    }

    fn concepts<'a>(candidates: impl IntoIterator<Item = &'a Candidate>) -> usize {
        candidates.into_iter().map(|candidate| candidate.concept).collect::<HashSet<_>>().len()
    }

    proptest! {
        #[test]
        fn domain_counts_follow_the_weights_for_any_bank(
            (weights, bank) in any_bank(), size in 1..90_usize, seed: u64,
        ) {
            let drawn = draw(&bank, &weights, size, &mut ChaCha8Rng::seed_from_u64(seed));
            prop_assert_eq!(drawn.iter().map(|one| one.question).collect::<HashSet<_>>().len(), size.min(bank.len()));
            let share = |domain: usize| drawn.len() as f64 * weights[domain] / weights.iter().sum::<f64>();
            let has = |domain| in_domain(&bank, domain).len() as f64;
            let ample = (0..weights.len()).all(|domain| has(domain) >= share(domain));
            for domain in 0..weights.len() {
                let count = in_domain(&drawn, domain).len() as f64;
                prop_assert!(count > share(domain).min(has(domain)) - 1.0 - 1e-6);
                prop_assert!(!ample || count < share(domain) + 1.0 + 1e-6);
            }
        }

        #[test]
        fn a_case_is_drawn_whole_and_in_order((weights, mut bank) in any_bank(), size in 1..90_usize, seed: u64) {
            for (index, candidate) in bank.iter_mut().enumerate().filter(|(index, _)| index % 7 < 3) {
                candidate.case = Some(index / 7);
            }
            let drawn = draw(&bank, &weights, size, &mut ChaCha8Rng::seed_from_u64(seed));
            prop_assert_eq!(drawn.iter().map(|one| one.question).collect::<HashSet<_>>().len(), size.min(bank.len()));
            let mut cut_short = 0;
            for run in drawn.chunk_by(|a, b| a.case == b.case).filter(|run| run[0].case.is_some()) {
                let whole: Vec<Candidate> = bank.iter().copied().filter(|one| one.case == run[0].case).collect();
                prop_assert!(whole.starts_with(run));
                cut_short += usize::from(run.len() < whole.len());
            }
            let has_spare = bank.iter().any(|one| one.case.is_none() && !drawn.contains(one));
            prop_assert!(cut_short <= usize::from(!has_spare));
        }

        #[test]
        fn concepts_are_spread_and_unseen_questions_come_first(
            (weights, bank) in any_bank(), size in 1..90_usize, seed: u64,
        ) {
            let drawn = draw(&bank, &weights, size, &mut ChaCha8Rng::seed_from_u64(seed));
            for domain in 0..weights.len() {
                let drawn = in_domain(&drawn, domain);
                let bank = in_domain(&bank, domain);
                prop_assert_eq!(concepts(&drawn), drawn.len().min(concepts(&bank)));
                let fresh = concepts(bank.iter().filter(|one| !one.seen));
                prop_assert!(drawn.iter().filter(|one| !one.seen).count() >= fresh.min(drawn.len()));
            }
        }
    }

    #[test]
    fn a_pass_mark_is_not_pushed_up_by_rounding() {
        assert_eq!([needed_to_pass(0.7, 10), needed_to_pass(0.72, 65), needed_to_pass(0.55, 100)], [7, 47, 55]);
    }
}
