//! Takes keys from formatting, such as the one bold option of each question, if a file uses it consistently.

use crate::{
    domain::finding::Cause,
    formats::{draft::Collector, pattern::pattern, record::Record, text::Style},
};

/// The marker of `KINDS[n]` is the Unicode noncharacter this many places on.
const FIRST_MARKER: u32 = 0xfde0;
const KINDS: [&str; 11] = [
    "highlighted text",
    "bold text",
    "underlined text",
    "colored text",
    "italic text",
    "highlighted letters",
    "bold letters",
    "underlined letters",
    "colored letters",
    "italic letters",
    "stars after options",
];
const BOLD: usize = 1;
const STAR: usize = 10;
/// The share of questions without a key, in percent, in which a kind of formatting must single out options.
const MIN_SHARE: usize = 70;

/// Returns the characters that a document's reader appends to an option to say how its text and letter are formatted.
pub fn markers(text: Style, letter: Style) -> String {
    let flags = [text, letter].map(|style| [style.highlight, style.bold, style.underline, style.color, style.italic]);
    (FIRST_MARKER..)
        .zip(flags.concat())
        .filter(|(_, is_set)| *is_set)
        .filter_map(|(code, _)| char::from_u32(code))
        .collect()
}

fn kind_of(marker: char) -> Option<usize> {
    u32::from(marker).checked_sub(FIRST_MARKER).map(|kind| kind as usize).filter(|kind| *kind < KINDS.len())
}

/// For each kind of formatting, the options that have it.
type Formatted = [Vec<usize>; KINDS.len()];

/// Removes the markers from the options. A check mark after an option is a key by itself.
fn take_markers(record: &mut Record) -> Formatted {
    let mut formatted = Formatted::default();
    let lacks_key = record.lacks_key();
    for (index, slot) in record.slots.iter_mut().enumerate() {
        let mut kinds: Vec<usize> = slot.text.chars().filter_map(kind_of).collect();
        slot.text.retain(|ch| kind_of(ch).is_none());
        let check = pattern!(r"(?i)\s*(?:[✓✔✅☑]\x{fe0f}?|[(\[](?:correct|right)(?: answer)?[)\]])\s*$");
        if let Some(mark) = check.find(&slot.text).filter(|mark| lacks_key && mark.start() > 0) {
            slot.text.truncate(mark.start());
            slot.marked = true;
        }
        kinds.extend([BOLD, STAR].into_iter().filter(|&kind| without_typed(kind, &slot.text).is_some()));
        for kind in kinds {
            if formatted[kind].last() != Some(&index) {
                formatted[kind].push(index);
            }
        }
    }
    formatted.iter_mut().filter(|options| options.len() == record.slots.len()).for_each(Vec::clear);
    formatted
}

/// Returns an option without a kind of formatting that is typed as part of it, if it has that.
fn without_typed(kind: usize, text: &str) -> Option<&str> {
    let text = text.trim();
    let inner = match kind {
        BOLD => text.strip_prefix("**")?.strip_suffix("**")?,
        STAR => text.strip_suffix('*')?,
        _ => return None,
    };
    (!inner.is_empty() && !inner.contains('*')).then(|| inner.trim())
}

pub fn take_keys(records: &mut [Record], out: &mut Collector) {
    let all: Vec<Formatted> = records.iter_mut().map(take_markers).collect();
    let with_options = records.iter().filter(|record| !record.slots.is_empty()).count();
    let mut keyless: Vec<(&mut Record, Formatted)> =
        records.iter_mut().zip(all).filter(|(record, _)| record.lacks_key()).collect();
    if keyless.is_empty() || 2 * keyless.len() < with_options {
        return;
    }
    let count = |test: &dyn Fn(&Record, &Formatted) -> bool| {
        keyless.iter().filter(|(record, formatted)| test(record, formatted)).count()
    };
    let uses = |kind: usize| count(&|_, formatted| !formatted[kind].is_empty());
    // Formatting that most options have marks the wrong ones, if anything.
    let marks_most =
        |kind: usize| 2 * count(&|record, formatted| 2 * formatted[kind].len() > record.slots.len()) > uses(kind);
    let consistent: Vec<usize> =
        (0..KINDS.len()).filter(|&kind| 100 * uses(kind) >= MIN_SHARE * keyless.len() && !marks_most(kind)).collect();
    let Some(&kind) = consistent.iter().rev().max_by_key(|&&kind| uses(kind)) else { return };
    let line = keyless[0].0.line;
    let mut questions = 0;
    for (record, formatted) in &mut keyless {
        let key = &formatted[kind];
        if key.is_empty() || consistent.iter().any(|&other| !formatted[other].is_empty() && formatted[other] != *key) {
            continue;
        }
        for &index in key {
            let slot = &mut record.slots[index];
            slot.text = without_typed(kind, &slot.text).unwrap_or(&slot.text).to_owned();
            slot.marked = true;
        }
        questions += 1;
    }
    if questions > 0 {
        out.warn(line, Cause::KeysFromFormatting { formatting: KINDS[kind].into(), questions });
    }
}
