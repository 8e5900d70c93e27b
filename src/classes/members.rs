//! A class's students and instructors.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::{PgConnection, PgExecutor, PgPool};

use crate::{
    accounts::{credentials::username_key, learners, links, links::LinkPurpose},
    classes::{ClassRole, Taught, attempts, transaction::ClassTx},
    domain::{
        assignment::{ClassProblem, Setting},
        ids::{ClassId, LearnerId},
        markdown::excerpt,
        merge::merge,
        notification::ClassNews,
        viewer::Role,
    },
    error::{AppResult, Conflict, Resource},
    platform::token::Token,
    study::sittings::attempts::reschedule,
};

const MAX_EXTRA_TIME_PERCENT: i32 = 300;

pub struct Member {
    pub id: LearnerId,
    pub username: String,
    pub real_name: String,
    pub extra_time_percent: i32,
    pub joined_at: DateTime<Utc>,
    pub is_removed: bool,
}

impl Member {
    pub fn name(&self) -> &str {
        if self.real_name.is_empty() { &self.username } else { &self.real_name }
    }

    pub fn details(&self) -> StudentDetails {
        StudentDetails { real_name: self.real_name.clone(), extra_time_percent: self.extra_time_percent }
    }
}

/// Sorted by name, with removed students last.
pub async fn list(db: impl PgExecutor<'_>, class: &Taught, role: ClassRole) -> sqlx::Result<Vec<Member>> {
    let mut members = read(db, class.id, role, None).await?;
    members.sort_by_cached_key(|member| (member.is_removed, member.name().to_lowercase()));
    Ok(members)
}

/// Finds a removed student too.
pub async fn student(pool: &PgPool, class: &Taught, id: LearnerId) -> AppResult<Member> {
    Ok(read(pool, class.id, ClassRole::Student, Some(id)).await?.pop().ok_or(Resource::Student)?)
}

async fn read(
    db: impl PgExecutor<'_>,
    class: ClassId,
    role: ClassRole,
    only: Option<LearnerId>,
) -> sqlx::Result<Vec<Member>> {
    let members = sqlx::query_as!(
        Member,
        r#"select l.id, l.username as "username!",  m.real_name, m.extra_time_percent, m.joined_at,
                  m.removed_at is not null as "is_removed!"
           from class_members m join learners l on l.id = m.learner_id
           where m.class_id = $1 and m.role = $2 and ($3::uuid is null or l.id = $3)"#,
        class.0,
        role.name(),
        only as _,
    );
    members.fetch_all(db).await
}

/// Also withdraws the account's reset links, since another class's instructor may hold one.
pub(super) async fn insert(
    db: &mut PgConnection,
    class: ClassId,
    account: LearnerId,
    role: ClassRole,
) -> sqlx::Result<()> {
    sqlx::query!(
        "with flagged as (update learners set in_classes = true where id = $2)
         insert into class_members (class_id, learner_id, role) values ($1, $2, $3) on conflict do nothing",
        class.0,
        account.0,
        role.name(),
    )
    .execute(&mut *db)
    .await?;
    links::withdraw(db, LinkPurpose::Reset, account).await
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct StudentDetails {
    pub real_name: String,
    pub extra_time_percent: i32,
}

pub async fn set_details(
    pool: &PgPool,
    class: &Taught,
    student: &Member,
    typed: StudentDetails,
    shown: &str,
) -> AppResult<()> {
    let details = merge(shown, typed, &student.details())?;
    let percent = Setting::ExtraTime.within(details.extra_time_percent, 0..=MAX_EXTRA_TIME_PERCENT)?;
    let mut tx = ClassTx::begin(pool, class).await?;
    let assignments = sqlx::query_scalar!(
        "with changed as (
             update class_members set real_name = $3, extra_time_percent = $4 where class_id = $1 and learner_id = $2
         )
         select id from assignments where class_id = $1",
        class.id.0,
        student.id.0,
        Setting::Name.line(&details.real_name)?,
        percent,
    );
    let assignments = assignments.fetch_all(&mut *tx.db).await?;
    reschedule(&mut tx.db, &assignments, Some(student.id)).await?;
    let is_time_changed = percent != student.extra_time_percent;
    let action = if is_time_changed { format!("Set extra time to {percent}%") } else { "Changed the name".into() };
    tx.commit(&action, Some(student.id)).await
}

