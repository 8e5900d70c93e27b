//! Practice sessions.

use crate::support::*;

const PRACTICE: &str = "/exams/big-1/practice";

fn big_site() -> Site {
    Site::with(&BankFolder::generated(12))
}

/// Answers the question on `page`, and goes on to what follows.
fn answer(browser: &Browser, page: &Page, option: &str) -> Page {
    let breakdown = browser.submit(&page.form("choice").pick(&[option]));
    browser.get(&breakdown.says("Secret reason").attributes(".main-action", "href")[0])
}

fn stem(page: &Page) -> String {
    page.texts(".stem").concat()
}

#[test]
fn the_defaults_start_ten_questions_that_resume_on_another_device() {
    let site = big_site();
    let phone = site.learner("ada");
    let mut page = phone.start(PRACTICE, &[]);
    page.says("Question 1 of 10").lacks("Secret reason");
    for _ in 0..3 {
        page = answer(&phone, &page, "Right");
    }
    let laptop = site.visitor();
    let home = laptop.sign_in("ada");
    let mut resumed = laptop.get(&home.says("3 of 10 done").attributes(".row a", "href")[0]);
    assert_eq!((stem(&resumed), resumed.form("choice").options), (stem(&page), page.form("choice").options));
    for _ in 0..7 {
        resumed = answer(&laptop, &resumed, "Wrong 1");
    }
    resumed.says("3 of 10 right").says("By domain").says("Retry my misses");
    assert_eq!(resumed.texts(".row").len(), 10);
    assert_eq!(phone.answers().len(), 10);
}

#[test]
fn the_builder_counts_and_draws_only_what_matches() {
    let site = big_site();
    let ada = site.learner("ada");
    ada.answer("/exams/big-1/questions/q0-0", &["Wrong 1"]);
    ada.submit(&ada.get("/exams/big-1/questions/q1-0").form("choice").pick(&["Right"]).set("confidence", "guessing"));
    let count = |query: &str| ada.get(&format!("{PRACTICE}/count?{query}")).html;
    assert_eq!(count(""), "36 questions match");
    assert_eq!(count("domain=1&objective=2.1&difficulty=hard"), "8 questions match");
    assert_eq!(count("pool=unseen"), "34 questions match");

    assert_eq!(stem(ada.start(PRACTICE, &[("pool", "missed")]).says("Question 1 of 1")), "Stem of q0-0.");
    assert_eq!(stem(&ada.start(PRACTICE, &[("pool", "guessed")])), "Stem of q1-0.");
    let refused = ada.start(PRACTICE, &[("pool", "bookmarked"), ("size", "7")]);
    assert_eq!(refused.is(422).says("No questions match").form("size").values("size"), ["7"]);
    ada.start(PRACTICE, &[("size", "0")]).is(422).says("from 1 to 100");
}

#[test]
fn a_domain_and_a_concept_start_their_own_sessions() {
    let site = big_site();
    let guest = site.visitor();
    guest.submit(&guest.get("/exams/big-1").form("domain")).says("Practice: Domain 1").says("Question 1 of 10");
    let page = guest.submit(&guest.get("/exams/big-1/concepts/c4").form("concept"));
    page.says("Question 1 of 3").says("Stem of q4-");
}

#[test]
fn sending_a_form_twice_starts_one_session_and_records_one_answer() {
    let site = big_site();
    let ada = site.learner("ada");
    let start = ada.get(PRACTICE).form("request");
    let pages = at_once(4, |_| ada.submit(&start));
    assert_eq!(site.count("sittings"), 1);
    let form = pages[0].form("choice").pick(&["Wrong 1"]);
    assert_eq!(at_once(4, |_| ada.submit(&form).status), [200; 4]);
    ada.submit(&form.pick(&["Right"])).says("Incorrect");
    assert_eq!(ada.answers().len(), 1);
}

