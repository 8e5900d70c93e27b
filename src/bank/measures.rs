//! Loads the calibration job's results for the catalog.

use std::collections::HashMap;

use rustc_hash::FxHashMap;
use sqlx::{PgConnection, types::Json};

use crate::domain::{
    analysis::{Concern, Screening},
    ids::{ExamId, QuestionId, RevisionNumber},
    order::OptionIndex,
    readiness::Parameters,
};

/// Each question's screening, with the revision that was analyzed.
pub(super) type Screenings = FxHashMap<QuestionId, (RevisionNumber, Screening)>;

pub struct Calibration {
    pub version: i64,
    pub parameters: Parameters,
}

/// Learners' unaided first tries at one revision. It hints at the key, so only a breakdown may show it.
pub struct RevisionTally {
    pub learners: i32,
    pub correct: i32,
    /// How many learners chose each option, in authored order.
    picks: Vec<i32>,
}

impl RevisionTally {
    pub fn share_right(&self) -> f64 {
        f64::from(self.correct) / f64::from(self.learners)
    }

    pub fn share_choosing(&self, option: OptionIndex) -> f64 {
        f64::from(self.picks.get(option.0).copied().unwrap_or(0)) / f64::from(self.learners)
    }
}

pub(super) async fn calibrations(
    db: &mut PgConnection,
    exams: &[ExamId],
) -> sqlx::Result<HashMap<ExamId, Calibration>> {
    let rows = sqlx::query!(
        r#"select exam_id, version, parameters as "parameters: Json<Parameters>" from calibrations
           where exam_id = any($1)"#,
        exams as _
    );
    let rows = rows.fetch_all(db).await?.into_iter();
    Ok(rows.map(|row| (row.exam_id, Calibration { version: row.version, parameters: row.parameters.0 })).collect())
}

pub(super) async fn tallies(
    db: &mut PgConnection,
    questions: &[QuestionId],
) -> sqlx::Result<HashMap<QuestionId, HashMap<RevisionNumber, RevisionTally>>> {
    let mut tallies: HashMap<QuestionId, HashMap<RevisionNumber, RevisionTally>> = HashMap::new();
    let rows = sqlx::query!(
        "select question_id, revision, learners, correct, picks from revision_tallies where question_id = any($1)",
        questions as _
    );
    for row in rows.fetch_all(db).await? {
        let tally = RevisionTally { learners: row.learners, correct: row.correct, picks: row.picks };
        tallies.entry(row.question_id).or_default().insert(row.revision, tally);
    }
    Ok(tallies)
}

pub(super) async fn screenings(db: &mut PgConnection, exams: &[ExamId]) -> sqlx::Result<HashMap<ExamId, Screenings>> {
    let mut screenings: HashMap<ExamId, Screenings> = HashMap::new();
    let rows = sqlx::query!(
        r#"select exam_id, question_id, revision, is_small, concerns as "concerns: Json<Box<[(Concern, f64)]>>"
           from item_analyses where exam_id = any($1)"#,
        exams as _
    );
    for row in rows.fetch_all(db).await? {
        let screening = Screening { is_small: row.is_small, concerns: row.concerns.0.into() };
        screenings.entry(row.exam_id).or_default().insert(row.question_id, (row.revision, screening));
    }
    Ok(screenings)
}
