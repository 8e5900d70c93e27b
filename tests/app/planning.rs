//! The plan, the error log and real results.

use chrono::{Days, Utc};
use chrono_tz::Tz;
use serde_json::json;

use crate::{
    readiness::{PROGRESS, let_days_pass, question},
    support::*,
};

pub const PLAN: &str = "/exams/big-1/progress/plan";
const TODAY: &str = "/exams/big-1/progress/today";
const ERRORS: &str = "/exams/big-1/progress/errors";
const RESULT: &str = "/exams/big-1/progress/result";

pub fn in_days(days: u64) -> String {
    (Utc::now().date_naive() + Days::new(days)).to_string()
}

pub fn save_plan(browser: &Browser, days: u64, minutes: &str) -> Page {
    browser.submit(&browser.get(PLAN).form("minutes").set("exam_date", &in_days(days)).set("minutes", minutes))
}

fn start_today(browser: &Browser) -> Page {
    browser.submit(&browser.get("/").form_at("[action$=today]"))
}

fn answer_feeling(browser: &Browser, path: &str, option: &str, confidence: &str) {
    browser.submit(&browser.get(path).form("choice").pick(&[option]).set("confidence", confidence));
}

#[test]
fn today_is_one_tap_and_missed_days_leave_no_heap() {
    let site = Site::with(&BankFolder::generated(12));
    let ada = site.learner("ada");
    save_plan(&ada, 60, "12")
        .says("Your plan is saved")
        .says("You have time to cover")
        .says("4 questions, about 11 minutes");
    let mut page = start_today(&ada);
    assert_eq!(start_today(&ada).path, page.says("Question 1 of 4").path);
    for _ in 0..4 {
        let breakdown = ada.submit(&page.form("choice").pick(&["Wrong 1"]));
        page = ada.get(&breakdown.attributes(".main-action", "href")[0]);
    }
    ada.get("/").lacks("Start today’s session");
    ada.post(TODAY, &[]).says("You are done for today");

    let_days_pass(&site, 1);
    ada.get("/").says("Reviews2");
    start_today(&ada).says("-1.");
    let_days_pass(&site, 2);
    start_today(&ada).says("Question 1 of 4");
    assert_eq!(site.count("sittings where finished_at is null"), 1);
}

#[test]
fn a_plan_refuses_bad_settings_and_says_when_the_date_cannot_be_met() {
    let site = Site::with(&BankFolder::generated(12));
    let ada = site.learner("ada");
    let refused = ada.post(PLAN, &[("exam_date", "2001-01-01"), ("minutes", "2")]);
    refused.is(422).says("has passed").says("from 5 to 480").says("at least one day");
    assert_eq!(refused.form("minutes").values("exam_date"), ["2001-01-01"]);
    save_plan(&ada, 3, "5").says("not enough time").says("At 5 minutes a day, the first date that fits");
    ada.get("/").says("will not cover everything");
}

#[test]
fn days_follow_the_learners_zone() {
    let site = Site::with(&BankFolder::generated(12));
    // These two are never on the same date.
    let [east, west] = [Tz::Pacific__Kiritimati, Tz::Pacific__Pago_Pago];
    let weekday = Utc::now().with_timezone(&east).format("%a").to_string();
    let guest = site.visitor();
    guest.post(PLAN, &[("minutes", "20"), ("day", &weekday), ("time_zone", east.name())]).says("today’s session");
    guest.answer(&question(0, 0), &["Right"]);
    assert_eq!(guest.export()["answers"][0]["utc_offset"], 14 * 3600);
    guest.submit(&guest.get("/account").form_at("[action$=details]").set("time_zone", west.name()));
    guest.get(PLAN).says("A rest day");
    guest.get(&format!("{PROGRESS}/analytics")).says("Streak1 day");
}

