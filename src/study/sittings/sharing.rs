//! A link by which a learner shows others the result of a mock.

use sqlx::PgPool;

use super::{Sitting, SittingKind};
use crate::{
    domain::ids::{LearnerId, SittingId},
    error::{AppResult, Conflict, Resource},
    platform::token::Token,
};

pub struct SharedResult {
    pub sitting: Sitting,
    /// The learner's username, if they chose to show it.
    pub name: Option<String>,
}

impl Sitting {
    pub fn can_be_shared(&self) -> bool {
        self.kind == SittingKind::Mock && !self.is_open() && !self.is_withheld
    }
}

pub async fn token(pool: &PgPool, sitting: &Sitting) -> sqlx::Result<Option<String>> {
    sqlx::query_scalar!("select token from shared_results where sitting_id = $1", sitting.id.0)
        .fetch_optional(pool)
        .await
}

/// Sharing it again keeps its link.
pub async fn share(pool: &PgPool, sitting: &Sitting, shows_name: bool) -> AppResult<()> {
    if !sitting.can_be_shared() {
        return Err(Conflict::NotShareable.into());
    }
    let token = Token::random();
    let shared = sqlx::query!(
        "insert into shared_results values ($1, $2, $3) on conflict (sitting_id) do update set shows_name = $3",
        sitting.id.0,
        token.reveal(),
        shows_name,
    );
    Ok(shared.execute(pool).await.map(drop)?)
}

/// It takes no `Sitting`, so that a link can be revoked even once its exam is closed to the learner.
pub async fn revoke(pool: &PgPool, learner: LearnerId, id: SittingId) -> AppResult<()> {
    let own = sqlx::query_scalar!(
        "with own as (select id from sittings where id = $1 and learner_id = $2),
              revoked as (delete from shared_results using own where sitting_id = id)
         select id from own",
        id.0,
        learner.0,
    );
    Ok(own.fetch_optional(pool).await?.map(drop).ok_or(Resource::Sitting)?)
}

pub async fn find(pool: &PgPool, token: &str) -> AppResult<SharedResult> {
    let mut db = pool.acquire().await?;
    let shared = sqlx::query!(
        "select s.id, s.learner_id, case when shows_name then l.username end as name
         from shared_results join sittings s on s.id = sitting_id join learners l on l.id = s.learner_id
         where token = $1 and l.disabled_at is null",
        token,
    );
    let shared = shared.fetch_optional(&mut *db).await?.ok_or(Resource::SharedResult)?;
    let sitting =
        super::load(&mut db, shared.learner_id, shared.id, super::Items::All).await?.ok_or(Resource::SharedResult)?;
    Ok(SharedResult { sitting, name: shared.name })
}
