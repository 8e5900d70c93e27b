//! Carries finished Markdown, such as a picture or a formula, inside text that is otherwise plain.
//!
//! This lets a Word document or a workbook go through the same readers as a text file. The Markdown stands between two
//! of Unicode's noncharacters, which are reserved for a program's internal use.

use std::borrow::Cow;

use crate::formats::{draft::LineError, pattern::pattern};

pub(super) const OPEN: char = '\u{fdd0}';
const CLOSE: char = '\u{fdd1}';
/// Stands for a line end, so that a table takes up one line of the text.
const NEWLINE: &str = "\u{fdd2}";
const SPAN: &str = "\u{fdd0}([^\u{fdd0}\u{fdd1}]*)\u{fdd1}";

pub fn embed(markdown: &str) -> String {
    format!("{OPEN}{}{CLOSE}", markdown.replace('\n', NEWLINE))
}

pub fn has_embedded(text: &str) -> bool {
    text.contains(OPEN)
}

/// Returns only the words of a text.
pub fn without_embedded(text: &str) -> Cow<'_, str> {
    if has_embedded(text) { pattern!(SPAN).replace_all(text, "") } else { text.into() }
}

/// Returns a text for a field that takes no markup. Raised text follows a caret, so that 10³ does not become 103.
pub fn flatten(text: &str) -> String {
    without_embedded(&text.replace(&embed("<sup>"), "^")).into_owned()
}

/// Converts a text with `convert`, and leaves the Markdown that is embedded in it as it is.
pub(super) fn convert_around(
    text: &str,
    convert: impl FnOnce(&str) -> Result<String, LineError>,
) -> Result<String, LineError> {
    if !has_embedded(text) {
        return convert(text);
    }
    let mut spans = Vec::new();
    let numbered = pattern!(SPAN).replace_all(text, |span: &regex::Captures<'_>| {
        spans.push(span[1].replace(NEWLINE, "\n"));
        embed(&(spans.len() - 1).to_string())
    });
    let converted = convert(&numbered)?;
    let restored = pattern!(SPAN).replace_all(&converted, |span: &regex::Captures<'_>| {
        span[1].parse().ok().and_then(|number: usize| spans.get_mut(number)).map(std::mem::take).unwrap_or_default()
    });
    Ok(pattern!(" *\n(?: *\n){2,}").replace_all(&restored, "\n\n").trim_matches(['\n', ' ']).to_owned())
}
