//! The calibration job. It measures the exams that have new answers, each from a sample of a bounded size.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use sqlx::{PgConnection, types::Json};

use super::log::{self, LogPosition};
use crate::{
    bank::{
        self,
        catalog::{Catalog, ExamEntry},
    },
    domain::{
        ids::QuestionId,
        readiness::{self, ENOUGH_ANSWERS},
    },
    platform::blocking,
    study::analysis,
};

/// An exam's sample stops at this many events. A run begins no further exam once it has read as many.
const MAX_EVENTS: usize = 600_000;
const MAX_LEARNERS: usize = 20_000;
/// However large an exam is, each question's sample may have this many answers.
const MIN_PER_QUESTION: usize = 100;
/// A revision's tally is of at most this many first tries.
const MAX_TALLIED: i64 = 500;
/// New answers are looked for among this many of the site's latest. The daily run catches any others.
const RECENT_ANSWERS: i64 = 100_000;
/// And regraded ones among this many.
const RECENT_REGRADES: i64 = 10_000;

/// An exam that is due, and the state of things that its run is for.
struct Due<'a> {
    exam: &'a Arc<ExamEntry>,
    basis: i64,
    last_answer: i64,
}

/// The answers that count as evidence in one exam.
#[derive(Default)]
struct Sample {
    /// One list for each learner who has any.
    cohort: Vec<Vec<(QuestionId, bool)>>,
    events: usize,
    /// Whether there are learners whom it leaves out.
    is_partial: bool,
}

pub async fn run(db: &mut PgConnection, catalog: &Catalog) -> sqlx::Result<()> {
    let (mut events, mut changes) = (0, 0);
    for Due { exam, basis, last_answer } in due(db, catalog).await? {
        if events >= MAX_EVENTS {
            break;
        }
        let questions: Vec<QuestionId> = exam.used_questions().collect();
        let per_question = (MAX_EVENTS / questions.len().max(1)).max(MIN_PER_QUESTION) as i64;
        let sample = sample(db, catalog, exam, &questions, per_question).await?;
        events += sample.events;
        changes += store_parameters(db, exam, sample.cohort, catalog.version + 1).await?;
        changes += analysis::store_large(db, catalog, exam).await?;
        changes += tally_revisions(db, &questions).await?;
        sqlx::query!(
            "insert into calibration_runs values ($1, $2, $3, $4, now()) on conflict (exam_id)
             do update set (basis, last_answer, is_sampled, ran_at) = ($2, $3, $4, now())",
            exam.id.0,
            basis,
            last_answer,
            sample.is_partial,
        )
        .execute(&mut *db)
        .await?;
    }
    if changes > 0 { bank::mark_changed(db).await } else { Ok(()) }
}

/// Returns the exams that have waited longest first. New answers hardly move a full sample, so it waits for the daily run.
async fn due<'a>(db: &mut PgConnection, catalog: &'a Catalog) -> sqlx::Result<Vec<Due<'a>>> {
    let recent = sqlx::query!(
        r#"select question_id, max(id) as "id!" from (select id, question_id from answers order by id desc limit $1) as recent
           group by question_id"#,
        RECENT_ANSWERS,
    );
    let recent: HashMap<_, _> =
        recent.fetch_all(&mut *db).await?.into_iter().map(|row| (row.question_id, row.id)).collect();
    let regraded = sqlx::query!(
        r#"select (select question_id from answers where id = answer_id) as "question!: QuestionId", max(id) as "id!"
           from (select answer_id, id from regrades order by id desc limit $1) as recent group by 1"#,
        RECENT_REGRADES,
    );
    let regraded: HashMap<_, _> =
        regraded.fetch_all(&mut *db).await?.into_iter().map(|row| (row.question, row.id)).collect();
    let runs = sqlx::query!(r#"select *, ran_at < now() - interval '1 day' as "is_old!" from calibration_runs"#);
    let runs: HashMap<_, _> = runs.fetch_all(db).await?.into_iter().map(|run| (run.exam_id, run)).collect();
    let due = catalog.exams.iter().filter_map(|exam| {
        let mut hasher = DefaultHasher::new();
        (exam.listed, exam.definition.domains.len()).hash(&mut hasher);
        for listing in &exam.listings {
            let question = &listing.question;
            (question.id, question.revision, question.concept.id, listing.domain).hash(&mut hasher);
        }
        exam.used_questions().filter_map(|id| regraded.get(&id)).max().hash(&mut hasher);
        let basis = hasher.finish() as i64;
        let last_answer = exam.used_questions().filter_map(|id| recent.get(&id).copied()).max().unwrap_or(0);

        let is_due = runs
            .get(&exam.id)
            .is_none_or(|run| run.is_old || run.basis != basis || (last_answer > run.last_answer && !run.is_sampled));
        is_due.then_some(Due { exam, basis, last_answer })
    });
    let mut due: Vec<Due> = due.collect();
    due.sort_by_key(|due| runs.get(&due.exam.id).map(|run| run.ran_at));
    Ok(due)
}

