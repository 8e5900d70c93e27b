//! Reading one page of a question's thread, in one statement however long the thread is.

use chrono::{DateTime, Utc};
use serde::Deserialize;
use sqlx::types::Json;

use super::CommentState;
use crate::{
    domain::{
        ids::{CommentId, LearnerId, QuestionId, RevisionNumber},
        named::named_enum,
        viewer::Role,
    },
    platform::warm_pool::WarmPool,
};

/// Replies count toward the page size, so that many replies to one comment cannot make a page grow.
pub const PAGE_SIZE: usize = 25;

named_enum! {
    #[derive(Default)]
    pub enum Sort {
        #[default]
        Helpful = ("helpful", "Most helpful"),
        Newest = ("newest", "Newest"),
        Oldest = ("oldest", "Oldest"),
    }
}

pub struct PageRequest {
    pub sort: Sort,
    /// Counted from 1.
    pub page: usize,
    /// If set, the page that contains this comment is returned instead of `page`.
    pub comment: Option<CommentId>,
}

pub struct Thread {
    pub entries: Vec<ThreadEntry>,
    pub page: usize,
    /// The number of entries on all pages.
    pub total: usize,
    /// The number of comments that everyone can read.
    pub shown: i64,
    pub locked: bool,
    pub muted: bool,
}

#[derive(Debug, Deserialize)]
pub struct ThreadEntry {
    pub id: CommentId,
    pub parent: Option<CommentId>,
    /// `None` if the reader may not see the comment. The entry is then a placeholder above its replies.
    pub content: Option<Content>,
}

#[derive(Debug, Deserialize)]
pub struct Content {
    pub name: String,
    pub role: Role,
    pub own: bool,
    pub body: String,
    pub revision: RevisionNumber,
    pub state: CommentState,
    pub hidden_because: Option<String>,
    pub pinned: bool,
    pub votes: i64,
    pub voted: bool,
    pub created_at: DateTime<Utc>,
    pub edited: bool,
}

/// A reader sees every visible comment, and their own comments in any state. Triggers keep the first kind in order, in
/// `thread_places`.
pub async fn page(
    warm_pool: &WarmPool,
    question: QuestionId,
    reader: Option<LearnerId>,
    wanted: &PageRequest,
) -> sqlx::Result<Thread> {
    let row = sqlx::query_file!(
        "src/discussion/thread_page.sql",
        question.0,
        reader as _,
        wanted.sort.name(),
        wanted.page as i64 - 1,
        wanted.comment as _,
        PAGE_SIZE as i64,
    );
    let mut db = warm_pool.acquire().await?;
    let row = row.fetch_one(&mut *db).await?;
    db.keep_warm();
    Ok(Thread {
        entries: row.entries.0,
        page: row.page as usize + 1,
        total: row.total as usize,
        shown: row.shown,
        locked: row.locked,
        muted: row.muted,
    })
}
