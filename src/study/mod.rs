//! What learners do with questions: answers, notes, practice sessions and mocks.

pub mod analysis;
pub mod answers;
pub mod corrections;
pub mod export;
pub mod merge;
pub mod progress;
pub mod readiness;
pub mod selection;
pub mod sittings;
pub mod statuses;

use chrono::{DateTime, Offset, Utc};
use chrono_tz::Tz;
use sqlx::{PgPool, Postgres, Transaction};

use crate::{
    accounts::learners,
    domain::ids::LearnerId,
    error::{AppError, AppResult},
};

/// A transaction that holds one learner's lock, so that their writes happen one at a time.
pub struct LearnerTx {
    db: Transaction<'static, Postgres>,
    learner: LearnerId,
    time_zone: Tz,
}

impl LearnerTx {
    pub async fn begin(pool: &PgPool, learner: LearnerId) -> AppResult<Self> {
        let mut db = pool.begin().await?;
        let time_zone = learners::lock(&mut db, learner).await?.ok_or(AppError::SessionChanged)?;
        Ok(Self { db, learner, time_zone })
    }

    /// Lets another feature's reads and locks be part of this transaction.
    pub fn connection(&mut self) -> &mut sqlx::PgConnection {
        &mut self.db
    }

    pub fn learner(&self) -> LearnerId {
        self.learner
    }

    pub async fn commit(self) -> sqlx::Result<()> {
        self.db.commit().await
    }
}

/// Seconds east of UTC.
fn utc_offset(zone: Tz, at: DateTime<Utc>) -> i32 {
    at.with_timezone(&zone).offset().fix().local_minus_utc()
}
