//! Reads Aiken, and the looser text that people paste from a word processor.

use std::collections::HashSet;

use super::{
    ReadOptions,
    draft::{Collector, Images, LineError, letter},
    freeform::{open_record, option_label, prepare, split_number},
    pattern::pattern,
    record::{Key, Record, Slot, answer_line, explanation_line, split_remark},
    text::{Markup, excerpt, paragraphs},
};

/// How many lines above a list of options are searched for its stem, or for a label such as "Explanation".
const NEAR_LINES: usize = 40;
const MAX_UNNUMBERED_PARAGRAPHS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Kind<'a> {
    Text,
    /// The option's position (A is 0), its text, and whether a star marks it as right.
    Option(usize, &'a str, bool),
    Answer(&'a str),
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
    kind: Kind<'a>,
}

fn kind_of(line: &str) -> Kind<'_> {
    if let Some(label) = option_label(line) {
        return Kind::Option(label.position, label.text, label.is_starred);
    }
    answer_line(line).map_or(Kind::Text, Kind::Answer)
}

/// Estimates how many questions a text holds, for format detection.
pub fn count(text: &str) -> usize {
    let kinds: Vec<Kind<'_>> = text.lines().map(kind_of).filter(|kind| *kind != Kind::Text).collect();
    let ends = |pair: &&[Kind<'_>]| {
        matches!(pair, [Kind::Option(..) | Kind::Answer(_), Kind::Answer(_)] | [_, Kind::Option(_, _, true)])
    };
    kinds.windows(2).filter(ends).count()
}

pub fn read(text: &str, options: &ReadOptions, images: Images<'_>, out: &mut Collector) -> Result<(), LineError> {
    let prepared = prepare(text, 1, out);
    let lines: Vec<Line<'_>> = prepared
        .numbers
        .iter()
        .zip(prepared.text.lines())
        .map(|(&number, text)| Line { number, text, kind: kind_of(text) })
        .collect();
    let mut reader = Reader {
        out,
        records: Vec::new(),
        last: None,
        number: None,
        is_first: true,
        starts: &prepared.starts,
        unlabeled: Vec::new(),
    };
    let mut rest = &lines[..];
    while let Some((start, end)) = next_options(rest, rest.len() < lines.len()) {
        reader.question(&rest[..start], &rest[start..end])?;
        rest = &rest[end..];
    }
    reader.notes(rest, false)?;
    let Reader { records, unlabeled, .. } = reader;
    // If few questions are followed by such text, it may as well introduce the next ones.
    for (line, start) in unlabeled.iter().filter(|_| 2 * unlabeled.len() <= records.len()) {
        out.warn(*line, format!("“{start}” was taken as the explanation of the question above it"));
    }
    prepared.finish(records, options, images, out)
}

