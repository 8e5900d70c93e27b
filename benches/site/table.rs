//! Measuring each line, and printing the table.

use std::time::{Duration, Instant};

use crate::{
    client::Client,
    lines::{CLIENTS, Line},
    meter,
    operations::Seat,
    stage::{Server, Stage},
    storage::Scans,
    tap::Tap,
};

const ROUND_TIME: Duration = Duration::from_millis(700);

struct Cost {
    cpu_millis: f64,
    /// PostgreSQL's part of that.
    database_share: f64,
    /// In milliseconds, sorted.
    latencies: Vec<f64>,
}

pub async fn print(stage: &Stage, site: &Server, lines: &[Line], rounds: usize) {
    let floor = stage.serve_floor(&stage.database);
    // The lines take turns, so that a slow moment on the machine falls on all alike. The first round only warms up.
    let mut costs: Vec<Vec<Cost>> = lines.iter().map(|_| Vec::new()).collect();
    for round in 0..=rounds {
        for (line, costs) in lines.iter().zip(&mut costs) {
            let cost = measure(stage, if line.is_floor() { &floor } else { site }, line).await;
            costs.extend((round > 0).then_some(cost));
        }
    }
    costs.iter_mut().for_each(|rounds| rounds.sort_by(|a, b| a.cpu_millis.total_cmp(&b.cpu_millis)));
    let median = |line: usize| &costs[line][rounds / 2];

    let (tap, tapped) = Tap::on(&stage.database);
    let (tapped_site, tapped_floor) = (stage.serve(&tapped), stage.serve_floor(&tapped));
    Client::connect(&tapped_site.address, 0).await.get("/").await.expect("Benchmark");
    let head = "| Operation | CPU, ms | In PostgreSQL | Times the floor | Target | p50, ms | p99, ms | Statements | Tables read whole |";
    println!("{head}\n{}|", "| --- ".repeat(9));
    let mut scans = Scans::count(stage).await;
    for (index, line) in lines.iter().enumerate() {
        let cost = median(index);
        let statements =
            statements(stage, if line.is_floor() { &tapped_floor } else { &tapped_site }, line, &tap).await;
        let earlier = std::mem::replace(&mut scans, Scans::count(stage).await);
        println!(
            "| {} | {:.2} | {:.0}% | {:.1} | {} | {:.1} | {:.1} | {statements} | {} |",
            line.name,
            cost.cpu_millis,
            cost.database_share * 100.0,
            cost.cpu_millis / median(line.floor).cpu_millis,
            line.target.map(|most| most.to_string()).unwrap_or_default(),
            meter::percentile(&cost.latencies, 50),
            meter::percentile(&cost.latencies, 99),
            scans.since(&earlier).join(", "),
        );
    }
    println!();
}

/// With caches warm: the least of a few runs, which also leaves out the job workers'.
async fn statements(stage: &Stage, server: &Server, line: &Line, tap: &Tap) -> usize {
    let mut seat = Seat::new(stage, Client::connect(&server.address, 0).await, line, 0);
    seat.stay();
    let mut least = usize::MAX;
    for _ in 0..20 {
        seat.prepare().await;
        let before = tap.statements();
        seat.perform().await;
        least = least.min(tap.statements() - before);
    }
    least
}

/// Each client gets a batch of requests ready, which is not measured, and then all send theirs.
async fn measure(stage: &Stage, server: &Server, line: &Line) -> Cost {
    let mut seats = Vec::new();
    for number in 0..CLIENTS {
        seats.push(Seat::new(stage, Client::connect(&server.address, 0).await, line, number));
    }
    let (mut cpu, mut spent, mut latencies) = ([Duration::ZERO; 2], Duration::ZERO, Vec::new());
    while spent < ROUND_TIME {
        let batch = line.operation.batch();
        everyone(&mut seats, async |seat| {
            for _ in 0..batch {
                seat.prepare().await;
            }
            Vec::new()
        })
        .await;
        let (began, before) = (Instant::now(), stage.cpu(server));
        let timed = everyone(&mut seats, async |seat| {
            let mut times = Vec::new();
            for _ in 0..batch {
                let began = Instant::now();
                seat.perform().await;
                times.push(began.elapsed().as_secs_f64() * 1000.0);
            }
            times
        });
        latencies.extend(timed.await);
        for (part, now) in stage.cpu(server).iter().enumerate() {
            cpu[part] += now.since(&before[part]);
        }
        spent += began.elapsed();
    }
    latencies.sort_by(f64::total_cmp);
    let [app, database] = cpu.map(|time| time.as_secs_f64() * 1000.0 / latencies.len() as f64);
    Cost { cpu_millis: app + database, database_share: database / (app + database), latencies }
}

async fn everyone<'a>(seats: &mut [Seat<'a>], work: impl AsyncFn(&mut Seat<'a>) -> Vec<f64>) -> Vec<f64> {
    futures_util::future::join_all(seats.iter_mut().map(|seat| work(seat))).await.concat()
}
