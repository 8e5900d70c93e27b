//! A question as its author wrote it, key included.
//!
//! The serde form is both the native YAML and the JSON that a revision is stored as. Stored revisions
//! are never rewritten, so a field may be added, with a default, but never renamed or removed.

use std::{borrow::Cow, collections::BTreeMap};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{named::named_enum, question_types::text::Strictness};
use crate::domain::order::OptionIndex;

/// Options are lettered A to Z.
pub const MAX_OPTIONS: usize = 26;
/// The most text that one question may hold, in bytes.
pub const MAX_TEXT_BYTES: usize = 256 * 1024;
/// Every question of a case stores its text, so it has a lower limit.
pub const MAX_SCENARIO_BYTES: usize = 64 * 1024;
/// Each clue is searched for in the stem, so their number is limited.
pub const MAX_CLUES: usize = 20;
/// The most accepted answers that a question may list, and the most known wrong ones.
pub const MAX_TYPED_ANSWERS: usize = 100;

named_enum! {
    /// How a question is answered.
    #[derive(Default)]
    pub enum QuestionKind {
        #[default]
        Single = ("single", "Single answer"),
        Multiple = ("multiple", "Multiple answer"),
        Ordering = ("ordering", "Ordering"),
        Matching = ("matching", "Matching"),
        Text = ("text", "Typed answer"),
        Numeric = ("numeric", "Numeric answer"),
    }
}

named_enum! {
    /// The author's estimate of how hard a question is.
    pub enum Difficulty {
        Easy = ("easy", "Easy"),
        Medium = ("medium", "Medium"),
        Hard = ("hard", "Hard"),
    }
}

/// Text fields are Markdown, and empty where the author gave none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Question {
    pub id: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(rename = "type")]
    pub kind: QuestionKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// The category that it had in a foreign file.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub category: String,
    /// The id of the case that it is part of. A source's questions with the same one are drawn and shown together.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub case: String,
    /// The case's text. Each revision has its own copy, so that an old answer is shown with the text that it had.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub scenario: String,
    pub stem: String,
    /// The phrases of the stem that decide the answer. Only a breakdown may show them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub clues: Vec<String>,
    #[serde(skip_serializing_if = "Clone::clone")]
    pub shuffle: bool,
    /// The key of an ordering question: option ids, in the correct order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub order: Vec<String>,
    /// The key of a matching question.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub prompts: Vec<Prompt>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<AnswerOption>,
    /// The key of a text or numeric question, as plain text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub accept: Vec<String>,
    #[serde(rename = "match", skip_serializing_if = "Strictness::is_default")]
    pub strictness: Strictness,
    /// A numeric answer's unit, as plain text.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub unit: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wrong: Vec<WrongAnswer>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub quick_answer: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub explanation: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub trap: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub mnemonic: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visual: Option<Visual>,
    /// Reference tables for this question, besides its concept's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub references: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sources: Vec<Citation>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reviewed: Option<Review>,
    /// Lint rules that do not apply to this question, each with the reason.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub waive: BTreeMap<String, String>,
}

impl Default for Question {
    fn default() -> Self {
        Self {
            id: String::new(),
            title: String::new(),
            kind: QuestionKind::Single,
            difficulty: None,
            category: String::new(),
            case: String::new(),
            scenario: String::new(),
            stem: String::new(),
            clues: Vec::new(),
            shuffle: true,
            order: Vec::new(),
            prompts: Vec::new(),
            options: Vec::new(),
            accept: Vec::new(),
            strictness: Strictness::default(),
            unit: String::new(),
            wrong: Vec::new(),
            quick_answer: String::new(),
            explanation: String::new(),
            trap: String::new(),
            mnemonic: String::new(),
            visual: None,
            references: Vec::new(),
            sources: Vec::new(),
            author: String::new(),
            reviewed: None,
            waive: BTreeMap::new(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AnswerOption {
    pub id: String,
    pub text: String,
    /// Set in single and multiple questions only.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub correct: bool,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub why: String,
    /// Keeps its authored position while the others are shuffled.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub pinned: bool,
}

/// A typed answer that the author expects, with the reason why it is wrong.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WrongAnswer {
    /// It is written like an entry of `accept`.
    pub text: String,
    pub why: String,
}

/// One row of a matching question, and the id of the option that matches it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prompt {
    pub text: String,
    pub option: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visual {
    /// The name of an image in the bank's media.
    pub file: String,
    #[serde(default)]
    pub alt: String,
}

/// A page that supports a key or a lesson.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Citation {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub url: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checked: Option<NaiveDate>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub by: String,
    pub date: NaiveDate,
}

impl Question {
    /// Returns only what grading and analysis need.
    pub fn without_texts(self) -> Self {
        let Question { kind, difficulty, order, prompts, options, accept, strictness, unit, .. } = self;
        let strip_text = |AnswerOption { id, correct, .. }| AnswerOption { id, correct, ..AnswerOption::default() };
        Question {
            kind,
            difficulty,
            order,
            prompts,
            accept,
            strictness,
            unit,
            options: options.into_iter().map(strip_text).collect(),
            ..Question::default()
        }
    }

    /// Returns the key as indexes into `options`. They are ascending for single- and multiple-answer questions.
    /// Otherwise there is one for each step or prompt.
    pub fn key(&self) -> Vec<OptionIndex> {
        self.rules().key(self)
    }

    /// Returns the stem after its case's text, for places where the question stands alone.
    pub fn full_stem(&self) -> Cow<'_, str> {
        if self.scenario.is_empty() {
            Cow::Borrowed(&self.stem)
        } else {
            format!("{}\n\n{}", self.scenario, self.stem).into()
        }
    }

    pub fn option_index(&self, id: &str) -> Option<OptionIndex> {
        self.options.iter().position(|option| option.id == id).map(OptionIndex)
    }

    /// Returns every Markdown field.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        [&self.title, &self.scenario, &self.stem, &self.quick_answer, &self.explanation, &self.trap, &self.mnemonic]
            .into_iter()
            .chain(self.prompts.iter().map(|prompt| &prompt.text))
            .chain(self.options.iter().flat_map(|option| [&option.text, &option.why]))
            .chain(self.wrong.iter().map(|wrong| &wrong.why))
            .map(String::as_str)
    }

    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let Self { title, scenario, stem, quick_answer, explanation, trap, mnemonic, prompts, options, wrong, .. } =
            self;
        let in_options = options.iter_mut().flat_map(|option| [&mut option.text, &mut option.why]);
        let in_prompts = prompts.iter_mut().map(|prompt| &mut prompt.text);
        let in_wrong = wrong.iter_mut().map(|wrong| &mut wrong.why);
        [title, scenario, stem, quick_answer, explanation, trap, mnemonic]
            .into_iter()
            .chain(in_prompts)
            .chain(in_options)
            .chain(in_wrong)
    }
}
