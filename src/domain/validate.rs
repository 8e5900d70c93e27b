//! Validates a single question, whichever format it came from.

use std::collections::HashSet;

use super::question::{Citation, MAX_CLUES, MAX_SCENARIO_BYTES, MAX_TEXT_BYTES, Question, QuestionKind};
use crate::domain::{
    bank::Bank,
    finding::Finding,
    markdown::{MAX_DEPTH, MAX_FORMATTED_BYTES, is_id, is_too_complex, mentions},
};

/// Describes what `is_id` accepts, for use in error messages.
pub const ID_RULE: &str = "use up to 200 letters, digits, `-`, `_` and `.`, starting with a letter or digit";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldError {
    /// A path such as `stem` or `options.2.text`, counted from 0. Empty for the question as a whole.
    pub field: String,
    pub message: String,
}

pub(super) fn error(field: impl Into<String>, message: impl Into<String>) -> FieldError {
    FieldError { field: field.into(), message: message.into() }
}

/// Returns every error in a question. The file reader must check the question's own id and its references to the rest
/// of the bank.
pub fn errors(question: &Question) -> Vec<FieldError> {
    let mut found = Vec::new();
    if question.stem.trim().is_empty() {
        found.push(error("stem", "the question has no stem"));
    }
    question.rules().validate(question, &mut found);
    check_unused_fields(question, &mut found);
    found.extend(source_errors(&question.sources));
    if question.scenario.len() > MAX_SCENARIO_BYTES {
        found.push(error("scenario", format!("the scenario is over the limit of {} KiB", MAX_SCENARIO_BYTES / 1024)));
    }
    if question.clues.len() > MAX_CLUES {
        found.push(error("clues", format!("{} clues are over the limit of {MAX_CLUES}", question.clues.len())));
    }
    if check_text(question, &mut found) {
        check_mentions(question, &mut found);
    }
    found
}

/// Returns the path and the text of every Markdown field that is not empty.
pub fn markdown_fields(question: &Question) -> Vec<(String, &str)> {
    let Question { title, stem, quick_answer, explanation, trap, mnemonic, .. } = question;
    let mut fields = vec![("title".to_string(), title), ("scenario".into(), &question.scenario), ("stem".into(), stem)];
    fields.extend(question.prompts.iter().enumerate().map(|(at, prompt)| (format!("prompts.{at}.text"), &prompt.text)));
    for (at, option) in question.options.iter().enumerate() {
        fields.extend([(format!("options.{at}.text"), &option.text), (format!("options.{at}.why"), &option.why)]);
    }
    fields.extend(question.wrong.iter().enumerate().map(|(at, wrong)| (format!("wrong.{at}.why"), &wrong.why)));
    fields.extend([("quick_answer".into(), quick_answer), ("explanation".into(), explanation)]);
    fields.extend([("trap".into(), trap), ("mnemonic".into(), mnemonic)]);
    fields.into_iter().filter(|(_, text)| !text.is_empty()).map(|(path, text)| (path, text.as_str())).collect()
}

/// Warns of each question and lesson that has a text which will be shown as it was typed.
pub fn unformatted(bank: &Bank) -> Vec<Finding> {
    let message = |what: &str| {
        format!(
            "{what} is over {} KiB, or nested over {MAX_DEPTH} levels deep, so it is shown as plain text",
            MAX_FORMATTED_BYTES / 1024
        )
    };
    let mut found = Vec::new();
    for (_, question) in bank.questions() {
        let fields = markdown_fields(&question.value).into_iter().filter(|(_, text)| is_too_complex(text));
        found.extend(fields.map(|(path, _)| question.place.finding(&path, message("this text"))));
    }
    let lessons = bank.concepts.iter().filter(|concept| is_too_complex(&concept.value.lesson));
    found.extend(lessons.map(|concept| concept.place.finding("lesson", message("the lesson"))));
    found
}

/// Returns whether `url` is an `http` or `https` URL with a host.
pub fn is_http_url(url: &str) -> bool {
    url.split_once("://").is_some_and(|(scheme, rest)| {
        (scheme.eq_ignore_ascii_case("https") || scheme.eq_ignore_ascii_case("http"))
            && rest.starts_with(|first: char| first.is_alphanumeric() || first == '[')
            && !rest.contains(|ch: char| ch.is_whitespace() || ch.is_control())
    })
}

