//! What the calibration job has measured, as the catalog serves it.

use std::collections::HashMap;

use rustc_hash::FxHashMap;
use sqlx::{PgConnection, types::Json};

use super::catalog::{ExamEntry, Listing, QuestionEntry};
use crate::domain::{
    analysis::{Concern, Screening},
    readiness::{Forecaster, Listed, Outline, Parameters},
};

/// By question, each with the revision that was analysed.
pub(super) type Screenings = FxHashMap<i64, (i32, Screening)>;

pub struct Calibration {
    pub version: i64,
    pub parameters: Parameters,
}

/// Learners' unaided first tries at one revision. It hints at the key, so only a breakdown may show it.
pub struct RevisionTally {
    pub learners: i32,
    pub correct: i32,
    /// By authored index.
    picks: Vec<i32>,
}

impl RevisionTally {
    pub fn share_right(&self) -> f64 {
        f64::from(self.correct) / f64::from(self.learners)
    }

    pub fn share_choosing(&self, option: usize) -> f64 {
        f64::from(self.picks.get(option).copied().unwrap_or(0)) / f64::from(self.learners)
    }
}

impl ExamEntry {
    /// The questions in use, as the forecast and the plan see them.
    pub fn outline(&self) -> &Outline {
        let listed = |listing: &Listing| Listed {
            id: listing.question.id,
            concept: listing.question.concept.id,
            domain: listing.domain,
            objective: self.topics[listing.topic].objectives[0].clone(),
            label: listing.question.difficulty,
        };
        self.outline.get_or_init(|| Outline::new(&self.definition, self.listings.iter().map(listed).collect()))
    }

    pub fn forecaster(&self) -> &Forecaster {
        let parameters = self.calibration.as_ref().map(|calibration| &calibration.parameters);
        self.forecaster.get_or_init(|| Forecaster::new(self.outline(), parameters))
    }

    /// The chance that an average learner gets a question right at the first try, once it has been measured.
    pub fn ease(&self, question: i64) -> Option<f64> {
        self.calibration.as_ref()?.parameters.fits.get(&question)?.ease()
    }

    /// Whether the job has analysed its questions, which it does once they have too many answers for a page to read.
    pub fn is_screened(&self) -> bool {
        !self.screenings.is_empty()
    }

    /// `None` for a question that had no answers when the job ran, or has changed since.
    pub fn screening(&self, question: &QuestionEntry) -> Option<&Screening> {
        let (revision, screening) = self.screenings.get(&question.id)?;
        (*revision == question.revision).then_some(screening)
    }
}

/// By exam.
pub(super) async fn calibrations(db: &mut PgConnection) -> sqlx::Result<HashMap<i64, Calibration>> {
    let rows =
        sqlx::query!(r#"select exam_id, version, parameters as "parameters: Json<Parameters>" from calibrations"#);
    let rows = rows.fetch_all(db).await?.into_iter();
    Ok(rows.map(|row| (row.exam_id, Calibration { version: row.version, parameters: row.parameters.0 })).collect())
}

/// By question, and then by revision.
pub(super) async fn tallies(db: &mut PgConnection) -> sqlx::Result<HashMap<i64, HashMap<i32, RevisionTally>>> {
    let mut tallies: HashMap<i64, HashMap<i32, RevisionTally>> = HashMap::new();
    let rows = sqlx::query!("select question_id, revision, learners, correct, picks from revision_tallies");
    for row in rows.fetch_all(db).await? {
        let tally = RevisionTally { learners: row.learners, correct: row.correct, picks: row.picks };
        tallies.entry(row.question_id).or_default().insert(row.revision, tally);
    }
    Ok(tallies)
}

/// By exam.
pub(super) async fn screenings(db: &mut PgConnection) -> sqlx::Result<HashMap<i64, Screenings>> {
    let mut screenings: HashMap<i64, Screenings> = HashMap::new();
    let rows = sqlx::query!(
        r#"select exam_id, question_id, revision, is_small, concerns as "concerns: Json<Box<[(Concern, f64)]>>" from item_analyses"#
    );
    for row in rows.fetch_all(db).await? {
        let screening = Screening { is_small: row.is_small, concerns: row.concerns.0.into() };
        screenings.entry(row.exam_id).or_default().insert(row.question_id, (row.revision, screening));
    }
    Ok(screenings)
}
