//! The list of all questions, and acting on several at once.

use askama::Template;

use crate::{
    bank::{
        authoring::{
            drafts::QuestionStage,
            list,
            list::{Filter, PAGE, Row},
            workflow,
            workflow::{BulkAction, DiscardImpact},
        },
        catalog::ExamEntry,
    },
    domain::question::{Difficulty, QuestionKind},
    web::{
        author::{breadcrumbs, field::Field, questions::QuestionId},
        context::RequestContext,
        error::Error,
        form::{EditorForm, Query, with_query},
        forms::confirm::{self, Confirmation},
        humanize,
        layout::{Layout, Link},
        pager::{Pager, page_number},
        response::{ErrorStatus, FormError, HandlerResult, redirect, render},
    },
};

#[derive(Template)]
#[template(path = "author/questions/rows.html")]
pub struct Rows {
    pub rows: Vec<Row>,
    pub has_ticks: bool,
}

#[derive(Template)]
#[template(path = "author/questions/list.html")]
struct ListPage<'a> {
    /// The exam that the list is filtered by.
    exam: Option<&'a ExamEntry>,
    objective: String,
    layout: Layout,
    breadcrumbs: Vec<Link>,
    filters: [Field; 5],
    /// This page's URL, including its filters.
    url: String,
    total: usize,
    rows: Rows,
    pager: Pager,
    error: Option<String>,
}

#[derive(Default, serde::Deserialize)]
#[serde(default)]
pub struct Done {
    done: Option<usize>,
}

fn stages(row: &Row) -> Vec<QuestionStage> {
    row.state.into_iter().chain(row.progress).collect()
}

fn label(row: &Row) -> &str {
    [&row.title, &row.excerpt].into_iter().find(|text| !text.is_empty()).map_or("Untitled question", |text| text)
}

fn select<'a>(name: &str, label: &str, value: &str, choices: impl Iterator<Item = (&'a str, &'a str)>) -> Field {
    Field::select(name, label, value, [("", "Any")].into_iter().chain(choices))
}

async fn load<'a>(ctx: &'a RequestContext, filter: &Filter) -> Result<ListPage<'a>, Error> {
    let Filter { q, exam, stage, kind, difficulty, concept, objective, page } = filter;
    let pairs = [
        ("q", q),
        ("exam", exam),
        ("stage", stage),
        ("kind", kind),
        ("difficulty", difficulty),
        ("concept", concept),
        ("objective", objective),
    ];
    let ids = list::find_ids(&ctx.app.pool, &ctx.catalog, filter).await?;
    let total = ids.len();
    let pager = Pager::new(
        with_query("/author/questions", pairs.map(|(name, value)| (name, value.as_str()))),
        page_number(page),
        total,
        PAGE,
    );
    Ok(ListPage {
        exam: ctx.exam(exam).ok(),
        objective: objective.clone(),
        layout: Layout::new(ctx, "Questions").script("ticks.js"),
        breadcrumbs: breadcrumbs(None),
        filters: [
            Field::line("q", "Search every field", q),
            select("exam", "Exam", exam, ctx.exams().map(|exam| (exam.code(), exam.code()))),
            select("stage", "Stage", stage, QuestionStage::ALL.iter().map(|stage| (stage.name(), stage.label()))),
            select("kind", "Type", kind, QuestionKind::ALL.iter().map(|kind| (kind.name(), kind.label()))),
            select(
                "difficulty",
                "Difficulty",
                difficulty,
                Difficulty::ALL.iter().map(|level| (level.name(), level.label())),
            ),
        ],
        url: pager.link(pager.page),
        total,
        rows: Rows { rows: list::rows(&ctx.app.pool, &pager.take(ids)).await?, has_ticks: true },
        pager,
        error: None,
    })
}

pub async fn page(ctx: RequestContext, Query(filter): Query<Filter>, Query(params): Query<Done>) -> HandlerResult {
    let page = load(&ctx, &filter).await?;
    render(&ListPage {
        layout: page.layout.notice(params.done.map(|done| format!("Done, for {}.", humanize::count(done, "question")))),
        ..page
    })
}

fn describe(impact: &DiscardImpact) -> String {
    let writers = if impact.writers.is_empty() { String::new() } else { format!(" by {}", impact.writers.join(", ")) };
    let drafts = format!("This discards {}{writers}.", humanize::count(impact.drafts, "draft"));
    match impact.unpublished {
        0 => format!("{drafts} What learners see does not change."),
        deleted => format!("{drafts} It deletes for good {} never published.", humanize::count(deleted, "question")),
    }
}

pub async fn act(ctx: RequestContext, Query(filter): Query<Filter>, typed: EditorForm) -> HandlerResult {
    let page = load(&ctx, &filter).await?;
    let ids: std::collections::BTreeSet<QuestionId> = typed.all("id").iter().filter_map(|id| id.parse().ok()).collect();
    let Some(action) = BulkAction::parse(&typed.text("do")).filter(|_| (1..=PAGE).contains(&ids.len())) else {
        return ErrorStatus::Invalid
            .render(&ListPage { error: Some("Select some questions, and choose what to do.".into()), ..page });
    };
    if action == BulkAction::Discard && confirm::is_needed(&ctx) {
        let text = describe(&workflow::discard_impact(&ctx.app.pool, &ids).await?);
        return Confirmation { title: "Discard this work?", text: &text, button: "Discard" }.render(&ctx);
    }
    if let Err(error) = workflow::act_on_many(&ctx.app.pool, &ctx.viewer, &ids, action).await {
        let error = FormError::of(error)?;
        return error.status.render(&ListPage { error: Some(error.message), ..page });
    }
    redirect(&with_query(&page.url, [("done", &*ids.len().to_string())]))
}
