//! Finding accounts and what an administrator can do to them.

use chrono::{DateTime, Utc};
use sqlx::PgPool;

use crate::{
    accounts::{
        api_tokens,
        api_tokens::NewToken,
        credentials::username_key,
        learners,
        learners::NewAccount,
        links::{self, LinkPurpose},
        passwords::Hashed,
        two_step,
    },
    admin::transaction::AdminTx,
    domain::{
        ids::{LearnerId, TokenId},
        viewer::{Role, Viewer},
    },
    error::{AppResult, Conflict, Resource},
    platform::{
        rate_limit::{self, Limit},
        token::Token,
    },
};

pub struct User {
    pub id: LearnerId,
    pub name: String,
    pub email: Option<String>,
    pub role: Role,
    pub created_at: DateTime<Utc>,
    pub two_step: bool,
    pub suspended_until: Option<DateTime<Utc>>,
    pub is_disabled: bool,
}

/// Returns up to `limit` accounts whose username or email address contains `text`, staff first. The index needs at
/// least three characters. With fewer, the query scans accounts in order until it has enough.
pub async fn search(pool: &PgPool, text: &str, limit: i64) -> sqlx::Result<Vec<LearnerId>> {
    sqlx::query_scalar!(
        r#"select array(
               select id from (
                   select id, role, username_key, email from learners
                   where length($1) >= 3 and username is not null
                     and trigrams(username_key || ' ' || lower(coalesce(email, ''))) @> trigrams($1) offset 0
               ) as likely
               where strpos(username_key, $1) > 0 or strpos(lower(email), $1) > 0
               order by role = 'learner', username_key limit $2
           ) || array(
               select id from learners
               where length($1) < 3 and username is not null
                 and (strpos(username_key, $1) > 0 or strpos(lower(email), $1) > 0)
               order by role = 'learner', username_key limit $2
           ) as "ids!: Vec<LearnerId>""#,
        username_key(text),
        limit,
    )
    .fetch_one(pool)
    .await
}

/// Lists the accounts whose usernames follow `after`, in order. With `named`, it has at most that one.
pub async fn list_after(pool: &PgPool, after: &str, named: Option<&str>, limit: usize) -> sqlx::Result<Vec<User>> {
    let ids = sqlx::query_scalar!(
        "select id from learners where username_key > $1 and ($2::text is null or username_key = $2)
         order by username_key limit $3",
        username_key(after),
        named.map(username_key),
        limit as i64
    );
    many(pool, &ids.fetch_all(pool).await?).await
}

pub async fn get(pool: &PgPool, id: LearnerId) -> sqlx::Result<Option<User>> {
    Ok(many(pool, &[id]).await?.pop())
}

/// Returns the accounts in the order of `ids`.
pub async fn many(pool: &PgPool, ids: &[LearnerId]) -> sqlx::Result<Vec<User>> {
    sqlx::query_as!(
        User,
        r#"select id, username as "name!", email, role, created_at, disabled_at is not null as "is_disabled!",
                  exists (select from two_steps where learner_id = l.id and enabled) as "two_step!",
                  (select max(ends_at) from suspensions
                   where learner_id = l.id and in_force and ends_at > now()) as suspended_until
           from unnest($1::uuid[]) with ordinality as wanted (learner, place),
                lateral (select * from learners where id = learner and username is not null offset 0) as l
           order by place"#,
        ids as _,
    )
    .fetch_all(pool)
    .await
}

pub async fn named(pool: &PgPool, name: &str) -> AppResult<LearnerId> {
    let found = sqlx::query_scalar!("select id from learners where username_key = $1", username_key(name));
    Ok(found.fetch_optional(pool).await?.ok_or_else(|| Resource::Username(name.into()))?)
}

pub async fn create(pool: &PgPool, viewer: &Viewer, account: &NewAccount) -> AppResult<LearnerId> {
    let mut tx = AdminTx::begin(pool, viewer).await?;
    let id = learners::create_account(&mut tx.db, account).await?;
    tx.commit(&format!("Made an account with the role {}", account.role.label().to_lowercase()), Some(id)).await?;
    Ok(id)
}

