//! Assignments, for their instructors and their students.

use axum::{Json, http::StatusCode};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    Created, Reply,
    paging::{Page, Paging},
    request::{Body, Idempotency, check_topics, checked_time, invalid},
    sittings::{self, Sitting},
};
use crate::{
    bank::catalog::ExamEntry,
    classes::{
        self, Membership,
        assignments::{self, Opened},
        selection::Selection,
        work,
    },
    domain::{
        assignment::{ClassProblem, CountedAttempt, Draw, Rules, ShowAnswers, Status, Work},
        ids::{AssignmentId, ClassId},
    },
    error::Conflict,
    services,
    web::{
        context::RequestContext,
        error::Error,
        form::{Path, Query},
    },
};

#[derive(Serialize, ToSchema)]
pub struct Assignment {
    id: i64,
    class: i64,
    url: String,
    /// It is null once you can no longer see the exam.
    exam: Option<String>,
    title: String,
    instructions: String,
    /// How many questions it has. It is null for a follow-up, which differs for each student.
    size: Option<usize>,
    opens_at: DateTime<Utc>,
    /// For a student, this and the next three include their extensions.
    due_at: Option<DateTime<Utc>>,
    closes_at: Option<DateTime<Utc>>,
    minutes: Option<i32>,
    attempts: i32,
    accepts_late: bool,
    counts: CountedAttempt,
    show_answers: ShowAnswers,
    released_at: Option<DateTime<Utc>>,
    /// It is null for an instructor.
    work: Option<OwnWork>,
}

#[derive(Serialize, ToSchema)]
struct OwnWork {
    status: Status,
    /// These two are null until there is a score that you may see.
    right: Option<i32>,
    questions: Option<i32>,
    /// Your attempts, oldest first.
    sittings: Vec<Uuid>,
}

impl Assignment {
    fn new(ctx: &RequestContext, assignment: &assignments::Assignment, work: Option<&Work>) -> Self {
        let rules = &assignment.rules;
        let own = |work: &Work| OwnWork {
            status: work.status_for_student(),
            right: work.mark_for_student().map(|mark| mark.right),
            questions: work.mark_for_student().map(|mark| mark.questions),
            sittings: work.attempts.iter().map(|attempt| attempt.id.0).collect(),
        };
        Self {
            id: assignment.id.0,
            class: assignment.class.0,
            url: format!("{}{}", ctx.client.origin, assignment.path()),
            exam: ctx.admitted_exam(assignment.exam).map(|exam| exam.code().into()),
            title: rules.title.clone(),
            instructions: rules.instructions.clone(),
            size: assignment.size(),
            opens_at: rules.opens_at,
            due_at: work.map_or(rules.due_at, |work| work.terms.due_at),
            closes_at: work.map_or(rules.closes_at, |work| work.terms.closes_at),
            minutes: work.map_or(rules.minutes, |work| work.terms.minutes),
            attempts: work.map_or(rules.attempts, |work| work.terms.attempts),
            accepts_late: rules.accepts_late,
            counts: rules.counts,
            show_answers: rules.show_answers,
            released_at: assignment.released_at,
            work: work.map(own),
        }
    }
}

async fn load(ctx: &RequestContext, id: AssignmentId) -> Reply<Assignment> {
    Ok(Json(match assignments::open(&ctx.app.pool, &ctx.viewer, id).await? {
        Opened::Instructor(assignment) => Assignment::new(ctx, &assignment, None),
        Opened::Student(assignment) => {
            Assignment::new(ctx, &assignment, Some(&work::own(&ctx.app.pool, &ctx.viewer, &assignment).await?))
        }
    }))
}

/// List a class's assignments, oldest first
#[utoipa::path(get, path = "/api/v1/classes/{id}/assignments", params(Paging), responses((status = 200, description = "A page", body = Page<Assignment>)))]
pub async fn list_assignments(
    ctx: RequestContext,
    Path(id): Path<i64>,
    Query(paging): Query<Paging>,
) -> Reply<Page<Assignment>> {
    let pool = &ctx.app.pool;
    let all: Vec<_> = match classes::open(pool, &ctx.viewer, ClassId(id)).await? {
        Membership::Instructor(class) => {
            assignments::list(pool, &class).await?.into_iter().map(|one| (one, None)).collect()
        }
        Membership::Student(class) => work::agenda(pool, &ctx.viewer, Some(&class))
            .await?
            .into_iter()
            .map(|(one, work)| (one, Some(work)))
            .collect(),
    };
    paging.of_all(all, |(one, _)| one.id, |(one, work)| Assignment::new(&ctx, &one, work.as_ref())).map(Json)
}

