//! Classes: their members, assignments and marks.

pub mod adjustments;
pub mod analysis;
pub mod assignments;
pub mod attempts;
pub mod enrollment;
pub mod exams;
pub mod export;
pub mod follow_up;
pub mod gradebook;
pub mod joining;
pub mod lifecycle;
pub mod log;
pub mod members;
pub mod notices;
pub mod passback;
pub mod readiness;
pub mod roster;
pub mod selection;
mod transaction;
pub mod work;
mod work_grid;

use chrono::{DateTime, DurationRound, TimeDelta, Utc};
use sqlx::PgPool;

use crate::{
    classes::joining::JoinCode,
    domain::{
        ids::ClassId,
        named::named_enum,
        viewer::{Denied, Role, Viewer},
    },
    error::{AppResult, Resource},
};

named_enum! {
    pub enum ClassRole {
        Student = ("student", "Student"),
        Instructor = ("instructor", "Instructor"),
    }
}

pub struct Class {
    pub id: ClassId,
    pub name: String,
    pub is_archived: bool,
}

/// A class, with proof that the viewer may run it. Every instructor's use case takes one.
pub struct Taught {
    class: Class,
    viewer: Viewer,
    /// Whether it is the class of a course on a learning platform.
    pub has_platform: bool,
    pub join_code: JoinCode,
    pub join_expires_at: DateTime<Utc>,
}

impl std::ops::Deref for Taught {
    type Target = Class;

    fn deref(&self) -> &Class {
        &self.class
    }
}

pub enum Membership {
    Instructor(Box<Taught>),
    Student(Class),
}

/// To anyone but its members and administrators, a class does not exist.
pub async fn open(pool: &PgPool, viewer: &Viewer, id: ClassId) -> AppResult<Membership> {
    let row = sqlx::query!(
        r#"select c.name, c.join_code, c.join_expires_at, c.archived_at, m.role as "role?",
                  exists (select from lti_courses where class_id = c.id) as "has_platform!"
           from classes c left join class_members m on m.class_id = c.id and m.learner_id = $2 and m.removed_at is null
           where c.id = $1"#,
        id.0,
        viewer.account()?.id.0,
    );
    let row = row.fetch_optional(pool).await?.ok_or(Resource::Class)?;
    let class = Class { id, name: row.name, is_archived: row.archived_at.is_some() };
    match row.role {
        Some(ClassRole::Student) => return Ok(Membership::Student(class)),
        Some(ClassRole::Instructor) if viewer.launch().is_some_and(|launch| launch.class != id) => {
            return Err(Denied::OutsideLaunch.into());
        }
        Some(ClassRole::Instructor) => viewer.require(Role::Instructor)?,
        None => viewer.require(Role::Admin).map_err(|_| Resource::Class)?,
    }
    let join_code = JoinCode::parse(&row.join_code);
    Ok(Membership::Instructor(Box::new(Taught {
        class,
        viewer: viewer.clone(),
        has_platform: row.has_platform,
        join_code,
        join_expires_at: row.join_expires_at,
    })))
}

pub async fn taught(pool: &PgPool, viewer: &Viewer, id: ClassId) -> AppResult<Taught> {
    match open(pool, viewer, id).await? {
        Membership::Instructor(taught) => Ok(*taught),
        Membership::Student(_) => Err(Denied::NeedsRole(Role::Instructor).into()),
    }
}

pub struct ClassSummary {
    pub id: ClassId,
    pub name: String,
    pub is_archived: bool,
    /// The viewer's role in it.
    pub role: Option<ClassRole>,
    pub students: i64,
    /// Their usernames.
    pub instructors: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Whose {
    Own,
    /// Every class on the site. Only staff may list those.
    Everyones,
}

/// Lists current classes first, and the newest first.
pub async fn list(pool: &PgPool, viewer: &Viewer, whose: Whose) -> AppResult<Vec<ClassSummary>> {
    if whose == Whose::Everyones {
        viewer.require(Role::Author)?;
    }
    let classes = sqlx::query_as!(
        ClassSummary,
        r#"select c.id, c.name, c.archived_at is not null as "is_archived!", own.role as "role?",
                  (select count(*) from class_members m
                   where m.class_id = c.id and m.role = 'student' and m.removed_at is null) as "students!",
                  array(select l.username from class_members m join learners l on l.id = m.learner_id
                        where m.class_id = c.id and m.role = 'instructor' order by m.joined_at) as "instructors!"
           from classes c
                left join class_members own on own.class_id = c.id and own.learner_id = $1 and own.removed_at is null
           where $2 or own.role is not null order by c.archived_at is not null, c.id desc"#,
        viewer.account()?.id.0,
        whose == Whose::Everyones,
    );
    Ok(classes.fetch_all(pool).await?)
}

/// Returns the time without its seconds, which no form shows.
pub fn this_minute() -> DateTime<Utc> {
    Utc::now().duration_trunc(TimeDelta::minutes(1)).unwrap_or_default()
}
