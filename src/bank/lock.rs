//! The lock that lets one change to the bank happen at a time, across all processes.

use std::{
    ops::{Deref, DerefMut},
    time::Duration,
};

use sqlx::{PgConnection, PgPool, PgTransaction};

use crate::error::{AppResult, Conflict};

/// The key of PostgreSQL's advisory lock. The number means nothing.
const BANK_LOCK: i64 = 0x6375_7473_636f_7265;

const RETRY_AFTER: Duration = Duration::from_millis(50);
const PATIENCE: Duration = Duration::from_secs(3);

/// A transaction that holds the bank lock. Importing, publishing and editing what learners see all require one.
pub struct BankTx(PgTransaction<'static>);

/// Waits until no other transaction holds the lock. It holds no connection meanwhile.
pub async fn lock_bank(pool: &PgPool) -> sqlx::Result<BankTx> {
    loop {
        let mut db = pool.begin().await?;
        if sqlx::query_scalar!(r#"select pg_try_advisory_xact_lock($1) as "is_locked!""#, BANK_LOCK)
            .fetch_one(&mut *db)
            .await?
        {
            return Ok(BankTx(db));
        }
        db.rollback().await?;
        tokio::time::sleep(RETRY_AFTER).await;
    }
}

/// Like `lock_bank`, for someone who is waiting for a page. Only an import holds the lock for longer than this waits.
pub async fn lock_bank_promptly(pool: &PgPool) -> AppResult<BankTx> {
    Ok(tokio::time::timeout(PATIENCE, lock_bank(pool)).await.map_err(|_| Conflict::ImportRunning)??)
}

impl BankTx {
    pub async fn commit(self) -> sqlx::Result<()> {
        self.0.commit().await
    }

    pub async fn rollback(self) -> sqlx::Result<()> {
        self.0.rollback().await
    }

    /// Marks the point that `rollback_to_savepoint` returns to.
    pub async fn savepoint(&mut self) -> sqlx::Result<()> {
        sqlx::raw_sql("savepoint bank").execute(&mut *self.0).await.map(drop)
    }

    /// Undoes what was written since `savepoint`, and keeps the lock.
    pub async fn rollback_to_savepoint(&mut self) -> sqlx::Result<()> {
        sqlx::raw_sql("rollback to savepoint bank").execute(&mut *self.0).await.map(drop)
    }
}

impl Deref for BankTx {
    type Target = PgConnection;

    fn deref(&self) -> &PgConnection {
        &self.0
    }
}

impl DerefMut for BankTx {
    fn deref_mut(&mut self) -> &mut PgConnection {
        &mut self.0
    }
}
