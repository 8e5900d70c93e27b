//! Secret links that expire. The database stores only a hash of each token.

use chrono::{DateTime, TimeDelta, Utc};
use sqlx::{PgConnection, PgExecutor, PgPool};

use crate::{
    domain::{
        ids::{LearnerId, LinkId},
        named::named_enum,
    },
    error::{AppResult, Resource},
    platform::token::Token,
};

named_enum! {
    pub enum LinkPurpose {
        Invitation = ("invitation", "unused invitation"),
        Reset = ("reset", "unused reset link"),
        Confirmation = ("confirmation", "unused confirmation link"),
        Unsubscribe = ("unsubscribe", "unsubscribe link"),
        /// Identifies a sign-in that has passed the password check and is waiting for a code.
        SecondStep = ("second-step", "sign-in under way"),
        /// Lets one learning platform register itself.
        Registration = ("lti-registration", "unused registration link"),
    }
}

impl LinkPurpose {
    /// The resource to report as not found when a link of this kind is used up, expired or mistyped.
    pub fn resource(self) -> Resource {
        match self {
            Self::Invitation => Resource::InvitationLink,
            Self::Reset => Resource::ResetLink,
            Self::Confirmation => Resource::ConfirmationLink,
            Self::Unsubscribe => Resource::UnsubscribeLink,
            Self::SecondStep => Resource::SecondStepLink,
            Self::Registration => Resource::RegistrationLink,
        }
    }

    fn lifetime(self) -> TimeDelta {
        match self {
            Self::Invitation => TimeDelta::days(14),
            Self::Reset | Self::Confirmation | Self::Registration => TimeDelta::days(1),
            Self::Unsubscribe => TimeDelta::days(365),
            Self::SecondStep => TimeDelta::minutes(10),
        }
    }
}

pub struct SecretLink {
    pub id: LinkId,
    pub learner_id: Option<LearnerId>,
    /// The email address that the link was sent to or, for an invitation, whom it is for.
    pub note: String,
    pub expires_at: DateTime<Utc>,
}

pub async fn issue(
    db: impl PgExecutor<'_>,
    purpose: LinkPurpose,
    learner: Option<LearnerId>,
    note: &str,
) -> sqlx::Result<Token> {
    let token = Token::random();
    sqlx::query!(
        "insert into links (token_hash, purpose, learner_id, note, expires_at)
         values ($1, $2, $3, $4, now() + make_interval(secs => $5))",
        token.hash(),
        purpose.name(),
        learner as _,
        note,
        purpose.lifetime().as_seconds_f64(),
    )
    .execute(db)
    .await?;
    Ok(token)
}

/// Finds a link without using it up. Opening a page must not use one up, because mail scanners open links.
pub async fn find(pool: &PgPool, purpose: LinkPurpose, token: &str) -> sqlx::Result<Option<SecretLink>> {
    sqlx::query_as!(
        SecretLink,
        "select id, learner_id, note, expires_at from links
         where token_hash = $1 and purpose = $2 and expires_at > now()",
        Token::presented(token).hash(),
        purpose.name(),
    )
    .fetch_optional(pool)
    .await
}

/// A link that was made for an account.
pub struct AccountLink {
    pub id: LinkId,
    pub account: LearnerId,
    /// The email address that it was sent to. Empty if it was not mailed.
    pub email: String,
}

pub async fn for_account(pool: &PgPool, purpose: LinkPurpose, token: &str) -> AppResult<AccountLink> {
    match find(pool, purpose, token).await? {
        Some(SecretLink { id, learner_id: Some(account), note, .. }) => Ok(AccountLink { id, account, email: note }),
        _ => Err(purpose.resource().into()),
    }
}

/// Uses up a link, and returns whether it still existed. A rollback restores it.
pub async fn consume(db: &mut PgConnection, purpose: LinkPurpose, id: LinkId) -> sqlx::Result<bool> {
    let spent =
        sqlx::query!("delete from links where id = $1 and purpose = $2", id.0, purpose.name()).execute(db).await?;
    Ok(spent.rows_affected() > 0)
}

pub async fn withdraw(db: &mut PgConnection, purpose: LinkPurpose, learner: LearnerId) -> sqlx::Result<()> {
    sqlx::query!("delete from links where learner_id = $1 and purpose = $2", learner.0, purpose.name())
        .execute(db)
        .await?;
    Ok(())
}

pub async fn invitations(pool: &PgPool) -> sqlx::Result<Vec<SecretLink>> {
    sqlx::query_as!(
        SecretLink,
        "select id, learner_id, note, expires_at from links
         where purpose = 'invitation' and expires_at > now() order by id desc",
    )
    .fetch_all(pool)
    .await
}

pub async fn remove_expired(db: &mut PgConnection) -> sqlx::Result<()> {
    sqlx::query!(
        "with setup as (delete from setup_links where expires_at < now()) delete from links where expires_at < now()"
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Lists an account's unused links, for its download. Their tokens are not stored, and so are not included.
pub async fn export(pool: &PgPool, learner: LearnerId) -> sqlx::Result<serde_json::Value> {
    let rows = sqlx::query_scalar!(
        r#"select to_jsonb(array(
             select jsonb_build_object('purpose', purpose, 'email', note, 'expires_at', expires_at)
             from links where learner_id = $1 order by id)) as "rows!""#,
        learner.0,
    );
    rows.fetch_one(pool).await
}
