//! What a mailed link does: resetting a password, confirming an email address and unsubscribing.

use super::Context;
use crate::{
    accounts::{
        credentials::username_key,
        emails, learners,
        links::{self, LinkPurpose},
        passwords,
    },
    domain::{ids::LearnerId, viewer::Denied},
    error::{AppResult, Resource},
    mail,
    platform::rate_limit::Limit,
    study::readiness::reminders,
};

/// `who` is a username or an email address. The result and the limits are the same whether or not the account exists.
pub async fn request_password_reset(ctx: &Context, who: &str) -> AppResult<()> {
    if ctx.passwords_are_off() {
        return Err(Denied::PasswordsOff.into());
    }
    ctx.throttle(Limit::NetworkMails, &ctx.device.network).await?;
    ctx.throttle(Limit::RecipientMails, &format!("reset {}", username_key(who))).await?;
    Ok(mail::request_reset(&ctx.app.pool, who).await?)
}

/// The username of the account that a reset link is for.
pub async fn username_for_reset(ctx: &Context, token: &str) -> AppResult<String> {
    let link = links::for_account(&ctx.app.pool, LinkPurpose::Reset, token).await?;
    Ok(learners::profile(&ctx.app.pool, link.account).await?.username.unwrap_or_default())
}

/// This does not sign the account in, so two-step sign-in still applies.
pub async fn reset_password(ctx: &Context, token: &str, password: &str) -> AppResult<()> {
    let link = links::for_account(&ctx.app.pool, LinkPurpose::Reset, token).await?;
    let username = learners::profile(&ctx.app.pool, link.account).await?.username.unwrap_or_default();
    let hashed = passwords::hash_new(password, &username).await?;
    let mut db = ctx.app.pool.begin().await?;
    learners::lock(&mut db, link.account).await?;
    if !links::consume(&mut db, LinkPurpose::Reset, link.id).await? {
        return Err(Resource::ResetLink.into());
    }
    learners::set_password(&mut db, link.account, &hashed).await?;
    db.commit().await?;
    Ok(ctx.app.limits.reset(Limit::WrongPasswords, &username_key(&username)).await?)
}

/// Returns the account whose email address it was, which may not be the viewer's.
pub async fn confirm_email(ctx: &Context, token: &str) -> AppResult<LearnerId> {
    let link = links::for_account(&ctx.app.pool, LinkPurpose::Confirmation, token).await?;
    let mut db = ctx.app.pool.begin().await?;
    if !emails::confirm(&mut db, link.account, &link.email).await? {
        return Err(Resource::ConfirmationLink.into());
    }
    links::withdraw(&mut db, LinkPurpose::Confirmation, link.account).await?;
    db.commit().await?;
    Ok(link.account)
}

pub async fn unsubscribe(ctx: &Context, token: &str) -> AppResult<()> {
    let link = links::for_account(&ctx.app.pool, LinkPurpose::Unsubscribe, token).await?;
    reminders::stop_all(&ctx.app.pool, link.account).await?;
    Ok(emails::set_notices(&ctx.app.pool, link.account, false).await?)
}
