//! A sitting's question whose key may be shown: in a session that grades each answer at once, or in a finished sitting.

use super::{SittingContext, result_filter::ResultFilter};
use crate::{
    bank::{
        catalog::{QuestionState, Topic},
        revision::Revision,
    },
    domain::{ids::SittingId, response::Aid},
    error::Resource,
    services::{
        question::ExamQuestion,
        sittings::{PracticeStep, take_practice_step},
    },
    study::sittings::{Sitting, SittingItem, SittingKind, practice::PracticeOutcome},
    web::{
        context::RequestContext,
        discussion::Section,
        error::Error,
        form::{Form, Path, with_query},
        humanize,
        layout::Link,
        question::{
            breakdown::{Attempt, Breakdown, Verdict},
            comparison::Comparison,
            corrected::apply_correction,
            header::QuestionHeader,
            views,
            views::{AnswerFields, AskPage, Asking, ExplainPage, fresh_ticket},
        },
        response::{ErrorStatus, FormError, HandlerResult, redirect, render},
    },
};

pub(super) async fn page(
    ctx: &RequestContext,
    sitting_ctx: &SittingContext<'_>,
    position: i32,
    fields: &AnswerFields,
    error: Option<String>,
) -> HandlerResult {
    let sitting = &sitting_ctx.sitting;
    if sitting.is_withheld {
        return redirect(&sitting_ctx.path);
    }
    let item = sitting.item(position).ok_or(Resource::Sitting)?;
    let exam_question = ExamQuestion::by_id(ctx, sitting_ctx.exam, item.question)?;
    let waiting = sitting.kind == SittingKind::Practice && !item.is_closed();
    let shown = ResultFilter::parse(&fields.show).filter(|_| !sitting.is_open()).unwrap_or_default();
    if exam_question.question.state == QuestionState::Quarantined && !sitting.is_open() {
        let next = next_link(ctx, sitting_ctx, position, shown);
        return Err(Error::Withdrawn(next));
    } else if waiting && !sitting.is_open() {
        return redirect(&exam_question.path);
    }
    let progress = exam_question.progress(ctx).await?;
    let revision = exam_question.revision(ctx, item.revision).await?;
    let head = head(ctx, sitting_ctx, item, shown, &exam_question, &revision, progress.bookmarked);

    let Some(permit) = progress.answer_access(sitting.answer_view()).permit() else {
        // A question that is still unanswered in this session has no breakdown to return to.
        let back = if waiting { String::new() } else { sitting_ctx.item_path(position) };
        return views::gate(
            ctx,
            &exam_question,
            head,
            &progress,
            &back,
            Some(skip_link(ctx, sitting_ctx, position, shown)),
        );
    };
    if waiting {
        // The session stores the option order, so the ticket's seed is unused.
        let ticket = fresh_ticket(item.revision, &progress, 0);
        let asking =
            Asking { revision: &revision, order: &item.order, ticket, fields, hinted: item.aid == Some(Aid::Hint) };
        let mut page = AskPage::new(ctx, &exam_question, head, &asking);
        page.action = format!("{}/answer", sitting_ctx.item_path(position));
        page.error = error;
        page.attempt_note = sitting.assignment.map(|_| attempt_note(ctx, sitting));
        if sitting.is_planned && exam_question.question.concept.has_lesson {
            let here = sitting_ctx.item_path(position);
            let link = |topic: &Topic| {
                Link::new(
                    &topic.concept.title,
                    with_query(&sitting_ctx.exam.topic_path(topic), [("back", here.as_str())]),
                )
            };
            page.lesson = sitting_ctx.exam.topic_of(exam_question.question).map(link);
        }
        return if page.error.is_some() { ErrorStatus::Invalid.render(&page) } else { render(&page) };
    }

    let (revision, attempt) = apply_correction(ctx, &exam_question, revision, attempt(sitting.kind, item)).await?;
    let mut breakdown = Breakdown::new(permit, &exam_question, &revision, &attempt);
    breakdown.onward = Some(next_link(ctx, sitting_ctx, position, shown));
    breakdown.in_session = sitting.is_open();
    breakdown.comparison = Comparison::load(ctx, permit, &exam_question, &revision, &attempt).await?;
    let layout = views::layout(ctx, &exam_question, &head).script("drafts.js");
    let discussion =
        Section::load(ctx, permit, &exam_question, &revision, &attempt.order, &sitting_ctx.item_path(position)).await?;
    render(&ExplainPage {
        layout,
        head,
        breakdown,
        note: Some(&progress.note),
        question_path: &exam_question.path,
        was_already_answered: fields.already.0,
        discussion,
    })
}

fn attempt_note(ctx: &RequestContext, sitting: &Sitting) -> String {
    let zone = ctx.viewer.time_zone();
    let deadline = sitting.deadline.map(|at| format!(" Time is up at {} ({zone}).", humanize::moment(at, zone)));
    format!("Your first answer counts toward your score.{}", deadline.unwrap_or_default())
}

