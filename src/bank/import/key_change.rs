//! A change that a file makes to a question's key, and what it means for the answers already given.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::domain::{
    correction::{ChangeKind, classify, possible_kinds},
    identity::changes_key,
    ids::QuestionId,
    markdown::{excerpt, plain},
    question::Question,
};

const SHOWN_CHARACTERS: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeyChange {
    pub question: QuestionId,
    /// Its id in its source.
    pub id: String,
    pub file: String,
    pub line: usize,
    /// The start of each stem and the text of each key, before and now.
    pub was: String,
    pub now: String,
    pub key_was: String,
    pub key_now: String,
    pub change: ChangeKind,
    /// The kinds that the author may choose among.
    pub possible: Vec<ChangeKind>,
    /// Whether it is a near match, which is left out unless the author confirms it.
    pub is_unconfirmed: bool,
}

impl KeyChange {
    /// Returns `None` if earlier answers plainly stand. The caller fills in the place in the file.
    pub fn between(question: QuestionId, old: &Question, new: &Question) -> Option<Self> {
        let change = Self::of(question, old, new);
        // A fixed typo is listed too, because one letter can change the meaning, as in "alkane" and "alkene".
        let texts = |question: &Question| {
            BTreeSet::from_iter(question.key().into_iter().map(|index| plain(&question.options[index].text)))
        };
        (change.change != ChangeKind::Wording || changes_key(old, new) || texts(old) != texts(new)).then_some(change)
    }

    pub fn of(question: QuestionId, old: &Question, new: &Question) -> Self {
        Self {
            question,
            id: new.id.clone(),
            file: String::new(),
            line: 0,
            was: shown(&old.stem),
            now: shown(&new.stem),
            key_was: shown_key(old),
            key_now: shown_key(new),
            change: classify(old, new),
            possible: possible_kinds(old, new),
            is_unconfirmed: false,
        }
    }

    pub fn at(self, place: &crate::domain::bank::Place) -> Self {
        Self { file: place.file.clone(), line: place.line, ..self }
    }
}

pub(super) fn shown(text: &str) -> String {
    excerpt(&plain(text), SHOWN_CHARACTERS)
}

pub fn shown_key(question: &Question) -> String {
    let options = question.key().into_iter().map(|index| shown(&question.options[index].text));
    options.chain(question.accepted()).collect::<Vec<_>>().join("; ")
}

/// Parses `ID=KIND`, as a flag or a form gives it.
pub fn parse_declared(text: &str) -> Option<(String, ChangeKind)> {
    let (id, kind) = text.rsplit_once('=')?;
    Some((id.to_owned(), ChangeKind::parse(kind)?))
}
