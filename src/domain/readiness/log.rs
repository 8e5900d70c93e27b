//! A learner's history, as the forecast and the plan read it.

use chrono::{DateTime, FixedOffset, NaiveDate, Utc};

use crate::domain::{
    ids::{ConceptId, QuestionId},
    response::Confidence,
};

/// One thing that a learner did. A log is a slice of these, oldest first. A log may span exams, and questions that an
/// [`Outline`](super::Outline) does not list are ignored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StudyEvent {
    pub question: QuestionId,
    pub concept: ConceptId,
    pub at: DateTime<Utc>,
    /// The learner's local date at the time.
    pub day: NaiveDate,
    /// Their offset from UTC at the time, if it was recorded. It lets a streak survive a date skipped by travel.
    pub offset: Option<FixedOffset>,
    pub act: Act,
    pub confidence: Option<Confidence>,
    /// The time taken to answer, where it is known.
    pub seconds: Option<u32>,
}

/// One time that a learner opened a concept's lesson. It shows no key, so it is neither an aid nor a try.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub concept: ConceptId,
    pub at: DateTime<Utc>,
    /// The learner's local date at the time.
    pub day: NaiveDate,
}

/// `correct` is the current verdict, after any regrade.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    /// Answered in practice, where the key is shown at once.
    Answered { correct: bool, aided: bool },
    /// Seen in a mock, whose keys were hidden until `ended`. A question left blank has no verdict.
    InMock { correct: Option<bool>, ended: DateTime<Utc> },
    /// Took the hint.
    Hinted,
    /// Showed the key without answering.
    Revealed,
    /// Answered a question that proved flawed, so the answer is neither right nor wrong. `ended` is set if it was in a
    /// mock.
    Voided { ended: Option<DateTime<Utc>> },
    /// Was notified of a correction, which makes the concept due for review.
    Recalled,
}

impl StudyEvent {
    /// Returns whether the answer was right, or `None` if the event is not a graded answer.
    pub fn verdict(&self) -> Option<bool> {
        match self.act {
            Act::Answered { correct, .. } => Some(correct),
            Act::InMock { correct, .. } => correct,
            Act::Hinted | Act::Revealed | Act::Voided { .. } | Act::Recalled => None,
        }
    }

    /// Returns when the learner was shown the question's key, if this event showed it.
    pub fn key_shown(&self) -> Option<DateTime<Utc>> {
        match self.act {
            Act::Answered { .. } | Act::Revealed => Some(self.at),
            Act::InMock { ended, .. } => Some(ended),
            Act::Voided { ended } => ended.or(Some(self.at)),
            Act::Hinted | Act::Recalled => None,
        }
    }

    /// Returns the end time of the mock that this event belongs to. The end time also identifies the mock.
    pub fn mock(&self) -> Option<DateTime<Utc>> {
        match self.act {
            Act::InMock { ended, .. } => Some(ended),
            Act::Voided { ended } => ended,
            _ => None,
        }
    }
}
