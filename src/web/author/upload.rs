//! An upload's page: the wait for its job, the dry run with its preview and decisions, and the result.

use askama::Template;
use axum::{http::header, response::IntoResponse};
use serde::Deserialize;
use uuid::Uuid;

use super::{advice::advice, columns, exam_path, preview, trail, upload_path};
use crate::{
    bank::{
        authoring,
        catalog::ExamEntry,
        import::{Change, KeyChanges, Request, Verdict},
        uploads::{
            self, Choices, Stage, Upload,
            preview::{Previewed, list, place},
        },
    },
    formats::{Format, parse_encoding},
    markup::{excerpt, syntax::plain},
    platform::blocking,
    web::{
        error::{Error, Refused, Reply, see, show},
        form::{Form, Path, Present, Query, with_query},
        layout::{Crumb, Layout},
        pager::{Pager, page_number},
        visit::Visit,
        words,
    },
};

const PAGE_SIZE: usize = 20;
const RELOAD_SECONDS: &str = "1";

#[derive(Template)]
#[template(path = "author/waiting.html")]
struct WaitingPage<'a> {
    layout: Layout,
    trail: Vec<Crumb>,
    upload: &'a Upload,
}

#[derive(Template)]
#[template(path = "author/upload.html")]
struct UploadPage<'a> {
    layout: Layout,
    trail: Vec<Crumb>,
    path: String,
    upload: &'a Upload,
    /// Those of the file's exams that the site has.
    exams: Vec<&'a ExamEntry>,
    /// Open on the site, once the file is imported.
    conflicts: i64,
    only: Option<Change>,
    rows: Vec<Previewed>,
    pager: Pager,
    /// The previewed question's number and HTML.
    shown: Option<(usize, String)>,
    refusal: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Parameters {
    only: String,
    page: String,
    question: String,
}

impl<'a> UploadPage<'a> {
    async fn load(visit: &'a Visit, upload: &'a Upload, asked: &Parameters) -> Result<Self, Error> {
        let (pool, id, summary) = (&visit.app.pool, upload.id, &upload.summary);
        let (path, only) = (upload_path(id), Change::parse(&asked.only));
        let address = with_query(&path, [("only", only.map_or("", Change::name))]);
        let pager = Pager::new(address, page_number(&asked.page), summary.count(only), PAGE_SIZE);
        let rows = list(pool, id, only, (pager.page - 1) * PAGE_SIZE, PAGE_SIZE).await?;
        let first = rows.first().filter(|_| asked.question.is_empty()).map(|first| first.number as usize);
        let number = first.unwrap_or(page_number(&asked.question)).min(summary.count(None).max(1));
        let shown = match list(pool, id, None, number - 1, 1).await?.pop() {
            Some(previewed) => Some((number, blocking(move || preview::render(id, previewed)).await?)),
            None => None,
        };
        let is_imported = upload.stage == Stage::Imported;
        Ok(Self {
            conflicts: if is_imported { authoring::list::waiting(pool).await?.conflicts } else { 0 },
            layout: Layout::new(visit, &upload.name),
            trail: trail(None),
            exams: summary.exams.iter().filter_map(|code| visit.catalog.exam(code)).collect(),
            path,
            upload,
            only,
            rows,
            pager,
            shown,
            refusal: None,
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
        if self.upload.stage == Stage::Imported { "Retired" } else { "To be retired" }
    }

    fn left_out(&self) -> Option<Vec<String>> {
        columns::left_out(self.upload)
    }

    fn stem_of(&self, row: &Previewed) -> String {
        excerpt(&plain(&row.question.stem), 120)
    }
}

pub async fn page(visit: Visit, Path(id): Path<Uuid>, Query(asked): Query<Parameters>) -> Reply {
    let upload = super::upload(&visit, id).await?;
    if matches!(upload.stage, Stage::Checked | Stage::Imported) {
        return show(&UploadPage::load(&visit, &upload, &asked).await?);
    }
    let page = show(&WaitingPage { layout: Layout::new(&visit, &upload.name), trail: trail(None), upload: &upload })?;
    Ok(([(header::REFRESH, RELOAD_SECONDS)], page).into_response())
}

async fn refuse(visit: &Visit, upload: &Upload, how: Refused, refusal: String) -> Reply {
    how.show(&UploadPage { refusal: Some(refusal), ..UploadPage::load(visit, upload, &Parameters::default()).await? })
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

pub async fn check(visit: Visit, Path(id): Path<Uuid>, Form(typed): Form<Reading>) -> Reply {
    let mut upload = super::upload(&visit, id).await?;
    let format = Format::parse(&typed.format);
    upload.choices = Choices {
        request: Request { exam: typed.exam.trim().into(), source: typed.source.trim().into(), ..Request::default() },
        format,
        key_base: typed.key_base.parse().ok().filter(|base| *base <= 1),
        encoding: typed.encoding.trim().into(),
        ..upload.choices
    };
    if let Some(fault) = parse_encoding(&typed.encoding).err().filter(|_| !upload.choices.encoding.is_empty()) {
        return refuse(&visit, &upload, Refused::Invalid, advice(&fault)).await;
    }
    uploads::queue_stage(&visit.app.pool, id, upload.round, Stage::Checking, &upload.choices).await?;
    see(&upload_path(id))
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Decisions {
    round: i32,
    keep_good: Present,
    key_changes: KeyChanges,
    retire_missing: Present,
}

pub async fn import(visit: Visit, Path(id): Path<Uuid>, Form(decided): Form<Decisions>) -> Reply {
    let mut upload = super::upload(&visit, id).await?;
    if upload.stage != Stage::Checked || upload.summary.verdict == Verdict::Stopped {
        return see(&upload_path(id));
    }
    if decided.round != upload.round {
        let refusal = "The file has been checked again since you saw it. Look over this result, then import.";
        return refuse(&visit, &upload, Refused::Conflict, refusal.into()).await;
    }
    let request = &mut upload.choices.request;
    (request.key_changes, request.retire_missing) = (decided.key_changes, decided.retire_missing.0);
    // Leaving near matches as they are is a choice that the form has offered, and needs no second tick.
    request.keep_good = decided.keep_good.0 || upload.summary.errors.total == 0;
    if !request.keep_good {
        let refusal =
            "Some questions are refused. Mend the file and upload it again, or tick the box to take the others.";
        return refuse(&visit, &upload, Refused::Invalid, refusal.into()).await;
    }
    uploads::queue_stage(&visit.app.pool, id, upload.round, Stage::Importing, &upload.choices).await?;
    see(&upload_path(id))
}

pub async fn discard(visit: Visit, Path(id): Path<Uuid>) -> Reply {
    uploads::discard(&visit.app.pool, id).await?;
    see("/author")
}
