//! Round trips and fuzzing. For a long run:
//! `PROPTEST_CASES=100000 cargo test --release --lib formats::tests::properties`.

use proptest::{prelude::*, sample::Index};

use super::*;
use crate::{
    domain::{
        bank::{Concept, Placed},
        markdown::{images, is_id, media_name, plain},
        order::OptionIndex,
        question::AnswerOption,
        validate::errors,
    },
    formats::export::{write_gift, write_moodle_xml, write_udemy_csv},
};

const FRAGMENTS: [&str; 54] = [
    "\nAnswer key\n",
    "\n2. ",
    "\nB\n",
    " C. ",
    "\nQuestions 1-2 refer to the following\n",
    "\nNext two questions refer to:\n",
    "| 1 | B |\n",
    "1-2 BA",
    "«math",
    "{mlang en}",
    "\n",
    "\n\n",
    "\"",
    ",",
    ";",
    "{",
    "}",
    "[",
    "]",
    "=",
    "~",
    "#",
    "\\",
    "%",
    "::",
    "->",
    "<",
    ">",
    "&",
    "é",
    "答",
    "\u{a0}",
    "\t",
    "```\n",
    "- [x] ",
    "\nA. ",
    "\nB) ",
    "\nANSWER: ",
    "\n## ",
    "\n---\n",
    "<details>",
    "</b>",
    "<b>",
    "<table><tr><td>",
    "![",
    "](",
    "[[",
    "$",
    "\\(",
    "0",
    "1. ",
    "Option B",
    "(Choose two.)",
    "<img src=x>",
];

/// Generates printable text that is full of characters with a special meaning in some format.
fn hostile_text() -> impl Strategy<Value = String> {
    r#"([!-~]|[=+@'"~#{}:\\<>&*_$%,;-]|é|<b>|</b>|&lt;|\\\(|\\\)|->|html)([ -~]|[=~#{}\\<>$'\n]|</b>|\\\)){0,12}"#
}

fn bank_of(stem: &str, options: &[(String, String, bool)]) -> Bank {
    let option = |(index, (text, why, correct)): (usize, &(String, String, bool))| AnswerOption {
        id: format!("o{index}"),
        text: text::from_plain(&format!("{text}{index}")),
        why: text::from_plain(why),
        correct: *correct || index == 1,
        pinned: false,
    };
    let options = options.iter().enumerate().map(option).collect();
    let mut question = Question { id: "one".into(), stem: text::from_plain(stem), options, ..Question::default() };
    question.kind = if question.key().len() > 1 { QuestionKind::Multiple } else { QuestionKind::Single };
    question.category = "=A/B: c".into();
    let concept = Concept { questions: vec![Placed { value: question, ..Placed::default() }], ..Concept::default() };
    Bank { concepts: vec![Placed { value: concept, ..Placed::default() }], ..Bank::default() }
}

/// Returns everything that a learner sees of a bank's questions.
fn seen(bank: &Bank) -> Vec<(QuestionKind, Vec<OptionIndex>, String, Vec<String>)> {
    let seen = |question: &Question| {
        (question.kind, question.key(), question.category.clone(), question.texts().map(plain).collect())
    };
    bank.questions().map(|(_, placed)| seen(&placed.value)).collect()
}