/// Get an assignment
#[utoipa::path(get, path = "/api/v1/assignments/{id}", responses((status = 200, description = "The assignment", body = Assignment)))]
pub async fn get_assignment(ctx: RequestContext, Path(id): Path<i64>) -> Reply<Assignment> {
    load(&ctx, AssignmentId(id)).await
}

/// What is left out stays as it is, or in a new assignment takes its default. Null clears a time or the time limit.
#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct AssignmentChange {
    title: Option<String>,
    instructions: Option<String>,
    opens_at: Option<DateTime<Utc>>,
    #[serde(deserialize_with = "present")]
    due_at: Option<Option<DateTime<Utc>>>,
    accepts_late: Option<bool>,
    /// The end of late work.
    #[serde(deserialize_with = "present")]
    closes_at: Option<Option<DateTime<Utc>>>,
    #[serde(deserialize_with = "present")]
    minutes: Option<Option<i32>>,
    attempts: Option<i32>,
    counts: Option<CountedAttempt>,
    show_answers: Option<ShowAnswers>,
}

/// Tells a field that is null from one that is left out.
fn present<'de, D: serde::Deserializer<'de>, T: Deserialize<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

impl AssignmentChange {
    fn over(self, old: Rules) -> Result<Rules, Error> {
        let rules = Rules {
            title: self.title.unwrap_or(old.title),
            instructions: self.instructions.unwrap_or(old.instructions),
            opens_at: checked_time("opens_at", self.opens_at)?.unwrap_or(old.opens_at),
            due_at: checked_time("due_at", self.due_at.unwrap_or(old.due_at))?,
            accepts_late: self.accepts_late.unwrap_or(old.accepts_late),
            closes_at: checked_time("closes_at", self.closes_at.unwrap_or(old.closes_at))?,
            minutes: self.minutes.unwrap_or(old.minutes),
            attempts: self.attempts.unwrap_or(old.attempts),
            counts: self.counts.unwrap_or(old.counts),
            show_answers: self.show_answers.unwrap_or(old.show_answers),
        };
        if self.closes_at.flatten().is_some() && !(rules.accepts_late && rules.due_at.is_some()) {
            return Err(invalid("closes_at", "it ends late work, so it needs `due_at` and `accepts_late`"));
        }
        Ok(rules)
    }
}

/// It has either `questions` or `draw`. By default it opens now, has one attempt, and shows answers on finishing.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAssignment {
    title: String,
    /// An exam's code.
    exam: String,
    /// Question ids, in order.
    questions: Option<Vec<String>>,
    draw: Option<NewDraw>,
    instructions: Option<String>,
    opens_at: Option<DateTime<Utc>>,
    due_at: Option<DateTime<Utc>>,
    accepts_late: Option<bool>,
    closes_at: Option<DateTime<Utc>>,
    minutes: Option<i32>,
    attempts: Option<i32>,
    counts: Option<CountedAttempt>,
    show_answers: Option<ShowAnswers>,
}

/// With no domains or objectives, it follows the exam's weights.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewDraw {
    size: usize,
    #[serde(default)]
    domains: Vec<String>,
    #[serde(default)]
    objectives: Vec<String>,
    /// Whether each attempt gets a draw of its own.
    #[serde(default)]
    for_each_student: bool,
}

fn selection(exam: &ExamEntry, questions: Option<Vec<String>>, draw: Option<NewDraw>) -> Result<Selection, Error> {
    match (questions, draw) {
        (Some(ids), None) => {
            let find = |id: String| {
                exam.question_at(&id)
                    .filter(|&found| exam.listing(found).is_some())
                    .ok_or(ClassProblem::UnknownQuestion(id))
            };
            Ok(Selection::Chosen(ids.into_iter().map(find).collect::<Result<_, _>>()?))
        }
        (None, Some(NewDraw { size, domains, objectives, for_each_student })) => {
            check_topics(exam, &domains, &objectives, None)?;
            let draw = Draw { size, domains, objectives };
            Ok(if for_each_student { Selection::OwnDraw(draw) } else { Selection::SameDraw(draw) })
        }
        _ => Err(invalid("questions", "give either this or `draw`")),
    }
}

