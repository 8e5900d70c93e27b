//! A follow-up asks each student about the concepts that they missed, in other variations where there are any.

use chrono::TimeDelta;
use rand::seq::IteratorRandom;
use serde_json::{Value, json};
use sqlx::{PgConnection, PgPool};

use crate::{
    bank::catalog::{ExamEntry, Listing},
    classes::{
        assignments,
        assignments::{Assignment, TaughtAssignment},
        notices,
        transaction::ClassTx,
        work::Scope,
    },
    domain::{
        assignment::{Rules, ShowAnswers},
        ids::{AssignmentId, QuestionId, SittingId},
        markdown::excerpt,
        notification::ClassNews,
    },
    error::{AppResult, Conflict},
    study::sittings::finish,
};

const DAYS_TO_DO_IT: i64 = 7;

/// An assignment has one follow-up. Asking again adds the students who have finished since, with a week of their own.
pub async fn assign(pool: &PgPool, assignment: &TaughtAssignment, exam: &ExamEntry) -> AppResult<AssignmentId> {
    if assignment.awaits_release() {
        return Err(Conflict::FollowUpWhileHeld.into());
    }
    finish::release_all(pool).await?;
    let mut tx = ClassTx::begin(pool, &assignment.class).await?;
    super::exams::add_within(&mut tx, exam).await?;
    let lists = lists(&mut tx.db, assignment, exam).await?;
    let earlier = sqlx::query_scalar!("select id from assignments where follows_id = $1", assignment.id.0);
    let rules = rules(&assignment.rules);
    let id = match earlier.fetch_optional(&mut *tx.db).await? {
        Some(id) => id,

        None => assignments::insert(&mut tx, exam.id, &rules).await?,
    };
    let added = sqlx::query_scalar!(
        "with marked as (update assignments set is_follow_up = true, follows_id = $2, is_announced = true where id = $1)
         insert into adjustments (assignment_id, learner_id, questions, due_at)
         select $1, student, questions, (select $4::timestamptz from assignments where id = $1 and due_at < $4 - interval '1 day')
         from jsonb_to_recordset($3) as list (student uuid, questions bigint[])
         on conflict do nothing returning learner_id",
        id.0,
        assignment.id.0,
        Value::Array(lists), rules.due_at,
    );
    let added = added.fetch_all(&mut *tx.db).await?;
    if added.is_empty() {
        return Err(Conflict::NothingMissed.into());
    }
    let news = ClassNews::Assigned { title: rules.title.clone() };
    notices::tell(&mut tx.db, &assignment.class.name, &added, &news, &assignments::path(id)).await?;
    tx.commit(&format!("Assigned “{}”. Students added: {}", rules.title, added.len()), None).await?;
    Ok(id)
}

fn rules(original: &Rules) -> Rules {
    let now = super::this_minute();
    Rules {
        title: format!("Follow-up: {}", excerpt(&original.title, 180)),
        opens_at: now,
        due_at: Some(now + TimeDelta::days(DAYS_TO_DO_IT)),
        attempts: 1,
        show_answers: ShowAnswers::AfterEach,
        ..Rules::default()
    }
}

/// Returns each student's questions. A student whose own result is still withheld gets none.
async fn lists(db: &mut PgConnection, assignment: &Assignment, exam: &ExamEntry) -> sqlx::Result<Vec<Value>> {
    let works = super::work::read(&mut *db, Scope { assignment: Some(assignment.id), ..Scope::default() }).await?;
    let shown = works.values().filter(|work| work.terms.is_active && !work.is_withheld());
    let counted: Vec<SittingId> = shown.filter_map(|work| Some(work.counted()?.id)).collect();
    let attempts = sqlx::query!(
        r#"select s.learner_id, array_agg(question_id) as "asked!: Vec<QuestionId>",
                  array_agg(question_id order by position) filter (where correct is not true and not voided)
                      as "missed: Vec<QuestionId>"
           from sittings s join judged_items i on i.sitting_id = s.id where s.id = any($1) group by s.id"#,
        &counted as _,
    );
    let lists = attempts.fetch_all(db).await?.into_iter().filter_map(|attempt| {
        let questions = variations(exam, &attempt.missed?, attempt.asked);
        (!questions.is_empty()).then(|| json!({"student": attempt.learner_id, "questions": questions}))
    });
    Ok(lists.collect())
}

/// A question that has no other variation is asked again.
fn variations(exam: &ExamEntry, missed: &[QuestionId], mut used: Vec<QuestionId>) -> Vec<QuestionId> {
    let variation = |listing: &Listing| {
        let siblings = exam.questions_of(&exam.topics[listing.topic]).map(|sibling| sibling.question.id);
        let chosen = siblings.filter(|sibling| !used.contains(sibling)).choose(&mut rand::rng());
        used.extend(chosen);
        chosen.unwrap_or(listing.question.id)
    };
    missed.iter().filter_map(|&question| exam.listing(question)).map(variation).collect()
}

/// Returns every question that any student has in a follow-up.
pub async fn questions(pool: &PgPool, assignment: &TaughtAssignment) -> sqlx::Result<Vec<QuestionId>> {
    let questions = sqlx::query_scalar!(
        r#"select distinct unnest(questions) as "question!: QuestionId" from adjustments where assignment_id = $1 order by 1"#,
        assignment.id.0
    );
    questions.fetch_all(pool).await
}
