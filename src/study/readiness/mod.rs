//! A learner's forecast, plan and real exam results. The forecast and plan are computed from the log on each read, so
//! answering a question does no work for them.

pub mod calibration;
mod exam_study;
pub mod guided;
mod log;
pub mod mistakes;
pub mod plans;
pub mod readings;
mod records;
pub mod reminders;
pub mod responses;
pub mod results;
pub mod shared;
pub mod tries;

use std::{borrow::Cow, sync::Arc};

use rustc_hash::FxHashSet;
use serde_json::{Value, json};

pub use self::{
    exam_study::{NextStep, Study},
    records::{LogCache, RecordLoader},
};
use crate::{
    bank::catalog::{ExamEntry, Listing},
    domain::{
        access::{AnswerAccess, AnswerHistory, AnswerView, OpenSitting, answer_access},
        ids::{ConceptId, QuestionId},
        plan,
        plan::History,
        readiness,
        readiness::{Evidence, Forecast, Horizon, ModelState, Outline, Reading, StudyEvent},
    },
};

/// Everything that one learner has done, across all exams.
#[derive(Clone, Default)]
pub struct StudyRecord {
    pub log: Arc<History>,
    /// The questions of open mocks, and those that assignments hold. No other session may ask them, and no page may
    /// explain them.
    held: FxHashSet<QuestionId>,
}

/// What a learner's log shows about their readiness for one exam.
pub struct Assessment {
    pub evidence: Evidence,
    pub state: ModelState,
    /// The forecast for a mock taken today.
    pub forecast: Forecast,
}

impl Assessment {
    pub fn of(exam: &ExamEntry, log: &[StudyEvent], readings: &[Reading]) -> Self {
        let evidence = readiness::evidence(exam.outline(), log, readings);
        let state = exam.forecaster().replay(&evidence);
        Self { forecast: exam.forecaster().forecast(&state, Horizon::Today), evidence, state }
    }
}

impl StudyRecord {
    pub fn is_held(&self, question: QuestionId) -> bool {
        self.held.contains(&question)
    }

    /// Whether the list of mistakes may show the answer to a question that is on it.
    pub fn answer_access(&self, question: QuestionId) -> AnswerAccess {
        let open_sitting = self.is_held(question).then_some(OpenSitting::Mock);
        answer_access(
            &AnswerHistory { has_answered: true, open_sitting, ..AnswerHistory::default() },
            AnswerView::Mistakes,
        )
    }

    /// Returns the log's events for an exam's questions, including questions that are no longer in use.
    pub fn within<'a>(&'a self, exam: &'a ExamEntry) -> impl Iterator<Item = &'a StudyEvent> {
        self.log.iter().filter(|entry| exam.has_used(entry.question))
    }

    /// Returns `None` if the learner has done nothing in the exam yet, or if the exam has no questions.
    pub fn assess(&self, exam: &ExamEntry) -> Option<Assessment> {
        (!exam.listings.is_empty() && self.within(exam).next().is_some()).then(|| self.assessment(exam))
    }

    pub fn assessment(&self, exam: &ExamEntry) -> Assessment {
        Assessment::of(exam, &self.log, self.log.readings())
    }

    /// Picks a question for each concept. It prefers a variation where one can be spared, so that the retry tests the
    /// idea and not the memory of a key.
    pub fn retries<'a>(&self, exam: &'a ExamEntry, concepts: &[ConceptId]) -> Vec<&'a Listing> {
        let questions = plan::retry(&self.askable(exam), &self.log, concepts);
        questions.into_iter().filter_map(|question| exam.listing(question)).collect()
    }

    fn askable<'a>(&self, exam: &'a ExamEntry) -> Cow<'a, Outline> {
        let mut outline = Cow::Borrowed(exam.outline());
        if !self.held.is_empty() {
            outline.to_mut().questions.retain(|question| !self.is_held(question.id));
        }
        outline
    }
}

/// Builds the `readiness` section of a learner's download. Scripts rely on these field names.
pub fn export<'a>(exams: impl Iterator<Item = &'a ExamEntry>, record: &StudyRecord) -> Value {
    let forecast = |exam: &ExamEntry| {
        let overall = record.assess(exam)?.forecast.overall;
        let score = overall.score;
        Some(json!({
            "exam": exam.code(), "evidence": overall.answers, "pass_probability": score.pass_probability,
            "low": score.low, "high": score.high, "expected": score.expected,
            "calibration": exam.calibration.as_ref().map(|calibration| calibration.version),
        }))
    };
    exams.filter_map(forecast).collect()
}
