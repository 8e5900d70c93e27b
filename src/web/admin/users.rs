//! Finding an account, and what an administrator can do to it.

use askama::Template;
use chrono_tz::Tz;
use serde::Deserialize;

use super::{PAGE_SIZE, Params};
use crate::{
    admin::{users, users::User},
    domain::{ids::LearnerId, merge::merge, viewer::Role},
    error::Resource,
    services::account,
    web::{
        accounts::suspension,
        context::RequestContext,
        error::Error,
        form::{Form, Path, Query, with_query},
        forms::new_secret::{self, NewSecret},
        humanize,
        layout::Layout,
        pager::{Pager, count_limit, page_number},
        response::{ErrorStatus, FormError, HandlerResult, redirect, render},
    },
};

#[derive(Deserialize)]
pub struct Fields {
    role: Role,
}

#[derive(Template)]
#[template(path = "admin/users.html")]
struct UsersPage<'a> {
    layout: Layout,
    q: &'a str,
    total: usize,
    users: Vec<User>,
    pager: Pager,
}

#[derive(Template)]
#[template(path = "admin/user.html")]
struct UserPage {
    layout: Layout,
    user: User,
    is_self: bool,
    zone: Tz,
    made: Option<String>,
    error: Option<String>,
}

async fn user_page(ctx: &RequestContext, id: LearnerId, params: &Params) -> Result<UserPage, Error> {
    let user = users::get(&ctx.app.pool, id).await?.ok_or(Resource::Account)?;
    let layout = params.layout(ctx, &user.name);
    let is_self = ctx.viewer.id() == Some(id);
    Ok(UserPage { layout, user, is_self, zone: ctx.viewer.time_zone(), made: None, error: None })
}

pub async fn list(ctx: RequestContext, Query(params): Query<Params>) -> HandlerResult {
    let pool = &ctx.app.pool;
    let q = params.q.as_str();
    let page = page_number(&params.page);
    let ids = users::search(pool, q, count_limit(page, PAGE_SIZE)).await?;
    let pager = Pager::from_capped_count(with_query("/admin/users", [("q", q)]), page, ids.len(), PAGE_SIZE);
    let total = ids.len() - usize::from(pager.has_more);
    let users = users::many(pool, &pager.take(ids)).await?;
    render(&UsersPage { layout: params.layout(&ctx, "Users"), q, total, users, pager })
}

pub async fn page(
    ctx: RequestContext,
    Path(id): Path<LearnerId>,
    Query(params): Query<Params>,
    Query(secret): Query<NewSecret>,
) -> HandlerResult {
    render(&UserPage { made: secret.read(&ctx, &format!("/admin/users/{id}")), ..user_page(&ctx, id, &params).await? })
}

pub async fn set_role(
    ctx: RequestContext,
    Path(id): Path<LearnerId>,
    Form(Fields { role }): Form<Fields>,
) -> HandlerResult {
    let page = user_page(&ctx, id, &Params::default()).await?;
    let role = merge(&ctx.form.shown(), role, &page.user.role)?;
    if let Err(error) = users::set_role(&ctx.app.pool, &ctx.viewer, id, role).await {
        let error = FormError::of(error)?;
        return error.status.render(&UserPage { error: Some(error.message), ..page });
    }
    if page.is_self && role != Role::Admin {
        redirect("/account")
    } else {
        redirect(&format!("/admin/users/{id}?done=saved"))
    }
}

pub async fn reset_link(ctx: RequestContext, Path(id): Path<LearnerId>) -> HandlerResult {
    let page = user_page(&ctx, id, &Params::default()).await?;
    let token = users::create_reset_link(&ctx.app.pool, &ctx.viewer, id).await?;
    let link = format!("{}/reset/{}", ctx.client.origin, token.reveal());
    match new_secret::url(&ctx, &format!("/admin/users/{id}"), &link) {
        Some(url) => redirect(&url),
        None => render(&UserPage { made: Some(link), ..page }),
    }
}

pub async fn clear_two_step(ctx: RequestContext, Path(id): Path<LearnerId>) -> HandlerResult {
    users::get(&ctx.app.pool, id).await?.ok_or(Resource::Account)?;
    users::turn_off_two_step(&ctx.app.pool, &ctx.viewer, id).await?;
    redirect(&format!("/admin/users/{id}?done=saved"))
}

#[derive(Deserialize)]
pub struct Disabling {
    disabled: bool,
}

pub async fn set_disabled(
    ctx: RequestContext,
    Path(id): Path<LearnerId>,
    Form(fields): Form<Disabling>,
) -> HandlerResult {
    users::get(&ctx.app.pool, id).await?.ok_or(Resource::Account)?;
    users::set_disabled(&ctx.app.pool, &ctx.viewer, id, fields.disabled).await?;
    redirect(&format!("/admin/users/{id}?done=saved"))
}

#[derive(Deserialize)]
pub struct Deleting {
    /// It must be the account's username, as a check that the right one is meant.
    name: String,
}

pub async fn delete(ctx: RequestContext, Path(id): Path<LearnerId>, Form(fields): Form<Deleting>) -> HandlerResult {
    let page = user_page(&ctx, id, &Params::default()).await?;
    if fields.name.trim() != page.user.name {
        let error = Some("That is not this account’s username, so nothing was deleted.".into());
        return ErrorStatus::Invalid.render(&UserPage { error, ..page });
    }
    account::delete_other_account(&ctx, id).await?;
    redirect("/admin/users?done=deleted")
}
