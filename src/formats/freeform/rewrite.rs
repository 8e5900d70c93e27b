//! Rewrites options in a code fence, options that share a line, and a bare letter as the key.

use super::{Line, Shape, option_label, strip_markup};
use crate::{
    domain::question::MAX_OPTIONS,
    formats::{pattern::pattern, record::explanation_line},
};

pub fn to_usual_layout(mut lines: Vec<Line<'_>>) -> Vec<Line<'_>> {
    unfence_options(&mut lines);
    for line in lines.iter_mut().filter(|line| matches!(line.shape, Shape::Option(_) | Shape::Numbered(..))) {
        let bold_option = pattern!(r"^(\s*(?:[-*+]\s+)?)\*\*(\(?[A-Za-z][.):])\s+([^*]+)\*\*");
        let bullet = pattern!(r"^[-*+]\s+(\**(?i:question|q) ?[0-9])");
        let text = bullet.replace(&bold_option.replace(&line.text, "$1$2 **$3**"), "$1").into_owned();
        line.text = text.into();
    }
    let mut lines = split_options(&lines);
    label_bare_keys(&mut lines);
    lines
}

fn next_filled<'a, 'b>(lines: &'b [Line<'a>]) -> Option<&'b Line<'a>> {
    lines.iter().find(|line| line.shape != Shape::Blank)
}

/// Some authors put options in a fence to keep their line breaks. Lettered lines that real options follow are code.
fn unfence_options(lines: &mut [Line<'_>]) {
    let mut start = 0;
    while start < lines.len() {
        let is_fence = |line: &Line<'_>| line.shape == Shape::Code && pattern!(r"^\s*(```|~~~)").is_match(&line.text);
        let length = if is_fence(&lines[start]) { lines[start + 1..].iter().position(is_fence) } else { None };
        let Some(end) = length.map(|length| start + 1 + length) else {
            start += 1;
            continue;
        };
        let inside: Vec<Line<'_>> =
            lines[start + 1..end].iter().map(|line| Line::new(line.number, line.text.clone())).collect();
        let has = |shape: Shape| inside.iter().any(|line| line.shape == shape);
        let starts_with_options = next_filled(&inside).is_some_and(|line| line.shape == Shape::Option(0));
        let has_options = has(Shape::Option(0)) && (has(Shape::Option(1)) || has(Shape::Answer));
        let is_body = lines[..start].iter().rfind(|line| line.shape != Shape::Blank).is_some_and(Line::is_option);
        let has_real_options = next_filled(&lines[end + 1..]).is_some_and(Line::is_option);
        if has_options && (starts_with_options || has(Shape::Answer)) && !is_body && !has_real_options {
            lines[start + 1..end].clone_from_slice(&inside);
            lines[start].clear();
            lines[end].clear();
        }
        start = end + 1;
    }
}

struct Label {
    offset: usize,
    position: usize,
    /// Whether it starts the line, or follows a tab or several spaces.
    stands_out: bool,
}

/// Returns the labels in a line that are written like its first, and whose letters ascend.
fn labels(line: &str) -> Vec<Label> {
    let shape = pattern!(r"(?:^|\s|[^\x00-\x7f\p{Latin}])(\*?(\(?)([A-Za-z])([.)]\s|[.)、．）]))");
    let mut found: Vec<Label> = Vec::new();
    let mut style = None;
    let mut from = 0;
    while let Some(label) = shape.captures_at(line, from).filter(|_| found.len() < MAX_OPTIONS) {
        let (_, [_, open, letter, close]) = label.extract();
        let whole = label.get(1).map_or(0..line.len(), |whole| whole.range());
        from = whole.start + open.len() + 1;
        let position = usize::from(letter.to_ascii_uppercase().as_bytes()[0] - b'A');
        let written = (open, letter == letter.to_ascii_uppercase(), close.trim());
        let before = &line[..whole.start];
        let is_first = before.trim_start_matches([' ', '\t', '-', '•']).is_empty();
        let fits = match found.last() {
            Some(last) => style == Some(written) && (last.position + 1..last.position + 4).contains(&position),
            None => is_first || position == 0,
        };
        if fits {
            style = Some(written);
            let stands_out = is_first
                || pattern!(r"(\s\s|\t|\u{3000})$")
                    .is_match(&before[before.floor_char_boundary(before.len().saturating_sub(6))..]);
            found.push(Label { offset: whole.start, position, stands_out });
        }
    }
    found
}

/// Returns the offset of each label that may start an option, in a line that starts with one.
pub fn label_offsets(line: &str) -> Vec<usize> {
    labels(line).into_iter().map(|label| label.offset).collect()
}

fn split_options<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let mut split: Vec<Line<'a>> = Vec::with_capacity(lines.len());
    let mut follows_split = false;
    for (index, line) in lines.iter().enumerate() {
        let may_hold_options = matches!(line.shape, Shape::Option(_) | Shape::Numbered(..) | Shape::Text);
        let offsets = if may_hold_options {
            option_offsets(line, next_filled(&lines[index + 1..]), follows_split)
        } else {
            Vec::new()
        };
        follows_split = !offsets.is_empty() || follows_split && line.shape == Shape::Blank;
        if offsets.is_empty() {
            split.push(line.clone());
            continue;
        }
        let mut rest = &*line.text;
        let mut pieces = Vec::new();
        let answer =
            pattern!(r"\s(?i:(?:correct )?ans(?:wer)?|答案)\s*[:：]").find_at(rest, offsets[offsets.len() - 1]);
        for offset in offsets.into_iter().chain(answer.map(|answer| answer.start())).rev() {
            let (before, piece) = rest.split_at(offset);
            pieces.push(piece);
            rest = before;
        }
        pieces.push(rest);
        let pieces = pieces.into_iter().rev().map(str::trim).filter(|piece| !piece.trim_matches(['-', '•']).is_empty());
        split.extend(pieces.map(|piece| Line::new(line.number, piece.to_owned())));
        sort_columns(&mut split);
    }
    split
}

