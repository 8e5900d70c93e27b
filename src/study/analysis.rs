//! Gathers an exam's first answers for item analysis, and ranks what needs attention.

use std::collections::HashMap;

use futures_util::TryStreamExt;
use sqlx::{PgConnection, PgPool, types::Json};
use tokio::sync::Mutex;

use crate::{
    bank::{
        catalog::{Catalog, ExamEntry},
        corrections::histories,
    },
    domain::{
        analysis::{Analysis, Finding, FirstAnswer, Upkeep, analyse, findings},
        choice::Choice,
        correction::{Bridge, lineage},
        question::{AnswerOption, Question},
        readiness::ENOUGH_ANSWERS,
    },
    platform::blocking,
};

/// A page analyses up to this many first answers itself. An exam with more is left to the job.
const PAGE_ANSWERS: usize = 5000;
/// The job shares this many among an exam's questions, which bounds its memory.
const JOB_ANSWERS: usize = 600_000;
/// Revisions are read for this many questions at a time, and only their keys are kept.
const BATCH: usize = 500;

pub struct Examined {
    pub question: i64,
    pub analysis: Analysis,
    /// The most pressing first.
    pub findings: Vec<Finding>,
}

/// Questions as they are now, without their texts, and the ways to them from their earlier revisions.
#[derive(Default)]
struct Keys {
    questions: HashMap<i64, Question>,
    bridges: HashMap<(i64, i32), Bridge>,
}

/// A first answer as it is stored, with its revision.
type Given = (FirstAnswer, i32);

/// Every question in use, the most pressing first.
pub async fn examine(pool: &PgPool, exam: &ExamEntry) -> sqlx::Result<Vec<Examined>> {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::const_new(());
    // It holds something of every question, which for a large bank is tens of megabytes.
    let _turn = ONE_AT_A_TIME.lock().await;
    let ids = question_ids(exam);
    let upkeep = upkeep(pool, &ids).await?;
    let mut db = pool.acquire().await?;
    let (keys, mut analyses) = match stored(&mut db, exam).await? {
        Some(analyses) => {
            let judged = analyses.iter().filter(|(_, analysis)| !analysis.is_small()).map(|(&question, _)| question);
            (Keys::load(&mut db, judged.collect()).await?, analyses)
        }
        None => {
            let mut given = first_answers(&mut db, &ids, PAGE_ANSWERS + 1, PAGE_ANSWERS + 1).await?;
            // Until the job's next run, an exam that has just grown too large is sampled evenly.
            if given.len() > PAGE_ANSWERS {
                given =
                    first_answers(&mut db, &ids, (PAGE_ANSWERS / ids.len()).max(ENOUGH_ANSWERS), JOB_ANSWERS).await?;
            }
            measure(&mut db, given).await?
        }
    };
    let examine = |question: i64| {
        let analysis = analyses.remove(&question).unwrap_or_default();
        let measured = keys.questions.get(&question).map(|content| (content, &analysis));
        let findings = findings(measured, upkeep.get(&question).copied().unwrap_or_default());
        Examined { question, analysis, findings }
    };
    Ok(ranked(ids.into_iter().map(examine).collect()))
}

/// The job's part: stores the analysis of each exam that is too large for a page.
pub(super) async fn store_large(db: &mut PgConnection, catalog: &Catalog) -> sqlx::Result<()> {
    sqlx::query!("delete from item_analyses").execute(&mut *db).await?;
    for exam in catalog.listed_exams() {
        let ids = question_ids(exam);
        let each = (JOB_ANSWERS / ids.len().max(1)).max(ENOUGH_ANSWERS);
        let given = first_answers(db, &ids, each, JOB_ANSWERS).await?;
        if given.len() <= PAGE_ANSWERS {
            continue;
        }
        let (_, analyses) = measure(db, given).await?;
        let rows: Vec<_> =
            analyses.iter().map(|(id, analysis)| (id, catalog.questions[id].revision, analysis)).collect();
        for batch in rows.chunks(BATCH) {
            sqlx::query!(
                "insert into item_analyses (exam_id, question_id, revision, analysis)
                 select $1, (row ->> 0)::bigint, (row ->> 1)::integer, row -> 2 from jsonb_array_elements($2) as row",
                exam.id,
                Json(batch) as _,
            )
            .execute(&mut *db)
            .await?;
        }
    }
    Ok(())
}

fn question_ids(exam: &ExamEntry) -> Vec<i64> {
    exam.listings.iter().map(|listing| listing.question.id).collect()
}

