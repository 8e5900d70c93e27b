//! What an operator relies on: the doctor, metrics, overload and several processes.

mod storage;

use std::{
    fs::File,
    io::{Read, Write},
    net::TcpStream,
    process::Stdio,
};

use nix::sys::signal::Signal;
use tempfile::TempDir;

use crate::support::*;

/// Holds a lock on `standings` while `work` runs, so that requests which need that table stay under way.
fn while_stalled<T>(site: &Site, work: impl FnOnce() -> T) -> T {
    while_locked(site, "standings", work)
}

fn while_locked<T>(site: &Site, table: &str, work: impl FnOnce() -> T) -> T {
    site.sql("create table go_on ()");
    std::thread::scope(|scope| {
        let wait = "for i in 1..1200 loop exit when exists (select from go_on); perform pg_sleep(0.05); end loop;";
        scope.spawn(move || site.sql(&format!("begin; lock {table}; do $$ begin {wait} end $$; commit")));
        eventually("the table is locked", || {
            site.count(&format!("pg_locks where relation = '{table}'::regclass and mode = 'AccessExclusiveLock'")) > 0
        });
        let outcome = work();
        site.sql("insert into go_on default values");
        outcome
    })
}

fn is_stalled(site: &Site) -> bool {
    site.count("pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'") > 0
}

#[test]
fn the_doctor_names_each_fault_with_its_remedy() {
    let site = Site::new();
    let healthy = site.run(&["doctor", "--listen", "0.0.0.0:3000"]).ok().out;
    assert!(
        healthy.contains("set --public-url") && healthy.contains("user create") && !healthy.contains("FAULT"),
        "{healthy}"
    );

    site.sql(
        "do $$ begin execute format('alter database %I set synchronous_commit = off', current_database()); end $$",
    );
    site.sql("insert into jobs (kind, payload) values ('finish-mock', '\"no id\"')");
    eventually("the job has failed", || site.count("jobs where failures > 0") == 1);
    let ill = site.run(&["doctor"]);
    assert!(
        ill.status == 1 && ill.out.contains("turn on synchronous_commit") && ill.out.contains("finish-mock: "),
        "{ill:?}"
    );
}

#[test]
fn the_database_address_can_come_from_a_file_and_shells_get_completions() {
    let file = tempfile::NamedTempFile::new().unwrap();
    writeln!(&file, "{}", new_database()).unwrap();
    assert!(
        run(cutscore(&["doctor"]).env("DATABASE_URL_FILE", file.path()), "")
            .ok()
            .out
            .contains("will run at the next start")
    );
    assert!(run(&mut cutscore(&["completions", "bash"]), "").ok().out.contains("--trusted-proxies"));
}

