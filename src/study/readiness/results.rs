//! Real exam results as learners report them, stored with the forecast that they had at the time.

use chrono::NaiveDate;
use sqlx::PgPool;

use super::{Assessment, StudyRecord};
use crate::{
    bank::catalog::ExamEntry,
    domain::{
        ids::{ExamId, LearnerId},
        readiness::Reliability,
    },
    study::LearnerTx,
};

pub struct ExamResult {
    pub sat_on: NaiveDate,
    pub passed: bool,
    /// On the vendor's scale.
    pub score: Option<i32>,
}

/// The four forecast figures are `None` if there was too little data.
pub struct RecordedResult {
    pub exam_id: ExamId,
    pub sat_on: NaiveDate,
    pub passed: bool,
    pub score: Option<i32>,
    pub evidence: i32,
    pub expected: Option<f64>,
    pub low: Option<f64>,
    pub high: Option<f64>,
    pub pass_probability: Option<f64>,
}

/// Answers given after the day of the exam are left out of the stored forecast. Reporting the same day again updates
/// the result and keeps the forecast.
pub async fn record(
    tx: &mut LearnerTx,
    exam: &ExamEntry,
    record: StudyRecord,
    report: &ExamResult,
) -> sqlx::Result<()> {
    let mut log = record.log.to_vec();
    log.retain(|entry| entry.day <= report.sat_on);
    let overall = Assessment::of(exam, &log, record.log.readings()).forecast.overall;
    let score = (!matches!(overall.reliability, Reliability::TooLittleData { .. })).then_some(overall.score);
    sqlx::query!(
        "insert into exam_results
             (learner_id, exam_id, sat_on, passed, score, evidence, expected, low, high, pass_probability, calibration)
         values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
         on conflict (learner_id, exam_id, sat_on) do update set passed = $4, score = $5, recorded_at = now()",
        tx.learner.0,
        exam.id.0,
        report.sat_on,
        report.passed,
        report.score,
        overall.answers as i32,
        score.map(|score| score.expected),
        score.map(|score| score.low),
        score.map(|score| score.high),
        score.map(|score| score.pass_probability),
        exam.calibration.as_ref().map(|calibration| calibration.version),
    )
    .execute(&mut *tx.db)
    .await?;
    Ok(())
}

pub async fn remove(tx: &mut LearnerTx, exam: ExamId, sat_on: NaiveDate) -> sqlx::Result<()> {
    sqlx::query!(
        "delete from exam_results where learner_id = $1 and exam_id = $2 and sat_on = $3",
        tx.learner.0,
        exam.0,
        sat_on
    )
    .execute(&mut *tx.db)
    .await?;
    Ok(())
}

/// Newest first.
pub async fn of_learner(pool: &PgPool, learner: LearnerId, exam: ExamId) -> sqlx::Result<Vec<RecordedResult>> {
    sqlx::query_as!(
        RecordedResult,
        "select exam_id, sat_on, passed, score, evidence, expected, low, high, pass_probability
         from exam_results where learner_id = $1 and exam_id = $2 order by sat_on desc",
        learner.0,
        exam.0,
    )
    .fetch_all(pool)
    .await
}

/// Newest first. The results do not identify their learners.
pub async fn of_everyone(pool: &PgPool) -> sqlx::Result<Vec<RecordedResult>> {
    sqlx::query_as!(
        RecordedResult,
        "select exam_id, sat_on, passed, score, evidence, expected, low, high, pass_probability
         from exam_results order by sat_on desc, recorded_at desc",
    )
    .fetch_all(pool)
    .await
}
