//! Reads numbered questions that have no options: typed answers, true-or-false statements and essays.

use super::{Line, Shape, join, outline::Outline, split_number, strip_markup};
use crate::formats::{
    draft::Collector,
    pattern::pattern,
    record::{Key, MAX_UNSTATED_CHARACTERS, Record, Slot, answer_line, explanation_line},
    text::{Markup, fold},
};

/// Takes the open questions out of the lines. Those that cannot be graded are listed as skipped.
pub fn take(lines: &mut [Line<'_>], outline: &Outline, out: &mut Collector) -> Vec<Record> {
    let questions = outline.numbered();
    let ends = questions.iter().skip(1).map(|next| next.start).chain([lines.len()]).collect::<Vec<_>>();
    let mut records = Vec::new();
    for (question, end) in questions.into_iter().zip(ends).filter(|(question, _)| question.options.is_none()) {
        let lines = &mut lines[question.start..end];
        let length = lines.iter().position(|line| line.shape == Shape::Boundary).unwrap_or(lines.len());
        let lines = &mut lines[..length];
        // A lone option, or an unnumbered question below, is for the reader to report.
        if lines.iter().any(Line::is_option) || lines.iter().filter(|line| line.shape == Shape::Answer).count() > 1 {
            continue;
        }
        let taken = match read(lines) {
            Some((record, taken)) => {
                records.push(record);
                taken
            }
            None => {
                out.skip_because(
                    lines[0].number,
                    "this question has no options and no short answer, so it cannot be graded here",
                );
                lines.len()
            }
        };
        lines[..taken].iter_mut().for_each(Line::clear);
    }
    records
}

/// Returns the question, and how many lines it takes up.
fn read(lines: &[Line<'_>]) -> Option<(Record, usize)> {
    let answer = lines.iter().position(|line| line.shape == Shape::Answer)?;
    let bare = strip_markup(&lines[answer].text);
    let key = answer_line(&bare).filter(|key| (1..=MAX_UNSTATED_CHARACTERS).contains(&key.chars().count()))?;
    let is_tag = |line: &Line<'_>| pattern!(r"(?i)^\s*</?(details|summary|p)\b").is_match(&line.text);
    let first =
        if lines[0].text.starts_with(['#', '*']) { strip_markup(&lines[0].text) } else { lines[0].text.to_string() };
    let body = lines[1..answer].iter().take_while(|line| !is_tag(line)).map(|line| &*line.text);
    let stem = [split_number(&first)?.2].into_iter().chain(body).collect::<Vec<_>>().join("\n");
    let mut record = open_record(lines[0].number, stem.trim(), key);
    let after: Vec<Line<'_>> = lines[answer + 1..].iter().filter(|line| !is_tag(line)).cloned().collect();
    let notes = join(&after);
    let (first, rest) = notes.split_once('\n').unwrap_or((&notes, ""));
    let is_attached = lines.get(answer + 1).is_some_and(|line| line.shape != Shape::Blank) || lines.iter().any(is_tag);
    let Some(first) = explanation_line(first).or(is_attached.then_some(first)) else {
        return Some((record, answer + 1));
    };
    record.explanation = format!("{first}\n{rest}").trim().to_owned();
    Some((record, lines.len()))
}

/// If the stem ends in a list with bullets or numbers, and the key names one of its items, those are the options.
pub fn open_record(line: usize, stem: &str, key: &str) -> Record {
    let item = |line| Some(pattern!(r"^\s*(?:[-•*]|\(?[1-9][.)])\s+(.+)").captures(line)?.get(1)?.as_str());
    let lines: Vec<&str> = stem.lines().collect();
    let items: Vec<&str> = lines.iter().skip(1).rev().map_while(|line| item(*line)).collect();
    let is_position = pattern!("^[1-9A-H]$").is_match(key);
    let count = if items.len() > 1 && (is_position || items.iter().any(|item| fold(item) == fold(key))) {
        items.len()
    } else {
        0
    };
    Record {
        line,
        markup: Markup::typed(stem),
        stem: lines[..lines.len() - count].join("\n"),
        slots: items[..count].iter().rev().copied().map(Slot::new).collect(),
        key: Key::Written(vec![key.to_owned()]),
        ..Record::default()
    }
}
