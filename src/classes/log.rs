//! The log of what instructors have done in a class. Like the staff log, it stores no names of people.

use chrono::{DateTime, Utc};
use sqlx::{PgConnection, PgPool};

use crate::{
    classes::Taught,
    domain::{
        ids::{ClassId, LearnerId},
        viewer::Viewer,
    },
};

pub struct LogEntry {
    pub actor: Option<String>,
    pub subject: Option<String>,
    pub action: String,
    pub created_at: DateTime<Utc>,
    /// The number of entries on all pages.
    pub total: i64,
}

pub(super) async fn record(
    db: &mut PgConnection,
    class: ClassId,
    viewer: &Viewer,
    action: &str,
    subject: Option<LearnerId>,
) -> sqlx::Result<()> {
    let recorded = sqlx::query!(
        "insert into class_log (class_id, actor_id, subject_id, action) values ($1, $2, $3, $4)",
        class.0,
        viewer.id() as _,
        subject as _,
        action,
    );
    recorded.execute(db).await.map(drop)
}

/// Newest first.
pub async fn entries(pool: &PgPool, class: &Taught, offset: usize, limit: usize) -> sqlx::Result<Vec<LogEntry>> {
    let entries = sqlx::query_as!(
        LogEntry,
        r#"select (select username from learners where id = actor_id) as actor,
                  (select username from learners where id = subject_id) as subject,
                  action, created_at, count(*) over () as "total!"
           from class_log where class_id = $1 order by id desc offset $2 limit $3"#,
        class.id.0,
        offset as i64,
        limit as i64,
    );
    entries.fetch_all(pool).await
}
