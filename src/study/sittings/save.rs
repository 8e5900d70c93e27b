//! Saving work on one question of a sitting that is graded at the end.

use super::{GRACE_SECONDS, Work};
use crate::{
    domain::{
        ids::{LearnerId, QuestionId, RevisionNumber, SittingId},
        order::Order,
        question::Question,
        response::Confidence,
        saving::{LastSave, SaveStamp},
    },
    platform::warm_pool::WarmPool,
};

pub struct Save {
    pub stamp: SaveStamp,
    pub work: Work,
    /// The total time spent on the question so far. It is a total so that a repeated save adds nothing.
    pub millis: i32,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Saved {
    /// The page's work is committed, as this version.
    Yes { version: i32 },
    /// A newer save is already stored, and was kept.
    Stale,
    /// The sitting is finished, or its time is up.
    Closed,
}

/// What a save needs to know of the item that it changes.
pub struct Target {
    sitting: SittingId,
    position: i32,
    /// Whether the sitting still takes saves.
    is_open: bool,
    pub question: QuestionId,
    pub revision: RevisionNumber,
    pub order: Order,
    pub work: Work,
    pub millis: i32,
    pub stored: LastSave,
}

/// Returns `None` unless the sitting is the learner's, is graded at the end, and has an item at `position`.
pub async fn target(
    warm_pool: &WarmPool,
    learner: LearnerId,
    sitting: SittingId,
    position: i32,
) -> sqlx::Result<Option<Target>> {
    let row = sqlx::query!(
        r#"select s.finished_at is null and (s.deadline is null or s.deadline + make_interval(secs => $4) >= now()) as "is_open!",
                  i.question_id, i.revision, i.shown, i.choice, i.response, i.confidence, i.flagged, i.struck, i.millis,
                  i.version, i.writer as page_id, i.sequence
           from sittings s join sitting_items i on i.sitting_id = s.id
           where s.id = $1 and s.learner_id = $2 and s.kind <> 'practice' and i.position = $3"#,
        sitting.0,
        learner.0,
        position,
        GRACE_SECONDS,
    );
    let mut db = warm_pool.acquire().await?;
    let row = row.fetch_optional(&mut *db).await?;
    db.keep_warm();
    Ok(row.map(|row| Target {
        sitting,
        position,
        is_open: row.is_open,
        question: row.question_id,
        revision: row.revision,
        order: Order::from_stored(&row.shown),
        work: Work::from_stored(&row.choice, row.response.as_deref(), row.confidence, row.flagged, &row.struck),
        millis: row.millis,
        stored: LastSave { version: row.version, page_id: row.page_id, sequence: row.sequence },
    }))
}

/// Returns only once the save has been committed or rejected.
pub async fn save(
    warm_pool: &WarmPool,
    learner: LearnerId,
    mut item: Target,
    question: &Question,
    save: &Save,
) -> sqlx::Result<Saved> {
    while item.is_open {
        let Some(next) = item.stored.accept(save.stamp) else {
            return Ok(if item.work == save.work { Saved::Yes { version: item.stored.version } } else { Saved::Stale });
        };
        // A page that changed nothing keeps the version, or a real choice on its way from elsewhere would become stale.
        let next = if save.stamp.sequence <= 1 && item.work == save.work { item.stored } else { next };
        if write(warm_pool, &item, next, question, save).await? {
            return Ok(Saved::Yes { version: next.version });
        }
        // Another save got in first, or the sitting was finished. Reload and check this save again.
        let Some(fresh) = target(warm_pool, learner, item.sitting, item.position).await? else { break };
        item = fresh;
    }
    Ok(Saved::Closed)
}

/// Takes a shared lock on the sitting, so that a save and a finish cannot overlap.
async fn write(
    warm_pool: &WarmPool,
    item: &Target,
    next: LastSave,
    question: &Question,
    save: &Save,
) -> sqlx::Result<bool> {
    let response = &save.work.response;
    let written = sqlx::query!(
        "with open as materialized (
             select from sittings
             where id = $1 and finished_at is null
               and (deadline is null or deadline + make_interval(secs => $2) >= clock_timestamp())
             for share
         )
         update sitting_items set
             chosen_at = case when choice = $8 and response is not distinct from $15 then chosen_at else now() end,
             response = $15, saved_at = now(),
             version = $5, writer = $6, sequence = $7, choice = $8, complete = $9,
             was_right = was_right or $10, was_wrong = was_wrong or ($9 and not $10),
             confidence = $11, flagged = $12, struck = $13, millis = greatest(millis, $14, 1)
         where sitting_id = $1 and position = $3 and version = $4 and exists (select from open)",
        item.sitting.0,
        GRACE_SECONDS,
        item.position,
        item.stored.version,
        next.version,
        next.page_id,
        next.sequence,
        &response.to_stored(),
        response.check_complete(question).is_ok(),
        response.is_correct(question),
        save.work.confidence.map(Confidence::name),
        save.work.flagged,
        &save.work.struck.iter().map(|position| position.0 as i16).collect::<Vec<_>>(),
        save.millis,
        response.text(),
    );
    let mut db = warm_pool.acquire().await?;
    let written = written.execute(&mut *db).await?;
    db.keep_warm();
    Ok(written.rows_affected() > 0)
}
