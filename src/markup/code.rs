//! Code blocks, highlighted with classes because the content security policy allows no inline style.

use std::sync::{Arc, Mutex, PoisonError};

use syntect::{
    html::{ClassStyle, ClassedHTMLGenerator},
    parsing::SyntaxSet,
    util::LinesWithEndings,
};

/// Highlighting runs regular expressions. What is past these limits, which are for one text, is left plain.
const MAX_BYTES: usize = 16 * 1024;
const MAX_LINE_BYTES: usize = 500;
/// Each change of language may mean compiling one.
const MAX_CHANGES: usize = 12;
/// A set of syntaxes keeps about 8 MiB for each language that it has highlighted, so it is replaced after this many.
const KEPT_LANGUAGES: usize = 2;

/// Highlights the code blocks of one text.
#[derive(Default)]
pub struct Highlighter {
    bytes: usize,
    language: String,
    changes: usize,
}

impl Highlighter {
    pub fn block(&mut self, language: &str, code: &str) -> String {
        let html = self.highlight(language, code).unwrap_or_else(|| super::escape(code));
        format!(r#"<pre tabindex="0"><code>{html}</code></pre>"#)
    }

    fn highlight(&mut self, language: &str, code: &str) -> Option<String> {
        let token = match language.split([' ', ',']).next()? {
            "" | "text" | "txt" => return None,
            "http" => return Some(super::http::highlight(code)),
            "shell" | "console" => "bash",
            "typescript" | "ts" => "js",
            "csharp" => "cs",
            token => token,
        };
        if self.bytes + code.len() > MAX_BYTES || code.lines().any(|line| line.len() > MAX_LINE_BYTES) {
            return None;
        }
        if self.language != token {
            if self.changes == MAX_CHANGES {
                return None;
            }
            (self.language, self.changes) = (token.into(), self.changes + 1);
        }
        self.bytes += code.len();
        let syntaxes = syntaxes_for(token)?;
        let mut html = ClassedHTMLGenerator::new_with_class_style(
            syntaxes.find_syntax_by_token(token)?,
            &syntaxes,
            ClassStyle::SpacedPrefixed { prefix: "h-" },
        );
        for line in LinesWithEndings::from(code) {
            html.parse_html_for_line_which_includes_newline(line).ok()?;
        }
        Some(html.finalize())
    }
}

/// Returns `None` for an unknown language.
fn syntaxes_for(token: &str) -> Option<Arc<SyntaxSet>> {
    /// With the names of the languages that it has highlighted.
    static CURRENT: Mutex<Option<(Arc<SyntaxSet>, Vec<String>)>> = Mutex::new(None);
    let fresh = || (Arc::new(SyntaxSet::load_defaults_newlines()), Vec::new());
    let mut current = CURRENT.lock().unwrap_or_else(PoisonError::into_inner);
    let current = current.get_or_insert_with(fresh);
    let name = current.0.find_syntax_by_token(token)?.name.clone();
    if !current.1.contains(&name) {
        if current.1.len() == KEPT_LANGUAGES {
            *current = fresh();
        }
        current.1.push(name);
    }
    Some(current.0.clone())
}
