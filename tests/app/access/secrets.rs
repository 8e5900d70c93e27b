//! Tries every route for a held answer and for a private exam.

use super::api;
use super::{Things, table::ROUTES};
use crate::support::*;

/// What gives away the answer to the example bank's question on uploads. The last is a comment on it.
const ANSWER: [&str; 5] = [
    "Every copy targets the same URL",
    "Each resent request still creates",
    "Let the camera name the resource",
    "overwrites itself",
    "Go for the idempotent one",
];

/// What gives away that its exam exists. The last is in its image.
const EXAM: [&str; 6] = [
    "Web Fundamentals",
    "HTTP semantics",
    "Retrying requests safely",
    "Duplicate files from a flaky link",
    "A camera sends each photo",
    "If-None-Match:",
];

const QUERIES: [&str; 5] = ["", "?q=duplicates+camera+retry", "?pool=missed&show=every", "?cards=all&all=on", "?try=1"];

fn routes(method: &str) -> impl Iterator<Item = &'static str> {
    let ends_access = |pattern: &&str| ["/logout", "/account/delete", "/account/tokens/{id}"].contains(pattern);
    let patterns = ROUTES.iter().filter_map(move |(route, _)| route.strip_prefix(method));
    patterns.filter(move |pattern| !ends_access(pattern))
}

/// Every page, with each of `sittings` in place of the example one too.
fn read_everything(browser: &Browser, things: &Things, sittings: &[&str]) -> Vec<Page> {
    let mut paths: Vec<String> = routes("GET ").map(|pattern| things.address(pattern)).collect();
    for sitting in sittings {
        let own = routes("GET ").filter_map(|pattern| pattern.strip_prefix("/sittings/{id}"));
        paths.extend(own.map(|end| format!("{sitting}{}", end.replace("{position}", "1"))));
    }
    // The other exam has the same questions.
    paths.extend(paths.clone().iter().filter(|path| path.contains("web-101")).map(|path| path.replace("101", "100")));
    paths.iter().flat_map(|path| QUERIES.map(|query| browser.get(&format!("{path}{query}")))).collect()
}

/// Sends every form with each button that could show an answer.
fn send_everything(browser: &Browser, things: &Things, sittings: &[&str], old_form: &Form) -> Vec<Page> {
    let mut paths: Vec<String> = routes("POST ").map(|pattern| things.address(pattern)).collect();
    for sitting in sittings {
        let own = routes("POST ").filter_map(|pattern| pattern.strip_prefix("/sittings/{id}"));
        paths.extend(own.map(|end| format!("{sitting}{}", end.replace("{position}", "1"))));
    }
    let form = old_form.clone().without("owner").and("body", "Which one?").and("id", &uuid::Uuid::nil().to_string());
    let send = |path: &String| {
        ["reveal", "hint", "again", "check"].map(|button| {
            let form = Form { action: path.clone(), ..form.clone() };
            browser.submit(&form.and(button, "on").and("act", button))
        })
    };
    paths.iter().flat_map(send).collect()
}

/// Calls every operation of the API, with `sitting` in place of the example one too.
fn call_everything(api: &Api, things: &Things, sitting: &str, ticket: &str) -> Vec<Page> {
    let mut replies = Vec::new();
    for (route, ..) in api::OPERATIONS {
        let (method, path, body) = api::example(things, route);
        let body = if route.contains("/questions/{id}/") { serde_json::json!({"ticket": ticket}) } else { body };
        replies.push(api.call(method, &path.replace(&things.address("/sittings/{id}"), sitting), body.clone()));
        replies.push(api.call(method, &path, body));
    }
    replies
}

fn leaks(pages: &[Page], secrets: &[&str]) -> Vec<String> {
    let leak = |page: &Page| Some(format!("{}: {}", page.path, secrets.iter().find(|text| page.html.contains(*text))?));
    pages.iter().filter_map(leak).collect()
}

