//! The two ends of a trip to the sign-in provider.

use axum::{
    http::{HeaderMap, header},
    response::IntoResponse,
};
use serde::Deserialize;

use crate::{
    error::{AppError, Refusal, Resource},
    platform::token::Token,
    services::single_sign_on::{self, Browser, Purpose},
    web::{
        context::RequestContext,
        cookies,
        form::{Present, Query, local_path},
        headers::Caching,
        response::{HandlerResult, redirect},
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    next: String,
    time_zone: String,
    confirm: Present,
    link: Option<String>,
    /// The provider sends these.
    state: String,
    code: String,
    error: Option<String>,
}

fn redirect_url(ctx: &RequestContext) -> String {
    format!("{}/sso/callback", ctx.client.origin)
}

pub async fn begin(ctx: RequestContext, headers: HeaderMap, Query(params): Query<Params>) -> HandlerResult {
    let purpose = match &params.link {
        Some(permit) => single_sign_on::link_purpose(&ctx, permit)?,
        None if params.confirm.0 => Purpose::Confirm(ctx.viewer.account()?.session),
        None => Purpose::SignIn,
    };
    // The secret is kept, so that sign-ins in two tabs do not spoil each other.
    let kept = cookies::find(&headers, cookies::SIGN_ON);
    let is_new = kept.is_none();
    let secret = kept.unwrap_or_else(Token::random);
    let browser = Browser { secret: &secret, redirect_url: &redirect_url(&ctx) };
    let url =
        single_sign_on::begin(&ctx, &browser, purpose, local_path(&params.next).unwrap_or("/"), &params.time_zone)
            .await?;
    let cookie =
        is_new.then(|| [(header::SET_COOKIE, cookies::header(cookies::SIGN_ON, secret.reveal(), &ctx.client))]);
    Ok((Caching::Never.header(), cookie, redirect(&url)?).into_response())
}

pub async fn callback(ctx: RequestContext, headers: HeaderMap, Query(params): Query<Params>) -> HandlerResult {
    ctx.app.provider.as_ref().ok_or(Resource::Page)?;
    if let Some(code) = params.error {
        return Err(AppError::from(Refusal::Declined(format!("{code:.60}"))).into());
    }
    let secret = cookies::find(&headers, cookies::SIGN_ON).ok_or(AppError::from(Refusal::State))?;
    let browser = Browser { secret: &secret, redirect_url: &redirect_url(&ctx) };
    let (outcome, next) = single_sign_on::finish(&ctx, &browser, &params.state, &params.code).await?;
    Ok((Caching::Never.header(), super::sign_in::go_on(outcome, &next)?).into_response())
}
