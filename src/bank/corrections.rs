//! Recording corrections, and loading them for the catalog. The regrading itself is done by a job in `study`.

use std::collections::HashMap;

use chrono::{DateTime, TimeDelta, Utc};
use sqlx::{PgConnection, types::Json};

use crate::{
    domain::{
        correction::{Bridge, ChangeKind, Step, rulings},
        ids::{QuestionId, RevisionNumber},
        question::Question,
    },
    platform::{
        job::{Job, Regrade},
        queue,
    },
};

/// The delay before a second regrade. An answer that was being written as the correction committed can miss the
/// correction and also be missed by the first regrade.
const SWEEP_AFTER: TimeDelta = TimeDelta::minutes(1);

/// Call this in the publishing transaction, once the new revision is written. `note` is plain text for learners.
pub async fn record(
    db: &mut PgConnection,
    question: QuestionId,
    new_revision: RevisionNumber,
    change: ChangeKind,
    note: &str,
) -> sqlx::Result<()> {
    if change == ChangeKind::Wording {
        return Ok(());
    }
    let now = sqlx::query_scalar!(
        "insert into corrections (question_id, revision, change, note) values ($1, $2, $3, $4) returning created_at",
        question.0,
        new_revision.0,
        change.name(),
        note.trim(),
    );
    let now = now.fetch_one(&mut *db).await?;
    if change == ChangeKind::Different {
        return Ok(());
    }
    let rulings = rulings(&history(db, question).await?);
    sqlx::query!(
        "insert into rulings (question_id, revision, corrected_by, key, faulty, bridge)
         select $1, revision, corrected_by, key, faulty, bridge
         from jsonb_to_recordset($2)
             as new (revision integer, corrected_by integer, key smallint[], faulty boolean, bridge jsonb)
         on conflict (question_id, revision) do update set
             corrected_by = excluded.corrected_by, key = excluded.key, faulty = excluded.faulty,
             bridge = excluded.bridge",
        question.0,
        Json(rulings) as _,
    )
    .execute(&mut *db)
    .await?;
    for (sweep, run_at) in [(false, now), (true, now + SWEEP_AFTER)] {
        queue::add(&mut *db, &[Job::Regrade(Regrade { question, revision: new_revision, sweep })], Some(run_at))
            .await?;
    }
    Ok(())
}

/// Returns every revision of a question, oldest first.
pub async fn history(db: &mut PgConnection, question: QuestionId) -> sqlx::Result<Vec<Step>> {
    Ok(histories(db, &[question]).await?.remove(&question).unwrap_or_default())
}

/// Like `history`, for several questions at once.
pub async fn histories(
    db: &mut PgConnection,
    questions: &[QuestionId],
) -> sqlx::Result<HashMap<QuestionId, Vec<Step>>> {
    let rows = sqlx::query!(
        r#"select r.question_id, r.number, r.content as "content: Json<Question>", c.change as "change?"
           from revisions r left join corrections c on c.question_id = r.question_id and c.revision = r.number
           where r.question_id = any($1) order by r.number"#,
        questions as _,
    );
    let mut histories: HashMap<QuestionId, Vec<Step>> = HashMap::new();
    for row in rows.fetch_all(db).await? {
        let change = row.change.unwrap_or(ChangeKind::Wording);
        histories.entry(row.question_id).or_default().push(Step { number: row.number, content: row.content.0, change });
    }
    Ok(histories)
}

/// A corrected key, or a flaw.
pub struct Correction {
    pub change: ChangeKind,
    /// It may give the key away, so it is shown only where the key may be.
    pub note: String,
    pub at: DateTime<Utc>,
}

/// The later revision that is used to explain an answer to a corrected revision.
pub struct Successor {
    pub revision: RevisionNumber,
    /// `None` if the answer is void.
    pub bridge: Option<Bridge>,
}

/// One question's corrections.
#[derive(Default)]
pub struct Errata {
    /// Newest first.
    pub corrections: Vec<Correction>,
    /// Keyed by the revision that was corrected.
    pub successors: HashMap<RevisionNumber, Successor>,
}

pub(super) async fn errata(
    db: &mut PgConnection,
    questions: &[QuestionId],
) -> sqlx::Result<HashMap<QuestionId, Errata>> {
    let mut errata: HashMap<QuestionId, Errata> = HashMap::new();
    let rows = sqlx::query!(
        "select question_id, change, note, created_at from corrections
         where question_id = any($1) and change <> 'different' order by revision desc",
        questions as _
    );
    for row in rows.fetch_all(&mut *db).await? {
        let correction = Correction { change: row.change, note: row.note, at: row.created_at };
        errata.entry(row.question_id).or_default().corrections.push(correction);
    }
    let rows = sqlx::query!(
        r#"select question_id, revision, corrected_by, key is not null as "counts!", bridge as "bridge: Json<Bridge>"
           from rulings where question_id = any($1)"#,
        questions as _
    );
    for row in rows.fetch_all(db).await? {
        let successor = Successor { revision: row.corrected_by, bridge: row.counts.then_some(row.bridge.0) };
        errata.entry(row.question_id).or_default().successors.insert(row.revision, successor);
    }
    Ok(errata)
}
