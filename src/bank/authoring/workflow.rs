//! The authoring workflow: starting a draft, saving it, and having it reviewed and published.

use std::collections::BTreeSet;

use chrono::Utc;
use sqlx::PgPool;

use super::{
    cases::{self, Drafts},
    drafts::{self, EditableQuestion},
    history, moves, profiles,
    publish::{self, Approval},
};
use crate::{
    accounts::local_date,
    bank::authoring::lock_as_author,
    domain::{
        bank::Author,
        correction::{ChangeKind, classify},
        editing::draft::tidy,
        ids::{ConceptId, QuestionId},
        named::named_enum,
        question::Question,
        settings::parse_text,
        viewer::Viewer,
    },
    error::{AppError, AppResult, Conflict, Invalid},
};

const MAX_REVIEW_CHARACTERS: usize = 2000;

pub async fn start_draft(
    pool: &PgPool,
    viewer: &Viewer,
    concept: ConceptId,
    content: Question,
) -> AppResult<QuestionId> {
    let mut db = pool.begin().await?;
    let writer = profiles::of(&mut db, viewer).await?;
    let id = drafts::create(&mut db, concept, content, &writer.id).await?;
    db.commit().await?;
    Ok(id)
}

#[derive(Clone, Copy, PartialEq)]
pub enum AfterSave {
    KeepEditing,
    /// Sends the draft for review, unless it has errors.
    Submit,
}

pub struct SavedDraft {
    /// The question after the save.
    pub editable: EditableQuestion,
    pub typed: Question,
    /// Whether someone else saved first. If so, their draft is kept, and `typed` goes into the question's history.
    pub is_stale: bool,
}

/// `edit` turns the stored text into the new one. `stamp` identifies the state that the author started from.
pub async fn save_draft(
    pool: &PgPool,
    viewer: &Viewer,
    id: QuestionId,
    stamp: &str,
    edit: impl FnOnce(Question) -> Question,
    after: AfterSave,
) -> AppResult<SavedDraft> {
    let mut db = pool.begin().await?;
    let writer = profiles::of(&mut db, viewer).await?;
    let editable = drafts::lock(&mut db, id).await?;
    let typed = edit(editable.typed());
    let is_saved = editable.save(&mut db, stamp, &typed, &writer.id).await?;
    if is_saved && editable.published.is_none() {
        cases::update_drafts(&mut db, &editable, &editable.typed(), &typed, Drafts::NeverPublished).await?;
    }
    let editable = drafts::open(&mut db, id).await?;
    if after == AfterSave::Submit && is_saved && !editable.has_errors() {
        editable.submit(&mut db, &writer.id).await?;
    }
    db.commit().await?;
    Ok(SavedDraft { editable, typed, is_stale: !is_saved })
}

/// Restores an entry from the question's history as its draft.
pub async fn restore(pool: &PgPool, viewer: &Viewer, id: QuestionId, entry: &str) -> AppResult<()> {
    let mut db = pool.begin().await?;
    let writer = profiles::of(&mut db, viewer).await?;
    let editable = drafts::lock(&mut db, id).await?;
    let (text, _) = history::text(&mut db, id, entry).await?;
    editable.restore(&mut db, &text, &writer.id).await?;
    Ok(db.commit().await?)
}

pub enum MoveTo<'a> {
    Existing(ConceptId),
    New { title: &'a str },
}

/// If the move is the only change, it is sent for review at once. Returns whether that happened.
pub async fn move_question(pool: &PgPool, viewer: &Viewer, id: QuestionId, destination: MoveTo<'_>) -> AppResult<bool> {
    let mut tx = lock_as_author(pool, viewer).await?;
    let writer = profiles::of(&mut tx, viewer).await?;
    let editable = drafts::lock(&mut tx, id).await?;
    let concept = match destination {
        MoveTo::Existing(concept) => concept,
        MoveTo::New { title } => {
            moves::new_concept(&mut tx, &editable, parse_text(title).map_err(|_| Invalid::ConceptTitle)?).await?
        }
    };
    moves::propose(&mut tx, &editable, concept, &writer.id).await?;
    let is_only_change = editable.draft.is_none();
    if is_only_change {
        drafts::open(&mut tx, id).await?.submit(&mut tx, &writer.id).await?;
    }
    tx.commit().await?;
    Ok(is_only_change)
}

