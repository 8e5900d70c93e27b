//! Many learners at once: a burst of sign-ins, and a mock that all sit together.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use futures_util::future::{join, join_all};
use tokio::time::{MissedTickBehavior, sleep};

use crate::{
    client::{Client, Reply},
    meter::percentile,
    operations::{answer_form, save_form},
    seed::{self, EXAM},
    stage::{Server, Stage},
};

const BURST: usize = 200;
const ARRIVALS: Duration = Duration::from_secs(60);
const SAVE_EVERY: Duration = Duration::from_secs(5);
/// From the first start to the deadline that all share.
const MOCK_LENGTH: Duration = Duration::from_secs(80);

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

pub async fn sign_in_burst(stage: &Stage, site: &Server) {
    let (began, done) = (Instant::now(), Cell::new(false));
    let burst = async {
        let sign_in = async |number: usize| {
            let form = format!("username=learner-{number}&password={}", seed::PASSWORD);
            assert_eq!(Client::connect(&site.address, 0).await.post("/login", &form).await.status, 303);
        };
        join_all((100..100 + BURST).map(sign_in)).await;
        done.set(true);
    };
    let answering = async {
        let (mut client, mut times) = (Client::connect(&site.address, 50).await, Vec::new());
        while !done.get() {
            let (path, form) = answer_form(&mut client, times.len() % stage.questions).await;
            let began = Instant::now();
            let answered = client.post(&path, &form).await;
            client.follow(answered).await.expect("orrect</h2>");
            times.push(millis(began.elapsed()));
            sleep(Duration::from_millis(20)).await;
        }
        times
    };
    let ((), mut times) = join(burst, answering).await;
    times.sort_by(f64::total_cmp);
    println!(
        "{BURST} sign-ins at once took {:.1} s. Meanwhile an answer's p99 was {:.0} ms.",
        began.elapsed().as_secs_f64(),
        percentile(&times, 99)
    );
}

#[derive(Default)]
struct Sat {
    latencies: Vec<f64>,
    /// Replies of 503 with `Retry-After`.
    shed: usize,
    /// Any other failure.
    errors: usize,
    acknowledged: usize,
}

impl Sat {
    async fn timed(&mut self, request: impl Future<Output = Reply>) -> Option<Reply> {
        let began = Instant::now();
        let reply = request.await;
        self.latencies.push(millis(began.elapsed()));
        let is_shed = reply.status == 503 && reply.has_retry_after;
        self.shed += usize::from(is_shed);
        self.errors += usize::from(reply.status >= 400 && !is_shed);
        (reply.status < 400).then_some(reply)
    }
}

/// Opens a question and saves a choice on it every five seconds.
async fn sit(site: &Server, learner: usize, ends: Instant) -> Sat {
    let (mut client, mut sat) = (Client::connect(&site.address, learner).await, Sat::default());
    let Some(started) = sat.timed(client.post(&format!("{EXAM}/mock"), "request=crowd")).await else { return sat };
    let mut tick = tokio::time::interval(SAVE_EVERY);
    tick.set_missed_tick_behavior(MissedTickBehavior::Skip);
    for position in 1.. {
        tick.tick().await;
        if Instant::now() > ends {
            break;
        }
        let Some(page) = sat.timed(client.get(&format!("{}/{position}", started.location))).await else { continue };
        let (path, form) = save_form(&page, position % 4);
        let saved = sat.timed(client.post(&path, &form)).await;
        sat.acknowledged += usize::from(saved.is_some_and(|reply| reply.body.contains("saved")));
    }
    sat
}

pub async fn mock(stage: &Stage, site: &Server, size: usize) {
    let run = async |statements: &'static str| sqlx::raw_sql(statements).execute(&stage.pool).await.unwrap();
    run("truncate sittings cascade; delete from jobs where every is null; analyze sittings, sitting_items").await;
    seed::newcomers(&stage.pool, size).await;
    let (began, answers) = (Instant::now(), stage.count("answers").await);
    let arrive = async |number: usize| {
        sleep(ARRIVALS * number as u32 / size as u32).await;
        sit(site, number + 1, began + MOCK_LENGTH).await
    };
    let crowd = join_all((0..size).map(arrive)).await;
    let mut latencies: Vec<f64> = crowd.iter().flat_map(|sat| sat.latencies.clone()).collect();
    latencies.sort_by(f64::total_cmp);
    let sum = |count: fn(&Sat) -> usize| crowd.iter().map(count).sum::<usize>();
    println!(
        "{size} learners in one mock: of {} requests, {} were shed and {} failed; p99 {:.0} ms. {} choices acknowledged, {} stored.",
        latencies.len(),
        sum(|sat| sat.shed),
        sum(|sat| sat.errors),
        percentile(&latencies, 99),
        sum(|sat| sat.acknowledged),
        stage.count("sitting_items where complete").await,
    );

    // In place of two more hours: every other question gets a choice, and the deadlines, with their grace, come to now.
    run("update sitting_items set choice = '{0}', complete = true, chosen_at = now() where not complete").await;
    run("vacuum analyze sitting_items, sittings").await;
    run("update sittings set deadline = now() - interval '11 seconds'; update jobs set run_at = now() where every is null").await;
    let expired = Instant::now();
    while stage.count("sittings where finished_at is null").await > 0 {
        sleep(Duration::from_millis(250)).await;
    }
    let ready = expired.elapsed().as_secs_f64();
    let (choices, graded) = (stage.count("sitting_items").await, stage.count("answers").await - answers);
    println!(
        "All expired together with {choices} choices: {graded} were graded, and every result was ready after {ready:.1} s."
    );
    Client::connect(&site.address, size).await.get(&format!("{EXAM}/progress")).await.expect("Progress");
}
