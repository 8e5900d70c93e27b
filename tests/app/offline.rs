//! Downloading a session, and the answers that arrive from it later.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    readiness::question,
    support::{BankFolder, Browser, Page, Site, at_once, eventually},
};

const HOUR: i64 = 3_600_000;

/// Starts a session, and returns its path and its download.
fn download(browser: &Browser, fields: &[(&str, &str)]) -> (String, Value) {
    let first = browser.start("/exams/big-1/practice", fields).path;
    let path = first.strip_suffix("/1").unwrap().to_owned();
    let session = browser.post(&format!("{path}/download"), &[]).json();
    (path, session)
}

fn key(session: &Value, position: usize) -> &str {
    session["questions"][position - 1]["key"][0].as_str().unwrap()
}

fn send(browser: &Browser, item: &str, id: Uuid, act: &str, choice: &str, waited: i64) -> Page {
    let fields = [("id", &*id.to_string()), ("act", act), ("choice", choice), ("waited", &waited.to_string())];
    browser.post(&format!("{item}/sync"), &fields)
}

#[test]
fn answers_arrive_once_each_and_are_dated_between_the_download_and_now() {
    let site = Site::with(&BankFolder::generated(12));
    let ada = site.learner("ada");
    let (path, session) = download(&ada, &[("size", "5")]);
    assert!(session["questions"][0]["breakdown"].as_str().unwrap().contains("Secret reason"));
    assert_eq!((site.count("aids"), ada.export()["sessions"][0]["downloaded_at"].is_string()), (0, true));
    site.sql("update sittings set downloaded_at = now() - interval '5 hours'");

    for (position, waited) in [(1, 3 * HOUR), (2, i64::MAX), (3, -HOUR)] {
        let id = Uuid::new_v4();
        at_once(3, |_| {
            send(&ada, &format!("{path}/{position}"), id, "answer", key(&session, position), waited).is_ok().status
        });
    }
    let hours =
        "select round(extract(epoch from now() - answered_at) / 3600)::text from answers where correct order by id";
    assert_eq!(site.sql(hours), ["3", "5", "0"]);
    assert_eq!(ada.export()["readiness"][0]["evidence"], 3);

    send(&ada, &format!("{path}/4"), Uuid::new_v4(), "answer", "9", 0).is(422);
    for (position, act) in [(4, "hint"), (4, "answer"), (5, "lesson"), (5, "reveal")] {
        send(&ada, &format!("{path}/{position}"), Uuid::new_v4(), act, key(&session, position), HOUR).is_ok();
    }
    ada.get(&path).says("4 of 5 right").says("1 right answer here came with help");
    assert_eq!((site.count("lesson_reads"), &ada.export()["readiness"][0]["evidence"]), (1, &json!(3)));
}

#[test]
fn an_answer_is_kept_if_another_device_answered_first_or_the_key_was_corrected() {
    let bank = BankFolder::generated(1);
    let site = Site::with(&bank);
    let ada = site.learner("ada");
    let (path, session) = download(&ada, &[]);
    site.sql("update sittings set downloaded_at = now() - interval '5 hours'");
    ada.submit(&ada.get(&format!("{path}/1")).form("choice").pick(&["Wrong 2"]));
    let id = Uuid::new_v4();
    for _ in 0..2 {
        assert_eq!(send(&ada, &format!("{path}/1"), id, "answer", key(&session, 1), HOUR).json()["corrected"], false);
    }
    assert_eq!(
        ada.answers().iter().map(|(_, correct, _)| *correct).collect::<Vec<_>>(),
        [true, false],
        "in the order that they were given"
    );

    ada.post(&format!("{path}/finish"), &[]);
    bank.edit("concepts/c0000.yaml", "text: Right, correct: true", "text: Right");
    site.import(bank.edit("concepts/c0000.yaml", "text: Wrong 1", "text: Wrong 1, correct: true")).ok();
    eventually("the regrade", || site.count("regrades") > 0);
    assert_eq!(
        send(&ada, &format!("{path}/2"), Uuid::new_v4(), "answer", key(&session, 2), HOUR).json()["corrected"],
        true
    );
    assert_eq!(ada.answers().iter().map(|(_, correct, _)| *correct).collect::<Vec<_>>(), [false; 3]);
}

