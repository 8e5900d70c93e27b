//! A class whose members a learning platform decides.

use sqlx::{PgConnection, PgPool};

use super::{ClassRole, attempts, joining::JoinCode, members};
use crate::{
    domain::{
        assignment::{MAX_STUDENTS, Setting},
        ids::{ClassId, LearnerId},
        markdown::excerpt,
        viewer::Denied,
    },
    error::{AppResult, Conflict},
};

/// Nobody can join it by its code.
pub async fn create_class(db: &mut PgConnection, name: &str) -> AppResult<ClassId> {
    let code = JoinCode::random();
    let created = sqlx::query_scalar!(
        "insert into classes (name, join_code, join_expires_at) values (coalesce(nullif($1, ''), 'Course'), $2, now()) returning id",
        Setting::Name.line(&excerpt(name, 190))?,
        code.as_str(),
    );
    Ok(created.fetch_one(db).await?)
}

/// Adds a member, or updates their role. It does not undo an instructor's removal or change a name that they gave.
pub async fn enroll(
    db: &mut PgConnection,
    class: ClassId,
    account: LearnerId,
    role: ClassRole,
    real_name: &str,
) -> AppResult<()> {
    super::transaction::lock(db, class).await?;
    let state = sqlx::query!(
        r#"select count(*) filter (where role = 'student') as "students!",
                  bool_or(removed_at is not null and not is_removed_by_platform) filter (where learner_id = $2) as is_removed
           from class_members where class_id = $1"#,
        class.0,
        account.0,
    );
    let state = state.fetch_one(&mut *db).await?;
    match (state.is_removed, role) {
        (Some(true), ClassRole::Student) => return Err(Denied::RemovedFromClass.into()),
        (None, ClassRole::Student) if state.students >= MAX_STUDENTS as i64 => return Err(Conflict::ClassFull.into()),
        (None, _) => members::insert(db, class, account, role).await?,
        (Some(_), _) => {}
    }
    let updated = sqlx::query!(
        "update class_members
         set role = $3, removed_at = null, is_removed_by_platform = false, real_name = coalesce(nullif(real_name, ''), $4)
         where class_id = $1 and learner_id = $2",
        class.0, account.0, role.name(), Setting::Name.line(&excerpt(real_name, 190))?,
    );
    Ok(updated.execute(db).await.map(drop)?)
}

/// Students keep their marks, and any attempt that they have open is handed in.
pub async fn remove(pool: &PgPool, class: ClassId, accounts: &[LearnerId]) -> AppResult<()> {
    let removed = sqlx::query_scalar!(
        "with instructors as (delete from class_members where class_id = $1 and learner_id = any($2) and role = 'instructor')
         update class_members set removed_at = now(), is_removed_by_platform = true
         where class_id = $1 and learner_id = any($2) and role = 'student' and removed_at is null returning learner_id",
        class.0, accounts as _,
    );
    for student in removed.fetch_all(pool).await? {
        attempts::finish_open(pool, class, Some(student)).await?;
    }
    Ok(())
}
