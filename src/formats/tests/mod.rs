//! The readers and writers, tested from outside: bytes in, questions out.

mod cases;
mod documents;
mod freeform;
mod json;
mod limits;
mod markdown;
mod packages;
mod platforms;
mod properties;
mod samples;
mod sheets;
mod shown_text;
mod typed;
mod typed_answers;
mod workbooks;
mod writers;

use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::domain::{
    order::OptionIndex,
    question::{Question, QuestionKind},
};

/// Runs the same few cases every time, unless `PROPTEST_CASES` asks for a long, random run.
pub fn seeded(cases: u32) -> Config {
    let quick = Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() };
    if std::env::var_os("PROPTEST_CASES").is_some() {
        Config { failure_persistence: None, ..Config::default() }
    } else {
        quick
    }
}

fn read_with(name: &str, bytes: impl AsRef<[u8]>, options: ReadOptions) -> Reading {
    read(Input::File { name, bytes: bytes.as_ref() }, &options)
}

fn read_file(name: &str, bytes: impl AsRef<[u8]>) -> Reading {
    read_with(name, bytes, ReadOptions::default())
}

fn from_base(base: u8) -> ReadOptions {
    ReadOptions { key_base: Some(base), ..ReadOptions::default() }
}

fn files<const N: usize>(contents: [(&str, &[u8]); N]) -> Files {
    contents.into_iter().map(|(path, bytes)| (path.to_owned(), bytes.to_vec())).collect()
}

/// Returns just enough bytes to be detected as a PNG.
fn png(mark: &str) -> Vec<u8> {
    [b"\x89PNG", mark.as_bytes()].concat()
}

