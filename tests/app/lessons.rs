//! Lessons and clues: in files, on pages and in the editor.

use serde_json::{Value, json};

use crate::{
    editing::{concept_of, editor_of, publish},
    support::{BankFolder, RESEND, Site, UPLOADS, UPLOADS_KEY, UPLOADS_WRONG, cutscore, run},
};

const FILE: &str = "concepts/idempotent-methods.yaml";
const CONCEPT: &str = "/exams/web-101/concepts/idempotent-methods";
const LESSON: &str = "An **idempotent** request can be <sent> twice.\n\n![A request and its reply](revalidation.svg)";
const SOURCE: &str = "https://www.rfc-editor.org/rfc/rfc9110#name-idempotent-methods";
const CLUES: [&str; 2] = ["resends it after a time-out", "POST to `/photos`"];

fn bank_with_lesson() -> BankFolder {
    let bank = BankFolder::example();
    let lesson = format!("lesson: {}\nsources: [{{title: Idempotent methods, url: '{SOURCE}'}}]\n", json!(LESSON));
    bank.edit(FILE, "\nquestions:", &format!("\n{lesson}questions:"));
    bank.edit(FILE, "    difficulty: easy\n", &format!("    difficulty: easy\n    clues: {}\n", json!(CLUES)));
    bank
}

fn concept_editor(site: &Site) -> String {
    format!("/author/concepts/{}", concept_of(site, "file_id = 'duplicate-uploads'"))
}

fn check(bank: &BankFolder) -> Value {
    run(&mut cutscore(&["check", bank.path(), "--json"]), "").json()
}

fn entry<'a>(report: &'a Value, list: &str, id: &str) -> &'a Value {
    report[list].as_array().unwrap().iter().find(|entry| entry["id"] == id).unwrap()
}

#[test]
fn the_concept_page_shows_the_lesson_and_only_the_breakdown_shows_clues() {
    let site = Site::with(&bank_with_lesson());
    let ada = site.learner("ada");
    let page = ada.get(CONCEPT);
    page.says("An idempotent request can be <sent> twice.");
    assert!(page.has(&format!("a[href='{SOURCE}']")));
    ada.get(&page.attributes("article img", "src")[0]).says("304, no body");

    let hinted = ada.submit(&ada.get(UPLOADS).form("choice").set("hint", "on"));
    let session = ada.start("/exams/web-101/practice", &[]);
    for unanswered in [site.visitor().get(UPLOADS), hinted, session] {
        unanswered.is_ok().lacks("<mark").lacks("clue");
    }
    let breakdown = ada.answer(UPLOADS, &[UPLOADS_KEY]);
    assert_eq!(breakdown.texts(".stem mark"), ["POST to", "/photos", "resends it after a time-out"]);
    assert!(breakdown.says("Read the lesson: Retrying requests safely").has(&format!("a[href='{CONCEPT}']")));
}

#[test]
fn lessons_and_clues_survive_export_and_import() {
    let site = Site::with(&bank_with_lesson());
    let export = site.export("WEB-101");
    let report = check(&export);
    let concept = entry(&report, "concepts", "idempotent-methods");
    assert_eq!((&concept["lesson"], &concept["sources"][0]["url"]), (&json!(LESSON), &json!(SOURCE)));
    assert_eq!(entry(&report, "questions", "duplicate-uploads")["clues"], json!(CLUES));

    let before = site.sql("select bank_version::text from site");
    site.import(&export).ok();
    assert_eq!(site.sql("select bank_version::text from site"), before);
    assert!(Site::with(&export).visitor().get(CONCEPT).says("can be <sent> twice").has("article img"));
    let gift =
        site.run(&["export", "--exam", "WEB-101", "--format", "gift", "--out", &format!("{}/a.gift", export.path())]);
    let printed = gift.out + &gift.err;
    assert!(printed.contains("not carried: lessons") && printed.contains("not carried: clues"), "{printed}");
}

