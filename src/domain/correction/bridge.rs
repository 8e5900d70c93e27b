//! Maps options and matching rows from one revision to a later one.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::domain::{
    identity::align,
    order::{OptionIndex, Order, ShownPosition},
    question::{Question, QuestionKind},
    response::Response,
};

const NEGATIONS: [&str; 6] = ["no", "not", "never", "cannot", "without", "t"];

/// The evidence needed to treat an option whose text has changed as the same option.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trust {
    /// It keeps its id and has similar text. The id alone is not enough, because a file may reuse it for another
    /// answer.
    Text,
    /// It passes `Text`, or it keeps its id and is in both keys. An author who keeps the earlier grades confirms that
    /// the key is the same, but may have typed a new distractor over an old one.
    Keys,
    /// It keeps its id.
    Ids,
}

/// For each option and row of the later revision, its index in the earlier one. It reveals nothing about either key.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bridge {
    options: Vec<Option<usize>>,
    /// Empty unless the question is a matching one.
    rows: Vec<Option<usize>>,
}

impl Bridge {
    /// Matches by text first and by id second, because some files give their options ids by position.
    pub(super) fn between(old: &Question, new: &Question, trust: Trust) -> Self {
        let old_key = old.key();
        let new_key = new.key();
        let is_trusted = |at, index| match trust {
            Trust::Text => false,
            Trust::Keys => old_key.contains(&OptionIndex(at)) && new_key.contains(&OptionIndex(index)),
            Trust::Ids => true,
        };
        let [old_options, new_options] = [old, new].map(|one| one.options.iter().map(|option| &*option.text).collect());
        let [old_rows, new_rows] = [old, new].map(|one| one.prompts.iter().map(|prompt| &*prompt.text).collect());
        Self {
            options: match_texts(
                old_options,
                new_options,
                |index: usize| Some(old.option_index(&new.options[index].id)?.0),
                is_trusted,
            ),
            // Every row is part of the key.
            rows: match_texts(old_rows, new_rows, Some, |_, _| trust != Trust::Text),
        }
    }

    /// Composes this bridge with the one that follows it.
    pub(super) fn then(&self, next: &Self) -> Self {
        let join =
            |first: &[Option<usize>], next: &[Option<usize>]| next.iter().map(|at| *first.get((*at)?)?).collect();
        Self { options: join(&self.options, &next.options), rows: join(&self.rows, &next.rows) }
    }

    /// Returns the new key as indexes into the old revision, or `None` if that answer could not have been given there.
    pub(super) fn key_in(&self, old: &Question, new: &Question) -> Option<Vec<OptionIndex>> {
        let earlier = |index: OptionIndex| self.options.get(index.0)?.map(OptionIndex);
        let mut key = new.key().into_iter().map(earlier).collect::<Option<Vec<_>>>()?;
        if old.kind != new.kind || key.len() != old.key().len() || !old.has_unit_of(new) {
            return None;
        }
        match new.kind {
            QuestionKind::Single | QuestionKind::Multiple => key.sort_unstable(),
            QuestionKind::Ordering | QuestionKind::Text | QuestionKind::Numeric => {}
            QuestionKind::Matching => {
                let in_row = |row| key.get(later(&self.rows, row)?).copied();
                return (0..key.len()).map(in_row).collect();
            }
        }
        Some(key)
    }

    pub(super) fn keeps_key(&self, old: &Question, new: &Question) -> bool {
        self.key_in(old, new) == Some(old.key()) && old.typed_key() == new.typed_key()
    }

    pub(super) fn can_regrade(&self, old: &Question, new: &Question) -> bool {
        let same_options = old.options.len() == new.options.len()
            && (0..old.options.len()).all(|index| later(&self.options, index).is_some());
        same_options && self.key_in(old, new).is_some()
    }

    /// Returns an order for the later revision that keeps the letters that the learner saw. New options come last.
    pub fn carry_order(&self, order: &Order) -> Order {
        let mut indexes: Vec<i16> = (0..self.options.len() as i16).collect();
        let shown_at = |index: i16| order.position_of(OptionIndex(self.options[index as usize]?));
        indexes.sort_by_key(|&index| shown_at(index).unwrap_or(ShownPosition(usize::MAX)));
        Order::from_stored(&indexes)
    }

    /// Converts a response into the same answer to the later revision.
    pub fn carry_response(&self, response: &Response, kind: QuestionKind) -> Response {
        let carried = |slot| later(&self.options, response.slot(slot)?.0).map(OptionIndex);
        let mut slots: Vec<Option<OptionIndex>> = (0..response.slots().len()).map(carried).collect();
        match kind {
            QuestionKind::Text | QuestionKind::Numeric => return response.clone(),
            QuestionKind::Single | QuestionKind::Multiple => slots.sort_unstable(),
            QuestionKind::Matching if !response.is_blank() => {
                slots = self.rows.iter().map(|row| carried((*row)?)).collect()
            }
            QuestionKind::Matching | QuestionKind::Ordering => {}
        }
        Response::Chosen(slots)
    }
}

/// For each new text, returns the index of the old text that it matches. `same_id` returns the index of the old entry
/// that has the same id as a new one.
fn match_texts(
    old: Vec<&str>,
    new: Vec<&str>,
    same_id: impl Fn(usize) -> Option<usize>,
    is_trusted: impl Fn(usize, usize) -> bool,
) -> Vec<Option<usize>> {
    let mut origins = if old == new { (0..old.len()).map(Some).collect() } else { align(&old, &new) };
    for index in 0..new.len() {
        let is_free = |at: &usize| *at < old.len() && !origins.contains(&Some(*at));
        let is_same = |at: &usize| is_trusted(*at, index) || has_similar_wording(old[*at], new[index]);
        origins[index] = origins[index].or(same_id(index).filter(is_free).filter(is_same));
    }
    origins
}

fn later(origins: &[Option<usize>], earlier: usize) -> Option<usize> {
    origins.iter().position(|origin| *origin == Some(earlier))
}

/// Returns whether two words differ only by a prefix, like "enable" and "disable" or "symmetric" and "asymmetric".
fn are_opposed(one: &str, other: &str) -> bool {
    const PREFIXES: [&str; 12] = ["", "a", "de", "dis", "en", "ex", "im", "in", "non", "over", "un", "under"];
    let mut roots = PREFIXES.iter().filter_map(|prefix| one.strip_prefix(prefix)).filter(|root| root.len() > 2);
    roots.any(|root| PREFIXES.iter().any(|prefix| other.strip_prefix(prefix) == Some(root)))
}

/// Returns whether one text only adds words to the other, or changes few of them. A changed number or negation always
/// makes a different answer.
pub(super) fn has_similar_wording(old: &str, new: &str) -> bool {
    let [old, new] = [old, new].map(|text| {
        let words = text.split(|ch: char| !ch.is_alphanumeric()).filter(|word| !word.is_empty());
        words.map(str::to_lowercase).collect::<BTreeSet<_>>()
    });
    let is_decisive = |word: &String| word.contains(char::is_numeric) || NEGATIONS.contains(&word.as_str());
    let is_reversed = old.difference(&new).any(|removed| new.difference(&old).any(|added| are_opposed(removed, added)));
    let shared = old.intersection(&new).count();
    !is_reversed
        && shared > 0
        && 4 * shared >= 3 * old.len().min(new.len())
        && !old.symmetric_difference(&new).any(is_decisive)
}
