//! Reading a sitting, or one question of it.

use sqlx::PgConnection;

use super::{Cell, Sitting, SittingItem, Work, finish};
use crate::{
    domain::{
        ids::{LearnerId, SittingId},
        order::Order,
        saving::LastSave,
    },
    error::AppResult,
    platform::warm_pool::WarmPool,
    study::LearnerTx,
};

/// Which of a sitting's items to load.
#[derive(Clone, Copy)]
pub enum Items {
    All,
    /// What the page of the question at this position needs. For an open mock or quiz that is its own item and
    /// `cells`.
    ForPage(i32),
}

/// Loads one of the learner's sittings. It is first finished if it is overdue, or released if its hold has ended, in
/// case the job has not run.
pub async fn open(warm_pool: &WarmPool, learner: LearnerId, id: SittingId, items: Items) -> AppResult<Option<Sitting>> {
    let sitting = read(warm_pool, learner, id, items).await?;
    if !sitting.as_ref().is_some_and(|sitting| sitting.is_overdue() || sitting.is_withheld) {
        return Ok(sitting);
    }
    finish::overdue(&warm_pool.pool, learner).await?;
    Ok(read(warm_pool, learner, id, items).await?)
}

async fn read(warm_pool: &WarmPool, learner: LearnerId, id: SittingId, items: Items) -> sqlx::Result<Option<Sitting>> {
    let mut db = warm_pool.acquire().await?;
    let mut sitting = load(&mut db, learner, id, items).await?;
    if sitting.is_none() && matches!(items, Items::ForPage(_)) {
        // It may only lack an item at that position.
        sitting = load(&mut db, learner, id, Items::All).await?;
    }
    db.keep_warm();
    Ok(sitting)
}

/// Loads a sitting and locks it, so that no save can change it until the transaction ends.
pub(super) async fn lock(tx: &mut LearnerTx, id: SittingId) -> sqlx::Result<Option<Sitting>> {
    sqlx::query!("select from sittings where id = $1 and learner_id = $2 for no key update", id.0, tx.learner.0)
        .execute(&mut *tx.db)
        .await?;
    load(&mut tx.db, tx.learner, id, Items::All).await
}

pub async fn load(
    db: &mut PgConnection,
    learner: LearnerId,
    id: SittingId,
    items: Items,
) -> sqlx::Result<Option<Sitting>> {
    let page = match items {
        Items::All => None,
        Items::ForPage(position) => Some(position),
    };
    let rows = sqlx::query!(
        r#"select s.exam_id, s.kind, s.title, s.pass_mark, s.started_at, s.deadline, s.finished_at, s.grows_to,
                  s.plan_day, s.downloaded_at, s.assignment_id, s.is_withheld, s.recorded_at, i.is_dropped,
                  clock_timestamp() as "now!",
                  i.position, i.question_id, i.revision, i.domain, i.domain_rank, i.shown, i.choice,
                  i.response,
                  i.complete, i.chosen_at, i.saved_at,
                  i.confidence, i.flagged, i.struck, i.millis, i.aid, i.was_right, i.was_wrong,
                  i.version, i.writer as page_id, i.sequence,
                  i.correct, coalesce(r.faulty, false) as "corrected!",
                  r.revision is not null and r.key is null as "voided!",
                  case when i.position = $3 and s.kind <> 'practice' then array(
                      select complete::integer + 2 * (version > 0 or millis > 0)::integer + 4 * flagged::integer
                      from items_of($1) order by position
                  ) end as cells
           from sittings s
           cross join lateral (
               select case when s.finished_at is null and s.kind <> 'practice' then $3::integer end as position
           ) as only_item
           join sitting_items i on i.sitting_id = s.id
               and i.position between coalesce(only_item.position, 1) and coalesce(only_item.position, 2147483647)
           left join rulings r on r.question_id = i.question_id and r.revision = i.revision
           where s.id = $1 and s.learner_id = $2
           order by i.position"#,
        id.0,
        learner.0,
        page,
    )
    .fetch_all(db)
    .await?;
    let Some(first) = rows.first() else { return Ok(None) };
    let cell = |bits: &i32| Cell { is_complete: bits & 1 != 0, is_visited: bits & 2 != 0, is_flagged: bits & 4 != 0 };
    let mut sitting = Sitting {
        id,
        exam: first.exam_id,
        kind: first.kind,
        title: first.title.clone(),
        pass_mark: first.pass_mark,
        started_at: first.started_at,
        deadline: first.deadline,
        finished_at: first.finished_at,
        grows_to: first.grows_to,
        is_planned: first.plan_day.is_some(),
        downloaded_at: first.downloaded_at,
        assignment: first.assignment_id,
        is_withheld: first.is_withheld,
        recorded_at: first.recorded_at,
        now: first.now,
        cells: rows.iter().filter_map(|row| row.cells.as_ref()).flatten().map(cell).collect(),
        items: Vec::new(),
    };
    sitting.items.extend(rows.into_iter().map(|row| SittingItem {
        position: row.position,
        question: row.question_id,
        revision: row.revision,
        domain: row.domain,
        domain_rank: row.domain_rank,
        order: Order::from_stored(&row.shown),
        work: Work::from_stored(&row.choice, row.response.as_deref(), row.confidence, row.flagged, &row.struck),
        complete: row.complete,
        chosen_at: row.chosen_at,
        saved_at: row.saved_at,
        millis: row.millis,
        aid: row.aid,
        // After a correction these two flags are unreliable, because they were set using the faulty key.
        was_right: row.was_right && !row.corrected,
        was_wrong: row.was_wrong && !row.corrected,
        stored: LastSave { version: row.version, page_id: row.page_id, sequence: row.sequence },
        correct: row.correct,
        corrected: row.corrected,
        voided: row.voided || row.is_dropped,
        is_dropped: row.is_dropped,
    }));
    Ok(Some(sitting))
}
