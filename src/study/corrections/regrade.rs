//! The regrade job. It needs no cursor and can stop at any point, because the work that remains is simply every record
//! that disagrees with the rulings.

use std::time::Duration;

use sqlx::{PgConnection, PgPool};

use super::{notify, responses};
use crate::{
    domain::ids::{LearnerId, QuestionId},
    study::sittings::attempts,
};

/// Learners per transaction. This bounds how long any of them waits for their lock.
const BATCH: usize = 200;
/// A learner whose row is locked is skipped, and tried again after this long.
const PAUSE: Duration = Duration::from_millis(200);
const ROUNDS: usize = 25;

#[derive(Debug, thiserror::Error)]
pub enum RegradeError {
    #[error("some learners' records stayed locked")]
    Busy,
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

pub async fn run(pool: &PgPool, question: QuestionId) -> Result<(), RegradeError> {
    for round in 0..ROUNDS {
        let waiting = waiting(pool, question).await?;
        if waiting.is_empty() {
            return Ok(attempts::rescore_question(&mut *pool.acquire().await?, question).await?);
        } else if round > 0 {
            tokio::time::sleep(PAUSE).await;
        }
        for batch in waiting.chunks(BATCH) {
            let mut db = pool.begin().await?;
            let acquired = sqlx::query_scalar!(
                "select id from learners where id = any($1) for no key update skip locked",
                batch as _
            );
            let acquired = acquired.fetch_all(&mut *db).await?;
            apply_rulings(&mut db, &acquired, &[question]).await?;
            db.commit().await?;
        }
    }
    Err(RegradeError::Busy)
}

async fn waiting(pool: &PgPool, question: QuestionId) -> sqlx::Result<Vec<LearnerId>> {
    let accepted = responses::accepted(&mut *pool.acquire().await?, None, &[question]).await?;
    sqlx::query_scalar!(
        r#"select learner_id as "learner!: LearnerId" from answers a join rulings r using (question_id, revision)
           where question_id = $1 and a.correct is distinct from
                 ruled_verdict(r.key, a.choice, a.response, $2::jsonb -> concat(r.question_id, '.', r.revision))
           union select learner_id from sittings s join sitting_items i on i.sitting_id = s.id
                    join rulings r using (question_id, revision)
                 where s.is_withheld and question_id = $1
                   and i.correct <> ruled_verdict(r.key, i.choice, i.response,
                                                  $2::jsonb -> concat(r.question_id, '.', r.revision))
           union (select learner_id from (
               select learner_id, corrected_by from misled where question_id = $1
               except select learner_id, corrected_by from recalls where question_id = $1) as untold)
           order by 1"#,
        question.0,
        accepted as _,
    )
    .fetch_all(pool)
    .await
}

/// Applies the current rulings on these questions to these learners' records, and notifies them. The caller must hold
/// the learners' locks.
pub(in crate::study) async fn apply_rulings(
    db: &mut PgConnection,
    learners: &[LearnerId],
    questions: &[QuestionId],
) -> sqlx::Result<()> {
    if questions.is_empty() {
        return Ok(());
    }
    let accepted = responses::accepted(db, Some(learners), questions).await?;
    // `offset 0` makes the plan start from each learner, however many others have answered the question.
    sqlx::query!(
        "with stale as (
             select a.id, a.correct as before, verdict as after, r.corrected_by
             from unnest($1::uuid[]) as l (id), unnest($2::bigint[]) as q (id),
                  lateral (select * from answers where learner_id = l.id and question_id = q.id offset 0) as a
             join rulings r using (question_id, revision),
                  ruled_verdict(r.key, a.choice, a.response, $3::jsonb -> concat(r.question_id, '.', r.revision))
                      as verdict
             where a.correct is distinct from verdict
         ), logged as (
             insert into regrades (answer_id, corrected_by, before, after)
             select id, corrected_by, before, after from stale
         ), changed as (
             update answers a set correct = after from stale where a.id = stale.id
             returning learner_id, question_id, try_number, correct
         ), stood as (
             update standings s set correct = c.correct from changed c
             where s.learner_id = c.learner_id and s.question_id = c.question_id and s.tries = c.try_number
         )
         update sitting_items i set correct =
             ruled_verdict(r.key, i.choice, i.response, $3::jsonb -> concat(r.question_id, '.', r.revision)) from sittings s, rulings r
         where s.learner_id = any($1) and i.sitting_id = s.id and i.question_id = any($2)
           and r.question_id = i.question_id and r.revision = i.revision and i.correct <>
               ruled_verdict(r.key, i.choice, i.response, $3::jsonb -> concat(r.question_id, '.', r.revision))", learners as _, questions as _, accepted as _,
    )
    .execute(&mut *db)
    .await?;
    notify::notify_misled(db, learners, questions).await
}
