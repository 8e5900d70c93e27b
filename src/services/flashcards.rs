//! Choosing the questions for a learner's flashcards.

use std::{collections::HashSet, sync::Arc};

use super::{Context, progress::load_study};
use crate::{
    bank::{
        catalog::{ExamEntry, Listing},
        revision::Revision,
    },
    domain::{access::AnswerView, ids::QuestionId},
    error::AppResult,
    study::{selection::Filter, statuses::QuestionStatuses},
};

pub struct Flashcard<'a> {
    pub listing: &'a Listing,
    pub revision: Arc<Revision>,
}

/// Returns a card for each question that passes the filter or, with no filter, for each of the viewer's mistakes.
/// Only questions that they have answered or revealed are included.
pub async fn flashcards<'a>(
    ctx: &Context,
    exam: &'a ExamEntry,
    filter: Option<&Filter>,
) -> AppResult<Vec<Flashcard<'a>>> {
    let study = load_study(ctx, exam.code()).await?;
    let statuses = QuestionStatuses::load(&ctx.app.pool, ctx.viewer.id()).await?;
    let mistakes: HashSet<QuestionId> =
        study.mistakes(&ctx.catalog).entries.iter().map(|mistake| mistake.question).collect();
    // The list of mistakes has one question for each concept, and the cards have every one that is still missed.
    let is_mistake = |listing: &&Listing| {
        let status = statuses.of(listing);
        status.correct == Some(false)
            || (status.is_revealed && !status.is_answered)
            || mistakes.contains(&listing.question.id)
    };
    let mut listings = match filter {
        Some(filter) => filter.apply(exam, &statuses),
        None => exam.listings.iter().filter(is_mistake).collect(),
    };
    listings.retain(|listing| statuses.answer_access(listing.question.id, AnswerView::List).is_allowed());
    let wanted: Vec<_> = listings.iter().map(|listing| (listing.question.id, listing.question.revision)).collect();
    let revisions = ctx.app.bank_cache.revisions(&wanted).await?;
    Ok(listings.into_iter().zip(revisions).map(|(listing, revision)| Flashcard { listing, revision }).collect())
}
