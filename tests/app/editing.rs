//! Writing in the browser without script, and what imports do to it.

use crate::support::{BankFolder, Browser, Page, Server, Site, UPLOADS, UPLOADS_KEY, cutscore};

const FILE: &str = "concepts/idempotent-methods.yaml";
const TITLE: &str = "Duplicate files from a flaky link";

const SHEET: &str = "Question,A,B,Answer,Explanation,Topic\n\
    Which port does SSH use by default?,21,22,A,Shells.,Ports\n\
    Which port does DNS use for lookups?,53,25,A,Names.,Ports\n\
    What joins two networks?,Router,Hub,A,Routes.,Routing\n";

fn editor(site: &Site) -> String {
    editor_of(site, "file_id = 'duplicate-uploads'")
}

pub fn editor_of(site: &Site, condition: &str) -> String {
    format!("/author/questions/{}", site.sql(&format!("select min(id)::text from questions where {condition}"))[0])
}

pub fn concept_of(site: &Site, condition: &str) -> String {
    site.sql(&format!("select concept_id::text from questions where {condition}")).remove(0)
}

fn import_sheet(site: &Site, sheet: &str) -> serde_json::Value {
    site.import_file("quiz.csv", sheet, &["--exam", "NET-1"]).ok().json()
}

fn approve(reviewer: &Browser, path: &str) {
    reviewer
        .submit(&reviewer.get(&format!("{path}/review")).form("stamp").set("do", "publish"))
        .says("It is published");
}

fn fill(author: &Browser, path: &str, fields: &[(&str, &str)]) -> Page {
    author.submit(&fields.iter().fold(author.get(path).form("stamp"), |form, (name, value)| form.set(name, value)))
}

pub fn publish(author: &Browser, path: &str, fields: &[(&str, &str)]) {
    fill(author, path, &[fields, &[("do", "submit")]].concat()).is_ok();
    approve(author, path);
}

#[test]
fn a_draft_is_private_until_it_is_published_and_history_restores_the_old_text() {
    let site = Site::new();
    let (ada, path) = (site.staff("ada", "author"), editor(&site));
    fill(&ada, &path, &[]).is_ok();
    assert_eq!(site.count("drafts"), 0, "saving an untouched form changes nothing");
    fill(&ada, &path, &[("title", "Zebra crossing"), ("trap", "First line\nQuagga")]).says("Draft");
    site.visitor().get(UPLOADS).lacks("Zebra");
    ada.get("/author/questions?q=quagga&stage=draft").says("Zebra crossing");
    fill(&ada, &path, &[("stem", ""), ("do", "submit")]).is(422).says("Write the question");
    publish(&ada, &path, &[("stem", "Which?")]);
    site.visitor().get(UPLOADS).says("Zebra crossing");
    ada.get("/author/questions?q=quagga&exam=WEB-101").says("1 question");
    let history = ada.get(&format!("{path}/history"));
    history.says("Self-reviewed").says("Added: Zebra crossing");
    ada.post(&history.path, &[("restore", "r1")]).says(TITLE);
    site.visitor().get(UPLOADS).says("Zebra crossing");
}

#[test]
fn two_editors_lose_neither_text() {
    let site = Site::new();
    let (ada, ben, path) = (site.staff("ada", "author"), site.staff("ben", "author"), editor(&site));
    let stale = ben.get(&path).form("stamp").set("stem", "Ben’s");
    fill(&ada, &path, &[("stem", &"long ".repeat(40_000))]).is_ok();
    fill(&ada, &path, &[("stem", "Ada’s")]).is_ok();
    let clash = ben.submit(&stale.set("title", "Mine"));
    clash.is(409).says("Ada’s").says("Ben’s");
    ben.submit(&clash.form("stamp")).is_ok().lacks("Ada’s");
    ada.get(&format!("{path}/history")).says("Ada’s").says("Ben’s");
}

