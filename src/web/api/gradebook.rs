//! A class's gradebook, and extensions and overridden scores.

use axum::Json;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    Reply,
    exams::Verdict,
    paging::{Page, Paging},
    request::{Body, checked_time},
};
use crate::{
    classes::{
        self,
        adjustments::{self, AdjustmentChange},
        assignments,
        gradebook::{self, GradebookRow},
        members, work,
    },
    domain::{
        assignment::{Status, Work},
        ids::{AssignmentId, ClassId, LearnerId},
    },
    web::{
        context::RequestContext,
        form::{Path, Query},
    },
};

#[derive(Serialize, ToSchema)]
pub struct Gradebook {
    assignments: Vec<Column>,
    rows: Vec<Row>,
    next_cursor: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Column {
    id: i64,
    title: String,
    due_at: Option<DateTime<Utc>>,
}

#[derive(Serialize, ToSchema)]
struct Row {
    id: Uuid,
    username: String,
    name: String,
    is_removed: bool,
    /// The mean of their scores, in percent.
    average: Option<i32>,
    last_active_at: Option<DateTime<Utc>>,
    /// The reasons, as sentences. It is empty if they are not at risk.
    at_risk: Vec<String>,
    readiness: Vec<StudentReadiness>,
    scores: Vec<Score>,
}

#[derive(Serialize, ToSchema)]
struct StudentReadiness {
    exam: String,
    verdict: Verdict,
    /// The predicted score, from 0 to 1.
    expected: Option<f64>,
}

#[derive(Serialize, ToSchema)]
pub struct Score {
    assignment: i64,
    status: Status,
    /// These two are null until there is a score.
    right: Option<i32>,
    questions: Option<i32>,
    is_overridden: bool,
}

impl Score {
    fn new(assignment: AssignmentId, work: &Work) -> Self {
        let (right, questions) = work.mark().map(|mark| (mark.right, mark.questions)).unzip();
        Self {
            assignment: assignment.0,
            status: work.status(),
            right,
            questions,
            is_overridden: work.overridden.is_some(),
        }
    }
}

/// Get a class's gradebook
///
/// It has every student, by username, unless you give a `limit`.
#[utoipa::path(get, path = "/api/v1/classes/{id}/gradebook", params(Paging), responses((status = 200, description = "The gradebook", body = Gradebook)))]
pub async fn get_gradebook(ctx: RequestContext, Path(id): Path<i64>, Query(paging): Query<Paging>) -> Reply<Gradebook> {
    let class = classes::taught(&ctx.app.pool, &ctx.viewer, ClassId(id)).await?;
    let gradebook::Gradebook { assignments, rows, .. } =
        gradebook::Gradebook::load(&ctx.app.pool, &ctx.catalog, &class, None).await?;
    let readiness = |one: &classes::readiness::Readiness| {
        Some(StudentReadiness {
            exam: ctx.admitted_exam(one.exam_id)?.code().into(),
            verdict: one.verdict.into(),
            expected: one.expected,
        })
    };
    let row = |row: GradebookRow| Row {
        id: row.student.id.0,
        username: row.student.username,
        name: row.student.real_name,
        is_removed: row.student.is_removed,
        average: row.standing.average(),
        last_active_at: row.standing.last_active_at,
        at_risk: row.risks.iter().map(ToString::to_string).collect(),
        readiness: row.readiness.iter().filter_map(readiness).collect(),
        scores: assignments
            .iter()
            .zip(&row.works)
            .filter_map(|(one, work)| Some(Score::new(one.id, work.as_ref()?)))
            .collect(),
    };
    let Page { items, next_cursor } =
        paging.unlimited_by_default().of_all(rows, |row| row.student.username.to_lowercase(), row)?;
    let columns =
        assignments.into_iter().map(|one| Column { id: one.id.0, title: one.rules.title, due_at: one.rules.due_at });
    Ok(Json(Gradebook { assignments: columns.collect(), rows: items, next_cursor }))
}

/// It replaces all that was set for the student before.
#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Adjustment {
    due_at: Option<DateTime<Utc>>,
    extra_minutes: i32,
    extra_attempts: i32,
    /// With `questions`, a score that overrides their attempts.
    right: Option<i32>,
    questions: Option<i32>,
    /// It goes in the class's log.
    reason: String,
}

/// Give one student an extension, or override their score
#[utoipa::path(put, path = "/api/v1/assignments/{id}/students/{student}", request_body = Adjustment, responses((status = 200, description = "Their score", body = Score)))]
pub async fn set_adjustment(
    ctx: RequestContext,
    Path((id, student)): Path<(i64, Uuid)>,
    Body(sent): Body<Adjustment>,
) -> Reply<Score> {
    let pool = &ctx.app.pool;
    let assignment = assignments::taught(pool, &ctx.viewer, AssignmentId(id)).await?;
    let student = members::student(pool, &assignment.class, LearnerId(student)).await?;
    let typed = adjustments::Adjustment {
        due_at: checked_time("due_at", sent.due_at)?,
        extra_minutes: sent.extra_minutes,
        extra_attempts: sent.extra_attempts,
        override_right: sent.right,
        override_questions: sent.questions,
    };
    adjustments::set(pool, &assignment, &student, AdjustmentChange { typed, shown: "", reason: &sent.reason }).await?;
    Ok(Json(Score::new(assignment.id, &work::of_student(pool, &assignment, &student).await?)))
}
