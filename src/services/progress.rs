//! A learner's study of one exam: their readiness, plan and mistakes, and the sessions that follow from those.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use chrono::{NaiveDate, Utc};
use chrono_tz::Tz;
use serde_json::json;

use super::{Context, sittings::start_with};
use crate::{
    accounts,
    bank::catalog::ExamEntry,
    domain::{
        ids::{ConceptId, ExamId, SittingId},
        insights::errors::MistakeKind,
    },
    error::AppResult,
    study::{
        readiness::{
            Study, StudyRecord, guided, plans,
            plans::{Outcome, Planned, StoredPlan},
            results,
            results::ExamResult,
        },
        sittings::finish,
    },
};

pub const DRILL_SIZE: usize = 20;
/// How many of the latest answers and readings show which exams a learner is studying.
const RECENT_EVENTS: usize = 50;

/// Loads the viewer's study of one exam. Mocks that have run out of time are finished first, so that they count.
pub async fn load_study<'a>(ctx: &'a Context, code: &str) -> AppResult<Study<'a>> {
    let exam = ctx.exam(code)?;
    if let Some(learner) = ctx.viewer.id() {
        finish::overdue(&ctx.app.pool, learner).await?;
    }
    Ok(Studies::load(ctx).await?.of(exam))
}

/// What the viewer has done and planned in every exam, loaded in two statements.
pub struct Studies {
    pub record: StudyRecord,
    plans: HashMap<ExamId, Planned>,
    zone: Tz,
}

impl Studies {
    pub async fn load(ctx: &Context) -> sqlx::Result<Self> {
        let zone = ctx.viewer.time_zone();
        Ok(Self { record: ctx.record().await?, plans: plans::all(&ctx.app.pool, ctx.viewer.id(), zone).await?, zone })
    }

    pub fn of<'a>(&self, exam: &'a ExamEntry) -> Study<'a> {
        Study::new(exam, self.record.clone(), self.plans.get(&exam.id).cloned().unwrap_or_default(), self.zone)
    }

    /// Whether the viewer has answered, planned or started anything in an exam.
    pub fn has_begun(&self, exam: &ExamEntry) -> bool {
        self.plans.contains_key(&exam.id) || self.record.within(exam).next().is_some()
    }

    /// Returns the exams that the viewer is studying, the most pressing first: those with a plan by their date, then
    /// the others by when they were last used, then those that were passed.
    pub fn in_progress<'a>(&self, ctx: &'a Context) -> Vec<&'a ExamEntry> {
        let mut exams: Vec<_> = ctx.exams().filter_map(|exam| Some((exam, self.plans.get(&exam.id)?))).collect();
        exams.sort_by_key(|(_, planned)| {
            let date = planned.settings.map(|settings| settings.exam_date.unwrap_or(NaiveDate::MAX));
            (matches!(planned.outcome, Some(Outcome::Passed(_))), date.is_none(), date, Reverse(planned.last_active))
        });
        let mut exams: Vec<&ExamEntry> = exams.into_iter().map(|(exam, _)| exam).collect();
        // A lesson, or a question that is answered on its own page, belongs to no sitting and may be in several exams.
        let log = &self.record.log;
        let answered = log.iter().rev().take(RECENT_EVENTS).map(|entry| entry.concept);
        let read = log.readings().iter().rev().take(RECENT_EVENTS).map(|reading| reading.concept);
        let mut seen = HashSet::new();
        for concept in answered.chain(read).filter(|&concept| seen.insert(concept)) {
            let has_concept = |exam: &&ExamEntry| exam.topics.iter().any(|topic| topic.concept.id == concept);
            if !exams.iter().any(has_concept) {
                exams.extend(ctx.exams().find(has_concept));
            }
        }
        exams
    }
}

/// Returns the viewer's local date. An anonymous viewer, who is about to become a guest, uses `guest_time_zone`.
pub fn local_today(ctx: &Context, guest_time_zone: &str) -> NaiveDate {
    let zone = ctx.viewer.learner().map_or_else(|| accounts::time_zone(guest_time_zone), |learner| learner.time_zone);
    accounts::local_date(zone, Utc::now())
}

/// `None` if no question is left that would count as evidence.
pub async fn start_diagnostic(ctx: &Context, exam: &ExamEntry, time_zone: &str) -> AppResult<Option<SittingId>> {
    let mut tx = ctx.learner_tx(time_zone).await?;
    let sitting = guided::diagnostic(&mut tx, ctx.records(), exam).await?;
    tx.commit().await?;
    Ok(sitting)
}

/// How much of the plan a session covers.
#[derive(Clone, Copy, PartialEq)]
pub enum Portion {
    Today,
    /// Another day's worth, whether or not today's is done.
    Extra,
}

/// Starts a session of the plan, or returns today's if it is open. `None` if there is nothing to do.
pub async fn start_todays_session(
    ctx: &Context,
    code: &str,
    portion: Portion,
    time_zone: &str,
) -> AppResult<Option<SittingId>> {
    let study = Study { today: local_today(ctx, time_zone), ..load_study(ctx, code).await? };
    let tasks = if portion == Portion::Extra { study.extra_tasks() } else { study.plan().tasks };
    let mut tx = ctx.learner_tx(time_zone).await?;
    let sitting = guided::today(&mut tx, study.exam, study.today, &tasks).await?;
    tx.commit().await?;
    Ok(sitting)
}

/// Starts a session on the concepts of the viewer's mistakes. `None` if none of them can be asked now.
pub async fn start_drill(
    ctx: &Context,
    code: &str,
    slip: Option<MistakeKind>,
    nonce: &str,
) -> AppResult<Option<SittingId>> {
    let study = load_study(ctx, code).await?;
    let concepts: Vec<ConceptId> =
        study.mistakes(&ctx.catalog).of_kind(slip).iter().take(DRILL_SIZE).map(|logged| logged.concept).collect();
    let questions = study.record.retries(study.exam, &concepts);
    start_with(ctx, study.exam, questions, "Practice: my mistakes", json!(["drill", study.exam.id, slip, nonce])).await
}

pub async fn save_plan(
    ctx: &Context,
    exam: &ExamEntry,
    plan: StoredPlan,
    shown: &str,
    time_zone: &str,
) -> AppResult<()> {
    let mut tx = ctx.learner_tx(time_zone).await?;
    plans::save(&mut tx, exam.id, plan, shown).await?;
    Ok(tx.commit().await?)
}

/// Stores how the real exam went, beside the forecast that the viewer had on that day.
pub async fn record_result(ctx: &Context, code: &str, result: &ExamResult) -> AppResult<()> {
    let study = load_study(ctx, code).await?;
    let mut tx = ctx.learner_tx("").await?;
    results::record(&mut tx, study.exam, study.record, result).await?;
    Ok(tx.commit().await?)
}

pub async fn remove_result(ctx: &Context, exam: &ExamEntry, sat_on: NaiveDate) -> AppResult<()> {
    let mut tx = ctx.learner_tx("").await?;
    results::remove(&mut tx, exam.id, sat_on).await?;
    Ok(tx.commit().await?)
}
