//! Practice sessions, mocks and attempts at assignments.

use axum::{Json, http::StatusCode};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    Created, Reply, answers,
    answers::Breakdown,
    paging::{Page, Paging},
    questions::QuestionContent,
    request::{Body, Idempotency, Typed, check_topics},
};
use crate::{
    bank::catalog::QuestionState,
    domain::{
        ids::SittingId,
        response::{Confidence, Response, ResponseError, ResponseFields},
        saving::SaveStamp,
        ticket::Ticket,
    },
    error::{Conflict, Invalid, Resource},
    services,
    services::{
        question::ExamQuestion,
        sittings::{PracticeSettings, PracticeStep, StartRequest, Timing},
    },
    study::{
        selection::{Filter, MockLength},
        sittings::{
            SittingItem, SittingKind, Work, finish, history,
            practice::PracticeOutcome,
            save,
            save::{Save, Saved},
        },
        statuses::Pool,
    },
    web::{
        context::RequestContext,
        form::{Path, Query},
        question::corrected::apply_correction,
        sittings::{SittingContext, attempt},
    },
};

#[derive(Serialize, ToSchema)]
pub struct SittingSummary {
    id: Uuid,
    /// `practice` grades each answer at once. `quiz` and `mock` are graded when they are finished.
    kind: SittingKind,
    title: String,
    started_at: DateTime<Utc>,
    finished_at: Option<DateTime<Utc>>,
}

#[derive(Serialize, ToSchema)]
pub struct Sitting {
    #[serde(flatten)]
    summary: SittingSummary,
    exam: String,
    assignment: Option<i64>,
    url: String,
    deadline: Option<DateTime<Utc>>,
    items: Vec<ItemSummary>,
    /// Whether it is finished, but an assignment holds its result.
    is_held: bool,
    /// It is null until it is finished, and while it is held.
    result: Option<Outcome>,
}

#[derive(Serialize, ToSchema)]
struct ItemSummary {
    position: i32,
    is_answered: bool,
    flagged: bool,
    /// It is null until it is shown, and for a blank or a question that does not count.
    correct: Option<bool>,
}

#[derive(Serialize, ToSchema)]
struct Outcome {
    right: usize,
    questions: usize,
    /// How many of the right answers came with help.
    aided: usize,
    pass_mark: f64,
    domains: Vec<DomainScore>,
}

#[derive(Serialize, ToSchema)]
struct DomainScore {
    title: String,
    right: usize,
    questions: usize,
}

pub async fn load(ctx: &RequestContext, id: SittingId) -> Reply<Sitting> {
    let SittingContext { sitting, exam, .. } = SittingContext::load(ctx, id).await?;
    let has_result = !sitting.is_open() && !sitting.is_withheld;
    let item = |item: &SittingItem| ItemSummary {
        position: item.position,
        is_answered: !item.work.response.is_blank(),
        flagged: item.work.flagged,
        correct: if !item.voided && (has_result || sitting.kind == SittingKind::Practice) {
            item.correct
        } else {
            None
        },
    };
    let result = has_result.then(|| sitting.figures()).map(|figures| Outcome {
        right: figures.score.right,
        questions: figures.score.total,
        aided: figures.aided,
        pass_mark: sitting.pass_mark,
        domains: figures
            .domains
            .iter()
            .map(|&(title, score)| DomainScore { title: title.into(), right: score.right, questions: score.total })
            .collect(),
    });
    Ok(Json(Sitting {
        exam: exam.code().into(),
        assignment: sitting.assignment.map(|id| id.0),
        url: format!("{}{}", ctx.client.origin, crate::web::sittings::path(id)),
        deadline: sitting.deadline,
        items: sitting.items.iter().map(item).collect(),
        is_held: sitting.is_withheld,
        result,
        summary: SittingSummary {
            id: id.0,
            kind: sitting.kind,
            title: sitting.title,
            started_at: sitting.started_at,
            finished_at: sitting.finished_at,
        },
    }))
}

/// List your sessions, mocks and attempts on an exam, newest first
#[utoipa::path(get, path = "/api/v1/exams/{code}/sittings", params(Paging), responses((status = 200, description = "A page", body = Page<SittingSummary>)))]
pub async fn list_sittings(
    ctx: RequestContext,
    Path(code): Path<String>,
    Query(paging): Query<Paging>,
) -> Reply<Page<SittingSummary>> {
    let listed = history::list_after(
        &ctx.app.pool,
        ctx.viewer.account()?.id,
        ctx.exam(&code)?.id,
        paging.after()?,
        paging.wanted()?,
    )
    .await?;
    let summary = |history::Listed { id, kind, title, started_at, finished_at }| SittingSummary {
        id: id.0,
        kind,
        title,
        started_at,
        finished_at,
    };
    paging.page(listed, |sitting| sitting.id, summary).map(Json)
}

