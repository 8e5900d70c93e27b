//! Recording answers, hints and reveals.

use chrono::{DateTime, TimeDelta, Utc};
use serde_json::{Value, json};

use super::{LearnerTx, corrections::regrade::apply_rulings, sittings::mark_aided, utc_offset};
use crate::{
    accounts::local_date,
    domain::{
        ids::{QuestionId, RevisionNumber},
        order::Order,
        response::{Aid, Confidence, Response},
        viewer::Learner,
    },
    platform::warm_pool::WarmPool,
};

/// A page left open for longer than this is not a reliable measure of the time spent on the question.
pub const MAX_TIME_ON_QUESTION: TimeDelta = TimeDelta::minutes(20);

pub struct NewAnswer {
    pub question: QuestionId,
    pub revision: RevisionNumber,
    pub order: Order,
    pub response: Response,
    pub correct: bool,
    /// An aid that the caller knows of. It is combined with any aid that is already recorded.
    pub aid: Option<Aid>,
    pub confidence: Option<Confidence>,
    pub millis: Option<i32>,
    pub answered_at: DateTime<Utc>,
}

/// How a form's try number compares with the learner's next try.
#[derive(Debug, PartialEq, Eq)]
pub enum TryCheck {
    Next,
    /// This try was already submitted. The first submission counts.
    Used,
    /// The form was served to someone else, as when another tab has signed out.
    Ahead {
        next: i32,
    },
}

/// Returns the time since a page was served, or `None` if that is negative or over `MAX_TIME_ON_QUESTION`.
pub fn millis_since(served_at: i64, now: DateTime<Utc>) -> Option<i32> {
    let millis = now.timestamp_millis().checked_sub(served_at)?;
    i32::try_from(millis).ok().filter(|_| (0..=MAX_TIME_ON_QUESTION.num_milliseconds()).contains(&millis))
}

pub async fn check_try(tx: &mut LearnerTx, question: QuestionId, try_number: i32) -> sqlx::Result<TryCheck> {
    let tries = sqlx::query_scalar!(
        "select tries from standings where learner_id = $1 and question_id = $2",
        tx.learner.0,
        question.0
    )
    .fetch_optional(&mut *tx.db)
    .await?;
    let next = tries.unwrap_or(0) + 1;
    Ok(match try_number.cmp(&next) {
        std::cmp::Ordering::Less => TryCheck::Used,
        std::cmp::Ordering::Equal => TryCheck::Next,
        std::cmp::Ordering::Greater => TryCheck::Ahead { next },
    })
}

/// Fast path: records the answer in one statement, with no transaction. Returns false, having written nothing, if this
/// is not the next try, the revision was corrected, a mock or quiz is open, or an assignment holds the answer. The
/// caller then uses `record_try`.
///
/// If the statement waits for the learner's lock, its snapshot may be out of date. `on conflict` does see the latest
/// progress row, so the statement writes only if that row still matches the one it read.
pub async fn record_fast(
    warm_pool: &WarmPool,
    learner: &Learner,
    answer: &NewAnswer,
    try_number: i32,
) -> sqlx::Result<bool> {
    let recorded = sqlx::query!(
        "with before as (
             select s.aid from learners l left join standings s on s.learner_id = l.id and s.question_id = $2
             where l.id = $1 and coalesce(s.tries, 0) + 1 = $3
               and not exists (select from rulings where question_id = $2 and revision = $4)
               and not exists (select from sittings
                               where learner_id = $1 and finished_at is null and kind <> 'practice')
               and case when l.in_classes then question_hold($1, $2) is null else true end
             for no key update of l
         ), stood as (
             insert into standings as old (learner_id, question_id, tries, correct, guessed)
             select $1, $2, $3, $7, $8::text is not distinct from 'guessing' from before
             on conflict (learner_id, question_id) do update set
                 tries = excluded.tries, correct = excluded.correct, guessed = excluded.guessed,
                 aid = null, aid_seed = null
             where old.tries + 1 = $3 and old.aid is not distinct from (select aid from before)
             returning tries
         )
         insert into answers (learner_id, question_id, try_number, revision, shown, choice, correct, aid, confidence,
                              millis, local_date, answered_at, utc_offset, response)
         select $1, $2, tries, $4, $5, $6, $7, greatest($13, (select aid from before)), $8, $9, $10, $11, $12, $14
         from stood",
        learner.id.0,
        answer.question.0,
        try_number,
        answer.revision.0,
        &answer.order.to_stored(),
        &answer.response.to_stored(),
        answer.correct,
        answer.confidence.map(Confidence::name),
        answer.millis,
        local_date(learner.time_zone, answer.answered_at),
        answer.answered_at,
        utc_offset(learner.time_zone, answer.answered_at),
        answer.aid.map(Aid::name),
        answer.response.text(),
    );
    let mut db = warm_pool.acquire().await?;
    let recorded = recorded.execute(&mut *db).await?;
    db.keep_warm();
    Ok(recorded.rows_affected() > 0)
}

/// Records an answer if its form was for the learner's next try, and otherwise writes nothing.
pub async fn record_try(tx: &mut LearnerTx, answer: NewAnswer, try_number: i32) -> sqlx::Result<TryCheck> {
    let question = answer.question;
    match insert_answers(tx, &[answer], None, Some(try_number)).await? {
        0 => check_try(tx, question, try_number).await,
        _ => Ok(TryCheck::Next),
    }
}

/// Records each answer as the learner's next try at its question. No question may appear twice. `held_until` is the
/// time until which a sitting kept their keys hidden.
pub(super) async fn record(
    tx: &mut LearnerTx,
    answers: &[NewAnswer],
    held_until: Option<DateTime<Utc>>,
) -> sqlx::Result<()> {
    insert_answers(tx, answers, held_until, None).await.map(drop)
}

