//! The requests of a launch.

use askama::Template;
use axum::{
    http::{HeaderMap, header},
    response::IntoResponse,
};
use serde::Deserialize;

use crate::{
    classes::assignments,
    error::{AppError, Refusal},
    platform::token::Token,
    services::launch::{self, Login},
    web::{
        context::RequestContext,
        cookies,
        error::Error,
        form::{Form, Present, Query, with_query},
        headers::Caching,
        layout::Layout,
        response::{HandlerResult, redirect, render},
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Retry {
    /// Set once a cookie has been offered.
    checked: Present,
}

#[derive(Template)]
#[template(path = "lti/new_window.html")]
struct NewWindowPage {
    layout: Layout,
    url: String,
}

#[derive(Template)]
#[template(path = "lti/welcome.html")]
struct WelcomePage {
    layout: Layout,
    teaches: bool,
    is_lost: bool,
    next: String,
}

pub async fn posted_login(ctx: RequestContext, headers: HeaderMap, Form(sent): Form<Login>) -> HandlerResult {
    login(ctx, headers, Query(sent), Query(Retry::default())).await
}

/// Finds out whether cookies work before going back to the platform, whose hints are good for only one use.
pub async fn login(
    ctx: RequestContext,
    headers: HeaderMap,
    Query(sent): Query<Login>,
    Query(retry): Query<Retry>,
) -> HandlerResult {
    if sent.iss.is_empty() {
        return Err(Error::Malformed("This URL is for learning platforms, and no issuer was given".into()));
    }
    launch::platform_for(&ctx, &sent).map_err(AppError::from)?;
    let again = [
        ("iss", &*sent.iss),
        ("client_id", &sent.client_id),
        ("login_hint", &sent.login_hint),
        ("lti_message_hint", &sent.lti_message_hint),
    ];
    let url = with_query("/lti/login", again);
    let response = match cookies::find(&headers, cookies::LAUNCHING) {
        Some(browser) => redirect(
            &launch::begin(&ctx, &sent, &browser, &format!("{}/lti/launch", ctx.client.origin))
                .map_err(AppError::from)?,
        )?,
        None if retry.checked.0 => {
            render(&NewWindowPage { layout: without_navigation(&ctx, "Open it in a new window"), url })?
        }
        None => {
            let cookie = cookies::header(cookies::LAUNCHING, Token::random().reveal(), &ctx.client);
            ([(header::SET_COOKIE, cookie)], redirect(&format!("{url}&checked=on"))?).into_response()
        }
    };
    Ok((Caching::Never.header(), response).into_response())
}

pub(super) fn without_navigation(ctx: &RequestContext, title: &str) -> Layout {
    Layout { nav: None, ..Layout::new(ctx, title) }
}

#[derive(Deserialize)]
pub struct Fields {
    state: String,
    #[serde(default)]
    id_token: String,
    error: Option<String>,
}

pub async fn launch(ctx: RequestContext, headers: HeaderMap, Form(sent): Form<Fields>) -> HandlerResult {
    if let Some(code) = sent.error {
        return Err(AppError::from(Refusal::Declined(format!("{code:.60}"))).into());
    }
    let browser = cookies::find(&headers, cookies::LAUNCHING).ok_or(AppError::from(Refusal::State))?;
    let arrival = launch::finish(&ctx, &browser, &sent.state, &sent.id_token).await?;
    let next = match arrival.assignment {
        _ if arrival.launch.deep_link.is_some() => format!("/classes/{}/course", arrival.launch.class),
        Some(assignment) => assignments::path(assignment),
        None => format!("/classes/{}", arrival.launch.class),
    };
    let is_lost = arrival.is_lost && arrival.launch.deep_link.is_none();
    if !arrival.is_first && !is_lost {
        return redirect(&next);
    }
    render(&WelcomePage { layout: without_navigation(&ctx, "Welcome"), teaches: arrival.launch.teaches, is_lost, next })
}
