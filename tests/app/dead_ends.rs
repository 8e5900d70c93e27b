//! Places where a learner must be shown a way on.

use crate::support::{BankFolder, Browser, PASSWORD, Page, Site};

const MOCK: &str = "/exams/big-1/mock";
const PRACTICE: &str = "/exams/big-1/practice";

fn site_and_learner(concepts: usize) -> (Site, Browser) {
    let site = Site::with(&BankFolder::generated(concepts));
    let ada = site.learner("ada");
    (site, ada)
}

fn sitting_of(page: &Page) -> String {
    page.path.rsplit_once('/').unwrap().0.to_owned()
}

fn button(page: &Page) -> String {
    page.attributes("main a.button", "href").remove(0)
}

#[test]
fn reviewing_misses_steps_over_a_quarantined_question() {
    let (site, ada) = site_and_learner(4);
    let mock = sitting_of(&ada.start(MOCK, &[]));
    ada.post(&format!("{mock}/finish"), &[]);
    let second = &site.sql("select question_id::text from sitting_items where position = 2")[0];
    let moderator = site.staff("keeper", "moderator");
    moderator.post(&format!("/moderation/questions/{second}"), &[("act", "quarantine"), ("reason", "A leak")]).is_ok();

    let third = format!("{mock}/3?show=wrong");
    assert_eq!(ada.get(&format!("{mock}/1?show=wrong")).attributes("[rel=next]", "href"), [&*third]);
    assert_eq!(button(ada.get(&format!("{mock}/2?show=wrong")).is(410)), third);
}

#[test]
fn a_session_can_skip_the_questions_that_a_later_mock_drew() {
    let (_site, ada) = site_and_learner(2);
    let session = sitting_of(&ada.start(PRACTICE, &[("size", "2")]));
    ada.start(MOCK, &[]);
    let second = button(ada.get(&session).says("in your open practice exam").says("Skip this question"));
    assert_eq!(second, format!("{session}/2"));
    assert_eq!(button(&ada.get(&second)), format!("{session}/review"));
}

#[test]
fn a_mock_resumes_at_the_unanswered_question_that_was_left() {
    let (_site, ada) = site_and_learner(4);
    let first = ada.start(MOCK, &[]);
    let second = ada.submit(&first.form("choice").pick(&["Right"]));
    ada.submit(&second.form("choice").set("go", "leave"));
    assert_eq!(ada.get(&sitting_of(&first)).path, second.path);
}

#[test]
fn the_home_page_shows_a_running_mock_before_newer_sessions() {
    let (_site, ada) = site_and_learner(60);
    let mock = sitting_of(&ada.start(MOCK, &[]));
    for _ in 0..11 {
        ada.start(PRACTICE, &[("size", "1")]).is_ok();
    }
    assert!(ada.get("/").attributes("a", "href").contains(&mock));
}

#[test]
fn a_hidden_exams_result_has_no_dead_link_and_starts_nothing() {
    let (site, ada) = site_and_learner(4);
    let mock = sitting_of(&ada.start(MOCK, &[]));
    ada.post(&format!("{mock}/finish"), &[]);
    let exam = &site.sql("select id::text from exams")[0];
    site.staff("root", "admin").post(&format!("/admin/exams/{exam}"), &[("hidden", "true")]).is_ok();

    for link in ada.get(&mock).lacks("Retry my misses").attributes("main a[href^='/']", "href") {
        ada.get(&link).is_ok();
    }
    ada.post(&format!("{mock}/retry"), &[]).is(404);
    assert_eq!(site.count("sittings"), 1);
}

#[test]
fn sign_in_takes_a_confirmed_email_and_a_name_in_any_script() {
    let site = Site::serve(&[]);
    site.learner("प्रिया");
    site.learner("Zoe\u{308}");
    for name in ["प्रिया", "zoë", "zoe\u{308}"] {
        site.visitor().sign_in(name).is_ok();
    }
    site.sql("update learners set email = 'Priya@example.com' where username = 'प्रिया'");
    let by_email = || site.visitor().post("/login", &[("username", "priya@example.com"), ("password", PASSWORD)]);
    by_email().is(422);
    site.sql("update learners set email_confirmed = true where email is not null");
    by_email().is_ok().says("प्रिया");
}
