//! Classifies each line of a Markdown quiz. A Markdown parser is not used, because it would end a list of options at a
//! code block that belongs to one of them.

use super::is_question_heading;
use crate::formats::{freeform::Fences, pattern::pattern};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind<'a> {
    Blank,
    Text,
    /// A fence, or a line within fences.
    Code,
    Heading(usize, &'a str),
    /// A horizontal rule, or a `<quiz>` tag around a question.
    Boundary,
    /// A task list item: whether it is ticked, and its text.
    Task(bool, &'a str),
    /// A lettered option: its position (A is 0), and its text.
    Lettered(usize, &'a str),
    Quote(&'a str),
    /// A line of a `<details>` block, its tags included.
    Hidden,
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub kind: Kind<'a>,
}

impl Line<'_> {
    pub fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start_matches([' ', '\t']).len()
    }
}

/// `numbers` has the number of each line.
pub fn classify(whole: &str, numbers: impl Iterator<Item = usize>) -> Vec<Line<'_>> {
    let mut fences = Fences::default();
    let mut is_hidden = false;
    let mut in_comment = false;
    let mut lines = Vec::new();
    let mut is_closed = false;
    for (number, text) in numbers.zip(whole.lines()) {
        let start = text.trim_start();
        if in_comment || !fences.is_open() && start.starts_with("<!--") {
            in_comment = !text.contains("-->");
            if in_comment || text.trim_end().ends_with("-->") {
                continue;
            }
        }
        let mut kind = if fences.is_code(text) { Kind::Code } else { kind_of(start.trim_end()) };
        if let Kind::Task(_, option) | Kind::Lettered(_, option) = kind {
            // A fence may open on the option's own line.
            fences.is_code(option);
        }
        // A block that is never closed must not swallow the questions below it.
        let is_question = matches!(kind, Kind::Heading(_, title) if is_question_heading(title));
        is_hidden &= is_closed || !is_question && kind != Kind::Boundary;
        if kind == Kind::Text && pattern!("(?i)^<details").is_match(start) {
            let below = &whole[start.as_ptr().addr() - whole.as_ptr().addr() + 1..];
            is_closed = pattern!("(?i)</?details").find(below).is_some_and(|tag| tag.as_str().contains('/'));
            is_hidden = true;
        }
        if is_hidden {
            is_hidden = kind == Kind::Code || !pattern!("(?i)</details>").is_match(text);
            kind = Kind::Hidden;
        }
        lines.push(Line { number, text, kind });
    }
    lines
}

fn kind_of(line: &str) -> Kind<'_> {
    let after = |mark: regex::Match<'_>| &line[mark.end()..];
    if line.is_empty() {
        Kind::Blank
    } else if let Some(mark) = pattern!(r"^#{1,6}(\s+|$)").find(line) {
        let title = after(mark);
        let title =
            title.rsplit_once(" #").filter(|(_, rest)| rest.trim_matches('#').is_empty() && title.ends_with("##"));
        Kind::Heading(mark.as_str().trim_end().len(), title.map_or(after(mark), |(title, _)| title))
    } else if pattern!(r"(?i)^([-*_]( ?[-*_]){2,}|={3,}|</?\??quiz\??>|<hr ?/?>)$").is_match(line) {
        Kind::Boundary
    } else if let Some(mark) =
        pattern!(r"^(([-*+]|[0-9]+[.)])\s*(\[\s*[xX✓✔*]?\s*\]|\(\s*[xX*]?\s*\))|\[[ xX]\])\s*").find(line)
        && !(after(mark).starts_with('(') && mark.as_str().ends_with(']'))
    {
        Kind::Task(mark.as_str()[1..].contains(['x', 'X', '✓', '✔', '*']), after(mark))
    } else if let Some(mark) =
        pattern!(r"^([-*+]\s+)?(\*\*\(?[A-Za-z]([.:)]\*\*|\*\*[.:)])|\(?[A-Za-z] ?[:：)]|[A-Za-z]\.(\s|$))\s*")
            .find(line)
        && let Some(letter) = mark.as_str().bytes().find(u8::is_ascii_alphabetic)
    {
        Kind::Lettered(usize::from(letter.to_ascii_uppercase() - b'A'), after(mark))
    } else if let Some(quoted) = line.strip_prefix('>') {
        Kind::Quote(quoted.strip_prefix(' ').unwrap_or(quoted))
    } else {
        Kind::Text
    }
}

/// Joins the lines into one text, without the indentation that they share.
pub fn join(lines: &[Line<'_>]) -> String {
    let margin = lines.iter().filter(|line| !line.text.trim().is_empty()).map(Line::indent).min().unwrap_or(0);
    let texts =
        lines.iter().map(|line| if line.kind == Kind::Boundary { "" } else { &line.text[line.indent().min(margin)..] });
    texts.collect::<Vec<_>>().join("\n").trim_matches('\n').trim_end().to_owned()
}
