//! Corrections reach everyone whom a revision misled, and item analysis finds what to correct.

use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::support::*;

pub const QUESTION: &str = "/exams/big-1/questions/q0-0";
const ERRATA: &str = "/exams/big-1/errata";
pub const FIRST: [&str; 4] = ["*Right", "Wrong 1", "Wrong 2", "Wrong 3"];
/// Reordered too, so that neither an id nor an index means what it did.
pub const CORRECTED: [&str; 4] = ["Wrong 3", "Right", "Wrong 2", "*Wrong 1"];
const FLAWED: [&str; 4] = ["Right", "Wrong 1", "Wrong 2", "*Something else"];

/// Concept `c0` holds only `q0-0`, with these options. A star marks the key.
pub fn bank(options: [&str; 4]) -> BankFolder {
    let option = |(index, text): (usize, &&str)| {
        format!("{{id: o{index}, text: {}, correct: {}}}", text.trim_start_matches('*'), text.starts_with('*'))
    };
    let options = options.iter().enumerate().map(option).collect::<Vec<_>>().join(", ");
    let bank = BankFolder::generated(5);
    let question = format!("{{id: q0-0, title: The faulty one, stem: Stem of q0-0., options: [{options}]}}");
    bank.write(
        "concepts/c0000.yaml",
        &format!("id: c0\ntitle: Concept 0\nobjectives: {{BIG-1: ['1.1']}}\nquestions: [{question}]\n"),
    );
    bank
}

fn wait_for_regrade(site: &Site) {
    eventually("the regrade", || site.count("jobs where kind = 'regrade' and payload->>'sweep' = 'false'") == 0);
}

pub fn publish(site: &Site, options: [&str; 4]) {
    site.import(&bank(options)).ok();
    wait_for_regrade(site);
}

fn verdict(browser: &Browser) -> Value {
    browser.export()["answers"][0]["correct"].clone()
}

/// Starts a mock, which holds the whole small bank, and chooses in the faulty question. Gives the mock's address and that question's.
fn sit(site: &Site, browser: &Browser, option: Option<&str>) -> (String, String) {
    let mock = browser.start("/exams/big-1/mock", &[]).path.strip_suffix("/1").unwrap().to_owned();
    let id = mock.rsplit('/').next().unwrap();
    let position = site.sql(&format!(
        "select i.position from sitting_items i join questions on id = question_id where file_id = 'q0-0' and sitting_id = '{id}'"
    ));
    let item = format!("{mock}/{}", position[0]);
    if let Some(option) = option {
        browser.submit(&browser.get(&item).form("choice").pick(&[option]));
    }
    (mock, item)
}

/// Made-up learners, of whom the later are abler. The abler half choose `q0-0`'s second option, which is marked wrong.
pub fn add_learners(site: &Site, learners: usize, questions: &str) {
    site.sql(&format!(
        "with made as (insert into learners (id) select gen_random_uuid() from generate_series(1, {learners}) returning id),
         ranked as (select id, row_number() over () > {learners} / 2 as able from made)
         insert into answers (learner_id, question_id, try_number, revision, shown, choice, correct, local_date, answered_at)
         select l.id, q.id, 1, 1, '{{0,1,2,3}}', array[(not correct)::integer], correct, current_date, now()
         from ranked l, questions q, lateral (select able <> (q.file_id = 'q0-0') as correct) as verdict
         where q.file_id like '{questions}'"
    ));
}

#[test]
fn a_distractor_that_is_retyped_and_then_made_the_key_credits_only_those_who_saw_its_new_text() {
    let site = Site::with(&bank(FIRST));
    let [ada, ben] = ["ada", "ben"].map(|name| site.learner(name));
    ada.answer(QUESTION, &["Wrong 3"]);
    publish(&site, ["*Right", "Wrong 1", "Wrong 2", "Something else"]);
    ben.answer(QUESTION, &["Something else"]);
    assert_eq!((verdict(&ada), verdict(&ben)), (json!(false), json!(false)));

    publish(&site, FLAWED);
    assert_eq!((verdict(&ada), verdict(&ben)), (Value::Null, json!(true)));
    ada.get("/notifications").says("neither for nor against");
}

