//! Reviewing a draft: what it changes, which learners that affects, and publishing or returning it.

use askama::Template;

use super::{
    EditorHeader, path,
    view::{self, View},
};
use crate::{
    bank::authoring::{
        cases, drafts,
        drafts::{EditableQuestion, QuestionStage},
        profiles, publish, workflow,
        workflow::Decision,
    },
    domain::{
        correction,
        correction::ChangeKind,
        editing::{diff::of_question, draft::tidy},
        ids::QuestionId,
    },
    study::{corrections, corrections::Impact},
    web::{
        author::field::{Diff, Field},
        context::RequestContext,
        error::Error,
        form::{EditorForm, Path},
        humanize,
        layout::Layout,
        response::{FormError, HandlerResult, redirect, render},
    },
};

#[derive(Template)]
#[template(path = "author/questions/review.html")]
struct ReviewPage {
    layout: Layout,
    head: EditorHeader,
    editable: EditableQuestion,
    diff: Diff,
    view: View,
    /// The kinds of change that the reviewer may choose, each with its effect. Empty for a first publication.
    changes: Vec<(ChangeKind, String)>,
    chosen: Option<ChangeKind>,
    /// Whether the reviewer wrote this text. `is_author` is whether they are the question's credited author.
    is_own: bool,
    is_author: bool,
    /// How many other questions would get its scenario.
    also_revised: i64,
    note: Field,
    comment: Field,
    error: Option<String>,
}

fn consequence(change: ChangeKind, impact: &Impact) -> String {
    let what = match change {
        ChangeKind::Wording => return "Earlier answers stand, and nobody is told.".into(),
        ChangeKind::Different => {
            return "Earlier answers stand as answers to the old question, and nobody is told.".into();
        }
        ChangeKind::CorrectedKey => "Earlier answers are regraded.",
        ChangeKind::Flawed => "Earlier answers count neither for nor against.",
    };
    let [answers, mocks, learners] =
        [(impact.answers, "answer"), (impact.mocks, "practice exam result"), (impact.learners, "learner")]
            .map(|(number, noun)| humanize::count(number, noun));
    format!("{what} {answers} and {mocks} would change, and {learners} would be told.")
}

async fn load(ctx: &RequestContext, id: QuestionId, typed: &EditorForm) -> Result<ReviewPage, Error> {
    let mut db = ctx.app.pool.acquire().await?;
    let editable = drafts::open(&mut db, id).await?;
    let reviewer = profiles::of(&mut db, &ctx.viewer).await?;
    let is_own = publish::is_own_text(&mut db, &editable, &reviewer.id).await?;
    let also_revised = cases::affected(&mut db, &editable).await?;
    drop(db);
    let new = tidy(&editable.typed());
    let head = EditorHeader::new(ctx, &editable, "Review");
    let old = if editable.stage() == QuestionStage::InReview { editable.published.as_ref() } else { None };
    let mut changes = Vec::new();
    for change in old.map(|old| correction::possible_kinds(old, &new)).unwrap_or_default() {
        changes.push((change, consequence(change, &corrections::preview(&ctx.app.pool, id, &new, change).await?)));
    }
    let likely = old
        .map(|old| correction::classify(old, &new))
        .filter(|likely| changes.iter().any(|(change, _)| change == likely));
    let mut before =
        editable.published.as_ref().map(|old| of_question(old, &editable.published_media)).unwrap_or_default();
    let mut after = of_question(&new, &editable.media_of(&new));
    if let Some((_, concept)) = editable.draft.as_ref().and_then(|draft| draft.moves_to.as_ref()) {
        before.push(("Concept".into(), editable.concept_title.clone()));
        after.insert(0, ("Concept".into(), concept.clone()));
    }
    Ok(ReviewPage {
        layout: head.layout(ctx),
        head,
        diff: Diff::new(&before, &after).lettered(&new),
        view: view::of(&editable, &new, "").await?,
        chosen: ChangeKind::parse(&typed.text("change")).or(likely),
        changes,
        is_own,
        also_revised,
        is_author: new.author == reviewer.id,
        note: Field::area("note", "Note to learners", &typed.text("note"), 2)
            .hint("For a corrected answer or a flawed question: say what was wrong."),
        comment: Field::area("comment", "Comment for the writer", &typed.text("comment"), 2)
            .hint("Needed only to return it."),
        error: None,
        editable,
    })
}

pub async fn page(ctx: RequestContext, Path(id): Path<QuestionId>) -> HandlerResult {
    render(&load(&ctx, id, &EditorForm::default()).await?)
}

pub async fn decide(ctx: RequestContext, Path(id): Path<QuestionId>, typed: EditorForm) -> HandlerResult {
    let note = typed.text("note");
    let comment = typed.text("comment");
    let (decision, next_url) = if typed.get("do") == Some("publish") {
        (
            Decision::Publish { change: ChangeKind::parse(&typed.text("change")), note: &note },
            format!("{}?published=on", path(id)),
        )
    } else {
        (Decision::Return { comment: &comment }, path(id))
    };
    match workflow::review(&ctx.app.pool, &ctx.viewer, id, &typed.text("stamp"), decision).await {
        Ok(()) => redirect(&next_url),
        Err(error) => {
            let error = FormError::of(error)?;
            error.status.render(&ReviewPage { error: Some(error.message), ..load(&ctx, id, &typed).await? })
        }
    }
}
