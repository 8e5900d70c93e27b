//! An exam's questions, with search and filters.

use std::collections::HashSet;

use askama::Template;
use serde::Deserialize;

use super::Row;
use crate::{
    bank::catalog::{ExamEntry, Listing},
    domain::{
        exam::Objective,
        question::{Difficulty, QuestionKind},
    },
    services::search::search,
    study::{
        selection::Filter,
        statuses::{Pool, QuestionStatuses},
    },
    web::{
        context::RequestContext,
        form::{Path, Query, with_query},
        humanize,
        layout::{Layout, Link},
        pager::{Pager, page_number},
        response::{HandlerResult, render},
    },
};

const PAGE_SIZE: usize = 25;
const CONCEPTS: usize = 3;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    q: String,
    domain: String,
    objective: String,
    difficulty: String,
    #[serde(rename = "type")]
    kind: String,
    pool: String,
    page: String,
}

#[derive(Template)]
#[template(path = "browse/list.html")]
struct ListPage<'a> {
    layout: Layout,
    exam: &'a ExamEntry,
    params: &'a Params,
    objective: Option<&'a Objective>,
    is_narrowed: bool,
    total: usize,
    corrected: Option<String>,
    concepts: Vec<Link>,
    /// The URL of the session builder with the same filters. The builder cannot search, so a search has no such link.
    practice: Option<String>,
    rows: Vec<Row<'a>>,
    pager: Pager,
}

pub struct Matches<'a> {
    pub listings: Vec<&'a Listing>,
    corrected: Option<String>,
}

impl Params {
    pub fn filter(&self) -> Filter {
        let list = |value: &String| if value.is_empty() { Vec::new() } else { vec![value.clone()] };
        Filter {
            domains: if self.objective.is_empty() { list(&self.domain) } else { Vec::new() },
            objectives: list(&self.objective),
            concept: None,
            difficulties: Difficulty::parse(&self.difficulty).into_iter().collect(),
            kinds: QuestionKind::parse(&self.kind).into_iter().collect(),
            pool: Pool::parse(&self.pool).unwrap_or_default(),
        }
    }

    /// Ignores the filter on the learner's progress, since a question leaves such a list by being answered.
    pub async fn matches<'a>(&self, ctx: &RequestContext, exam: &'a ExamEntry) -> sqlx::Result<Matches<'a>> {
        let listings = Filter { pool: Pool::All, ..self.filter() }.apply(exam, &QuestionStatuses::default());
        if self.q.trim().is_empty() {
            return Ok(Matches { listings, corrected: None });
        }
        let passes: HashSet<usize> = listings.iter().map(|listing| listing.number).collect();
        let found = search(ctx, &[exam], &self.q).await?;
        let ranked = found.questions.into_iter().map(|(_, listing)| listing);
        Ok(Matches {
            listings: ranked.filter(|listing| passes.contains(&listing.number)).collect(),
            corrected: found.corrected,
        })
    }

    fn url(&self, list: &str) -> String {
        let Self { q, domain, objective, difficulty, kind, pool, .. } = self;
        let pairs = [
            ("q", q),
            ("domain", domain),
            ("objective", objective),
            ("difficulty", difficulty),
            ("type", kind),
            ("pool", pool),
        ];
        with_query(list, pairs.map(|(name, value)| (name, value.as_str())))
    }
}

/// Returns links to the first few concepts that these questions belong to.
fn concepts(exam: &ExamEntry, listings: &[&Listing]) -> Vec<Link> {
    let mut seen = HashSet::new();
    let topics =
        listings.iter().filter(|listing| seen.insert(listing.topic)).map(|listing| &exam.topics[listing.topic]);
    let titled = topics.filter(|topic| !topic.concept.title.is_empty());
    titled.take(CONCEPTS).map(|topic| Link::new(&topic.concept.title, exam.topic_path(topic))).collect()
}

pub async fn page(ctx: RequestContext, Path(code): Path<String>, Query(params): Query<Params>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let pool = &ctx.app.pool;
    let learner = ctx.viewer.id();
    let filter = params.filter();
    let is_by_status = filter.pool != Pool::All;
    let mut statuses =
        if is_by_status { QuestionStatuses::load(pool, learner).await? } else { QuestionStatuses::default() };
    let Matches { mut listings, corrected } = params.matches(&ctx, exam).await?;
    listings.retain(|listing| statuses.of(listing).is_in(filter.pool));
    let is_search = !params.q.trim().is_empty();

    let list = format!("{}/questions", exam.path);
    let is_narrowed = params.url(&list) != list;
    let total = listings.len();
    let concepts = if is_search || !params.objective.is_empty() { concepts(exam, &listings) } else { Vec::new() };
    let practice = (is_narrowed && !is_search && total > 0).then(|| params.url(&format!("{}/practice", exam.path)));
    let pager = Pager::new(params.url(&list), page_number(&params.page), total, PAGE_SIZE);
    let listings = pager.take(listings);
    if !is_by_status {
        statuses = QuestionStatuses::among(pool, learner, listings.iter().map(|listing| listing.question.id).collect())
            .await?;
    }
    let here = if is_narrowed { params.url(&list) } else { String::new() };
    let rows =
        listings.into_iter().map(|listing| Row { exam, listing, status: statuses.of(listing), list: &here }).collect();
    let mut layout = Layout::new(&ctx, format!("{} questions", exam.code()));
    if !is_narrowed {
        let description = format!(
            "Browse and search {} for {} ({}).",
            humanize::count(total, "practice question"),
            exam.code(),
            exam.definition.title
        );
        layout = layout.public(&ctx, &pager.link(pager.page), &description);
    }
    render(&ListPage {
        layout,
        exam,
        objective: exam.definition.objective(&params.objective),
        params: &params,
        is_narrowed,
        total,
        corrected,
        concepts,
        practice,
        rows,
        pager,
    })
}
