//! An exam's settings, blueprint and library.

use crate::{
    editing::editor_of,
    support::{BankFolder, Browser, Page, Site},
};

const PAGE: &str = "/author/exams/net-1";
const SHEET: &str = "Question,A,B,Answer,Topic\nSSH?,21,22,B,Ports\nWhat joins networks?,Router,Hub,A,Routing\n";

fn import(site: &Site) {
    site.import_file("quiz.csv", SHEET, &["--exam", "NET-1"]).ok();
}

fn save_topics(author: &Browser, topics: &str) -> Page {
    author.submit(&author.get(PAGE).form("domains").set("domains", topics))
}

fn domain_of_ssh(site: &Site) -> Vec<String> {
    site.sql(
        "select objectives -> 'NET-1' ->> 0 from concepts c join questions on concept_id = c.id where excerpt = 'SSH?' and objectives ? 'NET-1'",
    )
}

fn add_image(author: &Browser, editor: &str, name: &str, pixels: &str) -> String {
    let head = format!("--b\r\nContent-Disposition: form-data; name=\"image\"; filename=\"{name}\"\r\n\r\n");
    let body = [head.as_bytes(), b"\x89PNG", pixels.as_bytes(), b"\r\n--b--\r\n"].concat();
    let reply = author.request(
        "POST",
        &format!("{editor}/images"),
        &[("content-type", "multipart/form-data; boundary=b")],
        &body,
    );
    reply.is_ok().json()["name"].as_str().unwrap().to_owned()
}

#[test]
fn questions_stay_with_their_domain_through_edits_and_imports() {
    let site = Site::new();
    import(&site);
    let ada = site.staff("ada", "author");
    save_topics(&ada, "1 Routing (50%)\n2 Ports (50%)").says("It is saved");
    assert_eq!(domain_of_ssh(&site), ["2"]);
    save_topics(&ada, "1 Services (50%)\n2 Routing (50%)").is(422).says("a save of its own");
    save_topics(&ada, "1 Routing (50%)\n2 Services (50%)").says("It is saved");
    import(&site);
    assert_eq!(domain_of_ssh(&site), ["2"]);
    save_topics(&ada, "2 Routing (100%)").is(422).says("2 cannot go");
}

#[test]
fn a_file_s_questions_follow_a_bank_that_renumbers_its_domains() {
    let bank = BankFolder::generated(0);
    let exam = |domains: [&str; 2]| {
        let [first, second] = domains;
        let head = "code: NET-1\ntitle: N\nquestions: 2\nminutes: 5\npass_mark: 0.5";
        format!("{head}\ndomains: [{{id: 1, title: {first}, weight: 50}}, {{id: 2, title: {second}, weight: 50}}]")
    };
    let site = Site::with(bank.write("exams/big.yaml", &exam(["Ports", "Routing"])));
    import(&site);
    site.import(bank.write("exams/big.yaml", &exam(["Routing", "Ports"]))).ok();
    assert_eq!(domain_of_ssh(&site), ["2"]);
}

#[test]
fn images_never_overwrite_each_other_and_the_whole_exam_can_use_them() {
    let site = Site::new();
    import(&site);
    let ada = site.staff("ada", "author");
    let imported = editor_of(&site, "excerpt = 'SSH?'");
    let names = [("Screenshot 2025-01-10 at 10.15.32.png", "a"), ("Screenshot 2025-01-10 at 10.47.05.png", "b")];
    let [first, second] = names.map(|(name, pixels)| add_image(&ada, &imported, name, pixels));
    assert_ne!(first, second);
    assert_eq!(add_image(&ada, &imported, names[0].0, "a"), first);
    let source = site.sql("select source_id::text from questions where excerpt = 'SSH?'").remove(0);
    let table = ada.get(&format!("/author/sources/{source}/table")).form("stamp");
    ada.submit(&table.set("title", "Port table").set("body", "Table body")).is_ok();

    save_topics(&ada, "1 Ports (50%)\n  1.1 Shells\n2 Routing (50%)").says("It is saved");
    let concept = ada.get(&format!("{PAGE}/concepts?objective=1.1")).form("stamp").set("title", "New");
    let concept = ada.submit(&concept.set("lesson", &format!("![A port]({second})")).and("references", "port-table"));
    let editor = ada.post(&format!("{}/questions", concept.is_ok().path), &[]);
    let form = editor.form("stamp").set("type", "text").set("accept", "x").set("stem", &format!("![A port]({first})"));
    ada.submit(&form.set("do", "publish")).says("It is published");
    site.visitor().get("/exams/net-1/concepts/new").says("Table body");
    ada.post(&format!("/author/sources/{source}/images/delete"), &[("name", &first)]).is(422);
    ada.post(&format!("/author/sources/{source}/table/delete?id=port-table"), &[]).is(422);
    assert_eq!(Site::with(&site.export("NET-1")).count("reference_tables"), 1);
}

#[test]
fn an_exam_can_be_deleted_until_someone_answers_in_it() {
    let site = Site::new();
    import(&site);
    let ada = site.staff("ada", "author");
    ada.submit(&ada.get(PAGE).form_at("[action$='/delete']")).lacks("NET-1 practice");
    site.visitor().get("/exams/net-1").is(404);
    site.import_file("other.csv", "Question,Answer\nWho?,Ada Lovelace", &["--exam", "NET-1"]).ok();
    site.visitor().get("/exams/net-1/questions").says("Who?").lacks("SSH?");

    let ben = site.learner("ben");
    ben.submit(&ben.start("/exams/net-1/practice", &[]).form("ticket").set("response", "x"));
    assert!(!ada.get(PAGE).has("[action$='/delete']"));
    ada.post(&format!("{PAGE}/delete"), &[]).is(422).says("cannot be deleted");
}

#[test]
fn two_exams_keep_their_own_images_and_a_numbered_category_follows_its_domain() {
    let site = Site::serve(&[]);
    let ada = site.staff("ada", "author");
    let sheet = SHEET.replace("Ports", "Domain 1").replace("Routing", "Domain 2");
    for code in ["NET-2", "NET-1"] {
        site.import_file("quiz.csv", &sheet, &["--exam", code]).ok();
        let source = format!("source_id = (select id from sources where name = lower('{code}/quiz.csv'))");
        add_image(&ada, &editor_of(&site, &source), "image.png", code);
        for topics in ["1 Ports (50%)\n2 Routing (50%)", "1 Routing (50%)\n2 Ports (50%)"] {
            ada.submit(&ada.get(&format!("/author/exams/{code}")).form("domains").set("domains", topics)).is_ok();
        }
    }
    let images = "(select distinct digest from library_images join exams using (source_id)) as seen";
    assert_eq!(site.count(images), 2);
    site.import_file("quiz.csv", &sheet, &["--exam", "NET-1"]).ok();
    assert_eq!(domain_of_ssh(&site), ["2"]);
}