pub async fn set_role(pool: &PgPool, viewer: &Viewer, id: LearnerId, role: Role) -> AppResult<()> {
    let mut tx = AdminTx::begin(pool, viewer).await?;
    if role != Role::Admin && learners::is_last_admin(&mut tx.db, id).await? {
        return Err(Conflict::LastAdmin.into());
    }
    if !learners::set_role(&mut tx.db, id, role).await? {
        return Ok(());
    }
    // An instructor may hold a reset link that was made while this was a learner's account.
    links::withdraw(&mut tx.db, LinkPurpose::Reset, id).await?;
    tx.commit(&format!("Set the role to {}", role.label().to_lowercase()), Some(id)).await
}

/// Also signs the account out everywhere. It is how an operator gets back in when single sign-on fails.
pub async fn set_password(pool: &PgPool, viewer: &Viewer, id: LearnerId, password: &Hashed) -> AppResult<()> {
    let mut tx = begin_on_other(pool, viewer, id).await?;
    learners::set_password(&mut tx.db, id, password).await?;
    learners::allow_password(&mut tx.db, id).await?;
    tx.commit("Set the password", Some(id)).await
}

/// Creates a link that resets an account's password. It replaces any earlier one.
pub async fn create_reset_link(pool: &PgPool, viewer: &Viewer, id: LearnerId) -> AppResult<Token> {
    let mut tx = begin_on_other(pool, viewer, id).await?;
    links::withdraw(&mut tx.db, LinkPurpose::Reset, id).await?;
    let token = links::issue(&mut *tx.db, LinkPurpose::Reset, Some(id), "").await?;
    tx.commit("Made a reset link", Some(id)).await?;
    Ok(token)
}

pub async fn create_api_token(pool: &PgPool, viewer: &Viewer, id: LearnerId, new: &NewToken<'_>) -> AppResult<Token> {
    let mut tx = begin_on_other(pool, viewer, id).await?;
    let token = api_tokens::issue(&mut tx.db, id, new).await?;
    tx.commit("Made an API token", Some(id)).await?;
    Ok(token)
}

pub async fn revoke_api_token(pool: &PgPool, viewer: &Viewer, id: LearnerId, token: TokenId) -> AppResult<()> {
    let mut tx = begin_on_other(pool, viewer, id).await?;
    api_tokens::revoke(&mut *tx.db, id, token).await?;
    tx.commit("Revoked an API token", Some(id)).await
}

/// A disabled account is signed out everywhere and cannot sign in. Its data is kept.
pub async fn set_disabled(pool: &PgPool, viewer: &Viewer, id: LearnerId, is_disabled: bool) -> AppResult<()> {
    let mut tx = begin_on_other(pool, viewer, id).await?;
    if is_disabled && learners::is_last_admin(&mut tx.db, id).await? {
        return Err(Conflict::LastAdmin.into());
    }
    learners::set_disabled(&mut tx.db, id, is_disabled).await?;
    tx.commit(if is_disabled { "Disabled the account" } else { "Enabled the account" }, Some(id)).await
}

pub async fn turn_off_two_step(pool: &PgPool, viewer: &Viewer, id: LearnerId) -> AppResult<()> {
    let mut tx = begin_on_other(pool, viewer, id).await?;
    two_step::remove(&mut *tx.db, id).await?;
    tx.commit("Turned off two-step sign-in", Some(id)).await
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unlock {
    RateLimits,
    RateLimitsAndTwoStep,
}

/// Lets an account try again at once after too many wrong passwords or codes.
pub async fn unlock(pool: &PgPool, viewer: &Viewer, username: &str, unlock: Unlock) -> AppResult<()> {
    let id = named(pool, username).await?;
    let mut tx = begin_on_other(pool, viewer, id).await?;
    rate_limit::forget(&mut *tx.db, Limit::WrongPasswords, &username_key(username)).await?;
    rate_limit::forget(&mut *tx.db, Limit::WrongCodes, &id.to_string()).await?;
    if unlock == Unlock::RateLimits {
        return tx.commit("Unlocked sign-in", Some(id)).await;
    }
    two_step::remove(&mut *tx.db, id).await?;
    tx.commit("Unlocked sign-in and turned off two-step sign-in", Some(id)).await
}

/// Fails for the viewer's own account. Administrators change their own password and codes on the account page, which
/// asks for the current ones.
async fn begin_on_other<'a>(pool: &PgPool, viewer: &'a Viewer, id: LearnerId) -> AppResult<AdminTx<'a>> {
    if viewer.id() == Some(id) {
        return Err(Conflict::OwnAccount.into());
    }
    AdminTx::begin(pool, viewer).await
}
