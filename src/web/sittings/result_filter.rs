//! Filtering a result's questions, both in its list and while stepping through them.

use crate::{
    bank::catalog::{Catalog, QuestionState},
    domain::{named::named_enum, response::Confidence},
    study::sittings::{Sitting, SittingItem},
    web::form::with_query,
};

named_enum! {
    #[derive(Default)]
    pub enum ResultFilter {
        #[default]
        All = ("all", "All"),
        Wrong = ("wrong", "Missed"),
        Flagged = ("flagged", "Flagged"),
        Guessed = ("guessed", "Guessed"),
    }
}

impl ResultFilter {
    /// Returns the matching questions whose pages can be opened, which leaves out quarantined ones.
    pub fn reviewable<'a>(self, catalog: &Catalog, sitting: &'a Sitting) -> impl Iterator<Item = &'a SittingItem> {
        self.items(sitting).filter(|item| {
            catalog.questions.get(&item.question).is_some_and(|question| question.state != QuestionState::Quarantined)
        })
    }

    pub fn items(self, sitting: &Sitting) -> impl Iterator<Item = &SittingItem> {
        sitting.sat().filter(move |item| match self {
            Self::All => true,
            Self::Wrong => item.correct != Some(true) && !item.voided,
            Self::Flagged => item.work.flagged,
            Self::Guessed => item.work.confidence == Some(Confidence::Guessing),
        })
    }

    /// Adds this filter to the URL of a result or of one of its questions.
    pub fn at(self, path: &str) -> String {
        with_query(path, [("show", if self == Self::All { "" } else { self.name() })])
    }
}
