//! Reads Markdown quizzes: options as a task list, or lettered with the answer in a details block.

mod lines;
mod question;

use std::collections::BTreeMap;

use serde_json::Value;

use self::{
    lines::{Kind, Line, classify, join},
    question::{Group, groups, is_answer},
};
use super::{
    ReadOptions,
    draft::{Collector, Images, LineError},
    freeform::{prepare, split_number, strip_markup},
    pattern::pattern,
    record::{Record, explanation_line},
    text::{Markup, paragraphs},
};
use crate::domain::markdown::plain;

const MAX_FRONT_MATTER_BYTES: usize = 256 * 1024;

/// Defaults for a file's questions, taken from its path in a folder.
#[derive(Default)]
pub struct Origin<'a> {
    /// The id to use if the file holds only one question.
    pub id: &'a str,
    pub category: &'a str,
}

/// Estimates how many questions a text holds, for format detection.
pub fn count(text: &str) -> usize {
    let lines = classify(text, 1..);
    let count = |test: &dyn Fn(&Line<'_>) -> bool| lines.iter().filter(|line| test(line)).count();
    let is_styled_answer =
        |line: &Line<'_>| is_answer(line) && line.text.trim_start().starts_with(['*', '#', '>', '_', '-']);
    let answers = count(&|line| line.kind == Kind::Hidden && line.text.contains("<details") || is_styled_answer(line));
    let lettered = count(&|line| matches!(line.kind, Kind::Lettered(0, _)));
    let tasks = count(&|line| matches!(line.kind, Kind::Task(..)));
    let ticks = count(&|line| matches!(line.kind, Kind::Task(true, _)));
    let is_stated = pattern!(r"(?ms)\A\s*---\s*\n.*^question:").is_match(text);
    ticks.max(tasks.div_ceil(4)).max(answers.min(lettered)).max(usize::from(is_stated))
}

pub fn read(
    text: &str,
    origin: &Origin<'_>,
    options: &ReadOptions,
    images: Images<'_>,
    out: &mut Collector,
) -> Result<(), LineError> {
    let (front, body) = split_front_matter(text)?;
    let mut prepared = prepare(body, 1 + text[..text.len() - body.len()].matches('\n').count(), out);
    let lines = classify(&prepared.text, prepared.numbers.iter().copied());
    let field = |names: &[&str]| names.iter().find_map(|name| front.get(*name)).cloned().unwrap_or_default();
    let mut reader = Reader { out, found: Vec::new(), topics: Vec::new(), stem_level: 0 };
    let stated = field(&["question"]);
    let titled = Some(field(&["title"])).filter(|_| {
        lines.iter().find(|line| line.kind != Kind::Blank).is_some_and(|line| !matches!(line.kind, Kind::Heading(..)))
    });
    if stated.is_empty() {
        let mut open = prepared.open.iter_mut().peekable();
        for section in sections(&lines) {
            reader.section(section)?;
            while let Some(record) = open.next_if(|record| record.line <= section[section.len() - 1].number) {
                record.category = reader.category();
                record.markup = Markup::Markdown;
            }
        }
    } else {
        reader.whole_file(&stated, &lines);
    }
    let is_alone = reader.found.len() == 1 && prepared.open.is_empty();
    let mut found = reader.found;
    for record in found.iter_mut().chain(&mut prepared.open) {
        if is_alone {
            record.id = Some(field(&["id"])).filter(|id| !id.is_empty()).unwrap_or_else(|| origin.id.to_owned());
            record.stem = Some(std::mem::take(&mut record.stem))
                .filter(|stem| !stem.is_empty())
                .or(titled.clone())
                .unwrap_or_default();
            record.explanation = paragraphs([&record.explanation, &field(&["explanation"])]);
        }
        let categories =
            [std::mem::take(&mut record.category), field(&["category", "domain", "topic"]), origin.category.to_owned()];
        record.category = categories.into_iter().find(|category| !category.is_empty()).unwrap_or_default();
        record.difficulty = field(&["difficulty"]);
        record.source = field(&["documentation", "source", "reference"]);
    }
    prepared.finish(found, options, images, out)
}

fn split_front_matter(text: &str) -> Result<(BTreeMap<String, String>, &str), LineError> {
    let block = pattern!(r"(?s)\A\s*---[ \t]*\n(\s*[A-Za-z_-]+:.*?\n)\s*?---[ \t]*(?:\n|\z)").captures(text);
    let is_yaml = |block: &regex::Captures<'_>| {
        block[1].len() <= MAX_FRONT_MATTER_BYTES && !pattern!(r"(?m)^- \[[ xX]\]").is_match(&block[1])
    };
    let Some(block) = block.filter(is_yaml) else { return Ok((BTreeMap::new(), text)) };
    let members: BTreeMap<String, Value> = serde_saphyr::from_str(&block[1]).map_err(|error| {
        let cause = error.to_string();
        LineError::new(1, format!("the front matter is not YAML: {}", cause.lines().next().unwrap_or_default()))
    })?;
    let scalars = members.into_iter().filter_map(|(name, value)| match value {
        Value::String(text) => Some((name.to_lowercase(), text)),
        Value::Number(number) => Some((name.to_lowercase(), number.to_string())),
        _ => None,
    });
    Ok((scalars.collect(), &text[block[0].len()..]))
}