#[test]
fn a_corrected_key_regrades_tells_those_misled_and_can_be_corrected_back() {
    let site = Site::with(&bank(FIRST));
    let [ada, ben, cy, dee] = ["ada", "ben", "cyd", "dee"].map(|name| site.learner(name));
    let before = ada.answer(QUESTION, &["Wrong 1"]);
    let report = ada.get(&before.attributes("#discussion a[href*=report]", "href")[0]).form("reason");
    ada.submit(&report.set("reason", "wrong-key")).says("Thank you");
    ben.answer(QUESTION, &["Right"]);
    cy.submit(&cy.get(QUESTION).form("choice").set("reveal", "on"));
    dee.answer("/exams/big-1/questions/q1-0", &["Right"]);
    let expected = |browser: &Browser| browser.export()["readiness"][0]["expected"].as_f64().unwrap();
    let first_forecast = expected(&ada);

    publish(&site, CORRECTED);
    assert_eq!((verdict(&ada), verdict(&ben)), (json!(true), json!(false)));
    assert_eq!(ada.export()["answers"][0]["regrades"][0]["before"], false);
    assert!(expected(&ada) > first_forecast);
    ada.get("/notifications").says("The faulty one").says("now counts as right");
    assert_eq!(
        site.sql("select username || link from notifications join learners l on l.id = learner_id order by 1"),
        ["ada", "ben", "cyd"].map(|name| format!("{name}{QUESTION}"))
    );
    let after = ada.get(QUESTION);
    after.says("Corrected answer").says("was marked incorrect");
    assert_eq!(after.texts("#verdict-title"), ["Correct"]);
    assert_eq!(after.texts(".reason .option-text"), before.texts(".reason .option-text"));
    assert!(site.statements(|| _ = ada.get(QUESTION).is_ok()) <= 4);
    ada.get("/exams/big-1/progress/errors").lacks("The faulty one");
    ben.get("/exams/big-1/progress/errors").says("Wrong 1").says("Right");
    ben.get("/exams/big-1/questions?pool=missed").says("The faulty one");
    ada.post("/exams/big-1/progress/today", &[]).says("Stem of q0-0");
    ada.get("/reports/1").says("The key has been corrected");
    site.staff("root", "admin").get("/moderation/log").says("The site");

    publish(&site, FIRST);
    assert_eq!((verdict(&ada), verdict(&ben)), (json!(false), json!(true)));
    site.sql("update jobs set run_at = now() where kind = 'regrade'");
    eventually("the sweeps", || site.count("jobs where kind = 'regrade'") == 0);
    assert_eq!((site.count("notifications"), site.count("regrades")), (6, 4));
}

#[test]
fn wording_changes_nothing_and_tells_nobody() {
    let site = Site::with(&bank(FIRST));
    let ada = site.learner("ada");
    ada.answer(QUESTION, &["Right"]);
    publish(&site, ["Wrong 4", "*Right", "Wrong 2", "Wrong 1"]);
    assert_eq!((verdict(&ada), site.count("corrections"), site.count("notifications")), (json!(true), 0, 0));
}

#[test]
fn a_void_question_leaves_forecasts_and_mocks_until_it_is_put_back() {
    let site = Site::with(&bank(FIRST));
    let (ada, ben) = (site.learner("ada"), site.learner("ben"));
    let ((mock, item), (blank, _)) = (sit(&site, &ada, Some("Right")), sit(&site, &ben, None));
    ada.post(&format!("{mock}/finish"), &[]).says("1 of 13 right");
    ben.post(&format!("{blank}/finish"), &[]);

    publish(&site, FLAWED);
    ada.get(&mock).says("0 of 12 right").says("proved flawed");
    ben.get(&blank).says("0 of 12 right");
    ada.get("/exams/big-1/mock").says("0 of 12");
    ada.get(&item).says("Not counted").says("Something else");
    let export = ada.export();
    assert_eq!(
        (verdict(&ada), &export["readiness"][0]["evidence"], &export["mocks"][0]["right"]),
        (json!(null), &json!(0), &json!(0))
    );
    ada.post("/exams/big-1/progress/today", &[]).says("Stem of q0-0");
    assert_eq!(site.count("notifications"), 2, "Ben left it blank, and his review showed him the faulty key");

    publish(&site, FIRST);
    ada.get(&mock).says("1 of 13 right");
    assert_eq!(verdict(&ada), true);
}

#[test]
fn a_stale_tab_and_an_open_mock_are_judged_by_the_new_key() {
    let site = Site::with(&bank(FIRST));
    let [ada, ben, cy] = ["ada", "ben", "cyd"].map(|name| site.learner(name));
    let stale = ada.get(QUESTION).form("choice").pick(&["Wrong 1"]);
    let (mock, item) = sit(&site, &ben, Some("Wrong 1"));
    cy.answer(QUESTION, &["Wrong 1"]);
    let (second, _) = sit(&site, &cy, Some("Right"));

    publish(&site, CORRECTED);
    cy.get("/notifications").says("The faulty one").lacks("counts as");
    assert_eq!(site.count("notifications"), 1);
    assert_eq!(ada.submit(&stale).texts("#verdict-title"), ["Correct"]);
    ben.post(&format!("{mock}/finish"), &[]).says("1 of 13 right").says("Answer corrected");
    assert_eq!(ben.get(&item).texts("#verdict-title"), ["Correct"]);
    cy.post(&format!("{second}/finish"), &[]).says("0 of 13 right");
    assert_eq!((verdict(&ada), verdict(&ben), site.count("notifications")), (json!(true), json!(true), 3));

    publish(&site, FIRST);
    ben.get(&mock).says("0 of 13 right");
}

