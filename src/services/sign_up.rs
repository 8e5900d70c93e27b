//! Creating an account: a learner's own, or the first administrator's through a one-time link.

use sqlx::PgTransaction;

use super::{Context, account::mail_confirmation, sign_in::start_session};
use crate::{
    accounts::{
        self,
        credentials::{Email, Username},
        learners::{self, NewAccount},
        links::{self, LinkPurpose},
        passwords, setup,
    },
    admin::settings::SignUp,
    domain::{
        ids::{LearnerId, LinkId},
        viewer::{Denied, Role},
    },
    error::{AppError, AppResult, Resource},
    platform::{rate_limit::Limit, token::Token},
};

/// The form's fields as typed. The email address and the time zone may be empty.
pub struct Registration<'a> {
    pub username: &'a str,
    pub password: &'a str,
    pub email: &'a str,
    pub time_zone: &'a str,
}

/// Fails if the viewer may not sign up. If the site requires an invitation, returns the one that would be used.
pub async fn check_admission(ctx: &Context, invitation: &str) -> AppResult<Option<LinkId>> {
    match ctx.site.settings.sign_up {
        _ if ctx.passwords_are_off() => Err(Denied::PasswordsOff.into()),
        SignUp::Open => Ok(None),
        SignUp::Closed => Err(Denied::SignUpClosed.into()),
        SignUp::Invited => {
            let invitation = links::find(&ctx.app.pool, LinkPurpose::Invitation, invitation).await?;
            Ok(Some(invitation.ok_or(Denied::NeedsInvitation)?.id))
        }
    }
}

pub async fn sign_up(ctx: &Context, registration: &Registration<'_>, invitation: &str) -> AppResult<()> {
    let invitation = check_admission(ctx, invitation).await?;
    let account = validate(ctx, registration, Role::Learner).await?;
    let mut db = ctx.app.pool.begin().await?;
    if let Some(invitation) = invitation
        && !links::consume(&mut db, LinkPurpose::Invitation, invitation).await?
    {
        return Err(Denied::NeedsInvitation.into());
    }
    create(ctx, db, account).await
}

pub async fn check_setup_link(ctx: &Context, link: &Token) -> AppResult<()> {
    if setup::is_valid(&ctx.app.pool, link).await? { Ok(()) } else { Err(Resource::SetupLink.into()) }
}

pub async fn create_first_admin(ctx: &Context, registration: &Registration<'_>, link: &Token) -> AppResult<()> {
    check_setup_link(ctx, link).await?;
    let account = validate(ctx, registration, Role::Admin).await?;
    let mut db = ctx.app.pool.begin().await?;
    if !setup::redeem(&mut db, link).await? {
        return Err(Resource::SetupLink.into());
    }
    create(ctx, db, account).await
}

/// The rate limit comes first, because hashing the password is costly.
pub(super) async fn validate(ctx: &Context, typed: &Registration<'_>, role: Role) -> AppResult<NewAccount> {
    ctx.throttle(Limit::NetworkSignUps, &ctx.device.network).await?;
    let time_zone =
        if typed.time_zone.is_empty() { ctx.viewer.time_zone() } else { accounts::time_zone(typed.time_zone) };
    let password = passwords::hash_new(typed.password, typed.username).await;
    match (Username::parse(typed.username), password, Email::parse(typed.email)) {
        (Ok(username), Ok(password), Ok(email)) => Ok(NewAccount { username, password, email, role, time_zone }),
        (username, password, email) => {
            Err(AppError::Invalid([username.err(), password.err(), email.err()].into_iter().flatten().collect()))
        }
    }
}

async fn create(ctx: &Context, mut db: PgTransaction<'static>, account: NewAccount) -> AppResult<()> {
    let id = learners::create_account(&mut db, &account).await?;
    welcome(ctx, db, id, account).await
}

/// Commits a new account, signs it in, and mails the link that confirms its email address.
pub(super) async fn welcome(
    ctx: &Context,
    db: PgTransaction<'static>,
    id: LearnerId,
    account: NewAccount,
) -> AppResult<()> {
    start_session(ctx, db, id).await?;
    match account.email {
        Some(email) if ctx.app.has_mail => match mail_confirmation(ctx, id, email.as_str()).await {
            // The account has been created anyway, and its page offers to send the link.
            Err(AppError::RateLimited(_)) => Ok(()),
            mailed => mailed,
        },
        _ => Ok(()),
    }
}
