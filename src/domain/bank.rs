//! A bank as read from files, with the file and line of each exam, concept and question.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    exam::{Exam, Status},
    finding::Finding,
    question::{Citation, Question},
    web_link::WebLink,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bank {
    /// The source that the ids in this bank belong to.
    pub id: String,
    pub about: About,
    pub exams: Vec<Placed<Exam>>,
    pub concepts: Vec<Placed<Concept>>,
    /// Reference tables by id.
    pub references: BTreeMap<String, Reference>,
    /// Images by the name that `visual.file` and Markdown images use.
    pub media: BTreeMap<String, Vec<u8>>,
}

/// A bank's metadata. It is stored as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct About {
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub licence: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub about: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub authors: Vec<Author>,
    /// Groups of words or phrases that a search treats as the same.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub synonyms: Vec<Vec<String>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Author {
    pub id: String,
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub role: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub bio: String,
    /// The name of an image in the bank's media.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub photo: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<WebLink>,
}

/// One idea. Its questions are each other's variations.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Concept {
    pub id: String,
    /// Empty if a foreign file names no concepts. Pages then show no concept.
    pub title: String,
    pub summary: String,
    /// The lesson as Markdown. It is empty if there is no lesson.
    pub lesson: String,
    /// The pages that the lesson was written from.
    pub sources: Vec<Citation>,
    /// Objective ids by exam code. The first decides the domain.
    pub objectives: BTreeMap<String, Vec<String>>,
    pub references: Vec<String>,
    pub questions: Vec<Placed<Question>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reference {
    /// Plain text, from the file's first heading.
    pub title: String,
    /// Markdown, without that heading.
    pub body: String,
}

/// A value and where it was written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Placed<T> {
    pub value: T,
    pub place: Place,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    pub file: String,
    /// Counted from 1.
    pub line: usize,
    /// The line of each field that the file reader could locate, by a path such as `trap` or `options.2.why`.
    pub fields: BTreeMap<String, usize>,
}

impl Place {
    pub fn new(file: impl Into<String>, line: usize) -> Self {
        Self { file: file.into(), line, fields: BTreeMap::new() }
    }

    /// Creates a finding on the field's line or, if that is unknown, on the line of its nearest known parent.
    pub fn finding(&self, field: &str, message: impl Into<String>) -> Finding {
        let mut paths = std::iter::successors(Some(field), |path| path.rsplit_once('.').map(|(parent, _)| parent));
        let line = paths.find_map(|path| self.fields.get(path)).copied().unwrap_or(self.line);
        Finding::new(&self.file, line, message)
    }
}

impl Bank {
    /// Returns whether every exam that uses a concept is retired. Such a concept is kept as it is, and not improved.
    pub fn is_only_for_retired_exams(&self, concept: &Concept) -> bool {
        let is_retired = |code: &String| {
            self.exams.iter().any(|exam| exam.value.code == *code && exam.value.status == Status::Retired)
        };
        !concept.objectives.is_empty() && concept.objectives.keys().all(is_retired)
    }

    pub fn questions(&self) -> impl Iterator<Item = (&Concept, &Placed<Question>)> {
        self.concepts
            .iter()
            .flat_map(|concept| concept.value.questions.iter().map(|question| (&concept.value, question)))
    }
}
