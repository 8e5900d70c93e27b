//! Assignments: their rules, held answers, marks and the gradebook.

use std::io::Read;

use crate::{readiness::question, support::*};

const TWO: [&str; 2] = ["q0-0", "q1-0"];
const DUE: (&str, &str) = ("due_at", "2100-01-08T17:00");

fn class_of_one(bank: &BankFolder) -> (Site, Class, Browser) {
    let site = Site::with(bank);
    let class = Class::new(&site, "teacher");
    let ada = class.student(&site, "ada");
    (site, class, ada)
}

fn small_class() -> (Site, Class, Browser) {
    class_of_one(&BankFolder::generated(6))
}

fn let_the_due_date_pass(site: &Site) {
    site.sql(
        "update class_members set joined_at = now() - interval '2 days';
         update assignments set opens_at = now() - interval '1 day', due_at = now() - interval '1 minute';
         update sittings set finished_at = finished_at - interval '1 hour'",
    );
}

fn adjust(site: &Site, class: &Class, assignment: &str, fields: &[(&str, &str)]) -> Page {
    let form = class.teacher.get(&format!("{assignment}/students/{}", site.id_of("ada"))).form("right");
    class.teacher.submit(&fields.iter().fold(form, |form, (name, value)| form.set(name, value)))
}

#[test]
fn a_bad_form_names_its_fault_and_keeps_what_was_typed() {
    let (site, class, _) = small_class();
    for (fields, message, marked) in [
        (&[("size", "19")][..], "only 18", &["size"][..]),
        (&[("selection", "chosen")], "No question was chosen", &[]),
        (&[("show_answers", "after_due")], "Set a due date", &["due_at"]),
        (&[("due_at", "2001-01-01T00:00")], "has passed", &["due_at"]),
        (&[DUE, ("opens_at", "2100-02-01T00:00")], "after the assignment opens", &["due_at"]),
        (&[("zone", "Europe/Paris"), ("opens_at", "2030-03-31T02:30")], "exists in your time zone", &["opens_at"]),
        (&[("minutes", "1.5")], "whole number", &["minutes"]),
    ] {
        let page = class.teacher.submit(&class.assignment_form("BIG-1", &[], fields));
        assert_eq!(page.is(422).says(message).says("by signing out").form("title").values("title"), ["Homework"]);
        assert_eq!(page.attributes("[aria-invalid]", "name"), marked);
    }
    let form = class.assignment_form("BIG-1", &[], &[]);
    assert_eq!(class.teacher.submit(&form).path, class.teacher.submit(&form).path);
    assert_eq!(site.count("assignments"), 1);

    let assignment = class.assign("BIG-1", &[], &[]);
    let page = adjust(&site, &class, &assignment, &[("right", "11"), ("questions", "10")]);
    assert_eq!(page.is(422).attributes("[aria-invalid]", "name"), ["right"]);
}

#[test]
fn a_draw_keeps_to_its_topics_and_is_the_same_for_all_or_each_students_own() {
    let (site, class, ada) = class_of_one(&BankFolder::generated(60));
    let bob = class.student(&site, "bob");
    for (selection, different) in [("same", 1), ("own", 2)] {
        let assignment = class.assign("BIG-1", &[], &[("selection", selection), ("domain", "2"), ("size", "8")]);
        ada.sit(&assignment, &[]);
        bob.sit(&assignment, &[]);
        let lists =
            "(select distinct array_agg(question_id order by question_id) from sitting_items group by sitting_id) l";
        assert_eq!((site.count(lists), site.count("sitting_items")), (different, 16));
        let outside =
            "sitting_items join questions q on q.id = question_id where substring(file_id, '\\d+')::int % 3 <> 1";
        assert_eq!(site.count(outside), 0);
        site.sql("delete from sittings");
    }
}

#[test]
fn times_show_in_each_viewers_zone_and_nothing_starts_before_it_opens() {
    let (site, class, ada) = small_class();
    site.sql("update learners set time_zone = 'Asia/Tokyo' where username = 'ada'");
    let assignment = class.assign("BIG-1", &TWO, &[("opens_at", "2100-01-01T09:00"), DUE]);
    class.teacher.get(&assignment).says("17:00");
    ada.get(&assignment).says("02:00");
    ada.post(&assignment, &[]).is(409).says("not open yet");
    ada.get("/notifications").lacks("Homework");
    class.teacher.post(&format!("{assignment}/release"), &[]).is(409);

    site.sql("update assignments set opens_at = now(); update jobs set run_at = now() where kind = 'tend-classes'");
    eventually("the announcement", || ada.get("/notifications").text().contains("Homework"));
    ada.get("/").says("Homework");
}

