//! The seeded database and the servers on it. All stop when dropped.

use std::path::Path;
use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use sqlx::{AssertSqlSafe, PgPool};
use tempfile::TempDir;

use crate::{client::Client, meter::Cpu, seed};

pub struct Stage {
    program: String,
    pub database: String,
    pub pool: PgPool,
    pub questions: usize,
    pub learners: usize,
    postmaster: u32,
    holder: Child,
    folder: TempDir,
}

pub struct Server {
    pub address: String,
    pub pid: u32,
    process: Child,
}

fn first_line(process: &mut Child) -> String {
    BufReader::new(process.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
}

fn import(program: &str, database: &str, bank: &Path) {
    let output = Command::new(program).arg("import").arg(bank).env("DATABASE_URL", database).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

impl Stage {
    /// On the private cluster, whose settings are the durable ones that users get.
    pub async fn set(program: &str, scale: usize) -> Self {
        let folder = TempDir::new().unwrap();
        let mut holder = Command::new(program);
        holder.arg("database").env_remove("DATABASE_URL").env("CUTSCORE_DATA_DIR", folder.path().join("data"));
        let mut holder = holder.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let database = first_line(&mut holder);
        let postmaster = fs::read_to_string(folder.path().join("data/postgres/data/postmaster.pid")).unwrap();

        let (bank, questions, learners) = (folder.path().join("bank"), 2000 * scale, 2000 * scale);
        seed::bank(&bank, "BENCH", questions);
        import(program, &database, &bank);
        let pool = PgPool::connect(&database).await.unwrap();
        seed::learners(&pool, learners).await;
        let postmaster = postmaster.lines().next().unwrap().parse().unwrap();
        Self { program: program.to_owned(), database, pool, questions, learners, postmaster, holder, folder }
    }

    pub fn import(&self, bank: &Path) {
        import(&self.program, &self.database, bank);
    }

    pub fn serve(&self, database: &str) -> Server {
        let mut command = Command::new(&self.program);
        // Counting scans cuts the site's connections, of which it would complain.
        let log = fs::File::options().create(true).append(true).open(self.folder.path().join("site.log")).unwrap();
        Server::start(command.args(["--listen", "127.0.0.1:0", "--bundled-banks", "off"]).stderr(log), database)
    }

    pub fn serve_floor(&self, database: &str) -> Server {
        Server::start(Command::new(std::env::current_exe().unwrap()).arg("--floor"), database)
    }

    /// Waits for the repeating jobs' first run, reports its cost, and keeps them out of what is measured next.
    pub async fn settle(&self, site: &Server) {
        let (began, before) = (Instant::now(), self.cpu(site));
        while self.count("jobs where run_at <= now()").await > 0 {
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
        let cpu: Duration = self.cpu(site).iter().zip(&before).map(|(now, before)| now.since(before)).sum();
        println!("Calibration took {:.1} s, and {:.1} s of CPU.", began.elapsed().as_secs_f64(), cpu.as_secs_f64());
        sqlx::query("update jobs set run_at = now() + interval '1 day'").execute(&self.pool).await.unwrap();
        Client::connect(&site.address, 0).await.get("/").await.expect("Benchmark");
    }

    /// `rows` is what follows `from`.
    pub async fn count(&self, rows: &str) -> usize {
        let count = sqlx::query_scalar::<_, i64>(AssertSqlSafe(format!("select count(*) from {rows}")));
        count.fetch_one(&self.pool).await.unwrap() as usize
    }

    /// Of a server, and of the whole of PostgreSQL.
    pub fn cpu(&self, server: &Server) -> [Cpu; 2] {
        [server.pid, self.postmaster].map(Cpu::of)
    }
}

impl Server {
    fn start(command: &mut Command, database: &str) -> Self {
        let mut process = command.env("DATABASE_URL", database).stdout(Stdio::piped()).spawn().unwrap();
        Self { address: first_line(&mut process).rsplit('/').next().unwrap().to_owned(), pid: process.id(), process }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        // Waiting closes its standard input, on which it stops the cluster.
        self.holder.wait().ok();
    }
}
