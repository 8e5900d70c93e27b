//! Matching questions. The key has one option for each prompt.

use std::collections::HashSet;

use super::{Control, QuestionType, options};
use crate::domain::{
    order::OptionIndex,
    question::Question,
    validate::{FieldError, error, is_unknown_option},
};

pub struct Matching;

impl QuestionType for Matching {
    fn control(&self) -> Control {
        Control::Slots
    }

    fn fields(&self) -> &'static [&'static str] {
        &["options", "prompts"]
    }

    fn validate(&self, question: &Question, found: &mut Vec<FieldError>) {
        options::validate(question, found);
        check_prompts(question, found);
    }

    fn instruction(&self, _: &Question) -> String {
        "Choose an option for each row".into()
    }

    fn key(&self, question: &Question) -> Vec<OptionIndex> {
        question.prompts.iter().filter_map(|prompt| question.option_index(&prompt.option)).collect()
    }
}

fn check_prompts(question: &Question, found: &mut Vec<FieldError>) {
    if question.prompts.is_empty() {
        found.push(error("prompts", "a matching question needs `prompts`"));
    }
    let mut seen = HashSet::new();
    for (at, prompt) in question.prompts.iter().enumerate() {
        let text = prompt.text.trim();
        let id = &prompt.option;
        let number = at + 1;
        if text.is_empty() {
            found.push(error(format!("prompts.{at}.text"), format!("prompt {number} has no text")));
        } else if !seen.insert(text) {
            found.push(error(format!("prompts.{at}.text"), format!("prompt {number} repeats an earlier prompt")));
        }
        if is_unknown_option(question, id) {
            let message = format!("prompt {number} is matched with `{id}`, which is not one of the options");
            found.push(error(format!("prompts.{at}.option"), message));
        }
    }
}
