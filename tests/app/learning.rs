//! The study guide, lessons and readiness, the cheat sheet, flashcards, and variations side by side.

use crate::{
    readiness::{PROGRESS, let_days_pass, question},
    support::{BankFolder, Browser, Site},
};

const GUIDE: &str = "/exams/big-1/learn";
const CARDS: &str = "/exams/big-1/flashcards.txt";

fn lesson(concept: usize) -> String {
    format!("/exams/big-1/concepts/c{concept}")
}

fn evidence(browser: &Browser) -> serde_json::Value {
    browser.export()["readiness"][0]["evidence"].clone()
}

#[test]
fn the_guide_is_in_exam_order_and_shows_where_the_learner_stands() {
    let site = Site::with(&BankFolder::generated(5));
    let ada = site.learner("ada");
    assert_eq!(ada.get(GUIDE).attributes(".topics a", "href"), [0, 3, 1, 4, 2].map(lesson));
    let page = ada.get(&lesson(3));
    assert_eq!(page.says("Topic 2 of 5").attributes(".neighbors a", "href"), [0, 1].map(lesson));
    assert!(ada.answer(&question(0, 0), &["Wrong 1"]).has(&format!("[href='{}']", lesson(0))));
    ada.answer(&question(1, 0), &["Right"]);
    let guide = ada.get(GUIDE);
    assert_eq!(
        guide.says("3 of 5 topics started. Next: Concept 4").texts(".topics .tag"),
        ["Needs work", "Read", "Got it right"]
    );
    let_days_pass(&site, 5);
    assert_eq!(ada.get(GUIDE).texts(".topics .tag"), ["Needs work", "Read", "Review due"]);
}

#[test]
fn a_file_with_no_concepts_still_has_a_guide() {
    let site = Site::serve(&[]);
    site.import_file(
        "quiz.csv",
        "Question,A,B,Answer,Category\nOne?,Yes,No,A,Ports\nTwo?,Yes,No,B,Cables\n",
        &["--exam", "NET-1"],
    )
    .ok();
    let visitor = site.visitor();
    let guide = visitor.get(&format!("{}/learn", visitor.get("/exams").attributes(".exam-card a", "href")[0]));
    assert_eq!(guide.says("Browse 1 question").texts(".chapter h2"), ["Ports", "Cables"]);
    visitor.submit(&guide.form("domain")).says("One?");
}

#[test]
fn an_answer_soon_after_its_lesson_is_not_aided_and_does_not_count() {
    let site = Site::with(&BankFolder::generated(4));
    let ada = site.learner("ada");
    ada.answer(&question(0, 0), &["Right"]);
    (0..4).for_each(|concept| drop(ada.get(&lesson(concept))));
    ada.get(&question(1, 0)).lacks("Secret reason");
    ada.answer(&question(1, 0), &["Right"]);
    ada.answer(&question(2, 0), &["Wrong 1"]);
    assert!(ada.answers().iter().all(|(.., aided)| !aided));
    assert_eq!(evidence(&ada), 1);
    ada.get(PROGRESS).says("soon after opening the lesson2");
    let_days_pass(&site, 1);
    ada.answer(&question(3, 0), &["Right"]);
    assert_eq!(evidence(&ada), 2);

    let visitor = site.visitor();
    let page = visitor.get(&lesson(0));
    assert_eq!(site.count("learners"), 1);
    visitor.submit(&visitor.submit(&page.form("concept")).form("choice").pick(&["Right"]));
    assert_eq!(evidence(&visitor), 0);
}

#[test]
fn the_cheat_sheet_has_each_table_once_wherever_it_is_used() {
    let bank = BankFolder::generated(3);
    for name in ["shared", "own", "unused"] {
        bank.write(
            &format!("references/{name}.md"),
            &format!("# Table <{name}>\n\n| A | B |\n|---|---|\n| {name} | x |\n"),
        );
    }
    let lesson = "lesson: \"Prose.\\n\\n### Limits\\n\\n| A | B |\\n|---|---|\\n| inline | x |\"";
    bank.edit("concepts/c0000.yaml", "questions:", &format!("references: [shared]\n{lesson}\nquestions:"));
    bank.edit("concepts/c0001.yaml", "questions:", "references: [shared]\nquestions:");
    let site = Site::with(bank.edit("concepts/c0002.yaml", "{id: q2-1,", "{id: q2-1, references: [own],"));
    let sheet = site.visitor().get("/exams/big-1/cheat-sheet");
    assert_eq!(sheet.lacks("Prose.").lacks("Secret").texts("td:first-child"), ["inline", "shared", "own"]);
    assert_eq!(sheet.texts(".heading"), ["Limits", "Table <shared>", "Table <own>"]);
}

