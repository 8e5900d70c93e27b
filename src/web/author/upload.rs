//! An upload's page: waiting for its job, the dry run with its preview and options, and the result.

use askama::Template;
use axum::{http::header, response::IntoResponse};
use serde::Deserialize;

use super::{
    breadcrumbs, columns, exam_path, findings,
    key_changes::{self, KeyChangeView},
    preview, upload_path,
};
use crate::{
    bank::{
        authoring,
        catalog::ExamEntry,
        import::{ImportChange, ImportStatus, KeyChanges, Request, parse_declared, shown_key},
        uploads,
        uploads::{
            Choices, Upload, UploadStage,
            preview::{Previewed, list, place},
        },
    },
    domain::{
        access::Visibility,
        finding::{Cause, Interface},
        ids::UploadId,
        markdown::{excerpt, plain},
    },
    formats::{Format, parse_encoding},
    platform::blocking,
    web::{
        context::RequestContext,
        error::Error,
        form::{Form, Path, Present, Query, with_query},
        humanize,
        layout::{Layout, Link},
        pager::{Pager, page_number},
        response::{ErrorStatus, FormError, HandlerResult, redirect, render},
    },
};

const PAGE_SIZE: usize = 20;
const RELOAD_SECONDS: &str = "1";

#[derive(Template)]
#[template(path = "author/waiting.html")]
struct WaitingPage<'a> {
    layout: Layout,
    breadcrumbs: Vec<Link>,
    upload: &'a Upload,
}

#[derive(Template)]
#[template(path = "author/upload.html")]
struct UploadPage<'a> {
    layout: Layout,
    breadcrumbs: Vec<Link>,
    path: String,
    upload: &'a Upload,
    /// The exams in the file that exist on the site.
    exams: Vec<&'a ExamEntry>,
    /// The number of unresolved conflicts on the whole site, or 0 until the file is imported.
    conflicts: i64,
    key_changes: Vec<KeyChangeView>,
    only: Option<ImportChange>,
    rows: Vec<Previewed>,
    pager: Pager,
    /// The previewed question's number and HTML.
    shown: Option<(usize, String)>,
    error: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    only: String,
    page: String,
    question: String,
}

impl<'a> UploadPage<'a> {
    async fn load(ctx: &'a RequestContext, upload: &'a Upload, params: &Params) -> Result<Self, Error> {
        let pool = &ctx.app.pool;
        let id = upload.id;
        let summary = &upload.summary;
        let path = upload_path(id);
        let only = ImportChange::parse(&params.only);
        let url = with_query(&path, [("only", only.map_or("", ImportChange::name))]);
        let pager = Pager::new(url, page_number(&params.page), summary.count(only), PAGE_SIZE);
        let rows = list(pool, id, only, (pager.page - 1) * PAGE_SIZE, PAGE_SIZE).await?;
        let first = if params.question.is_empty() { rows.first().map(|first| first.number as usize) } else { None };
        let number = first.unwrap_or(page_number(&params.question)).min(summary.count(None).max(1));
        let shown = match list(pool, id, None, number - 1, 1).await?.pop() {
            Some(previewed) => Some((number, blocking(move || preview::render(id, previewed)).await?)),
            None => None,
        };
        let is_imported = upload.stage == UploadStage::Imported;
        Ok(Self {
            conflicts: if is_imported { authoring::list::waiting(pool).await?.conflicts } else { 0 },
            key_changes: key_changes::load(pool, &summary.changed_keys.shown, !is_imported).await?,
            layout: Layout::new(ctx, &upload.name),
            breadcrumbs: breadcrumbs(None),
            exams: summary.exams.iter().filter_map(|code| ctx.exam(code).ok()).collect(),
            path,
            upload,
            only,
            rows,
            pager,
            shown,
            error: None,
        })
    }

    fn preview_link(&self, number: impl ToString) -> String {
        with_query(&self.pager.link(self.pager.page), [("question", &*number.to_string())]) + "#preview"
    }

    fn list_link(&self, only: &str) -> String {
        with_query(&self.path, [("only", only)]) + "#questions"
    }

    fn place(&self, file: &str, line: &usize) -> String {
        place(self.upload.summary.format, file, *line)
    }

