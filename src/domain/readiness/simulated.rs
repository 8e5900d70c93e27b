//! Simulated banks, learners and logs for the tests of the forecast and the plan.

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Act, Listed, Outline, StudyEvent, model::sigmoid};
use crate::domain::ids::{ConceptId, QuestionId};

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// Samples an approximately standard normal value.
pub fn normal(rng: &mut ChaCha8Rng) -> f64 {
    (0..3).map(|_| rng.random_range(-1.0..1.0)).sum()
}

/// Question `10 c + v` is variation `v` of concept `c`. Concepts alternate between two domains, weighted 70 and 30, and
/// cycle through four objectives. A mock is 40 questions in 50 minutes.
pub fn outline(concepts: i64, variations: i64) -> Outline {
    let listed = |concept: i64, variation: i64| Listed {
        id: QuestionId(concept * 10 + variation),
        concept: ConceptId(concept),
        domain: concept as usize % 2,
        objective: format!("o{}", concept % 4),
        label: None,
        has_lesson: false,
    };
    let questions = (0..concepts).flat_map(|concept| (0..variations).map(move |each| listed(concept, each))).collect();
    Outline { length: 40, minutes: 50, pass_mark: 0.7, weights: vec![70.0, 30.0], questions }
}

/// Returns a question's true slope and difficulty.
pub fn truth(question: QuestionId) -> (f64, f64) {
    let concept = question.0 / 10;
    (0.6 + 0.4 * (concept % 3) as f64, 0.5 * (concept % 7) as f64 - 2.0)
}

pub fn chance(ability: f64, question: QuestionId) -> f64 {
    let (slope, difficulty) = truth(question);
    sigmoid(slope * ability - difficulty)
}

/// Simulates a learner's answers to about `share` of the bank.
pub fn answers(outline: &Outline, ability: f64, share: f64, rng: &mut ChaCha8Rng) -> Vec<(QuestionId, bool)> {
    let answer = |question: &Listed| {
        rng.random_bool(share).then(|| (question.id, rng.random_bool(chance(ability, question.id))))
    };
    outline.questions.iter().filter_map(answer).collect()
}

/// Day 0 is a Monday.
pub fn date(day: i64) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 3, 1).unwrap() + TimeDelta::days(day)
}

pub fn noon(day: i64) -> DateTime<Utc> {
    date(day).and_hms_opt(12, 0, 0).unwrap().and_utc()
}

pub fn entry(day: i64, question: QuestionId, act: Act) -> StudyEvent {
    StudyEvent {
        question,
        concept: ConceptId(question.0 / 10),
        at: noon(day),
        day: date(day),
        offset: None,
        act,
        confidence: None,
        seconds: Some(75),
    }
}

pub fn answered(day: i64, question: QuestionId, correct: bool) -> StudyEvent {
    entry(day, question, Act::Answered { correct, aided: false })
}

/// Returns an answer in a mock that ends an hour later.
pub fn in_mock(day: i64, question: QuestionId, correct: Option<bool>) -> StudyEvent {
    entry(day, question, Act::InMock { correct, ended: noon(day) + TimeDelta::hours(1) })
}
