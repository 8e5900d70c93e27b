//! Turning two-step sign-in on and off.

use askama::Template;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use qrcodegen::{QrCode, QrCodeEcc};
use serde::Deserialize;

use crate::{
    accounts::{two_step, two_step::TwoStep},
    error::AppError,
    services::{
        confirm::Proof,
        two_step::{begin_setup, disable, enable, is_required},
    },
    web::{
        context::RequestContext,
        error::Error,
        form::{Form, Present, Query},
        forms::new_secret::{self, NewSecret},
        humanize,
        layout::Layout,
        response::{FormError, HandlerResult, redirect, render},
    },
};

const HERE: &str = "/account/two-step";
/// The width of the blank border that QR scanners need, in modules (the code's small squares).
const QUIET_ZONE: i32 = 4;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    password: String,
    code: String,
    off: Present,
}

/// A QR code as an SVG path, in a square that is `side` modules wide.
struct Qr {
    side: i32,
    path: String,
}

#[derive(Template)]
#[template(path = "accounts/two_step.html")]
struct TwoStepPage {
    layout: Layout,
    state: Option<TwoStep>,
    qr: Option<Qr>,
    is_required: bool,
    proof: Proof,
    /// Recovery codes that were just generated. They are never shown again.
    codes: Vec<String>,
    error: Option<String>,
}

fn qr_code(site: &str, username: &str, key: &str) -> Option<Qr> {
    let [site, username] = [site, username].map(|text| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string());
    let url = format!("otpauth://totp/{site}:{username}?secret={key}&issuer={site}");
    let code = QrCode::encode_text(&url, QrCodeEcc::Medium).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE)).collect();
    Some(Qr { side: code.size() + 2 * QUIET_ZONE, path })
}

async fn load(ctx: &RequestContext) -> Result<TwoStepPage, Error> {
    let learner = ctx.viewer.account()?;
    let settings = &ctx.site.settings;
    let state = two_step::of(&ctx.app.pool, learner.id).await?;
    let pending = state.as_ref().filter(|state| !state.enabled);
    let qr = pending.and_then(|state| qr_code(&settings.name, learner.username.as_deref()?, &state.key()));
    let is_required = is_required(ctx, learner);
    let layout = Layout::new(ctx, "Two-step sign-in");
    Ok(TwoStepPage { layout, state, qr, is_required, proof: Proof::load(ctx).await?, codes: Vec::new(), error: None })
}

async fn render_error(ctx: &RequestContext, error: AppError) -> HandlerResult {
    let error = FormError::of(error)?;
    error.status.render(&TwoStepPage { error: Some(error.message), ..load(ctx).await? })
}

pub async fn page(ctx: RequestContext, Query(secret): Query<NewSecret>) -> HandlerResult {
    let codes = secret.read(&ctx, HERE).unwrap_or_default().split_whitespace().map(String::from).collect();
    render(&TwoStepPage { codes, ..load(&ctx).await? })
}

pub async fn begin(ctx: RequestContext, Form(fields): Form<Fields>) -> HandlerResult {
    match begin_setup(&ctx, &fields.password).await {
        Ok(()) => redirect(HERE),
        Err(error) => render_error(&ctx, error).await,
    }
}

/// Given a valid code, turns two-step sign-in on, renews the recovery codes, or turns it off.
pub async fn change(ctx: RequestContext, Form(fields): Form<Fields>) -> HandlerResult {
    if fields.off.0 {
        return match disable(&ctx, &fields.password, &fields.code).await {
            Ok(()) => redirect(HERE),
            Err(error) => render_error(&ctx, error).await,
        };
    }
    match enable(&ctx, &fields.password, &fields.code).await {
        Ok(codes) => match new_secret::url(&ctx, HERE, &codes.join(" ")) {
            Some(url) => redirect(&url),
            None => render(&TwoStepPage { codes, ..load(&ctx).await? }),
        },
        Err(error) => render_error(&ctx, error).await,
    }
}