#[test]
fn a_faulty_lesson_is_an_error_on_its_line() {
    for (from, to, message) in [
        ("(revalidation.svg)", "(missing.svg)", "unknown image"),
        ("<sent>", "[[backoff]]", "mentions an option"),
        ("'https://www.rfc-editor.org/rfc/rfc9110#name", "'javascript:name", "is not an http or https"),
        ("<sent>", &"long ".repeat(60_000), "over the limit of 256 KiB"),
    ] {
        let errors = check(bank_with_lesson().edit(FILE, from, to))["errors"].take();
        assert!(
            errors[0]["message"].as_str().unwrap().contains(message) && errors[0]["line"].as_u64() > Some(8),
            "{errors}"
        );
    }
}

#[test]
fn an_author_edits_both_and_an_import_keeps_the_edits() {
    let bank = bank_with_lesson();
    let site = Site::with(&bank);
    let ada = site.staff("ada", "author");
    let editor = concept_editor(&site);
    let form = ada.get(&editor).form("lesson").set("lesson", "PUT replaces. ![The whole exchange](revalidation.svg)");
    let refused = ada.submit(&form.clone().set("sources.1.url", "ftp://example.com"));
    assert!(
        refused.is(422).says("is not an http or https").form("lesson").values("lesson")[0].contains("PUT replaces.")
    );
    ada.submit(&form.set("sources.1.url", "https://example.com/put")).says("It is saved");
    publish(&ada, &editor_of(&site, "file_id = 'duplicate-uploads'"), &[("clues", "fills with duplicates\r\n\r\n")]);

    site.import(&bank).ok();
    assert_eq!(site.count("site_edits where in_conflict"), 0);
    let page = site.visitor().get(CONCEPT);
    assert!(page.says("PUT replaces.").says("https://example.com/put").says("Idempotent methods").has("article img"));
    assert_eq!(site.visitor().answer(UPLOADS, &[UPLOADS_KEY]).texts(".stem mark"), ["fills with duplicates"]);
}

#[test]
fn a_form_without_the_new_fields_erases_neither() {
    let site = Site::with(&bank_with_lesson());
    let ada = site.staff("ada", "author");
    let mut concept = ada.get(&concept_editor(&site)).form("lesson").set("title", "Retries");
    concept.fields.retain(|(name, _)| name != "lesson" && !name.starts_with("sources."));
    ada.submit(&concept).is_ok();
    ada.get(CONCEPT).says("Retries").says("can be <sent> twice").says("Idempotent methods");

    let editor = editor_of(&site, "file_id = 'duplicate-uploads'");
    let mut question = ada.get(&editor).form("clues").set("title", "Copies");
    question.fields.retain(|(name, _)| name != "clues");
    assert_eq!(ada.submit(&question).form("clues").values("clues")[0].trim(), CLUES.join("\n"));
}

#[test]
fn a_replaced_question_leads_to_its_lesson_and_stays_among_the_mistakes() {
    let bank = bank_with_lesson();
    let site = Site::with(&bank);
    let ada = site.learner("ada");
    ada.answer(UPLOADS, &[UPLOADS_WRONG]);
    site.import(bank.edit(FILE, "id: duplicate-uploads", "id: duplicate-photos")).ok();

    for url in [UPLOADS, &format!("{UPLOADS}/answer")] {
        assert_eq!(site.visitor().get(url).is_ok().path, format!("{CONCEPT}#replaced"));
    }
    assert!(ada.get(UPLOADS).says("Incorrect").says("has been retired").has(&format!("a[href^='{RESEND}']")));
    let mistakes = ada.get("/exams/web-101/progress/errors");
    assert_eq!(mistakes.lacks(UPLOADS_KEY).attributes(".row h3 a", "href"), [CONCEPT]);
    ada.get("/exams/web-101/progress/errors/sheet").says("Retrying requests safely").lacks(UPLOADS_KEY);
    assert!(ada.submit(&mistakes.form("request")).path.starts_with("/sittings/"));
}
