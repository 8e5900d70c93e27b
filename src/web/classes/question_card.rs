//! A question with its key, and what one student or a whole class answered.

use std::{collections::BTreeMap, sync::Arc};

use askama::Template;

use crate::{
    bank::{
        catalog::{ExamEntry, QuestionState},
        revision::Revision,
    },
    classes::assignments::TaughtAssignment,
    domain::{
        access::{AnswerPermit, AnswerView},
        ids::{QuestionId, RevisionNumber},
        order::{OptionIndex, Order},
        response::Response,
    },
    markup::escape,
    services,
    services::question::ExamQuestion,
    study::statuses::QuestionStatuses,
    web::{
        context::RequestContext,
        error::Error,
        humanize,
        question::{breakdown::Attempt, corrected::apply_correction, form::slot_labels},
    },
};

#[derive(Template)]
#[template(path = "classes/question_card.html")]
pub struct QuestionCard {
    direction: &'static str,
    scenario: String,
    stem: String,
    options: Vec<CardOption>,
    /// The key of a question that is not answered by picking options. This and the other texts are HTML.
    key: String,
    /// The wrong answer that was given most.
    wrong: Option<WrongAnswer>,
    is_class: bool,
}

struct CardOption {
    letter: char,
    html: String,
    is_key: bool,
    picks: usize,
}

struct WrongAnswer {
    is_tied: bool,
    html: String,
    students: usize,
    reason: String,
}

/// Whose answers a card shows.
pub enum Answers<'a> {
    None,
    Student(&'a Response),
    /// Each answer, with the number who gave it.
    Class(&'a BTreeMap<Response, usize>),
}

impl QuestionCard {
    pub fn new(_: AnswerPermit, revision: &Revision, order: &Order, answers: Answers<'_>) -> Self {
        let given: Vec<(&Response, usize)> = match answers {
            Answers::None => Vec::new(),
            Answers::Student(response) => vec![(response, 1)],
            Answers::Class(all) => all.iter().map(|(response, students)| (response, *students)).collect(),
        };
        let content = &revision.content;
        let is_choice = content.kind.is_choice();
        let picks = |index: OptionIndex| {
            given
                .iter()
                .filter(|(response, _)| is_choice && response.contains(index))
                .map(|(_, students)| students)
                .sum()
        };
        let options = order.shown().map(|(position, index)| CardOption {
            letter: position.letter(),
            html: revision.options[index].text.fill(order),
            is_key: is_choice && content.options[index].correct,
            picks: picks(index),
        });
        let wrong = if is_choice {
            let distractors =
                order.indexes().iter().copied().filter(|&index| !content.options[index].correct && picks(index) > 0);
            distractors.clone().max_by_key(|&index| picks(index)).map(|index| WrongAnswer {
                is_tied: distractors.filter(|&other| picks(other) == picks(index)).count() > 1,
                html: order.letter_of(index).into(),
                students: picks(index),
                reason: revision.teaching().reasons[index].fill(order),
            })
        } else {
            let wrong = given.iter().filter(|(response, _)| !response.is_blank() && !response.is_correct(content));
            wrong.clone().max_by_key(|(_, students)| *students).map(|&(response, students)| WrongAnswer {
                is_tied: wrong.filter(|(_, others)| *others == students).count() > 1,
                html: describe(revision, order, response),
                students,
                reason: response
                    .text()
                    .and_then(|text| content.known_wrong(text))
                    .map(|index| revision.teaching().wrong_reasons[index].clone())
                    .unwrap_or_default(),
            })
        };
        let key = match content.kind {
            _ if is_choice => String::new(),
            kind if kind.is_typed() => escape(&content.accepted().join(", ")),
            _ => describe(revision, order, &Response::Chosen(content.key().into_iter().map(Some).collect())),
        };
        Self {
            direction: revision.direction(),
            scenario: revision.scenario.clone(),
            stem: revision.stem.fill(order),
            options: options.collect(),
            key,
            wrong,
            is_class: matches!(answers, Answers::Class(_)),
        }
    }
}

/// Writes a typed answer, or the letter that was given for each row.
fn describe(revision: &Revision, order: &Order, response: &Response) -> String {
    let row = |(slot, label): (usize, String)| {
        format!("{label}: {}", response.slot(slot).map_or('–', |index| order.letter_of(index)))
    };
    response.text().map_or_else(
        || slot_labels(revision, order).into_iter().enumerate().map(row).collect::<Vec<_>>().join("; "),
        escape,
    )
}

/// Says for each question whether the viewer may see its answer, and loads the revisions that are wanted.
pub struct Reviewer<'a> {
    ctx: &'a RequestContext,
    exam: &'a ExamEntry,
    statuses: QuestionStatuses,
}

impl<'a> Reviewer<'a> {
    pub async fn load(
        ctx: &'a RequestContext,
        assignment: &TaughtAssignment,
        wanted: &[(QuestionId, RevisionNumber)],
    ) -> Result<Self, Error> {
        let exam = services::classes::exam_of(ctx, assignment)?;
        // This puts them in the cache with one statement.
        ctx.app.bank_cache.revisions(wanted).await?;
        let questions = wanted.iter().map(|(question, _)| *question).collect();
        Ok(Self { ctx, exam, statuses: QuestionStatuses::among(&ctx.app.pool, ctx.viewer.id(), questions).await? })
    }

    /// Returns `None` for a quarantined question, and for one that the viewer's own assignments hold.
    pub fn open(&self, question: QuestionId) -> Option<(ExamQuestion<'a>, AnswerPermit)> {
        let permit = self.statuses.answer_access(question, AnswerView::Teaching).permit()?;
        let question = ExamQuestion::by_id(self.ctx, self.exam, question).ok()?;
        (question.question.state != QuestionState::Quarantined).then_some((question, permit))
    }

    /// Returns the revision that explains an answer, which is a later one if its own was corrected.
    pub async fn explain(
        &self,
        question: &ExamQuestion<'_>,
        number: RevisionNumber,
        order: Option<&Order>,
        response: &Response,
    ) -> sqlx::Result<(Arc<Revision>, Attempt)> {
        let revision = question.revision(self.ctx, number).await?;
        let order = order.cloned().unwrap_or_else(|| Order::authored(&revision.content));
        apply_correction(
            self.ctx,
            question,
            revision,
            Attempt { response: response.clone(), ..Attempt::unanswered(order) },
        )
        .await
    }
}
