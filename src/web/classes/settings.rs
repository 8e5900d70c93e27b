//! A class's name and instructors, copying and archiving it, and its log.

use askama::Template;
use chrono_tz::Tz;
use serde::Deserialize;
use uuid::Uuid;

use crate::{
    classes,
    classes::{ClassRole, Taught, lifecycle, members, members::Member},
    domain::{
        assignment::Setting,
        ids::{ClassId, LearnerId},
    },
    error::AppResult,
    web::{
        classes::{
            fields,
            frame::{Frame, Paging, class_path, saved, show},
        },
        context::RequestContext,
        form::{Form, Path, Query},
        forms::{confirm, confirm::Confirmation},
        humanize,
        layout::Layout,
        pager::Pager,
        response::{FormError, HandlerResult, redirect, render},
    },
};

const LOG_PAGE_SIZE: usize = 50;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    name: String,
    instructor: String,
    remove: Option<LearnerId>,
    copy_name: String,
    first_day: String,
    request: String,
    archived: bool,
}

#[derive(Template)]
#[template(path = "classes/settings.html")]
struct SettingsPage<'a> {
    layout: Layout,
    frame: Frame,
    class: &'a Taught,
    instructors: Vec<Member>,
    typed: Fields,
    request: Uuid,
}

pub async fn page(ctx: RequestContext, Path(id): Path<ClassId>) -> HandlerResult {
    settings_page(&ctx, &classes::taught(&ctx.app.pool, &ctx.viewer, id).await?, Fields::default(), None).await
}

async fn settings_page(
    ctx: &RequestContext,
    class: &Taught,
    mut typed: Fields,
    error: Option<FormError>,
) -> HandlerResult {
    if typed.name.is_empty() {
        typed.name.clone_from(&class.name);
    }
    let frame = Frame::of_class(ctx, class, "Settings").with_error(error.as_ref());
    let instructors = members::list(&ctx.app.pool, class, ClassRole::Instructor).await?;
    show(&SettingsPage { layout: frame.layout(ctx), frame, class, instructors, typed, request: Uuid::new_v4() }, error)
}

async fn respond(ctx: &RequestContext, class: &Taught, sent: Fields, outcome: AppResult<()>) -> HandlerResult {
    match outcome {
        Ok(()) if sent.remove == ctx.viewer.id() => redirect("/classes"),
        Ok(()) => saved(&format!("{}/settings", class_path(class.id))),
        Err(error) => settings_page(ctx, class, sent, Some(FormError::of(error)?)).await,
    }
}

pub async fn rename(ctx: RequestContext, Path(id): Path<ClassId>, Form(sent): Form<Fields>) -> HandlerResult {
    let class = classes::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    let outcome = lifecycle::rename(&ctx.app.pool, &class, &sent.name, &ctx.form.shown()).await;
    respond(&ctx, &class, sent, outcome).await
}

pub async fn change_instructors(
    ctx: RequestContext,
    Path(id): Path<ClassId>,
    Form(sent): Form<Fields>,
) -> HandlerResult {
    let class = classes::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    let outcome = match sent.remove {
        Some(instructor) => members::remove_instructor(&ctx.app.pool, &class, instructor).await,
        None => members::add_instructor(&ctx.app.pool, &class, &sent.instructor).await,
    };
    respond(&ctx, &class, sent, outcome).await
}

pub async fn copy(ctx: RequestContext, Path(id): Path<ClassId>, Form(sent): Form<Fields>) -> HandlerResult {
    let class = classes::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    let copied = async {
        let noon = fields::time(&format!("{}T12:00", sent.first_day), Tz::UTC, Setting::Opening)?;
        let first_day = noon.unwrap_or_default().date_naive();
        lifecycle::copy(
            &ctx.app.pool,
            &class,
            lifecycle::Copy { name: &sent.copy_name, first_day, nonce: &sent.request },
        )
        .await
    };
    match copied.await {
        Ok(copy) => saved(&class_path(copy)),
        Err(error) => respond(&ctx, &class, sent, Err(error)).await,
    }
}

pub async fn set_archived(ctx: RequestContext, Path(id): Path<ClassId>, Form(sent): Form<Fields>) -> HandlerResult {
    let class = classes::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    if sent.archived && confirm::is_needed(&ctx) {
        let text = "Open attempts are handed in, and no score or answer is held any longer. Students keep their scores, \
            and lose the exams that only this class gave them. You can restore it.";
        return Confirmation { title: "Archive this class?", text, button: "Archive it" }.render(&ctx);
    }
    let outcome = lifecycle::set_archived(&ctx.app.pool, &class, sent.archived).await;
    respond(&ctx, &class, sent, outcome).await
}

#[derive(Template)]
#[template(path = "classes/log.html")]
struct LogPage {
    layout: Layout,
    frame: Frame,
    entries: Vec<classes::log::LogEntry>,
    pager: Pager,
}

pub async fn log(ctx: RequestContext, Path(id): Path<ClassId>, Query(paging): Query<Paging>) -> HandlerResult {
    let class = classes::taught(&ctx.app.pool, &ctx.viewer, id).await?;
    let entries =
        classes::log::entries(&ctx.app.pool, &class, (paging.number() - 1) * LOG_PAGE_SIZE, LOG_PAGE_SIZE).await?;
    let frame = Frame::of_class(&ctx, &class, "Settings");
    let total = entries.first().map_or(0, |entry| entry.total as usize);
    let pager = Pager::new(format!("{}/log", frame.path), paging.number(), total, LOG_PAGE_SIZE);
    render(&LogPage { layout: frame.layout(&ctx), frame, entries, pager })
}
