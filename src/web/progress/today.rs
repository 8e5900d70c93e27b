//! The card that says what to do now, and the button on it that starts the day's session.

use askama::Template;
use chrono::NaiveDate;
use serde::Deserialize;

use super::{calendar::topic_links, path};
use crate::{
    bank::catalog::ExamEntry,
    domain::{
        ids::SittingId,
        plan::{Day, DaySession, Outlook, Plan, Reason},
    },
    services::progress::{Portion, start_todays_session},
    study::{
        readiness::{NextStep, Study},
        sittings::history::{self, SittingFilter, Summary},
    },
    web::{
        context::RequestContext,
        form::{Form, Path, Present},
        humanize,
        layout::Link,
        response::{HandlerResult, redirect},
        sittings,
    },
};

/// How many of a learner's open sittings are read to find the one to resume.
const OPEN_SITTINGS: usize = 20;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    time_zone: String,
    more: Present,
    offline: Present,
}

#[derive(Template)]
#[template(path = "progress/today.html")]
pub struct TodayCard<'a> {
    exam: &'a ExamEntry,
    pub(super) plan: Plan,
    pub(super) step: NextStep,
    today: NaiveDate,
    session: DaySession,
    pub(super) minutes_a_day: u32,
    /// Whether the work does not fit before the exam.
    warns: bool,
    /// Whether to leave out the list of work and the warning, on a page that has more on them.
    is_brief: bool,
    /// Each reason that has tasks, with the number of tasks.
    parts: Vec<(Reason, usize)>,
    lessons: Vec<Link>,
    diagnostic_length: usize,
    /// The exam that the bank suggests after a pass.
    next_exam: Option<&'a ExamEntry>,
    /// The sitting that its main button resumes, if the page has loaded it.
    resumed: Option<Summary>,
}

impl<'a> TodayCard<'a> {
    pub fn new(ctx: &'a RequestContext, study: &Study<'a>) -> Self {
        let exam = study.exam;
        let plan = study.plan();
        let step = study.next_step(&plan);
        let part = |&reason: &Reason| (reason, plan.tasks.iter().filter(|task| task.reason == reason).count());
        Self {
            exam,
            step,
            today: study.today,
            session: study.planned.sittings.session.clone(),
            minutes_a_day: study.settings().minutes_a_day,
            is_brief: false,
            resumed: None,
            warns: matches!(plan.outlook, Outlook::Short { .. }),
            parts: Reason::ALL.iter().map(part).filter(|(_, tasks)| *tasks > 0).collect(),
            lessons: topic_links(exam, plan.tasks.iter().filter(|task| task.has_lesson)),
            diagnostic_length: study.diagnostic_length(),
            next_exam: ctx.exam(&exam.definition.next_exam).ok(),
            plan,
        }
    }

    /// For a page that has more on the plan, and no list of open sittings. It runs a statement if there is one to resume.
    pub(super) async fn brief(mut self, ctx: &RequestContext) -> sqlx::Result<Self> {
        if let (Some(learner), Some(_)) = (ctx.viewer.id(), self.resumes()) {
            let (mut open, _) = history::list(&ctx.app.pool, learner, SittingFilter::Open, 0, OPEN_SITTINGS).await?;
            self.take_from(&mut open);
        }
        Ok(Self { is_brief: true, ..self })
    }

    fn resumes(&self) -> Option<SittingId> {
        match self.step {
            NextStep::ContinueMock(id) | NextStep::ContinueDiagnostic(id) => Some(id),
            _ => None,
        }
    }

    /// Takes the sittings that it has a button for out of a list on the same page, and shows the progress of the one it resumes.
    pub fn take_from(&mut self, open: &mut Vec<Summary>) {
        if let Some(id) = self.resumes() {
            self.resumed = open.extract_if(.., |sitting| sitting.id == id).next();
        }
        if !self.plan.tasks.is_empty() {
            open.retain(|sitting| sitting.exam != self.exam.id || sitting.plan_day != Some(self.today));
        }
    }

    pub(super) fn offers_diagnostic(&self) -> bool {
        matches!(self.step, NextStep::Diagnostic | NextStep::ContinueDiagnostic(_))
    }

    fn is_session_open(&self) -> bool {
        matches!(self.session, DaySession::Open(_))
    }
}

/// Starts today's session. If there is nothing left to do, it redirects to the plan, which explains why.
pub async fn start(ctx: RequestContext, Path(code): Path<String>, Form(fields): Form<Fields>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let portion = if fields.more.0 { Portion::Extra } else { Portion::Today };
    redirect(&match start_todays_session(&ctx, &code, portion, &fields.time_zone).await? {
        Some(sitting) => sittings::start_url(sitting, fields.offline),
        None if fields.more.0 => path(exam, "/plan?exhausted=on"),
        None => path(exam, "/plan"),
    })
}
