//! The site's own pages, which an administrator writes in Markdown.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use sqlx::{PgExecutor, PgPool};

use super::transaction::AdminTx;
use crate::{
    bank::catalog::path_segment,
    domain::{editing::slug, merge::merge, viewer::Viewer},
    error::{AppResult, Invalid, LimitedText, Resource},
};

const MAX_TITLE_CHARACTERS: usize = 80;
const MAX_BODY_CHARACTERS: usize = 100_000;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SitePage {
    pub title: String,
    pub body: String,
    pub in_footer: bool,
}

/// A page without its text, as the site config holds it.
#[derive(Debug, Deserialize)]
pub struct PageSummary {
    pub slug: String,
    pub title: String,
    pub in_footer: bool,
    pub updated_on: NaiveDate,
}

impl PageSummary {
    pub fn path(&self) -> String {
        path(&self.slug)
    }
}

pub fn path(slug: &str) -> String {
    format!("/pages/{}", path_segment(slug))
}

impl SitePage {
    fn check(&self) -> Result<(), Invalid> {
        LimitedText::Title.check(&self.title, MAX_TITLE_CHARACTERS)?;
        LimitedText::Text.check(&self.body, MAX_BODY_CHARACTERS)?;
        if self.title.is_empty() { Err(Invalid::NoTitle) } else { Ok(()) }
    }
}

pub async fn get(db: impl PgExecutor<'_>, slug: &str) -> AppResult<SitePage> {
    let page = sqlx::query_as!(SitePage, "select title, body, in_footer from site_pages where slug = $1", slug);
    Ok(page.fetch_optional(db).await?.ok_or(Resource::Page)?)
}

/// Returns the page's slug, which comes from its first title and never changes. Creating the same page twice is no error.
pub async fn create(pool: &PgPool, viewer: &Viewer, page: &SitePage) -> AppResult<String> {
    page.check()?;
    let slug = slug(&page.title, "page");
    let mut tx = AdminTx::begin(pool, viewer).await?;
    let created = sqlx::query!(
        "insert into site_pages (slug, title, body, in_footer) values ($1, $2, $3, $4) on conflict do nothing",
        slug,
        page.title,
        page.body,
        page.in_footer,
    );
    if created.execute(&mut *tx.db).await?.rows_affected() > 0 {
        tx.commit(&format!("Created the page “{}”", page.title), None).await?;
    } else if get(&mut *tx.db, &slug).await? != *page {
        return Err(Invalid::PageExists { path: path(&slug) }.into());
    }
    Ok(slug)
}

/// `shown` is the version that the form showed.
pub async fn save(pool: &PgPool, viewer: &Viewer, slug: &str, typed: SitePage, shown: &str) -> AppResult<()> {
    let mut tx = AdminTx::begin(pool, viewer).await?;
    sqlx::query!("select from site_pages where slug = $1 for update", slug).execute(&mut *tx.db).await?;
    let saved = get(&mut *tx.db, slug).await?;
    let page = merge(shown, typed, &saved)?;
    page.check()?;
    if page == saved {
        return Ok(());
    }
    sqlx::query!(
        "update site_pages set title = $2, body = $3, in_footer = $4, updated_at = now() where slug = $1",
        slug,
        page.title,
        page.body,
        page.in_footer,
    )
    .execute(&mut *tx.db)
    .await?;
    tx.commit(&format!("Changed the page “{}”", page.title), None).await
}

pub async fn delete(pool: &PgPool, viewer: &Viewer, slug: &str) -> AppResult<()> {
    let mut tx = AdminTx::begin(pool, viewer).await?;
    let deleted = sqlx::query_scalar!("delete from site_pages where slug = $1 returning title", slug);
    let title = deleted.fetch_optional(&mut *tx.db).await?.ok_or(Resource::Page)?;
    tx.commit(&format!("Deleted the page “{title}”"), None).await
}
