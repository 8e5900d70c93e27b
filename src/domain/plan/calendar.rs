//! A learner's study days, and their streak of them.

use std::ops::RangeInclusive;

use chrono::{DateTime, Datelike, FixedOffset, Months, NaiveDate, Offset, Utc, WeekdaySet};
use chrono_tz::Tz;

use super::Day;
use crate::domain::readiness::{Act, StudyEvent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlanSettings {
    /// If it is unset or in the past, the plan has no end date.
    pub exam_date: Option<NaiveDate>,
    /// Five minutes are enough for one question at any pace.
    pub minutes_a_day: u32,
    /// An empty set means every day.
    pub study_days: WeekdaySet,
}

impl Default for PlanSettings {
    fn default() -> Self {
        Self { exam_date: None, minutes_a_day: 20, study_days: WeekdaySet::ALL }
    }
}

impl PlanSettings {
    /// The minutes a day that a plan can have.
    pub const MINUTES: RangeInclusive<u32> = 5..=480;
    /// How far ahead an exam date can be.
    pub const MAX_YEARS: u32 = 5;

    pub fn latest_exam_date(today: NaiveDate) -> NaiveDate {
        today + Months::new(12 * Self::MAX_YEARS)
    }

    pub fn studies_on(&self, day: NaiveDate) -> bool {
        self.study_days.is_empty() || self.study_days.contains(day.weekday())
    }

    pub(super) fn study_days_from(&self, first: NaiveDate) -> impl Iterator<Item = NaiveDate> {
        first.iter_days().filter(|&day| self.studies_on(day))
    }

    /// Returns the number of study days from `first` up to but not including `end`.
    pub(super) fn study_days_between(&self, first: NaiveDate, end: NaiveDate) -> u64 {
        let days = usize::try_from((end - first).num_days()).unwrap_or(0);
        let among = |days: usize| first.iter_days().take(days).filter(|&day| self.studies_on(day)).count();
        (days / 7 * among(7) + among(days % 7)) as u64
    }

    pub(super) fn day(&self, today: NaiveDate) -> Day {
        match self.study_days_from(today).next() {
            _ if self.exam_date == Some(today) => Day::Exam,
            Some(next_study_day) if next_study_day > today => Day::Rest { next_study_day },
            _ => Day::Study,
        }
    }
}

/// A count of consecutive days with an answer. Rest days do not break it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// Having no answer yet today does not break the current streak.
    pub current: u32,
    pub longest: u32,
}

/// Counts the streak of a learner who is now in `zone`.
///
/// Travel across time zones can skip a date or repeat one. Each date counts once. A study day is missed only if it lies
/// between two answers both by their recorded dates and by the local time where the later answer was given. `zone`
/// supplies that local time for an event that has no offset.
pub fn streak<'a>(
    log: impl IntoIterator<Item = &'a StudyEvent>,
    settings: &PlanSettings,
    now: DateTime<Utc>,
    zone: Tz,
) -> Streak {
    let date = |at: DateTime<Utc>, offset: Option<FixedOffset>| match offset {
        Some(offset) => at.with_timezone(&offset).date_naive(),
        None => at.with_timezone(&zone).date_naive(),
    };
    let gap = |last: NaiveDate, next| last.succ_opt().is_some_and(|first| settings.study_days_between(first, next) > 0);
    let missed = |(last_day, last_at), day, offset| gap(last_day, day) && gap(date(last_at, offset), day);
    let mut streak = Streak::default();
    let mut last: Option<(NaiveDate, DateTime<Utc>)> = None;
    for entry in log.into_iter().filter(|entry| entry.verdict().is_some() || matches!(entry.act, Act::Voided { .. })) {
        match last {
            Some((day, _)) if entry.day <= day => {}
            Some(last)
                if !missed(last, entry.day, entry.offset.filter(|&offset| is_abroad(offset, entry.at, zone))) =>
            {
                streak.current += 1
            }
            _ => streak.current = 1,
        }
        streak.longest = streak.longest.max(streak.current);
        last = Some((last.map_or(entry.day, |(day, _)| day.max(entry.day)), entry.at));
    }
    if last.is_some_and(|last| missed(last, date(now, None), None)) {
        streak.current = 0;
    }
    streak
}

/// Returns whether an offset differs from the one that `zone` had at that time. Daylight saving time changes the offset
/// too, but `zone` accounts for that and a fixed offset does not.
fn is_abroad(offset: FixedOffset, at: DateTime<Utc>, zone: Tz) -> bool {
    offset != at.with_timezone(&zone).offset().fix()
}

#[cfg(test)]
mod tests {
    use chrono::{TimeZone, Weekday};
    use chrono_tz::{America::Los_Angeles, Australia::Sydney, UTC};

    use super::*;
    use crate::domain::{
        ids::QuestionId,
        readiness::simulated::{answered, noon},
    };

    fn counts(log: &[StudyEvent], settings: &PlanSettings, now: DateTime<Utc>, zone: Tz) -> (u32, u32) {
        let streak = streak(log, settings, now, zone);
        (streak.current, streak.longest)
    }

    /// Returns an answer given at a local hour of a day in March 2027.
    fn local(zone: Tz, day: u32, hour: u32) -> StudyEvent {
        let at = zone.with_ymd_and_hms(2027, 3, day, hour, 30, 0).unwrap();
        StudyEvent {
            at: at.to_utc(),
            day: at.date_naive(),
            offset: Some(at.offset().fix()),
            ..answered(0, QuestionId(0), true)
        }
    }

    #[test]
    fn only_a_missed_study_day_breaks_a_streak() {
        let log = [2, 3, 3, 4, 7, 8].map(|day| answered(day, QuestionId(0), true));
        let weekend = WeekdaySet::from_array([Weekday::Sat, Weekday::Sun]);
        let weekdays = PlanSettings { study_days: WeekdaySet::ALL.difference(weekend), ..PlanSettings::default() };
        assert_eq!(counts(&log, &weekdays, noon(9), UTC), (5, 5));
        assert_eq!(counts(&log, &weekdays, noon(10), UTC), (0, 5));
        assert_eq!(counts(&log, &PlanSettings::default(), noon(8), UTC), (2, 3));
        assert_eq!(counts(&[], &weekdays, noon(0), UTC), (0, 0));
    }

    #[test]
    fn a_streak_survives_the_date_line_both_ways() {
        let mut log = vec![local(Los_Angeles, 1, 20), local(Sydney, 3, 20)];
        assert_eq!(counts(&log[..1], &PlanSettings::default(), log[1].at, Sydney), (1, 1));
        assert_eq!(counts(&log, &PlanSettings::default(), log[1].at, Sydney), (2, 2));
        log.extend([
            local(Sydney, 4, 8),
            local(Los_Angeles, 3, 22),
            local(Los_Angeles, 4, 20),
            local(Los_Angeles, 5, 9),
        ]);
        assert_eq!(counts(&log, &PlanSettings::default(), log[5].at, Los_Angeles), (4, 4));
    }

    #[test]
    fn a_day_shortened_by_a_clock_change_is_still_a_day() {
        let before = local(Los_Angeles, 13, 23);
        let after = local(Los_Angeles, 15, 0);
        assert_eq!(counts(&[before, after], &PlanSettings::default(), after.at, Los_Angeles), (1, 1));
        assert_eq!(
            counts(&[before, local(Los_Angeles, 14, 23), after], &PlanSettings::default(), after.at, Los_Angeles),
            (3, 3)
        );
    }
}
