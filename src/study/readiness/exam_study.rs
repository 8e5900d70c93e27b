//! One learner's study of one exam: their readiness, their plan, their mistakes, and what they should do next.

use chrono::{NaiveDate, Utc};
use chrono_tz::Tz;
use sqlx::PgPool;

use super::{
    Assessment, RecordLoader, StudyRecord,
    plans::{self, Outcome, PlanOwner, Planned},
};
use crate::{
    accounts::local_date,
    bank::catalog::{Catalog, ExamEntry},
    domain::{
        ids::SittingId,
        insights::errors::{Mistake, MistakeKind, error_log},
        plan,
        plan::{CalendarDay, DaySession, Plan, PlanSettings, Planner, Streak, Task},
        readiness::ReadinessVerdict,
    },
};

pub struct Study<'a> {
    pub exam: &'a ExamEntry,
    pub record: StudyRecord,
    pub assessment: Assessment,
    pub planned: Planned,
    pub zone: Tz,
    pub today: NaiveDate,
}

pub struct Mistakes {
    pub entries: Vec<Mistake>,
    /// How many more entries are hidden because their questions are in an open mock.
    pub held: usize,
}

/// The one thing that a learner should do now.
#[derive(Clone, Copy, PartialEq)]
pub enum NextStep {
    /// They passed on this day, so there is nothing to do.
    Passed(NaiveDate),
    /// They failed on this day, and have not planned another attempt.
    PlanRetake(NaiveDate),
    ContinueMock(SittingId),
    ContinueDiagnostic(SittingId),
    RecordResult,
    Diagnostic,
    MakePlan,
    Session,
    Mock,
    /// Nothing more is planned for today.
    Done,
}

impl<'a> Study<'a> {
    pub fn new(exam: &'a ExamEntry, record: StudyRecord, planned: Planned, zone: Tz) -> Self {
        Self { exam, assessment: record.assessment(exam), record, planned, zone, today: local_date(zone, Utc::now()) }
    }

    /// Loads the study of a learner who is not making the request.
    pub async fn of_owner(
        pool: &PgPool,
        records: RecordLoader<'_>,
        exam: &'a ExamEntry,
        owner: &PlanOwner,
    ) -> sqlx::Result<Self> {
        let record = records.of(pool, Some(owner.learner)).await?;
        let planned = plans::all(pool, Some(owner.learner), owner.zone).await?.remove(&exam.id).unwrap_or_default();
        Ok(Self::new(exam, record, planned, owner.zone))
    }

    /// Returns the saved settings or the defaults. A fail voids the exam date, because that attempt is over.
    pub fn settings(&self) -> PlanSettings {
        let saved = self.planned.settings.unwrap_or_default();
        if self.planned.outcome.is_some() { PlanSettings { exam_date: None, ..saved } } else { saved }
    }

    pub fn passed_on(&self) -> Option<NaiveDate> {
        match self.planned.outcome? {
            Outcome::Passed(day) => Some(day),
            Outcome::Failed(_) => None,
        }
    }

    fn with_planner<T>(&self, work: impl FnOnce(Planner<'_>) -> T) -> T {
        work(Planner {
            outline: &self.record.askable(self.exam),
            log: &self.record.log,
            forecast: &self.assessment.forecast,
            settings: self.settings(),
            sittings: &self.planned.sittings,
            today: self.today,
        })
    }

    pub fn plan(&self) -> Plan {
        let plan = self.with_planner(|planner| planner.today());
        if self.passed_on().is_some() { Plan { tasks: Vec::new(), minutes: 0, mock: None, ..plan } } else { plan }
    }

    pub fn extra_tasks(&self) -> Vec<Task> {
        self.with_planner(|planner| planner.extra())
    }

    /// It is empty once the learner has passed.
    pub fn calendar(&self, length: usize) -> Vec<CalendarDay> {
        if self.passed_on().is_some() { Vec::new() } else { self.with_planner(|planner| planner.calendar(length)) }
    }

    pub fn verdict(&self) -> ReadinessVerdict {
        ReadinessVerdict::of(&self.assessment.forecast.overall, &self.assessment.evidence, self.planned.failed_on)
    }

    pub fn streak(&self) -> Streak {
        plan::streak(self.record.within(self.exam), &self.settings(), Utc::now(), self.zone)
    }

    /// Returns the length of the diagnostic that the learner should be offered, which is 0 once they have a forecast.
    pub fn diagnostic_length(&self) -> usize {
        if self.verdict() == ReadinessVerdict::Unknown { self.record.diagnostic_length(self.exam) } else { 0 }
    }

    pub fn next_step(&self, plan: &Plan) -> NextStep {
        let planned = &self.planned;
        let has_no_plan = planned.settings.is_none() && !matches!(planned.sittings.session, DaySession::Open(_));

        let open_diagnostic = planned.open_diagnostic.filter(|_| has_no_plan).map(NextStep::ContinueDiagnostic);
        match (planned.open_mock.map(NextStep::ContinueMock).or(open_diagnostic), planned.outcome) {
            (_, Some(Outcome::Passed(day))) => NextStep::Passed(day),
            (_, Some(Outcome::Failed(day))) => NextStep::PlanRetake(day),
            (Some(step), _) => step,
            _ if self.settings().exam_date.is_some_and(|date| date <= self.today) => NextStep::RecordResult,
            _ if has_no_plan && self.diagnostic_length() > 0 => NextStep::Diagnostic,
            _ if has_no_plan => NextStep::MakePlan,
            _ if !plan.tasks.is_empty() => NextStep::Session,
            _ if plan.mock == Some(self.today) => NextStep::Mock,
            _ => NextStep::Done,
        }
    }

    /// Leaves out retired questions, since their keys may have been wrong. One that was merely replaced is included.
    pub fn mistakes(&self, catalog: &Catalog) -> Mistakes {
        let is_replaced =
            |id| catalog.questions.get(&id).is_some_and(|question| self.exam.replacement(question).is_some());
        let counts = |question| self.exam.listing(question).is_some() || is_replaced(question);
        let mut entries = error_log(self.record.log.iter().filter(|entry| counts(entry.question)));
        let total = entries.len();
        entries.retain(|logged| self.record.answer_access(logged.question).is_allowed());
        Mistakes { held: total - entries.len(), entries }
    }
}

impl Mistakes {
    /// Returns the mistakes of one kind or, with `None`, all of them.
    pub fn of_kind(&self, kind: Option<MistakeKind>) -> Vec<Mistake> {
        self.entries.iter().filter(|logged| kind.is_none_or(|kind| logged.slips.contains(&kind))).cloned().collect()
    }
}
