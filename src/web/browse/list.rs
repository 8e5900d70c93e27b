//! An exam's questions, with search and filters.

use std::collections::{HashMap, HashSet};

use askama::Template;
use serde::Deserialize;

use super::Row;
use crate::{
    bank::{
        catalog::{ExamEntry, Listing},
        search::search,
    },
    domain::{
        exam::Objective,
        question::{Difficulty, Kind},
    },
    study::{
        selection::Filter,
        standings::{Marks, Pool},
    },
    web::{
        error::{Reply, show},
        form::{Path, Query, with_query},
        layout::{Crumb, Layout},
        pager::{Pager, page_number},
        visit::Visit,
        words,
    },
};

const PAGE_SIZE: usize = 25;
const CONCEPTS: usize = 3;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Parameters {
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
    asked: &'a Parameters,
    objective: Option<&'a Objective>,
    is_narrowed: bool,
    total: usize,
    concepts: Vec<Crumb>,
    /// The session builder with the same filters. It has no search.
    practice: Option<String>,
    rows: Vec<Row<'a>>,
    pager: Pager,
}

impl Parameters {
    fn filter(&self) -> Filter {
        let list = |value: &String| if value.is_empty() { Vec::new() } else { vec![value.clone()] };
        Filter {
            domains: if self.objective.is_empty() { list(&self.domain) } else { Vec::new() },
            objectives: list(&self.objective),
            concept: None,
            difficulties: Difficulty::parse(&self.difficulty).into_iter().collect(),
            kinds: Kind::parse(&self.kind).into_iter().collect(),
            pool: Pool::parse(&self.pool).unwrap_or_default(),
        }
    }

    fn address(&self, list: &str) -> String {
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

/// The pages of the first few concepts that these questions belong to.
fn concepts(exam: &ExamEntry, listings: &[&Listing]) -> Vec<Crumb> {
    let mut taken = HashSet::new();
    let topics =
        listings.iter().filter(|listing| taken.insert(listing.topic)).map(|listing| &exam.topics[listing.topic]);
    let titled = topics.filter(|topic| !topic.concept.title.is_empty());
    titled.take(CONCEPTS).map(|topic| Crumb::new(&topic.concept.title, exam.topic_path(topic))).collect()
}

pub async fn page(visit: Visit, Path(code): Path<String>, Query(asked): Query<Parameters>) -> Reply {
    let exam = visit.exam(&code)?;
    let (pool, learner, filter) = (&visit.app.pool, visit.learner_id(), asked.filter());
    let is_by_marks = filter.pool != Pool::All;
    let mut marks = if is_by_marks { Marks::load(pool, learner).await? } else { Marks::default() };
    let mut listings = filter.apply(exam, &marks);
    let is_search = !asked.q.trim().is_empty();
    if is_search {
        let rank: HashMap<i64, usize> = search(pool, exam.id, &asked.q).await?.into_iter().zip(0..).collect();
        listings.retain(|listing| rank.contains_key(&listing.question.id));
        listings.sort_by_key(|listing| rank[&listing.question.id]);
    }

    let list = format!("{}/questions", exam.path);
    let is_narrowed = asked.address(&list) != list;
    let total = listings.len();
    let concepts = if is_search || !asked.objective.is_empty() { concepts(exam, &listings) } else { Vec::new() };
    let practice = (is_narrowed && !is_search && total > 0).then(|| asked.address(&format!("{}/practice", exam.path)));
    let pager = Pager::new(asked.address(&list), page_number(&asked.page), total, PAGE_SIZE);
    let listings = pager.take(listings);
    if !is_by_marks {
        marks = Marks::among(pool, learner, listings.iter().map(|listing| listing.question.id).collect()).await?;
    }
    let rows = listings.into_iter().map(|listing| Row { exam, listing, mark: marks.of(listing) }).collect();
    let mut layout = Layout::new(&visit, format!("{} questions", exam.code()));
    if !is_narrowed {
        let description =
            format!("Browse and search {} for {}.", words::count(total, "practice question"), exam.definition.title);
        layout = layout.public(&visit, &pager.link(pager.page), &description);
    }
    show(&ListPage {
        layout,
        exam,
        objective: exam.definition.objective(&asked.objective),
        asked: &asked,
        is_narrowed,
        total,
        concepts,
        practice,
        rows,
        pager,
    })
}
