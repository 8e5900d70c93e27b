//! Item analysis: what learners' first answers say about each question.

mod concerns;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

pub use self::concerns::{Concern, Flag, ReviewStatus, Screening, findings};
use super::{
    question::{Difficulty, Question},
    readiness::ENOUGH_ANSWERS,
    response::Response,
};
use crate::domain::{ids::QuestionId, order::OptionIndex};

/// A learner's strength is estimated only once they have answered this many other questions.
const MIN_OTHER_ANSWERS: f64 = 3.0;
/// A wrong answer is a rival to the key only if at least this share of learners gave it.
const RIVAL_SHARE: f64 = 0.1;
/// A rival's learners must be stronger than the key's by this many standard errors. It is a one-sided test at 1%.
const RIVAL_MARGIN: f64 = 2.33;
/// If the share who are right is below this, they are too few to compare with. A wrong answer that at least half of the
/// learners gave is then the rival.
const MIN_SHARE_RIGHT: f64 = 0.05;
const LISTED_RESPONSES: usize = 10;

/// An unaided first answer, mapped to the question's current revision.
pub struct FirstAnswer {
    pub learner: i64,
    pub question: QuestionId,
    pub response: Response,
    pub millis: Option<i32>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Analysis {
    pub answers: usize,
    pub share_right: f64,
    /// The correlation between being right here and doing well on the other questions.
    pub discrimination: Option<f64>,
    pub median_millis: Option<i32>,
    /// The shares who chose each option, in authored order.
    pub options: Vec<Shares>,
    /// A wrong answer that is more likely to be the key than the key is, with the share who gave it.
    pub rival: Option<(Response, f64)>,
    /// The most common wrong answers that were typed, each with the number of learners who gave it.
    #[serde(default)]
    pub wrong_responses: Vec<(String, usize)>,
}

/// The share of learners who chose one option.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shares {
    pub all: f64,
    /// `strong` is the share among the strongest third of learners, and `weak` among the weakest third.
    pub strong: Option<f64>,
    pub weak: Option<f64>,
}

impl Analysis {
    /// Returns whether there are too few answers to flag any concern.
    pub fn is_small(&self) -> bool {
        self.answers < ENOUGH_ANSWERS
    }
}

impl Difficulty {
    /// Returns the difficulty implied by the share of learners who are right on the first try.
    pub fn measured(share_right: f64) -> Self {
        match share_right {
            0.8.. => Self::Easy,
            0.5.. => Self::Medium,
            _ => Self::Hard,
        }
    }
}

struct Scored<'a> {
    answer: &'a FirstAnswer,
    right: bool,
    strength: Option<f64>,
}

/// Analyzes each question that has answers. A learner's strength is how far they beat the average on their other
/// questions, which corrects for learners having been asked different questions.
pub fn analyze(questions: &HashMap<QuestionId, Question>, answers: &[FirstAnswer]) -> HashMap<QuestionId, Analysis> {
    let mut by_question: BTreeMap<QuestionId, Vec<Scored>> = BTreeMap::new();
    for answer in answers {
        let Some(question) = questions.get(&answer.question) else { continue };
        let scored = Scored { answer, right: answer.response.is_correct(question), strength: None };
        by_question.entry(answer.question).or_default().push(scored);
    }
    let mut totals: HashMap<i64, (f64, f64)> = HashMap::new();
    for scored in by_question.values() {
        let average = share(scored, |one| one.right).unwrap_or(0.0);
        for one in scored {
            let (count, surplus) = totals.entry(one.answer.learner).or_default();
            (*count, *surplus) = (*count + 1.0, *surplus + f64::from(one.right) - average);
        }
    }
    let analyzed = by_question.into_iter().map(|(id, mut scored)| {
        let average = share(&scored, |one| one.right).unwrap_or(0.0);
        for one in &mut scored {
            let (count, surplus) = totals[&one.answer.learner];
            let surplus_here = f64::from(one.right) - average;
            one.strength = (count > MIN_OTHER_ANSWERS).then(|| (surplus - surplus_here) / (count - 1.0));
        }
        (id, summarize(&questions[&id], scored, average))
    });
    analyzed.collect()
}

