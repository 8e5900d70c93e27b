//! A per-process cache of learners' logs. Each use fetches what is new from the database, so it is never stale.

use std::sync::Arc;

use quick_cache::{
    DefaultHashBuilder, OptionsBuilder, Weighter,
    sync::{Cache, DefaultLifecycle},
};
use sqlx::{PgConnection, PgPool};

use super::{
    StudyRecord,
    log::{self, LogPosition, concept_of},
};
use crate::{
    bank::catalog::Catalog,
    domain::{ids::LearnerId, plan::History, readiness::StudyEvent},
    study::LearnerTx,
};

/// About 60,000 entries.
const CACHE_BYTES: u64 = 5 * 1024 * 1024;

#[derive(Clone, Default)]
struct CachedLog {
    history: Arc<History>,
    position: LogPosition,
    /// The version of the catalog that the entries' concepts came from.
    bank_version: i64,
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<LearnerId, CachedLog> for ByBytes {
    fn weight(&self, _: &LearnerId, cached: &CachedLog) -> u64 {
        256 + cached.history.bytes() as u64
    }
}

pub struct LogCache(Cache<LearnerId, CachedLog, ByBytes>);

impl Default for LogCache {
    fn default() -> Self {
        // The cache drops anything larger than a shard, and long logs gain the most from caching, so use one shard.
        let options =
            OptionsBuilder::new().shards(1).estimated_items_capacity(1000).weight_capacity(CACHE_BYTES).build();
        let options = options.expect("the sizes are given");
        Self(Cache::with_options(options, ByBytes, DefaultHashBuilder::default(), DefaultLifecycle::default()))
    }
}

/// Loads study records through the log cache.
#[derive(Clone, Copy)]
pub struct RecordLoader<'a> {
    pub logs: &'a LogCache,
    pub catalog: &'a Catalog,
}

impl RecordLoader<'_> {
    /// Runs one statement. An anonymous visitor gets an empty record.
    pub async fn of(self, pool: &PgPool, learner: Option<LearnerId>) -> sqlx::Result<StudyRecord> {
        let Some(learner) = learner else { return Ok(StudyRecord::default()) };
        let (cached, record) = self.catch_up(&mut *pool.acquire().await?, learner).await?;
        self.logs.0.insert(learner, cached);
        Ok(record)
    }

    /// Includes what the transaction has written. The result is not cached, because the transaction may roll back.
    pub(super) async fn within(self, tx: &mut LearnerTx) -> sqlx::Result<StudyRecord> {
        Ok(self.catch_up(&mut tx.db, tx.learner).await?.1)
    }

    async fn catch_up(self, db: &mut PgConnection, learner: LearnerId) -> sqlx::Result<(CachedLog, StudyRecord)> {
        let cached = self.logs.0.get(&learner).unwrap_or_default();
        let fresh = log::read(db, self.catalog, learner, cached.position).await?;
        let earlier = if fresh.position.rewrites == cached.position.rewrites {
            self.with_current_concepts(cached)
        } else {
            Arc::default()
        };
        let history = if fresh.entries.is_empty() && fresh.readings.is_empty() {
            earlier
        } else {
            Arc::new(earlier.with(&fresh.entries).with_readings(&fresh.readings))
        };
        let record = StudyRecord { log: history.clone(), held: fresh.held.into_iter().collect() };
        Ok((CachedLog { history, position: fresh.position, bank_version: self.catalog.version }, record))
    }

    /// A change to the bank may have moved questions between concepts.
    fn with_current_concepts(self, cached: CachedLog) -> Arc<History> {
        let current = |entry: &StudyEvent| StudyEvent { concept: concept_of(self.catalog, entry.question), ..*entry };
        if cached.bank_version == self.catalog.version || cached.history.iter().all(|entry| current(entry) == *entry) {
            return cached.history;
        }
        Arc::new(
            History::of(&cached.history.iter().map(current).collect::<Vec<_>>())
                .with_readings(cached.history.readings()),
        )
    }
}