/// Returns the errors in the sources of a question or a lesson.
pub fn source_errors(sources: &[Citation]) -> Vec<FieldError> {
    let mut found = Vec::new();
    for (at, source) in sources.iter().enumerate() {
        if source.url.is_empty() && source.title.is_empty() {
            found.push(error(format!("sources.{at}"), "a source needs a `url` or a `title`"));
        } else if !source.url.is_empty() && !is_http_url(&source.url) {
            found.push(error(format!("sources.{at}.url"), format!("`{}` is not an http or https URL", source.url)));
        }
    }
    found
}

/// A lesson has the same size limit as a question.
pub fn lesson_error(lesson: &str) -> Option<FieldError> {
    if lesson.len() <= MAX_TEXT_BYTES {
        return None;
    }
    let size = lesson.len().div_ceil(1024);
    Some(error("lesson", format!("the lesson has {size} KiB of text, over the limit of {} KiB", MAX_TEXT_BYTES / 1024)))
}

/// Checks the size limit, and rejects NUL because PostgreSQL cannot store it in text. Returns whether the question is
/// small enough to be worth parsing.
fn check_text(question: &Question, found: &mut Vec<FieldError>) -> bool {
    let mut fields = markdown_fields(question);
    fields.extend([("category".into(), &*question.category), ("unit".into(), &question.unit)]);
    fields.extend(question.clues.iter().enumerate().map(|(at, clue)| (format!("clues.{at}"), clue.as_str())));
    fields.extend(question.visual.iter().map(|visual| ("visual.alt".into(), visual.alt.as_str())));
    for (at, source) in question.sources.iter().enumerate() {
        fields.extend([&source.title, &source.url].map(|text| (format!("sources.{at}"), text.as_str())));
    }
    fields
        .extend(question.waive.iter().flat_map(|(rule, why)| [rule, why]).map(|text| ("waive".into(), text.as_str())));
    let bytes: usize = fields.iter().map(|(_, text)| text.len()).sum();
    let with_nul = fields.into_iter().filter(|(_, text)| text.contains('\0'));
    found.extend(with_nul.map(|(path, _)| error(path, "the text holds a NUL character")));
    if bytes > MAX_TEXT_BYTES {
        let size = bytes.div_ceil(1024);
        let limit = MAX_TEXT_BYTES / 1024;
        found.push(error("", format!("the question has {size} KiB of text, over the limit of {limit} KiB")));
    }
    bytes <= MAX_TEXT_BYTES
}

fn check_mentions(question: &Question, found: &mut Vec<FieldError>) {
    for (path, text) in markdown_fields(question) {
        let mut seen = HashSet::new();
        for id in mentions(text).into_iter().filter(|id| seen.insert(id.clone())) {
            if path == "title" {
                let message = format!("a title cannot mention `[[{id}]]`: it is shown where options have no letters");
                found.push(error(&path, message));
            } else if path == "scenario" {
                found.push(error(
                    &path,
                    format!("a scenario cannot mention `[[{id}]]`: its questions have different options"),
                ));
            } else if is_unknown_option(question, &id) {
                found.push(error(&path, format!("`[[{id}]]` is not one of the options")));
            }
        }
    }
}

/// Rejects fields that belong to another question type. They would be ignored, so the author must say which type they
/// meant.
fn check_unused_fields(question: &Question, found: &mut Vec<FieldError>) {
    let kind = question.kind.name();
    let marked = question.options.iter().position(|option| option.correct);
    let given = [
        ("options", !question.options.is_empty()),
        ("correct", marked.is_some() && question.kind.has_slots()),
        ("order", !question.order.is_empty()),
        ("prompts", !question.prompts.is_empty()),
        ("accept", !question.accept.is_empty()),
        ("wrong", !question.wrong.is_empty()),
        ("match", !question.strictness.is_default()),
        ("unit", !question.unit.is_empty()),
    ];
    for (field, _) in
        given.into_iter().filter(|(field, is_given)| *is_given && !question.rules().fields().contains(field))
    {
        let owners = QuestionKind::ALL.iter().filter(|kind| kind.rules().fields().contains(&field));
        let owners = owners.map(|kind| kind.name()).collect::<Vec<_>>().join(" and ");
        let path = if field == "correct" { format!("options.{}.correct", marked.unwrap_or(0)) } else { field.into() };
        found.push(error(path, format!("`{field}` is for {owners} questions, and this one's type is {kind}")));
    }
}

