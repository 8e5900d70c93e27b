//! The editor names options by letter, in the order that they are listed. Stored texts name them by id, so that a
//! mention follows its option.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::domain::{
    markdown::mentions,
    order::{Order, ShownPosition},
    question::Question,
};

static MENTION: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\[\[([^\[\]\s]+)\]\]").expect("a valid pattern"));

pub fn letter(index: usize) -> char {
    ShownPosition(index).letter()
}

fn rename_mentions(text: &str, rename: impl Fn(&str) -> Option<String>) -> String {
    replace_mentions(text, |id| rename(id).map(|name| format!("[[{name}]]")))
}

/// Leaves a mention alone if `replacement` returns `None`, or if it is only in code.
fn replace_mentions(text: &str, replacement: impl Fn(&str) -> Option<String>) -> String {
    if !text.contains("[[") {
        return text.into();
    }
    let real = mentions(text);
    let replace = |found: &Captures<'_>| match replacement(&found[1]) {
        Some(new) if real.iter().any(|id| *id == found[1]) => new,
        _ => found[0].to_owned(),
    };
    MENTION.replace_all(text, replace).into_owned()
}

/// Returns a text with each mention replaced by the bare letter that its option has in `order`.
pub fn with_shown_letters(question: &Question, order: &Order, text: &str) -> String {
    replace_mentions(text, |id| question.option_index(id).map(|index| order.letter_of(index).to_string()))
}

fn letter_of(question: &Question, id: &str) -> Option<String> {
    question.option_index(id).map(|index| letter(index.0).to_string())
}

/// Returns one of a question's texts as the editor shows it.
pub fn with_letters(question: &Question, text: &str) -> String {
    rename_mentions(text, |id| letter_of(question, id))
}

/// Undoes `with_letters` in every text.
pub fn restore_ids(question: &mut Question) {
    let ids: Vec<String> = question.options.iter().map(|option| option.id.clone()).collect();
    let id_of = |name: &str| {
        (0..ids.len())
            .find(|&index| name.eq_ignore_ascii_case(&letter(index).to_string()))
            .map(|index| ids[index].clone())
    };
    question.texts_mut().for_each(|text| *text = rename_mentions(text, id_of));
}

/// Returns a copy whose options have their letters as ids, so that messages about it name letters.
pub(super) fn lettered(question: &Question) -> Question {
    let mut copy = question.clone();
    copy.texts_mut().for_each(|text| *text = with_letters(question, text));
    let keys = copy.order.iter_mut().chain(copy.prompts.iter_mut().map(|prompt| &mut prompt.option));
    for id in keys.chain(copy.options.iter_mut().map(|option| &mut option.id)) {
        *id = letter_of(question, id).unwrap_or(std::mem::take(id));
    }
    copy
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::samples::single;

    #[test]
    fn letters_turn_back_into_ids_even_if_the_ids_are_other_letters() {
        let mut stored = Question { trap: "[[B]], not [[A]] or [[o2]]. `m[[C]]`".into(), ..single(3) };
        (stored.options[0].id, stored.options[1].id) = ("B".into(), "A".into());
        assert_eq!(with_letters(&stored, &stored.trap), "[[A]], not [[B]] or [[C]]. `m[[C]]`");
        stored.trap = "[[B]], not [[A]]. `m[[C]]`".into();
        let mut typed = Question { trap: with_letters(&stored, &stored.trap), ..stored.clone() };
        restore_ids(&mut typed);
        assert_eq!(typed, stored);
    }
}
