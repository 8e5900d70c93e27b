//! Grades typed responses by a correction, which SQL cannot do.

use std::collections::HashMap;

use sqlx::{PgConnection, types::Json};

use crate::domain::{
    ids::{LearnerId, QuestionId},
    question::Question,
};

/// The responses that are right, by "question.revision". The SQL function `ruled_verdict` takes one entry.
pub type Accepted = Json<HashMap<String, Vec<String>>>;

/// Grades what these learners, or all learners, typed in answer to the corrected revisions of some questions.
pub async fn accepted(
    db: &mut PgConnection,
    learners: Option<&[LearnerId]>,
    questions: &[QuestionId],
) -> sqlx::Result<Accepted> {
    let rows = sqlx::query!(
        r#"select concat(r.question_id, '.', r.revision) as "name!", c.content as "content: Json<Question>",
                  array(select response from answers
                        where (question_id, revision) = (r.question_id, r.revision) and response is not null
                          and ($1::uuid[] is null or learner_id = any($1))
                        union all
                        select response from sittings s join sitting_items i on i.sitting_id = s.id
                        where s.is_withheld and (question_id, revision) = (r.question_id, r.revision)
                          and response is not null and ($1::uuid[] is null or learner_id = any($1))) as "responses!"
           from rulings r join revisions c on (c.question_id, c.number) = (r.question_id, r.corrected_by)
           where r.question_id = any($2) and r.key = '{}'"#,
        learners as _,
        questions as _,
    );
    Ok(Json(rows.fetch_all(db).await?.into_iter().map(|row| (row.name, right(&row.content, row.responses))).collect()))
}

/// Returns the responses to any revision of a question that `new` would accept.
pub async fn accepted_by(db: &mut PgConnection, question: QuestionId, new: &Question) -> sqlx::Result<Vec<String>> {
    let responses = sqlx::query_scalar!(
        r#"select distinct response as "response!" from answers where question_id = $1 and response is not null"#,
        question.0,
    );
    Ok(right(new, responses.fetch_all(db).await?))
}

fn right(question: &Question, mut responses: Vec<String>) -> Vec<String> {
    responses.sort_unstable();
    responses.dedup();
    responses.retain(|response| question.accepts(response));
    responses
}
