//! The question page, before and after the answer.

use std::collections::HashSet;

use crate::support::*;

fn uploads(correct: bool, aided: bool) -> (String, bool, bool) {
    ("duplicate-uploads".to_owned(), correct, aided)
}

#[test]
fn an_unanswered_page_holds_no_key_and_writes_nothing() {
    let site = Site::new();
    let page = site.visitor().get(UPLOADS);
    page.is_ok().says("Question 5 of 5").says("The album fills with duplicates").says("Check answer");
    for secret in
        ["named-put", "backoff", "Every copy targets", "gentler retry", "Let the camera name", "RFC 9110", "correct"]
    {
        page.lacks(secret);
    }
    assert_eq!(page.header("set-cookie"), "");
    assert_eq!(page.form("choice").options, site.visitor().get(UPLOADS).form("choice").options);
    assert_eq!(site.count("learners"), 0);
}

#[test]
fn the_breakdown_has_every_block_in_order() {
    let site = Site::new();
    let page = site.visitor().answer(RESEND, &["GET,", "PUT,", "POST,"]);
    let lead = [
        "Incorrect",
        "Explanation",
        "Common exam trap",
        "The question",
        "Option by option",
        "Quick answer",
        "Remember it",
    ];
    let folded = ["Quick reference", "Same topic, more angles", "Related questions", "Go deeper"];
    assert_eq!(page.texts("main h2")[..11], [&lead[..], &folded].concat());
    assert!(page.texts("#verdict .choice")[0].contains("POST, to create") && page.has("#verdict .choice .why p"));
    assert_eq!(page.texts(".reason.right").len(), 3, "a missed correct answer is green too");
    let state = |text: &str| page.texts(".reason").into_iter().find(|reason| reason.contains(text)).unwrap();
    assert!(state("GET, to read").contains("Correct, and you chose it"));
    assert!(state("DELETE, to remove").contains("Correct answer"));
    assert!(state("POST, to create").contains("Incorrect, and you chose it"));
    assert!(state("PATCH, to amend").contains("Incorrect"));
    assert_eq!(page.texts(".key li").len(), 3);
    page.says("Written by Cutscore project")
        .says("No review is on record")
        .says("Duplicate files from a flaky link")
        .lacks(UPLOADS_KEY);
}

#[test]
fn learners_get_their_own_orders_and_their_own_letters() {
    let site = Site::new();
    let mut letters = HashSet::new();
    for _ in 0..16 {
        let guest = site.visitor();
        guest.answer(RESEND, &RESEND_KEY);
        let form = guest.get(UPLOADS).form("choice");
        assert_eq!(form.options, guest.get(UPLOADS).form("choice").options);
        let letter = form.option(UPLOADS_WRONG).0[..1].to_owned();
        guest
            .submit(&form.pick(&[UPLOADS_KEY]))
            .says("Correct")
            .says(&format!("A gentler retry, as in {letter}, makes"));
        letters.insert(letter);
    }
    assert!(letters.len() > 1);
}

#[test]
fn ordering_and_matching_are_graded_all_or_nothing() {
    let site = Site::new();
    let guest = site.visitor();
    let (ordering, matching) =
        ("/exams/web-101/questions/order-first-visit", "/exams/web-101/questions/match-refusals");
    guest.answer(ordering, &["Look up", "Look up", "TLS"]).is(422).says("Use each option once");
    guest.answer(ordering, &["Look up", "TLS", "TCP"]).says("Incorrect").says("wrong place").says("You chose");
    guest.answer(ordering, &["Look up", "TCP", "TLS"]).says("Correct");
    guest.answer(matching, &["401", "403"]).is(422).says("every row");
    guest.answer(matching, &["401", "403", "409"]).says("Incorrect");
    guest.answer(matching, &["401", "403", "429"]).says("Correct");
    assert_eq!(guest.answers().iter().map(|answer| answer.1).collect::<Vec<_>>(), [false, true, false, true]);
}

