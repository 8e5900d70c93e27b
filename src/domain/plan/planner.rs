//! Fits tasks into today, and into each of the days ahead.

use chrono::NaiveDate;

use super::{
    Day, History, Plan, PlanSettings, Task, outlook,
    pace::{Pace, minutes},
    progress::Progress,
    today,
};
use crate::domain::{
    ids::QuestionId,
    readiness::{Forecast, Outline},
};

/// The most questions in a day's session. It is also the most that can be downloaded.
const MAX_TASKS: u64 = 100;

/// Everything that a plan follows from.
#[derive(Clone, Copy)]
pub struct Planner<'a> {
    pub outline: &'a Outline,
    pub log: &'a History,
    pub forecast: &'a Forecast,
    pub settings: PlanSettings,
    pub sittings: &'a Sittings,
    /// The learner's local date.
    pub today: NaiveDate,
}

/// What the plan needs to know of a learner's sittings, which their log does not say.
#[derive(Clone, Default)]
pub struct Sittings {
    /// The day of the last mock, of any length, in which at least half the questions were answered.
    pub last_mock: Option<NaiveDate>,
    /// The questions of a recent diagnostic.
    pub diagnostic: Vec<QuestionId>,
    pub session: DaySession,
}

/// The state of today's session.
#[derive(Clone, Default, PartialEq)]
pub enum DaySession {
    #[default]
    NotStarted,
    /// It holds the questions that are left.
    Open(Vec<QuestionId>),
    Done,
}

#[derive(Debug)]
pub struct CalendarDay {
    pub date: NaiveDate,
    pub day: Day,
    pub tasks: Vec<Task>,
    pub minutes: u32,
    pub has_mock: bool,
}

impl Planner<'_> {
    /// Plans what is left of today. Once today's session has been started, that is the rest of the session.
    pub fn today(&self) -> Plan {
        let progress = Progress::new(self.outline, self.log);
        let pace = Pace::new(self, &progress);
        let day = self.settings.day(self.today);
        let tasks = match &self.sittings.session {
            DaySession::Open(questions) => today::remaining(self.outline, &progress, questions),
            DaySession::NotStarted if day == Day::Study => {
                self.fit(&progress, &pace, self.daily_seconds().saturating_sub(pace.done_today), self.today)
            }
            DaySession::NotStarted | DaySession::Done => Vec::new(),
        };
        let mock = outlook::next_mock(&progress, self.sittings.last_mock, &self.settings, self.today);
        let expected = self.forecast.overall.score.expected;
        Plan {
            day,
            minutes: minutes(pace.seconds_of(&tasks)),
            minutes_done: pace.minutes_done(),
            tasks,
            mock,
            outlook: outlook::outlook(&progress, &pace, expected, self.sittings.last_mock, &self.settings, self.today),
        }
    }

    /// Returns another day's worth of tasks, for a learner who has finished and wants to go on.
    pub fn extra(&self) -> Vec<Task> {
        let progress = Progress::new(self.outline, self.log);
        self.fit(&progress, &Pace::new(self, &progress), self.daily_seconds(), self.today)
    }

    /// Lays out today and the days after it, up to `length` days or exam day. It supposes that each day's work is done
    /// and answered correctly, so misses will add reviews that it does not show.
    pub fn calendar(&self, length: usize) -> Vec<CalendarDay> {
        let mut progress = Progress::new(self.outline, self.log);
        let pace = Pace::new(self, &progress);
        let mut last_mock = self.sittings.last_mock;
        let exam_date = self.settings.exam_date.filter(|&date| date >= self.today);
        let dates = self.today.iter_days().take(length).take_while(|&date| exam_date.is_none_or(|exam| date <= exam));
        let plan_day = |date: NaiveDate| {
            let day = self.settings.day(date);
            let tasks = match day {
                _ if date == self.today => self.today().tasks,
                Day::Study => self.fit(&progress, &pace, self.daily_seconds(), date),
                Day::Rest { .. } | Day::Exam => Vec::new(),
            };
            let has_mock = outlook::next_mock(&progress, last_mock, &self.settings, date) == Some(date);
            if has_mock {
                last_mock = Some(date);
            }
            tasks.iter().for_each(|task| progress.suppose_done(task, date));
            CalendarDay { date, day, minutes: minutes(pace.seconds_of(&tasks)), tasks, has_mock }
        };
        dates.map(plan_day).collect()
    }

    fn daily_seconds(&self) -> u64 {
        u64::from(self.settings.minutes_a_day) * 60
    }

    /// Returns as many tasks as fit in `seconds` with their lessons. If there is time for a question, there is a task.
    fn fit(&self, progress: &Progress, pace: &Pace, seconds: u64, date: NaiveDate) -> Vec<Task> {
        let covered_by = self.settings.exam_date.filter(|&exam| exam > date).map(|exam| exam - outlook::LAST_MOCK_LEAD);
        let days_to_cover = covered_by.map(|end| self.settings.study_days_between(date, end));
        let mut room = (seconds / pace.question).min(MAX_TASKS) as usize;
        loop {
            let tasks = today::tasks(self.outline, progress, self.forecast, room, days_to_cover, date);
            let excess = pace.seconds_of(&tasks).saturating_sub(seconds);
            if excess == 0 || tasks.len() <= 1 {
                return tasks;
            }
            room = tasks.len().saturating_sub(excess.div_ceil(pace.seconds_for(1, 1)) as usize).max(1);
        }
    }
}
