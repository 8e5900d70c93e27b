//! Recognizes the records whose answer is typed, and reads their keys.

use super::{Key, Record, StatedKind};
use crate::{
    domain::{question::QuestionKind, question_types::numeric::Interval, response::MAX_RESPONSE_CHARACTERS},
    formats::{
        draft::{Draft, TypedAnswer},
        pattern::pattern,
        text::{excerpt, flatten},
    },
};

/// With no type stated, a longer answer is a model answer to be judged by a person.
pub const MAX_UNSTATED_CHARACTERS: usize = 60;

impl Record {
    /// Returns the accepted answers as written. Some tools list them where options would be.
    fn typed_key(&self) -> Vec<&str> {
        let written = if let Key::Written(parts) = &self.key { &parts[..] } else { &[] };
        let written: Vec<&str> = written.iter().map(|part| part.trim()).filter(|part| !part.is_empty()).collect();
        let slots = self.slots.iter().map(|slot| slot.text.trim()).filter(|text| !text.is_empty());
        if written.is_empty() { slots.collect() } else { written }
    }

    /// Splits a lone text that lists several answers.
    fn accepted(&self) -> Vec<String> {
        let key = self.typed_key();
        let [written] = key[..] else { return key.into_iter().map(String::from).collect() };
        let marked = pattern!(r"\\([|;])|(\||; |\n)").replace_all(written, |found: &regex::Captures<'_>| {
            found.get(1).map_or("\n", |escaped| escaped.as_str()).to_owned()
        });
        let parts: Vec<String> = marked.split('\n').map(|part| part.trim().to_owned()).collect();
        let splits_brackets =
            |part: &String| part.matches(['(', '[', '{']).count() != part.matches([')', ']', '}']).count();
        let is_list = parts.len() == 1 || !parts.iter().any(|part| part.is_empty() || splits_brackets(part));
        if is_list { parts } else { vec![written.to_owned()] }
    }

    /// Returns whether it has several blanks, each with its own answer.
    pub(super) fn has_several_blanks(&self) -> bool {
        self.is_typed(false) && pattern!("_{2,}").find_iter(&self.stem).count() > 1 && self.accepted().len() > 1
    }

    /// `has_numbered_keys` is whether the file's other questions give their key as an option's number.
    pub(super) fn is_typed(&self, has_numbered_keys: bool) -> bool {
        let key = self.typed_key();
        // Such a key belongs to a question whose options are missing.
        let names_options = |key: &&str| {
            pattern!(r"^\(?[A-Ha-h]\)?\.?(\s*(,|;|&|and)\s*[A-Ha-h])*$|^(AB?C?D?E?|BC?D?E?|CD?E?|DE)$|^[A-H][.)] ")
                .is_match(key)
                || (has_numbered_keys && pattern!(r"^[0-9](\.0|([,;] ?[0-9])*)$").is_match(key))
        };
        match self.stated() {
            _ if key.is_empty() => false,
            // A sentence with a gap and options to fill it is an ordinary question.
            StatedKind::Text | StatedKind::Numeric => !self.has_options_and_key(),
            StatedKind::Nothing
                if self.slots.is_empty()
                    && self.pairs.is_empty()
                    && !pattern!("(?i)choice|mcq?$").is_match(&self.kind) =>
            {
                key.iter().all(|key| {
                    !names_options(key) && key.chars().count() <= MAX_UNSTATED_CHARACTERS && !key.contains('\n')
                })
            }
            _ => false,
        }
    }

    pub(super) fn has_numbered_key(&self) -> bool {
        self.has_options_and_key() && self.typed_key().iter().any(|key| pattern!("^[0-9]$").is_match(key))
    }

    pub(super) fn has_options_and_key(&self) -> bool {
        let is_written = matches!(&self.key, Key::Written(parts) if parts.iter().any(|part| !part.trim().is_empty()));
        self.slots.len() >= 2
            && (is_written || self.slots.iter().any(|slot| slot.marked) && self.slots.iter().any(|slot| !slot.marked))
    }
}

pub fn read_key(record: &Record, draft: &mut Draft) {
    let mut accept: Vec<String> = record.accepted().iter().map(|answer| flatten(answer)).collect();
    if let [written] = record.typed_key()[..]
        && accept.len() > 1
    {
        let count = accept.len();
        draft.warn(format!(
            r"{} was read as {count} accepted answers; write \| or \; if that is text",
            excerpt(written)
        ));
    }
    let kind = match record.stated() {
        StatedKind::Numeric => QuestionKind::Numeric,
        StatedKind::Text if record.tolerance.is_empty() && !pattern!("(?i)fill|blank").is_match(&record.kind) => {
            QuestionKind::Text
        }
        _ => QuestionKind::of_accepted(&accept),
    };
    if kind == QuestionKind::Numeric {
        read_unit(record, &mut accept, draft);
        let tolerance = record.tolerance.trim().trim_start_matches(['±', '+', '/', '-']).trim();
        for written in accept.iter_mut().filter(|_| !matches!(tolerance, "" | "0")) {
            *written = format!("{written} ± {tolerance}");
        }
    }
    let answer = |text| TypedAnswer { text, credit: 1.0, feedback: String::new() };
    draft.set_typed(kind, accept.into_iter().map(answer).collect());
}

/// Takes the unit off each answer, as in "250 ms" or "$40". A "Unit" column with a number in it is a course's unit.
fn read_unit(record: &Record, accept: &mut [String], draft: &mut Draft) {
    let stated = record.unit.trim();
    let mut units =
        Vec::from_iter((!stated.is_empty() && !pattern!(r"(^|\s)[0-9]").is_match(stated)).then(|| stated.to_owned()));
    for written in accept.iter_mut().filter(|written| written.len() <= MAX_RESPONSE_CHARACTERS) {
        let number = written.trim_start_matches(['$', '€', '£', '¥']);
        let currency = &written[..written.len() - number.len()];
        let mut splits = (1..=number.len()).rev().filter_map(|at| number.split_at_checked(at));
        let is_unit = |unit: &str| {
            !unit.trim_start().starts_with(|first: char| first.is_ascii_digit() || ".,-–+±/".contains(first))
        };
        if let Some((number, unit)) =
            splits.find(|(number, _)| Interval::parse(number).is_ok()).filter(|(_, unit)| is_unit(unit))
        {
            units.extend(Some([currency, unit.trim()].concat()).filter(|unit| !unit.is_empty()));
            *written = number.trim().to_owned();
        }
    }
    units.dedup();
    if units.len() > 1 {
        draft.fail(format!("a question has one unit, and this has {}", excerpt(&units.join(" and "))));
    }
    draft.question.unit = units.pop().unwrap_or_default();
}