#[test]
fn the_wrong_number_of_choices_keeps_the_ticks_and_uses_no_try() {
    let site = Site::new();
    let guest = site.visitor();
    let sent = guest.get(RESEND).form("choice").pick(&["GET,", "PUT,"]).set("confidence", "unsure");
    let refused = guest.submit(&sent);
    refused.is(422).says("Choose three. You have chosen two.").lacks("Reading asks for no change");
    let kept = refused.form("choice");
    assert_eq!(kept.values("choice").iter().collect::<HashSet<_>>(), sent.values("choice").iter().collect());
    assert_eq!((&kept.options, kept.values("confidence")), (&sent.options, vec!["unsure"]));
    guest.submit(&kept.pick(&RESEND_KEY)).says("Correct");
    assert_eq!(guest.export()["answers"][0]["try"], 1);
}

#[test]
fn a_form_sent_again_is_one_answer_and_the_first_stands() {
    let site = Site::new();
    let ada = site.learner("ada");
    let form = ada.get(UPLOADS).form("choice");
    let wrong = form.clone().pick(&[UPLOADS_WRONG]);
    assert_eq!(at_once(8, |_| ada.submit(&wrong).status), [200; 8]);
    for stale in
        [form.clone().pick(&[UPLOADS_KEY]), form.clone(), form.clone().set("hint", "on"), form.set("reveal", "on")]
    {
        ada.submit(&stale).is_ok().says("Incorrect");
    }
    assert_eq!(ada.answers(), [uploads(false, false)]);
    ada.answer(UPLOADS, &[UPLOADS_KEY]).says("Correct");
    assert_eq!(ada.answers(), [uploads(false, false), uploads(true, false)]);
}

#[test]
fn a_form_served_without_a_cookie_stays_good_and_a_form_from_another_sign_in_is_not_lost() {
    let site = Site::new();
    let browser = site.visitor();
    let early = browser.get(UPLOADS).form("choice").pick(&[UPLOADS_KEY]);
    browser.sign_up("ada");
    browser.submit(&early).says("Correct");

    let second_try = browser.get(&format!("{UPLOADS}?try=2")).form("choice").pick(&[UPLOADS_KEY]);
    browser.post("/logout", &[]);
    let shown_again = browser.submit(&second_try);
    shown_again.is(403).says("signed out");
    browser.sign_in("ada");
    browser.submit(&shown_again.form("choice")).says("Correct");
}

#[test]
fn a_hint_keeps_the_order_and_the_ticks_and_marks_the_answer() {
    let site = Site::new();
    let guest = site.visitor();
    let form = guest.get(UPLOADS).form("choice").pick(&[UPLOADS_KEY]);
    let hinted = guest.submit(&form.clone().set("hint", "on"));
    hinted.says("A gentler retry").lacks("Every copy targets");
    assert_eq!(
        (hinted.form("choice").options, hinted.form("choice").values("choice")),
        (form.options.clone(), form.values("choice"))
    );
    // Going back to the form from before the hint does not shake it off.
    guest.submit(&form).says("Aided: you answered after a hint");
    assert_eq!(guest.answers(), [uploads(true, true)]);
}

#[test]
fn a_reveal_is_no_answer_and_marks_the_next_one() {
    let site = Site::new();
    let guest = site.visitor();
    let revealed = guest.submit(&guest.get(UPLOADS).form("choice").set("reveal", "on"));
    revealed.says("Every copy targets").says("Try again");
    assert_eq!(guest.answers(), []);
    guest.answer(UPLOADS, &[UPLOADS_KEY]).says("after seeing the answer");
    assert_eq!(guest.answers(), [uploads(true, true)]);
}

#[test]
fn readers_get_the_breakdown_and_known_learners_must_ask() {
    let site = Site::new();
    let answer = format!("{UPLOADS}/answer");
    let read = site.visitor().get(&answer);
    read.says("Every copy targets").says("Answer it yourself");
    assert!(read.html.contains("acceptedAnswer") && read.header("set-cookie").is_empty());

    let ada = site.learner("ada");
    let gate = ada.get(&answer);
    gate.says("Show the answer").lacks("Every copy targets");
    ada.submit(&gate.form("reveal").set("reveal", "on")).says("Every copy targets");
    ada.answer(UPLOADS, &[UPLOADS_KEY]);
    assert_eq!(ada.answers(), [uploads(true, true)]);
}

