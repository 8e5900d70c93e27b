//! Updating learners' records after a correction.

mod notify;
pub mod regrade;
mod responses;

use std::collections::HashMap;

use sqlx::{PgPool, types::Json};

use crate::{
    bank::corrections::history,
    domain::{
        correction::{ChangeKind, Step, rulings},
        ids::{QuestionId, RevisionNumber},
        question::Question,
    },
};

/// What publishing a change would do.
#[derive(Debug, Default, PartialEq)]
pub struct Impact {
    /// Answers whose verdict would change.
    pub answers: i64,
    /// Finished mocks whose score would change.
    pub mocks: i64,
    /// Learners who would be notified.
    pub learners: i64,
}

pub async fn preview(pool: &PgPool, question: QuestionId, new: &Question, change: ChangeKind) -> sqlx::Result<Impact> {
    let mut db = pool.acquire().await?;
    let mut history = history(&mut db, question).await?;
    let number = history.last().map_or(RevisionNumber::FIRST, |step| step.number.next());
    history.push(Step { number, content: new.clone(), change });
    let mut rulings = rulings(&history);
    rulings.retain(|ruling| ruling.corrected_by == number);
    let accepted = responses::accepted_by(&mut db, question, new).await?;
    sqlx::query_as!( Impact,
        r#"with new as (select * from jsonb_to_recordset($2) as new (revision integer, key smallint[]))
           select (select count(*) from answers a join new using (revision)
                   where a.question_id = $1 
                     and a.correct is distinct from ruled_verdict(new.key, a.choice, a.response, $3)) as "answers!",
                  (select count(*) from sitting_items i join new using (revision)
                   join sittings s on s.id = i.sitting_id and s.kind = 'mock' and s.finished_at is not null
                   left join rulings old on old.question_id = $1 and old.revision = i.revision
                   where i.question_id = $1 and ruled_verdict(new.key, i.choice, i.response, $3) is distinct from
                       case when old.revision is null or old.key is not null then coalesce(i.correct, false) end) as "mocks!",
                  (select count(distinct learner_id) from exposures join new using (revision)
                   where question_id = $1) as "learners!""#,
        question.0,
        Json(rulings) as _, Json(accepted) as _,
    )
    .fetch_one(&mut *db)
    .await
}

/// How much a question has been answered.
#[derive(Clone, Copy, Default)]
pub struct Answered {
    pub answers: i64,
    pub learners: i64,
}

/// Counts the answers that a correction of each question could affect. A question with none is left out.
pub async fn answered(pool: &PgPool, questions: &[QuestionId]) -> sqlx::Result<HashMap<QuestionId, Answered>> {
    if questions.is_empty() {
        return Ok(HashMap::new());
    }
    let rows = sqlx::query!(
        r#"select question_id, count(*) as "answers!", count(distinct learner_id) as "learners!" from answers a
           where question_id = any($1) and aid is distinct from 'reveal' and not exists (
               select from corrections c
               where c.question_id = a.question_id and c.change = 'different' and c.revision > a.revision)
           group by question_id"#,
        questions as _
    );
    let rows = rows.fetch_all(pool).await?.into_iter();
    Ok(rows.map(|row| (row.question_id, Answered { answers: row.answers, learners: row.learners })).collect())
}
