//! Opening a question or its breakdown. Neither writes anything.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{
    breakdown::{Attempt, Breakdown, Verdict},
    comparison::Comparison,
    corrected::apply_correction,
    header::QuestionHeader,
    list, views,
    views::{AnswerFields, AskPage, Asking, ExplainPage, fresh_ticket},
};
use crate::{
    bank::revision::Revision,
    domain::{
        access::{AnswerAccess, AnswerPermit, AnswerView},
        markdown::plain,
        order::Order,
        response::Aid,
    },
    services::question::ExamQuestion,
    study::progress::QuestionProgress,
    web::{
        context::RequestContext,
        discussion,
        discussion::Section,
        form::{Path, Query},
        layout::Link,
        response::{HandlerResult, redirect, render},
    },
};

pub async fn question(
    ctx: RequestContext,
    Path((code, id)): Path<(String, String)>,
    Query(params): Query<AnswerFields>,
) -> HandlerResult {
    let exam_question = ExamQuestion::at(&ctx, &code, &id)?;
    let progress = exam_question.progress(&ctx).await?;
    let retrying = params.retry.parse() == Ok(progress.tries + 1) || progress.aid == Some(Aid::Hint);
    let is_in_use = exam_question.listing.is_some();
    match progress.answer_access(AnswerView::QuestionPage) {
        AnswerAccess::Held | AnswerAccess::HeldByAssignment => gate(&ctx, &exam_question, &progress).await,
        AnswerAccess::Allowed(permit) if !(retrying && is_in_use) => {
            explain(&ctx, &exam_question, progress, permit, &params).await
        }
        _ if is_in_use => ask(&ctx, &exam_question, &progress, &params).await,
        _ => retired(&exam_question),
    }
}

/// Serves the breakdown. An anonymous visitor sees it at once, but a learner must ask, so that the reveal is recorded.
pub async fn answer(ctx: RequestContext, Path((code, id)): Path<(String, String)>) -> HandlerResult {
    let exam_question = ExamQuestion::at(&ctx, &code, &id)?;
    let progress = exam_question.progress(&ctx).await?;
    if exam_question.listing.is_none() && !progress.history().has_seen_answer() {
        return retired(&exam_question);
    }
    match progress.answer_access(AnswerView::AnswerPage) {
        AnswerAccess::Allowed(permit) => {
            explain(&ctx, &exam_question, progress, permit, &AnswerFields::default()).await
        }
        AnswerAccess::NeedsReveal | AnswerAccess::Held | AnswerAccess::HeldByAssignment => {
            gate(&ctx, &exam_question, &progress).await
        }
    }
}

/// Responds to a viewer who opens a retired question and has no answer of their own to look back at.
fn retired(exam_question: &ExamQuestion<'_>) -> HandlerResult {
    match exam_question.exam.replacement(exam_question.question) {
        Some(topic) => redirect(&format!("{}#replaced", exam_question.exam.topic_path(topic))),
        None => Err(exam_question.withdrawn().into()),
    }
}

async fn gate(ctx: &RequestContext, exam_question: &ExamQuestion<'_>, progress: &QuestionProgress) -> HandlerResult {
    let revision = exam_question.revision(ctx, exam_question.question.revision).await?;
    let back = discussion::requested_url(ctx, exam_question);
    views::gate(
        ctx,
        exam_question,
        QuestionHeader::new(exam_question, &revision, progress.bookmarked),
        progress,
        &back,
        None,
    )
}

async fn ask(
    ctx: &RequestContext,
    exam_question: &ExamQuestion<'_>,
    progress: &QuestionProgress,
    params: &AnswerFields,
) -> HandlerResult {
    let question = exam_question.question;
    let secret = &ctx.app.secret;
    let revision = exam_question.revision(ctx, question.revision).await?;
    let hinted = progress.aid == Some(Aid::Hint) || (progress.aid.is_some() && params.hint.0);
    let viewer_seed = || secret.seed(ctx.viewer.id(), question.id, progress.tries + 1);
    // A visitor's seed changes when they become a guest, and the selections in the URL are for the earlier order.
    let earlier = secret.verify(question.id, &params.ticket).filter(|ticket| ticket.try_number == progress.tries + 1);
    let kept_seed = if hinted { progress.aid_seed } else { earlier.map(|ticket| ticket.seed) };
    let seed = kept_seed.unwrap_or_else(viewer_seed);
    let order = secret.order(question.id, &revision.content, seed);
    let asking = Asking {
        revision: &revision,
        order: &order,
        ticket: fresh_ticket(revision.number, progress, seed),
        fields: params,
        hinted,
    };

    let mut head = QuestionHeader::new(exam_question, &revision, progress.bookmarked);
    list::follow(ctx, exam_question, &params.list, &mut head).await?;
    let mut page = AskPage::new(ctx, exam_question, head, &asking);
    let description = format!("{}, a practice question: {}", views::subject(exam_question), question.excerpt);
    page.layout = page.layout.public(ctx, &exam_question.path, &description);
    // Only search engines read structured data, and they are always anonymous.
    if ctx.viewer.is_anonymous() {
        let subject = quiz(exam_question, &page.head, json!({"@type": "Question", "text": question.excerpt}));
        page.layout = page.layout.structured(ctx, subject, &page.head.breadcrumbs);
    }
    render(&page)
}