pub enum Decision<'a> {
    /// `change` is needed unless this is the first publication. `note` is for learners.
    Publish { change: Option<ChangeKind>, note: &'a str },
    /// Returns the draft to its writer.
    Return { comment: &'a str },
}

/// `stamp` identifies the state of the question that the reviewer read.
pub async fn review(
    pool: &PgPool,
    viewer: &Viewer,
    id: QuestionId,
    stamp: &str,
    decision: Decision<'_>,
) -> AppResult<()> {
    let mut tx = lock_as_author(pool, viewer).await?;
    let reviewer = profiles::of(&mut tx, viewer).await?;
    let editable = drafts::lock(&mut tx, id).await?;
    if stamp != editable.stamp {
        return Err(Conflict::QuestionChanged.into());
    }
    let (Decision::Publish { note: text, .. } | Decision::Return { comment: text }) = decision;
    if text.chars().count() > MAX_REVIEW_CHARACTERS {
        return Err(Invalid::ReviewTextTooLong { max: MAX_REVIEW_CHARACTERS }.into());
    }
    match decision {
        Decision::Publish { change, note } => {
            let change =
                change.or(editable.published.is_none().then_some(ChangeKind::Wording)).ok_or(Invalid::NoChangeKind)?;
            publish::publish(&mut tx, &editable, &approval(viewer, &reviewer, change, note)).await?;
        }
        Decision::Return { comment } => editable.send_back(&mut tx, &reviewer, comment).await?,
    }
    Ok(tx.commit().await?)
}

fn approval<'a>(viewer: &Viewer, reviewer: &'a Author, change: ChangeKind, note: &'a str) -> Approval<'a> {
    Approval { reviewer, date: local_date(viewer.time_zone(), Utc::now()), change, note }
}

named_enum! {
    pub enum BulkAction {
        Submit = ("submit", "Send for review"),
        Publish = ("publish", "Approve and publish"),
        Retire = ("retire", "Retire"),
        Reinstate = ("reinstate", "Put back in use"),
        Discard = ("discard", "Discard the drafts"),
    }
}

/// Applies an action to every question, or to none if it fails for any of them.
pub async fn act_on_many(
    pool: &PgPool,
    viewer: &Viewer,
    ids: &BTreeSet<QuestionId>,
    action: BulkAction,
) -> AppResult<()> {
    let mut tx = lock_as_author(pool, viewer).await?;
    let author = profiles::of(&mut tx, viewer).await?;
    for &id in ids {
        let editable = drafts::lock(&mut tx, id).await?;
        let outcome = match action {
            BulkAction::Submit => editable.submit(&mut tx, &author.id).await,
            BulkAction::Publish if editable.is_overtaken() => Err(Invalid::DraftIsBehind.into()),
            BulkAction::Publish => {
                publish::publish(&mut tx, &editable, &approval(viewer, &author, ChangeKind::Wording, "")).await
            }
            BulkAction::Retire => publish::retire(&mut tx, &editable).await,
            BulkAction::Reinstate => publish::reinstate(&mut tx, &editable).await,
            BulkAction::Discard => editable.discard(&mut tx).await,
        };
        if let Err(AppError::Invalid(causes)) = outcome {
            let in_bulk =
                |cause| Invalid::InBulk { question: drafts::label(&editable.typed()), cause: Box::new(cause) };
            return Err(AppError::Invalid(causes.into_iter().map(in_bulk).collect()));
        }
        outcome?;
    }
    Ok(tx.commit().await?)
}

/// What discarding some questions' drafts would destroy.
pub struct DiscardImpact {
    pub drafts: i64,
    /// The number of questions that exist only as a draft, and so would be deleted.
    pub unpublished: i64,
    pub writers: Vec<String>,
}

pub async fn discard_impact(pool: &PgPool, ids: &BTreeSet<QuestionId>) -> sqlx::Result<DiscardImpact> {
    sqlx::query_as!(
        DiscardImpact,
        r#"select count(*) as "drafts!", count(*) filter (where q.revision = 0) as "unpublished!",
                  coalesce(array_agg(distinct p.name) filter (where p.name is not null), '{}') as "writers!"
           from drafts d join questions q on q.id = d.question_id left join author_profiles p on p.id = d.writer
           where q.id = any($1)"#,
        &Vec::from_iter(ids.iter().map(|id| id.0)),
    )
    .fetch_one(pool)
    .await
}

/// Publishes a draft that is in review, if the viewer has no colleague to review it and it changes no grade and no other
/// question. Returns whether it did.
pub async fn publish_alone(pool: &PgPool, viewer: &Viewer, id: QuestionId) -> AppResult<bool> {
    if profiles::has_colleagues(pool, viewer).await? {
        return Ok(false);
    }
    let mut tx = lock_as_author(pool, viewer).await?;
    let author = profiles::of(&mut tx, viewer).await?;
    let editable = drafts::lock(&mut tx, id).await?;
    let keeps_grades =
        editable.published.as_ref().is_none_or(|old| classify(old, &tidy(&editable.typed())) == ChangeKind::Wording);
    if !keeps_grades || editable.is_overtaken() || cases::affected(&mut tx, &editable).await? > 0 {
        return Ok(false);
    }
    publish::publish(&mut tx, &editable, &approval(viewer, &author, ChangeKind::Wording, "")).await?;
    tx.commit().await?;
    Ok(true)
}

/// Adds what a learner typed to a question's accepted answers, and regrades. It does nothing if that is accepted already.
pub async fn accept_response(pool: &PgPool, viewer: &Viewer, id: QuestionId, response: &str) -> AppResult<()> {
    let mut tx = lock_as_author(pool, viewer).await?;
    let author = profiles::of(&mut tx, viewer).await?;
    let editable = drafts::lock(&mut tx, id).await?;
    let published = editable.published.as_ref().ok_or(Invalid::NotInUse)?;
    if !published.accepts(response) {
        let question = published.accepting(response).ok_or(Invalid::NotAcceptable)?;
        publish::correct_key(&mut tx, &editable, &question, &author).await?;
    }
    Ok(tx.commit().await?)
}
