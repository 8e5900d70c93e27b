//! Reads every learner's answers, for the calibration job and for evaluating the forecast.

use std::sync::Arc;

use sqlx::{PgConnection, PgPool, types::Json};
use uuid::Uuid;

use super::log::{self, LogPosition, LogRead};
use crate::{
    bank,
    bank::{BankCache, catalog::Catalog},
    domain::{
        ids::{LearnerId, QuestionId},
        readiness,
        readiness::{
            ENOUGH_ANSWERS,
            evaluate::{DomainClash, Responses},
        },
    },
    platform::{blocking, warm_pool::WarmPool},
    study::analysis,
};

/// Logs are read for this many learners at a time. Only the answers that count as evidence stay in memory.
const BATCH: i64 = 100;

/// The answers that count as evidence in one exam, as one list for each learner who has any.
type Cohort = Vec<Vec<(QuestionId, bool)>>;

pub(super) async fn current_catalog(pool: &PgPool) -> sqlx::Result<Arc<Catalog>> {
    BankCache::new(WarmPool::new(pool.clone())).catalog(1).await
}

/// Returns the next batch of learners' logs, or `None` at the end. `after` is the cursor, and is advanced.
async fn next_logs(
    db: &mut PgConnection,
    catalog: &Catalog,
    after: &mut LearnerId,
) -> sqlx::Result<Option<Vec<(LearnerId, LogRead)>>> {
    let learners = sqlx::query_scalar!(
        "select id from learners l where id > $1 and exists (select from answers where learner_id = l.id)
         order by id limit $2",
        *after as _,
        BATCH,
    );
    let learners = learners.fetch_all(&mut *db).await?;
    let Some(&last) = learners.last() else { return Ok(None) };
    *after = last;
    let mut logs = Vec::new();
    for learner in learners {
        logs.push((learner, log::read(db, catalog, learner, LogPosition::default()).await?));
    }
    Ok(Some(logs))
}

/// Returns one cohort for each exam, in the catalog's order.
async fn cohorts(db: &mut PgConnection, catalog: &Arc<Catalog>) -> sqlx::Result<Vec<Cohort>> {
    let mut cohorts = vec![Cohort::new(); catalog.exams.len()];
    let mut after = LearnerId(Uuid::nil());
    while let Some(logs) = next_logs(db, catalog, &mut after).await? {
        let catalog = catalog.clone();
        let add_logs = move || {
            for (exam, cohort) in catalog.exams.iter().zip(&mut cohorts) {
                for (_, log) in
                    logs.iter().filter(|(_, log)| log.entries.iter().any(|entry| exam.has_used(entry.question)))
                {
                    let counted = readiness::evidence(exam.outline(), &log.entries, &log.readings).counted;
                    let answers: Vec<_> = counted.iter().map(|answer| (answer.question, answer.correct)).collect();
                    cohort.extend(Some(answers).filter(|answers| !answers.is_empty()));
                }
            }
            cohorts
        };
        cohorts = blocking(add_logs).await;
    }
    Ok(cohorts)
}

/// Runs the calibration job. An exam keeps its priors until it has enough learners, because a small group would only be
/// measured against itself.
pub async fn run(pool: &PgPool, db: &mut PgConnection) -> sqlx::Result<()> {
    let site = sqlx::query!(
        r#"select bank_version, calibration_basis,
                  (select concat_ws(' ', count(*), count(*) filter (where correct), max(id),
                                    (select max(id) from regrades))
                   from answers) as "answers!"
           from site"#
    );
    let site = site.fetch_one(&mut *db).await?;
    let basis = |bank_version: i64| format!("{bank_version} {}", site.answers);
    if site.calibration_basis == basis(site.bank_version) {
        return Ok(());
    }
    let catalog = current_catalog(pool).await?;
    let cohorts = cohorts(db, &catalog).await?;
    let mut changes = sqlx::query!("delete from calibrations").execute(&mut *db).await?.rows_affected();
    for (index, cohort) in cohorts.into_iter().enumerate().filter(|(_, cohort)| cohort.len() >= ENOUGH_ANSWERS) {
        let exam = catalog.exams[index].id;
        let shared = catalog.clone();
        let parameters = blocking(move || readiness::calibrate(shared.exams[index].outline(), &cohort)).await;
        let stored = sqlx::query!(
            "insert into calibrations (exam_id, version, parameters) values ($1, $2, $3)",
            exam.0,
            catalog.version + 1,
            Json(parameters) as _,
        );
        changes += stored.execute(&mut *db).await?.rows_affected();
    }
    changes += analysis::store_large(db, &catalog).await?;
    changes += tally_revisions(db).await?;
    if changes > 0 {
        bank::mark_changed(db).await?;
    }
    // If an import ran in the meantime, the bank's version is higher than this, so the next run is not skipped.
    let basis = basis(catalog.version + i64::from(changes > 0));
    sqlx::query!("update site set calibration_basis = $1", basis).execute(db).await?;
    Ok(())
}

/// Rebuilds `revision_tallies`, and returns the number of rows removed plus the number added.
async fn tally_revisions(db: &mut PgConnection) -> sqlx::Result<u64> {
    let removed = sqlx::query!("delete from revision_tallies").execute(&mut *db).await?;
    let added = sqlx::query!(
        "insert into revision_tallies (question_id, revision, learners, correct, picks)
         select question_id, revision, max(learners), max(correct), array_agg(picks order by option)
         from (
             select question_id, revision, option, count(*) as learners, count(*) filter (where correct) as correct,
                    count(*) filter (where option = any(choice)) as picks
             from answers left join unnest(shown) as option on true
             where try_number = 1 and aid is null and correct is not null
             group by question_id, revision, option having count(*) >= $1
         ) as options
         group by question_id, revision",
        ENOUGH_ANSWERS as i64,
    );
    Ok(removed.rows_affected() + added.execute(db).await?.rows_affected())
}

/// Returns all of the site's answers that count as evidence. A question that several exams use takes its domain from
/// the first of them.
pub async fn responses(pool: &PgPool) -> sqlx::Result<Result<Responses, DomainClash>> {
    let catalog = current_catalog(pool).await?;
    let mut db = pool.acquire().await?;
    let mut after = LearnerId(Uuid::nil());
    let mut responses = Responses::default();
    while let Some(logs) = next_logs(&mut db, &catalog, &mut after).await? {
        if let Err(clash) =
            logs.iter().try_for_each(|(learner, log)| add_responses(&mut responses, &catalog, *learner, log))
        {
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
