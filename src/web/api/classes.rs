//! Classes and their students.

use axum::{Json, http::StatusCode};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    Created, Reply,
    paging::{Page, Paging},
    request::{Body, Idempotency},
};
use crate::{
    classes::{
        self, ClassRole, Membership, Whose, joining, lifecycle,
        members::{self, Member, StudentDetails},
    },
    domain::{
        assignment::Setting,
        ids::{ClassId, LearnerId},
    },
    services,
    web::{
        context::RequestContext,
        form::{Path, Query},
    },
};

#[derive(Serialize, ToSchema)]
pub struct ClassSummary {
    id: i64,
    name: String,
    url: String,
    is_archived: bool,
    /// Your own.
    role: ClassRole,
}

#[derive(Serialize, ToSchema)]
pub struct Class {
    #[serde(flatten)]
    summary: ClassSummary,
    /// These two are null for a student.
    join_url: Option<String>,
    join_expires_at: Option<DateTime<Utc>>,
}

impl ClassSummary {
    fn new(ctx: &RequestContext, class: &classes::Class, role: ClassRole) -> Self {
        let url = format!("{}/classes/{}", ctx.client.origin, class.id);
        Self { id: class.id.0, name: class.name.clone(), url, is_archived: class.is_archived, role }
    }
}

async fn load(ctx: &RequestContext, id: ClassId) -> Reply<Class> {
    Ok(Json(match classes::open(&ctx.app.pool, &ctx.viewer, id).await? {
        Membership::Student(class) => {
            Class { summary: ClassSummary::new(ctx, &class, ClassRole::Student), join_url: None, join_expires_at: None }
        }
        Membership::Instructor(class) => Class {
            summary: ClassSummary::new(ctx, &class, ClassRole::Instructor),
            join_url: Some(format!("{}{}", ctx.client.origin, class.join_code.path())),
            join_expires_at: Some(class.join_expires_at),
        },
    }))
}

/// List the classes that you teach or are in, oldest first
#[utoipa::path(get, path = "/api/v1/classes", params(Paging), responses((status = 200, description = "A page", body = Page<ClassSummary>)))]
pub async fn list_classes(ctx: RequestContext, Query(paging): Query<Paging>) -> Reply<Page<ClassSummary>> {
    let summary = |classes::ClassSummary { id, name, is_archived, role, .. }| {
        ClassSummary::new(&ctx, &classes::Class { id, name, is_archived }, role.unwrap_or(ClassRole::Instructor))
    };
    paging.of_all(classes::list(&ctx.app.pool, &ctx.viewer, Whose::Own).await?, |class| class.id, summary).map(Json)
}

