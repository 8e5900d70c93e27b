//! Importing a file again: what happens to the answers already given, and what the author is told first.

use serde_json::{Value, json};

use crate::support::*;

const ROWS: [&str; 3] = [
    "What turns names into addresses?,DNS,ARP,NAT,A",
    "Which protocol is reliable?,UDP,TPC,ICMP,B",
    "What keeps clocks in step?,FTP,NTP,SMTP,B",
];
const SECOND: &str = "/exams/net-1/questions/2";

fn sheet(rows: &[&str]) -> String {
    (1..).zip(rows).fold("Id,Question,A,B,C,Answer\n".to_owned(), |text, (id, row)| format!("{text}{id},{row}\n"))
}

fn import(site: &Site, text: &str, flags: &[&str]) -> Value {
    site.import_file("quiz.csv", text, &[&["--exam", "NET-1"], flags].concat()).json()
}

/// Returns a site with the sheet, and a learner who got its second and third questions right.
fn answered() -> (Site, Browser) {
    let site = Site::serve(&[]);
    import(&site, &sheet(&ROWS), &[]);
    let ben = site.learner("ben");
    ben.answer(SECOND, &["TPC"]);
    ben.answer("/exams/net-1/questions/3", &["NTP"]);
    (site, ben)
}

fn verdicts(learner: &Browser) -> Value {
    learner.export()["answers"].as_array().unwrap().iter().map(|answer| answer["correct"].clone()).collect()
}

#[test]
fn renumbering_after_a_deleted_row_and_fixing_swapped_letters_void_nothing() {
    let (site, ben) = answered();
    for _ in 0..2 {
        let report = import(&site, &sheet(&ROWS[1..]), &[]);
        assert_eq!(report["questions"]["unchanged"], json!(["2", "3"]));
    }
    let report = import(&site, &sheet(&ROWS[1..]).replace("TPC", "TCP"), &[]);
    assert_eq!(
        (&report["questions"]["changed"], &report["key_changes"][0]["change"]),
        (&json!(["2"]), &json!("wording"))
    );
    assert_eq!((site.count("corrections"), verdicts(&ben)), (0, json!([true, true])));
}

#[test]
fn a_dry_run_says_whom_a_changed_key_touches_and_a_flag_decides_each_question() {
    let (site, ben) = answered();
    let changed = sheet(&ROWS).replace("TPC", "Transmission Control Protocol").replace("SMTP,B", "SMTP,C");
    let dry = import(&site, &changed, &["--dry-run"]);
    let summary = |at: usize| {
        ["key_was", "key_now", "change", "answers", "learners"].map(|name| dry["key_changes"][at][name].clone())
    };
    assert_eq!(json!(summary(0)), json!(["TPC", "Transmission Control Protocol", "flawed", 1, 1]));
    assert_eq!(json!(summary(1)), json!(["NTP", "SMTP", "corrected-key", 1, 1]));

    for wrong in ["3=wording", "9=wording"] {
        assert_eq!(import(&site, &changed, &["--change", wrong])["imported"], false, "{wrong}");
    }
    assert_eq!(import(&site, &changed, &["--change", "2=wording"])["imported"], true);
    eventually("only the third is regraded", || verdicts(&ben) == json!([true, false]));
    assert_eq!(
        import(&site, &changed.replace("is reliable", "is NOT reliable"), &["--change", "2=flawed"])["imported"],
        true
    );
    eventually("the second is void", || verdicts(&ben) == json!([null, false]));
}

#[test]
fn the_preview_shows_each_changed_key_and_takes_a_choice_for_it() {
    let (site, ben) = answered();
    let ada = site.staff("ada", "author");
    let changed = sheet(&ROWS).replace("TPC", "Transmission Control Protocol").replace("SMTP,B", "SMTP,C");
    let preview = ada.upload("quiz.csv", changed, "NET-1");
    preview.says("Answer: TPC").says("Answer: Transmission Control Protocol").says("1 answer by 1 learner");
    let form = preview.form("round").set("change", "2=wording").and("change", "3=flawed");
    ada.wait(ada.submit(&form)).says("Wording only");
    eventually("only the third is void", || verdicts(&ben) == json!([true, null]));
}

#[test]
fn a_question_that_was_retired_on_the_site_is_not_said_to_be_in_use() {
    let (site, _) = answered();
    site.sql("update questions set hold = 'retired' where file_id = '1'");
    let ada = site.staff("ada", "author");
    let preview = ada.upload("quiz.csv", sheet(&ROWS).replace("clocks", "two clocks"), "NET-1");
    ada.wait(ada.submit(&preview.form("round"))).says("cannot practice 1 of them");
}

#[test]
fn pasted_text_with_keys_from_formatting_is_imported_only_once_they_are_confirmed() {
    let site = Site::serve(&[]);
    let ada = site.staff("ada", "author");
    let preview = ada.upload_form(r#"name="text""#, b"1. P?\nA. x\nB. **y**\n\n2. Q?\nA. **x**\nB. y", "NET-1");
    let form = preview.says("Pasted text").says("taken from bold text").form("round");
    assert_eq!((ada.submit(&form).status, site.count("questions")), (422, 0));
    ada.wait(ada.submit(&form.set("keys_checked", "on"))).says("Who can see NET-1: staff only");
}

#[test]
fn the_preview_says_what_conflicts_with_an_edit_and_what_a_class_still_needs() {
    let (site, _) = answered();
    let class = Class::taught_by(&site, site.staff("ada", "author"));
    let (ada, editor) = (&class.teacher, format!("/author/questions/{}", site.question_id("1")));
    crate::editing::publish(ada, &editor, &[("stem", "What resolves a name?")]);
    let changed = sheet(&ROWS[..2]).replace("into addresses", "into IP addresses");
    let preview = || ada.upload("quiz.csv", &changed, "NET-1");
    assert_eq!(
        preview().says("keeps clocks").lacks("open assignment").texts(".compact .tag"),
        ["In conflict", "Unchanged"]
    );
    class.assign("NET-1", &["3"], &[]);
    preview().says("in step? In an open assignment");
    assert_eq!(import(&site, &changed, &["--dry-run"])["questions"]["unchanged"], json!(["1", "2"]));

    crate::editing::publish(
        ada,
        &format!("/author/questions/{}", site.question_id("3")),
        &[("stem", "What sets clocks?")],
    );
    let page = preview();
    page.says("In conflict 2").says("Not found, and in conflict").says("What sets clocks? In an open assignment");
    ada.wait(ada.submit(&page.form("round")));
    ada.get("/author/conflicts").says("It is in an open assignment");
}