#[test]
fn the_error_log_writes_itself_and_is_drilled_on_variations() {
    let site = Site::with(&BankFolder::generated(4));
    let ada = site.learner("ada");
    answer_feeling(&ada, &question(0, 0), "Wrong 2", "sure");
    answer_feeling(&ada, &question(1, 0), "Right", "guessing");
    answer_feeling(&ada, &question(2, 0), "Right", "sure");
    (0..2).for_each(|variation| drop(ada.answer(&question(3, variation), &["Wrong 1"])));
    let log = ada.get(ERRORS);
    assert_eq!(
        log.says("Stem of q0-0").says("Your answer Wrong 2").says("Secret trap").texts(".row h3"),
        ["Concept 0", "Concept 3", "Concept 1"]
    );
    assert_eq!(log.texts(".row .tag"), ["Sure but wrong", "Missed twice", "Lucky guess"]);
    assert_eq!(
        ada.get(&format!("{ERRORS}/sheet?show=twice")).texts(".sheet h2, .sheet dd:first-of-type"),
        ["Concept 3", "Stem of q3-1."]
    );
    assert_eq!(
        ada.get(&format!("{PROGRESS}/analytics")).texts("#confidence tbody tr"),
        ["Sure 50%1 of 2", "Guessing 100%1 of 1"]
    );

    let_days_pass(&site, 1);
    let drill = ada.submit(&log.form("request"));
    ada.submit(&drill.says("Question 1 of 3").says("Stem of q0-1").form("choice").pick(&["Right"]));
    assert_eq!(ada.get(ERRORS).texts(".row h3"), ["Concept 3", "Concept 1"]);

    ada.start("/exams/big-1/mock", &[]);
    ada.get(ERRORS).says("open practice exam or an assignment asks about 2 topics").lacks("Secret");
    ada.get(&format!("{ERRORS}/sheet")).lacks("Secret");
}

#[test]
fn analytics_name_the_weakest_objectives_and_judge_none_by_one_answer() {
    let site = Site::with(&BankFolder::generated(6));
    let ada = site.learner("ada");
    for (concept, option) in [(0, "Right"), (3, "Wrong 1"), (1, "Wrong 1"), (4, "Wrong 1"), (2, "Right")] {
        ada.answer(&question(concept, 0), &[option]);
    }
    let page = ada.get(&format!("{PROGRESS}/analytics"));
    assert_eq!(
        page.texts("#weakest li div"),
        ["2.1 Skill 2 0 of 2 right : Weak", "1.1 Skill 1 1 of 2 right : A little short"]
    );
    assert_eq!(page.attributes("#objectives .tag", "class"), ["tag warn", "tag bad", "tag untried"]);
    let progress = ada.get(PROGRESS);
    assert_eq!(progress.texts("#weakest a"), ["Concept 1", "Concept 3", "Concept 4"]);
    ada.submit(&progress.form_at("#weakest form")).says("Practice: Concept 1");
    assert_eq!(page.attributes("#activity svg svg", "viewBox"), ["0 0 14 5"]);
}

#[test]
fn a_result_is_dated_by_the_plan_once_that_day_has_come() {
    let site = Site::with(&BankFolder::generated(3));
    let ada = site.learner("ada");
    ada.get(PLAN).says("Make a study plan");
    save_plan(&ada, 5, "20").lacks("Make a study plan");
    assert_eq!(ada.get(RESULT).form("outcome").values("sat_on"), [in_days(0)]);
    site.sql("update plans set exam_date = '2020-02-03'");
    assert_eq!(ada.get(RESULT).form("outcome").values("sat_on"), ["2020-02-03"]);
}

#[test]
fn a_real_result_keeps_the_forecast_of_its_day_and_administrators_compare_them() {
    let site = Site::with(&BankFolder::generated(12));
    let ada = site.learner("ada");
    (0..10).for_each(|concept| drop(ada.answer(&question(concept, 0), &["Right"])));
    let forecast = ada.export()["readiness"][0].clone();
    let_days_pass(&site, 3);
    ada.answer(&question(11, 0), &["Wrong 1"]);

    let day = (Utc::now().date_naive() - Days::new(2)).to_string();
    let form = ada.get(RESULT).form("outcome").set("sat_on", &day).set("score", "790");
    ada.submit(&form.clone().set("sat_on", &in_days(2))).is(422).says("still to come").says("whether you passed");
    ada.submit(&form.clone().set("outcome", "failed"));
    let page = ada.submit(&form.set("outcome", "passed"));
    page.says("Passed, with 790").says("from 10 answers");
    assert_eq!(ada.export()["results"][0]["low"], forecast["low"]);

    let admin = site.staff("root", "admin");
    admin.get("/admin/forecasts").says("Results with a prediction1").says("Passed100%").says("Passed, with 790");
    ada.submit(&page.form_at("[action$=remove]")).says("Remove this result?");
    assert_eq!(site.count("exam_results"), 1);
    ada.confirm(&page.form_at("[action$=remove]")).says("None yet");
    admin.get("/admin/forecasts").says("No learner has recorded");
}

#[test]
fn a_real_score_off_the_vendors_scale_is_kept_and_pointed_out() {
    let site = Site::with(&BankFolder::example());
    let ada = site.learner("ada");
    let form = ada.get("/exams/web-101/progress/result").form("outcome").set("outcome", "passed");
    for score in ["85", "1001"] {
        ada.submit(&form.clone().set("score", score)).says(&format!("with {score}")).says("not on the vendor’s scale");
    }
    ada.submit(&form.set("score", "1000")).says("Passed, with 1000").lacks("not on the vendor’s scale");
    assert_eq!(site.count("exam_results"), 1);
}

