//! The API and its tokens. `access::api` tries each operation by role, scope and owner.

use std::process::Command;

use serde_json::{Value, json};

use crate::{readiness::question, support::*};

fn big_site() -> (Site, Browser, Api) {
    let site = Site::with(&BankFolder::generated(6));
    let ada = site.learner("ada");
    let api = site.token("ada", &[]);
    (site, ada, api)
}

fn position(question: &Value, text: &str) -> usize {
    question["options"]
        .as_array()
        .unwrap()
        .iter()
        .position(|option| option["text"].as_str().unwrap().starts_with(text))
        .unwrap()
}

fn answer(question: &Value, text: &str) -> Value {
    json!({"ticket": question["ticket"], "choice": [position(question, text)]})
}

#[test]
fn a_question_has_no_key_and_an_answer_counts_once_however_late_it_is_repeated() {
    let site = Site::new();
    let ada = site.learner("ada");
    let api = site.token("ada", &[]);
    let served = api.get(UPLOADS).is_ok().lacks("correct").lacks("named-put").lacks("Every copy").json();
    assert!(ada.get(UPLOADS).form("choice").options[position(&served, UPLOADS_KEY)].0.contains(UPLOADS_KEY));
    api.get(&format!("{UPLOADS}/breakdown")).is_problem(409, "not_answered");

    let path = format!("{UPLOADS}/answers");
    api.post(&path, json!({"ticket": served["ticket"], "choice": [9]})).is_problem(422, "invalid_answer");
    api.post(&path, json!({"ticket": "forged", "choice": [0]})).is_problem(422, "invalid_input");
    let first = api.post(&path, answer(&served, UPLOADS_WRONG)).json();
    let key = position(&served, UPLOADS_KEY);
    assert_eq!((&first["correct"], &first["key"]), (&json!(false), &json!([key])));
    assert!(
        first["explanation"].as_str().unwrap().starts_with(&format!("With {} a resent", ["A", "B", "C", "D"][key]))
    );
    api.post(&path, answer(&served, UPLOADS_KEY)).is_problem(409, "already_answered");

    assert_eq!(api.post(&path, answer(&api.get(UPLOADS).json(), UPLOADS_KEY)).json()["correct"], true);
    assert_eq!(api.post(&path, answer(&served, UPLOADS_WRONG)).json(), first);
    assert_eq!(ada.answers().len(), 2);
}

#[test]
fn a_reveal_and_a_lesson_count_as_they_do_on_pages() {
    let (_site, ada, api) = big_site();
    let served = api.get(&question(0, 0)).json();
    api.post(&format!("{}/reveal", question(0, 0)), json!({"ticket": served["ticket"]})).says("Secret reason");
    api.post(&format!("{}/answers", question(0, 0)), answer(&served, "Right")).is_ok();
    assert_eq!(ada.answers(), [("q0-0".to_owned(), true, true)]);
    assert_eq!(api.get("/exams/big-1/lessons/c1").json()["title"], "Concept 1");
    assert_eq!(ada.export()["lessons"][0]["concept"], "c1");
    let readiness = api.get("/exams/big-1/readiness").json();
    assert_eq!((&readiness["verdict"], &readiness["forecast"]), (&json!("too_little_data"), &Value::Null));
}

#[test]
fn a_mock_keeps_its_newest_choice_and_its_answers_until_it_is_finished() {
    let (_site, _, api) = big_site();
    let start = || api.post("/exams/big-1/mocks", json!({})).is(201).json()["id"].as_str().unwrap().to_owned();
    let mock = format!("/sittings/{}", start());
    assert!(mock.ends_with(&start()));
    let first = format!("{mock}/questions/1");
    let served = api.get(&first).lacks("Secret").json();
    let save =
        |text, version: i32| api.call("PUT", &first, json!({"choice": [position(&served, text)], "version": version}));
    save("Wrong 1", 0).is_ok();
    save("Right", 1).is_ok().lacks("Secret");
    save("Right", 1).is_ok();
    save("Wrong 1", 0).is_problem(409, "newer_save");
    assert_eq!(api.call("PUT", &first, json!({"flagged": true})).json()["choice"], json!([position(&served, "Right")]));
    api.call("PUT", &first, json!({"response": 7})).is_problem(422, "invalid_answer");
    api.get(&question(0, 0)).is_problem(409, "answer_held");
    api.get(&mock).lacks("\"correct\":true");

    let result = api.post(&format!("{mock}/finish"), json!({})).json()["result"].clone();
    assert_eq!((&result["right"], &result["questions"]), (&json!(1), &json!(18)));
    save("Wrong 1", 2).is_problem(409, "sitting_finished");
    assert_eq!(api.get(&first).json()["breakdown"]["correct"], true);
}

