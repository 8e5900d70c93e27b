//! Errors and warnings about a line of a file, raised by a file reader, the linter or an import.

use serde::{Deserialize, Serialize};

use super::editing::ContentKind;

/// An error, warning or skipped question.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Finding {
    pub file: String,
    pub line: usize,
    /// The message as worded for the command line.
    pub message: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<Box<Cause>>,
    /// The lint rule that raised it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    /// Advice on how to fix it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub help: Option<String>,
}

impl Finding {
    pub fn new(file: impl Into<String>, line: usize, message: impl Into<Message>) -> Self {
        let Message { text, cause } = message.into();
        Self { file: file.into(), line, message: text, cause, rule: None, help: None }
    }
}

impl std::fmt::Display for Finding {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}:{}: {}", self.file, self.line, self.message)
    }
}

/// A finding's text, with its cause if that is one that pages word differently.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    pub cause: Option<Box<Cause>>,
}

impl<T: Into<String>> From<T> for Message {
    fn from(text: T) -> Self {
        Self { text: text.into(), cause: None }
    }
}

impl From<Cause> for Message {
    fn from(cause: Cause) -> Self {
        Self { text: cause.describe(Interface::CommandLine), cause: Some(Box::new(cause)) }
    }
}

/// A problem that is fixed with a flag on the command line but with a form field on the upload page, so the two word it
/// differently.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Cause {
    UnknownFormat {
        formats: Vec<String>,
    },
    GuessedEncoding {
        encoding: String,
        /// One line as it was read.
        #[serde(default)]
        line: String,
        /// Other encodings, each with that line as it would read it.
        #[serde(default)]
        others: Vec<(String, String)>,
    },
    /// `formatting` is a phrase such as "bold text".
    KeysFromFormatting {
        formatting: String,
        questions: usize,
    },
    UnknownColumns,
    /// `map` is in the form that `--columns` takes. `unread` names the columns that it leaves out.
    GuessedColumns {
        map: String,
        unread: Vec<String>,
    },
    NoStemColumn,
    NoKeyColumn,
    KeyMayBeNumber {
        key: String,
    },
    MixedKeyBases {
        key: String,
    },
    UnknownKeyBase {
        key: String,
    },
    KeyIsNumberOrText {
        key: String,
    },
    KeyIsLetterOrText {
        key: String,
    },
    EditConflict {
        kind: ContentKind,
        id: String,
        /// The start of a question's stem on the site. Pages show it, since a spreadsheet's ids are generated.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        excerpt: Option<String>,
        is_missing: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Interface {
    CommandLine,
    Page,
}

impl Cause {
    pub fn describe(&self, interface: Interface) -> String {
        let pick = |command_line: &str, page: &str| {
            if interface == Interface::CommandLine { command_line.to_owned() } else { page.to_owned() }
        };
        let set_base = pick("pass --key-base 0 or --key-base 1", "set “Answers count from” below");
        let ambiguous = |key: &str, way: &str, for_position: &str| {
            let for_text =
                pick("map its column as `key-text` with --columns", "say that its column holds the option’s text");
            format!(
                "answer {key} is both an option's {way} and another option's text; for the {way}, {for_position}; \
                 for the text, {for_text}, or write the letter and the text, as in `B. {key}`"
            )
        };
        match self {
            Self::UnknownFormat { formats } => {
                let remedy = pick(&format!("name it with --format: {}", formats.join(", ")), "set “Format” below");
                format!("the format was not recognized; {remedy}")
            }
            Self::GuessedEncoding { encoding, line, .. } => {
                let remedy = pick("pass --encoding", "choose another encoding");
                format!(
                    "the file is not UTF-8, and was read as {encoding}, which gives “{line}”; if that looks wrong, {remedy}"
                )
            }
            Self::KeysFromFormatting { formatting, questions } => {
                let remedy = pick("check them with `cutscore check --json`", "check them in the preview");
                let subject = if *questions == 1 { "a question".to_owned() } else { format!("{questions} questions") };
                format!("the correct answers of {subject} were taken from {formatting}; {remedy}")
            }
            Self::UnknownColumns => {
                let remedy = pick("name them with --columns, such as stem=A,options=B-E,key=F", "say what they hold");
                format!("the columns were not recognized; {remedy}")
            }
            Self::GuessedColumns { map, unread } => {
                let unread =
                    if unread.is_empty() { String::new() } else { format!(", which leaves out {}", unread.join(", ")) };
                let guess = pick(&format!("the sheet was read as --columns {map}{unread}"), "the columns were guessed");
                format!("no header was recognized, so {guess}")
            }
            Self::NoStemColumn => format!("no column holds the question{}", pick(" (`stem`)", "")),
            Self::NoKeyColumn => {
                format!("no column holds the answer{}", pick(" (`key`, `key-text`, `right` or `marks`)", ""))
            }
            Self::KeyMayBeNumber { key } => {
                format!("answer {key} is not one of the options; if it is an option's number, {set_base}")
            }
            Self::MixedKeyBases { key } => {
                format!("some of the file's keys count from 0 and some from 1, so answer {key} is unclear; {set_base}")
            }
            Self::UnknownKeyBase { key } => format!(
                "the file does not show whether its keys count from 0 or from 1, so answer {key} is unclear; {set_base}"
            ),
            Self::KeyIsNumberOrText { key } => ambiguous(key, "number", &set_base),
            Self::KeyIsLetterOrText { key } => ambiguous(key, "letter", "put `Option` before it"),
            Self::EditConflict { kind, id, excerpt, is_missing } => {
                let name = match (interface, excerpt) {
                    (Interface::Page, Some(excerpt)) => format!("“{excerpt}”"),
                    _ => format!("`{id}`"),
                };
                let kind = kind.label().to_lowercase();
                let how = if *is_missing { "is missing" } else { "differs" };
                let remedy = pick("settle it at /author/conflicts", "settle the conflict");
                format!("{kind} {name} was edited on the site and {how} here; the edit stays until you {remedy}")
            }
        }
    }
}
