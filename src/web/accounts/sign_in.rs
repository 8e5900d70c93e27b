//! Signing in and out.

use askama::Template;
use axum::response::IntoResponse;
use serde::Deserialize;

use crate::{
    accounts::{links, links::LinkPurpose},
    admin::settings::SignUp,
    markup,
    services::{sign_in, sign_in::SignIn},
    web::{
        context::RequestContext,
        form::{Form, Path, Present, Query, local_path, with_query},
        headers::{CLEAR_DEVICE, Caching},
        layout::Layout,
        response::{FormError, HandlerResult, redirect, render},
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    username: String,
    password: String,
    next: String,
    code: String,
    reset: Present,
}

#[derive(Template)]
#[template(path = "accounts/code.html")]
struct CodePage<'a> {
    layout: Layout,
    token: &'a str,
    next: &'a str,
    error: Option<String>,
}

impl<'a> CodePage<'a> {
    fn new(ctx: &RequestContext, token: &'a str, fields: &'a Fields, error: Option<String>) -> Self {
        Self {
            layout: Layout::new(ctx, "Enter your code"),
            token,
            next: local_path(&fields.next).unwrap_or_default(),
            error,
        }
    }
}

#[derive(Template)]
#[template(path = "accounts/sign_in.html")]
struct SignInPage<'a> {
    layout: Layout,
    username: &'a str,
    next: &'a str,
    signup: String,
    is_guest: bool,
    error: Option<String>,
}

impl<'a> SignInPage<'a> {
    fn html(&self, markdown: &str) -> String {
        markup::render(markdown, markup::Context::default()).into_html()
    }

    fn new(ctx: &RequestContext, fields: &'a Fields, error: Option<String>) -> Self {
        let next = local_path(&fields.next).unwrap_or_default();
        let is_guest = ctx.viewer.is_guest();
        let signup = with_query("/signup", [("next", next)]);
        let layout =
            Layout::new(ctx, "Sign in").notice(fields.reset.0.then_some("Your password is changed. Sign in with it."));
        Self { layout, username: &fields.username, next, signup, is_guest, error }
    }
}

pub async fn page(ctx: RequestContext, Query(fields): Query<Fields>) -> HandlerResult {
    Ok((Caching::Never.header(), render(&SignInPage::new(&ctx, &fields, None))?).into_response())
}

pub async fn submit(ctx: RequestContext, Form(fields): Form<Fields>) -> HandlerResult {
    match sign_in::sign_in(&ctx, &fields.username, &fields.password).await {
        Ok(outcome) => go_on(outcome, &fields.next),
        Err(error) => {
            let error = FormError::of(error)?;
            error.status.render(&SignInPage::new(&ctx, &fields, Some(error.message)))
        }
    }
}

pub(super) fn go_on(outcome: SignIn, next: &str) -> HandlerResult {
    let next = local_path(next);
    match outcome {
        SignIn::Done => redirect(next.unwrap_or("/")),
        SignIn::NeedsCode(token) => {
            redirect(&with_query(&format!("/login/{}", token.reveal()), [("next", next.unwrap_or_default())]))
        }
    }
}

pub async fn code_page(ctx: RequestContext, Path(token): Path<String>, Query(fields): Query<Fields>) -> HandlerResult {
    links::for_account(&ctx.app.pool, LinkPurpose::SecondStep, &token).await?;
    Ok((Caching::Never.header(), render(&CodePage::new(&ctx, &token, &fields, None))?).into_response())
}

pub async fn submit_code(ctx: RequestContext, Path(token): Path<String>, Form(fields): Form<Fields>) -> HandlerResult {
    let Err(error) = sign_in::sign_in_with_code(&ctx, &token, &fields.code).await else {
        return redirect(local_path(&fields.next).unwrap_or("/"));
    };
    let error = FormError::of(error)?;
    error.status.render(&CodePage::new(&ctx, &token, &fields, Some(error.message)))
}

pub async fn sign_out(ctx: RequestContext) -> HandlerResult {
    sign_in::sign_out(&ctx).await?;
    Ok((CLEAR_DEVICE, redirect("/")?).into_response())
}
