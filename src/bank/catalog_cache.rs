//! Keeps one process's catalog up to date.

use std::sync::{Arc, PoisonError, RwLock};

use sqlx::PgPool;
use tokio::sync::{Mutex, watch};

use super::{
    catalog::Catalog,
    catalog_load::{self, Update},
};
use crate::domain::ids::ExamId;

pub struct CatalogCache {
    pool: PgPool,
    catalog: RwLock<Arc<Catalog>>,
    loading: Arc<Mutex<()>>,
    update: watch::Sender<Option<Update>>,
}

impl CatalogCache {
    pub(super) fn new(pool: PgPool) -> Self {
        Self { pool, catalog: RwLock::default(), loading: Arc::default(), update: watch::Sender::new(None) }
    }

    /// It may be out of date.
    pub fn cached(&self) -> Arc<Catalog> {
        self.catalog.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Returns the catalog at `version` or later, bringing the cached one up to date if it is older.
    pub async fn at(self: &Arc<Self>, version: i64) -> sqlx::Result<Arc<Catalog>> {
        let current = || Some(self.cached()).filter(|cached| cached.version >= version);
        if let Some(catalog) = current() {
            return Ok(catalog);
        }
        let lock = self.loading.clone().lock_owned().await;
        if let Some(catalog) = current() {
            return Ok(catalog);
        }
        // It is a task of its own, so that it goes on if this caller stops waiting.
        let cache = self.clone();
        let loading = tokio::spawn(async move {
            let _lock = lock;
            cache.load().await
        });
        loading.await.expect("loading the catalog does not panic")
    }

    /// Returns a catalog in which one exam is as it is at `version` or later. It does not wait for changes to other exams.
    pub async fn for_exam(self: &Arc<Self>, version: i64, exam: ExamId) -> sqlx::Result<Arc<Catalog>> {
        let mut updates = self.update.subscribe();
        let spares_exam = |update: &Update| update.version >= version && !update.changed_exams.contains(&exam);
        tokio::select! {
            loaded = self.at(version) => loaded,
            Ok(update) = updates.wait_for(|update| update.as_ref().is_some_and(spares_exam)) => {
                Ok(update.as_ref().expect("it was waited for").old.clone())
            }
        }
    }

    async fn load(&self) -> sqlx::Result<Arc<Catalog>> {
        let announce = |update| drop(self.update.send_replace(Some(update)));
        let loaded = catalog_load::load(&self.pool, self.cached(), announce).await.map(Arc::new);
        if let Ok(catalog) = &loaded {
            *self.catalog.write().unwrap_or_else(PoisonError::into_inner) = catalog.clone();
        }
        self.update.send_replace(None);
        loaded
    }
}
