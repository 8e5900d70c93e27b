//! A study plan up to exam day. Nothing is stored: each day's plan follows from the log, so there is no backlog.
//!
//! The plan uses the same outline and study events as [`readiness`](super::readiness).
//!
//! | To | Call |
//! | --- | --- |
//! | list today's questions, propose a mock and check the date | [`Planner::today`] |
//! | lay out the days ahead | [`Planner::calendar`] |
//! | ask the diagnostic's next question | [`next_diagnostic`] |
//! | turn missed concepts into questions, for "Retry my misses" | [`retry`] |
//! | count days in a row | [`streak`] |

mod calendar;
mod history;
mod outlook;
mod pace;
mod planner;
mod progress;
mod review;
#[cfg(test)]
mod tests;
mod today;

use std::collections::HashSet;

pub use calendar::{PlanSettings, Streak, streak};
use chrono::{DateTime, NaiveDate, Utc};
pub use history::{ConceptState, History};
pub use outlook::Outlook;
pub use planner::{CalendarDay, DaySession, Planner, Sittings};
use rand::Rng;
pub use today::{Reason, Task};

use self::progress::{Concept, Progress};
use super::readiness::{DIAGNOSTIC_QUESTIONS, Forecaster, ModelState, Outline, left_out};
use crate::domain::{
    ids::{ConceptId, QuestionId},
    readiness::is_after_lesson,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub day: Day,
    /// What is left to do today, in order, with at most one question for each concept.
    pub tasks: Vec<Task>,
    /// The time that `tasks` should take.
    pub minutes: u32,
    /// The time spent on this exam today, in the plan or outside it.
    pub minutes_done: u32,
    /// The date proposed for the next mock, which is never in the past.
    pub mock: Option<NaiveDate>,
    pub outlook: Outlook,
}

/// What kind of day it is. Only a study day has tasks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    Study,
    Rest { next_study_day: NaiveDate },
    Exam,
}

/// Returns the diagnostic's next question, which will count as evidence and is not reserved for mocks. Call it until
/// [`diagnostic_length`] questions are answered or it returns `None`.
pub fn next_diagnostic(
    outline: &Outline,
    log: &History,
    forecaster: &Forecaster,
    state: &ModelState,
    now: DateTime<Utc>,
    rng: &mut impl Rng,
) -> Option<QuestionId> {
    let progress = Progress::new(outline, log);
    let candidates: Vec<QuestionId> =
        progress.concepts.iter().flat_map(|concept| diagnostic_candidates(concept, now)).copied().collect();
    forecaster.select(state, &candidates, rng)
}

/// Returns the number of questions in a diagnostic that starts `now`. Each concept is asked only once, because seeing
/// one key primes the other variations.
pub fn diagnostic_length(outline: &Outline, log: &History, now: DateTime<Utc>) -> usize {
    let concepts = Progress::new(outline, log).concepts;
    concepts.iter().filter(|concept| !diagnostic_candidates(concept, now).is_empty()).count().min(DIAGNOSTIC_QUESTIONS)
}

/// Returns the variations that may be asked and would count as evidence.
fn diagnostic_candidates<'a>(concept: &'a Concept, now: DateTime<Utc>) -> &'a [QuestionId] {
    let is_read = concept.read_at.is_some_and(|read_at| is_after_lesson(read_at, now));
    if !is_read && left_out(true, false, concept.key_shown, now).is_none() { concept.available_unseen() } else { &[] }
}

/// Returns one question for each of `concepts` that the outline lists, in the order given. Each is chosen in the same
/// way as for a review.
pub fn retry(outline: &Outline, log: &History, concepts: &[ConceptId]) -> Vec<QuestionId> {
    let progress = Progress::new(outline, log);
    let mut seen = HashSet::new();
    let distinct = concepts.iter().filter(|concept| seen.insert(**concept));
    distinct.filter_map(|&concept| progress.concept(concept)?.next_question()).collect()
}
