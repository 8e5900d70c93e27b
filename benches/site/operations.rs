//! What a learner does. Every reply is checked.

use std::ops::Range;

use rand::RngExt;

use crate::{
    client::{Client, Reply},
    lines::{CLIENTS, Line},
    seed::{self, EXAM},
    stage::Stage,
};

#[derive(Clone, Copy)]
pub enum Operation {
    FloorPage,
    FloorAnswer,
    QuestionPage,
    Answer,
    Save,
    MockPage,
    /// Just after an answer, so that there is something new to show.
    Progress,
    Search,
    StartMock,
    Revalidate,
    Page {
        path: &'static str,
        proof: &'static str,
    },
}

impl Operation {
    /// How many can be got ready at a time. A learner has only one open mock.
    pub fn batch(self) -> usize {
        match self {
            Self::StartMock | Self::Progress => 1,
            Self::Search | Self::Page { .. } => 4,
            _ => 40,
        }
    }
}

/// A request that is ready to send. Where it leads must hold `proof`.
struct Ready {
    learner: usize,
    path: String,
    form: Option<String>,
    proof: &'static str,
}

/// One connection, on which learners take turns.
pub struct Seat<'a> {
    stage: &'a Stage,
    client: Client,
    operation: Operation,
    learners: Range<usize>,
    questions: Range<usize>,
    ready: Vec<Ready>,
    mock: Option<String>,
}

/// The address and fields of a save, as the mock's script sends them.
pub fn save_form(page: &Reply, choice: usize) -> (String, String) {
    let (item, writer, base) = (page.field("item"), page.field("writer"), page.field("base"));
    (format!("{item}/save"), format!("item={item}&writer={writer}&base={base}&sequence=1&millis=5000&choice={choice}"))
}

/// Opens a question, with "Try again" if need be, and fills in its form.
pub async fn answer_form(client: &mut Client, question: usize) -> (String, String) {
    let path = format!("{EXAM}/questions/q{question}");
    let mut page = client.get(&path).await;
    if page.body.contains(r#"name="again""#) {
        let again = client.post(&path, "again=on").await;
        page = client.follow(again).await;
    }
    (path, format!("ticket={}&choice={}&confidence=sure", page.field("ticket"), question % 4))
}

/// The part of a range that falls to one of the clients, or all of one that is too small to share.
fn share(all: Range<usize>, number: usize) -> Range<usize> {
    match all.len() / CLIENTS {
        0 => all,
        each => all.start + number * each..all.start + (number + 1) * each,
    }
}

impl<'a> Seat<'a> {
    pub fn new(stage: &'a Stage, mut client: Client, line: &Line, number: usize) -> Self {
        client.gzip = line.gzip;
        let (learners, questions) = (share(line.learners.clone(), number), share(0..stage.questions, number));
        Self { stage, client, operation: line.operation, learners, questions, ready: Vec::new(), mock: None }
    }

    /// Keeps to one question.
    pub fn stay(&mut self) {
        self.questions.end = self.questions.start + 1;
    }

    /// A question that no waiting request is for.
    fn pick_question(&self) -> usize {
        loop {
            let question = rand::rng().random_range(self.questions.clone());
            if !self.ready.iter().any(|ready| ready.path.ends_with(&format!("/q{question}"))) {
                return question;
            }
        }
    }

    /// Does whatever comes before the request that is measured, such as opening its form.
    pub async fn prepare(&mut self) {
        let (learner, question) = (rand::rng().random_range(self.learners.clone()), self.pick_question());
        self.client.learner = learner;
        let get = |path: String, proof| Ready { learner, path, form: None, proof };
        let post = |(path, form): (String, String), proof| Ready { learner, path, form: Some(form), proof };
        let ready = match self.operation {
            Operation::FloorPage => get(format!("/{question}"), "<h1>"),
            Operation::FloorAnswer => post((format!("/{question}"), "choice=1".into()), "<h1>"),
            Operation::QuestionPage => {
                // Asking for the next try gives the form, and not the breakdown of an earlier answer.
                let tries = "select coalesce(max(tries), 0) from standings join learners l on l.id = learner_id
                             where username_key = 'learner-' || $1
                               and question_id = (select id from questions where source_id = 1 and file_id = 'q' || $2)";
                let tries = sqlx::query_scalar::<_, i32>(tries).bind(learner.to_string()).bind(question.to_string());
                let next_try = tries.fetch_one(&self.stage.pool).await.unwrap() + 1;
                get(format!("{EXAM}/questions/q{question}?try={next_try}"), "Check answer")
            }
            Operation::Answer => post(answer_form(&mut self.client, question).await, "orrect</h2>"),
            Operation::Save => {
                let item = self.next_item().await;
                post(save_form(&self.client.get(&item).await, rand::rng().random_range(0..4)), r#""saved""#)
            }
            Operation::MockPage => get(self.next_item().await, r#"name="writer""#),
            Operation::Progress => {
                let (path, form) = answer_form(&mut self.client, question).await;
                assert_eq!(self.client.post(&path, &form).await.status, 303);
                get(format!("{EXAM}/progress"), "80%")
            }
            Operation::Search => get(format!("{EXAM}/questions?q={}", seed::word(question)), "Situation"),
            Operation::StartMock => {
                // Deleting the last one keeps the learner the same from one start to the next.
                let own = "delete from sittings where learner_id = (select id from learners where username_key = 'learner-' || $1)";
                sqlx::query(own).bind(learner.to_string()).execute(&self.stage.pool).await.unwrap();
                post((format!("{EXAM}/mock"), format!("request={}", rand::random::<u64>())), "")
            }
            Operation::Revalidate => {
                if self.client.held.is_empty() {
                    self.client.held = self.client.get(EXAM).await.tag;
                }
                get(EXAM.into(), "")
            }
            Operation::Page { path, proof } => get(path.into(), proof),
        };
        self.ready.push(ready);
    }

    async fn next_item(&mut self) -> String {
        if self.mock.is_none() {
            self.mock = Some(self.client.post(&format!("{EXAM}/mock"), "request=only&timing=untimed").await.location);
        }
        format!("{}/{}", self.mock.as_ref().unwrap(), self.ready.len() + 1)
    }

    pub async fn perform(&mut self) {
        let Ready { learner, path, form, proof } = self.ready.pop().unwrap();
        self.client.learner = learner;
        let reply = match form {
            Some(form) => self.client.post(&path, &form).await,
            None => self.client.get(&path).await,
        };
        match self.operation {
            Operation::StartMock => assert!(reply.location.starts_with("/sittings/"), "{}", reply.body),
            Operation::Revalidate => assert_eq!(reply.status, 304),
            _ => drop(self.client.follow(reply).await.expect(proof)),
        }
    }
}
