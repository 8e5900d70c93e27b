//! A learner's progress on each question, with their bookmarks and notes.

use chrono::{DateTime, Utc};
use serde::Deserialize;
use sqlx::types::Json;

use super::{LearnerTx, sittings::GRACE_SECONDS};
use crate::{
    bank::revision::StoredRevision,
    domain::{
        access::{AnswerAccess, AnswerHistory, AnswerView, Hold, OpenSitting, answer_access},
        ids::{QuestionId, RevisionNumber, SittingId},
        image::Media,
        order::Order,
        question::Question,
        response::{Aid, Confidence, Response},
        viewer::Learner,
    },
    error::{AppResult, Conflict},
    platform::warm_pool::WarmPool,
};

pub const MAX_NOTE_CHARACTERS: usize = 10_000;

/// Everything that a question's page needs to know about one learner.
#[derive(Default)]
pub struct QuestionProgress {
    pub tries: i32,
    /// Help given since the latest answer.
    pub aid: Option<Aid>,
    pub aid_seed: Option<i64>,
    pub bookmarked: bool,
    pub note: String,
    pub latest: Option<Answer>,
    /// An open mock that includes this question.
    pub open_mock: Option<OpenMock>,
    pub hold: Option<Hold>,
    /// Whether they have answered both this and one of its variations.
    pub has_answered_variation: bool,
    is_anonymous: bool,
}

impl QuestionProgress {
    pub fn anonymous() -> Self {
        Self { is_anonymous: true, ..Self::default() }
    }

    pub fn history(&self) -> AnswerHistory {
        AnswerHistory {
            is_anonymous: self.is_anonymous,
            has_answered: self.tries > 0,
            hold: self.hold,
            aid: self.aid,
            open_sitting: self
                .open_mock
                .as_ref()
                .map(|mock| if mock.revealed { OpenSitting::RevealedInMock } else { OpenSitting::Mock }),
        }
    }

    pub fn answer_access(&self, view: AnswerView) -> AnswerAccess {
        answer_access(&self.history(), view)
    }
}

pub struct Answer {
    pub revision: RevisionNumber,
    pub order: Order,
    pub response: Response,
    /// `None` if the answer was voided.
    pub correct: Option<bool>,
    pub aid: Option<Aid>,
    pub confidence: Option<Confidence>,
}

#[derive(Debug, Deserialize)]
pub struct OpenMock {
    pub id: SittingId,
    pub overdue: bool,
    /// Whether the learner has chosen to see the answer, which makes the question count as aided in the mock.
    pub revealed: bool,
}

/// Can load a revision in the same statement. Otherwise, a bank too large for the cache would cost most pages an extra
/// statement.
pub async fn load(
    warm_pool: &WarmPool,
    learner: &Learner,
    question: QuestionId,
    variations: &[QuestionId],
    with_revision: Option<RevisionNumber>,
) -> sqlx::Result<(QuestionProgress, Option<StoredRevision>)> {
    let mut db = warm_pool.acquire().await?;
    let row = sqlx::query!(
        r#"select s.tries as "tries?", s.aid as "aid?", s.aid_seed as "aid_seed?",
                  s.bookmarked as "bookmarked?", s.note as "note?",
                  a.revision as "revision?", a.shown as "shown?", a.choice as "choice?",
                  a.response as "response?", a.correct as "correct?",
                  a.aid as "answer_aid?", a.confidence as "confidence?",
                  case when exists (select from sittings where learner_id = $1 and finished_at is null and kind = 'mock')
                       then open_mock($1, $2, $3) end as "open_mock: Json<OpenMock>",
                  case when $5 then question_hold($1, $2) end as "hold: Hold",
                  case when s.tries > 0 then has_answered_any($1, $6) end as has_answered_variation,
                  stored_revision($2, $4) as "stored: Json<(DateTime<Utc>, Json<Question>, Json<Media>)>"
           from (select) as one
           left join standings s on s.learner_id = $1 and s.question_id = $2
           left join lateral (
               select * from answers where s.tries > 0 and learner_id = $1 and question_id = $2
               order by try_number desc limit 1
           ) as a on true"#,
        learner.id.0,
        question.0,
        GRACE_SECONDS,
        with_revision as _,
        learner.in_classes,
        variations as _,
    )
    .fetch_one(&mut *db)
    .await?;
    db.keep_warm();
    let latest = || {
        Some(Answer {
            revision: row.revision?,
            order: Order::from_stored(row.shown.as_ref()?),
            response: Response::from_stored(row.choice.as_ref()?, row.response.as_deref()),
            correct: row.correct,
            aid: row.answer_aid,
            confidence: row.confidence,
        })
    };
    let progress = QuestionProgress {
        is_anonymous: false,
        hold: row.hold,
        has_answered_variation: row.has_answered_variation == Some(true),
        latest: latest(),
        tries: row.tries.unwrap_or(0),
        aid: row.aid,
        aid_seed: row.aid_seed,
        bookmarked: row.bookmarked.unwrap_or(false),
        note: row.note.unwrap_or_default(),
        open_mock: row.open_mock.map(|mock| mock.0),
    };
    let stored = with_revision.zip(row.stored).map(|(number, Json((created_at, content, media)))| StoredRevision {
        question,
        number,
        created_at,
        content,
        media,
    });
    Ok((progress, stored))
}

/// Fails if an assignment holds a question's answer in this view.
pub async fn check_not_held(tx: &mut LearnerTx, question: QuestionId, view: AnswerView) -> AppResult<()> {
    let hold = sqlx::query_scalar!(r#"select question_hold($1, $2) as "hold: Hold""#, tx.learner.0, question.0);
    if hold.fetch_one(&mut *tx.db).await?.is_some_and(|hold| hold.applies_to(view)) {
        return Err(Conflict::AnswerHeld.into());
    }
    Ok(())
}

pub async fn set_bookmark(tx: &mut LearnerTx, question: QuestionId, bookmarked: bool) -> sqlx::Result<()> {
    sqlx::query!(
        "insert into standings (learner_id, question_id, bookmarked) values ($1, $2, $3)
         on conflict (learner_id, question_id) do update set bookmarked = $3",
        tx.learner.0,
        question.0,
        bookmarked,
    )
    .execute(&mut *tx.db)
    .await?;
    Ok(())
}

pub async fn note(tx: &mut LearnerTx, question: QuestionId) -> sqlx::Result<String> {
    let note = sqlx::query_scalar!(
        "select note from standings where learner_id = $1 and question_id = $2",
        tx.learner.0,
        question.0
    );
    Ok(note.fetch_optional(&mut *tx.db).await?.unwrap_or_default())
}

pub async fn set_note(tx: &mut LearnerTx, question: QuestionId, note: &str) -> sqlx::Result<()> {
    sqlx::query!(
        "insert into standings (learner_id, question_id, note) values ($1, $2, $3)
         on conflict (learner_id, question_id) do update set note = $3",
        tx.learner.0,
        question.0,
        note,
    )
    .execute(&mut *tx.db)
    .await?;
    Ok(())
}
