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
    let row = sqlx::query!(
        r#"with own as materialized (
               select distinct coalesce(p.rank, 0) as rank, case $3 when 'newest' then -root else root end as family, entry as id
               from (select id, coalesce(parent_id, id) as root from comments
                     where author_id = $2 and question_id = $1 and state <> 'visible' and not deleted) as c
                    left join lateral (select rank from thread_places where comment_id = root and sort = $3 limit 1) as p on true,
                    unnest(array[c.id, root]) as entry
               where not exists (select from thread_places where comment_id = entry offset 0)
           ), sums as materialized (
               select total, shown, coalesce((
                   select (cardinality(array(select 1 from own where (rank, family, id) < (t.rank, t.family, $5)))
                           + cardinality(array(select 1 from thread_places where question_id = $1 and sort = $3
                                               and (rank, family, comment_id) < (t.rank, t.family, $5)))) / $6::bigint
                   from (select rank, family from thread_places where comment_id = $5 and sort = $3 and question_id = $1
                         union all select rank, family from own where id = $5) as t
               ), least($4, greatest(total - 1, 0) / $6)) as page
               from (select coalesce(entries, 0)::bigint + cardinality(array(select 1 from own)) as total, coalesce(shown, 0)::bigint as shown
                     from (select) as one left join thread_sizes on question_id = $1) as size
           )
           select total as "total!", shown as "shown!", page as "page!",
                  exists (select from locked_threads where question_id = $1) as "locked!",
                  exists (select from muted_threads where question_id = $1 and learner_id = $2) as "muted!",
                  to_json(array(
                      select json_build_object('id', p.id, 'parent', (select parent_id from comments where id = p.id), 'content', (
                          select json_build_object(
                              'name', l.username, 'role', l.role, 'own', (l.id = $2) is true, 'body', c.body,
                              'revision', c.revision, 'state', c.state, 'pinned', c.pinned,
                              'created_at', c.created_at, 'edited', c.edited_at is not null,
                              'votes', cardinality(array(select 1 from votes where comment_id = c.id)),
                              'voted', exists (select from votes where comment_id = c.id and learner_id = $2),
                              'hidden_because', case when c.state = 'hidden' then (
                                  select a.reason
                                  from moderation_effects e join moderation_actions a on a.id = e.action_id
                                  where e.field = 'state' and e.subject = c.id and a.undoes is null and not e.undone
                                  order by a.id desc limit 1) end)
                          from comments c join learners l on l.id = c.author_id
                          where c.id = p.id and not c.deleted and (c.state = 'visible' or c.author_id = $2)))
                      from (
                          (select rank, family, comment_id as id from thread_places where question_id = $1 and sort = $3
                           order by 1, 2, 3 limit (sums.page + 1) * $6)
                          union all select * from own
                          order by 1, 2, 3 offset sums.page * $6 limit $6
                      ) as p order by p.rank, p.family, p.id
                  )) as "entries!: Json<Vec<ThreadEntry>>"
           from sums"#,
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
