//! The pages behind secret links: resetting a password, confirming an email address and unsubscribing.

use askama::Template;
use axum::response::IntoResponse;
use serde::Deserialize;

use crate::{
    accounts::{links, links::LinkPurpose},
    services::recovery,
    web::{
        context::RequestContext,
        form::{Form, Path, Present, Query},
        headers::Caching,
        layout::Layout,
        response::{FormError, HandlerResult, redirect, render},
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    who: String,
    password: String,
    sent: Present,
}

#[derive(Template)]
#[template(path = "accounts/forgotten.html")]
struct ForgottenPage {
    layout: Layout,
    has_mail: bool,
    sent: bool,
}

#[derive(Template)]
#[template(path = "accounts/reset.html")]
struct ResetPage {
    layout: Layout,
    username: String,
    error: Option<String>,
}

/// A page with one sentence and, if there is something left to do, a button that posts to the same URL.
#[derive(Template)]
#[template(path = "accounts/one_step.html")]
struct OneStepPage<'a> {
    layout: Layout,
    text: &'a str,
    button: Option<&'a str>,
}

fn one_step(ctx: &RequestContext, title: &str, text: &str, button: Option<&str>) -> HandlerResult {
    let page = render(&OneStepPage { layout: Layout::new(ctx, title), text, button })?;
    Ok((Caching::Never.header(), page).into_response())
}

pub async fn forgotten(ctx: RequestContext, Query(params): Query<Fields>) -> HandlerResult {
    let layout = Layout::new(&ctx, "Forgotten password");
    render(&ForgottenPage { layout, has_mail: ctx.app.has_mail, sent: params.sent.0 })
}

pub async fn request_reset(ctx: RequestContext, Form(fields): Form<Fields>) -> HandlerResult {
    if !ctx.app.has_mail {
        return redirect("/reset");
    }
    recovery::request_password_reset(&ctx, &fields.who).await?;
    redirect("/reset?sent=on")
}

pub async fn reset_page(ctx: RequestContext, Path(token): Path<String>) -> HandlerResult {
    let username = recovery::username_for_reset(&ctx, &token).await?;
    let page = ResetPage { layout: Layout::new(&ctx, "Choose a new password"), username, error: None };
    Ok((Caching::Never.header(), render(&page)?).into_response())
}

pub async fn reset(ctx: RequestContext, Path(token): Path<String>, Form(fields): Form<Fields>) -> HandlerResult {
    let Err(error) = recovery::reset_password(&ctx, &token, &fields.password).await else {
        return redirect("/login?reset=on");
    };
    let error = FormError::of(error)?;
    let username = recovery::username_for_reset(&ctx, &token).await?;
    error.status.render(&ResetPage {
        layout: Layout::new(&ctx, "Choose a new password"),
        username,
        error: Some(error.message),
    })
}

pub async fn confirm_page(ctx: RequestContext, Path(token): Path<String>) -> HandlerResult {
    let link = links::for_account(&ctx.app.pool, LinkPurpose::Confirmation, &token).await?;
    let text = format!("Confirm {} as the address of your account.", link.email);
    one_step(&ctx, "Confirm your email", &text, Some("Confirm the email"))
}

pub async fn confirm(ctx: RequestContext, Path(token): Path<String>) -> HandlerResult {
    let account = recovery::confirm_email(&ctx, &token).await?;
    redirect(if ctx.viewer.id() == Some(account) { "/account?done=confirmed" } else { "/confirmed" })
}

/// Follows a confirmation in a browser that is not signed in to the link's account.
pub async fn confirmed(ctx: RequestContext) -> HandlerResult {
    let text = match ctx.viewer.account() {
        Ok(account) => format!("It belongs to another account. Nothing has changed for {}.", account.name()),
        Err(_) => "You can now use it to sign in, and to reset your password.".to_owned(),
    };
    one_step(&ctx, "The email address is confirmed", &text, None)
}

pub async fn unsubscribe_page(ctx: RequestContext, Path(token): Path<String>) -> HandlerResult {
    links::for_account(&ctx.app.pool, LinkPurpose::Unsubscribe, &token).await?;
    one_step(
        &ctx,
        "Stop notifications and reminders by mail",
        "You will still find both on the site.",
        Some("Unsubscribe"),
    )
}

/// Mail providers post here with no cookie, in either form encoding, and must not be redirected (RFC 8058).
pub async fn unsubscribe(ctx: RequestContext, Path(token): Path<String>) -> HandlerResult {
    recovery::unsubscribe(&ctx, &token).await?;
    one_step(&ctx, "You are unsubscribed", "No more notifications or reminders will be mailed to you.", None)
}
