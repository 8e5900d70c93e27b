//! Finding accounts and changing their roles.

use chrono::{DateTime, Utc};
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

use super::log::{self, Actor};
use crate::accounts::{Role, credentials::username_key, learners};

pub struct User {
    pub id: Uuid,
    pub name: String,
    pub email: Option<String>,
    pub role: String,
    pub created_at: DateTime<Utc>,
    pub two_step: bool,
    pub suspended_until: Option<DateTime<Utc>>,
}

impl User {
    pub fn role(&self) -> Role {
        Role::parse(&self.role).unwrap_or(Role::Learner)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum RoleError {
    #[error("This is the only administrator. Make another first.")]
    LastAdmin,
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

pub async fn count(pool: &PgPool, text: &str) -> sqlx::Result<i64> {
    sqlx::query_scalar!(
        r#"select count(*) as "count!" from learners
           where username is not null and (strpos(username_key, $1) > 0 or strpos(lower(email), $1) > 0)"#,
        username_key(text),
    )
    .fetch_one(pool)
    .await
}

/// Accounts with `text` in their name or address, staff first.
pub async fn search(pool: &PgPool, text: &str, skip: i64, take: i64) -> sqlx::Result<Vec<User>> {
    select(pool, None, text, skip, take).await
}

pub async fn get(pool: &PgPool, id: Uuid) -> sqlx::Result<Option<User>> {
    Ok(select(pool, Some(id), "", 0, 1).await?.pop())
}

async fn select(pool: &PgPool, id: Option<Uuid>, text: &str, skip: i64, take: i64) -> sqlx::Result<Vec<User>> {
    sqlx::query_as!(
        User,
        r#"select id, username as "name!", email, role, created_at,
                  exists (select from two_steps where learner_id = l.id and enabled) as "two_step!",
                  (select max(ends_at) from suspensions where learner_id = l.id and in_force and ends_at > now()) as suspended_until
           from learners l
           where username is not null and ($1::uuid is null or id = $1)
             and (strpos(username_key, $2) > 0 or strpos(lower(email), $2) > 0)
           order by role = 'learner', username_key offset $3 limit $4"#,
        id,
        username_key(text),
        skip,
        take,
    )
    .fetch_all(pool)
    .await
}

pub async fn named(db: &mut PgConnection, name: &str) -> sqlx::Result<Option<Uuid>> {
    sqlx::query_scalar!("select id from learners where username_key = $1", username_key(name)).fetch_optional(db).await
}

pub async fn set_role(db: &mut PgConnection, actor: Actor, id: Uuid, role: Role) -> Result<(), RoleError> {
    if role != Role::Admin && learners::is_last_admin(db, id).await? {
        return Err(RoleError::LastAdmin);
    }
    if learners::set_role(db, id, role).await? {
        log::record(db, actor, &format!("Set the role to {}", role.label().to_lowercase()), Some(id)).await?;
    }
    Ok(())
}
