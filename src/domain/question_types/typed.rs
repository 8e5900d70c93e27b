//! What the types with typed answers share.

use crate::domain::{
    question::{MAX_TYPED_ANSWERS, Question},
    response::{MAX_RESPONSE_CHARACTERS, Response},
    validate::{FieldError, error, errors},
};

/// `fault` returns what is wrong with one entry of `accept` or `wrong`.
pub fn validate(question: &Question, fault: impl Fn(&str) -> Option<String>, found: &mut Vec<FieldError>) {
    if question.accept.is_empty() {
        found.push(error("accept", "the question needs at least one accepted answer"));
    }
    if question.accept.len().max(question.wrong.len()) > MAX_TYPED_ANSWERS {
        return found
            .push(error("accept", format!("a question lists at most {MAX_TYPED_ANSWERS} answers of each kind")));
    }
    let accepted = question.accept.iter().enumerate().map(|(at, written)| (format!("accept.{at}"), written));
    let wrong = question.wrong.iter().enumerate().map(|(at, wrong)| (format!("wrong.{at}.text"), &wrong.text));
    for (path, written) in accepted.chain(wrong) {
        let is_one_line = !written.contains(char::is_control) && written.chars().count() <= MAX_RESPONSE_CHARACTERS;
        let message = if written.trim().is_empty() {
            Some("the answer has no text".into())
        } else if !is_one_line {
            Some(format!("an answer is one line of up to {MAX_RESPONSE_CHARACTERS} characters"))
        } else if path.starts_with("wrong") && question.accepts(written) {
            Some(format!("`{written}` is listed as wrong, but is accepted"))
        } else {
            fault(written)
        };
        found.extend(message.map(|message| error(path, message)));
    }
}

pub fn is_correct(question: &Question, response: &Response) -> bool {
    response.text().is_some_and(|text| question.accepts(text))
}

impl Question {
    pub fn accepts(&self, response: &str) -> bool {
        self.accept.iter().any(|written| self.matches(written, response))
    }

    /// Returns the index of the first known wrong answer that a response matches, unless it is accepted.
    pub fn known_wrong(&self, response: &str) -> Option<usize> {
        if self.accepts(response) {
            None
        } else {
            self.wrong.iter().position(|wrong| self.matches(&wrong.text, response))
        }
    }

    /// Returns a copy that accepts a response too, or `None` if that would not be a valid question.
    pub fn accepting(&self, response: &str) -> Option<Self> {
        let mut question = self.clone();
        let entry = self.rules().typed()?.entry(self, response)?;
        question.accept.push(entry);
        let wrong = std::mem::take(&mut question.wrong);
        question.wrong = wrong.into_iter().filter(|wrong| !question.accepts(&wrong.text)).collect();
        (errors(&question).is_empty() && question.accepts(response)).then_some(question)
    }

    fn matches(&self, written: &str, response: &str) -> bool {
        self.rules().typed().is_some_and(|typed| typed.matches(self, written, response))
    }

    /// Returns an entry of `accept` or `wrong` as plain text for a learner.
    pub fn describe(&self, written: &str) -> String {
        self.rules().typed().map(|typed| typed.describe(self, written)).unwrap_or_default()
    }

    /// Returns the accepted answers as plain text. It is empty for a type that has options.
    pub fn accepted(&self) -> Vec<String> {
        self.accept.iter().map(|written| self.describe(written)).collect()
    }

    /// Returns whether a number that was given here means the same in a later revision.
    pub fn has_unit_of(&self, later: &Self) -> bool {
        self.unit.is_empty() || super::number::is_same_unit(&self.unit, &later.unit)
    }

    /// Returns a value that two questions share if they accept the same responses.
    pub fn typed_key(&self) -> Vec<String> {
        let Some(typed) = self.rules().typed() else { return Vec::new() };
        let mut key: Vec<String> = self.accept.iter().map(|written| typed.meaning(self, written)).collect();
        key.sort_unstable();
        key.dedup();
        key
    }
}