#[test]
fn a_recorded_pass_ends_the_plan_until_one_is_saved_again() {
    let site = Site::with(&BankFolder::generated(12));
    let (ada, ben) = (site.learner("ada"), site.learner("ben"));
    let record =
        |learner: &Browser, outcome| learner.submit(&learner.get(RESULT).form("outcome").set("outcome", outcome));
    save_plan(&ada, 30, "20");
    record(&ada, "failed");
    ada.get("/").says("today’s session");
    for learner in [&ada, &ben] {
        record(learner, "passed");
        for page in ["/", PROGRESS, PLAN] {
            learner.get(page).says("You passed on").lacks("today’s session").lacks("Calendar");
        }
        learner.post(TODAY, &[]).says("Nothing more is planned");
    }
    assert_eq!(site.count("sittings"), 0);
    save_plan(&ada, 60, "20").says("today’s session").lacks("You passed");
    ben.confirm(&ben.get(RESULT).form_at("[action$=remove]"));
    ben.get(PLAN).says("today’s session");
}

#[test]
fn plans_and_results_follow_a_guest_into_an_account_and_go_with_it() {
    let site = Site::with(&BankFolder::generated(3));
    save_plan(&site.learner("ada"), 30, "10");
    let guest = site.visitor();
    save_plan(&guest, 30, "45");
    guest.submit(&guest.get(RESULT).form("outcome").set("outcome", "failed")).says("Too little data");
    guest.sign_in("ada");
    let export = guest.export();
    assert_eq!([&export["plans"][0]["minutes_a_day"], &export["results"][0]["exam"]], [&json!(45), &json!("BIG-1")]);
    guest.submit(&guest.get("/account").form("confirm").set("confirm", "on").set("password", PASSWORD)).is_ok();
    assert_eq!((site.count("plans"), site.count("exam_results")), (0, 0));
}

/// Answers the rest of a session correctly.
pub fn finish_session(browser: &Browser, mut page: Page) -> Page {
    while page.has("[name=choice]") {
        let breakdown = browser.submit(&page.form("choice").pick(&["Right"]));
        page = browser.get(&breakdown.attributes(".main-action", "href")[0]);
    }
    page
}

#[test]
fn the_diagnostic_leaves_the_day_whole_and_a_finished_day_says_why() {
    let site = Site::with(&BankFolder::generated(60));
    let ada = site.learner("ada");
    finish_session(&ada, ada.post(&format!("{PROGRESS}/diagnostic"), &[])).says("Make a study plan");
    save_plan(&ada, 60, "12").says("4 questions, about 11 minutes").lacks("done for today");
    finish_session(&ada, start_today(&ada));
    let done = ada.get("/");
    done.says("You finished today’s session").says("1 day streak").says("60 days to the exam");
    ada.submit(&done.form("more")).says("Question 1 of 4");

    let ben = site.learner("ben");
    save_plan(&ben, 60, "5");
    (0..7).for_each(|concept| drop(ben.answer(&question(concept, 0), &["Right"])));
    ben.get("/").says("You are done for today").says("and your plan asks for 5.");

    let cy = site.learner("cy");
    save_plan(&cy, 60, "20");
    (0..15).for_each(|concept| drop(cy.get(&format!("/exams/big-1/concepts/c{concept}"))));
    cy.get("/").says("Start today’s session").says("take the diagnostic");
}

#[test]
fn the_button_opens_as_many_questions_as_the_page_promised() {
    let site = Site::with(&BankFolder::generated(40));
    let ada = site.learner("ada");
    save_plan(&ada, 60, "20");
    ada.submit(&start_today(&ada).says("Question 1 of 7").form("choice").pick(&["Right"]));
    ada.get("/").says("6 questions left").says("Continue today’s session");
    save_plan(&ada, 60, "20").says("6 questions left");
    save_plan(&ada, 60, "90").says("32 questions, about");
    start_today(&ada).says("Question 1 of 32");
    assert_eq!(site.count("sittings where finished_at is null"), 1);
}

