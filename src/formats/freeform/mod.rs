//! What Aiken, Markdown and Word documents share: questions laid out however their author liked.
//!
//! `prepare` rewrites the unusual layouts to the usual one, in which each option has a line and an answer line follows
//! them. It also takes out what the readers would mistake for part of a neighboring question.

mod answer_list;
mod formatting;
mod labels;
mod open;
mod outline;
mod rewrite;
mod scenarios;

use std::{
    borrow::Cow,
    collections::{HashMap, HashSet},
};

pub use self::{
    answer_list::key_column,
    formatting::markers,
    labels::{Fences, option_label, split_number, strip_markup},
    open::open_record,
    rewrite::label_offsets,
    scenarios::is_scenario_heading,
};
use self::{outline::Outline, scenarios::Scenario};
use super::{
    ReadOptions,
    draft::{Collector, Images, LineError},
    pattern::pattern,
    record::{KeyRules, Record, Records, answer_line},
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    Blank,
    /// A fence, or a line within fences.
    Code,
    /// A lettered option, with its position.
    Option(usize),
    /// An option in a Markdown task list.
    Task,
    Answer,
    /// The number, and whether it follows a word such as "Question".
    Numbered(usize, bool),
    /// A Markdown heading without a number, or a horizontal rule.
    Boundary,
    Text,
}

#[derive(Clone)]
struct Line<'a> {
    /// Its number in the file. Lines that are split off or inserted repeat one.
    number: usize,
    text: Cow<'a, str>,
    shape: Shape,
}

impl<'a> Line<'a> {
    fn new(number: usize, text: impl Into<Cow<'a, str>>) -> Self {
        let text = text.into();
        Self { number, shape: shape_of(&text), text }
    }

    fn clear(&mut self) {
        *self = Self::new(self.number, "");
    }

    fn is_option(&self) -> bool {
        matches!(self.shape, Shape::Option(_) | Shape::Task)
    }
}

fn shape_of(line: &str) -> Shape {
    if line.trim().is_empty() {
        return Shape::Blank;
    }
    let bare = strip_markup(line);
    if pattern!(r"^\s*([-*+]|[0-9]+[.)])\s*(\[[ xX]?\]|\([ xX]\))\s").is_match(line) {
        Shape::Task
    } else if let Some(label) = option_label(&bare) {
        Shape::Option(label.position)
    } else if answer_line(&bare).is_some() {
        Shape::Answer
    } else if let Some((number, is_worded, _)) = split_number(&bare) {
        Shape::Numbered(number, is_worded)
    } else if pattern!(r"^\s*(#{1,6}\s|[-=_*]{3,}\s*$)").is_match(line) {
        Shape::Boundary
    } else {
        Shape::Text
    }
}

fn join(lines: &[Line<'_>]) -> String {
    lines.iter().map(|line| &*line.text).collect::<Vec<_>>().join("\n").trim().to_owned()
}

pub struct Prepared {
    pub text: String,
    /// For each line of `text`, its number in the file.
    pub numbers: Vec<usize>,
    /// The numbers of the lines on which questions start, if the questions are numbered.
    pub starts: HashSet<usize>,
    /// The numbered questions that have no options. They are not in `text`.
    pub open: Vec<Record>,
    scenarios: Vec<Scenario>,
    /// For each line that starts with a number, that number.
    labels: HashMap<usize, usize>,
}

pub fn prepare(text: &str, first_number: usize, out: &mut Collector) -> Prepared {
    let mut fences = Fences::default();
    let line = |(number, text)| match fences.is_code(text) {
        true => Line { number, text: Cow::Borrowed(text), shape: Shape::Code },
        false => Line::new(number, text),
    };
    let mut lines = rewrite::to_usual_layout((first_number..).zip(text.lines()).map(line).collect());
    let lists = answer_list::take(&mut lines);
    let mut scenarios = scenarios::take(&mut lines);
    let mut lines = answer_list::insert(lines, lists, out);
    let outline = Outline::of(&lines);
    scenarios::bound(&mut scenarios, &outline, &lines, out);
    let starts = outline.numbered().iter().map(|question| lines[question.start].number).collect();
    let label =
        |line: &Line<'_>| if let Shape::Numbered(label, _) = line.shape { Some((line.number, label)) } else { None };
    let labels = lines.iter().filter_map(label).collect();
    let open = open::take(&mut lines, &outline, out);
    Prepared {
        text: lines.iter().flat_map(|line| [&*line.text, "\n"]).collect(),
        numbers: lines.iter().map(|line| line.number).collect(),
        starts,
        open,
        scenarios,
        labels,
    }
}

impl Prepared {
    /// Adds the questions that a reader found in `text`, along with the open ones.
    pub fn finish(
        self,
        mut found: Vec<Record>,
        options: &ReadOptions,
        images: Images<'_>,
        out: &mut Collector,
    ) -> Result<(), LineError> {
        found.extend(self.open);
        found.sort_by_key(|record| record.line);
        formatting::take_keys(&mut found, out);
        let mut records = Records::default();
        for mut record in found {
            let before =
                &self.scenarios[..self.scenarios.partition_point(|scenario| scenario.lines.start <= record.line)];
            if let Some(scenario) = before.last().filter(|scenario| scenario.lines.contains(&record.line)) {
                record.context.clone_from(&scenario.text);
            }
            if let Some(letter) = merged_option(&record) {
                out.warn(
                    record.line,
                    format!("option {letter} may have run into another; give it a line that starts with `{letter}.`"),
                );
            }
            let next = self.labels.get(&record.line).map(|label| label + 1);
            if let Some(next) = next.filter(|&next| holds_question(&record.explanation, next)) {
                out.warn(record.line, format!("the explanation seems to hold question {next} and others after it"));
            }
            if let Some(next) = next.filter(|&next| holds_question(&record.stem, next)) {
                let message =
                    format!("the question's text seems to hold question {next}; give each its own answer line");
                out.error(LineError::new(record.line, message));
            } else if record.lacks_key() && record.markup != super::text::Markup::Markdown {
                out.error(LineError::new(record.line, "the question has no answer line, such as `ANSWER: B`"));
            } else {
                records.push(record, out)?;
            }
        }
        records.finish(KeyRules { base: options.key_base, letters_first: true, ..KeyRules::default() }, images, out);
        Ok(())
    }
}

/// Whether a text has a numbered list that starts at the next question's number.
fn holds_question(text: &str, next: usize) -> bool {
    text.lines().filter_map(split_number).map(|(number, ..)| number).take(2).eq([next, next + 1])
}

/// Returns the letter after a question's last option, if one of its options seems to hold that label.
fn merged_option(record: &Record) -> Option<char> {
    let next = ('A'..='Z').nth(record.slots.len())?;
    let label = pattern!(r"\s([A-Z])[.)] |\n\s*([A-Z])[ ,]");
    let mut labels = record.slots.iter().flat_map(|slot| label.captures_iter(&slot.text));
    labels.any(|label| label.extract::<1>().1[0].starts_with(next)).then_some(next)
}
