//! How long a learner's questions take, and how much of today is spent.

use std::collections::HashSet;

use super::{Planner, Task, progress::Progress};
use crate::domain::readiness::{Act, StudyEvent};

/// The time allowed for reading a breakdown.
const READING_SECONDS: u32 = 45;
/// The time allowed for reading a lesson.
const LESSON_SECONDS: u64 = 120;
/// The time allowed for an answer if the exam has no time limit.
const DEFAULT_SECONDS: u32 = 90;
/// Answer times are capped at this, because a longer one means that the page was left open. With the reading time, any
/// question still fits in five minutes.
const MAX_SECONDS: u32 = 240;
/// The learner's pace is the median time of this many recent answers, once they have at least `MIN_TIMED_ANSWERS`.
const RECENT_ANSWERS: usize = 50;
const MIN_TIMED_ANSWERS: usize = 5;

/// Every field is in seconds.
pub(super) struct Pace {
    /// One question and its breakdown.
    pub question: u64,
    pub mock: u64,
    pub done_today: u64,
}

impl Pace {
    pub fn new(planner: &Planner<'_>, progress: &Progress) -> Self {
        let Planner { outline, today, .. } = *planner;
        let is_in_exam = |entry: &&StudyEvent| progress.concept(entry.concept).is_some();
        let allowed = outline.minutes.saturating_mul(60).checked_div(outline.length).filter(|&seconds| seconds > 0);
        let allowed = allowed.unwrap_or(DEFAULT_SECONDS);
        // Today's answers are left out, so that the day's list does not stretch while it is being worked through.
        let earlier = planner.log.iter().rev().filter(|entry| entry.day < today).filter(is_in_exam);
        let mut recent: Vec<u32> = earlier.filter_map(|entry| entry.seconds).take(RECENT_ANSWERS).collect();
        recent.sort_unstable();
        let answer = if recent.len() < MIN_TIMED_ANSWERS { allowed } else { recent[recent.len() / 2] }.min(MAX_SECONDS);
        let spent = |entry: &StudyEvent| match entry.act {
            Act::Answered { .. } | Act::Voided { ended: None } => {
                entry.seconds.unwrap_or(answer).min(MAX_SECONDS) + READING_SECONDS
            }
            Act::InMock { correct: Some(_), .. } | Act::Voided { .. } => {
                entry.seconds.unwrap_or(answer).min(MAX_SECONDS)
            }
            Act::Revealed => READING_SECONDS,
            Act::InMock { correct: None, .. } | Act::Hinted | Act::Recalled => 0,
        };
        // The diagnostic comes before the plan, so it takes none of the plan's time.
        let todays = planner.log.iter().filter(|entry| entry.day >= today).filter(is_in_exam);
        let charged = todays.filter(|entry| !planner.sittings.diagnostic.contains(&entry.question));
        let read_today = planner.log.readings().iter().filter(|reading| reading.day >= today);
        let lessons: HashSet<_> =
            read_today.map(|reading| reading.concept).filter(|&id| progress.concept(id).is_some()).collect();
        // Opening lessons may be only browsing, so it never takes more than half of the day.
        let reading = (LESSON_SECONDS * lessons.len() as u64).min(u64::from(planner.settings.minutes_a_day) * 30);
        Self {
            question: u64::from(answer + READING_SECONDS),
            mock: u64::from(allowed) * outline.mock_length() as u64,
            done_today: charged.map(spent).map(u64::from).sum::<u64>() + reading,
        }
    }

    pub fn seconds_for(&self, questions: u64, lessons: usize) -> u64 {
        self.question * questions + LESSON_SECONDS * lessons as u64
    }

    pub fn seconds_of(&self, tasks: &[Task]) -> u64 {
        self.seconds_for(tasks.len() as u64, tasks.iter().filter(|task| task.has_lesson).count())
    }

    pub fn minutes_done(&self) -> u32 {
        minutes(self.done_today)
    }
}

/// Converts seconds to whole minutes, rounding up.
pub(super) fn minutes(seconds: u64) -> u32 {
    u32::try_from(seconds.div_ceil(60)).unwrap_or(u32::MAX)
}
