//! Converts text from other tools to this project's Markdown.

mod css;
mod embedded;
mod foreign;
mod html;
mod inline;
mod languages;
mod mathml;
mod plain;
mod runs;
mod tags;
#[cfg(test)]
mod tests;
mod tex;

use std::{borrow::Cow, ops::Range};

use pulldown_cmark::{Event, Options, Parser};
use unicode_normalization::{UnicodeNormalization, is_nfc};

pub use self::{
    embedded::{embed, flatten, has_embedded, without_embedded},
    inline::{image, math},
    languages::in_one_language,
    mathml::{accent, symbols},
    plain::{escape, from_plain, keep_spaces},
    runs::{Run, Script, Style, join_runs, shared_style},
    tags::is_html_tag,
};
use super::{draft::LineError, pattern::pattern};
use crate::domain::question::MAX_OPTIONS;

/// How a piece of text is written.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Markup {
    #[default]
    Plain,
    Html,
    Markdown,
    /// The format does not specify a markup. The text is treated as plain, except for fenced code, and obvious HTML and
    /// TeX.
    Unstated {
        tags: bool,
        entities: bool,
        formulas: bool,
    },
    /// Moodle's default, which is unstated text with TeX between `\(` and `\)` or `$$`.
    Moodle {
        tags: bool,
    },
}

impl Markup {
    /// Guesses the markup of all of a question's texts from its stem. If the question is about HTML, its tags are shown
    /// and not interpreted.
    pub fn guess(stem: &str, always_entities: bool) -> Self {
        let about_markup = pattern!(r"(?i-u)\b(x?html5?|xml|jsx|markup|tags?|elements?|entity|entities)\b");
        let written_in_html = pattern!(r"(?is-u:^\s*<(p|div)[ >]|</code>|</pre>)");
        let tags = !about_markup.is_match(stem) || written_in_html.is_match(stem);
        Self::Unstated { tags, entities: tags || always_entities, formulas: !tex::rules_out_formulas(stem) }
    }

    /// Returns the markup of text that was typed in an editor or a word processor, where a tag is never meant as HTML.
    pub fn typed(stem: &str) -> Self {
        Self::guess(stem, false).without_tags()
    }

    /// Returns the markup of text from a platform that always renders tags.
    pub fn rendered(stem: &str) -> Self {
        Self::Unstated { tags: true, entities: true, formulas: !tex::rules_out_formulas(stem) }
    }

    pub fn reads_tags(self) -> bool {
        !matches!(self, Self::Plain | Self::Unstated { tags: false, .. } | Self::Moodle { tags: false })
    }

    fn without_tags(self) -> Self {
        match self {
            Self::Unstated { formulas, .. } => Self::Unstated { tags: false, entities: false, formulas },
            other => other,
        }
    }

    /// Options that are each inside a different tag, such as `<b>text</b>` and `<i>text</i>`, ask about those tags.
    pub fn given_options<'a>(self, stem: &str, options: impl Iterator<Item = &'a str>) -> Self {
        let wrapped =
            options.filter_map(|option| pattern!(r"^<([a-z0-9]+)[^<>]*>([^<>]*)</[a-z0-9]+>$").captures(option.trim()));
        let wrapped: Vec<[&str; 2]> = wrapped.take(MAX_OPTIONS).map(|found| found.extract().1).collect();
        let differs_in_tag = |[tag, text]: &[&str; 2]| wrapped.iter().any(|[other, same]| other != tag && same == text);
        if !tags::has_markup(stem) && wrapped.iter().any(differs_in_tag) { self.without_tags() } else { self }
    }

    pub fn moodle(stem: &str) -> Self {
        Self::Moodle { tags: Self::guess(stem, true).reads_tags() }
    }

    pub fn to_markdown(self, text: &str) -> Result<String, LineError> {
        let mut text = normalize(text);
        if let Self::Unstated { entities, formulas: true, .. } = self
            && !pattern!("(?i)```|<code|<pre").is_match(&text)
        {
            text = tex::embed_formulas(&text, |tex| if entities { decode_entities(tex) } else { tex.into() })
                .into_owned()
                .into();
        }
        embedded::convert_around(&text, |text| self.convert(text))
    }

    fn convert(self, text: &str) -> Result<String, LineError> {
        match self {
            Self::Plain => Ok(from_plain(text)),
            Self::Html => html::to_markdown(text, false),
            Self::Markdown => foreign::from_markdown(text),
            Self::Unstated { tags, entities, .. } => from_unstated(text, tags, entities),
            Self::Moodle { .. }
                if text.contains('$') && pattern!(r"\$\$[^$]+\$\$").is_match(text)
                    || text.contains("\\(") && text.contains("\\)") =>
            {
                html::to_markdown(text, true)
            }
            Self::Moodle { tags } => from_unstated(text, tags, true),
        }
    }
}

