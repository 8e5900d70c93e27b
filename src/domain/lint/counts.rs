//! Warns when the number of answers that the stem asks for differs from the number in the key.

use super::{
    Rule,
    item::Item,
    warnings::Warnings,
    words::{bare, is_among, sentences, words},
};
use crate::domain::question::QuestionKind;

const NUMBERS: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const IMPERATIVES: [&str; 5] = ["choose", "select", "pick", "identify", "mark"];
/// Words that may come between "choose" or "which" and the number.
const BETWEEN: [&str; 7] = ["the", "exactly", "only", "best", "and", "order", "are"];
/// After a number, these show that it is a range or a measure.
const NOT_A_COUNT: [&str; 11] = ["or", "to", "kb", "mb", "gb", "tb", "gib", "bit", "hour", "day", "year"];

/// How many answers a stem asks for.
enum Ask {
    /// "Choose two", which counts options.
    Instructed(usize),
    /// "Which two", which may count the things within one option.
    Asked(usize),
    AllThatApply,
}

pub fn check(item: &Item<'_>, warnings: &mut Warnings) {
    let kind = item.question.kind;
    let keys = item.key.len();
    let each_lists = || {
        item.options
            .iter()
            .all(|option| option.text.contains([',', ';']) || words(&option.text).any(|word| word == "and"))
    };
    let message = match sentences(item.prose_of("stem")).filter_map(ask).last() {
        _ if kind == QuestionKind::Matching || kind.is_typed() => return,
        Some(Ask::Asked(2..)) if kind == QuestionKind::Single && each_lists() => return,
        Some(Ask::Instructed(count) | Ask::Asked(count)) if count != keys => {
            format!("the stem asks for {count}, but the key has {keys}")
        }
        Some(Ask::AllThatApply) if kind == QuestionKind::Single => {
            "the stem asks for all that apply, but the key has 1".into()
        }
        _ => return,
    };
    warnings.warn(item, Rule::CountMismatch, "stem", message);
}

/// Finds the count that a sentence asks for. Only a word that starts a clause addresses the learner, so "a team must
/// choose two Regions" does not match.
fn ask(sentence: &str) -> Option<Ask> {
    let clauses = sentence.split(['(', '[', ',', ':', ';']);
    let ask_of = |clause: &str| {
        let tokens: Vec<_> =
            clause.split_whitespace().map(bare).skip_while(|word| is_among(word, &["please"])).collect();
        let (first, rest) = tokens.split_first()?;
        if is_among(first, &IMPERATIVES) {
            let applies = rest.len() >= 3 && rest[..3].join(" ").eq_ignore_ascii_case("all that apply");
            return if applies { Some(Ask::AllThatApply) } else { count(rest).map(Ask::Instructed) };
        }
        let asks = is_among(first, &["which", "what"]) && !sentence.ends_with('.');
        if asks { count(rest).map(Ask::Asked) } else { None }
    };
    clauses.filter_map(ask_of).next_back()
}

fn count(tokens: &[&str]) -> Option<usize> {
    let mut tokens = tokens.iter().skip_while(|word| is_among(word, &BETWEEN));
    let word = tokens.next()?;
    let spelled = NUMBERS.iter().position(|number| number.eq_ignore_ascii_case(word)).map(|at| at + 1);
    let count = spelled.or_else(|| word.parse().ok().filter(|count| (1..=NUMBERS.len()).contains(count)))?;
    tokens.next().is_none_or(|next| !is_among(next, &NOT_A_COUNT)).then_some(count)
}