#[test]
fn a_half_length_mock_counts_as_the_plans_mock_and_an_abandoned_one_does_not() {
    let site = Site::with(&BankFolder::generated(12));
    let ada = site.learner("ada");
    save_plan(&ada, 3, "20");
    let sit = |answers| {
        let mut page = ada.start("/exams/big-1/mock", &[("length", "half")]);
        let finish = format!("{}finish", page.path.strip_suffix('1').unwrap());
        for _ in 0..answers {
            page = ada.submit(&page.form("choice").pick(&["Right"]));
        }
        ada.post(&finish, &[]);
        ada.get(PLAN).has(".day a[href$=mock]")
    };
    assert_eq!([sit(1), sit(8)], [true, false]);
    ada.get(&format!("{ERRORS}?show=blank")).says("Left blank").says("Secret trap");
}

#[test]
fn a_fail_asks_for_a_new_date_and_an_old_pass_does_not_end_a_new_plan() {
    let bank = BankFolder::generated(24);
    bank.write("exams/next.yaml", "code: BIG-2\ntitle: The sequel\nquestions: 3\nminutes: 6\npass_mark: 0.7\ndomains: [{id: '1', title: All, weight: 100}]");
    let site = Site::with(bank.edit("exams/big.yaml", "minutes: 40", "minutes: 40\nnext_exam: big-2"));
    let ada = site.learner("ada");
    let record =
        |outcome, day: &str| ada.submit(&ada.get(RESULT).form("outcome").set("outcome", outcome).set("sat_on", day));
    (0..24).for_each(|concept| drop(ada.answer(&question(concept, 0), &["Right"])));
    save_plan(&ada, 30, "60");
    record("passed", &(Utc::now().date_naive() - Days::new(400)).to_string())
        .says("the plan goes on")
        .lacks("Congratulations");
    ada.get("/").says("30 days to the exam").says("On track to pass");
    record("failed", &in_days(0)).says("Plan your next attempt");
    ada.get("/").says("No exam date").says("Borderline").lacks("On track");
    save_plan(&ada, 20, "60").lacks("Plan your next attempt");
    assert!(
        record("passed", &in_days(0)).says("Congratulations").says("The sequel").has("a.primary[href='/exams/big-2']")
    );
}

#[test]
fn the_calendar_names_each_day_and_its_feed_needs_only_its_link() {
    let bank = BankFolder::generated(12);
    let site = Site::with(bank.edit(
        "concepts/c0000.yaml",
        "title: Concept 0",
        "title: 'Commas, semicolons; <b>'\nlesson: Read me.",
    ));
    let ada = site.learner("ada");
    let plan = save_plan(&ada, 10, "12");
    let days = plan.texts(".day");
    assert!(
        days[0].starts_with("Today 1 lesson, 3 questions") && days[0].contains("Commas, semicolons; <b>"),
        "{days:?}"
    );
    assert!(days.len() == 11 && days[7].contains("Practice exam") && days[10].contains("Exam day"), "{days:?}");

    let url = |page: &Page| page.attributes("#feed-url", "value")[0].strip_prefix(&ada.url).unwrap().to_owned();
    let feed = site.visitor().get(&url(&plan));
    assert_eq!(feed.is_ok().header("content-type"), "text/calendar; charset=utf-8");
    assert!(feed.html.split("\r\n").all(|line| line.len() <= 75 && !line.contains('\n')));
    let unfolded = feed.html.replace("\r\n ", "");
    for expected in
        [r"Lessons:\n- Commas\, semicolons\; <b>", "SUMMARY:BIG-1: practice exam", "SUMMARY:BIG-1: exam day"]
    {
        assert!(unfolded.contains(expected), "{expected} is not in {unfolded}");
    }
    let replaced = ada.confirm(&plan.form_at("#feed"));
    site.visitor().get(&url(&plan)).is(404);
    site.visitor().get(&url(&replaced)).is_ok();
    site.sql("update exams set hidden = true; update site set bank_version = bank_version + 1");
    site.visitor().get(&url(&replaced)).is(404);
}

#[test]
fn a_mock_can_take_the_exams_other_form() {
    let bank = BankFolder::generated(12);
    let site = Site::with(bank.edit(
        "exams/big.yaml",
        "minutes: 40",
        "minutes: 40\nother_form: {title: Beta, questions: 25, minutes: 55}",
    ));
    let ada = site.learner("ada");
    ada.get("/exams/big-1/mock").says("Beta: 25 questions, 55 min");
    ada.start("/exams/big-1/mock", &[("length", "other")]).says("Question 1 of 25").says("Practice exam (Beta)");
    assert_eq!(site.count("sittings where deadline - started_at = '55 minutes'"), 1);
    let author = site.staff("writer", "author");
    author.submit(&author.get("/author/exams/big-1/edit").form("title").set("title", "Renamed")).is_ok();
    Site::with(&site.export("BIG-1")).visitor().get("/exams/big-1/mock").says("Renamed").says("Beta: 25 questions");
}