/// Returns the number of answers added. Their keys are about to be shown, so the same questions are marked as aided in
/// any open mock or quiz.
async fn insert_answers(
    tx: &mut LearnerTx,
    answers: &[NewAnswer],
    held_until: Option<DateTime<Utc>>,
    only_try: Option<i32>,
) -> sqlx::Result<usize> {
    let rows = answers.iter().map(|answer| {
        json!({
            "question_id": answer.question, "revision": answer.revision, "shown": answer.order.to_stored(),
            "choice": answer.response.to_stored(), "correct": answer.correct, "aid": answer.aid,
            "response": answer.response.text(), "confidence": answer.confidence, "millis": answer.millis,
            "local_date": local_date(tx.time_zone, answer.answered_at), "answered_at": answer.answered_at,
            "utc_offset": utc_offset(tx.time_zone, answer.answered_at),
        })
    });
    let added = sqlx::query!(
        r#"with added as (
             insert into answers (learner_id, question_id, try_number, revision, shown, choice, correct, aid,
                                  confidence, millis, local_date, answered_at, utc_offset, held_until, response)
             select $1, question_id, coalesce(before.tries, 0) + 1, revision, shown, choice, correct,
                    greatest(new.aid, before.aid), confidence, millis, local_date, answered_at, utc_offset, $3,
                    response
             from jsonb_to_recordset($2) as new (
                 question_id bigint, revision integer, shown smallint[], choice smallint[], correct boolean, aid text,
                 confidence text, millis integer, local_date date, answered_at timestamptz, utc_offset integer,
                 response text)
             left join lateral (
                 select tries, aid from standings s where s.learner_id = $1 and s.question_id = new.question_id limit 1
             ) as before on true
             where coalesce($4 = coalesce(before.tries, 0) + 1, true)
             returning question_id, revision, try_number, correct, confidence
         ), stood as (
             insert into standings (learner_id, question_id, tries, correct, guessed)
             select $1, question_id, try_number, correct, confidence is not distinct from 'guessing' from added
             on conflict (learner_id, question_id) do update set
                 tries = excluded.tries, correct = excluded.correct, guessed = excluded.guessed,
                 aid = null, aid_seed = null
         )
         select question_id,
                exists (select from rulings r
                        where r.question_id = added.question_id and r.revision = added.revision) as "corrected!",
                exists (select from sittings
                        where learner_id = $1 and finished_at is null and kind <> 'practice') as "is_sitting!"
         from added"#,
        tx.learner.0,
        rows.collect::<Value>(),
        held_until,
        only_try,
    )
    .fetch_all(&mut *tx.db)
    .await?;
    if added.iter().any(|row| row.is_sitting) {
        mark_aided(tx, &added.iter().map(|row| row.question_id).collect::<Vec<_>>()).await?;
    }
    // An old tab, or a mock that was already open, can answer a revision that has since been corrected.
    let corrected: Vec<QuestionId> = added.iter().filter(|row| row.corrected).map(|row| row.question_id).collect();
    apply_rulings(&mut tx.db, &[tx.learner], &corrected).await?;
    Ok(added.len())
}

/// Records that a learner had help, so that their next answer is marked as aided. `seed` preserves the option order
/// that they were looking at. `seen` lists the questions, each with the revision that the help was for. `at` is
/// when it was given, if that was not now.
pub async fn record_aid(
    tx: &mut LearnerTx,
    seen: &[(QuestionId, RevisionNumber)],
    aid: Aid,
    seed: Option<i64>,
    at: Option<DateTime<Utc>>,
) -> sqlx::Result<()> {
    let (questions, revisions): (Vec<QuestionId>, Vec<RevisionNumber>) = seen.iter().copied().unzip();
    let corrected = sqlx::query_scalar!(
        "with seen as (
             select * from unnest($2::bigint[], $6::integer[]) as seen (question_id, revision)
         ), logged as (
             insert into aids (learner_id, question_id, revision, aid, utc_offset, given_at)
             select $1, question_id, revision, $3, $5, coalesce($7, clock_timestamp()) from seen
         ), stood as (
             insert into standings as old (learner_id, question_id, aid, aid_seed)
             select $1, question_id, $3, $4 from seen
             on conflict (learner_id, question_id) do update set
                 aid = greatest(old.aid, excluded.aid), aid_seed = coalesce(excluded.aid_seed, old.aid_seed)
             where excluded.aid <> 'left-blank' or old.tries = 0
         )
         select r.question_id from seen join rulings r using (question_id, revision)",
        tx.learner.0,
        &questions as _,
        aid.name(),
        seed,
        utc_offset(tx.time_zone, Utc::now()),
        &revisions as _,
        at,
    )
    .fetch_all(&mut *tx.db)
    .await?;
    apply_rulings(&mut tx.db, &[tx.learner], &corrected).await
}

/// Returns whether `response` is what the learner gave in one of their tries at a question.
pub async fn was_given(
    tx: &mut LearnerTx,
    question: QuestionId,
    try_number: i32,
    response: &Response,
) -> sqlx::Result<bool> {
    let given = sqlx::query!(
        "select choice, response from answers where learner_id = $1 and question_id = $2 and try_number = $3",
        tx.learner.0,
        question.0,
        try_number
    );
    let given = given.fetch_optional(&mut *tx.db).await?;
    Ok(given.is_some_and(|row| Response::from_stored(&row.choice, row.response.as_deref()) == *response))
}
