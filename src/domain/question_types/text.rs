//! Text questions. `static/js/typed.js` repeats these rules for offline practice.

use unicode_normalization::UnicodeNormalization;

use super::{Control, QuestionType, TypedAnswers, typed};
use crate::domain::{
    named::named_enum,
    question::Question,
    response::{Response, ResponseError},
    validate::FieldError,
};

named_enum! {
    /// How closely a response must match an accepted answer.
    #[derive(Default)]
    pub enum Strictness {
        #[default]
        Loose = ("loose", "Ignore case and extra spaces"),
        Case = ("case", "Case matters"),
        Exact = ("exact", "Every character matters"),
    }
}

impl Strictness {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// Returns a text without the differences that do not matter.
    pub fn fold(self, text: &str) -> String {
        let cased = match self {
            Self::Exact => return text.to_owned(),
            Self::Case => text.to_owned(),
            // Going through upper case makes "ß" equal to "ss".
            Self::Loose => text.to_uppercase().to_lowercase(),
        };
        as_ascii_keyboard(&cased).nfc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

/// Undoes what keyboards do unasked: full-width letters, curly quotes and invisible marks of direction. Unicode's
/// compatibility form is not used, because it would make "10³" equal to "103".
pub(super) fn as_ascii_keyboard(text: &str) -> String {
    let replace = |ch: char| match ch {
        '！'..='～' => char::from_u32(ch as u32 - 0xfee0),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{61c}' | '\u{feff}' => None,
        _ => Some(ch),
    };
    text.chars().filter_map(replace).collect()
}

pub struct Text;

impl QuestionType for Text {
    fn control(&self) -> Control {
        Control::Line
    }

    fn fields(&self) -> &'static [&'static str] {
        &["accept", "wrong", "match"]
    }

    fn validate(&self, question: &Question, found: &mut Vec<FieldError>) {
        typed::validate(question, |_| None, found);
    }

    fn instruction(&self, question: &Question) -> String {
        match question.strictness {
            Strictness::Loose => "Type your answer",
            Strictness::Case => "Type your answer (case matters)",
            Strictness::Exact => "Type your answer (case and spaces matter)",
        }
        .into()
    }

    fn check(&self, _: &Question, _: &Response) -> Result<(), ResponseError> {
        Ok(())
    }

    fn is_correct(&self, question: &Question, response: &Response) -> bool {
        typed::is_correct(question, response)
    }

    fn typed(&self) -> Option<&dyn TypedAnswers> {
        Some(self)
    }
}

impl TypedAnswers for Text {
    fn canonical(&self, question: &Question, response: &str) -> Option<String> {
        Some(question.strictness.fold(response))
    }

    fn entry(&self, _: &Question, response: &str) -> Option<String> {
        Some(response.trim().into())
    }

    fn matches(&self, question: &Question, written: &str, response: &str) -> bool {
        question.strictness.fold(written) == question.strictness.fold(response)
    }

    fn describe(&self, _: &Question, written: &str) -> String {
        written.to_owned()
    }

    fn meaning(&self, question: &Question, written: &str) -> String {
        format!("{} {}", question.strictness.name(), question.strictness.fold(written))
    }
}
