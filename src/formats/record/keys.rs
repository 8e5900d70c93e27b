//! Resolves all of a file's keys together. An ambiguous key is interpreted in the same way as the file's unambiguous
//! keys. If those do not decide it, it is an error.

use super::{
    Key, KeyRules, Record, StatedKind,
    key::{Interpretations, Positions, interpret},
};
use crate::{
    domain::finding::{Cause, Message},
    formats::{pattern::pattern, text::excerpt},
};

/// Counts of the file's unambiguous keys, by how they are written.
#[derive(Default)]
struct Evidence {
    letters: usize,
    text: usize,
    numbers: usize,
    /// How many of the numeric keys are valid only when counting from 0, and only when counting from 1.
    bases: [usize; 2],
}

impl Evidence {
    fn of<'a>(all: impl Iterator<Item = &'a Interpretations>) -> Self {
        let mut evidence = Self::default();
        for interpretations in all {
            match (&interpretations.labels, &interpretations.letters, &interpretations.text, &interpretations.numbers) {
                (Some(_), _, None, _) | (None, Some(_), None, _) => evidence.letters += 1,
                (None, None, Some(_), [None, None]) => evidence.text += 1,
                (None, None, None, [from_0, from_1]) if from_0.is_some() || from_1.is_some() => {
                    evidence.numbers += 1;
                    evidence.bases[0] += usize::from(from_1.is_none());
                    evidence.bases[1] += usize::from(from_0.is_none());
                }
                _ => {}
            }
        }
        evidence
    }

    fn base(&self) -> Option<u8> {
        match (self.bases[0], self.bases[1]) {
            (1.., 0) => Some(0),
            (0, 1..) => Some(1),
            _ => None,
        }
    }
}

pub fn resolve(records: &[&Record], rules: KeyRules) -> Vec<Result<Vec<usize>, Message>> {
    let written = |record: &&Record| match &record.key {
        Key::Written(parts) => {
            parts.iter().map(|part| part.trim().to_owned()).filter(|part| !part.is_empty()).collect()
        }
        Key::Marked => Vec::new(),
    };
    let mut keys: Vec<Vec<String>> = records.iter().map(written).collect();
    drop_decimal_commas(&mut keys, rules);
    let several = |record: &Record| matches!(record.stated(), StatedKind::Multiple | StatedKind::Ordering);
    let all: Vec<Interpretations> =
        records.iter().zip(&keys).map(|(record, key)| interpret(key, &record.slots, several(record))).collect();
    let evidence = Evidence::of(all.iter());
    let resolved = records.iter().zip(&keys).zip(all).map(|((record, key), interpretations)| match record.key {
        _ if !record.pairs.is_empty() => Ok(Vec::new()),
        _ if record.slots.is_empty() => Err("the question has no options".into()),
        Key::Marked => Ok((0..record.slots.len()).filter(|&index| record.slots[index].marked).collect()),
        Key::Written(_) if key.is_empty() => Err("the question has no answer".into()),
        Key::Written(_) => choose(&excerpt(&key.join(", ")), interpretations, &evidence, rules),
    });
    resolved.collect()
}

/// Checks that the key agrees with any marked options and any second key. A second key that is only a number is
/// ignored, since it may be a score or may count from another base.
pub fn confirm(record: &Record, key: Vec<usize>) -> Result<Vec<usize>, Message> {
    let sorted = |mut positions: Vec<usize>| {
        positions.sort_unstable();
        positions
    };
    let marked: Vec<usize> = (0..record.slots.len()).filter(|&index| record.slots[index].marked).collect();
    let mut others = vec![Some(marked).filter(|marked| !marked.is_empty()).into_iter().collect::<Vec<_>>()];
    if record.second_key.contains(char::is_alphabetic) {
        let Interpretations { labels, letters, text, .. } =
            interpret(std::slice::from_ref(&record.second_key), &record.slots, false);
        others.push([labels, letters, text].into_iter().flatten().map(sorted).collect());
    }
    let sorted_key = sorted(key.clone());
    match others.iter().all(|ways| ways.is_empty() || ways.contains(&sorted_key)) {
        true => Ok(key),
        false => Err("the question gives its answer twice, and the two differ".into()),
    }
}

