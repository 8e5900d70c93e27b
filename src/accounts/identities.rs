//! Who someone is to a sign-in provider or a learning platform. An email address never identifies anyone.

use chrono_tz::Tz;
use serde_json::Value;
use sqlx::{PgConnection, PgExecutor, PgPool};
use uuid::Uuid;

use super::credentials::{Email, Username, username_key};
use crate::domain::{ids::LearnerId, viewer::Learner};

#[derive(Clone, Copy)]
pub struct Identity<'a> {
    pub issuer: &'a str,
    /// Empty for the sign-in provider.
    pub client_id: &'a str,
    pub subject: &'a str,
}

/// Also takes a lock on the identity, so that two first sign-ins cannot make two accounts.
pub async fn find(
    db: &mut PgConnection,
    Identity { issuer, client_id, subject }: Identity<'_>,
) -> sqlx::Result<Option<LearnerId>> {
    sqlx::query!("select from pg_advisory_xact_lock(1, hashtext($1 || $2))", issuer, subject).execute(&mut *db).await?;
    let found = sqlx::query_scalar!(
        "select learner_id from identities where (issuer, client_id, subject) = ($1, $2, $3)",
        issuer,
        client_id,
        subject
    );
    found.fetch_optional(db).await
}

/// Returns false if the identity, or the account, is linked to another.
pub async fn link(db: &mut PgConnection, identity: Identity<'_>, account: LearnerId) -> sqlx::Result<bool> {
    let Identity { issuer, client_id, subject } = identity;
    sqlx::query!(
        "insert into identities values ($1, $2, $3, $4) on conflict do nothing",
        issuer,
        client_id,
        subject,
        account.0
    )
    .execute(&mut *db)
    .await?;
    Ok(find(db, identity).await? == Some(account))
}

pub async fn unlink_provider(pool: &PgPool, account: LearnerId) -> sqlx::Result<()> {
    sqlx::query!("delete from identities where learner_id = $1 and client_id = ''", account.0)
        .execute(pool)
        .await
        .map(drop)
}

/// Returns whether this is the first use.
pub async fn note_use(
    db: &mut PgConnection,
    Identity { issuer, client_id, subject }: Identity<'_>,
) -> sqlx::Result<bool> {
    let noted = sqlx::query_scalar!(
        r#"update identities i set last_used_at = now() from identities old
           where (i.issuer, i.client_id, i.subject) = ($1, $2, $3) and (old.issuer, old.client_id, old.subject) = ($1, $2, $3)
           returning old.last_used_at is null as "is_first!""#,
        issuer,
        client_id,
        subject,
    );
    noted.fetch_one(db).await
}

pub struct Newcomer {
    /// It gets a suffix if it is taken. With `None`, the name is made up.
    pub username: Option<Username>,
    /// Only one that the provider has verified.
    pub email: Option<Email>,
    pub time_zone: Tz,
}

/// Creates a learner's account that has no password.
pub async fn create_account(db: &mut PgConnection, identity: Identity<'_>, new: &Newcomer) -> sqlx::Result<LearnerId> {
    let id = LearnerId(Uuid::new_v4());
    let suffixed = || {
        format!(
            "{:.32}-{:06}",
            new.username.as_ref().map_or("learner", Username::as_str),
            rand::random_range(0..1_000_000)
        )
    };
    let mut name = new.username.as_ref().map_or_else(suffixed, |name| name.as_str().into());
    loop {
        let created = sqlx::query!(
            "insert into learners (id, username, username_key, email, email_confirmed, time_zone)
             values ($1, $2, $3, $4, $4::text is not null, $5) on conflict do nothing",
            id.0,
            name,
            username_key(&name),
            new.email.as_ref().map(Email::as_str),
            new.time_zone.name(),
        );
        if created.execute(&mut *db).await?.rows_affected() > 0 {
            return link(db, identity, id).await.map(|_| id);
        }
        name = suffixed();
    }
}

/// The ways in which a signed-in account's owner can show who they are.
pub struct Means {
    pub has_password: bool,
    /// Whether the account is linked to the sign-in provider.
    pub is_linked: bool,
    /// Whether a provider or a platform has vouched for this session in the last ten minutes.
    pub is_confirmed: bool,
}

pub async fn means(db: impl PgExecutor<'_>, learner: &Learner, issuer: Option<&str>) -> sqlx::Result<Means> {
    let means = sqlx::query_as!(
        Means,
        r#"select password_hash is not null as "has_password!",
                  exists (select from identities where learner_id = $1 and client_id = '' and issuer = $3) as "is_linked!",
                  exists (select from sign_ins where id = $2 and confirmed_at > now() - interval '10 minutes') as "is_confirmed!"
           from learners where id = $1"#,
        learner.id.0,
        learner.session.0,
        issuer,
    );
    means.fetch_one(db).await
}

pub async fn export(pool: &PgPool, learner: LearnerId) -> sqlx::Result<Value> {
    let rows = sqlx::query_scalar!(
        r#"select to_jsonb(array(select to_jsonb(i) - 'learner_id' from identities i where learner_id = $1)) as "rows!""#,
        learner.0,
    );
    rows.fetch_one(pool).await
}
