//! Classes: joining, members, rosters, reset links, archiving and copying.

use crate::{readiness::question, support::*};

fn big_site() -> Site {
    Site::with(&BankFolder::generated(6))
}

#[test]
fn one_link_invites_a_class_to_a_closed_site_until_it_is_replaced_or_expires() {
    let site = big_site();
    let admin = site.staff("root", "admin");
    let settings = admin.get("/admin").form("sign_up").set("sign_up", "closed").set("members_only", "on");
    admin.submit(&settings).is_ok();
    let class = Class::new(&site, "teacher");
    class.assign("BIG-1", &["q0-0"], &[]);

    site.visitor().get(&class.join_path).says("(BIG-1)").says("never see your notes");
    class.student(&site, "ada").get("/").says("Homework");
    let typed = class.join_path.replace("/join/", "").to_lowercase().replace('-', "+");
    site.visitor().get(&format!("/join?code={typed}")).says("Join Evening class");

    let replaced = class.teacher.post(&format!("{}/code", class.path), &[("days", "1")]);
    site.visitor().get(&class.join_path).is(404).says("has been replaced");
    let link = replaced.texts("[data-join-url]")[0].replace(&site.server.url, "");
    site.visitor().get(&link).is_ok();
    site.sql("update classes set join_expires_at = now()");
    site.visitor().get(&link).is(404);
}

#[test]
fn wrong_codes_are_rate_limited_and_right_ones_are_not() {
    let site = Site::serve(&[]);
    let class = Class::new(&site, "teacher");
    let visitor = site.visitor();
    for guess in 0..30 {
        visitor.get(&class.join_path).is_ok();
        visitor.get(&format!("/join/AAAAA-{guess:05}")).is(404);
    }
    assert_ne!(visitor.get(&class.join_path).is(429).header("retry-after"), "");
}

#[test]
fn a_roster_names_students_to_their_instructors_alone() {
    let site = big_site();
    let class = Class::new(&site, "teacher");
    let ada = class.student(&site, "ada");
    let upload = |text: &str| {
        let body = format!(
            "--x\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.csv\"\r\n\r\n{text}\r\n--x--\r\n"
        );
        let kind = [("content-type", "multipart/form-data; boundary=x")];
        class.teacher.follow(class.teacher.request("POST", &format!("{}/roster", class.path), &kind, body.as_bytes()))
    };
    upload("Name,Email").is(422).says("no students");
    upload("Name,Username\nFirst Student,ADA\nSecond Student,bob")
        .says("Already in the class: 1")
        .says("Not joined yet 1");
    let bob = class.student(&site, "bob");
    assert_eq!(class.get("students").lacks("Not joined yet").texts(".row .cover"), ["First Student", "Second Student"]);
    bob.get(&class.path).lacks("First Student");
    assert_eq!(ada.export()["classes"]["memberships"][0]["real_name"], "First Student");
}

#[test]
fn an_instructor_sees_only_work_on_the_classes_exams_since_joining() {
    let site = big_site();
    site.import(&BankFolder::example()).ok();
    let class = Class::new(&site, "teacher");
    let ada = site.learner("ada");
    ada.answer(&question(0, 0), &["Wrong 1"]);
    class.join(&ada);
    ada.answer(&question(1, 0), &["Wrong 1"]);
    class.teacher.post(&format!("{}/exams", class.path), &[("exam", "BIG-1")]).is_ok();
    ada.get("/notifications").says("BIG-1");
    ada.answer(&question(2, 0), &["Right"]);
    ada.answer(UPLOADS, &[UPLOADS_KEY]);

    site.sql("update jobs set run_at = now() where kind = 'tend-classes'");
    eventually("the job", || site.count("class_readiness where answers > 0") == 1);
    class.get(&format!("students/{}", site.id_of("ada"))).says("1 answer since joining").lacks("WEB-101");
}

#[test]
fn an_instructor_assigns_only_what_is_open_or_given_and_removal_ends_access() {
    let site = big_site();
    let class = Class::new(&site, "teacher");
    let form = class.assignment_form("BIG-1", &["q0-0"], &[]);
    site.run(&["exam", "BIG-1", "--visibility", "classes"]).ok();
    class.teacher.submit(&form).is(404);
    let author = site.staff("writer", "author");
    author.submit(&author.get("/author/exams/big-1/access").form("class").set("class", "1")).is_ok();
    let assignment = class.teacher.submit(&form).is_ok().path.clone();

    // Having it in one class does not let an instructor give it to another.
    let other = Class::taught_by(&site, class.teacher.copy_at(&site.server.url));
    other.teacher.post(&format!("{}/exams", other.path), &[("exam", "BIG-1")]).is(409);
    let copy = class.get("settings").form("copy_name").set("copy_name", "Copy").set("first_day", "2101-01-01");
    class.teacher.submit(&copy).says("not open to this class");

    let ada = class.student(&site, "ada");
    let attempt = ada.begin(&assignment, &["Right"]);
    let student = class.get(&format!("students/{}", site.id_of("ada")));
    class.teacher.confirm(&student.form("removed").set("removed", "true")).says("Removed");
    for path in ["/exams/big-1", &class.path, &assignment, &attempt] {
        ada.get(path).is(404);
    }
    ada.get(&class.join_path).is(403).says("You were removed");
    ada.post(&class.join_path, &[]).is(403);
    assert_eq!(class.scores(), ["100%"]);
}

