//! Writes Markdown syntax: a paragraph's spans, code, math, links and images.

use super::plain::{LINE_BREAK, escape, escape_block_mark, from_indented, keep_indent};

pub enum Span {
    Text(String),
    Break,
    Code(String),
    /// Markdown to be wrapped in a delimiter, such as `**`.
    Styled(&'static str, String),
    /// Finished Markdown.
    Ready(String),
}

/// The spans of one paragraph, with HTML's rules for white space.
#[derive(Default)]
pub struct Spans(Vec<Span>);

impl Spans {
    pub fn push(&mut self, span: Span) {
        match (self.0.last_mut(), span) {
            (_, Span::Text(text) | Span::Code(text) | Span::Styled(_, text) | Span::Ready(text)) if text.is_empty() => {
            }
            (Some(Span::Text(last)), Span::Text(text)) | (Some(Span::Code(last)), Span::Code(text)) => {
                last.push_str(&text)
            }
            (Some(Span::Styled(last_mark, last)), Span::Styled(mark, text)) if *last_mark == mark => {
                last.push_str(&text)
            }
            (_, span) => self.0.push(span),
        }
    }

    pub fn into_paragraphs(self) -> String {
        if self.0.iter().all(|span| matches!(span, Span::Text(_) | Span::Break)) {
            let lines =
                self.0.iter().map(|span| if let Span::Text(text) = span { collapse_spaces(text) } else { "\n".into() });
            return from_indented(&lines.collect::<String>());
        }
        let lines: Vec<String> = self.markdown().lines().map(|line| escape_block_mark(keep_indent(line))).collect();
        super::paragraphs(lines.split(String::is_empty).map(|lines| lines.join(LINE_BREAK)))
    }

    /// Returns the spans as Markdown, with `\n` for each break.
    pub fn markdown(&self) -> String {
        let mut markdown = String::new();
        for (index, span) in self.0.iter().enumerate() {
            match span {
                Span::Text(text) => markdown.push_str(&escape(&collapse_spaces(text))),
                Span::Break => markdown.push('\n'),
                Span::Code(code) => markdown.push_str(&code_span(code)),
                Span::Ready(ready) => {
                    if ready.starts_with('[') && markdown.ends_with('!') {
                        markdown.insert(markdown.len() - 1, '\\');
                    }
                    markdown.push_str(ready);
                }
                Span::Styled(mark, inner) => {
                    // Markdown ignores a delimiter between a letter and punctuation, and would display it, so it is
                    // left out.
                    let word = char::is_alphanumeric;
                    let word_after = matches!(self.0.get(index + 1), Some(Span::Text(next)) if next.starts_with(word));
                    let shows =
                        markdown.ends_with(word) && !inner.starts_with(word) || word_after && !inner.ends_with(word);
                    markdown.extend(if shows { ["", inner, ""] } else { [mark, &**inner, mark] });
                }
            }
        }
        markdown
    }
}

/// Replaces each run of white space with one space. A run of no-break spaces at the start is kept, as indentation.
fn collapse_spaces(text: &str) -> String {
    if text.bytes().fold(true, |is_plain, byte| is_plain & (b' '..=b'~').contains(&byte)) && !text.contains("  ") {
        return text.to_owned();
    }
    let mut collapsed = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    let mut at_start = true;
    while let Some(ch) = chars.next() {
        at_start &= ch.is_whitespace();
        let in_run = at_start
            && (collapsed.ends_with('\u{a0}') || chars.peek().is_some_and(|next| matches!(next, ' ' | '\u{a0}')));
        if !(ch.is_ascii_whitespace() || ch == '\u{a0}' && !in_run) {
            collapsed.push(ch);
        } else if !collapsed.ends_with(' ') {
            collapsed.push(' ');
        }
    }
    collapsed
}

fn ticks_around(code: &str, minimum: usize) -> String {
    let longest = code.split(|ch| ch != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(minimum.max(longest + 1))
}

pub fn code_span(code: &str) -> String {
    let ticks = ticks_around(code, 1);
    let pad = if code.starts_with('`') || code.ends_with('`') { " " } else { "" };
    format!("{ticks}{pad}{code}{pad}{ticks}")
}

pub fn code_block(code: &str, language: &str) -> String {
    let ticks = ticks_around(code, 3);
    format!("{ticks}{language}\n{}\n{ticks}", code.trim_end().trim_start_matches('\n'))
}

pub fn math(tex: &str, display: bool) -> String {
    let tex = tex.split_whitespace().collect::<Vec<_>>().join(" ");
    // If a formula ends in one of these, our Markdown parser reads its `$` signs as prices, or the closing one as
    // escaped. An empty group prevents that.
    let guard = if tex.ends_with(['/', ':', '(', '=', ',', '–', '\\']) { " {}" } else { "" };
    let signs = if display { "$$" } else { "$" };
    if tex.is_empty() { tex } else { format!("{signs}{tex}{guard}{signs}") }
}

pub fn destination(url: &str) -> String {
    let mut written = String::with_capacity(url.len());
    for ch in url.trim().chars() {
        match ch {
            ' ' | '(' | ')' | '<' | '>' | '\\' | '|' | '$' => written.push_str(&format!("%{:02X}", ch as u32)),
            _ if ch.is_control() => {}
            _ => written.push(ch),
        }
    }
    written
}

pub fn image(alt: &str, url: &str) -> String {
    format!("![{}]({})", escape(collapse_spaces(alt).trim()), destination(url))
}