#[test]
fn an_import_keeps_edits_and_shows_each_conflict() {
    let bank = BankFolder::example();
    let site = Site::with(&bank);
    let (ada, path) = (site.staff("ada", "author"), editor(&site));
    let ids = site.sql("select format('/author/concepts/%s /author/sources/%s/table?id=http-methods', id, source_id) from concepts where file_id = 'idempotent-methods'");
    publish(&ada, &path, &[("title", "Edited here")]);
    for sheet in ids[0].split(' ').chain(["/author/exams/web-101/edit"]) {
        let form = ada.get(sheet).form("stamp").set("title", "Edited here").set("note", "Edited here");
        ada.post_only(sheet, &form.fields).is(303);
    }
    publish(&ada, &ada.post(&format!("{path}/variation"), &[]).path, &[("title", "Made here")]);
    site.import(&bank).ok();
    ada.get("/author/conflicts").says("nothing to settle");

    bank.edit(FILE, TITLE, "From the file").edit(FILE, "Retrying requests safely", "From the file");
    bank.edit("references/http-methods.md", "HTTP methods compared", "From the file");
    site.import(bank.edit("exams/web-101.yaml", "title: Web Fundamentals", "title: From the file")).ok();
    site.visitor().get("/exams/web-101/questions").says("Edited here").says("Made here").lacks("From the file");
    ada.get("/author").says("settle 4 conflicts");
    for keep in ["file", "site", "file", "file"] {
        ada.submit(&ada.get("/author/conflicts").form("stamp").set("keep", keep)).is_ok();
    }
    site.import(&bank).ok();
    ada.get("/author/conflicts").says("nothing to settle");
    site.visitor().get(UPLOADS).says("From the file");
    ada.get(ids[0].split(' ').next().unwrap()).says("Edited here");

    publish(&ada, &path, &[("title", "Edited again")]);
    site.import(bank.remove(FILE)).ok();
    site.visitor().get(UPLOADS).says("Edited again");
    ada.submit(&ada.get("/author/conflicts").says("no longer in").form("stamp").set("keep", "file"));
    site.visitor().get("/exams/web-101/questions").says("Made here").lacks("Edited again");
}

#[test]
fn what_is_written_in_the_browser_is_exported_and_is_deleted_only_when_unused() {
    let site = Site::serve(&[]);
    let ada = site.staff("ada", "author");
    fill(&ada, "/author/profile", &[("name", "Ada Byron")]).is_ok();
    let exam = [("code", "NET-1"), ("title", "Networks")];
    fill(&ada, "/author/new-exam", &[exam[0], exam[1], ("domains", "1 All (60%)")]).is(422).says("add up to 60%");
    fill(&ada, "/author/new-exam", &[exam[0], exam[1], ("domains", "1 All (100%)")]).says("Write next");
    site.visitor().get("/exams/net-1").is_ok();
    let source = format!("/author/sources/{}", site.sql("select source_id::text from exams")[0]);
    let image = "--edge\r\nContent-Disposition: form-data; name=\"image\"; filename=\"My map.svg\"\r\n\r\n<svg xmlns=\"http://www.w3.org/2000/svg\"></svg>\r\n--edge--\r\n";
    ada.request(
        "POST",
        &format!("{source}/images"),
        &[("content-type", "multipart/form-data; boundary=edge")],
        image.as_bytes(),
    )
    .is(303);
    fill(&ada, &format!("{source}/table"), &[("title", "Port table"), ("body", "![A map](my-map.svg)")]).is_ok();
    let concept =
        fill(&ada, "/author/exams/net-1/concepts?objective=1", &[("title", "Ports"), ("references", "port-table")]);
    let path = ada.post(&format!("{}/questions", concept.is_ok().path), &[]).path;
    publish(
        &ada,
        &path,
        &[("stem", "SSH?"), ("options.0.text", "Port 22"), ("options.0.correct", "on"), ("options.2.text", "Port 23")],
    );

    let other = Site::serve(&[]);
    other.import_file("bank.zip", site.exported("NET-1"), &[]).ok();
    let address = format!("/exams/net-1/questions/{}", other.sql("select slug from addresses")[0]);
    let answered = other.visitor().answer(&address, &["Port 22"]);
    assert!(answered.says("Ada Byron").says("Self-reviewed").says("Port table").has("img[alt='A map']"));

    let (delete_image, image) = (format!("{source}/images/delete"), [("name", "my-map.svg")]);
    let delete_table = format!("{source}/table/delete?id=port-table");
    ada.post(&delete_image, &image).is(422).says("still shows that image");
    ada.post(&delete_table, &[]).is(422).says("still shows that table");
    ada.post(&format!("{}/delete", concept.path), &[]).is(422).says("has questions");
    ada.post_only(&concept.path, &ada.get(&concept.path).form("stamp").set("references", "").fields).is(303);
    ada.post(&delete_table, &[]).is_ok().lacks("Port table");
    fill(&ada, &path, &[("trap", "![A map](my-map.svg)")]).is_ok();
    ada.post(&delete_image, &image).is(422);
    fill(&ada, &path, &[("trap", "")]).is_ok();
    ada.post(&delete_image, &image).is_ok().lacks("my-map");
    assert_eq!(["media", "reference_tables", "site_edits where kind = 'table'"].map(|rows| site.count(rows)), [0; 3]);

    let id = path.rsplit('/').next().unwrap();
    ada.post("/author/questions", &[("id", id), ("do", "retire")]).says("Retired");
    ada.post("/author/questions", &[("id", id), ("do", "publish")]).is(422).says("not in review");
    ada.post("/author/questions", &[("id", id), ("do", "reinstate")]).says("Done, for 1 question");
}

