//! How much the site is used. A job counts what is stored anyway, and nothing here says who did what.

use chrono::{DateTime, NaiveDate, Utc};
use sqlx::{PgConnection, PgPool};

use crate::{
    domain::{
        ids::ExamId,
        viewer::{Role, Viewer},
    },
    error::AppResult,
};

/// How far back the first count looks, and how long failed searches are kept.
pub const LONGEST_DAYS: i32 = 90;
const MAX_SEARCHES_A_DAY: i64 = 1000;
const LISTED: i64 = 20;

pub struct Usage {
    /// Oldest first.
    pub days: Vec<UsageDay>,
    pub exams: Vec<ExamUsage>,
    pub searches: Vec<FailedSearch>,
}

pub struct UsageDay {
    pub day: NaiveDate,
    /// Guests and accounts that answered a question.
    pub learners: i64,
    pub sign_ups: i64,
    pub answers: i64,
    pub mocks: i64,
    pub counted_at: DateTime<Utc>,
}

pub struct ExamUsage {
    pub exam_id: ExamId,
    pub answers: i64,
    pub mocks: i64,
}

pub struct FailedSearch {
    pub words: String,
    pub times: i64,
}

pub async fn count(db: &mut PgConnection) -> sqlx::Result<()> {
    sqlx::query_file!("src/admin/count_usage.sql", LONGEST_DAYS).execute(&mut *db).await?;
    sqlx::query!("delete from failed_searches where day < current_date - $1::integer", LONGEST_DAYS)
        .execute(db)
        .await
        .map(drop)
}

/// Leaves out what looks like an email address, which may have been typed into the wrong box.
pub async fn note_failed_search(pool: &PgPool, typed: &str) -> sqlx::Result<()> {
    if typed.contains('@') {
        return Ok(());
    }
    let noted = sqlx::query!(
        "insert into failed_searches as old (day, words)
         select day, left($1, 80) from (select (now() at time zone 'UTC')::date as day) as today
         where (select count(*) from failed_searches where day = today.day and words <> left($1, 80)) < $2
         on conflict (day, words) do update set times = old.times + 1",
        typed.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase(),
        MAX_SEARCHES_A_DAY,
    );
    noted.execute(pool).await.map(drop)
}

pub async fn since(pool: &PgPool, viewer: &Viewer, first_day: NaiveDate) -> AppResult<Usage> {
    viewer.require(Role::Admin)?;
    let days = sqlx::query_as!(
        UsageDay,
        "select day, learners, sign_ups, answers, mocks, counted_at from usage_days where day >= $1 order by day",
        first_day,
    );
    let exams = sqlx::query_as!(
        ExamUsage,
        r#"select exam_id, sum(answers)::bigint as "answers!", sum(mocks)::bigint as "mocks!"
           from usage_exams where day >= $1 group by 1 order by 2 desc, 3 desc, 1 limit $2"#,
        first_day,
        LISTED,
    );
    let searches = sqlx::query_as!(
        FailedSearch,
        r#"select words, sum(times)::bigint as "times!"
           from failed_searches where day >= $1 group by 1 order by 2 desc, max(day) desc, 1 limit $2"#,
        first_day,
        LISTED,
    );
    Ok(Usage {
        days: days.fetch_all(pool).await?,
        exams: exams.fetch_all(pool).await?,
        searches: searches.fetch_all(pool).await?,
    })
}
