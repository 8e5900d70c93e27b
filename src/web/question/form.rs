//! A question before the answer. It has no key, reason or authored id, so no template can leak one.

use askama::Template;

use crate::{
    bank::revision::Revision,
    domain::{
        order::{Order, ShownPosition},
        question::QuestionKind,
        response::{Confidence, Response},
    },
};

#[derive(Template)]
#[template(path = "question/form.html")]
pub struct QuestionForm {
    scenario: String,
    stem: String,
    /// The value for HTML's `dir` attribute.
    direction: &'static str,
    kind: QuestionKind,
    /// How many options a complete answer picks.
    needed: usize,
    instruction: String,
    options: Vec<FormOption>,
    /// The rows of an ordering or matching question.
    slots: Vec<Slot>,
    /// What the learner has typed so far.
    typed: String,
    unit: String,
    pub asks_confidence: bool,
    pub confidence: Option<Confidence>,
    /// The options that the learner has struck out, or `None` if the page does not offer that.
    pub struck: Option<Vec<ShownPosition>>,
}

struct FormOption {
    position: ShownPosition,
    letter: char,
    html: String,
    plain: String,
    picked: bool,
}

struct Slot {
    html: String,
    picked: Option<ShownPosition>,
}

/// Returns the label of each row of an ordering or matching question, as HTML.
pub fn slot_labels(revision: &Revision, order: &Order) -> Vec<String> {
    match revision.content.kind {
        QuestionKind::Ordering => (1..=revision.content.order.len()).map(|step| format!("Step {step}")).collect(),
        _ => revision.prompts.iter().map(|prompt| prompt.fill(order)).collect(),
    }
}

impl QuestionForm {
    pub fn new(revision: &Revision, order: &Order, response: &Response) -> Self {
        let kind = revision.content.kind;
        let needed = revision.content.key().len();
        let options = order.shown().map(|(position, index)| FormOption {
            position,
            letter: position.letter(),
            html: revision.options[index].text.fill(order),
            plain: revision.options[index].plain.clone(),
            picked: response.contains(index),
        });
        let slots = slot_labels(revision, order).into_iter().enumerate();
        let slots = slots
            .map(|(slot, html)| Slot { html, picked: response.slot(slot).and_then(|index| order.position_of(index)) });
        Self {
            stem: revision.stem.fill(order),
            kind,
            needed,
            instruction: revision.content.rules().instruction(&revision.content),
            scenario: revision.scenario.clone(),
            typed: response.text().unwrap_or_default().into(),
            unit: revision.content.unit.clone(),
            options: options.collect(),
            slots: slots.collect(),
            direction: revision.direction(),
            asks_confidence: true,
            confidence: None,
            struck: None,
        }
    }

    fn is_struck(&self, option: &FormOption) -> bool {
        self.struck.as_ref().is_some_and(|struck| struck.contains(&option.position))
    }
}
