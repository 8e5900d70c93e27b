//! Downloads: an exam in any format, with what that format leaves out, and the template spreadsheet.

use askama::Template;
use axum::response::Response;
use tokio::sync::Mutex;

use super::{breadcrumbs, exam_path};
use crate::{
    bank::{
        catalog::ExamEntry,
        export::{Exported, Target, export},
    },
    error::Resource,
    formats::TEMPLATE_CSV,
    platform::blocking,
    web::{
        context::RequestContext,
        error::Error,
        form::Path,
        humanize,
        layout::{Layout, Link},
        response::{HandlerResult, attachment, render},
    },
};

/// An export holds a whole exam in memory, so each process runs only one at a time.
pub static EXPORTING: Mutex<()> = Mutex::const_new(());

#[derive(Template)]
#[template(path = "author/export.html")]
struct ExportPage<'a> {
    layout: Layout,
    breadcrumbs: Vec<Link>,
    exam: &'a ExamEntry,
    target: Target,
    exported: Exported,
}

pub async fn exported<'a>(
    ctx: &'a RequestContext,
    code: &str,
    format: &str,
) -> Result<(&'a ExamEntry, Target, Exported), Error> {
    let exam = ctx.exam(code)?;
    let target = Target::parse(format).ok_or(Resource::Format)?;
    Ok((exam, target, export(&ctx.app.pool, code, target).await?.ok_or(Resource::Exam)?))
}

pub async fn page(ctx: RequestContext, Path((code, format)): Path<(String, String)>) -> HandlerResult {
    let _lock = EXPORTING.lock().await;
    let (exam, target, exported) = exported(&ctx, &code, &format).await?;
    let layout = Layout::new(&ctx, format!("Export {}", exam.code()));
    render(&ExportPage { layout, breadcrumbs: breadcrumbs(None), exam, target, exported })
}

pub async fn file(ctx: RequestContext, Path((code, format)): Path<(String, String)>) -> HandlerResult {
    let _lock = EXPORTING.lock().await;
    let (exam, target, exported) = exported(&ctx, &code, &format).await?;
    let bytes = blocking(|| exported.contents.into_file()).await.map_err(|cause| Error::Internal(cause.to_string()))?;
    let (extension, media_type) = target.file_type();
    // These share an extension with another format.
    let suffix = if matches!(target, Target::Qti | Target::Paper | Target::AnswerKey) {
        format!("-{}", target.name())
    } else {
        String::new()
    };
    Ok(attachment(&format!("{}{suffix}.{extension}", exam.code().to_lowercase()), media_type, bytes))
}

pub async fn template() -> Response {
    attachment("cutscore-template.csv", "text/csv; charset=utf-8", TEMPLATE_CSV)
}
