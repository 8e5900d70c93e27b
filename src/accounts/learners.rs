//! Creating, changing and deleting learners.

use chrono::{DateTime, Utc};
use chrono_tz::Tz;
use serde::Serialize;
use sqlx::{PgConnection, PgPool};
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use super::{
    credentials::{Email, Username, username_key},
    passwords,
    passwords::Hashed,
};
use crate::{
    domain::{ids::LearnerId, viewer::Role},
    error::{AppError, AppResult, Invalid},
    platform::database::violates,
};

pub struct NewAccount {
    pub username: Username,
    pub password: Hashed,
    pub email: Option<Email>,
    pub role: Role,
    pub time_zone: Tz,
}

#[derive(Serialize)]
pub struct Profile {
    pub username: Option<String>,
    pub email: Option<String>,
    pub email_confirmed: bool,
    pub mail_notices: bool,
    pub role: Role,
    pub time_zone: String,
    pub created_at: DateTime<Utc>,
}

pub async fn create_guest(db: &mut PgConnection, time_zone: Tz) -> sqlx::Result<LearnerId> {
    let id = LearnerId(Uuid::new_v4());
    sqlx::query!("insert into learners (id, time_zone) values ($1, $2)", id.0, time_zone.name()).execute(db).await?;
    Ok(id)
}

pub async fn create_account(db: &mut PgConnection, account: &NewAccount) -> AppResult<LearnerId> {
    let id = LearnerId(Uuid::new_v4());
    sqlx::query!(
        "insert into learners (id, username, username_key, password_hash, email, role, time_zone)
         values ($1, $2, $3, $4, $5, $6, $7)",
        id.0,
        account.username.as_str(),
        username_key(account.username.as_str()),
        account.password.0,
        account.email.as_ref().map(Email::as_str),
        account.role.name(),
        account.time_zone.name(),
    )
    .execute(db)
    .await
    .map_err(|error| {
        if violates(&error, "username_is_unique") { Invalid::UsernameTaken.into() } else { AppError::from(error) }
    })?;
    Ok(id)
}

/// Returns the account that has this password, and `who` as its username or its confirmed email address.
pub async fn verify_password(pool: &PgPool, who: &str, password: &str) -> sqlx::Result<Option<LearnerId>> {
    let key = username_key(who);
    // New usernames are stored in composed form, but older ones are stored as they were typed.
    let accounts = sqlx::query!(
        "select id, password_hash from learners
         where username_key in ($1, $2) or (email_confirmed and lower(email) = $1)
         order by username_key = $1 desc, created_at limit 5",
        key,
        key.nfc().collect::<String>(),
    );
    let accounts = accounts.fetch_all(pool).await?;
    if accounts.is_empty() {
        // This takes as long as a real check, so that timing does not reveal whether an account exists.
        passwords::verify(password, None).await;
    }
    for account in accounts {
        if passwords::verify(password, account.password_hash).await {
            return Ok(Some(account.id));
        }
    }
    Ok(None)
}

/// Locks a learner's row until the transaction ends, and returns their time zone. Returns `None` if the learner has
/// been deleted, or was a guest who has been merged.
pub async fn lock(db: &mut PgConnection, id: LearnerId) -> sqlx::Result<Option<Tz>> {
    let zone = sqlx::query_scalar!("select time_zone from learners where id = $1 for no key update", id.0)
        .fetch_optional(db)
        .await?;
    Ok(zone.as_deref().map(super::time_zone))
}

/// Returns whether the role changed.
pub async fn set_role(db: &mut PgConnection, id: LearnerId, role: Role) -> sqlx::Result<bool> {
    let changed = sqlx::query!("update learners set role = $2 where id = $1 and role <> $2", id.0, role.name());
    Ok(changed.execute(db).await?.rows_affected() > 0)
}

pub async fn set_disabled(db: &mut PgConnection, id: LearnerId, is_disabled: bool) -> sqlx::Result<()> {
    let changed = sqlx::query!(
        "update learners set disabled_at = case when $2 then now() end, mail_notices = mail_notices and not $2 where id = $1",
        id.0,
        is_disabled,
    );
    changed.execute(&mut *db).await?;
    // This is a statement of its own, so that it sees a session whose sign-in the first one waited for.
    let ended = sqlx::query!(
        "with withdrawn as (delete from links where learner_id = $1 and $2) delete from sign_ins where learner_id = $1 and $2",
        id.0,
        is_disabled,
    );
    ended.execute(db).await.map(drop)
}

