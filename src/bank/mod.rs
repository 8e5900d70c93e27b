//! Exams, concepts and questions: loading them, and serving them from caches.

pub mod authoring;
pub mod bundled;
pub mod catalog;
mod catalog_layout;
mod catalog_load;
pub mod cheat_sheet;
pub mod corrections;
pub mod exams;
pub mod export;
pub mod import;
pub mod lessons;
pub mod lock;
pub mod measures;
pub mod media;
pub mod reasons;
pub mod revision;
pub mod search;
mod sources;
pub mod uploads;
pub mod visibility;

use std::{
    collections::HashMap,
    convert::Infallible,
    sync::{Arc, PoisonError, RwLock},
};

use catalog::Catalog;
use catalog_load::Update;
use quick_cache::{Weighter, sync::Cache};
use revision::{Revision, StoredRevision};
use sqlx::PgConnection;
use tokio::sync::watch;

use crate::{
    domain::ids::{ExamId, QuestionId, RevisionNumber},
    platform::warm_pool::WarmPool,
};

/// Changes are remembered for this many versions of the bank. An older catalog is loaded whole.
const KEPT_VERSIONS: i64 = 200;
const REVISION_CACHE_BYTES: u64 = 16 * 1024 * 1024;

#[derive(Clone)]
struct ByBytes;

impl Weighter<(QuestionId, RevisionNumber), Arc<Revision>> for ByBytes {
    fn weight(&self, _: &(QuestionId, RevisionNumber), revision: &Arc<Revision>) -> u64 {
        revision.bytes as u64
    }
}

/// One process's caches of the bank.
pub struct BankCache {
    warm_pool: WarmPool,
    catalog: RwLock<Arc<Catalog>>,
    loading: tokio::sync::Mutex<()>,
    update: watch::Sender<Option<Update>>,
    revisions: Cache<(QuestionId, RevisionNumber), Arc<Revision>, ByBytes>,
}

impl BankCache {
    pub fn new(warm_pool: WarmPool) -> Self {
        let revisions = Cache::with_weighter(2000, REVISION_CACHE_BYTES, ByBytes);
        Self {
            warm_pool,
            catalog: RwLock::default(),
            loading: tokio::sync::Mutex::default(),
            update: watch::Sender::new(None),
            revisions,
        }
    }

    /// It may be out of date.
    pub fn cached(&self) -> Arc<Catalog> {
        self.catalog.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Returns the catalog at `version` or later, bringing the cached one up to date if it is older.
    pub async fn catalog(&self, version: i64) -> sqlx::Result<Arc<Catalog>> {
        let cached = self.cached();
        if cached.version >= version {
            return Ok(cached);
        }
        let _loading = self.loading.lock().await;
        let cached = self.cached();
        if cached.version >= version {
            return Ok(cached);
        }
        let loaded =
            catalog_load::load(&self.warm_pool.pool, cached, |update| drop(self.update.send_replace(Some(update))))
                .await;
        self.update.send_replace(None);
        let catalog = Arc::new(loaded?);
        *self.catalog.write().unwrap_or_else(PoisonError::into_inner) = catalog.clone();
        Ok(catalog)
    }

    /// Returns a catalog in which one exam is as it is at `version` or later. It does not wait for changes to other exams.
    pub async fn catalog_for(self: &Arc<Self>, version: i64, exam: ExamId) -> sqlx::Result<Arc<Catalog>> {
        let mut updates = self.update.subscribe();
        let spares_exam = |update: &Update| update.version >= version && !update.changed_exams.contains(&exam);
        // It is a task of its own, so that it goes on after this request has ended.
        let cache = self.clone();
        let loading = tokio::spawn(async move { cache.catalog(version).await });
        tokio::select! {
            loaded = loading => loaded.expect("loading the catalog does not panic"),
            Ok(update) = updates.wait_for(|update| update.as_ref().is_some_and(spares_exam)) => {
                Ok(update.as_ref().expect("it was waited for").old.clone())
            }
        }
    }

    /// Returns the catalog as it is now, for work outside a request.
    pub async fn current_catalog(&self) -> sqlx::Result<Arc<Catalog>> {
        self.catalog(sqlx::query_scalar!("select bank_version from site").fetch_one(&self.warm_pool.pool).await?).await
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

/// Makes every process update its catalog once the transaction commits. Triggers have noted what changed.
pub async fn mark_changed(db: &mut PgConnection) -> sqlx::Result<()> {
    let version = sqlx::query_scalar!("update site set bank_version = bank_version + 1 returning bank_version")
        .fetch_one(&mut *db)
        .await?;
    let stamped = sqlx::query!(
        "with taken as (delete from bank_changes where version is null or version <= $2 returning *)
         insert into bank_changes select distinct kind, id, $1::bigint from taken where version is null",
        version,
        version - KEPT_VERSIONS,
    );
    stamped.execute(db).await.map(drop)
}
