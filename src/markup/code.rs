//! Code blocks, highlighted with classes because the content security policy allows no inline style.

use std::sync::LazyLock;

use syntect::{
    html::{ClassStyle, ClassedHTMLGenerator},
    parsing::SyntaxSet,
    util::LinesWithEndings,
};

/// Highlighting runs regular expressions, so larger blocks and longer lines are left plain.
const MAX_BYTES: usize = 16 * 1024;
const MAX_LINE_BYTES: usize = 500;

static SYNTAXES: LazyLock<SyntaxSet> = LazyLock::new(SyntaxSet::load_defaults_newlines);

pub fn block(language: &str, code: &str) -> String {
    let html = highlight(language, code).unwrap_or_else(|| super::escape(code));
    format!(r#"<pre tabindex="0"><code>{html}</code></pre>"#)
}

fn highlight(language: &str, code: &str) -> Option<String> {
    let token = match language.split([' ', ',']).next()? {
        "" | "text" | "txt" => return None,
        "http" => return Some(super::http::highlight(code)),
        "shell" | "console" => "bash",
        "typescript" | "ts" => "js",
        "csharp" => "cs",
        token => token,
    };
    if code.len() > MAX_BYTES || code.lines().any(|line| line.len() > MAX_LINE_BYTES) {
        return None;
    }
    let syntax = SYNTAXES.find_syntax_by_token(token)?;
    let mut html =
        ClassedHTMLGenerator::new_with_class_style(syntax, &SYNTAXES, ClassStyle::SpacedPrefixed { prefix: "h-" });
    for line in LinesWithEndings::from(code) {
        html.parse_html_for_line_which_includes_newline(line).ok()?;
    }
    Some(html.finalize())
}
