//! Answering within a session that grades each question at once.

use chrono::{DateTime, Utc};

use super::{SittingKind, finish};
use crate::{
    bank::catalog::ExamEntry,
    domain::{
        ids::SittingId,
        response::{Aid, Confidence},
    },
    study::{
        LearnerTx,
        answers::{self, NewAnswer},
        readiness::{RecordLoader, guided},
    },
};

pub enum PracticeAction {
    Answer(NewAnswer),
    /// A hint or a reveal. `at` is when it was given, if that was not now.
    Aid {
        aid: Aid,
        at: Option<DateTime<Utc>>,
    },
}

#[derive(PartialEq)]
pub enum PracticeOutcome {
    Done,
    /// The question already had a different answer, or had been revealed, so this answer was not recorded.
    AlreadyAnswered,
    /// The attempt at an assignment was over.
    TooLate,
}

/// Does nothing once the question's key has been shown, so only the first submission counts. An answer still counts if
/// the session was ended in the meantime, unless it is an assignment.
/// Closing the last question finishes the session.
pub async fn apply(
    tx: &mut LearnerTx,
    records: RecordLoader<'_>,
    exam: &ExamEntry,
    id: SittingId,
    position: i32,
    step: PracticeAction,
) -> sqlx::Result<PracticeOutcome> {
    let sitting = super::lock(tx, id).await?.filter(|sitting| sitting.kind == SittingKind::Practice);
    let Some(sitting) = sitting else { return Ok(PracticeOutcome::Done) };
    let Some(item) = sitting.item(position) else { return Ok(PracticeOutcome::Done) };
    if item.is_closed() {
        let differs = matches!(&step, PracticeAction::Answer(answer) if answer.response != item.work.response);
        return Ok(if differs { PracticeOutcome::AlreadyAnswered } else { PracticeOutcome::Done });
    }

    if sitting.assignment.is_some() && (!sitting.is_open() || sitting.is_overdue()) {
        return Ok(PracticeOutcome::TooLate);
    }
    let closes = !matches!(step, PracticeAction::Aid { aid: Aid::Hint, .. });
    match step {
        PracticeAction::Answer(answer) => store(tx, id, position, NewAnswer { aid: item.aid, ..answer }).await?,
        PracticeAction::Aid { aid, at } => {
            answers::record_aid(tx, &[(item.question, item.revision)], aid, None, at).await?;
            sqlx::query!(
                "update sitting_items set aid = $3 where sitting_id = $1 and position = $2",
                id.0,
                position,
                aid.name()
            )
            .execute(&mut *tx.db)
            .await?;
            super::mark_aided(tx, &[item.question]).await?;
        }
    }
    if closes && sitting.is_open() && sitting.items.iter().all(|other| other.position == position || other.is_closed())
    {
        let grown = sitting.items.len() < sitting.length() && guided::grow(tx, records, id, exam).await?;
        if !grown {
            finish::end(tx, &sitting).await?;
        }
    }
    Ok(PracticeOutcome::Done)
}

async fn store(tx: &mut LearnerTx, id: SittingId, position: i32, answer: NewAnswer) -> sqlx::Result<()> {
    sqlx::query!(
        "update sitting_items set choice = $3, complete = true, chosen_at = $6, confidence = $4, millis = $5,
                                  response = $7
         where sitting_id = $1 and position = $2",
        id.0,
        position,
        &answer.response.to_stored(),
        answer.confidence.map(Confidence::name),
        answer.millis.unwrap_or(0),
        answer.answered_at,
        answer.response.text(),
    )
    .execute(&mut *tx.db)
    .await?;
    let question = answer.question;
    answers::record(tx, &[answer], None).await?;
    super::copy_verdicts(tx, id, &[question]).await
}
