//! The site's name and logo, and who may sign up, answer and read.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sqlx::{PgPool, types::Json};

use super::{appearance::Appearance, pages::PageSummary, platforms::Platform, sign_in::SignInSettings};
use crate::{
    admin::transaction::AdminTx,
    bank::media,
    domain::{ids::ExamId, image::ImageType, merge::merge, named::named_enum, viewer::Viewer},
    error::{AppResult, Invalid},
};

const MAX_NAME_CHARACTERS: usize = 40;
pub const MAX_LOGO_BYTES: usize = 100 * 1024;

named_enum! {
    pub enum SignUp {
        Open = ("open", "Open to anyone"),
        Invited = ("invitation", "By invitation"),
        Closed = ("closed", "Closed"),
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct SiteSettings {
    pub name: String,
    pub sign_up: SignUp,
    /// Whether someone with no account may answer.
    pub guests: bool,
    /// Whether reading needs an account.
    pub members_only: bool,
    /// Whether a staff role works only with two-step sign-in.
    pub staff_two_step: bool,
}

impl Default for SiteSettings {
    fn default() -> Self {
        Self {
            name: "Cutscore".into(),
            sign_up: SignUp::Open,
            guests: true,
            members_only: false,
            staff_two_step: false,
        }
    }
}

impl SiteSettings {
    /// Describes each setting that differs from `before`, for the staff log.
    fn changes_from(&self, before: &Self) -> Vec<String> {
        self.describe().into_iter().zip(before.describe()).filter(|(new, old)| new != old).map(|(new, _)| new).collect()
    }

    fn describe(&self) -> [String; 5] {
        let switch = |on| if on { "on" } else { "off" };
        [
            format!("name “{}”", self.name),
            format!("sign-up {}", self.sign_up.label().to_lowercase()),
            format!("guests {}", switch(self.guests)),
            format!("sign-in to read {}", switch(self.members_only)),
            format!("two-step sign-in for staff {}", switch(self.staff_two_step)),
        ]
    }
}

/// The settings, and what else every page needs.
#[derive(Clone, Default)]
pub struct SiteConfig {
    pub settings: SiteSettings,
    pub logo_digest: Option<String>,
    /// The legal pages that have been written.
    pub legal: Vec<super::legal::Legal>,
    pub appearance: Arc<Appearance>,
    pub featured_exams: Arc<[ExamId]>,
    /// By title.
    pub pages: Arc<[PageSummary]>,
    pub sign_in: Arc<SignInSettings>,
    pub platforms: Arc<[Platform]>,
}

/// `shown` is the version that the form showed: see `domain::merge`.
pub async fn save(pool: &PgPool, viewer: &Viewer, typed: SiteSettings, shown: &str) -> AppResult<()> {
    if !(1..=MAX_NAME_CHARACTERS).contains(&typed.name.chars().count()) || typed.name.contains(char::is_control) {
        return Err(Invalid::SiteName { max: MAX_NAME_CHARACTERS }.into());
    }
    let mut tx = AdminTx::begin(pool, viewer).await?;
    let saved =
        sqlx::query_scalar!(r#"select settings as "settings: Json<SiteSettings>" from site_settings for update"#);
    let Json(saved) = saved.fetch_one(&mut *tx.db).await?;
    let new = merge(shown, typed, &saved)?;
    if new.staff_two_step && !viewer.account()?.two_step {
        return Err(Invalid::OwnTwoStepOff.into());
    }
    let changes = new.changes_from(&saved);
    if changes.is_empty() {
        return Ok(());
    }
    sqlx::query!("update site_settings set settings = $1", serde_json::json!(new)).execute(&mut *tx.db).await?;
    tx.commit(&format!("Changed the settings: {}", changes.join(", ")), None).await
}

pub async fn name(pool: &PgPool) -> sqlx::Result<String> {
    let name = sqlx::query_scalar!("select settings ->> 'name' from site_settings").fetch_one(pool).await?;
    Ok(name.unwrap_or_else(|| SiteSettings::default().name))
}

/// Passing `None` removes the logo.
pub async fn set_logo(pool: &PgPool, viewer: &Viewer, image: Option<&[u8]>) -> AppResult<()> {
    if image.is_some_and(|bytes| bytes.len() > MAX_LOGO_BYTES || ImageType::of(bytes).is_none()) {
        return Err(Invalid::Logo { max_bytes: MAX_LOGO_BYTES }.into());
    }
    let mut tx = AdminTx::begin(pool, viewer).await?;
    sqlx::query!("update site_settings set logo = $1, logo_digest = $2", image, image.map(media::digest))
        .execute(&mut *tx.db)
        .await?;
    tx.commit(if image.is_some() { "Changed the logo" } else { "Removed the logo" }, None).await
}

pub async fn logo(pool: &PgPool, digest: &str) -> sqlx::Result<Option<Vec<u8>>> {
    sqlx::query_scalar!(r#"select logo as "logo!" from site_settings where logo_digest = $1"#, digest)
        .fetch_optional(pool)
        .await
}
