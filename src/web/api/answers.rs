//! Answering a question, and its breakdown.

use std::sync::Arc;

use axum::Json;
use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Reply,
    questions::{Citation, check_not_held, shown_text},
    request::{Body, Typed, invalid},
};
use crate::{
    bank::revision::Revision,
    domain::{
        access::{AnswerPermit, AnswerView},
        markdown::media_name,
        order::{OptionIndex, Order},
        response::{Aid, Confidence, Response, ResponseFields},
        ticket::Ticket,
    },
    error::{Conflict, Invalid},
    services::{
        answers::{self, AnswerOutcome, Submission},
        question::ExamQuestion,
    },
    web::{
        context::RequestContext,
        error::Error,
        form::Path,
        question::{
            breakdown::{Attempt, Verdict},
            corrected::apply_correction,
            page::shown,
        },
    },
};

/// Options are named by their positions as shown, from 0. An ordering or matching question has one for each row.
pub type Positions = Vec<Option<usize>>;

pub fn positions(order: &Order, response: &Response) -> Positions {
    response.slots().iter().map(|slot| Some(order.position_of((*slot)?)?.0)).collect()
}

/// Returns the values that a form would send.
pub fn values(choice: &Positions) -> Vec<String> {
    choice.iter().map(|position| position.map(|position| position.to_string()).unwrap_or_default()).collect()
}

