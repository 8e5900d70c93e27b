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
    /// The ids of the question banks that the files hold.
    banks: HashSet<String>,
    draws: Vec<Draw>,
}

/// A place where a quiz takes questions from a bank.
struct Draw {
    file: String,
    line: usize,
    bank: String,
    count: usize,
}

impl Seen {
    /// Call this once every file is read, since a bank may be in a later one.
    pub fn warn_of_missing_banks(&self, out: &mut Collector) {
        let file = out.file.clone();
        let mut reported = HashSet::new();
        for draw in self
            .draws
            .iter()
            .filter(|draw| !self.banks.contains(&draw.bank) && reported.insert((&draw.bank, draw.count)))
        {
            out.file.clone_from(&draw.file);
            out.warn(draw.line, format!("the quiz draws {} more from a question bank that this file does not hold; export the bank, or the whole course, to import those", draw.count));
        }
        out.file = file;
    }
}

/// A course export holds each quiz twice. Returns whether this is the copy that includes every question type.
pub fn is_full_copy(path: &str) -> bool {
    path.split('/').any(|part| part == "non_cc_assessments")
}

pub fn read(text: &str, images: Images<'_>, seen: &mut Seen, out: &mut Collector) -> Result<(), LineError> {
    let mut bank_title = String::new();
    let mut quizzes = HashSet::new();
    xml::each(text, &["item", "qtimetadatafield", "selection", "bankentry_item"], |ancestors, element| {
        seen.banks.extend(
            ancestors.iter().filter(|outer| outer.name == "objectbank").map(|bank| bank.attribute("ident").to_owned()),
        );
        let bank = element.text_of("sourcebank_ref") + element.attribute("sourcebank_ref");
        if !bank.is_empty() {
            let count = element.text_of("selection_number").parse().unwrap_or(1);
            seen.draws.push(Draw { file: out.file.clone(), line: element.line, bank, count });
        }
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
