//! What PostgreSQL's own statistics say: which tables were read whole, and what a row takes on disk.

use std::{collections::BTreeMap, time::Duration};

use sqlx::{AssertSqlSafe, PgPool};

use crate::stage::Stage;

/// The rows read by sequential scans so far, for each table of over 100 pages. For a smaller one, a scan is the right plan.
pub struct Scans(BTreeMap<String, i64>);

impl Scans {
    pub async fn count(stage: &Stage) -> Self {
        // A connection reports its counts as it ends. The pause lets the site find out that it has.
        let end = "select pg_terminate_backend(pid, 5000) from pg_stat_activity where application_name = 'cutscore'";
        sqlx::query(end).execute(&stage.pool).await.unwrap();
        tokio::time::sleep(Duration::from_millis(600)).await;
        let counts = "select relname::text, seq_tup_read from pg_stat_user_tables
                      where schemaname = 'public' and pg_relation_size(relid) > 100 * 8192";
        Self(sqlx::query_as(counts).fetch_all(&stage.pool).await.unwrap().into_iter().collect())
    }

    pub fn since(&self, earlier: &Self) -> Vec<&str> {
        let is_read = |(table, rows): &(&String, &i64)| earlier.0.get(*table).is_some_and(|before| before < rows);
        self.0.iter().filter(is_read).map(|(table, _)| table.as_str()).collect()
    }
}

pub async fn print_sizes(pool: &PgPool) {
    println!("| Table | Rows | Bytes a row | And in indexes |\n{}|", "| --- ".repeat(4));
    for table in ["answers", "standings", "sitting_items", "sittings", "learners", "sign_ins", "comments", "revisions"]
    {
        let sizes = format!("select count(*), pg_table_size('{table}'), pg_indexes_size('{table}') from {table}");
        let (rows, own, indexes): (i64, i64, i64) = sqlx::query_as(AssertSqlSafe(sizes)).fetch_one(pool).await.unwrap();
        if rows >= 1000 {
            println!("| {table} | {rows} | {} | {} |", own / rows, indexes / rows);
        }
    }
}
