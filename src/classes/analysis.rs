//! How a class answered each of an assignment's questions, in the attempts that count.

use std::{cmp::Reverse, collections::BTreeMap};

use sqlx::PgPool;

use crate::{
    classes::{assignments::TaughtAssignment, work::Scope},
    domain::{
        ids::{QuestionId, RevisionNumber, SittingId},
        response::Response,
    },
};

/// The students who gave one answer to one revision.
pub struct Given {
    pub revision: RevisionNumber,
    pub response: Response,
    pub students: usize,
}

#[derive(Default)]
pub struct QuestionResult {
    pub question: QuestionId,
    /// These two leave out answers that a correction has voided. A blank is a miss.
    pub asked: usize,
    pub missed: usize,
    pub voided: usize,
    pub given: Vec<Given>,
}

/// Lists the questions that most students missed first. Those that nobody has finished come last.
pub async fn most_missed(pool: &PgPool, assignment: &TaughtAssignment) -> sqlx::Result<Vec<QuestionResult>> {
    let works = super::work::read(pool, Scope { assignment: Some(assignment.id), ..Scope::default() }).await?;
    let counted: Vec<SittingId> = works.values().filter_map(|work| Some(work.counted()?.id)).collect();
    let rows = sqlx::query!(
        r#"select question_id, i.revision, choice, response, correct,
                  r.revision is not null and r.key is null as "is_void!", count(*) as "students!"
           from sitting_items i left join rulings r using (question_id, revision)
           where sitting_id = any($1) group by 1, 2, 3, 4, 5, 6"#,
        &counted as _,
    );
    let mut results: BTreeMap<QuestionId, QuestionResult> = BTreeMap::new();
    for &question in assignment.questions.iter().chain(&assignment.dropped) {
        results.insert(question, QuestionResult { question, ..QuestionResult::default() });
    }
    for row in rows.fetch_all(pool).await? {
        let students = row.students as usize;
        let result = results.entry(row.question_id).or_default();
        result.question = row.question_id;
        if row.is_void {
            result.voided += students;
            continue;
        }
        result.asked += students;
        result.missed += if row.correct == Some(true) { 0 } else { students };
        let response = Response::from_stored(&row.choice, row.response.as_deref());
        result.given.push(Given { revision: row.revision, response, students });
    }
    let mut results: Vec<QuestionResult> = results.into_values().collect();
    results.sort_by_key(|result| (Reverse(result.missed), result.asked == 0, result.asked));
    Ok(results)
}
