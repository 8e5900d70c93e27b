//! The settings of single sign-on, and the list of learning platforms.

use askama::Template;
use serde::Deserialize;

use super::Params;
use crate::{
    accounts::oidc::Provider,
    admin::{
        platforms,
        sign_in::{self, NewAccounts, SignInSettings},
    },
    lti::keys,
    web::{
        context::RequestContext,
        form::{Form, Present, Query},
        forms::new_secret::{self, NewSecret},
        layout::Layout,
        response::{FormError, HandlerResult, redirect, render},
    },
};

const HERE: &str = "/admin/sign-in";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    provider_name: String,
    new_accounts: NewAccounts,
    domains: String,
    passwords_off: Present,
}

#[derive(Template)]
#[template(path = "admin/sign_in.html")]
struct SignInPage<'a> {
    layout: Layout,
    issuer: Option<&'a str>,
    origin: &'a str,
    typed: &'a SignInSettings,
    made: Option<String>,
    error: Option<String>,
}

impl<'a> SignInPage<'a> {
    fn new(ctx: &'a RequestContext, params: &Params, made: Option<String>) -> Self {
        let issuer = ctx.app.provider.as_ref().map(Provider::issuer);
        Self {
            layout: params.layout(ctx, "Sign-in"),
            issuer,
            origin: &ctx.client.origin,
            typed: &ctx.site.sign_in,
            made,
            error: None,
        }
    }
}

pub async fn page(ctx: RequestContext, Query(params): Query<Params>, Query(secret): Query<NewSecret>) -> HandlerResult {
    render(&SignInPage::new(&ctx, &params, secret.read(&ctx, HERE)))
}

pub async fn save(ctx: RequestContext, Form(sent): Form<Fields>) -> HandlerResult {
    let domains = sent
        .domains
        .split(|ch: char| ch.is_whitespace() || matches!(ch, ',' | ';' | '@'))
        .filter(|domain| !domain.is_empty());
    let typed = SignInSettings {
        provider_name: sent.provider_name.trim().into(),
        new_accounts: sent.new_accounts,
        domains: domains.map(str::to_lowercase).collect(),
        passwords_off: sent.passwords_off.0,
    };
    let page = SignInPage::new(&ctx, &Params::default(), None);
    let Err(error) = sign_in::save(&ctx.app.pool, &ctx.viewer, page.issuer, typed.clone(), &ctx.form.shown()).await
    else {
        return redirect("/admin/sign-in?done=saved");
    };
    let error = FormError::of(error)?;
    error.status.render(&SignInPage { typed: &typed, error: Some(error.message), ..page })
}

pub async fn make_link(ctx: RequestContext) -> HandlerResult {
    let token = platforms::create_registration_link(&ctx.app.pool, &ctx.viewer).await?;
    let link = format!("{}/lti/register/{}", ctx.client.origin, token.reveal());
    match new_secret::url(&ctx, HERE, &link) {
        Some(url) => redirect(&url),
        None => render(&SignInPage::new(&ctx, &Params::default(), Some(link))),
    }
}

pub async fn rotate_key(ctx: RequestContext) -> HandlerResult {
    keys::rotate(&ctx.app.pool, &ctx.viewer).await?;
    redirect("/admin/sign-in?done=saved")
}
