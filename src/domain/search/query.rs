//! Reads what was typed into a search box. Quotes, `or` and `-` work as in a web search.

use std::fmt;

use super::words::{is_stop_word, words};

/// The rest of a longer search is ignored.
const MAX_CHARACTERS: usize = 200;
const QUOTES: [char; 9] = ['"', '“', '”', '„', '«', '»', '「', '」', '＂'];

/// A document must satisfy every clause.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    pub(super) clauses: Vec<Clause>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Clause {
    /// There are several where they were joined by `or`.
    pub terms: Vec<Term>,
    pub is_excluded: bool,
}

/// Words that must be next to each other: a quoted phrase, or something like "CI/CD".
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Term {
    pub words: Vec<String>,
    pub is_quoted: bool,
}

impl Query {
    pub fn parse(typed: &str) -> Self {
        let typed: String = typed.chars().take(MAX_CHARACTERS).collect();
        let mut clauses: Vec<Clause> = Vec::new();
        let mut follows_or = false;
        let mut follows_minus = false;
        for (part, is_quoted) in typed.split(QUOTES).zip([false, true].into_iter().cycle()) {
            for piece in if is_quoted { vec![part] } else { part.split_whitespace().collect() } {
                let term = Term { words: words(piece), is_quoted };
                let is_excluded =
                    if is_quoted { follows_minus } else { piece.starts_with('-') && !piece.starts_with("--") };
                match clauses.last_mut() {
                    _ if term.words.is_empty() => {}
                    Some(_) if !is_quoted && piece.eq_ignore_ascii_case("or") => follows_or = true,
                    Some(last) if std::mem::take(&mut follows_or) && !is_excluded && !last.is_excluded => {
                        last.terms.push(term)
                    }
                    _ => clauses.push(Clause { terms: vec![term], is_excluded }),
                }
            }
            follows_minus = part == "-" || part.ends_with(" -");
        }
        Self { clauses }
    }

    /// Returns a copy in which each wanted word is replaced by its correction, if it has one.
    pub(super) fn with_corrections(&self, correction: impl Fn(&str) -> Option<String>) -> Self {
        let mut corrected = self.clone();
        let terms =
            corrected.clauses.iter_mut().filter(|clause| !clause.is_excluded).flat_map(|clause| &mut clause.terms);
        for word in terms.flat_map(|term| &mut term.words).filter(|word| !is_stop_word(word)) {
            if let Some(correction) = correction(word) {
                *word = correction;
            }
        }
        corrected
    }
}

impl Clause {
    /// Returns the clause's words, unless it has quotes, `or` or `-`.
    pub(super) fn plain_words(&self) -> Option<&[String]> {
        match self.terms.as_slice() {
            [term] if !term.is_quoted && !self.is_excluded => Some(&term.words),
            _ => None,
        }
    }

    pub(super) fn is_stop_word(&self) -> bool {
        matches!(self.plain_words(), Some([word]) if is_stop_word(word))
    }
}

impl fmt::Display for Query {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let term =
            |term: &Term| if term.is_quoted { format!("\"{}\"", term.words.join(" ")) } else { term.words.join("-") };
        let clause = |clause: &Clause| {
            let terms: Vec<String> = clause.terms.iter().map(term).collect();
            format!("{}{}", if clause.is_excluded { "-" } else { "" }, terms.join(" or "))
        };
        out.write_str(&self.clauses.iter().map(clause).collect::<Vec<_>>().join(" "))
    }
}
