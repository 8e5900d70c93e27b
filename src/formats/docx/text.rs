//! Writes a Word document's lines as text that the readers of typed questions understand.

use super::paragraph::Line;
use crate::formats::{
    draft::letter,
    freeform::{label_offsets, markers, option_label, split_number},
    pattern::pattern,
    record::{answer_line, explanation_line},
    text::{Run, Style, join_runs, shared_style},
};

/// Returns the runs within a range of bytes of their joined text.
fn slice(runs: &[Run], from: usize, to: usize) -> Vec<Run> {
    let mut offset = 0;
    let part = |run: &Run| {
        let start = offset;
        offset += run.text.len();
        let text = &run.text[from.clamp(start, offset) - start..to.clamp(start, offset) - start];
        (!text.is_empty()).then(|| Run { text: text.into(), style: run.style })
    };
    runs.iter().filter_map(part).collect()
}

/// A label is written without its formatting, so that it is recognized.
pub fn of_line(line: &Line) -> String {
    let text = line.text();
    if answer_line(&text).is_some() && line.runs.iter().any(|run| run.style.strike) {
        return of_line(&Line {
            runs: line.runs.iter().filter(|run| !run.style.strike).cloned().collect(),
            list: None,
        });
    }
    if option_label(&text).is_some() {
        let mut starts = label_offsets(&text);
        starts.splice(..starts.len().min(1), [0]);
        let ends = starts.iter().copied().skip(1).chain([text.len()]);
        return starts
            .iter()
            .zip(ends)
            .map(|(&from, to)| option(&slice(&line.runs, from, to), &text[from..to]))
            .collect();
    }
    // A line of numbers and letters is part of a list of answers.
    let is_keys =
        !pattern!(r"\p{L}{3}").is_match(&text) && line.runs.iter().all(|run| run.style.script == Default::default());
    let rest = split_number(&text).map(|(_, _, rest)| rest).unwrap_or(&text);
    let rest = answer_line(rest).or(explanation_line(rest)).unwrap_or(rest);
    let is_key = pattern!(r"^\(?[A-H](?-u:\b)").is_match(rest) && rest.len() < text.len() && !rest.starts_with("A ");
    let start = if is_keys || is_key && answer_line(&text).is_none() {
        text.len()
    } else {
        rest.as_ptr().addr() - text.as_ptr().addr()
    };
    let mut runs = slice(&line.runs, start, text.len());
    if answer_line(&text).is_some() {
        runs.iter_mut().for_each(|run| run.style = Style { script: run.style.script, ..Style::default() });
    }
    text[..start].to_owned() + &join_runs(&runs)
}

/// Formatting that may mark an option as right is not shown. Markers stand for it.
fn option(runs: &[Run], text: &str) -> String {
    let end = text.trim_end().len();
    let start = end - option_label(text).map_or(end, |label| label.text.len());
    let mut words = slice(runs, start, end);
    let highlight = words.iter().any(|run| run.style.highlight && !run.text.trim().is_empty());
    let style = Style { highlight, ..shared_style(&words) };
    words.iter_mut().for_each(|run| run.style.highlight = false);
    [&text[..start], &join_runs(&words), &markers(style, shared_style(&slice(runs, 0, start))), &text[end..]].concat()
}

/// If a document has no lettered options, this letters the items of each list that has bullets, or numbers that are not
/// the questions'. Returns whether they had numbers, which a key may then refer to.
pub fn letter_list_options(lines: &mut [Line]) -> bool {
    if lines.iter().any(|line| option_label(&line.text()).is_some_and(|label| label.position == 1)) {
        return false;
    }
    let same_list = |left: &Line, right: &Line| {
        left.list
            .as_ref()
            .zip(right.list.as_ref())
            .is_some_and(|(left, right)| left.id == right.id && left.level == right.level)
    };
    let mut had_numbers = false;
    let mut follows_text = false;
    for items in lines.chunk_by_mut(same_list) {
        let is_question = |item: &Line| item.text().trim_end().ends_with(['?', ':']) || item.text().contains("___");
        let label = items[0].runs.first().map_or("", |label| &label.text);
        let is_numbered = split_number(label).is_some_and(|(number, ..)| number == 1);
        let is_keys = items.iter().all(|item| pattern!(r"^\S+ \s*[A-Ha-h]\s*$").is_match(&item.text()));
        if follows_text
            && (2..=10).contains(&items.len())
            && (is_numbered || label == "• ")
            && !is_keys
            && !items.iter().any(is_question)
        {
            had_numbers |= is_numbered;
            items.iter_mut().enumerate().for_each(|(index, item)| item.runs[0].text = format!("{}. ", letter(index)));
        }
        follows_text |= !items[0].text().trim().is_empty();
    }
    had_numbers
}
