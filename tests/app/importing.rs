//! Checking and importing native banks.

use serde_json::json;

use crate::support::*;

const METHODS: &str = "concepts/idempotent-methods.yaml";

fn version(site: &Site) -> Vec<String> {
    site.sql("select bank_version from site")
}

#[test]
fn check_needs_no_database_and_reports_every_fault_with_its_line() {
    let bank = BankFolder::example();
    let check = || run(cutscore(&["check", bank.path(), "--json"]).env("DATABASE_URL", "nonsense"), "");
    assert_eq!(check().ok().json()["exams"][1]["objectives"], json!(["1.1", "1.2", "2.1.1", "2.2"]));

    bank.edit(METHODS, "as in [[backoff]]", "as in [[nothing]]").edit(
        "concepts/refusals.yaml",
        "difficulty: easy",
        "difficulty: eazy",
    );
    let report = check();
    let place = |error: &serde_json::Value| format!("{}:{}", error["file"].as_str().unwrap(), error["line"]);
    let places: Vec<String> = report.json()["errors"].as_array().unwrap().iter().map(place).collect();
    assert_eq!((report.status, places), (1, vec![format!("{METHODS}:81"), "concepts/refusals.yaml:11".to_owned()]));
}

#[test]
fn importing_again_a_dry_run_and_a_faulty_bank_all_change_nothing() {
    let bank = BankFolder::example();
    let site = Site::with(&bank);
    let before = version(&site);
    assert_eq!(site.import(&bank).ok().json()["questions"]["unchanged"].as_array().unwrap().len(), 5);

    bank.edit(METHODS, "A camera sends", "A doorbell sends");
    assert!(site.run(&["import", bank.path(), "--dry-run"]).ok().out.contains("1 changed"));
    bank.edit("concepts/refusals.yaml", "option: s401", "option: s999");
    assert_eq!(site.import(&bank).status, 1);

    assert_eq!((version(&site), site.count("revisions")), (before, 5));
    site.visitor().get(UPLOADS).says("A camera sends");
}

#[test]
fn a_changed_question_is_a_new_revision_and_what_was_seen_stays() {
    let bank = BankFolder::example();
    let site = Site::with(&bank);
    let (ada, ben) = (site.learner("ada"), site.learner("ben"));
    ada.answer(UPLOADS, &[UPLOADS_KEY]);
    let open_tab = ben.get(UPLOADS).form("choice").pick(&[UPLOADS_KEY]);

    bank.edit(METHODS, "A camera sends", "A doorbell sends");
    bank.edit(
        METHODS,
        "      - id: named-put\n",
        "      - { id: extra, text: Compress each photo }\n      - id: named-put\n",
    );
    assert_eq!(site.import(&bank).ok().json()["questions"]["changed"], json!(["duplicate-uploads"]));

    site.visitor().get(UPLOADS).says("A doorbell sends");
    ada.get(UPLOADS).says("A camera sends").says("has been revised").says("Correct");
    ben.submit(&open_tab).says("Correct");
    ada.answer(UPLOADS, &[UPLOADS_KEY]).says("A doorbell sends");
}

#[test]
fn a_changed_image_is_a_new_revision() {
    let bank = BankFolder::example();
    let site = Site::with(&bank);
    bank.edit("media/revalidation.svg", "Browser", "Client");
    assert_eq!(site.import(&bank).ok().json()["questions"]["changed"], json!(["second-request"]));
}

#[test]
fn a_question_that_leaves_is_retired_keeps_its_answers_and_can_come_back() {
    let site = Site::new();
    let ada = site.learner("ada");
    ada.answer(UPLOADS, &[UPLOADS_KEY]);
    let retired = site.import(BankFolder::example().remove(METHODS)).ok().json();
    assert_eq!(retired["questions"]["retired"].as_array().unwrap().len(), 2);

    site.visitor().get(UPLOADS).is(410).says("out of use");
    for page in ["/exams/web-101/questions?q=camera", "/sitemap.xml"] {
        ada.get(page).lacks("duplicate-uploads");
    }
    ada.get(UPLOADS).says("has been retired").says("Correct");
    assert_eq!(ada.answers().len(), 1);

    site.import(&BankFolder::example()).ok();
    site.visitor().get(UPLOADS).is_ok();
    assert_eq!(site.count("revisions"), 5);
}

