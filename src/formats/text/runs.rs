//! Joins the differently formatted runs of a paragraph or a cell into one text, with the formatting embedded.

use super::embedded::{embed, without_embedded};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Script {
    #[default]
    Baseline,
    Raised,
    Lowered,
}

impl Script {
    /// Parses the value of `vertAlign`, which Word and Excel share.
    pub fn parse(value: &str) -> Self {
        match value {
            "superscript" => Self::Raised,
            "subscript" => Self::Lowered,
            _ => Self::Baseline,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    pub bold: bool,
    pub italic: bool,
    pub underline: bool,
    pub strike: bool,
    pub highlight: bool,
    /// Whether it has a color other than black.
    pub color: bool,
    pub script: Script,
}

#[derive(Clone, Debug, Default)]
pub struct Run {
    pub text: String,
    pub style: Style,
}

impl Run {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), style: Style::default() }
    }
}

/// Returns the formatting that all the words have. Punctuation is ignored, since people are careless in selecting it.
pub fn shared_style(runs: &[Run]) -> Style {
    let styles_of = |is_content: fn(char) -> bool| -> Vec<Style> {
        runs.iter().filter(|run| without_embedded(&run.text).contains(is_content)).map(|run| run.style).collect()
    };
    let mut styles = styles_of(char::is_alphanumeric);
    if styles.is_empty() {
        styles = styles_of(|ch| !ch.is_whitespace());
    }
    let all = |has: fn(&Style) -> bool| !styles.is_empty() && styles.iter().all(has);
    Style {
        bold: all(|style| style.bold),
        italic: all(|style| style.italic),
        underline: all(|style| style.underline),
        highlight: all(|style| style.highlight),
        color: all(|style| style.color),
        ..Style::default()
    }
}

/// Emphasis that covers the whole text is layout, or marks the key, so it is dropped.
pub fn join_runs(runs: &[Run]) -> String {
    let shared = shared_style(runs);
    let shown = |run: &Run| Style {
        // Markdown has no highlight.
        bold: run.style.bold && !shared.bold || run.style.highlight && !shared.highlight,
        italic: run.style.italic && !shared.italic,
        underline: run.style.underline && !shared.underline,
        highlight: false,
        color: false,
        ..run.style
    };
    let alike = runs.chunk_by(|left, right| shown(left) == shown(right));
    let written = alike.map(|runs| {
        let text: String = runs.iter().map(|run| &*run.text).collect();
        text.split('\n').map(|line| styled(line, shown(&runs[0]))).collect::<Vec<_>>().join("\n")
    });
    written.collect()
}

fn styled(text: &str, style: Style) -> String {
    // Markdown's delimiters work in any surroundings only if they touch a letter or a digit.
    let delimiter = match style {
        _ if super::has_embedded(text) => "",
        Style { strike: true, .. } => "~~",
        Style { bold: true, .. } => "**",
        Style { italic: true, .. } => "*",
        _ => "",
    };
    let mut text = wrap(text, char::is_alphanumeric, delimiter, delimiter);
    let script = match style.script {
        Script::Baseline => None,
        Script::Raised => Some("sup"),
        Script::Lowered => Some("sub"),
    };
    // Underlined spaces are a blank to fill in.
    if style.underline && text.trim().is_empty() && (text.len() > 2 || text.contains('\t')) {
        return "_____".into();
    }
    for tag in script.into_iter().chain(style.underline.then_some("u")) {
        text = wrap(&text, |ch| !ch.is_whitespace(), &format!("<{tag}>"), &format!("</{tag}>"));
    }
    text
}

/// Embeds `open` before the first character that is content, and `close` after the last.
fn wrap(text: &str, is_content: fn(char) -> bool, open: &str, close: &str) -> String {
    let rest = text.trim_start_matches(|ch| !is_content(ch));
    let content = rest.trim_end_matches(|ch| !is_content(ch));
    if content.is_empty() || open.is_empty() {
        return text.to_owned();
    }
    [&text[..text.len() - rest.len()], &embed(open), content, &embed(close), &rest[content.len()..]].concat()
}
