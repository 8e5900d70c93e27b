//! What learners do with comments: posting, editing, deleting, voting and muting.

use std::sync::Arc;

use sha2::{Digest, Sha256};
use sqlx::{PgConnection, PgPool};

use super::{
    CommentState, lock_author, mentions,
    mentions::{Bound, Rendered},
    personal_data, rules,
};
use crate::{
    accounts::notifications::{NewNotification, notify},
    bank::revision::Revision,
    domain::{
        ids::{CommentId, LearnerId, QuestionId, RevisionNumber},
        notification::Event,
        order::Order,
        viewer::{Learner, Role},
    },
    error::{AppResult, Conflict, Invalid, LimitedText, Resource},
    platform::blocking,
};

const MAX_CHARACTERS: usize = 10_000;
/// The HTML has its own limit, because a short Markdown text can produce a huge table.
const MAX_HTML_BYTES: usize = 128 * 1024;

pub struct Comment {
    pub id: CommentId,
    pub question: QuestionId,
    pub author: Option<LearnerId>,
    pub name: String,
    pub body: String,
    pub state: CommentState,
}

/// A comment's text that is within the limits, with its option letters bound to options.
pub struct CommentDraft {
    question: QuestionId,
    revision: RevisionNumber,
    bound: Bound,
    pub rendered: Rendered,
    html: String,
}

impl CommentDraft {
    pub fn unbound_letters(&self) -> &[char] {
        &self.bound.unbound
    }

    pub async fn new(text: &str, revision: &Arc<Revision>, order: &Order) -> AppResult<Self> {
        LimitedText::Comment.check(text.trim(), MAX_CHARACTERS)?;
        let text = text.to_owned();
        let revision = revision.clone();
        let order = order.clone();
        blocking(move || {
            let bound = mentions::bind(&text, &revision.content, &order);
            LimitedText::Comment.check(&bound.typed, MAX_CHARACTERS)?;
            if bound.typed.trim().is_empty() {
                return Err(Invalid::EmptyComment.into());
            }
            let rendered = mentions::render(&bound.body, &revision.content);
            if rendered.html.bytes() > MAX_HTML_BYTES {
                return Err(Invalid::CommentHtmlTooLarge { max_bytes: MAX_HTML_BYTES }.into());
            }
            let html = rendered.html.fill(&order);
            Ok(Self { question: revision.question, revision: revision.number, bound, rendered, html })
        })
        .await
    }
}

/// Also finds a deleted comment, with no author, because its URL still leads to its thread.
pub async fn find(pool: &PgPool, id: CommentId) -> AppResult<Comment> {
    let row = sqlx::query!(
        r#"select c.question_id, c.body, c.state, l.id as "author?", l.username
           from comments c left join learners l on l.id = c.author_id and not c.deleted where c.id = $1"#,
        id.0,
    );
    let row = row.fetch_optional(pool).await?.ok_or(Resource::Comment)?;
    let name = row.username.unwrap_or_default();
    let state = row.state;
    Ok(Comment { id, question: row.question_id, author: row.author, name, body: row.body, state })
}

/// Checks that the author may post in the thread, and returns the reason if the comment must wait for a moderator.
/// Comments by staff never wait.
async fn screen(db: &mut PgConnection, author: &Learner, draft: &CommentDraft) -> AppResult<Option<String>> {
    lock_author(db, author.id).await?;
    let facts = sqlx::query!(
        r#"select exists (select from locked_threads where question_id = $1) as "locked!",
                  exists (select from comments where author_id = $2 and approved and state <> 'hidden') as "trusted!""#,
        draft.question.0,
        author.id.0,
    );
    let facts = facts.fetch_one(&mut *db).await?;
    if facts.locked && !author.role.includes(Role::Moderator) {
        return Err(Conflict::ThreadLocked.into());
    }
    if author.role.is_staff() {
        return Ok(None);
    }
    let rules = rules::load(db).await?;
    let typed = draft.bound.typed.clone();
    let html = draft.html.clone();
    Ok(blocking(move || rules.pending_reason(&typed, &html, facts.trusted)).await)
}

/// Returns the comment's id. Sending the same text twice with one `nonce` creates only one comment.
pub async fn post(
    pool: &PgPool,
    author: &Learner,
    draft: &CommentDraft,
    reply_to: Option<CommentId>,
    nonce: &str,
) -> AppResult<CommentId> {
    let mut db = pool.begin().await?;
    let pending = screen(&mut db, author, draft).await?;
    let parent = sqlx::query_scalar!(
        r#"select coalesce(parent_id, id) as "parent!: CommentId" from comments
           where id = $1 and question_id = $2 and state = 'visible' and not deleted"#,
        reply_to as _,
        draft.question.0,
    );
    let parent = parent.fetch_optional(&mut *db).await?;
    if reply_to.is_some() && parent.is_none() {
        return Err(Conflict::ParentHidden.into());
    }
    let Bound { body, typed, legend, .. } = &draft.bound;
    let request = Sha256::digest(serde_json::json!([draft.question, reply_to, nonce, typed]).to_string()).to_vec();
    let state = if pending.is_some() { CommentState::Pending } else { CommentState::Visible };
    let id = sqlx::query_scalar!(
        "insert into comments (question_id, revision, parent_id, answers_id, author_id, body, typed, legend, state,
                               held_because, request)
         values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
         on conflict (author_id, request) do update set request = excluded.request
         returning id",
        draft.question.0,
        draft.revision.0,
        parent as _,
        reply_to as _,
        author.id.0,
        body,
        typed,
        legend,
        state.name(),
        pending.unwrap_or_default(),
        request,
    );
    let id = id.fetch_one(&mut *db).await?;
    notify_replies(&mut db, &[id]).await?;
    db.commit().await?;
    Ok(id)
}

