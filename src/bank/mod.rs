//! Exams, concepts and questions: loading them, and serving them from caches.

pub mod authoring;
pub mod bundled;
mod cache;
pub mod catalog;
mod catalog_cache;
mod catalog_layout;
mod catalog_load;
mod catalog_measures;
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

use sqlx::PgConnection;

pub use self::cache::BankCache;

/// Changes are remembered for this many versions of the bank. An older catalog is loaded whole.
const KEPT_VERSIONS: i64 = 200;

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
