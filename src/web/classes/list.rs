//! The viewer's classes, and creating one.

use askama::Template;
use serde::Deserialize;
use uuid::Uuid;

use crate::{
    classes,
    classes::{ClassRole, ClassSummary, Whose, lifecycle},
    domain::viewer::Role,
    web::{
        classes::{
            agenda::Agenda,
            frame::{class_path, show},
        },
        context::RequestContext,
        form::{Form, Present, Query},
        humanize,
        layout::Layout,
        response::{FormError, HandlerResult, redirect},
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    name: String,
    request: String,
    /// An administrator can list every class.
    all: Present,
}

#[derive(Template)]
#[template(path = "classes/list.html")]
struct ListPage {
    layout: Layout,
    classes: Vec<ClassSummary>,
    to_do: Agenda,
    may_create: bool,
    may_list_all: bool,
    name: String,
    request: Uuid,
    error: Option<String>,
}

pub async fn page(ctx: RequestContext, Query(fields): Query<Fields>) -> HandlerResult {
    list_page(&ctx, fields, None).await
}

async fn list_page(ctx: &RequestContext, fields: Fields, error: Option<FormError>) -> HandlerResult {
    let is_admin = ctx.viewer.require(Role::Admin).is_ok();
    let whose = if is_admin && fields.all.0 { Whose::Everyones } else { Whose::Own };
    let page = ListPage {
        layout: Layout::new(ctx, "Classes"),
        classes: classes::list(&ctx.app.pool, &ctx.viewer, whose).await?,
        to_do: Agenda::to_do(ctx).await?,
        may_create: ctx.viewer.require(Role::Instructor).is_ok() && ctx.viewer.launch().is_none(),
        may_list_all: is_admin && whose == Whose::Own,
        name: fields.name,
        request: Uuid::new_v4(),
        error: error.as_ref().map(|error| error.message.clone()),
    };
    show(&page, error)
}

pub async fn create(ctx: RequestContext, Form(fields): Form<Fields>) -> HandlerResult {
    match lifecycle::create(&ctx.app.pool, &ctx.viewer, &fields.name, &fields.request).await {
        Ok(id) => redirect(&format!("{}/students", class_path(id))),
        Err(error) => list_page(&ctx, fields, Some(FormError::of(error)?)).await,
    }
}
