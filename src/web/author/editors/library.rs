//! A bank's reference tables and images.

use askama::Template;
use serde::Deserialize;

use crate::{
    bank::{
        authoring::{
            content,
            content::SaveOutcome,
            library,
            library::{ImageName, TableEdit},
            removal,
        },
        catalog::Source,
    },
    domain::{
        editing::{ContentKind, ContentVersion},
        ids::SourceId,
        image::{MAX_IMAGE_BYTES, Media},
        settings::parse_text,
    },
    error::AppResult,
    web::{
        author::{
            breadcrumbs,
            editors::{Field, FormPage, FormReader, source_of, tables_of},
            library_label,
        },
        context::RequestContext,
        error::Error,
        form::{EditorForm, FileForm, Path, Query, with_query},
        forms::confirm::{self, Confirmation},
        layout::{Layout, Link},
        response::{FormError, HandlerResult, redirect, render},
    },
};

#[derive(Template)]
#[template(path = "author/editors/library.html")]
struct LibraryPage<'a> {
    layout: Layout,
    breadcrumbs: Vec<Link>,
    source: &'a Source,
    images: Media,
    error: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    /// The table's id, or empty for a new table.
    id: String,
    /// The name of the image that an upload replaces.
    replace: Option<String>,
}

async fn load_page(ctx: &RequestContext, id: SourceId) -> Result<LibraryPage<'_>, Error> {
    let images = library::images(&mut *ctx.app.pool.acquire().await?, id).await?;
    Ok(LibraryPage {
        layout: Layout::new(ctx, "Tables and images"),
        breadcrumbs: breadcrumbs(None),
        source: source_of(ctx, id)?,
        images,
        error: None,
    })
}

pub async fn page(ctx: RequestContext, Path(id): Path<SourceId>) -> HandlerResult {
    render(&load_page(&ctx, id).await?)
}

fn form_page(ctx: &RequestContext, source: &Source, stored: Option<&ContentVersion>) -> FormPage {
    let (title, body) =
        if let Some(ContentVersion::Table { title, body, .. }) = stored { (&**title, &**body) } else { ("", "") };
    let fields = vec![
        Field::line("title", "Title", title),
        Field::area("body", "Table", body, 10).hint(
            "Markdown: a row is | one | two |, and | --- | --- | goes under the headings. \
             Learners see it after they answer.",
        ),
    ];
    let breadcrumbs = breadcrumbs(Some(Link::new("Tables and images", format!("/author/sources/{}", source.id))));
    FormPage {
        breadcrumbs,
        ..FormPage::new(ctx, if stored.is_some() { title } else { "New reference table" }, stored, fields)
    }
}

pub async fn table(ctx: RequestContext, Path(id): Path<SourceId>, Query(params): Query<Params>) -> HandlerResult {
    let source = source_of(&ctx, id)?;
    let stored = content::version(&mut *ctx.app.pool.acquire().await?, id, ContentKind::Table, &params.id).await?;
    let lead =
        source.tables.get(&params.id).map(|table| format!("<div class=\"card prose measure\">{}</div>", table.html()));
    let removal =
        stored.as_ref().map(|_| with_query(&format!("/author/sources/{id}/table/delete"), [("id", &*params.id)]));
    render(&FormPage { lead: lead.unwrap_or_default(), removal, ..form_page(&ctx, source, stored.as_ref()) })
}

pub async fn save_table(
    ctx: RequestContext,
    Path(id): Path<SourceId>,
    Query(params): Query<Params>,
    typed: EditorForm,
) -> HandlerResult {
    let pool = &ctx.app.pool;
    let stored = content::version(&mut *pool.acquire().await?, id, ContentKind::Table, &params.id).await?;
    let images = library::images(&mut *pool.acquire().await?, id).await?;
    let page = form_page(&ctx, source_of(&ctx, id)?, stored.as_ref());
    let mut reader = FormReader::new(&typed);
    let stamp = typed.text("stamp");
    let edit = TableEdit {
        id: &params.id,
        title: reader.parsed("title", parse_text),
        body: reader.prose("body", &images),
        stamp: &stamp,
    };
    if !reader.errors.is_empty() {
        return page.render_errors(&reader);
    }
    match library::save_table(pool, &ctx.viewer, id, &edit).await? {
        SaveOutcome::Saved => redirect(&format!("/author/sources/{id}")),
        SaveOutcome::Stale(theirs) => page.render_stale(&typed, &theirs, &edit.version(&images)),
    }
}

pub async fn upload(
    ctx: RequestContext,
    Path(id): Path<SourceId>,
    Query(params): Query<Params>,
    form: FileForm,
) -> HandlerResult {
    let source = source_of(&ctx, id)?;
    let file = form.first_file(&ctx.viewer, MAX_IMAGE_BYTES).await?;
    let name = params.replace.as_deref().map_or(ImageName::Like(&file.name), ImageName::Replacing);
    respond(&ctx, id, library::add_image(&ctx.app.pool, &ctx.viewer, source.id, name, file.bytes).await.map(drop)).await
}

pub async fn delete_table(
    ctx: RequestContext,
    Path(id): Path<SourceId>,
    Query(params): Query<Params>,
) -> HandlerResult {
    respond(&ctx, id, removal::table(&ctx.app.pool, &ctx.viewer, id, &params.id).await).await
}

pub async fn delete_image(ctx: RequestContext, Path(id): Path<SourceId>, typed: EditorForm) -> HandlerResult {
    if confirm::is_needed(&ctx) {
        let text = format!("{} will be deleted from this bank, and cannot be brought back.", typed.text("name"));
        return Confirmation { title: "Delete this image?", text: &text, button: "Delete the image" }.render(&ctx);
    }
    respond(&ctx, id, removal::image(&ctx.app.pool, &ctx.viewer, id, &typed.text("name")).await).await
}

async fn respond(ctx: &RequestContext, id: SourceId, outcome: AppResult<()>) -> HandlerResult {
    let Err(error) = outcome else { return redirect(&format!("/author/sources/{id}")) };
    let error = FormError::of(error)?;
    error.status.render(&LibraryPage { error: Some(error.message), ..load_page(ctx, id).await? })
}