#[test]
fn an_import_never_undoes_a_hold_made_on_the_site() {
    let bank = BankFolder::example();
    let site = Site::with(&bank);
    site.sql("update questions set hold = 'quarantined' where file_id = 'duplicate-uploads'");
    site.import(bank.edit(METHODS, "A camera sends", "A doorbell sends")).ok();
    site.visitor().get(UPLOADS).is(410);
}

#[test]
fn two_sources_can_share_an_exam_and_an_id() {
    let site = Site::new();
    let other = BankFolder::example();
    other.edit("bank.yaml", "id: web-basics", "id: other").edit(METHODS, "A camera sends", "A doorbell sends");
    other.edit("exams/web-101.yaml", "minutes: 8", "minutes: 80");
    assert_eq!(site.import(&other).ok().json()["warnings"].as_array().unwrap().len(), 1);

    let reader = site.visitor();
    reader.get("/exams/web-101").says("10 questions").says("8 minutes");
    reader.get(UPLOADS).says("A camera sends");
    reader
        .get(&reader.get("/exams/web-101/questions?q=doorbell").attributes(".row a", "href")[0])
        .says("A doorbell sends");

    other.edit("exams/web-101.yaml", "\"2.2\"", "\"2.9\"").edit("concepts/first-connection.yaml", "2.2", "2.9");
    assert!(site.import(&other).out.contains("has no objective 2.9"));
}

#[test]
fn the_bundled_bank_loads_once_and_is_served() {
    let site = Site::serve(&["--bundled-banks", "aws-ml"]);
    let before = version(&site);
    let reader = Browser::new(&site.server.url);
    let first = reader.get(&reader.get("/").attributes(".sample", "action")[0]);
    assert!(first.path.starts_with("/exams/mla-c02/") && first.has("[name=choice]"));
    reader.get("/exams/MLA-C01").says("retired").says("No person has reviewed them");

    let second_process = Server::start(cutscore(&["--bundled-banks", "aws-ml"]).env("DATABASE_URL", &site.database));
    reader.copy_at(&second_process.url).submit(&first.form("choice").set("reveal", "on")).says("Option by option");
    assert_eq!(version(&site), before);
}

/// The example bank stands for a bundled one. Importing it whole does what an update does.
fn site_that_bundles(bank: &BankFolder) -> Site {
    let site = Site::with(bank);
    site.sql("update sources set bundle_digest = 'old'");
    site
}

#[test]
fn a_fix_by_export_and_import_outlasts_an_update_of_the_bundled_bank() {
    let site = Site::serve(&["--bundled-banks", "aws-ml"]);
    let export = site.export("MLS-C01");
    let file = std::fs::read_dir(format!("{}/concepts", export.path())).unwrap().next().unwrap().unwrap().path();
    let text = std::fs::read_to_string(&file).unwrap();
    let (concept, questions) = text.split_once("\nquestions:").unwrap();
    let questions = questions.replacen(" title: ", " title: Mended ", 1);
    std::fs::write(&file, format!("{concept}\nquestions:{questions}")).unwrap();
    site.import(&export).ok();
    assert_eq!(site.count("site_edits"), 1);

    site.sql("update sources set bundle_digest = 'old'");
    let _updated = Server::start(cutscore(&["--bundled-banks", "aws-ml"]).env("DATABASE_URL", &site.database));
    assert_eq!(site.count("sources where bundle_digest = 'old'"), 0);
    assert_eq!(site.count("questions where title like 'Mended %'"), 1);
}

