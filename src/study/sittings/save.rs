//! Saving work on one question of a sitting that is graded at the end.

use super::{GRACE_SECONDS, Sitting, SittingItem, Work, read};
use crate::{
    domain::{
        ids::{LearnerId, SittingId},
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

/// Loads one of the learner's sittings with only the item at `position`.
pub async fn load_item(
    warm_pool: &WarmPool,
    learner: LearnerId,
    id: SittingId,
    position: i32,
) -> sqlx::Result<Option<Sitting>> {
    read(warm_pool, learner, id, super::Items::Only(position)).await
}

/// `sitting` comes from `target`. Returns only once the save has been committed or rejected.
pub async fn save(
    warm_pool: &WarmPool,
    learner: LearnerId,
    mut sitting: Sitting,
    question: &Question,
    save: &Save,
) -> sqlx::Result<Saved> {
    loop {
        let Some(item) = sitting.items.first().filter(|_| sitting.is_open() && !sitting.is_overdue()) else {
            return Ok(Saved::Closed);
        };
        let Some(next) = item.stored.accept(save.stamp) else {
            return Ok(if item.work == save.work { Saved::Yes { version: item.stored.version } } else { Saved::Stale });
        };
        // A page that changed nothing keeps the version, or a real choice on its way from elsewhere would become stale.
        let next = if save.stamp.sequence <= 1 && item.work == save.work { item.stored } else { next };
        if write(warm_pool, sitting.id, item, next, question, save).await? {
            return Ok(Saved::Yes { version: next.version });
        }
        // Another save got in first, or the sitting was finished. Reload and check this save again.
        let Some(fresh) = load_item(warm_pool, learner, sitting.id, item.position).await? else {
            return Ok(Saved::Closed);
        };
        sitting = fresh;
    }
}

/// Takes a shared lock on the sitting, so that a save and a finish cannot overlap.
async fn write(
    warm_pool: &WarmPool,
    sitting: SittingId,
    item: &SittingItem,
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
        sitting.0,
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
