//! Decodes bytes to text, detecting the encoding and normalizing line ends.
//!
//! `chardetng` alone would misread three kinds of file, each of which has a test: it never guesses UTF-16, one stray
//! byte makes it give up on UTF-8, and it never guesses ISO-8859-15, which an XML file may declare. Those are the only
//! steps that come before it. Do not add another.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, MACINTOSH, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1251,
    WINDOWS_1252, WINDOWS_1253, WINDOWS_1254, WINDOWS_1256,
};

use super::{draft::LineError, pattern::pattern};
use crate::domain::finding::Cause;

/// Readers use some memory for each line, so a file of nothing but line ends must not reach them.
const MAX_LINES: usize = 10_000_000;
const SAMPLE_BYTES: usize = 256 * 1024;

/// The encodings that an author is offered when one had to be guessed.
const OFFERED: [&Encoding; 11] = [
    WINDOWS_1252,
    WINDOWS_1250,
    WINDOWS_1251,
    WINDOWS_1253,
    WINDOWS_1254,
    WINDOWS_1256,
    MACINTOSH,
    GBK,
    BIG5,
    SHIFT_JIS,
    EUC_KR,
];
/// A quoted line is cut to about this many bytes before its first doubtful one, and twice as many after it.
const QUOTED_BYTES: usize = 40;

pub struct Decoded {
    /// Lines end in `\n`, and there is no byte-order mark.
    pub text: String,
    pub warning: Option<LineError>,
}

pub fn decode(bytes: &[u8], chosen: Option<&'static Encoding>) -> Result<Decoded, LineError> {
    let (bom_encoding, bom_length) = Encoding::for_bom(bytes).unzip();
    let bytes = &bytes[bom_length.unwrap_or(0)..];
    let known =
        bom_encoding.or(chosen).or_else(|| unmarked_utf16(bytes)).or_else(|| is_mostly_utf8(bytes).then_some(UTF_8));

    let known = known.or_else(|| declared_in_xml(bytes));
    let encoding = known.unwrap_or_else(|| guess_encoding(bytes));
    let (text, damaged) = encoding.decode_without_bom_handling(bytes);
    let text = normalize(text.into_owned());
    if let Some(offset) = text.find('\0') {
        let message = "this line holds a NUL byte, so the file is damaged or is not a text file, a workbook or a zip";
        return Err(LineError::new(Lines::new(&text).at(offset), message));
    }
    if text.matches('\n').count() > MAX_LINES {
        return Err(LineError::new(1, format!("the file has more than {MAX_LINES} lines, which is the limit")));
    }
    let line_of = |offset: Option<usize>| Lines::new(&text).at(offset.unwrap_or(0));
    let name = encoding.name();
    let warning = if known.is_none() {
        let message = guessed_encoding(bytes, encoding);
        Some(LineError::new(line_of(text.find(|ch: char| !ch.is_ascii())), message))
    } else {
        let message = format!("a byte on this line is not valid {name}, and is shown as \u{fffd}");
        damaged.then(|| LineError::new(line_of(text.find('\u{fffd}')), message))
    };
    Ok(Decoded { text, warning })
}

/// Quotes the first line that the guess affects, as it was read and as other encodings would read it.
fn guessed_encoding(bytes: &[u8], guess: &'static Encoding) -> Cause {
    let first = Encoding::ascii_valid_up_to(bytes);
    let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let start = first - bytes[..first].iter().rev().take(QUOTED_BYTES).take_while(|byte| !is_line_end(byte)).count();
    let end = first + bytes[first..].iter().take(2 * QUOTED_BYTES).take_while(|byte| !is_line_end(byte)).count();
    let read = |encoding: &'static Encoding| {
        // The cut may fall within a character.
        encoding.decode_without_bom_handling(&bytes[start..end]).0.trim().trim_end_matches('\u{fffd}').to_owned()
    };
    let line = read(guess);
    let others = OFFERED.into_iter().map(|encoding| (encoding.name().to_owned(), read(encoding)));
    let others = others
        .filter(|(_, other)| {
            *other != line
                && !other.is_ascii()
                && !other.contains(|ch: char| ch == '\u{fffd}' || ch.is_control() && ch != '\t')
        })
        .collect();
    Cause::GuessedEncoding { encoding: guess.name().into(), line, others }
}

fn normalize(mut text: String) -> String {
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    // Files that were concatenated have a byte-order mark in the middle.
    if text.contains('\u{feff}') {
        text = text.replace('\u{feff}', "");
    }
    text.truncate(text.trim_end_matches(['\0', '\u{1a}']).len());
    text
}

fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(1024)];
    let zeros = |first: usize| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let even = zeros(0);
    let odd = zeros(1);
    let wide = even.max(odd) > sample.len() / 4 && even.min(odd) <= sample.len() / 32;
    wide.then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

/// Other encodings seldom form a valid UTF-8 sequence by chance, so a text counts as UTF-8 if it has at least as many
/// valid non-ASCII characters as invalid sequences.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    if std::str::from_utf8(bytes).is_ok() {
        return true;
    }
    let mut good = 0;
    let mut bad = 0;
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|ch| !ch.is_ascii()).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    good >= bad
}

/// A declaration of UTF-8 is ignored, because by now the bytes have shown it to be untrue.
fn declared_in_xml(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    let label = pattern!(r#"^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']+)"#).captures(&start)?;
    Encoding::for_label_no_replacement(label[1].as_bytes()).filter(|encoding| encoding.output_encoding() != UTF_8)
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(1024);
    let end = bytes.len().min(start + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}

/// Turns byte offsets into line numbers. The total time is linear if the offsets are asked for in increasing order.
pub struct Lines<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    pub fn at(&mut self, offset: usize) -> usize {
        let offset = offset.min(self.text.len());
        let between = &self.text[offset.min(self.offset)..offset.max(self.offset)];
        let ends = between.iter().filter(|&&byte| byte == b'\n').count();
        self.line = if offset < self.offset { self.line - ends } else { self.line + ends };
        self.offset = offset;
        self.line
    }
}

/// Returns the start of a text, so that its format can be detected without scanning all of it.
pub fn sample(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLE_BYTES)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_xml_file_is_read_in_the_encoding_that_it_declares() {
        let file = b"<?xml version='1.0' encoding='ISO-8859-15'?><text>5 \xa4 per \xbduvre</text>";
        assert!(decode(file, None).unwrap().text.contains("5 € per œuvre"));
    }
}
