//! A class's students, its join link and its roster.

use askama::Template;
use chrono::Utc;
use serde::Deserialize;

use crate::{
    classes,
    classes::{ClassRole, Taught, joining, members, members::Member, roster},
    domain::{
        assignment::{ClassProblem, RosterEntry},
        ids::ClassId,
    },
    formats,
    platform::blocking,
    web::{
        classes::{
            fields,
            frame::{Frame, class_path, saved, show},
        },
        context::RequestContext,
        error::Error,
        form::{FileForm, Form, Path, Query},
        humanize,
        layout::Layout,
        pager::{Pager, page_number},
        response::{FormError, HandlerResult, redirect},
    },
};

const PAGE_SIZE: usize = 100;

#[derive(Template)]
#[template(path = "classes/students.html")]
struct StudentsPage<'a> {
    layout: Layout,
    frame: Frame,
    class: &'a Taught,
    /// It is `None` if the code has expired.
    join_url: Option<String>,
    total: usize,
    students: Vec<Member>,
    pager: Pager,
    waiting: Vec<RosterEntry>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    page: String,
    /// These two describe a roster that was just added.
    rows: Option<usize>,
    matched: usize,
}

pub async fn page(ctx: RequestContext, Path(id): Path<ClassId>, Query(params): Query<Params>) -> HandlerResult {
    students_page(&ctx, &classes::taught(&ctx.app.pool, &ctx.viewer, id).await?, &params, None).await
}

async fn students_page(
    ctx: &RequestContext,
    class: &Taught,
    params: &Params,
    error: Option<FormError>,
) -> HandlerResult {
    let students = members::list(&ctx.app.pool, class, ClassRole::Student).await?;
    let frame = Frame::of_class(ctx, class, "Students").with_error(error.as_ref());
    let pager = Pager::new(format!("{}/students", frame.path), page_number(&params.page), students.len(), PAGE_SIZE);
    let mut layout = frame.layout(ctx);
    if let Some(rows) = params.rows {
        layout.notice = Some(format!(
            "The roster has {}. Already in the class: {}.",
            humanize::count(rows, "name"),
            params.matched
        ));
    }
    let page = StudentsPage {
        layout,
        frame,
        class,
        join_url: (class.join_expires_at > Utc::now())
            .then(|| format!("{}{}", ctx.client.origin, class.join_code.path())),
        total: students.iter().filter(|student| !student.is_removed).count(),
        students: pager.take(students),
        pager,
        waiting: roster::waiting(&ctx.app.pool, class).await?,
    };
    show(&page, error)
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct CodeFields {
    days: String,
}

pub async fn replace_code(ctx: RequestContext, Path(id): Path<ClassId>, Form(sent): Form<CodeFields>) -> HandlerResult {
    let class = classes::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    joining::replace_code(&ctx.app.pool, &class, fields::number(&sent.days).unwrap_or(joining::DEFAULT_DAYS)).await?;
    saved(&format!("{}/students", class_path(id)))
}

pub async fn add_roster(ctx: RequestContext, Path(id): Path<ClassId>, form: Result<FileForm, Error>) -> HandlerResult {
    let class = classes::taught(&ctx.app.pool, &ctx.viewer, id).await;
    let file = match form {
        Ok(form) => form.first_file(&ctx.viewer, formats::roster::MAX_BYTES).await?,
        Err(error) => return Err(class.err().map_or(error, Error::from)),
    };
    let class = class?;
    let added = match blocking(move || formats::roster::read(&file.bytes)).await {
        Ok(entries) => roster::add(&ctx.app.pool, &class, &entries).await,
        Err(problem) => Err(ClassProblem::Roster(problem).into()),
    };
    match added {
        Ok(added) => redirect(&format!("{}/students?rows={}&matched={}", class_path(id), added.rows, added.matched)),
        Err(error) => students_page(&ctx, &class, &Params::default(), Some(FormError::of(error)?)).await,
    }
}

pub async fn clear_roster(ctx: RequestContext, Path(id): Path<ClassId>) -> HandlerResult {
    roster::clear(&ctx.app.pool, &classes::taught(&ctx.app.pool, &ctx.viewer, id).await?).await?;
    saved(&format!("{}/students", class_path(id)))
}
