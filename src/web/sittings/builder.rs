//! Building a practice session.

use askama::Template;
use serde::Deserialize;
use uuid::Uuid;

use super::History;
use crate::{
    bank::catalog::{ExamEntry, path_segment},
    domain::{
        exam::Domain,
        question::{Difficulty, QuestionKind},
    },
    services::sittings::{MAX_SESSION_SIZE, PracticeSettings, StartRequest, start_practice},
    study::{
        selection::Filter,
        sittings::{SittingKind, history::SittingFilter},
        statuses::{Pool, QuestionStatuses},
    },
    web::{
        context::RequestContext,
        error::Error,
        form::{Form, Path, Present, Query},
        layout::Layout,
        response::{FormError, HandlerResult, redirect, render},
    },
};

const DEFAULT_SIZE: usize = 10;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    domain: Vec<String>,
    objective: Vec<String>,
    concept: String,
    difficulty: Vec<String>,
    #[serde(rename = "type")]
    kind: Vec<String>,
    pool: String,
    size: String,
    feedback: String,
    request: String,
    time_zone: String,
    page: String,
    /// Set by the button on a lesson's page.
    lesson: Present,
    offline: Present,
}

#[derive(Template)]
#[template(path = "sittings/builder.html")]
struct BuilderPage<'a> {
    layout: Layout,
    exam: &'a ExamEntry,
    fields: &'a Fields,
    /// This page's path, with the exam code in the same case as in the request.
    action: String,
    filter: Filter,
    match_count: String,
    /// The difficulties that occur in the exam. Only these are offered, and the same goes for `kinds`.
    difficulties: Vec<Difficulty>,
    kinds: Vec<QuestionKind>,
    history: History<'a>,
    request: Uuid,
    error: Option<String>,
}

impl Fields {
    fn filter(&self) -> Filter {
        let non_empty = |values: &[String]| values.iter().filter(|value| !value.is_empty()).cloned().collect();
        Filter {
            domains: non_empty(&self.domain),
            objectives: non_empty(&self.objective),
            concept: Some(self.concept.clone()).filter(|slug| !slug.is_empty()),
            difficulties: self.difficulty.iter().filter_map(|name| Difficulty::parse(name)).collect(),
            kinds: self.kind.iter().filter_map(|name| QuestionKind::parse(name)).collect(),
            pool: Pool::parse(&self.pool).unwrap_or_default(),
        }
    }

    /// Returns 0 for anything that is not a number, so that it is rejected as a session size.
    fn size(&self) -> usize {
        match self.size.trim() {
            "" => DEFAULT_SIZE,
            size => size.parse().unwrap_or(0),
        }
    }
}

/// Describes how many questions match. It also names the selected concept, domain or objective, because a link may have
/// checked a box far down the form.
fn match_count(exam: &ExamEntry, filter: &Filter, statuses: &QuestionStatuses) -> String {
    let count = match filter.available(exam, statuses).len() {
        0 => "No questions match".to_owned(),
        1 => "1 question matches".to_owned(),
        count => format!("{count} questions match"),
    };
    match filter.subject(exam) {
        Some(subject) => format!("{count}: {subject}"),
        None => count,
    }
}

async fn builder<'a>(ctx: &'a RequestContext, code: &str, fields: &'a Fields) -> Result<BuilderPage<'a>, Error> {
    let exam = ctx.exam(code)?;
    let path = format!("{}/practice", exam.path);
    let history = History::load(ctx, SittingFilter::Practice { exam: exam.id }, &path, &fields.page).await?;
    let statuses = QuestionStatuses::load(&ctx.app.pool, ctx.viewer.id()).await?;
    let questions = || exam.listings.iter().map(|listing| &listing.question);
    let description =
        format!("Build a practice session for {} by domain, difficulty and what you have missed.", exam.code());
    Ok(BuilderPage {
        layout: Layout::new(ctx, format!("Practice {}", exam.code()))
            .public(ctx, &path, &description)
            .script("builder.js"),
        exam,
        fields,
        match_count: match_count(exam, &fields.filter(), &statuses),
        action: format!("/exams/{}/practice", path_segment(code)),
        filter: fields.filter(),
        difficulties: Difficulty::ALL
            .iter()
            .copied()
            .filter(|&level| questions().any(|question| question.difficulty == Some(level)))
            .collect(),
        kinds: QuestionKind::ALL.iter().copied().filter(|kind| exam.has_kind(kind)).collect(),
        history,
        request: Uuid::new_v4(),
        error: None,
    })
}

pub async fn page(ctx: RequestContext, Path(code): Path<String>, Query(fields): Query<Fields>) -> HandlerResult {
    render(&builder(&ctx, &code, &fields).await?)
}

pub async fn count(
    ctx: RequestContext,
    Path(code): Path<String>,
    Query(fields): Query<Fields>,
) -> Result<String, Error> {
    let statuses = QuestionStatuses::load(&ctx.app.pool, ctx.viewer.id()).await?;
    Ok(match_count(ctx.exam(&code)?, &fields.filter(), &statuses))
}

pub async fn start(ctx: RequestContext, Path(code): Path<String>, Form(fields): Form<Fields>) -> HandlerResult {
    let kind = if fields.feedback == "end" && !fields.offline.0 { SittingKind::Quiz } else { SittingKind::Practice };
    let settings =
        PracticeSettings { filter: fields.filter(), size: fields.size(), kind, follows_lesson: fields.lesson.0 };
    let request = StartRequest { nonce: &fields.request, time_zone: &fields.time_zone };
    match start_practice(&ctx, ctx.exam(&code)?, &settings, request).await {
        Ok(id) => redirect(&super::start_url(id, fields.offline)),
        Err(error) => {
            let error = FormError::of(error)?;
            error.status.render(&BuilderPage { error: Some(error.message), ..builder(&ctx, &code, &fields).await? })
        }
    }
}

impl BuilderPage<'_> {
    fn has_ticks(&self, domain: &Domain) -> bool {
        domain.walk().any(|objective| self.filter.objectives.contains(&objective.id))
    }
}
