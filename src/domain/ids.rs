//! A type for each kind of id, so that swapped arguments do not compile. `sqlx.toml` maps columns to these types.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// Declares types that SQL, JSON, forms and URLs all treat as the value inside.
macro_rules! newtypes {
    ($($(#[$meta:meta])* $name:ident($inner:ty);)+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize, sqlx::Type)]
        #[serde(transparent)]
        #[sqlx(transparent)]
        pub struct $name(pub $inner);

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(out)
            }
        }

        impl FromStr for $name {
            type Err = <$inner as FromStr>::Err;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )+};
}

newtypes! {
    /// A guest or an account, staff included.
    LearnerId(Uuid);
    /// A signed-in browser.
    SessionId(Uuid);
    /// An API token.
    TokenId(Uuid);
    SittingId(Uuid);
    UploadId(Uuid);
    SourceId(i64);
    ExamId(i64);
    ConceptId(i64);
    QuestionId(i64);
    /// Counts a question's revisions from 1. A question that has never been published is at 0.
    RevisionNumber(i32);
    ConflictId(i64);
    CommentId(i64);
    ReportId(i64);
    /// An entry in the moderation log.
    ActionId(i64);
    NotificationId(i64);
    LinkId(i64);
    JobId(i64);
    ClassId(i64);
    AssignmentId(i64);
    /// A learning platform, such as a Moodle site.
    PlatformId(i64);
    LineItemId(i64);
}

impl RevisionNumber {
    pub const UNPUBLISHED: Self = Self(0);
    pub const FIRST: Self = Self(1);

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}
