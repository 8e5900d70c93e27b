//! Downloaded practice sessions, and the work that arrives from them later.

use uuid::Uuid;

use super::{
    SittingItem,
    practice::{self, PracticeAction},
};
use crate::{
    bank::catalog::ExamEntry,
    domain::ids::{QuestionId, SittingId},
    study::{LearnerTx, answers, readiness::RecordLoader},
};

/// A download is logged, but it is not a reveal: the first answers to its questions count.
pub async fn log_download(tx: &mut LearnerTx, id: SittingId) -> sqlx::Result<()> {
    let logged = sqlx::query!(
        "update sittings set downloaded_at = coalesce(downloaded_at, now()) where id = $1 and learner_id = $2",
        id.0,
        tx.learner.0,
    );
    logged.execute(&mut *tx.db).await.map(drop)
}

/// Returns false if the action with this id has already arrived.
pub async fn claim_receipt(tx: &mut LearnerTx, sitting: SittingId, id: Uuid) -> sqlx::Result<bool> {
    let claimed = sqlx::query!("insert into offline_receipts values ($1, $2) on conflict do nothing", sitting.0, id);
    Ok(claimed.execute(&mut *tx.db).await?.rows_affected() > 0)
}

/// Records what was done offline. If another device has closed the question meanwhile, the session keeps that device's
/// answer, and this one is stored as another try.
pub async fn receive(
    tx: &mut LearnerTx,
    records: RecordLoader<'_>,
    exam: &ExamEntry,
    id: SittingId,
    item: &SittingItem,
    action: PracticeAction,
) -> sqlx::Result<()> {
    let current = super::lock(tx, id).await?;
    if !current.as_ref().and_then(|sitting| sitting.item(item.position)).is_some_and(SittingItem::is_closed) {
        let is_answer = matches!(action, PracticeAction::Answer(_));
        practice::apply(tx, records, exam, id, item.position, action).await?;
        return if is_answer { place_by_time(tx, item.question, Some(id)).await } else { Ok(()) };
    }
    match action {
        PracticeAction::Answer(answer) => {
            answers::record(tx, &[answer], None).await?;
            place_by_time(tx, item.question, None).await
        }
        PracticeAction::Aid { aid, at } => {
            answers::record_aid(tx, &[(item.question, item.revision)], aid, None, at).await?;
            super::mark_aided(tx, &[item.question]).await
        }
    }
}

/// Moves the answer that has just arrived ahead of any answer or help that came after it on another device. `sitting`
/// is the session that shows it, if any does.
///
/// Help from the following minute still counts against it: a hint and its answer are dated by separate requests, and
/// the hint's may have been the slower.
async fn place_by_time(tx: &mut LearnerTx, question: QuestionId, sitting: Option<SittingId>) -> sqlx::Result<()> {
    let placed =
        sqlx::query_file!("src/study/sittings/place_by_time.sql", tx.learner.0, question.0, sitting.map(|id| id.0));
    placed.execute(&mut *tx.db).await.map(drop)
}
