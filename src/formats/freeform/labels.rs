//! Recognizes the labels that start the lines of typed questions.

use crate::formats::pattern::pattern;

pub struct OptionLabel<'a> {
    /// A is 0.
    pub position: usize,
    /// The rest of the line.
    pub text: &'a str,
    /// Whether a star marks the option as right.
    pub is_starred: bool,
}

pub fn option_label(line: &str) -> Option<OptionLabel<'_>> {
    let line = line.trim();
    let label = pattern!(r"^(\* ?|[•-]\s+)?(\(?[A-Za-z] ?\)|\[[A-Za-z]\]|[A-Za-z]([.:、．）\t]| [-–.] ))\s*");
    let label = label.find(line).filter(|_| !pattern!(r"^(e\.g\.|i\.e\.|[A-Z]:\\)").is_match(line))?;
    let letter = label.as_str().bytes().find(u8::is_ascii_alphabetic)?;
    Some(OptionLabel {
        position: usize::from(letter.to_ascii_uppercase() - b'A'),
        text: &line[label.end()..],
        is_starred: line.starts_with('*'),
    })
}

/// Parses a leading question number. Returns the number, whether it has a word such as "Question" before it, and the
/// rest of the line.
pub fn split_number(line: &str) -> Option<(usize, bool, &str)> {
    let number = pattern!(
        r"^[\s_]*(?:((?i:(?:new )?question|item(?: id)?|câu|pregunta|pergunta|questão|frage|domanda|q)\s*(?i:no\.?",
        r"|[:#.])?\s*#?)([0-9]{1,6})(?:\s*[.):–-]+\s*|\s+|$)",
        r"|\(?([0-9]{1,6}) ?(?:[.):]-?(?:\s+|$)|[-–] |[、．]))",
    );
    // `1.Which` starts with a question number although it has no space, but `1.5 GB` does not.
    let found = number.captures(line).or_else(|| pattern!(r"^\s*()??([0-9]{1,4})[.)](?-u:\b)").captures(line))?;
    let rest = &line[found.get_match().end()..];
    let runs_on = found[0].ends_with('.') && rest.starts_with(|next: char| next.is_ascii_digit());
    let digits = found.get(2).or(found.get(3)).filter(|_| !runs_on)?;
    Some((digits.as_str().parse().ok()?, found.get(1).is_some(), rest))
}

/// Tracks whether the current line is inside a code fence.
#[derive(Default)]
pub struct Fences<'a>(Option<&'a str>);

impl<'a> Fences<'a> {
    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    pub fn is_code(&mut self, line: &'a str) -> bool {
        let line = line.trim();
        match self.0 {
            Some(fence) if line.starts_with(fence) && line.trim_matches(['`', '~']).is_empty() => self.0 = None,
            Some(_) => {}
            None => match pattern!("^(```+[^`]*|~~~.*)$").is_match(line) {
                true => self.0 = Some(&line[..line.len() - line.trim_start_matches(['`', '~']).len()]),
                false => return false,
            },
        }
        true
    }
}

/// Returns a line without its emphasis, its formatting tags, and any leading heading, list or check marks.
pub fn strip_markup(line: &str) -> String {
    let bare = pattern!(r"(?i)\*\*|__|</?(b|strong|p|em|i|h[1-6]|span)( [^<>]*)?>|<br ?/?>").replace_all(line, "");
    bare.trim_start_matches(['#', '>', '-', '*', '_', ' ', '\t', '✅', '✔', '\u{fe0f}'])
        .trim_end_matches(['*', ' '])
        .to_owned()
}
