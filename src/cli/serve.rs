//! `cutscore serve`.

use std::{io, net::IpAddr, process::ExitCode, sync::Arc, time::Duration};

use axum::http::Uri;
use clap::{Args, ValueEnum};
use ipnet::IpNet;
use sqlx::PgPool;
use tokio::{net::TcpListener, task::JoinSet};

use super::{CliError, CliResult, Site, banks::BankChoice, say, signals::Stop, site::secret, stdout_is_terminal};
use crate::{
    accounts::{oidc::Provider, setup},
    bank::bundled::BundledBanks,
    jobs,
    mail::Mailer,
    platform::database::Database,
    services::{App, AppSettings},
    web::{ServerSettings, ServerState, server},
};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

#[derive(Args)]
pub struct Options {
    /// The address and port to listen on
    #[arg(
        long,
        env = "CUTSCORE_LISTEN",
        default_value = "127.0.0.1:3000",
        value_name = "ADDRESS",
        value_parser = listen_address
    )]
    pub listen: String,
    /// The address that visitors use, such as https://quiz.example.com. With https, cookies are marked Secure
    #[arg(long, env = "CUTSCORE_PUBLIC_URL", value_name = "URL", value_parser = origin)]
    pub public_url: Option<String>,
    /// The sender of the site's mail. Mail is on once CUTSCORE_SMTP_URL, or CUTSCORE_SMTP_URL_FILE, names a server
    #[arg(long, env = "CUTSCORE_MAIL_FROM", value_name = "ADDRESS")]
    mail_from: Option<String>,
    /// The issuer URL of an OpenID Connect provider, for single sign-on. Give its secret in CUTSCORE_OIDC_CLIENT_SECRET
    #[arg(long, env = "CUTSCORE_OIDC_ISSUER", value_name = "URL", requires = "oidc_client_id")]
    oidc_issuer: Option<String>,
    /// The client ID that the provider gave this site
    #[arg(long, env = "CUTSCORE_OIDC_CLIENT_ID", value_name = "ID", requires = "oidc_issuer")]
    oidc_client_id: Option<String>,
    /// Addresses or networks of reverse proxies whose X-Forwarded-For and X-Forwarded-Proto are believed
    #[arg(
        long,
        env = "CUTSCORE_TRUSTED_PROXIES",
        value_name = "NETWORKS",
        value_delimiter = ',',
        value_parser = network
    )]
    pub trusted_proxies: Vec<IpNet>,
    /// Limit how often people may try passwords, sign up and post
    #[arg(long, env = "CUTSCORE_RATE_LIMITS", default_value = "on")]
    pub rate_limits: Switch,
    /// The bundled question banks to load: on, off, or a list such as aws-ml. Leaving one out does not remove it
    #[arg(long, env = "CUTSCORE_BUNDLED_BANKS", default_value = "on", value_name = "on|off|NAMES")]
    pub bundled_banks: BankChoice,
    /// Log a line for every request
    #[arg(long, env = "CUTSCORE_LOG_REQUESTS", default_value = "off")]
    log_requests: Switch,
    /// Serve Prometheus metrics at /metrics on this second address, which should not be public
    #[arg(long, env = "CUTSCORE_METRICS_LISTEN", value_name = "ADDRESS", value_parser = listen_address)]
    metrics_listen: Option<String>,
    /// How many requests may be under way. Past that, the site answers 503 until it has caught up
    #[arg(
        long,
        env = "CUTSCORE_MAX_REQUESTS",
        default_value_t = 1024,
        value_name = "NUMBER",
        value_parser = clap::value_parser!(u16).range(1..)
    )]
    max_requests: u16,
}

impl Options {
    /// Returns `None` if single sign-on is off. It makes no call, so that the site starts while the provider is down.
    pub fn provider(&self) -> Result<Option<Provider>, CliError> {
        let (Some(issuer), Some(client_id)) = (&self.oidc_issuer, &self.oidc_client_id) else { return Ok(None) };
        let provider = Provider::new(issuer, client_id.clone(), secret("CUTSCORE_OIDC_CLIENT_SECRET")?);
        Ok(Some(
            provider.ok_or("--oidc-issuer must be a URL that starts with https://, unless it is on this machine.")?,
        ))
    }

    /// Returns `None` if mail is off.
    pub fn mailer(&self) -> Result<Option<Mailer>, CliError> {
        match (secret("CUTSCORE_SMTP_URL")?, &self.mail_from, &self.public_url) {
            (None, None, _) => Ok(None),
            (Some(server), Some(from), Some(public_url)) => Ok(Some(Mailer::new(&server, from, public_url)?)),
            (None, Some(_), _) => Err("--mail-from needs a mail server. Name one in CUTSCORE_SMTP_URL.".into()),
            (Some(_), None, _) => Err("mail needs a sender. Give one with --mail-from.".into()),
            (Some(_), _, None) => Err("links in mail need the site's address. Give it with --public-url.".into()),
        }
    }
}

