//! Costs that could grow with the rest of the bank, a text, a concept or a thread. One client measures each.

use std::{
    fmt::Write,
    fs,
    path::Path,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use sqlx::AssertSqlSafe;
use tempfile::TempDir;

use crate::{
    REST,
    client::Client,
    meter,
    seed::{self, EXAM},
    stage::{Server, Stage},
};

const OTHER_QUESTIONS: usize = 16_000;
const LANGUAGES: [&str; 16] = [
    "python", "js", "java", "cs", "cpp", "go", "rust", "ruby", "php", "sql", "bash", "yaml", "html", "css", "scala",
    "r",
];
const CODE: &str = "if (total > 10) { print(\"many\", items[0].name); } // why\n";

struct Bench<'a> {
    stage: &'a Stage,
    site: Server,
}

impl Bench<'_> {
    async fn client(&self) -> Client {
        Client::connect(&self.site.address, 0).await
    }

    async fn cpu_millis(&self, work: impl Future) -> f64 {
        let before = self.stage.cpu(&self.site);
        work.await;
        self.stage
            .cpu(&self.site)
            .iter()
            .zip(&before)
            .map(|(now, before)| now.since(before))
            .sum::<Duration>()
            .as_secs_f64()
            * 1000.0
    }

    /// Returns the CPU of one view after the first, as the median of five rounds.
    async fn view(&self, path: &str, proof: &str) -> f64 {
        const VIEWS: usize = 100;
        let mut client = self.client().await;
        client.get(path).await.expect(proof);
        let mut rounds = Vec::new();
        for _ in 0..5 {
            rounds.push(
                self.cpu_millis(async {
                    for _ in 0..VIEWS {
                        client.get(path).await.expect(proof);
                    }
                })
                .await
                    / VIEWS as f64,
            );
        }
        rounds.sort_by(f64::total_cmp);
        rounds[2]
    }

    async fn sql(&self, statements: String) {
        sqlx::raw_sql(AssertSqlSafe(statements)).execute(&self.stage.pool).await.unwrap();
    }

    /// Edits one question of a source, and then has eight visitors arrive together.
    async fn reload(&self, source: &str) {
        let mut clients = join_all((0..8).map(|_| self.client())).await;
        self.sql(format!(
            "update questions set title = title || '.' where id = (select min(q.id) from questions q join sources s on s.id = source_id where name = '{source}');
             update site set bank_version = bank_version + 1;
             update bank_changes set version = (select bank_version from site) where version is null"
        )).await;
        let visit = async |client: &mut Client| {
            let began = Instant::now();
            client.get(&format!("{EXAM}/questions/q1")).await.expect("Check answer");
            began.elapsed().as_millis()
        };
        let mut waits = Vec::new();
        let cpu = self
            .cpu_millis(async {
                waits = join_all(clients.iter_mut().map(visit)).await;
                // This page waits for every exam.
                clients[0].get("/exams").await.expect("Benchmark");
            })
            .await;
        waits.sort_unstable();
        println!(
            "| A change to the {source} exam | {cpu:.0} ms of CPU. Eight visitors to the bench exam waited {waits:?} ms |"
        );
    }
}

/// One concept for each list of stems.
fn odd_bank(folder: &Path, concepts: &[(&str, Vec<String>)]) {
    seed::bank(folder, "ODD", 4);
    for (name, stems) in concepts {
        let mut text = format!("id: {name}\ntitle: {name}\nobjectives: {{ODD: ['0.0']}}\nquestions:\n");
        for (number, stem) in stems.iter().enumerate() {
            let options = "[{id: a, text: Yes, correct: true}, {id: b, text: No}]";
            writeln!(text, "  - {{id: {name}{number}, stem: {}, options: {options}}}", serde_json::json!(stem))
                .unwrap();
        }
        fs::write(folder.join(format!("concepts/{name}.yaml")), text).unwrap();
    }
}

pub async fn print(stage: &Stage) {
    let bench = Bench { stage, site: stage.serve(&stage.database) };
    let search = format!("{EXAM}/questions?q={}", seed::word(7));
    let alone = bench.view(&search, "Situation").await;
    let [other, odd] = [(); 2].map(|()| TempDir::new().unwrap());
    seed::bank(other.path(), "OTHER", OTHER_QUESTIONS);
    stage.import(other.path());
    let variations = |count: usize| (0..count).map(|number| format!("Variation {number}")).collect();
    odd_bank(
        odd.path(),
        &[
            ("code", LANGUAGES.iter().map(|language| format!("```{language}\n{}```", CODE.repeat(5))).collect()),
            (
                "huge",
                vec![format!("```js\n{}```\n\n", CODE.repeat(20)).repeat(190), format!("{} deep", ">".repeat(30_000))],
            ),
            ("few", variations(4)),
            ("many", variations(3000)),
        ],
    );
    stage.import(odd.path());
    bench.sql("update jobs set run_at = now() + interval '1 day' where every is not null".into()).await;
    bench.sql("vacuum analyze".into()).await;
    println!("| Growth | Cost |\n| --- | --- |");
    println!(
        "| Search | {alone:.2} ms alone, and {:.2} ms beside {OTHER_QUESTIONS} other questions |",
        bench.view(&search, "Situation").await
    );
    for source in ["bench", "other"] {
        bench.reload(source).await;
    }

    let question = |id: &str| format!("/exams/odd/questions/{id}");
    for (id, what) in [("huge0", "A 220 kB stem of code"), ("huge1", "30,000 nested quotes")] {
        let mut bytes = 0;
        let first = bench.cpu_millis(async { bytes = bench.client().await.get(&question(id)).await.body.len() }).await;
        println!(
            "| {what} | {} kB. {first:.0} ms at first, then {:.2} ms |",
            bytes / 1000,
            bench.view(&question(id), "Check answer").await
        );
    }
    let breakdown = async |id: &str| bench.view(&format!("{}/answer", question(id)), "Variation").await;
    println!(
        "| A breakdown | {:.2} ms in a concept of 4, and {:.2} ms in one of 3,000 |",
        breakdown("few0").await,
        breakdown("many0").await
    );
    for (id, count) in [("few1", 1000), ("few2", 10_000)] {
        for _ in 0..count / 500 {
            bench.sql(format!(
                "insert into comments (question_id, revision, author_id, body, typed, legend, state, approved)
                 select q.id, 1, l.id, 'A tip', 'A tip', '', 'visible', true from questions q, learners l where file_id = '{id}' limit 500"
            )).await;
        }
        bench.sql("vacuum analyze comments, thread_places".into()).await;
        println!("| A page of {count} comments | {:.2} ms |", breakdown(id).await);
    }

    let resting = async || {
        tokio::time::sleep(REST).await;
        meter::mebibytes(bench.site.pid, "VmRSS")
    };
    let before = resting().await;
    for number in 0..LANGUAGES.len() {
        bench.client().await.get(&question(&format!("code{number}"))).await.expect(r#"class="h-"#);
    }
    println!("| Highlighting {} languages | {:.0} MiB more |", LANGUAGES.len(), resting().await - before);
}
