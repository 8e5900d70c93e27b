//! Writes Udemy's practice-test CSV, in its new layout.

use super::{Export, Losses, category, explanation, html};
use crate::{
    domain::{
        bank::Bank,
        question::{Question, QuestionKind},
    },
    formats::{
        sheet::delimited::looks_like_formula,
        table::quote,
        text::{Markup, from_plain},
    },
};

/// The layout has this many columns for options.
const OPTIONS: usize = 6;

pub fn write(bank: &Bank) -> Export {
    let each = (1..=OPTIONS).map(|number| format!("Answer Option {number},Explanation {number},"));
    let mut csv =
        format!("Question,Question Type,{}Correct Answers,Overall Explanation,Domain\r\n", each.collect::<String>());
    let mut losses = Losses::of(bank);
    for (concept, placed) in bank.questions() {
        let question = &placed.value;
        let is_choice = question.kind.is_choice();
        losses.note(question, "ordering and matching questions, which are left out", question.kind.has_slots());
        losses.note(question, "text and numeric questions, which are left out", question.kind.is_typed());
        losses.note(
            question,
            "questions with more than six options, which are left out",
            is_choice && question.options.len() > OPTIONS,
        );
        if !is_choice || question.options.len() > OPTIONS {
            continue;
        }
        losses.note_common(concept, question);
        losses.note_hint_and_order(question);
        losses.note(question, "titles", !question.title.is_empty());
        losses.note(question, "ids", !crate::formats::is_content_id(&question.id));
        let mut cells = row(&Question { stem: question.full_stem().into_owned(), ..question.clone() }, &mut losses);
        cells.push(category(bank, concept, question).to_owned());
        csv.extend([cells.iter().map(|cell| quote(cell)).collect::<Vec<_>>().join(","), "\r\n".into()]);
    }
    losses.export(csv.into_bytes())
}

fn row(question: &Question, losses: &mut Losses) -> Vec<String> {
    let explanation = explanation(question);
    let options = question.options.iter().flat_map(|option| [&option.text, &option.why]);
    let texts: Vec<&String> = [&question.stem, &explanation].into_iter().chain(options).collect();
    let mut has_images = false;
    let mut as_html = |text: &str| {
        html::as_html(text, question, &mut |_| {
            has_images = true;
            None
        })
    };
    // A cell is written as plain text if it would be read back unchanged, and otherwise as HTML. The reader decides
    // from the stem whether a row's tags are HTML.
    let plain_stem = html::as_plain(&question.stem, question);
    let as_plain = |text: &str, markup: Markup| {
        let reads_back = |plain: &String| markup.to_markdown(plain).is_ok_and(|read| read == from_plain(plain));
        html::as_plain(text, question)
            .filter(reads_back)
            .filter(|plain| !looks_like_formula(plain) || !plain.ends_with('\''))
    };
    let markup = Markup::guess(plain_stem.as_deref().unwrap_or_default(), true);
    let has_tags = Markup::guess("", true);
    let all_plain: Option<Vec<String>> = texts.iter().map(|text| as_plain(text, markup)).collect();
    let mut cells = all_plain.unwrap_or_else(|| {
        let mut cells: Vec<String> =
            texts.iter().map(|text| as_plain(text, has_tags).unwrap_or_else(|| as_html(text))).collect();
        if !Markup::guess(&cells[0], true).reads_tags() {
            cells[0] = format!("<div>{}</div>", as_html(&question.stem));
        }
        cells
    });
    losses.note(question, "images", has_images);
    let kind = if question.kind == QuestionKind::Single { "multiple-choice" } else { "multi-select" };
    let explanation = std::mem::replace(&mut cells[1], kind.into());
    cells.resize(2 + 2 * OPTIONS, String::new());
    cells.extend([
        question.key().iter().map(|index| (index.0 + 1).to_string()).collect::<Vec<_>>().join(","),
        explanation,
    ]);
    cells
}