/// Returns each card's guid and the id in its stem.
fn cards(browser: &Browser, query: &str) -> Vec<(String, String)> {
    let file = browser.get(&format!("{CARDS}{query}"));
    assert!(file.is_ok().html.starts_with("#separator:tab\n#html:true\n"));
    let card = |line: &str| {
        let [guid, front, _, _] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        (guid.to_owned(), front.split_once("Stem of ").unwrap().1[..4].to_owned())
    };
    file.html.lines().filter(|line| !line.starts_with('#')).map(card).collect()
}

#[test]
fn a_browser_is_told_that_there_are_no_flashcards() {
    let site = Site::with(&BankFolder::generated(2));
    let ada = site.learner("ada");
    ada.follow(ada.request("GET", CARDS, &[("accept", "text/html")], b"")).says("no cards of that kind");
}

#[test]
fn flashcards_hold_only_answers_that_the_learner_may_see() {
    let bank = BankFolder::generated(3);
    let site = Site::with(&bank);
    let ada = site.learner("ada");
    let stems = |query| cards(&ada, query).into_iter().map(|(_, stem)| stem).collect::<Vec<_>>();
    assert_eq!((cards(&site.visitor(), "?pool=all"), cards(&ada, "")), (vec![], vec![]));
    ada.answer(&question(0, 0), &["Wrong 1"]);
    ada.answer(&question(0, 1), &["Right"]);
    ada.submit(&ada.get(&question(1, 0)).form("choice").set("reveal", "on"));
    ada.submit(&ada.get(&question(2, 0)).form("choice").set("hint", "on"));
    for path in [question(0, 1), question(2, 0)] {
        ada.post(&format!("{path}/bookmark"), &[("bookmarked", "true")]);
    }
    assert_eq!(
        [stems(""), stems("?pool=bookmarked"), stems("?concept=c0")],
        [vec!["q0-0", "q1-0"], vec!["q0-1"], vec!["q0-0", "q0-1"]]
    );
    ada.get(&format!("{PROGRESS}/errors?show=shown")).says("Stem of q1-0");
    ada.get(&format!("{CARDS}?pool=mine")).is(400).says("mine");

    let before = cards(&ada, "");
    site.import(bank.edit("concepts/c0000.yaml", "Stem of q0-0.", r#""Stem of q0-0,\n\n```\n\treworded\n```""#)).ok();
    assert!(cards(&ada, "") == before && ada.get(CARDS).html.contains("&#9;reworded"));
    ada.start("/exams/big-1/mock", &[]);
    assert_eq!(cards(&ada, "?pool=all"), []);
}

#[test]
fn two_answered_variations_with_different_keys_are_shown_side_by_side() {
    let bank = BankFolder::generated(1);
    bank.write(
        "concepts/c0000.yaml",
        "id: c0\ntitle: Pets\nobjectives: {BIG-1: ['1.1']}\nquestions:
- {id: q0-0, stem: It barks., clues: [barks], options: [{id: a, text: Dog, correct: true}, {id: b, text: Cat}]}
- {id: q0-1, stem: It fetches., clues: [fetches], options: [{id: a, text: Cat}, {id: b, text: Dog, correct: true}]}
- {id: q0-2, stem: It purrs., clues: [purrs], options: [{id: a, text: Cat, correct: true}, {id: b, text: Dog}]}\n",
    );
    let site = Site::with(&bank);
    let ada = site.learner("ada");
    ada.answer(&question(0, 0), &["Dog"]);
    assert!(!ada.answer(&question(0, 1), &["Dog"]).has("#comparison"));
    let page = ada.answer(&question(0, 2), &["Dog"]);
    assert_eq!(
        page.texts("#comparison .prose > p > mark, #comparison .correct-answer"),
        ["purrs", "Cat", "barks", "Dog"]
    );
    ada.start("/exams/big-1/mock", &[]);
    let revealed = ada.submit(&ada.get(&question(0, 2)).form("ticket").set("reveal", "on"));
    assert!(!revealed.says("Option by option").has("#comparison"));
}

#[test]
fn a_question_in_arabic_runs_right_to_left() {
    let bank = BankFolder::generated(1);
    let site = Site::with(bank.edit("concepts/c0000.yaml", "Stem of q0-0.", "Amazon S3 هي خدمة ماذا؟"));
    let ada = site.learner("ada");
    assert_eq!(ada.get(&question(0, 0)).attributes(".stem, .options", "dir"), ["rtl", "rtl"]);
    assert_eq!(ada.answer(&question(0, 0), &["Right"]).attributes(".stem, .reasons", "dir"), ["rtl", "rtl"]);
    assert_eq!(ada.get(&question(0, 1)).attributes(".stem", "dir"), ["ltr"]);
}
