//! Importing and exporting questions, and setting who can see an exam.

use axum::{Json, extract::Request};
use serde::{Deserialize, Serialize};
use tokio::sync::Mutex;
use utoipa::{IntoParams, ToSchema};

use super::{
    Reply,
    request::{Body, invalid},
};
use crate::{
    bank::{
        export::Target,
        import,
        import::{ImportChange, ImportCommand, ImportFile, ImportReport, KeyChanges},
        visibility::{MAX_SAMPLE, VisibilityChange},
    },
    classes,
    classes::{Whose, exams, exams::ExamAccess},
    domain::{access::Visibility, correction::ChangeKind, finding, ids::ClassId, validate::ID_RULE},
    error::{AppError, Invalid},
    formats,
    formats::{Format, Input, MAX_FILE_BYTES, ReadOptions},
    platform::blocking,
    study::corrections,
    web::{
        author::download,
        context::RequestContext,
        error::Error,
        form::{Path, Query, read_body},
        response::HandlerResult,
    },
};

/// An import holds its whole file in memory, so each process reads only one at a time.
static IMPORTING: Mutex<()> = Mutex::const_new(());
const UPLOAD_TIME_LIMIT: std::time::Duration = std::time::Duration::from_secs(300);
const LISTED_ERRORS: usize = 100;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ImportOptions {
    /// The file's name. Sending the same name again updates the same questions.
    name: String,
    /// The exam that a file in another tool's format goes into. It is created if new.
    exam: Option<String>,
    /// Report what would change, and change nothing.
    dry_run: Option<bool>,
    /// Take the good questions although others are refused.
    keep_good: Option<bool>,
    /// Retire what the file lacks, even when some of it is refused or skipped.
    retire_missing: Option<bool>,
    /// What to do where a question is nearly an old one, but has another key.
    #[param(inline)]
    key_changes: Option<KeyChanges>,
    /// What one question's changed answer means, as `ID=KIND`. Repeat it for others.
    #[serde(default)]
    #[param(required = false)]
    change: Vec<String>,
    /// Who can see the exams that it brings. Without it, a new exam is public.
    #[param(inline)]
    visibility: Option<Visibility>,
    /// Only if it is not told rightly from the content.
    #[param(inline)]
    format: Option<Format>,
    /// The number of the first option, for keys that are numbers.
    #[param(minimum = 0, maximum = 1)]
    key_base: Option<u8>,
    /// Such as `windows-1252`.
    encoding: Option<String>,
    /// What a spreadsheet's columns hold, as in `stem=B,options=C-F,key=A`.
    columns: Option<String>,
}

impl ImportOptions {
    fn reading(&self) -> Result<ReadOptions, Error> {
        if self.key_base > Some(1) {
            return Err(invalid("key_base", "give 0 or 1"));
        }
        Ok(ReadOptions {
            format: self.format,
            key_base: self.key_base,
            encoding: self
                .encoding
                .as_deref()
                .map(formats::parse_encoding)
                .transpose()
                .map_err(|cause| invalid("encoding", cause))?,
            columns: self
                .columns
                .as_deref()
                .map(str::parse)
                .transpose()
                .map_err(|cause: String| invalid("columns", cause))?,
        })
    }

    fn command(&self) -> Result<ImportCommand, Error> {
        let declared: Option<_> = self.change.iter().map(|change| import::parse_declared(change)).collect();
        let request = import::Request {
            exam: self.exam.clone().unwrap_or_default(),
            source: String::new(),
            keep_good: self.keep_good == Some(true),
            key_changes: self.key_changes.unwrap_or_default(),
            declared: declared
                .ok_or_else(|| invalid("change", "give an id, `=`, and wording, corrected-key, flawed or different"))?,
            retire_missing: self.retire_missing == Some(true),
        };
        let visibility = VisibilityChange { visibility: self.visibility, sample: None };
        Ok(ImportCommand { request, settings: Default::default(), visibility, is_dry_run: self.dry_run == Some(true) })
    }
}

