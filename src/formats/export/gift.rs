//! Writes GIFT. Texts are HTML, with their images inside them.

use super::{
    Export, Losses, category, category_path, credit, explanation, fits_moodle, html, id_number, note_matching, pairs,
    typed_answers,
};
use crate::domain::{
    bank::Bank,
    markdown::plain,
    question::{Question, QuestionKind},
    question_types::numeric::Interval,
};

pub fn write(bank: &Bank) -> Export {
    let mut gift = String::new();
    let mut losses = Losses::of(bank);
    let mut current = "";
    for (concept, placed) in bank.questions() {
        let question = &placed.value;
        if question.kind == QuestionKind::Ordering {
            losses.note(question, "ordering questions, which are left out", true);
            continue;
        }
        if typed_answers(question).any(|(text, ..)| text.contains("->")) {
            losses.note(question, "text questions with -> in an answer, which are left out", true);
            continue;
        }
        if !fits_moodle(&mut losses, question) {
            continue;
        }
        losses.note(question, "units", !question.unit.is_empty());
        losses.note(question, "case-sensitive answers", !question.strictness.is_default());
        losses.note_common(concept, question);
        losses.note_hint_and_order(question);
        note_matching(&mut losses, question);
        let category = category(bank, concept, question);
        if std::mem::replace(&mut current, category) != category {
            gift.push_str(&format!("$CATEGORY: {}\n\n", category_path(category)));
        }
        gift.push_str(&write_question(bank, question));
    }
    losses.export(gift.into_bytes())
}

fn write_question(bank: &Bank, question: &Question) -> String {
    let mut inline = |name: &str| super::data_url(bank.media.get(name)?);
    let mut text = |markdown: &str| escape(&html::as_html(markdown, question, &mut inline));
    let name = if question.title.is_empty() { question.id.clone() } else { plain(&question.title) };
    let mut lines = vec![
        format!("// [id:{}]", id_number(question)),
        format!("::{}::[html]{}{{", escape(&name), text(&question.full_stem())),
    ];
    if question.kind == QuestionKind::Numeric {
        lines[1].push('#');
    }
    for (written, credit, why) in typed_answers(question) {
        let answer = match Interval::parse(written) {
            Ok(Interval::Around { value, tolerance }) if question.kind == QuestionKind::Numeric => {
                format!("{value}:{tolerance}")
            }
            Ok(Interval::Between { low, high }) if question.kind == QuestionKind::Numeric => format!("{low}..{high}"),
            _ => escape(&written.replace('*', r"\*")),
        };
        lines.push(format!("\t=%{credit}%{answer}#{}", text(why)));
    }
    if question.kind == QuestionKind::Matching {
        for (prompt, option) in pairs(question) {
            lines.push(format!("\t={} -> {}", text(prompt), escape(&html::as_words(option, question))));
        }
    }
    for option in question.options.iter().filter(|_| question.kind != QuestionKind::Matching) {
        let mark = match question.kind {
            QuestionKind::Multiple => format!("~%{}%", credit(question, option.correct)),
            _ => if option.correct { "=" } else { "~" }.to_owned(),
        };
        let why = if option.why.is_empty() { String::new() } else { format!("#{}", text(&option.why)) };
        lines.push(format!("\t{mark}{}{why}", text(&option.text)));
    }
    lines.extend(Some(explanation(question)).filter(|all| !all.is_empty()).map(|all| format!("\t####{}", text(&all))));
    lines.join("\n") + "\n}\n\n"
}

fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len() + 16);
    for ch in text.chars() {
        match ch {
            '\n' => escaped.push_str("\\n"),
            '\\' | ':' | '#' | '=' | '{' | '}' | '~' => escaped.extend(['\\', ch]),
            _ => escaped.push(ch),
        }
    }
    escaped
}
