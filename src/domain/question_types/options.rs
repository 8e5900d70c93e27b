//! What the types with options share.

use std::collections::HashSet;

use crate::domain::{
    markdown::is_id,
    question::{MAX_OPTIONS, Question},
    response::{Response, ResponseError},
    validate::{FieldError, ID_RULE, error},
};

pub fn validate(question: &Question, found: &mut Vec<FieldError>) {
    let count = question.options.len();
    if count < 2 {
        found.push(error("options", format!("a question needs at least 2 options, and this has {count}")));
    } else if count > MAX_OPTIONS {
        found.push(error("options", format!("{count} options are over the limit of {MAX_OPTIONS}")));
    }
    let mut ids = HashSet::new();
    let mut texts = HashSet::new();
    for (at, option) in question.options.iter().enumerate() {
        let id = &option.id;
        let text = option.text.trim();
        if !is_id(id) {
            found.push(error(format!("options.{at}.id"), format!("`{id}` cannot be an option's id: {ID_RULE}")));
        } else if !ids.insert(id) {
            found.push(error(format!("options.{at}.id"), format!("two options have the id `{id}`")));
        }
        if text.is_empty() {
            found.push(error(format!("options.{at}.text"), format!("option {} has no text", at + 1)));
        } else if !texts.insert(text) {
            let message = format!("option {} is a duplicate: an earlier option has the same text", at + 1);
            found.push(error(format!("options.{at}.text"), message));
        }
    }
}

pub fn check_count(question: &Question, response: &Response) -> Result<(), ResponseError> {
    let needed = question.key().len();
    let chosen = response.slots().len();
    if response.slots().contains(&None) {
        Err(ResponseError::EmptySlot)
    } else if chosen != needed {
        Err(ResponseError::WrongCount { needed, chosen })
    } else {
        Ok(())
    }
}
