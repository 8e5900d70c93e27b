//! What a learner chose or typed, and whether it is right. Grading is all or nothing.

use super::{named::named_enum, order::Order, question::Question, question_types::Control};
use crate::domain::order::{OptionIndex, ShownPosition};

named_enum! {
    pub enum Confidence {
        Sure = ("sure", "Sure"),
        Unsure = ("unsure", "Unsure"),
        Guessing = ("guessing", "Guessing"),
    }
}

named_enum! {
    /// Help that a learner had before answering, from least to most. The names sort the same way.
    pub enum Aid {
        Hint = ("hint", "after a hint"),
        /// The question was left blank in a sitting, whose review shows the key.
        LeftBlank = ("left-blank", "after the answer was open to you in a review"),
        Reveal = ("reveal", "after seeing the answer"),
    }
}

pub const MAX_RESPONSE_CHARACTERS: usize = 300;

/// A learner's answer to a question. A blank one, of any type, is `Chosen` with no entries.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(untagged)]
pub enum Response {
    /// The authored indexes of the chosen options. They are ascending for single- and multiple-answer questions.
    /// Ordering and matching questions have one slot for each step or prompt, and a slot may be empty.
    Chosen(Vec<Option<OptionIndex>>),
    /// The text exactly as it was typed.
    Typed(String),
}

impl Default for Response {
    fn default() -> Self {
        Self::Chosen(Vec::new())
    }
}

/// The fields of a form that hold a response. Each type reads one of them.
#[derive(Clone, Copy, Default)]
pub struct ResponseFields<'a> {
    /// Positions as shown.
    pub choice: &'a [String],
    pub response: &'a str,
}

/// Why a response cannot be graded.
#[derive(Debug, PartialEq, Eq)]
pub enum ResponseError {
    UnknownOption,
    Blank,
    WrongCount { needed: usize, chosen: usize },
    EmptySlot,
    Repeated,
    TooLong,
    NotANumber { unit: String },
    AmbiguousNumber { readings: [String; 2] },
}

pub fn number_word(number: usize) -> String {
    const WORDS: [&str; 10] = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(number).map_or_else(|| number.to_string(), |word| (*word).to_owned())
}

impl Response {
    pub fn read(question: &Question, order: &Order, fields: ResponseFields<'_>) -> Result<Self, ResponseError> {
        match question.rules().control() {
            Control::Options | Control::Slots => Self::read_choice(question, order, fields.choice),
            Control::Line if fields.response.trim().is_empty() => Ok(Self::default()),
            Control::Line if fields.response.chars().count() > MAX_RESPONSE_CHARACTERS => Err(ResponseError::TooLong),
            Control::Line => Ok(Self::Typed(fields.response.replace(char::is_control, " "))),
        }
    }

    fn read_choice(question: &Question, order: &Order, values: &[String]) -> Result<Self, ResponseError> {
        let index = |value: &String| match value.as_str() {
            "" => Ok(None),
            value => {
                let position = value.parse().ok().map(ShownPosition);
                position.and_then(|position| order.option_at(position)).map(Some).ok_or(ResponseError::UnknownOption)
            }
        };
        let mut slots = values.iter().map(index).collect::<Result<Vec<_>, _>>()?;
        if slots.iter().all(Option::is_none) {
            return Ok(Self::default());
        }
        if question.kind.has_slots() {
            let rows = question.key().len();
            if slots.len() > rows {
                return Err(ResponseError::UnknownOption);
            }
            slots.resize(rows, None);
        } else {
            slots.retain(Option::is_some);
            slots.sort_unstable();
            slots.dedup();
        }
        Ok(Self::Chosen(slots))
    }

    /// Returns the `choice` values that `read` turns into this response.
    pub fn values(&self, order: &Order) -> Vec<String> {
        let value = |slot: &Option<OptionIndex>| {
            slot.and_then(|index| order.position_of(index)).map(|position| position.to_string())
        };
        self.slots().iter().map(|slot| value(slot).unwrap_or_default()).collect()
    }

    pub fn check_complete(&self, question: &Question) -> Result<(), ResponseError> {
        if self.is_blank() { Err(ResponseError::Blank) } else { question.rules().check(question, self) }
    }