/// Create an assignment
///
/// It also gives the class the exam, if you may.
#[utoipa::path(post, path = "/api/v1/classes/{id}/assignments", params(Idempotency), request_body = NewAssignment, responses((status = 201, description = "The assignment", body = Assignment)))]
pub async fn create_assignment(
    ctx: RequestContext,
    Path(id): Path<i64>,
    once: Idempotency,
    Body(sent): Body<NewAssignment>,
) -> Created<Assignment> {
    let class = classes::taught(&ctx.app.pool, &ctx.viewer, ClassId(id)).await?;
    let exam = ctx.whole_exam(&sent.exam)?;
    let nonce = serde_json::json!([once.key, sent]).to_string();
    let NewAssignment {
        title,
        instructions,
        opens_at,
        due_at,
        accepts_late,
        closes_at,
        minutes,
        attempts,
        counts,
        show_answers,
        ..
    } = sent;
    let defaults = Rules { title, opens_at: classes::this_minute(), due_at, minutes, attempts: 1, ..Rules::default() };
    let rules = AssignmentChange {
        closes_at: Some(closes_at),
        instructions,
        opens_at,
        accepts_late,
        attempts,
        counts,
        show_answers,
        ..AssignmentChange::default()
    }
    .over(defaults)?;
    let new = assignments::NewAssignment {
        exam,
        selection: selection(exam, sent.questions, sent.draw)?,
        rules,
        nonce: &nonce,
    };
    let id = assignments::create(&ctx.app.pool, &class, new).await?;
    Ok((StatusCode::CREATED, load(&ctx, id).await?))
}

/// Change an assignment's settings
#[utoipa::path(patch, path = "/api/v1/assignments/{id}", request_body = AssignmentChange, responses((status = 200, description = "The assignment", body = Assignment)))]
pub async fn change_assignment(
    ctx: RequestContext,
    Path(id): Path<i64>,
    Body(sent): Body<AssignmentChange>,
) -> Reply<Assignment> {
    let assignment = assignments::taught(&ctx.app.pool, &ctx.viewer, AssignmentId(id)).await?;
    assignments::set_rules(&ctx.app.pool, &assignment, sent.over(assignment.rules.clone())?, "").await?;
    load(&ctx, assignment.id).await
}

/// Release an assignment's answers
#[utoipa::path(post, path = "/api/v1/assignments/{id}/release", responses((status = 200, description = "The assignment", body = Assignment)))]
pub async fn release_answers(ctx: RequestContext, Path(id): Path<i64>) -> Reply<Assignment> {
    let assignment = assignments::taught(&ctx.app.pool, &ctx.viewer, AssignmentId(id)).await?;
    assignments::release(&ctx.app.pool, &assignment).await?;
    load(&ctx, assignment.id).await
}

/// Delete an assignment, with its scores
#[utoipa::path(delete, path = "/api/v1/assignments/{id}", responses((status = 204, description = "It is deleted")))]
pub async fn delete_assignment(ctx: RequestContext, Path(id): Path<i64>) -> Result<StatusCode, Error> {
    assignments::delete(&ctx.app.pool, &assignments::taught(&ctx.app.pool, &ctx.viewer, AssignmentId(id)).await?)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Start an attempt, or get the one that you have open
#[utoipa::path(post, path = "/api/v1/assignments/{id}/attempts", responses((status = 201, description = "The attempt", body = Sitting)))]
pub async fn start_attempt(ctx: RequestContext, Path(id): Path<i64>) -> Created<Sitting> {
    let Opened::Student(assignment) = assignments::open(&ctx.app.pool, &ctx.viewer, AssignmentId(id)).await? else {
        return Err(Conflict::NotAStudent.into());
    };
    let attempt = services::classes::start_attempt(&ctx, &assignment).await?;
    Ok((StatusCode::CREATED, sittings::load(&ctx, attempt).await?))
}
