//! The fault run: learners answer, sit mocks, upload offline answers and do assignments whose scores go to a learning
//! platform, while the server and its database are killed and cut apart.
//! `FAULTS=200 cargo test --test app faults -- --nocapture` is the long version.

use axum::Json;
use axum::Router;
use axum::extract::Path;
use axum::routing::post;
use serde_json::Value;
use std::sync::Arc;
use std::{
    collections::BTreeMap,
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    time::Duration,
};
use uuid::Uuid;

use nix::sys::signal::{Signal, kill};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tempfile::TempDir;

use crate::support::*;

const LEARNERS: usize = 4;
const ASSIGNMENTS: usize = 100;
const ATTEMPTS: usize = 20;

#[derive(Default)]
struct Storm {
    /// Each start of the server has a new port.
    url: Mutex<String>,
    over: AtomicBool,
    acknowledged: AtomicUsize,
}

/// A learner who, like a person, sends the same form again until the site takes it.
struct Learner<'a> {
    browser: Browser,
    storm: &'a Storm,
    /// For each question, the verdicts of the answers that the site acknowledged.
    expected: BTreeMap<String, Vec<bool>>,
    rng: ChaCha8Rng,
    name: String,
    /// The latest score of each assignment, in order.
    scores: Vec<usize>,
}

impl Learner<'_> {
    fn insist(&self, method: &str, path: &str, fields: &[(String, String)]) -> Page {
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        let mut reply = None;
        eventually(path, || {
            let browser = self.browser.copy_at(&self.storm.url.lock().unwrap());
            let headers = [("content-type", "application/x-www-form-urlencoded")];
            reply = browser.try_request(method, path, &headers, body.as_bytes()).ok().filter(|page| page.status != 503);
            reply.is_some()
        });
        let page = reply.unwrap();
        if page.status != 303 {
            page.is_ok();
            return page;
        }
        self.storm.acknowledged.fetch_add(usize::from(method == "POST"), SeqCst);
        self.insist("GET", page.header("location"), &[])
    }

    fn choose(&mut self, page: &Page) -> Page {
        let correct = self.rng.random_bool(0.5);
        let form = page.form("choice").pick(&[if correct { "Right" } else { "Wrong 1" }]);
        let id = page.texts(".stem").concat().trim_start_matches("Stem of ").trim_end_matches('.').to_owned();
        self.expected.entry(id).or_default().push(correct);
        self.insist("POST", &form.action, &form.fields)
    }

    fn upload_offline_answers(&mut self) {
        let start = self.insist("GET", "/exams/big-1/practice", &[]).form("request").set("size", "5");
        let session = self.insist("POST", &start.action, &start.fields).path.strip_suffix("/1").unwrap().to_owned();
        let download = self.insist("POST", &format!("{session}/download"), &[]).json();
        for (position, question) in (1..).zip(download["questions"].as_array().unwrap()) {
            let correct = self.rng.random_bool(0.5);
            let choice = (question["key"][0].as_str().unwrap().parse::<usize>().unwrap() + usize::from(!correct)) % 4;
            let id = question.to_string().split_once("Stem of ").unwrap().1.split('.').next().unwrap().to_owned();
            self.expected.entry(id).or_default().push(correct);
            let fields = [
                ("id", Uuid::new_v4().to_string()),
                ("act", "answer".into()),
                ("choice", choice.to_string()),
                ("waited", "0".into()),
            ];
            self.insist(
                "POST",
                &format!("{session}/{position}/sync"),
                &fields.map(|(name, value)| (name.to_owned(), value)),
            );
        }
    }

    fn attempt_assignment(&mut self, round: usize) {
        let right_answers = |learner: &Self| learner.expected.values().flatten().filter(|&&correct| correct).count();
        let before = right_answers(self);
        let assignment = round / ATTEMPTS;
        let mut page = self.insist("POST", &format!("/assignments/{}", assignment + 1), &[]);
        while page.has("[name=choice]") {
            page = self.choose(&page);
        }
        self.insist("POST", &page.form_at("[data-finish]").action, &[]);
        self.scores.truncate(assignment);
        self.scores.push(right_answers(self) - before);
    }

    fn study(&mut self) {
        for round in (0..).take_while(|_| !self.storm.over.load(SeqCst)) {
            if round < ASSIGNMENTS * ATTEMPTS {
                self.attempt_assignment(round);
            }
            self.upload_offline_answers();
            for _ in 0..5 {
                let id = format!("q{}-0", self.rng.random_range(0..9));
                let next_try = self.expected.get(&id).map_or(0, Vec::len) + 1;
                self.choose(&self.insist("GET", &format!("/exams/big-1/questions/{id}?try={next_try}"), &[]));
            }
            let start = self
                .insist("GET", "/exams/big-1/mock", &[])
                .form("request")
                .set("length", "half")
                .set("timing", "untimed");
            let mut page = self.insist("POST", &start.action, &start.fields);
            while page.has("[name=choice]") {
                page = self.choose(&page);
            }
            self.insist("POST", &page.form_at("[data-finish]").action, &[]).says("of 10 right");
        }
    }

    fn recorded(&self) -> BTreeMap<String, Vec<bool>> {
        let mut recorded: BTreeMap<String, Vec<bool>> = BTreeMap::new();
        for answer in self.insist("GET", "/account/export", &[]).json()["answers"].as_array().unwrap() {
            recorded
                .entry(answer["question"].as_str().unwrap().to_owned())
                .or_default()
                .push(answer["correct"] == true);
        }
        recorded
    }
}

