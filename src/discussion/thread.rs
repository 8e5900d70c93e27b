//! Reading one page of a question's thread. It reads the index up to that page, and only the page's comments.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use sqlx::{PgConnection, types::Json};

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

pub struct ThreadEntry {
    pub id: CommentId,
    pub parent: Option<CommentId>,
    /// `None` if the reader may not see the comment. The entry is then a placeholder above its replies.
    pub content: Option<Content>,
}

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

/// Which comments a page has, when that cannot be read straight from `thread_places`.
struct Window {
    total: i64,
    /// Counted from 0.
    page: i64,
    comments: Vec<CommentId>,
    /// Why each of the reader's hidden comments was hidden.
    reasons: Json<HashMap<CommentId, Option<String>>>,
}

/// A reader sees every visible comment, and their own comments in any state. Triggers keep the first kind in order, in
/// `thread_places`. One statement is enough, unless the reader asks for a comment or has one of the second kind.
pub async fn page(
    warm_pool: &WarmPool,
    question: QuestionId,
    reader: Option<LearnerId>,
    wanted: &PageRequest,
) -> sqlx::Result<Thread> {
    let mut db = warm_pool.acquire().await?;
    let plain = match wanted.comment {
        None => read(&mut db, question, reader, wanted, None).await?,
        Some(_) => None,
    };
    let thread = match plain {
        Some(thread) => thread,
        None => {
            let window = sqlx::query_file_as!(
                Window,
                "src/discussion/thread_window.sql",
                question.0,
                reader as _,
                wanted.sort.name(),
                wanted.page as i64 - 1,
                wanted.comment as _,
                PAGE_SIZE as i64,
            );
            let window = window.fetch_one(&mut *db).await?;
            read(&mut db, question, reader, wanted, Some(&window)).await?.ok_or(sqlx::Error::RowNotFound)?
        }
    };
    db.keep_warm();
    Ok(thread)
}

/// Returns `None` if the reader needs a window, and none is given.
async fn read(
    db: &mut PgConnection,
    question: QuestionId,
    reader: Option<LearnerId>,
    wanted: &PageRequest,
    window: Option<&Window>,
) -> sqlx::Result<Option<Thread>> {
    let rows = sqlx::query_file!(
        "src/discussion/thread_page.sql",
        question.0,
        reader as _,
        wanted.sort.name(),
        wanted.page as i64 - 1,
        window.map(|window| &window.comments) as _,
        PAGE_SIZE as i64,
    );
    let rows = rows.fetch_all(db).await?;
    let Some(first) = rows.first().filter(|row| window.is_some() || !row.has_unlisted) else { return Ok(None) };
    let total = window.map_or(first.entries.unwrap_or(0).into(), |window| window.total) as usize;
    let last_page = total.div_ceil(PAGE_SIZE).max(1);
    let mut thread = Thread {
        entries: Vec::new(),
        page: window.map_or(wanted.page.min(last_page), |window| window.page as usize + 1),
        total,
        shown: first.shown.unwrap_or(0).into(),
        locked: first.locked,
        muted: first.muted,
    };
    for row in rows {
        let Some(id) = row.id else { continue };
        let content = || {
            Some(Content {
                name: row.name?,
                role: row.role?,
                own: row.author == reader,
                body: row.body?,
                revision: row.revision?,
                state: row.state?,
                hidden_because: window.and_then(|window| window.reasons.get(&id)?.clone()),
                pinned: row.pinned?,
                votes: row.votes.into(),
                voted: row.voted,
                created_at: row.created_at?,
                edited: row.edited_at.is_some(),
            })
        };
        thread.entries.push(ThreadEntry { id, parent: row.parent_id, content: content() });
    }
    Ok(Some(thread))
}
