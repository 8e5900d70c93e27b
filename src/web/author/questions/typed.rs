//! Parses the question editor's form. Each field is named by its path in a question, such as `options.0.text`.

use crate::{
    domain::{
        editing::letters::restore_ids,
        question::{AnswerOption, Difficulty, MAX_OPTIONS, Prompt, Question, QuestionKind, Visual, WrongAnswer},
        question_types::text::Strictness,
    },
    web::{author::field::read_sources, form::EditorForm},
};

/// Builds a question from the form. Anything that the form has no field for is taken from `stored`.
pub fn question(typed: &EditorForm, stored: Question) -> Question {
    let text = |row: &str, field: &str| typed.text(&format!("{row}.{field}"));
    let mut option_rows = typed.rows("options", "id");
    option_rows.truncate(MAX_OPTIONS);
    let options = option_rows.iter().map(|row| AnswerOption {
        id: text(row, "id"),
        text: text(row, "text"),
        why: text(row, "why"),
        correct: !text(row, "correct").is_empty(),
        pinned: !text(row, "pinned").is_empty(),
    });
    let mut steps: Vec<(u32, String)> =
        option_rows.iter().filter_map(|row| Some((text(row, "step").parse().ok()?, text(row, "id")))).collect();
    steps.sort_by_key(|(step, _)| *step);
    let prompts = typed
        .rows("prompts", "text")
        .into_iter()
        .map(|row| Prompt { text: text(&row, "text"), option: text(&row, "option") });
    let lines = |text: &str| text.lines().map(str::trim).filter(|line| !line.is_empty()).map(String::from).collect();
    let waivers = typed.text("waive");
    let waivers =
        waivers.lines().filter(|line| !line.trim().is_empty()).map(|line| line.split_once(':').unwrap_or((line, "")));
    // Checkboxes arrive in page order. Restore the stored order, so that the difference does not count as a change.
    let mut references = typed.all("references");
    references.sort_by_key(|id| stored.references.iter().position(|stored_id| stored_id == id).unwrap_or(usize::MAX));
    let wrong = typed
        .rows("wrong", "text")
        .into_iter()
        .map(|row| WrongAnswer { text: text(&row, "text"), why: text(&row, "why") });
    let mut question = Question {
        title: typed.text("title"),
        scenario: typed.get("scenario").map_or_else(|| stored.scenario.clone(), String::from),
        accept: typed.get("accept").map_or_else(|| stored.accept.clone(), lines),
        strictness: Strictness::parse(&typed.text("match")).unwrap_or(stored.strictness),
        unit: typed.get("unit").map_or_else(|| stored.unit.clone(), String::from),
        wrong: if typed.get("accept").is_some() { wrong.collect() } else { stored.wrong.clone() },
        kind: QuestionKind::parse(&typed.text("type")).unwrap_or(stored.kind),
        difficulty: Difficulty::parse(&typed.text("difficulty")),
        stem: typed.text("stem"),
        // A script that posts this form without the clues field must not erase the clues.
        clues: typed.get("clues").map_or_else(|| stored.clues.clone(), lines),
        shuffle: typed.get("shuffle").is_some(),
        order: steps.into_iter().map(|(_, id)| id).collect(),
        prompts: prompts.collect(),
        options: options.collect(),
        quick_answer: typed.text("quick_answer"),
        explanation: typed.text("explanation"),
        trap: typed.text("trap"),
        mnemonic: typed.text("mnemonic"),
        visual: Some(Visual { file: text("visual", "file"), alt: text("visual", "alt") })
            .filter(|visual| !(visual.file.is_empty() && visual.alt.is_empty())),
        references,
        sources: read_sources(typed),
        waive: waivers.map(|(rule, why)| (rule.trim().into(), why.trim().into())).collect(),
        ..stored
    };
    // A script that posts this form without the field mentions options by id.
    if typed.get("mentions") == Some("letters") {
        restore_ids(&mut question);
    }
    question
}
