//! Taking an exam out, and bringing it in again.

use serde_json::{Value, json};

use crate::support::*;

const EXTRA: &str =
    "Id,Question,A,B,Answer,Category\nduplicate-uploads,=Is this loose?,Yes,No,A,Loose\n2,Is this?,Yes,No,B,Other\n";

fn lengths(report: &Value) -> [usize; 4] {
    ["new", "changed", "unchanged", "retired"].map(|list| report["questions"][list].as_array().unwrap().len())
}

/// All that a site holds of its questions in use, in a form that leaves out the database's own ids.
fn holdings(site: &Site, exam: &str) -> Vec<String> {
    let questions = format!(
        "select concat_ws(' ', s.name, c.file_id, c.title, c.summary, c.objectives -> '{exam}', c.reference_ids, r.content, r.media)
         from questions q join sources s on s.id = q.source_id join concepts c on c.id = q.concept_id
              join revisions r on r.question_id = q.id and r.number = q.revision
         where q.in_source and c.objectives ? '{exam}' order by s.name, q.position"
    );
    let definition = format!("select definition::text from exams where code_key = lower('{exam}')");
    let shared = ["select digest from media order by 1", "select title || body from reference_tables order by 1"];
    [&*questions, &definition, shared[0], shared[1]].into_iter().flat_map(|query| site.sql(query)).collect()
}

#[test]
fn a_native_export_loses_nothing_elsewhere_and_changes_nothing_at_home() {
    let (home, elsewhere) = (Site::new(), Site::serve(&[]));
    home.import_file("extra.csv", EXTRA, &["--exam", "WEB-101", "--minutes", "77"]).ok();
    let twin = BankFolder::example();
    home.import(twin.edit("bank.yaml", "id: web-basics", "id: twin")).ok();
    let zip = home.exported("web-101");
    assert_eq!(lengths(&elsewhere.import_file("bank.zip", &zip, &[]).ok().json()), [12, 0, 0, 0]);
    assert_eq!(holdings(&elsewhere, "WEB-101"), holdings(&home, "WEB-101"));

    let version = home.sql("select bank_version from site");
    assert_eq!(lengths(&home.import_file("bank.zip", &zip, &[]).ok().json()), [0, 0, 12, 0]);
    let other = &home.sql("select code_key from exams where code_key <> 'web-101'")[0];
    assert_eq!(lengths(&home.import_file("bank.zip", home.exported(other), &[]).ok().json())[3], 0);
    assert_eq!(home.sql("select bank_version from site"), version);
}

#[test]
fn two_images_of_one_name_both_go_out() {
    let (home, elsewhere, twin) = (Site::new(), Site::serve(&[]), BankFolder::example());
    home.import(twin.edit("bank.yaml", "id: web-basics", "id: twin").edit(
        "media/revalidation.svg",
        "Browser",
        "Client",
    ))
    .ok();
    elsewhere.import_file("bank.zip", home.exported("WEB-101"), &[]).ok();
    let used = "select image.value from revisions, jsonb_each_text(media) image order by question_id";
    assert_eq!((elsewhere.sql(used), elsewhere.count("media")), (home.sql(used), 2));
}

#[test]
fn an_exam_that_an_import_made_moves_whole_and_still_takes_its_files() {
    let (home, elsewhere) = (Site::serve(&[]), Site::serve(&[]));
    home.import_file(
        "extra.csv",
        EXTRA,
        &["--exam", "Net-1", "--title", "Networks", "--questions", "40", "--weight", "1=80"],
    )
    .ok();
    elsewhere.import_file("bank.zip", home.exported("net-1"), &[]).ok();
    assert_eq!(lengths(&elsewhere.import_file("extra.csv", EXTRA, &["--exam", "NET-1"]).ok().json()), [0, 0, 2, 0]);
    assert_eq!(holdings(&elsewhere, "Net-1"), holdings(&home, "Net-1"));
}

#[test]
fn an_edited_export_changes_just_what_was_edited() {
    let (site, out) = (Site::new(), BankFolder::generated(0));
    let export = || site.run(&["export", "--exam", "WEB-101", "--format", "native", "--out", out.path()]);
    assert!(export().err.contains("not empty"));
    std::fs::remove_dir_all(out.path()).unwrap();
    site.sql("update questions set hold = 'quarantined' where file_id = 'second-request'");
    assert!(export().ok().out.contains("quarantined or retired on the site (second-request)"));

    out.edit("concepts/idempotent-methods.yaml", "A camera sends", "A doorbell sends").remove("concepts/refusals.yaml");
    let report = site.import(&out).ok().json();
    assert_eq!((lengths(&report), &report["questions"]["changed"]), ([0, 1, 2, 1], &json!(["duplicate-uploads"])));
    assert_eq!(site.count("exams where in_source"), 2);
}

#[test]
fn other_formats_say_what_they_leave_out_and_read_back() {
    let (site, out) = (Site::new(), BankFolder::generated(0));
    for (format, questions) in [("moodle-xml", 5), ("gift", 4), ("udemy-csv", 3)] {
        let path = format!("{}/out", out.path());
        assert!(
            site.run(&["export", "--exam", "WEB-101", "--format", format, "--out", &path])
                .ok()
                .out
                .contains("not carried")
        );
        let report = site.run(&["import", &path, "--exam", format, "--json"]).ok().json();
        assert_eq!((&report["format"], lengths(&report)), (&json!(format), [questions, 0, 0, 0]));
    }
    let misnamed = format!("{}/misnamed.csv", out.path());
    assert!(site.run(&["export", "--exam", "WEB-101", "--out", &misnamed]).ok().err.contains("--format udemy-csv"));
    site.run(&["check", &misnamed]).ok();
    assert_eq!(site.run(&["export", "--exam", "NONE", "--out", out.path()]).status, 1);
}

#[test]
fn a_native_export_keeps_what_no_question_uses() {
    let bank = BankFolder::example();
    bank.write(
        "concepts/later.yaml",
        "id: later\ntitle: For later\nobjectives: { WEB-101: [\"1.1\"] }\nquestions: []\n",
    );
    bank.write("media/spare.svg", r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#);
    let home = Site::with(&bank);
    let elsewhere = Site::serve(&[]);
    elsewhere.import_file("bank.zip", home.exported("web-101"), &[]).ok();
    assert_eq!(elsewhere.count("concepts where file_id = 'later'"), 1);
    for table in ["media", "reference_tables"] {
        assert_eq!(elsewhere.count(table), home.count(table), "{table}");
    }
}