#[test]
fn the_chosen_attempt_counts_and_there_are_no_more_than_allowed() {
    let (_site, class, ada) = small_class();
    let assignment = class.assign("BIG-1", &TWO, &[("attempts", "3")]);
    let mock = ada.start("/exams/big-1/mock", &[("length", "half")]).path;
    assert_eq!(ada.begin(&assignment, &[]), ada.sit(&assignment, &["Right"]));
    ada.begin(&assignment, &[]);
    assert_eq!(class.scores(), ["50% In progress"]);
    ada.sit(&assignment, &["Right", "Right"]);
    ada.get(&ada.sit(&assignment, &["Wrong 1"])).says("Time per question").lacks("real exam");
    ada.post(&assignment, &[]).is(409).says("no attempts left");
    assert!(ada.get(&mock).has("[name=choice]"));

    for (counts, score) in [("first", "50%"), ("best", "100%"), ("latest", "0%")] {
        let form = class.teacher.get(&format!("{assignment}/settings")).form("counts");
        class.teacher.submit(&form.set("counts", counts)).is_ok();
        assert_eq!(class.scores(), [score]);
    }
}

#[test]
fn late_work_is_refused_or_marked_unless_there_is_an_extension() {
    let (site, class, ada) = small_class();
    let strict = class.assign("BIG-1", &["q0-0"], &[DUE]);
    let lenient = class.assign("BIG-1", &["q1-0"], &[DUE, ("accepts_late", "on")]);
    let_the_due_date_pass(&site);
    class.get("gradebook").says("2 assignments are missing");
    ada.post(&strict, &[]).is(409).says("closed");
    ada.sit(&lenient, &["Right"]);
    adjust(&site, &class, &strict, &[DUE]).is_ok();
    ada.sit(&strict, &["Right"]);
    assert_eq!(class.get("gradebook").lacks("At risk").texts("tbody td a"), ["100%", "100% Late"]);
}

#[test]
fn one_students_extension_override_or_late_joining_is_not_shown_for_the_others() {
    let (site, class, _) = small_class();
    let [_, cy] = ["bo", "cy"].map(|name| class.student(&site, name));
    let assignment = class.assign("BIG-1", &TWO, &[DUE]);
    cy.sit(&assignment, &["Right"]);
    let_the_due_date_pass(&site);
    class.student(&site, "di");
    assert_eq!(class.scores(), ["Missing", "Missing", "50%", "Due before joining"]);
    adjust(&site, &class, &assignment, &[DUE]).is_ok();
    assert_eq!(class.scores(), ["Not started", "Missing", "50%", "Due before joining"]);
    site.sql("update adjustments set override_right = 2, override_questions = 2");
    assert_eq!(class.scores(), ["100% Overridden", "Missing", "50%", "Due before joining"]);
}

#[test]
fn extra_time_moves_a_deadline_and_an_attempt_that_ran_out_can_be_reopened() {
    let (site, class, ada) = small_class();
    let assignment = class.assign("BIG-1", &TWO, &[("minutes", "20")]);
    let attempt = ada.begin(&assignment, &["Right"]);
    let allowed = || site.sql("select (deadline - started_at)::text from sittings").remove(0);
    assert_eq!(allowed(), "00:20:00");
    class
        .teacher
        .submit(&class.get(&format!("students/{}", site.id_of("ada"))).form("extra_time").set("extra_time", "50"));
    adjust(&site, &class, &assignment, &[("extra_minutes", "5")]).is_ok();
    assert_eq!(allowed(), "00:35:00");
    class.teacher.get(&assignment).says("In progress1");

    site.sql("update sittings set started_at = now() - interval '1 hour', deadline = now() - interval '1 minute'");
    ada.get(&assignment).says("50%");
    let page = class.teacher.get(&format!("{assignment}{}", attempt.replace("sittings", "attempts")));
    class.teacher.submit(&page.says("1 of 2 right").form("minutes")).says("In progress until");
    ada.submit(&ada.get(&format!("{attempt}/2")).form("choice").pick(&["Right"]));
    ada.post(&format!("{attempt}/finish"), &[]).is_ok();
    assert_eq!((class.scores(), ada.answers().len()), (vec!["100%".to_owned()], 2));
}

#[test]
fn answers_show_after_each_question_or_wait_for_the_due_date() {
    let (site, class, ada) = small_class();
    let at_once = class.assign("BIG-1", &["q2-0", "q3-0"], &[("show_answers", "after_each")]);
    let attempt = ada.begin(&at_once, &["Wrong 1"]);
    ada.get(&format!("{attempt}/1")).says("Secret reason");
    ada.submit(&ada.get(&format!("{attempt}/2")).form("choice").and("reveal", "on"))
        .says("gives no hint")
        .lacks("Secret reason");
    ada.post(&format!("{attempt}/download"), &[]).is(409);
    ada.get(&question(3, 0)).says("in one of your assignments");

    let later = class.assign("BIG-1", &TWO, &[DUE, ("show_answers", "after_due")]);
    let attempt = ada.sit(&later, &["Right"]);
    ada.get(&attempt).says("held").lacks("50%");
    assert_eq!((class.scores(), ada.answers().len()), (vec!["50%".to_owned()], 1));
    let_the_due_date_pass(&site);
    ada.get(&attempt).says("50%");
    ada.get(&format!("{attempt}/2")).says("Secret reason");
    assert_eq!(ada.answers().len(), 2);
}