#[test]
fn errata_spoil_no_key_and_a_guest_keeps_their_notice() {
    let site = Site::with(&bank(FIRST));
    let (guest, ben) = (site.visitor(), site.learner("ben"));
    guest.answer(QUESTION, &["Right"]);
    publish(&site, CORRECTED);
    site.sql("update corrections set note = 'Telling note'; update site set bank_version = bank_version + 1");
    site.visitor().get("/exams/big-1").says("Corrections");
    for stranger in [&site.visitor(), &ben] {
        stranger.get(ERRATA).says("The faulty one").says("Corrected answer").lacks("Telling note");
        stranger.get(QUESTION).lacks("Telling note");
    }
    guest.get(ERRATA).says("Telling note");
    guest.get("/notifications").says("counts as wrong");
    guest.sign_in("ben");
    ben.get("/notifications").says("counts as wrong");
    sit(&site, &ben, None);
    ben.get(ERRATA).lacks("Telling note");
}

#[test]
fn a_regrade_that_is_killed_midway_finishes_and_tells_nobody_twice() {
    let mut site = Site::with(&bank(FIRST));
    add_learners(&site, 500, "q0-0");
    // Holds the job inside its second batch for as long as the gate has a row.
    site.sql(
        "create table gate as select 1;
         create function wait_at_gate() returns trigger language plpgsql as $$ begin
             while (select count(*) from notifications) between 1 and 499 and exists (select from gate) loop
                 perform pg_sleep(0.05);
             end loop;
             return null;
         end $$;
         create trigger wait_at_gate before insert on notifications execute function wait_at_gate()",
    );
    site.import(&bank(CORRECTED)).ok();
    eventually("the gate", || {
        site.count("pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'") == 1
    });
    site.learner("ada").answer(QUESTION, &["Wrong 1"]).says("Correct, and you chose it");
    site.server.end(Signal::SIGKILL);
    assert_eq!((site.count("notifications"), site.count("regrades")), (200, 200));

    site.sql("delete from gate");
    let _again = Server::start(cutscore(&[]).env("DATABASE_URL", &site.database).env("CUTSCORE_BUNDLED_BANKS", "off"));
    wait_for_regrade(&site);
    assert_eq!((site.count("notifications"), site.count("regrades")), (500, 500));
    assert_eq!(site.count("answers where revision = 1 and correct <> (choice = '{1}')"), 0);
}

#[test]
fn the_work_list_leads_with_a_wrong_key_until_it_is_corrected() {
    let site = Site::with(&bank(FIRST));
    let (author, list) = (site.staff("writer", "author"), "/author/exams/big-1/attention");
    assert!(author.get("/author").has(&format!("a[href='{list}']")));
    add_learners(&site, 4, "%-0");
    author.get(list).says("Nothing here needs");
    author.get(&format!("{list}?show=every")).says("Small sample");

    add_learners(&site, 60, "%-0");
    site.sql("update questions set reviewed_on = current_date - 730 where file_id = 'q1-1'");
    site.sql("update site set bank_version = bank_version + 1");
    let page = author.get(list);
    let tags = page.texts(".concern .tag");
    assert_eq!((&*tags[0], &*tags[tags.len() - 1]), ("Answer likely wrong", "Review overdue"));
    page.says("Almost nobody picks 2").says("labeled easy, but measures medium");
    let analysis = page.attributes(".rows a", "href").remove(0);
    assert!(
        author.get(&analysis).says("The faulty one").says("answer should be B").has("a[href^='/author/questions/']")
    );

    publish(&site, CORRECTED);
    author.get(list).lacks("Answer likely wrong");
    assert_eq!(author.get(&analysis).texts(".figures dd")[..3], ["64", "50%", "1.00"]);
}

#[test]
fn a_corrected_key_reaches_whoever_left_it_blank_and_closes_only_reports_of_a_wrong_key() {
    let site = Site::with(&bank(FIRST));
    let report =
        format!("/discussions/{}/report", site.sql("select id::text from questions where file_id = 'q0-0'")[0]);
    let (blank, bystander) = (site.learner("ada"), site.learner("grace"));
    let (mock, _) = sit(&site, &blank, None);
    blank.post(&format!("{mock}/finish"), &[]).is_ok();
    for (reporter, reason) in [(&blank, "wrong-key"), (&bystander, "wrong-key"), (&bystander, "typo")] {
        reporter.post(&report, &[("reason", reason)]).is_ok();
    }
    publish(&site, CORRECTED);
    assert_eq!(site.sql("select reason from reports where status = 'open'"), ["typo"]);
    let told =
        "select username || ' ' || (link like '/reports/%') from notifications join learners l on l.id = learner_id";
    assert_eq!(site.sql(&format!("{told} order by 1")), ["ada false", "grace true"]);
}
