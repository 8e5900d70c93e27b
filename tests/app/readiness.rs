//! The forecast, the diagnostic and calibration.

use serde_json::{Value, json};

use crate::support::*;

pub const PROGRESS: &str = "/exams/big-1/progress";

pub fn question(concept: usize, variation: usize) -> String {
    format!("/exams/big-1/questions/q{concept}-{variation}")
}

/// Moves everything done so far into the past.
pub fn let_days_pass(site: &Site, days: u32) {
    let back = format!("- interval '{days} days'");
    site.sql(&format!(
        "update answers set answered_at = answered_at {back}, held_until = held_until {back}, local_date = local_date - {days};
         update aids set given_at = given_at {back}; update lesson_reads set read_at = read_at {back};
         update plans set saved_at = saved_at {back};
         update sittings set started_at = started_at {back}, finished_at = finished_at {back}, plan_day = plan_day - {days}
         where purpose = 'today' or finished_at is not null"
    ));
}

fn readiness(browser: &Browser) -> Value {
    browser.export()["readiness"][0].clone()
}

/// Made-up learners, of whom the later are abler, each answering the first variation of every concept.
fn add_learners(site: &Site, learners: usize) {
    site.sql(&format!(
        "with made as (insert into learners (id) select gen_random_uuid() from generate_series(1, {learners}) returning id),
         ranked as (select id, row_number() over () as rank from made)
         insert into answers (learner_id, question_id, try_number, revision, shown, choice, correct, local_date, answered_at)
         select l.id, q.id, 1, 1, '{{0,1,2,3}}', array[(not correct)::integer], correct, current_date, now()
         from ranked l, questions q, lateral (select case when q.file_id = 'q0-0' then l.rank % 3 = 0
              else abs(hashtext(l.rank || q.file_id)) % {learners} < l.rank end as correct) as verdict
         where q.file_id like '%-0'"
    ));
}

pub fn calibrate(site: &Site) {
    site.sql("update jobs set run_at = now() where kind = 'calibrate'");
    eventually("the calibration", || {
        site.count("jobs where kind = 'calibrate' and run_at > now() and failures = 0") == 1
    });
}

#[test]
fn a_visitor_sees_every_page_and_leaves_no_trace() {
    let site = Site::new();
    let visitor = site.visitor();
    visitor.get("/exams/web-101/progress").says("Too little data").says("Take the diagnostic");
    for page in ["plan", "analytics", "errors", "errors/sheet", "result"] {
        visitor.get(&format!("/exams/web-101/progress/{page}")).is_ok();
    }
    assert_eq!(site.count("learners"), 0);
}

#[test]
fn the_export_follows_each_answer_and_repeats_leave_it_unmoved() {
    let site = Site::with(&BankFolder::generated(12));
    let ada = site.learner("ada");
    assert_eq!(ada.export()["readiness"], json!([]));
    ada.answer(&question(0, 0), &["Wrong 1"]);
    let first = readiness(&ada);
    assert_eq!((&first["exam"], &first["evidence"]), (&json!("BIG-1"), &json!(1)));
    assert!(first["low"].as_f64() < first["high"].as_f64() && first["pass_probability"].is_f64());
    ada.get("/").says("Too little data");

    (1..10).for_each(|concept| drop(ada.answer(&question(concept, 0), &[["Right", "Wrong 1"][concept % 2]])));
    let before = readiness(&ada);
    (0..10).for_each(|concept| drop(ada.answer(&question(concept, 0), &["Right"])));
    assert_eq!((&before["evidence"], &before), (&json!(10), &readiness(&ada)));

    let expected = format!("{:.0}%", before["expected"].as_f64().unwrap() * 100.0);
    let page = ada.get(PROGRESS);
    assert_eq!(page.says("Provisional").says("that you had seen10").texts(".score-line strong"), [expected.as_str()]);
    for path in ["/exams", "/exams/big-1"] {
        ada.get(path).says(&format!("Predicted score {expected}")).says("Not ready yet");
    }
    for path in ["/", "/exams/big-1", PROGRESS, &format!("{PROGRESS}/analytics"), &format!("{PROGRESS}/errors")] {
        assert!(site.statements(|| _ = ada.get(path).is_ok()) <= 6, "{path}");
    }
}

#[test]
fn aided_primed_and_withdrawn_answers_are_left_out_and_said_to_be() {
    let site = Site::with(&BankFolder::generated(12));
    let ada = site.learner("ada");
    ada.submit(&ada.get(&question(0, 0)).form("choice").set("reveal", "on"));
    ada.answer(&question(0, 0), &["Right"]);
    assert_eq!(readiness(&ada)["evidence"], 0);
    ada.answer(&question(0, 1), &["Right"]);
    ada.get(PROGRESS).says("likely too high").says("the answer was shown1").says("answer on the topic1");

    let_days_pass(&site, 2);
    ada.answer(&question(0, 2), &["Wrong 1"]);
    assert_eq!(readiness(&ada)["evidence"], 1);
    site.sql("update questions set hold = 'quarantined' where file_id = 'q0-2'; update site set bank_version = bank_version + 1");
    assert_eq!(readiness(&ada)["evidence"], 0);
    ada.get(PROGRESS).says("out of use1");
    ada.get(&format!("{PROGRESS}/errors")).says("Stem of q0-0").lacks("q0-2");
}

