//! Readiness in one line, for the exam page and the catalog.

use askama::Template;
use chrono::NaiveDate;

use super::Figures;
use crate::{
    bank::catalog::ExamEntry, domain::readiness::ReadinessVerdict, services::progress::Studies, web::humanize,
};

#[derive(Template)]
#[template(path = "progress/line.html")]
pub struct Line<'a> {
    exam: &'a ExamEntry,
    figures: Option<Figures>,
    verdict: ReadinessVerdict,
    passed_on: Option<NaiveDate>,
}

impl<'a> Line<'a> {
    /// Returns `None` for an exam that the viewer has neither started nor planned.
    pub fn of(studies: &Studies, exam: &'a ExamEntry) -> Option<Self> {
        if !studies.has_begun(exam) {
            return None;
        }
        let study = studies.of(exam);
        Some(Self {
            exam,
            figures: Figures::of(&study.assessment.forecast.overall),
            verdict: study.verdict(),
            passed_on: study.passed_on(),
        })
    }
}
