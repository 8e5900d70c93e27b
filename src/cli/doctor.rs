//! `cutscore doctor`: checks a site without changing it, and says how to fix each problem.

use std::{net::SocketAddr, path::Path, process::ExitCode};

use CheckStatus::{Broken, Good, Warning};
use sqlx::PgPool;

use super::{
    CliError, CliResult, Site, say,
    serve::{Options, Switch},
};
use crate::{
    accounts::setup,
    platform::{
        checkup,
        database::MIGRATIONS,
        queue,
        storage::{self, MAKE_ROOM, MEBIBYTE, Unwritable},
    },
};

/// PostgreSQL's write-ahead log alone may grow to 1 GiB between checkpoints.
const COMFORTABLE_FREE_BYTES: u64 = 2048 * MEBIBYTE;
const MIN_FREE_BYTES: u64 = 200 * MEBIBYTE;

enum CheckStatus {
    Good(String),
    /// Worth a look, but the site works.
    Warning(String),
    Broken(String),
}

#[derive(Default)]
struct Checkup {
    broken: bool,
}

impl Checkup {
    fn add(&mut self, subject: &str, status: CheckStatus) {
        self.broken |= matches!(status, Broken(_));
        let (mark, text) = match &status {
            Good(text) => ("ok", text),
            Warning(text) => ("warning", text),
            Broken(text) => ("FAULT", text),
        };
        say(format_args!("{mark:<8}{subject:<14}{}", text.replace('\n', " ")));
    }
}