/// Whether a heading is a question or a question's number, and not a topic.
fn is_question_heading(title: &str) -> bool {
    let title = strip_markup(title);
    title.ends_with(['?', '？', ':']) || split_number(&title).is_some()
}

fn is_option(line: &Line<'_>) -> bool {
    matches!(line.kind, Kind::Task(..) | Kind::Lettered(..))
}

/// Splits the lines at horizontal rules and headings, except at headings within a question, such as "Explanation".
fn sections<'a, 'b>(lines: &'b [Line<'a>]) -> Vec<&'b [Line<'a>]> {
    let is_within_question = |line: &Line<'_>, title: &str| {
        let word = pattern!(r"(?i)^(options|choices|answers?|solution|references?|why|notes?|hint):?$");
        is_answer(line) || explanation_line(title).is_some() || word.is_match(&strip_markup(title))
    };
    let starts_section = |line: &Line<'_>| match line.kind {
        Kind::Heading(_, title) => !is_within_question(line, title),
        kind => kind == Kind::Boundary,
    };
    let mut ranges = Vec::<std::ops::Range<usize>>::new();
    let mut start = 0;
    // The heading level of the previous question, and whether its options have been seen.
    let mut open: Option<(usize, bool)> = None;
    for piece in lines.chunk_by(|_, next| !starts_section(next)) {
        let has_options = piece.iter().any(is_option);
        let first = piece.iter().skip(1).find(|line| line.kind != Kind::Blank);
        let belongs = match (piece[0].kind, open) {
            (Kind::Heading(level, title), Some((outer, answered))) => {
                level > outer
                    && if answered {
                        !has_options && !is_question_heading(title)
                    } else {
                        split_number(title).is_none()
                    }
            }
            (Kind::Boundary, Some((_, true))) => {
                !has_options && first.is_some_and(|line| line.kind == Kind::Hidden || is_answer(line))
            }
            _ => false,
        };
        match (ranges.last_mut().filter(|_| belongs), piece[0].kind) {
            (Some(range), _) => {
                range.end += piece.len();
                open = open.map(|(level, answered)| (level, answered || has_options));
            }
            (None, kind) => {
                ranges.push(start..start + piece.len());
                open = match kind {
                    Kind::Heading(level, title)
                        if has_options || split_number(&strip_markup(title)).is_some_and(|(_, worded, _)| worded) =>
                    {
                        Some((level, has_options))
                    }
                    _ => has_options.then_some((6, true)),
                };
            }
        }
        start += piece.len();
    }
    ranges.into_iter().map(|range| &lines[range]).collect()
}

