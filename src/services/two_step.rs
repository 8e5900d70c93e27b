//! Turning one's own two-step sign-in on and off.

use super::{Context, confirm::confirm_owner, sign_in::check_code};
use crate::{
    accounts::{sessions, two_step},
    domain::viewer::Learner,
    error::{AppResult, Conflict},
};

/// Returns whether the site requires two-step sign-in for this account.
pub fn is_required(ctx: &Context, account: &Learner) -> bool {
    account.withheld_role.is_some() || (ctx.site.settings.staff_two_step && account.role.is_staff())
}

/// Creates the secret for an authenticator app. Sign-in does not ask for codes until `enable` has accepted one.
pub async fn begin_setup(ctx: &Context, password: &str) -> AppResult<()> {
    confirm_owner(ctx, password).await?;
    Ok(two_step::create_secret(&ctx.app.pool, ctx.viewer.account()?.id).await?)
}

/// Enables two-step sign-in, and returns new recovery codes. If it is already on, this only replaces the old codes, and
/// needs the password.
pub async fn enable(ctx: &Context, password: &str, code: &str) -> AppResult<Vec<String>> {
    let account = ctx.viewer.account()?;
    if account.two_step {
        confirm_owner(ctx, password).await?;
    }
    check_code(ctx, account.id, code).await?;
    // End the other sessions, because they signed in without a code.
    sessions::end_others(&ctx.app.pool, account.id, account.session).await?;
    Ok(two_step::enable(&ctx.app.pool, account.id).await?)
}

pub async fn disable(ctx: &Context, password: &str, code: &str) -> AppResult<()> {
    let account = ctx.viewer.account()?;
    if account.two_step {
        confirm_owner(ctx, password).await?;
    }
    if is_required(ctx, account) {
        return Err(Conflict::TwoStepRequired.into());
    }
    check_code(ctx, account.id, code).await?;
    Ok(two_step::remove(&ctx.app.pool, account.id).await?)
}
