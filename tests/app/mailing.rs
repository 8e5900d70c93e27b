//! Mail, against a real SMTP server.

use crate::correcting;
use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    process::Command,
};

use crate::support::{Browser, PASSWORD, Server, Site, Smtp, UPLOADS, UPLOADS_KEY, cutscore, eventually, run};

const ORIGIN: &str = "http://quiz.example";

fn with_mail(site: &Site, smtp_url: &str, arguments: &[&str]) -> Command {
    let mut command = cutscore(arguments);
    command.args(["--public-url", ORIGIN, "--mail-from", "quiz@example.com", "--bundled-banks", "off"]);
    command.env("DATABASE_URL", &site.database).env("CUTSCORE_SMTP_URL", smtp_url);
    command
}

/// The path of the link in a mail that starts with `start`.
fn link(mail: &str, start: &str) -> String {
    let found = mail.lines().find_map(|line| line.strip_prefix(ORIGIN).filter(|path| path.starts_with(start)));
    found.unwrap_or_else(|| panic!("no {start} in {mail}")).to_owned()
}

fn sign_up(server: &Server) -> Browser {
    let ada = Browser::new(&server.url);
    ada.post("/signup", &[("username", "ada"), ("password", PASSWORD), ("email", "ada@example.com")]).is_ok();
    ada
}

#[test]
fn a_confirmed_address_resets_a_password_and_nobody_learns_who_has_one() {
    let (site, smtp) = (Site::serve(&[]), Smtp::start());
    let server = Server::start(&mut with_mail(&site, &smtp.url, &[]));
    let (ada, stranger) = (sign_up(&server), Browser::new(&server.url));
    let confirmation = link(&smtp.receive(), "/confirm/");
    let ask = |who| stranger.post("/reset", &[("who", who)]).html;
    let unconfirmed = ask("ada");
    eventually("the queue empties", || site.count("jobs where kind = 'mail'") == 0);
    assert!(smtp.is_empty());

    ada.get(&confirmation).says("ada@example.com");
    ada.post(&confirmation, &[]).says("Your email is confirmed");
    assert_eq!([ask("nobody"), ask("ADA@example.com")], [unconfirmed.clone(), unconfirmed]);
    let reset = link(&smtp.receive(), "/reset/");
    stranger.post(&reset, &[("password", "walnut harbour violin")]).says("Your password is changed");
    stranger.get(&reset).is(404);
    assert!(ada.get("/account").path.starts_with("/login"));
    ada.post("/login", &[("username", "ada"), ("password", "walnut harbour violin")]).is_ok();

    let change = |password| {
        ada.post("/account/details", &[("time_zone", "UTC"), ("email", "new@example.com"), ("password", password)])
    };
    change("").is(422);
    change("walnut harbour violin").says("not confirmed yet");
    assert!(smtp.receive().contains("To: new@example.com"));
}

#[test]
fn notices_are_mailed_only_on_request_and_one_click_stops_them() {
    let (site, smtp) = (Site::new(), Smtp::start());
    let server = Server::start(&mut with_mail(&site, &smtp.url, &[]));
    let (ada, admin) = (sign_up(&server), site.staff("root", "admin"));
    ada.answer(UPLOADS, &[UPLOADS_KEY]);
    ada.post(&link(&smtp.receive(), "/confirm/"), &[]).is_ok();
    let account = format!("/moderation/accounts/{}", site.sql("select id from learners where username = 'ada'")[0]);
    let suspend = |term| {
        admin.post(&account, &[("act", "suspend"), ("term", term), ("reason", "Rude")]).is_ok();
        eventually("the queue empties", || site.count("jobs where kind = 'mail'") == 0);
    };
    suspend("day");
    assert!(smtp.is_empty());

    ada.post("/account/mail", &[("notices", "on")]).is_ok();
    suspend("week");
    let mail = smtp.receive();
    let stop = link(&mail, "/unsubscribe/");
    assert!(mail.contains("suspended") && mail.contains(&format!("<{ORIGIN}{stop}>")), "{mail}");
    assert!(mail.contains("List-Unsubscribe-Post: List-Unsubscribe=One-Click"), "{mail}");
    admin.post("/admin", &[("name", "Shut"), ("sign_up", "closed"), ("members_only", "on")]).is_ok();
    Browser::new(&server.url).post_only(&stop, &[("List-Unsubscribe", "One-Click")]).is(200);
    suspend("year");
    assert!(smtp.is_empty());
}

#[test]
fn refused_mail_is_listed_and_retried_and_doctor_checks_the_server() {
    let (site, smtp) = (Site::serve(&[]), Smtp::start());
    let server = Server::start(&mut with_mail(&site, &smtp.url, &[]));
    let doctor = |url| run(&mut with_mail(&site, url, &["doctor"]), "").out;
    assert!(doctor(&smtp.url).contains("The mail server answers"));
    let unusable = doctor("ftp://me:hunter2@127.0.0.1");
    assert!(unusable.contains("FAULT   mail") && !unusable.contains("hunter2"), "{unusable}");

    smtp.refuse(true);
    sign_up(&server);
    eventually("the job fails", || site.count("jobs where failures > 0") == 1);
    site.sql("update jobs set run_at = now() + interval '1 hour' where kind = 'mail'");
    assert_eq!(
        site.sql("select (payload - 'learner')::text from jobs where kind = 'mail'"),
        [r#"{"letter": "confirmation"}"#]
    );
    smtp.refuse(false);
    let admin = site.staff("root", "admin");
    admin.submit(&admin.get("/admin/jobs").says("452").form_at("form[action^='/admin/jobs']")).is_ok();
    link(&smtp.receive(), "/confirm/");
}

/// A mail server that gives `refusal` for every recipient.
fn refusing_with(refusal: &'static str) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("smtp://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let replies = lines.map(|line| if line.starts_with("RCPT") { refusal } else { "250 OK" });
            for reply in std::iter::once("220 localhost").chain(replies) {
                write!(&stream, "{reply}\r\n").ok();
            }
        }
    });
    url
}

