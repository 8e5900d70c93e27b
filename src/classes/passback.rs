//! Asking for a class's scores to be sent to its learning platform. `lti::scores` sends them.

use sqlx::PgExecutor;

use super::work::{self, Scope, Works};
use crate::{
    domain::ids::{ClassId, LearnerId},
    platform::{job::Job, queue},
};

/// Queues a job for one class, for one student's classes, or with neither for all that are not archived, unless one is
/// waiting already. In the first two cases there is news, so a job that has failed is tried again at once.
pub async fn request(
    db: &mut sqlx::PgConnection,
    class: Option<ClassId>,
    student: Option<LearnerId>,
) -> sqlx::Result<()> {
    let classes = sqlx::query_scalar!(
        "select id from classes c
         where id in (select class_id from lti_line_items) and (id = $1 or ($1 is null and (archived_at is null or $2::uuid is not null)))
           and ($2::uuid is null or id in (select class_id from class_members where learner_id = $2))",
        class as _,
        student as _,
    );
    let jobs: Vec<Job> = classes.fetch_all(&mut *db).await?.into_iter().map(Job::SendScores).collect();
    if class.is_some() || student.is_some() {
        for job in &jobs {
            queue::hurry(db, job).await?;
        }
    }
    queue::add_unless_waiting(db, &jobs).await
}

/// Returns every student's work in a class, for a job.
pub async fn works(db: impl PgExecutor<'_>, class: ClassId) -> sqlx::Result<Works> {
    work::read(db, Scope { class: Some(class), ..Scope::default() }).await
}
