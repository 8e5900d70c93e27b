//! Putting a question before learners, and taking it away. The caller holds the imports' turn.

use chrono::NaiveDate;
use sqlx::PgConnection;

use super::{Result, drafts::Desk, moves, parts, profiles, refuse};
use crate::{
    bank::{corrections, import, mark_changed},
    domain::{
        bank::Author,
        correction::{self, Change},
        editing::{Part, draft::tidy, slug},
        question::{Question, Review},
    },
    markup::syntax::plain,
};

pub struct Approval<'a> {
    pub reviewer: &'a Author,
    pub date: NaiveDate,
    /// Ignored for a first publication.
    pub change: Change,
    pub note: &'a str,
}

pub async fn publish(db: &mut PgConnection, desk: &Desk, approval: &Approval<'_>) -> Result<()> {
    let Some(draft) = desk.draft.as_ref().filter(|draft| draft.in_review) else {
        return refuse("It is not in review.");
    };
    if desk.has_faults() {
        return refuse("It has faults, which the editor shows.");
    }
    let reviewer = &approval.reviewer.id;
    let mut question = Question { id: desk.file_id.clone(), ..tidy(&draft.content) };
    match &desk.published {
        Some(old) => correction::check(old, &question, approval.change).map_err(super::AuthoringError::Refused)?,
        None => question.id = name(db, desk, &question).await?,
    }
    if desk.published.is_some() && approval.change == Change::Different {
        question.author.clone_from(&draft.writer);
    }
    // Learners are told of a self-review only where the reviewer is the author. Any other would pass for a second opinion.
    let is_review = question.author == *reviewer || !is_own_text(db, desk, reviewer).await?;
    question.reviewed = is_review.then(|| Review { by: reviewer.clone(), date: approval.date });
    parts::mark_edited(db, desk.source, Part::Question, &question.id).await?;
    profiles::credit(db, desk.source, &[question.author.clone(), reviewer.clone()]).await?;
    let concept = draft.moves_to.as_ref().map_or(desk.concept, |(concept, _)| *concept);
    moves::carry_out(db, desk.id, concept).await?;
    let revision = import::revise(db, desk.source, &question, desk.media_of(&question)).await?;
    if revision > desk.revision {
        sqlx::query!("insert into approvals values ($1, $2, $3, $4)", desk.id, revision, draft.writer, reviewer)
            .execute(&mut *db)
            .await?;
        if desk.published.is_some() {
            corrections::record(db, desk.id, revision, approval.change, approval.note).await?;
        }
    }
    sqlx::query!("delete from drafts where question_id = $1", desk.id).execute(&mut *db).await?;
    parts::give_addresses(db, concept).await?;
    desk.tell_writer(db, approval.reviewer, "published").await?;
    Ok(mark_changed(db).await?)
}

/// Whether this profile made the last change to the text. It is anyone's to review once its file says the same,
/// or after a year, when a review is due again.
pub async fn is_own_text(db: &mut PgConnection, desk: &Desk, profile: &str) -> sqlx::Result<bool> {
    let changes_text = desk.published.as_ref().is_none_or(|old| tidy(old) != tidy(&desk.typed()));
    if let Some(draft) = desk.draft.as_ref().filter(|_| changes_text) {
        return Ok(draft.writer == profile);
    }
    let own = sqlx::query_scalar!(
        r#"select coalesce(a.writer = $2 and r.created_at > now() - interval '365 days', false) as "own!"
           from revisions r left join approvals a on (a.question_id, a.revision) = (r.question_id, r.number)
                left join revisions earlier on (earlier.question_id, earlier.number) = (r.question_id, r.number - 1)
           where r.question_id = $1 and r.content - 'reviewed' is distinct from earlier.content - 'reviewed'
                 and exists (select from site_edits where source_id = $3 and kind = 'question' and file_id = $4)
           order by r.number desc limit 1"#,
        desk.id,
        profile,
        desk.source,
        desk.file_id,
    );
    Ok(own.fetch_optional(db).await?.unwrap_or(false))
}

/// Gives a new question its id, and the last place in its source.
async fn name(db: &mut PgConnection, desk: &Desk, question: &Question) -> sqlx::Result<String> {
    let named = sqlx::query_scalar!(
        "update questions set position = (select max(position) + 1 from questions where source_id = $2),
             file_id = $3 || '-' || left(gen_random_uuid()::text, 6)
         where id = $1 returning file_id",
        desk.id,
        desk.source,
        slug(&plain(&question.title), "question"),
    );
    named.fetch_one(db).await
}

pub async fn retire(db: &mut PgConnection, desk: &Desk) -> Result<()> {
    if !desk.is_in_use {
        return refuse("It is not in use.");
    }
    sqlx::query!("update questions set hold = 'retired' where id = $1", desk.id).execute(&mut *db).await?;
    Ok(mark_changed(db).await?)
}

/// One that its source had dropped becomes the site's own, so that the next import leaves it be.
pub async fn reinstate(db: &mut PgConnection, desk: &Desk) -> Result<()> {
    if desk.is_in_use || desk.published.is_none() {
        return refuse("It is not retired.");
    }
    if parts::version(db, desk.source, Part::Question, &desk.file_id).await?.is_none() {
        parts::mark_edited(db, desk.source, Part::Question, &desk.file_id).await?;
    }
    let freed = sqlx::query!(
        "update questions set hold = null, in_source = true where id = $1 and hold is distinct from 'quarantined'",
        desk.id
    );
    if freed.execute(&mut *db).await?.rows_affected() == 0 {
        return refuse("It is quarantined, which only a moderator can undo.");
    }
    parts::refresh_search(db, desk.concept).await?;
    Ok(mark_changed(db).await?)
}
