//! Finds where each numbered question starts. Stems, explanations and instructions have numbered lists too, so a
//! number counts only if it continues the questions' sequence.

use std::ops::Range;

use super::{Line, Shape};

/// How many lines of other text may stand between two options.
const MAX_OPTION_LINES: usize = 60;

pub struct Entry {
    /// This and `options` are indexes into the lines. A question with no number starts at its options.
    pub start: usize,
    pub number: Option<usize>,
    pub options: Option<Range<usize>>,
}

pub struct Outline {
    pub questions: Vec<Entry>,
}

#[derive(Clone, Copy)]
struct Numbered {
    index: usize,
    number: usize,
}

impl Outline {
    pub fn of(lines: &[Line<'_>]) -> Self {
        let groups = option_groups(lines);
        let worded = lines.iter().filter(|line| matches!(line.shape, Shape::Numbered(_, true))).count();
        let needs_word = worded > 0 && 2 * worded >= groups.len();
        let gap = |at: usize| -> Vec<Numbered> {
            let from = if at == 0 { 0 } else { groups.get(at - 1).map_or(lines.len(), |group| group.end) };
            let numbered = |index: usize| match lines[index].shape {
                // Questions without options, at the end, are often numbered in another style.
                Shape::Numbered(number, is_worded) if is_worded || !needs_word || at >= groups.len() => {
                    Some(Numbered { index, number })
                }
                _ => None,
            };
            (from..groups.get(at).map_or(lines.len(), |group| group.start)).filter_map(numbered).collect()
        };
        let mut questions: Vec<Entry> = Vec::new();
        let mut previous = None;
        for at in 0..=groups.len() {
            let options = groups.get(at).cloned();
            let found = gap(at);
            let starts = match options {
                Some(_) => starts_before_options(&found, previous, &gap(at + 1)),
                None => continuing(&found, previous.map_or(1, |previous| previous + 1)),
            };
            previous = starts.last().map(|last| last.number).or(previous);
            questions.extend(starts.iter().map(|start| Entry {
                start: start.index,
                number: Some(start.number),
                options: None,
            }));
            match (questions.last_mut().filter(|_| !starts.is_empty()), options) {
                (Some(last), options) => last.options = options,
                (None, Some(options)) => {
                    questions.push(Entry { start: options.start, number: None, options: Some(options) })
                }
                (None, None) => {}
            }
        }
        Self { questions }
    }

    /// Returns the questions that have numbers, or none unless nearly all do and the numbers mostly count up.
    pub fn numbered(&self) -> Vec<&Entry> {
        let numbered: Vec<&Entry> = self.questions.iter().filter(|question| question.number.is_some()).collect();
        let counts_up = numbered.windows(2).filter(|pair| pair[0].number < pair[1].number).count();
        let is_numbered = 5 * numbered.len() >= 4 * self.questions.len() && 2 * counts_up >= numbered.len();
        if is_numbered { numbered } else { Vec::new() }
    }
}

/// Returns each range of lines from a first option to a last.
fn option_groups(lines: &[Line<'_>]) -> Vec<Range<usize>> {
    let mut groups: Vec<Range<usize>> = Vec::new();
    let mut is_open = false;
    for (index, line) in lines.iter().enumerate() {
        let open = groups.last_mut().filter(|group| is_open && index - group.end < MAX_OPTION_LINES);
        match (line.shape, open) {
            (Shape::Option(1..), Some(group)) => group.end = index + 1,
            (Shape::Task, Some(group))
                if !lines[group.end..index]
                    .iter()
                    .any(|line| matches!(line.shape, Shape::Text | Shape::Numbered(..))) =>
            {
                group.end = index + 1
            }
            (Shape::Option(0) | Shape::Task, _) => {
                groups.push(index..index + 1);
                is_open = true;
            }
            (Shape::Answer | Shape::Boundary | Shape::Numbered(_, true), _) => is_open = false,
            _ => {}
        }
    }
    groups.retain(|group| group.len() > 1);
    groups
}

/// Returns the run of numbers that starts at `first`, unless that number only continues another list.
fn continuing(found: &[Numbered], first: usize) -> &[Numbered] {
    let mut runs = found.chunk_by(|left, right| left.number + 1 == right.number);
    runs.find(|run| run[0].number == first).unwrap_or_default()
}

/// Returns the questions' starts among the numbers above a list of options. The last is the one that has the options.
/// `later` has the numbers below those options.
fn starts_before_options<'a>(found: &'a [Numbered], previous: Option<usize>, later: &[Numbered]) -> &'a [Numbered] {
    let is_confirmed =
        |run: &[Numbered]| run.last().is_some_and(|last| later.iter().any(|next| next.number == last.number + 1));
    let expected = previous.map(|previous| previous + 1);
    if let Some(run) = expected.map(|expected| continuing(found, expected)).filter(|run| !run.is_empty()) {
        return if is_confirmed(run) || later.is_empty() { run } else { &run[..1] };
    }
    if found.last().is_some_and(|last| Some(last.number) == expected) {
        return &found[found.len() - 1..];
    }
    // The numbering starts, or starts again.
    let runs: Vec<&[Numbered]> = found.chunk_by(|left, right| left.number + 1 == right.number).collect();
    let alone = runs.iter().rfind(|run| run.len() == 1 && is_confirmed(run));
    let leading = runs.iter().rfind(|run| !continuing(later, run[run.len() - 1].number + 1).is_empty());
    alone.or(leading).copied().unwrap_or(&found[..found.len().min(1)])
}
