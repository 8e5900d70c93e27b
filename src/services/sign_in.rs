//! Signing in and out, and the checks of a password or a code that other use cases share.

use sqlx::{PgConnection, PgTransaction};

use super::{Context, SessionChange};
use crate::{
    accounts::{
        credentials::username_key,
        learners,
        links::{self, LinkPurpose},
        sessions, two_step,
    },
    domain::{ids::LearnerId, viewer::Denied},
    error::{AppResult, Invalid, Resource},
    platform::{rate_limit::Limit, token::Token},
    study::merge,
};

pub enum SignIn {
    Done,
    /// The password was right. Pass this token to `sign_in_with_code`.
    NeedsCode(Token),
}

pub async fn sign_in(ctx: &Context, username: &str, password: &str) -> AppResult<SignIn> {
    let pool = &ctx.app.pool;
    let account = verify_password(ctx, username, password).await?.ok_or(Invalid::WrongCredentials)?;
    if ctx.passwords_are_off() && !learners::is_password_allowed(pool, account).await? {
        return Err(Denied::PasswordsOff.into());
    }
    admit(ctx, account).await
}

/// Signs in someone who has shown who they are, unless their account also asks for a code.
pub(super) async fn admit(ctx: &Context, account: LearnerId) -> AppResult<SignIn> {
    let pool = &ctx.app.pool;
    if two_step::of(pool, account).await?.is_some_and(|two_step| two_step.enabled) {
        return Ok(SignIn::NeedsCode(links::issue(pool, LinkPurpose::SecondStep, Some(account), "").await?));
    }
    start_session(ctx, pool.begin().await?, account).await?;
    Ok(SignIn::Done)
}

pub async fn sign_in_with_code(ctx: &Context, token: &str, code: &str) -> AppResult<()> {
    let link = links::for_account(&ctx.app.pool, LinkPurpose::SecondStep, token).await?;
    check_code(ctx, link.account, code).await?;
    let mut db = ctx.app.pool.begin().await?;
    if !links::consume(&mut db, LinkPurpose::SecondStep, link.id).await? {
        return Err(Resource::SecondStepLink.into());
    }
    start_session(ctx, db, link.account).await
}

pub async fn sign_out(ctx: &Context) -> AppResult<()> {
    if let Some(learner) = ctx.viewer.learner() {
        sessions::end(&ctx.app.pool, learner.id, learner.session).await?;
    }
    ctx.change_session(SessionChange::Ended);
    Ok(())
}

/// Signs the caller in to an account and commits.
pub(super) async fn start_session(ctx: &Context, mut db: PgTransaction<'static>, account: LearnerId) -> AppResult<()> {
    let token = replace_session(ctx, &mut db, account).await?;
    db.commit().await?;
    ctx.change_session(SessionChange::SignedIn(token));
    Ok(())
}

/// A guest's work is merged into the account.
pub(super) async fn replace_session(ctx: &Context, db: &mut PgConnection, account: LearnerId) -> AppResult<Token> {
    if learners::is_disabled(db, account).await? {
        return Err(Denied::Disabled.into());
    }
    let token = sessions::start(db, account, &ctx.device.user_agent).await?;
    match ctx.viewer.learner() {
        Some(guest) if guest.is_guest() => take_over_guest(db, guest.id, account, &token).await?,
        Some(other) => drop(sessions::end(&mut *db, other.id, other.session).await?),
        None => {}
    }
    Ok(token)
}

async fn take_over_guest(
    db: &mut PgConnection,
    guest: LearnerId,
    account: LearnerId,
    session: &Token,
) -> AppResult<()> {
    merge::guest_into(db, guest, account).await?;
    learners::delete(db, guest).await?;
    Ok(sessions::set_former_guest(db, session, guest).await?)
}

/// A first answer that was on its way during a sign-in makes a guest, so the browser ends up holding two sessions. This
/// moves that guest's work into the account, whose token is `session`.
pub async fn take_over_late_guest(ctx: &Context, session: Token, other: &Token) -> AppResult<()> {
    let account = ctx.viewer.account()?.id;
    if let Some(guest) = sessions::authenticate(&ctx.app.warm_pool, Some(other), None).await?.learner
        && guest.is_guest()
    {
        let mut db = ctx.app.pool.begin().await?;
        take_over_guest(&mut db, guest.id, account, &session).await?;
        db.commit().await?;
    }
    ctx.change_session(SessionChange::SignedIn(session));
    Ok(())
}

/// Returns the account that has this password, and this username or email address.
/// Every attempt counts against the rate limits.
pub(super) async fn verify_password(ctx: &Context, username: &str, password: &str) -> AppResult<Option<LearnerId>> {
    let key = username_key(username);
    ctx.throttle(Limit::WrongPasswords, &key).await?;
    ctx.throttle(Limit::NetworkSignIns, &ctx.device.network).await?;
    let account = learners::verify_password(&ctx.app.pool, username, password).await?;
    if account.is_some() {
        ctx.app.limits.reset(Limit::WrongPasswords, &key).await?;
    }
    Ok(account)
}

/// Checks a two-step sign-in code, and uses it up.
pub(super) async fn check_code(ctx: &Context, account: LearnerId, code: &str) -> AppResult<()> {
    let subject = account.to_string();
    ctx.throttle(Limit::WrongCodes, &subject).await?;
    if !two_step::consume(&ctx.app.pool, account, code).await? {
        return Err(Invalid::WrongCode.into());
    }
    Ok(ctx.app.limits.reset(Limit::WrongCodes, &subject).await?)
}
