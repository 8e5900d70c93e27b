//! What the forecast and the plan need to know of an exam and its bank.

use crate::domain::{
    exam::Exam,
    ids::{ConceptId, QuestionId},
    question::Difficulty,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    /// The number of questions in the exam. Zero means the whole bank.
    pub length: u32,
    /// The time that the exam allows.
    pub minutes: u32,
    /// The share of a mock's questions that must be right to pass.
    pub pass_mark: f64,
    /// Each domain's weight, in blueprint order. Only the proportions matter.
    pub weights: Vec<f64>,
    /// The questions that can be served, in the order in which the plan introduces them.
    pub questions: Vec<Listed>,
}

/// A question's place in one exam.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listed {
    pub id: QuestionId,
    pub concept: ConceptId,
    /// An index into the blueprint's domains.
    pub domain: usize,
    /// The concept's first objective in this exam.
    pub objective: String,
    pub label: Option<Difficulty>,
    /// Whether its concept has a lesson.
    pub has_lesson: bool,
}

impl Outline {
    pub fn new(exam: &Exam, questions: Vec<Listed>) -> Self {
        let weights = exam.domains.iter().map(|domain| domain.weight).collect();
        Self { length: exam.questions, minutes: exam.minutes, pass_mark: exam.pass_mark, weights, questions }
    }

    /// Returns the number of questions in a full mock, capped at the size of the bank.
    pub fn mock_length(&self) -> usize {
        match self.length as usize {
            0 => self.questions.len(),
            length => length.min(self.questions.len()),
        }
    }

    /// Returns each domain's share of the exam, including every domain that a question refers to. If the blueprint has
    /// no weights, the shares follow the number of questions in each domain.
    pub fn shares(&self) -> Vec<f64> {
        let named = self.questions.iter().map(|question| question.domain + 1).max().unwrap_or(1);
        let mut shares: Vec<f64> = self.weights.iter().map(|weight| weight.max(0.0)).collect();
        shares.resize(shares.len().max(named), 0.0);
        if !shares.iter().any(|&share| share > 0.0) {
            self.questions.iter().for_each(|question| shares[question.domain] += 1.0);
        }
        let total = shares.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        shares.iter().map(|share| share / total).collect()
    }
}

/// Returns the domain, among those with room, that would be furthest below its share after one more question. `counts`
/// has the number of questions that each domain has so far.
pub(crate) fn neediest(shares: &[f64], counts: &[usize], has_room: impl Fn(usize) -> bool) -> Option<usize> {
    let total = (counts.iter().sum::<usize>() + 1) as f64;
    let shortfall = |domain: usize| shares[domain] * total - counts[domain] as f64;
    (0..shares.len()).filter(|&domain| has_room(domain)).min_by(|&a, &b| shortfall(b).total_cmp(&shortfall(a)))
}
