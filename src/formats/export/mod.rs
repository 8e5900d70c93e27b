//! Writes a bank in other tools' formats, and reports what each format cannot represent.

mod gift;
mod html;
mod moodle;
mod paper;
mod qti;
mod udemy;

use std::collections::BTreeMap;

use base64::{Engine, engine::general_purpose::STANDARD};

pub use self::{
    gift::write as write_gift,
    moodle::write as write_moodle_xml,
    paper::{write_answer_key, write_paper},
    qti::write as write_qti,
    udemy::write as write_udemy_csv,
};
use crate::domain::{
    bank::{Bank, Concept},
    image::ImageType,
    markdown::mentions,
    order::indexed,
    question::{AnswerOption, Question, QuestionKind},
};

/// The sizes of Moodle's columns. One value that is too long aborts the whole import.
const MOODLE_ID_CHARACTERS: usize = 100;
const MOODLE_TEXT_CHARACTERS: usize = 255;

#[derive(Debug, PartialEq)]
pub struct Export {
    pub bytes: Vec<u8>,
    pub losses: Vec<Loss>,
}

/// Something that the format has no place for.
#[derive(Debug, PartialEq)]
pub struct Loss {
    /// What was lost, such as "mnemonics".
    pub what: &'static str,
    /// The ids of the affected questions. It is empty if the loss concerns the bank as a whole.
    pub questions: Vec<String>,
}

impl std::fmt::Display for Loss {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "not carried: {}", self.what)?;
        match &self.questions[..] {
            [] => Ok(()),
            [first, second, third, rest @ ..] if !rest.is_empty() => {
                write!(out, " ({first}, {second}, {third} and {} more)", rest.len())
            }
            few => write!(out, " ({})", few.join(", ")),
        }
    }
}

