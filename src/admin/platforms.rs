//! The learning platforms that may launch the site.

use serde::{Deserialize, Serialize};
use sqlx::{PgConnection, PgPool};

use super::transaction::AdminTx;
use crate::{
    accounts::links::{self, LinkPurpose},
    domain::{
        ids::{LinkId, PlatformId},
        merge::merge,
        viewer::Viewer,
    },
    error::{AppError, AppResult, Invalid, Resource},
    platform::{database::violates, outbound::secure_url, token::Token},
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Platform {
    pub id: PlatformId,
    pub name: String,
    pub issuer: String,
    pub client_id: String,
    pub deployments: Vec<String>,
    pub auth_url: String,
    pub token_url: String,
    pub jwks_url: String,
    /// The audience of token requests. Empty means the token URL.
    pub audience: String,
    /// The sites that may frame this one, besides the issuer's and the sign-in URL's.
    pub frame_origins: Vec<String>,
}

/// Returns a URL's origin if it is safe to name in a content security policy.
pub fn origin_of(url: &str) -> Option<String> {
    let origin = secure_url(url)?.origin().ascii_serialization();
    origin.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_:/[]".contains(&byte)).then_some(origin)
}

impl Platform {
    pub fn origins(&self) -> impl Iterator<Item = String> {
        [&self.issuer, &self.auth_url].into_iter().chain(&self.frame_origins).filter_map(|url| origin_of(url))
    }

    fn check(&self) -> AppResult<()> {
        let problem = |name: &str, problem: &str| Invalid::Field { name: name.into(), problem: problem.into() };
        let texts = [("Name", &self.name), ("Issuer", &self.issuer), ("Client ID", &self.client_id)];
        let texts = texts.into_iter().chain(self.deployments.iter().map(|id| ("Deployment IDs", id)));
        let texts = texts.filter(|(_, text)| !(1..=255).contains(&text.len()) || text.contains(char::is_control));
        let urls =
            [("Authentication URL", &self.auth_url), ("Token URL", &self.token_url), ("Key set URL", &self.jwks_url)];
        let urls =
            urls.into_iter().chain(self.frame_origins.iter().map(|url| ("Other sites that may frame this one", url)));
        let urls = urls.filter(|(_, url)| origin_of(url).is_none() || url.contains(char::is_control));
        let problems = texts.map(|(name, _)| problem(name, "give one line of up to 255 characters"));
        let problems: Vec<Invalid> =
            problems.chain(urls.map(|(name, _)| problem(name, "give a URL that starts with https://"))).collect();
        if problems.is_empty() { Ok(()) } else { Err(AppError::Invalid(problems)) }
    }
}

pub async fn get(pool: &PgPool, id: PlatformId) -> AppResult<Platform> {
    Ok(sqlx::query_as!(Platform, "select * from lti_platforms where id = $1", id.0)
        .fetch_optional(pool)
        .await?
        .ok_or(Resource::Platform)?)
}

async fn insert(db: &mut PgConnection, new: &Platform) -> AppResult<PlatformId> {
    new.check()?;
    let inserted = sqlx::query_scalar!(
        "insert into lti_platforms (name, issuer, client_id, deployments, auth_url, token_url, jwks_url, audience, frame_origins)
         values ($1, $2, $3, $4, $5, $6, $7, $8, $9) returning id",
        new.name, new.issuer, new.client_id, &new.deployments, new.auth_url, new.token_url, new.jwks_url, new.audience, &new.frame_origins,
    );
    inserted.fetch_one(db).await.map_err(|error| {
        if violates(&error, "platform_is_unique") { Invalid::PlatformExists.into() } else { error.into() }
    })
}

pub async fn create(pool: &PgPool, viewer: &Viewer, new: &Platform) -> AppResult<()> {
    let mut tx = AdminTx::begin(pool, viewer).await?;
    insert(&mut tx.db, new).await?;
    tx.commit(&format!("Registered the platform {}", new.issuer), None).await
}

/// Its issuer and client id stay as they are, because its people are known by them.
pub async fn save(pool: &PgPool, viewer: &Viewer, saved: &Platform, typed: Platform, shown: &str) -> AppResult<()> {
    let typed = Platform { id: saved.id, issuer: saved.issuer.clone(), client_id: saved.client_id.clone(), ..typed };
    let new = merge(shown, typed, saved)?;
    new.check()?;
    let mut tx = AdminTx::begin(pool, viewer).await?;
    sqlx::query!(
        "update lti_platforms set (name, deployments, auth_url, token_url, jwks_url, audience, frame_origins) = ($2, $3, $4, $5, $6, $7, $8)
         where id = $1",
        new.id.0, new.name, &new.deployments, new.auth_url, new.token_url, new.jwks_url, new.audience, &new.frame_origins,
    ).execute(&mut *tx.db).await?;
    tx.commit(&format!("Changed the platform {}", new.issuer), None).await
}

/// Its sessions end. Its classes and accounts stay.
pub async fn delete(pool: &PgPool, viewer: &Viewer, platform: &Platform) -> AppResult<()> {
    let mut tx = AdminTx::begin(pool, viewer).await?;
    sqlx::query!(
        "with ended as (delete from sign_ins where (launch ->> 'platform')::bigint = $1) delete from lti_platforms where id = $1",
        platform.id.0,
    ).execute(&mut *tx.db).await?;
    tx.commit(&format!("Removed the platform {}", platform.issuer), None).await
}

pub async fn create_registration_link(pool: &PgPool, viewer: &Viewer) -> AppResult<Token> {
    let mut tx = AdminTx::begin(pool, viewer).await?;
    let token = links::issue(&mut *tx.db, LinkPurpose::Registration, viewer.id(), "").await?;
    tx.commit("Made a registration link for a platform", None).await?;
    Ok(token)
}

/// The link stands in for the administrator who made it, whose browser may not send its cookie in the platform's frame.
pub async fn create_by_link(pool: &PgPool, link: LinkId, new: &Platform) -> AppResult<()> {
    let mut db = pool.begin().await?;
    insert(&mut db, new).await?;
    let action = format!("Registered the platform {} by a link", new.issuer);
    sqlx::query!("insert into staff_actions (actor_id, by_command, action) select learner_id, false, $2 from links where id = $1", link.0, action).execute(&mut *db).await?;
    if !links::consume(&mut db, LinkPurpose::Registration, link).await? {
        return Err(Resource::RegistrationLink.into());
    }
    Ok(db.commit().await?)
}
