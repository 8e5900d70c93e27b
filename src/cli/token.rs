//! `cutscore token`.

use std::process::ExitCode;

use clap::Subcommand;

use super::{CliResult, Site, input::one_of, say};
use crate::{
    accounts::api_tokens::{self, ApiToken, NewToken},
    admin::users,
    domain::{
        ids::TokenId,
        viewer::{Scope, Viewer},
    },
};

#[derive(Subcommand)]
pub enum Command {
    /// Print a new API token for an account. It is not shown again
    Create {
        /// The account's username
        name: String,
        /// What it is for
        #[arg(long, default_value = "Command line")]
        label: String,
        /// What it may do. Repeat it for more [default: all that the account may]
        #[arg(long, value_delimiter = ',', value_parser = one_of(Scope::ALL, Scope::name))]
        scope: Vec<Scope>,
        /// How many days it lasts [default: it does not expire]
        #[arg(long)]
        days: Option<i32>,
    },
    /// List an account's tokens
    List {
        /// The account's username
        name: String,
    },
    /// Make a token stop working
    Revoke {
        /// The account's username
        name: String,
        /// The token's id, from the list
        id: TokenId,
    },
}

pub async fn run(site: &Site, command: Command) -> CliResult {
    let (Command::Create { name, .. } | Command::List { name } | Command::Revoke { name, .. }) = &command;
    site.existing()?
        .with_database(async |database| {
            let pool = &database.pool;
            let account = users::named(pool, name).await?;
            match &command {
                Command::Create { label, scope, days, .. } => {
                    let new =
                        NewToken { label, scopes: if scope.is_empty() { Scope::ALL } else { scope }, days: *days };
                    say(users::create_api_token(pool, &Viewer::CommandLine, account, &new).await?.reveal());
                }
                Command::List { .. } => api_tokens::list(pool, account).await?.iter().map(describe).for_each(say),
                Command::Revoke { id, .. } => {
                    users::revoke_api_token(pool, &Viewer::CommandLine, account, *id).await?;
                    say("Revoked the token.");
                }
            }
            Ok(ExitCode::SUCCESS)
        })
        .await
}

fn describe(token: &ApiToken) -> String {
    let scopes: Vec<&str> = token.scopes.iter().map(|scope| scope.name()).collect();
    let expiry = token.expires_at.map_or("no expiry".into(), |at| format!("expires {}", at.date_naive()));
    format!("{}  {:?}  {}  {expiry}", token.id, token.label, scopes.join(","))
}