#[test]
fn an_altered_or_borrowed_form_is_refused() {
    let site = Site::new();
    let ada = site.learner("ada");
    let form = ada.get(UPLOADS).form("choice").pick(&[UPLOADS_KEY]);
    let borrowed = ada.get(RESEND).form("choice");
    ada.submit(&form.clone().set("ticket", borrowed.values("ticket")[0])).is(400).says("reload the page");
    ada.submit(&form.clone().set("choice", "99")).is(422).says("not one of the options");
    assert_eq!(ada.answers(), []);
}

#[test]
fn notes_and_bookmarks_are_private_and_a_long_note_is_handed_back() {
    let site = Site::new();
    let (ada, ben) = (site.learner("ada"), site.learner("ben"));
    let page = ada.answer(UPLOADS, &[UPLOADS_KEY]);
    ada.submit(&page.form("bookmarked"));
    let note = "</textarea><script>mine</script>\nsecond line";
    assert_eq!(ada.submit(&page.form("note").set("note", note)).form("note").values("note"), [note]);
    let long = "é".repeat(10_001);
    let refused = ada.submit(&page.form("note").set("note", &long));
    refused.is(422).says("10,000 characters");
    assert_eq!(refused.form("note").values("note"), [long]);
    assert_eq!(ada.export()["notes"][0]["note"], note);

    ben.answer(UPLOADS, &[UPLOADS_KEY]).lacks("second line");
    ada.get("/exams/web-101/questions?pool=bookmarked").says("1 question");
    ben.get("/exams/web-101/questions?pool=bookmarked").says("Nothing matches");
}

#[test]
fn an_answer_records_its_confidence_and_the_learners_own_date() {
    let site = Site::new();
    let dates = ["Pacific/Kiritimati", "Pacific/Pago_Pago"].map(|zone| {
        let guest = site.visitor();
        guest.submit(
            &guest
                .get(UPLOADS)
                .form("choice")
                .pick(&[UPLOADS_KEY])
                .set("time_zone", zone)
                .set("confidence", "guessing"),
        );
        let answer = guest.export()["answers"][0].clone();
        assert!(answer["confidence"] == "guessing" && answer["millis"].is_u64(), "{answer}");
        answer["date"].as_str().unwrap().to_owned()
    });
    assert!(dates[0] > dates[1], "zones 25 hours apart never share a date: {dates:?}");
}

/// Sends an answer while another transaction holds the learner's lock, and has that one do `meanwhile` before it commits.
fn answer_behind(site: &Site, ada: &Browser, meanwhile: &str) {
    let form = ada.get(&format!("{UPLOADS}?try={}", ada.answers().len() + 1)).form("choice").pick(&[UPLOADS_KEY]);
    let wait = "for i in 1..1200 loop exit when exists (select from pg_locks where pg_backend_pid() = any(pg_blocking_pids(pid)));
                perform pg_sleep(0.05); end loop;";
    std::thread::scope(|scope| {
        scope.spawn(|| {
            site.sql(&format!(
                "begin; select id from learners for no key update; do $$ begin {wait} end $$; {meanwhile}; commit"
            ))
        });
        eventually("the lock is held", || {
            site.count("pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'") == 1
        });
        ada.submit(&form).says("Correct");
    });
}

#[test]
fn an_answer_that_waits_behind_a_hint_is_aided() {
    let site = Site::new();
    let ada = site.learner("ada");
    let first_hint = "insert into standings (learner_id, question_id, aid)
                      select l.id, q.id, 'hint' from learners l, questions q where file_id = 'duplicate-uploads'";
    answer_behind(&site, &ada, first_hint);
    answer_behind(&site, &ada, "update standings set aid = 'hint'");
    answer_behind(&site, &ada, "update standings set bookmarked = true");
    assert_eq!(ada.answers().iter().map(|(.., aided)| *aided).collect::<Vec<_>>(), [true, true, false]);
}
