//! Gathers an exam's first answers and analyzes them, for a page or for the calibration job.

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
        analysis::{Analysis, FirstAnswer, Screening, analyze},
        correction::{Bridge, lineage},
        ids::{QuestionId, RevisionNumber},
        question::Question,
        readiness::ENOUGH_ANSWERS,
        response::Response,
    },
    platform::blocking,
};

/// A page analyzes up to this many first answers itself. An exam with more is left to the job.
const PAGE_ANSWERS: usize = 5000;
/// The job samples at most this many answers across an exam's questions, which bounds its memory.
const JOB_ANSWERS: usize = 600_000;
/// Revisions are read for this many questions at a time, and only their keys are kept.
const BATCH: usize = 500;

pub(super) struct Measured {
    keys: Keys,
    pub analyses: HashMap<QuestionId, Analysis>,
}

/// The current questions without their texts, and the bridges to them from their earlier revisions.
#[derive(Default)]
struct Keys {
    questions: HashMap<QuestionId, Question>,
    bridges: HashMap<(QuestionId, RevisionNumber), Bridge>,
}

/// A first answer as it is stored, with the revision that it was given to.
type StoredAnswer = (FirstAnswer, RevisionNumber);

impl Measured {
    pub async fn with_keys(db: &mut PgConnection, analyses: HashMap<QuestionId, Analysis>) -> sqlx::Result<Self> {
        Ok(Self { keys: Keys::load(db, analyses.keys().copied().collect()).await?, analyses })
    }

    /// `None` for a question with no answers.
    pub fn of(&self, question: QuestionId) -> Option<(&Question, &Analysis)> {
        self.keys.questions.get(&question).zip(self.analyses.get(&question))
    }
}

pub(super) async fn for_page(pool: &PgPool, exam: &ExamEntry) -> sqlx::Result<Measured> {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::const_new(());
    // Only one page does this at a time, because a sample of a large bank's answers takes tens of megabytes.
    let _lock = ONE_AT_A_TIME.lock().await;
    let ids = question_ids(exam);
    let mut db = pool.acquire().await?;
    let mut sample = first_answers(&mut db, &ids, PAGE_ANSWERS + 1, PAGE_ANSWERS + 1).await?;
    // Until the job's next run, an exam that has just grown too large is sampled evenly.
    if sample.len() > PAGE_ANSWERS {
        sample = first_answers(&mut db, &ids, (PAGE_ANSWERS / ids.len()).max(ENOUGH_ANSWERS), JOB_ANSWERS).await?;
    }
    measure(&mut db, sample).await
}

/// Stores the analysis of an exam if it is too large for a page to analyze. The calibration job calls this. Returns
/// the number of rows changed.
pub(in crate::study) async fn store_large(
    db: &mut PgConnection,
    catalog: &Catalog,
    exam: &ExamEntry,
) -> sqlx::Result<u64> {
    let ids = question_ids(exam);
    let per_question = (JOB_ANSWERS / ids.len().max(1)).max(ENOUGH_ANSWERS);
    let sample = first_answers(db, &ids, per_question, JOB_ANSWERS).await?;
    if sample.len() <= PAGE_ANSWERS || !exam.listed {
        return remove_others(db, exam, &[]).await;
    }
    let measured = measure(db, sample).await?;
    let answered: Vec<QuestionId> = ids.iter().copied().filter(|id| measured.of(*id).is_some()).collect();
    let mut changes = remove_others(db, exam, &answered).await?;
    let row = |id: &QuestionId| {
        let (question, analysis) = measured.of(*id)?;
        let Screening { is_small, concerns } = Screening::of(question, analysis);
        Some((*id, catalog.questions[id].revision, analysis, is_small, concerns))
    };
    for batch in ids.chunks(BATCH) {
        let stored = sqlx::query!(
            "insert into item_analyses as old (exam_id, question_id, revision, analysis, is_small, concerns)
                 select $1, (row ->> 0)::bigint, (row ->> 1)::integer, row -> 2, (row -> 3)::boolean, row -> 4
                 from jsonb_array_elements($2) as row
             on conflict (exam_id, question_id) do update
                 set (revision, analysis, is_small, concerns) = (excluded.revision, excluded.analysis, excluded.is_small, excluded.concerns)
                 where old <> excluded",
            exam.id.0,
            Json(batch.iter().filter_map(row).collect::<Vec<_>>()) as _,
        );
        changes += stored.execute(&mut *db).await?.rows_affected();
    }
    Ok(changes)
}

async fn remove_others(db: &mut PgConnection, exam: &ExamEntry, kept: &[QuestionId]) -> sqlx::Result<u64> {
    let removed = sqlx::query!(
        "delete from item_analyses where exam_id = $1 and question_id not in (select unnest($2::bigint[]))",
        exam.id.0,
        kept as _
    );
    Ok(removed.execute(db).await?.rows_affected())
}

fn question_ids(exam: &ExamEntry) -> Vec<QuestionId> {
    exam.listings.iter().map(|listing| listing.question.id).collect()
}

/// Learners' ids are random, so taking the lowest samples the same people for every question.
async fn first_answers(
    db: &mut PgConnection,
    questions: &[QuestionId],
    per_question: usize,
    limit: usize,
) -> sqlx::Result<Vec<StoredAnswer>> {
    let rows = sqlx::query!(
        r#"select uuid_hash_extended(learner_id, 0) as "learner!", question_id, revision, choice, response, millis
           from unnest($1::bigint[]) as question, lateral (
               select * from answers
               where question_id = question and try_number = 1 and aid is null and correct is not null
               order by learner_id limit $2
           ) as sample limit $3"#,
        questions as _,
        per_question as i64,
        limit as i64,
    );
    let sample = rows.fetch(db).map_ok(|row| {
        let response = Response::from_stored(&row.choice, row.response.as_deref());
        (FirstAnswer { learner: row.learner, question: row.question_id, response, millis: row.millis }, row.revision)
    });
    sample.try_collect().await
}

async fn measure(db: &mut PgConnection, sample: Vec<StoredAnswer>) -> sqlx::Result<Measured> {
    let mut answered: Vec<QuestionId> = sample.iter().map(|(answer, _)| answer.question).collect();
    answered.dedup();
    let keys = Keys::load(db, answered).await?;
    let work = move || {
        let answers = sample.into_iter().filter_map(|(answer, revision)| {
            let bridge = keys.bridges.get(&(answer.question, revision))?;
            let question = keys.questions.get(&answer.question)?;
            Some(FirstAnswer { response: bridge.carry_response(&answer.response, question.kind), ..answer })
        });
        let analyses = analyze(&keys.questions, &answers.collect::<Vec<_>>());
        Measured { keys, analyses }
    };
    Ok(blocking(work).await)
}

impl Keys {
    async fn load(db: &mut PgConnection, questions: Vec<QuestionId>) -> sqlx::Result<Self> {
        let mut keys = Self::default();
        for batch in questions.chunks(BATCH) {
            for (id, mut history) in histories(db, batch).await? {
                keys.bridges.extend(lineage(&history).into_iter().map(|(revision, bridge)| ((id, revision), bridge)));
                keys.questions.extend(history.pop().map(|latest| (id, latest.content.without_texts())));
            }
        }
        Ok(keys)
    }
}
