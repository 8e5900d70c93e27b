//! The session cookies.
//!
//! Every session is in `SESSION`. An account's is in `ACCOUNT` as well, which is read first. A response that makes a
//! guest can arrive just after a sign-in, and it then replaces only the first cookie.

use axum::http::{HeaderMap, HeaderValue, header};
use cookie::{Cookie, SameSite, time::Duration};

use super::client::Client;
use crate::{
    platform::{outbound::secure_url, token::Token},
    services::SessionChange,
};

const SESSION: &str = "cutscore";
const ACCOUNT: &str = "cutscore-account";
/// A launch's session is in this one alone, which is read before the others.
const LAUNCH: &str = "cutscore-launch";
/// These hold the secret that ties a sign-in at a provider, or a launch, to the browser that began it.
pub const SIGN_ON: &str = "cutscore-sign-on";
pub const LAUNCHING: &str = "cutscore-launching";
/// The server decides when a session ends, so a cookie gets the longest lifetime that browsers allow.
const LIFETIME: Duration = Duration::days(400);

pub struct Presented {
    pub session: Option<Token>,
    pub account: Option<Token>,
    pub has_launch: bool,
}

impl Presented {
    pub fn read(headers: &HeaderMap) -> Self {
        match find(headers, LAUNCH) {
            Some(launch) => Self { session: None, account: Some(launch), has_launch: true },
            None => Self { session: find(headers, SESSION), account: find(headers, ACCOUNT), has_launch: false },
        }
    }

    /// Returns the token in `SESSION` if it is a different one from the account's.
    pub fn other_session(&self) -> Option<&Token> {
        let account = self.account.as_ref()?;
        self.session.as_ref().filter(|session| session.reveal() != account.reveal())
    }
}

pub fn find(headers: &HeaderMap, name: &str) -> Option<Token> {
    // Another program on the same host may have set a cookie that is not ASCII.
    let lines = headers.get_all(header::COOKIE).iter().map(|value| String::from_utf8_lossy(value.as_bytes()));
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies
        .find(|cookie| cookie.name() == name && !cookie.value().is_empty())
        .map(|cookie| Token::presented(cookie.value()))
}

/// Returns the `Set-Cookie` values that carry out a change. `has_launch` is whether the browser sent a launch's cookie.
pub fn set(change: &SessionChange, client: &Client, has_launch: bool) -> Vec<HeaderValue> {
    let mut tokens = match change {
        SessionChange::BecameGuest(token) => vec![(SESSION, token.reveal())],
        SessionChange::SignedIn(token) => vec![(SESSION, token.reveal()), (ACCOUNT, token.reveal())],
        SessionChange::Launched(token) => return vec![header(LAUNCH, token.reveal(), client)],
        SessionChange::Ended => vec![(SESSION, ""), (ACCOUNT, "")],
    };
    tokens.extend(has_launch.then_some((LAUNCH, "")));
    tokens.into_iter().map(|(name, token)| header(name, token, client)).collect()
}

/// An empty token deletes its cookie.
pub fn header(name: &str, token: &str, client: &Client) -> HeaderValue {
    let mut cookie =
        Cookie::build((name, token)).path("/").http_only(true).same_site(SameSite::Lax).secure(client.is_https());
    if token.is_empty() || matches!(name, SESSION | ACCOUNT) {
        cookie = cookie.max_age(if token.is_empty() { Duration::ZERO } else { LIFETIME });
    }
    // No other kind of cookie reaches another site's frame. Browsers take this kind only over HTTPS or loopback.
    if matches!(name, LAUNCH | LAUNCHING) && secure_url(&client.origin).is_some() {
        cookie = cookie.same_site(SameSite::None).secure(true).partitioned(true);
    }
    HeaderValue::try_from(cookie.to_string()).expect("tokens are plain ASCII")
}
