//! Checking that an account's owner is at the browser, so that access to a signed-in one is not enough.

use super::{Context, sign_in::verify_password};
use crate::{
    accounts::{
        identities::{self, Means},
        oidc::Provider,
    },
    domain::viewer::Denied,
    error::{AppResult, Invalid},
};

/// What the viewer must do to show who they are.
#[derive(Clone, Copy, PartialEq)]
pub enum Proof {
    Password,
    SignInAgain,
    LaunchAgain,
    /// They have just done one of those two.
    Given,
}

pub async fn means(ctx: &Context) -> AppResult<Means> {
    Ok(identities::means(
        &ctx.app.pool,
        ctx.viewer.guest_or_account()?,
        ctx.app.provider.as_ref().map(Provider::issuer),
    )
    .await?)
}

impl Proof {
    pub fn of(ctx: &Context, means: &Means) -> Self {
        match means {
            Means { has_password: true, is_linked, .. } if !(*is_linked && ctx.passwords_are_off()) => Self::Password,
            Means { is_confirmed: true, .. } => Self::Given,
            Means { is_linked: true, .. } => Self::SignInAgain,
            _ => Self::LaunchAgain,
        }
    }

    pub async fn load(ctx: &Context) -> AppResult<Self> {
        Ok(Self::of(ctx, &means(ctx).await?))
    }
}

/// For a change to the ways of getting into the account, which a launch may not make.
pub(super) async fn confirm_owner(ctx: &Context, password: &str) -> AppResult<()> {
    if ctx.viewer.launch().is_some() {
        return Err(Denied::InLaunch.into());
    }
    check_proof(ctx, password).await
}

/// `password` is ignored where the proof is of another kind.
pub(super) async fn check_proof(ctx: &Context, password: &str) -> AppResult<()> {
    match Proof::load(ctx).await? {
        Proof::Password => verify_password(ctx, ctx.viewer.account()?.name(), password)
            .await?
            .map(drop)
            .ok_or(Invalid::WrongPassword.into()),
        Proof::Given => Ok(()),
        Proof::SignInAgain | Proof::LaunchAgain => Err(Invalid::NeedsFreshSignIn.into()),
    }
}
