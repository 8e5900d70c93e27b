//! What the busiest pages ask of the database. `docs/performance.md` has the same counts.

use crate::{
    correcting::add_learners,
    readiness::{PROGRESS, calibrate, let_days_pass, question},
    support::*,
};

#[test]
fn each_busy_page_takes_a_fixed_number_of_statements() {
    let site = Site::with(&BankFolder::generated(12));
    let (ada, moderator) = (site.learner("ada"), site.staff("mod", "moderator"));
    ada.answer(&question(0, 0), &["Right"]);
    for path in [PROGRESS, "/exams/big-1/progress/plan"] {
        assert_eq!(site.statements(|| _ = ada.get(path).is_ok()), 4, "{path}");
    }
    let item = ada.start("/exams/big-1/mock", &[]).path;
    let pages = [
        (item.as_str(), 2),
        (PROGRESS, 5),
        ("/exams/big-1/questions?q=stem", 2),
        ("/search?q=stem", 2),
        ("/exams/big-1/learn", 2),
        ("/exams/big-1/progress/plan", 5),
        ("/exams/big-1", 3),
        ("/", 5),
    ];
    let counted = pages.map(|(path, _)| (path, site.statements(|| assert_eq!(ada.get(path).status, 200))));
    assert_eq!(counted, pages);
    assert_eq!(site.statements(|| _ = moderator.get("/moderation").is_ok()), 5);

    let form = |position| ada.get(&format!("{}{position}", item.strip_suffix('1').unwrap())).form("choice");
    let mut forms: Vec<_> = (1..=6).map(|position| form(position).pick(&["Right"])).collect();
    let save = || {
        let form = forms.pop().unwrap();
        ada.post_only(&format!("{}/save", form.values("item")[0]), &form.fields).is_ok();
    };
    assert_eq!(site.statements(save), 3);
}

#[test]
fn a_new_question_takes_one_statement_an_answer_two_and_its_breakdown_three() {
    let site = Site::with(&BankFolder::generated(6));
    let ada = site.learner("ada");
    assert_eq!(site.statements(|| _ = ada.get(&question(0, 0)).is_ok()), 1);
    let mut never_shown = (0..6).map(|concept| question(concept, 1));
    assert_eq!(site.statements(|| assert_eq!(ada.get(&never_shown.next().unwrap()).status, 200)), 2);
    let mut forms: Vec<_> =
        (0..6).map(|concept| ada.get(&question(concept, 0)).form("choice").pick(&["Right"])).collect();
    assert_eq!(
        site.statements(|| {
            let form = forms.pop().unwrap();
            ada.post_only(&form.action, &form.fields).is(303);
        }),
        2
    );
    assert_eq!(ada.answers().len(), 6);
    assert_eq!(site.statements(|| _ = ada.get(&question(0, 0)).is_ok()), 3);
    assert_eq!(site.statements(|| _ = ada.get(&format!("{}?try=2", question(0, 0))).says("Check answer")), 2);
}

#[test]
fn starting_a_mock_takes_the_same_statements_for_any_length() {
    // A full mock draws the whole of this bank, so the first one warms the catalog for the rest.
    let site = Site::with(&BankFolder::generated(6));
    let ada = site.learner("ada");
    let counts = ["full", "half"].map(|length| {
        site.statements(|| {
            site.sql("delete from sittings");
            ada.post_only("/exams/big-1/mock", &[("length", length)]).is(303);
        })
    });
    assert_eq!(counts, [10, 10]);
}

#[test]
fn a_log_is_read_once_and_then_only_what_is_new() {
    let site = Site::with(&BankFolder::generated(12));
    let ada = site.learner("ada");
    site.sql(
        "insert into answers (learner_id, question_id, try_number, revision, shown, choice, correct, local_date, answered_at)
         select l.id, q.id, try_number, 1, '{0,1,2,3}', '{0}', true, current_date, now()
         from learners l, questions q, generate_series(1, 1000) as try_number where q.file_id = 'q0-0'",
    );
    eventually("the jobs have run", || site.count("jobs where run_at <= now()") == 0);
    let received = |path: &str| {
        let before = site.bytes_received();
        ada.get(path).is_ok();
        site.bytes_received() - before
    };
    assert!(received(PROGRESS) > 50_000);
    ada.answer(&question(1, 0), &["Right"]);
    for path in [PROGRESS, "/", "/exams/big-1"] {
        assert!(received(path) < 20_000, "{path}");
    }
    assert_eq!(ada.export()["readiness"][0]["evidence"], 2);
}

