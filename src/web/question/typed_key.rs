//! The key of a text or numeric question, as breakdowns and previews list it.

use askama::Template;

use crate::bank::revision::Revision;

/// It renders as nothing for a question that has options.
#[derive(Template)]
#[template(path = "question/typed_key.html")]
pub struct TypedKey<'a> {
    accepted: Vec<String>,
    /// Each known wrong answer as plain text, with its reason as HTML.
    wrong: Vec<(String, &'a String)>,
}

impl<'a> TypedKey<'a> {
    pub fn new(revision: &'a Revision) -> Self {
        let content = &revision.content;
        let wrong = content.wrong.iter().map(|wrong| content.describe(&wrong.text));
        Self { accepted: content.accepted(), wrong: wrong.zip(&revision.teaching().wrong_reasons).collect() }
    }
}
