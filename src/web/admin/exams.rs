//! Showing, hiding and featuring exams.

use askama::Template;
use serde::Deserialize;

use super::Params;
use crate::{
    admin::maintenance,
    bank::{catalog::ExamEntry, exams},
    domain::ids::ExamId,
    error::Resource,
    web::{
        context::RequestContext,
        form::{Form, Path, Query},
        humanize,
        layout::Layout,
        response::{HandlerResult, redirect, render},
    },
};

#[derive(Deserialize)]
pub struct Fields {
    hidden: bool,
}

#[derive(Template)]
#[template(path = "admin/exams.html")]
struct ExamsPage<'a> {
    layout: Layout,
    /// Each exam, and whether it is hidden.
    exams: Vec<(&'a ExamEntry, bool)>,
}

pub async fn page(ctx: RequestContext, Query(params): Query<Params>) -> HandlerResult {
    let all = exams::listed(&ctx.app.pool).await?;
    let exams = all.iter().filter_map(|exam| Some((ctx.catalog.exam_by_id(exam.id)?, exam.hidden))).collect();
    render(&ExamsPage { layout: params.layout(&ctx, "Exams shown"), exams })
}

pub async fn submit(
    ctx: RequestContext,
    Path(id): Path<ExamId>,
    Form(Fields { hidden }): Form<Fields>,
) -> HandlerResult {
    let exam = ctx.catalog.exam_by_id(id).ok_or(Resource::Exam)?;
    maintenance::set_exam_hidden(&ctx.app.pool, &ctx.viewer, exam, hidden).await?;
    redirect("/admin/exams?done=saved")
}

#[derive(Deserialize)]
pub struct Featuring {
    featured: bool,
}

pub async fn feature(ctx: RequestContext, Path(id): Path<ExamId>, Form(sent): Form<Featuring>) -> HandlerResult {
    let exam = ctx.catalog.exam_by_id(id).ok_or(Resource::Exam)?;
    crate::admin::appearance::set_featured(&ctx.app.pool, &ctx.viewer, exam, sent.featured).await?;
    redirect("/admin/exams?done=saved")
}