#[test]
fn a_session_is_made_once_for_each_key_and_grades_at_once() {
    let (_site, ada, api) = big_site();
    let start = |key| {
        api.send("POST", "/exams/big-1/sessions", &[("idempotency-key", key)], b"{\"size\": 2}").json()["id"].clone()
    };
    assert_eq!(start("one"), start("one"));
    let item = format!("/sittings/{}/questions/2", start("two").as_str().unwrap());
    let choice = json!({"choice": [position(&api.get(&item).json(), "Right")]});
    for _ in 0..2 {
        assert_eq!(api.post(&format!("{item}/answers"), choice.clone()).json()["breakdown"]["correct"], true);
    }
    assert_eq!(ada.answers().len(), 1);
    let newest = api.get("/exams/big-1/sittings?limit=1").json();
    let rest = api.get(&format!("/exams/big-1/sittings?cursor={}", newest["next_cursor"].as_str().unwrap())).json();
    assert_eq!(
        [&newest["items"][0]["id"], &rest["items"][0]["id"], &rest["next_cursor"]],
        [&start("two"), &start("one"), &Value::Null]
    );
}

#[test]
fn a_cursor_skips_and_repeats_nothing_while_its_list_changes() {
    let bank = BankFolder::generated(6);
    let site = Site::with(&bank);
    site.learner("ada");
    let api = site.token("ada", &[]);
    let ids = |page: &Value| -> Vec<String> {
        page["items"].as_array().unwrap().iter().map(|item| item["id"].to_string()).collect()
    };
    let all = ids(&api.get("/exams/big-1/questions").json());
    let first = api.get("/exams/big-1/questions?limit=3").json();
    site.import(bank.remove("concepts/c0000.yaml")).ok();
    let rest = api.get(&format!("/exams/big-1/questions?cursor={}", first["next_cursor"].as_str().unwrap())).json();
    assert_eq!(([ids(&first), ids(&rest)].concat(), all.len()), (all, 18));
    assert_eq!(ids(&api.get("/exams/big-1/questions?lesson=c2&q=stem").json()).len(), 3);
    for query in ["limit=0", "limit=201", "cursor=%00"] {
        api.get(&format!("/exams?{query}")).is_problem(422, "invalid_input");
    }
}

#[test]
fn a_class_runs_from_creation_to_gradebook_and_its_writes_are_logged() {
    let (site, ada, student) = big_site();
    site.staff("teacher", "instructor");
    let api = site.token("teacher", &["--label", "Sync"]);
    let class = api.post("/classes", json!({"name": "Evening class"})).is(201).json();
    student.post("/memberships", json!({"code": class["join_url"]})).is_ok().lacks("/join/");
    let path = format!("/classes/{}", class["id"]);
    let mut new = json!({"title": "Quiz", "exam": "big-1", "questions": ["q0-0", "nope"], "due_at": "2100-01-01T00:00:00Z", "show_answers": "after_due"});
    api.post(&format!("{path}/assignments"), new.clone()).is_problem(422, "invalid_input").says("nope");
    new["questions"][1] = json!("q1-0");
    let assignment = api.post(&format!("{path}/assignments"), new).is(201).json();
    let own = assignment["url"].as_str().unwrap().replace(&site.server.url, "");
    ada.sit(&own, &["Right"]);

    let score = || api.get(&format!("{path}/gradebook")).json()["rows"][0]["scores"][0].clone();
    assert_eq!(
        [&score()["assignment"], &score()["right"], &score()["questions"]],
        [&assignment["id"], &json!(1), &json!(2)]
    );
    assert_eq!(student.get(&own).json()["work"]["right"], Value::Null);
    api.call("PATCH", &own, json!({"closes_at": "2101-01-01T00:00:00Z"})).is(422).says("accepts_late");
    let changed = api.call("PATCH", &own, json!({"due_at": null, "show_answers": "on_finish"})).json();
    assert_eq!((&changed["due_at"], &changed["title"]), (&Value::Null, &json!("Quiz")));
    assert_eq!(student.get(&own).json()["work"]["right"], 1);
    api.call("PUT", &format!("{own}/students/{}", site.id_of("ada")), json!({"right": 2, "questions": 2})).is_ok();
    assert_eq!(score()["right"], 2);
    site.staff("root", "admin").get("/admin/log").says("Called POST /api/v1/classes with the token “Sync”");
}

#[test]
fn an_import_has_a_dry_run_and_a_bad_file_changes_nothing() {
    let site = Site::serve(&[]);
    site.staff("writer", "author");
    let api = site.token("writer", &[]);
    let good = "Which?\nA. This\nB. That\nANSWER: A\n";
    let import = |query: &str, file: &str| {
        api.send("POST", &format!("/imports?name=quiz.txt&exam=NEW-1{query}"), &[], file.as_bytes())
    };
    import("", &format!("{good}\nAnd?\nA. One\nB. Two\nANSWER: E\n"))
        .is_problem(422, "import_refused")
        .says("quiz.txt:");
    assert_eq!(import("&dry_run=true", good).json()["new"].as_array().unwrap().len(), 1);
    import("&dryrun=true", good).is_problem(422, "invalid_input").says("dryrun");
    assert_eq!(site.count("questions"), 0);
    assert_eq!(import("&visibility=members", good).json()["new"], import("", good).json()["unchanged"]);
    site.visitor().get("/exams/new-1").is(404);
    let access = |body| api.call("PUT", "/exams/new-1/access", body);
    access(json!({"visibility": "members", "sample": 1})).is_ok();
    access(json!({"visibility": "classes", "classes": [9]})).is(422).says("no class 9");
    assert_eq!(access(json!({"visibility": "staff"})).json()["sample"], 1);
    api.post("/exams/new-1/sessions", json!({"domains": ["1", "zz"]})).is(422).says("`zz`");
    api.get("/exams/new-1/exports/gift/file").says("=This");
}

