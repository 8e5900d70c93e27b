//! Registering a learning platform by hand, and changing or removing one.

use askama::Template;

use crate::{
    admin::platforms::{self, Platform},
    domain::ids::PlatformId,
    error::AppError,
    web::{
        context::RequestContext,
        form::{EditorForm, Path},
        forms::confirm::{self, Confirmation},
        layout::Layout,
        response::{FormError, HandlerResult, redirect, render},
    },
};

const DONE: &str = "/admin/sign-in?done=saved";

#[derive(Template)]
#[template(path = "admin/platform.html")]
struct PlatformPage<'a> {
    layout: Layout,
    origin: &'a str,
    saved: Option<&'a Platform>,
    typed: &'a Platform,
    error: Option<String>,
}

fn read(form: &EditorForm) -> Platform {
    let list = |name| {
        form.text(name)
            .split(|ch: char| ch.is_whitespace() || ch == ',')
            .filter(|one| !one.is_empty())
            .map(String::from)
            .collect()
    };
    Platform {
        id: PlatformId::default(),
        name: form.text("name"),
        issuer: form.text("issuer"),
        client_id: form.text("client_id"),
        deployments: list("deployments"),
        auth_url: form.text("auth_url"),
        token_url: form.text("token_url"),
        jwks_url: form.text("jwks_url"),
        audience: form.text("audience"),
        frame_origins: list("frame_origins"),
    }
}

fn show(ctx: &RequestContext, saved: Option<&Platform>, typed: &Platform, error: Option<AppError>) -> HandlerResult {
    let page = PlatformPage {
        layout: Layout::new(ctx, "Learning platform"),
        origin: &ctx.client.origin,
        saved,
        typed,
        error: None,
    };
    match error.map(FormError::of).transpose()? {
        Some(error) => error.status.render(&PlatformPage { error: Some(error.message), ..page }),
        None => render(&page),
    }
}

pub async fn new(ctx: RequestContext) -> HandlerResult {
    show(&ctx, None, &Platform::default(), None)
}

pub async fn create(ctx: RequestContext, form: EditorForm) -> HandlerResult {
    match platforms::create(&ctx.app.pool, &ctx.viewer, &read(&form)).await {
        Ok(()) => redirect(DONE),
        Err(error) => show(&ctx, None, &read(&form), Some(error)),
    }
}

pub async fn edit(ctx: RequestContext, Path(id): Path<PlatformId>) -> HandlerResult {
    let saved = platforms::get(&ctx.app.pool, id).await?;
    show(&ctx, Some(&saved), &saved, None)
}

pub async fn save(ctx: RequestContext, Path(id): Path<PlatformId>, form: EditorForm) -> HandlerResult {
    let saved = platforms::get(&ctx.app.pool, id).await?;
    match platforms::save(&ctx.app.pool, &ctx.viewer, &saved, read(&form), &ctx.form.shown()).await {
        Ok(()) => redirect(DONE),
        Err(error) => show(&ctx, Some(&saved), &read(&form), Some(error)),
    }
}

pub async fn delete(ctx: RequestContext, Path(id): Path<PlatformId>) -> HandlerResult {
    let platform = platforms::get(&ctx.app.pool, id).await?;
    if confirm::is_needed(&ctx) {
        let text = "Its people are signed out, and no more scores are sent to it. Their accounts, classes and scores stay here, \
                    but its courses would get new classes if you registered it again.";
        return Confirmation { title: &format!("Remove {}?", platform.name), text, button: "Remove it" }.render(&ctx);
    }
    platforms::delete(&ctx.app.pool, &ctx.viewer, &platform).await?;
    redirect(DONE)
}