#[test]
fn mail_to_an_address_that_does_not_exist_is_dropped_but_a_fault_in_the_settings_is_kept() {
    for (refusal, failing) in [("550 5.1.1 No such mailbox", 0), ("550 5.7.1 Relaying denied", 1)] {
        let site = Site::serve(&[]);
        let server = Server::start(&mut with_mail(&site, &refusing_with(refusal), &[]));
        sign_up(&server);
        eventually("the job has run", || site.count("jobs where kind = 'mail' and failures = 0") == 0);
        assert_eq!(site.count("jobs where kind = 'mail'"), failing, "{refusal}");
    }
}

#[test]
fn a_confirmation_says_what_it_did_to_whoever_opens_it() {
    let (site, smtp) = (Site::serve(&[]), Smtp::start());
    let server = Server::start(&mut with_mail(&site, &smtp.url, &[]));
    let ada = sign_up(&server);
    site.learner("grace").post(&link(&smtp.receive(), "/confirm/"), &[]).says("belongs to another account");
    ada.post("/account/details", &[("time_zone", "UTC"), ("email", "new@example.com"), ("password", PASSWORD)]).is_ok();
    site.visitor().post(&link(&smtp.receive(), "/confirm/"), &[]).says("The email address is confirmed");
}

#[test]
fn an_email_change_that_is_refused_is_not_saved() {
    let (site, smtp) = (Site::serve(&[]), Smtp::start());
    let server = Server::start(&mut with_mail(&site, &smtp.url, &[]));
    let ada = sign_up(&server);
    site.sql("update rate_limits set used = 1000 where used > 0");
    let change = [("time_zone", "UTC"), ("email", "new@example.com"), ("password", PASSWORD)];
    ada.post("/account/details", &change).is(429).says("mails");
    assert_eq!(site.sql("select email from learners"), ["ada@example.com"]);
}

#[test]
fn a_correction_is_mailed_to_a_learner_who_asked_for_notices() {
    let (site, smtp) = (Site::with(&correcting::bank(correcting::FIRST)), Smtp::start());
    let server = Server::start(&mut with_mail(&site, &smtp.url, &[]));
    let ada = sign_up(&server);
    ada.post(&link(&smtp.receive(), "/confirm/"), &[]).is_ok();
    ada.post("/account/mail", &[("notices", "on")]).is_ok();
    ada.answer(correcting::QUESTION, &["Right"]);
    correcting::publish(&site, correcting::CORRECTED);
    assert_eq!(link(&smtp.receive(), "/exams/"), correcting::QUESTION);
}

#[test]
fn one_undeliverable_mail_is_a_warning_for_doctor_and_not_a_fault() {
    let (site, smtp) = (Site::serve(&[]), Smtp::start());
    smtp.refuse(true);
    let server = Server::start(&mut with_mail(&site, &smtp.url, &[]));
    sign_up(&server);
    eventually("the mail fails", || site.count("jobs where failures > 0") == 1);
    assert!(run(&mut with_mail(&site, &smtp.url, &["doctor"]), "").ok().out.contains("could not be mailed yet"));
}

#[test]
fn a_reminder_names_the_days_work_once_a_day_until_it_is_stopped() {
    let (site, smtp) = (Site::new(), Smtp::start());
    let server = Server::start(&mut with_mail(&site, &smtp.url, &[]));
    let (ada, plan) = (sign_up(&server), "/exams/web-101/progress/plan");
    let run_job = || {
        site.sql("update jobs set run_at = now() where kind = 'remind'");
        eventually("the job and its mail", || {
            site.count("jobs where kind in ('remind', 'mail') and run_at <= now()") == 0
        });
    };
    assert!(!ada.get(plan).says("Confirm an email address").has("[name=reminder]"));
    ada.post(&link(&smtp.receive(), "/confirm/"), &[]).is_ok();
    ada.submit(&ada.get(plan).form("minutes"));
    run_job();
    assert!(smtp.is_empty(), "reminders are off until they are asked for");

    ada.submit(&ada.get(plan).form("minutes").set("reminder", "0"));
    ada.submit(&ada.get(plan).form("minutes").without("reminder").set("minutes", "30"));
    run_job();
    let mail = smtp.receive();
    assert!(mail.contains("Your WEB-101 plan for today") && mail.contains("- Questions: "), "{mail}");
    run_job();
    assert!(smtp.is_empty());

    site.visitor().post(&link(&mail, "/unsubscribe/"), &[]).says("You are unsubscribed");
    site.sql("update plans set reminded_on = reminded_on - 1");
    run_job();
    assert!(smtp.is_empty() && ada.get(plan).form("minutes").values("reminder") == [""]);
}