#[test]
fn nothing_that_a_mock_or_a_quiz_holds_can_be_downloaded() {
    let site = Site::with(&BankFolder::generated(4));
    for (name, page, fields) in [("ada", "mock", ("length", "full")), ("ben", "practice", ("feedback", "end"))] {
        let learner = site.learner(name);
        let session = learner.start("/exams/big-1/practice", &[]).path;
        let held = learner.start(&format!("/exams/big-1/{page}"), &[fields, ("size", "12")]).path;
        let url = |first: &str| format!("{}download", first.strip_suffix('1').unwrap());
        learner.post(&url(&held), &[]).is(409).lacks("Secret reason");
        let download = learner.post(&url(&session), &[]).json();
        assert_eq!((&download["questions"], &download["leftOut"]), (&json!([]), &json!(10)));
        send(&learner, &held, Uuid::new_v4(), "reveal", "", 0).is(409);
    }
}

#[test]
fn a_mock_avoids_the_questions_whose_keys_are_on_a_device() {
    let site = Site::with(&BankFolder::generated(30));
    let ada = site.learner("ada");
    download(&ada, &[("size", "30")]);
    ada.start("/exams/big-1/mock", &[]);
    assert_eq!(site.count("(select from sitting_items group by question_id having count(*) > 1) as shared"), 0);
}

#[test]
fn a_script_that_resends_an_answer_learns_where_to_go_and_cannot_backdate_it() {
    let site = Site::with(&BankFolder::generated(1));
    let ada = site.learner("ada");
    let form = ada.get(&question(0, 0)).form("choice").pick(&["Right"]).and("waited", "86400000");
    let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(&form.fields).finish();
    for _ in 0..2 {
        let reply = ada.request("POST", &form.action, &[("prefer", "return=minimal")], body.as_bytes());
        assert_eq!(reply.is(204).header("location"), format!("{}#verdict", question(0, 0)));
    }
    assert_eq!(site.count("answers where answered_at > now() - interval '1 hour'"), 1);
}

#[test]
fn the_manifest_names_the_site_and_its_icons_load() {
    let site = Site::serve(&[]);
    let visitor = site.visitor();
    let manifest = visitor.get(&visitor.get("/").attributes("link[rel=manifest]", "href")[0]).json();
    assert_eq!([&manifest["name"], &manifest["start_url"], &manifest["display"]], ["Cutscore", "/", "standalone"]);
    for icon in [&manifest["icons"][0], &manifest["icons"][1]] {
        assert_eq!(visitor.get(icon["src"].as_str().unwrap()).header("content-type"), "image/png");
    }
}

#[test]
fn an_older_answer_neither_overrides_a_newer_one_nor_counts_as_aided_by_later_help() {
    let site = Site::with(&BankFolder::generated(1));
    let ada = site.learner("ada");
    let (path, session) = download(&ada, &[]);
    site.sql("update sittings set downloaded_at = now() - interval '5 hours'");
    let page = |position: i32| {
        let slug =
            format!("select slug from addresses join sitting_items using (question_id) where position = {position}");
        ada.get(&format!("/exams/big-1/questions/{}", site.sql(&slug)[0]))
    };
    ada.submit(&page(1).form("choice").pick(&["Wrong 1"]));
    ada.submit(&page(2).form("choice").and("reveal", "on"));
    for position in [1, 2] {
        send(&ada, &format!("{path}/{position}"), Uuid::new_v4(), "answer", key(&session, position), HOUR).is_ok();
    }
    let rows = |table: &str, columns: &str| {
        site.sql(&format!(
            "select concat_ws(' ', position, {columns}) from sitting_items i join {table} t using (question_id) order by 1"
        ))
    };
    assert_eq!(rows("answers", "try_number, t.correct, t.aid, i.aid"), ["1 1 t", "1 2 f", "2 1 t"]);
    assert_eq!(rows("standings", "tries, t.correct, t.aid"), ["1 2 f", "2 1 t reveal"]);
}
