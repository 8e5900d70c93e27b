//! Decides which of a learner's answers count toward the forecast.

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
use rustc_hash::FxHashMap;

use super::{Act, Outline, Reading, StudyEvent};
use crate::domain::ids::{ConceptId, QuestionId};

/// For this long after a learner sees a key, the question's variations only test their memory of that key.
const PRIMING: TimeDelta = TimeDelta::hours(24);
/// For this long after a learner opens a lesson, its questions test what they have just read, not what they will keep.
pub const LESSON_PRIMING: TimeDelta = TimeDelta::hours(12);
/// If more than this share of first tries were aided, the rest are likely the ones that the learner found easy.
const AIDED_WARNING: f64 = 0.2;

/// Why an answer does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeftOut {
    /// The question had been answered, or its key shown, before.
    Repeat,
    /// It came with a hint or a reveal.
    Aided,
    /// A variation's key had been seen within a day.
    Primed,
}

/// Returns why an answer given at time `at` does not count, or `None` if it counts. `sibling_key` is the last time that
/// the learner was shown the key of a variation.
pub fn left_out(
    first_try: bool,
    aided: bool,
    sibling_key: Option<DateTime<Utc>>,
    at: DateTime<Utc>,
) -> Option<LeftOut> {
    if !first_try {
        Some(LeftOut::Repeat)
    } else if aided {
        Some(LeftOut::Aided)
    } else {
        sibling_key.is_some_and(|shown| shown <= at && at - shown < PRIMING).then_some(LeftOut::Primed)
    }
}

pub fn is_after_lesson(read_at: DateTime<Utc>, at: DateTime<Utc>) -> bool {
    read_at <= at && at - read_at < LESSON_PRIMING
}

/// An answer that counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counted {
    pub question: QuestionId,
    pub correct: bool,
    pub day: NaiveDate,
}

/// What was counted in one exam, and what was left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Evidence {
    /// Oldest first.
    pub counted: Vec<Counted>,
    pub repeats: usize,
    /// First tries with a hint, and questions whose key was shown before any try.
    pub aided: usize,
    pub primed: usize,
    /// First tries, right or wrong, that came soon after their lesson was opened.
    pub after_lesson: usize,
    /// Questions first seen in a mock and left blank.
    pub blank: usize,
    /// The questions that could still add evidence.
    pub unseen: usize,
}

impl Evidence {
    /// Returns the share of first tries that were aided.
    pub fn aided_share(&self) -> f64 {
        self.aided as f64 / (self.counted.len() + self.aided + self.primed + self.after_lesson).max(1) as f64
    }

    /// Returns whether so many first tries were aided that the forecast is likely too high.
    pub fn likely_too_high(&self) -> bool {
        self.aided_share() > AIDED_WARNING
    }

    /// Returns the age in days of the newest counted answer, and of the median one.
    pub fn age(&self, today: NaiveDate) -> Option<(u32, u32)> {
        let days = |answer: &Counted| u32::try_from((today - answer.day).num_days()).unwrap_or(0);
        Some((days(self.counted.last()?), days(self.counted.get(self.counted.len() / 2)?)))
    }
}

/// Applies [`left_out`] to a whole log. A variation that the outline no longer lists still primes its siblings.
pub fn evidence(outline: &Outline, log: &[StudyEvent], readings: &[Reading]) -> Evidence {
    let mut read_at: FxHashMap<ConceptId, Vec<DateTime<Utc>>> = FxHashMap::default();
    readings.iter().for_each(|reading| read_at.entry(reading.concept).or_default().push(reading.at));
    let mut listed: FxHashMap<QuestionId, Seen> =
        outline.questions.iter().map(|question| (question.id, Seen::default())).collect();
    let mut evidence = Evidence::default();
    // Each event is linked to its concept's previous one.
    let mut latest: FxHashMap<ConceptId, usize> = FxHashMap::default();
    let mut previous: Vec<Option<usize>> = Vec::with_capacity(log.len());
    for (index, entry) in log.iter().enumerate() {
        previous.push(latest.insert(entry.concept, index));
        match (listed.get_mut(&entry.question), entry.act) {
            (None, _) | (_, Act::Recalled) => {}
            (Some(seen), Act::Hinted) => seen.is_hinted = true,
            (Some(seen), _) if seen.is_tried => evidence.repeats += usize::from(entry.verdict().is_some()),
            (Some(seen), _) => {
                seen.is_tried = true;
                let siblings = std::iter::successors(previous[index], |&at| previous[at]).map(|at| &log[at]);
                let after_lesson =
                    read_at.get(&entry.concept).into_iter().flatten().any(|&read| is_after_lesson(read, entry.at));
                evidence.add_first_try(
                    entry,
                    Before { hinted: seen.is_hinted, sibling_key: last_key(siblings, entry), after_lesson },
                );
            }
        }
    }
    evidence.unseen = listed.values().filter(|seen| !seen.is_tried && !seen.is_hinted).count();
    evidence
}

#[derive(Default)]
struct Seen {
    is_tried: bool,
    is_hinted: bool,
}

/// Returns when a sibling's key was last shown before `entry`. A mock's keys are shown at its end, so they cannot prime
/// answers in the same mock.
fn last_key<'a>(siblings: impl Iterator<Item = &'a StudyEvent>, entry: &StudyEvent) -> Option<DateTime<Utc>> {
    let elsewhere = siblings.filter(|sibling| entry.mock().is_none() || sibling.mock() != entry.mock());
    elsewhere.filter_map(|sibling| sibling.key_shown()).filter(|&shown| shown <= entry.at).max()
}

/// What came before one event, as far as it decides whether the event counts.
struct Before {
    hinted: bool,
    sibling_key: Option<DateTime<Utc>>,
    after_lesson: bool,
}

impl Evidence {
    fn add_first_try(&mut self, entry: &StudyEvent, Before { hinted, sibling_key, after_lesson }: Before) {
        let (correct, aided) = match entry.act {
            Act::Answered { correct, aided } => (correct, aided || hinted),
            Act::InMock { correct: Some(correct), .. } => (correct, hinted),
            Act::InMock { correct: None, .. } => return self.blank += 1,
            Act::Voided { .. } | Act::Recalled => return,
            Act::Revealed | Act::Hinted => return self.aided += 1,
        };
        match left_out(true, aided, sibling_key, entry.at) {
            Some(LeftOut::Repeat) => self.repeats += 1,
            Some(LeftOut::Aided) => self.aided += 1,
            Some(LeftOut::Primed) => self.primed += 1,
            None if after_lesson => self.after_lesson += 1,
            None => self.counted.push(Counted { question: entry.question, correct, day: entry.day }),
        }
    }
}