fn fixture(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn warns(reading: &Reading, words: &str) -> bool {
    reading.warnings.iter().any(|warning| warning.message.contains(words))
}

fn questions(reading: &Reading) -> Vec<&Question> {
    reading.bank.questions().map(|(_, placed)| &placed.value).collect()
}

/// Formats a question on one line: `stem | distractor | *key # its reason | => explanation`.
fn brief(question: &Question) -> String {
    let text = |index: OptionIndex| &*question.options[index].text;
    let mut parts = vec![question.stem.clone()];
    match question.kind {
        QuestionKind::Ordering => parts.push(question.key().into_iter().map(text).collect::<Vec<_>>().join(" < ")),
        QuestionKind::Matching => parts.extend(
            question
                .prompts
                .iter()
                .zip(question.key())
                .map(|(prompt, index)| format!("{} -> {}", prompt.text, text(index))),
        ),
        QuestionKind::Text | QuestionKind::Numeric => {
            parts.extend(question.accepted().iter().map(|answer| format!("{}: {answer}", question.kind.name())));
            parts.extend(question.wrong.iter().map(|wrong| format!("{} # {}", wrong.text, wrong.why)));
        }
        QuestionKind::Single | QuestionKind::Multiple => parts.extend(question.options.iter().map(|option| {
            let why = if option.why.is_empty() { String::new() } else { format!(" # {}", option.why) };
            format!("{}{}{why}", if option.correct { "*" } else { "" }, option.text)
        })),
    }
    parts.extend((!question.explanation.is_empty()).then(|| format!("=> {}", question.explanation)));
    let by_letter = |line: String, (index, option): (usize, &crate::domain::question::AnswerOption)| {
        line.replace(&format!("[[{}]]", option.id), &format!("[[{}]]", draft::letter(index)))
    };
    question.options.iter().enumerate().fold(parts.join(" | "), by_letter)
}

fn briefs(reading: &Reading) -> Vec<String> {
    questions(reading).into_iter().map(brief).collect()
}

/// Reads each text under a file name that does not hint at its format, and reports all that differ from what is
/// expected.
#[track_caller]
fn check(cases: &[(&str, &[&str])]) {
    let differs = |(text, expected): &(&str, &[&str])| {
        let reading = read_file("upload", text);
        let found = briefs(&reading);
        (found != *expected || !reading.errors.is_empty())
            .then(|| format!("{text}\ngave {found:?} {:?}\n", reading.errors))
    };
    let wrong: Vec<String> = cases.iter().filter_map(differs).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Asserts that each text produces no questions, and an error that contains the given words.
#[track_caller]
fn check_errors(cases: &[(&str, &str)]) {
    for (text, words) in cases {
        assert_error(&read_file("upload", text), words);
    }
}

#[track_caller]
fn assert_error(reading: &Reading, words: &str) {
    let has_words = reading.errors.iter().any(|error| error.message.contains(words));
    assert!(
        has_words && reading.bank.concepts.is_empty(),
        "wanted {words:?}: {:?} {:?}",
        reading.errors,
        briefs(reading)
    );
}

/// Returns the examples in `docs/formats.md`, each with the format that its code fence names.
fn examples() -> Vec<(&'static str, &'static str)> {
    let blocks = include_str!("../../../docs/formats.md").split("\n```").skip(1).step_by(2);
    let named = blocks.filter_map(|block| block.split_once('\n'));
    named.filter_map(|(info, text)| Some((info.split_once(" format=")?.1, text))).collect()
}

#[test]
fn the_manual_has_a_valid_example_of_each_text_format() {
    let examples = examples();
    for format in Format::ALL.iter().filter(|format| format.is_text() && **format != Format::Tsv) {
        assert!(examples.iter().any(|(name, _)| *name == format.name()), "no example of {format:?}");
    }
    for (format, text) in examples {
        let reading = read_file("upload", text);
        assert_eq!((reading.format, &reading.errors[..], &reading.warnings[..]), (format, &[][..], &[][..]));
        let question = questions(&reading)[0];
        assert_eq!((&*question.stem, &*question.options[question.key()[0]].text), ("Which port does SSH use?", "22"));
    }
}

#[test]
fn the_manual_s_examples_read_the_same_however_they_are_saved() {
    for (_, text) in examples() {
        let text = text.replace("SSH", "l’accès SSH à distance");
        let wide = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
        let saved = [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            format!("\u{feff}\n\n{}\n\n", text.replace('\n', "  \n")).into_bytes(),
            wide(&format!("\u{feff}{text}")),
            wide(&text),
            encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
            zip(&files([("quiz", text.as_bytes())])).unwrap(),
        ];
        for bytes in saved {
            assert_eq!(briefs(&read_file("upload", bytes)), briefs(&read_file("upload", &text)), "{text}");
        }
    }
}

#[test]
fn one_bad_byte_leaves_a_file_utf8() {
    let reading = read_file("q.txt", ["Café?\nA. x".as_bytes(), b"\xff\nB. y\nANSWER: B"].concat());
    assert_eq!(briefs(&reading), ["Café? | x\u{fffd} | *y"]);
    assert_eq!(reading.warnings[0].line, 2);
}

#[test]
fn flags_override_the_format_and_the_encoding() {
    let options = ReadOptions { encoding: parse_encoding("koi8-r").ok(), ..ReadOptions::default() };
    assert_eq!(briefs(&read_with("q", b"\xe4\xc1? {T}", options)), ["Да? | *True | False"]);
    let options = ReadOptions { format: Some(Format::Aiken), ..ReadOptions::default() };
    assert_eq!(briefs(&read_with("q.gift", "{=a} {=b}?\nA. x\nB. y\nANSWER: A", options)), ["{=a} {=b}? | *x | y"]);
}

#[test]
fn ids_are_the_file_s_own_or_come_from_content() {
    let reading =
        read_file("q.csv", "id,question,a,b,answer\nNet 1/a,P?,x,y,A\nNet 1/a,Q?,x,y,A\n,R?,x,y,A\n,R?,x,y,A");
    let ids: Vec<&str> = questions(&reading).iter().map(|question| &*question.id).collect();
    assert_eq!((ids[0], reading.warnings.len()), ("Net-1-a", 2));
    assert!(ids[1..].iter().all(|id| is_content_id(id)) && ids[2] != ids[3]);
    assert_eq!(reading.bank.concepts[0].value.id, "Net-1-a");
    let moved = read_file("q.gift", "R? {=y ~x}");
    let before = questions(&reading)[2];
    let after = questions(&moved)[0];
    assert_eq!((&before.id, &before.options[0].id), (&after.id, &after.options[1].id));
}