fn summarize(question: &Question, mut scored: Vec<Scored>, share_right: f64) -> Analysis {
    let rank = |one: &Scored| one.strength.unwrap_or(f64::INFINITY);
    scored.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
    let ranked = &scored[..scored.partition_point(|one| one.strength.is_some())];
    let third = ranked.len() / 3;
    let shares = |index| {
        let among = |group| share(group, |one| one.answer.response.contains(OptionIndex(index)));
        Shares {
            all: among(&scored).unwrap_or(0.0),
            strong: among(&ranked[ranked.len() - third..]),
            weak: among(&ranked[..third]),
        }
    };
    let mut millis: Vec<i32> = scored.iter().filter_map(|one| one.answer.millis).filter(|&millis| millis > 0).collect();
    millis.sort_unstable();
    let discrimination = discrimination(ranked);
    Analysis {
        answers: scored.len(),
        share_right,
        discrimination,
        median_millis: millis.get(millis.len() / 2).copied(),
        options: (0..question.options.len()).map(shares).collect(),
        rival: rival(&scored, ranked, share_right),
        wrong_responses: wrong_responses(question, &scored),
    }
}

fn share(group: &[Scored], test: impl Fn(&Scored) -> bool) -> Option<f64> {
    (!group.is_empty()).then(|| group.iter().filter(|one| test(one)).count() as f64 / group.len() as f64)
}

/// Returns the number of answers that satisfy `test`, and the mean strength of their learners.
fn strength(ranked: &[Scored], test: impl Fn(&Scored) -> bool) -> Option<(f64, f64)> {
    let strengths = ranked.iter().filter(|one| test(one)).filter_map(|one| one.strength);
    let (count, sum) = strengths.fold((0.0, 0.0), |(count, sum), strength| (count + 1.0, sum + strength));
    (count > 0.0).then(|| (count, sum / count))
}

/// Returns the standard deviation of strength, or `None` if all learners are equally strong.
fn strength_sd(ranked: &[Scored]) -> Option<f64> {
    let (count, mean) = strength(ranked, |_| true)?;
    let squares: f64 = ranked.iter().filter_map(|one| one.strength).map(|strength| (strength - mean).powi(2)).sum();
    Some((squares / count).sqrt()).filter(|&sd| sd > 1e-9)
}

/// Returns the point-biserial correlation between being right and strength.
fn discrimination(ranked: &[Scored]) -> Option<f64> {
    let (right, above) = strength(ranked, |one| one.right)?;
    let (wrong, below) = strength(ranked, |one| !one.right)?;
    Some((above - below) / strength_sd(ranked)? * (right * wrong).sqrt() / (right + wrong))
}

/// Finds the wrong answer that is likely to be the real key. Whole answers are compared, so that one rule serves all
/// types of question.
fn rival(scored: &[Scored], ranked: &[Scored], share_right: f64) -> Option<(Response, f64)> {
    let mut counts: BTreeMap<&Response, usize> = BTreeMap::new();
    for one in scored.iter().filter(|one| !one.right) {
        *counts.entry(&one.answer.response).or_default() += 1;
    }
    let margin = |choice: &Response| {
        let (theirs, above) = strength(ranked, |one| one.answer.response == *choice)?;
        let (keys, below) = strength(ranked, |one| one.right)?;
        Some((above - below) / (strength_sd(ranked)? * (1.0 / theirs + 1.0 / keys).sqrt()))
    };
    let given = counts.iter().map(|(choice, &count)| ((*choice).clone(), count as f64 / scored.len() as f64));
    let rivals = given.filter(|(choice, share)| {
        (share_right < MIN_SHARE_RIGHT && *share >= 0.5)
            || (*share >= RIVAL_SHARE && margin(choice) >= Some(RIVAL_MARGIN))
    });
    rivals.max_by(|a, b| a.1.total_cmp(&b.1))
}

/// Responses that would be graded alike are counted together, under the first spelling seen.
fn wrong_responses(question: &Question, scored: &[Scored]) -> Vec<(String, usize)> {
    let Some(typed) = question.rules().typed() else { return Vec::new() };
    let mut groups: BTreeMap<String, (String, usize)> = BTreeMap::new();
    for text in scored.iter().filter(|one| !one.right).filter_map(|one| one.answer.response.text()) {
        if let Some(canonical) = typed.canonical(question, text) {
            groups.entry(canonical).or_insert_with(|| (text.to_owned(), 0)).1 += 1;
        }
    }
    let mut groups: Vec<(String, usize)> = groups.into_values().collect();
    groups.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    groups.truncate(LISTED_RESPONSES);
    groups
}
