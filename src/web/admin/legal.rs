//! Writing and reading the legal pages.

use askama::Template;
use serde::Deserialize;

use super::Params;
use crate::{
    admin::{legal, legal::Legal},
    error::Resource,
    markup,
    platform::blocking,
    web::{
        context::RequestContext,
        form::{EditorForm, Form, Path, Query},
        layout::Layout,
        response::{HandlerResult, redirect, render},
    },
};

#[derive(Deserialize)]
pub struct Fields {
    text: String,
}

#[derive(Template)]
#[template(path = "admin/legal.html")]
struct EditPage {
    layout: Layout,
    texts: legal::Texts,
}

#[derive(Template)]
#[template(path = "admin/text_page.html")]
pub(super) struct TextPage {
    layout: Layout,
    html: String,
}

pub async fn edit(ctx: RequestContext, Query(params): Query<Params>) -> HandlerResult {
    render(&EditPage { layout: params.layout(&ctx, "Legal pages"), texts: legal::texts(&ctx.app.pool).await? })
}

pub async fn save_all(ctx: RequestContext, form: EditorForm) -> HandlerResult {
    let typed = Legal::ALL.iter().filter_map(|page| Some((page.name().into(), form.get(page.name())?.into())));
    store(&ctx, typed.collect()).await
}

pub async fn save(ctx: RequestContext, Path(page): Path<Legal>, Form(fields): Form<Fields>) -> HandlerResult {
    store(&ctx, [(page.name().into(), fields.text.trim().into())].into()).await
}

async fn store(ctx: &RequestContext, typed: legal::Texts) -> HandlerResult {
    legal::save(&ctx.app.pool, &ctx.viewer, typed, &ctx.form.shown()).await?;
    redirect("/admin/legal?done=saved")
}

pub async fn page(ctx: RequestContext, Path(page): Path<Legal>) -> HandlerResult {
    let text = legal::text(&ctx.app.pool, page).await?.ok_or(Resource::Page)?;
    TextPage::show(Layout::new(&ctx, page.label()), text).await
}

impl TextPage {
    pub(super) async fn show(layout: Layout, markdown: String) -> HandlerResult {
        render(&Self {
            layout,
            html: blocking(move || markup::render(&markdown, markup::Context::default()).into_html()).await,
        })
    }
}
