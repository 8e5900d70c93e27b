//! Guests, accounts and their data.

use crate::support::*;

#[test]
fn signing_up_keeps_a_guests_answers_and_replaces_their_token() {
    let site = Site::new();
    let browser = site.visitor();
    browser.answer(UPLOADS, &[UPLOADS_KEY]);
    let as_guest = browser.copy_at(&browser.url);
    browser.sign_up("ada").says("ada");
    assert_eq!(as_guest.get("/account").path, "/login?next=%2Faccount");

    let laptop = site.visitor();
    laptop.sign_in("ADA");
    laptop.get(UPLOADS).says("Correct");
    assert_eq!(site.count("learners"), 1);
}

#[test]
fn signing_in_merges_tries_by_time_and_keeps_both_notes() {
    let site = Site::new();
    let (phone, laptop) = (site.visitor(), site.learner("ada"));
    let page = phone.answer(UPLOADS, &[UPLOADS_WRONG]);
    phone.submit(&page.form("note").set("note", "from the phone"));
    let page = laptop.answer(UPLOADS, &[UPLOADS_KEY]);
    laptop.submit(&page.form("note").set("note", "from the laptop"));
    phone.answer(UPLOADS, &[UPLOADS_WRONG]);
    phone.submit(&phone.get(RESEND).form("choice").set("reveal", "on"));
    laptop.answer(RESEND, &RESEND_KEY);
    phone.start("/exams/web-100/mock", &[]);
    phone.sign_in("ada");

    let export = laptop.export();
    let tries = export["answers"]
        .as_array()
        .unwrap()
        .iter()
        .map(|answer| (answer["try"].as_u64().unwrap(), answer["correct"] == true, answer["aided"] == true));
    assert_eq!(tries.collect::<Vec<_>>(), [(1, false, false), (2, true, false), (3, false, false), (1, true, true)]);
    assert_eq!(export["notes"][0]["note"], "from the laptop\n\nfrom the phone");
    assert_eq!(export["mocks"][0]["exam"], "WEB-100");
}

#[test]
fn a_refused_sign_up_names_each_fault_and_keeps_what_was_typed() {
    let site = Site::new();
    site.learner("ada");
    let browser = site.visitor();
    let form = browser.get("/signup").form("username");
    let refused =
        browser.submit(&form.clone().set("username", "<b>").set("password", "password123").set("email", "nowhere"));
    refused.is(422).says("A username starts with").says("too common").says("name@example.com").lacks("password123");
    assert_eq!(
        [refused.form("email").values("username"), refused.form("email").values("email")],
        [["<b>"], ["nowhere"]]
    );
    browser.sign_up("Ada").is(422).says("is taken");
    assert_eq!(at_once(4, |_| site.visitor().sign_up("ben").status).iter().filter(|&&status| status == 200).count(), 1);
}

#[test]
fn signing_in_returns_only_to_this_site() {
    let site = Site::new();
    site.learner("ada");
    for (next, lands) in [(UPLOADS, UPLOADS), ("//elsewhere.example", "/"), ("/\\elsewhere.example", "/")] {
        let reply = site.visitor().post_only("/login", &[("username", "ada"), ("password", PASSWORD), ("next", next)]);
        assert_eq!(reply.header("location"), lands);
    }
}

#[test]
fn signing_out_and_changing_the_password_end_sign_ins() {
    let site = Site::new();
    let laptop = site.learner("ada");
    let [phone, tablet, library] = [(); 3].map(|()| site.visitor());
    let signed_in = |browser: &Browser| browser.get("/account").path == "/account";

    library.sign_in("ada");
    let left_behind = library.copy_at(&library.url);
    library.post("/logout", &[]);
    assert!(!signed_in(&left_behind));

    tablet.sign_in("ada");
    laptop.submit(&laptop.get("/account").form_at("form[action*=devices]")).says("Signed out there");
    assert!(!signed_in(&tablet));

    phone.sign_in("ada");
    let form = laptop.get("/account").form("new_password").set("new_password", "walnut harbour violin");
    laptop.submit(&form.clone().set("password", "a wrong guess")).is(422).says("not your current password");
    laptop.submit(&form.set("password", PASSWORD)).says("Your password is changed");
    assert!(signed_in(&laptop) && !signed_in(&phone));
    phone.sign_in("ada").is(422);
}

#[test]
fn details_are_checked_and_saved() {
    let site = Site::new();
    let ada = site.learner("ada");
    let form = ada.get("/account").form("time_zone").set("email", "ada@example.com");
    ada.submit(&form.clone().set("time_zone", "Mars/Olympus")).is(422).says("Choose a time zone");
    ada.submit(&form.set("time_zone", "Asia/Kolkata")).says("saved");
    let export = ada.export();
    assert_eq!([&export["account"]["time_zone"], &export["account"]["email"]], ["Asia/Kolkata", "ada@example.com"]);
    assert!(!export.to_string().contains("argon2"));
}

#[test]
fn deleting_an_account_takes_its_password_and_removes_everything() {
    let site = Site::new();
    let ada = site.learner("ada");
    ada.answer(UPLOADS, &[UPLOADS_KEY]);
    ada.start("/exams/web-101/mock", &[]);
    let form = ada.get("/account").form("confirm").set("confirm", "on");
    ada.submit(&form.clone().set("password", "a wrong guess")).is(422);
    ada.submit(&form.set("password", PASSWORD)).says("Your data has been deleted");
    for table in ["learners", "sign_ins", "answers", "standings", "sittings", "sitting_items"] {
        assert_eq!(site.count(table), 0, "{table}");
    }
}

#[test]
fn the_last_administrator_cannot_leave() {
    let site = Site::new();
    let admin = site.staff("root", "admin");
    admin
        .submit(&admin.get("/account").form("confirm").set("confirm", "on").set("password", PASSWORD))
        .is(409)
        .says("only administrator");
}

#[test]
fn the_command_line_says_why_it_made_no_account() {
    let site = Site::new();
    site.learner("ada");
    let taken = site.run(&["user", "create", "ADA", "--role", "admin", "--password-stdin"]);
    assert!(taken.status == 1 && taken.err.contains("taken"), "{taken:?}");
    assert_eq!(site.run(&["user", "create", "ben", "--role", "king", "--password-stdin"]).status, 2);
}
