//! Moderation. Each action changes values, logs them and notifies the people affected, in one transaction.

mod action;
pub mod decide;
pub mod log;
mod notify;
pub mod queue;
pub mod restrict;
pub mod undo;

use sqlx::PgConnection;

use crate::domain::named::named_enum;

named_enum! {
    pub enum ActionKind {
        Approve = ("approve", "Approved"),
        Hide = ("hide", "Hid"),
        Spam = ("spam", "Suspended for spam"),
        Suspend = ("suspend", "Suspended"),
        Lift = ("lift", "Lifted the suspension"),
        Pin = ("pin", "Pinned"),
        Unpin = ("unpin", "Unpinned"),
        Lock = ("lock", "Locked the discussion"),
        Unlock = ("unlock", "Unlocked the discussion"),
        Quarantine = ("quarantine", "Quarantined the question"),
        Release = ("release", "Released the question from quarantine"),
        Forward = ("forward", "Passed to the authors"),
        Dismiss = ("dismiss", "Dismissed"),
        Answer = ("answer", "Answered"),
        Reopen = ("reopen", "Reopened"),
        Settings = ("settings", "Changed the settings"),
        Undo = ("undo", "Undid"),
    }
}

impl ActionKind {
    /// Whether the action needs a reason, which is shown to the people affected.
    fn needs_reason(self) -> bool {
        matches!(self, Self::Hide | Self::Suspend | Self::Lock | Self::Quarantine | Self::Answer)
    }
}

named_enum! {
    /// A kind of value in the `moderated` view.
    pub enum Field {
        State = ("state", "Comment"),
        Approved = ("approved", "Approval"),
        Pinned = ("pinned", "Pin"),
        Report = ("report", "Report"),
        Locked = ("locked", "Lock"),
        Hold = ("hold", "Question"),
        Suspension = ("suspension", "Suspension"),
        Rules = ("rules", "Settings"),
    }
}

/// Locks the moderation settings' row. A transaction that can change several threads takes this before any other lock
/// on a learner or a comment, since two that took their threads in different orders would deadlock.
pub async fn lock(db: &mut PgConnection) -> sqlx::Result<()> {
    sqlx::query!("select only_row from moderation_settings for update").fetch_one(db).await.map(drop)
}