struct Losses(BTreeMap<&'static str, Vec<String>>);

impl Losses {
    fn of(bank: &Bank) -> Self {
        let blueprints = (!bank.exams.is_empty()).then_some(("exam topics and settings", Vec::new()));
        Self(blueprints.into_iter().collect())
    }

    fn note(&mut self, question: &Question, what: &'static str, is_lost: bool) {
        if is_lost {
            self.0.entry(what).or_default().push(question.id.clone());
        }
    }

    /// Records the losses that all the formats share.
    fn note_common(&mut self, concept: &Concept, question: &Question) {
        self.note(question, "concepts and variations", !concept.title.is_empty() || concept.questions.len() > 1);
        self.note(question, "reference tables", !concept.references.is_empty() || !question.references.is_empty());
        self.note(question, "lessons", !concept.lesson.is_empty());
        self.note(question, "cases, so each question repeats its scenario", !question.scenario.is_empty());
        self.note(question, "clues", !question.clues.is_empty());
        self.note(question, "difficulty", question.difficulty.is_some());
        self.note(question, "mnemonics", !question.mnemonic.is_empty());
        self.note(question, "sources", !question.sources.is_empty());
        self.note(question, "authors and reviews", !question.author.is_empty() || question.reviewed.is_some());
    }

    /// Records the losses of a format that has no hints and cannot fix the order of options.
    fn note_hint_and_order(&mut self, question: &Question) {
        self.note(question, "exam traps", !question.trap.is_empty());
        self.note(question, "a fixed order of options, so turn shuffling off there", needs_order(question));
    }

    fn export(self, bytes: Vec<u8>) -> Export {
        Export { bytes, losses: self.0.into_iter().map(|(what, questions)| Loss { what, questions }).collect() }
    }
}

/// XML cannot represent some control characters.
fn as_xml(mut xml: String) -> Vec<u8> {
    xml.retain(|ch| !matches!(ch, '\0'..='\u{8}' | '\u{b}'..='\u{1f}' | '\u{fffe}' | '\u{ffff}'));
    xml.into_bytes()
}

fn data_url(bytes: &[u8]) -> Option<String> {
    Some(format!("data:{};base64,{}", ImageType::of(bytes)?.name(), STANDARD.encode(bytes)))
}

/// Returns whether the options must not be shuffled. Mentions are exported as letters, which are right in only one
/// order.
fn needs_order(question: &Question) -> bool {
    let is_fixed = !question.shuffle || question.options.iter().any(|option| option.pinned);
    question.kind.is_choice() && (is_fixed || question.texts().any(|text| !mentions(text).is_empty()))
}

/// Returns the question's category or, if it has none, its domain in the first exam that includes it.
fn category<'a>(bank: &'a Bank, concept: &Concept, question: &'a Question) -> &'a str {
    let domain = bank.exams.iter().find_map(|exam| {
        let objective = concept.objectives.get(&exam.value.code)?.first()?;
        Some(&*exam.value.domains[exam.value.domain_of(objective)?].title)
    });
    if question.category.is_empty() { domain.unwrap_or_default() } else { &question.category }
}

/// Formats a category as Moodle writes it, in XML and in GIFT.
fn category_path(category: &str) -> String {
    let name = category.split_whitespace().collect::<Vec<_>>().join(" ");
    let name = name.chars().take(MOODLE_TEXT_CHARACTERS).collect::<String>().replace('/', "//");
    if name.is_empty() { "$course$/top".into() } else { format!("$course$/top/{name}") }
}

/// Returns the question's id, or nothing if Moodle could not store it.
fn id_number(question: &Question) -> &str {
    if question.id.chars().count() > MOODLE_ID_CHARACTERS { "" } else { &question.id }
}

/// Returns whether Moodle can store the question, and records what is too long for it.
fn fits_moodle(losses: &mut Losses, question: &Question) -> bool {
    let is_long =
        |option: &AnswerOption| html::as_words(&option.text, question).chars().count() > MOODLE_TEXT_CHARACTERS;
    let fits = question.kind != QuestionKind::Matching || !question.options.iter().any(is_long);
    losses.note(question, "matching questions with an option of over 255 characters, which are left out", !fits);
    losses.note(question, "ids of over 100 characters", fits && id_number(question) != question.id);
    fits
}

/// Joins everything that is shown after the answer, for formats that have only one field for it.
fn explanation(question: &Question) -> String {
    let visual = question.visual.as_ref().map(|visual| super::text::image(&visual.alt, &visual.file));
    super::text::paragraphs([&question.quick_answer, &question.explanation, &visual.unwrap_or_default()])
}

/// Returns an option's share of the score, in percent. A wrong pick in a multiple-answer question costs 100%, which is
/// the closest to all-or-nothing grading.
fn credit(question: &Question, is_key: bool) -> String {
    let keys = question.key().len().max(1);
    let share = match (question.kind, is_key) {
        (QuestionKind::Multiple, false) => -100.0,
        (_, false) => 0.0,
        (_, true) => 100.0 / keys as f64,
    };
    format!("{share:.5}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// Returns each accepted and each known wrong answer, with its credit in percent and its feedback.
fn typed_answers(question: &Question) -> impl Iterator<Item = (&str, u8, &str)> {
    let accepted = question.accept.iter().map(|text| (&**text, 100, ""));
    accepted.chain(question.wrong.iter().map(|wrong| (&*wrong.text, 0, &*wrong.why)))
}

/// Returns each prompt with its option's text, then each unmatched option with an empty prompt.
fn pairs(question: &Question) -> Vec<(&str, &str)> {
    let key = question.key();
    let matched =
        question.prompts.iter().zip(&key).map(|(prompt, &index)| (&*prompt.text, &*question.options[index].text));
    let spare = indexed(&question.options).filter(|(index, _)| !key.contains(index));
    matched.chain(spare.map(|(_, option)| ("", &*option.text))).collect()
}

/// Moodle shows the options of a matching question in a menu, as plain text.
fn note_matching(losses: &mut Losses, question: &Question) {
    if question.kind == QuestionKind::Matching {
        let has = |test: &dyn Fn(&AnswerOption) -> bool| question.options.iter().any(test);
        losses.note(question, "reasons in matching questions", has(&|option| !option.why.is_empty()));
        losses.note(
            question,
            "formatting in the options of matching questions",
            has(&|option| html::as_plain(&option.text, question).is_none()),
        );
    }
}