/// `None` where the job has stored nothing. A question that has changed since has no analysis until it runs again.
async fn stored(db: &mut PgConnection, exam: &ExamEntry) -> sqlx::Result<Option<HashMap<i64, Analysis>>> {
    let rows = sqlx::query!(
        r#"select question_id, revision, analysis as "analysis: Json<Analysis>" from item_analyses where exam_id = $1"#,
        exam.id,
    );
    let rows = rows.fetch_all(db).await?;
    let is_served =
        |question, revision| exam.listing(question).is_some_and(|listing| listing.question.revision == revision);
    let has_any = !rows.is_empty();
    let current = rows.into_iter().filter(|row| is_served(row.question_id, row.revision));
    Ok(has_any.then(|| current.map(|row| (row.question_id, row.analysis.0)).collect()))
}

/// Learners' ids are random, so taking the lowest samples the same people for every question.
async fn first_answers(db: &mut PgConnection, questions: &[i64], each: usize, most: usize) -> sqlx::Result<Vec<Given>> {
    let rows = sqlx::query!(
        r#"select uuid_hash_extended(learner_id, 0) as "learner!", question_id, revision, choice, millis
           from unnest($1::bigint[]) as question, lateral (
               select * from answers where question_id = question and try_number = 1 and aid is null and correct is not null
               order by learner_id limit $2
           ) as sample limit $3"#,
        questions,
        each as i64,
        most as i64,
    );
    let given = rows.fetch(db).map_ok(|row| {
        let choice = Choice::from_stored(&row.choice);
        (FirstAnswer { learner: row.learner, question: row.question_id, choice, millis: row.millis }, row.revision)
    });
    given.try_collect().await
}

async fn measure(db: &mut PgConnection, given: Vec<Given>) -> sqlx::Result<(Keys, HashMap<i64, Analysis>)> {
    let mut answered: Vec<i64> = given.iter().map(|(answer, _)| answer.question).collect();
    answered.dedup();
    let keys = Keys::load(db, answered).await?;
    let work = move || {
        let answers = given.into_iter().filter_map(|(answer, revision)| {
            let (bridge, question) =
                (keys.bridges.get(&(answer.question, revision))?, keys.questions.get(&answer.question)?);
            Some(FirstAnswer { choice: bridge.carry_choice(&answer.choice, question.kind), ..answer })
        });
        let analyses = analyse(&keys.questions, &answers.collect::<Vec<_>>());
        (keys, analyses)
    };
    Ok(blocking(work).await)
}

impl Keys {
    async fn load(db: &mut PgConnection, questions: Vec<i64>) -> sqlx::Result<Self> {
        let mut keys = Self::default();
        for batch in questions.chunks(BATCH) {
            for (id, mut history) in histories(db, batch).await? {
                keys.bridges.extend(lineage(&history).into_iter().map(|(revision, bridge)| ((id, revision), bridge)));
                keys.questions.extend(history.pop().map(|latest| (id, without_texts(latest.content))));
            }
        }
        Ok(keys)
    }
}

fn without_texts(Question { kind, difficulty, order, prompts, options, .. }: Question) -> Question {
    let bare = |AnswerOption { id, correct, .. }| AnswerOption { id, correct, ..AnswerOption::default() };
    Question {
        kind,
        difficulty,
        order,
        prompts,
        options: options.into_iter().map(bare).collect(),
        ..Question::default()
    }
}

fn ranked(mut examined: Vec<Examined>) -> Vec<Examined> {
    examined.sort_by(|a, b| match (a.findings.first(), b.findings.first()) {
        (Some(a), Some(b)) => a.concern.cmp(&b.concern).then(b.weight.total_cmp(&a.weight)),
        (a, b) => b.is_some().cmp(&a.is_some()),
    });
    examined
}

async fn upkeep(pool: &PgPool, questions: &[i64]) -> sqlx::Result<HashMap<i64, Upkeep>> {
    let rows = sqlx::query!(
        r#"select q.id, current_date - coalesce((r.content->'reviewed'->>'date')::date, r.created_at::date) as "days!",
                  (select count(distinct reporter_id) from reports
                   where question_id = q.id and comment_id is null and status in ('open', 'forwarded')) as "reporters!"
           from questions q join revisions r on r.question_id = q.id and r.number = q.revision where q.id = any($1)"#,
        questions,
    );
    let rows = rows.fetch_all(pool).await?.into_iter();
    Ok(rows.map(|row| (row.id, Upkeep { reporters: row.reporters, days_unreviewed: row.days })).collect())
}