#[derive(Serialize, ToSchema)]
pub struct Breakdown {
    /// It is null if you did not answer, or the question that you answered proved flawed.
    correct: Option<bool>,
    /// What you chose or typed.
    choice: Vec<Option<usize>>,
    response: Option<String>,
    /// The `choice` that is correct.
    key: Vec<usize>,
    /// The typed answers that are correct.
    accepted: Vec<String>,
    /// Why your typed answer is wrong, if the author expected it.
    why_wrong: Option<String>,
    options: Vec<ExplainedOption>,
    quick_answer: String,
    explanation: String,
    trap: String,
    mnemonic: String,
    /// The path of an image that illustrates the answer.
    image: Option<String>,
    sources: Vec<Citation>,
    lesson: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct ExplainedOption {
    text: String,
    correct: bool,
    why: String,
}

impl Breakdown {
    pub fn new(_: AnswerPermit, question: &ExamQuestion<'_>, (revision, attempt): (Arc<Revision>, Attempt)) -> Self {
        let Attempt { order, response, verdict, .. } = &attempt;
        let content = &revision.content;
        let shown = |text: &str| shown_text(&revision, order, text);
        let key = revision.key_as_shown(order);
        let option = |&index: &OptionIndex| ExplainedOption {
            text: shown(&content.options[index].text),
            correct: key.contains(&index),
            why: shown(&content.options[index].why),
        };
        let image = content.visual.as_ref().and_then(|visual| revision.media.get(media_name(&visual.file)?));
        Self {
            correct: matches!(verdict, Verdict::Right | Verdict::Wrong).then_some(*verdict == Verdict::Right),
            choice: positions(order, response),
            response: response.text().map(String::from),
            key: key.iter().filter_map(|&index| Some(order.position_of(index)?.0)).collect(),
            accepted: content.accepted(),
            why_wrong: response
                .text()
                .and_then(|text| content.known_wrong(text))
                .map(|index| shown(&content.wrong[index].why)),
            options: order.indexes().iter().map(option).collect(),
            quick_answer: shown(&content.quick_answer),
            explanation: shown(&content.explanation),
            trap: shown(&content.trap),
            mnemonic: shown(&content.mnemonic),
            image: image.map(|digest| format!("/api/v1/images/{digest}")),
            sources: content.sources.iter().map(Citation::from).collect(),
            lesson: question.exam.topic_of(question.question).map(|topic| topic.slug.clone()),
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    ticket: String,
    /// Positions as shown, from 0. An ordering or matching question takes one for each row.
    #[serde(default)]
    choice: Vec<Option<usize>>,
    response: Option<Typed>,
    confidence: Option<Confidence>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Reveal {
    ticket: String,
}

pub fn submission(ticket: Ticket, fields: ResponseFields<'_>, confidence: Option<Confidence>) -> Submission<'_> {
    Submission { ticket, fields, confidence, waited: TimeDelta::zero(), time_zone: "" }
}

/// Also fails if the question's answer is held.
async fn verified(ctx: &RequestContext, question: &ExamQuestion<'_>, ticket: &str) -> Result<Ticket, Error> {
    check_not_held(&question.progress(ctx).await?)?;
    ctx.app
        .secret
        .verify(question.question.id, ticket)
        .ok_or_else(|| invalid("ticket", "it is not one of this question’s"))
}

/// Answer a question
///
/// Sending the same answer with the same ticket again gives the same reply, and records nothing.
#[utoipa::path(post, path = "/api/v1/exams/{code}/questions/{id}/answers", request_body = Answer, responses((status = 200, description = "The verdict and the reasons", body = Breakdown)))]
pub async fn answer_question(
    ctx: RequestContext,
    Path((code, id)): Path<(String, String)>,
    Body(sent): Body<Answer>,
) -> Reply<Breakdown> {
    let question = ExamQuestion::at(&ctx, &code, &id)?;
    let ticket = verified(&ctx, &question, &sent.ticket).await?;
    let fields = ResponseFields { choice: &values(&sent.choice), response: &Typed::text(sent.response) };
    match answers::submit_answer(&ctx, &question, &submission(ticket, fields, sent.confidence)).await? {
        AnswerOutcome::Recorded => {}
        AnswerOutcome::AlreadyAnswered => return Err(Conflict::AlreadyAnswered.into()),
        AnswerOutcome::Ahead { .. } => return Err(invalid("ticket", "it was given to another account")),
    }
    // The reply follows from the request, and not from the latest try, which may be a later one.
    let revision = question.revision(&ctx, ticket.revision).await?;
    let order = ctx.app.secret.order(revision.question, &revision.content, ticket.seed);
    let response = Response::read(&revision.content, &order, fields).map_err(Invalid::Response)?;
    let attempt =
        Attempt { verdict: response.is_correct(&revision.content).into(), response, ..Attempt::unanswered(order) };
    let permit =
        question.progress(&ctx).await?.answer_access(AnswerView::QuestionPage).permit().ok_or(Conflict::AnswerHeld)?;
    Ok(Json(Breakdown::new(permit, &question, apply_correction(&ctx, &question, revision, attempt).await?)))
}

/// See a question's answer without answering
///
/// Your next answer to it counts as aided.
#[utoipa::path(post, path = "/api/v1/exams/{code}/questions/{id}/reveal", request_body = Reveal, responses((status = 200, description = "The answer and the reasons", body = Breakdown)))]
pub async fn reveal_answer(
    ctx: RequestContext,
    Path((code, id)): Path<(String, String)>,
    Body(sent): Body<Reveal>,
) -> Reply<Breakdown> {
    let question = ExamQuestion::at(&ctx, &code, &id)?;
    let ticket = verified(&ctx, &question, &sent.ticket).await?;
    answers::request_help(&ctx, &question, &submission(ticket, ResponseFields::default(), None), Aid::Reveal).await?;
    latest(&ctx, &question).await
}

/// Get the breakdown of your latest answer to a question
#[utoipa::path(get, path = "/api/v1/exams/{code}/questions/{id}/breakdown", responses((status = 200, description = "The verdict and the reasons", body = Breakdown)))]
pub async fn get_breakdown(ctx: RequestContext, Path((code, id)): Path<(String, String)>) -> Reply<Breakdown> {
    latest(&ctx, &ExamQuestion::at(&ctx, &code, &id)?).await
}

async fn latest(ctx: &RequestContext, question: &ExamQuestion<'_>) -> Reply<Breakdown> {
    let progress = question.progress(ctx).await?;
    check_not_held(&progress)?;
    let permit = progress.answer_access(AnswerView::QuestionPage).permit().ok_or(Conflict::NotAnsweredYet)?;
    Ok(Json(Breakdown::new(permit, question, shown(ctx, question, &progress).await?)))
}