#[derive(Serialize, ToSchema)]
pub struct Import {
    imported: bool,
    /// In a dry run, whether the same request would succeed.
    can_import: bool,
    format: String,
    exams: Vec<String>,
    /// This and the next three are question ids.
    new: Vec<String>,
    changed: Vec<String>,
    unchanged: Vec<String>,
    retired: Vec<String>,
    key_changes: Vec<KeyChange>,
    errors: Vec<Finding>,
    skipped: Vec<Finding>,
    warnings: Vec<Finding>,
}

#[derive(Serialize, ToSchema)]
struct KeyChange {
    id: String,
    key_was: String,
    key_now: String,
    change: ChangeKind,
    /// How many earlier answers, and by how many learners, it touches.
    answers: i64,
    learners: i64,
}

#[derive(Serialize, ToSchema)]
struct Finding {
    file: String,
    line: usize,
    message: String,
}

fn findings<'a>(all: impl IntoIterator<Item = &'a finding::Finding>) -> Vec<Finding> {
    all.into_iter()
        .map(|one| Finding { file: one.file.clone(), line: one.line, message: one.message.clone() })
        .collect()
}

#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
#[expect(dead_code, reason = "it only describes the body")]
struct File(Vec<u8>);

/// Import a file of questions, or a zipped bank
///
/// The body is the file. It is one transaction, and sending it again changes nothing. If it has errors the reply is a
/// 422 that lists them, unless it is a dry run.
#[utoipa::path(post, path = "/api/v1/imports", params(ImportOptions), request_body(content = inline(File), content_type = "application/octet-stream"), responses((status = 200, description = "What changed, or would", body = Import)))]
pub async fn import_file(ctx: RequestContext, Query(options): Query<ImportOptions>, request: Request) -> Reply<Import> {
    let (reading, command) = (options.reading()?, options.command()?);
    let (is_dry_run, keep_good) = (command.is_dry_run, command.request.keep_good);
    let _lock = IMPORTING.lock().await;
    let bytes = tokio::time::timeout(UPLOAD_TIME_LIMIT, read_body(request.into_body(), MAX_FILE_BYTES as usize)).await;
    let bytes = bytes.map_err(|_| Error::TooSlow)??;
    let name = options.name;
    let file = blocking(move || ImportFile::read(&name, Input::File { name: &name, bytes: &bytes }, &reading)).await;
    let (mut report, duplicate) = import::import_now(&ctx.app.pool, &ctx.viewer, file, command, &|_| {}).await?;
    if report.needs_exam {
        return Err(invalid("exam", format!("this file names no exam, so give a code: {ID_RULE}")));
    }
    let can_import = report.can_commit(keep_good);
    if !can_import && !is_dry_run {
        let errors = report.errors.into_iter().chain(report.unconfirmed).take(LISTED_ERRORS);
        return Err(AppError::Invalid(errors.map(|error| Invalid::InFile(Box::new(error))).collect()).into());
    }
    if let Some(duplicate) = duplicate {
        let message = format!(
            "the exam has {} of these questions already; to update them, use the name `{}`",
            duplicate.shared, duplicate.source
        );
        report.warnings.push(finding::Finding::new(&report.source, 1, message));
    }
    Ok(Json(Import { imported: !is_dry_run, can_import, ..describe(&ctx, &report).await? }))
}

async fn describe(ctx: &RequestContext, report: &ImportReport) -> sqlx::Result<Import> {
    let changed: Vec<_> = report.key_changes().map(|change| change.question).collect();
    let counts = corrections::answered(&ctx.app.pool, &changed).await?;
    let ids = |wanted: fn(ImportChange) -> bool| {
        report
            .questions()
            .filter(|(change, _)| wanted(*change))
            .map(|(_, question)| question.value.id.clone())
            .collect()
    };
    let key_change = |change: &import::KeyChange| {
        let answered = counts.get(&change.question).copied().unwrap_or_default();
        KeyChange {
            id: change.id.clone(),
            key_was: change.key_was.clone(),
            key_now: change.key_now.clone(),
            change: change.change,
            answers: answered.answers,
            learners: answered.learners,
        }
    };
    Ok(Import {
        imported: false,
        can_import: false,
        format: report.format.into(),
        exams: report.exams.clone(),
        new: ids(|change| change == ImportChange::New),
        changed: ids(ImportChange::is_changed),
        unchanged: ids(ImportChange::is_unchanged),
        retired: report.retired().map(|question| question.id.clone()).collect(),
        key_changes: report.key_changes().map(key_change).collect(),
        errors: findings(report.errors.iter().chain(&report.unconfirmed)),
        skipped: findings(&report.skipped),
        warnings: findings(&report.warnings),
    })
}

