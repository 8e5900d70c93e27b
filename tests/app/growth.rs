//! Work that must not grow with the site. The benchmark times it.

use crate::{
    readiness::{calibrate, question},
    support::*,
};

fn concept(questions: impl Iterator<Item = String>) -> String {
    let question = |(number, stem): (usize, String)| {
        format!(
            "  - {{id: v{number}, stem: {}, options: [{{id: a, text: Right, correct: true}}, {{id: b, text: Wrong}}]}}\n",
            serde_json::json!(stem)
        )
    };
    format!(
        "id: large\ntitle: Large\nobjectives: {{BIG-1: ['1.1']}}\nquestions:\n{}",
        questions.enumerate().map(question).collect::<String>()
    )
}

#[test]
fn a_change_to_one_exam_does_not_read_another_again() {
    let site = Site::new();
    let bank = BankFolder::generated(2);
    site.import(&bank).ok();
    site.visitor().get("/exams/web-101/questions").says("Duplicate files");
    // With its trigger off, this edit can reach the catalog only if its concept is read again.
    site.sql("alter table questions disable trigger bank_changed; update questions set title = 'Read again' where file_id = 'duplicate-uploads';
              alter table questions enable trigger bank_changed");
    bank.write("concepts/large.yaml", &concept(["A newcomer".into()].into_iter()));
    site.import(&bank).ok();
    site.visitor().get("/exams/big-1/questions").says("A newcomer");
    site.visitor().get("/exams/web-101/questions").lacks("Read again");

    site.sql("update site set bank_version = bank_version + 1000");
    site.visitor().get("/exams/web-101/questions").says("Read again");
}

#[test]
fn a_learner_does_not_wait_while_another_exam_is_read_again() {
    let site = Site::new();
    site.import(&BankFolder::generated(2)).ok();
    let ada = site.learner("ada");
    let in_mock = ada.start("/exams/web-101/mock", &[]).is_ok().path.clone();
    site.sql("create table done ()");
    // Only the reading of an exam needs this table, so the catalog cannot be brought up to date until `done` has a row.
    let block = "lock addresses;
                 do $$ begin for i in 1..1200 loop exit when exists (select from done); perform pg_sleep(0.1); end loop; end $$";
    let is_waiting = |event: &str| {
        site.count(&format!("pg_stat_activity where datname = current_database() and wait_event = '{event}'")) > 0
    };
    std::thread::scope(|scope| {
        scope.spawn(|| site.sql(block));
        eventually("the lock is held", || is_waiting("PgSleep"));
        site.sql("update questions set title = 'Just edited' where file_id = 'q0-0'; update site set bank_version = bank_version + 1");
        let of_changed_exam = scope.spawn(|| site.visitor().get("/exams/big-1/questions"));
        eventually("the catalog is being read", || is_waiting("relation"));
        let served = [ada.get(&in_mock), ada.get("/exams/web-101/questions")];
        let was_still_reading = is_waiting("relation");
        site.sql("insert into done default values");
        served.iter().for_each(|page| _ = page.is_ok());
        assert!(was_still_reading);
        of_changed_exam.join().unwrap().says("Just edited");
    });
}

#[test]
fn authors_are_told_of_an_import_and_learners_are_served_meanwhile() {
    let site = Site::new();
    let (author, ada) = (site.staff("writer", "author"), site.learner("ada"));
    let form = author.get("/author/profile").form("bio").set("bio", "Worth keeping");
    site.sql("create table done ()");
    let import = "select pg_advisory_xact_lock(x'63757473636f7265'::bigint);
                  do $$ begin for i in 1..1200 loop exit when exists (select from done); perform pg_sleep(0.1); end loop; end $$";
    std::thread::scope(|scope| {
        scope.spawn(|| site.sql(import));
        eventually("the lock is held", || {
            site.count("pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'") > 0
        });
        let pages =
            at_once(17, |thread| if thread == 0 { ada.answer(UPLOADS, &[UPLOADS_KEY]) } else { author.submit(&form) });
        site.sql("insert into done default values");
        pages[0].is_ok();
        pages[1..].iter().for_each(|page| _ = page.is(409).says("An import is running").says("Worth keeping"));
    });
    author.submit(&form).is_ok();
}

#[test]
fn a_huge_or_deeply_nested_text_imports_with_a_warning_and_is_shown_as_typed() {
    let bank = BankFolder::generated(1);
    let code = "```js\nf(a[1], <b>);\n```\n\n";
    bank.write(
        "concepts/large.yaml",
        &concept([code.repeat(9000), format!("{}x", ">".repeat(20_000)), code.repeat(2500)].into_iter()),
    );
    let site = Site::serve(&[]);
    let imported = site.import(&bank).ok();
    assert_eq!(format!("{}{}", imported.out, imported.err).matches("shown as plain text").count(), 2);
    for (id, is_plain) in [("v0", true), ("v1", true), ("v2", false)] {
        let page = site.visitor().get(&format!("/exams/big-1/questions/{id}"));
        assert_eq!((page.is_ok().has(".stem .as-typed"), page.has(".stem b")), (is_plain, false), "{id}");
        assert!(page.html.len() < 1_500_000, "{id}: {}", page.html.len());
    }
}

#[test]
fn a_large_concept_is_listed_a_page_at_a_time() {
    let bank = BankFolder::generated(1);
    bank.write("concepts/large.yaml", &concept((0..60).map(|number| format!("Variation {number}"))));
    let reader = Site::with(&bank);
    let get = |path: &str| reader.visitor().get(&format!("/exams/big-1/{path}"));
    for (id, first) in [("v0", "Variation 1"), ("v20", "Variation 21"), ("v59", "Variation 47")] {
        let page = get(&format!("questions/{id}/answer"));
        let listed = page.says("All of this topic’s questions").texts("#variations li");
        assert!(listed.len() == 12 && listed[0].contains(first), "{listed:?}");
        assert_eq!(page.texts("#variations .count"), ["59"]);
    }
    assert_eq!(get("concepts/large?page=3").says("60 questions").texts(".rows.brief li").len(), 10);
}

#[test]
fn calibration_passes_over_an_exam_with_no_new_or_regraded_answers() {
    let site = Site::with(&BankFolder::generated(2));
    site.import(&BankFolder::example()).ok();
    calibrate(&site);
    let runs = || site.sql("select ran_at::text from calibration_runs order by exam_id");
    let before = runs();
    site.learner("ada").answer(&question(0, 0), &["Right"]);
    calibrate(&site);
    assert_eq!([runs()[0] == before[0], runs()[1] == before[1]], [false, true]);
    let before = runs();
    site.sql("insert into regrades (answer_id, corrected_by) select id, 1 from answers");
    calibrate(&site);
    assert_eq!([runs()[0] == before[0], runs()[1] == before[1]], [false, true]);
}
