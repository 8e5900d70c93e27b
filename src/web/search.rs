//! The site's search, over exams, lessons, objectives and questions.

use askama::Template;
use serde::Deserialize;

use super::{
    browse::Row,
    context::RequestContext,
    form::{Query, with_query},
    humanize,
    layout::Layout,
    pager::{Pager, page_number},
    response::{HandlerResult, render},
    routes::{Access::Anyone, Route, get},
};
use crate::{
    bank::catalog::ExamEntry,
    domain::markdown::plain,
    services::search::{Found, search},
    study::statuses::QuestionStatuses,
};

const PAGE_SIZE: usize = 20;
/// How many exams, lessons and objectives are shown at once. Up to `MAX_RESULTS` of each are a click away.
const SHOWN: usize = 5;
const MAX_RESULTS: usize = 50;

pub fn routes() -> Vec<Route> {
    vec![get("/search", Anyone, page).follows_bank()]
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    q: String,
    /// The code of the one exam to search. Any other value means every exam.
    exam: String,
    page: String,
}

/// A result that is not a question.
struct Entry<'a> {
    exam: &'a ExamEntry,
    title: &'a str,
    detail: String,
    path: String,
}

#[derive(Template)]
#[template(path = "search.html")]
struct SearchPage<'a> {
    layout: Layout,
    params: &'a Params,
    corrected: Option<String>,
    only: Option<&'a ExamEntry>,
    /// The exams that have results, to narrow the search to.
    exams: Vec<&'a ExamEntry>,
    /// Each heading, with its results. They are on the first page only.
    groups: Vec<(&'static str, Vec<Entry<'a>>)>,
    total: usize,
    rows: Vec<Row<'a>>,
    pager: Pager,
}

impl Params {
    pub async fn find<'a>(&self, ctx: &'a RequestContext) -> sqlx::Result<Found<'a>> {
        let exams = ctx.exam(&self.exam).map_or_else(|_| ctx.exams().collect(), |exam| vec![exam]);
        search(ctx, &exams, &self.q).await
    }

    fn url(&self, exam: &str) -> String {
        with_query("/search", [("q", self.q.as_str()), ("exam", exam)])
    }
}

async fn page(ctx: RequestContext, Query(params): Query<Params>) -> HandlerResult {
    let found = params.find(&ctx).await?;
    let here = params.url(&params.exam);
    let pager = Pager::new(&here, page_number(&params.page), found.questions.len(), PAGE_SIZE);
    let shown = pager.take(found.questions.iter().copied());
    let ids = shown.iter().map(|(_, listing)| listing.question.id).collect();
    let statuses = QuestionStatuses::among(&ctx.app.pool, ctx.viewer.id(), ids).await?;
    let has_results =
        |exam: &&ExamEntry| found.questions.iter().any(|(_, listing)| exam.listing(listing.question.id).is_some());
    render(&SearchPage {
        layout: Layout { search: params.q.clone(), ..Layout::new(&ctx, "Search") },
        params: &params,
        only: ctx.exam(&params.exam).ok(),
        exams: ctx.exams().filter(has_results).take(MAX_RESULTS).collect(),
        groups: if pager.page == 1 { groups(&found) } else { Vec::new() },
        total: found.questions.len(),
        rows: shown
            .into_iter()
            .map(|(exam, listing)| Row { exam, listing, status: statuses.of(listing), list: &here })
            .collect(),
        corrected: found.corrected,
        pager,
    })
}

fn groups<'a>(found: &Found<'a>) -> Vec<(&'static str, Vec<Entry<'a>>)> {
    let exams = found.exams.iter().map(|&exam| Entry {
        exam,
        title: &exam.definition.title,
        detail: plain(&exam.definition.summary),
        path: exam.path.clone(),
    });
    let lessons = found.topics.iter().map(|&(exam, topic)| Entry {
        exam,
        title: &topic.concept.title,
        detail: plain(&topic.concept.summary),
        path: exam.topic_path(topic),
    });
    let objectives = found.objectives.iter().map(|&(exam, objective)| Entry {
        exam,
        title: &objective.title,
        detail: String::new(),
        path: with_query(&format!("{}/questions", exam.path), [("objective", objective.id.as_str())]),
    });
    let mut groups = vec![
        ("Exams", exams.take(MAX_RESULTS).collect::<Vec<_>>()),
        ("Lessons", lessons.take(MAX_RESULTS).collect()),
        ("Objectives", objectives.take(MAX_RESULTS).collect()),
    ];
    groups.retain(|(_, entries)| !entries.is_empty());
    groups
}