#[test]
fn a_reset_link_is_only_for_an_account_that_is_the_instructors_alone() {
    let site = Site::serve(&[]);
    let class = Class::new(&site, "teacher");
    let reset = |name: &str| class.teacher.post(&format!("{}/students/{}/reset", class.path, site.id_of(name)), &[]);
    class.join(&site.learner("older"));
    reset("older").is(409);
    class.student(&site, "promoted");
    site.run(&["user", "set-role", "promoted", "author"]).ok();
    reset("promoted").is(409);

    let ada = class.student(&site, "ada");
    let link = reset("ada").texts(".secret")[0].replace(&site.server.url, "");
    site.visitor().get(&link).is_ok();
    ada.get("/notifications").says("teacher").says("reset");
    class.get("log").says("ada: Made a reset link");

    site.staff("colleague", "instructor");
    let instructors = format!("{}/instructors", class.path);
    class.teacher.post(&instructors, &[("instructor", "colleague")]).is_ok();
    class.teacher.post(&instructors, &[("remove", &site.id_of("colleague"))]).is_ok();
    site.visitor().get(&link).is(404);

    let link = reset("ada").texts(".secret")[0].replace(&site.server.url, "");
    Class::new(&site, "rival").join(&ada);
    site.visitor().get(&link).is(404);
    reset("ada").is(409);
}

#[test]
fn a_co_instructor_runs_the_class_and_a_copy_has_its_work_but_no_students() {
    let site = big_site();
    let class = Class::new(&site, "teacher");
    let ada = class.student(&site, "ada");
    let times = [("opens_at", "2100-03-01T09:00"), ("due_at", "2100-03-08T17:00")];
    class.assign("BIG-1", &["q0-0"], &times);
    let open = class.assign("BIG-1", &["q1-0"], &[("show_answers", "on_release")]);
    let colleague = site.staff("colleague", "instructor");
    let add = |name| class.teacher.submit(&class.get("settings").form("instructor").set("instructor", name));
    add("ada").is(422);
    add("Colleague").is_ok();

    let attempt = ada.begin(&open, &["Right"]);
    let settings = colleague.get(&format!("{}/settings", class.path));
    colleague.confirm(&settings.form("archived").set("archived", "true")).says("Archived");
    ada.get(&attempt).lacks("handed in").says("100%");
    colleague.post(&format!("{open}/release"), &[]).is(409);
    site.visitor().get(&class.join_path).is(404);

    let form = settings.form("copy_name").set("copy_name", "Next term").set("first_day", "2101-01-01");
    let copy = colleague.submit(&form);
    assert_eq!(copy.says("Next term").says("0 of 0 finished").texts(".row").len(), 2);
    assert_eq!(colleague.submit(&form).path, copy.path);
    class.teacher.get(&copy.path).is_ok();
    assert_eq!(
        site.sql("select (due_at - opens_at)::text from assignments where due_at is not null"),
        ["7 days 08:00:00"; 2]
    );
}

#[test]
fn an_administrator_disables_and_deletes_accounts() {
    let site = big_site();
    let admin = site.staff("root", "admin");
    let class = Class::new(&site, "teacher");
    let ada = class.student(&site, "ada");
    ada.sit(&class.assign("BIG-1", &["q0-0"], &[]), &["Right"]);
    let act = |name, action, field| admin.post(&format!("/admin/users/{}/{action}", site.id_of(name)), &[field]);

    act("ada", "disable", ("disabled", "true")).is_ok();
    assert!(ada.get("/classes").path.starts_with("/login"));
    ada.sign_in("ada").is(403).says("disabled");
    act("ada", "disable", ("disabled", "false")).is_ok();
    ada.sign_in("ada").is_ok();

    act("root", "disable", ("disabled", "true")).is(409);
    act("root", "delete", ("name", "root")).is(409);
    act("ada", "delete", ("name", "bob")).is(422);
    act("ada", "delete", ("name", "ada")).is_ok();
    assert_eq!((site.count("sittings"), class.scores().len()), (0, 0));
}
