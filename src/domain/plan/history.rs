//! A learner's log, with a summary for each concept. Adding events recomputes only the concepts that they belong to.

use std::ops::Deref;

use chrono::{DateTime, NaiveDate, Utc};
use fsrs::FSRS;
use rustc_hash::FxHashMap;

use super::review::Review;
use crate::domain::{
    ids::{ConceptId, QuestionId},
    named::named_enum,
    readiness::{Reading, StudyEvent},
};

/// A history dereferences to its events, oldest first.
#[derive(Clone, Default)]
pub struct History {
    entries: Vec<StudyEvent>,
    readings: Vec<Reading>,
    studied: FxHashMap<ConceptId, Studied>,
    /// The index in the log of each question's latest event.
    last_seen: FxHashMap<QuestionId, usize>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Studied {
    /// `None` until the learner has tried the concept.
    pub review: Option<Review>,
    /// The last time that any of its keys was shown.
    pub key_shown: Option<DateTime<Utc>>,
    /// The last time that its lesson was opened.
    pub read_at: Option<DateTime<Utc>>,
}

named_enum! {
    /// Where a learner stands with one concept, by the last day on which they tried it.
    pub enum ConceptState {
        New = ("new", "Not started"),
        Read = ("read", "Read"),
        NeedsWork = ("needs-work", "Needs work"),
        Due = ("due", "Review due"),
        Known = ("known", "Got it right"),
    }
}

impl Deref for History {
    type Target = [StudyEvent];

    fn deref(&self) -> &[StudyEvent] {
        &self.entries
    }
}

impl History {
    pub fn of(entries: &[StudyEvent]) -> Self {
        Self::default().with(entries)
    }

    /// Returns a copy with `new` added. The new events may be older than existing ones, as a mock's answers can be.
    pub fn with(&self, new: &[StudyEvent]) -> Self {
        let mut entries = [&self.entries, new].concat();
        // Usually the new events come last, and then the old ones keep their places.
        let is_in_order = entries[self.len().saturating_sub(1)..].is_sorted_by_key(|entry| entry.at);
        let kept = if is_in_order { self.len() } else { 0 };
        entries[kept..].sort_by_key(|entry| entry.at);
        let mut touched: FxHashMap<ConceptId, Vec<&StudyEvent>> =
            new.iter().map(|entry| (entry.concept, Vec::new())).collect();
        let mut last_seen = self.last_seen.clone();
        last_seen.extend(entries[kept..].iter().map(|entry| entry.question).zip(kept..));
        for entry in &entries {
            if let Some(events) = touched.get_mut(&entry.concept) {
                events.push(entry);
            }
        }
        let mut studied = self.studied.clone();
        let fsrs = FSRS::default();
        for (concept, events) in touched {
            let key_shown = events.iter().filter_map(|entry| entry.key_shown()).max();
            let summary = studied.entry(concept).or_default();
            *summary = Studied { review: Review::of(&fsrs, &events), key_shown, ..*summary };
        }
        Self { entries, readings: self.readings.clone(), studied, last_seen }
    }

    pub fn with_readings(mut self, new: &[Reading]) -> Self {
        for reading in new {
            let summary = self.studied.entry(reading.concept).or_default();
            summary.read_at = summary.read_at.max(Some(reading.at));
        }
        self.readings.extend(new);
        self
    }

    pub fn readings(&self) -> &[Reading] {
        &self.readings
    }

    pub fn state_of(&self, concept: ConceptId, today: NaiveDate) -> ConceptState {
        let Studied { review, read_at, .. } = self.studied(concept);
        match review {
            Some(review) if !review.known => ConceptState::NeedsWork,
            Some(review) if review.due <= today => ConceptState::Due,
            Some(_) => ConceptState::Known,
            None if read_at.is_some() => ConceptState::Read,
            None => ConceptState::New,
        }
    }

    /// Returns the approximate size in memory.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.entries)
            + size_of_val(&*self.readings)
            + self.studied.capacity() * size_of::<(ConceptId, Studied)>()
            + self.last_seen.capacity() * size_of::<(QuestionId, usize)>()
    }

    pub(super) fn studied(&self, concept: ConceptId) -> Studied {
        self.studied.get(&concept).copied().unwrap_or_default()
    }

    pub(super) fn last_seen(&self, question: QuestionId) -> Option<usize> {
        self.last_seen.get(&question).copied()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::domain::readiness::simulated::answered;

    proptest! {
        #[test]
        fn a_history_that_grew_in_any_order_is_the_one_read_whole(
            tries in prop::collection::vec((0..40_i64, 0..4_i64, 0..3_i64, any::<bool>()), 0..60),
            batch in 1..20_usize,
        ) {
            let entry = |&(day, concept, variation, right): &(i64, i64, i64, bool)| {
                answered(day, QuestionId(concept * 10 + variation), right)
            };
            let log: Vec<StudyEvent> = tries.iter().map(entry).collect();
            let grown = log.chunks(batch).fold(History::default(), |history, new| history.with(new));
            let whole = History::of(&log);
            prop_assert!(grown.is_sorted_by_key(|entry| entry.at));
            prop_assert_eq!(&*grown, &*whole);
            for entry in &log {
                let facts = |history: &History| {
                    let studied = history.studied(entry.concept);
                    (format!("{:?}", studied.review), studied.key_shown, history.last_seen(entry.question))
                };
                prop_assert_eq!(facts(&grown), facts(&whole));
            }
        }
    }
}
