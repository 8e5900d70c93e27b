//! Importing, settings and downloads in the browser, with no script.

use crate::support::*;

const QUIZ: &str = "Question,A,B,Answer\nWich port does SSH use by default?,21,22,B\nIs <b>DNS</b> on 53?,Yes,No,A\n";

fn confirm(author: &Browser, page: &Page, decisions: &[(&str, &str)]) -> Page {
    author.wait(author.submit(&decisions.iter().fold(page.form("round"), |form, (name, value)| form.set(name, value))))
}

#[test]
fn an_author_previews_and_confirms_through_any_process() {
    let site = Site::serve(&[]);
    let author = site.staff("ada", "author");
    let page = author.upload("quiz.csv", format!("{QUIZ}Broken?,Yes,No,\n{}", "\n".repeat(3 << 20)), "NET-1");
    page.says("which is new").says("quiz.csv, line 4").says("As learners will see it");
    assert_eq!(
        (page.texts(".figures dd"), site.count("questions")),
        (["2", "0", "0", "1"].map(String::from).into(), 0)
    );
    assert_eq!(page.texts(".preview .reason.right .option-text"), ["22"]);
    assert_eq!(site.statements(|| _ = author.get(&page.path).is_ok()), 4);

    let second = Server::start(cutscore(&["--bundled-banks", "off"]).env("DATABASE_URL", &site.database));
    let author = author.copy_at(&second.url);
    confirm(&author, &page, &[]).is(422).says("check the box");
    confirm(&author, &page, &[("keep_good", "on"), ("visibility", "public")]).says("learners can practice them now");
    confirm(&author, &page, &[("keep_good", "on"), ("visibility", "public")]).says("learners can practice them now");
    site.visitor().get("/exams/net-1").says("2 questions");
    assert_eq!(["revisions", "upload_pieces", "upload_questions"].map(|table| site.count(table)), [2, 0, 0]);
}

#[test]
fn an_unknown_layout_is_mapped_and_a_missing_exam_is_asked_for() {
    let site = Site::serve(&[]);
    let author = site.staff("ada", "author");
    let page = author.upload("odd.csv", "zz,yy,xx,ww\nLima,Quito,Capital of Peru,chapter\n", "");
    let mapping = author.get(&page.says("cannot be imported").attributes("a[href$=columns]", "href")[0]).form("holds");
    author.submit(&mapping.clone().set("holds", "right")).is(422).says("No column holds the question.");
    let page = author.wait(author.submit(&mapping.set("holds", "right").and("holds", "wrong").and("holds", "stem")));
    let reading = page.says("names no exam").lacks("columns hold").form("exam").set("exam", "GEO-1");
    author.submit(&reading.clone().set("encoding", "runes")).is(422).says("is not an encoding");
    let page = author.wait(author.submit(&reading));
    assert_eq!(page.texts(".preview .reason.right .option-text"), ["Lima"]);

    author.wait(author.submit(&reading.set("exam", "GEO-2")));
    confirm(&author, &page, &[]).is(409).says("checked again");
}

#[test]
fn a_key_changes_only_as_confirmed_on_a_current_dry_run() {
    let site = Site::serve(&[]);
    let author = site.staff("ada", "author");
    site.import_file("quiz.csv", QUIZ, &["--exam", "NET-1"]).ok();
    let rekeyed = QUIZ.replace("Wich", "Which").replace("22,B", "22,A");
    confirm(&author, author.upload("quiz.csv", &rekeyed, "NET-1").says("Answer: 22").says("Answer: 21"), &[])
        .says("are imported");
    let page = author.upload("quiz.csv", &rekeyed, "NET-1");
    site.import(&BankFolder::example()).ok();
    let page = confirm(&author, &page, &[("key_changes", "accept")]);
    assert_eq!(site.count("questions where revision > 1 or not in_source"), 0);
    confirm(&author, page.says("changed after your check"), &[("key_changes", "accept")]).says("are imported");
    assert_eq!(site.count("questions where revision > 1"), 1);
}

#[test]
fn a_preview_shows_images_that_the_site_does_not_hold_yet() {
    let (site, zip) = (Site::serve(&[]), Site::new().exported("WEB-101"));
    let author = site.staff("ada", "author");
    let links = author.upload("bank.zip", zip, "").attributes(".row a", "href");
    let images: Vec<String> =
        links.iter().flat_map(|link| author.get(link).attributes(".preview img", "src")).collect();
    assert!(author.get(&images[0]).is_ok().header("content-security-policy").contains("sandbox"));
    assert_eq!(site.count("media"), 0);
}

