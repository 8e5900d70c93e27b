//! A launch from a learning platform, from its first request to a signed-in member of a class.

use serde::{Deserialize, Serialize};

use super::{Context, SessionChange, sign_in::replace_session, state};
use crate::{
    accounts::{identities, sessions},
    admin::platforms::Platform,
    classes::{ClassRole, enrollment},
    domain::{
        ids::{AssignmentId, PlatformId},
        viewer::Launch,
    },
    error::{AppResult, Refusal},
    lti::{self, courses, roster},
    platform::{nonces, token::Token},
};

#[derive(Serialize, Deserialize)]
struct State {
    platform: PlatformId,
    nonce: String,
}

/// What a platform sends to begin a launch.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Login {
    pub iss: String,
    /// It may be left out where the issuer is enough.
    pub client_id: String,
    pub login_hint: String,
    pub lti_message_hint: String,
}

pub fn platform_for<'a>(ctx: &'a Context, login: &Login) -> Result<&'a Platform, Refusal> {
    let fits = |platform: &&Platform| {
        platform.issuer == login.iss && (login.client_id.is_empty() || platform.client_id == login.client_id)
    };
    match ctx.site.platforms.iter().filter(fits).collect::<Vec<_>>()[..] {
        [platform] => Ok(platform),
        _ => Err(Refusal::UnknownPlatform { issuer: format!("{:.200}", login.iss) }),
    }
}

/// Returns the URL at the platform to send the browser to. `browser` is a secret from a cookie.
pub fn begin(ctx: &Context, login: &Login, browser: &Token, redirect_url: &str) -> Result<String, Refusal> {
    let platform = platform_for(ctx, login)?;
    let state = State { platform: platform.id, nonce: Token::random().reveal().into() };
    let sealed = state::seal(ctx, browser.reveal(), &state);
    let fixed =
        [("scope", "openid"), ("response_type", "id_token"), ("response_mode", "form_post"), ("prompt", "none")];
    let own = [
        ("client_id", &*platform.client_id),
        ("redirect_uri", redirect_url),
        ("state", &sealed),
        ("nonce", &state.nonce),
    ];
    let hints = [("login_hint", &*login.login_hint), ("lti_message_hint", &login.lti_message_hint)];
    let parameters = fixed.into_iter().chain(own).chain(hints).filter(|(_, value)| !value.is_empty());
    Ok(url::Url::parse_with_params(&platform.auth_url, parameters).map_err(|_| Refusal::Unreadable)?.into())
}

pub struct Arrival {
    pub launch: Launch,
    pub assignment: Option<AssignmentId>,
    /// Whether this person has never launched the site before.
    pub is_first: bool,
    /// Whether the link names an assignment that this class does not have.
    pub is_lost: bool,
}

pub async fn finish(ctx: &Context, browser: &Token, sealed: &str, token: &str) -> AppResult<Arrival> {
    let pool = &ctx.app.pool;
    let state: State = state::open(ctx, browser.reveal(), sealed)?;
    let platform = ctx.site.platforms.iter().find(|platform| platform.id == state.platform).ok_or(Refusal::State)?;
    let verified = lti::launch::verify(&ctx.app.platform_keys, platform, token, &state.nonce).await?;
    if !nonces::use_up(pool, &state.nonce).await? {
        return Err(Refusal::Replayed.into());
    }
    let mut db = pool.begin().await?;
    let account = courses::account_of(&mut db, platform, &verified.subject).await?;
    let class = courses::class_of(&mut db, platform, &verified).await?;
    enrollment::enroll(&mut db, class, account, verified.role, &verified.name).await?;
    let is_first = identities::note_use(&mut db, lti::identity(platform, &verified.subject)).await?;
    let assignment = courses::assignment_of(&mut db, class, &verified).await?;
    let launch = Launch {
        platform: platform.id,
        class,
        teaches: verified.role == ClassRole::Instructor,
        deep_link: verified.deep_link,
    };
    if launch.teaches {
        roster::request(&mut db, class).await?;
    }
    let session = replace_session(ctx, &mut db, account).await?;
    sessions::set_launch(&mut *db, &session, &launch).await?;
    db.commit().await?;
    ctx.change_session(SessionChange::Launched(session));
    Ok(Arrival { launch, assignment, is_first, is_lost: verified.assignment.is_some() && assignment.is_none() })
}