/// Get one of your sessions, mocks or attempts
#[utoipa::path(get, path = "/api/v1/sittings/{id}", responses((status = 200, description = "The sitting", body = Sitting)))]
pub async fn get_sitting(ctx: RequestContext, Path(id): Path<Uuid>) -> Reply<Sitting> {
    load(&ctx, SittingId(id)).await
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NewSession {
    /// The default is 10.
    #[schema(minimum = 1, maximum = 100)]
    size: Option<usize>,
    domains: Vec<String>,
    objectives: Vec<String>,
    lesson: Option<String>,
    pool: Pool,
    graded_at_end: bool,
}

/// Start a practice session
#[utoipa::path(post, path = "/api/v1/exams/{code}/sessions", params(Idempotency), request_body = NewSession, responses((status = 201, description = "The session", body = Sitting)))]
pub async fn start_session(
    ctx: RequestContext,
    Path(code): Path<String>,
    once: Idempotency,
    Body(sent): Body<NewSession>,
) -> Created<Sitting> {
    check_topics(ctx.exam(&code)?, &sent.domains, &sent.objectives, sent.lesson.as_deref())?;
    let settings = PracticeSettings {
        filter: Filter {
            domains: sent.domains,
            objectives: sent.objectives,
            concept: sent.lesson,
            pool: sent.pool,
            ..Filter::default()
        },
        size: sent.size.unwrap_or(10),
        kind: if sent.graded_at_end { SittingKind::Quiz } else { SittingKind::Practice },
        follows_lesson: false,
    };
    let id = services::sittings::start_practice(
        &ctx,
        ctx.exam(&code)?,
        &settings,
        StartRequest { nonce: &once.key, time_zone: "" },
    )
    .await?;
    Ok((StatusCode::CREATED, load(&ctx, id).await?))
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NewMock {
    length: MockLength,
    timing: Timing,
}

/// Start a mock, or get the one that you have open
#[utoipa::path(post, path = "/api/v1/exams/{code}/mocks", params(Idempotency), request_body = NewMock, responses((status = 201, description = "The mock", body = Sitting)))]
pub async fn start_mock(
    ctx: RequestContext,
    Path(code): Path<String>,
    once: Idempotency,
    Body(sent): Body<NewMock>,
) -> Created<Sitting> {
    let request = StartRequest { nonce: &once.key, time_zone: "" };
    let id = services::sittings::start_mock(&ctx, ctx.exam(&code)?, sent.length, sent.timing, request).await?;
    Ok((StatusCode::CREATED, load(&ctx, id.ok_or(Invalid::NoMatchingQuestions)?).await?))
}

/// Finish a sitting, unless it is finished already
#[utoipa::path(post, path = "/api/v1/sittings/{id}/finish", responses((status = 200, description = "The sitting", body = Sitting)))]
pub async fn finish_sitting(ctx: RequestContext, Path(id): Path<Uuid>) -> Reply<Sitting> {
    let id = SittingContext::load(&ctx, SittingId(id)).await?.sitting.id;
    finish::now(&ctx.app.pool, ctx.viewer.account()?.id, id).await?;
    load(&ctx, id).await
}

#[derive(Serialize, ToSchema)]
pub struct Item {
    position: i32,
    #[serde(flatten)]
    content: QuestionContent,
    /// What is saved.
    choice: Vec<Option<usize>>,
    response: Option<String>,
    flagged: bool,
    /// It goes up with each saved change.
    version: i32,
    /// It is null until the answer may be shown.
    breakdown: Option<Breakdown>,
}

async fn load_item(ctx: &RequestContext, id: Uuid, position: i32) -> Reply<Item> {
    let SittingContext { sitting, exam, .. } = SittingContext::load(ctx, SittingId(id)).await?;
    let item = sitting.item(position).ok_or(Resource::Question)?;
    let question = ExamQuestion::by_id(ctx, exam, item.question)?;
    if question.question.state == QuestionState::Quarantined && !sitting.is_open() {
        return Err(question.withdrawn().into());
    }
    let revision = question.revision(ctx, item.revision).await?;
    let is_graded = if sitting.kind == SittingKind::Practice {
        item.is_closed()
    } else {
        !sitting.is_open() && !sitting.is_withheld
    };
    let mut breakdown = None;
    if is_graded && let Some(permit) = question.progress(ctx).await?.answer_access(sitting.answer_view()).permit() {
        let corrected = apply_correction(ctx, &question, revision.clone(), attempt(sitting.kind, item)).await?;
        breakdown = Some(Breakdown::new(permit, &question, corrected));
    }
    Ok(Json(Item {
        position,
        content: QuestionContent::new(&revision, &item.order),
        choice: answers::positions(&item.order, &item.work.response),
        response: item.work.response.text().map(String::from),
        flagged: item.work.flagged,
        version: item.stored.version,
        breakdown,
    }))
}

/// Get one question of a sitting, by its position from 1
#[utoipa::path(get, path = "/api/v1/sittings/{id}/questions/{position}", responses((status = 200, description = "The question", body = Item)))]
pub async fn get_sitting_question(ctx: RequestContext, Path((id, position)): Path<(Uuid, i32)>) -> Reply<Item> {
    load_item(&ctx, id, position).await
}

/// What is left out stays as it is. An empty `choice` or `response` clears the answer.
#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Choice {
    /// Positions as shown, from 0. An ordering or matching question takes one for each row.
    choice: Option<Vec<Option<usize>>>,
    response: Option<Typed>,
    confidence: Option<Confidence>,
    flagged: Option<bool>,
    /// The version that you last read. With it, a late or repeated request cannot replace a newer choice.
    version: Option<i32>,
}

/// Save a choice in a quiz or a mock
#[utoipa::path(put, path = "/api/v1/sittings/{id}/questions/{position}", request_body = Choice, responses((status = 200, description = "The question as saved", body = Item)))]
pub async fn save_choice(
    ctx: RequestContext,
    Path((id, position)): Path<(Uuid, i32)>,
    Body(sent): Body<Choice>,
) -> Reply<Item> {
    let sitting = SittingContext::load(&ctx, SittingId(id)).await?.sitting;
    if sitting.kind == SittingKind::Practice {
        return Err(Conflict::GradedAtOnce.into());
    }
    let learner = ctx.viewer.account()?.id;
    let item = save::target(&ctx.app.warm_pool, learner, sitting.id, position).await?.ok_or(Resource::Question)?;
    let revision = ctx.app.bank_cache.revision(item.question, item.revision).await?;
    let mut response = item.work.response.clone();
    if sent.choice.is_some() || sent.response.is_some() {
        let fields = ResponseFields {
            choice: &answers::values(&sent.choice.unwrap_or_default()),
            response: &Typed::text(sent.response),
        };
        response = Response::read(&revision.content, &item.order, fields).map_err(Invalid::Response)?;
        if response.is_blank() && !(fields.response.trim().is_empty() && fields.choice.concat().is_empty()) {
            return Err(Invalid::Response(ResponseError::Blank).into());
        }
    }
    let request = Save {
        stamp: SaveStamp { base: sent.version.unwrap_or(item.stored.version), page_id: Uuid::new_v4(), sequence: 1 },
        work: Work {
            response,
            confidence: sent.confidence.or(item.work.confidence),
            flagged: sent.flagged.unwrap_or(item.work.flagged),
            struck: item.work.struck.clone(),
        },
        millis: item.millis,
    };
    match save::save(&ctx.app.warm_pool, learner, item, &revision.content, &request).await? {
        Saved::Yes { .. } => load_item(&ctx, id, position).await,
        Saved::Stale => Err(Conflict::NewerSave.into()),
        Saved::Closed => Err(Conflict::SittingFinished.into()),
    }
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SessionAnswer {
    choice: Vec<Option<usize>>,
    response: Option<Typed>,
    confidence: Option<Confidence>,
}

/// Answer a question of a session that grades each answer at once
#[utoipa::path(post, path = "/api/v1/sittings/{id}/questions/{position}/answers", request_body = SessionAnswer, responses((status = 200, description = "The question, with its breakdown", body = Item)))]
pub async fn answer_sitting_question(
    ctx: RequestContext,
    Path((id, position)): Path<(Uuid, i32)>,
    Body(sent): Body<SessionAnswer>,
) -> Reply<Item> {
    let SittingContext { sitting, exam, .. } = SittingContext::load(&ctx, SittingId(id)).await?;
    if sitting.kind != SittingKind::Practice {
        return Err(Conflict::GradedAtEnd.into());
    }
    // The session stores the option order, and nothing says when the question was read.
    let ticket = Ticket {
        revision: sitting.item(position).ok_or(Resource::Question)?.revision,
        try_number: 0,
        seed: 0,
        served_at: 0,
    };
    let fields = ResponseFields { choice: &answers::values(&sent.choice), response: &Typed::text(sent.response) };
    let step = PracticeStep::Answer(&answers::submission(ticket, fields, sent.confidence));
    match services::sittings::take_practice_step(&ctx, exam, &sitting, position, step).await? {
        PracticeOutcome::Done => load_item(&ctx, id, position).await,
        PracticeOutcome::AlreadyAnswered => Err(Conflict::AlreadyAnswered.into()),
        PracticeOutcome::TooLate => Err(Conflict::SittingFinished.into()),
    }
}
