//! One process's copy of what every page knows of the site.

use std::sync::{PoisonError, RwLock};

use sqlx::{PgPool, types::Json};

use super::{
    legal::Legal,
    settings::{SiteFace, SiteSettings},
};

/// With the version that it was read at.
#[derive(Default)]
pub struct KeptFace(RwLock<(i64, SiteFace)>);

impl KeptFace {
    /// As of `version` or later.
    pub async fn at(&self, pool: &PgPool, version: i64) -> sqlx::Result<SiteFace> {
        let (kept, face) = self.0.read().unwrap_or_else(PoisonError::into_inner).clone();
        if kept == version {
            return Ok(face);
        }
        let row = sqlx::query!(
            r#"select face_version, settings as "settings: Json<SiteSettings>", logo_digest,
                      array(select name from legal_pages order by name desc) as "legal!"
               from site, site_settings"#
        );
        let row = row.fetch_one(pool).await?;
        let legal = row.legal.iter().filter_map(|name| Legal::parse(name)).collect();
        let face = SiteFace { settings: row.settings.0, logo_digest: row.logo_digest, legal };
        *self.0.write().unwrap_or_else(PoisonError::into_inner) = (row.face_version, face.clone());
        Ok(face)
    }
}
