//! What an exam's entry gives to the forecast and to item analysis.

use super::catalog::{ExamEntry, Listing, QuestionEntry};
use crate::domain::{
    analysis::Screening,
    ids::QuestionId,
    readiness::{Forecaster, Listed, Outline},
};

impl ExamEntry {
    /// The questions in use, in the form that the forecast and the study plan need.
    pub fn outline(&self) -> &Outline {
        let listed = |listing: &Listing| Listed {
            id: listing.question.id,
            concept: listing.question.concept.id,
            domain: listing.domain,
            objective: self.topics[listing.topic].objectives[0].clone(),
            label: listing.question.difficulty,
            has_lesson: listing.question.concept.has_lesson,
        };
        self.outline.get_or_init(|| Outline::new(&self.definition, self.listings.iter().map(listed).collect()))
    }

    pub fn forecaster(&self) -> &Forecaster {
        let parameters = self.calibration.as_ref().map(|calibration| &calibration.parameters);
        self.forecaster.get_or_init(|| Forecaster::new(self.outline(), parameters))
    }

    /// The chance that an average learner gets a question right at the first try, once it has been measured.
    pub fn ease(&self, question: QuestionId) -> Option<f64> {
        self.calibration.as_ref()?.parameters.fits.get(&question)?.ease()
    }

    /// Returns whether the calibration job has analyzed this exam's questions. It does so once they have too many
    /// answers to analyze during a request.
    pub fn is_screened(&self) -> bool {
        !self.screenings.is_empty()
    }

    /// Returns `None` for a question that had no answers when the job ran, or that has changed since.
    pub fn screening(&self, question: &QuestionEntry) -> Option<&Screening> {
        let (revision, screening) = self.screenings.get(&question.id)?;
        (*revision == question.revision).then_some(screening)
    }
}
