//! A concept's page: its lesson, its tables and its questions.

use askama::Template;
use serde::Deserialize;
use serde_json::json;
use uuid::Uuid;

use crate::{
    bank::{
        catalog::{ExamEntry, Topic},
        lessons,
        lessons::RenderedLesson,
    },
    domain::{exam::Objective, ids::QuestionId, markdown::plain, plan::ConceptState, readiness::LESSON_PRIMING},
    error::Resource,
    markup,
    services::lessons::note_open,
    study::statuses::QuestionStatuses,
    web::{
        browse::Row,
        context::RequestContext,
        form::{Path, Query, local_path, with_query},
        humanize,
        layout::{Layout, Link},
        pager::{Pager, page_number},
        response::{HandlerResult, render},
    },
};

const PAGE_SIZE: usize = 25;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    /// The page of the session that the learner came from.
    back: String,
    page: String,
}

#[derive(Template)]
#[template(path = "learn/lesson.html")]
struct LessonPage<'a> {
    layout: Layout,
    breadcrumbs: Vec<Link>,
    exam: &'a ExamEntry,
    topic: &'a Topic,
    /// Such as "Topic 3 of 54".
    position: String,
    previous: Option<Link>,
    next: Option<Link>,
    back: Option<&'a str>,
    state: ConceptState,
    summary: String,
    lesson: Option<RenderedLesson>,
    /// Each objective, with the URL of its list of questions.
    objectives: Vec<(&'a Objective, String)>,
    other_exams: Vec<Link>,
    rows: Vec<Row<'a>>,
    pager: Pager,
    /// The URL of the topic's flashcards, once the learner has seen one of its answers.
    flashcards: Option<String>,
    request: Uuid,
}

pub async fn page(
    ctx: RequestContext,
    Path((code, id)): Path<(String, String)>,
    Query(params): Query<Params>,
) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let guide = exam.guide();
    let place = guide.iter().position(|topic| topic.slug == id).ok_or(Resource::Concept)?;
    let topic = guide[place];
    let concept = &topic.concept;
    let path = exam.topic_path(topic);
    // A lesson must still be readable while the database cannot write.
    if let Err(error) = note_open(&ctx, topic).await {
        tracing::warn!("the reading of a lesson was not recorded: {error}");
    }

    let pager = Pager::new(&path, page_number(&params.page), topic.listings.len(), PAGE_SIZE);
    let listings = pager.take(exam.questions_of(topic));
    let questions: Vec<QuestionId> = listings.iter().map(|listing| listing.question.id).collect();
    let statuses = QuestionStatuses::among(&ctx.app.pool, ctx.viewer.id(), questions).await?;
    let rows: Vec<Row> =
        listings.into_iter().map(|listing| Row { exam, listing, status: statuses.of(listing), list: &path }).collect();
    let has_cards = rows.iter().any(|row| row.status.is_answered || row.status.is_revealed);
    let link = |topic: &&Topic| Link::new(&topic.concept.title, exam.topic_path(topic));
    let list = |objective: &Objective| with_query(&format!("{}/questions", exam.path), [("objective", &*objective.id)]);
    let objectives = topic.objectives.iter().filter_map(|id| exam.definition.objective(id));
    let other_exams = ctx.exams().filter(|other| other.id != exam.id).filter_map(|other| {
        let topic = other.topics.iter().find(|topic| topic.concept.id == concept.id)?;
        Some(Link::new(other.code(), other.topic_path(topic)))
    });

    let mut breadcrumbs = Link::breadcrumbs(exam, None);
    breadcrumbs.push(Link::new("Study guide", format!("{}/learn", exam.path)));
    let description = format!("Practice questions for {}: {}. {}", exam.code(), concept.title, plain(&concept.summary));
    let layout = Layout::new(&ctx, format!("{} · {}", concept.title, exam.code()))
        .public(&ctx, &path, &description)
        .structured(&ctx, json!({"@type": "LearningResource", "name": concept.title}), &breadcrumbs);
    render(&LessonPage {
        layout,
        breadcrumbs,
        exam,
        topic,
        position: format!("Topic {} of {}", place + 1, guide.len()),
        previous: guide[..place].last().map(link),
        next: guide.get(place + 1).map(link),
        back: local_path(&params.back).filter(|back| back.starts_with("/sittings/")),
        state: ctx.record().await?.log.state_of(concept.id, ctx.today()),
        summary: markup::render(&concept.summary, markup::Context::default()).into_html(),
        lesson: lessons::render(&ctx.app.pool, &[concept]).await?.remove(&concept.id),
        objectives: objectives.map(|objective| (objective, list(objective))).collect(),
        other_exams: other_exams.collect(),
        rows,
        pager,
        flashcards: has_cards
            .then(|| with_query(&format!("{}/flashcards.txt", exam.path), [("concept", topic.slug.as_str())])),
        request: Uuid::new_v4(),
    })
}
