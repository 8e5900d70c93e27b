//! Publishing, retiring and reinstating questions.

use chrono::NaiveDate;
use sqlx::PgConnection;

use super::{cases, drafts::EditableQuestion, moves};
use crate::{
    bank::{authoring::content, corrections, import, import::slugs, lock::BankTx, mark_changed, sources},
    domain::{
        bank::Author,
        correction,
        correction::ChangeKind,
        editing::{ContentKind, draft::tidy, slug},
        markdown::plain,
        notification::Event,
        question::{Question, Review},
    },
    error::{AppResult, Invalid},
};

pub struct Approval<'a> {
    pub reviewer: &'a Author,
    pub date: NaiveDate,
    /// Ignored for a first publication.
    pub change: ChangeKind,
    pub note: &'a str,
}

pub async fn publish(tx: &mut BankTx, editable: &EditableQuestion, approval: &Approval<'_>) -> AppResult<()> {
    let Some(draft) = editable.draft.as_ref().filter(|draft| draft.in_review) else {
        return Err(Invalid::NotInReview.into());
    };
    if editable.has_errors() {
        return Err(Invalid::DraftHasErrors.into());
    }
    let reviewer = &approval.reviewer.id;
    let mut question = Question { id: editable.file_id.clone(), ..tidy(&draft.content) };
    match &editable.published {
        Some(old) => correction::check(old, &question, approval.change).map_err(Invalid::ChangeKind)?,
        None => question.id = assign_id(tx, editable, &question).await?,
    }
    if editable.published.is_some() && approval.change == ChangeKind::Different {
        question.author.clone_from(&draft.writer);
    }
    // Learners see a review as a self-review only if the reviewer is the question's author. A review of one's own edit
    // to someone else's question would look like a second opinion, so it is not recorded.
    let is_review = question.author == *reviewer || !is_own_text(tx, editable, reviewer).await?;
    question.reviewed = is_review.then(|| Review { by: reviewer.clone(), date: approval.date });
    cases::share_scenario(tx, editable, &mut question).await?;
    content::mark_edited(tx, editable.source, ContentKind::Question, &question.id).await?;
    sources::credit(tx, editable.source, &[question.author.clone(), reviewer.clone()]).await?;
    let concept = draft.moves_to.as_ref().map_or(editable.concept, |(concept, _)| *concept);
    moves::apply(tx, editable.id, concept).await?;
    let revision = import::revise(tx, editable.source, &question, editable.media_of(&question)).await?;
    if revision > editable.revision {
        sqlx::query!(
            "insert into approvals values ($1, $2, $3, $4)",
            editable.id.0,
            revision.0,
            draft.writer,
            reviewer
        )
        .execute(&mut **tx)
        .await?;
        if editable.published.is_some() {
            corrections::record(tx, editable.id, revision, approval.change, approval.note).await?;
        }
    }
    sqlx::query!("delete from drafts where question_id = $1", editable.id.0).execute(&mut **tx).await?;
    slugs::assign_slugs(tx, concept).await?;
    editable.notify_writer(tx, approval.reviewer, |reviewer, title| Event::DraftPublished { reviewer, title }).await?;
    Ok(mark_changed(tx).await?)
}

/// Publishes a question with one more accepted answer, without a review. A draft in progress is left as it is.
pub(super) async fn correct_key(
    tx: &mut BankTx,
    editable: &EditableQuestion,
    question: &Question,
    author: &Author,
) -> sqlx::Result<()> {
    content::mark_edited(tx, editable.source, ContentKind::Question, &editable.file_id).await?;
    let question = Question { id: editable.file_id.clone(), ..question.clone() };
    let revision = import::revise(tx, editable.source, &question, editable.published_media.clone()).await?;
    sqlx::query!("insert into approvals values ($1, $2, $3, $3)", editable.id.0, revision.0, author.id)
        .execute(&mut **tx)
        .await?;
    let note = format!("“{}” is now accepted too.", question.accepted().pop().unwrap_or_default());
    corrections::record(tx, editable.id, revision, ChangeKind::CorrectedKey, &note).await?;
    mark_changed(tx).await
}

/// Returns whether this profile made the last change to the text. The change stops counting as theirs once the
/// source's file has the same text, or after a year, when another review is due.
pub async fn is_own_text(db: &mut PgConnection, editable: &EditableQuestion, profile: &str) -> sqlx::Result<bool> {
    let changes_text = editable.published.as_ref().is_none_or(|old| tidy(old) != tidy(&editable.typed()));
    if changes_text && let Some(draft) = &editable.draft {
        return Ok(draft.writer == profile);
    }
    let is_own = sqlx::query_scalar!(
        r#"select coalesce(a.writer = $2 and r.created_at > now() - interval '365 days', false) as "own!"
           from revisions r left join approvals a on (a.question_id, a.revision) = (r.question_id, r.number)
                left join revisions earlier on (earlier.question_id, earlier.number) = (r.question_id, r.number - 1)
           where r.question_id = $1 and r.content - 'reviewed' is distinct from earlier.content - 'reviewed'
                 and exists (select from site_edits where source_id = $3 and kind = 'question' and file_id = $4)
           order by r.number desc limit 1"#,
        editable.id.0,
        profile,
        editable.source.0,
        editable.file_id,
    );
    Ok(is_own.fetch_optional(db).await?.unwrap_or(false))
}

/// Assigns a new question its permanent id and the last position in its source. Returns the id.
async fn assign_id(db: &mut PgConnection, editable: &EditableQuestion, question: &Question) -> sqlx::Result<String> {
    let updated = sqlx::query_scalar!(
        "update questions set position = (select max(position) + 1 from questions where source_id = $2),
             file_id = $3 || '-' || left(gen_random_uuid()::text, 6)
         where id = $1 returning file_id",
        editable.id.0,
        editable.source.0,
        slug(&plain(&question.title), "question"),
    );
    updated.fetch_one(db).await
}

pub async fn retire(tx: &mut BankTx, editable: &EditableQuestion) -> AppResult<()> {
    if !editable.is_in_use {
        return Err(Invalid::NotInUse.into());
    }
    sqlx::query!("update questions set hold = 'retired' where id = $1", editable.id.0).execute(&mut **tx).await?;
    Ok(mark_changed(tx).await?)
}

/// Puts a retired question back in use. If its source had dropped it, it is marked as a site edit, so that the next
/// import does not retire it again.
pub async fn reinstate(tx: &mut BankTx, editable: &EditableQuestion) -> AppResult<()> {
    if editable.is_in_use || editable.published.is_none() {
        return Err(Invalid::NotRetired.into());
    }
    if content::version(tx, editable.source, ContentKind::Question, &editable.file_id).await?.is_none() {
        content::mark_edited(tx, editable.source, ContentKind::Question, &editable.file_id).await?;
    }
    let reinstated = sqlx::query!(
        "update questions set hold = null, in_source = true where id = $1 and hold is distinct from 'quarantined'",
        editable.id.0
    );
    if reinstated.execute(&mut **tx).await?.rows_affected() == 0 {
        return Err(Invalid::Quarantined.into());
    }
    slugs::refresh_search(tx, editable.concept).await?;
    Ok(mark_changed(tx).await?)
}