/// Returns the next range of lines from an option A to its answer line, or to its last option if it has no answer.
fn next_options(lines: &[Line<'_>], follows_question: bool) -> Option<(usize, usize)> {
    // A lettered list with no new question above it may be part of the previous question's explanation.
    let is_explanation = |start: usize, last: usize| {
        let above = trim(&lines[start.saturating_sub(NEAR_LINES)..start]);
        let is_question = |line: &Line<'_>| line.text.trim_end().ends_with('?') || split_number(line.text).is_some();
        let is_starred = lines[start..=last].iter().any(|line| matches!(line.kind, Kind::Option(_, _, true)));
        let is_close = above.iter().rev().take_while(|line| !is_blank(line)).any(|line| is_note(line.text));
        let has_verdict = |line: &Line<'_>| pattern!("(?i-u)correct|wrong").is_match(line.text);
        let is_note = is_close
            || lines.iter().take(NEAR_LINES).find(|line| !is_blank(line)).is_some_and(|line| is_note(line.text))
                && lines[start..=last].iter().any(has_verdict);
        follows_question && is_note && !is_starred && !above.iter().any(is_question)
    };
    let mut run: Option<(usize, usize)> = None;
    for (index, line) in lines.iter().enumerate() {
        match (line.kind, run) {
            (Kind::Option(0, ..), Some((start, last))) if last > start && !is_explanation(start, last) => {
                return Some((start, last + 1));
            }
            (Kind::Option(0, ..), _) => run = Some((index, index)),
            (Kind::Option(..), Some((start, last))) if last > start || matches!(line.kind, Kind::Option(1..=2, ..)) => {
                run = Some((start, index))
            }
            (Kind::Answer(_), Some((start, _))) => return Some((start, index + 1)),
            _ => {}
        }
    }
    run.filter(|&(start, last)| last > start && !is_explanation(start, last)).map(|(start, last)| (start, last + 1))
}

fn join(lines: &[Line<'_>]) -> String {
    // A whole question may be indented, and that is not the indentation of code.

    let margin = lines.iter().find(|line| !is_blank(line)).map_or(0, indent);
    lines.iter().map(|line| &line.text[indent(line).min(margin)..]).collect::<Vec<_>>().join("\n").trim().to_owned()
}

fn is_blank(line: &Line<'_>) -> bool {
    line.text.chars().all(|ch| ch.is_whitespace()) || pattern!(r"^\s*[-=_*]{3,}\s*$").is_match(line.text)
}

fn trim<'a, 'b>(lines: &'b [Line<'a>]) -> &'b [Line<'a>] {
    let start = lines.iter().position(|line| !is_blank(line)).unwrap_or(lines.len());
    &lines[start..lines.iter().rposition(|line| !is_blank(line)).map_or(start, |last| last + 1)]
}

struct Reader<'a> {
    out: &'a mut Collector,
    records: Vec<Record>,
    /// The previous question, whose explanation may still follow.
    last: Option<Record>,
    /// The previous question's number.
    number: Option<usize>,
    is_first: bool,
    /// The numbers of the lines on which numbered questions start.
    starts: &'a HashSet<usize>,
    /// The line and start of each text that was taken as an explanation although it has no label.
    unlabeled: Vec<(usize, String)>,
}