#[test]
fn no_route_gives_a_held_answer_or_a_private_exam() {
    let site = Site::serve(&["--rate-limits", "off"]);
    site.import(&BankFolder::example()).ok();
    let student = site.learner("owner");
    let old_form = student.get(UPLOADS).form("choice").pick(&[UPLOADS_KEY]);
    let things = Things::of(&site, &student);
    student.answer(UPLOADS, &[UPLOADS_WRONG]);
    let commenter = site.staff("helper", "moderator");
    commenter.submit(&commenter.answer(UPLOADS, &[UPLOADS_KEY]).form("body").set("body", ANSWER[4])).is_ok();
    let outsiders = [Class::new(&site, "rival").teacher, site.visitor()];
    let [own_api, rival_api] = ["owner", "rival"].map(|name| site.token(name, &[]));
    for outsider in &outsiders {
        let pages = read_everything(outsider, &things, &[]);
        assert!(EXAM.iter().all(|text| !leaks(&pages, &[text]).is_empty()), "the exam starts out public");
    }

    let author = site.staff("writer", "author");
    let access = author.get("/author/exams/web-101/access").form("visibility").set("visibility", "classes");
    author.submit(&access.set("class", things.class.path.rsplit('/').next().unwrap())).is_ok();
    author
        .submit(&Form {
            action: "/author/exams/web-100/access".into(),
            fields: vec![
                ("visibility".into(), "classes".into()),
                ("class".into(), things.class.path.replace("/classes/", "")),
            ],
            options: Vec::new(),
        })
        .is_ok();
    things.class.join(&student);
    let assignment = things.class.assign("WEB-101", &["duplicate-uploads"], &[("show_answers", "on_release")]);

    let attack = |browser: &Browser, sittings: &[&str]| {
        let mut pages = read_everything(browser, &things, sittings);
        pages.extend(send_everything(browser, &things, sittings, &old_form));
        pages.extend(read_everything(browser, &things, sittings));
        pages
    };
    assert_eq!(leaks(&attack(&student, &[]), &ANSWER), [""; 0], "before the attempt");
    let attempt = student.begin(&assignment, &[UPLOADS_KEY]);
    assert_eq!(leaks(&attack(&student, &[&attempt]), &ANSWER), [""; 0], "during and after it");
    for outsider in &outsiders {
        assert_eq!(leaks(&attack(outsider, &[&attempt]), &[&ANSWER[..], &EXAM].concat()), [""; 0]);
    }

    let calls = |api| call_everything(api, &things, &attempt, old_form.values("ticket")[0]);
    assert_eq!(leaks(&calls(&own_api), &ANSWER), [""; 0]);
    assert_eq!(leaks(&calls(&rival_api), &[&ANSWER[..], &EXAM].concat()), [""; 0]);

    // No page may depend on whether the answer was right.
    let view = || -> Vec<(String, String)> {
        let replies = [&attempt, &format!("{attempt}/questions/1"), &assignment, "/exams/web-101/readiness"]
            .map(|path| own_api.get(path));
        let pages = read_everything(&student, &things, &[&attempt]).into_iter().chain(replies);
        let changing = regex::Regex::new(r#""now":\d+|quote request \w+"#).unwrap();
        pages.map(|page| (changing.replace_all(&page.text(), "").into_owned(), page.path)).collect()
    };
    let id = attempt.replace("/sittings/", "");
    assert_eq!(site.sql(&format!("select mark_right from sittings where id = '{id}'")), ["1"]);
    view();
    let when_right = view();
    site.sql(&format!(
        "update sitting_items set correct = false where sitting_id = '{id}';
         update sittings set mark_right = 0 where id = '{id}'"
    ));
    for (right, wrong) in when_right.iter().zip(view()) {
        assert_eq!(*right, wrong);
    }

    things.class.teacher.post(&format!("{assignment}/release"), &[]).is_ok();
    let pages = read_everything(&student, &things, &[&attempt]);
    assert!(ANSWER.iter().all(|text| !leaks(&pages, &[text]).is_empty()), "a release shows the answer");
    assert!(!leaks(&calls(&own_api), &ANSWER).is_empty());
}
