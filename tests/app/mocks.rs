//! Mocks: the draw, saving, the deadline and the result.

use crate::support::*;

const MOCK: &str = "/exams/big-1/mock";

/// A learner who has just started a mock, and its address.
fn sit(site: &Site, fields: &[(&str, &str)]) -> (Browser, String) {
    let ada = site.learner("ada");
    let mock = ada.start(MOCK, fields).path.strip_suffix("/1").unwrap().to_owned();
    (ada, mock)
}

fn big_site() -> Site {
    Site::with(&BankFolder::generated(30))
}

fn choose(browser: &Browser, mock: &str, position: usize, option: &str) -> Page {
    browser.submit(&browser.get(&format!("{mock}/{position}")).form("choice").pick(&[option]))
}

fn is_chosen(browser: &Browser, item: &str, option: &str) -> bool {
    let form = browser.get(item).form("choice");
    form.values("choice") == [&form.option(option).1]
}

/// The address of a mock's question outside it.
fn elsewhere(page: &Page) -> String {
    format!(
        "/exams/big-1/questions/{}",
        page.texts(".stem").concat().trim_start_matches("Stem of ").trim_end_matches('.')
    )
}

fn move_deadline(site: &Site, seconds_ago: u32) {
    site.sql(&format!("update sittings set deadline = now() - interval '{seconds_ago} seconds'"));
}

#[test]
fn a_mock_follows_the_blueprint_and_the_next_one_is_unseen() {
    let site = big_site();
    let (ada, mock) = sit(&site, &[]);
    assert_eq!(site.sql("select count(*) from sitting_items group by domain order by domain"), ["10", "6", "4"]);
    assert_eq!(
        site.sql("select count(distinct concept_id) from sitting_items join questions on id = question_id"),
        ["20"]
    );
    assert_eq!(site.sql("select deadline - started_at from sittings"), ["00:40:00"]);
    assert_eq!(ada.start(MOCK, &[]).path, format!("{mock}/1"));

    ada.post(&format!("{mock}/finish"), &[]).says("0 of 20 right");
    ada.get("/exams/big-1/questions?pool=unseen").says("70 questions");
    assert_eq!(ada.answers(), []);
    assert_eq!(ada.get(MOCK).says("Below the pass mark").texts(".figures dd"), ["20", "40", "20", "14"]);
    ada.start(MOCK, &[]);
    assert_eq!(site.sql("select count(distinct question_id) from sitting_items"), ["40"]);
}

#[test]
fn a_small_bank_a_half_length_and_extra_time_scale_the_clock() {
    let site = Site::with(&BankFolder::generated(4));
    site.visitor().get(MOCK).says("this bank has only 12, so this practice exam is shorter");
    for (length, timing, size) in [("full", "standard", 12), ("half", "extra-50", 6), ("full", "untimed", 12)] {
        site.visitor().start(MOCK, &[("length", length), ("timing", timing)]).says(&format!("Question 1 of {size}"));
    }
    assert_eq!(
        site.sql("select deadline - started_at from sittings order by started_at"),
        ["00:24:00", "00:18:00", ""]
    );
}

#[test]
fn an_open_mock_gives_nothing_away_and_looking_elsewhere_is_aid() {
    let site = big_site();
    let (ada, mock) = sit(&site, &[]);
    let first = ada.get(&format!("{mock}/1"));
    choose(&ada, &mock, 1, "Right");
    for page in [
        &first,
        &ada.get(&format!("{mock}/review")),
        &ada.post(&format!("{mock}/retry"), &[]),
        &ada.get("/account/export"),
    ] {
        page.lacks("Secret").lacks("Easy").lacks("Medium").lacks("Hard").lacks("\"correct\":true").lacks("\"right\":1");
    }
    ada.get("/exams/big-1/practice").says("70 questions match");

    let question = elsewhere(&first);
    ada.get(&format!("{question}/answer")).lacks("Secret reason");
    let gate = ada.get(&question);
    assert!(!gate.lacks("Secret reason").has("[name=choice]"));
    ada.submit(&gate.form("reveal").set("reveal", "on")).says("Secret reason");
    ada.post(&format!("{mock}/finish"), &[]).says("Unaided, you have 0 of 20");
    assert!(matches!(ada.answers()[..], [(_, true, true)]));
}

