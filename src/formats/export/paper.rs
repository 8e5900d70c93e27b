//! Writes a paper to print, and its answer key, each as one HTML file that needs nothing else.
//!
//! Authors tend to put the key first, so options are shuffled. The order depends only on the question's id, which makes a
//! paper and a key agree whenever each was downloaded.

use std::collections::HashMap;

use askama::Template;
use sha2::{Digest, Sha256};

use super::{Export, data_url};
use crate::{
    domain::{
        bank::Bank,
        direction::direction,
        image::Media,
        order::Order,
        question::{Question, QuestionKind},
    },
    formats::{draft::digest, pattern::pattern},
    markup::{Context, escape, render},
};

#[derive(Template)]
#[template(path = "export/paper.html")]
struct Paper<'a> {
    title: &'a str,
    /// Both files show it, so that a key is not used with a paper from before a change.
    version: String,
    is_key: bool,
    items: Vec<Item>,
}

/// Its texts are HTML.
struct Item {
    direction: &'static str,
    /// Empty unless the question is the first of its case.
    scenario: String,
    stem: String,
    instruction: String,
    options: Vec<(char, String)>,
    /// The prompts or steps that each take a letter.
    rows: Vec<String>,
    is_typed: bool,
    unit: String,
    answers: Vec<String>,
    explanation: String,
}

pub fn write_paper(bank: &Bank) -> Export {
    write(bank, false)
}

pub fn write_answer_key(bank: &Bank) -> Export {
    write(bank, true)
}

fn write(bank: &Bank, is_key: bool) -> Export {
    let mut questions: Vec<(usize, &Question)> =
        bank.questions().map(|(_, placed)| &placed.value).enumerate().collect();
    let mut case_starts = HashMap::new();
    for (place, question) in questions.iter_mut().filter(|(_, question)| !question.scenario.is_empty()) {
        *place = *case_starts.entry(&question.scenario).or_insert(*place);
    }
    questions.sort_by_key(|(place, _)| *place);
    let media: Media = bank.media.keys().zip(0..).map(|(name, number)| (name.clone(), format!("{number}"))).collect();
    let mut items = Vec::new();
    for case in questions.chunk_by(|left, right| left.0 == right.0) {
        items.extend(case.iter().enumerate().map(|(at, (_, question))| item(question, &media, at == 0)));
    }
    let version = digest(items.iter().flat_map(|item| item.answers.iter().chain([&item.stem])), 6).to_uppercase();
    let title = bank.exams.first().map_or(&bank.id, |exam| &exam.value.title);
    let html = Paper { title, version, is_key, items }.to_string();
    let images: Vec<&Vec<u8>> = bank.media.values().collect();
    // A `<` in the author's text is escaped, so only real image tags match.
    let html = pattern!(r#"<img src="/media/([0-9]+)""#).replace_all(&html, |found: &regex::Captures<'_>| {
        let url = found[1].parse().ok().and_then(|number: usize| data_url(images.get(number)?));
        format!("<img src=\"{}\"", url.unwrap_or_default())
    });
    Export { bytes: html.into_owned().into_bytes(), losses: Vec::new() }
}

fn item(question: &Question, media: &Media, starts_case: bool) -> Item {
    let shuffle = |round: u8| {
        Order::shuffled(question, &Sha256::new_with_prefix(&question.id).chain_update([round]).finalize().into())
    };
    let is_solved = |order: &Order| question.kind.has_slots() && order.indexes().starts_with(&question.key());
    let order = (0..20).map(shuffle).find(|order| !is_solved(order)).unwrap_or_else(|| shuffle(0));
    let context = Context { options: &question.options, media: Some(media), ..Context::default() };
    let block = |text: &str| render(text, context).fill(&order);
    let inline = |text: &str| render(text, Context { inline: true, ..context }).fill(&order);
    let mut key = question.key();
    let (instruction, rows) = match question.kind {
        QuestionKind::Single | QuestionKind::Text | QuestionKind::Numeric => (String::new(), Vec::new()),
        QuestionKind::Multiple => (format!("Choose {}.", key.len()), Vec::new()),
        QuestionKind::Ordering => {
            ("Write a letter for each step.".into(), (1..=key.len()).map(|step| format!("Step {step}")).collect())
        }
        QuestionKind::Matching => (
            "Write a letter for each row.".into(),
            question.prompts.iter().map(|prompt| inline(&prompt.text)).collect(),
        ),
    };
    if rows.is_empty() {
        key.sort_by_key(|&index| order.position_of(index));
    }
    let chosen = key.iter().enumerate().map(|(at, &index)| {
        let row = rows.get(at).map(|row| format!("{row}: ")).unwrap_or_default();
        format!("{row}<b>{}.</b> {}", order.letter_of(index), inline(&question.options[index].text))
    });
    Item {
        direction: direction(&question.stem),
        scenario: if starts_case { block(&question.scenario) } else { String::new() },
        stem: block(&question.stem),
        instruction,
        options: order
            .shown()
            .map(|(position, index)| (position.letter(), inline(&question.options[index].text)))
            .collect(),
        is_typed: question.kind.is_typed(),
        unit: escape(&question.unit),
        answers: chosen.chain(question.accepted().iter().map(|answer| format!("<b>{}</b>", escape(answer)))).collect(),
        explanation: block(if question.quick_answer.is_empty() {
            &question.explanation
        } else {
            &question.quick_answer
        }),
        rows,
    }
}
