//! Schedules a concept's next review, using the FSRS spaced repetition algorithm with its default parameters.

use chrono::{Days, NaiveDate};
use fsrs::{FSRS, FSRS6_DEFAULT_DECAY, MemoryState, current_retrievability};

use crate::domain::{
    readiness::{Act, StudyEvent},
    response::Confidence,
};

/// A concept is due when the chance of recalling it falls to this.
const RETENTION: f32 = 0.9;

/// FSRS's ratings, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rating {
    Again,
    Hard,
    Good,
    Easy,
}

impl Rating {
    fn of(entry: &StudyEvent, first_day: bool) -> Option<Self> {
        let known = match entry.act {
            Act::Answered { correct, aided } => correct && !aided,
            Act::InMock { correct, .. } => correct?,
            Act::Hinted | Act::Revealed => false,
            Act::Voided { .. } | Act::Recalled => return None,
        };
        Some(match (known, entry.confidence) {
            (false, _) | (true, Some(Confidence::Guessing)) => Self::Again,
            (true, Some(Confidence::Unsure)) => Self::Hard,
            // A learner who is sure and right on the first day already knew the concept.
            (true, Some(Confidence::Sure)) if first_day => Self::Easy,
            (true, _) => Self::Good,
        })
    }
}

/// How well a learner remembers a concept, and when it is next due.
#[derive(Clone, Copy, Debug)]
pub(super) struct Review {
    memory: MemoryState,
    pub first: NaiveDate,
    pub last: NaiveDate,
    pub due: NaiveDate,
    /// Whether every try on the last day was right, unaided and not a guess.
    pub known: bool,
    /// Whether the learner has been notified of a correction since the last try.
    pub recalled: bool,
}

impl Review {
    /// Schedules a concept from its events. Returns `None` if the learner has not tried it.
    pub fn of(fsrs: &FSRS, entries: &[&StudyEvent]) -> Option<Self> {
        let review = daily_ratings(entries)
            .into_iter()
            .fold(None, |review, (day, rating)| Self::next(fsrs, review, day, rating).or(review));
        let mut since_last_try = entries.iter().rev().take_while(|entry| Rating::of(entry, false).is_none());
        let Some(recall) = since_last_try.find(|entry| entry.act == Act::Recalled) else { return review };
        // If the only try was voided, the concept starts as `Hard`: neither missed nor well known.
        let review = review.or_else(|| Self::next(fsrs, None, entries.first()?.day, Rating::Hard))?;
        Some(Self { due: review.due.min(recall.day), recalled: true, ..review })
    }

    /// Returns the schedule that a right answer on `day` would lead to.
    pub fn after_success(before: Option<Self>, day: NaiveDate) -> Option<Self> {
        Self::next(&FSRS::default(), before, day, Rating::Good)
    }

    fn next(fsrs: &FSRS, before: Option<Self>, day: NaiveDate, rating: Rating) -> Option<Self> {
        let elapsed = before.map_or(0, |review| review.days_since(day));
        let states = fsrs.next_states(before.map(|review| review.memory), RETENTION, elapsed).ok()?;
        let next = match rating {
            Rating::Again => states.again,
            Rating::Hard => states.hard,
            Rating::Good => states.good,
            Rating::Easy => states.easy,
        };
        let due = day.checked_add_days(Days::new(next.interval.round().max(1.0) as u64))?;
        let first = before.map_or(day, |review| review.first);
        Some(Self { memory: next.memory, first, last: day, due, known: rating != Rating::Again, recalled: false })
    }

    /// Returns the chance of recalling the concept on `day`. This is not the chance of answering a new question on it.
    pub fn recall(&self, day: NaiveDate) -> f32 {
        current_retrievability(self.memory, self.days_since(day) as f32, FSRS6_DEFAULT_DECAY)
    }

    fn days_since(&self, day: NaiveDate) -> u32 {
        u32::try_from((day - self.last).num_days()).unwrap_or(0)
    }
}

/// Returns each day's worst rating, so that retrying until the answer is right does not postpone a review. If a change
/// of time zone dated an event before the previous one, it counts toward the previous one's day.
fn daily_ratings(entries: &[&StudyEvent]) -> Vec<(NaiveDate, Rating)> {
    let mut days: Vec<(NaiveDate, Rating)> = Vec::new();
    for entry in entries {
        let first_day = days.first().is_none_or(|&(first, _)| entry.day <= first);
        let Some(rating) = Rating::of(entry, first_day) else { continue };
        match days.last_mut() {
            Some((day, worst)) if entry.day <= *day => *worst = rating.min(*worst),
            _ => days.push((entry.day, rating)),
        }
    }
    days
}
