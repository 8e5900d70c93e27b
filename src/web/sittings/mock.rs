//! Starting a mock, and the history of mocks.

use askama::Template;
use serde::Deserialize;
use uuid::Uuid;

use super::History;
use crate::{
    bank::catalog::{ExamEntry, path_segment},
    domain::{draw::needed_to_pass, ids::SittingId},
    services::sittings::{StartRequest, Timing, start_mock},
    study::{
        selection::{MockLength, MockSize},
        sittings::history::SittingFilter,
        statuses::QuestionStatuses,
    },
    web::{
        context::RequestContext,
        form::{Form, Path, Query},
        humanize,
        layout::Layout,
        response::{HandlerResult, redirect, render},
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    length: String,
    timing: String,
    request: String,
    time_zone: String,
    page: String,
    /// The open mock that the page offered to resume. It may have ended since.
    resume: Option<SittingId>,
}

#[derive(Template)]
#[template(path = "sittings/mock.html")]
struct MockPage<'a> {
    layout: Layout,
    exam: &'a ExamEntry,
    /// This page's path, with the exam code in the same case as in the request.
    action: String,
    full: MockSize,
    half: MockSize,
    /// The title and size of the exam's other form.
    other: Option<(&'a str, MockSize)>,
    is_shortened: bool,
    needed: usize,
    open: Option<SittingId>,
    history: History<'a>,
    request: Uuid,
}

pub async fn page(ctx: RequestContext, Path(code): Path<String>, Query(params): Query<Fields>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let path = format!("{}/mock", exam.path);
    let history = History::load(&ctx, SittingFilter::Mocks { exam: exam.id }, &path, &params.page).await?;
    let statuses = QuestionStatuses::load(&ctx.app.pool, ctx.viewer.id()).await?;
    let full = MockSize::of(exam, &statuses, MockLength::Full);
    let description = format!("Take a timed practice exam for {} ({}).", exam.code(), exam.definition.title);
    render(&MockPage {
        layout: Layout::new(&ctx, format!("{} practice exam", exam.code())).public(&ctx, &path, &description),
        exam,
        action: format!("/exams/{}/mock", path_segment(&code)),
        half: MockSize::of(exam, &statuses, MockLength::Half),
        other: exam
            .definition
            .other_form
            .as_ref()
            .map(|form| (form.title.as_str(), MockSize::of(exam, &statuses, MockLength::Other))),
        is_shortened: full.questions < exam.definition.questions as usize,
        needed: needed_to_pass(exam.definition.pass_mark, full.questions),
        full,
        open: history.sittings.iter().find(|mock| mock.score.is_none() && !mock.is_withheld).map(|mock| mock.id),
        history,
        request: Uuid::new_v4(),
    })
}

pub async fn start(ctx: RequestContext, Path(code): Path<String>, Form(fields): Form<Fields>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    if let Some(mock) = fields.resume {
        return redirect(&super::path(mock));
    }
    let length = MockLength::parse(&fields.length).unwrap_or_default();
    let timing = Timing::parse(&fields.timing).unwrap_or_default();
    let request = StartRequest { nonce: &fields.request, time_zone: &fields.time_zone };
    let mock = start_mock(&ctx, exam, length, timing, request).await?;
    redirect(&mock.map_or_else(|| format!("{}/mock", exam.path), super::path))
}
