//! Answering within a session that grades each question at once.

use uuid::Uuid;

use super::{Mode, finish};
use crate::{
    bank::catalog::ExamEntry,
    domain::choice::{Aid, Confidence},
    study::{
        Turn,
        answers::{self, NewAnswer},
        readiness::{Records, guided},
    },
};

pub enum Move {
    Answer(NewAnswer),
    Hint,
    Reveal,
}

/// Does nothing once the question's key has been shown, so that the first sending stands.
/// An answer still counts if the session was ended meanwhile. The session finishes with its last question.
pub async fn make(
    turn: &mut Turn,
    records: Records<'_>,
    exam: &ExamEntry,
    id: Uuid,
    position: i32,
    step: Move,
) -> sqlx::Result<()> {
    let sitting = super::lock(turn, id).await?.filter(|sitting| sitting.mode == Mode::Practice);
    let Some(sitting) = sitting else { return Ok(()) };
    let Some(item) = sitting.item(position).filter(|item| !item.is_closed()) else { return Ok(()) };

    let closes = !matches!(step, Move::Hint);
    match step {
        Move::Answer(answer) => store(turn, id, position, NewAnswer { aid: item.aid, ..answer }).await?,
        Move::Hint | Move::Reveal => {
            let aid = if closes { Aid::Reveal } else { Aid::Hint };
            answers::give_aid(turn, &[(item.question, item.revision)], aid, None).await?;
            sqlx::query!(
                "update sitting_items set aid = $3 where sitting_id = $1 and position = $2",
                id,
                position,
                aid.name()
            )
            .execute(&mut *turn.db)
            .await?;
            super::mark_aided(turn, &[item.question]).await?;
        }
    }
    if closes && sitting.is_open() && sitting.items.iter().all(|other| other.position == position || other.is_closed())
    {
        let grown = sitting.items.len() < sitting.length() && guided::grow(turn, records, id, exam).await?;
        if !grown {
            finish::close(turn, id).await?;
        }
    }
    Ok(())
}

async fn store(turn: &mut Turn, id: Uuid, position: i32, answer: NewAnswer) -> sqlx::Result<()> {
    sqlx::query!(
        "update sitting_items set choice = $3, complete = true, chosen_at = now(), confidence = $4, millis = $5
         where sitting_id = $1 and position = $2",
        id,
        position,
        &answer.choice.to_stored(),
        answer.confidence.map(Confidence::name),
        answer.millis.unwrap_or(0),
    )
    .execute(&mut *turn.db)
    .await?;
    let question = answer.question;
    answers::record(turn, &[answer], None).await?;
    super::copy_verdicts(turn, id, &[question]).await
}
