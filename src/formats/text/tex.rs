//! Finds TeX in text whose format does not say whether it has any, and leaves prices, variables and patterns alone.

use std::borrow::Cow;

use super::{embedded::embed, inline::math};
use crate::formats::pattern::pattern;

/// Whether a stem is about something that uses TeX's delimiters for another purpose, or about TeX itself.
pub fn rules_out_formulas(stem: &str) -> bool {
    let subjects =
        pattern!(r"(?i-u)\b(reg(ular )?ex(p|pressions?)?|sed|e?grep|awk|vim?|perl|php|bash|(la)?tex|markdown)\b");
    subjects.is_match(stem)
}

/// Returns the text with each formula embedded as Markdown. `decode` is applied to each formula's source.
pub fn embed_formulas<'a>(text: &'a str, decode: impl Fn(&str) -> Cow<'_, str>) -> Cow<'a, str> {
    if !text.contains(['$', '\\']) {
        return text.into();
    }
    let shapes = pattern!(
        r"(?s)`[^`\n]+`|\x{fdd0}[^\x{fdd1}]*\x{fdd1}|\\\$|\\\((.+?)(?:\\\)|\z)|\\\[(.+?)(?:\\\]|\z)|\$\$([^$]+)\$\$",
        r"|\$([^$\n]+)\$",
    );
    let mut edits = Vec::new();
    let mut from = 0;
    while let Some(found) = shapes.captures_at(text, from) {
        let whole = found.get_match();
        from = whole.end();
        let Some(source) = found.iter().skip(1).flatten().next().filter(|source| source.end() < whole.end()) else {
            continue;
        };
        let is_apart = !text[..whole.start()].ends_with(|last: char| last.is_ascii_alphanumeric() || last == '\\');
        let is_formula = match found.get(4) {
            Some(_) => is_between_dollars(source.as_str(), &text[whole.end()..]),
            None => !is_pattern(source.as_str()) && (found.get(3).is_none() || !is_prose(source.as_str())),
        };
        if is_apart && is_formula {
            let is_display = found.get(2).or(found.get(3)).is_some();
            edits.push((whole.range(), embed(&math(&decode(source.as_str()), is_display))));
        } else if found.get(4).is_some() {
            // The first sign was a price, so the second may open a formula.
            from = source.end();
        }
    }
    super::edit(text, edits).into()
}

fn is_between_dollars(source: &str, after: &str) -> bool {
    let has_command = pattern!(r"\\[A-Za-z]{2}").is_match(source);
    let is_padded = source.starts_with(' ') || source.ends_with(' ');
    let is_tight = !is_padded || has_command && source.starts_with(' ') && source.ends_with(' ');
    let is_unfinished = source.ends_with(['/', ':', '(', '=', ',', ';', '–', '.', '&', '"', '[', '{'])
        || source.ends_with(['+', '-', '*']) && !source.contains('^');
    is_tight
        && !is_unfinished
        && !after.starts_with(|next: char| next.is_ascii_alphanumeric() || "({_".contains(next))
        && (has_command || source.contains(char::is_alphanumeric) && !is_prose(source))
        && !is_pattern(source)
}

fn is_prose(source: &str) -> bool {
    let symbols = pattern!(r"^(?:a?(?:sin|cos|tan)h?|sec|log|exp|lim|max|min|mod|gcd|det|[A-Z]{3}|[a-dmx-z]{3})$");
    let mut words = pattern!(r"\p{L}{3,}").find_iter(source);
    !source.contains(['\\', '^', '{'])
        && (words.any(|word| !symbols.is_match(word.as_str())) || pattern!(" (or|to|vs|ou|et) ").is_match(source))
}

/// A regular expression escapes its brackets as TeX opens a formula, as in `\(\d{3}\)`.
fn is_pattern(source: &str) -> bool {
    pattern!(r"\\[dwsDWb.*+?](?:[^A-Za-z]|$)|\[\^|\[[0a-z]-[9a-z]\][*+{]|\.[*+]").is_match(source)
}
