//! Searching the exams that a viewer may see.

use std::collections::HashSet;

use super::Context;
use crate::{
    bank::{
        catalog::{ExamEntry, Listing, Topic},
        search::Target,
    },
    domain::{
        exam::Objective,
        search::{self, Query},
    },
};

/// Each list has the best match first. What several exams share is listed once, under the first of them.
#[derive(Default)]
pub struct Found<'a> {
    pub exams: Vec<&'a ExamEntry>,
    pub topics: Vec<(&'a ExamEntry, &'a Topic)>,
    pub objectives: Vec<(&'a ExamEntry, &'a Objective)>,
    pub questions: Vec<(&'a ExamEntry, &'a Listing)>,
    /// The words that were searched for, if those typed looked like a typo.
    pub corrected: Option<String>,
}

/// `exams` must come from `Context::exams` or `Context::exam`.
pub async fn search<'a>(ctx: &Context, exams: &[&'a ExamEntry], typed: &str) -> sqlx::Result<Found<'a>> {
    if typed.trim().is_empty() {
        return Ok(Found::default());
    }
    let indexes = ctx.app.search_cache.indexes(&ctx.app.pool, &ctx.catalog, exams).await?;
    let indexes: Vec<_> = indexes.iter().map(|index| &**index).collect();
    let results = search::search(&indexes, &Query::parse(typed));
    if results.hits.is_empty() {
        note_failed_search(ctx, typed).await;
    }
    let mut found = Found { corrected: results.corrected, ..Found::default() };
    for hit in results.hits {
        let exam = exams[hit.index];
        match hit.target {
            Target::Exam => found.exams.push(exam),
            Target::Objective(id) => {
                found.objectives.extend(exam.definition.objective(id).map(|objective| (exam, objective)))
            }
            Target::Topic(index) => found.topics.push((exam, &exam.topics[*index])),
            Target::Question(index) => found.questions.push((exam, &exam.listings[*index])),
        }
    }
    let mut concepts = HashSet::new();
    found.topics.retain(|(_, topic)| concepts.insert(topic.concept.id));
    let mut questions = HashSet::new();
    found.questions.retain(|(_, listing)| questions.insert(listing.question.id));
    Ok(found)
}

/// A search must still work while the database cannot write, so an error is ignored.
pub async fn note_failed_search(ctx: &Context, typed: &str) {
    crate::admin::usage::note_failed_search(&ctx.app.pool, typed).await.ok();
}
