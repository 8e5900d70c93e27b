//! The keys with which the site signs what it sends to platforms.

use aws_lc_rs::{
    encoding::AsDer,
    rsa::{KeyPair, KeySize},
};
use base64::prelude::{BASE64_STANDARD, Engine};
use chrono::Utc;
use jsonwebtoken::{
    Algorithm, EncodingKey, Header,
    jwk::{Jwk, JwkSet, PublicKeyUse},
};
use serde_json::Value;
use sqlx::{PgConnection, PgPool};

use crate::{
    admin::log,
    domain::viewer::{Role, Viewer},
    error::AppResult,
    platform::blocking,
};

const TOKEN_SECONDS: i64 = 300;

/// A stored key that cannot be used is a fault in the data.
fn unusable(error: jsonwebtoken::errors::Error) -> sqlx::Error {
    sqlx::Error::Decode(error.into())
}

async fn generate() -> String {
    let generate = || Some(BASE64_STANDARD.encode(KeyPair::generate(KeySize::Rsa2048).ok()?.as_der().ok()?.as_ref()));
    let key = blocking(generate).await.expect("only a lack of memory or randomness stops a key from being made");
    format!("-----BEGIN PRIVATE KEY-----\n{key}\n-----END PRIVATE KEY-----\n")
}

async fn insert(db: &mut PgConnection, key: &str) -> sqlx::Result<()> {
    sqlx::query!("insert into lti_keys (id, private_key) values (gen_random_uuid(), $1)", key)
        .execute(db)
        .await
        .map(drop)
}

/// Returns each key after its id, newest first. The first use makes one.
async fn all(pool: &PgPool) -> sqlx::Result<Vec<(String, EncodingKey)>> {
    static MAKING: tokio::sync::Mutex<()> = tokio::sync::Mutex::const_new(());
    let read =
        async || sqlx::query!("select id, private_key from lti_keys order by created_at desc").fetch_all(pool).await;
    let mut keys = read().await?;
    if keys.is_empty() {
        let _lock = MAKING.lock().await;
        if read().await?.is_empty() {
            let key = generate().await;
            insert(&mut *pool.acquire().await?, &key).await?;
        }
        keys = read().await?;
    }
    keys.into_iter()
        .map(|key| Ok((key.id, EncodingKey::from_rsa_pem(key.private_key.as_bytes()).map_err(unusable)?)))
        .collect()
}

pub async fn public(pool: &PgPool) -> sqlx::Result<JwkSet> {
    let public = |(id, key): (String, EncodingKey)| {
        let mut public = Jwk::from_encoding_key(&key, Algorithm::RS256).map_err(unusable)?;
        public.common.key_id = Some(id);
        public.common.public_key_use = Some(PublicKeyUse::Signature);
        Ok(public)
    };
    Ok(JwkSet { keys: all(pool).await?.into_iter().map(public).collect::<sqlx::Result<_>>()? })
}

/// Adds the times to `claims`.
pub(super) async fn sign(pool: &PgPool, mut claims: Value) -> sqlx::Result<String> {
    let (id, key) = all(pool).await?.into_iter().next().ok_or(sqlx::Error::RowNotFound)?;
    claims["iat"] = Utc::now().timestamp().into();
    claims["exp"] = (Utc::now().timestamp() + TOKEN_SECONDS).into();
    jsonwebtoken::encode(&Header { kid: Some(id), ..Header::new(Algorithm::RS256) }, &claims, &key).map_err(unusable)
}

/// The key that was in use stays published until the next rotation, for what it has just signed.
pub async fn rotate(pool: &PgPool, viewer: &Viewer) -> AppResult<()> {
    viewer.require(Role::Admin)?;
    let key = generate().await;
    let mut db = pool.begin().await?;
    sqlx::query!("delete from lti_keys where created_at < (select max(created_at) from lti_keys)")
        .execute(&mut *db)
        .await?;
    insert(&mut db, &key).await?;
    log::record(&mut *db, viewer, "Replaced the key for learning platforms", None).await?;
    Ok(db.commit().await?)
}
