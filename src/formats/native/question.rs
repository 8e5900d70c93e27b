//! Reads one question.

use std::collections::BTreeMap;

use super::{
    names::Names,
    walk::{Field, Record, Walk},
    yaml::{Node, Value},
};
use crate::domain::{
    markdown::media_name,
    question::{
        AnswerOption, Citation, Difficulty, MAX_TEXT_BYTES, Prompt, Question, QuestionKind, Review, Visual, WrongAnswer,
    },
    question_types::text::Strictness,
    validate::{errors, markdown_fields},
};

const FIELDS: &[&str] = &[
    "id",
    "stem",
    "clues",
    "title",
    "type",
    "difficulty",
    "category",
    "shuffle",
    "order",
    "prompts",
    "options",
    "accept",
    "match",
    "unit",
    "wrong",
    "case",
    "quick_answer",
    "explanation",
    "trap",
    "mnemonic",
    "visual",
    "references",
    "sources",
    "author",
    "reviewed",
    "waive",
];

/// Returns as much of the question as could be read. It is usable only if `walk` then holds no errors.
pub fn read(walk: &mut Walk, node: &Node, names: &Names) -> Option<Question> {
    let record = walk.root(node, "a question", FIELDS)?;
    let mut question = Question {
        id: walk.id(&record, "id"),
        title: walk.text(&record, "title"),
        kind: QuestionKind::Single,
        difficulty: walk.choice(record.get("difficulty"), Difficulty::ALL, Difficulty::name),
        category: walk.text(&record, "category"),
        case: walk.text(&record, "case"),
        scenario: String::new(),
        stem: walk.required_text(&record, "stem"),
        clues: walk.texts(record.get("clues")),
        shuffle: walk.flag(record.get("shuffle")).unwrap_or(true),
        order: walk.texts(record.get("order")),
        prompts: walk.items(record.get("prompts")).iter().map(|item| prompt(walk, item)).collect(),
        options: walk.items(record.get("options")).iter().map(|item| option(walk, item).unwrap_or_default()).collect(),
        accept: accepted(walk, record.get("accept")),
        strictness: walk.choice(record.get("match"), Strictness::ALL, Strictness::name).unwrap_or_default(),
        unit: walk.text(&record, "unit"),
        wrong: walk
            .items(record.get("wrong"))
            .iter()
            .map(|item| wrong_answer(walk, item).unwrap_or_default())
            .collect(),
        quick_answer: walk.text(&record, "quick_answer"),
        explanation: walk.text(&record, "explanation"),
        trap: walk.text(&record, "trap"),
        mnemonic: walk.text(&record, "mnemonic"),
        visual: record.get("visual").and_then(|field| visual(walk, field, names)),
        references: names.references(walk, record.get("references")),
        sources: walk.items(record.get("sources")).iter().map(|item| source(walk, item)).collect(),
        author: walk.text(&record, "author"),
        reviewed: record.get("reviewed").and_then(|field| review(walk, field, names)),
        waive: waivers(walk, record.get("waive")),
    };
    question.kind = walk
        .choice(record.get("type"), QuestionKind::ALL, QuestionKind::name)
        .unwrap_or_else(|| infer(&record, &question));
    if !question.kind.is_typed() {
        walk.required(&record, "options");
    }
    names.check_author(walk, "author", &question.author);
    for (path, text) in markdown_fields(&question).into_iter().filter(|(_, text)| text.len() <= MAX_TEXT_BYTES) {
        names.check_images(walk, &path, text);
    }
    for error in errors(&question) {
        if walk.is_readable(&error.field) {
            walk.error(&error.field, error.message);
        }
    }
    // The text is added last, so that its errors are reported once, in its own file.
    question.scenario = names.scenario(walk, &question.case);
    Some(question)
}

fn infer(record: &Record<'_>, question: &Question) -> QuestionKind {
    match question.options.iter().filter(|option| option.correct).count() {
        0 if record.get("accept").is_some() && record.get("unit").is_some() => QuestionKind::Numeric,
        0 if record.get("accept").is_some() => QuestionKind::of_accepted(&question.accept),
        0 if record.get("order").is_some() => QuestionKind::Ordering,
        0 if record.get("prompts").is_some() => QuestionKind::Matching,
        0 | 1 => QuestionKind::Single,
        _ => QuestionKind::Multiple,
    }
}

/// Reads a list, or a lone answer.
fn accepted(walk: &mut Walk, field: Option<&Field<'_>>) -> Vec<String> {
    match field {
        Some(field) if matches!(field.node.value, Value::Text(_)) => vec![walk.scalar(field)],
        _ => walk.texts(field),
    }
}

fn wrong_answer(walk: &mut Walk, field: &Field<'_>) -> Option<WrongAnswer> {
    let record = walk.record(field, "a wrong answer", &["text", "why"])?;
    Some(WrongAnswer { text: walk.required_text(&record, "text"), why: walk.text(&record, "why") })
}

fn option(walk: &mut Walk, field: &Field<'_>) -> Option<AnswerOption> {
    let record = walk.record(field, "an option", &["id", "text", "correct", "why", "pinned"])?;
    Some(AnswerOption {
        id: walk.id(&record, "id"),
        text: walk.required_text(&record, "text"),
        correct: walk.flag(record.get("correct")).unwrap_or(false),
        why: walk.text(&record, "why"),
        pinned: walk.flag(record.get("pinned")).unwrap_or(false),
    })
}

fn prompt(walk: &mut Walk, field: &Field<'_>) -> Prompt {
    let record = walk.record(field, "a prompt", &["text", "option"]);
    let mut text = |name| record.as_ref().map(|record| walk.required_text(record, name)).unwrap_or_default();
    Prompt { text: text("text"), option: text("option") }
}

fn visual(walk: &mut Walk, field: &Field<'_>, names: &Names) -> Option<Visual> {
    let record = walk.record(field, "a visual", &["file", "alt"])?;
    let typed = walk.required_text(&record, "file");
    let file = media_name(&typed).unwrap_or(&typed);
    if !typed.is_empty() {
        names.check_image(walk, "visual.file", file);
    }
    Some(Visual { file: file.into(), alt: walk.text(&record, "alt") })
}

pub fn source(walk: &mut Walk, field: &Field<'_>) -> Citation {
    let Some(record) = walk.record(field, "a source", &["title", "url", "checked"]) else { return Citation::default() };
    Citation {
        title: walk.text(&record, "title"),
        url: walk.text(&record, "url"),
        checked: walk.date(record.get("checked")),
    }
}

fn review(walk: &mut Walk, field: &Field<'_>, names: &Names) -> Option<Review> {
    let record = walk.record(field, "a review", &["by", "date"])?;
    let by = walk.required_text(&record, "by");
    names.check_author(walk, "reviewed.by", &by);
    let date = walk.required(&record, "date");
    Some(Review { by, date: walk.date(date)? })
}

fn waivers(walk: &mut Walk, field: Option<&Field<'_>>) -> BTreeMap<String, String> {
    let entries = walk.entries(field, "rule: reason");
    entries.into_iter().map(|(rule, reason)| (rule.into(), walk.scalar(&reason))).collect()
}
