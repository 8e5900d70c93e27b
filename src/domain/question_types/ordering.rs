//! Ordering questions. The key has one option for each step.

use std::collections::HashSet;

use super::{Control, QuestionType, options};
use crate::domain::{
    order::OptionIndex,
    question::Question,
    response::{Response, ResponseError, number_word},
    validate::{FieldError, error, is_unknown_option},
};

pub struct Ordering;

impl QuestionType for Ordering {
    fn control(&self) -> Control {
        Control::Slots
    }

    fn fields(&self) -> &'static [&'static str] {
        &["options", "order"]
    }

    fn validate(&self, question: &Question, found: &mut Vec<FieldError>) {
        options::validate(question, found);
        check_order(question, found);
    }

    fn instruction(&self, question: &Question) -> String {
        format!("Put {} steps in order", number_word(question.key().len()))
    }

    fn key(&self, question: &Question) -> Vec<OptionIndex> {
        question.order.iter().filter_map(|id| question.option_index(id)).collect()
    }

    fn check(&self, question: &Question, response: &Response) -> Result<(), ResponseError> {
        options::check_count(question, response)?;
        let slots = response.slots();
        let has_repeats = slots.iter().enumerate().any(|(slot, index)| slots[..slot].contains(index));
        if has_repeats { Err(ResponseError::Repeated) } else { Ok(()) }
    }
}

fn check_order(question: &Question, found: &mut Vec<FieldError>) {
    if question.order.len() < 2 {
        found.push(error("order", "an ordering question needs an `order` of at least 2 options"));
    }
    let mut seen = HashSet::new();
    for (at, id) in question.order.iter().enumerate() {
        if is_unknown_option(question, id) {
            found.push(error(format!("order.{at}"), format!("`{id}` in the order is not one of the options")));
        } else if !seen.insert(id) {
            found.push(error(format!("order.{at}"), format!("`{id}` is in the order twice")));
        }
    }
}