/// Returns the revision and the attempt that this viewer's breakdown shows on the question's own page.
pub async fn shown(
    ctx: &RequestContext,
    exam_question: &ExamQuestion<'_>,
    progress: &QuestionProgress,
) -> sqlx::Result<(Arc<Revision>, Attempt)> {
    let question = exam_question.question;
    let latest = if progress.aid == Some(Aid::Reveal) { None } else { progress.latest.as_ref() };
    let revision = exam_question.revision(ctx, latest.map_or(question.revision, |answer| answer.revision)).await?;
    let attempt = match latest {
        Some(answer) => Attempt {
            order: answer.order.clone(),
            response: answer.response.clone(),
            verdict: answer.correct.map_or(Verdict::Void, Verdict::from),
            first_verdict: None,
            aid: answer.aid,
            confidence: answer.confidence,
        },
        None => {
            Attempt::unanswered(ctx.app.secret.order(question.id, &revision.content, progress.aid_seed.unwrap_or(0)))
        }
    };
    apply_correction(ctx, exam_question, revision, attempt).await
}

async fn explain(
    ctx: &RequestContext,
    exam_question: &ExamQuestion<'_>,
    progress: QuestionProgress,
    permit: AnswerPermit,
    params: &AnswerFields,
) -> HandlerResult {
    let (revision, attempt) = shown(ctx, exam_question, &progress).await?;
    let mut head = QuestionHeader::new(exam_question, &revision, progress.bookmarked);
    list::follow(ctx, exam_question, &params.list, &mut head).await?;
    let mut breakdown = Breakdown::new(permit, exam_question, &revision, &attempt);
    breakdown.onward = head.next.as_ref().map(|next| Link::new("Next question", next)).or_else(|| head.list.clone());
    breakdown.list = head.list_url().to_owned();
    if progress.has_answered_variation {
        breakdown.comparison = Comparison::load(ctx, permit, exam_question, &revision, &attempt).await?;
    }
    breakdown.for_reader = ctx.viewer.is_anonymous();
    let mut layout = views::layout(ctx, exam_question, &head).script("drafts.js");
    if breakdown.for_reader {
        layout.title = format!("Answer: {}", layout.title);
        let subject = quiz(exam_question, &head, question_with_answer(&revision, &attempt.order));
        let description = format!("{}, answered: {}", views::subject(exam_question), exam_question.question.excerpt);
        layout = layout.public(ctx, &format!("{}/answer", exam_question.path), &description).structured(
            ctx,
            subject,
            &head.breadcrumbs,
        );
    }
    let note = ctx.viewer.learner().map(|_| progress.note.as_str());
    // The question's own URL may show a new form, so the discussion links to `/answer`, which shows the breakdown.
    let here = format!("{}/answer", exam_question.path);
    let discussion = Section::load(ctx, permit, exam_question, &revision, &attempt.order, &here).await?;
    render(&ExplainPage {
        layout,
        head,
        breakdown,
        note,
        question_path: &exam_question.path,
        was_already_answered: params.already.0,
        discussion,
    })
}

fn quiz(exam_question: &ExamQuestion<'_>, head: &QuestionHeader, question: Value) -> Value {
    json!({
        "@type": "Quiz",
        "name": head.heading(),
        "about": {"@type": "Thing", "name": exam_question.exam.definition.title},
        "hasPart": question,
    })
}

fn question_with_answer(revision: &Revision, order: &Order) -> Value {
    let key = revision.key_as_shown(order);
    let texts = key.iter().map(|&index| revision.options[index].plain.clone()).chain(revision.content.accepted());
    let answers = texts.map(|text| json!({"@type": "Answer", "text": text}));
    let text = plain(&revision.content.full_stem());
    json!({"@type": "Question", "text": text, "acceptedAnswer": answers.collect::<Value>()})
}
