//! Writes a bank as a folder that reads back the same.

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use super::about::FORMAT;
use crate::{
    domain::{
        bank::{About, Bank, Concept, Reference},
        markdown::is_id,
        question::{Citation, Question},
    },
    formats::Files,
};

#[derive(Serialize)]
struct BankFile<'a> {
    format: u32,
    id: &'a str,
    #[serde(flatten)]
    about: &'a About,
}

#[derive(Serialize)]
struct ConceptFile<'a> {
    id: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    title: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    summary: &'a str,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    objectives: &'a BTreeMap<String, Vec<String>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    references: &'a [String],
    #[serde(skip_serializing_if = "str::is_empty")]
    lesson: &'a str,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    sources: &'a [Citation],
    questions: Vec<Question>,
}

/// No path in the result leads out of the folder. An image whose name would do so is left out.
pub fn write(bank: &Bank) -> Files {
    let mut files = Files::new();
    files.insert("bank.yaml".into(), yaml(&BankFile { format: FORMAT, id: &as_id(&bank.id), about: &bank.about }));
    let exams = bank.exams.iter().map(|exam| (exam.value.code.to_lowercase(), yaml(&exam.value)));
    files.extend(in_order("exams", exams.collect()));
    let mut cases = Cases::default();
    let concepts =
        bank.concepts.iter().map(|concept| (concept.value.id.clone(), concept_file(&concept.value, &mut cases)));
    files.extend(in_order("concepts", concepts.collect()));
    files.extend(cases.0.into_iter().map(|(id, text)| (format!("cases/{id}.md"), format!("{text}\n").into())));
    for (id, reference) in &bank.references {
        files.insert(format!("references/{}.md", as_id(id)), reference_file(reference));
    }
    let stays_inside = |name: &str| name.split(['/', '\\']).all(|part| !matches!(part, "" | "." | ".."));
    let media = bank.media.iter().filter(|(name, _)| stays_inside(name));
    files.extend(media.map(|(name, bytes)| (format!("media/{name}"), bytes.clone())));
    files
}

