//! Keeps one language of a text that Moodle's multi-language filters would show in several.

use std::borrow::Cow;

use crate::formats::pattern::pattern;

const BLOCK: &str = concat!(
    r"(?is:\{\s*mlang\s+([a-z0-9_, -]+)\}(.*?)(?:\{\s*mlang\s*\}|\z)",
    r#"|<span\s+(?:lang=["']([a-z_-]+)["']\s+class=["']multilang["']"#,
    r#"|class=["']multilang["']\s+lang=["']([a-z_-]+)["'])"#,
    r"[^<>]*>((?:<span[^<>]*>[^<>]*</span>|.)*?)(?:</span>|\z))",
);

struct Version<'a> {
    languages: &'a str,
    text: &'a str,
}

impl Version<'_> {
    fn is_in(&self, language: &str) -> bool {
        self.languages.split(',').any(|listed| listed.trim().eq_ignore_ascii_case(language))
    }
}

/// If `language` is empty, it is set to the first that the text has. A passage that lacks it keeps its version for
/// "other" languages, or else its first.
pub fn in_one_language<'a>(text: &'a str, language: &mut String) -> Cow<'a, str> {
    if !text.contains("mlang") && !text.contains("multilang") {
        return text.into();
    }
    let mut passages: Vec<(std::ops::Range<usize>, Vec<Version<'_>>)> = Vec::new();
    for block in pattern!(BLOCK).captures_iter(text) {
        let whole = block.get_match();
        let (_, [languages, words]) = block.extract();
        let version = Version { languages, text: words };
        let is_between = |gap: &str| pattern!(r"^(\s|&nbsp;|<br ?/?>|</?p( [^<>]*)?>)*$").is_match(gap);
        match passages.last_mut() {
            Some((range, versions))
                if is_between(&text[range.end..whole.start()]) && versions[0].languages != languages =>
            {
                range.end = whole.end();
                versions.push(version);
            }
            _ => passages.push((whole.range(), vec![version])),
        }
    }
    if let Some((_, versions)) = passages.first().filter(|_| language.is_empty()) {
        *language = versions[0].languages.split(',').next().unwrap_or_default().trim().to_owned();
    }
    let edits = passages.into_iter().map(|(range, versions)| {
        let kept = [&**language, "other"].into_iter().find_map(|wanted| versions.iter().find(|one| one.is_in(wanted)));
        (range, kept.unwrap_or(&versions[0]).text.to_owned())
    });
    super::edit(text, edits.collect()).into()
}
