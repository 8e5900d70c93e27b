//! Two variations with different keys, side by side, so that a learner sees which words changed the answer.

use askama::Template;

use super::{
    breakdown::{Attempt, Verdict},
    form::slot_labels,
};
use crate::{
    bank::revision::Revision,
    domain::{
        access::{AnswerPermit, AnswerView},
        markdown::{fold, plain},
        order::{OptionIndex, Order},
    },
    markup,
    services::question::ExamQuestion,
    study::statuses::QuestionStatuses,
    web::context::RequestContext,
};

/// How many of the answered variations are checked for a different key.
const MAX_CANDIDATES: usize = 8;

#[derive(Template)]
#[template(path = "question/comparison.html")]
pub struct Comparison {
    sides: [Side; 2],
}

struct Side {
    title: String,
    /// It is `None` for the question whose breakdown this is.
    path: Option<String>,
    direction: &'static str,
    /// Plain text. The others are HTML.
    clues: Vec<String>,
    stem: String,
    key: Vec<String>,
}

impl Comparison {
    /// Returns `None` unless the viewer has answered this question, and a variation whose answer they may see now.
    pub async fn load(
        ctx: &RequestContext,
        _: AnswerPermit,
        exam_question: &ExamQuestion<'_>,
        revision: &Revision,
        attempt: &Attempt,
    ) -> sqlx::Result<Option<Self>> {
        let mut siblings = exam_question.variations();
        if siblings.is_empty() || !matches!(attempt.verdict, Verdict::Right | Verdict::Wrong) {
            return Ok(None);
        }
        let ids = siblings.iter().map(|sibling| sibling.question.id).collect();
        let statuses = QuestionStatuses::among(&ctx.app.pool, ctx.viewer.id(), ids).await?;
        siblings.retain(|sibling| {
            statuses.of(sibling).is_answered
                && statuses.answer_access(sibling.question.id, AnswerView::List).is_allowed()
        });
        siblings.truncate(MAX_CANDIDATES);
        let wanted: Vec<_> = siblings.iter().map(|sibling| (sibling.question.id, sibling.question.revision)).collect();
        let others = ctx.app.bank_cache.revisions(&wanted).await?;
        let Some((listing, other)) =
            siblings.into_iter().zip(others).find(|(_, other)| key_words(other) != key_words(revision))
        else {
            return Ok(None);
        };
        let other_order = ctx.app.secret.order(other.question, &other.content, 0);
        let this = Side::new(revision, &attempt.order, "This question", None);
        Ok(Some(Self {
            sides: [this, Side::new(&other, &other_order, listing.question.label(), Some(listing.path.clone()))],
        }))
    }
}

/// Returns a key in a form that does not depend on its options' ids or authored order.
fn key_words(revision: &Revision) -> Vec<String> {
    let mut words: Vec<String> = revision
        .content
        .key()
        .into_iter()
        .map(|index| fold(revision.options[index].plain.trim_end_matches('.')))
        .collect();
    words.extend(revision.content.typed_key());
    if !revision.content.kind.has_slots() {
        words.sort();
    }
    words
}

impl Side {
    fn new(revision: &Revision, order: &Order, title: &str, path: Option<String>) -> Self {
        let mut labels = slot_labels(revision, order).into_iter();
        let key = revision.key_as_shown(order);
        let part = |index: OptionIndex| {
            labels.next().map(|label| label + ": ").unwrap_or_default() + &revision.options[index].text.fill(order)
        };
        Self {
            title: title.to_owned(),
            path,
            direction: revision.direction(),
            clues: revision.content.clues.iter().map(|clue| plain(clue)).collect(),
            stem: revision.teaching().stem.fill(order),
            key: key
                .into_iter()
                .map(part)
                .chain(revision.content.accepted().first().map(|answer| markup::escape(answer).to_string()))
                .collect(),
        }
    }
}