#[test]
fn every_button_saves_and_the_result_accounts_for_it_all() {
    let site = big_site();
    let (ada, mock) = sit(&site, &[]);
    let form = |position| ada.get(&format!("{mock}/{position}")).form("choice");
    ada.submit(&form(1).pick(&["Right"]).set("flagged", "on").set("struck", "2").set("go", "7"))
        .says("Question 7 of 20");
    assert_eq!([form(1).values("flagged"), form(1).values("struck")], [["on"], ["2"]]);
    ada.submit(&form(2).pick(&["Right"]).set("go", "leave")).says("2 of 20 done");
    ada.submit(&form(2).pick(&["Wrong 1"]).set("confidence", "guessing").set("go", "review"))
        .says("18 questions blank");
    choose(&ada, &mock, 3, "Right");
    let cleared = ada.submit(&form(3).set("clear", "on"));
    assert_eq!(
        cleared.texts(".grid button")[..4],
        ["1, Answered, flagged", "2, Answered", "3, Blank or part done", "4, Unseen"]
    );
    assert_eq!((&ada.export()["mocks"][0]["saved"], ada.answers().len()), (&2.into(), 0));

    let result = ada.post(&format!("{mock}/finish"), &[]);
    assert_eq!(result.says("1 of 20 right").says("Below the pass mark").texts(".figures dd")[2..], ["2", "0"]);
    for (filter, count) in [("wrong", 19), ("flagged", 1), ("guessed", 1)] {
        assert_eq!(ada.get(&format!("{mock}?show={filter}")).texts(".row").len(), count);
    }
    ada.get(&format!("{mock}/2")).says("Incorrect").says("Secret reason");
    ada.get(&format!("{mock}/4")).says("Left blank").says("Secret reason");
    assert_eq!((&ada.export()["mocks"][0]["finished"], ada.answers().len()), (&true.into(), 2));
}

#[test]
fn a_late_repeated_or_second_tab_save_never_replaces_a_newer_one() {
    let site = big_site();
    let (ada, mock) = sit(&site, &[]);
    let item = format!("{mock}/1");
    let [first_tab, second_tab] = [(); 2].map(|()| ada.get(&item).form("choice"));
    let save = |option, sequence| {
        let form = first_tab.clone().pick(&[option]).set("sequence", sequence);
        ada.post_only(&format!("{item}/save"), &form.fields).json()["status"].clone()
    };
    assert_eq!([save("Right", "2"), save("Wrong 1", "1"), save("Right", "2")], ["saved", "stale", "saved"]);

    let told = ada.submit(&second_tab.clone().pick(&["Wrong 2"]));
    told.is(409).says("changed in another tab");
    assert!(is_chosen(&ada, &item, "Right"));
    ada.post_only(&format!("{mock}/2"), &second_tab.pick(&["Wrong 2"]).fields).is(400);

    ada.submit(&told.form("choice").pick(&["Wrong 2"]));
    assert!(save("Wrong 3", "3") == "stale" && is_chosen(&ada, &item, "Wrong 2"));
}

#[test]
fn a_save_in_flight_has_a_short_grace_and_the_next_visit_finishes_the_mock() {
    let site = big_site();
    let (ada, mock) = sit(&site, &[]);
    let [in_flight, too_late] =
        [1, 2].map(|position| ada.get(&format!("{mock}/{position}")).form("choice").pick(&["Right"]));
    move_deadline(&site, 0);
    ada.post_only(&in_flight.action, &in_flight.fields).is(303);
    move_deadline(&site, 60);
    ada.submit(&too_late).says("was not counted").says("1 of 20 right").says("Time ran out");
}

#[test]
fn a_job_finishes_a_mock_that_nobody_comes_back_to() {
    let site = big_site();
    let (ada, mock) = sit(&site, &[]);
    choose(&ada, &mock, 1, "Right");
    assert_eq!(
        site.count("jobs, sittings where jobs.kind = 'finish-mock' and run_at - deadline between '10 s' and '15 s'"),
        1
    );
    move_deadline(&site, 60);
    site.sql("update jobs set run_at = now()");
    eventually("the job has run", || site.count("jobs where kind = 'finish-mock'") == 0);
    assert_eq!((site.count("answers where correct"), site.count("sittings where finished_at = deadline")), (1, 1));
}

#[test]
fn finishing_happens_once_and_counts_exactly_the_saves_that_were_acknowledged() {
    let site = big_site();
    let (ada, mock) = sit(&site, &[]);
    let forms: Vec<_> =
        (1..=12).map(|position| ada.get(&format!("{mock}/{position}")).form("choice").pick(&["Right"])).collect();
    let acknowledged = at_once(15, |thread| match forms.get(thread) {
        Some(form) => ada.post_only(&format!("{}/save", form.action), &form.fields).json()["status"] == "saved",
        None => ada.post(&format!("{mock}/finish"), &[]).is_ok().has("[name=choice]"),
    });
    let saved = acknowledged.iter().filter(|&&saved| saved).count();
    assert_eq!((ada.answers().len(), &ada.export()["mocks"][0]["saved"]), (saved, &saved.into()));
}