#[test]
fn a_students_own_open_mock_does_not_score_a_question_that_is_then_held() {
    let (_site, class, ada) = small_class();
    let mock = ada.start("/exams/big-1/mock", &[]).path.strip_suffix("/1").unwrap().to_owned();
    let assignment = class.assign("BIG-1", &TWO, &[("show_answers", "on_release")]);
    ada.submit(&ada.get(&format!("{mock}/1")).form("choice").pick(&["Right"]));
    ada.post(&format!("{mock}/finish"), &[]).says("handed in").lacks("%");
    assert_eq!(ada.answers(), []);
    ada.sit(&assignment, &[]);
    class.teacher.post(&format!("{assignment}/release"), &[]).is_ok();
    ada.get(&mock).says("1 of 18");
}

#[test]
fn the_most_missed_come_first_and_a_follow_up_asks_variations_of_them() {
    let (site, class, ada) = small_class();
    let (bob, cy) = (class.student(&site, "bob"), class.student(&site, "cyd"));
    let assignment = class.assign("BIG-1", &TWO, &[]);
    ada.sit(&assignment, &["Wrong 1", "Wrong 2"]);
    bob.sit(&assignment, &["Right", "Wrong 2"]);
    cy.sit(&assignment, &["Right", "Right"]);
    let missed = class.teacher.get(&format!("{assignment}/questions"));
    assert_eq!(missed.texts(".question-card h2"), ["Missed by 2 of 3", "Missed by 1 of 3"]);
    assert!(missed.texts(".question-card .wrong")[0].contains("Wrong 2 2 students"));
    missed.says("Secret reason");
    assert!(class.get("gradebook").texts("#at-risk")[0].contains("Averages 0% on assignments"));

    let follow_up = class.teacher.post(&format!("{assignment}/follow-up"), &[]).path.replace("?saved=on", "");
    cy.get(&follow_up).is(404);
    bob.post(&follow_up, &[]).says("Stem of q1-").lacks("Stem of q1-0");
    assert_eq!(site.sql("select cardinality(questions) from adjustments order by 1"), ["1", "2"]);
    class.teacher.post(&format!("{assignment}/follow-up"), &[]).says("Nobody was added");
}

#[test]
fn an_instructor_and_an_author_are_told_when_students_cannot_get_an_assignments_questions() {
    let site = Site::with(&BankFolder::generated(6));
    let class = Class::taught_by(&site, site.staff("writer", "author"));
    let assignment = class.assign("BIG-1", &TWO, &[]);
    class.teacher.get(&assignment).lacks("leave out").lacks("cannot start");
    site.sql(
        "update questions set hold = 'retired' where file_id = 'q0-0'; update site set bank_version = bank_version + 1",
    );
    class.teacher.get(&assignment).says("New attempts leave out 1 question");
    let ada = class.student(&site, "ada");
    assert_eq!(ada.get(&assignment).says("Questions1").texts(".main-action"), ["Start"]);
    let all_retired = class.assign("BIG-1", &["q1-1"], &[]);
    site.sql(
        "update questions set hold = 'retired' where file_id = 'q1-1'; update site set bank_version = bank_version + 1",
    );
    class.teacher.get(&all_retired).says("no longer uses any of its questions");
    assert!(ada.get(&all_retired).says("no longer available").texts(".main-action").is_empty());
    let access = class.teacher.get("/author/exams/big-1/access");
    let form = access.says("It studies this exam").lacks("cannot open it").form("visibility");
    class.teacher.submit(&form.set("visibility", "classes")).says("their students cannot open it");
    class.teacher.get(&assignment).says("Students cannot start this");
}

