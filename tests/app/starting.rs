//! Starting and stopping, with the private database.

use std::{
    fs,
    net::TcpListener,
    os::unix::{
        fs::{PermissionsExt, chown},
        process::CommandExt,
    },
    process::Command,
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::geteuid,
};
use tempfile::TempDir;

use crate::support::*;

#[test]
fn every_acknowledged_answer_and_choice_survives_killing_the_server_the_database_or_both() {
    let folder = TempDir::new().unwrap();
    fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o700)).unwrap();
    run(&mut private(&folder, &["import", BankFolder::generated(30).path()]), "").ok();
    let mut server = Server::start(&mut private(&folder, &[]));
    let mut ada = Browser::new(&server.url);
    ada.answer("/exams/big-1/questions/q0-0", &["Right"]);
    ada.sign_up("ada");
    let mut item = ada.start("/exams/big-1/mock", &[]).path;

    for (round, (server_dies, database_dies)) in [(true, true), (true, false), (false, true)].into_iter().enumerate() {
        for _ in 0..4 {
            item = ada.submit(&ada.get(&item).form("choice").pick(&["Right"])).path;
        }
        if database_dies {
            kill(postmaster(&folder), Signal::SIGKILL).unwrap();
        }
        if server_dies {
            server.end(Signal::SIGKILL);
            server = Server::start(&mut private(&folder, &[]));
            ada = ada.copy_at(&server.url);
        }
        eventually("the site answers", || is_running(postmaster(&folder)) && ada.get("/account/export").status == 200);
        eventually("the choices are there", || {
            ada.get("/account/export").html.contains(&format!("\"saved\":{}", 4 * (round + 1)))
        });
    }
    eventually("the mock is graded", || {
        ada.post(&format!("{}/finish", item.rsplit_once('/').unwrap().0), &[]).text().contains("12 of 20 right")
    });
    assert_eq!(ada.answers().len(), 13);

    let database = postmaster(&folder);
    assert!(server.end(Signal::SIGINT).success() && !is_running(database));
}

#[test]
fn the_private_database_is_durable_guarded_and_shared_with_commands() {
    let folder = TempDir::new().unwrap();
    let mut server = Server::start(&mut private(&folder, &[]));
    assert!(server.line_with("cutscore user create").contains("--role admin"));
    run(&mut private(&folder, &["import", BankFolder::example().path()]), "").ok();
    Browser::new(&server.url).get(UPLOADS).is_ok();

    let url = run(&mut private(&folder, &["database"]), "").ok().out;
    assert_eq!(sql(url.trim(), "show fsync; show synchronous_commit; show full_page_writes"), ["on", "on", "on"]);
    let password = folder.path().join("a folder's data/password");
    assert_eq!(fs::metadata(password).unwrap().permissions().mode() & 0o077, 0);
}

#[test]
fn an_ordinary_user_gets_a_database_in_their_own_data_folder() {
    let home = TempDir::new_in("/tmp").unwrap();
    let program = home.path().join("cutscore");
    // A separate process writes the copy, so that no other test's child inherits it open for writing.
    assert!(Command::new("cp").arg(env!("CARGO_BIN_EXE_cutscore")).arg(&program).status().unwrap().success());
    let mut command = Command::new(&program);
    command.args(["user", "create", "ada", "--password-stdin"]).env_clear().env("HOME", home.path()).current_dir("/");
    command.env("PATH", std::env::var_os("PATH").unwrap());
    if geteuid().is_root() {
        const NOBODY: u32 = 65534;
        chown(home.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        command.uid(NOBODY).gid(NOBODY);
    }
    run(&mut command, PASSWORD).ok();
    let data = home.path().join(if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/share" });
    let cluster = data.join("cutscore/postgres/data");
    assert!(cluster.join("PG_VERSION").exists() && !cluster.join("postmaster.pid").exists());
    // Where the tests run as root, this is root working on another user's site.
    run(cutscore(&["user", "unlock", "ada", "--data-dir"]).arg(data.join("cutscore")), "").ok();
    assert!(run(&mut command, PASSWORD).err.contains("taken"));
}

#[test]
fn what_stops_a_start_is_explained() {
    let folder = TempDir::new().unwrap();
    let says = |command: &mut Command, advice: &str| {
        let ran = run(command.env("CUTSCORE_LISTEN", "127.0.0.1:0"), "");
        assert!(ran.status == 1 && ran.err.contains(advice) && !ran.err.contains("hunter2"), "{ran:?}");
    };
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    says(&mut private(&folder, &["--listen", &address]), "choose another port with --listen");
    drop(taken);
    says(
        private(&folder, &[]).env("DATABASE_URL", format!("postgres://ada:hunter2@{address}/quiz")),
        "DATABASE_URL is right",
    );
    says(private(&folder, &[]).env("DATABASE_URL", "mysql://ada:hunter2@localhost/quiz"), "not a PostgreSQL address");

    let data = folder.path().join("a folder's data");
    fs::create_dir_all(data.join("postgres/data")).unwrap();
    fs::write(data.join("postgres/data/PG_VERSION"), "9\n").unwrap();
    fs::write(data.join("password"), "any").unwrap();
    says(&mut private(&folder, &[]), "made by PostgreSQL 9");

    let site = Site::serve(&[]);
    site.sql("insert into _sqlx_migrations values (999999, 'later', now(), true, '', 0)");
    says(cutscore(&[]).env("DATABASE_URL", &site.database), "newer Cutscore");
    assert_eq!(run(&mut cutscore(&["--listen", "nowhere"]), "").status, 2);
}

#[test]
fn a_terminal_gets_a_link_that_makes_one_administrator() {
    let site = Site::serve(&[]);
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut command = cutscore(&["--bundled-banks", "off"]);
    let mut server = Server::start_on(command.env("DATABASE_URL", &site.database), terminal.master, terminal.slave);
    let link = server.line_with("/setup/");
    let link = link.strip_prefix(&server.url).unwrap();

    let owner = Browser::new(&server.url);
    let form = owner.get(link).form("username").set("username", "owner");
    owner.submit(&form.clone().set("password", "short")).is(422);
    owner.submit(&form.clone().set("password", PASSWORD)).is_ok();
    assert_eq!(owner.export()["account"]["role"], "admin");
    site.visitor().submit(&form.set("username", "intruder").set("password", PASSWORD)).is(404);
}
