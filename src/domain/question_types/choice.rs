//! Single- and multiple-answer questions. The key is the options that are marked correct, in ascending order.

use super::{Control, QuestionType, options};
use crate::domain::{
    order::{OptionIndex, indexed},
    question::{Question, QuestionKind},
    response::number_word,
    validate::{FieldError, error},
};

pub struct Choice;

impl QuestionType for Choice {
    fn control(&self) -> Control {
        Control::Options
    }

    fn fields(&self) -> &'static [&'static str] {
        &["options", "correct"]
    }

    fn validate(&self, question: &Question, found: &mut Vec<FieldError>) {
        options::validate(question, found);
        check_key_count(question, found);
    }

    fn instruction(&self, question: &Question) -> String {
        format!("Choose {}", number_word(question.key().len()))
    }

    fn key(&self, question: &Question) -> Vec<OptionIndex> {
        indexed(&question.options).filter(|(_, option)| option.correct).map(|(index, _)| index).collect()
    }
}

fn check_key_count(question: &Question, found: &mut Vec<FieldError>) {
    let message = match (question.kind, question.key().len()) {
        _ if question.options.is_empty() => return,
        (_, 0) => "no option is marked correct".into(),
        (QuestionKind::Single, keys @ 2..) => {
            format!("a single-answer question needs 1 correct option, and this has {keys}")
        }
        (QuestionKind::Multiple, 1) => {
            "a multiple-answer question needs at least 2 correct options, and this has 1".into()
        }
        _ => return,
    };
    found.push(error("options", message));
}
