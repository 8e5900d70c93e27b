//! The names that a bank declares, and checks that its files refer only to those.

use std::collections::{BTreeMap, BTreeSet};

use super::walk::{Field, Walk, unknown};
use crate::domain::markdown::{images, media_name, mentions};

/// A name is listed even if its definition has errors, and `None` stands for a list that could not be read. This keeps
/// one error from being reported again at every use.
#[derive(Default)]
pub struct Names {
    pub images: BTreeSet<String>,
    pub references: BTreeSet<String>,
    /// Each case's text, by its id.
    pub cases: BTreeMap<String, String>,
    pub authors: Option<BTreeSet<String>>,
    /// Keyed by the exam's code in lower case.
    pub exams: BTreeMap<String, ExamNames>,
    pub has_unread_exam: bool,
}

pub struct ExamNames {
    pub code: String,
    pub objectives: Option<BTreeSet<String>>,
}

impl Names {
    pub fn check_image(&self, walk: &mut Walk, path: &str, name: &str) {
        if !self.images.contains(name) {
            walk.error(path, unknown("image", name, "media/", self.images.iter()));
        }
    }

    pub fn check_images(&self, walk: &mut Walk, path: &str, text: &str) {
        for image in images(text) {
            if let Some(name) = media_name(&image.target) {
                self.check_image(walk, path, name);
            }
        }
    }

    /// Checks Markdown outside a question, where there are no options to mention.
    pub fn check_prose(&self, walk: &mut Walk, path: &str, text: &str) {
        self.check_images(walk, path, text);
        for id in mentions(text) {
            walk.error(path, format!("`[[{id}]]` mentions an option, which only a question's own text can do"));
        }
    }

    pub fn check_author(&self, walk: &mut Walk, path: &str, id: &str) {
        if let Some(authors) = self.authors.as_ref().filter(|authors| !id.is_empty() && !authors.contains(id)) {
            walk.error(path, unknown("author", id, "the authors of bank.yaml", authors.iter()));
        }
    }

    /// Returns the text of the case that a question names.
    pub fn scenario(&self, walk: &mut Walk, case: &str) -> String {
        if !case.is_empty() && !self.cases.contains_key(case) {
            walk.error("case", unknown("case", case, "cases/", self.cases.keys()));
        }
        self.cases.get(case).cloned().unwrap_or_default()
    }

    /// Reads a list of reference ids.
    pub fn references(&self, walk: &mut Walk, field: Option<&Field<'_>>) -> Vec<String> {
        let mut ids = Vec::new();
        let mut seen = BTreeSet::new();
        for item in walk.items(field) {
            let id = walk.scalar(&item);
            if self.references.contains(&id) {
                ids.extend(seen.insert(id.clone()).then_some(id));
            } else if walk.is_readable(&item.path) {
                walk.error(&item.path, unknown("reference", &id, "references/", self.references.iter()));
            }
        }
        ids
    }
}
