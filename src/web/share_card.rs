//! The images that other sites show beside links to this one.

use std::sync::LazyLock;

use axum::{body::Bytes, http::header, response::IntoResponse};
use quick_cache::sync::Cache;

use crate::{
    domain::{color, markdown::excerpt},
    formats::share_card::ShareCard,
    platform::blocking,
    web::{
        context::RequestContext,
        error::Error,
        form::Path,
        humanize,
        response::HandlerResult,
        routes::{Access, Route, get},
    },
};

/// A card takes about 30 kB.
static DRAWN: LazyLock<Cache<ShareCard, Bytes>> = LazyLock::new(|| Cache::new(32));

pub fn routes() -> Vec<Route> {
    vec![
        get("/card.png", Access::AlwaysOpen, site).follows_bank(),
        get("/exams/{code}/card.png", Access::Anyone, exam).follows_bank(),
    ]
}

async fn site(ctx: RequestContext) -> HandlerResult {
    let headline = &ctx.site.appearance.headline;
    respond(&ctx, if headline.is_empty() { super::home::PLAIN_HEADLINE } else { headline }, "", "").await
}

async fn exam(ctx: RequestContext, Path(code): Path<String>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    respond(&ctx, exam.code(), &exam.definition.title, &humanize::count(exam.listings.len(), "practice question")).await
}

pub async fn respond(ctx: &RequestContext, heading: &str, text: &str, footer: &str) -> HandlerResult {
    let card = ShareCard {
        background: ctx.site.appearance.accent().shades(&color::LIGHT).accent,
        site: ctx.site.settings.name.clone(),
        heading: excerpt(heading, 200),
        text: excerpt(text, 200),
        footer: footer.into(),
    };
    let key = card.clone();
    let png = DRAWN.get_or_insert_async(&key, blocking(move || card.png().map(Bytes::from))).await;
    Ok(([(header::CONTENT_TYPE, "image/png")], png.map_err(|cause| Error::Internal(cause.to_string()))?)
        .into_response())
}
