//! Editing in the browser: drafts, blueprints as text, and diffs between versions.

pub mod diff;
pub mod draft;
pub mod letters;
pub mod outline;
pub mod renumbering;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    exam::Exam,
    named::named_enum,
    question::{Citation, Question},
};
use crate::domain::image::Media;

named_enum! {
    /// A kind of bank content that can be changed both by an import and in the browser.
    pub enum ContentKind {
        Question = ("question", "Question"),
        Concept = ("concept", "Concept"),
        Exam = ("exam", "Exam"),
        Table = ("table", "Reference table"),
    }
}

/// The full content of one question, concept, exam or reference table. It is stored as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ContentVersion {
    Question { content: Box<Question>, media: Media },
    Concept(ConceptVersion),
    Exam(Box<Exam>),
    Table { title: String, body: String, media: Media },
}

/// A concept without its questions. Empty lesson fields are left out of the JSON, to match the SQL function
/// `site_version`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ConceptVersion {
    pub title: String,
    pub summary: String,
    pub objectives: BTreeMap<String, Vec<String>>,
    pub references: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub lesson: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sources: Vec<Citation>,
    /// The images that the lesson shows.
    #[serde(skip_serializing_if = "Media::is_empty")]
    pub media: Media,
}

impl ContentVersion {
    pub fn kind(&self) -> ContentKind {
        match self {
            Self::Question { .. } => ContentKind::Question,
            Self::Concept(_) => ContentKind::Concept,
            Self::Exam(_) => ContentKind::Exam,
            Self::Table { .. } => ContentKind::Table,
        }
    }
}

/// Builds an id from the first words of a title.
pub fn slug(title: &str, fallback: &str) -> String {
    let title: String = title.to_lowercase().chars().take(60).collect();
    let words: Vec<&str> =
        title.split(|ch: char| !ch.is_alphanumeric()).filter(|word| !word.is_empty()).take(6).collect();
    if words.is_empty() { fallback.into() } else { words.join("-") }
}
