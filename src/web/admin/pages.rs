//! Writing and reading the site's own pages.

use askama::Template;

use super::{Params, legal::TextPage};
use crate::{
    admin::pages::{self, SitePage},
    domain::markdown::{excerpt, plain},
    error::AppError,
    web::{
        context::RequestContext,
        form::{EditorForm, Path, Query},
        forms::confirm::{self, Confirmation},
        layout::Layout,
        response::{FormError, HandlerResult, redirect, render},
    },
};

#[derive(Template)]
#[template(path = "admin/pages.html")]
struct EditPage {
    layout: Layout,
    /// The path of the page that the form is for. It is `None` for a new page.
    edited: Option<String>,
    typed: SitePage,
    error: Option<String>,
}

fn read(form: &EditorForm) -> SitePage {
    SitePage { title: form.text("title"), body: form.text("text"), in_footer: form.get("in_footer").is_some() }
}

pub async fn list(ctx: RequestContext, Query(params): Query<Params>) -> HandlerResult {
    let typed = SitePage { in_footer: true, ..SitePage::default() };
    render(&EditPage { layout: params.layout(&ctx, "Pages"), edited: None, typed, error: None })
}

pub async fn create(ctx: RequestContext, form: EditorForm) -> HandlerResult {
    match pages::create(&ctx.app.pool, &ctx.viewer, &read(&form)).await {
        Ok(slug) => redirect(&format!("/admin{}?done=saved", pages::path(&slug))),
        Err(error) => refuse(&ctx, None, &form, error),
    }
}

pub async fn edit(ctx: RequestContext, Path(slug): Path<String>, Query(params): Query<Params>) -> HandlerResult {
    let typed = pages::get(&ctx.app.pool, &slug).await?;
    render(&EditPage {
        layout: params.layout(&ctx, &typed.title),
        edited: Some(pages::path(&slug)),
        typed,
        error: None,
    })
}

pub async fn save(ctx: RequestContext, Path(slug): Path<String>, form: EditorForm) -> HandlerResult {
    match pages::save(&ctx.app.pool, &ctx.viewer, &slug, read(&form), &ctx.form.shown()).await {
        Ok(()) => redirect(&format!("/admin{}?done=saved", pages::path(&slug))),
        Err(error) => refuse(&ctx, Some(pages::path(&slug)), &form, error),
    }
}

fn refuse(ctx: &RequestContext, edited: Option<String>, form: &EditorForm, error: AppError) -> HandlerResult {
    let error = FormError::of(error)?;
    error.status.render(&EditPage {
        layout: Layout::new(ctx, "Pages"),
        edited,
        typed: read(form),
        error: Some(error.message),
    })
}

pub async fn delete(ctx: RequestContext, Path(slug): Path<String>) -> HandlerResult {
    if confirm::is_needed(&ctx) {
        let text = "Its text goes for good, and links to it stop working.";
        return Confirmation { title: "Delete this page?", text, button: "Delete it" }.render(&ctx);
    }
    pages::delete(&ctx.app.pool, &ctx.viewer, &slug).await?;
    redirect("/admin/pages?done=saved")
}

pub async fn page(ctx: RequestContext, Path(slug): Path<String>) -> HandlerResult {
    let SitePage { title, body, .. } = pages::get(&ctx.app.pool, &slug).await?;
    let layout = Layout::new(&ctx, title).public(&ctx, &pages::path(&slug), &plain(&excerpt(&body, 1000)));
    TextPage::show(layout, body).await
}
