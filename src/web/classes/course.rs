//! A class's course on a learning platform: choosing an assignment for it, and what has been sent to it.

use askama::Template;
use axum::response::IntoResponse;
use serde::Deserialize;

use super::frame::{Frame, Paging, class_path};
use crate::{
    accounts::sessions,
    admin::platforms::{self, Platform, origin_of},
    classes::{
        self, Taught,
        assignments::{self, Assignment},
        passback,
    },
    domain::ids::{AssignmentId, ClassId},
    error::Resource,
    lti::{
        courses::{self, Course},
        deep_link::{self, Choice},
        scores::{self, Cell, Delivery},
    },
    web::{
        context::RequestContext,
        error::Error,
        form::{Form, Path, Query},
        headers::framed_policy,
        layout::Layout,
        pager::Pager,
        response::{HandlerResult, redirect, render},
    },
};

const PAGE_SIZE: usize = 100;

#[derive(Template)]
#[template(path = "classes/course.html")]
struct CoursePage<'a> {
    layout: Layout,
    frame: Frame,
    platform: Platform,
    course: Course,
    is_choosing: bool,
    assignments: &'a [Assignment],
    /// Those that have no column in the course's gradebook yet.
    unlinked: Vec<&'a str>,
    rows: Vec<Row<'a>>,
    pager: Pager,
}

struct Row<'a> {
    cell: &'a Cell,
    title: &'a str,
    /// Why the current score is not the one that was last tried, if it is not.
    pending: Option<&'static str>,
}

async fn load(ctx: &RequestContext, id: ClassId) -> Result<(Taught, Course), Error> {
    let class = classes::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    Ok((class, courses::of_class(&ctx.app.pool, id).await?.ok_or(Resource::Page)?))
}

pub async fn page(ctx: RequestContext, Path(id): Path<ClassId>, Query(paging): Query<Paging>) -> HandlerResult {
    let pool = &ctx.app.pool;
    let (class, course) = load(&ctx, id).await?;
    let assignments = assignments::list(pool, &class).await?;
    let works = passback::works(pool, id).await?;
    let cells = scores::cells(pool, id).await?;
    let rows = cells.iter().filter_map(|cell| {
        let Cell { assignment, student, delivery, .. } = cell;
        let work = works.get(&(*assignment, *student))?;
        let pending = match work.mark() {
            Some(_) if work.is_withheld() => Some("Held"),
            _ => (cell.due(work).is_some() && *delivery != Some(Delivery::Retrying)).then_some("Waiting"),
        };
        let title = &assignments.iter().find(|one| one.id == *assignment)?.rules.title;
        (pending.is_some() || delivery.is_some()).then_some(Row { cell, title, pending })
    });
    let mut rows: Vec<Row> = rows.collect();
    rows.sort_by_key(|row| std::cmp::Reverse((row.cell.delivery > Some(Delivery::Sent), row.cell.tried_at)));
    let linked = courses::linked_assignments(pool, id).await?;
    let frame = Frame::of_class(&ctx, &class, "Course");
    let pager = Pager::new(format!("{}/course", frame.path), paging.number(), rows.len(), PAGE_SIZE);
    render(&CoursePage {
        layout: frame
            .layout(&ctx)
            .notice(ctx.here.ends_with("?syncing=on").then_some("It is syncing. Reload in a moment.")),
        frame,
        platform: platforms::get(pool, course.platform_id).await?,
        course,
        is_choosing: ctx.viewer.launch().is_some_and(|launch| launch.deep_link.is_some()),
        assignments: &assignments,
        unlinked: assignments
            .iter()
            .filter(|one| !linked.contains(&one.id))
            .map(|one| one.rules.title.as_str())
            .collect(),
        rows: pager.take(rows),
        pager,
    })
}

pub async fn retry(ctx: RequestContext, Path(id): Path<ClassId>) -> HandlerResult {
    scores::retry(&ctx.app.pool, &load(&ctx, id).await?.0).await?;
    redirect(&format!("{}/course?syncing=on", class_path(id)))
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    /// Without it, the choice is canceled.
    assignment: Option<AssignmentId>,
}

#[derive(Template)]
#[template(path = "lti/return.html")]
struct ReturnPage<'a> {
    layout: Layout,
    url: &'a str,
    token: String,
}

pub async fn choose(ctx: RequestContext, Path(id): Path<ClassId>, Form(sent): Form<Fields>) -> HandlerResult {
    let pool = &ctx.app.pool;
    let (class, course) = load(&ctx, id).await?;
    let Some(request) = ctx.viewer.launch().and_then(|launch| launch.deep_link.as_ref()) else {
        return redirect(&format!("{}/course", class_path(id)));
    };
    let all = assignments::list(pool, &class).await?;
    let assignment =
        sent.assignment.map(|id| all.iter().find(|one| one.id == id).ok_or(Resource::Assignment)).transpose()?;
    let platform = platforms::get(pool, course.platform_id).await?;
    let launch_url = format!("{}/lti/launch", ctx.client.origin);
    let token = deep_link::response(
        pool,
        Choice { platform: &platform, deployment: &course.deployment, request, launch_url: &launch_url, assignment },
    )
    .await?;
    sessions::end_deep_link(pool, ctx.viewer.account()?.session).await?;
    let page = ReturnPage {
        layout: Layout::new(&ctx, "Back to your course").script("lti.js"),
        url: &request.return_url,
        token,
    };
    Ok((framed_policy(platform.origins(), origin_of(&request.return_url).as_deref()), render(&page)?).into_response())
}