fn mutate(bytes: &mut Vec<u8>, (how, at, other): &(u8, Index, Index)) {
    let at = at.index(bytes.len() + 1);
    let end = bytes.len().min(at + other.index(40));
    match how {
        0 => drop(bytes.drain(at..end)),
        1 => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
        2 => drop(bytes.splice(at..end.min(at + 1), [other.index(256) as u8])),
        _ => drop(bytes.splice(at..at, other.get(&FRAGMENTS).bytes())),
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn what_is_written_is_read_back(
        stem in hostile_text(),
        options in prop::collection::vec((hostile_text(), hostile_text(), any::<bool>()), 2..6),
    ) {
        let bank = bank_of(&stem, &options);
        let prefixes = draft::split_letter_prefixes(options.iter().map(|(text, ..)| &**text));
        prop_assume!(prefixes.is_none());
        for write in [write_moodle_xml, write_gift, write_udemy_csv] {
            let bytes = write(&bank).bytes;
            prop_assert_eq!(seen(&read_file("out", &bytes).bank), seen(&bank), "{}", String::from_utf8_lossy(&bytes));
        }
        let bytes = write_udemy_csv(&bank).bytes;
        for row in csv::Reader::from_reader(&*bytes).records() {
            prop_assert!(row.unwrap().iter().all(|cell| !cell.trim_start().starts_with(['=', '+', '-', '@'])));
        }
    }

    #[test]
    fn a_damaged_file_gives_valid_questions_or_says_why_not(
        changes in prop::collection::vec((0..8u8, any::<Index>(), any::<Index>()), 1..12),
    ) {
        let seeds = examples().into_iter().map(|(format, text)| (Format::parse(format), text.as_bytes().to_vec()));
        for (format, mut bytes) in seeds.chain([(None, sheets::workbook("<row><c><v>1</v></c></row>"))]) {
            changes.iter().for_each(|change| mutate(&mut bytes, change));
            for format in [format, None] {
                let reading = read_with("upload", &bytes, ReadOptions { format, ..ReadOptions::default() });
                prop_assert!(reading.bank.concepts.len() + reading.errors.len() + reading.skipped.len() > 0);
                for question in questions(&reading) {
                    prop_assert!(is_id(&question.id) && errors(question).is_empty());
                    let linked = question.texts().flat_map(images).map(|image| image.target);
                    let missing = linked
                        .filter(|target| media_name(target).is_some_and(|name| !reading.bank.media.contains_key(name)));
                    prop_assert_eq!(missing.collect::<Vec<_>>(), Vec::<String>::new());
                }
            }
        }
    }

    #[test]
    fn a_document_or_workbook_with_a_damaged_part_is_survived(
        changes in prop::collection::vec((0..8u8, any::<Index>(), any::<Index>()), 1..6),
        part in any::<Index>(),
    ) {
        let names = ["cases/week-three.docx", "cases/picture-and-scenario.xlsx", "workbooks/shown.xlsx", "workbooks/shown.ods"];
        let mut damaged = vec![fixture("workbooks/shown.xls")];
        // Overwriting keeps the records of a binary file in place, so that the damage is reached.
        changes.iter().for_each(|(_, at, other)| *at.get_mut(&mut damaged[0]) = other.index(256) as u8);
        for name in names {
            let mut parts = unzip(&fixture(name)).unwrap();
            parts.retain(|path, bytes| bytes.len() < 100_000 && !path.contains("theme"));
            let is_read = |path: &str| ["sheet", "document", "content", "styles", "Strings", "drawing"].iter().any(|word| path.contains(word));
            let mut read: Vec<&mut Vec<u8>> = parts.iter_mut().filter(|(path, _)| is_read(path)).map(|(_, bytes)| bytes).collect();
            let bytes = read.swap_remove(part.index(read.len()));
            changes.iter().for_each(|change| mutate(bytes, change));
            damaged.push(zip(&parts).unwrap());
        }
        for bytes in damaged {
            let reading = read_file("upload", bytes);
            prop_assert!(reading.bank.concepts.len() + reading.errors.len() + reading.skipped.len() > 0);
            prop_assert!(questions(&reading).iter().all(|question| errors(question).is_empty()));
        }
    }

    #[test]
    fn any_jumble_of_marks_is_survived(parts in prop::collection::vec(prop::sample::select(&FRAGMENTS[..]), 0..40)) {
        for &format in Format::ALL {
            let reading =
                read_with("upload", parts.concat(), ReadOptions { format: Some(format), ..ReadOptions::default() });
            prop_assert!(questions(&reading).iter().all(|question| errors(question).is_empty()));
        }
        for markup in [text::Markup::Html, text::Markup::Markdown] {
            prop_assert!(
                markup.to_markdown(&parts.concat()).map_or_else(|error| error.message.text.contains("limit"), |_| true)
            );
        }
    }
}
