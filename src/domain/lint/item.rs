//! A question prepared for linting. Values that several rules need are computed once.

use super::words::{Set, prose};
use crate::domain::{
    bank::{Concept, Place, Placed},
    markdown::plain,
    order::{OptionIndex, indexed},
    question::Question,
    validate::markdown_fields,
};

pub struct Item<'a> {
    /// The question's position in the bank.
    pub index: usize,
    pub concept: &'a Concept,
    pub question: &'a Question,
    pub place: &'a Place,
    /// The path and the prose of each field that is not empty.
    pub prose: Vec<(String, String)>,
    pub stem: Phrase,
    pub options: Vec<Phrase>,
    pub key: Vec<OptionIndex>,
}

/// A stem or an option as a learner sees it, code included.
pub struct Phrase {
    pub text: String,
    pub terms: Set,
}

impl Phrase {
    fn new(markdown: &str) -> Self {
        let text = plain(markdown);
        Self { terms: Set::of_terms(&text), text }
    }

    pub fn length(&self) -> usize {
        self.text.chars().count()
    }
}

impl<'a> Item<'a> {
    pub fn new(index: usize, concept: &'a Concept, placed: &'a Placed<Question>) -> Self {
        let question = &placed.value;
        Self {
            index,
            concept,
            question,
            place: &placed.place,
            prose: markdown_fields(question).into_iter().map(|(path, text)| (path, prose(text))).collect(),
            stem: Phrase::new(&question.stem),
            options: question.options.iter().map(|option| Phrase::new(&option.text)).collect(),
            key: question.key(),
        }
    }

    pub fn prose_of(&self, field: &str) -> &str {
        self.prose.iter().find(|(path, _)| path == field).map_or("", |(_, prose)| prose)
    }

    /// Returns whether the question is single- or multiple-answer, where the whole task is to tell keys from
    /// distractors.
    pub fn is_choice(&self) -> bool {
        self.question.kind.is_choice()
    }

    pub fn keys(&self) -> impl Iterator<Item = &Phrase> {
        self.key.iter().map(|&at| &self.options[at])
    }

    pub fn distractors(&self) -> impl Iterator<Item = &Phrase> {
        indexed(&self.options).filter(|(at, _)| !self.key.contains(at)).map(|(_, option)| option)
    }

    /// Returns the question's id, file and line, for use in a warning about another question.
    pub fn location(&self) -> String {
        format!("`{}` at {}:{}", self.question.id, self.place.file, self.place.line)
    }
}
