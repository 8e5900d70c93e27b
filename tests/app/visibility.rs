//! Who may see an exam. `access::secrets` tries every route for one that is private.

use crate::{readiness::question, support::*};

#[test]
fn each_visibility_admits_its_own_people_in_pages_and_in_sql() {
    let site = Site::with(&BankFolder::generated(3));
    let class = Class::taught_by(&site, site.staff("author", "author"));
    let guest = site.visitor();
    guest.answer(&question(0, 0), &["Right"]);
    let people = [
        ("guest", guest),
        ("learner", site.learner("learner")),
        ("instructor", site.staff("instructor", "instructor")),
        ("student", class.student(&site, "student")),
        ("moderator", site.staff("moderator", "moderator")),
    ];
    site.run(&["exam", "BIG-1", "--visibility", "classes"]).ok();
    class.assign("BIG-1", &["q1-0"], &[]);
    for (visibility, first_admitted) in [("public", 0), ("members", 1), ("classes", 3), ("staff", 4)] {
        site.run(&["exam", "big-1", "--visibility", visibility]).ok();
        assert_eq!(site.visitor().get("/sitemap.xml").html.contains("big-1"), visibility == "public");
        for (index, (name, browser)) in people.iter().enumerate() {
            let is_admitted = index >= first_admitted;
            browser.get("/exams/big-1").is(if is_admitted { 200 } else { 404 });
            let rows = format!(
                "learners l, exams e where coalesce(username, 'guest') = '{name}' and may_see_exam(l.id, e.id)"
            );
            assert_eq!(site.count(&rows) == 1, is_admitted, "{name} and {visibility}");
        }
    }
}

#[test]
fn an_import_sets_the_visibility_only_when_asked_to() {
    let bank = BankFolder::example();
    let site = Site::serve(&[]);
    site.run(&["import", bank.path(), "--visibility", "staff"]).ok();
    site.import(&bank).ok();
    assert_eq!(site.sql("select visibility from exams"), ["staff", "staff"]);
    assert_eq!(site.run(&["exam", "WEB-101", "--visibility", "secret"]).status, 2);

    let image = format!("/media/{}", site.sql("select digest from media")[0]);
    site.visitor().get(&image).is(404);
    assert!(site.staff("writer", "author").get(&image).is_ok().header("cache-control").starts_with("private"));
}

#[test]
fn an_upload_suggests_staff_only_and_says_so() {
    let site = Site::serve(&[]);
    let author = site.staff("writer", "author");
    let form = author.upload("quiz.txt", "Which?\nA. This\nB. That\nANSWER: A\n", "NEW-1").form("visibility");
    assert_eq!(form.values("visibility"), ["staff"]);
    author.wait(author.submit(&form)).says("imported").lacks("learners can practice them now");
    site.learner("ada").get("/exams/new-1").is(404);
    author.get("/exams/new-1").is_ok();
}

#[test]
fn a_sample_is_all_that_outsiders_can_reach() {
    let site = Site::with(&BankFolder::generated(6));
    site.run(&["exam", "BIG-1", "--visibility", "members", "--sample", "2"]).ok();
    let visitor = site.visitor();
    visitor.get("/exams/big-1").says("sample");
    let listed = visitor.get("/exams/big-1/questions").attributes(".rows a[href*='/questions/q']", "href");
    assert_eq!(listed.len(), 2);
    assert_eq!(visitor.get("/search?q=stem").attributes("main a[href*='/questions/q']", "href").len(), 2);
    visitor.answer(listed[0].split('?').next().unwrap(), &["Right"]).says("Secret reason").lacks("q0-1");
    visitor.get(&question(0, 1)).is(404);
    visitor.get("/exams/big-1/concepts/c5").is(404);
    visitor.get(&format!("/discussions/{}", site.question_id("q5-0"))).is(404);
    visitor.start("/exams/big-1/mock", &[]).is_ok();
    assert_eq!(site.count("sitting_items"), 2);

    assert_eq!(site.learner("ada").get("/exams/big-1/questions").texts(".rows .row").len(), 18);
    site.visitor().get("/sitemap.xml").lacks("q5-0");
}
