//! Signing in through the site's provider, and linking an account to it.

use serde::{Deserialize, Serialize};

use super::{
    Context,
    confirm::{self, confirm_owner},
    sign_in::{SignIn, admit},
    state,
};
use crate::{
    accounts::{
        self,
        credentials::{Email, Username},
        identities::{self, Identity, Newcomer},
        oidc::{Exchange, Person, Provider},
        sessions,
    },
    admin::{settings::SignUp, sign_in::NewAccounts},
    domain::ids::SessionId,
    error::{AppResult, Conflict, Refusal, Resource},
    platform::{nonces, rate_limit::Limit, token::Token},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Purpose {
    SignIn,
    /// This and the next are for one session.
    Link(SessionId),
    Confirm(SessionId),
}

#[derive(Serialize, Deserialize)]
struct State {
    purpose: Purpose,
    next: String,
    time_zone: String,
    nonce: String,
    verifier: String,
}

/// Where the sign-in happens.
pub struct Browser<'a> {
    /// From a cookie.
    pub secret: &'a Token,
    pub redirect_url: &'a str,
}

impl State {
    fn exchange<'a>(&'a self, browser: &Browser<'a>) -> Exchange<'a> {
        let is_fresh = matches!(self.purpose, Purpose::Confirm(_));
        Exchange { redirect_url: browser.redirect_url, nonce: &self.nonce, verifier: &self.verifier, is_fresh }
    }
}

fn provider(ctx: &Context) -> Result<&Provider, Resource> {
    ctx.app.provider.as_ref().ok_or(Resource::Page)
}

/// Returns the URL at the provider to send the browser to.
pub async fn begin(
    ctx: &Context,
    browser: &Browser<'_>,
    purpose: Purpose,
    next: &str,
    time_zone: &str,
) -> AppResult<String> {
    let random = || Token::random().reveal().to_owned();
    let state = State {
        purpose,
        next: next.into(),
        time_zone: accounts::time_zone(time_zone).name().into(),
        nonce: random(),
        verifier: random(),
    };
    Ok(provider(ctx)?
        .authorization_url(&state.exchange(browser), state::seal(ctx, browser.secret.reveal(), &state))
        .await?)
}

/// Returns a value that lets this session begin linking, for a short time.
pub async fn permit_link(ctx: &Context, password: &str) -> AppResult<String> {
    confirm_owner(ctx, password).await?;
    provider(ctx)?;
    Ok(state::seal(ctx, &ctx.viewer.account()?.session.to_string(), &"link"))
}

pub fn link_purpose(ctx: &Context, permit: &str) -> AppResult<Purpose> {
    let session = ctx.viewer.account()?.session;
    state::open::<String>(ctx, &session.to_string(), permit)?;
    Ok(Purpose::Link(session))
}

pub async fn unlink(ctx: &Context, password: &str) -> AppResult<()> {
    if !confirm::means(ctx).await?.has_password || ctx.passwords_are_off() {
        return Err(Conflict::OnlyWayToSignIn.into());
    }
    confirm_owner(ctx, password).await?;
    Ok(identities::unlink_provider(&ctx.app.pool, ctx.viewer.account()?.id).await?)
}

/// Also returns the path that was asked for at the start.
pub async fn finish(ctx: &Context, browser: &Browser<'_>, sealed: &str, code: &str) -> AppResult<(SignIn, String)> {
    let provider = provider(ctx)?;
    let pool = &ctx.app.pool;
    let state: State = state::open(ctx, browser.secret.reveal(), sealed)?;
    ctx.throttle(Limit::NetworkSignIns, &ctx.device.network).await?;
    if !nonces::use_up(pool, &state.nonce).await? {
        return Err(Refusal::Replayed.into());
    }
    let person = provider.identify(&state.exchange(browser), code).await?;
    let identity = Identity { issuer: provider.issuer(), client_id: "", subject: &person.sub };
    let mut db = pool.begin().await?;
    let known = identities::find(&mut db, identity).await?;
    let owner = |session| {
        ctx.viewer
            .account()
            .ok()
            .filter(|account| account.session == session)
            .map(|account| account.id)
            .ok_or(Refusal::State)
    };
    let account = match (state.purpose, known) {
        (Purpose::SignIn, Some(account)) => account,
        (Purpose::SignIn, None) => {
            check_admission(ctx, provider, &person)?;
            identities::create_account(&mut db, identity, &newcomer(&person, &state.time_zone)).await?
        }
        (Purpose::Link(session), _) if identities::link(&mut db, identity, owner(session)?).await? => owner(session)?,
        (Purpose::Link(_), _) => return Err(Refusal::LinkedElsewhere.into()),
        (Purpose::Confirm(session), known) if known == Some(owner(session)?) => owner(session)?,
        (Purpose::Confirm(_), _) => return Err(Refusal::OtherIdentity.into()),
    };
    identities::note_use(&mut db, identity).await?;
    db.commit().await?;
    match state.purpose {
        Purpose::SignIn => return Ok((admit(ctx, account).await?, state.next)),
        Purpose::Confirm(session) => sessions::set_confirmed(pool, session).await?,
        Purpose::Link(_) => {}
    }
    Ok((SignIn::Done, state.next))
}

fn check_admission(ctx: &Context, provider: &Provider, person: &Person) -> Result<(), Refusal> {
    let settings = &ctx.site.sign_in;
    match settings.new_accounts {
        NewAccounts::LikeSignUp if ctx.site.settings.sign_up != SignUp::Open => Err(Refusal::NoAccount),
        NewAccounts::Domains if provider.domain_of(person).is_none_or(|domain| !settings.domains.contains(&domain)) => {
            Err(Refusal::Domain)
        }
        NewAccounts::LikeSignUp | NewAccounts::Anyone | NewAccounts::Domains => Ok(()),
    }
}

fn newcomer(person: &Person, time_zone: &str) -> Newcomer {
    let mut names =
        [&person.preferred_username, &person.email].into_iter().flatten().filter_map(|name| name.split('@').next());
    Newcomer {
        username: names.find_map(|name| Username::parse(name).ok()),
        email: person.verified_email().and_then(|email| Email::parse(email).ok()?),
        time_zone: accounts::time_zone(time_zone),
    }
}