#[test]
fn uploads_are_given_up_discarded_and_cleared_away() {
    let site = Site::serve(&[]);
    let author = site.staff("ada", "author");
    author.upload("", "", "NET-1").is(422).says("Choose a file");
    author.upload("noise.bin", [0, 159, 146, 150, 0, 1], "NET-1").says("cannot be imported");
    let page = author.upload("template.csv", author.get("/author/template.csv").html, "NET-1");
    assert_eq!(page.texts(".figures dd"), ["2", "0", "0", "0"]);
    site.sql("update uploads set stage = 'importing', attempts = 3, done = 1, total = 2 where name = 'template.csv'");
    let waiting = author.get(&page.path);
    waiting.says("1 of 2 questions");
    site.sql("insert into jobs (kind, payload) select 'upload', to_jsonb(id) from uploads");
    author.submit(&author.wait(waiting).says("failed on this file").form_at("[action$=discard]")).lacks(&page.path);

    site.sql("update uploads set created_at = now() - interval '2 days'; update jobs set run_at = now()");
    eventually("old uploads go", || site.count("upload_pieces") == 0);
}

#[test]
fn settings_keep_what_was_typed_and_downloads_say_what_they_lose() {
    let site = Site::new();
    let author = site.staff("ada", "author");
    let form = author.get("/author/exams/web-101").form("minutes").set("minutes", "45");
    let refused = author.submit(&form.clone().set("pass_mark", "most"));
    assert_eq!(refused.is(422).says("Give a percentage").form("minutes").values("minutes"), ["45"]);
    author.submit(&form.clone().set("weight-1", "100")).is(422).says("leaves nothing");
    author.post("/author/exams/web-101", &[("minutes", "50"), ("weight-1", "60")]).says("It is saved").says("(40%)");
    let form = author.get("/author/exams/web-101").form("minutes").set("minutes", "45").set("title", "");
    author.submit(&form.set("weight-1", "70")).says("It is saved");
    site.import(&BankFolder::example()).ok();
    site.visitor().get("/exams/web-101").says("45 minutes").says("30% of the exam");

    assert_eq!(site.statements(|| _ = author.get("/author").is_ok()), 3);
    let page = author.get("/author/exams/web-101/export/gift");
    let file = author.get(&page.says("Ordering questions").attributes("a[href*=download]", "href")[0]);
    assert!(file.header("content-disposition").contains("web-101.gift") && file.html.contains("A camera sends"));
    assert!(author.get("/author/exams/web-101/download/native").html.starts_with("PK"));
}

#[test]
fn a_mapping_serves_later_sheets_with_the_same_headings() {
    let site = Site::serve(&[]);
    let author = site.staff("ada", "author");
    let sheet = "Question,A,B,Answer,Afterword\nWhich port does SSH use?,21,22,B,It is well known.\n";
    let page = author.upload("quiz.csv", sheet, "NET-1");
    let columns = author.get(&page.says("Columns left out: “Afterword”.").attributes("#columns a", "href")[0]);
    let mapping = columns.form("holds").set("holds", "stem");
    let mapping =
        ["options", "options", "key", "explanation"].iter().fold(mapping, |form, field| form.and("holds", field));
    confirm(&author, author.wait(author.submit(&mapping)).says("Every column is read"), &[]).says("are imported");

    for _ in 0..2 {
        site.sql("update uploads set created_at = now() - interval '2 days'");
        let page = author.upload("quiz.csv", format!("Week two\n{sheet}"), "NET-1");
        assert_eq!(confirm(&author, &page, &[]).says("are imported").texts(".figures dd"), ["0", "0", "1", "0"]);
    }
    site.sql("update uploads set created_at = now() - interval '2 days'; update jobs set run_at = now()");
    eventually("only the last is kept", || site.count("uploads") == 1);
    author.get("/author").lacks("quiz.csv");
    author.upload("other.csv", sheet.replace("Afterword", "Checker"), "NET-2").says("left out: “Checker”");
}

#[test]
fn a_renamed_file_is_noticed_before_it_doubles_the_exam() {
    let site = Site::serve(&[]);
    let author = site.staff("ada", "author");
    site.import_file("quiz.csv", QUIZ, &["--exam", "NET-1"]).ok();
    author.upload("other.csv", "Question,A,B,Answer\nIs NTP on 123?,Yes,No,A\n", "NET-1").lacks("already");
    author.upload("quiz v2.csv", QUIZ, "NET-2").lacks("already");
    let longer = format!("{QUIZ}Is NTP on 123?,Yes,No,A\n");
    let dry_run = site.import_file("quiz v2.csv", &longer, &["--exam", "net-1", "--dry-run"]).ok().json();
    assert!(dry_run["warnings"][0]["message"].as_str().unwrap().ends_with("--source 'quiz.csv'"));

    let page = author.upload("quiz v2.csv", &longer, "NET-1");
    let page = author.wait(author.submit(&page.says("has 2 of these questions already").form_at("form.callout")));
    confirm(&author, page.lacks("already"), &[]).says("are imported");
    assert_eq!(site.count("questions"), 3);
}
