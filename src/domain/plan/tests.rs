//! Tests the plan on simulated learners. A question takes them two minutes, so ten fit in 20 minutes.

use chrono::{Weekday, WeekdaySet};
use rand::RngExt;

use super::*;
use crate::domain::{
    readiness::{Act, Horizon, StudyEvent, evidence, simulated::*},
    response::Confidence,
};

struct Learner {
    outline: Outline,
    settings: PlanSettings,
    log: Vec<StudyEvent>,
    sittings: Sittings,
}

impl Learner {
    fn new(concepts: i64, variations: i64, exam_day: Option<i64>) -> Self {
        let settings = PlanSettings { exam_date: exam_day.map(date), ..PlanSettings::default() };
        Self { outline: outline(concepts, variations), settings, log: Vec::new(), sittings: Sittings::default() }
    }

    fn with_planner<T>(&self, day: i64, work: impl FnOnce(Planner<'_>) -> T) -> T {
        let forecaster = Forecaster::new(&self.outline, None);
        let forecast =
            &forecaster.forecast(&forecaster.replay(&evidence(&self.outline, &self.log, &[])), Horizon::Today);
        let Self { outline, settings, sittings, .. } = self;
        work(Planner {
            outline,
            log: &History::of(&self.log),
            forecast,
            settings: *settings,
            sittings,
            today: date(day),
        })
    }

    fn plan(&self, day: i64) -> Plan {
        self.with_planner(day, |planner| planner.today())
    }

    /// Does a day's plan, getting three in four right.
    fn study(&mut self, day: i64) {
        let mut rng = rng(day as u64);
        let tasks = self.plan(day).tasks;
        self.log.extend(tasks.iter().map(|task| answered(day, task.question, rng.random_bool(0.75))));
    }

    fn sit_mock(&mut self, day: i64, answers: i64) {
        self.sittings.last_mock = Some(date(day));
        self.log.extend((0..answers).map(|concept| in_mock(day, QuestionId(concept * 10), Some(true))));
    }

    fn count(&self, day: i64, reason: Reason) -> usize {
        self.plan(day).tasks.iter().filter(|task| task.reason == reason).count()
    }
}

/// Returns the first day on which a concept is due for review after these events.
fn due_day(log: &[StudyEvent]) -> i64 {
    let learner = Learner { log: log.to_vec(), ..Learner::new(1, 1, None) };
    (0..400).find(|&day| learner.count(day, Reason::Review) > 0).unwrap()
}

#[test]
fn a_new_learner_covers_new_ground_by_the_blueprint() {
    let plan = Learner::new(60, 3, None).plan(0);
    assert_eq!((plan.day, plan.minutes, plan.mock, plan.outlook), (Day::Study, 20, None, Outlook::NoDate));
    assert!(plan.tasks.len() == 10 && plan.tasks.iter().all(|task| task.reason == Reason::New));
    assert_eq!(plan.tasks.iter().filter(|task| task.concept.0 % 2 == 0).count(), 7);
}

#[test]
fn a_right_guess_or_an_aided_answer_is_not_known() {
    let right = |confidence| StudyEvent { confidence, ..answered(0, QuestionId(0), true) };
    assert_eq!(due_day(&[right(Some(Confidence::Sure))]), 8);
    assert_eq!(due_day(&[right(None)]), 2);
    assert_eq!(due_day(&[right(Some(Confidence::Guessing))]), 1);
    assert_eq!(due_day(&[entry(0, QuestionId(0), Act::Answered { correct: true, aided: true })]), 1);
    assert_eq!(due_day(&[entry(0, QuestionId(0), Act::Revealed), right(Some(Confidence::Sure))]), 1);
    assert_eq!(due_day(&[answered(0, QuestionId(0), false), right(None), right(None)]), 1);
}

#[test]
fn reviews_spread_out_whatever_travel_does_to_the_dates() {
    let log = [answered(0, QuestionId(0), true), answered(2, QuestionId(0), true)];
    assert!(due_day(&log) > 10);
    let after_the_flight =
        StudyEvent { at: log[1].at + chrono::TimeDelta::hours(1), ..answered(1, QuestionId(0), true) };
    assert_eq!(due_day(&[log[0], log[1], after_the_flight]), due_day(&log));
}

#[test]
fn a_review_is_an_unseen_variation_until_only_the_mocks_one_is_left() {
    let mut learner = Learner::new(1, 3, None);
    for (day, expected) in [0, 1, 0, 1].into_iter().enumerate() {
        assert_eq!(learner.plan(day as i64).tasks[0].question, QuestionId(expected));
        assert_eq!(
            retry(&learner.outline, &History::of(&learner.log), &[ConceptId(0), ConceptId(0), ConceptId(99)]),
            [QuestionId(expected)]
        );
        learner.log.push(answered(day as i64, QuestionId(expected), false));
    }
}

#[test]
fn reviews_come_first_then_the_heavier_weak_objective_then_new_ground() {
    let mut learner = Learner::new(60, 3, None);
    learner.log = [1, 5, 0, 4].map(|concept| answered(0, QuestionId(concept * 10), false)).to_vec();
    let tasks = learner.plan(1).tasks;
    let reasons: Vec<_> = tasks.iter().map(|task| task.reason).collect();
    assert_eq!(reasons, [[Reason::Review; 4].as_slice(), &[Reason::Weak; 4], &[Reason::New; 2]].concat());
    assert!(tasks[4..8].iter().all(|task| task.concept.0 % 4 == 0), "{tasks:?}");
}

#[test]
fn what_was_done_today_comes_off_the_plan() {
    let mut learner = Learner::new(80, 3, None);
    learner.log = (0..30).map(|concept| answered(0, QuestionId(concept * 10), true)).collect();
    let mut reasons = Vec::new();
    while let plan = learner.plan(5)
        && let Some(task) = plan.tasks.first()
    {
        assert_eq!(plan.minutes + plan.minutes_done, 20);
        learner.log.push(answered(5, task.question, true));
        reasons.push(task.reason);
    }
    assert_eq!(reasons, [[Reason::Review; 6].as_slice(), &[Reason::New; 4]].concat());
    assert_eq!(learner.plan(4).tasks, [], "a date that travel brings back is already done");
}

#[test]
fn a_plan_still_fits_after_two_skipped_days() {
    let mut learner = Learner::new(60, 3, Some(28));
    for day in (0..28).filter(|day| ![6, 7].contains(day)) {
        let plan = learner.plan(day);
        assert!(plan.minutes <= 20, "day {day}: {plan:?}");
        assert!(day > 20 || matches!(plan.outlook, Outlook::Fits { .. }), "day {day}: {plan:?}");
        if day == 8 {
            assert_eq!((plan.tasks.len(), learner.count(day, Reason::Review)), (10, 6));
        }
        learner.study(day);
    }
    let progress = Progress::new(&learner.outline, &History::of(&learner.log));
    assert_eq!(progress.reviews().filter(|review| review.last > review.first).count(), 60);
    assert!(learner.log.iter().all(|entry| entry.question.0 % 10 != 2), "each concept keeps a variation for mocks");
}

#[test]
fn a_date_that_cannot_be_met_says_what_would_meet_it() {
    let mut learner = Learner::new(100, 3, Some(10));
    learner.settings.study_days = WeekdaySet::from_array([Weekday::Mon, Weekday::Thu]);
    learner.log.push(answered(0, QuestionId(0), true));
    let outlook = learner.plan(0).outlook;
    let Outlook::Short { minutes_available: 58, minutes_a_day: Some(minutes), earliest_date: Some(earliest), .. } =
        outlook
    else {
        panic!("{outlook:?}")
    };
    let settings = learner.settings;
    let mut fits = |settings| {
        learner.settings = settings;
        matches!(learner.plan(0).outlook, Outlook::Fits { .. })
    };
    assert!(
        fits(PlanSettings { minutes_a_day: minutes, ..settings })
            && !fits(PlanSettings { minutes_a_day: minutes - 1, ..settings })
    );
    assert!(fits(PlanSettings { exam_date: Some(earliest), ..settings }));
    assert!(!fits(PlanSettings { exam_date: earliest.pred_opt(), ..settings }));
}

#[test]
fn the_first_date_that_fits_allows_for_the_reviews_that_fall_due_before_it() {
    let mut learner = Learner::new(100, 3, Some(1));
    learner.log.extend((0..30).map(|concept| answered(0, QuestionId(concept * 10), concept % 2 == 0)));
    let Outlook::Short { earliest_date, .. } = learner.plan(0).outlook else { panic!("one day is enough") };
    learner.settings.exam_date = earliest_date;
    assert!(matches!(learner.plan(0).outlook, Outlook::Fits { .. }));
}

#[test]
fn rest_days_and_exam_day_have_no_tasks() {
    let mut learner = Learner::new(10, 3, Some(7));
    learner.settings.study_days = WeekdaySet::single(Weekday::Mon);
    let rest = learner.plan(1);
    let exam = learner.plan(7);
    assert_eq!((rest.day, rest.tasks.len()), (Day::Rest { next_study_day: date(7) }, 0));
    assert!(matches!(rest.outlook, Outlook::Short { minutes_a_day: None, .. }));
    assert_eq!((exam.day, exam.tasks.len(), exam.mock, exam.outlook), (Day::Exam, 0, None, Outlook::DateReached));
    assert_eq!(learner.plan(14).tasks.len(), 10);
}

#[test]
fn odd_settings_and_an_empty_bank_still_plan() {
    let mut learner = Learner::new(10, 1, None);
    learner.settings = PlanSettings { exam_date: Some(date(9)), minutes_a_day: 0, study_days: WeekdaySet::EMPTY };
    assert!(matches!(learner.plan(0).outlook, Outlook::Short { earliest_date: None, .. }));
    learner.settings = PlanSettings { exam_date: Some(NaiveDate::MAX), minutes_a_day: u32::MAX, ..learner.settings };
    assert_eq!(learner.plan(0).tasks.len(), 10);
    learner.outline = Outline::default();
    assert_eq!((learner.plan(0).tasks.len(), learner.plan(0).mock), (0, None));
}

#[test]
fn mocks_fall_at_half_way_and_shortly_before_the_exam() {
    let mut learner = Learner::new(60, 3, Some(40));
    assert_eq!(learner.plan(0).mock, Some(date(37)));
    learner.log = (0..30).map(|concept| answered(0, QuestionId(concept * 10), true)).collect();
    assert_eq!(learner.plan(0).mock, Some(date(7)));
    assert_eq!(learner.plan(7).mock, Some(date(7)));
    learner.sit_mock(7, 40);
    assert_eq!(learner.plan(7).mock, Some(date(21)));
    learner.sit_mock(21, 40);
    assert_eq!(learner.plan(22).mock, Some(date(37)));
    assert_eq!(learner.plan(39).mock, Some(date(39)));
    learner.sit_mock(37, 40);
    assert_eq!(learner.plan(38).mock, None);
}

#[test]
fn every_question_of_the_diagnostic_counts_and_none_is_the_mocks() {
    let outline = outline(12, 2);
    let mut rng = rng(6);
    let forecaster = Forecaster::new(&outline, None);
    let mut log = vec![answered(-5, QuestionId(0), true)];
    let mut state = ModelState::default();
    while let Some(question) = next_diagnostic(&outline, &History::of(&log), &forecaster, &state, noon(0), &mut rng) {
        log.push(answered(0, question, true));
        forecaster.update(&mut state, question, true);
    }
    let evidence = evidence(&outline, &log, &[]);
    assert_eq!((log.len(), evidence.counted.len(), evidence.unseen), (12, 12, 12));
}

#[test]
fn the_diagnostic_takes_none_of_the_day_and_a_started_session_is_what_is_left() {
    let mut learner = Learner::new(60, 3, None);
    learner.log = (0..20).map(|concept| answered(0, QuestionId(concept * 10), true)).collect();
    assert_eq!(learner.plan(0).tasks, []);
    learner.sittings.diagnostic = learner.log.iter().map(|entry| entry.question).collect();
    assert_eq!((learner.plan(0).tasks.len(), learner.plan(0).minutes_done), (10, 0));
    learner.sittings.session = DaySession::Open(vec![QuestionId(300), QuestionId(310)]);
    assert_eq!((learner.plan(0).tasks.len(), learner.plan(0).minutes), (2, 4));
    learner.sittings.session = DaySession::Done;
    assert_eq!((learner.plan(0).tasks.len(), learner.with_planner(0, |planner| planner.extra().len())), (0, 10));
}

#[test]
fn advice_is_never_something_that_a_plan_cannot_be_set_to() {
    let mut learner = Learner::new(3000, 1, Some(2));
    learner.settings =
        PlanSettings { minutes_a_day: 5, study_days: WeekdaySet::single(Weekday::Mon), ..learner.settings };
    assert!(matches!(learner.plan(0).outlook, Outlook::Short { minutes_a_day: None, earliest_date: None, .. }));
}

#[test]
fn the_calendar_has_each_lesson_once_fits_each_day_and_ends_with_a_mock_and_the_exam() {
    let mut learner = Learner::new(30, 3, Some(21));
    learner.outline.questions.iter_mut().for_each(|question| question.has_lesson = true);
    learner.settings.study_days = WeekdaySet::ALL.difference(WeekdaySet::single(Weekday::Sun));
    let days = learner.with_planner(0, |planner| planner.calendar(84));
    assert_eq!((days.len(), days[21].day, &days[0].tasks), (22, Day::Exam, &learner.plan(0).tasks));
    assert_eq!(days[0].tasks.len(), 5, "a lesson takes as long as a question here");
    assert!(days.iter().all(|day| day.minutes <= 20) && days[6].tasks.is_empty() && days[18].has_mock, "{days:#?}");
    let tasks = || days.iter().flat_map(|day| &day.tasks);
    let lessons: Vec<ConceptId> = tasks().filter(|task| task.has_lesson).map(|task| task.concept).collect();
    assert_eq!((lessons.len(), lessons.iter().collect::<HashSet<_>>().len()), (30, 30));
    assert!(tasks().filter(|task| task.reason == Reason::Review).count() >= 30);
}

#[test]
fn a_plan_that_is_said_to_fit_has_every_lesson_on_its_calendar() {
    for (concepts, exam_day) in [(54, 21), (136, 21), (136, 60), (66, 7), (20, 3)] {
        let mut learner = Learner::new(concepts, 5, Some(exam_day));
        learner.outline.questions.iter_mut().for_each(|question| question.has_lesson = true);
        learner.settings.minutes_a_day = 5;
        let Outlook::Short { minutes_a_day: Some(enough), .. } = learner.plan(0).outlook else { panic!() };
        learner.settings.minutes_a_day = enough;
        let days = learner.with_planner(0, |planner| planner.calendar(84));
        let lessons = days.iter().flat_map(|day| &day.tasks).filter(|task| task.has_lesson).count();
        assert_eq!(lessons as i64, concepts, "in {exam_day} days of {enough} minutes");
    }
}
