//! Text and numeric questions, from answering to correcting.

use serde_json::json;
use uuid::Uuid;

use crate::{
    editing::{editor_of, publish},
    support::{BankFolder, Browser, Page, Site, eventually},
};

const TEXT: &str = "/exams/big-1/questions/protocol";
const NUMBER: &str = "/exams/big-1/questions/hosts";

pub fn bank() -> BankFolder {
    let bank = BankFolder::generated(0);
    bank.write(
        "concepts/typed.yaml",
        "id: typed\ntitle: Addresses\nobjectives: {BIG-1: ['1.1']}\nquestions:\n\
         - {id: protocol, stem: Which protocol?, accept: [Zebedee, Z protocol], trap: A hint,\n\
         \x20  wrong: [{text: Quagga, why: Secret reason}]}\n\
         - {id: hosts, stem: How many?, accept: 4094 +- 0.5, unit: hosts, wrong: [{text: 4096, why: Two are reserved}]}\n",
    );
    bank
}

fn answer(browser: &Browser, path: &str, response: &str) -> Page {
    browser.submit(&browser.get(path).form("ticket").set("response", response))
}

fn verdicts(browser: &Browser) -> Vec<bool> {
    browser.answers().iter().map(|(_, correct, _)| *correct).collect()
}

#[test]
fn a_typed_answer_is_graded_explained_and_kept_as_text() {
    let site = Site::with(&bank());
    let ada = site.learner("ada");
    for page in [TEXT, NUMBER, "/exams/big-1/questions", "/exams/big-1/concepts/typed", "/search?q=protocol"] {
        let body = site.visitor().get(page).is_ok().html.clone();
        assert!(["Zebedee", "Quagga", "4094 ", "Secret reason"].iter().all(|secret| !body.contains(secret)), "{page}");
    }
    ada.get("/search?q=zebedee").lacks("Which protocol?");

    answer(&ada, TEXT, "  zebedee ").says("Correct").says("Z protocol");
    answer(&ada, NUMBER, "4,094").is(422).says("could be 4094 or 4.094");
    assert_eq!(answer(&ada, NUMBER, "4094 cats").is(422).attributes("#response", "value"), ["4094 cats"]);
    assert_eq!(answer(&ada, NUMBER, "4096 hosts").texts("#verdict .why"), ["Two are reserved"]);
    assert_eq!((verdicts(&ada), &ada.export()["answers"][0]["response"]), (vec![true, false], &json!("  zebedee ")));
    assert_eq!(ada.export()["readiness"][0]["evidence"], 1, "the second is a variation of the first");

    let ben = site.learner("ben");
    let hinted = ben.submit(&ben.get(TEXT).form("ticket").set("response", "a & b").and("hint", "on"));
    assert_eq!(hinted.attributes("#response", "value"), ["a & b"]);
    let markup = "<b>x</b> *y* [[z]] $1$";
    answer(&ben, TEXT, markup).says(markup);
    ben.get("/exams/big-1/progress/errors").says(markup).says("Zebedee");
    assert!(ben.get("/exams/big-1/flashcards.txt").html.contains("Zebedee"));
}

#[test]
fn a_mock_saves_what_is_typed_and_asks_once_about_a_number_that_it_cannot_read() {
    let site = Site::with(&bank());
    let ada = site.learner("ada");
    let first = ada.start("/exams/big-1/mock", &[]).path;
    let mock = first.strip_suffix("/1").unwrap();
    for position in [1, 2] {
        let page = ada.get(&format!("{mock}/{position}"));
        if page.text().contains("How many?") {
            let again = ada.submit(&page.form("writer").set("response", "lots"));
            ada.submit(&again.is(422).says("Type a number in hosts").form("writer")).is_ok();
        } else {
            ada.submit(&page.form("writer").set("response", "ZEBEDEE")).is_ok();
        }
    }
    ada.get(&format!("{mock}/review")).says("is not a readable number");
    assert_eq!(ada.export()["mocks"][0]["saved"], 2);
    ada.post(&format!("{mock}/finish"), &[]).says("1 of 2");
}

#[test]
fn accepting_a_common_response_regrades_it_everywhere_and_withdrawing_it_does_too() {
    let site = Site::with(&bank());
    let [ada, ben, cy, di] = ["ada", "ben", "cyd", "dia"].map(|name| site.learner(name));
    answer(&ada, TEXT, "<Zeb>");
    answer(&cy, TEXT, "other");
    let session = ben.start("/exams/big-1/practice", &[]).path.strip_suffix("/1").unwrap().to_owned();
    let download = ben.post(&format!("{session}/download"), &[]).json();
    let position =
        download["questions"].as_array().unwrap().iter().position(|one| one["typed"]["unit"] == "").unwrap() + 1;
    let fields = [("id", &*Uuid::new_v4().to_string()), ("act", "answer"), ("response", "<zeb> ")];
    ben.post(&format!("{session}/{position}/sync"), &fields).is_ok();
    let old_form = di.get(TEXT).form("ticket").set("response", "<ZEB>");

    let author = site.staff("author", "author");
    let analysis = author.get(&format!("/author{TEXT}/analysis"));
    assert_eq!(analysis.texts(".row .meta"), ["2 learners", "1 learner"]);
    for _ in 0..2 {
        author
            .post(&analysis.path, &[("response", &analysis.attributes("[name=response]", "value")[0])])
            .says("It is accepted");
    }
    eventually("the regrade", || site.count("regrades") == 2);
    di.submit(&old_form);
    assert_eq!([&ada, &ben, &cy, &di].map(verdicts), [[true], [true], [false], [true]]);
    assert_eq!((site.count("sitting_items where correct"), site.count("corrections")), (1, 1));
    ada.get(TEXT).says("Before this, your answer was marked incorrect");

    let editor = editor_of(&site, "file_id = 'protocol'");
    author
        .submit(&author.get(&editor).form("stamp").set("accept", "Zebedee").set("do", "publish"))
        .says("3 answers and 0");
    publish(&author, &editor, &[]);
    eventually("the second regrade", || {
        site.count("answers where correct") + site.count("sitting_items where correct") == 0
    });
}

#[test]
fn a_lone_author_publishes_in_one_step_and_names_options_by_letter() {
    let site = Site::with(&BankFolder::generated(1));
    let ada = site.staff("ada", "author");
    let editor = editor_of(&site, "file_id = 'q0-0'");
    let publish = |trap: &str| ada.submit(&ada.get(&editor).form("stamp").set("trap", trap).set("do", "publish"));
    let page = publish("Not [[B]]");
    assert_eq!(page.says("It is published").texts("[name=trap]"), ["Not [[B]]"]);
    assert!(!page.says("The reason for A has under").text().contains("thin-reason"));
    assert_eq!(site.sql("select content ->> 'trap' from revisions where number = 2"), ["Not [[w1]]"]);

    site.staff("ben", "author");
    assert!(!ada.get(&editor).has("[value=publish]"));
    publish("Nor [[C]]").says("Approve and publish");
}
