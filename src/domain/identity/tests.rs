//! Tests matching the questions in a file to those already imported.

use crate::domain::{
    identity::{Match::*, *},
    question::{AnswerOption, Prompt, QuestionKind},
};

/// The key is marked with a star. An id that starts with `q` counts as generated.
fn question(id: &str, stem: &str, options: &[&str]) -> Question {
    let option = |text: &&str| {
        let plain = text.trim_start_matches('*').to_owned();
        AnswerOption { id: format!("o-{plain}"), text: plain, correct: text.starts_with('*'), ..Default::default() }
    };
    Question { id: id.into(), stem: stem.into(), options: options.iter().map(option).collect(), ..Default::default() }
}

fn paired(incoming: &[Question], known: &[Question]) -> Vec<Match> {
    let known: Vec<_> = known.iter().map(|question| Known { question: question.clone(), in_source: true }).collect();
    pair(&incoming.iter().collect::<Vec<_>>(), &known, |id| id.starts_with('q'))
}

#[test]
fn ids_come_first_then_wording_then_similarity() {
    let ports = ["21", "*22", "23"];
    let known = [
        question("own", "Anything at all", &ports),
        question("q1", "Which port does SSH use?", &ports),
        question("q2", "Captial of Peru?", &["*Lima", "Quito"]),
        question("q3", "Which statement is true?", &["*Water is wet", "Fire is cold"]),
    ];
    let incoming = [
        question("q4", "Capital of Peru?", &["Quito", "*Lima"]),
        question("q5", "Which port does SSH use?", &["23", "22", "*21"]),
        question("q6", "Which port does SSH use??", &ports),
        question("own", "Written afresh", &["*Yes", "No"]),
        question("q7", "Which statement is true?", &["*Rust has traits", "C has classes"]),
    ];
    assert_eq!(paired(&incoming, &known), [Near(2), Same(1), New, Same(0), New]);
}

#[test]
fn two_ids_that_an_author_gave_are_never_a_near_match() {
    let [old, new] = [("a", "Wich port does SSH use?"), ("b", "Which port does SSH use?")]
        .map(|(id, stem)| question(id, stem, &["21", "*22"]));
    assert_eq!(paired(&[new], &[old]), [New]);
}

#[test]
fn each_of_many_questions_from_one_pattern_finds_its_own() {
    let made = |id: &str, word: &str| -> Vec<Question> {
        let one = |n: usize| {
            question(
                &format!("{id}{n}"),
                &format!("{word} is {} plus {}?", n / 30, n % 30),
                &[&format!("*{}", n / 30 + n % 30), "None"],
            )
        };
        (0..900).map(one).collect()
    };
    assert_eq!(paired(&made("qb", "What"), &made("qa", "Waht")), (0..900).map(Near).collect::<Vec<_>>());
}

#[test]
fn only_a_typo_in_a_long_word_leaves_a_key_the_same() {
    let changes = |old: &[&str], new: &[&str]| changes_key(&question("", "", old), &question("", "", new));
    assert!(!changes(&["*Object stroage", "Disk"], &["Tape", "*Object storage"]));
    assert!(changes(&["*Object storage", "Disk"], &["Object storage", "*Disk"]));
    assert!(changes(&["*effect", "affect"], &["*affect", "Other"]));
    for (old, new) in [
        ("10.0.0.1", "10.0.0.2"),
        ("size > limit", "size < limit"),
        ("Amazon SQS", "Amazon SNS"),
        ("increase", "decrease"),
    ] {
        assert!(changes(&[&format!("*{old}"), "No"], &[&format!("*{new}"), "No"]), "{old}");
    }
}

#[test]
fn a_matching_key_follows_its_prompts() {
    let matching = |pairs: [(&str, &str); 2]| Question {
        kind: QuestionKind::Matching,
        prompts: pairs.map(|(text, port)| Prompt { text: text.into(), option: format!("o-{port}") }).into(),
        ..question("", "", &["22", "53"])
    };
    let old = matching([("SSH", "22"), ("DNS", "53")]);
    assert!(!changes_key(&old, &matching([("DNS", "53"), ("SSH", "22")])));
    assert!(changes_key(&old, &matching([("DNS", "22"), ("SSH", "53")])));
}

#[test]
fn an_option_with_a_typo_fixed_keeps_its_id_and_its_mentions() {
    let mut new = Question { explanation: "See [[o-storage]].".into(), ..question("", "", &["*storage", "disk"]) };
    inherit_option_ids(&question("", "", &["disk", "*stroage"]), &mut new);
    assert_eq!((&*new.options[0].id, &*new.explanation), ("o-stroage", "See [[o-stroage]]."));
}

#[test]
fn content_outranks_an_id_that_renumbering_gave_to_another_question() {
    let stems = [
        "Which port does SSH use?",
        "What is the capital of Peru?",
        "Who wrote the novel Emma?",
        "How many legs has a spider?",
        "What melts at zero degrees?",
    ];
    let numbered = |stems: &[&str]| -> Vec<Question> {
        (1..).zip(stems).map(|(id, stem)| question(&id.to_string(), stem, &["*Yes", "No"])).collect()
    };
    let known = numbered(&stems);
    let edited = numbered(&[stems[0], stems[2], "How many legs has a spidre?", stems[4], "Something else entirely"]);
    assert_eq!(paired(&edited, &known), [Same(0), Same(2), Near(3), Same(4), New]);
    let inserted = numbered(&["Something else entirely", stems[0], stems[1]]);
    assert_eq!(paired(&inserted, &known[..2]), [New, Same(0), Same(1)]);
}
