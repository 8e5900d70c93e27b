//! The administrator's pages, and recovery from the command line.

use crate::support::{Browser, PASSWORD, Page, Server, Site, UPLOADS, UPLOADS_KEY, at_once, cutscore, eventually};

fn user(site: &Site, name: &str) -> String {
    format!("/admin/users/{}", site.sql(&format!("select id from learners where username = '{name}'"))[0])
}

fn made_link(site: &Site, page: &Page) -> String {
    page.texts(".secret")[0].strip_prefix(&site.server.url).unwrap().to_owned()
}

#[test]
fn a_private_site_shows_only_its_ways_in_on_every_process() {
    let site = Site::new();
    let second = Server::start(cutscore(&["--bundled-banks", "off"]).env("DATABASE_URL", &site.database));
    let (admin, stranger) = (site.staff("root", "admin"), Browser::new(&second.url));
    let image = format!("/media/{}", site.sql("select digest from media")[0]);
    stranger.answer(UPLOADS, &[UPLOADS_KEY]).is_ok();
    admin.post("/admin/legal/privacy", &[("text", "We keep **little**. <script>x</script>")]).is_ok();
    let logo = "--b\r\ncontent-disposition: form-data; name=\"file\"; filename=\"a\"\r\n\r\n<svg/>\r\n--b--\r\n";
    admin
        .request("POST", "/admin/logo", &[("content-type", "multipart/form-data; boundary=b")], logo.as_bytes())
        .is(303);
    admin.post("/admin", &[("name", "<Acme>"), ("sign_up", "closed"), ("members_only", "on")]).is_ok();

    for path in ["/", UPLOADS, "/sitemap.xml", &image, "/account"] {
        assert!(stranger.get(path).path.starts_with("/login"), "{path}");
    }
    assert!(admin.get(&image).is_ok().header("cache-control").starts_with("private"));
    let login = stranger.get("/login");
    assert_eq!(login.texts(".brand"), ["<Acme>"]);
    assert_eq!(stranger.get(&login.attributes(".brand img", "src")[0]).header("content-type"), "image/svg+xml");
    assert!(login.has("footer a[href='/legal/privacy']"));
    assert!(!stranger.get("/legal/privacy").says("We keep").has("main script"));
    stranger.get("/legal/terms").is(404);
    stranger.post("/signup", &[("username", "eve"), ("password", PASSWORD)]).is(403);
}

#[test]
fn an_invitation_makes_one_account_and_guests_can_be_turned_off() {
    let site = Site::new();
    let admin = site.staff("root", "admin");
    admin.post("/admin", &[("name", "Acme"), ("sign_up", "invitation")]).is_ok();
    assert!(site.visitor().answer(UPLOADS, &[UPLOADS_KEY]).path.starts_with("/login"));
    site.visitor().get("/signup").is(403);
    let link = made_link(&site, &admin.post("/admin/invitations", &[("note", "Ada")]));
    at_once(3, |number| {
        let invitation = link.split_once('=').unwrap().1;
        let fields = [("username", &*format!("ada{number}")), ("password", PASSWORD), ("invitation", invitation)];
        site.visitor().post("/signup", &fields).status
    });
    assert_eq!(site.count("learners"), 2);
    site.visitor().get(&link).is(403);
}

#[test]
fn a_hidden_exam_is_gone_until_it_is_shown_again() {
    let site = Site::new();
    let admin = site.staff("root", "admin");
    let exam = format!("/admin/exams/{}", site.sql("select id from exams where code_key = 'web-101'")[0]);
    admin.post(&exam, &[("hidden", "true")]).says("Hidden");
    site.visitor().get(UPLOADS).is(404);
    assert!(!site.visitor().get("/sitemap.xml").html.contains("web-101"));
    admin.post(&exam, &[("hidden", "false")]).is_ok();
    site.visitor().get(UPLOADS).is_ok();
    admin.get("/admin/log").says("Hid the exam WEB-101");
}

#[test]
fn the_last_administrator_stays_and_recovers_from_the_command_line() {
    let site = Site::serve(&[]);
    let (admin, ada) = (site.staff("root", "admin"), site.learner("ada"));
    assert_eq!(admin.get("/admin/users?q=AD").texts(".row a"), ["ada"]);
    admin.post(&format!("{}/role", user(&site, "root")), &[("role", "author")]).is(409);
    assert_ne!(site.run(&["user", "set-role", "root", "learner"]).status, 0);
    admin.post(&format!("{}/role", user(&site, "ada")), &[("role", "admin")]).is_ok();
    ada.get("/admin/log").says("Set the role to administrator");
    let both = [(&admin, user(&site, "root")), (&ada, user(&site, "ada"))];
    at_once(2, |one| both[one].0.post(&format!("{}/role", both[one].1), &[("role", "learner")]).status);
    assert_eq!(site.count("learners where role = 'admin'"), 1);

    site.run(&["user", "set-role", "root", "admin"]).ok();
    site.run(&["user", "set-password", "root", "--password-stdin"]).ok();
    assert!(admin.get("/admin").path.starts_with("/login"));
    admin.sign_in("root").is_ok();
    admin.get("/admin/log").says("Set the password").says("The command line");
}

#[test]
fn abandoned_guests_and_expired_links_are_cleaned_up() {
    let site = Site::new();
    site.staff("root", "admin").post("/admin/invitations", &[]).is_ok();
    site.visitor().answer(UPLOADS, &[UPLOADS_KEY]);
    site.sql("update sign_ins set last_used_at = now() - interval '181 days'; update links set expires_at = now()");
    let active = site.visitor();
    active.answer(UPLOADS, &[UPLOADS_KEY]);
    site.sql("update learners set created_at = now() - interval '1 year'; update jobs set run_at = now()");
    eventually("the tidy job runs", || site.count("learners") == 2);
    assert_eq!((site.count("links"), site.count("answers"), active.answers().len()), (0, 1, 1));
}

#[test]
fn the_log_names_only_the_settings_that_changed() {
    let site = Site::serve(&[]);
    let admin = site.staff("root", "admin");
    let form = admin.get("/admin").form("sign_up").set("sign_up", "closed");
    admin.submit(&form).is_ok();
    admin.submit(&form).is_ok();
    assert_eq!(
        site.sql("select action from staff_actions where not by_command"),
        ["Changed the settings: sign-up closed"]
    );
}

#[test]
fn a_spent_reset_link_leads_to_a_new_one() {
    let site = Site::serve(&[]);
    let (admin, ada) = (site.staff("root", "admin"), site.learner("ada"));
    let link = made_link(&site, &admin.post(&format!("{}/reset", user(&site, "ada")), &[]));
    ada.post(&link, &[("password", PASSWORD)]).is_ok();
    assert!(ada.get(&link).is(404).says("has been used").has("main a[href='/reset']"));
}
