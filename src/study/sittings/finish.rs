//! Finishing a sitting, which happens once and turns its choices into answers.

use sqlx::PgPool;

use super::{GRACE_SECONDS, Sitting, SittingItem, SittingKind, attempts};
use crate::{
    bank::revision,
    domain::{
        ids::{LearnerId, QuestionId, SittingId},
        response::Aid,
    },
    error::AppResult,
    platform::{job::Job, queue},
    study::{LearnerTx, answers, answers::NewAnswer, corrections::regrade::apply_rulings},
};

/// Finishes a learner's sitting, unless it is finished already.
pub async fn now(pool: &PgPool, learner: LearnerId, id: SittingId) -> AppResult<()> {
    let mut tx = LearnerTx::begin(pool, learner).await?;
    if let Some(sitting) = super::lock(&mut tx, id).await?.filter(Sitting::is_open) {
        end(&mut tx, &sitting).await?;
    }
    Ok(tx.commit().await?)
}

/// Finishes a sitting if its time is up, and records a withheld one's answers if its hold has ended.
async fn settle(pool: &PgPool, learner: LearnerId, id: SittingId) -> AppResult<()> {
    let mut tx = LearnerTx::begin(pool, learner).await?;
    match super::lock(&mut tx, id).await? {
        // An instructor may have moved the deadline since the job was queued.
        Some(sitting) if sitting.is_overdue() => end(&mut tx, &sitting).await?,
        Some(sitting) if sitting.is_withheld && !is_held(&mut tx, id).await? => record(&mut tx, &sitting).await?,
        _ => {}
    }
    Ok(tx.commit().await?)
}

pub(super) async fn end(tx: &mut LearnerTx, sitting: &Sitting) -> sqlx::Result<()> {
    let closed = sqlx::query_scalar!(
        r#"update sittings set finished_at = least(clock_timestamp(), deadline) where id = $1
           returning (select in_classes from learners where id = learner_id) as "in_classes!""#,
        sitting.id.0
    );
    let in_classes = closed.fetch_one(&mut *tx.db).await?;
    match sitting.kind {
        SittingKind::Practice => {}
        _ if in_classes && is_held(tx, sitting.id).await? => withhold(tx, sitting).await?,
        SittingKind::Quiz | SittingKind::Mock => record(tx, sitting).await?,
    }
    if sitting.assignment.is_some() {
        attempts::rescore(&mut tx.db, &[sitting.id]).await?;
    }
    if in_classes {
        queue::add(&mut *tx.db, &[Job::ClassReadiness(tx.learner)], None).await?;
    }
    Ok(())
}

/// Runs the job that finishes a mock. If the owner is a guest who is merged meanwhile, it fails and is retried.
pub async fn expired(pool: &PgPool, id: SittingId) -> AppResult<()> {
    let owner = sqlx::query_scalar!("select learner_id from sittings where id = $1 and finished_at is null", id.0);
    match owner.fetch_optional(pool).await? {
        Some(learner) => settle(pool, learner, id).await,
        None => Ok(()),
    }
}

/// Finishes a learner's expired sittings, and releases their withheld ones, without waiting for a job, so that a page can
/// show their results.
pub async fn overdue(pool: &PgPool, learner: LearnerId) -> AppResult<()> {
    let overdue = sqlx::query_scalar!(
        r#"select id as "id!: SittingId" from sittings
           where learner_id = $1 and finished_at is null and deadline + make_interval(secs => $2) < now()
           union all
           select id from sittings where learner_id = $1 and is_withheld and not result_is_held(id)"#,
        learner.0,
        GRACE_SECONDS,
    );
    for id in overdue.fetch_all(pool).await? {
        settle(pool, learner, id).await?;
    }
    Ok(())
}

