//! What sets an attempt at an assignment apart from other sittings: its deadline can move, and its mark is stored.

use chrono::{DateTime, TimeDelta, Utc};
use sqlx::PgConnection;

use super::{
    GRACE_SECONDS, SittingKind,
    start::{self, NewSitting},
};
use crate::{
    domain::ids::{AssignmentId, LearnerId, QuestionId, SittingId},
    platform::{job::Job, queue},
    study::LearnerTx,
};

/// If another assignment is in progress with one of its questions, or holds one until its release,
/// the attempt is graded at the end, whatever its kind.
pub async fn start(tx: &mut LearnerTx, assignment: AssignmentId, mut new: NewSitting<'_>) -> sqlx::Result<SittingId> {
    let questions: Vec<QuestionId> = new.questions.iter().map(|listing| listing.question.id).collect();
    let is_held = sqlx::query_scalar!(
        r#"select exists (select from held_questions($1) where hold > 1 and question_id = any($2)) as "is_held!""#,
        tx.learner.0,
        &questions as _,
    );
    if is_held.fetch_one(&mut *tx.db).await? {
        new.kind = SittingKind::Quiz;
    }
    let id = start::start(tx, &new).await?;
    sqlx::query!("update sittings set assignment_id = $2 where id = $1", id.0, assignment.0)
        .execute(&mut *tx.db)
        .await?;
    reschedule(&mut tx.db, &[assignment], Some(tx.learner)).await?;
    Ok(id)
}

/// Brings the deadlines of open attempts into line with their terms, for one student or for all.
pub async fn reschedule(
    db: &mut PgConnection,
    assignments: &[AssignmentId],
    learner: Option<LearnerId>,
) -> sqlx::Result<()> {
    let moved = sqlx::query!(
        "update sittings s set deadline = due.at
         from sittings o join student_assignments w using (assignment_id, learner_id),
              least(o.started_at + make_interval(mins => w.minutes), w.closes_at) as own (at),
              lateral (select case when own.at is not null then greatest(own.at, o.reopened_until, now()) end as at) as due
         where o.id = s.id and o.assignment_id = any($1) and ($2::uuid is null or o.learner_id = $2)
           and s.finished_at is null and s.deadline is distinct from due.at
         returning s.id, s.deadline",
        assignments as _,
        learner as _,
    );
    let mut jobs: std::collections::BTreeMap<DateTime<Utc>, Vec<Job>> = Default::default();
    for sitting in moved.fetch_all(&mut *db).await? {
        sitting
            .deadline
            .into_iter()
            .for_each(|deadline| jobs.entry(deadline).or_default().push(Job::FinishMock(sitting.id)));
    }
    for (deadline, jobs) in jobs {
        queue::add(&mut *db, &jobs, Some(deadline + TimeDelta::seconds(GRACE_SECONDS as i64 + 1))).await?;
    }
    Ok(())
}

/// Opens a finished attempt again, with its choices, for at least this many minutes. Returns false if the student has
/// another attempt open.
pub async fn reopen(
    db: &mut PgConnection,
    assignment: AssignmentId,
    learner: LearnerId,
    id: SittingId,
    minutes: i32,
) -> sqlx::Result<bool> {
    let reopened = sqlx::query!(
        "update sittings set first_finished_at = coalesce(first_finished_at, finished_at), finished_at = null,
                             deadline = null, is_withheld = false, mark_right = null,
                mark_questions = null, reopened_until = now() + make_interval(mins => $4)
         where id = $3 and assignment_id = $1 and learner_id = $2
           and not exists (select from sittings where assignment_id = $1 and learner_id = $2 and finished_at is null)",
        assignment.0,
        learner.0,
        id.0,
        minutes,
    );
    let is_reopened = reopened.execute(&mut *db).await?.rows_affected() > 0;
    reschedule(db, &[assignment], Some(learner)).await?;
    Ok(is_reopened)
}

/// Takes a question out of the marks of an assignment's attempts, or puts it back.
pub async fn set_dropped(
    db: &mut PgConnection,
    assignment: AssignmentId,
    question: QuestionId,
    is_dropped: bool,
) -> sqlx::Result<()> {
    let attempts = sqlx::query_scalar!(
        "select id from sittings where assignment_id = $1 order by id for no key update",
        assignment.0
    );
    let attempts = attempts.fetch_all(&mut *db).await?;
    sqlx::query!(
        "update sitting_items set is_dropped = $3 where sitting_id = any($1) and question_id = $2",
        &attempts as _,
        question.0,
        is_dropped,
    )
    .execute(&mut *db)
    .await?;
    rescore(db, &attempts).await
}

/// Works out the marks of finished attempts again from their items.
pub(super) async fn rescore(db: &mut PgConnection, attempts: &[SittingId]) -> sqlx::Result<()> {
    let scored = sqlx::query!(
        "update sittings s set (mark_right, mark_questions) = (
             select count(*) filter (where correct), count(*) from judged_items where sitting_id = s.id and not voided),
             mark_is_corrected = exists (
                 select from sitting_items join rulings using (question_id, revision) where sitting_id = s.id and faulty)
         where id = any($1) and finished_at is not null",
        attempts as _,
    );
    scored.execute(db).await.map(drop)
}

/// Call this once a question's answers have been regraded.
pub(in crate::study) async fn rescore_question(db: &mut PgConnection, question: QuestionId) -> sqlx::Result<()> {
    let attempts = sqlx::query_scalar!(
        "select s.id from sittings s join sitting_items i on i.sitting_id = s.id and i.question_id = $1
         where s.assignment_id is not null",
        question.0,
    );
    let attempts = attempts.fetch_all(&mut *db).await?;
    rescore(db, &attempts).await
}