#[test]
fn a_writer_is_told_each_time_that_another_returns_or_publishes_their_draft() {
    let site = Site::new();
    let (ada, ben, path) = (site.staff("ada", "author"), site.staff("ben", "author"), editor(&site));
    for _ in 0..2 {
        let review = fill(&ada, &path, &[("trap", "Haste."), ("do", "submit")]);
        let form = ben.get(&review.path).form("stamp").set("do", "return").set("comment", "Say more.");
        ben.submit(&form).says("Returned by ben: Say more.");
        ben.submit(&form).is(422).says("not in review");
    }
    fill(&ada, &path, &[("do", "submit")]);
    ben.get("/author").says("To review 1");
    approve(&ben, &path);
    publish(&ada, &path, &[("trap", "More haste.")]);
    let notices = ada.get("/notifications");
    let expected = ["published", "returned", "returned"].map(|done| format!("ben {done} your draft of “{TITLE}”."));
    assert_eq!(notices.texts(".row a"), expected);
    assert_eq!(notices.attributes(".row a", "href")[1], path);
}

#[test]
fn learners_read_of_a_review_only_where_the_reviewer_did_not_write_the_text() {
    let site = Site::new();
    let (ada, ben, path) = (site.staff("ada", "author"), site.staff("ben", "author"), editor(&site));
    let credits = || site.visitor().answer(UPLOADS, &[UPLOADS_KEY]);
    publish(&ada, &path, &[]);
    credits().says("Reviewed by ada");
    publish(&ada, &path, &[("trap", "Haste.")]);
    credits().says("No review is on record");
    publish(&ada, &path, &[]);
    credits().says("No review is on record");
    publish(&ben, &path, &[]);
    credits().says("Reviewed by ben");
}

#[test]
fn a_move_to_another_concept_is_reviewed_and_outlasts_an_import() {
    let site = Site::new();
    import_sheet(&site, SHEET);
    let (ssh, dns) = ("excerpt like '%SSH%'", "excerpt like '%DNS%'");
    let (ada, path, left) = (site.staff("ada", "author"), editor_of(&site, ssh), concept_of(&site, ssh));
    let (choosing, target) = (format!("{path}/concept"), concept_of(&site, dns));
    assert_eq!(ada.get(&format!("{choosing}?q=dns")).attributes(".row button", "value"), [&*target]);
    ada.post(&choosing, &[("concept", &concept_of(&site, "file_id = 'duplicate-uploads'"))])
        .is(422)
        .says("its own file");
    ada.post(&choosing, &[("concept", &target)]).says("Added: Which port does DNS");
    fill(&ada, &path, &[("trap", "Haste."), ("do", "submit")]).is_ok();
    assert_eq!(concept_of(&site, ssh), left);
    approve(&ada, &path);
    import_sheet(&site, SHEET);
    assert_eq!(concept_of(&site, ssh), target);
    let emptied = ada.get(&format!("/author/concepts/{left}")).form_at("[action$=delete]");
    ada.submit(&emptied).says("Coverage of NET-1");
    assert_eq!(site.count(&format!("concepts where id = {left}")), 0);

    let other = editor_of(&site, dns);
    ada.post(&format!("{other}/concept"), &[("title", "Quagga names")]).is_ok();
    approve(&ada, &other);
    import_sheet(&site, SHEET);
    assert_ne!(concept_of(&site, dns), target);
    site.visitor().get("/exams/net-1/questions?q=quagga").says("Which port does DNS").lacks("SSH");
}

