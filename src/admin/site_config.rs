//! A per-process cache of the site config.

use std::sync::{PoisonError, RwLock};

use sqlx::{PgPool, types::Json};

use super::{
    appearance::Appearance,
    legal::Legal,
    pages::PageSummary,
    platforms::Platform,
    settings::{SiteConfig, SiteSettings},
    sign_in::SignInSettings,
};
use crate::domain::ids::ExamId;

/// Holds the config together with the version at which it was read.
#[derive(Default)]
pub struct SiteConfigCache(RwLock<(i64, SiteConfig)>);

impl SiteConfigCache {
    /// Returns the config as of `version` or later.
    pub async fn at(&self, pool: &PgPool, version: i64) -> sqlx::Result<SiteConfig> {
        let (cached_version, site_config) = self.0.read().unwrap_or_else(PoisonError::into_inner).clone();
        if cached_version == version {
            return Ok(site_config);
        }
        let row = sqlx::query!(
            r#"select face_version as config_version, settings as "settings: Json<SiteSettings>", logo_digest,
                      array(select name from legal_pages order by name desc) as "legal!: Vec<Legal>",
                      appearance as "appearance: Json<Appearance>", featured_exams as "featured_exams: Vec<ExamId>",
                      to_jsonb(array(select to_jsonb(page) from (
                          select slug, title, in_footer, updated_at::date as updated_on from site_pages
                      ) as page order by title)) as "pages!: Json<Vec<PageSummary>>",
                      sign_in as "sign_in: Json<SignInSettings>",
                      to_jsonb(array(select p from lti_platforms p order by name, id)) as "platforms!: Json<Vec<Platform>>"
               from site, site_settings"#
        );
        let row = row.fetch_one(pool).await?;

        let site_config = SiteConfig {
            settings: row.settings.0,
            logo_digest: row.logo_digest,
            legal: row.legal,
            appearance: row.appearance.0.into(),
            featured_exams: row.featured_exams.into(),
            pages: row.pages.0.into(),
            sign_in: row.sign_in.0.into(),
            platforms: row.platforms.0.into(),
        };
        *self.0.write().unwrap_or_else(PoisonError::into_inner) = (row.config_version, site_config.clone());
        Ok(site_config)
    }
}
