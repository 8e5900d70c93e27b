//! Measures what pages cost against the floor. `docs/performance.md` gives the method. Linux only.
//!
//! `cargo bench --bench site` runs the usual site, and `cargo bench --bench site -- --help` lists the options.

mod client;
mod crowd;
mod floor;
mod growth;
mod lines;
mod meter;
mod operations;
mod seed;
mod stage;
mod storage;
mod table;
#[expect(dead_code, reason = "the tests also use it to cut the database off")]
#[path = "../../tests/app/support/tap.rs"]
mod tap;

use std::time::Duration;

use clap::Parser;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use stage::Stage;

/// Long enough for spare threads to end, and for freed memory to go back to the system.
const REST: Duration = Duration::from_secs(15);

#[derive(Parser)]
struct Options {
    /// Multiplies the 2,000 questions, 2,000 learners and 200,000 answers
    #[arg(long, default_value_t = 1)]
    scale: usize,
    /// Sizes of a crowd that sits one mock
    #[arg(long, value_delimiter = ',')]
    crowd: Vec<usize>,
    /// Measure only the floor and the lines whose names hold one of these
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// Also measure the costs that could grow with the bank, a text, a concept or a thread
    #[arg(long)]
    growth: bool,
    /// How many times each line is measured
    #[arg(long, default_value_t = 5)]
    rounds: usize,
    /// The build to measure
    #[arg(long, default_value = env!("CARGO_BIN_EXE_cutscore"))]
    program: String,
    /// Serve the floor, as the benchmark's own child
    #[arg(long, hide = true)]
    floor: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let options = Options::parse();
    if options.floor {
        // It gets the same kind of runtime as the site.
        return std::thread::spawn(|| tokio::runtime::Runtime::new().unwrap().block_on(floor::serve())).join().unwrap();
    }
    // Each learner in a crowd has a connection.
    let (_, most_files) = getrlimit(Resource::RLIMIT_NOFILE).unwrap();
    setrlimit(Resource::RLIMIT_NOFILE, most_files, most_files).unwrap();

    let stage = Stage::set(&options.program, options.scale).await;
    let site = stage.serve(&stage.database);
    let memory = |when: &str| {
        let (now, most) = (meter::mebibytes(site.pid, "VmRSS"), meter::mebibytes(site.pid, "VmHWM"));
        println!("{when}, the app holds {now:.0} MiB, and has held at most {most:.0} MiB.\n");
    };
    stage.settle(&site).await;
    tokio::time::sleep(REST).await;
    memory("Idle");
    table::print(&stage, &site, &lines::chosen(stage.learners, &options.only), options.rounds).await;
    memory("After the table");
    crowd::sign_in_burst(&stage, &site).await;
    memory("After the sign-ins");
    for size in options.crowd {
        crowd::mock(&stage, &site, size).await;
        memory("After the mock");
    }
    tokio::time::sleep(REST).await;
    memory("Idle again");
    storage::print_sizes(&stage.pool).await;
    if options.growth {
        drop(site);
        growth::print(&stage).await;
    }
}
