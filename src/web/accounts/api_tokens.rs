//! Making and revoking one's own API tokens.

use askama::Template;
use chrono::Utc;
use chrono_tz::Tz;
use serde::Deserialize;

use crate::{
    accounts::api_tokens::{self, ApiToken, NewToken},
    domain::{ids::TokenId, viewer::Scope},
    services::{account, confirm::Proof},
    web::{
        context::RequestContext,
        error::Error,
        form::{Form, Path, Query},
        forms::new_secret::{self, NewSecret},
        humanize,
        layout::Layout,
        response::{FormError, HandlerResult, redirect, render},
    },
};

const HERE: &str = "/account/tokens";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    label: String,
    scope: Vec<Scope>,
    days: Option<i32>,
    password: String,
}

#[derive(Template)]
#[template(path = "accounts/api_tokens.html")]
struct TokensPage {
    layout: Layout,
    tokens: Vec<ApiToken>,
    /// Those that the account's role gives a use to.
    scopes: Vec<Scope>,
    typed: Fields,
    made: Option<String>,
    error: Option<String>,
    zone: Tz,
    proof: Proof,
}

impl TokensPage {
    async fn load(ctx: &RequestContext, made: Option<String>) -> Result<Self, Error> {
        let account = ctx.viewer.account()?;
        Ok(Self {
            layout: Layout::new(ctx, "API tokens")
                .notice(ctx.here.ends_with("?revoked=on").then_some("The token is revoked.")),
            tokens: api_tokens::list(&ctx.app.pool, account.id).await?,
            scopes: Scope::ALL.iter().copied().filter(|scope| account.role.includes(scope.role())).collect(),
            typed: Fields { scope: vec![Scope::Read], days: Some(90), ..Fields::default() },
            made,
            error: None,
            zone: account.time_zone,
            proof: Proof::load(ctx).await?,
        })
    }

    fn is_chosen(&self, days: &str) -> bool {
        self.typed.days == days.parse().ok()
    }
}

pub async fn page(ctx: RequestContext, Query(secret): Query<NewSecret>) -> HandlerResult {
    render(&TokensPage::load(&ctx, secret.read(&ctx, HERE)).await?)
}

pub async fn create(ctx: RequestContext, Form(typed): Form<Fields>) -> HandlerResult {
    let new = NewToken { label: &typed.label, scopes: &typed.scope, days: typed.days };
    match account::create_api_token(&ctx, &typed.password, &new).await {
        Ok(token) => match new_secret::url(&ctx, HERE, token.reveal()) {
            Some(url) => redirect(&url),
            None => render(&TokensPage::load(&ctx, Some(token.reveal().into())).await?),
        },
        Err(error) => {
            let error = FormError::of(error)?;
            error.status.render(&TokensPage {
                typed,
                error: Some(error.message),
                ..TokensPage::load(&ctx, None).await?
            })
        }
    }
}

pub async fn revoke(ctx: RequestContext, Path(id): Path<TokenId>) -> HandlerResult {
    api_tokens::revoke(&ctx.app.pool, ctx.viewer.account()?.id, id).await?;
    redirect(&format!("{HERE}?revoked=on"))
}
