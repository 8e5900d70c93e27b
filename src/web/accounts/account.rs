//! The account page and its forms. A guest sees only the sections that need no password.

use askama::Template;
use axum::response::IntoResponse;
use chrono_tz::TZ_VARIANTS;
use serde::Deserialize;

use super::{is_about_email, is_about_new_password, suspension};
use crate::{
    accounts::{identities::Means, learners, learners::Profile, sessions, sessions::Session},
    domain::{ids::SessionId, viewer::Learner},
    error::Invalid,
    services::{
        account,
        account::{AccountUpdate, Details},
        confirm::Proof,
        single_sign_on,
    },
    web::{
        context::RequestContext,
        error::Error,
        form::{Form, Path, Present, Query, local_path, with_query},
        headers::CLEAR_DEVICE,
        humanize,
        layout::Layout,
        response::{FormError, HandlerResult, redirect, render},
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    done: String,
    time_zone: String,
    email: String,
    password: String,
    new_password: String,
    confirm: Present,
    notices: Present,
    unlink: Present,
    next: String,
    link: String,
}

#[derive(Default)]
struct FieldErrors {
    time_zone: Option<String>,
    email: Option<String>,
    password: Option<String>,
    new_password: Option<String>,
    delete: Option<String>,
    link: Option<String>,
}

#[derive(Template)]
#[template(path = "accounts/account.html")]
struct AccountPage<'a> {
    layout: Layout,
    learner: &'a Learner,
    profile: Profile,
    saved: Details,
    devices: Vec<Session>,
    has_mail: bool,
    errors: FieldErrors,
    means: Means,
    proof: Proof,
    /// The URL that goes on to link the account, once its owner has confirmed that.
    link_url: Option<String>,
}

async fn account_page(ctx: &RequestContext, errors: FieldErrors) -> Result<AccountPage<'_>, Error> {
    let learner = ctx.viewer.guest_or_account()?;
    let pool = &ctx.app.pool;
    let profile = learners::profile(pool, learner.id).await?;
    let devices = sessions::list(pool, learner.id).await?;
    let means = crate::services::confirm::means(ctx).await?;
    Ok(AccountPage {
        proof: Proof::of(ctx, &means),
        means,
        link_url: None,
        layout: Layout::new(ctx, "Your account").script("drafts.js"),
        learner,
        saved: Details::from(&profile),
        profile,
        devices,
        has_mail: ctx.app.has_mail,
        errors,
    })
}

pub async fn page(ctx: RequestContext, Query(params): Query<Fields>) -> HandlerResult {
    let mut page = account_page(&ctx, FieldErrors::default()).await?;
    page.link_url = (!params.link.is_empty())
        .then(|| with_query("/sso", [("link", &*params.link), ("next", "/account?done=linked")]));
    page.layout = page.layout.notice(match params.done.as_str() {
        "details" => Some("Your details are saved."),
        "password" => Some("Your password is changed, and your other devices are signed out."),
        "mailed" => Some("A link to confirm your email is on its way."),
        "confirmed" => Some("Your email is confirmed."),
        "linked" => Some("Your account is linked."),
        "unlinked" => Some("Your account is no longer linked."),
        "devices" => Some("Signed out there."),
        _ => None,
    });
    render(&page)
}

fn confirm(update: AccountUpdate) -> HandlerResult {
    redirect(match update {
        AccountUpdate::Saved => "/account?done=details",
        AccountUpdate::ConfirmationMailed => "/account?done=mailed",
    })
}

pub async fn set_details(ctx: RequestContext, Form(fields): Form<Fields>) -> HandlerResult {
    let details = Details { time_zone: fields.time_zone.clone(), email: fields.email.clone() };
    let error = match account::set_details(&ctx, details, &fields.password, &ctx.form.shown()).await {
        Ok(update) => return confirm(update),
        Err(error) => FormError::of(error)?,
    };
    let errors = FieldErrors {
        time_zone: error.find(|problem| matches!(problem, Invalid::UnknownTimeZone)),
        email: error.find(is_about_email).or(error.general()),
        ..FieldErrors::default()
    };
    let mut page = account_page(&ctx, errors).await?;
    page.profile.time_zone = fields.time_zone;
    page.profile.email = Some(fields.email);
    error.status.render(&page)
}

/// Takes the browser's time zone for an account that a launch has just made, and goes on.
pub async fn adopt_time_zone(ctx: RequestContext, Form(fields): Form<Fields>) -> HandlerResult {
    if let Ok(zone) = fields.time_zone.parse() {
        learners::set_time_zone(&ctx.app.pool, ctx.viewer.account()?.id, zone).await?;
    }
    redirect(local_path(&fields.next).unwrap_or("/"))
}

pub async fn set_mail(ctx: RequestContext, Form(fields): Form<Fields>) -> HandlerResult {
    confirm(account::set_mail_notifications(&ctx, fields.notices.0).await?)
}

pub async fn set_password(ctx: RequestContext, Form(fields): Form<Fields>) -> HandlerResult {
    let Err(error) = account::change_password(&ctx, &fields.password, &fields.new_password).await else {
        return redirect("/account?done=password");
    };
    let error = FormError::of(error)?;
    let errors = FieldErrors {
        password: error
            .find(|problem| matches!(problem, Invalid::WrongPassword | Invalid::NeedsFreshSignIn))
            .or(error.general()),
        new_password: error.find(is_about_new_password),
        ..FieldErrors::default()
    };
    error.status.render(&account_page(&ctx, errors).await?)
}

/// The content security policy stops a form from redirecting to the provider, so linking goes on through a link.
pub async fn change_link(ctx: RequestContext, Form(fields): Form<Fields>) -> HandlerResult {
    let next = if fields.unlink.0 {
        single_sign_on::unlink(&ctx, &fields.password).await.map(|()| "/account?done=unlinked".into())
    } else {
        single_sign_on::permit_link(&ctx, &fields.password).await.map(|permit| format!("/account?link={permit}#link"))
    };
    let error = match next {
        Ok(next) => return redirect(&next),
        Err(error) => FormError::of(error)?,
    };
    error.status.render(&account_page(&ctx, FieldErrors { link: Some(error.message), ..FieldErrors::default() }).await?)
}

pub async fn end_device(ctx: RequestContext, Path(id): Path<SessionId>) -> HandlerResult {
    account::end_session(&ctx, id).await?;
    redirect("/account?done=devices")
}

pub async fn end_other_devices(ctx: RequestContext) -> HandlerResult {
    account::end_other_sessions(&ctx).await?;
    redirect("/account?done=devices")
}

pub async fn delete(ctx: RequestContext, Form(fields): Form<Fields>) -> HandlerResult {
    let deleted = if fields.confirm.0 {
        account::delete_account(&ctx, &fields.password).await
    } else {
        Err(Invalid::NotConfirmed.into())
    };
    let Err(error) = deleted else { return Ok((CLEAR_DEVICE, redirect("/?deleted=on")?).into_response()) };
    let error = FormError::of(error)?;
    error
        .status
        .render(&account_page(&ctx, FieldErrors { delete: Some(error.message), ..FieldErrors::default() }).await?)
}
