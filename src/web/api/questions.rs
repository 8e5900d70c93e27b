//! Questions before their answers. Nothing here has a key, a reason or an authored option id.

use std::collections::HashSet;

use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    Reply,
    paging::{Page, Paging},
    request::check_topics,
};
use crate::{
    bank::{catalog::Listing, revision::Revision},
    domain::{
        access::{AnswerAccess, AnswerView},
        editing::letters::with_shown_letters,
        image::Media,
        markdown,
        markdown::media_name,
        order::Order,
        question,
        question::{Difficulty, QuestionKind},
    },
    error::Conflict,
    services::{question::ExamQuestion, search::search},
    study::{
        progress::QuestionProgress,
        selection::Filter,
        statuses::{Pool, QuestionStatuses},
    },
    web::{
        context::RequestContext,
        form::{Path, Query},
        question::views::fresh_ticket,
    },
};

#[derive(Serialize, ToSchema)]
pub struct Citation {
    title: String,
    url: String,
}

impl From<&question::Citation> for Citation {
    fn from(source: &question::Citation) -> Self {
        Self { title: source.title.clone(), url: source.url.clone() }
    }
}

/// An image's name could give an answer away, and would lead nowhere.
pub fn with_image_urls(text: &str, media: &Media) -> String {
    markdown::images(text).iter().fold(text.to_owned(), |text, image| {
        let Some(digest) = media_name(&image.target).and_then(|name| media.get(name)) else { return text };
        ["(", "<", "]: "].iter().fold(text, |text, before| {
            text.replace(&format!("{before}{}", image.target), &format!("{before}/api/v1/images/{digest}"))
        })
    })
}

/// Returns one of a question's texts as this learner sees it.
pub fn shown_text(revision: &Revision, order: &Order, text: &str) -> String {
    with_image_urls(&with_shown_letters(&revision.content, order, text), &revision.media)
}

#[derive(Serialize, ToSchema)]
pub struct QuestionContent {
    r#type: QuestionKind,
    /// The text of its case study, or empty.
    scenario: String,
    stem: String,
    /// Such as "Choose two".
    instruction: String,
    /// In your own order. Texts call them A, B and so on.
    options: Vec<OptionText>,
    /// How many positions a complete `choice` has.
    choose: usize,
    /// The rows of a matching question, each of which takes one position.
    prompts: Vec<String>,
    /// The unit of a numeric answer, or empty.
    unit: String,
}

#[derive(Serialize, ToSchema)]
struct OptionText {
    text: String,
}

impl QuestionContent {
    pub fn new(revision: &Revision, order: &Order) -> Self {
        let content = &revision.content;
        let shown = |text: &str| shown_text(revision, order, text);
        Self {
            r#type: content.kind,
            scenario: shown(&content.scenario),
            stem: shown(&content.stem),
            instruction: content.rules().instruction(content),
            options: order
                .indexes()
                .iter()
                .map(|&index| OptionText { text: shown(&content.options[index].text) })
                .collect(),
            choose: content.key().len(),
            prompts: content.prompts.iter().map(|prompt| shown(&prompt.text)).collect(),
            unit: content.unit.clone(),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct QuestionSummary {
    id: String,
    /// Its place in the exam, from 1.
    number: usize,
    /// Plain text: its title, or the start of its stem.
    title: String,
    r#type: QuestionKind,
    difficulty: Option<Difficulty>,
    domain: String,
    /// The id of its concept, if that has a title.
    lesson: Option<String>,
    url: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Narrowing {
    /// Words to search for.
    q: Option<String>,
    /// A domain's id.
    domain: Option<String>,
    /// A lesson's id.
    lesson: Option<String>,
    #[param(inline)]
    pool: Option<Pool>,
}

/// List an exam's questions, oldest first
#[utoipa::path(get, path = "/api/v1/exams/{code}/questions", params(Narrowing, Paging), responses((status = 200, description = "A page", body = Page<QuestionSummary>)))]
pub async fn list_questions(
    ctx: RequestContext,
    Path(code): Path<String>,
    Query(only): Query<Narrowing>,
    Query(paging): Query<Paging>,
) -> Reply<Page<QuestionSummary>> {
    let exam = ctx.exam(&code)?;
    let filter = Filter {
        domains: Vec::from_iter(only.domain),
        concept: only.lesson,
        pool: only.pool.unwrap_or_default(),
        ..Filter::default()
    };
    check_topics(exam, &filter.domains, &[], filter.concept.as_deref())?;
    let statuses = QuestionStatuses::load(&ctx.app.pool, only.pool.and(ctx.viewer.id())).await?;
    let mut listings = filter.apply(exam, &statuses);
    if let Some(words) = only.q.filter(|words| !words.trim().is_empty()) {
        let found: HashSet<usize> =
            search(&ctx, &[exam], &words).await?.questions.iter().map(|(_, listing)| listing.number).collect();
        listings.retain(|listing| found.contains(&listing.number));
    }
    let summary = |listing: &Listing| QuestionSummary {
        id: exam.slug_of(listing).into(),
        number: listing.number,
        title: listing.question.label().into(),
        r#type: listing.question.kind,
        difficulty: listing.question.difficulty,
        domain: exam.domain(listing).id.clone(),
        lesson: exam.topic_of(&listing.question).map(|topic| topic.slug.clone()),
        url: format!("{}{}", ctx.client.origin, listing.path),
    };
    paging.of_all(listings, |listing| listing.question.id, summary).map(Json)
}

#[derive(Serialize, ToSchema)]
pub struct Question {
    id: String,
    title: String,
    #[serde(flatten)]
    content: QuestionContent,
    /// Send it with the answer. It is good for one try.
    ticket: String,
}

/// Fails where the question's page would show neither its form nor its answer.
pub fn check_not_held(progress: &QuestionProgress) -> Result<(), Conflict> {
    match progress.answer_access(AnswerView::QuestionPage) {
        AnswerAccess::HeldByAssignment => Err(Conflict::AnswerHeld),
        AnswerAccess::Held => Err(Conflict::AnswerInOpenMock),
        AnswerAccess::Allowed(_) | AnswerAccess::NeedsReveal => Ok(()),
    }
}

/// Get a question, with a ticket for your next try at it
#[utoipa::path(get, path = "/api/v1/exams/{code}/questions/{id}", responses((status = 200, description = "The question, with no key", body = Question)))]
pub async fn get_question(ctx: RequestContext, Path((code, id)): Path<(String, String)>) -> Reply<Question> {
    let exam_question = ExamQuestion::at(&ctx, &code, &id)?;
    let question = &exam_question.listing.ok_or_else(|| exam_question.withdrawn())?.question;
    let progress = exam_question.progress(&ctx).await?;
    check_not_held(&progress)?;
    let revision = exam_question.revision(&ctx, question.revision).await?;
    let secret = &ctx.app.secret;
    let seed = secret.seed(ctx.viewer.id(), question.id, progress.tries + 1);
    Ok(Json(Question {
        id,
        title: revision.title.clone(),
        content: QuestionContent::new(&revision, &secret.order(question.id, &revision.content, seed)),
        ticket: secret.sign(question.id, fresh_ticket(revision.number, &progress, seed)),
    }))
}