/// Notifies the people who were replied to, once the reply is visible. The notification includes neither the reply's
/// author nor its text.
pub(super) async fn notify_replies(db: &mut PgConnection, comments: &[CommentId]) -> sqlx::Result<()> {
    let rows = sqlx::query!(
        r#"select distinct c.id, earlier.author_id as "learner!", q.title
           from comments c
           join comments earlier on earlier.id in (c.parent_id, c.answers_id) and not earlier.deleted
           join questions q on q.id = c.question_id
           where c.id = any($1) and c.state = 'visible' and earlier.author_id <> c.author_id
             and not exists (select from muted_threads m
                             where m.learner_id = earlier.author_id and m.question_id = q.id)
             and exists (select from addresses a
                         where a.question_id = q.id and may_see_exam(earlier.author_id, a.exam_id))"#,
        comments as _,
    );
    let notifications = rows.fetch_all(&mut *db).await?.into_iter().map(|row| NewNotification {
        learner: row.learner,
        event: Event::Reply { comment: row.id, title: row.title },
        link: format!("/comments/{}", row.id),
    });
    notify(db, &notifications.collect::<Vec<_>>()).await
}

/// An edit can send a comment to the moderation queue, but never takes it out.
pub async fn edit(pool: &PgPool, author: &Learner, id: CommentId, draft: &CommentDraft) -> AppResult<()> {
    let mut db = pool.begin().await?;
    let pending = screen(&mut db, author, draft).await?;
    let old = sqlx::query!(
        "select state, body from comments where id = $1 and author_id = $2 and not deleted for no key update",
        id.0,
        author.id.0,
    );
    let old = old.fetch_optional(&mut *db).await?.ok_or(Resource::Comment)?;
    if old.state == CommentState::Hidden {
        return Err(Conflict::CommentHidden.into());
    }
    if old.body != draft.bound.body {
        sqlx::query!(
            "with kept as (
                 insert into comment_edits (comment_id, typed, legend, written_at)
                 select id, typed, legend, coalesce(edited_at, created_at) from comments where id = $1
             )
             update comments set body = $2, typed = $3, legend = $4, revision = $5,
                 edited_at = now(), version = version + 1,
                 state = case when $6::text is null then state else 'held' end,
                 held_because = coalesce($6, held_because)
             where id = $1",
            id.0,
            draft.bound.body,
            draft.bound.typed,
            draft.bound.legend,
            draft.revision.0,
            pending,
        )
        .execute(&mut *db)
        .await?;
    }
    Ok(db.commit().await?)
}

pub async fn delete(pool: &PgPool, author: LearnerId, id: CommentId) -> sqlx::Result<()> {
    let mut db = pool.begin().await?;
    personal_data::erase(&mut db, author, Some(id)).await?;
    db.commit().await
}

pub async fn vote(pool: &PgPool, voter: LearnerId, comment: &Comment, helpful: bool) -> AppResult<()> {
    if comment.author == Some(voter) {
        return Err(Conflict::OwnVote.into());
    }
    let mut db = pool.begin().await?;
    lock_author(&mut db, voter).await?;
    sqlx::query!(
        "with withdrawn as (delete from votes where comment_id = $1 and learner_id = $2 and not $3)
         insert into votes (comment_id, learner_id) select $1, $2 where $3 on conflict do nothing",
        comment.id.0,
        voter.0,
        helpful,
    )
    .execute(&mut *db)
    .await?;
    Ok(db.commit().await?)
}

pub async fn mute(pool: &PgPool, learner: LearnerId, question: QuestionId, muted: bool) -> sqlx::Result<()> {
    sqlx::query!(
        "with unmuted as (delete from muted_threads where learner_id = $1 and question_id = $2 and not $3)
         insert into muted_threads (learner_id, question_id) select $1, $2 where $3 on conflict do nothing",
        learner.0,
        question.0,
        muted,
    )
    .execute(pool)
    .await?;
    Ok(())
}

impl Comment {
    /// Whether everyone who may read the discussion can see it.
    pub fn is_shown(&self) -> bool {
        self.state == CommentState::Visible && self.author.is_some()
    }
}
