//! The events that learners are notified of. They are stored as JSON, so never rename a variant or a field.
//!
//! A notification is shown even while a mock is open, so no event may give an answer away. Titles never do.

use serde::{Deserialize, Serialize};

use super::{
    ids::{ActionId, CommentId, QuestionId, ReportId, RevisionNumber},
    suspension::Term,
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    /// In every variant, `title` is the question's title, which may be empty.
    Reply {
        comment: CommentId,
        title: String,
    },
    ReportedCommentDeleted {
        report: ReportId,
    },
    Correction {
        question: QuestionId,
        revision: RevisionNumber,
        title: String,
        effect: CorrectionEffect,
    },
    DraftPublished {
        reviewer: String,
        title: String,
    },
    DraftReturned {
        reviewer: String,
        title: String,
    },
    Moderation(Moderation),
    Class {
        /// The class's name.
        class: String,
        news: ClassNews,
    },
}

/// In every variant, `title` is an assignment's.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClassNews {
    ExamAdded { code: String },
    Assigned { title: String },
    DueSoon { title: String },
    AnswersReleased { title: String },
    Extended { title: String },
    Reopened { title: String },
    MarkChanged { title: String },
    ResetLinkMade { instructor: String },
    Removed,
    MadeInstructor,
}

/// What a correction means for one learner.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CorrectionEffect {
    Voided,
    NowRight,
    NowWrong,
    /// The learner did not answer, or the verdict is withheld because they have an open sitting.
    Unstated,
}

/// One kind of change that a moderator's action made to one person's content or account. It may cover several items.
#[derive(Debug, Serialize, Deserialize)]
pub struct Moderation {
    pub action: ActionId,
    pub change: ModerationChange,
    pub count: i64,
    pub title: String,
    /// The moderator's reason, as typed. It is empty if they gave none, or if it might discuss the answer.
    pub reason: String,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ModerationChange {
    CommentApproved,
    CommentRestored,
    CommentHidden,
    CommentRequeued,
    CommentPinned,
    CommentUnpinned,
    ReportUpheld,
    ReportDismissed,
    ReportAnswered,
    ReportForwarded,
    ReportRequeued,
    Suspended(Term),
    SuspensionRestored,
    SuspensionLifted,
    ThreadLocked,
    ThreadUnlocked,
    Quarantined,
    Released,
}

impl Event {
    /// Returns the deduplication key: a learner is notified only once for each. `None` means always notify.
    pub fn key(&self) -> Option<String> {
        match self {
            Self::Reply { comment, .. } => Some(format!("reply:{comment}")),
            Self::ReportedCommentDeleted { report } => Some(format!("moot:{report}")),
            Self::Correction { question, revision, .. } => Some(format!("correction:{question}:{revision}")),
            Self::DraftPublished { .. } | Self::DraftReturned { .. } | Self::Moderation(_) | Self::Class { .. } => None,
        }
    }
}