#[test]
fn bad_requests_get_problem_documents_that_name_the_cause() {
    let site = Site::serve(&[]);
    site.staff("root", "admin");
    let api = site.token("root", &[]);
    api.get("/nothing").is_problem(404, "not_found");
    api.post("/me", json!({})).is_problem(405, "method_not_allowed");
    api.send("POST", "/classes", &[], b"{").is_problem(400, "malformed_request");
    api.post("/classes", json!({"name": 7})).is_problem(422, "invalid_input").says("name: invalid type");
    api.post("/classes", json!({"name": "A", "nmae": "B"})).is_problem(422, "invalid_input").says("nmae");
    api.post("/classes", json!({"name": "A\0"})).is_problem(422, "invalid_input").says("NUL");
    api.post("/classes", json!({"name": "A".repeat(200_000)})).is_problem(413, "too_large");
    api.post("/accounts", json!({"username": "ROOT", "password": PASSWORD})).is_problem(422, "username_taken");
    api.call("PATCH", &format!("/accounts/{}", site.id_of("root")), json!({"role": "learner"}))
        .is_problem(409, "last_admin");

    site.sql("update rate_limits set used = 1200");
    assert_ne!(api.get("/me").is_problem(429, "rate_limited").header("retry-after"), "");
    site.cut_database(true);
    assert_ne!(api.get("/me").is_problem(503, "unavailable").header("retry-after"), "");
}

#[test]
fn a_token_is_shown_once_stored_hashed_and_ends_by_expiry_revocation_or_a_new_password() {
    let site = Site::serve(&[]);
    let ada = site.learner("ada");
    let form = ada.get("/account/tokens").lacks("Manage accounts").form("label").set("label", "Phone");
    ada.submit(&form.clone().set("password", "wrong")).is(422);
    let api = Api::new(&site, &ada.submit(&form.set("password", PASSWORD)).texts(".secret")[0]);
    assert_eq!(api.get("/me").json()["scopes"], json!(["read"]));
    ada.get("/account/tokens").says("Last used").lacks(&api.token);
    assert!(!site.sql("select api_tokens::text from api_tokens")[0].contains(&api.token[9..]));
    Api::new(&site, ada.cookie.lock().unwrap().split_once('=').unwrap().1).get("/me").is(401);

    site.sql("update api_tokens set expires_at = now()");
    api.get("/me").is_problem(401, "invalid_token");
    let api = site.token("ada", &["--days", "1"]);
    site.run(&["token", "revoke", "ada", &site.run(&["token", "list", "ada"]).out[..36]]).ok();
    api.get("/me").is(401);
    let api = site.token("ada", &[]);
    site.run(&["user", "set-password", "ada", "--password-stdin"]).ok();
    api.get("/me").is(401);
}

#[test]
fn a_token_follows_its_accounts_role_suspension_and_two_step_rule() {
    let site = Site::new();
    site.staff("writer", "author");
    let api = site.token("writer", &[]);
    let export = || api.get("/exams/web-101/exports/gift");
    export().is_ok();
    site.sql("update site_settings set settings = '{\"staff_two_step\": true}'");
    export().is_problem(403, "two_step_required");
    site.sql("update site_settings set settings = '{}'");
    let moderator = site.staff("root", "admin");
    let suspension = moderator.get(&format!("/moderation/accounts/{}", site.id_of("writer"))).form("reason");
    moderator.submit(&suspension.set("reason", "Spam").set("act", "suspend")).is_ok();
    export().is_problem(403, "suspended");
    site.run(&["user", "set-role", "writer", "learner"]).ok();
    export().is_problem(403, "role_required");
    api.get("/exams").is_ok();
    site.sql("update learners set disabled_at = now()");
    api.get("/exams").is(401);
}

#[test]
fn the_examples_in_the_docs_work() {
    let site = Site::serve(&[]);
    site.staff("root", "admin");
    let docs = std::fs::read_to_string("docs/api.md").unwrap();
    // The first block makes the token.
    let blocks: Vec<&str> = docs.split("```sh\n").skip(2).map(|block| block.split("```").next().unwrap()).collect();
    let folder = tempfile::TempDir::new().unwrap();
    let mut shell = Command::new("bash");
    shell.args(["-euo", "pipefail", "-c", &blocks.concat()]).current_dir(&folder).env("no_proxy", "*");
    let ran = run(shell.env("SITE", &site.server.url).env("TOKEN", site.token("root", &[]).token), "").ok();
    assert!(ran.out.contains("\"correct\"") && ran.out.contains("\"username\": \"student\""), "{ran:?}");
    assert_eq!(["answers", "assignments"].map(|table| site.count(table)), [1, 1]);
    assert!(std::fs::read(folder.path().join("net-101.zip")).unwrap().starts_with(b"PK"));
}
