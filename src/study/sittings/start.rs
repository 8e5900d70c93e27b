//! Starting a sitting.

use chrono::TimeDelta;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::{GRACE_SECONDS, SittingKind};
use crate::{
    bank::{
        catalog::{ExamEntry, Listing},
        revision,
    },
    domain::{ids::SittingId, order::Order},
    platform::{job::Job, queue},
    study::LearnerTx,
};

pub struct NewSitting<'a> {
    /// Identifies this request, so that a form sent twice starts only one sitting.
    pub idempotency_key: Value,
    pub exam: &'a ExamEntry,
    pub kind: SittingKind,
    pub title: String,
    /// `None` for no time limit.
    pub minutes: Option<u32>,
    /// At least one.
    pub questions: Vec<&'a Listing>,
}

/// Returns the sitting's id. A learner can have only one open mock for each exam, so asking for another returns the
/// open one.
pub async fn start(tx: &mut LearnerTx, new: &NewSitting<'_>) -> sqlx::Result<SittingId> {
    let digest = Sha256::new_with_prefix(tx.learner.0).chain_update(new.idempotency_key.to_string()).finalize();
    let id = Uuid::from_u128(digest.iter().fold(0, |id, &byte| id << 8 | u128::from(byte)));
    let existing = sqlx::query_scalar!(
        "select id from sittings
         where learner_id = $1 and finished_at is null and (id = $2 or (kind = 'mock' and kind = $3 and exam_id = $4))",
        tx.learner.0,
        id,
        new.kind.name(),
        new.exam.id.0,
    );
    if let Some(id) = existing.fetch_optional(&mut *tx.db).await? {
        return Ok(id);
    }
    // If an old form is resent after its sitting has finished, the id is already taken, so a random one is used.
    let sitting = sqlx::query!(
        "insert into sittings (id, learner_id, exam_id, kind, title, pass_mark, deadline)
         values (coalesce((select gen_random_uuid() from sittings where id = $1), $1), $2, $3, $4, $5, $6,
                 now() + make_interval(mins => $7))
         returning id, deadline",
        id,
        tx.learner.0,
        new.exam.id.0,
        new.kind.name(),
        new.title,
        new.exam.definition.pass_mark,
        new.minutes.map(|minutes| i32::try_from(minutes).unwrap_or(i32::MAX)),
    );
    let sitting = sitting.fetch_one(&mut *tx.db).await?;
    append(tx, sitting.id, new.exam, &with_cases_together(&new.questions)).await?;
    if let Some(deadline) = sitting.deadline {
        queue::add(
            &mut *tx.db,
            &[Job::FinishMock(sitting.id)],
            Some(deadline + TimeDelta::seconds(GRACE_SECONDS as i64 + 1)),
        )
        .await?;
    }
    Ok(sitting.id)
}

/// Adds questions to the end of a sitting, each with an option order of its own.
pub async fn append(
    tx: &mut LearnerTx,
    sitting: SittingId,
    exam: &ExamEntry,
    questions: &[&Listing],
) -> sqlx::Result<()> {
    let wanted: Vec<_> = questions.iter().map(|listing| &*listing.question).collect();
    let movable = revision::movable(&mut tx.db, &wanted).await?;
    let rows = questions.iter().zip(movable).zip(1..).map(|((listing, movable), position)| {
        let order = Order::shuffle(movable, &rand::random());
        json!({"position": position, "question_id": listing.question.id, "revision": listing.question.revision,
               "domain": exam.domain(listing).title, "domain_rank": listing.domain, "shown": order.to_stored()})
    });
    let rows: Value = rows.collect();
    sqlx::query!(
        "insert into sitting_items (sitting_id, position, question_id, revision, domain, domain_rank, shown)
         select $1, position + (select coalesce(max(position), 0) from sitting_items where sitting_id = $1),
                question_id, revision, domain, domain_rank, shown
         from jsonb_to_recordset($2)
             as new (position integer, question_id bigint, revision integer, domain text, domain_rank integer,
                     shown smallint[])",
        sitting.0,
        rows,
    )
    .execute(&mut *tx.db)
    .await?;
    Ok(())
}

/// Moves the questions of each case up to its first one, in the case's order.
fn with_cases_together<'a>(questions: &[&'a Listing]) -> Vec<&'a Listing> {
    let mut first_at = std::collections::HashMap::new();
    let mut placed: Vec<(usize, &Listing)> = questions
        .iter()
        .enumerate()
        .map(|(at, &listing)| (listing.case.map_or(at, |case| *first_at.entry(case).or_insert(at)), listing))
        .collect();
    placed.sort_by_key(|(at, listing)| (*at, listing.number));
    placed.into_iter().map(|(_, listing)| listing).collect()
}