#[test]
fn all_that_an_export_changes_in_a_bundled_bank_stays_until_the_bank_says_something_else() {
    let bank = BankFolder::example();
    let site = site_that_bundles(&bank);
    let export = site.export("WEB-101");
    export.edit(METHODS, "A camera sends", "A doorbell sends").edit(METHODS, "Retrying requests safely", "Mended");
    export.edit("references/http-methods.md", "HTTP methods compared", "Mended").remove("concepts/refusals.yaml");
    export.edit("exams/web-101.yaml", "title: Web Fundamentals", "title: Mended").write(
        "concepts/added.yaml",
        "id: added\ntitle: Added\nobjectives: {WEB-101: ['1.1']}\n\
         questions: [{id: added, stem: New?, options: [{id: a, text: This, correct: true}, {id: b, text: That}]}]\n",
    );
    site.import(&export).ok();
    let update = site.import(&bank).ok().json();
    assert_eq!((&update["questions"]["changed"], &update["questions"]["retired"]), (&json!([]), &json!([])));
    site.visitor().get(UPLOADS).says("A doorbell sends");
    site.visitor().get("/exams/web-101/questions/added").is_ok();
    for mended in ["concepts where title", "reference_tables where title", "exams where definition ->> 'title'"] {
        assert_eq!(site.count(&format!("{mended} = 'Mended'")), 1, "{mended}");
    }
    assert_eq!((site.count("questions where not in_source"), site.count("site_edits where in_conflict")), (1, 0));

    bank.edit(METHODS, "A camera sends", "A drone sends");
    site.import(bank.edit("concepts/refusals.yaml", "difficulty: easy", "difficulty: hard")).ok();
    site.visitor().get(UPLOADS).says("A doorbell sends");
    site.staff("ada", "author").get("/author/conflicts").says("drone");
    assert_eq!((site.count("questions where not in_source"), site.count("site_edits where in_conflict")), (0, 1));
}

#[test]
fn an_export_can_mend_a_bundled_question_again_or_put_it_back_but_not_undo_the_editor() {
    let bank = BankFolder::example();
    let site = site_that_bundles(&bank);
    let export = site.export("WEB-101");
    for (old, new) in [("camera", "doorbell"), ("doorbell", "drone"), ("drone", "camera")] {
        site.import(export.edit(METHODS, &format!("A {old} sends"), &format!("A {new} sends"))).ok();
        site.import(&bank).ok();
        site.visitor().get(UPLOADS).says(&format!("A {new} sends"));
    }
    assert_eq!(site.count("site_edits"), 0);

    site.import(export.edit(METHODS, "Retrying requests safely", "From the export")).ok();
    let ada = site.staff("ada", "author");
    let concept =
        format!("/author/concepts/{}", site.sql("select id from concepts where title = 'From the export'")[0]);
    ada.post_only(&concept, &ada.get(&concept).form("stamp").set("title", "From the editor").fields).is(303);
    site.import(&export).ok();
    assert_eq!(site.count("concepts where title = 'From the editor'"), 1);
}

#[test]
fn authors_find_every_word_of_the_served_revision_before_and_after_it_is_indexed() {
    let bank = BankFolder::generated(170);
    let site = Site::with(&bank);
    let ada = site.staff("ada", "author");
    let indexed = || eventually("the words are indexed", || site.count("unindexed_revisions") == 0);
    let finds = |word: &str, found: bool| {
        let page = ada.get(&format!("/author/questions?q={word}"));
        if found {
            page.says("Secret title q7-0")
        } else {
            page.lacks("Secret title")
        };
    };
    site.import(bank.edit("concepts/c0007.yaml", "Secret trap", "Quagga")).ok();
    indexed();
    assert_eq!(site.count("indexed_revisions"), site.count("revisions"));
    finds("quagga", true);

    // Without a job, the index holds only the revision that is replaced.
    site.sql("create rule no_jobs as on insert to jobs do instead nothing");
    site.import(bank.edit("concepts/c0007.yaml", "Quagga", "Okapi")).ok();
    finds("okapi", true);
    finds("quagga", false);

    site.sql("drop rule no_jobs on jobs; insert into jobs (kind) values ('index-words')");
    indexed();
    finds("okapi", true);
    finds("quagga", false);
}
