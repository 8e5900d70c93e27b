//! Starting, reading and reopening attempts.

use serde_json::json;
use sqlx::PgPool;

use crate::{
    accounts::learners,
    bank::catalog::ExamEntry,
    classes::{
        assignments,
        assignments::{TaughtAssignment, Which},
        members,
        members::Member,
        transaction::ClassTx,
    },
    domain::{
        assignment::{MAX_MINUTES, NoAttempt, Setting, ShowAnswers},
        ids::{AssignmentId, ClassId, LearnerId, QuestionId, SittingId},
        notification::ClassNews,
    },
    error::{AppResult, Conflict, Resource},
    study::{
        LearnerTx,
        sittings::{Sitting, SittingKind, finish, start::NewSitting},
        statuses::QuestionStatuses,
    },
};

/// Returns the student's open attempt if they have one. `statuses` are theirs, so that a draw prefers unseen questions.
pub async fn start(
    tx: &mut LearnerTx,
    id: AssignmentId,
    exam: &ExamEntry,
    statuses: &QuestionStatuses,
) -> AppResult<SittingId> {
    let student = tx.learner();
    // The lock keeps the rules and the dropped questions as they are until the attempt exists.
    sqlx::query!("select from assignments where id = $1 for share", id.0).execute(tx.connection()).await?;
    let assignment = assignments::read(tx.connection(), Which::One(id)).await?.pop().ok_or(Resource::Assignment)?;
    let work = super::work::one(tx.connection(), id, student).await?;
    if let Some(open) = work.open_attempt() {
        return Ok(open.id);
    }
    work.check_can_start().map_err(Conflict::CannotStart)?;
    let listed = sqlx::query_scalar!(
        r#"select questions as "questions!: Vec<QuestionId>" from student_assignments
           where assignment_id = $1 and learner_id = $2"#,
        id.0,
        student.0,
    );
    let questions = assignment.questions_for(exam, &listed.fetch_one(tx.connection()).await?, statuses);
    if questions.is_empty() {
        return Err(Conflict::CannotStart(NoAttempt::Unavailable).into());
    }
    let is_graded_at_once = assignment.rules.show_answers == ShowAnswers::AfterEach;
    let new = NewSitting {
        idempotency_key: json!(["assignment", id, work.attempts.len()]),
        exam,
        kind: if is_graded_at_once { SittingKind::Practice } else { SittingKind::Quiz },
        title: assignment.rules.title,
        minutes: None,
        questions,
    };
    Ok(crate::study::sittings::attempts::start(tx, id, new).await?)
}

/// Finishes the open attempts in a class, of one student or of all.
pub(super) async fn finish_open(pool: &PgPool, class: ClassId, student: Option<LearnerId>) -> AppResult<()> {
    let open = sqlx::query!(
        "select s.id, s.learner_id from sittings s join assignments a on a.id = s.assignment_id
         where a.class_id = $1 and s.finished_at is null and ($2::uuid is null or s.learner_id = $2)",
        class.0,
        student as _,
    );
    for attempt in open.fetch_all(pool).await? {
        finish::now(pool, attempt.learner_id, attempt.id).await?;
    }
    Ok(())
}

/// Returns an attempt and its student.
pub async fn find(pool: &PgPool, assignment: &TaughtAssignment, id: SittingId) -> AppResult<(Member, Sitting)> {
    let owner = sqlx::query_scalar!(
        "select learner_id from sittings where id = $1 and assignment_id = $2",
        id.0,
        assignment.id.0
    );
    let student =
        members::student(pool, &assignment.class, owner.fetch_optional(pool).await?.ok_or(Resource::Page)?).await?;
    let sitting =
        crate::study::sittings::load(&mut *pool.acquire().await?, student.id, id, crate::study::sittings::Items::All)
            .await?;
    Ok((student, sitting.ok_or(Resource::Page)?))
}

/// The student has at least this many minutes, even if the assignment has closed.
pub async fn reopen(pool: &PgPool, assignment: &TaughtAssignment, id: SittingId, minutes: i32) -> AppResult<()> {
    let minutes = Setting::Minutes.within(minutes, 1..=MAX_MINUTES)?;
    let (student, _) = find(pool, assignment, id).await?;
    if student.is_removed {
        return Err(Resource::Student.into());
    }
    let mut tx = ClassTx::begin(pool, &assignment.class).await?;
    learners::lock(&mut tx.db, student.id).await?;
    if !crate::study::sittings::attempts::reopen(&mut tx.db, assignment.id, student.id, id, minutes).await? {
        return Err(Conflict::AttemptOpen.into());
    }
    let title = &assignment.rules.title;
    tx.tell(student.id, ClassNews::Reopened { title: title.clone() }, &assignment.path()).await?;
    tx.commit(&format!("Reopened an attempt at “{title}” for {minutes} minutes"), Some(student.id)).await
}
