//! Dynamic registration, which a platform opens in a frame with an administrator's secret link.

use askama::Template;
use axum::response::IntoResponse;
use serde::Deserialize;

use super::launch::without_navigation;
use crate::{
    accounts::links::{self, LinkPurpose},
    admin::platforms::{self, origin_of},
    error::AppError,
    lti::registration::{self, Tool},
    web::{
        context::RequestContext,
        form::{Form, Path, Query},
        headers::{Caching, framed_policy},
        layout::Layout,
        response::{HandlerResult, render},
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    openid_configuration: String,
    registration_token: String,
}

#[derive(Template)]
#[template(path = "lti/register.html")]
struct RegisterPage<'a> {
    layout: Layout,
    fields: &'a Fields,
    /// The platform's. It is `None` if the link was opened by hand, or the platform is not on HTTPS.
    origin: Option<String>,
    is_done: bool,
    error: Option<String>,
}

fn show(ctx: &RequestContext, fields: &Fields, outcome: Option<Result<(), AppError>>) -> HandlerResult {
    let origin = origin_of(&fields.openid_configuration);
    let policy = framed_policy(origin.clone(), None);
    let mut page = RegisterPage {
        layout: without_navigation(ctx, "Register a learning platform").script("lti.js"),
        fields,
        origin,
        is_done: false,
        error: None,
    };
    match outcome {
        Some(Ok(())) => page.is_done = true,
        Some(Err(error @ AppError::Database(_))) => return Err(error.into()),
        Some(Err(error)) => page.error = Some(error.to_string()),
        None => {}
    }
    Ok((policy, Caching::Never.header(), render(&page)?).into_response())
}

pub async fn page(ctx: RequestContext, Path(token): Path<String>, Query(fields): Query<Fields>) -> HandlerResult {
    links::for_account(&ctx.app.pool, LinkPurpose::Registration, &token).await?;
    show(&ctx, &fields, None)
}

pub async fn submit(ctx: RequestContext, Path(token): Path<String>, Form(fields): Form<Fields>) -> HandlerResult {
    let link = links::for_account(&ctx.app.pool, LinkPurpose::Registration, &token).await?;
    let registered = async {
        let tool = Tool { name: &ctx.site.settings.name, origin: &ctx.client.origin };
        let bearer = Some(fields.registration_token.as_str()).filter(|token| !token.is_empty());
        platforms::create_by_link(
            &ctx.app.pool,
            link.id,
            &registration::register(tool, &fields.openid_configuration, bearer).await?,
        )
        .await
    };
    show(&ctx, &fields, Some(registered.await))
}
