//! Matches options between two versions of a question.

use crate::domain::question::{Question, QuestionKind};

/// In a word shorter than this, changing one letter is likely to make a different word.
const MIN_TYPO_WORD_LENGTH: usize = 5;
/// Swapping two letters seldom does, as in "TPC" for "TCP".
const MIN_SWAP_WORD_LENGTH: usize = 3;

/// Returns whether the texts differ by at most a one-letter typo. A different digit or symbol makes a different answer.
fn is_typo_fix(old: &str, new: &str) -> bool {
    let [old, new] = [old, new].map(|text| text.trim_end_matches('.'));
    if old == new {
        return true;
    }
    let symbols = |text: &str| text.chars().filter(|ch| !ch.is_alphabetic() && *ch != ' ').collect::<String>();
    if symbols(old) != symbols(new) {
        return false;
    }
    let old: Vec<char> = old.chars().collect();
    let new: Vec<char> = new.chars().collect();
    let start = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    let old_rest = &old[start..];
    let new_rest = &new[start..];
    let end = old_rest.iter().rev().zip(new_rest.iter().rev()).take_while(|(old, new)| old == new).count();
    let min_length = match (&old_rest[..old_rest.len() - end], &new_rest[..new_rest.len() - end]) {
        ([] | [_], [] | [_]) => MIN_TYPO_WORD_LENGTH,
        ([first, second], swapped) if swapped == [*second, *first] => MIN_SWAP_WORD_LENGTH,
        _ => return false,
    };
    let longer = if old.len() > new.len() { &old } else { &new };
    let is_letter = |ch: &&char| ch.is_alphabetic();
    let word = longer[..start].iter().rev().take_while(is_letter).count()
        + longer[start..].iter().take_while(is_letter).count();
    // An extra letter at the start of a word can reverse its meaning, as in "asymmetric".
    let is_prefix = old.len() != new.len() && (start == 0 || longer[start - 1] == ' ') && longer[start] != ' ';
    word >= min_length && !is_prefix
}

/// For each new text, returns the index of the old text that it matches, exactly or apart from a typo.
pub fn align(old: &[&str], new: &[&str]) -> Vec<Option<usize>> {
    let mut aligned: Vec<_> = new.iter().map(|text| old.iter().position(|old| old == text)).collect();
    for index in 0..new.len() {
        if aligned[index].is_none() {
            aligned[index] =
                (0..old.len()).find(|&at| !aligned.contains(&Some(at)) && is_typo_fix(old[at], new[index]));
        }
    }
    aligned
}

fn align_options(old: &Question, new: &Question) -> Vec<Option<usize>> {
    let [old, new] = [old, new].map(|question| question.options.iter().map(|option| &*option.text).collect::<Vec<_>>());
    align(&old, &new)
}

/// Returns whether a learner who gave the old key would now have to answer differently. Returns true when in doubt.
pub fn changes_key(old: &Question, new: &Question) -> bool {
    let options = align_options(old, new);
    let mut now: Vec<Option<usize>> = new.key().into_iter().map(|index| options[index]).collect();
    let mut before: Vec<Option<usize>> = old.key().into_iter().map(|index| Some(index.0)).collect();
    if old.kind != new.kind || now.len() != before.len() || old.typed_key() != new.typed_key() || !old.has_unit_of(new)
    {
        return true;
    }
    match new.kind {
        QuestionKind::Single | QuestionKind::Multiple => now.sort_unstable(),
        QuestionKind::Ordering | QuestionKind::Text | QuestionKind::Numeric => {}
        QuestionKind::Matching => {
            let [old, new] =
                [old, new].map(|question| question.prompts.iter().map(|prompt| &*prompt.text).collect::<Vec<_>>());
            before = align(&old, &new).into_iter().map(|at| *before.get(at?)?).collect();
        }
    }
    now != before || now.contains(&None)
}

/// Gives matching options their old ids. This is for formats that derive ids from the option's text, where fixing a
/// typo would otherwise detach the option from past answers.
pub fn inherit_option_ids(old: &Question, new: &mut Question) {
    let mut aligned = align_options(old, new);
    // A right option that was retyped keeps its id too, so that its author can say that only the wording changed.
    let lost: Vec<usize> =
        old.key().into_iter().map(|index| index.0).filter(|at| !aligned.contains(&Some(*at))).collect();
    let retyped: Vec<usize> =
        new.key().into_iter().map(|index| index.0).filter(|&index| aligned[index].is_none()).collect();
    if lost.len() == retyped.len() {
        retyped.into_iter().zip(lost).for_each(|(index, at)| aligned[index] = Some(at));
    }
    for (index, at) in aligned.into_iter().enumerate() {
        let Some(id) = at.map(|at| &old.options[at].id).filter(|id| new.option_index(id).is_none()) else { continue };
        let own = std::mem::replace(&mut new.options[index].id, id.clone());
        let keys = new.order.iter_mut().chain(new.prompts.iter_mut().map(|prompt| &mut prompt.option));
        keys.filter(|key| **key == own).for_each(|key| key.clone_from(id));
        new.texts_mut().for_each(|text| *text = text.replace(&format!("[[{own}]]"), &format!("[[{id}]]")));
    }
}