#[test]
fn a_mock_keeps_the_revisions_and_orders_that_it_began_with() {
    let bank = BankFolder::generated(1);
    let site = Site::with(&bank);
    let (ada, mock) = sit(&site, &[]);
    let before = ada.get(&format!("{mock}/1")).form("choice").options;
    site.import(bank.edit("concepts/c0000.yaml", "text: Wrong 1", "text: Reworded")).ok();
    site.sql("update questions set hold = 'quarantined'; update site set bank_version = bank_version + 1");
    assert_eq!(ada.get(&format!("{mock}/1")).form("choice").options, before);
    choose(&ada, &mock, 1, "Right");
    ada.post(&format!("{mock}/finish"), &[]).says("1 of 3 right");
}

#[test]
fn a_part_done_choice_is_saved_warned_of_and_scored_as_wrong() {
    let site = Site::new();
    let ada = site.learner("ada");
    let page = ada.start("/exams/web-101/practice", &[("type", "ordering"), ("feedback", "end")]);
    let form = page.form("choice");
    let second_step = form.option("TCP").1.clone();
    let review = ada.submit(&form.set("choice", "").and("choice", &second_step).and("choice", ""));
    assert_eq!(ada.get(&page.path).form("choice").values("choice"), ["", &second_step, ""]);
    ada.submit(&review.says("too few or too many parts").form_at("[data-finish]")).says("0 of 1 right");
}

#[test]
fn passing_through_a_question_does_not_defeat_a_choice_on_its_way_from_elsewhere() {
    let site = big_site();
    let (ada, mock) = sit(&site, &[]);
    let item = format!("{mock}/1");
    let offline_phone = ada.get(&item).form("choice").pick(&["Right"]);
    assert_eq!(ada.submit(&ada.get(&item).form("choice")).texts(".grid button")[0], "1, Blank or part done");
    ada.submit(&offline_phone).is_ok();
    assert!(is_chosen(&ada, &item, "Right"));
}

#[test]
fn a_key_seen_through_a_session_or_as_a_guest_or_beforehand_is_aid_in_the_result() {
    let site = Site::with(&BankFolder::generated(1));
    let ada = site.learner("ada");
    let quiz = ada.start("/exams/big-1/practice", &[("feedback", "end"), ("difficulty", "easy")]);
    ada.submit(&ada.get("/exams/big-1/questions/q0-1").form("choice").set("reveal", "on"));
    let mock = ada.start(MOCK, &[]).path.strip_suffix("/1").unwrap().to_owned();

    ada.submit(&ada.submit(&quiz.form("choice").pick(&["Right"])).form_at("[data-finish]")).says("1 of 1 right");
    let as_guest = site.visitor();
    as_guest.answer("/exams/big-1/questions/q0-2", &["Wrong 1"]);
    as_guest.sign_in("ada");

    for position in 1..=3 {
        choose(&ada, &mock, position, "Right");
    }
    ada.post(&format!("{mock}/finish"), &[]).says("Unaided, you have 0 of 3");
}

#[test]
fn resuming_a_mock_that_has_ended_meanwhile_starts_no_other() {
    let site = big_site();
    let (ada, mock) = sit(&site, &[]);
    let page = ada.get("/exams/BIG-1/mock");
    let resume = page.form("resume").set("resume", &page.attributes("[name=resume]", "value")[0]);
    assert_eq!(resume.action, page.path);
    ada.post(&format!("{mock}/finish"), &[]);
    assert_eq!(ada.submit(&resume).path, mock);
}

#[test]
fn a_mock_shuffles_only_what_the_author_left_free() {
    let bank = BankFolder::generated(3);
    bank.edit("concepts/c0000.yaml", "stem:", "shuffle: false, stem:").edit(
        "concepts/c0001.yaml",
        "{id: w3,",
        "{id: w3, pinned: true,",
    );
    let site = Site::with(&bank);
    for _ in 0..6 {
        site.visitor().start("/exams/big-1/mock", &[]);
    }
    let orders = |concept, part| {
        let items = format!("sitting_items join questions q on q.id = question_id where file_id like 'q{concept}-%'");
        site.sql(&format!("select distinct {part}::text from {items}"))
    };
    assert_eq!(orders(0, "shown"), ["{0,1,2,3}"]);
    assert_eq!(orders(1, "shown[4]"), ["3"]);
    assert!(orders(1, "shown").len() > 1 && orders(2, "shown[4]").len() > 1);
}

#[test]
fn striking_out_the_saved_choice_clears_it_without_javascript() {
    let site = Site::with(&BankFolder::generated(3));
    let ada = site.learner("ada");
    let first = ada.start("/exams/big-1/mock", &[]).path;
    let form = || ada.get(&first).form("choice");
    let position = form().option("Right").1.clone();
    ada.submit(&form().pick(&["Right"]));
    ada.submit(&form().and("struck", &position));
    assert_eq!((form().values("choice"), form().values("struck")), (vec![], vec![&*position]));
    ada.submit(&form().pick(&["Right"]));
    assert_eq!(form().values("choice"), [&*position], "choosing it again is not lost");
}
