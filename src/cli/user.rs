//! `cutscore user`.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use chrono_tz::Tz;
use clap::{
    Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use nix::sys::termios::{LocalFlags, SetArg, tcgetattr, tcsetattr};
use sqlx::PgPool;

use super::{CliError, CliResult, Site, say};
use crate::{
    accounts::{credentials::Username, learners::NewAccount, passwords, passwords::Hashed},
    admin::{users, users::Unlock},
    domain::viewer::{Role, Viewer},
    error::AppResult,
};

#[derive(Subcommand)]
pub enum Command {
    /// Make an account
    Create {
        /// Its username
        name: String,
        /// Instructors teach classes. Moderators look after discussion, authors after questions, and admins after everything
        #[arg(long, default_value = "learner", value_parser = role())]
        role: Role,
        /// Read the password from the first line of standard input. A terminal asks for it, and does not show it
        #[arg(long, required = true)]
        password_stdin: bool,
    },
    /// Change an account's role
    SetRole {
        /// Its username
        name: String,
        /// Its new role
        #[arg(value_parser = role())]
        role: Role,
    },
    /// Give an account a new password, and sign it out everywhere. It works for a day even if passwords are off
    SetPassword {
        /// Its username
        name: String,
        /// Read the password from the first line of standard input. A terminal asks for it, and does not show it
        #[arg(long, required = true)]
        password_stdin: bool,
    },
    /// Let an account try again at once after too many wrong passwords or codes
    Unlock {
        /// Its username
        name: String,
        /// Also turn off its two-step sign-in
        #[arg(long)]
        two_step: bool,
    },
}

fn role() -> impl TypedValueParser<Value = Role> {
    PossibleValuesParser::new(Role::ALL.iter().map(|role| role.name()))
        .try_map(|name| Role::parse(&name).ok_or("unknown role"))
}

/// Reads a line of standard input. On a terminal, it prints `prompt` and turns off echo.
fn read_hidden(prompt: &str) -> io::Result<String> {
    let input = io::stdin();
    let mut line = String::new();
    let Ok(original) = tcgetattr(&input) else { return input.read_line(&mut line).map(|_| line) };
    let mut no_echo = original.clone();
    no_echo.local_flags.remove(LocalFlags::ECHO);
    no_echo.local_flags.insert(LocalFlags::ECHONL);
    tcsetattr(&input, SetArg::TCSANOW, &no_echo)?;
    let read = write!(io::stderr(), "{prompt}").and_then(|()| input.read_line(&mut line));
    tcsetattr(&input, SetArg::TCSANOW, &original)?;
    read.map(|_| line)
}

async fn read_password(name: &str) -> Result<Hashed, CliError> {
    let line =
        read_hidden(&format!("Password for {name}: ")).map_err(|error| format!("cannot read the password: {error}"))?;
    Ok(passwords::hash_new(line.trim_end_matches(['\r', '\n']), name).await?)
}

pub async fn run(site: &Site, command: Command) -> CliResult {
    match command {
        Command::Create { name, role, .. } => create(site, &name, role).await?,
        Command::SetRole { name, role } => {
            on_site(site, async |pool| {
                users::set_role(pool, &Viewer::CommandLine, users::named(pool, &name).await?, role).await
            })
            .await?;
            say(format_args!("{name} has the role {}.", role.name()));
        }
        Command::SetPassword { name, .. } => {
            let password = read_password(&name).await?;
            on_site(site, async |pool| {
                users::set_password(pool, &Viewer::CommandLine, users::named(pool, &name).await?, &password).await
            })
            .await?;
            say(format_args!("{name} has the new password, and is signed out everywhere."));
        }
        Command::Unlock { name, two_step } => {
            let unlock = if two_step { Unlock::RateLimitsAndTwoStep } else { Unlock::RateLimits };
            on_site(site, async |pool| users::unlock(pool, &Viewer::CommandLine, &name, unlock).await).await?;
            let also = if two_step { " and turned off two-step sign-in" } else { "" };
            say(format_args!("Unlocked sign-in{also} for {name}."));
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Runs `work` on a site that exists already.
async fn on_site(site: &Site, work: impl AsyncFnOnce(&PgPool) -> AppResult<()>) -> Result<(), CliError> {
    site.existing()?.with_database(async |database| Ok(work(&database.pool).await?)).await
}

async fn create(site: &Site, name: &str, role: Role) -> Result<(), CliError> {
    let username = Username::parse(name)?;
    let account = NewAccount { username, password: read_password(name).await?, email: None, role, time_zone: Tz::UTC };
    site.with_database(async |database| Ok(users::create(&database.pool, &Viewer::CommandLine, &account).await?))
        .await?;
    say(format_args!("Made the account {} with the role {}.", account.username.as_str(), role.name()));
    Ok(())
}