#[derive(Serialize, ToSchema)]
pub struct Export {
    questions: usize,
    file_url: String,
    /// What this format cannot carry.
    losses: Vec<Loss>,
}

#[derive(Serialize, ToSchema)]
struct Loss {
    what: String,
    questions: Vec<String>,
}

/// See what an export would leave out
#[utoipa::path(get, path = "/api/v1/exams/{code}/exports/{format}", params(("code" = String, Path), ("format" = inline(Target), Path)), responses((status = 200, description = "A report", body = Export)))]
pub async fn get_export(ctx: RequestContext, Path((code, format)): Path<(String, String)>) -> Reply<Export> {
    let _lock = download::EXPORTING.lock().await;
    let (exam, _, exported) = download::exported(&ctx, &code, &format).await?;
    Ok(Json(Export {
        questions: exported.questions,
        file_url: format!("{}/api/v1{}/exports/{format}/file", ctx.client.origin, exam.path),
        losses: exported
            .losses
            .into_iter()
            .map(|loss| Loss { what: loss.what.into(), questions: loss.questions })
            .collect(),
    }))
}

/// Download an exam, with its answers
#[utoipa::path(get, path = "/api/v1/exams/{code}/exports/{format}/file", params(("code" = String, Path), ("format" = inline(Target), Path)), responses((status = 200, description = "The file", content_type = "*/*")))]
pub async fn download_export(ctx: RequestContext, Path((code, format)): Path<(String, String)>) -> HandlerResult {
    download::file(ctx, Path((code, format))).await
}

/// In a request, what is left out stays as it is.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Access {
    visibility: Visibility,
    /// How many of its first questions anyone may see.
    #[schema(maximum = 200)]
    sample: Option<usize>,
    /// The classes that have it, if it is for classes.
    classes: Option<Vec<i64>>,
}

impl From<ExamAccess> for Access {
    fn from(ExamAccess { visibility, sample, classes }: ExamAccess) -> Self {
        Self {
            visibility,
            sample: Some(sample),
            classes: (visibility == Visibility::Classes).then(|| classes.iter().map(|id| id.0).collect()),
        }
    }
}

/// See who can see an exam
#[utoipa::path(get, path = "/api/v1/exams/{code}/access", responses((status = 200, description = "As it is", body = Access)))]
pub async fn get_access(ctx: RequestContext, Path(code): Path<String>) -> Reply<Access> {
    Ok(Json(exams::access(&ctx.app.pool, ctx.exam(&code)?).await?.into()))
}

/// Set who can see an exam
#[utoipa::path(put, path = "/api/v1/exams/{code}/access", request_body = Access, responses((status = 200, description = "As it now is", body = Access)))]
pub async fn set_access(ctx: RequestContext, Path(code): Path<String>, Body(sent): Body<Access>) -> Reply<Access> {
    let pool = &ctx.app.pool;
    let exam = ctx.exam(&code)?;
    if sent.sample > Some(MAX_SAMPLE) {
        return Err(invalid("sample", format!("give at most {MAX_SAMPLE}")));
    }
    let mut access = exams::access(pool, exam).await?;
    if let Some(ids) = sent.classes {
        access.classes = ids.into_iter().map(ClassId).collect();
        let all = classes::list(pool, &ctx.viewer, Whose::Everyones).await?;
        if sent.visibility != Visibility::Classes {
            return Err(invalid("classes", "it needs the visibility `classes`"));
        } else if let Some(id) = access.classes.iter().find(|id| all.iter().all(|class| class.id != **id)) {
            return Err(invalid("classes", format!("there is no class {id}")));
        }
    }
    let visibility = sent.visibility;
    let sample = sent.sample.unwrap_or(access.sample);
    exams::set_access(pool, &ctx.viewer, exam, ExamAccess { visibility, sample, ..access }, "").await?;
    Ok(Json(ExamAccess { visibility, sample, ..exams::access(pool, exam).await? }.into()))
}