/// Rewrites `2,0` as `2` if a spreadsheet has given every key a decimal comma, or if keys count from 1. Otherwise it is
/// the list 2 and 0.
fn drop_decimal_commas(keys: &mut [Vec<String>], rules: KeyRules) {
    let is_digits = |key: &String| key.bytes().all(|byte| byte.is_ascii_digit());
    if rules.base == Some(1) || !keys.iter().flatten().any(is_digits) {
        for key in keys.iter_mut().flatten().filter(|key| pattern!("^[0-9],0+$").is_match(key)) {
            key.truncate(1);
        }
    }
}

fn choose(
    key: &str,
    interpretations: Interpretations,
    evidence: &Evidence,
    rules: KeyRules,
) -> Result<Vec<usize>, Message> {
    let Interpretations { labels, letters, text, numbers } = interpretations;
    let not_an_option = || format!("answer {key} is not one of the options");
    let unknown = || Message::from(not_an_option());
    if rules.text_only {
        return text.ok_or_else(unknown);
    }
    let is_text_file = evidence.text > evidence.letters + evidence.numbers;
    let is_labeled = labels.is_some();
    if let Some(letters) = labels.or(letters) {
        // A run such as "DC" that is also an option's text is too ambiguous to be read as letters by default.
        let is_plain = rules.letters_first && evidence.text == 0 && letters.len() == 1;
        let letters_first = is_plain || is_labeled && !is_text_file;
        return match text {
            None if is_text_file && !is_labeled && letters.len() > 1 && !key.contains([',', ' ']) => Err(unknown()),
            None => Ok(letters),
            Some(text) => prefer(
                Cause::KeyIsLetterOrText { key: key.into() },
                letters,
                text,
                (evidence.letters, letters_first),
                evidence.text,
            ),
        };
    }
    let base = rules.base.or(evidence.base());
    let fitting: Vec<&Vec<usize>> = match base {
        Some(base) => numbers.get(usize::from(base)).into_iter().flatten().collect(),
        None => numbers.iter().flatten().collect(),
    };
    let text: Positions = text.filter(|_| !rules.numbers_first);
    match (text, &fitting[..], base) {
        (Some(text), [], _) if evidence.numbers <= evidence.text || numbers == [None, None] => Ok(text),
        (Some(text), _, _) if evidence.text > 0 && evidence.numbers == 0 => Ok(text),
        (Some(text), [number], _) if text == **number => Ok(text),
        (_, [], Some(base)) if numbers != [None, None] => {
            Err(format!("{}, counting from {base}", not_an_option()).into())
        }
        (_, [], _) => Err(unknown()),
        (None, _, _) if is_text_file && rules.base.is_none() => Err(Cause::KeyMayBeNumber { key: key.into() }.into()),
        (None, [number], Some(_)) => Ok(number.to_vec()),
        (Some(text), [number], Some(_)) => prefer(
            Cause::KeyIsNumberOrText { key: key.into() },
            number.to_vec(),
            text,
            (evidence.numbers, rules.base.is_some()),
            evidence.text,
        ),
        (Some(_), _, _) if evidence.numbers == 0 => Err(Cause::KeyIsNumberOrText { key: key.into() }.into()),
        _ if evidence.bases[0] > 0 => Err(Cause::MixedKeyBases { key: key.into() }.into()),
        _ => Err(Cause::UnknownKeyBase { key: key.into() }.into()),
    }
}

/// Chooses between interpreting a key as a position and as an option's text.
fn prefer(
    if_unclear: Cause,
    position: Vec<usize>,
    text: Vec<usize>,
    (for_position, is_default): (usize, bool),
    for_text: usize,
) -> Result<Vec<usize>, Message> {
    match (for_position, for_text) {
        _ if position == text => Ok(position),
        (1.., 0) => Ok(position),
        (0, 1..) => Ok(text),
        _ if is_default => Ok(position),
        _ => Err(if_unclear.into()),
    }
}