#[test]
fn a_correction_a_dropped_question_and_an_override_change_the_mark_and_say_so() {
    let bank = BankFolder::generated(6);
    let (site, class, ada) = class_of_one(&bank);
    let assignment = class.assign("BIG-1", &TWO, &[]);
    ada.sit(&assignment, &["Wrong 1", "Wrong 1"]);
    bank.edit("concepts/c0000.yaml", "text: Right, correct: true", "text: Right");
    site.import(bank.edit("concepts/c0000.yaml", "text: Wrong 1", "text: Wrong 1, correct: true")).ok();
    eventually("the regrade", || class.scores() == ["50%"]);
    class.get("gradebook").says("has been corrected");
    ada.get(&assignment).says("Updated for a corrected question");

    let drop = class.teacher.get(&format!("{assignment}/questions")).form("dropped").set("dropped", "true");
    class.teacher.confirm(&drop).says("Dropped");
    assert_eq!(class.scores(), ["100%"]);
    adjust(&site, &class, &assignment, &[("right", "5"), ("questions", "4")]).is(422);
    adjust(&site, &class, &assignment, &[("right", "3"), ("questions", "4"), ("reason", "Oral")]).is_ok();
    assert_eq!(class.scores(), ["75% Overridden"]);
    class.get(&format!("students/{}", site.id_of("ada"))).says("Overridden");
    ada.get(&assignment).says("set by your instructor");
    class.get("log").says("Dropped the question").says("overridden from 1 of 1 to 3 of 4; reason: Oral");
}

#[test]
fn no_cell_of_a_download_can_run_as_a_formula() {
    let (site, class, ada) = small_class();
    site.sql("update class_members set real_name = '=HYPERLINK(\"x\")'");
    ada.sit(&class.assign("BIG-1", &TWO, &[("title", "@SUM(A1)")]), &["Right"]);
    let csv = class.get("gradebook.csv").html;
    assert!(csv.contains("\"'@SUM(A1) (%)\""), "{csv}");
    assert!(csv.contains("\n\"'=HYPERLINK(\"\"x\"\")\",\"ada\",\"Student\",50,50,1,2,\"Finished\""), "{csv}");

    let request = ureq::get(format!("{}{}/gradebook.xlsx", site.server.url, class.path));
    let request = request.config().proxy(None).build().header("cookie", &*class.teacher.cookie.lock().unwrap());
    let bytes = request.call().unwrap().into_body().read_to_vec().unwrap();
    let mut workbook = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
    let [sheet, texts] = ["xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"].map(|name| {
        let mut text = String::new();
        workbook.by_name(name).unwrap().read_to_string(&mut text).unwrap();
        text
    });
    assert!(texts.contains("=HYPERLINK") && sheet.contains("<v>50</v>") && !sheet.contains("<f>"));
}

#[test]
fn a_gradebook_and_a_students_question_take_a_fixed_number_of_statements() {
    let (site, class, ada) = small_class();
    for round in 0..3 {
        let student = class.student(&site, &format!("student{round}"));
        student.sit(&class.assign("BIG-1", &TWO, &[]), &["Right"]);
        assert_eq!(site.statements(|| _ = class.get("gradebook").is_ok()), 11);
        assert_eq!(site.statements(|| _ = ada.get(&question(5, 0)).is_ok()), 1);
    }
}

#[test]
fn overlapping_assignments_neither_block_nor_give_away_each_other() {
    let (_site, class, ada) = small_class();
    let at_once = [("show_answers", "after_each")];
    let timed = ada.begin(&class.assign("BIG-1", &["q0-0"], &[]), &[]);
    let second = ada.sit(&class.assign("BIG-1", &["q0-0"], &at_once), &["Right"]);
    ada.get(&format!("{second}/1")).says("handed in").lacks("Secret reason");
    ada.post(&format!("{timed}/finish"), &[]).is_ok();
    ada.get(&format!("{second}/1")).says("Secret reason");

    let begun = class.assign("BIG-1", &["q1-0"], &at_once);
    ada.begin(&begun, &[]);
    class.assign("BIG-1", &["q1-0"], &[("show_answers", "on_release")]);
    ada.sit(&begun, &["Right"]);
    ada.get(&begun).says("100%");
}

#[test]
fn a_hold_ends_for_a_dropped_question_and_for_overridden_work() {
    let (site, class, ada) = small_class();
    let assignment = class.assign("BIG-1", &TWO, &[]);
    let is_open = |concept| ada.get(&question(concept, 0)).has("[name=choice]");
    let drop = [("question", &*site.question_id("q0-0")), ("dropped", "true")];
    class.teacher.post(&format!("{assignment}/questions"), &drop).is_ok();
    assert_eq!([is_open(0), is_open(1)], [true, false]);
    adjust(&site, &class, &assignment, &[("right", "1")]).is_ok();
    assert!(is_open(1));
}

#[test]
fn a_latecomer_misses_nothing_and_gets_a_week_for_a_follow_up() {
    let (site, class, ada) = small_class();
    let assignment = class.assign("BIG-1", &TWO, &[DUE, ("accepts_late", "on")]);
    ada.sit(&assignment, &[]);
    class.teacher.post(&format!("{assignment}/follow-up"), &[]).is_ok();
    let_the_due_date_pass(&site);
    let bob = class.student(&site, "bob");
    assert_eq!(class.scores()[1], "Due before joining");
    bob.sit(&assignment, &[]);
    bob.begin(&class.teacher.post(&format!("{assignment}/follow-up"), &[]).path, &["Right"]);
}
