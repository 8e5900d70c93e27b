//! Recording that a learner opened a lesson.

use chrono::{DateTime, Utc};

use crate::{
    domain::ids::ConceptId,
    study::{LearnerTx, utc_offset},
};

/// Opening a lesson again within five minutes, as a reload does, adds nothing. The learner's lock keeps the rows' ids in
/// the order of their commits, which the cache of logs relies on.
pub async fn record(tx: &mut LearnerTx, concept: ConceptId, at: DateTime<Utc>) -> sqlx::Result<()> {
    let added = sqlx::query!(
        "insert into lesson_reads (learner_id, concept_id, read_at, utc_offset)
         select $1, id, $3, $4 from concepts
         where id = $2 and not exists (
             select from lesson_reads
             where concept_id = $2 and learner_id = $1 and read_at between $3::timestamptz - interval '5 minutes' and $3)",
        tx.learner.0,
        concept.0,
        at,
        utc_offset(tx.time_zone, at),
    );
    added.execute(&mut *tx.db).await.map(drop)
}
