//! A question as typed in the editor. A draft keeps its blank rows and its key for each question type, so that
//! switching types loses nothing.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::letters::lettered;
use crate::domain::{
    bank::{Bank, Concept, Place, Placed},
    image::Media,
    lint::lint_incomplete,
    markdown::{images, media_name},
    question::{AnswerOption, Citation, MAX_OPTIONS, MAX_TEXT_BYTES, Prompt, Question, WrongAnswer},
    question_types::text::Strictness,
    validate::{errors, markdown_fields},
};

/// An error or warning to show beside a field of the editor.
pub struct Note {
    /// A path into the question as typed.
    pub field: String,
    /// The message is Markdown.
    pub message: String,
    /// An error blocks publishing, and a warning does not.
    pub is_error: bool,
    /// The lint rule behind a warning.
    pub rule: Option<String>,
}

pub fn blank() -> Question {
    let mut question = Question::default();
    (0..4).for_each(|_| add_option(&mut question));
    question
}

pub fn add_option(question: &mut Question) {
    let mut ids = (question.options.len() + 1..).map(|number| format!("o{number}"));
    if question.options.len() < MAX_OPTIONS
        && let Some(id) = ids.find(|id| question.option_index(id).is_none())
    {
        question.options.push(AnswerOption { id, ..AnswerOption::default() });
    }
}

fn has_option(option: &AnswerOption) -> bool {
    !(option.text.is_empty() && option.why.is_empty())
}

fn has_prompt(prompt: &Prompt) -> bool {
    !prompt.text.is_empty()
}

fn has_wrong_answer(wrong: &WrongAnswer) -> bool {
    !(wrong.text.is_empty() && wrong.why.is_empty())
}

pub fn has_source(source: &Citation) -> bool {
    !(source.title.is_empty() && source.url.is_empty())
}

/// Returns the question as it would be published, without blank rows or the keys of other question types.
pub fn tidy(typed: &Question) -> Question {
    let mut question = typed.clone();
    let uses = |field| typed.rules().fields().contains(&field);
    question.options.retain(|option| uses("options") && has_option(option));
    question.accept.retain(|_| uses("accept"));
    question.wrong.retain(|wrong| uses("wrong") && has_wrong_answer(wrong));
    if !uses("match") {
        question.strictness = Strictness::default();
    }
    if !uses("unit") {
        question.unit.clear();
    }
    if question.scenario.is_empty() {
        question.case.clear();
    }
    question.sources.retain(has_source);
    question.prompts.retain(|prompt| uses("prompts") && has_prompt(prompt));
    question.order.retain(|id| uses("order") && question.options.iter().any(|option| option.id == *id));
    question.options.iter_mut().for_each(|option| option.correct &= uses("correct"));
    question.visual.take_if(|visual| visual.file.is_empty());
    question
}

pub fn waivers(question: &Question) -> String {
    question.waive.iter().map(|(rule, why)| format!("{rule}: {why}\n")).collect()
}

/// Returns the names of the local images that a text uses but that are not in `library`.
pub fn unknown_images(text: &str, library: &Media) -> Vec<String> {
    let names = images(text).into_iter().filter_map(|image| media_name(&image.target).map(String::from));
    names.filter(|name| !library.contains_key(name)).collect()
}

/// Returns the draft's errors and lint warnings. `siblings` are the concept's other questions, which the linter
/// compares it with.
pub fn notes(typed: &Question, siblings: Vec<Question>, library: &Media) -> Vec<Note> {
    let question = tidy(&lettered(typed));
    let error = |field, message| Note { field, message, is_error: true, rule: None };
    let mut found: Vec<Note> = errors(&question).into_iter().map(|found| error(found.field, found.message)).collect();
    if question.texts().map(str::len).sum::<usize>() <= MAX_TEXT_BYTES {
        let visual = question
            .visual
            .iter()
            .filter(|visual| media_name(&visual.file).is_some_and(|name| !library.contains_key(name)));
        let mut unknown: Vec<_> = visual.map(|visual| ("visual.file".to_owned(), visual.file.clone())).collect();
        for (path, text) in markdown_fields(&question) {
            unknown.extend(unknown_images(text, library).into_iter().map(|name| (path.clone(), name)));
        }
        found.extend(
            unknown.into_iter().map(|(path, name)| error(path, format!("there is no image `{name}`: add it first"))),
        );
        if !question.stem.is_empty() && (question.options.len() >= 2 || !question.accept.is_empty()) {
            found.extend(warnings(question, siblings));
        }
    }
    found
        .into_iter()
        .map(|note| Note { field: as_typed(typed, &note.field), message: in_plain_words(&note.message), ..note })
        .collect()
}