fn listen_address(text: &str) -> Result<String, &'static str> {
    let is_valid = text.rsplit_once(':').is_some_and(|(host, port)| !host.is_empty() && port.parse::<u16>().is_ok());
    if is_valid { Ok(text.to_owned()) } else { Err("give a host and a port, such as 127.0.0.1:3000") }
}

fn origin(text: &str) -> Result<String, &'static str> {
    let url = text.parse::<Uri>().ok().filter(|url| url.path() == "/" && url.query().is_none() && !text.contains('@'));
    match url.as_ref().and_then(|url| url.scheme_str().zip(url.authority())) {
        Some((scheme @ ("http" | "https"), host)) => Ok(format!("{scheme}://{host}").to_lowercase()),
        _ => Err("give a scheme and a host with no path, such as https://quiz.example.com"),
    }
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    text.parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from))
        .map_err(|_| "give an address or a network, such as 10.0.0.0/8")
}

pub async fn run(site: &Site, options: Options, banks: BundledBanks) -> CliResult {
    let mut stop = Stop::listen()?;
    let listener = TcpListener::bind(&options.listen).await.map_err(|error| cannot_listen(&options.listen, &error))?;
    let database = site.open().await?;
    let outcome = serve(site, options, banks, listener, &database, &mut stop).await;
    database.close().await;
    outcome
}

fn cannot_listen(address: &str, error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::AddrInUse => format!(
            "the port in {address} is already in use, perhaps by another Cutscore.\n\
             Stop that program, or choose another port with --listen, as in --listen 127.0.0.1:3001."
        ),
        _ => format!(
            "cannot listen on {address}: {error}.\nChoose another address with --listen, as in --listen 127.0.0.1:3000."
        ),
    }
}

async fn serve(
    site: &Site,
    options: Options,
    banks: BundledBanks,
    listener: TcpListener,
    database: &Database,
    stop: &mut Stop,
) -> CliResult {
    let pool = &database.pool;
    let mailer = options.mailer()?;
    let provider = options.provider()?;
    database.migrate().await?;
    options.bundled_banks.select(banks).load(pool).await?;
    jobs::schedule(pool).await?;
    let local = format!("http://{}", listener.local_addr()?);
    let advice = first_admin_advice(site, pool, options.public_url.as_ref().unwrap_or(&local)).await?;
    let settings = ServerSettings {
        public_url: options.public_url,
        trusted_proxies: options.trusted_proxies,
        log_requests: options.log_requests == Switch::On,

        max_requests: options.max_requests.into(),
    };
    let app_settings =
        AppSettings { rate_limits: options.rate_limits == Switch::On, has_mail: mailer.is_some(), provider };
    let app = Arc::new(App::new(pool.clone(), app_settings).await?);
    let state = Arc::new(ServerState::new(app.clone(), settings));
    // Dropping the `JoinSet` aborts its tasks, which would otherwise keep connections from closing.
    let mut metrics = String::new();
    let mut tasks = JoinSet::new();
    if let Some(address) = &options.metrics_listen {
        let listener =
            TcpListener::bind(address).await.map_err(|error| format!("cannot serve metrics on {address}: {error}"))?;
        metrics = format!("\nMetrics are at http://{}/metrics", listener.local_addr()?);
        tasks.spawn(server::serve_metrics(listener, state.clone()));
    }
    tasks.spawn(release_memory());
    say(format_args!("Cutscore is running at {local}{metrics}{advice}"));
    tokio::select! {
        () = server::serve(listener, state, stop.requested()) => {}
        () = jobs::work(app, mailer) => {}
        error = database.supervise() => return Err(error.to_string().into()),
    }
    Ok(ExitCode::SUCCESS)
}

/// The allocator releases freed memory only while it is allocating, so an idle site would keep what its last job used.
async fn release_memory() {
    loop {
        tokio::time::sleep(Duration::from_secs(5)).await;
        mimalloc::collect(true);
    }
}

/// Explains how to create the first administrator, if there is none. The setup link is a secret, so it is shown only on
/// a terminal and never in a log.
async fn first_admin_advice(site: &Site, pool: &PgPool, origin: &str) -> Result<String, CliError> {
    if setup::has_admin(pool).await? {
        return Ok(String::new());
    }
    let how = if stdout_is_terminal() {
        format!(
            "Open this one-time link within a day to make one:\n  {origin}/setup/{}",
            setup::issue(pool).await?.reveal()
        )
    } else {
        let folder = site.private_folder()?.filter(|_| site.data_dir.is_some());
        let folder = folder.map(|folder| format!(" --data-dir '{}'", folder.display())).unwrap_or_default();
        format!("Make one with:\n  cutscore user create NAME --role admin --password-stdin{folder}")
    };
    Ok(format!("\n\nThis site has no administrator yet. {how}"))
}
