//! Flashcards, as a text file for Anki.

use askama::Template;
use axum::{
    http::{HeaderMap, header},
    response::IntoResponse,
};
use serde::Deserialize;

use crate::{
    bank::{
        catalog::{ExamEntry, path_segment},
        media::digest,
        revision::Revision,
    },
    domain::order::{OptionIndex, Order},
    error::Resource,
    formats::{anki, anki::Note},
    services::flashcards::{Flashcard, flashcards},
    study::{selection::Filter, statuses::Pool},
    web::{
        client::header_text,
        context::RequestContext,
        error::Error,
        form::{Path, Query},
        layout::Layout,
        question::form::slot_labels,
        response::{HandlerResult, redirect, render},
    },
};

/// With none of these, the cards are the learner's mistakes.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    pool: String,
    domain: String,
    objective: String,
    concept: String,
}

#[derive(Template)]
#[template(path = "learn/flashcards.html")]
struct FlashcardsPage<'a> {
    layout: Layout,
    exam: &'a ExamEntry,
    was_empty: bool,
}

#[derive(Template)]
#[template(path = "learn/card_front.html")]
struct Front<'a> {
    revision: &'a Revision,
    order: &'a Order,
    /// The rows of a matching question.
    prompts: Vec<String>,
}

#[derive(Template)]
#[template(path = "learn/card_back.html")]
struct Back<'a> {
    revision: &'a Revision,
    order: &'a Order,
    key: Vec<OptionIndex>,
    labels: Vec<String>,
    url: String,
}

impl Params {
    fn filter(&self, exam: &ExamEntry) -> Result<Option<Filter>, Error> {
        let given = |value: &String| Some(value.clone()).filter(|value| !value.is_empty());
        if [&self.pool, &self.domain, &self.objective, &self.concept].iter().all(|value| value.is_empty()) {
            return Ok(None);
        }
        if !self.concept.is_empty() && !exam.topics.iter().any(|topic| topic.slug == self.concept) {
            return Err(Resource::Concept.into());
        }
        let unknown = || Error::Malformed(format!("There is no set of questions called “{}”", self.pool));
        Ok(Some(Filter {
            domains: Vec::from_iter(given(&self.domain)),
            objectives: Vec::from_iter(given(&self.objective)),
            concept: given(&self.concept),
            pool: if self.pool.is_empty() { Pool::All } else { Pool::parse(&self.pool).ok_or_else(unknown)? },
            ..Filter::default()
        }))
    }
}

pub async fn page(ctx: RequestContext, Path(code): Path<String>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    render(&FlashcardsPage {
        layout: Layout::new(&ctx, format!("Flashcards · {}", exam.code())),
        exam,
        was_empty: ctx.here.ends_with("?empty=on"),
    })
}

pub async fn file(
    ctx: RequestContext,
    Path(code): Path<String>,
    Query(params): Query<Params>,
    request: HeaderMap,
) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let cards = flashcards(&ctx, exam, params.filter(exam)?.as_ref()).await?;
    // A script still gets a file, with no cards.
    if cards.is_empty() && header_text(&request, header::ACCEPT).contains("text/html") {
        return redirect(&format!("{}/flashcards?empty=on", exam.path));
    }
    let notes = cards.iter().map(|card| note(&ctx, exam, card)).collect::<Result<Vec<_>, _>>()?;
    let headers = [
        (header::CONTENT_TYPE, "text/plain; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{}-flashcards.txt\"", path_segment(exam.code()))),
    ];
    Ok((headers, anki::write(exam.code(), &notes)).into_response())
}

fn note(ctx: &RequestContext, exam: &ExamEntry, card: &Flashcard<'_>) -> Result<Note, Error> {
    let Flashcard { listing, revision, .. } = card;
    let origin = &ctx.client.origin;
    let order = &ctx.app.secret.order(revision.question, &revision.content, 0);
    let labels = slot_labels(revision, order);
    let prompts = if revision.prompts.is_empty() { Vec::new() } else { labels.clone() };
    // A text file cannot carry images, so Anki loads them from the site.
    let absolute = |html: String| html.replace(r#"<img src="/media/"#, &format!(r#"<img src="{origin}/media/"#));
    let concept = &listing.question.concept;
    let topic = (!concept.title.is_empty()).then(|| concept.file_id.clone());
    Ok(Note {
        // A question keeps its source and its id there through every revision, in every exam, and on any site.
        guid: digest(format!("{}\n{}", concept.source.name, revision.content.id).as_bytes())[..20].to_owned(),
        front: absolute(Front { revision, order, prompts }.render()?),
        back: absolute(
            Back {
                revision,
                order,
                key: revision.key_as_shown(order),
                labels,
                url: format!("{origin}{}", listing.path),
            }
            .render()?,
        ),
        tags: std::iter::once(exam.code().to_owned()).chain(topic).collect(),
    })
}
