//! Reporting a question or a comment, and viewing a report's outcome.

use askama::Template;
use chrono_tz::Tz;

use super::{DiscussionContext, Fields, Quote, gate_url, thread_url};
use crate::{
    discussion::{
        comments,
        comments::Comment,
        reports,
        reports::{Report, ReportReason, Reported},
    },
    domain::{
        access::AnswerView,
        ids::{CommentId, QuestionId, ReportId},
    },
    error::{AppError, Resource},
    services::discussion::{shown_comment, submit_report},
    study::progress,
    web::{
        context::RequestContext,
        error::Error,
        form::{Form, Path, Query},
        humanize,
        layout::Layout,
        response::{FormError, HandlerResult, redirect, render},
    },
};

#[derive(Template)]
#[template(path = "discussion/report.html")]
struct ReportPage<'a> {
    layout: Layout,
    place: &'a DiscussionContext<'a>,
    action: String,
    quote: Option<Quote>,
    reasons: &'static [ReportReason],
    fields: &'a Fields,
    error: Option<String>,
}

#[derive(Template)]
#[template(path = "discussion/outcome.html")]
struct OutcomePage<'a> {
    layout: Layout,
    report: Report,
    /// `None` while the question is quarantined.
    place: Option<DiscussionContext<'a>>,
    may_read: bool,
    zone: Tz,
}

impl<'a> ReportPage<'a> {
    async fn new(
        ctx: &RequestContext,
        place: &'a DiscussionContext<'a>,
        comment: Option<&Comment>,
        fields: &'a Fields,
    ) -> Self {
        let (title, action) = match comment {
            Some(comment) => ("Report a comment", format!("/comments/{}/report", comment.id)),
            None => ("Report a problem", format!("/discussions/{}/report", place.view.revision.question)),
        };
        let quote = match comment {
            Some(comment) => place.quote(ctx, comment).await,
            None => None,
        };
        let reasons = ReportReason::offered(comment.is_some());
        Self { layout: Layout::new(ctx, title), place, action, quote, reasons, fields, error: None }
    }
}

pub async fn question_page(
    ctx: RequestContext,
    Path(question): Path<QuestionId>,
    Query(params): Query<Fields>,
) -> HandlerResult {
    let place = DiscussionContext::find(&ctx, question, &params).await?;
    render(&ReportPage::new(&ctx, &place, None, &Fields::default()).await)
}

pub async fn comment_page(
    ctx: RequestContext,
    Path(id): Path<CommentId>,
    Query(params): Query<Fields>,
) -> HandlerResult {
    let comment = shown_comment(&ctx, id).await?;
    let place = DiscussionContext::find(&ctx, comment.question, &params).await?;
    if !place.may_read() {
        return redirect(&gate_url(&place.exam_question, Some(id)));
    }
    render(&ReportPage::new(&ctx, &place, Some(&comment), &Fields::default()).await)
}

pub async fn on_question(
    ctx: RequestContext,
    Path(question): Path<QuestionId>,
    Form(fields): Form<Fields>,
) -> HandlerResult {
    submit(&ctx, question, None, &fields).await
}

pub async fn on_comment(ctx: RequestContext, Path(id): Path<CommentId>, Form(fields): Form<Fields>) -> HandlerResult {
    let comment = comments::find(&ctx.app.pool, id).await?;
    submit(&ctx, comment.question, Some(&comment), &fields).await
}

async fn submit(
    ctx: &RequestContext,
    question: QuestionId,
    comment: Option<&Comment>,
    fields: &Fields,
) -> HandlerResult {
    let place = DiscussionContext::find(ctx, question, fields).await?;
    let error = match submit_report(ctx, &place.view, comment, &fields.reason, &fields.details).await {
        Ok(Reported::Now) => return redirect(&thread_url(&place.back, "reported")),
        Ok(Reported::Before) => return redirect(&thread_url(&place.back, "reported-before")),
        Err(error) => FormError::of(error)?,
    };
    error
        .status
        .render(&ReportPage { error: Some(error.message), ..ReportPage::new(ctx, &place, comment, fields).await })
}

pub async fn outcome(ctx: RequestContext, Path(id): Path<ReportId>) -> HandlerResult {
    let reporter = ctx.viewer.account()?;
    let report = reports::load(&ctx.app.pool, &[id]).await?.pop().filter(|report| report.reporter_id == reporter.id);
    let report = report.ok_or(Resource::Report)?;
    let place = match DiscussionContext::find(&ctx, report.question_id, &Fields::default()).await {
        Err(Error::App(AppError::QuestionWithdrawn { .. })) => None,
        found => Some(found?),
    };
    // A quarantined question can still be in an open mock, and the reply to a report may reveal its key.
    let may_read = match &place {
        Some(place) => place.may_read(),
        None => {
            let (progress, _) = progress::load(&ctx.app.warm_pool, reporter, report.question_id, &[], None).await?;
            progress.answer_access(AnswerView::Discussion).is_allowed()
        }
    };
    render(&OutcomePage {
        layout: Layout::new(&ctx, "Your report"),
        report,
        place,
        may_read,
        zone: ctx.viewer.time_zone(),
    })
}
