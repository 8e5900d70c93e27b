//! Handles the answer form, which submits an answer or asks for a hint, a reveal or another try.

use super::{
    header::QuestionHeader,
    list,
    views::{AnswerFields, AskPage, Asking},
};
use crate::{
    domain::{response::Aid, ticket::Ticket},
    error::{AppError, Conflict},
    services::{
        answers,
        answers::{AnswerOutcome, Submission},
        question::ExamQuestion,
    },
    study::answers::TryCheck,
    web::{
        context::RequestContext,
        form::{Form, Path, local_path, with_query},
        response::{FormError, HandlerResult, redirect},
    },
};

pub async fn submit(
    ctx: RequestContext,
    Path((code, id)): Path<(String, String)>,
    Form(fields): Form<AnswerFields>,
) -> HandlerResult {
    let exam_question = ExamQuestion::at(&ctx, &code, &id)?;
    if fields.again.0 {
        let next = exam_question.progress(&ctx).await?.tries + 1;
        return redirect(&page_url(&exam_question, &fields, &[("try", &next.to_string())]));
    }
    let submission = fields.submission(&ctx, exam_question.question.id)?;
    if fields.hint.0 || fields.reveal.0 {
        help(&ctx, &exam_question, &fields, &submission).await
    } else {
        answer(&ctx, &exam_question, &fields, &submission).await
    }
}

/// Returns the question's URL, within the list that it was opened from.
fn page_url(exam_question: &ExamQuestion<'_>, fields: &AnswerFields, query: &[(&str, &str)]) -> String {
    with_query(
        &exam_question.path,
        query.iter().copied().chain([("list", local_path(&fields.list).unwrap_or_default())]),
    )
}

fn verdict(exam_question: &ExamQuestion<'_>, fields: &AnswerFields) -> String {
    format!("{}#verdict", page_url(exam_question, fields, &[]))
}

async fn answer(
    ctx: &RequestContext,
    exam_question: &ExamQuestion<'_>,
    fields: &AnswerFields,
    submission: &Submission<'_>,
) -> HandlerResult {
    let ticket = submission.ticket;
    match answers::submit_answer(ctx, exam_question, submission).await {
        Ok(AnswerOutcome::Recorded) => redirect(&verdict(exam_question, fields)),
        Ok(AnswerOutcome::AlreadyAnswered) => redirect(&page_url(exam_question, fields, &[("already", "on")])),
        Ok(AnswerOutcome::Ahead { next }) => {
            let error = FormError::of(Conflict::TicketOfOtherLearner)?;
            ask_again(ctx, exam_question, fields, Ticket { try_number: next, ..ticket }, error).await
        }
        Err(error @ AppError::Invalid(_)) => ask_again(ctx, exam_question, fields, ticket, FormError::of(error)?).await,
        Err(error) => Err(error.into()),
    }
}

async fn help(
    ctx: &RequestContext,
    exam_question: &ExamQuestion<'_>,
    fields: &AnswerFields,
    submission: &Submission<'_>,
) -> HandlerResult {
    let aid = if fields.reveal.0 { Aid::Reveal } else { Aid::Hint };
    let try_number = match answers::request_help(ctx, exam_question, submission, aid).await? {
        TryCheck::Used => return redirect(&verdict(exam_question, fields)),
        TryCheck::Next => submission.ticket.try_number,
        TryCheck::Ahead { next } => next,
    };
    match local_path(&fields.back) {
        Some(back) => redirect(back),
        None if fields.reveal.0 => redirect(&verdict(exam_question, fields)),
        None => redirect(&fields.hint_url(&page_url(
            exam_question,
            fields,
            &[("try", &try_number.to_string()), ("hint", "on")],
        ))),
    }
}

/// Shows the form again with its selections, unless its try has been used in the meantime.
async fn ask_again(
    ctx: &RequestContext,
    exam_question: &ExamQuestion<'_>,
    fields: &AnswerFields,
    ticket: Ticket,
    error: FormError,
) -> HandlerResult {
    let progress = exam_question.progress(ctx).await?;
    if ticket.try_number <= progress.tries || progress.hold.is_some() {
        return redirect(&verdict(exam_question, fields));
    }
    let revision = exam_question.revision(ctx, ticket.revision).await?;
    let order = ctx.app.secret.order(revision.question, &revision.content, ticket.seed);
    let asking = Asking { revision: &revision, order: &order, ticket, fields, hinted: progress.aid == Some(Aid::Hint) };
    let mut head = QuestionHeader::new(exam_question, &revision, progress.bookmarked);
    list::follow(ctx, exam_question, &fields.list, &mut head).await?;
    let mut page = AskPage::new(ctx, exam_question, head, &asking);
    page.error = Some(error.message);
    error.status.render(&page)
}
