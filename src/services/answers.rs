//! What a learner does on a question's own page: answering, asking for help, bookmarking and taking notes.

use chrono::{DateTime, TimeDelta, Utc};

use super::{Context, question::ExamQuestion};
use crate::{
    bank::revision::Revision,
    domain::{
        access::AnswerView,
        merge::merge,
        order::Order,
        response::{Aid, Confidence, Response, ResponseFields},
        ticket::Ticket,
    },
    error::{AppResult, Invalid, LimitedText},
    study::{
        answers::{self, NewAnswer, TryCheck, millis_since},
        progress::{self, MAX_NOTE_CHARACTERS},
        sittings::mark_aided,
    },
};

pub struct Submission<'a> {
    /// The caller must already have verified the ticket's signature.
    pub ticket: Ticket,
    pub fields: ResponseFields<'a>,
    pub confidence: Option<Confidence>,
    /// How long the answer waited on the device for a connection.
    pub waited: TimeDelta,
    /// Used only if this request creates a guest.
    pub time_zone: &'a str,
}

impl Submission<'_> {
    pub(super) fn grade(&self, revision: &Revision, order: &Order) -> Result<NewAnswer, Invalid> {
        let response = Response::read(&revision.content, order, self.fields).map_err(Invalid::Response)?;
        response.check_complete(&revision.content).map_err(Invalid::Response)?;
        let served_at = DateTime::from_timestamp_millis(self.ticket.served_at).unwrap_or_default();
        let answered_at = time_of(self.waited, served_at);
        Ok(NewAnswer {
            question: revision.question,
            revision: revision.number,
            order: order.clone(),
            correct: response.is_correct(&revision.content),
            response,
            aid: None,
            confidence: self.confidence,
            millis: millis_since(self.ticket.served_at, answered_at),
            answered_at,
        })
    }
}

pub enum AnswerOutcome {
    /// The answer is recorded, by this request or by an earlier copy of it.
    Recorded,
    /// The try already has a different answer, which stands.
    AlreadyAnswered,
    /// The ticket is for a later try than this learner has reached.
    Ahead { next: i32 },
}

/// Grades an answer, and records it if its ticket is for the learner's next try.
pub async fn submit_answer(
    ctx: &Context,
    question: &ExamQuestion<'_>,
    submission: &Submission<'_>,
) -> AppResult<AnswerOutcome> {
    let ticket = submission.ticket;
    let revision = question.revision(ctx, ticket.revision).await?;
    let answer =
        submission.grade(&revision, &ctx.app.secret.order(revision.question, &revision.content, ticket.seed))?;
    if let Some(learner) = ctx.studying_learner()
        && answers::record_fast(&ctx.app.warm_pool, learner, &answer, ticket.try_number).await?
    {
        return Ok(AnswerOutcome::Recorded);
    }
    let mut tx = ctx.learner_tx(submission.time_zone).await?;
    progress::check_not_held(&mut tx, revision.question, AnswerView::QuestionPage).await?;
    let response = answer.response.clone();
    let outcome = match answers::record_try(&mut tx, answer, ticket.try_number).await? {
        TryCheck::Next => AnswerOutcome::Recorded,
        TryCheck::Ahead { next } => AnswerOutcome::Ahead { next },
        TryCheck::Used if answers::was_given(&mut tx, revision.question, ticket.try_number, &response).await? => {
            AnswerOutcome::Recorded
        }
        TryCheck::Used => AnswerOutcome::AlreadyAnswered,
    };
    tx.commit().await?;
    Ok(outcome)
}

/// Records a hint or a reveal, unless the ticket's try has been used.
pub async fn request_help(
    ctx: &Context,
    question: &ExamQuestion<'_>,
    submission: &Submission<'_>,
    aid: Aid,
) -> AppResult<TryCheck> {
    let id = question.question.id;
    let mut tx = ctx.learner_tx(submission.time_zone).await?;
    progress::check_not_held(&mut tx, id, AnswerView::QuestionPage).await?;
    let check = answers::check_try(&mut tx, id, submission.ticket.try_number).await?;
    if check != TryCheck::Used {
        // The page that follows shows the current revision, whichever one the ticket was for.
        answers::record_aid(&mut tx, &[(id, question.question.revision)], aid, Some(submission.ticket.seed), None)
            .await?;
        mark_aided(&mut tx, &[id]).await?;
        tx.commit().await?;
    }
    Ok(check)
}

pub async fn set_bookmark(
    ctx: &Context,
    question: &ExamQuestion<'_>,
    bookmarked: bool,
    time_zone: &str,
) -> AppResult<()> {
    let mut tx = ctx.learner_tx(time_zone).await?;
    progress::set_bookmark(&mut tx, question.question.id, bookmarked).await?;
    Ok(tx.commit().await?)
}

pub async fn set_note(
    ctx: &Context,
    question: &ExamQuestion<'_>,
    note: &str,
    shown: &str,
    time_zone: &str,
) -> AppResult<()> {
    LimitedText::Note.check(note, MAX_NOTE_CHARACTERS)?;
    let mut tx = ctx.learner_tx(time_zone).await?;
    let note = merge(shown, note.to_owned(), &progress::note(&mut tx, question.question.id).await?)?;
    progress::set_note(&mut tx, question.question.id, &note).await?;
    Ok(tx.commit().await?)
}

/// Returns when something was done that then waited on a device. The device reports the wait and not the time, because
/// its clock may be wrong. The result is never before `earliest`, and never in the future.
pub(super) fn time_of(waited: TimeDelta, earliest: DateTime<Utc>) -> DateTime<Utc> {
    let now = Utc::now();
    now.checked_sub_signed(waited).unwrap_or(earliest).max(earliest).min(now)
}
