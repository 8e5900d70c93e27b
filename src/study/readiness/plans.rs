//! The exam date, minutes and study days that a learner has set.

use std::collections::HashMap;

use chrono::{DateTime, NaiveDate, Utc, Weekday, WeekdaySet};
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};
use sqlx::PgPool;
use uuid::Uuid;

use crate::{
    accounts::{local_date, time_zone},
    domain::{
        ids::{ExamId, LearnerId, QuestionId, SittingId},
        merge::merge,
        plan::{DaySession, PlanSettings, Sittings},
    },
    error::AppResult,
    study::LearnerTx,
};

/// A learner's plan for one exam, with the results and sittings that bear on it.
#[derive(Clone, Default)]
pub struct Planned {
    /// `None` until the learner saves a plan.
    pub settings: Option<PlanSettings>,
    /// The local hour at which to mail a reminder on study days.
    pub reminder_hour: Option<i16>,
    /// The secret in the URL of the plan's calendar feed.
    pub calendar_token: Option<Uuid>,
    /// The latest real result, unless the plan was saved after it. A pass ends the plan, and a fail voids its date.
    pub outcome: Option<Outcome>,
    /// The date of the latest real result, if that was a fail.
    pub failed_on: Option<NaiveDate>,
    pub open_mock: Option<SittingId>,
    pub open_diagnostic: Option<SittingId>,
    pub sittings: Sittings,
    pub last_active: DateTime<Utc>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Passed(NaiveDate),
    Failed(NaiveDate),
}

/// Runs one statement, or none for an anonymous visitor.
pub async fn all(pool: &PgPool, learner: Option<LearnerId>, zone: Tz) -> sqlx::Result<HashMap<ExamId, Planned>> {
    let Some(learner) = learner else { return Ok(HashMap::new()) };
    let date = |at| local_date(zone, at);
    let rows = sqlx::query_file!("src/study/readiness/plans.sql", learner.0, date(Utc::now()));
    let plans = rows.fetch_all(pool).await?.into_iter().map(|row| {
        let settings = row.minutes_a_day.zip(row.study_days).map(|(minutes, days)| PlanSettings {
            exam_date: row.exam_date,
            minutes_a_day: minutes.unsigned_abs(),
            study_days: WeekdaySet::ALL.iter(Weekday::Mon).filter(|&day| days.contains(&day_number(day))).collect(),
        });
        // A result that is recorded late, for a day before the plan was made, belongs to an earlier attempt.
        let follows_plan =
            row.saved_at.is_none_or(|saved| row.recorded_at > Some(saved) && row.sat_on >= Some(date(saved)));
        let outcome = row.sat_on.map(if row.passed == Some(true) { Outcome::Passed } else { Outcome::Failed });
        let session = match row.session_left {
            Some(left) if left.is_empty() => DaySession::Done,
            Some(left) if row.is_session_open => DaySession::Open(left),
            _ => DaySession::NotStarted,
        };
        let planned = Planned {
            settings,
            reminder_hour: row.reminder_hour,
            calendar_token: row.calendar_token,
            outcome: if follows_plan { outcome } else { None },
            failed_on: if row.passed == Some(false) { row.sat_on } else { None },
            open_mock: row.open_mock,
            open_diagnostic: row.open_diagnostic,
            sittings: Sittings { last_mock: row.last_mock.map(date), diagnostic: row.diagnostic, session },
            last_active: row.last_active,
        };
        (row.exam_id, planned)
    });
    Ok(plans.collect())
}

/// A plan as it is stored, and as its form's version describes it.
#[derive(Serialize, Deserialize)]
pub struct StoredPlan {
    exam_date: Option<NaiveDate>,
    minutes_a_day: i32,
    study_days: Vec<i16>,
    reminder_hour: Option<i16>,
}

impl StoredPlan {
    pub fn new(settings: &PlanSettings, reminder_hour: Option<i16>) -> Self {
        Self {
            reminder_hour,
            exam_date: settings.exam_date,
            minutes_a_day: settings.minutes_a_day as i32,
            study_days: settings.study_days.iter(Weekday::Mon).map(day_number).collect(),
        }
    }
}

/// A plan that has changed, or that follows a result, is a new one, and ends the old one's open session. `shown` is the
/// version that the form showed: see `domain::merge`.
pub async fn save(tx: &mut LearnerTx, exam: ExamId, typed: StoredPlan, shown: &str) -> AppResult<()> {
    let saved = sqlx::query_as!(
        StoredPlan,
        "select exam_date, minutes_a_day, study_days, reminder_hour from plans where learner_id = $1 and exam_id = $2",
        tx.learner.0,
        exam.0,
    );
    let plan = match saved.fetch_optional(&mut *tx.db).await? {
        Some(saved) => merge(shown, typed, &saved)?,
        None => typed,
    };
    sqlx::query!(
        "with saved as (
             insert into plans as old (learner_id, exam_id, exam_date, minutes_a_day, study_days, reminder_hour)
             values ($1, $2, $3, $4, $5, $6)
             on conflict (learner_id, exam_id) do update set
                 exam_date = $3, minutes_a_day = $4, study_days = $5, reminder_hour = $6,
                 saved_at = case
                     when (old.exam_date, old.minutes_a_day, old.study_days) is not distinct from ($3, $4, $5)
                          and not exists (select from exam_results r
                                          where (r.learner_id, r.exam_id) = ($1, $2) and r.recorded_at > old.saved_at)
                     then old.saved_at else now() end
             returning saved_at
         )
         update sittings set finished_at = now()
         where learner_id = $1 and exam_id = $2 and purpose = 'today' and finished_at is null
           and started_at < (select saved_at from saved)",
        tx.learner.0,
        exam.0,
        plan.exam_date,
        plan.minutes_a_day,
        &plan.study_days,
        plan.reminder_hour,
    )
    .execute(&mut *tx.db)
    .await?;
    Ok(())
}

/// Gives a plan's calendar feed a new URL, which ends the old one.
pub async fn reset_calendar_token(tx: &mut LearnerTx, exam: ExamId) -> sqlx::Result<()> {
    let reset = sqlx::query!(
        "update plans set calendar_token = default where learner_id = $1 and exam_id = $2",
        tx.learner.0,
        exam.0
    );
    reset.execute(&mut *tx.db).await.map(drop)
}

/// Whose plan a calendar feed or a reminder is about.
pub struct PlanOwner {
    pub learner: LearnerId,
    pub exam: ExamId,
    pub zone: Tz,
    pub has_account: bool,
}

pub async fn owner_of_calendar(pool: &PgPool, token: Uuid) -> sqlx::Result<Option<PlanOwner>> {
    let row = sqlx::query!(
        r#"select p.learner_id, p.exam_id, l.time_zone, l.username is not null as "has_account!"
           from plans p join learners l on l.id = p.learner_id where p.calendar_token = $1
             and may_see_exam(p.learner_id, p.exam_id)"#,
        token,
    );
    Ok(row.fetch_optional(pool).await?.map(|row| PlanOwner {
        learner: row.learner_id,
        exam: row.exam_id,
        zone: time_zone(&row.time_zone),
        has_account: row.has_account,
    }))
}

fn day_number(day: Weekday) -> i16 {
    day.number_from_monday() as i16
}