/// An id counts as unknown only once every option has a valid id. Until then, it may be meant for the option that
/// lacks one.
pub(super) fn is_unknown_option(question: &Question, id: &str) -> bool {
    let has_all_ids = question.options.iter().all(|option| is_id(&option.id));
    let is_settled = question.kind.is_typed() || (has_all_ids && !question.options.is_empty());
    is_settled && question.option_index(id).is_none()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::question::{AnswerOption, Citation, Prompt};

    fn option(id: &str) -> AnswerOption {
        AnswerOption { id: id.into(), text: format!("Text {id}"), correct: id == "a", ..Default::default() }
    }

    /// Returns the fields that have errors after `change` is applied to a valid question.
    fn error_fields(change: impl FnOnce(&mut Question)) -> Vec<String> {
        let mut question =
            Question { stem: "Which?".into(), options: ["a", "b", "c"].map(option).into(), ..Default::default() };
        change(&mut question);
        errors(&question).into_iter().map(|error| error.field).collect()
    }

    #[test]
    fn a_valid_question_has_no_errors() {
        assert!(error_fields(|question| question.trap = "Not [[b]], and `[[code]]` is code.".into()).is_empty());
    }

    #[test]
    fn options_must_be_enough_and_distinct() {
        assert_eq!(error_fields(|question| question.options.clear()), ["options"]);
        assert_eq!(error_fields(|question| question.options.truncate(1)), ["options"]);
        assert_eq!(
            error_fields(|question| question.options.extend((0..24).map(|n| option(&n.to_string())))),
            ["options"]
        );
        assert_eq!(error_fields(|question| question.options[2] = option("b")), ["options.2.id", "options.2.text"]);
        assert_eq!(error_fields(|question| question.options[1].text = " ".into()), ["options.1.text"]);
    }

    #[test]
    fn the_key_must_fit_the_type() {
        assert_eq!(error_fields(|question| question.options[0].correct = false), ["options"]);
        assert_eq!(error_fields(|question| question.options[1].correct = true), ["options"]);
        assert_eq!(error_fields(|question| question.kind = QuestionKind::Multiple), ["options"]);
        assert_eq!(error_fields(|question| question.order = vec!["a".into()]), ["order"]);
        let ordering = error_fields(|question| {
            question.kind = QuestionKind::Ordering;
            question.order = ["a", "a", "z"].map(String::from).into();
        });
        assert_eq!(ordering, ["order.1", "order.2", "options.0.correct"]);
        let matching = error_fields(|question| {
            (question.kind, question.options[0].correct) = (QuestionKind::Matching, false);
            question.prompts = ["a", "z"].map(|id| Prompt { text: "Same".into(), option: id.into() }).into();
        });
        assert_eq!(matching, ["prompts.1.text", "prompts.1.option"]);
    }

    #[test]
    fn text_must_be_storable_and_name_real_options() {
        assert_eq!(error_fields(|question| question.stem.clear()), ["stem"]);
        assert_eq!(error_fields(|question| question.stem = "x".repeat(MAX_TEXT_BYTES)), [""]);
        assert_eq!(error_fields(|question| question.category = "a\0".into()), ["category"]);
        assert_eq!(error_fields(|question| question.options[1].why = "[[z]] [[z]]".into()), ["options.1.why"]);
        assert_eq!(error_fields(|question| question.title = "On [[a]]".into()), ["title"]);
        let script = Citation { url: "javascript://x".into(), ..Default::default() };
        assert_eq!(error_fields(|question| question.sources.push(script)), ["sources.0.url"]);
    }
}