/// Releases every withheld sitting whose hold has ended.
pub async fn release_all(pool: &PgPool) -> AppResult<()> {
    let released = sqlx::query!("select id, learner_id from sittings where is_withheld and not result_is_held(id)");
    for sitting in released.fetch_all(pool).await? {
        settle(pool, sitting.learner_id, sitting.id).await?;
    }
    Ok(())
}

async fn is_held(tx: &mut LearnerTx, id: SittingId) -> sqlx::Result<bool> {
    sqlx::query_scalar!(r#"select result_is_held($1) as "is_held!""#, id.0).fetch_one(&mut *tx.db).await
}

async fn grade(tx: &mut LearnerTx, sitting: &Sitting, items: &[&SittingItem]) -> sqlx::Result<Vec<NewAnswer>> {
    let wanted: Vec<_> = items.iter().map(|item| (item.question, item.revision)).collect();
    let contents = revision::keys(&mut tx.db, &wanted).await?;
    let answers = items.iter().map(|item| NewAnswer {
        question: item.question,
        revision: item.revision,
        order: item.order.clone(),
        response: item.work.response.clone(),
        correct: item.work.response.is_correct(&contents[&(item.question, item.revision)]),
        aid: item.aid,
        confidence: item.work.confidence,
        millis: Some(item.millis),
        answered_at: item.chosen_at.unwrap_or(sitting.now),
    });
    Ok(answers.collect())
}

/// Grades the sitting's own items, for instructors to see, and leaves the learner's records as they are.
async fn withhold(tx: &mut LearnerTx, sitting: &Sitting) -> sqlx::Result<()> {
    let chosen: Vec<&SittingItem> = sitting.items.iter().filter(|item| !item.work.response.is_blank()).collect();
    let answers = grade(tx, sitting, &chosen).await?;
    let (questions, verdicts): (Vec<QuestionId>, Vec<bool>) =
        answers.iter().map(|answer| (answer.question, answer.correct)).unzip();
    sqlx::query!(
        "with withheld as (update sittings set is_withheld = true where id = $1)
         update sitting_items set correct = (select verdict from unnest($2::bigint[], $3::boolean[]) as graded (id, verdict)
                                             where graded.id = question_id)
         where sitting_id = $1",
        sitting.id.0,
        &questions as _,
        &verdicts,
    )
    .execute(&mut *tx.db)
    .await?;
    let corrected: Vec<QuestionId> = chosen.iter().filter(|item| item.corrected).map(|item| item.question).collect();
    apply_rulings(&mut tx.db, &[tx.learner], &corrected).await
}

/// Turns the sitting's choices into answers. A reopened attempt adds only those that have changed.
async fn record(tx: &mut LearnerTx, sitting: &Sitting) -> sqlx::Result<()> {
    let (blanks, chosen): (Vec<&SittingItem>, Vec<&SittingItem>) =
        sitting.items.iter().partition(|item| item.work.response.is_blank());
    let fresh: Vec<&SittingItem> = chosen
        .into_iter()
        .filter(|item| sitting.recorded_at.is_none() || item.chosen_at > sitting.recorded_at)
        .collect();
    let answers = grade(tx, sitting, &fresh).await?;
    answers::record(tx, &answers, Some(sitting.now)).await?;
    let blanks: Vec<_> = blanks.iter().map(|item| (item.question, item.revision)).collect();
    if !blanks.is_empty() {
        answers::record_aid(tx, &blanks, Aid::LeftBlank, None, None).await?;
    }
    let answered: Vec<QuestionId> = answers.iter().map(|answer| answer.question).collect();
    super::copy_verdicts(tx, sitting.id, &answered).await?;
    if sitting.assignment.is_some() || sitting.is_withheld {
        let recorded = sqlx::query!(
            "with cleared as (
                 update sitting_items set correct = null where sitting_id = $1 and choice = '{}' and response is null
             )
             update sittings set is_withheld = false, recorded_at = $2 where id = $1",
            sitting.id.0,
            sitting.now
        );
        recorded.execute(&mut *tx.db).await?;
    }
    Ok(())
}