#[test]
fn a_list_reads_the_marks_of_its_own_rows_alone() {
    let site = Site::with(&BankFolder::generated(200));
    let ada = site.learner("ada");
    site.sql("insert into standings (learner_id, question_id, tries, correct) select l.id, q.id, 1, false from learners l, questions q");
    eventually("the jobs have run", || site.count("jobs where run_at <= now()") == 0);
    let read = |path: &str| {
        let rows = ada.get(path).texts(".row");
        let received = |_| {
            let before = site.bytes_received();
            ada.get(path).is_ok();
            site.bytes_received() - before
        };
        (rows, (0..5).map(received).min().unwrap())
    };
    let (all, missed) = (read("/exams/big-1/questions?page=2"), read("/exams/big-1/questions?page=2&pool=missed"));
    assert_eq!((all.0.len(), &all.0), (25, &missed.0));
    assert!(all.1 * 5 < missed.1, "{} bytes against {}", all.1, missed.1);
}

#[test]
fn a_kept_log_says_what_a_fresh_process_reads_after_every_kind_of_change() {
    let bank = BankFolder::generated(12);
    let site = Site::with(&bank);
    let ada = site.learner("ada");
    let mut seen = Vec::new();
    let mut check = |change: &str| {
        let fresh = Server::start(cutscore(&["--bundled-banks", "off"]).env("DATABASE_URL", &site.database));
        let view = |browser: &Browser| {
            let pages =
                ["", "/analytics", "/errors"].map(|page| browser.get(&format!("{PROGRESS}{page}")).texts("main"));
            (pages, browser.export()["readiness"].clone())
        };
        let kept = view(&ada);
        assert_eq!(kept, view(&ada.copy_at(&fresh.url)), "after {change}");
        assert!(!seen.contains(&kept), "{change} changed nothing");
        // The catalog counts from the log what lists read from the standings.
        let [right, missed] =
            ["correct", "not correct"].map(|verdict| site.count(&format!("standings where {verdict}")));
        ada.get("/exams").says(&format!("Latest attempts: {right} right, {missed} missed."));
        seen.push(kept);
    };
    ada.answer(&question(0, 0), &["Wrong 1"]);
    ada.answer(&question(1, 0), &["Right"]);
    check("answers");
    let mock = ada.start("/exams/big-1/mock", &[("length", "half")]);
    ada.submit(&mock.form("choice").pick(&["Right"]));
    // Revealing the question that she has just answered in the mock would make that answer aided.
    let other = question(2, usize::from(mock.text().contains("Stem of q2-0")));
    ada.submit(&ada.get(&other).form("ticket").set("reveal", "on"));
    check("a reveal during a mock");
    ada.post(&format!("{}finish", mock.path.strip_suffix('1').unwrap()), &[]).is_ok();
    check("the mock, whose answer is older than the reveal");
    let_days_pass(&site, 3);
    check("a change made in the database");

    let guest = site.visitor();
    guest.answer(&question(3, 0), &["Wrong 1"]);
    guest.sign_in("ada");
    check("a guest's work being merged");
    bank.edit("concepts/c0000.yaml", "text: Right, correct: true", "text: Right");
    site.import(bank.edit("concepts/c0000.yaml", "text: Wrong 1", "text: Wrong 1, correct: true")).ok();
    eventually("the regrade", || site.count("regrades") > 0);
    check("a regrade");
    site.sql("update questions set concept_id = (select min(id) from concepts); update site set bank_version = bank_version + 1");
    check("questions moving to another concept");
}

#[test]
fn a_table_that_outgrows_its_statistics_is_analysed_without_waiting_for_autovacuum() {
    let site = Site::serve(&[]);
    site.sql("alter table learners set (autovacuum_enabled = false); analyze learners");
    site.sql("insert into learners (id) select gen_random_uuid() from generate_series(1, 5000)");
    eventually("the analysis", || site.count("pg_class where relname = 'learners' and reltuples = 5000") == 1);
}

#[test]
fn the_work_list_of_a_large_exam_comes_from_the_job_and_not_from_its_answers() {
    let bank = BankFolder::generated(4);
    let site = Site::with(&bank);
    let author = site.staff("writer", "author");
    calibrate(&site);
    add_learners(&site, 500, "%");
    author.get("/author/exams/big-1/attention?show=every").says("416 first answers").lacks("Small sample");
    calibrate(&site);
    let before = site.bytes_received();
    let list = author.get("/author/exams/big-1/attention");
    list.says("Answer likely wrong").says("500 first answers");
    author.get(&list.attributes(".rows a", "href")[0]).says("answer should be B");
    // The 6,000 answers would be over 300 kB.
    assert!(site.bytes_received() - before < 100_000);

    bank.edit("concepts/c0000.yaml", "text: Right, correct: true", "text: Right");
    site.import(bank.edit("concepts/c0000.yaml", "text: Wrong 1", "text: Wrong 1, correct: true")).ok();
    author.get(&list.path).lacks("Answer likely wrong");
}