/// A removed student loses their access at once, and cannot join again by the code. Their marks stay.
pub async fn set_removed(pool: &PgPool, class: &Taught, student: &Member, is_removed: bool) -> AppResult<()> {
    if student.is_removed == is_removed {
        return Ok(());
    }
    let mut tx = ClassTx::begin(pool, class).await?;
    sqlx::query!(
        "update class_members set removed_at = case when $3 then now() end, is_removed_by_platform = false
         where class_id = $1 and learner_id = $2",
        class.id.0,
        student.id.0,
        is_removed,
    )
    .execute(&mut *tx.db)
    .await?;
    if !is_removed {
        return tx.commit("Let back in", Some(student.id)).await;
    }
    links::withdraw(&mut tx.db, LinkPurpose::Reset, student.id).await?;
    tx.tell(student.id, ClassNews::Removed, "/classes").await?;
    tx.commit("Removed from the class", Some(student.id)).await?;
    attempts::finish_open(pool, class.id, Some(student.id)).await
}

pub async fn add_instructor(pool: &PgPool, class: &Taught, username: &str) -> AppResult<()> {
    let mut tx = ClassTx::begin(pool, class).await?;
    let account = sqlx::query!(
        r#"select l.id, l.role, m.role as "class_role?"
           from learners l left join class_members m on m.learner_id = l.id and m.class_id = $2
           where l.username_key = $1"#,
        username_key(username),
        class.id.0,
    );
    let account = account.fetch_optional(&mut *tx.db).await?.filter(|account| account.role.includes(Role::Instructor));
    let account = account.ok_or_else(|| ClassProblem::NotAnInstructor(excerpt(username, 60)))?;
    match account.class_role {
        Some(ClassRole::Student) => return Err(Conflict::AlreadyStudent.into()),
        Some(ClassRole::Instructor) => return Ok(()),
        None => insert(&mut tx.db, class.id, account.id, ClassRole::Instructor).await?,
    }
    tx.tell(account.id, ClassNews::MadeInstructor, &format!("/classes/{}", class.id)).await?;
    tx.commit("Added as an instructor", Some(account.id)).await
}

pub async fn remove_instructor(pool: &PgPool, class: &Taught, id: LearnerId) -> AppResult<()> {
    let mut tx = ClassTx::begin(pool, class).await?;
    let instructors = sqlx::query_scalar!(
        "select learner_id from class_members where class_id = $1 and role = 'instructor'",
        class.id.0
    );
    match &instructors.fetch_all(&mut *tx.db).await?[..] {
        all if !all.contains(&id) => return Ok(()),
        [_] => return Err(Conflict::LastInstructor.into()),
        _ => {}
    }
    let removed = sqlx::query!("delete from class_members where class_id = $1 and learner_id = $2", class.id.0, id.0);
    removed.execute(&mut *tx.db).await?;
    // They may hold a reset link for any account that the class created.
    let students =
        sqlx::query_scalar!("select learner_id from class_members where class_id = $1 and made_account", class.id.0);
    for student in students.fetch_all(&mut *tx.db).await? {
        links::withdraw(&mut tx.db, LinkPurpose::Reset, student).await?;
    }
    tx.commit("Removed as an instructor", Some(id)).await
}

/// A reset link gives away the whole account. So it must be a learner's account that this class created, and every class
/// that it is in must be the viewer's.
pub async fn may_reset(db: impl PgExecutor<'_>, class: &Taught, student: &Member) -> sqlx::Result<bool> {
    let may_reset = sqlx::query_scalar!(
        r#"select m.made_account and m.removed_at is null and l.role = 'learner' and not exists (
                      select from class_members other where other.learner_id = l.id and other.class_id <> $1
                      and not exists (select from class_members own
                                      where own.class_id = other.class_id and own.learner_id = $3 and own.role = 'instructor')
                  ) as "may_reset!"
           from class_members m join learners l on l.id = m.learner_id where m.class_id = $1 and l.id = $2"#,
        class.id.0,
        student.id.0,
        class.viewer.id() as _,
    );
    may_reset.fetch_one(db).await
}

pub async fn create_reset_link(pool: &PgPool, class: &Taught, student: &Member) -> AppResult<Token> {
    let mut tx = ClassTx::begin(pool, class).await?;
    learners::lock(&mut tx.db, student.id).await?;
    if !may_reset(&mut *tx.db, class, student).await? {
        return Err(Conflict::ResetNotAllowed.into());
    }
    links::withdraw(&mut tx.db, LinkPurpose::Reset, student.id).await?;
    let token = links::issue(&mut *tx.db, LinkPurpose::Reset, Some(student.id), "").await?;
    let instructor = class.viewer.account()?.name().to_owned();
    tx.tell(student.id, ClassNews::ResetLinkMade { instructor }, "/account").await?;
    crate::admin::log::record(&mut *tx.db, &class.viewer, "Made a reset link as an instructor", Some(student.id))
        .await?;
    tx.commit("Made a reset link", Some(student.id)).await?;
    Ok(token)
}
