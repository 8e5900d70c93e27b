//! Finishing a sitting, which happens once and turns its choices into answers.

use sqlx::PgPool;

use super::{GRACE_SECONDS, Sitting, SittingItem, SittingKind};
use crate::{
    bank::revision,
    domain::{
        ids::{LearnerId, QuestionId, SittingId},
        response::Aid,
    },
    error::AppResult,
    study::{LearnerTx, answers, answers::NewAnswer},
};

/// Finishes a learner's sitting, unless it is finished already.
pub async fn now(pool: &PgPool, learner: LearnerId, id: SittingId) -> AppResult<()> {
    let mut tx = LearnerTx::begin(pool, learner).await?;
    if let Some(sitting) = super::lock(&mut tx, id).await?.filter(Sitting::is_open) {
        close(&mut tx, id).await?;
        if sitting.kind != SittingKind::Practice {
            grade(&mut tx, &sitting).await?;
        }
    }
    Ok(tx.commit().await?)
}

/// Runs the job that finishes a mock. If the owner is a guest who is merged meanwhile, it fails and is retried.
pub async fn expired(pool: &PgPool, id: SittingId) -> AppResult<()> {
    let owner = sqlx::query_scalar!("select learner_id from sittings where id = $1 and finished_at is null", id.0);
    match owner.fetch_optional(pool).await? {
        Some(learner) => now(pool, learner, id).await,
        None => Ok(()),
    }
}

/// Finishes a learner's expired mocks without waiting for their jobs, so that a page can show their results.
pub async fn overdue(pool: &PgPool, learner: LearnerId) -> AppResult<()> {
    let overdue = sqlx::query_scalar!(
        "select id from sittings
         where learner_id = $1 and finished_at is null and deadline + make_interval(secs => $2) < now()",
        learner.0,
        GRACE_SECONDS,
    );
    for id in overdue.fetch_all(pool).await? {
        now(pool, learner, id).await?;
    }
    Ok(())
}

pub(super) async fn close(tx: &mut LearnerTx, id: SittingId) -> sqlx::Result<()> {
    sqlx::query!("update sittings set finished_at = least(clock_timestamp(), deadline) where id = $1", id.0)
        .execute(&mut *tx.db)
        .await?;
    Ok(())
}

async fn grade(tx: &mut LearnerTx, sitting: &Sitting) -> sqlx::Result<()> {
    let (blanks, chosen): (Vec<&SittingItem>, Vec<&SittingItem>) =
        sitting.items.iter().partition(|item| item.work.response.is_blank());
    let wanted: Vec<_> = chosen.iter().map(|item| (item.question, item.revision)).collect();
    let contents = revision::contents(&mut tx.db, wanted).await?;
    let answers = chosen.iter().map(|item| NewAnswer {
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
    let answers: Vec<NewAnswer> = answers.collect();
    answers::record(tx, &answers, Some(sitting.now)).await?;
    let blanks: Vec<_> = blanks.iter().map(|item| (item.question, item.revision)).collect();
    answers::record_aid(tx, &blanks, Aid::LeftBlank, None, None).await?;

    let answered: Vec<QuestionId> = answers.iter().map(|answer| answer.question).collect();
    super::copy_verdicts(tx, sitting.id, &answered).await
}
