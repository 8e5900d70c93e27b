//! The authors' area: writing and importing questions, and configuring and exporting exams.

pub mod access;
mod columns;
mod conflicts;
mod coverage;
pub mod download;
mod editors;
mod field;
mod findings;
mod home;
mod key_changes;
mod preview;
mod questions;
mod settings;
mod upload;

use super::{
    context::RequestContext,
    error::Error,
    layout::Link,
    routes::{Access, Route, get, post},
};
use crate::{
    bank::{
        catalog::{ExamEntry, Source},
        uploads,
        uploads::Upload,
    },
    domain::{ids::UploadId, viewer::Role},
    error::Resource,
};

const AUTHORS: Access = Access::Account(Role::Author);

pub fn routes() -> Vec<Route> {
    let mut routes = vec![
        get("/author", AUTHORS, home::page),
        get("/author/template.csv", AUTHORS, download::template),
        get("/author/exams/{code}/export/{format}", AUTHORS, download::page).with_own_queue(),
        get("/author/exams/{code}/download/{format}", AUTHORS, download::file).with_own_queue(),
        post("/author/uploads", AUTHORS, home::upload),
        get("/author/uploads/{id}", AUTHORS, upload::page),
        get("/author/uploads/{id}/images/{digest}", AUTHORS, preview::image),
        get("/author/uploads/{id}/columns", AUTHORS, columns::page),
        post("/author/uploads/{id}/columns", AUTHORS, columns::save),
        post("/author/uploads/{id}/check", AUTHORS, upload::check),
        post("/author/uploads/{id}/import", AUTHORS, upload::import),
        post("/author/uploads/{id}/discard", AUTHORS, upload::discard),
        get("/author/exams/{code}/access", AUTHORS, access::page),
        post("/author/exams/{code}/access", AUTHORS, access::save),
        get("/author/conflicts", AUTHORS, conflicts::page),
        post("/author/conflicts/{id}", AUTHORS, conflicts::resolve),
        get("/author/exams/{code}/coverage", AUTHORS, coverage::page),
    ];
    routes.extend(editors::routes().into_iter().chain(questions::routes()));
    routes
}

fn exam_path(exam: &ExamEntry) -> String {
    format!("/author{}", exam.path)
}

/// Returns a source's name as authors see it. A foreign file's source is named `exam/file`, and a generated exam's is
/// named `exam/`.
fn source_label(name: &str) -> String {
    match name.split_once('/') {
        Some((code, "")) => format!("Written for {}", code.to_uppercase()),
        Some((_, file)) => file.into(),
        None => name.into(),
    }
}

fn library_label(source: &Source) -> String {
    if source.about.title.is_empty() { source_label(&source.name) } else { source.about.title.clone() }
}

fn upload_path(id: UploadId) -> String {
    format!("/author/uploads/{id}")
}

/// Returns a trail that starts at the authors' home page, followed by `through` if it is given.
fn breadcrumbs(through: Option<Link>) -> Vec<Link> {
    [Link::new("Authoring", "/author")].into_iter().chain(through).collect()
}

async fn upload(ctx: &RequestContext, id: UploadId) -> Result<Upload, Error> {
    uploads::get(&ctx.app.pool, id).await?.ok_or(Resource::Upload.into())
}

/// Turns a message that was written to follow a file name and line number into a sentence.
fn sentence(message: &str) -> String {
    let mut chars = message.chars();
    chars
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(chars)
        .chain((!message.ends_with('.')).then_some('.'))
        .collect()
}
