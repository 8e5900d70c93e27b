//! The caller's own account, and everyone's for administrators.

use std::sync::Arc;

use axum::{Extension, Json, http::StatusCode};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::{
    Created, Reply,
    paging::{Page, Paging},
    request::Body,
};
use crate::{
    accounts::{
        api_tokens::Grant,
        credentials::{Email, Username},
        learners, passwords,
    },
    admin::users::{self, User},
    domain::{
        ids::LearnerId,
        viewer::{Role, Scope},
    },
    error::Resource,
    services::account,
    web::{
        context::RequestContext,
        error::Error,
        form::{Path, Query},
    },
};

#[derive(Serialize, ToSchema)]
pub struct OwnAccount {
    id: Uuid,
    username: String,
    /// It is `learner` while a staff role waits for two-step sign-in.
    role: Role,
    time_zone: String,
    /// This token's.
    scopes: Vec<Scope>,
}

/// See whose token this is, and what it may do
#[utoipa::path(get, path = "/api/v1/me", responses((status = 200, description = "Your account", body = OwnAccount)))]
pub async fn get_own_account(ctx: RequestContext, Extension(grant): Extension<Arc<Grant>>) -> Reply<OwnAccount> {
    let account = ctx.viewer.account()?;
    Ok(Json(OwnAccount {
        id: account.id.0,
        username: account.name().into(),
        role: account.role,
        time_zone: account.time_zone.name().into(),
        scopes: grant.scopes.clone(),
    }))
}

#[derive(Serialize, ToSchema)]
pub struct Account {
    id: Uuid,
    username: String,
    email: Option<String>,
    role: Role,
    created_at: DateTime<Utc>,
    two_step: bool,
    suspended_until: Option<DateTime<Utc>>,
    is_disabled: bool,
}

impl From<User> for Account {
    fn from(User { id, name, email, role, created_at, two_step, suspended_until, is_disabled }: User) -> Self {
        Self { id: id.0, username: name, email, role, created_at, two_step, suspended_until, is_disabled }
    }
}

async fn find(ctx: &RequestContext, id: Uuid) -> Result<User, Error> {
    Ok(users::get(&ctx.app.pool, LearnerId(id)).await?.ok_or(Resource::Account)?)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Named {
    /// Only the account with this username.
    username: Option<String>,
}

/// List accounts, by username
#[utoipa::path(get, path = "/api/v1/accounts", params(Named, Paging), responses((status = 200, description = "A page", body = Page<Account>)))]
pub async fn list_accounts(
    ctx: RequestContext,
    Query(only): Query<Named>,
    Query(paging): Query<Paging>,
) -> Reply<Page<Account>> {
    let after: String = paging.after()?.unwrap_or_default();
    let listed = users::list_after(&ctx.app.pool, &after, only.username.as_deref(), paging.wanted()?).await?;
    paging.page(listed, |user| user.name.clone(), Account::from).map(Json)
}

/// Get an account
#[utoipa::path(get, path = "/api/v1/accounts/{id}", responses((status = 200, description = "The account", body = Account)))]
pub async fn get_account(ctx: RequestContext, Path(id): Path<Uuid>) -> Reply<Account> {
    Ok(Json(find(&ctx, id).await?.into()))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAccount {
    username: String,
    password: String,
    #[serde(default)]
    email: String,
    /// The default is `learner`.
    role: Option<Role>,
}

/// Create an account
///
/// A repeat creates nothing, and gets the code `username_taken`.
#[utoipa::path(post, path = "/api/v1/accounts", request_body = NewAccount, responses((status = 201, description = "The account", body = Account)))]
pub async fn create_account(ctx: RequestContext, Body(sent): Body<NewAccount>) -> Created<Account> {
    let account = learners::NewAccount {
        username: Username::parse(&sent.username)?,
        email: Email::parse(&sent.email)?,
        password: passwords::hash_new(&sent.password, &sent.username).await?,
        role: sent.role.unwrap_or(Role::Learner),
        time_zone: chrono_tz::Tz::UTC,
    };
    let id = users::create(&ctx.app.pool, &ctx.viewer, &account).await?;
    Ok((StatusCode::CREATED, Json(find(&ctx, id.0).await?.into())))
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AccountChange {
    role: Option<Role>,
    is_disabled: Option<bool>,
}

/// Change an account's role, or disable or enable it
#[utoipa::path(patch, path = "/api/v1/accounts/{id}", request_body = AccountChange, responses((status = 200, description = "The account", body = Account)))]
pub async fn change_account(
    ctx: RequestContext,
    Path(id): Path<Uuid>,
    Body(sent): Body<AccountChange>,
) -> Reply<Account> {
    let user = find(&ctx, id).await?;
    if let Some(is_disabled) = sent.is_disabled.filter(|wanted| *wanted != user.is_disabled) {
        users::set_disabled(&ctx.app.pool, &ctx.viewer, user.id, is_disabled).await?;
    }
    if let Some(role) = sent.role {
        users::set_role(&ctx.app.pool, &ctx.viewer, user.id, role).await?;
    }
    Ok(Json(find(&ctx, id).await?.into()))
}

#[derive(Serialize, ToSchema)]
pub struct ResetLink {
    url: String,
}

/// Make a link that sets an account's password
///
/// It works once, within a day, and replaces any earlier one.
#[utoipa::path(post, path = "/api/v1/accounts/{id}/reset-link", responses((status = 201, description = "The link", body = ResetLink)))]
pub async fn create_reset_link(ctx: RequestContext, Path(id): Path<Uuid>) -> Created<ResetLink> {
    let token = users::create_reset_link(&ctx.app.pool, &ctx.viewer, find(&ctx, id).await?.id).await?;
    Ok((StatusCode::CREATED, Json(ResetLink { url: format!("{}/reset/{}", ctx.client.origin, token.reveal()) })))
}

/// Delete an account, with all its work
#[utoipa::path(delete, path = "/api/v1/accounts/{id}", responses((status = 204, description = "It is deleted")))]
pub async fn delete_account(ctx: RequestContext, Path(id): Path<Uuid>) -> Result<StatusCode, Error> {
    account::delete_other_account(&ctx, find(&ctx, id).await?.id).await?;
    Ok(StatusCode::NO_CONTENT)
}
