//! What is done through one process holds on another at its very next request.

use crate::{
    discussion::{open_site, reader, say},
    support::*,
};

#[test]
fn a_publish_a_suspension_a_quarantine_and_a_role_change_hold_on_the_other_process() {
    let site = open_site();
    let other = Server::start(cutscore(&["--bundled-banks", "off"]).env("DATABASE_URL", &site.database));
    let (admin, ada) = (site.staff("root", "admin"), reader(&site, "ada").copy_at(&other.url));
    let (visitor, author) = (Browser::new(&other.url), site.staff("ben", "author").copy_at(&other.url));
    let id = site.sql("select id from questions where file_id = 'duplicate-uploads'").remove(0);
    let act = |path: &str, act| {
        admin.submit(&admin.get(path).form("act").set("act", act).set("reason", "A reason")).is_ok().status
    };

    visitor.get(UPLOADS).lacks("Zebra");
    let draft = admin.get(&format!("/author/questions/{id}")).form("stamp").set("title", "Zebra").set("do", "submit");
    admin.submit(&admin.submit(&draft).form("stamp").set("do", "publish")).is_ok();
    visitor.get(UPLOADS).says("Zebra");

    let comment = say(&ada, "A tip").form("body").set("body", "Another");
    act(&format!("/moderation/accounts/{}", site.sql("select id from learners where username = 'ada'")[0]), "suspend");
    ada.submit(&comment).is(403);

    act(&format!("/moderation/questions/{id}"), "quarantine");
    ada.get(UPLOADS).is(410);

    author.get("/author").is_ok();
    let account = format!("/admin/users/{}", site.sql("select id from learners where username = 'ben'")[0]);
    admin.submit(&admin.get(&account).form("role").set("role", "learner")).is_ok();
    author.get("/author").is(403);
}

#[test]
fn two_processes_finish_each_expired_mock_once() {
    let site = Site::with(&BankFolder::generated(9));
    let _other = Server::start(cutscore(&["--bundled-banks", "off"]).env("DATABASE_URL", &site.database));
    for _ in 0..30 {
        let guest = site.visitor();
        guest.submit(&guest.start("/exams/big-1/mock", &[]).form("choice").pick(&["Right"]));
    }
    site.sql("update sittings set deadline = now() - interval '1 minute'; update jobs set run_at = now() where every is null");
    eventually("the jobs have run", || site.count("jobs where every is null") == 0);
    assert_eq!(
        [site.count("answers"), site.count("aids"), site.count("sittings where finished_at is null")],
        [30, 30 * 19, 0]
    );
}
