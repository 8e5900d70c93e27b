//! A real site for each test: the built program, on its own database in a real PostgreSQL.

mod api;
mod bank;
mod browser;
mod class;
mod exchange;
mod page;
mod postgres;
mod private;
mod site;
mod smtp;
mod tap;

use std::time::{Duration, Instant};

pub use api::Api;
pub use bank::BankFolder;
pub use browser::{Browser, PASSWORD};
pub use class::Class;
pub use page::{Form, Page};
pub use postgres::{new_database, sql};
pub use private::{is_running, postmaster, private};
pub use site::{Server, Site, cutscore, run};
pub use smtp::Smtp;

/// In the example bank: a single-answer question, with its key and a distractor.
pub const UPLOADS: &str = "/exams/web-101/questions/duplicate-uploads";
pub const UPLOADS_KEY: &str = "Use PUT on a URL";
pub const UPLOADS_WRONG: &str = "Wait twice as long";
/// Its variation, which asks for three options.
pub const RESEND: &str = "/exams/web-101/questions/retry-after-timeout";
pub const RESEND_KEY: [&str; 3] = ["GET,", "PUT,", "DELETE,"];

/// Waits for something that another process does. The limit only keeps a failure from hanging.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(90), "never happened: {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// Runs `work` on several threads at once.
pub fn at_once<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let start = std::sync::Barrier::new(threads);
    std::thread::scope(|scope| {
        let (start, work) = (&start, &work);
        let spawn = |index| {
            scope.spawn(move || {
                start.wait();
                work(index)
            })
        };
        (0..threads).map(spawn).collect::<Vec<_>>().into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}
