//! What classes hold on a learner, for their download. It has no mark, score or readiness that an assignment holds.

use serde_json::{Value, json};
use sqlx::PgPool;

use crate::{
    classes::assignments::Assignment,
    domain::{assignment::Work, viewer::Viewer},
    error::AppResult,
};

pub async fn records(pool: &PgPool, viewer: &Viewer) -> AppResult<Value> {
    let records = sqlx::query_scalar!(
        r#"select jsonb_build_object(
               'memberships', array(
                   select to_jsonb(m) - 'learner_id' || jsonb_build_object('class', c.name)
                   from class_members m join classes c on c.id = m.class_id where m.learner_id = $1 order by c.id),
               'log', array(
                   select jsonb_build_object('by_you', (actor_id = $1) is true, 'created_at', created_at,
                                             'action', case when actor_id = $1 or not is_held then action end)
                   from class_log, (select exists (select from held_questions($1)) as is_held) as hold
                   where $1 in (actor_id, subject_id) order by id)
           ) as "records!""#,
        viewer.guest_or_account()?.id.0,
    );
    let mut records = records.fetch_one(pool).await?;
    let assignment = |(assignment, work): &(Assignment, Work)| {
        let mark = work.mark_for_student();
        json!({
            "id": assignment.id, "class_id": assignment.class, "title": assignment.rules.title,
            "due_at": work.terms.due_at, "minutes": work.terms.minutes, "attempts_allowed": work.terms.attempts,
            "status": work.status_for_student(),
            "right": mark.map(|mark| mark.right), "questions": mark.map(|mark| mark.questions),
        })
    };
    records["assignments"] = super::work::agenda(pool, viewer, None).await?.iter().map(assignment).collect();
    Ok(records)
}
