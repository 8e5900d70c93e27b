//! Looks ahead to exam day: when to sit a mock, and whether the work fits.

use chrono::{Days, NaiveDate};

use super::{
    PlanSettings,
    pace::{Pace, minutes},
    progress::Progress,
};

/// The last mock is this long before the exam, which leaves time to work on the weaknesses that it shows.
pub(super) const LAST_MOCK_LEAD: Days = Days::new(3);
/// The first routine mock is no sooner than this after the learner began, since a diagnostic has just measured them.
const FIRST_MOCK_WAIT: Days = Days::new(7);
/// Routine mocks are this far apart.
const MOCK_INTERVAL: Days = Days::new(14);
/// Mocks any closer than this would use up unseen questions and show nothing new.
const MIN_MOCK_GAP: Days = Days::new(5);

/// Whether there is time to try every concept, review each once, go over the misses and take a mock. This is only about
/// time. The forecast shows whether the learner is ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    NoDate,
    /// The exam is today, or has gone by.
    DateReached,
    Fits {
        minutes_needed: u32,
        minutes_available: u32,
    },
    Short {
        minutes_needed: u32,
        minutes_available: u32,
        /// The daily time that would meet the date, if a plan can have that much.
        minutes_a_day: Option<u32>,
        /// The first exam date that the present daily time would meet, if a plan can have that date.
        earliest_date: Option<NaiveDate>,
    },
}

/// `expected` is the forecast share of unseen questions that the learner gets right.
pub(super) fn outlook(
    progress: &Progress,
    pace: &Pace,
    expected: f64,
    last_mock: Option<NaiveDate>,
    settings: &PlanSettings,
    today: NaiveDate,
) -> Outlook {
    let Some(exam) = settings.exam_date else { return Outlook::NoDate };
    if exam <= today {
        return Outlook::DateReached;
    }
    let lessons = progress.concepts.iter().filter(|concept| concept.needs_lesson).count();
    let minutes_by = |exam: NaiveDate| {
        let has_mock =
            next_mock(progress, last_mock, &PlanSettings { exam_date: Some(exam), ..*settings }, today).is_some();
        minutes(pace.seconds_for(questions_needed(progress, expected, exam), lessons) + u64::from(has_mock) * pace.mock)
    };
    let daily = u64::from(settings.minutes_a_day) * 60;
    let spent = if settings.studies_on(today) { pace.done_today } else { 0 };
    let days = settings.study_days_between(today, exam);
    let available = days.saturating_mul(daily).saturating_sub(spent.min(daily));
    let minutes_needed = minutes_by(exam);
    let minutes_available = u32::try_from(available / 60).unwrap_or(u32::MAX);
    if minutes_needed <= minutes_available {
        return Outlook::Fits { minutes_needed, minutes_available };
    }
    let needed = u64::from(minutes_needed) * 60;
    let last_day =
        (1..).zip(settings.study_days_from(today).take_while(|&day| day < PlanSettings::latest_exam_date(today)));
    // More reviews fall due before a later date. The first test only spares most dates the second.
    let has_time = |days: u64, needed: u64| days * daily >= needed + spent.min(daily);
    let mut dates = last_day.filter_map(|(days, day)| Some((days, day.succ_opt()?)));
    let earliest =
        dates.find(|&(days, date)| has_time(days, needed) && has_time(days, u64::from(minutes_by(date)) * 60));
    Outlook::Short {
        minutes_needed,
        minutes_available,
        minutes_a_day: (days > 0)
            .then(|| minutes((needed + spent).div_ceil(days)))
            .filter(|minutes| PlanSettings::MINUTES.contains(minutes)),
        earliest_date: earliest.map(|(_, date)| date),
    }
}

/// Estimates the number of questions left before the exam. An untried concept needs a try and a review, and a concept
/// that falls due needs a review. A miss adds one more question.
fn questions_needed(progress: &Progress, expected: f64, exam: NaiveDate) -> u64 {
    let untried = progress.concepts.len() - progress.reviews().count();
    let due = progress.reviews().filter(|review| review.due < exam);
    (untried as f64 * (3.0 - expected)).round() as u64 + due.map(|review| 2 - u64::from(review.known)).sum::<u64>()
}

/// Returns the date of the next mock. There is one every two weeks once half the concepts have been tried, and a last
/// one a few days before the exam.
pub(super) fn next_mock(
    progress: &Progress,
    last: Option<NaiveDate>,
    settings: &PlanSettings,
    today: NaiveDate,
) -> Option<NaiveDate> {
    if progress.concepts.is_empty() || settings.exam_date == Some(today) {
        return None;
    }

    let after_last = |gap: Days| last.map_or(Some(today), |last| Some(last.checked_add_days(gap)?.max(today)));
    let half_tried = progress.reviews().count() * 2 >= progress.concepts.len();
    let began = progress.reviews().map(|review| review.first).min().unwrap_or(today);
    let not_before = after_last(MOCK_INTERVAL)?.max(began.checked_add_days(FIRST_MOCK_WAIT)?);
    let routine = settings.study_days_from(not_before).next().filter(|_| half_tried);
    let Some(exam) = settings.exam_date.filter(|&exam| exam > today) else { return routine };

    let earliest = after_last(MIN_MOCK_GAP)?;
    let best = exam.checked_sub_days(LAST_MOCK_LEAD)?;
    let backwards = std::iter::successors(Some(best), NaiveDate::pred_opt);
    let in_time = backwards.take_while(|&day| day >= earliest).find(|&day| settings.studies_on(day));
    // A late mock is better than none, but not worth it on top of a recent one.
    let late = || settings.study_days_from(today).next().filter(|&day| day < exam && earliest == today);
    let final_mock = in_time.or_else(late)?;
    Some(
        routine
            .filter(|day| day.checked_add_days(MIN_MOCK_GAP).is_some_and(|day| day <= final_mock))
            .unwrap_or(final_mock),
    )
}