    fn retired_heading(&self) -> &str {
        if self.upload.stage == UploadStage::Imported { "Retired" } else { "To be retired" }
    }

    fn left_out(&self) -> Option<Vec<String>> {
        columns::left_out(self.upload)
    }

    fn key_of(&self, row: &Previewed) -> String {
        excerpt(&shown_key(&row.question), 80)
    }

    fn stem_of(&self, row: &Previewed) -> String {
        excerpt(&plain(&row.question.stem), 120)
    }
}

pub async fn page(ctx: RequestContext, Path(id): Path<UploadId>, Query(params): Query<Params>) -> HandlerResult {
    let upload = super::upload(&ctx, id).await?;
    // The import may have ended since this request took its copy of the catalog.
    if upload.stage == UploadStage::Imported
        && ctx.app.bank_cache.current_catalog().await?.version > ctx.catalog.version
    {
        return redirect(&ctx.here);
    }
    if matches!(upload.stage, UploadStage::Checked | UploadStage::Imported) {
        return render(&UploadPage::load(&ctx, &upload, &params).await?);
    }
    let page = render(&WaitingPage {
        layout: Layout::new(&ctx, &upload.name),
        breadcrumbs: breadcrumbs(None),
        upload: &upload,
    })?;
    Ok(([(header::REFRESH, RELOAD_SECONDS)], page).into_response())
}

async fn render_error(ctx: &RequestContext, upload: &Upload, status: ErrorStatus, error: String) -> HandlerResult {
    status.render(&UploadPage { error: Some(error), ..UploadPage::load(ctx, upload, &Params::default()).await? })
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Reading {
    exam: String,
    source: String,
    format: String,
    key_base: String,
    encoding: String,
}

pub async fn check(ctx: RequestContext, Path(id): Path<UploadId>, Form(typed): Form<Reading>) -> HandlerResult {
    let mut upload = super::upload(&ctx, id).await?;
    let format = Format::parse(&typed.format);
    upload.choices = Choices {
        request: Request { exam: typed.exam.trim().into(), source: typed.source.trim().into(), ..Request::default() },
        format,
        key_base: typed.key_base.parse().ok().filter(|base| *base <= 1),
        encoding: typed.encoding.trim().into(),
        ..upload.choices
    };
    if let Some(error) = parse_encoding(&typed.encoding).err().filter(|_| !upload.choices.encoding.is_empty()) {
        return render_error(&ctx, &upload, ErrorStatus::Invalid, findings::as_sentence(&error)).await;
    }
    uploads::recheck(&ctx.app.pool, &ctx.viewer, &upload, &upload.choices).await?;
    redirect(&upload_path(id))
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Decisions {
    round: i32,
    keep_good: Present,
    key_changes: KeyChanges,
    /// Each is a question's id and a kind of change, as `ID=KIND`.
    change: Vec<String>,
    keys_checked: Present,
    visibility: Visibility,
    retire_missing: Present,
}

pub async fn import(ctx: RequestContext, Path(id): Path<UploadId>, Form(decided): Form<Decisions>) -> HandlerResult {
    let mut upload = super::upload(&ctx, id).await?;
    upload.choices.keys_checked = decided.keys_checked.0;
    upload.choices.visibility = decided.visibility;
    let request = &mut upload.choices.request;
    request.declared = decided.change.iter().filter_map(|text| parse_declared(text)).collect();
    request.key_changes = decided.key_changes;
    request.retire_missing = decided.retire_missing.0;
    // The form has already offered the choice to leave near matches unchanged. So `keep_good` needs its own checkbox
    // only if the file has errors.
    request.keep_good = decided.keep_good.0 || upload.summary.errors.total == 0;
    let Err(error) = uploads::confirm(&ctx.app.pool, &ctx.viewer, &upload, decided.round).await else {
        return redirect(&upload_path(id));
    };
    let error = FormError::of(error)?;
    render_error(&ctx, &upload, error.status, error.message).await
}

pub async fn discard(ctx: RequestContext, Path(id): Path<UploadId>) -> HandlerResult {
    uploads::discard(&ctx.app.pool, &ctx.viewer, id).await?;
    redirect("/author")
}

fn is_open(exam: &&ExamEntry) -> bool {
    matches!(exam.visibility, Visibility::Public | Visibility::Members)
}
