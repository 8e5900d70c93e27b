//! Limits on how often something may be done, shared by all processes.

use sha2::{Digest, Sha256};
use sqlx::{PgConnection, PgExecutor, PgPool};

/// Declares each limit, with the name that its counts are stored under and the number of uses allowed in each window.
macro_rules! limits {
    ($($(#[$meta:meta])* $variant:ident = $name:literal, $times:literal in $minutes:literal minutes;)+) => {
        #[derive(Clone, Copy, Debug)]
        pub enum Limit {
            $($(#[$meta])* $variant,)+
        }

        impl Limit {
            fn rule(self) -> Rule {
                match self {
                    $(Self::$variant => Rule { name: $name, times: $times, minutes: $minutes },)+
                }
            }
        }
    };
}

// The `Network` limits are high enough for a whole school behind one IP address.
limits! {
    /// Counted per username. A correct password clears the count.
    WrongPasswords = "wrong-passwords", 10 in 15 minutes;
    /// Counted per account. Only a correct code clears the count, so knowing the password allows no extra guesses.
    WrongCodes = "wrong-codes", 5 in 15 minutes;
    NetworkSignIns = "network-sign-ins", 1000 in 15 minutes;
    NetworkSignUps = "network-sign-ups", 1000 in 60 minutes;
    NetworkGuests = "network-guests", 2000 in 60 minutes;
    NetworkMails = "network-mails", 300 in 60 minutes;
    /// Counted per recipient, so that many accounts cannot flood one person's inbox.
    RecipientMails = "recipient-mails", 3 in 60 minutes;
    /// Counted per account, and for anyone else per network.
    WrongJoinCodes = "wrong-join-codes", 30 in 15 minutes;
    /// Counted per account.
    ApiRequests = "api-requests", 1200 in 1 minutes;
    Comments = "comments", 15 in 10 minutes;
    Previews = "previews", 60 in 10 minutes;
    Votes = "votes", 60 in 10 minutes;
    Reports = "reports", 20 in 60 minutes;
}

struct Rule {
    name: &'static str,
    times: i32,
    minutes: i32,
}

#[derive(Debug)]
pub struct Exceeded {
    pub limit: Limit,
    pub wait_seconds: u32,
}

#[derive(Clone)]
pub struct RateLimits {
    pub pool: PgPool,
    pub enabled: bool,
}

fn key(limit: Limit, subject: &str) -> Vec<u8> {
    Sha256::digest(format!("{}\n{subject}", limit.rule().name)).to_vec()
}

impl RateLimits {
    /// Counts one use by `subject`.
    pub async fn take(&self, limit: Limit, subject: &str) -> sqlx::Result<Result<(), Exceeded>> {
        if !self.enabled {
            return Ok(Ok(()));
        }
        let window = sqlx::query!(
            r#"insert into rate_limits as old (key, used, resets_at) values ($1, 1, now() + make_interval(mins => $2))
               on conflict (key) do update set
                   used = case when old.resets_at > now() then old.used + 1 else 1 end,
                   resets_at = case when old.resets_at > now() then old.resets_at else excluded.resets_at end
               returning used, ceil(extract(epoch from resets_at - now()))::integer as "wait!""#,
            key(limit, subject),
            limit.rule().minutes,
        )
        .fetch_one(&self.pool)
        .await?;
        let exceeded = Exceeded { limit, wait_seconds: window.wait.max(1).unsigned_abs() };
        Ok(if window.used <= limit.rule().times { Ok(()) } else { Err(exceeded) })
    }

    /// Fails if `subject` has no uses left, and counts none. It is for a limit that counts only failures.
    pub async fn check(&self, limit: Limit, subject: &str) -> sqlx::Result<Result<(), Exceeded>> {
        let wait = sqlx::query_scalar!(
            r#"select ceil(extract(epoch from resets_at - now()))::integer as "wait!" from rate_limits
               where key = $1 and used >= $2 and resets_at > now()"#,
            key(limit, subject),
            limit.rule().times,
        );
        let wait = if self.enabled { wait.fetch_optional(&self.pool).await? } else { None };
        Ok(wait.map_or(Ok(()), |wait| Err(Exceeded { limit, wait_seconds: wait.max(1).unsigned_abs() })))
    }

    pub async fn reset(&self, limit: Limit, subject: &str) -> sqlx::Result<()> {
        forget(&self.pool, limit, subject).await
    }
}

pub async fn forget(db: impl PgExecutor<'_>, limit: Limit, subject: &str) -> sqlx::Result<()> {
    sqlx::query!("delete from rate_limits where key = $1", key(limit, subject)).execute(db).await?;
    Ok(())
}

pub async fn remove_expired(db: &mut PgConnection) -> sqlx::Result<()> {
    sqlx::query!("delete from rate_limits where resets_at < now()").execute(db).await?;
    Ok(())
}
