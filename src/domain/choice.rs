//! What a learner chose, and whether it is right. Grading is all or nothing.

use super::{
    named::named_enum,
    order::Order,
    question::{Question, QuestionKind},
};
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

/// The authored indexes of the chosen options. They are ascending for single- and multiple-answer questions. Ordering
/// and matching questions have one slot for each step or prompt, and a slot may be empty. A blank answer has no
/// entries.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Choice(Vec<Option<OptionIndex>>);

/// Why a choice cannot be graded.
#[derive(Debug, PartialEq, Eq)]
pub enum ChoiceError {
    UnknownOption,
    Blank,
    WrongCount { needed: usize, chosen: usize },
    EmptySlot,
    Repeated,
}

pub fn number_word(number: usize) -> String {
    const WORDS: [&str; 10] = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(number).map_or_else(|| number.to_string(), |word| (*word).to_owned())
}

impl Choice {
    /// Reads a form's `choice` values, which are positions as shown.
    pub fn read(question: &Question, order: &Order, values: &[String]) -> Result<Self, ChoiceError> {
        let index = |value: &String| match value.as_str() {
            "" => Ok(None),
            value => {
                let position = value.parse().ok().map(ShownPosition);
                position.and_then(|position| order.option_at(position)).map(Some).ok_or(ChoiceError::UnknownOption)
            }
        };
        let mut slots = values.iter().map(index).collect::<Result<Vec<_>, _>>()?;
        if slots.iter().all(Option::is_none) {
            return Ok(Self::default());
        }
        if question.kind.has_slots() {
            let rows = question.key().len();
            if slots.len() > rows {
                return Err(ChoiceError::UnknownOption);
            }
            slots.resize(rows, None);
        } else {
            slots.retain(Option::is_some);
            slots.sort_unstable();
            slots.dedup();
        }
        Ok(Self(slots))
    }

    /// Returns the form values that `read` turns into this choice.
    pub fn values(&self, order: &Order) -> Vec<String> {
        let value = |slot: &Option<OptionIndex>| {
            slot.and_then(|index| order.position_of(index)).map(|position| position.to_string())
        };
        self.0.iter().map(|slot| value(slot).unwrap_or_default()).collect()
    }

    pub fn check_complete(&self, question: &Question) -> Result<(), ChoiceError> {
        let needed = question.key().len();
        let chosen = self.0.len();
        let repeats = || self.0.iter().enumerate().any(|(slot, index)| self.0[..slot].contains(index));
        match question.kind {
            _ if self.is_blank() => Err(ChoiceError::Blank),
            _ if self.0.contains(&None) => Err(ChoiceError::EmptySlot),
            QuestionKind::Ordering if repeats() => Err(ChoiceError::Repeated),
            _ if chosen != needed => Err(ChoiceError::WrongCount { needed, chosen }),
            _ => Ok(()),
        }
    }

    pub fn is_correct(&self, question: &Question) -> bool {
        self.0.iter().copied().eq(question.key().into_iter().map(Some))
    }

    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, index: OptionIndex) -> bool {
        self.0.contains(&Some(index))
    }

    pub fn slot(&self, slot: usize) -> Option<OptionIndex> {
        self.0.get(slot).copied().flatten()
    }

    /// The database holds -1 for an empty slot.
    pub fn from_stored(stored: &[i16]) -> Self {
        Self(stored.iter().map(|&index| usize::try_from(index).ok().map(OptionIndex)).collect())
    }

    pub fn to_stored(&self) -> Vec<i16> {
        self.0.iter().map(|slot| slot.map_or(-1, |index| index.0 as i16)).collect()
    }
}

impl QuestionKind {
    /// Returns whether the question is answered row by row, and not by ticking options.
    pub fn has_slots(self) -> bool {
        matches!(self, Self::Ordering | Self::Matching)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::domain::samples::{any_question, single};

    fn values(order: &Order, indexes: &[OptionIndex]) -> Vec<String> {
        indexes.iter().map(|&index| order.position_of(index).unwrap().to_string()).collect()
    }

    proptest! {
        #[test]
        fn the_key_is_right_under_every_order(question in any_question(), entropy: [u8; 32]) {
            let order = Order::shuffled(&question, &entropy);
            let choice = Choice::read(&question, &order, &values(&order, &question.key())).unwrap();
            prop_assert_eq!(choice.check_complete(&question), Ok(()));
            prop_assert!(choice.is_correct(&question));
            prop_assert_eq!(&Choice::from_stored(&choice.to_stored()), &choice);
            prop_assert_eq!(Choice::read(&question, &order, &choice.values(&order)), Ok(choice));
        }

        #[test]
        fn changing_or_dropping_any_part_of_the_key_is_wrong(
            question in any_question(), entropy: [u8; 32], slot: prop::sample::Index, other: prop::sample::Index,
        ) {
            let order = Order::shuffled(&question, &entropy);
            let is_correct = |picks: &[OptionIndex]| {
                Choice::read(&question, &order, &values(&order, picks)).unwrap().is_correct(&question)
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
            let choice = Choice::read(&question, &order, &values(&order, &reversed)).unwrap();
            prop_assert_eq!(choice.is_correct(&question), !question.kind.has_slots());
        }
    }

    #[test]
    fn a_choice_that_cannot_be_graded_says_why() {
        let error = |question: &Question, values: &[&str]| {
            let values: Vec<String> = values.iter().map(|value| (*value).to_owned()).collect();
            Choice::read(question, &Order::authored(question), &values)
                .and_then(|choice| choice.check_complete(question))
                .unwrap_err()
        };
        let ordering = Question { kind: QuestionKind::Ordering, order: vec!["o0".into(), "o1".into()], ..single(3) };
        assert_eq!(error(&single(4), &[]), ChoiceError::Blank);
        assert_eq!(error(&single(4), &["4"]), ChoiceError::UnknownOption);
        assert_eq!(error(&single(4), &["0", "1"]).to_string(), "Choose one. You have chosen two.");
        assert_eq!(error(&ordering, &["0", ""]), ChoiceError::EmptySlot);
        assert_eq!(error(&ordering, &["1", "1"]), ChoiceError::Repeated);
    }
}