/// Returns where to split a line. A name such as "John B. Watson" looks like a label, so one that does not stand out
/// counts only if no other line can hold that option.
fn option_offsets(line: &Line<'_>, next: Option<&Line<'_>>, follows_split: bool) -> Vec<usize> {
    let mut labels = labels(&line.text);
    let next_position =
        next.and_then(|next| if let Shape::Option(position) = next.shape { Some(position) } else { None });
    if labels.iter().skip(1).any(|label| label.stands_out) {
        let first = labels[0].offset;
        labels.retain(|label| label.stands_out || label.offset == first);
    } else if labels.first().is_some_and(|first| first.position > 0 && !follows_split) {
        return Vec::new();
    } else {
        let consecutive = labels.iter().enumerate().take_while(|(at, label)| label.position == labels[0].position + at);
        labels.truncate(consecutive.count());
    }
    if labels.len() < 2 || labels.iter().any(|label| label.position > 0 && Some(label.position) == next_position) {
        return Vec::new();
    }
    if !matches!(line.shape, Shape::Option(_)) {
        let stem = line.text[..labels[0].offset].trim_end();
        let is_asked =
            stem.ends_with(['?', '？', ':', '）']) || matches!(line.shape, Shape::Numbered(..)) && labels.len() > 2;
        if !is_asked || next_position == Some(0) || explanation_line(stem).is_some() {
            return Vec::new();
        }
    }
    labels.into_iter().map(|label| label.offset).collect()
}

/// Options in two columns are read as A, C, B, D. If the last lines are such a set, this puts them in order.
fn sort_columns(lines: &mut [Line<'_>]) {
    let position = |line: &Line<'_>| if let Shape::Option(position) = line.shape { Some(position) } else { None };
    let last: Vec<usize> = lines.iter().rev().take(MAX_OPTIONS).map_while(position).collect();
    let Some(count) = last.iter().position(|&position| position == 0).map(|first| first + 1) else { return };
    if (0..count).all(|position| last[..count].contains(&position)) {
        let start = lines.len() - count;
        lines[start..].sort_by_key(position);
    }
}

/// Turns a line of only letters, right after the options, into an answer line.
fn label_bare_keys(lines: &mut [Line<'_>]) {
    let mut last_option = None;
    for index in 0..lines.len() {
        let line = &lines[index];
        if line.shape == Shape::Blank {
            continue;
        }
        let bare = strip_markup(&line.text);
        let is_key = last_option.is_some_and(|last: usize| {
            let letters = bare.replace(" and ", ",").to_ascii_uppercase();
            pattern!(r"^[(\[]?([A-Za-z]([,;& ]+[A-Za-z]| and [A-Za-z])*|[A-Z]{2,5})[)\]]?\.?$").is_match(bare.trim())
                && letters.bytes().filter(u8::is_ascii_uppercase).all(|letter| usize::from(letter - b'A') <= last)
                && !next_filled(&lines[index + 1..]).is_some_and(|next| next.is_option() || next.shape == Shape::Answer)
        });
        if is_key {
            lines[index] = Line::new(line.number, format!("Answer: {}", bare.trim()));
        }
        let has_text = || option_label(&bare).is_some_and(|label| !label.text.is_empty());
        last_option = match lines[index].shape {
            Shape::Option(position @ 1..) if has_text() => Some(position),
            _ => None,
        };
    }
}
