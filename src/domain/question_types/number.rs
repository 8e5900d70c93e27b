//! Reads a number as people type it. `static/js/typed.js` repeats these rules for offline practice.

use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::text::as_ascii_keyboard;
use crate::domain::response::ResponseError;

/// In a shorter unit, case can change the meaning, as in "MBps" and "Mbps".
const CASELESS_UNIT_LENGTH: usize = 5;

/// Captures the sign, what stands before the digits, the digits with their separators, the exponent and the rest.
static PARTS: LazyLock<Regex> = LazyLock::new(|| {
    let pattern =
        r"^([+-]?)([^0-9.,+-]*)([+-]?)([0-9.,](?:[0-9.,' ]*[0-9.,])?)(?:(?:[eE]| ?[x×*] ?10\^)([+-]?[0-9]+))?(.*)$";
    Regex::new(pattern).expect("a valid pattern")
});

/// The result never depends on the key, so being asked again tells a learner nothing about it.
pub fn read(text: &str, unit: &str) -> Result<f64, ResponseError> {
    let unreadable = || ResponseError::NotANumber { unit: unit.into() };
    let text = with_ascii_digits(text);
    let parts = PARTS.captures(text.trim()).ok_or_else(unreadable)?;
    let sign = [&parts[1], &parts[3]].concat();
    let stated_unit = [parts[2].trim(), parts[6].trim()].concat();
    if !stated_unit.is_empty() && !is_same_unit(&stated_unit, unit) {
        return Err(unreadable());
    }
    let digits = plain_digits(&parts[4]).ok_or_else(unreadable)??;
    let number = format!("{sign}{digits}e{}", parts.get(5).map_or("0", |exponent| exponent.as_str())).parse();
    // Adding zero turns -0 into 0.
    number.ok().filter(|number: &f64| number.is_finite()).map(|number| number + 0.0).ok_or_else(unreadable)
}

fn with_ascii_digits(text: &str) -> String {
    let replace = |ch: char| match ch {
        '−' | '–' | '—' | '‐' | '‑' => '-',
        '٫' => '.',
        '٬' => '\'',
        '٠'..='٩' | '۰'..='۹' => char::from(b'0' + (ch as u32 % 16) as u8),
        _ if ch.is_whitespace() => ' ',
        _ => ch,
    };
    as_ascii_keyboard(text).chars().map(replace).collect()
}

/// The degree sign is optional, since few keyboards have it.
pub fn is_same_unit(stated: &str, unit: &str) -> bool {
    let [stated, unit] =
        [stated, unit].map(|text| text.nfkc().filter(|&ch| !ch.is_whitespace() && ch != '°').collect::<String>());
    stated == unit || (unit.chars().count() >= CASELESS_UNIT_LENGTH && stated.to_lowercase() == unit.to_lowercase())
}

/// Removes the separators of thousands, and makes the decimal mark a point. Returns `None` if they make no sense.
fn plain_digits(typed: &str) -> Option<Result<String, ResponseError>> {
    let last_mark = typed.rfind(['.', ',']).filter(|&at| typed.matches(&typed[at..=at]).count() == 1);
    let (whole, fraction) = last_mark.map_or((typed, ""), |at| (&typed[..at], &typed[at + 1..]));
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let could_be_thousands = (1..=3).contains(&whole.len()) && is_digits(whole) && !whole.starts_with('0');
    if could_be_thousands && fraction.len() == 3 && is_digits(fraction) {
        // Nobody writes 1,000 for 1, and few readers of an English page write 1.234 for 1234.
        match (typed.contains(','), fraction == "000") {
            (true, true) => return Some(Ok(format!("{whole}000"))),
            (false, false) => {}
            (true, false) | (false, true) => {
                let decimal = format!("{whole}.{fraction}").trim_end_matches('0').trim_end_matches('.').to_owned();
                return Some(Err(ResponseError::AmbiguousNumber { readings: [format!("{whole}{fraction}"), decimal] }));
            }
        }
    }
    let groups: Vec<&str> = whole.split(['.', ',', '\'', ' ']).collect();
    let is_grouped = (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    (is_digits(fraction) && (groups.len() == 1 || is_grouped)).then(|| Ok(format!("{}.{fraction}", groups.concat())))
}