/// Turns a name into a valid id. A source can be named after any file, so its name may not be one.
fn as_id(name: &str) -> String {
    if is_id(name) {
        return name.into();
    }
    let parts: Vec<_> = name.split(|ch: char| !ch.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
    let id = parts.join("-");
    if id.is_empty() { "unnamed".into() } else { id[..id.floor_char_boundary(200)].into() }
}

/// Files are read in the order of their names, so they are numbered where the ids alone would not keep the order,
/// or would clash on a disk that ignores letter case.
fn in_order(folder: &str, parts: Vec<(String, Vec<u8>)>) -> Vec<(String, Vec<u8>)> {
    let names: Vec<_> = parts.iter().map(|(id, _)| format!("{}.yaml", as_id(id))).collect();
    let distinct: HashSet<_> = names.iter().map(|name| name.to_lowercase()).collect();
    let numbered = !names.is_sorted() || distinct.len() < names.len();
    let width = names.len().to_string().len();
    let path = |name: String, number: usize| {
        if numbered { format!("{folder}/{number:0width$}-{name}") } else { format!("{folder}/{name}") }
    };
    names.into_iter().zip(1..).zip(parts).map(|((name, number), (_, bytes))| (path(name, number), bytes)).collect()
}

/// Each case's text, by its id.
#[derive(Default)]
struct Cases(BTreeMap<String, String>);

impl Cases {
    /// Takes a question's scenario out of it. If two sources use one id for different cases, the later is renamed.
    fn extract(&mut self, mut question: Question) -> Question {
        let text = std::mem::take(&mut question.scenario);
        let wanted = std::mem::take(&mut question.case);
        if !text.is_empty() {
            let mut ids =
                std::iter::once(as_id(&wanted)).chain((2..).map(|number| format!("{}-{number}", as_id(&wanted))));
            question.case = ids.find(|id| self.0.get(id).is_none_or(|taken| *taken == text)).unwrap_or_default();
            self.0.insert(question.case.clone(), text);
        }
        question
    }
}

fn concept_file(concept: &Concept, cases: &mut Cases) -> Vec<u8> {
    let Concept { id, title, summary, objectives, references, lesson, sources, questions } = concept;
    let questions = questions.iter().map(|question| cases.extract(question.value.clone())).collect();
    yaml(&ConceptFile { id, title, summary, objectives, references, lesson, sources, questions })
}

fn reference_file(reference: &Reference) -> Vec<u8> {
    let mut text = String::from("# ");
    for ch in reference.title.chars() {
        text.extend(r"\`*_[]<>#$~&".contains(ch).then_some('\\').into_iter().chain([ch]));
    }
    format!("{text}\n\n{}\n", reference.body).into()
}

fn yaml(value: &impl Serialize) -> Vec<u8> {
    serde_saphyr::to_string(value).expect("text, numbers and maps with text keys can always be written").into()
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::{
        domain::{
            bank::Place,
            question::{QuestionKind, WrongAnswer},
            question_types::text::Strictness,
            samples::typed,
            validate::errors,
        },
        formats::native::{read, tests::example},
    };

    fn without_places(mut bank: Bank) -> Bank {
        bank.exams.iter_mut().for_each(|exam| exam.place = Place::default());
        for concept in &mut bank.concepts {
            concept.place = Place::default();
            concept.value.questions.iter_mut().for_each(|question| question.place = Place::default());
        }
        bank
    }

    fn example_bank() -> Bank {
        thread_local!(static BANK: Bank = without_places(read(&example()).bank));
        BANK.with(Bank::clone)
    }

    #[track_caller]
    fn assert_round_trip(bank: &Bank) {
        let reading = read(&write(bank));
        assert_eq!(reading.errors, []);
        assert_eq!(&without_places(reading.bank), bank);
    }

    #[test]
    fn the_example_bank_is_written_under_its_own_names() {
        let files = write(&example_bank());
        assert!(files.keys().eq(example().keys()));
        assert!(files["bank.yaml"].starts_with(b"format: 1\nid: web-basics\ntitle: Web basics\n"));
        assert_round_trip(&example_bank());
    }

    #[test]
    fn order_and_reference_titles_survive() {
        let mut bank = example_bank();
        bank.concepts.reverse();
        bank.references.get_mut("http-methods").unwrap().title = r"*C#* <b> &amp; [[a]] $x$ \ `y` #".into();
        assert_round_trip(&bank);
    }

    #[test]
    fn names_cannot_lead_out_of_the_folder() {
        let mut bank = Bank { id: "../My quiz.csv".into(), ..Bank::default() };
        bank.media.insert("../../a.png".into(), Vec::new());
        bank.references.insert("../b".into(), Reference { title: "B".into(), body: String::new() });
        let files = write(&bank);
        assert_eq!(files.keys().collect::<Vec<_>>(), ["bank.yaml", "references/b.md"]);
        assert_eq!(read(&files).bank.id, "My-quiz-csv");
    }

    /// Generates trimmed text from pieces that have a special meaning in YAML.
    fn awkward() -> impl Strategy<Value = String> {
        #[rustfmt::skip]
        const PIECES: &[&str] = &[
            "null", "~", "no", "1.10", "0x1F", "2026-01-31", ": ", ":", " #", "- ", "---", "...", "? ", "|", ">", "'",
            "\"", "\\", "&a", "*a", "!t", "%", "@", "`", "{", "}", "[", "]", ",", "<<", " ", "    ", "\t", "\n",
            "\n\n", "\r", "\r\n", "\u{85}", "\u{a0}", "\u{2028}", "\u{feff}", "\u{ffff}", "\u{1b}", "\u{7f}", "é",
            "漢", "😀", "a run of ordinary words that is long enough to be folded at some point",
        ];
        let ch = (1u32..0x3000).prop_map(|code| char::from_u32(code).unwrap().to_string());
        let piece = prop_oneof![9 => prop::sample::select(PIECES).prop_map(String::from), 1 => ch];
        let text = prop::collection::vec(piece, 1..9).prop_map(|pieces| pieces.concat().trim().to_string());
        text.prop_filter("text", |text| !text.is_empty())
    }

    fn seeded() -> ProptestConfig {
        ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn awkward_text_and_images_survive(
            [a, b, c] in [awkward(), awkward(), awkward()],
            id in "null|no|true|1\\.10|007|1e3|é",
            pixels in prop::collection::vec(any::<u8>(), 0..40),
        ) {
            let mut bank = example_bank();
            bank.media.insert("deep/a b.png".into(), [b"\x89PNG", &pixels[..]].concat());
            (bank.about.about, bank.exams[0].value.domains[0].objectives[0].title) = (a.clone(), b.clone());
            let concept = &mut bank.concepts[3].value;
            (concept.id, concept.summary) = (id.clone(), c.clone());
            let question = &mut concept.questions[0].value;
            question.visual.as_mut().unwrap().file = "deep/a b.png".into();
            question.waive.insert(id.clone(), a.clone());
            (question.id, question.stem, question.options[0].text, question.trap) = (id, a, b, c);
            prop_assume!(errors(question).is_empty());
            assert_round_trip(&bank);
        }

        #[test]
        fn typed_answers_and_cases_survive([a, b] in [awkward(), awkward()], number in -1e6..1e6_f64) {
            let mut bank = example_bank();
            let wrong = vec![WrongAnswer { text: b.clone(), why: a.clone() }];
            let text = Question { wrong, strictness: Strictness::Case, ..typed(QuestionKind::Text, &[&a, "007"]) };
            let numeric = Question { unit: b, ..typed(QuestionKind::Numeric, &[&format!("{number:.2} ± 1")]) };
            for (concept, question) in bank.concepts.iter_mut().zip([text, numeric]) {
                prop_assume!(errors(&question).is_empty());
                let old = &mut concept.value.questions[0].value;
                let scenario = "# Clinic\n\nIt has 60 staff.".into();
                *old = Question { id: old.id.clone(), case: "clinic".into(), scenario, ..question };
            }
            assert_round_trip(&bank);
        }
    }
}
