//! Changing and deleting one's own account.

use chrono_tz::Tz;
use serde::{Deserialize, Serialize};
use sqlx::PgTransaction;

use super::{
    Context, SessionChange,
    confirm::{check_proof, confirm_owner},
};
use crate::{
    accounts::{
        api_tokens, api_tokens::NewToken, credentials::Email, emails, learners, learners::Profile, passwords, sessions,
    },
    admin,
    discussion::{moderation, personal_data},
    domain::{
        ids::{LearnerId, SessionId},
        merge::merge,
        viewer::{Denied, Role},
    },
    error::{AppError, AppResult, Conflict, Invalid, Resource},
    lti::courses,
    mail,
    platform::{rate_limit::Limit, token::Token},
};

/// The details as their form has them.
#[derive(Serialize, Deserialize)]
pub struct Details {
    pub time_zone: String,
    pub email: String,
}

impl From<&Profile> for Details {
    fn from(profile: &Profile) -> Self {
        Self { time_zone: profile.time_zone.clone(), email: profile.email.clone().unwrap_or_default() }
    }
}

pub enum AccountUpdate {
    Saved,
    /// A link to confirm the email address is on its way.
    ConfirmationMailed,
}

/// The password is needed only to change the email address. `shown` is the version that the form showed.
pub async fn set_details(ctx: &Context, typed: Details, password: &str, shown: &str) -> AppResult<AccountUpdate> {
    let learner = ctx.viewer.guest_or_account()?;
    let pool = &ctx.app.pool;
    let saved = Details::from(&learners::profile(pool, learner.id).await?);
    let details = merge(shown, typed, &saved)?;
    let zone = details.time_zone.parse::<Tz>().map_err(|_| Invalid::UnknownTimeZone);
    let email = if learner.is_guest() { "" } else { details.email.trim() };
    let mut problem = if email == saved.email { None } else { Email::parse(email).err() };
    let can_reset = ctx.app.has_mail && email != saved.email;
    // The email address can reset the password, so access to a signed-in browser must not be enough to change it.
    if can_reset && problem.is_none() {
        match confirm_owner(ctx, password).await {
            Err(AppError::Invalid(_)) => problem = Some(Invalid::EmailChangeNeedsPassword),
            confirmed => confirmed?,
        }
    }
    let zone = match (zone, problem) {
        (Ok(zone), None) => zone,
        (zone, problem) => return Err(AppError::Invalid(zone.err().into_iter().chain(problem).collect())),
    };
    let needs_confirming = can_reset && !email.is_empty();
    if needs_confirming {
        throttle_mail(ctx, email).await?;
    }
    learners::set_details(pool, learner.id, zone, Some(email).filter(|email| !email.is_empty())).await?;
    if !needs_confirming {
        return Ok(AccountUpdate::Saved);
    }
    mail::request_confirmation(pool, learner.id).await?;
    Ok(AccountUpdate::ConfirmationMailed)
}

/// Turns notifications by mail on or off. If the email address is not yet confirmed, sends the link again instead.
pub async fn set_mail_notifications(ctx: &Context, wanted: bool) -> AppResult<AccountUpdate> {
    let id = ctx.viewer.account()?.id;
    let profile = learners::profile(&ctx.app.pool, id).await?;
    if let Some(email) = profile.email
        && ctx.app.has_mail
        && !profile.email_confirmed
    {
        mail_confirmation(ctx, id, &email).await?;
        return Ok(AccountUpdate::ConfirmationMailed);
    }
    emails::set_notices(&ctx.app.pool, id, wanted).await?;
    Ok(AccountUpdate::Saved)
}

pub(super) async fn mail_confirmation(ctx: &Context, account: LearnerId, email: &str) -> AppResult<()> {
    throttle_mail(ctx, email).await?;
    Ok(mail::request_confirmation(&ctx.app.pool, account).await?)
}

async fn throttle_mail(ctx: &Context, email: &str) -> AppResult<()> {
    ctx.throttle(Limit::NetworkMails, &ctx.device.network).await?;
    ctx.throttle(Limit::RecipientMails, &email.to_lowercase()).await
}

/// Ends every session of the account, and starts a new one for the caller.
pub async fn change_password(ctx: &Context, current: &str, new: &str) -> AppResult<()> {
    let account = ctx.viewer.account()?;
    if ctx.passwords_are_off() {
        return Err(Denied::PasswordsOff.into());
    }
    confirm_owner(ctx, current).await?;
    let hashed = passwords::hash_new(new, account.name()).await?;
    let mut db = ctx.app.pool.begin().await?;
    learners::set_password(&mut db, account.id, &hashed).await?;
    let token = sessions::start(&mut db, account.id, &ctx.device.user_agent).await?;
    db.commit().await?;
    ctx.change_session(SessionChange::SignedIn(token));
    Ok(())
}

/// It takes the password, because a token outlasts the session that made it.
pub async fn create_api_token(ctx: &Context, password: &str, new: &NewToken<'_>) -> AppResult<Token> {
    confirm_owner(ctx, password).await?;
    let account = ctx.viewer.account()?;
    let mut db = ctx.app.pool.begin().await?;
    let token = api_tokens::issue(&mut db, account.id, new).await?;
    if account.withheld_role.unwrap_or(account.role) != Role::Learner {
        admin::log::record(&mut *db, &ctx.viewer, "Made an API token", None).await?;
    }
    db.commit().await?;
    Ok(token)
}

pub async fn end_session(ctx: &Context, id: SessionId) -> AppResult<()> {
    if sessions::end(&ctx.app.pool, ctx.viewer.account()?.id, id).await? {
        Ok(())
    } else {
        Err(Resource::Session.into())
    }
}

pub async fn end_other_sessions(ctx: &Context) -> AppResult<()> {
    let account = ctx.viewer.account()?;
    Ok(sessions::end_others(&ctx.app.pool, account.id, account.session).await?)
}

/// Deletes the viewer and everything that belongs only to them. A guest needs no password.
pub async fn delete_account(ctx: &Context, password: &str) -> AppResult<()> {
    let learner = ctx.viewer.guest_or_account()?;
    if !learner.is_guest() {
        check_proof(ctx, password).await?;
    }
    // The next launch would make a new account, with fresh attempts whose scores replace the old ones.
    if courses::has_current_student(&ctx.app.pool, learner.id).await? {
        return Err(Conflict::InCourse.into());
    }
    let mut db = ctx.app.pool.begin().await?;
    // A guest cannot take part in a discussion.
    if !learner.is_guest() {
        moderation::lock(&mut db).await?;
    }
    erase(db, learner.id).await?;
    ctx.change_session(SessionChange::Ended);
    Ok(())
}

/// Lets an administrator delete someone else's account.
pub async fn delete_other_account(ctx: &Context, id: LearnerId) -> AppResult<()> {
    ctx.viewer.require(Role::Admin)?;
    if ctx.viewer.id() == Some(id) {
        return Err(Conflict::OwnAccount.into());
    }
    let mut db = ctx.app.pool.begin().await?;
    moderation::lock(&mut db).await?;
    admin::log::record(&mut *db, &ctx.viewer, "Deleted an account", None).await?;
    erase(db, id).await
}

async fn erase(mut db: PgTransaction<'static>, id: LearnerId) -> AppResult<()> {
    if learners::is_last_admin(&mut db, id).await? {
        return Err(Conflict::LastAdminLeaving.into());
    }
    personal_data::erase(&mut db, id, None).await?;
    learners::delete(&mut db, id).await?;
    Ok(db.commit().await?)
}