struct Reader<'a> {
    out: &'a mut Collector,
    found: Vec<Record>,
    /// The enclosing headings that are not questions, each with its level.
    topics: Vec<(usize, String)>,
    /// The level of the last heading that was a stem.
    stem_level: usize,
}

impl Reader<'_> {
    fn category(&self) -> String {
        // A level 1 heading is the document's title, not a category.
        self.topics.last().filter(|(level, _)| *level > 1).map(|(_, topic)| topic.clone()).unwrap_or_default()
    }

    fn whole_file(&mut self, stem: &str, lines: &[Line<'_>]) {
        match groups(lines, true).as_slice() {
            [] => self.out.error(LineError::new(1, "the question has no options")),
            [group] => {
                let stem = paragraphs([stem, &join(&lines[..group.starts[0]])]);
                self.question(Record { line: 1, stem, ..Record::default() }, lines, group, lines.len());
            }
            [_, second, ..] => self
                .out
                .error(LineError::new(lines[second.starts[0]].number, "the question has a second list of options")),
        }
    }

    fn section(&mut self, section: &[Line<'_>]) -> Result<(), LineError> {
        let (level, title, lines) = match section[0].kind {
            Kind::Heading(level, title) => (level, title, &section[1..]),
            _ => (7, "", section),
        };
        self.topics.retain(|(outer, _)| *outer < level);
        let is_numbered = |line: &Line<'_>| line.kind == Kind::Text && split_number(&strip_markup(line.text)).is_some();
        let groups = groups(lines, is_question_heading(title) && !lines.iter().any(is_numbered));
        let Some(first) = groups.first() else {
            self.without_options(section, level, title);
            return self.out.check_question_limit(self.found.len(), section[0].number);
        };
        let above = &lines[..first.starts[0]];
        let has_prose = above.iter().any(|line| line.kind == Kind::Text && !line.text.starts_with(['!', '<']));
        let starts_numbered = above.iter().find(|line| line.kind != Kind::Blank).is_some_and(is_numbered);
        let is_stem =
            !title.is_empty() && (!has_prose || is_question_heading(title) && !(starts_numbered && groups.len() > 1));
        if is_stem {
            self.stem_level = level;
        }
        let is_topic = !is_stem && (groups.len() > 1 || level == 1 || starts_numbered);
        if is_topic && !title.is_empty() {
            self.topics.push((level, plain(title)));
        }
        let mut start =
            if is_topic && above.iter().filter(|line| is_numbered(line)).count() == 1 { stem_start(above) } else { 0 };
        for (index, group) in groups.iter().enumerate() {
            let end = groups.get(index + 1).map_or(lines.len(), |next| {
                let end = group.end.min(next.starts[0]);
                end + stem_start(&lines[end..next.starts[0]])
            });
            let stem_lines = &lines[start.min(group.starts[0])..group.starts[0]];
            let first = stem_lines.iter().find(|line| !matches!(line.kind, Kind::Blank | Kind::Boundary));
            let mut record = Record { line: first.unwrap_or(&lines[group.starts[0]]).number, ..Record::default() };
            record.stem = stem(if index == 0 && is_stem { title } else { "" }, stem_lines);
            if index == 0 && !is_topic && !title.is_empty() {
                record.line = section[0].number;
                record.title = if is_stem { String::new() } else { plain(title) };
            }
            self.question(record, lines, group, end);
            self.out.check_question_limit(self.found.len(), section[0].number)?;
            start = end;
        }
        Ok(())
    }

    fn without_options(&mut self, section: &[Line<'_>], level: usize, title: &str) {
        let has_answer = section.iter().any(|line| line.kind == Kind::Hidden || is_answer(line));
        let is_worded = split_number(&strip_markup(title)).is_some_and(|(_, worded, _)| worded);
        if section[0].text.contains("<quiz") && section.iter().any(|line| line.text.contains("[[")) {
            self.out.skip(section[0].number, "fill-in-the-blank");
        } else if is_worded
            || title.ends_with('?')
            || has_answer && is_question_heading(title)
            || section[0].text.contains("<quiz")
        {
            self.out.skip_because(section[0].number, "this has no options, so it cannot be graded here");
        } else if self.stem_level == level && section[1..].iter().any(|line| line.kind != Kind::Blank) {
            self.out.skip_because(section[0].number, "this has no options, unlike the headings before it");
        } else if !title.is_empty() && !pattern!("(?i)contents|^(index|introduction|questions)$").is_match(title) {
            self.topics.push((level, plain(title)));
        }
    }

    fn question(&mut self, mut record: Record, lines: &[Line<'_>], group: &Group, end: usize) {
        match question::slots(lines, group) {
            Ok(slots) => record.slots = slots,
            Err(message) => return self.out.error(LineError::new(record.line, message)),
        }
        question::fill(&mut record, &lines[group.end.min(end)..end]);
        record.category = self.category();
        record.markup = Markup::Markdown;
        self.found.push(record);
    }
}

/// Given the lines between two lists of options, returns where the second question begins: at its number if it has one,
/// or else at the last paragraph of prose.
fn stem_start(lines: &[Line<'_>]) -> usize {
    let from = lines.iter().rposition(|line| line.kind == Kind::Hidden || is_answer(line)).map_or(0, |last| last + 1);
    let opens =
        |index: &usize| lines[*index].kind == Kind::Text && (*index == from || lines[index - 1].kind != Kind::Text);
    let is_numbered =
        |index: &usize| lines[*index].kind == Kind::Text && split_number(&strip_markup(lines[*index].text)).is_some();
    let is_prose = |index: &usize| !lines[*index].text.trim_start().starts_with(['!', '<', '|', '-', '$']);
    let mut starts = (from..lines.len()).filter(opens).filter(is_prose).rev();
    let last = starts.next();
    let earlier = starts.next();
    // A stem may be a lead-in such as "Consider this:", then code, then the question itself.
    let leads_in = |index: &usize| {
        lines[*index..last.unwrap_or(0)].iter().any(|line| line.kind == Kind::Code)
            && lines[*index].text.trim_end().ends_with(':')
    };
    (from..lines.len()).find(is_numbered).or(earlier.filter(leads_in)).or(last).unwrap_or(from)
}

/// Builds the stem from the heading and the lines under it, without the question's number.
fn stem(title: &str, lines: &[Line<'_>]) -> String {
    let is_label = |line: &&Line<'_>| {
        pattern!(r"(?i)^[#* ]*(options|choices|answers|question)[:* ]*$").is_match(line.text) && line.kind != Kind::Code
    };
    let lines: Vec<Line<'_>> = lines
        .iter()
        .filter(|line| !is_label(line))
        .copied()
        .skip_while(|line| matches!(line.kind, Kind::Blank | Kind::Boundary))
        .collect();
    match lines.split_first().filter(|(first, _)| title.is_empty() && first.kind == Kind::Text) {
        Some((first, rest)) => {
            let gap = if rest.first().is_some_and(|next| next.kind == Kind::Blank) { "\n\n" } else { "\n" };
            [&unnumbered(first.text.trim_start()), gap, &join(rest)].concat()
        }
        None => paragraphs([unnumbered(title), join(&lines)]),
    }
}

fn unnumbered(line: &str) -> String {
    let Some((bold, rest)) = line.strip_prefix("**").and_then(|rest| rest.split_once("**")) else {
        return split_number(line).map_or(line, |(_, _, rest)| rest).to_owned();
    };
    match split_number(bold) {
        Some((_, _, "")) => rest.trim_start_matches([':', '.', ' ']).to_owned(),
        Some((_, _, words)) if rest.trim().is_empty() => words.to_owned(),
        Some((_, _, words)) => format!("**{words}**{rest}"),
        None => line.to_owned(),
    }
}