#[test]
fn a_renamed_concept_is_found_by_its_new_title_even_after_an_import() {
    let site = Site::new();
    let (ada, revisions) = (site.staff("ada", "author"), site.count("revisions"));
    let concept = format!("/author/concepts/{}", concept_of(&site, "file_id = 'duplicate-uploads'"));
    fill(&ada, &concept, &[("title", "Quagga")]).is_ok();
    site.visitor().get("/exams/web-101/questions?q=quagga").says(TITLE);
    site.import(&BankFolder::example()).ok();
    site.visitor().get("/exams/web-101/questions?q=quagga").says(TITLE);
    assert_eq!(site.count("revisions"), revisions);
}

#[test]
fn a_sheets_blueprint_gains_objectives_and_loses_a_domain_once_that_is_empty() {
    let site = Site::serve(&[]);
    import_sheet(&site, SHEET);
    let (ada, blueprint) = (site.staff("ada", "author"), "/author/exams/net-1/edit");
    let ports = "1 Ports (100%)\n  1.1 Known\n  1.2 Other";
    fill(&ada, blueprint, &[("domains", ports)]).is(422).says("2 cannot go");
    let coverage = fill(&ada, blueprint, &[("domains", &format!("{}\n2 Routing (40%)", ports.replace("100", "60")))]);
    ada.get(&coverage.attributes("a[href*='questions'][href$='objective=1.1']", "href")[0])
        .says("2 questions")
        .lacks("joins");

    let concept = format!("/author/concepts/{}", concept_of(&site, "excerpt like '%joins%'"));
    fill(&ada, &concept, &[(&format!("main-{}", site.sql("select id from exams")[0]), "1.2")]).says("It is saved");
    import_sheet(&site, SHEET);
    assert_eq!(site.count("site_edits where in_conflict"), 0);
    fill(&ada, blueprint, &[("domains", ports)]).says("3 questions, 100%");
}

#[test]
fn an_edit_stands_against_its_spreadsheet_until_the_conflict_is_settled() {
    let site = Site::serve(&[]);
    import_sheet(&site, SHEET);
    let (ada, path) = (site.staff("ada", "author"), editor_of(&site, "excerpt like '%SSH%'"));
    publish(&ada, &path, &[("stem", "Where does a secure shell listen?")]);
    assert_eq!(import_sheet(&site, SHEET)["warnings"], serde_json::json!([]));

    let changed = SHEET.replace("22,A,Shells.", "22,B,Shells.");
    let preview = ada.upload("quiz.csv", &changed, "NET-1");
    preview.says("“Where does a secure shell listen?” was edited on the site");
    let done = ada.wait(ada.submit(&preview.form("round")));
    done.says("settle 1 conflict");
    site.visitor().get("/exams/net-1/questions").says("secure shell").lacks("SSH");
    let conflicts = ada.get("/author/conflicts");
    conflicts.says("the answer changes").says("No answers yet");
    ada.submit(&conflicts.says("Question: Where does a").says("from quiz.csv").form("stamp").set("keep", "file"));
    assert_eq!(import_sheet(&site, &changed)["questions"]["unchanged"].as_array().unwrap().len(), 3);
    site.visitor().get("/exams/net-1/questions").says("SSH").lacks("secure shell");
    assert_eq!(["questions", "site_edits"].map(|table| site.count(table)), [3, 0]);
}

#[test]
fn an_edit_stands_against_an_update_of_the_bundled_bank() {
    let site = Site::serve(&["--bundled-banks", "aws-ml"]);
    let ada = site.staff("ada", "author");
    for title in ["Edited first", "Edited second"] {
        publish(&ada, &editor_of(&site, "revision = 1"), &[("title", title)]);
    }
    // As if an older bank had been loaded, in which one of the two read otherwise.
    site.sql(
        "update sources set bundle_digest = 'old';
         update site_edits set base = jsonb_set(base, '{question,content,stem}', '\"Older\"') where id = (select min(id) from site_edits)",
    );
    let _updated = Server::start(cutscore(&["--bundled-banks", "aws-ml"]).env("DATABASE_URL", &site.database));
    assert_eq!(site.count("questions where title like 'Edited %'"), 2);
    let conflicts = ada.get("/author/conflicts");
    ada.submit(&conflicts.says("Edited first").lacks("Edited second").form("stamp").set("keep", "file"));
    assert_eq!(site.sql("select title from questions where title like 'Edited %'"), ["Edited second"]);
}
