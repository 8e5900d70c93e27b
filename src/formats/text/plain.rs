//! Converts plain text to Markdown that displays as typed, with no more escapes than it needs.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::paragraphs;
use crate::{
    domain::{markdown, markdown::Piece},
    formats::pattern::pattern,
};

pub const LINE_BREAK: &str = "  \n";

pub fn from_plain(text: &str) -> String {
    from_indented(text.trim())
}

/// Like `from_plain`, but it keeps the first line's indentation too.
pub fn from_indented(text: &str) -> String {
    let lines: Vec<String> = keep_quoted_spaces(text).lines().map(keep_indent).collect();
    paragraphs(lines.split(String::is_empty).map(paragraph))
}

/// Turns indentation into no-break spaces, because Markdown drops leading spaces and pasted code needs them. A single
/// space is treated as a typo.
pub fn keep_indent(line: &str) -> String {
    let words = line.trim();
    let indent = &line[..line.len() - line.trim_start().len()];
    let width: usize = indent.chars().map(|space| if matches!(space, '\t' | '\u{2003}') { 4 } else { 1 }).sum();
    if width < 2 || words.is_empty() { words.to_owned() } else { "\u{a0}".repeat(width) + words }
}

fn paragraph(lines: &[String]) -> String {
    let typed = lines.join(LINE_BREAK);
    let inert = !has_marks(&typed) && lines.iter().all(|line| block_mark(line).is_none());
    // What is harmless alone could pair up with a delimiter in embedded Markdown.
    if inert || !super::has_embedded(&typed) && displays_as(&typed, &lines.join("\n")) {
        return typed;
    }
    lines.iter().map(|line| escape_block_mark(escape(line))).collect::<Vec<_>>().join(LINE_BREAK)
}

/// Returns whether a text has any character that could be inline Markdown syntax. Most text has none, so there is no
/// early exit, which lets the compiler test many bytes at once.
fn has_marks(text: &str) -> bool {
    let is_mark = |byte: u8| b"\\`*_~$[]<&".iter().fold(false, |found, mark| found | (byte == *mark));
    text.bytes().fold(false, |found, byte| found | is_mark(byte))
}

fn displays_as(markdown: &str, expected: &str) -> bool {
    let mut shown = String::new();
    let mut only_text = true;
    markdown::parse(markdown, |piece| match piece {
        Piece::Markdown(Event::Text(text)) => shown.push_str(&text),
        Piece::Markdown(Event::InlineHtml(html)) if markdown::html_tag(&html).is_none() => shown.push_str(&html),
        Piece::Markdown(Event::HardBreak) => shown.push('\n'),
        Piece::Markdown(Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph)) => {}
        _ => only_text = false,
    });
    only_text && shown == expected
}

/// Escapes anything that could be inline Markdown syntax, whatever syntax surrounds the text.
pub fn escape(text: &str) -> String {
    if !has_marks(text) {
        return text.to_owned();
    }
    let mut escaped = String::with_capacity(text.len() + 8);
    let mut before = None;
    for (offset, ch) in text.char_indices() {
        let rest = &text[offset + ch.len_utf8()..];
        let after = rest.chars().next();
        let between = |test: fn(char) -> bool| before.is_some_and(test) && after.is_some_and(test);
        let is_mark = match ch {
            '`' | '~' | '$' | '[' | ']' => true,
            '\\' => after.is_none_or(|next| next.is_ascii_punctuation()),
            '*' => !between(|side| side == ' '),
            '_' => !between(char::is_alphanumeric),
            '<' => after != Some(' '),
            '&' => pattern!("^#?[A-Za-z0-9]{1,32};").is_match(rest),
            _ => false,
        };
        escaped.extend(is_mark.then_some('\\').into_iter().chain([ch]));
        before = Some(ch);
    }
    escaped
}

/// Returns the offset of the character that would make a line a heading, list, quotation, rule or table.
fn block_mark(line: &str) -> Option<usize> {
    if line.starts_with(char::is_alphabetic) {
        return None;
    }
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    pattern!(r"^(#{1,6}([ \t]|$)|>|[-+]([ \t]|$)|[-=|: \t]+$|[0-9]{1,9}[.)]([ \t]|$))").is_match(line).then_some(digits)
}

pub fn escape_block_mark(mut line: String) -> String {
    if let Some(offset) = block_mark(&line) {
        line.insert(offset, '\\');
    }
    line
}

/// A page shows several spaces as one. Between quotation marks their number matters, so they become no-break spaces.
fn keep_quoted_spaces(text: &str) -> std::borrow::Cow<'_, str> {
    if !text.contains("  ") {
        return text.into();
    }
    let quoted = pattern!(r#""[^"\n]*"|“[^“”\n]*”|\B'[^'\n]*'\B|‘[^‘’\n]*’"#);
    quoted.replace_all(text, |found: &regex::Captures<'_>| keep_spaces(&found[0]))
}

/// Makes each run of spaces within a line show at its full length.
pub fn keep_spaces(text: &str) -> String {
    let runs = pattern!(r"(?m)( {2,})(\S)");
    runs.replace_all(text, |run: &regex::Captures<'_>| "\u{a0}".repeat(run[1].len()) + &run[2]).into_owned()
}
