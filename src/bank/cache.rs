//! One process's caches of the bank.

use std::{collections::HashMap, convert::Infallible, sync::Arc};

use quick_cache::{Weighter, sync::Cache};

use super::{
    catalog::Catalog,
    catalog_cache::CatalogCache,
    revision::{Revision, StoredRevision},
};
use crate::{
    domain::ids::{QuestionId, RevisionNumber},
    platform::warm_pool::WarmPool,
};

const REVISION_CACHE_BYTES: u64 = 16 * 1024 * 1024;

#[derive(Clone)]
struct ByBytes;

impl Weighter<(QuestionId, RevisionNumber), Arc<Revision>> for ByBytes {
    fn weight(&self, _: &(QuestionId, RevisionNumber), revision: &Arc<Revision>) -> u64 {
        revision.bytes as u64
    }
}

pub struct BankCache {
    warm_pool: WarmPool,
    pub catalogs: Arc<CatalogCache>,
    revisions: Cache<(QuestionId, RevisionNumber), Arc<Revision>, ByBytes>,
}

impl BankCache {
    pub fn new(warm_pool: WarmPool) -> Self {
        let revisions = Cache::with_weighter(2000, REVISION_CACHE_BYTES, ByBytes);
        Self { catalogs: Arc::new(CatalogCache::new(warm_pool.pool.clone())), warm_pool, revisions }
    }

    /// Returns the catalog as it is now, for work outside a request.
    pub async fn current_catalog(&self) -> sqlx::Result<Arc<Catalog>> {
        self.catalogs
            .at(sqlx::query_scalar!("select bank_version from site").fetch_one(&self.warm_pool.pool).await?)
            .await
    }

    /// A revision never changes, so it is rendered once. Do not call this while holding a connection.
    pub async fn revision(&self, question: QuestionId, number: RevisionNumber) -> sqlx::Result<Arc<Revision>> {
        let load = async { Ok(StoredRevision::read(&self.warm_pool, question, number).await?.render().await) };
        self.revisions.get_or_insert_async(&(question, number), load).await
    }

    /// Returns several revisions, in the order given. Those that are not cached are read in one statement.
    pub async fn revisions(&self, wanted: &[(QuestionId, RevisionNumber)]) -> sqlx::Result<Vec<Arc<Revision>>> {
        let mut found: HashMap<_, _> = wanted.iter().filter_map(|key| Some((*key, self.revisions.get(key)?))).collect();
        let missing: Vec<_> = wanted.iter().copied().filter(|key| !found.contains_key(key)).collect();
        if !missing.is_empty() {
            for stored in StoredRevision::read_many(&self.warm_pool.pool, missing).await? {
                let key = (stored.question, stored.number);
                let revision = stored.render().await;
                self.revisions.insert(key, revision.clone());
                found.insert(key, revision);
            }
        }
        wanted.iter().map(|key| found.get(key).cloned().ok_or(sqlx::Error::RowNotFound)).collect()
    }

    pub fn has_revision(&self, question: QuestionId, number: RevisionNumber) -> bool {
        self.revisions.contains_key(&(question, number))
    }

    /// Caches a revision that the caller has already read as part of another statement.
    pub async fn insert_revision(&self, stored: StoredRevision) {
        let key = (stored.question, stored.number);
        let Ok(_) =
            self.revisions.get_or_insert_async(&key, async { Ok::<_, Infallible>(stored.render().await) }).await;
    }
}
