//! A session as JSON for the offline page, and the route that receives what was done in it.

use askama::Template;
use axum::{Json, response::IntoResponse};
use serde::Deserialize;
use serde_json::{Value, json};
use uuid::Uuid;

use super::SittingContext;
use crate::{
    bank::{catalog::Concept, lessons::RenderedLesson},
    domain::{
        ids::SittingId,
        question::{Question, QuestionKind},
        question_types::numeric::Interval,
        response::{Aid, Confidence, Response, ResponseFields},
    },
    markup,
    services::{
        offline::{self, DownloadedQuestion, OfflineAction, OfflineActionKind},
        question::ExamQuestion,
    },
    web::{
        context::RequestContext,
        error::Error,
        form::{Form, Path},
        humanize,
        question::{
            breakdown::{Attempt, Breakdown},
            form::QuestionForm,
            views::waited,
        },
        response::HandlerResult,
    },
};

#[derive(Template)]
#[template(path = "learn/lesson_text.html")]
struct LessonText<'a> {
    concept: &'a Concept,
    summary: String,
    lesson: Option<&'a RenderedLesson>,
}

pub async fn download(ctx: RequestContext, Path(id): Path<SittingId>) -> HandlerResult {
    let sitting_ctx = SittingContext::load(&ctx, id).await?;
    let download = offline::download(&ctx, sitting_ctx.exam, &sitting_ctx.sitting).await?;
    let mut questions = Vec::new();
    let mut lessons = serde_json::Map::new();
    for question in &download.questions {
        let exam_question = ExamQuestion::by_id(&ctx, sitting_ctx.exam, question.item.question)?;
        questions.push(question_json(&exam_question, question)?);
        let concept = &exam_question.question.concept;
        if !concept.title.is_empty() {
            let summary = markup::render(&concept.summary, markup::Context::default()).into_html();
            let html = LessonText { concept, summary, lesson: download.lessons.get(&concept.id) }.render()?;
            lessons.insert(concept.id.to_string(), json!({"title": concept.title, "html": html}));
        }
    }
    let session = json!({
        "id": id,
        "title": sitting_ctx.sitting.title,
        "exam": sitting_ctx.exam.code(),
        "questions": questions,
        "lessons": lessons,
        "leftOut": download.left_out,
    });
    Ok(Json(session).into_response())
}

fn question_json(exam_question: &ExamQuestion<'_>, question: &DownloadedQuestion<'_>) -> Result<Value, Error> {
    let DownloadedQuestion { item, revision, permit } = question;
    let order = &item.order;
    let mut form = QuestionForm::new(revision, order, &Response::default());
    form.struck = Some(Vec::new());
    let attempt = Attempt::unanswered(order.clone());
    let mut breakdown = Breakdown::new(*permit, exam_question, revision, &attempt);
    breakdown.is_download = true;
    let key = revision.key_as_shown(order).into_iter().filter_map(|index| order.position_of(index));
    Ok(json!({
        "position": item.position,
        "title": revision.title,
        "lesson": exam_question.question.concept.id,
        "form": form.render()?,
        "hint": revision.teaching().trap.fill(order),
        "key": key.map(|position| position.to_string()).collect::<Vec<_>>(),
        "hasSlots": revision.content.kind.has_slots(),
        "direction": revision.direction(),
        "typed": typed_key(&revision.content),
        "breakdown": breakdown.render()?,
    }))
}

/// Returns what `static/js/typed.js` needs to grade a typed answer.
fn typed_key(question: &Question) -> Option<Value> {
    let entry = |written: &String| match Interval::parse(written) {
        Ok(interval) if question.kind == QuestionKind::Numeric => json!(interval.bounds()),
        _ => json!(written),
    };
    question.kind.is_typed().then(|| {
        json!({
            "accept": question.accept.iter().map(entry).collect::<Value>(),
            "wrong": question.wrong.iter().map(|wrong| entry(&wrong.text)).collect::<Value>(),
            "match": question.strictness,
            "unit": question.unit,
        })
    })
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Act {
    Answer,
    Hint,
    Reveal,
    Lesson,
}

#[derive(Deserialize)]
pub struct Fields {
    id: Uuid,
    act: Act,
    /// The milliseconds since it was done.
    #[serde(default)]
    waited: i64,
    #[serde(default)]
    choice: Vec<String>,
    #[serde(default)]
    response: String,
    #[serde(default)]
    confidence: String,
    millis: Option<i32>,
}

/// The reply says whether the question has been corrected since it was downloaded.
pub async fn receive(
    ctx: RequestContext,
    Path((id, position)): Path<(SittingId, i32)>,
    Form(fields): Form<Fields>,
) -> HandlerResult {
    let SittingContext { sitting, exam, .. } = SittingContext::load(&ctx, id).await?;
    let kind = match fields.act {
        Act::Answer => OfflineActionKind::Answer {
            fields: ResponseFields { choice: &fields.choice, response: &fields.response },
            confidence: Confidence::parse(&fields.confidence),
            millis: fields.millis,
        },
        Act::Hint => OfflineActionKind::Aid(Aid::Hint),
        Act::Reveal => OfflineActionKind::Aid(Aid::Reveal),
        Act::Lesson => OfflineActionKind::ReadLesson,
    };
    offline::receive(
        &ctx,
        exam,
        &sitting,
        OfflineAction { id: fields.id, position, waited: waited(fields.waited), kind },
    )
    .await?;
    let is_corrected = matches!(fields.act, Act::Answer) && sitting.item(position).is_some_and(|item| item.corrected);
    Ok(Json(json!({"corrected": is_corrected})).into_response())
}