#[test]
fn metrics_are_only_on_their_own_address_and_error_pages_show_the_request_id() {
    let mut site = Site::serve(&["--metrics-listen", "127.0.0.1:0"]);
    let missing = site.visitor().get("/metrics");
    missing.is(404).says(&format!("quote request {}.", missing.header("x-request-id")));
    site.visitor().get("/setup/a-secret");
    let address = site.server.line_with("Metrics").rsplit(' ').next().unwrap().to_owned();
    let metrics = Browser::new(&address).get("");
    metrics
        .says(r#"cutscore_requests_total{method="GET",route="/setup/{token}",status="404"} 1"#)
        .says("cutscore_database_up 1");
}

#[test]
fn past_its_capacity_the_site_hands_forms_back_and_then_recovers() {
    let site = Site::serve(&["--max-requests", "1"]);
    site.import(&BankFolder::example()).ok();
    let ada = site.learner("ada");
    let note = ada.answer(UPLOADS, &[UPLOADS_KEY]).form("note").set("note", "worth <keeping> here");
    let shed = std::thread::scope(|scope| {
        while_stalled(&site, || {
            scope.spawn(|| ada.get(UPLOADS).is_ok().status);
            eventually("a request is under way", || is_stalled(&site));
            ada.get("/healthz").is_ok();
            ada.post("/account/password", &[("password", PASSWORD)]).is(503).lacks(PASSWORD);
            // Sign-ins have places of their own.
            site.visitor().post_only("/login", &[("username", "ada"), ("password", PASSWORD)]).is(303);
            ada.submit(&note)
        })
    });
    assert_eq!(shed.is(503).header("retry-after"), "5");
    ada.submit(&shed.form("note")).says("worth <keeping> here");
}

#[test]
fn a_database_that_hangs_gives_a_503_that_keeps_the_form() {
    let site = Site::new();
    let ada = site.learner("ada");
    let note = ada.answer(UPLOADS, &[UPLOADS_KEY]).form("note").set("note", "worth keeping");
    let refused = while_locked(&site, "sign_ins", || ada.submit(&note));
    ada.submit(&refused.is(503).says("not answering").form("note")).says("worth keeping");
}

#[test]
fn slow_senders_take_none_of_the_capacity() {
    let site = Site::serve(&["--max-requests", "1"]);
    let half_sent = [
        "GET / HT",
        "POST /login HTTP/1.1\r\nhost: a\r\ncontent-type: application/x-www-form-urlencoded\r\ncontent-length: 9\r\n\r\na",
    ];
    let connect = |start: &&str| {
        let mut connection = TcpStream::connect(site.server.url.trim_start_matches("http://")).unwrap();
        connection.write_all(start.as_bytes()).unwrap();
        connection
    };
    let _held: Vec<TcpStream> = half_sent.iter().cycle().take(100).map(connect).collect();
    site.visitor().get("/").is_ok();
}

#[test]
fn large_forms_share_a_budget_that_answers_do_not_need() {
    let site = Site::new();
    let ada = site.learner("ada");
    let note = ada.answer(UPLOADS, &[UPLOADS_KEY]).form("note").set("note", &"é".repeat(5000));
    let start = "POST /login HTTP/1.1\r\nhost: a\r\ncontent-type: application/x-www-form-urlencoded\r\ncontent-length: 1048576\r\n\r\na";
    let connect = |_| {
        let mut connection = TcpStream::connect(site.server.url.trim_start_matches("http://")).unwrap();
        connection.write_all(start.as_bytes()).unwrap();
        connection
    };
    let mut held: Vec<TcpStream> = (0..40).map(connect).collect();
    let status = || ada.copy_at(&site.server.url).try_post(&note).map(|page| page.status);
    // A note under way can keep the last of them out and so leave room, which another must then take.
    eventually("a large form is shed", || {
        let is_shed = status() == Some(503);
        held.push(connect(0));
        is_shed
    });
    ada.answer(RESEND, &RESEND_KEY).says("Correct");
    drop(held);
    eventually("there is room again", || status() == Some(303));
}

#[test]
fn a_stop_finishes_the_requests_in_flight() {
    let site = Site::new();
    let mut second = Server::start(cutscore(&["--bundled-banks", "off"]).env("DATABASE_URL", &site.database));
    let ada = site.learner("ada").copy_at(&second.url);
    let form = ada.get(UPLOADS).form("choice").pick(&[UPLOADS_KEY]);
    let mut idle = TcpStream::connect(second.url.trim_start_matches("http://")).unwrap();
    std::thread::scope(|scope| {
        while_stalled(&site, || {
            scope.spawn(|| ada.post_only(&form.action, &form.fields).is(303).status);
            eventually("the answer is under way", || is_stalled(&site));
            scope.spawn(|| assert!(second.end(Signal::SIGTERM).success()));
            assert_eq!(idle.read(&mut [0]).unwrap_or(0), 0, "an idle connection is closed as the stop begins");
        });
    });
    assert_eq!(site.count("answers"), 1);
}

#[test]
fn processes_that_start_together_share_one_site() {
    let database = new_database();
    let servers = at_once(2, |_| Server::start(cutscore(&["--bundled-banks", "off"]).env("DATABASE_URL", &database)));
    run(cutscore(&["import", BankFolder::generated(9).path()]).env("DATABASE_URL", &database), "").ok();
    let here = Browser::new(&servers[0].url);
    here.sign_up("ada");
    let there = here.copy_at(&servers[1].url);

    let first = here.start("/exams/big-1/mock", &[]);
    let second = there.submit(&first.form("choice").pick(&["Right"]));
    here.submit(&second.form("choice").pick(&["Right"]));
    sql(&database, "update sittings set deadline = now() - interval '1 minute'; update jobs set run_at = now()");
    eventually("the job has run", || sql(&database, "select id from jobs where kind = 'finish-mock'").is_empty());
    assert_eq!(there.answers().len(), 2);

    here.post("/logout", &[]);
    assert!(there.get("/account").path.starts_with("/login"));
    let guess = |browser: &Browser| browser.post_only("/login", &[("username", "ada"), ("password", "guess")]).status;
    assert_eq!([&here, &there].repeat(6).into_iter().map(guess).filter(|&status| status == 429).count(), 2);
}

#[test]
fn a_mistyped_data_folder_is_named_and_gets_no_site() {
    let folder = TempDir::new().unwrap();
    for call in [&["user", "unlock", "ada"][..], &["user", "set-role", "ada", "admin"], &["backup", "unwritten"]] {
        let ran = run(&mut private(&folder, call), "");
        assert!(ran.status == 1 && ran.err.contains("there is no site in"), "{ran:?}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    let made = run(&mut private(&folder, &["user", "create", "ada", "--password-stdin"]), PASSWORD).ok();
    assert!(made.err.contains("making a new site in"), "{made:?}");
    assert_eq!(run(&mut private(&folder, &["user", "unlock", "ada"]), "").ok().err, "");
}

#[test]
fn a_terminal_is_asked_for_a_password_and_does_not_show_it() {
    let site = Site::serve(&[]);
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut child = cutscore(&["user", "create", "ada", "--password-stdin"])
        .env("DATABASE_URL", &site.database)
        .stdin(terminal.slave.try_clone().unwrap())
        .stdout(terminal.slave.try_clone().unwrap())
        .stderr(Stdio::from(terminal.slave))
        .spawn()
        .unwrap();
    let screen = File::from(terminal.master);
    let read_until = |end: &str| {
        let (mut shown, mut byte) = (String::new(), [0]);
        while !shown.ends_with(end) {
            (&screen).read_exact(&mut byte).unwrap();
            shown.push(byte[0].into());
        }
        shown
    };
    read_until("Password for ada: ");
    writeln!(&screen, "{PASSWORD}").unwrap();
    assert!(!read_until("Made the account").contains(PASSWORD));
    assert!(child.wait().unwrap().success());
    site.visitor().sign_in("ada").is_ok();
}
