//! The command line. The exit status is 0 for success, 1 for failure and 2 for a usage error.

mod backup;
mod banks;
mod check;
mod doctor;
mod evaluate;
mod exam;
mod export;
mod import;
mod input;
mod log;
mod serve;
mod signals;
mod site;
mod token;
mod user;

use std::{
    borrow::Cow,
    ffi::OsString,
    io::{IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};
use site::Site;

use crate::{bank::bundled::BundledBanks, platform::folder};

/// An error whose message is shown to the person who ran the command.
type CliError = Box<dyn std::error::Error>;
type CliResult = Result<ExitCode, CliError>;

const AFTER_HELP: &str = "\
With no command, Cutscore serves the site: `cutscore serve --help` lists those settings.

Secrets are variables only. Add _FILE to either name to read it from a file:
  DATABASE_URL       An outside PostgreSQL to use in place of the private one, as postgres://user:password@host/database
  CUTSCORE_SMTP_URL  A mail server, as smtps://name:password@host
  CUTSCORE_OIDC_CLIENT_SECRET   The secret for single sign-on

The exit status is 0 when done, 1 when the input had errors or the work failed, and 2 for a wrong call.";

#[derive(Parser)]
#[command(name = "cutscore", version, about, after_help = AFTER_HELP)]
struct Cli {
    #[command(flatten)]
    site: Site,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Migrate the database, load the bundled banks and serve the site
    Serve(serve::Options),
    /// Report on a bank folder or a question file, without a database
    Check(check::Options),
    /// Load a bank folder or a question file
    Import(import::Options),
    /// Work with the readiness forecast
    #[command(subcommand)]
    Readiness(evaluate::Command),
    /// Write an exam's questions to a folder or file
    Export(export::Options),
    /// Show or change an exam's settings
    Exam(exam::Options),
    /// Manage accounts
    #[command(subcommand)]
    User(user::Command),
    /// Manage API tokens
    #[command(subcommand)]
    Token(token::Command),
    /// Print the database's address for tools such as psql, and keep it running until standard input closes
    Database,
    /// Write a consistent copy of the whole site, images included, while it runs
    Backup {
        /// Where to write it. A file of that name is replaced once the new one is whole
        file: PathBuf,
    },
    /// Load a backup into a new data folder or an empty database
    Restore {
        /// A file that `cutscore backup` wrote
        file: PathBuf,
    },
    /// Check the settings, mail, disk, database and jobs, and say how to mend each fault. Give it the site's settings
    Doctor(serve::Options),
    /// Print a completion script for a shell
    Completions {
        /// The shell that will load it, as with `source <(cutscore completions bash)`
        shell: clap_complete::Shell,
    },
    /// List the site's routes
    #[command(hide = true)]
    Routes,
}

/// Runs the command named by the process's arguments.
///
/// The bundled banks are read from the folder that this crate was built in. A program that runs on another machine
/// should embed them and call [`run_with_banks`].
pub fn run() -> ExitCode {
    let files = folder::read(concat!(env!("CARGO_MANIFEST_DIR"), "/banks").as_ref()).unwrap_or_default();
    run_with_banks(files.into_iter().map(|(path, bytes)| (path, bytes.into())))
}

/// Runs the command named by the process's arguments, with these files as the bundled banks.
/// Each path starts with its bank's id, as in `aws-ml/bank.yaml`.
pub fn run_with_banks(files: impl IntoIterator<Item = (String, Cow<'static, [u8]>)>) -> ExitCode {
    run_with(BundledBanks::new(files))
}

fn run_with(banks: BundledBanks) -> ExitCode {
    let cli = Cli::parse_from(with_default_command(std::env::args_os().collect()));
    if let Command::Serve(options) | Command::Doctor(options) = &cli.command
        && let Err(message) = options.bundled_banks.check(&banks)
    {
        Cli::command().error(clap::error::ErrorKind::InvalidValue, message).exit();
    }
    log::start(cli.site.log_format);
    let outcome = tokio::runtime::Runtime::new().map_err(CliError::from).and_then(|runtime| {
        let outcome = runtime.block_on(dispatch(cli, banks));
        // A thread may still be waiting on standard input.
        runtime.shutdown_background();
        outcome
    });
    outcome.unwrap_or_else(|error| {
        _ = writeln!(std::io::stderr(), "cutscore: {error}");
        ExitCode::FAILURE
    })
}

/// Inserts `serve` if there are no arguments, or only flags.
fn with_default_command(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let command = Cli::command();
    let is_command_or_help = |argument: &OsString| {
        command.find_subcommand(argument).is_some()
            || ["help", "-h", "--help", "-V", "--version"].iter().any(|word| argument == word)
    };
    let starts_with_flag = arguments.get(1).is_none_or(|first| first.to_string_lossy().starts_with('-'));
    if starts_with_flag && !arguments.iter().skip(1).any(is_command_or_help) {
        arguments.insert(1.min(arguments.len()), "serve".into());
    }
    arguments
}

async fn dispatch(Cli { site, command }: Cli, banks: BundledBanks) -> CliResult {
    match command {
        Command::Serve(options) => serve::run(&site, options, banks).await,
        Command::Check(options) => Ok(check::run(&options)),
        Command::Import(options) => import::run(&site, options).await,
        Command::Readiness(command) => evaluate::run(&site, command).await,
        Command::Export(options) => export::run(&site, options).await,
        Command::Exam(options) => exam::run(&site, options).await,
        Command::User(command) => user::run(&site, command).await,
        Command::Token(command) => token::run(&site, command).await,
        Command::Database => site.keep_database_running().await,
        Command::Backup { file } => backup::write(&site, &file).await,
        Command::Restore { file } => backup::restore(&site, &file).await,
        Command::Doctor(options) => doctor::run(&site, &options).await,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "cutscore", &mut script);
            say(String::from_utf8_lossy(&script));
            Ok(ExitCode::SUCCESS)
        }
        Command::Routes => {
            crate::web::routes::table().iter().for_each(|route| say(format_args!("{} {}", route.method, route.path)));
            Ok(ExitCode::SUCCESS)
        }
    }
}

/// Prints a line. Unlike `println!`, it does not panic if standard output is closed.
fn say(line: impl std::fmt::Display) {
    _ = writeln!(std::io::stdout(), "{line}");
}

fn stdout_is_terminal() -> bool {
    std::io::stdout().is_terminal()
}
