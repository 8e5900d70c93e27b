//! Creating, renaming, archiving and copying a class.

use chrono::NaiveDate;
use sqlx::{PgConnection, PgPool};

use crate::{
    classes::{ClassRole, Taught, attempts, joining, joining::JoinCode, members, transaction::ClassTx},
    domain::{
        assignment::Setting,
        ids::ClassId,
        merge::merge,
        viewer::{Denied, Role, Viewer},
    },
    error::AppResult,
    platform::{job::Job, queue},
};

/// Sending the same `nonce` twice creates one class. An empty one always creates another.
pub async fn create(pool: &PgPool, viewer: &Viewer, name: &str, nonce: &str) -> AppResult<ClassId> {
    viewer.require(Role::Instructor)?;
    let mut db = pool.begin().await?;
    let class = insert(&mut db, viewer, name, nonce).await?;
    db.commit().await?;
    Ok(class.id)
}

struct Inserted {
    id: ClassId,
    is_new: bool,
}

async fn insert(db: &mut PgConnection, viewer: &Viewer, name: &str, nonce: &str) -> AppResult<Inserted> {
    if viewer.launch().is_some() {
        return Err(Denied::OutsideLaunch.into());
    }
    let instructor = viewer.account()?.id;
    let code = JoinCode::random();
    let class = sqlx::query_as!(
        Inserted,
        r#"insert into classes (name, join_code, join_expires_at, request)
           values ($1, $2, now() + make_interval(days => $3), $4::uuid || md5(nullif($5, '')))
           on conflict (request) do update set request = excluded.request returning id, join_code = $2 as "is_new!""#,
        Setting::Name.required_line(name)?,
        code.as_str(),
        joining::DEFAULT_DAYS,
        instructor.0,
        nonce,
    );
    let class = class.fetch_one(&mut *db).await?;
    if class.is_new {
        members::insert(db, class.id, instructor, ClassRole::Instructor).await?;
        super::log::record(db, class.id, viewer, "Created the class", None).await?;
    }
    Ok(class)
}

pub async fn rename(pool: &PgPool, class: &Taught, name: &str, shown: &str) -> AppResult<()> {
    let name = merge(shown, Setting::Name.required_line(name)?, &class.name)?;
    let mut tx = ClassTx::begin(pool, class).await?;
    sqlx::query!("update classes set name = $2 where id = $1", class.id.0, name).execute(&mut *tx.db).await?;
    tx.commit(&format!("Renamed the class to “{name}”"), None).await
}

/// Archiving finishes the open attempts, and ends every hold on answers.
pub async fn set_archived(pool: &PgPool, class: &Taught, is_archived: bool) -> AppResult<()> {
    let mut tx = ClassTx::begin_even_if_archived(pool, class).await?;
    let changed = sqlx::query!(
        "update classes set archived_at = case when $2 then now() end where id = $1",
        class.id.0,
        is_archived
    );
    changed.execute(&mut *tx.db).await?;
    queue::add(&mut *tx.db, &[Job::TendClasses], None).await?;
    tx.commit(if is_archived { "Archived the class" } else { "Restored the class" }, None).await?;
    if is_archived { attempts::finish_open(pool, class.id, None).await } else { Ok(()) }
}

pub struct Copy<'a> {
    pub name: &'a str,
    /// The day on which the first assignment opens. The others keep their distance from it, and their time of day.
    pub first_day: NaiveDate,
    pub nonce: &'a str,
}

/// Copies a class's instructors, exams and assignments, and none of its students.
pub async fn copy(pool: &PgPool, class: &Taught, copy: Copy<'_>) -> AppResult<ClassId> {
    let mut db = pool.begin().await?;
    let new = insert(&mut db, &class.viewer, copy.name, copy.nonce).await?;
    if new.is_new {
        let zone = class.viewer.time_zone();
        let copied = sqlx::query_file!(
            "src/classes/copy.sql",
            class.id.0,
            new.id.0,
            copy.first_day,
            zone.name(),
            class.viewer.require(Role::Author).is_ok()
        );
        copied.execute(&mut *db).await?;
    }
    db.commit().await?;
    Ok(new.id)
}

/// Archives the classes whose last instructor's account was deleted, since nobody could release their answers. A
/// course's class may simply not have been opened by its teacher yet.
pub async fn archive_abandoned(pool: &PgPool) -> sqlx::Result<()> {
    let archived = sqlx::query!(
        "update classes c set archived_at = now() where archived_at is null
         and not exists (select from class_members where class_id = c.id and role = 'instructor')
           and not exists (select from lti_courses where class_id = c.id)"
    );
    archived.execute(pool).await.map(drop)
}