/// Get a class
#[utoipa::path(get, path = "/api/v1/classes/{id}", responses((status = 200, description = "The class", body = Class)))]
pub async fn get_class(ctx: RequestContext, Path(id): Path<i64>) -> Reply<Class> {
    load(&ctx, ClassId(id)).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewClass {
    name: String,
}

/// Create a class
#[utoipa::path(post, path = "/api/v1/classes", params(Idempotency), request_body = NewClass, responses((status = 201, description = "The class", body = Class)))]
pub async fn create_class(ctx: RequestContext, once: Idempotency, Body(sent): Body<NewClass>) -> Created<Class> {
    let id = lifecycle::create(&ctx.app.pool, &ctx.viewer, &sent.name, &format!("{} {}", once.key, sent.name)).await?;
    Ok((StatusCode::CREATED, load(&ctx, id).await?))
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClassChange {
    name: Option<String>,
    is_archived: Option<bool>,
    /// Replaces the join link with one that works for this many days. 0 turns joining off.
    #[schema(minimum = 0, maximum = 365)]
    join_days: Option<i32>,
}

/// Rename, archive or restore a class, or replace its join link
#[utoipa::path(patch, path = "/api/v1/classes/{id}", request_body = ClassChange, responses((status = 200, description = "The class", body = Class)))]
pub async fn change_class(ctx: RequestContext, Path(id): Path<i64>, Body(sent): Body<ClassChange>) -> Reply<Class> {
    let pool = &ctx.app.pool;
    let mut class = classes::taught(pool, &ctx.viewer, ClassId(id)).await?;
    // Everything is checked first, so that a refused request changes nothing.
    let name = sent.name.map(|name| Setting::Name.required_line(&name)).transpose()?.filter(|name| *name != class.name);
    let days = sent.join_days.map(|days| Setting::Days.within(days, 0..=joining::MAX_DAYS)).transpose()?;
    if sent.is_archived == Some(false) && class.is_archived {
        lifecycle::set_archived(pool, &class, false).await?;
        class = classes::taught(pool, &ctx.viewer, class.id).await?;
    }
    if let Some(name) = name {
        lifecycle::rename(pool, &class, &name, "").await?;
    }
    if let Some(days) = days {
        joining::replace_code(pool, &class, days).await?;
    }
    if sent.is_archived == Some(true) && !class.is_archived {
        lifecycle::set_archived(pool, &class, true).await?;
    }
    load(&ctx, class.id).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Joining {
    /// The class's code, or its whole join link.
    code: String,
    /// Your real name, which only instructors see.
    #[serde(default)]
    name: String,
}

/// Join a class
///
/// Its instructors can then see your assignments, and your work on its exams from now on.
#[utoipa::path(post, path = "/api/v1/memberships", request_body = Joining, responses((status = 200, description = "The class", body = Class)))]
pub async fn join_class(ctx: RequestContext, Body(sent): Body<Joining>) -> Reply<Class> {
    let invitation = services::classes::invitation(&ctx, sent.code.rsplit('/').next().unwrap_or_default()).await?;
    services::classes::join(&ctx, &invitation, &sent.name).await?;
    load(&ctx, invitation.class).await
}

#[derive(Serialize, ToSchema)]
pub struct Student {
    id: Uuid,
    username: String,
    /// Their real name, or empty.
    name: String,
    extra_time_percent: i32,
    joined_at: DateTime<Utc>,
    is_removed: bool,
}

impl From<Member> for Student {
    fn from(Member { id, username, real_name, extra_time_percent, joined_at, is_removed }: Member) -> Self {
        Self { id: id.0, username, name: real_name, extra_time_percent, joined_at, is_removed }
    }
}

/// List a class's students, by username
#[utoipa::path(get, path = "/api/v1/classes/{id}/students", params(Paging), responses((status = 200, description = "A page", body = Page<Student>)))]
pub async fn list_students(
    ctx: RequestContext,
    Path(id): Path<i64>,
    Query(paging): Query<Paging>,
) -> Reply<Page<Student>> {
    let class = classes::taught(&ctx.app.pool, &ctx.viewer, ClassId(id)).await?;
    let students = members::list(&ctx.app.pool, &class, ClassRole::Student).await?;
    paging.of_all(students, |student| student.username.to_lowercase(), Student::from).map(Json)
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct StudentChange {
    name: Option<String>,
    extra_time_percent: Option<i32>,
    is_removed: Option<bool>,
}

/// Name a student, give them extra time, or remove them or let them back in
#[utoipa::path(patch, path = "/api/v1/classes/{id}/students/{student}", request_body = StudentChange, responses((status = 200, description = "The student", body = Student)))]
pub async fn change_student(
    ctx: RequestContext,
    Path((id, student)): Path<(i64, Uuid)>,
    Body(sent): Body<StudentChange>,
) -> Reply<Student> {
    let pool = &ctx.app.pool;
    let class = classes::taught(pool, &ctx.viewer, ClassId(id)).await?;
    let student = members::student(pool, &class, LearnerId(student)).await?;
    let details = StudentDetails {
        real_name: sent.name.unwrap_or_else(|| student.real_name.clone()),
        extra_time_percent: sent.extra_time_percent.unwrap_or(student.extra_time_percent),
    };
    if details != student.details() {
        members::set_details(pool, &class, &student, details, "").await?;
    }
    members::set_removed(pool, &class, &student, sent.is_removed.unwrap_or(student.is_removed)).await?;
    Ok(Json(members::student(pool, &class, student.id).await?.into()))
}