#[test]
fn a_mock_counts_only_once_it_ends_and_does_not_prime_itself() {
    let site = Site::with(&BankFolder::generated(2));
    let ada = site.learner("ada");
    let mut page = ada.start("/exams/big-1/mock", &[]);
    for _ in 0..5 {
        page = ada.submit(&page.form("choice").pick(&["Right"]));
    }
    assert_eq!(ada.export()["readiness"], json!([]));
    ada.get(&format!("{PROGRESS}/plan")).says("You have a practice exam open").lacks("today’s session");
    ada.post(&format!("{}/finish", page.path.strip_suffix("/6").unwrap()), &[]);
    assert_eq!(readiness(&ada)["evidence"], 5);
    let_days_pass(&site, 9);
    ada.get(PROGRESS).says("Left blank in a practice exam1").says("newest evidence is from 9 days ago");
}

#[test]
fn an_answer_counts_in_every_exam_that_its_concept_maps_to() {
    let bank = BankFolder::generated(3);
    let domains = "domains: [{id: '1', title: All, weight: 100, objectives: [{id: '1.1', title: Skill}]}]";
    bank.write(
        "exams/next.yaml",
        &format!("code: BIG-2\ntitle: Next\nquestions: 3\nminutes: 6\npass_mark: 0.7\n{domains}"),
    );
    let site = Site::with(bank.edit("concepts/c0000.yaml", "{BIG-1:", "{BIG-2: ['1.1'], BIG-1:"));
    let ada = site.learner("ada");
    (0..2).for_each(|concept| drop(ada.answer(&question(concept, 0), &["Right"])));
    let exams = ada.export()["readiness"].clone();
    assert_eq!(
        [&exams[0]["evidence"], &exams[1]["evidence"], &exams[1]["exam"]],
        [&json!(2), &json!(1), &json!("BIG-2")]
    );
}

#[test]
fn the_diagnostic_grows_a_question_at_a_time_and_every_answer_counts() {
    let site = Site::with(&BankFolder::generated(24));
    let guest = site.visitor();
    let start = guest.get(PROGRESS).form_at("[action$=diagnostic]");
    let mut page = guest.submit(&start);
    assert_eq!(guest.submit(&start).path, page.path);

    let sitting = page.path.rsplit_once('/').unwrap().0.to_owned();
    let links_to_it = |page: &crate::support::Page| page.attributes(&format!("a[href='{sitting}']"), "href").len();
    assert_eq!(links_to_it(guest.get("/").says("0 of 20 done")), 1);
    guest.get(PROGRESS).says("Finish the diagnostic").says("0 of 20 done").lacks("Take the diagnostic");
    for number in 1..=20 {
        assert_eq!(site.count("sitting_items"), number);
        let form = page.says(&format!("Question {number} of 20")).form("choice").pick(&["Right"]);
        guest.submit(&form);
        page = guest.get(&guest.submit(&form).attributes(".main-action", "href")[0]);
    }
    assert_eq!((links_to_it(page.says("80% range")), &readiness(&guest)["evidence"]), (1, &json!(20)));
    assert_eq!(site.count("sitting_items where domain_rank = 0"), 8, "all the concepts of the heaviest domain");

    let copied = format!("{PROGRESS}?diagnostic={}", sitting.rsplit('/').next().unwrap());
    assert_eq!((links_to_it(&guest.get(&copied)), links_to_it(&site.learner("ada").get(&copied))), (1, 0));
    guest.submit(&start).says("Question 1 of 4");
}

#[test]
fn a_breakdown_shows_what_was_measured_from_thirty_learners_on() {
    let site = Site::with(&BankFolder::generated(12));
    add_learners(&site, 29);
    calibrate(&site);
    let ada = site.learner("ada");
    ada.answer(&question(0, 0), &["Right"]).lacks("chose this");
    calibrate(&site);
    let page = ada.get(&question(0, 0));
    page.says("Measured difficulty: hard. Of 30 learners, 33% were right");
    assert_eq!(
        [page.texts(".reason.right .share"), page.texts(".reason.wrong .share")],
        [vec!["33% chose this"], vec![]]
    );
    page.says("67% chose this");
    assert!(site.statements(|| _ = ada.get(&question(0, 0)).is_ok()) <= 4);
    site.visitor().get(&question(0, 0)).lacks("chose this").lacks("Measured");

    let version = readiness(&ada)["calibration"].to_string();
    calibrate(&site);
    assert_eq!(site.sql("select bank_version from site"), [version], "a run with nothing new changes nothing");
}

#[test]
fn the_forecast_is_scored_on_the_sites_own_answers_or_on_a_file() {
    let bank = BankFolder::generated(24);
    let site = Site::with(&bank);
    let refused = site.run(&["readiness", "evaluate"]);
    assert!(refused.status == 1 && refused.err.contains("too little data"), "{refused:?}");
    add_learners(&site, 60);
    let report = site.run(&["readiness", "evaluate", "--json"]).ok().json();
    assert_eq!((&report["learners"], &report["items"]), (&json!(60), &json!(24)));
    assert!(report["pass"][0]["brier"].as_f64() < report["pass"][0]["base_rate_brier"].as_f64(), "{report}");

    bank.write("answers.csv", "learner,item,domain,correct\na,q,d,1\na,r,d,perhaps\n");
    let refused = run(&mut cutscore(&["readiness", "evaluate", &format!("{}/answers.csv", bank.path())]), "");
    assert!(refused.status == 1 && refused.err.contains("answers.csv:3"), "{refused:?}");
}
