//! Values that may be used only once, in any process.

use sqlx::{PgConnection, PgPool};

use super::token::Token;

/// Returns false if it has been used before.
pub async fn use_up(pool: &PgPool, nonce: &str) -> sqlx::Result<bool> {
    let used =
        sqlx::query!("insert into used_nonces values ($1) on conflict do nothing", Token::presented(nonce).hash());
    Ok(used.execute(pool).await?.rows_affected() > 0)
}

/// By then, what carried a nonce has long expired.
pub async fn remove_expired(db: &mut PgConnection) -> sqlx::Result<()> {
    sqlx::query!("delete from used_nonces where used_at < now() - interval '1 hour'").execute(db).await.map(drop)
}