/// Removes invisible differences between editors, which would give one question two ids. It composes accents with their
/// letters (NFC), and replaces no-break spaces between words with plain ones.
fn normalize(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let composed = if is_nfc(text) { text.into() } else { Cow::<str>::Owned(text.nfc().collect()) };
    if !composed.contains('\u{a0}') {
        return composed;
    }
    let normalize_line = |line: &str| {
        let (indent, words) = line.split_at(line.len() - line.trim_start().len());
        indent.to_owned() + &words.replace('\u{a0}', " ")
    };
    composed.split_inclusive('\n').map(normalize_line).collect::<String>().into()
}

fn from_unstated(text: &str, tags: bool, entities: bool) -> Result<String, LineError> {
    let prose = |text: &str| {
        if tags && tags::has_markup(text) {
            let markdown = html::to_markdown(text, true)?;
            if !markdown.is_empty() {
                return Ok(markdown);
            }
        }
        let decoded = if entities { decode_entities(text) } else { text.into() };
        Ok(from_plain(if decoded.trim().is_empty() { text } else { &decoded }))
    };
    if !text.contains("```") || text.contains("</pre>") {
        return prose(text);
    }
    let mut blocks = Vec::new();
    let mut done = 0;
    for fence in pattern!(r"(?s)```([A-Za-z0-9+#-]*)[ \t]*\n(.*?)```").captures_iter(text) {
        let whole = fence.get_match();
        blocks.extend([prose(&text[done..whole.start()])?, inline::code_block(&fence[2], &fence[1])]);
        done = whole.end();
    }
    blocks.push(prose(&text[done..])?);
    Ok(paragraphs(blocks))
}

/// Joins the texts that are not empty.
pub fn paragraphs<T: AsRef<str>>(texts: impl IntoIterator<Item = T>) -> String {
    let mut joined = String::new();
    for text in texts.into_iter().filter(|text| !text.as_ref().trim().is_empty()) {
        joined.push_str(if joined.is_empty() { "" } else { "\n\n" });
        joined.push_str(text.as_ref());
    }
    joined
}

/// Decodes HTML's named and numeric entities. An encoded carriage return is dropped, as literal ones already were.
pub fn decode_entities(text: &str) -> Cow<'_, str> {
    match html_escape::decode_html_entities(text) {
        Cow::Owned(decoded) => decoded.replace('\r', "").into(),
        unchanged => unchanged,
    }
}

/// Returns the events of a Markdown text with their byte ranges, for making small edits.
pub fn events(markdown: &str) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_MATH | Options::ENABLE_WIKILINKS;
    Parser::new_ext(markdown, options).into_offset_iter()
}

/// Applies replacements. Of two that overlap, the earlier wins.
pub fn edit(text: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    let mut edited = String::with_capacity(text.len());
    let mut done = 0;
    for (range, replacement) in edits {
        if range.start >= done {
            edited.extend([&text[done..range.start], &replacement]);
            done = range.end;
        }
    }
    edited + &text[done..]
}

/// Normalizes a text for comparison, removing differences in case, spacing, and the style of quotes and dashes.
pub fn fold(text: &str) -> String {
    let straighten = |ch| match ch {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' | '—' | '−' => '-',
        other => other,
    };
    normalize(&without_embedded(text))
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .to_lowercase()
        .chars()
        .map(straighten)
        .collect()
}

/// Returns the start of a text on one line, for use in a message.
pub fn excerpt(text: &str) -> String {
    let text = flatten(text);
    let text = text.trim();
    let end = text.floor_char_boundary(60);
    text[..end].replace('\n', " ") + if end < text.len() { "…" } else { "" }
}

/// Writes a list item's number in the style that HTML's `type` attribute names: `a`, `A`, `i`, `I` or `1`.
pub fn list_number(number: usize, style: &str) -> String {
    const NUMERALS: [(usize, &str); 9] =
        [(100, "C"), (90, "XC"), (50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")];
    let mut written = String::new();
    match (style, number) {
        ("a" | "A", 1..=26) => written.push(super::draft::letter(number - 1)),
        ("i" | "I", 1..400) => {
            let mut rest = number;
            for (value, numeral) in NUMERALS {
                written += &numeral.repeat(rest / value);
                rest %= value;
            }
        }
        _ => return number.to_string(),
    }
    if matches!(style, "a" | "i") { written.to_lowercase() } else { written }
}
