//! One attempt, as the student's instructor sees it.

use askama::Template;
use serde::Deserialize;

use crate::{
    classes::{assignments, assignments::TaughtAssignment, attempts, members::Member},
    domain::ids::{AssignmentId, SittingId},
    study::sittings::{Sitting, SittingItem},
    web::{
        classes::{
            fields,
            frame::{Frame, Paging, saved, show},
            question_card::{Answers, QuestionCard, Reviewer},
        },
        context::RequestContext,
        form::{Form, Path, Query},
        humanize,
        layout::Layout,
        pager::Pager,
        response::{FormError, HandlerResult},
    },
};

const PAGE_SIZE: usize = 100;

#[derive(Template)]
#[template(path = "classes/attempt.html")]
struct AttemptPage<'a> {
    layout: Layout,
    frame: Frame,
    assignment: &'a TaughtAssignment,
    student: Member,
    sitting: &'a Sitting,
    cards: Vec<(&'a SittingItem, Option<QuestionCard>)>,
    pager: Pager,
}

pub async fn page(
    ctx: RequestContext,
    Path((id, attempt)): Path<(AssignmentId, SittingId)>,
    Query(paging): Query<Paging>,
) -> HandlerResult {
    attempt_page(&ctx, &assignments::taught(&ctx.app.pool, &ctx.viewer, id).await?, attempt, &paging, None).await
}

async fn attempt_page(
    ctx: &RequestContext,
    assignment: &TaughtAssignment,
    id: SittingId,
    paging: &Paging,
    error: Option<FormError>,
) -> HandlerResult {
    let (student, sitting) = attempts::find(&ctx.app.pool, assignment, id).await?;
    let frame = Frame::of_assignment(ctx, assignment, "Students").with_error(error.as_ref());
    let pager = Pager::new(format!("{}/attempts/{id}", frame.path), paging.number(), sitting.items.len(), PAGE_SIZE);
    let items = pager.take(&sitting.items);
    let wanted: Vec<_> = items.iter().map(|item| (item.question, item.revision)).collect();
    let reviewer = Reviewer::load(ctx, assignment, &wanted).await?;
    let mut cards = Vec::new();
    for item in items {
        let mut card = None;
        if let Some((question, permit)) = reviewer.open(item.question) {
            let (revision, attempt) =
                reviewer.explain(&question, item.revision, Some(&item.order), &item.work.response).await?;
            card = Some(QuestionCard::new(permit, &revision, &attempt.order, Answers::Student(&attempt.response)));
        }
        cards.push((item, card));
    }
    show(&AttemptPage { layout: frame.layout(ctx), frame, assignment, student, sitting: &sitting, cards, pager }, error)
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    minutes: String,
}

pub async fn reopen(
    ctx: RequestContext,
    Path((id, attempt)): Path<(AssignmentId, SittingId)>,
    Form(sent): Form<Fields>,
) -> HandlerResult {
    let assignment = assignments::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    match attempts::reopen(&ctx.app.pool, &assignment, attempt, fields::number(&sent.minutes).unwrap_or(0)).await {
        Ok(()) => saved(&format!("{}/attempts/{attempt}", assignment.path())),
        Err(error) => attempt_page(&ctx, &assignment, attempt, &Paging::default(), Some(FormError::of(error)?)).await,
    }
}