/// Learners' ids are random, so the lowest are a fair sample.
async fn sample(
    db: &mut PgConnection,
    catalog: &Catalog,
    exam: &ExamEntry,
    questions: &[QuestionId],
    per_question: i64,
) -> sqlx::Result<Sample> {
    let learners = sqlx::query_scalar!(
        "select distinct learner_id
         from unnest($1::bigint[]) as question,
              lateral (select learner_id from answers where question_id = question order by learner_id limit $2) as sample
         order by learner_id limit $3",
        questions as _, per_question, MAX_LEARNERS as i64,
    );
    let learners = learners.fetch_all(&mut *db).await?;
    let mut sample = Sample { is_partial: learners.len() == MAX_LEARNERS, ..Sample::default() };
    for learner in learners {
        if sample.events >= MAX_EVENTS {
            return Ok(Sample { is_partial: true, ..sample });
        }
        let log = log::read(db, catalog, learner, LogPosition::default()).await?;
        sample.events += log.entries.len();
        let counted = readiness::evidence(exam.outline(), &log.entries, &log.readings).counted;
        let answers: Vec<_> = counted.iter().map(|answer| (answer.question, answer.correct)).collect();
        sample.cohort.extend(Some(answers).filter(|answers| !answers.is_empty()));
    }
    Ok(sample)
}

/// An exam keeps its priors until it has enough learners, because a small group would only be measured against itself.
/// Returns the number of rows changed.
async fn store_parameters(
    db: &mut PgConnection,
    exam: &Arc<ExamEntry>,
    cohort: Vec<Vec<(QuestionId, bool)>>,
    version: i64,
) -> sqlx::Result<u64> {
    if cohort.len() < ENOUGH_ANSWERS {
        return Ok(sqlx::query!("delete from calibrations where exam_id = $1", exam.id.0)
            .execute(db)
            .await?
            .rows_affected());
    }
    let shared = exam.clone();
    let parameters = blocking(move || readiness::calibrate(shared.outline(), &cohort)).await;
    let stored = sqlx::query!(
        "insert into calibrations as old (exam_id, version, parameters) values ($1, $2, $3)
         on conflict (exam_id) do update set (version, parameters) = ($2, $3) where old.parameters <> $3",
        exam.id.0,
        version,
        Json(parameters) as _,
    );
    Ok(stored.execute(db).await?.rows_affected())
}

/// Updates `revision_tallies`, and returns the number of rows changed.
async fn tally_revisions(db: &mut PgConnection, questions: &[QuestionId]) -> sqlx::Result<u64> {
    let changed = sqlx::query_scalar!(
        r#"with options as (
               select question_id, revision, option, count(*) as learners, count(*) filter (where correct) as correct,
                      count(*) filter (where option = any(choice)) as picks
               from (select question_id as question, number from revisions where question_id = any($1)) as r, lateral (
                   select * from (select * from answers where question_id = question order by learner_id limit $4) as searched
                   where revision = number and try_number = 1 and aid is null and correct is not null limit $2
               ) as sample left join unnest(shown) as option on true
               group by question_id, revision, option having count(*) >= $3
           ), removed as (
               delete from revision_tallies
               where question_id = any($1) and (question_id, revision) not in (select question_id, revision from options)
               returning 1
           ), stored as (
               insert into revision_tallies as old (question_id, revision, learners, correct, picks)
               select question_id, revision, max(learners), max(correct), array_agg(picks order by option)
               from options group by question_id, revision
               on conflict (question_id, revision) do update
                   set (learners, correct, picks) = (excluded.learners, excluded.correct, excluded.picks) where old <> excluded
               returning 1
           )
           select (select count(*) from removed) + (select count(*) from stored) as "changed!""#,
        questions as _,
        MAX_TALLIED,
        ENOUGH_ANSWERS as i64,
        MAX_LEARNERS as i64,
    );
    Ok(changed.fetch_one(db).await? as u64)
}
