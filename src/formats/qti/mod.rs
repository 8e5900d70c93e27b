//! Reads QTI 1.2 as Canvas and others write it: one XML file, or a package with images.

mod item;
mod scoring;
mod typed;

use std::collections::HashSet;

use super::{
    draft::{Collector, Images, LineError},
    xml::{self, Element},
};

/// The quizzes and items already read from a package. A package repeats its quizzes and its banks' questions.
#[derive(Default)]
pub struct Seen {
    quizzes: HashSet<String>,
    items: HashSet<(String, String)>,
}

/// A course export holds each quiz twice. Returns whether this is the copy that includes every question type.
pub fn is_full_copy(path: &str) -> bool {
    path.split('/').any(|part| part == "non_cc_assessments")
}

pub fn read(text: &str, images: Images<'_>, seen: &mut Seen, out: &mut Collector) -> Result<(), LineError> {
    let mut bank_title = String::new();
    let mut quizzes = HashSet::new();
    xml::each(text, &["item", "qtimetadatafield"], |ancestors, element| {
        if element.name != "item" {
            if element.text_of("fieldlabel") == "bank_title" {
                bank_title = element.text_of("fieldentry");
            }
            return Ok(());
        }
        let quiz = ancestors.iter().find(|outer| outer.name == "assessment");
        let quiz_id = quiz.map_or("", |quiz| quiz.attribute("ident"));
        if seen.quizzes.contains(quiz_id) {
            return Ok(());
        }
        if is_full_copy(&out.file) && !quiz_id.is_empty() {
            quizzes.insert(quiz_id.to_owned());
        }
        if seen.items.insert(identity(element)) {
            let title = ancestors.iter().map(|outer| outer.attribute("title")).find(|title| !title.is_empty());
            item::read(element, title.unwrap_or(&bank_title), images, out);
        } else {
            out.skip_because(element.line, "this is a copy of a question that was already read");
        }
        out.check_question_limit(0, element.line)
    })?;
    seen.quizzes.extend(quizzes);
    Ok(())
}

/// Returns the id and text by which duplicate items are detected. A quiz's copy of a bank's question refers to the
/// original's id, but may have been edited since.
fn identity(item: &Element) -> (String, String) {
    let original = item::metadata(item, "assessment_question_identifierref");
    let parts = item.find(&["presentation", "resprocessing"]).into_iter().map(Element::text);
    (
        original.unwrap_or_else(|| item.attribute("ident").to_owned()),
        parts.collect::<String>().split_whitespace().collect(),
    )
}
