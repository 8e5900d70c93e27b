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

/// Up to `most` accounts with `text` in their name or address, staff first.
/// Three letters are enough for the index. With fewer, it goes through the accounts in order until it has enough.
pub async fn search(pool: &PgPool, text: &str, most: i64) -> sqlx::Result<Vec<Uuid>> {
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
               where length($1) < 3 and username is not null and (strpos(username_key, $1) > 0 or strpos(lower(email), $1) > 0)
               order by role = 'learner', username_key limit $2
           ) as "ids!""#,
        username_key(text),
        most,
    )
    .fetch_one(pool)
    .await
}

pub async fn get(pool: &PgPool, id: Uuid) -> sqlx::Result<Option<User>> {
    Ok(many(pool, &[id]).await?.pop())
}

/// In the order given.
pub async fn many(pool: &PgPool, ids: &[Uuid]) -> sqlx::Result<Vec<User>> {
    sqlx::query_as!(
        User,
        r#"select id, username as "name!", email, role, created_at,
                  exists (select from two_steps where learner_id = l.id and enabled) as "two_step!",
                  (select max(ends_at) from suspensions where learner_id = l.id and in_force and ends_at > now()) as suspended_until
           from unnest($1::uuid[]) with ordinality as wanted (learner, place),
                lateral (select * from learners where id = learner and username is not null offset 0) as l
           order by place"#,
        ids,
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