impl Reader<'_> {
    fn question(&mut self, gap: &[Line<'_>], block: &[Line<'_>]) -> Result<(), LineError> {
        let stem_lines = self.notes(gap, true)?;
        let stem = join(stem_lines);
        let numbered = split_number(&stem);
        self.number = numbered.map(|(number, ..)| number);
        let line = stem_lines.first().unwrap_or(&block[0]).number;
        let stem = numbered.map_or(&*stem, |(_, _, rest)| rest);
        let stem = pattern!(r"^(Q[:.]|Question:|Topic [0-9]+\n)\s*").replace(stem, "").into_owned();
        let markup = Markup::typed(&stem);
        let mut record = Record { line, stem, markup, ..Record::default() };
        match fill(&mut record, block) {
            Ok(()) => self.last = Some(record),
            Err(error) => self.out.error(error),
        }
        self.out.check_question_limit(self.records.len(), line)
    }

    /// Adds the explanation to the previous question, reads any questions without options, and returns the lines of the
    /// next stem.
    fn notes<'a, 'b>(&mut self, lines: &'b [Line<'a>], has_next: bool) -> Result<&'b [Line<'a>], LineError> {
        let lines = self.second_answers(trim(lines));
        // An explanation may repeat the answer, which must not be mistaken for another question's answer line.
        let previous_key =
            self.last.as_ref().and_then(|record| if let Key::Written(key) = &record.key { key.first() } else { None });
        let is_explained = lines.first().is_some_and(|line| is_note(line.text));
        let is_repeat =
            |key: &str| is_explained && previous_key.is_some_and(|previous_key| key.starts_with(&**previous_key));
        let follows_question = |index: usize| {
            trim(&lines[..index]).last().is_some_and(|line| {
                line.text.trim_end().ends_with('?') || line.text.contains("___") || split_number(line.text).is_some()
            })
        };
        let is_answer = |index: &usize| matches!(lines[*index].kind, Kind::Answer(key) if follows_question(*index) || (key.len() < 40 && !is_repeat(key)));
        let answers: Vec<usize> = (0..lines.len()).filter(is_answer).collect();
        let mut start = 0;
        for answer in answers {
            let stem = self.take_notes(trim(&lines[start..answer]), true)?;
            self.without_options(stem, &lines[answer]);
            start = answer + 1;
        }
        self.take_notes(trim(&lines[start..]), has_next)
    }

    /// Gives the previous question the lines that are not the next stem, and returns those that are.
    fn take_notes<'a, 'b>(&mut self, lines: &'b [Line<'a>], has_next: bool) -> Result<&'b [Line<'a>], LineError> {
        let (before, stem) = lines.split_at(if has_next { self.stem_start(lines) } else { lines.len() });
        let text = join(before);
        let before = trim(before);
        let is_labeled = before.first().is_some_and(|line| is_note(line.text));
        let has_blank_between = before.len() < lines.len() - stem.len();
        let may_run_on = if has_blank_between { stem.iter().any(is_blank) } else { stem.len() > 1 };
        if is_labeled && may_run_on && split_number(stem[0].text).is_none() {
            let message = "this was taken as a new question and not as feedback; number the questions to be sure";
            self.out.warn(stem[0].number, message);
        }
        let paragraph_count = stem.split(is_blank).filter(|paragraph| !paragraph.is_empty()).count();
        if !self.is_first && paragraph_count > MAX_UNNUMBERED_PARAGRAPHS && split_number(stem[0].text).is_none() {
            let message =
                "this long question may begin with notes on the one above it; number the questions to be sure";
            self.out.warn(stem[0].number, message);
        }
        match &mut self.last {
            Some(record) if is_labeled || has_next && !is_heading(before) => {
                if let Some(first) = before.first().filter(|_| !is_labeled) {
                    self.unlabeled.push((first.number, excerpt(&text)));
                }
                let (first, rest) = text.split_once('\n').unwrap_or((&text, ""));
                let text = format!("{}\n{rest}", explanation_line(first).unwrap_or(first));
                record.explanation = paragraphs([&*record.explanation, text.trim()]);
            }
            _ if before.is_empty() => {}
            _ if !has_next && (text.ends_with('?') || split_number(&text).is_some()) => {
                self.out.error(LineError::new(before[0].number, "the question has no options, such as `A. text`"))
            }
            _ => self
                .out
                .warn(before[0].number, format!("\"{}\" is not part of a question, and was left out", excerpt(&text))),
        }
        self.records.extend(self.last.take());
        self.is_first = false;
        self.out.check_question_limit(self.records.len(), lines.first().map_or(1, |line| line.number))?;
        Ok(trim(stem))
    }

    /// An answer line right after another must agree with it. Returns the lines after it.
    fn second_answers<'a, 'b>(&mut self, lines: &'b [Line<'a>]) -> &'b [Line<'a>] {
        let (
            // Only a key that was written out can be compared with a second answer.
            Some(Record { key: Key::Written(key), .. }),
            [Line { kind: Kind::Answer(second), number, .. }, rest @ ..],
        ) = (&self.last, lines)
        else {
            return lines;
        };
        if key[..] != [*second] {
            self.last = None;
            self.out.error(LineError::new(*number, "the question has two answer lines; list all its answers on one"));
        }
        trim(rest)
    }

    /// Reads a question that has an answer line but no options: a true-or-false statement, or one whose answer is typed.
    fn without_options(&mut self, stem_lines: &[Line<'_>], answer: &Line<'_>) {
        let Kind::Answer(key) = answer.kind else { return };
        let stem = join(stem_lines);
        let numbered = split_number(&stem);
        self.number = numbered.map(|(number, ..)| number);
        let line = stem_lines.first().unwrap_or(answer).number;
        self.last = Some(open_record(line, numbered.map_or(&*stem, |(_, _, rest)| rest), key));
    }

    fn stem_start(&self, lines: &[Line<'_>]) -> usize {
        if let Some(index) = lines.iter().position(|line| self.starts.contains(&line.number)) {
            return index;
        }
        let numbers = lines.iter().enumerate().filter_map(|(index, line)| Some((index, split_number(line.text)?)));
        let numbers: Vec<(usize, usize, bool)> =
            numbers.map(|(index, (number, worded, _))| (index, number, worded)).collect();
        let is_next = |number: usize| self.number.is_some_and(|last| number == last + 1);
        let is_listed = |at: usize| at > 0 && numbers[at - 1].1 + 1 == numbers[at].1;
        let opens_file = |index: usize| {
            self.is_first && !lines[..index].iter().any(|line| line.text.trim_end().ends_with([':', '?']))
        };
        let by_number = (numbers.iter().find(|(_, _, worded)| *worded))
            .or_else(|| numbers.iter().find(|(index, ..)| *index == 0))
            .or_else(|| (0..numbers.len()).find(|&at| is_next(numbers[at].1) && !is_listed(at)).map(|at| &numbers[at]))
            .or_else(|| {
                numbers.last().filter(|(_, number, _)| is_next(*number) || self.number.is_some() && numbers.len() == 1)
            })
            .or_else(|| numbers.first().filter(|(index, ..)| numbers.len() == 1 && opens_file(*index)));
        if let Some((index, ..)) = by_number {
            return *index;
        }
        // If questions are not numbered, the stem starts after the previous question's notes, or after the file's
        // title.
        let mut start = 0;
        let last_blank = lines.iter().rposition(is_blank).unwrap_or(0);
        while let [first, _, ..] = &lines[start..] {
            let blank = lines[start..=last_blank.max(start)].iter().position(is_blank);
            start += match blank {
                _ if is_blank(first) => 1,
                _ if is_note(first.text) && !self.is_first => blank.unwrap_or(1),
                Some(length) if self.is_first && start == 0 && is_heading(&lines[..length]) => length,
                _ => break,
            };
        }
        start
    }
}

fn is_note(line: &str) -> bool {
    explanation_line(line).is_some()
        || pattern!(r"(?i-u:^\s*(references?|ref|source|points?|section|topic|difficulty) ?:)").is_match(line)
}

fn is_heading(lines: &[Line<'_>]) -> bool {
    matches!(lines, [line] if line.text.len() < 80 && !line.text.trim_end().ends_with(['.', ':', '?', ';', '}', ')']))
}

/// Reads the options and the answer line into `record`.
fn fill(record: &mut Record, block: &[Line<'_>]) -> Result<(), LineError> {
    let mut is_explaining = false;
    let mut margin = 0;
    for (index, line) in block.iter().enumerate() {
        match line.kind {
            Kind::Answer(answer) => {
                let (key, remark) = split_remark(answer, &record.slots);
                record.explanation = paragraphs([remark, record.explanation.trim()]);
                record.key = Key::Written(vec![key.to_owned()]);
            }
            Kind::Option(position, text, marked) if !is_explaining => {
                if position != record.slots.len() {
                    let found = letter(position);
                    let wanted = letter(record.slots.len());
                    return Err(LineError::new(
                        line.number,
                        format!("option {found} stands where option {wanted} should"),
                    ));
                }
                record.slots.push(Slot { marked, ..Slot::new(text) });
                margin = hanging_indent(line.text.trim_end().len() - text.len(), &block[index + 1..]);
            }
            _ => {
                let explanation = explanation_line(line.text).filter(|_| !is_explaining);
                is_explaining |= explanation.is_some();
                match record.slots.last_mut().filter(|_| !is_explaining) {
                    Some(slot) => slot.text.extend(["\n", &line.text[indent(line).min(margin)..]]),
                    None => record.explanation.extend(["\n", explanation.unwrap_or(line.text).trim()]),
                }
            }
        }
    }
    Ok(())
}

/// Returns how much of the indentation of an option's further lines only lines them up under its first. `label` is the
/// width of its label.
fn hanging_indent(label: usize, below: &[Line<'_>]) -> usize {
    let further = below.iter().take_while(|line| line.kind == Kind::Text).filter(|line| !is_blank(line));
    match further.map(indent).min().unwrap_or(0) {
        // No code is indented by one space, so this is code that starts at the margin.
        least if least == label + 1 => 0,
        least => least.min(label),
    }
}

fn indent(line: &Line<'_>) -> usize {
    line.text.len() - line.text.trim_start_matches([' ', '\t']).len()
}