    pub fn is_correct(&self, question: &Question) -> bool {
        question.rules().is_correct(question, self)
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub fn slots(&self) -> &[Option<OptionIndex>] {
        match self {
            Self::Chosen(slots) => slots,
            Self::Typed(_) => &[],
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Chosen(_) => None,
            Self::Typed(text) => Some(text),
        }
    }

    pub fn contains(&self, index: OptionIndex) -> bool {
        self.slots().contains(&Some(index))
    }

    pub fn slot(&self, slot: usize) -> Option<OptionIndex> {
        self.slots().get(slot).copied().flatten()
    }

    /// Reads the columns `choice`, which holds -1 for an empty slot, and `response`.
    pub fn from_stored(choice: &[i16], response: Option<&str>) -> Self {
        match response {
            Some(text) => Self::Typed(text.into()),
            None => Self::Chosen(choice.iter().map(|&index| usize::try_from(index).ok().map(OptionIndex)).collect()),
        }
    }

    /// Returns the column `choice`. The column `response` is `text`.
    pub fn to_stored(&self) -> Vec<i16> {
        self.slots().iter().map(|slot| slot.map_or(-1, |index| index.0 as i16)).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::domain::{
        question::QuestionKind,
        samples::{any_question, single},
    };

    fn values(order: &Order, indexes: &[OptionIndex]) -> Vec<String> {
        indexes.iter().map(|&index| order.position_of(index).unwrap().to_string()).collect()
    }

    proptest! {
        #[test]
        fn the_key_is_right_under_every_order(question in any_question(), entropy: [u8; 32]) {
            let order = Order::shuffled(&question, &entropy);
            let choice = Response::read_choice(&question, &order, &values(&order, &question.key())).unwrap();
            prop_assert_eq!(choice.check_complete(&question), Ok(()));
            prop_assert!(choice.is_correct(&question));
            prop_assert_eq!(&Response::from_stored(&choice.to_stored(), None), &choice);
            prop_assert_eq!(Response::read_choice(&question, &order, &choice.values(&order)), Ok(choice));
        }

        #[test]
        fn changing_or_dropping_any_part_of_the_key_is_wrong(
            question in any_question(), entropy: [u8; 32], slot: prop::sample::Index, other: prop::sample::Index,
        ) {
            let order = Order::shuffled(&question, &entropy);
            let is_correct = |picks: &[OptionIndex]| {
                Response::read_choice(&question, &order, &values(&order, picks)).unwrap().is_correct(&question)
            };
            let mut picks = question.key();
            let slot = slot.index(picks.len());
            picks[slot].0 = (picks[slot].0 + 1 + other.index(question.options.len() - 1)) % question.options.len();
            prop_assert!(!is_correct(&picks));
            picks.remove(slot);
            prop_assert!(!is_correct(&picks));
        }

        #[test]
        fn sequence_matters_only_where_there_are_slots(question in any_question(), entropy: [u8; 32]) {
            let order = Order::shuffled(&question, &entropy);
            let reversed: Vec<OptionIndex> = question.key().into_iter().rev().collect();
            let choice = Response::read_choice(&question, &order, &values(&order, &reversed)).unwrap();
            prop_assert_eq!(choice.is_correct(&question), !question.kind.has_slots());
        }
    }

    #[test]
    fn a_choice_that_cannot_be_graded_says_why() {
        let error = |question: &Question, values: &[&str]| {
            let values: Vec<String> = values.iter().map(|value| (*value).to_owned()).collect();
            Response::read_choice(question, &Order::authored(question), &values)
                .and_then(|choice| choice.check_complete(question))
                .unwrap_err()
        };
        let ordering = Question { kind: QuestionKind::Ordering, order: vec!["o0".into(), "o1".into()], ..single(3) };
        assert_eq!(error(&single(4), &[]), ResponseError::Blank);
        assert_eq!(error(&single(4), &["4"]), ResponseError::UnknownOption);
        assert_eq!(error(&single(4), &["0", "1"]).to_string(), "Choose one. You have chosen two.");
        assert_eq!(error(&ordering, &["0", ""]), ResponseError::EmptySlot);
        assert_eq!(error(&ordering, &["1", "1"]), ResponseError::Repeated);
    }
}
