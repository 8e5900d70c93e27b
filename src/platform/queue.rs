//! The job queue: rows claimed with `SKIP LOCKED`.

use chrono::{DateTime, Utc};
use serde_json::{Value, json};
use sqlx::{PgConnection, PgExecutor, PgPool};

use crate::{
    domain::ids::JobId,
    platform::job::{Job, Queue},
};

/// A row that a worker has locked.
pub struct Claimed {
    id: JobId,
    pub kind: String,
    payload: Value,
}

impl Claimed {
    pub fn job(&self) -> serde_json::Result<Job> {
        serde_json::from_value(json!({"kind": self.kind, "payload": self.payload}))
    }
}

/// Queues jobs in the caller's transaction, so that they exist only if it commits. If `run_at` is `None`, they are
/// due immediately.
pub async fn add(db: impl PgExecutor<'_>, jobs: &[Job], run_at: Option<DateTime<Utc>>) -> sqlx::Result<()> {
    let added = sqlx::query!(
        "insert into jobs (kind, payload, run_at)
         select kind, coalesce(payload, 'null'), coalesce($2, now())
         from jsonb_to_recordset($1) as new (kind text, payload jsonb)",
        json!(jobs),
        run_at,
    );
    added.execute(db).await.map(drop)
}

/// Leaves out each job that is in the queue already and is not running. Such a job is locked until the caller commits,
/// so it will see the caller's changes.
pub async fn add_unless_waiting(db: &mut PgConnection, jobs: &[Job]) -> sqlx::Result<()> {
    if jobs.is_empty() {
        return Ok(());
    }
    let added = sqlx::query!("insert into jobs (kind, payload)
         select kind, payload from jsonb_to_recordset($1) as new (kind text, payload jsonb)
         where not exists (select from jobs j where (j.kind, j.payload) = (new.kind, new.payload) for update skip locked)", json!(jobs));
    added.execute(db).await.map(drop)
}

/// Makes a job that is waiting to be tried again due now.
pub async fn hurry(db: &mut PgConnection, job: &Job) -> sqlx::Result<()> {
    let hurried = sqlx::query!("update jobs set run_at = now() where id in (
             select id from jobs where kind = $1::jsonb ->> 'kind' and payload = $1 -> 'payload' for update skip locked)", json!(job));
    hurried.execute(db).await.map(drop)
}

/// Schedules a repeating job, unless it is already scheduled. Its first run is due immediately.
pub async fn repeat(pool: &PgPool, kind: &str, minutes: i32) -> sqlx::Result<()> {
    sqlx::query!(
        "insert into jobs (kind, every) select $1, make_interval(mins => $2)
         where not exists (select from jobs where kind = $1 and every is not null)
         on conflict do nothing",
        kind,
        minutes,
    )
    .execute(pool)
    .await?;
    Ok(())
}

/// Locks a due job until the caller's transaction ends. Unknown kinds of job are left for a newer release to run.
pub async fn claim(db: &mut PgConnection, queue: Queue) -> sqlx::Result<Option<Claimed>> {
    sqlx::query_as!(
        Claimed,
        "select id, kind, payload from jobs where run_at <= now() and kind = any($1)
         order by run_at limit 1 for update skip locked",
        &queue.kinds(),
    )
    .fetch_optional(db)
    .await
}

pub async fn complete(db: &mut PgConnection, job: &Claimed) -> sqlx::Result<()> {
    sqlx::query!(
        "with once as (delete from jobs where id = $1 and every is null)
         update jobs set run_at = now() + every, failures = 0, last_error = null where id = $1 and every is not null",
        job.id.0,
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Schedules a retry. The delay doubles with each failure, up to about an hour. The queue never gives up on a job.
pub async fn fail(db: &mut PgConnection, job: &Claimed, error: &str) -> sqlx::Result<()> {
    sqlx::query!(
        "update jobs set failures = failures + 1, last_error = $2,
             run_at = now() + make_interval(secs => 2 ^ least(failures + 1, 12))
         where id = $1",
        job.id.0,
        error,
    )
    .execute(db)
    .await?;
    Ok(())
}

pub struct Failed {
    pub id: JobId,
    pub kind: String,
    pub failures: i32,
    pub error: String,
    pub run_at: DateTime<Utc>,
}

pub async fn failed(pool: &PgPool, offset: i64, limit: i64) -> sqlx::Result<Vec<Failed>> {
    sqlx::query_as!(
        Failed,
        r#"select id, kind, failures, coalesce(last_error, '') as "error!", run_at from jobs
           where failures > 0 order by id offset $1 limit $2"#,
        offset,
        limit,
    )
    .fetch_all(pool)
    .await
}

/// Makes a failed job due now, and returns its kind. A job that is running or done is left alone.
pub async fn retry(db: &mut PgConnection, id: JobId) -> sqlx::Result<Option<String>> {
    sqlx::query_scalar!(
        "update jobs set run_at = now()
         where id = (select id from jobs where id = $1 and failures > 0 for update skip locked) returning kind",
        id.0,
    )
    .fetch_optional(db)
    .await
}

pub struct Backlog {
    /// The number of jobs that are more than a minute overdue.
    pub late: i64,
    pub failing: i64,
    /// How many of the failing jobs are mails.
    pub failing_mails: i64,
    pub last_error: Option<String>,
}

pub async fn backlog(pool: &PgPool) -> sqlx::Result<Backlog> {
    sqlx::query_as!(
        Backlog,
        r#"select count(*) filter (where run_at < now() - interval '1 minute') as "late!",
                  count(*) filter (where failures > 0) as "failing!",
                  count(*) filter (where failures > 0 and kind = any($1)) as "failing_mails!",
                  (array_agg(kind || ': ' || last_error order by kind = any($1))
                      filter (where failures > 0))[1] as last_error
           from jobs"#,
        &Queue::Mail.kinds(),
    )
    .fetch_one(pool)
    .await
}