/// Returns each lint warning with the path of its field. The linter reports line numbers, so each field is given a fake
/// line number that maps back to its path.
fn warnings(question: Question, siblings: Vec<Question>) -> Vec<Note> {
    let top_level = [
        "",
        "title",
        "scenario",
        "stem",
        "clues",
        "options",
        "prompts",
        "quick_answer",
        "explanation",
        "trap",
        "mnemonic",
        "visual",
        "sources",
        "waive",
    ];
    let mut paths: Vec<String> = top_level.map(String::from).into();
    paths.extend(
        (0..question.options.len()).flat_map(|at| ["", ".text", ".why"].map(|part| format!("options.{at}{part}"))),
    );
    paths.extend((0..question.prompts.len()).map(|at| format!("prompts.{at}.text")));
    paths.extend((0..question.sources.len()).map(|at| format!("sources.{at}")));
    let place = Place { file: "draft".into(), line: 0, fields: paths.iter().cloned().zip(0..).collect() };
    let siblings = siblings.into_iter().map(|value| Placed { value, place: Place::new("sibling", 0) });
    let questions = siblings.chain([Placed { value: question, place }]).collect();
    let concept = Placed { value: Concept { questions, ..Concept::default() }, place: Place::default() };
    let bank = Bank { exams: vec![Placed::default()], concepts: vec![concept], ..Bank::default() };
    let draft_warnings = lint_incomplete(&bank).warnings.into_iter().filter(|warning| warning.file == "draft");
    draft_warnings
        .filter_map(|warning| {
            let message = warning.message.replace(" at sibling:0", "");
            let help =
                warning.help?.replace("`why`", "reason").replace("`trap`", "trap").replace(" under `sources`", "");
            let field = paths.get(warning.line)?.clone();
            Some(Note { field, message: format!("{message}. {help}"), is_error: false, rule: warning.rule })
        })
        .collect()
}

/// Converts a field path in the tidied question to the path in the draft, which still has its blank rows.
fn as_typed(typed: &Question, path: &str) -> String {
    let mut parts: Vec<String> = path.split('.').map(String::from).collect();
    let is_filled: Vec<bool> = match parts[0].as_str() {
        "options" => typed.options.iter().map(has_option).collect(),
        "prompts" => typed.prompts.iter().map(has_prompt).collect(),
        "wrong" => typed.wrong.iter().map(has_wrong_answer).collect(),
        "sources" => typed.sources.iter().map(has_source).collect(),
        _ => Vec::new(),
    };
    if let Some(row) = parts.get_mut(1)
        && let Some(at) = row.parse().ok().and_then(|row| (0..is_filled.len()).filter(|at| is_filled[*at]).nth(row))
    {
        *row = at.to_string();
    }
    parts.join(".")
}

/// Rewrites a message, which was written for the author of a file, in the editor's terms. Quotations are left alone.
fn in_plain_words(message: &str) -> String {
    const PHRASES: [(&str, &str); 7] = [
        ("the question has no stem", "write the question"),
        ("`[[id]]` with the option's id", "`[[B]]` with the option's letter here"),
        ("set `pinned: true`", "check “Keeps its place”"),
        ("Under `waive`, write", "Write"),
        ("the `url`", "the URL"),
        ("detail to reason", "detail to its reason"),
        ("distractor", "wrong option"),
    ];
    static TERM: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#""[^"]*"|`[^`]*`|\b(key|stem)\b"#).expect("a valid pattern"));
    let message = PHRASES.iter().fold(message.to_owned(), |message, (old, new)| message.replace(old, new));
    let reword = |found: &Captures<'_>| {
        match &found[0] {
            "key" => "correct answer",
            "stem" => "question",
            quoted => quoted,
        }
        .to_owned()
    };
    TERM.replace_all(&message, reword).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_finds_its_row_past_a_blank_one() {
        let mut typed = Question { stem: "Which?".into(), ..blank() };
        (typed.options[1].text, typed.options[3].text, typed.options[1].correct) = ("Same".into(), "Same".into(), true);
        let errors = notes(&typed, Vec::new(), &Media::new()).into_iter().filter(|note| note.is_error);
        assert_eq!(Vec::from_iter(errors.map(|note| note.field)), ["options.3.text"]);
    }
}
