//! Readiness in one line, for the exam page and the home page.

use std::collections::HashMap;

use askama::Template;
use chrono::NaiveDate;

use super::Figures;
use crate::{
    bank::catalog::ExamEntry,
    domain::plan::Settings,
    study::readiness::{Record, plans},
    web::{error::Error, visit::Visit},
};

/// What the lines of any number of exams need, in two statements.
pub struct Lines {
    record: Record,
    plans: HashMap<i64, Settings>,
    today: NaiveDate,
}

#[derive(Template)]
#[template(path = "progress/line.html")]
pub struct Line<'a> {
    exam: &'a ExamEntry,
    figures: Option<Figures>,
    likely_too_high: bool,
    is_study_day: bool,
}

impl Lines {
    pub async fn load(visit: &Visit) -> Result<Self, Error> {
        Ok(Self {
            record: visit.record().await?,
            plans: plans::all(&visit.app.pool, visit.learner_id()).await?,
            today: visit.today(),
        })
    }

    /// `None` for an exam that the visitor has neither begun nor planned.
    pub fn of<'a>(&self, exam: &'a ExamEntry) -> Option<Line<'a>> {
        let (assessment, plan) = (self.record.assess(exam), self.plans.get(&exam.id));
        (assessment.is_some() || plan.is_some()).then(|| Line {
            exam,
            figures: assessment.as_ref().and_then(|assessment| Figures::of(&assessment.forecast.overall)),
            likely_too_high: assessment.is_some_and(|assessment| assessment.evidence.likely_too_high()),
            is_study_day: plan.is_some_and(|plan| plan.studies_on(self.today) && plan.exam_date != Some(self.today)),
        })
    }
}