fn head(
    ctx: &RequestContext,
    sitting_ctx: &SittingContext<'_>,
    item: &SittingItem,
    shown: ResultFilter,
    exam_question: &ExamQuestion<'_>,
    revision: &Revision,
    bookmarked: bool,
) -> QuestionHeader {
    let sitting = &sitting_ctx.sitting;
    let url = |item: &SittingItem| shown.at(&sitting_ctx.item_path(item.position));
    let steps: Vec<&SittingItem> = if sitting.is_open() {
        sitting.items.iter().collect()
    } else {
        shown.reviewable(&ctx.catalog, sitting).collect()
    };
    let mut head = QuestionHeader::new(exam_question, revision, bookmarked);
    head.breadcrumbs = sitting_ctx.breadcrumbs();
    head.position = format!("Question {} of {}", item.position, sitting.length());
    head.previous = steps.iter().copied().rfind(|step| step.position < item.position).map(url);
    head.next = steps.iter().copied().find(|step| step.position > item.position).map(url);
    head.exit_link = Some(match sitting.is_open() {
        true => Link::new("Pause or finish", format!("{}/review", sitting_ctx.path)),
        false => Link::new(
            format!("Back to the {}", result_page_name(sitting.kind)),
            format!("{}#questions", shown.at(&sitting_ctx.path)),
        ),
    });
    head.progress = sitting.is_open().then(|| (sitting.sat().count(), sitting.length()));
    head.here = url(item);
    head
}

pub fn attempt(kind: SittingKind, item: &SittingItem) -> Attempt {
    let unanswered = if kind == SittingKind::Practice { Verdict::NotAnswered } else { Verdict::LeftBlank };
    Attempt {
        order: item.order.clone(),
        response: item.work.response.clone(),
        verdict: item.correct.map_or(unanswered, Verdict::from),
        aid: item.aid,
        confidence: item.work.confidence,
        first_verdict: None,
    }
}

/// Returns the word that links use for a finished sitting's page.
fn result_page_name(kind: SittingKind) -> &'static str {
    if kind == SittingKind::Mock { "result" } else { "summary" }
}

/// Leads past a question that an open mock is holding. At the end of an open session it leads to the page that finishes
/// it, and not back to the same question.
fn skip_link(ctx: &RequestContext, sitting_ctx: &SittingContext<'_>, position: i32, shown: ResultFilter) -> Link {
    let sitting = &sitting_ctx.sitting;
    if !sitting.is_open() {
        return next_link(ctx, sitting_ctx, position, shown);
    }
    match sitting.items.iter().find(|item| item.position > position && !item.is_closed()) {
        Some(item) => Link::new("Skip this question", sitting_ctx.item_path(item.position)),
        None => Link::new("Skip it and finish", format!("{}/review", sitting_ctx.path)),
    }
}

fn next_link(ctx: &RequestContext, sitting_ctx: &SittingContext<'_>, position: i32, shown: ResultFilter) -> Link {
    let sitting = &sitting_ctx.sitting;
    let next = match sitting.is_open() {
        true => sitting.items.iter().find(|item| item.position > position && !item.is_closed()).or(sitting.next_up()),
        false => shown.reviewable(&ctx.catalog, sitting).find(|item| item.position > position),
    };
    match next {
        Some(item) => {
            let label = if shown == ResultFilter::Wrong { "Next miss" } else { "Next question" };
            Link::new(label, shown.at(&sitting_ctx.item_path(item.position)))
        }
        None if sitting.grows_to.is_some() && sitting_ctx.exam.listed => {
            Link::new("See my readiness", format!("{}/progress?diagnostic={}", sitting_ctx.exam.path, sitting.id))
        }
        None => Link::new(format!("See the {}", result_page_name(sitting.kind)), &sitting_ctx.path),
    }
}

pub async fn submit(
    ctx: RequestContext,
    Path((id, position)): Path<(SittingId, i32)>,
    Form(fields): Form<AnswerFields>,
) -> HandlerResult {
    let sitting_ctx = SittingContext::load(&ctx, id).await?;
    let item = sitting_ctx
        .sitting
        .item(position)
        .filter(|_| sitting_ctx.sitting.kind == SittingKind::Practice)
        .ok_or(Resource::Sitting)?;
    let submission = fields.submission(&ctx, item.question)?;
    let step = if fields.reveal.0 {
        PracticeStep::Reveal
    } else if fields.hint.0 {
        PracticeStep::Hint
    } else {
        PracticeStep::Answer(&submission)
    };
    let here = sitting_ctx.item_path(position);
    let next_url = if matches!(step, PracticeStep::Hint) { fields.hint_url(&here) } else { format!("{here}#verdict") };
    match take_practice_step(&ctx, sitting_ctx.exam, &sitting_ctx.sitting, position, step).await {
        Ok(PracticeOutcome::Done) => redirect(&next_url),
        Ok(PracticeOutcome::TooLate) => redirect(&format!("{}?late=on", sitting_ctx.path)),
        Ok(PracticeOutcome::AlreadyAnswered) => redirect(&format!("{here}?already=on")),
        Err(error) => page(&ctx, &sitting_ctx, position, &fields, Some(FormError::of(error)?.message)).await,
    }
}