#[test]
fn help_is_recorded_and_a_session_ended_early_counts_only_what_was_reached() {
    let site = big_site();
    let ada = site.learner("ada");
    let first = ada.start(PRACTICE, &[]);
    let second = answer(&ada, ada.submit(&first.form("choice").set("hint", "on")).says("Secret trap"), "Right");
    ada.submit(&second.form("choice").set("reveal", "on")).says("Secret reason").says("Try again (exits session)");
    let paused = ada.get(&second.attributes(".tags a", "href")[0]);
    assert_eq!(paused.texts(".grid a")[..3], ["1, Done", "2, Done", "3, Unseen"]);
    ada.get(&paused.attributes("a.primary", "href")[0]).says("Question 3 of 10");
    let summary = ada.post(&format!("{}/finish", first.path.strip_suffix("/1").unwrap()), &[]);
    summary.says("1 of 2 right").says("Unaided, you have 0 of 2").says("Answer shown").lacks("Flagged");
    assert!(matches!(ada.answers()[..], [(_, true, true)]));
    ada.get("/exams/big-1/questions?pool=unseen").says("34 questions");
}

#[test]
fn feedback_at_the_end_shows_nothing_before_it() {
    let site = big_site();
    let ada = site.learner("ada");
    let first = ada.start(PRACTICE, &[("feedback", "end"), ("size", "2")]);
    let second = ada.submit(&first.lacks("Secret").form("choice").pick(&["Right"]));
    let review = ada.submit(&second.lacks("Secret").form("choice").pick(&["Wrong 1"]));
    assert_eq!(ada.answers(), []);
    ada.submit(&review.form_at("[data-finish]")).says("1 of 2 right");
    assert_eq!(ada.export()["mocks"], serde_json::json!([]));
}

#[test]
fn a_retry_prefers_a_variation_and_leaves_one_unseen_for_mocks() {
    let site = big_site();
    let ada = site.learner("ada");
    let mut page = ada.submit(&ada.get("/exams/big-1/concepts/c4").form("concept").set("size", "1"));
    let mut stems = Vec::new();
    for _ in 0..3 {
        stems.push(stem(&page));
        page = ada.submit(&answer(&ada, &page, "Wrong 1").form_at("[action$=retry]"));
    }
    assert!(stems[1].contains("q4-") && stems[1] != stems[0] && stems[2] == stems[0], "{stems:?}");
}

#[test]
fn reviewing_misses_steps_over_the_right_answers() {
    let site = big_site();
    let ada = site.learner("ada");
    let mut page = ada.start(PRACTICE, &[("feedback", "end"), ("size", "5")]);
    for option in ["Right", "Wrong 1", "Right", "Wrong 2", "Right"] {
        page = ada.submit(&page.form("choice").pick(&[option]));
    }
    let summary = ada.submit(&page.form_at("[data-finish]"));
    let follow = |page: &Page, link: &str| ada.get(&page.attributes(link, "href")[0]);
    let first = follow(&summary, ".score a.primary");
    first.says("Question 2 of 5").says(&format!("You chose {}", first.texts(".reason.wrong .letter")[0]));
    let second = follow(first.says("Next miss"), ".action-bar a");
    assert_eq!(follow(second.says("Question 4 of 5"), "[rel=prev]").path, first.path);
    assert_eq!(follow(&second, ".main-action").path, summary.path);
    assert_eq!(follow(&second, ".tags a").texts(".row").len(), 2);
    follow(&follow(&summary, ".row a"), ".main-action").says("Question 2 of 5").says("Next question");
}

#[test]
fn a_mock_that_needed_help_to_reach_the_target_says_so() {
    let site = Site::with(&BankFolder::generated(1));
    let ada = site.learner("ada");
    for (look_up, outcome) in [(false, "Pass mark met"), (true, "Met only with help")] {
        let mut page = ada.start("/exams/big-1/mock", &[]);
        if look_up {
            ada.submit(&ada.get("/exams/big-1/questions/q0-0").form("reveal").set("reveal", "on"));
        }
        for _ in 0..3 {
            page = ada.submit(&page.form("choice").pick(&["Right"]));
        }
        assert_eq!(ada.submit(&page.form_at("[data-finish]")).texts(".score .tag"), [outcome]);
        assert_eq!(ada.get("/exams/big-1/mock").texts(".outcome .tag")[0], outcome);
    }
}
