//! Warns when the key can be guessed from the title, from its length or from words that it shares with the stem.

use super::{
    Rule,
    item::{Item, Phrase},
    warnings::Warnings,
    words::{Set, words},
};
use crate::domain::{markdown::plain, question::QuestionKind};

const LONG_RATIO: f64 = 1.3;
const SHORT_RATIO: f64 = 0.5;
/// A learner would not notice a difference of fewer characters than this, whatever the ratio.
const MIN_LENGTH_GAP: usize = 16;
const MIN_ECHO_GAP: usize = 3;

pub fn check(item: &Item<'_>, warnings: &mut Warnings) {
    if item.question.kind == QuestionKind::Text {
        check_copying(item, warnings);
    }
    let Some(first) = item.key.first().filter(|_| item.is_choice()) else { return };
    let field = format!("options.{}.text", first.0);
    if title_gives_key(item) {
        warnings.warn(item, Rule::TitleGivesKey, "title", "the title has words that only the key has");
    }
    if let Some((key, other)) = lead(item.keys(), item.distractors(), Phrase::length, MIN_LENGTH_GAP)
        && key as f64 > other as f64 * LONG_RATIO
    {
        let message = format!("the key has {key} characters, and the longest distractor {other}");
        warnings.warn(item, Rule::LongKey, &field, message);
    }
    if let Some((other, key)) = lead(item.distractors(), item.keys(), Phrase::length, MIN_LENGTH_GAP)
        && (key as f64) < other as f64 * SHORT_RATIO
    {
        let message = format!("the key has {key} characters, and the shortest distractor {other}");
        warnings.warn(item, Rule::ShortKey, &field, message);
    }
    let echo = |option: &Phrase| option.terms.shared(&item.stem.terms);
    if let Some((key, other)) = lead(item.keys(), item.distractors(), echo, MIN_ECHO_GAP) {
        let message = format!("the key repeats {key} of the stem's words, and no distractor more than {other}");
        warnings.warn(item, Rule::StemEcho, &field, message);
    }
}

/// Returns the smallest measure in `high` and the largest in `low`, if the first exceeds the second by at least `gap`.
fn lead<'a>(
    high: impl Iterator<Item = &'a Phrase>,
    low: impl Iterator<Item = &'a Phrase>,
    measure: impl Fn(&Phrase) -> usize,
    gap: usize,
) -> Option<(usize, usize)> {
    let least = high.map(&measure).min()?;
    let most = low.map(&measure).max()?;
    (least >= most + gap).then_some((least, most))
}

fn title_gives_key(item: &Item<'_>) -> bool {
    let title = Set::of_terms(&plain(&item.question.title));
    let is_spelled_out = |option: &Phrase| option.terms.len() > 0 && option.terms.shared(&title) == option.terms.len();
    // A word of the stem tells the learner nothing new, and one that a distractor has does not single out the key.
    let is_distinctive =
        |term: &u64| !item.stem.terms.contains(*term) && item.distractors().all(|other| !other.terms.contains(*term));
    let most_in_distractor = item.distractors().map(|option| option.terms.shared(&title)).max().unwrap_or(0);
    let points_at = |key: &Phrase| {
        let distinctive: Set = key.terms.iter().filter(is_distinctive).collect();
        let hits = distinctive.shared(&title);
        key.terms.shared(&title) > most_in_distractor && (hits >= 2 || (hits == 1 && distinctive.len() <= 3))
    };
    item.keys().any(|key| is_spelled_out(key) || points_at(key)) && !item.distractors().any(is_spelled_out)
}

/// A scenario is not searched, since finding the answer in it may be the task.
fn check_copying(item: &Item<'_>, warnings: &mut Warnings) {
    let spaced = |text: &str| format!(" {} ", words(&text.to_lowercase()).collect::<Vec<_>>().join(" "));
    // A shorter answer, such as "a" or "is", turns up in any sentence.
    let answers = || item.question.accept.iter().filter(|answer| spaced(answer).trim().chars().count() > 2);
    for (rule, field) in [(Rule::TitleGivesKey, "title"), (Rule::StemGivesKey, "stem")] {
        if let Some(answer) = answers().find(|answer| spaced(item.prose_of(field)).contains(&spaced(answer))) {
            warnings.warn(item, rule, field, format!("the {field} has the accepted answer \"{answer}\""));
        }
    }
}
