//! Which class belongs to which course, and which assignment to which column of its gradebook.

use chrono::{DateTime, Utc};
use chrono_tz::Tz;
use sqlx::{PgConnection, PgPool};

use super::launch::VerifiedLaunch;
use crate::{
    accounts::identities::{self, Newcomer},
    admin::platforms::Platform,
    classes::{enrollment, passback},
    domain::ids::{AssignmentId, ClassId, LearnerId, PlatformId},
    error::AppResult,
};

pub struct Course {
    pub platform_id: PlatformId,
    pub deployment: String,
    pub roster_url: Option<String>,
    pub synced_at: Option<DateTime<Utc>>,
    pub sync_error: Option<String>,
}

pub async fn of_class(pool: &PgPool, class: ClassId) -> sqlx::Result<Option<Course>> {
    sqlx::query_as!(
        Course,
        "select platform_id, deployment, roster_url, synced_at, sync_error from lti_courses where class_id = $1",
        class.0
    )
    .fetch_optional(pool)
    .await
}

/// Finds or creates someone's account. Its username is made up, because others see it.
pub async fn account_of(db: &mut PgConnection, platform: &Platform, subject: &str) -> sqlx::Result<LearnerId> {
    let identity = super::identity(platform, subject);
    match identities::find(db, identity).await? {
        Some(account) => Ok(account),
        None => {
            identities::create_account(db, identity, &Newcomer { username: None, email: None, time_zone: Tz::UTC })
                .await
        }
    }
}

/// Finds or creates the class of a launch's course.
pub async fn class_of(db: &mut PgConnection, platform: &Platform, launch: &VerifiedLaunch) -> AppResult<ClassId> {
    let VerifiedLaunch { deployment, context, roster_url, .. } = launch;
    // Two first launches must not make two classes.
    sqlx::query!("select from pg_advisory_xact_lock(2, hashtext($1))", context).execute(&mut *db).await?;
    let found = sqlx::query_scalar!(
        "update lti_courses set roster_url = coalesce($4, roster_url) where (platform_id, deployment, context) = ($1, $2, $3)
         returning class_id",
        platform.id.0, deployment, context, *roster_url,
    );
    if let Some(class) = found.fetch_optional(&mut *db).await? {
        return Ok(class);
    }
    let class = enrollment::create_class(db, &launch.course_title).await?;
    sqlx::query!(
        "insert into lti_courses values ($1, $2, $3, $4, $5)",
        class.0,
        platform.id.0,
        deployment,
        context,
        *roster_url
    )
    .execute(db)
    .await?;
    Ok(class)
}

/// Returns the assignment that a launch's link names, if it is this class's, and remembers where its scores go.
pub async fn assignment_of(
    db: &mut PgConnection,
    class: ClassId,
    launch: &VerifiedLaunch,
) -> sqlx::Result<Option<AssignmentId>> {
    let found = sqlx::query_scalar!(
        "select id from assignments where id = $1 and class_id = $2",
        launch.assignment as _,
        class.0
    );
    let Some(assignment) = found.fetch_optional(&mut *db).await? else { return Ok(None) };
    let Some(url) = &launch.line_item_url else { return Ok(Some(assignment)) };
    // A teacher may have pointed the link at another assignment.
    sqlx::query!(
        "delete from lti_line_items where class_id = $1 and url = $2 and assignment_id <> $3",
        class.0,
        url,
        assignment.0
    )
    .execute(&mut *db)
    .await?;
    let added = sqlx::query!(
        "insert into lti_line_items (class_id, url, assignment_id) values ($1, $2, $3) on conflict do nothing",
        class.0,
        url,
        assignment.0
    );
    if added.execute(&mut *db).await?.rows_affected() > 0 {
        passback::request(db, Some(class), None).await?;
    }
    Ok(Some(assignment))
}

pub async fn linked_assignments(pool: &PgPool, class: ClassId) -> sqlx::Result<Vec<AssignmentId>> {
    sqlx::query_scalar!("select assignment_id from lti_line_items where class_id = $1", class.0).fetch_all(pool).await
}

/// Returns whether someone is, or was, a student of a course whose class is not archived.
pub async fn has_current_student(pool: &PgPool, learner: LearnerId) -> sqlx::Result<bool> {
    let found = sqlx::query_scalar!(
        r#"select exists (
               select from class_members join lti_courses using (class_id) join classes c on c.id = class_id
               where learner_id = $1 and role = 'student' and archived_at is null
           ) as "found!""#,
        learner.0
    );
    found.fetch_one(pool).await
}