/// Locks the account's row, so that it cannot be disabled before the transaction ends.
pub async fn is_disabled(db: &mut PgConnection, id: LearnerId) -> sqlx::Result<bool> {
    let disabled_at = sqlx::query_scalar!("select disabled_at from learners where id = $1 for no key update", id.0);
    Ok(disabled_at.fetch_one(db).await?.is_some())
}

pub async fn is_suspended(db: &mut PgConnection, id: LearnerId) -> sqlx::Result<bool> {
    sqlx::query_scalar!(
        r#"select exists (select from suspensions where learner_id = $1 and in_force and ends_at > now()) as "found!""#,
        id.0,
    )
    .fetch_one(db)
    .await
}

pub async fn profile(pool: &PgPool, id: LearnerId) -> sqlx::Result<Profile> {
    sqlx::query_as!(
        Profile,
        "select username, email, email_confirmed, mail_notices, role, time_zone, created_at
         from learners where id = $1",
        id.0
    )
    .fetch_one(pool)
    .await
}

/// A changed email address becomes unconfirmed, and links mailed to the old one stop working.
pub async fn set_details(pool: &PgPool, id: LearnerId, time_zone: Tz, email: Option<&str>) -> sqlx::Result<()> {
    sqlx::query!(
        "with withdrawn as (delete from links where learner_id = $1 and note <> '' and note is distinct from $3)
         update learners set time_zone = $2, email = $3,
             email_confirmed = email_confirmed and email is not distinct from $3,
             mail_notices = mail_notices and email is not distinct from $3
         where id = $1",
        id.0,
        time_zone.name(),
        email
    )
    .execute(pool)
    .await?;
    Ok(())
}

/// Also ends all of the account's sessions, its API tokens, its reset links and any sign-in that is waiting for a code.
pub async fn set_password(db: &mut PgConnection, id: LearnerId, password: &Hashed) -> sqlx::Result<()> {
    sqlx::query!(
        "with signed_out as (delete from sign_ins where learner_id = $1),
              revoked as (delete from api_tokens where learner_id = $1),
              withdrawn as (delete from links where learner_id = $1 and purpose in ('reset', 'second-step'))
         update learners set password_hash = $2 where id = $1",
        id.0,
        password.0,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Locks the administrators' rows until the transaction ends, so that the last two cannot both leave. A suspended
/// administrator cannot run the site, and so does not count as a remaining one.
pub async fn is_last_admin(db: &mut PgConnection, id: LearnerId) -> sqlx::Result<bool> {
    let admins = sqlx::query_scalar!(
        "select id from learners where role = 'admin' and disabled_at is null order by id for no key update"
    )
    .fetch_all(&mut *db)
    .await?;
    if !admins.contains(&id) {
        return Ok(false);
    }
    for other in admins.into_iter().filter(|other| *other != id) {
        if !is_suspended(db, other).await? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Deletes a learner and, by cascade, everything that belongs only to them. Erase an account's comments first.
pub async fn delete(db: &mut PgConnection, id: LearnerId) -> sqlx::Result<()> {
    sqlx::query!("delete from learners where id = $1", id.0).execute(db).await?;
    Ok(())
}

/// Deletes guests whose session has expired, since nobody can reach their work again. Each run deletes one batch.
pub async fn remove_abandoned_guests(db: &mut PgConnection) -> sqlx::Result<()> {
    sqlx::query!(
        "delete from learners where id in (
             select id from learners l
             where username is null and created_at < now() - make_interval(days => $1)
               and not exists (select from sign_ins where learner_id = l.id)
             limit 5000 for update skip locked)",
        super::sessions::IDLE_DAYS,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Lets the account's password work for a day, even if the site has turned passwords off.
pub async fn allow_password(db: &mut PgConnection, id: LearnerId) -> sqlx::Result<()> {
    sqlx::query!("update learners set password_allowed_until = now() + interval '1 day' where id = $1", id.0)
        .execute(db)
        .await
        .map(drop)
}

pub async fn is_password_allowed(pool: &PgPool, id: LearnerId) -> sqlx::Result<bool> {
    sqlx::query_scalar!(
        r#"select coalesce(password_allowed_until > now(), false) as "is_allowed!" from learners where id = $1"#,
        id.0
    )
    .fetch_one(pool)
    .await
}
pub async fn set_time_zone(pool: &PgPool, id: LearnerId, time_zone: Tz) -> sqlx::Result<()> {
    sqlx::query!("update learners set time_zone = $2 where id = $1", id.0, time_zone.name())
        .execute(pool)
        .await
        .map(drop)
}
