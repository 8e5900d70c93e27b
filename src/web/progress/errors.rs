//! A learner's mistakes: reading them, practicing them and printing them.

use std::collections::HashMap;

use askama::Template;
use serde::Deserialize;
use uuid::Uuid;

use super::{layout, path};
use crate::{
    bank::catalog::{ExamEntry, Listing, QuestionEntry},
    domain::insights::errors::{Mistake, MistakeKind},
    markup,
    platform::blocking,
    services::progress::{DRILL_SIZE, load_study, start_drill},
    study::readiness::{mistakes, mistakes::MistakeDetail},
    web::{
        context::RequestContext,
        error::Error,
        form::{Form, Path, Query, with_query},
        humanize,
        layout::Layout,
        pager::{Pager, page_number},
        response::{HandlerResult, redirect, render},
        sittings,
    },
};

const PAGE_SIZE: usize = 10;

/// The most mistakes on the sheet to print.
const SHEET_SIZE: usize = 50;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    show: String,
    page: String,
    request: String,
}

struct Row<'a> {
    logged: Mistake,
    question: &'a QuestionEntry,
    path: String,
    /// Whether the question was replaced. If so, the row links to its concept's lesson and omits the old key.
    is_replaced: bool,
    lesson: Option<String>,
    detail: RenderedMistake,
}

/// A mistake's texts as HTML. The stem is shown because an answer such as "2,250" means nothing without it.
#[derive(Default)]
struct RenderedMistake {
    stem: String,
    chose: Vec<String>,
    key: Vec<String>,
    trap: String,
}

impl RenderedMistake {
    /// Returns the learner's choice and the key, each with its label.
    fn answers(&self) -> [(&'static str, &[String]); 2] {
        [("Your answer", &self.chose), ("Answer", &self.key)]
    }
}

impl From<MistakeDetail> for RenderedMistake {
    fn from(detail: MistakeDetail) -> Self {
        let context = markup::Context { media: Some(&detail.media), ..Default::default() };
        let html = |text: &String| markup::render(text, context).into_html();
        Self {
            stem: html(&detail.stem),
            chose: detail.chose.iter().map(html).collect(),
            key: detail.key.iter().map(html).collect(),
            trap: html(&detail.trap),
        }
    }
}

#[derive(Template)]
#[template(path = "progress/errors.html")]
struct ErrorsPage<'a> {
    layout: Layout,
    exam: &'a ExamEntry,
    /// The name of the kind of mistake that the list is filtered by, or empty if it is not filtered.
    shown: &'static str,
    /// Each filter's name and label, and the number of concepts that it matches.
    filters: Vec<(&'static str, &'static str, usize)>,
    held: usize,
    drill_size: usize,
    rows: Vec<Row<'a>>,
    pager: Pager,
    request: Uuid,
}

#[derive(Template)]
#[template(path = "progress/sheet.html")]
struct SheetPage<'a> {
    layout: Layout,
    exam: &'a ExamEntry,
    date: String,
    total: usize,
    rows: Vec<Row<'a>>,
}

impl Row<'_> {
    /// Returns the concept's title, or the question's label if the concept has no title.
    fn title(&self) -> &str {
        let question = self.question;
        if question.concept.title.is_empty() { question.label() } else { &question.concept.title }
    }

    /// Returns the kinds of mistake to show. A plain miss is omitted if there is a worse one, which implies it.
    fn slips(&self) -> impl Iterator<Item = MistakeKind> {
        let slips = self.logged.slips.iter().copied().enumerate();
        slips.filter(|&(rank, slip)| rank == 0 || slip != MistakeKind::Miss).map(|(_, slip)| slip)
    }
}

async fn rows<'a>(ctx: &'a RequestContext, exam: &'a ExamEntry, entries: Vec<Mistake>) -> Result<Vec<Row<'a>>, Error> {
    let Some(learner) = ctx.viewer.id() else { return Ok(Vec::new()) };
    let listings: Vec<&Listing> = entries.iter().filter_map(|logged| exam.listing(logged.question)).collect();
    let details = mistakes::details(&ctx.app.pool, &ctx.app.bank_cache, learner, &listings).await?;
    let rendered = details.into_iter().map(|(question, detail)| (question, RenderedMistake::from(detail)));
    let mut details: HashMap<_, _> = blocking(move || rendered.collect()).await;
    let row = |logged: Mistake| {
        let question = ctx.catalog.questions.get(&logged.question)?;
        let replacement = exam.replacement(question).map(|topic| exam.topic_path(topic));

        Some(Row {
            logged,
            question,
            is_replaced: replacement.is_some(),
            path: replacement.or_else(|| exam.question_path(question.id))?,
            lesson: exam.topic_of(question).map(|topic| exam.topic_path(topic)),
            detail: details.remove(&question.id).unwrap_or_default(),
        })
    };
    Ok(entries.into_iter().filter_map(row).collect())
}

pub async fn page(ctx: RequestContext, Path(code): Path<String>, Query(params): Query<Fields>) -> HandlerResult {
    let study = load_study(&ctx, &code).await?;
    let exam = study.exam;
    let mistakes = study.mistakes(&ctx.catalog);
    let slip = MistakeKind::parse(&params.show);
    let shown = slip.map_or("", MistakeKind::name);
    let listed = mistakes.of_kind(slip);
    let url = with_query(&path(exam, "/errors"), [("show", shown)]);
    let pager = Pager::new(url, page_number(&params.page), listed.len(), PAGE_SIZE);
    let filters = MistakeKind::ALL.iter().map(|&slip| (slip.name(), slip.label(), mistakes.of_kind(Some(slip)).len()));
    let filters = filters.filter(|&(name, _, count)| count > 0 || name == shown);
    render(&ErrorsPage {
        layout: layout(&ctx, exam, "My mistakes"),
        exam,
        shown,
        filters: std::iter::once(("", "All", mistakes.entries.len())).chain(filters).collect(),
        held: mistakes.held,
        drill_size: listed.len().min(DRILL_SIZE),
        rows: rows(&ctx, exam, pager.take(listed)).await?,
        pager,
        request: Uuid::new_v4(),
    })
}

pub async fn sheet(ctx: RequestContext, Path(code): Path<String>, Query(params): Query<Fields>) -> HandlerResult {
    let study = load_study(&ctx, &code).await?;
    let mut listed = study.mistakes(&ctx.catalog).of_kind(MistakeKind::parse(&params.show));
    let total = listed.len();
    listed.truncate(SHEET_SIZE);
    render(&SheetPage {
        layout: layout(&ctx, study.exam, "My mistakes to print").script("print.js"),
        exam: study.exam,
        date: humanize::date(study.today),
        total,
        rows: rows(&ctx, study.exam, listed).await?,
    })
}

pub async fn drill(ctx: RequestContext, Path(code): Path<String>, Form(fields): Form<Fields>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let sitting = start_drill(&ctx, &code, MistakeKind::parse(&fields.show), &fields.request).await?;
    redirect(&sitting.map_or_else(|| path(exam, "/errors"), sittings::path))
}
