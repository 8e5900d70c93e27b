//! Reads every answer on the site that counts as evidence, for evaluating the forecast.

use sqlx::PgPool;

use super::log::{self, LogPosition, LogRead};
use crate::{
    bank::{BankCache, catalog::Catalog},
    domain::{
        ids::LearnerId,
        readiness::{
            self,
            evaluate::{DomainClash, Responses},
        },
    },
    platform::warm_pool::WarmPool,
};

/// A question that several exams use takes its domain from the first of them.
pub async fn all(pool: &PgPool) -> sqlx::Result<Result<Responses, DomainClash>> {
    let catalog = BankCache::new(WarmPool::new(pool.clone())).current_catalog().await?;
    let mut db = pool.acquire().await?;
    let learners = sqlx::query_scalar!(
        "select id from learners l where exists (select from answers where learner_id = l.id) order by id"
    );
    let mut responses = Responses::default();
    for learner in learners.fetch_all(&mut *db).await? {
        let log = log::read(&mut db, &catalog, learner, LogPosition::default()).await?;
        if let Err(clash) = add_responses(&mut responses, &catalog, learner, &log) {
            return Ok(Err(clash));
        }
    }
    Ok(Ok(responses))
}

fn add_responses(
    responses: &mut Responses,
    catalog: &Catalog,
    learner: LearnerId,
    log: &LogRead,
) -> Result<(), DomainClash> {
    for exam in catalog.listed_exams() {
        for answer in readiness::evidence(exam.outline(), &log.entries, &log.readings).counted {
            if let Some((_, listing)) = catalog.home_of(answer.question).filter(|(home, _)| home.id == exam.id) {
                let domain = format!("{} {}", exam.code(), listing.domain);
                responses.add(&learner.to_string(), &answer.question.to_string(), &domain, answer.correct)?;
            }
        }
    }
    Ok(())
}
