//! Short messages to learners, each with a link. Any feature may send them.

use chrono::{DateTime, Utc};
use serde::Serialize;
use sqlx::{PgConnection, PgPool};
use uuid::Uuid;

/// The kind of job that `mail` runs.
pub const MAIL_JOB: &str = "mail";
/// The header counts no further.
pub const MAX_COUNTED: i64 = 100;

#[derive(Serialize)]
pub struct Notice {
    pub learner: Uuid,
    /// Names the event, such as `reply:12`. A learner is told once for each key.
    pub key: String,
    /// Plain text. It is shown even while a mock is open, so it must not give a question's key away.
    pub text: String,
    /// An address on this site.
    pub link: String,
}

#[derive(Serialize)]
pub struct Notification {
    pub text: String,
    pub link: String,
    pub created_at: DateTime<Utc>,
    pub read: bool,
}

/// Sends any number of notices in one statement of the caller's transaction. Deleted learners are passed over.
/// Those who asked for it get each by mail too.
pub async fn notify(db: &mut PgConnection, notices: &[Notice]) -> sqlx::Result<()> {
    if notices.is_empty() {
        return Ok(());
    }
    sqlx::query!(
        "with told as (
         insert into notifications (learner_id, key, text, link)
         select l.id, n.key, n.text, n.link
         from jsonb_to_recordset($1) as n (learner uuid, key text, text text, link text)
         join learners l on l.id = n.learner for key share of l
         on conflict do nothing returning id, learner_id)
         insert into jobs (kind, payload)
         select $2, jsonb_build_object('letter', 'notice', 'learner', l.id, 'notification', told.id)
         from told join learners l on l.id = told.learner_id where l.mail_notices",
        serde_json::json!(notices),
        MAIL_JOB,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Gives a guest's notifications to an account, apart from those that it has had too.
pub async fn hand_over(db: &mut PgConnection, guest: Uuid, account: Uuid) -> sqlx::Result<()> {
    sqlx::query!(
        "update notifications set learner_id = $2
         where learner_id = $1 and key not in (select key from notifications where learner_id = $2)",
        guest,
        account,
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn count(pool: &PgPool, learner: Uuid) -> sqlx::Result<i64> {
    sqlx::query_scalar!(r#"select count(*) as "count!" from notifications where learner_id = $1"#, learner)
        .fetch_one(pool)
        .await
}

/// A page of them, newest first, as they were before this marked them read.
pub async fn read(pool: &PgPool, learner: Uuid, skip: i64, take: i64) -> sqlx::Result<Vec<Notification>> {
    sqlx::query_as!(
        Notification,
        r#"with page as (
               select * from notifications where learner_id = $1 order by id desc offset $2 limit $3
           ), marked as (
               update notifications set read_at = now() where id in (select id from page) and read_at is null
           )
           select text, link, created_at, read_at is not null as "read!" from page order by id desc"#,
        learner,
        skip,
        take,
    )
    .fetch_all(pool)
    .await
}

pub async fn mark_all_read(pool: &PgPool, learner: Uuid) -> sqlx::Result<()> {
    sqlx::query!("update notifications set read_at = now() where learner_id = $1 and read_at is null", learner)
        .execute(pool)
        .await?;
    Ok(())
}

pub async fn all(pool: &PgPool, learner: Uuid) -> sqlx::Result<Vec<Notification>> {
    sqlx::query_as!(
        Notification,
        r#"select text, link, created_at, read_at is not null as "read!" from notifications
           where learner_id = $1 order by id"#,
        learner,
    )
    .fetch_all(pool)
    .await
}
