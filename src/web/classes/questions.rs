//! An assignment's questions: previewing them, seeing which were missed, and dropping one.

use std::{collections::BTreeMap, sync::Arc};

use askama::Template;
use serde::Deserialize;

use crate::{
    bank::{catalog::Listing, revision::Revision},
    classes::{analysis, analysis::QuestionResult, assignments, assignments::TaughtAssignment, follow_up},
    domain::{
        ids::{AssignmentId, QuestionId, RevisionNumber},
        response::Response,
    },
    services,
    services::question::ExamQuestion,
    study::statuses::QuestionStatuses,
    web::{
        classes::{
            frame::{Frame, Paging, saved},
            question_card::{Answers, QuestionCard, Reviewer},
        },
        context::RequestContext,
        form::{Form, Path, Query},
        forms::{confirm, confirm::Confirmation},
        humanize,
        layout::Layout,
        pager::Pager,
        response::{HandlerResult, render},
    },
};

const PAGE_SIZE: usize = 20;

#[derive(Template)]
#[template(path = "classes/preview.html")]
struct PreviewPage<'a> {
    layout: Layout,
    frame: Frame,
    assignment: &'a TaughtAssignment,
    cards: Vec<(usize, Option<QuestionCard>)>,
    pager: Pager,
}

pub async fn preview(ctx: RequestContext, Path(id): Path<AssignmentId>, Query(paging): Query<Paging>) -> HandlerResult {
    let assignment = assignments::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    let exam = services::classes::exam_of(&ctx, &assignment)?;
    let listed = if assignment.is_follow_up {
        follow_up::questions(&ctx.app.pool, &assignment).await?
    } else {
        assignment.questions.clone()
    };
    let listings = assignment.questions_for(exam, &listed, &QuestionStatuses::default());
    let frame = Frame::of_assignment(&ctx, &assignment, "Preview");
    let pager = Pager::new(format!("{}/preview", frame.path), paging.number(), listings.len(), PAGE_SIZE);
    let shown = pager.take((1..).zip(listings));
    let wanted: Vec<_> = shown.iter().map(|(_, listing)| (listing.question.id, listing.question.revision)).collect();
    let reviewer = Reviewer::load(&ctx, &assignment, &wanted).await?;
    let card = |((number, _), revision): ((usize, &Listing), Arc<Revision>)| {
        let order = ctx.app.secret.order(revision.question, &revision.content, 0);
        (
            number,
            reviewer
                .open(revision.question)
                .map(|(_, permit)| QuestionCard::new(permit, &revision, &order, Answers::None)),
        )
    };
    let cards = shown.into_iter().zip(ctx.app.bank_cache.revisions(&wanted).await?).map(card).collect();
    render(&PreviewPage { layout: frame.layout(&ctx), frame, assignment: &assignment, cards, pager })
}

#[derive(Template)]
#[template(path = "classes/most_missed.html")]
struct MostMissedPage<'a> {
    layout: Layout,
    frame: Frame,
    assignment: &'a TaughtAssignment,
    rows: Vec<Row<'a>>,
    pager: Pager,
}

impl MostMissedPage<'_> {
    fn has_misses(&self) -> bool {
        self.rows.iter().any(|row| row.result.missed > 0)
    }
}

struct Row<'a> {
    result: QuestionResult,
    /// It is `None` if the viewer may not see the question's answer.
    shown: Option<(ExamQuestion<'a>, QuestionCard)>,
}

pub async fn most_missed(
    ctx: RequestContext,
    Path(id): Path<AssignmentId>,
    Query(paging): Query<Paging>,
) -> HandlerResult {
    let assignment = assignments::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    let results = analysis::most_missed(&ctx.app.pool, &assignment).await?;
    let frame = Frame::of_assignment(&ctx, &assignment, "Most missed");
    let pager = Pager::new(format!("{}/questions", frame.path), paging.number(), results.len(), PAGE_SIZE);
    let results = pager.take(results);
    let served = results
        .iter()
        .filter_map(|result| Some((result.question, ctx.catalog.questions.get(&result.question)?.revision)));
    let answered = results.iter().flat_map(|result| result.given.iter().map(|given| (result.question, given.revision)));
    let reviewer = Reviewer::load(&ctx, &assignment, &served.chain(answered).collect::<Vec<_>>()).await?;
    let mut rows = Vec::new();
    for result in results {
        rows.push(Row { shown: card_of(&ctx, &reviewer, &result).await?, result });
    }
    render(&MostMissedPage { layout: frame.layout(&ctx), frame, assignment: &assignment, rows, pager })
}

/// If students answered several revisions, the card shows the one that most did.
async fn card_of<'a>(
    ctx: &RequestContext,
    reviewer: &Reviewer<'a>,
    result: &QuestionResult,
) -> sqlx::Result<Option<(ExamQuestion<'a>, QuestionCard)>> {
    let Some((question, permit)) = reviewer.open(result.question) else { return Ok(None) };
    let mut answers: BTreeMap<RevisionNumber, BTreeMap<Response, usize>> = BTreeMap::new();
    for given in &result.given {
        let (revision, attempt) = reviewer.explain(&question, given.revision, None, &given.response).await?;
        *answers.entry(revision.number).or_default().entry(attempt.response).or_default() += given.students;
    }
    let most = answers.into_iter().max_by_key(|(_, answers)| answers.values().sum::<usize>());
    let (number, answers) = most.unwrap_or((question.question.revision, BTreeMap::new()));
    let revision = question.revision(ctx, number).await?;
    let order = ctx.app.secret.order(revision.question, &revision.content, 0);
    Ok(Some((question, QuestionCard::new(permit, &revision, &order, Answers::Class(&answers)))))
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    question: QuestionId,
    dropped: bool,
}

pub async fn set_dropped(ctx: RequestContext, Path(id): Path<AssignmentId>, Form(sent): Form<Fields>) -> HandlerResult {
    let assignment = assignments::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    let question = ExamQuestion::by_id(&ctx, services::classes::exam_of(&ctx, &assignment)?, sent.question)?.question;
    if sent.dropped && confirm::is_needed(&ctx) {
        let results = analysis::most_missed(&ctx.app.pool, &assignment).await?;
        let asked = results.iter().find(|result| result.question == question.id).map_or(0, |result| result.asked);
        let text = format!(
            "It leaves the scores of {}, whether they got it right or wrong, and new attempts will not have it. \
             You can restore it.",
            humanize::count(asked, "student")
        );
        return Confirmation { title: "Drop this question?", text: &text, button: "Drop it" }.render(&ctx);
    }
    assignments::set_dropped(&ctx.app.pool, &assignment, question, sent.dropped).await?;
    saved(&format!("{}/questions", assignment.path()))
}