/// The last score that a learning platform has received, by its column and its student.
type Gradebook = Arc<Mutex<BTreeMap<(usize, String), u64>>>;

/// Returns its URL.
fn serve_platform(gradebook: Gradebook) -> String {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let receive = move |Path(column): Path<usize>, Json(score): Json<Value>| async move {
        gradebook
            .lock()
            .unwrap()
            .insert((column, score["userId"].as_str().unwrap().into()), score["scoreGiven"].as_u64().unwrap());
    };
    let routes = Router::new()
        .route("/token", post(async || r#"{"access_token": "any"}"#))
        .route("/{column}/scores", post(receive));
    let serve = async { axum::serve(tokio::net::TcpListener::from_std(listener).unwrap(), routes).await.unwrap() };
    std::thread::spawn(|| tokio::runtime::Runtime::new().unwrap().block_on(serve));
    url
}

/// Puts every account in a platform's course, whose assignments are on the second exam.
fn make_course(database: &str, platform: &str) {
    sql(database, &format!("insert into classes (name, join_code, join_expires_at) values ('Course', 'COURSE0000', now());
             insert into class_members (class_id, learner_id, role) select 1, id, 'student' from learners;
             update learners set in_classes = true;
             insert into class_exams (class_id, exam_id) values (1, 2);
             insert into assignments (class_id, exam_id, title, instructions, questions, opens_at, accepts_late, attempts, counts,
                                      show_answers, is_announced)
             select 1, 2, 'Work', '', array(select question_id from addresses where exam_id = 2), now(), false, {ATTEMPTS}, 'latest',
                    'on_finish', true
             from generate_series(1, {ASSIGNMENTS});
             insert into lti_platforms (name, issuer, client_id, deployments, auth_url, token_url, jwks_url, audience, frame_origins)
             values ('School', '{platform}', 'tool', '{{1}}', '{platform}', '{platform}/token', '{platform}', '', '{{}}');
             insert into lti_courses values (1, 1, '1', 'course');
             insert into lti_line_items (class_id, assignment_id, url) select 1, id, '{platform}/' || id from assignments;
             insert into identities select '{platform}', 'tool', username, id from learners"));
}

/// Lets the test end, and not hang, if the thread that makes the faults fails.
struct EndOnDrop<'a>(&'a AtomicBool);

impl Drop for EndOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, SeqCst);
    }
}

#[test]
fn every_acknowledged_write_is_there_exactly_once() {
    let faults: usize = std::env::var("FAULTS").map_or(6, |faults| faults.parse().unwrap());
    let folder = TempDir::new().unwrap();
    run(&mut private(&folder, &["import", BankFolder::generated(9).path()]), "").ok();
    let assigned = BankFolder::generated(1);
    for file in ["bank.yaml", "exams/big.yaml", "concepts/c0000.yaml"] {
        let text = std::fs::read_to_string(format!("{}/{file}", assigned.path())).unwrap();
        assigned.write(file, &text.replace("BIG-1", "BIG-2").replace("generated", "assigned").replace("q0-", "a0-"));
    }
    run(&mut private(&folder, &["import", assigned.path()]), "").ok();
    let mut server = Server::start(&mut private(&folder, &[]));
    let storm = Storm { url: Mutex::new(server.url.clone()), ..Storm::default() };
    let learner = |number: usize| {
        let browser = Browser::new(&server.url);
        let name = format!("learner-{number}");
        browser.sign_up(&name);
        Learner {
            browser,
            name,
            scores: Vec::new(),
            storm: &storm,
            expected: BTreeMap::new(),
            rng: ChaCha8Rng::seed_from_u64(number as u64),
        }
    };
    let mut learners: Vec<Learner> = (0..LEARNERS).map(learner).collect();
    let database = || run(&mut private(&folder, &["database"]), "").ok().out.trim().to_owned();
    let gradebook = Gradebook::default();
    make_course(&database(), &serve_platform(gradebook.clone()));

    std::thread::scope(|scope| {
        let _end = EndOnDrop(&storm.over);
        for learner in &mut learners {
            scope.spawn(|| learner.study());
        }
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for fault in 0..faults {
            // Writes that began after the last fault show that the site has recovered from it.
            let before = storm.acknowledged.load(SeqCst);
            eventually("the site has recovered", || storm.acknowledged.load(SeqCst) > before + 2 * LEARNERS);
            std::thread::sleep(Duration::from_millis(rng.random_range(0..50)));
            match fault % 3 {
                0 => {
                    server.end(Signal::SIGKILL);
                    server = Server::start(&mut private(&folder, &[]));
                    storm.url.lock().unwrap().clone_from(&server.url);
                }
                1 => kill(postmaster(&folder), Signal::SIGKILL).unwrap(),
                _ => {
                    sql(
                        &database(),
                        "select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'cutscore'",
                    );
                }
            }
        }
    });

    let scores = learners.iter().flat_map(|learner| {
        (1..).zip(&learner.scores).map(|(column, &score)| ((column, learner.name.clone()), score as u64))
    });
    let scores: BTreeMap<_, _> = scores.collect();
    assert!(scores.len() >= LEARNERS);
    eventually("the platform has every latest score", || *gradebook.lock().unwrap() == scores);
    // Until then, the assignments that were not reached hold their questions' verdicts.
    sql(&database(), "update classes set archived_at = now()");
    for learner in &learners {
        assert_eq!(learner.recorded(), learner.expected);
    }
    println!("{faults} faults, {} acknowledged writes, none lost or doubled", storm.acknowledged.load(SeqCst));
}