pub async fn run(site: &Site, options: &Options) -> CliResult {
    let mut report = Checkup::default();
    report.add("settings", settings(options));
    report.add("mail", mail(options).await);
    report.add("sign-on", single_sign_on(options).await);
    if let Some(folder) = site.unused_folder()? {
        let advice = format!(
            "There is no site in {} yet. Start one with `cutscore`, or check --data-dir and DATABASE_URL.",
            folder.display()
        );
        report.add("database", Warning(advice));
    } else {
        report.add("disk", disk(site.private_folder()?.as_deref()));
        if let Err(error) = site.with_unmigrated(async |database| examine(&database.pool, &mut report).await).await {
            report.add("database", Broken(error.to_string()));
        }
    }
    Ok(if report.broken { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn settings(options: &Options) -> CheckStatus {
    let is_local = options.listen.starts_with("localhost:")
        || options.listen.parse::<SocketAddr>().is_ok_and(|listen| listen.ip().is_loopback());
    let has_https = options.public_url.as_ref().is_some_and(|url| url.starts_with("https:"));
    let advice = if options.rate_limits == Switch::Off {
        "Rate limits are off, so passwords can be guessed freely. Remove --rate-limits off."
    } else if has_https && options.trusted_proxies.is_empty() {
        "Every visitor will seem to come from your proxy, and share its rate limits. Name it with --trusted-proxies."
    } else if !has_https && !is_local {
        "Other machines can connect without HTTPS. Put a proxy with HTTPS in front, and set --public-url."
    } else {
        return Good(format!("Set to listen on {}.", options.listen));
    };
    Warning(advice.to_owned())
}

async fn mail(options: &Options) -> CheckStatus {
    match options.mailer() {
        Ok(None) => Good("Off, as CUTSCORE_SMTP_URL is not set here. Administrators make reset links by hand.".into()),
        Ok(Some(mailer)) => match mailer.check().await {
            Ok(()) => Good("The mail server answers.".into()),
            Err(error) => Broken(format!("{error}. Check the scheme, host, port and password in CUTSCORE_SMTP_URL.")),
        },
        Err(error) => Broken(error.to_string()),
    }
}

async fn single_sign_on(options: &Options) -> CheckStatus {
    let provider = match options.provider() {
        Ok(Some(provider)) => provider,
        Ok(None) => return Good("Off, as --oidc-issuer is not given here.".into()),
        Err(error) => return Broken(error.to_string()),
    };
    match (provider.discover().await, &options.public_url) {
        (Err(error), _) => Broken(format!(
            "{error}. --oidc-issuer must be the provider's issuer exactly, and for Entra your own tenant's."
        )),
        (Ok(_), Some(url)) => Good(format!("The provider answers. Its redirect URL must be {url}/sso/callback.")),
        (Ok(_), None) => {
            Warning("The provider answers. Set --public-url, so that the redirect URL is always the same.".into())
        }
    }
}

fn disk(folder: Option<&Path>) -> CheckStatus {
    let Some(folder) = folder else {
        return Good("The database is an outside server, whose disk you must watch there.".into());
    };
    let free = match storage::free_bytes(folder) {
        Ok(free) => free,
        Err(error) => {
            return Broken(format!(
                "Cannot measure {}: {error}. Run this as the user who runs the site.",
                folder.display()
            ));
        }
    };
    let room = format!("{} MiB free for {}.", free / MEBIBYTE, folder.display());
    match free {
        ..MIN_FREE_BYTES => Broken(format!("{room} The disk is full, or nearly. {MAKE_ROOM}")),
        MIN_FREE_BYTES..COMFORTABLE_FREE_BYTES => {
            Warning(format!("{room} Free some space, or move the site with backup and restore."))
        }
        _ => Good(room),
    }
}

async fn examine(pool: &PgPool, report: &mut Checkup) -> Result<(), CliError> {
    let server = checkup::server(pool).await?;
    report.add(
        "database",
        match storage::probe(pool).await? {
            Some(Unwritable::Full) => Broken("Its disk is full, so it cannot save. Make room there.".into()),
            Some(Unwritable::ReadOnly) => Broken(
                "It is read-only. Point DATABASE_URL at the primary server, or check that server's quota.".into(),
            ),
            None => Good(format!("PostgreSQL {}, {} MiB.", server.version, server.bytes.unsigned_abs() / MEBIBYTE)),
        },
    );
    report.add(
        "durability",
        match server.unsafe_settings.as_slice() {
            [] => Good("A committed answer survives a power cut.".into()),
            off => {
                Broken(format!("A crash can lose answers. In PostgreSQL's settings, turn on {}.", off.join(" and ")))
            }
        },
    );

    let applied = checkup::applied_migrations(pool).await?;
    let pending = MIGRATIONS.iter().filter(|migration| !applied.contains(&migration.version)).count();
    if applied.iter().any(|&version| !MIGRATIONS.version_exists(version)) {
        report.add("migrations", Broken("A newer Cutscore has used this database. Upgrade this copy.".into()));
    } else if pending > 0 {
        report.add("migrations", Warning(format!("{pending} will run at the next start. Take a backup first.")));
    } else {
        report.add("migrations", Good("Up to date.".into()));
        examine_site(pool, report).await?;
    }
    Ok(())
}

async fn examine_site(pool: &PgPool, report: &mut Checkup) -> sqlx::Result<()> {
    let jobs = queue::backlog(pool).await?;
    report.add(
        "jobs",
        match jobs.last_error.filter(|_| jobs.failing > 0) {
            // One recipient's full mailbox is no fault of the site. The mail server has its own check.
            Some(error) if jobs.failing == jobs.failing_mails => {
                Warning(format!("{} could not be mailed yet: see /admin/jobs. One says: {error}", jobs.failing))
            }
            Some(error) => Broken(format!(
                "{} failing. Fix the cause, then retry at /admin/jobs or wait. One says: {error}",
                jobs.failing
            )),
            None if jobs.late > 0 => {
                Warning(format!("{} late. Jobs run only while the site is being served: start it.", jobs.late))
            }
            None => Good("None is late or failing.".into()),
        },
    );
    report.add(
        "administrator",
        match setup::has_admin(pool).await? {
            true => Good("The site has one.".into()),
            false => Warning("There is none. Run `cutscore user create NAME --role admin --password-stdin`.".into()),
        },
    );
    Ok(())
}
