//! The site's own words, color and footer links, and the exams that it features.

use serde::{Deserialize, Serialize};
use sqlx::{PgPool, types::Json};

use super::transaction::AdminTx;
use crate::{
    bank::catalog::ExamEntry,
    domain::{color::Color, merge::merge, viewer::Viewer, web_link::WebLink},
    error::{AppResult, Invalid, LimitedText},
};

const MAX_HEADLINE_CHARACTERS: usize = 120;
const MAX_TEXT_CHARACTERS: usize = 2000;

/// This type is stored as JSON. An empty field means the default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Appearance {
    pub headline: String,
    /// This and `how_to_join` are Markdown.
    pub text: String,
    pub how_to_join: String,
    /// As in `#2457c5`.
    pub accent: String,
    pub footer_links: Vec<WebLink>,
}

impl Appearance {
    pub fn accent(&self) -> Color {
        Color::parse(&self.accent).unwrap_or(Color::DEFAULT_ACCENT)
    }
}

/// `shown` is the version that the form showed: see `domain::merge`.
pub async fn save(pool: &PgPool, viewer: &Viewer, mut typed: Appearance, shown: &str) -> AppResult<()> {
    LimitedText::Headline.check(&typed.headline, MAX_HEADLINE_CHARACTERS)?;
    LimitedText::Text.check(&typed.text, MAX_TEXT_CHARACTERS)?;
    LimitedText::Text.check(&typed.how_to_join, MAX_TEXT_CHARACTERS)?;
    typed.accent = match Color::parse(&typed.accent) {
        Some(Color::DEFAULT_ACCENT) => String::new(),
        Some(color) => color.to_string(),
        None if typed.accent.is_empty() => String::new(),
        None => return Err(Invalid::Color.into()),
    };
    let mut tx = AdminTx::begin(pool, viewer).await?;
    let saved =
        sqlx::query_scalar!(r#"select appearance as "appearance: Json<Appearance>" from site_settings for update"#);
    let Json(saved) = saved.fetch_one(&mut *tx.db).await?;
    let new = merge(shown, typed, &saved)?;
    if new == saved {
        return Ok(());
    }
    sqlx::query!("update site_settings set appearance = $1", Json(new) as _).execute(&mut *tx.db).await?;
    tx.commit("Changed the site’s appearance", None).await
}

/// Featured exams are shown in the order in which they were chosen.
pub async fn set_featured(pool: &PgPool, viewer: &Viewer, exam: &ExamEntry, is_featured: bool) -> AppResult<()> {
    let mut tx = AdminTx::begin(pool, viewer).await?;
    let changed = sqlx::query!(
        "update site_settings
         set featured_exams = case when $2 then featured_exams || $1::bigint else array_remove(featured_exams, $1) end
         where ($1 = any(featured_exams)) <> $2",
        exam.id.0,
        is_featured,
    );
    if changed.execute(&mut *tx.db).await?.rows_affected() == 0 {
        return Ok(());
    }
    let verb = if is_featured { "Featured" } else { "Stopped featuring" };
    tx.commit(&format!("{verb} the exam {}", exam.code()), None).await
}
