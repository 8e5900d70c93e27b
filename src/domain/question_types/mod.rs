//! The question types. Each module validates, grades and describes one of them.

mod choice;
mod matching;
mod number;
pub mod numeric;
mod options;
mod ordering;
#[cfg(test)]
mod tests;
pub mod text;
mod typed;

use super::{
    order::OptionIndex,
    question::{Question, QuestionKind},
    response::{Response, ResponseError},
    validate::FieldError,
};

/// How a learner gives an answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Control {
    /// By checking options.
    Options,
    /// By choosing an option in each row.
    Slots,
    /// By typing a line.
    Line,
}

pub trait QuestionType {
    fn control(&self) -> Control;

    /// Returns the names of the fields that hold this type's options and key.
    fn fields(&self) -> &'static [&'static str];

    /// Adds the errors in those fields.
    fn validate(&self, question: &Question, found: &mut Vec<FieldError>);

    /// Returns what the form tells the learner to do.
    fn instruction(&self, question: &Question) -> String;

    /// Returns why a response that is not blank cannot be graded.
    fn check(&self, question: &Question, response: &Response) -> Result<(), ResponseError> {
        options::check_count(question, response)
    }

    fn is_correct(&self, question: &Question, response: &Response) -> bool {
        response.slots().iter().copied().eq(self.key(question).into_iter().map(Some))
    }

    /// Returns the key as indexes into the options. It is empty for a type that has no options.
    fn key(&self, _question: &Question) -> Vec<OptionIndex> {
        Vec::new()
    }

    /// Returns the rules for a typed answer, if the type takes one.
    fn typed(&self) -> Option<&dyn TypedAnswers> {
        None
    }
}

/// What a type adds if its answers are typed. `written` is an entry of a question's `accept` or `wrong`.
pub trait TypedAnswers {
    /// Returns the form that all equal responses share, or `None` if the response cannot be read.
    fn canonical(&self, question: &Question, response: &str) -> Option<String>;

    /// Returns the entry that would accept a response.
    fn entry(&self, question: &Question, response: &str) -> Option<String>;

    fn matches(&self, question: &Question, written: &str, response: &str) -> bool;

    /// Returns an entry as plain text for a learner.
    fn describe(&self, question: &Question, written: &str) -> String;

    /// Returns an entry in a form that changes only if it would match other responses.
    fn meaning(&self, question: &Question, written: &str) -> String;
}

impl QuestionKind {
    pub fn rules(self) -> &'static dyn QuestionType {
        match self {
            Self::Single | Self::Multiple => &choice::Choice,
            Self::Ordering => &ordering::Ordering,
            Self::Matching => &matching::Matching,
            Self::Text => &text::Text,
            Self::Numeric => &numeric::Numeric,
        }
    }

    /// Returns the type of a question whose file gives accepted answers and no type. Codes such as the file mode 0644
    /// and the address 192.168.100.200 are taken as text.
    pub fn of_accepted(accept: &[String]) -> Self {
        let is_code = |written: &str| {
            matches!(written.as_bytes(), [b'0', b'0'..=b'9', ..])
                || written.matches('.').count() > 1 && !written.contains([' ', '±']) && !written.contains("..")
        };
        let is_number = |written: &String| numeric::fault(written).is_none() && !is_code(written);
        if accept.iter().all(is_number) { Self::Numeric } else { Self::Text }
    }

    /// Returns whether the whole task is to tell keys from distractors.
    pub fn is_choice(self) -> bool {
        self.rules().control() == Control::Options
    }

    pub fn has_slots(self) -> bool {
        self.rules().control() == Control::Slots
    }

    pub fn is_typed(self) -> bool {
        self.rules().control() == Control::Line
    }
}

impl Question {
    pub fn rules(&self) -> &'static dyn QuestionType {
        self.kind.rules()
    }
}
