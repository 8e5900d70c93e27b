//! Sharing a mock's result, and the page that its link opens. That page shows no question.

use askama::Template;
use axum::response::IntoResponse;
use serde::Deserialize;

use super::{SittingContext, history::MockOutcome};
use crate::{
    bank::catalog::ExamEntry,
    domain::ids::SittingId,
    error::Resource,
    study::sittings::{
        result::Figures,
        sharing::{self, SharedResult},
    },
    web::{
        context::RequestContext,
        error::Error,
        form::{Form, Path, Present},
        headers::Caching,
        humanize,
        layout::Layout,
        response::{HandlerResult, redirect, render},
        share_card,
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    shows_name: Present,
}

#[derive(Template)]
#[template(path = "sittings/shared.html")]
struct SharedPage<'a> {
    layout: Layout,
    exam: &'a ExamEntry,
    shared: &'a SharedResult,
    outcome: MockOutcome,
    figures: Figures<'a>,
}

pub async fn share(ctx: RequestContext, Path(id): Path<SittingId>, Form(fields): Form<Fields>) -> HandlerResult {
    let sitting_ctx = SittingContext::load(&ctx, id).await?;
    sharing::share(&ctx.app.pool, &sitting_ctx.sitting, fields.shows_name.0).await?;
    redirect(&format!("{}#share", sitting_ctx.path))
}

pub async fn revoke(ctx: RequestContext, Path(id): Path<SittingId>) -> HandlerResult {
    sharing::revoke(&ctx.app.pool, ctx.viewer.guest_or_account()?.id, id).await?;
    redirect(&super::path(id))
}

/// A result names its exam, so only those who may see the exam may see it.
async fn find<'a>(ctx: &'a RequestContext, token: &str) -> Result<(SharedResult, &'a ExamEntry), Error> {
    let shared = sharing::find(&ctx.app.pool, token).await?;
    let exam = ctx.admitted_exam(shared.sitting.exam).ok_or(Resource::SharedResult)?;
    Ok((shared, exam))
}

fn summary(shared: &SharedResult, figures: &Figures<'_>) -> String {
    let aided = if figures.aided > 0 { format!(", {} with help", figures.aided) } else { String::new() };
    format!("{}: {} of {} right{aided}", shared.sitting.title, figures.score.right, figures.score.total)
}

pub async fn page(ctx: RequestContext, Path(token): Path<String>) -> HandlerResult {
    let (shared, exam) = find(&ctx, &token).await?;
    let figures = shared.sitting.figures();
    let title = format!("{}% on a practice exam for {}", figures.score.percent(), exam.code());
    let mut layout = Layout::new(&ctx, title).public(&ctx, &format!("/results/{token}"), &summary(&shared, &figures));
    if let Some(public) = &mut layout.public {
        public.is_indexed = false;
        public.image = format!("{}/card.png", public.canonical);
    }
    let outcome = MockOutcome::of(figures.score, figures.aided, shared.sitting.pass_mark);
    Ok((Caching::Never.header(), render(&SharedPage { layout, exam, shared: &shared, outcome, figures })?)
        .into_response())
}

pub async fn card(ctx: RequestContext, Path(token): Path<String>) -> HandlerResult {
    let (shared, exam) = find(&ctx, &token).await?;
    let figures = shared.sitting.figures();
    let text = format!("Practice exam for {}: {}", exam.code(), exam.definition.title);
    share_card::respond(&ctx, &format!("{}%", figures.score.percent()), &text, &summary(&shared, &figures)).await
}
