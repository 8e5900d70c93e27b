//! The security baseline, limits, and a database that goes away.

use crate::support::*;

fn log_in(site: &Site, name: &str, password: &str) -> Page {
    site.visitor().post_only("/login", &[("username", name), ("password", password)])
}

#[test]
fn wrong_passwords_are_throttled_by_account_and_not_for_the_whole_address() {
    let site = Site::serve(&[]);
    site.learner("ada");
    site.learner("ben");
    assert_eq!(
        log_in(&site, "nobody", "guess").text().replace("nobody", ""),
        log_in(&site, "ben", "guess").text().replace("ben", "")
    );
    for _ in 0..10 {
        log_in(&site, "ada", "guess").is(422);
    }
    let throttled = log_in(&site, "Ada", PASSWORD);
    throttled.is(429).says("Try again in 15 minutes");
    assert!(throttled.header("retry-after").parse::<u32>().is_ok());
    log_in(&site, "ben", PASSWORD).is(303);

    site.sql("update rate_limits set resets_at = now()");
    log_in(&site, "ada", PASSWORD).is(303);
}

#[test]
fn limits_can_be_turned_off() {
    let site = Site::serve(&["--rate-limits", "off"]);
    assert_eq!([(); 12].map(|()| log_in(&site, "ada", "guess").status), [422; 12]);
}

#[test]
fn a_class_behind_one_address_can_all_sign_up_and_practise() {
    let site = Site::new();
    at_once(8, |row| {
        for seat in 0..25 {
            let pupil = site.visitor();
            pupil.answer(UPLOADS, &[UPLOADS_KEY]).is_ok();
            pupil.sign_up(&format!("pupil-{row}-{seat}")).is_ok();
        }
    });
    assert_eq!(site.count("answers join learners on learners.id = learner_id where username is not null"), 200);
}

#[test]
fn cookies_are_guarded_and_stored_only_as_hashes() {
    for (flags, secure) in [(&[][..], false), (&["--public-url", "https://quiz.example"][..], true)] {
        let site = Site::serve(flags);
        let reply = site.visitor().post_only("/signup", &[("username", "ada"), ("password", PASSWORD)]);
        let cookie = reply.is(303).header("set-cookie");
        assert!(
            cookie.contains("HttpOnly") && cookie.contains("SameSite=Lax") && cookie.contains("Secure") == secure,
            "{cookie}"
        );
        let token = cookie.split(['=', ';']).nth(1).unwrap();
        assert_eq!(site.count(&format!("sign_ins where token_hash = sha256('{token}')")), 1);
    }
}

#[test]
fn an_oversized_form_is_refused_by_name() {
    let site = Site::new();
    site.visitor().post(&format!("{UPLOADS}/note"), &[("note", &"x".repeat(200_000))]).is(413).says("128 KiB");
}

#[test]
fn odd_input_never_causes_a_fault() {
    let site = Site::new();
    let ada = site.learner("ada");
    let dashes = "-".repeat(300) + "a";
    for odd in [
        "%00",
        "%ff%fe",
        "'%3B--",
        "%22",
        "a%3A*%20%26%20!",
        "99999999999999999999",
        "-1",
        &dashes,
        &("-!".repeat(90) + "a"),
        &"-a%20".repeat(90),
    ] {
        for page in [
            "questions?q=",
            "questions?page=",
            "questions?objective=",
            "questions/",
            "concepts/",
            "mock?page=",
            "practice?size=",
        ] {
            let status = ada.get(&format!("/exams/web-101/{page}{odd}")).status;
            assert!(matches!(status, 200 | 404), "{page}{odd} gave {status}");
        }
        for page in ["/media/", "/sittings/", "/setup/", "/exams/", "/authors/web-basics/"] {
            ada.get(&format!("{page}{odd}")).is(404).says("See all exams");
        }
    }
    ada.post(&format!("{UPLOADS}/note"), &[("note", "a\0b")]).is_ok();
    log_in(&site, "a\0b", "\0").is(422);
}

#[test]
fn a_banks_text_stays_text_on_every_page() {
    let attack = "</script></title><img src=x onerror=alert(1)>";
    let bank = BankFolder::example();
    bank.edit("exams/web-101.yaml", "title: ", &format!("title: {attack} "));
    bank.edit("bank.yaml", "name: ", &format!("name: {attack} "));
    for field in ["title: ", "text: Use", "why: Every", "trap: ", "summary: "] {
        bank.edit("concepts/idempotent-methods.yaml", field, &field.replace(": ", &format!(": x {attack} ")));
    }
    let site = Site::with(&bank);
    let guest = site.visitor();
    let mut pages =
        vec![guest.get(UPLOADS), guest.get(&format!("{UPLOADS}/answer")), guest.answer(UPLOADS, &[UPLOADS_KEY])];
    let paths = ["", "/questions", "/concepts/idempotent-methods", "/practice", "/mock"]
        .map(|page| format!("/exams/web-101{page}"));
    pages.extend(
        paths
            .iter()
            .map(String::as_str)
            .chain(["/", "/about", "/authors/web-basics/project"])
            .map(|path| guest.get(path)),
    );
    for page in pages {
        page.is_ok().says("onerror=alert(1)");
        assert!(!page.html.contains("<img src=x"), "{}", page.path);
    }
}

#[test]
fn an_image_cannot_run_script() {
    let site = Site::new();
    let reader = site.visitor();
    let image =
        reader.get(&reader.get("/exams/web-101/questions/second-request/answer").attributes("img.visual", "src")[0]);
    assert_eq!(image.is_ok().header("content-type"), "image/svg+xml");
    assert!(image.header("content-security-policy").contains("sandbox"));
}

#[test]
fn without_its_database_the_site_says_so_and_then_recovers() {
    let site = Site::new();
    let ada = site.learner("ada");
    let form = ada.get(UPLOADS).form("choice").pick(&[UPLOADS_KEY]);
    site.cut_database(true);
    ada.get("/healthz").is_ok();
    ada.get("/readyz").is(503);
    ada.submit(&form).is(503).says("Send it again");
    ada.get(UPLOADS).is(503).says("Reload this page");
    site.cut_database(false);
    eventually("the same form is taken", || ada.submit(&form).status == 200);
    assert_eq!(ada.answers().len(), 1);
}
