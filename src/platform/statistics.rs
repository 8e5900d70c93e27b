//! Keeping the planner's figures in step with tables that grow suddenly.

use sqlx::{AssertSqlSafe, PgPool};

/// Those that a class fills in its first minutes.
const TABLES: [&str; 8] = ["aids", "answers", "jobs", "learners", "sign_ins", "sitting_items", "sittings", "standings"];

/// A plan that was made while a table was tiny reads all of it, and is kept until the table is analysed.
/// PostgreSQL may take a minute to do that by itself, by when a class's first mock has made each save slow.
pub async fn refresh_outgrown(pool: &PgPool) -> sqlx::Result<()> {
    let outgrown = sqlx::query_scalar!(
        r#"select name as "name!" from unnest($1::text[]) as name join pg_class c on c.oid = to_regclass(name)
           where pg_relation_size(c.oid) / current_setting('block_size')::bigint > 2 * c.relpages::bigint + 16"#,
        &TABLES as &[&str] as _,
    );
    for table in outgrown.fetch_all(pool).await? {
        sqlx::raw_sql(AssertSqlSafe(format!("analyze (skip_locked) {table}"))).execute(pool).await?;
    }
    Ok(())
}
