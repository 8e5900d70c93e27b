//! Finds scenarios that several numbered questions share, under a line such as "Questions 3 to 5 refer to the following".

use std::ops::Range;

use super::{Line, Shape, join, outline::Outline, strip_markup};
use crate::formats::{
    draft::Collector,
    pattern::pattern,
    record::explanation_line,
    text::{excerpt, paragraphs},
};

const MAX_LINES: usize = 300;
/// Under a heading that only names questions, a shorter text is an instruction.
const MIN_BYTES: usize = 60;
const RANGE: &str =
    r"(?i)\s?[(\[]?(?:for\s)?questions\s+#?([0-9]{1,6})\s*(?:[-–—&]|to|and|through)\s*#?([0-9]{1,6})[)\]]?";

pub struct Scenario {
    /// The numbers of the lines that it applies to.
    pub lines: Range<usize>,
    pub text: String,
    /// The number of its last question, if the heading says.
    last: Option<usize>,
}

pub fn is_scenario_heading(line: &str) -> bool {
    let heading = pattern!(
        r"(?i)^(?:(?:case study|scenario|passage|vignette)\s*[0-9A-Z]?\s*(?:[:.–—]|- |$)",
        r"|(?:read|use|refer to|study) th(?:e|is) (?:following )?(?:case|scenario|passage|text|information|table|exhibit)",
        r".{0,80}\bquestions\b|the (?:next|following) (?:[a-z0-9]+ )?questions (?:refer|relate|are based))",
    );
    heading.is_match(&strip_markup(line))
}

/// Takes the scenarios out of the lines. `bound` then says where each one ends.
pub fn take(lines: &mut [Line<'_>]) -> Vec<Scenario> {
    let mut scenarios = Vec::new();
    let mut is_in_stem = false;
    for index in 0..lines.len() {
        match lines[index].shape {
            Shape::Numbered(..) => is_in_stem = true,
            Shape::Option(_) | Shape::Task | Shape::Answer => is_in_stem = false,
            Shape::Text | Shape::Boundary => {
                if let Some((scenario, length)) = read(&lines[index..], is_in_stem) {
                    lines[index..index + length].iter_mut().for_each(Line::clear);
                    scenarios.push(scenario);
                }
            }
            Shape::Blank | Shape::Code => {}
        }
    }
    scenarios
}

/// Returns the scenario whose heading is the first line, and how many lines it takes up.
fn read(lines: &[Line<'_>], is_in_stem: bool) -> Option<(Scenario, usize)> {
    let heading = strip_markup(&lines[0].text);
    let range = pattern!(RANGE).captures(&heading).filter(|_| explanation_line(&heading).is_none());
    if range.is_none() && (is_in_stem || !is_scenario_heading(&heading)) {
        return None;
    }
    let above_options =
        lines.iter().take(MAX_LINES).take_while(|line| !line.is_option() && line.shape != Shape::Answer);
    let numbers: Vec<(usize, usize)> = above_options
        .enumerate()
        .filter_map(|(index, line)| match line.shape {
            Shape::Numbered(number, _) => Some((index, number)),
            _ => None,
        })
        .collect();
    let &(length, first) = match &range {
        Some(range) => numbers.iter().rfind(|(_, number)| range[1].parse() == Ok(*number))?,
        // A list in the scenario or in the stem counts from 1.
        None => {
            numbers.chunk_by(|left, right| left.1 + 1 == right.1).find(|run| run.len() == 1 || run[0].1 > 1)?.first()?
        }
    };
    // The numbers mean nothing on the site. A title is kept, but a sentence about them is not.
    let title = match &range {
        Some(range) if range[0].contains(['(', '[']) => pattern!(RANGE).replace(&heading, "").into_owned(),
        _ if pattern!(r"(?i)\bquestions\b").is_match(heading.split([':', '.']).next()?) => {
            heading.split_once([':', '.']).map_or("", |(_, rest)| rest).to_owned()
        }
        _ => heading.clone(),
    };
    let body = join(&lines[1..length]);
    let text = paragraphs([title.trim(), &body]);
    let is_announced = pattern!("(?i)refer|follow|based|case|scenario|passage|below").is_match(&heading);
    let last = range.and_then(|range| range[2].parse().ok()).or_else(|| Some(first + stated_count(&heading)? - 1));
    let scenario = Scenario { lines: lines[0].number..usize::MAX, text, last };
    (scenario.text.len() >= MIN_BYTES || is_announced && !body.is_empty()).then_some((scenario, length))
}

fn stated_count(heading: &str) -> Option<usize> {
    const WORDS: [&str; 9] = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let count = pattern!("(?i)(?:next|following) ([a-z]+|[1-9][0-9]?) questions").captures(heading)?[1].to_lowercase();
    count.parse().ok().or_else(|| Some(2 + WORDS.iter().position(|word| *word == count)?))
}

/// Ends each scenario after its last question. If it names none, it runs to the next scenario.
pub fn bound(scenarios: &mut [Scenario], outline: &Outline, lines: &[Line<'_>], out: &mut Collector) {
    let ends: Vec<usize> = scenarios.iter().skip(1).map(|next| next.lines.start).chain([usize::MAX]).collect();
    for (scenario, end) in scenarios.iter_mut().zip(ends) {
        let from = outline.questions.partition_point(|question| lines[question.start].number < scenario.lines.start);
        let questions = outline.questions[from..].iter().take_while(|question| lines[question.start].number < end);
        let mut previous = 0;
        let mut beyond = questions
            .filter_map(|question| Some((lines[question.start].number, question.number?)))
            .filter(|&(_, number)| {
                std::mem::replace(&mut previous, number) > number || scenario.last.is_some_and(|last| number > last)
            });
        scenario.lines.end = beyond.next().map_or(end, |(line, _)| line);
        if scenario.last.is_none() {
            let message = format!(
                "the scenario “{}” does not say which questions share it, so all that follow it do, up to the next \
                 scenario; to limit that, add words such as “(questions 3-4)” to its first line",
                excerpt(&scenario.text)
            );
            out.warn(scenario.lines.start, message);
        }
    }
}
