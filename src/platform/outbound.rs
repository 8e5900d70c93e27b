//! Calls to sign-in providers and learning platforms. Each is limited in time and size, and follows no redirect.

use std::{sync::LazyLock, time::Duration};

use hyper::http::{Method, Request, Response, StatusCode, header};
use serde::de::DeserializeOwned;
use tokio::sync::Semaphore;
use url::{Host, Url};

const TIME_LIMIT: Duration = Duration::from_secs(10);
const MAX_BYTES: usize = 4 * 1024 * 1024;

/// Past this many calls, more fail at once. A service that hangs then cannot take up the site's capacity for requests.
static PERMITS: Semaphore = Semaphore::const_new(128);

static CLIENT: LazyLock<reqwest::Result<reqwest::Client>> = LazyLock::new(|| {
    // It fails only if a provider is installed already.
    #[expect(
        deprecated,
        reason = "mail and the database use this provider, and two in one program would be ambiguous"
    )]
    rustls::crypto::ring::default_provider().install_default().ok();
    let client = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none()).timeout(TIME_LIMIT);
    client.user_agent(concat!("Cutscore/", env!("CARGO_PKG_VERSION"))).build()
});

/// It names only the host, because the rest of a URL may hold a secret.
#[derive(Debug, thiserror::Error)]
#[error("The call to {host} failed: {failure}")]
pub struct OutboundError {
    pub host: String,
    pub failure: Failure,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("its URL must start with https://")]
    NotHttps,
    #[error("too many calls are waiting")]
    Busy,
    #[error("it took more than {} seconds", TIME_LIMIT.as_secs())]
    TooSlow,
    #[error("its reply is over {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("{0}")]
    Network(String),
    /// With the start of the reply.
    #[error("it answered {0}{separator}{1}", separator = if .1.is_empty() { "" } else { ", saying: " })]
    Status(StatusCode, String),
    #[error("its reply is not as expected: {0}")]
    Unreadable(String),
}

impl OutboundError {
    pub fn new(url: &str, failure: Failure) -> Self {
        let host = Url::parse(url).ok().and_then(|url| Some(url.host_str()?.to_owned()));
        Self { host: host.unwrap_or_else(|| "another service".into()), failure }
    }
}

/// Plain HTTP is accepted only for this machine.
pub fn secure_url(text: &str) -> Option<Url> {
    let url = Url::parse(text).ok()?;
    let is_loopback = match url.host()? {
        Host::Domain(name) => name == "localhost",
        Host::Ipv4(address) => address.is_loopback(),
        Host::Ipv6(address) => address.is_loopback(),
    };
    (url.scheme() == "https" || (url.scheme() == "http" && is_loopback)).then_some(url)
}

/// Returns the reply, whatever its status.
pub async fn send(request: Request<Vec<u8>>) -> Result<Response<Vec<u8>>, OutboundError> {
    let url = request.uri().to_string();
    let reply = async {
        secure_url(&url).ok_or(Failure::NotHttps)?;
        let _permit = PERMITS.try_acquire().map_err(|_| Failure::Busy)?;
        let client = CLIENT.as_ref().map_err(|error| Failure::Network(error.to_string()))?;
        let mut reply = client.execute(request.try_into().map_err(describe)?).await.map_err(describe)?;
        let mut whole = Response::new(Vec::new());
        *whole.status_mut() = reply.status();
        *whole.headers_mut() = reply.headers().clone();
        while let Some(chunk) = reply.chunk().await.map_err(describe)? {
            if whole.body().len() + chunk.len() > MAX_BYTES {
                return Err(Failure::TooLarge);
            }
            whole.body_mut().extend(chunk);
        }
        Ok(whole)
    };
    reply.await.map_err(|failure| OutboundError::new(&url, failure))
}

fn describe(error: reqwest::Error) -> Failure {
    if error.is_timeout() {
        return Failure::TooSlow;
    }
    let error = error.without_url();
    let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
    Failure::Network(causes.last().map(ToString::to_string).unwrap_or_default())
}

/// A call that must succeed.
pub struct Call<'a> {
    pub url: &'a str,
    pub bearer: Option<&'a str>,
    pub accept: &'a str,
    /// A media type and a body, which make it a POST.
    pub body: Option<(&'a str, String)>,
}

impl<'a> Call<'a> {
    pub fn to(url: &'a str) -> Self {
        Self { url, bearer: None, accept: "application/json", body: None }
    }

    pub async fn send(&self) -> Result<Response<Vec<u8>>, OutboundError> {
        let mut request = Request::builder().uri(self.url).header(header::ACCEPT, self.accept);
        if let Some(token) = self.bearer {
            request = request.header(header::AUTHORIZATION, format!("Bearer {token}"));
        }
        let request = match &self.body {
            Some((media_type, body)) => {
                request.method(Method::POST).header(header::CONTENT_TYPE, *media_type).body(body.clone().into_bytes())
            }
            None => request.body(Vec::new()),
        };
        let reply =
            send(request.map_err(|error| OutboundError::new(self.url, Failure::Network(error.to_string())))?).await?;
        if reply.status().is_success() {
            return Ok(reply);
        }
        // An error page says nothing useful in its first words. A reply may also repeat a token, which is a long word.
        let text = String::from_utf8_lossy(reply.body());
        let words =
            text.split(|ch: char| ch.is_whitespace() || ch.is_control()).filter(|word| (1..=120).contains(&word.len()));
        let words = words.filter(|word| self.bearer.is_none_or(|token| !word.contains(token)));
        let said = if text.trim_start().starts_with('<') {
            String::new()
        } else {
            words.take(30).collect::<Vec<_>>().join(" ")
        };
        Err(OutboundError::new(self.url, Failure::Status(reply.status(), said)))
    }

    pub async fn json<T: DeserializeOwned>(&self) -> Result<T, OutboundError> {
        self.read(&self.send().await?)
    }

    pub fn read<T: DeserializeOwned>(&self, reply: &Response<Vec<u8>>) -> Result<T, OutboundError> {
        serde_json::from_slice(reply.body())
            .map_err(|error| OutboundError::new(self.url, Failure::Unreadable(format!("{:.200}", error.to_string()))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_http_is_only_for_loopback() {
        let urls = [
            "https://a.example/x",
            "http://localhost:1",
            "http://[::1]/",
            "http://a.example",
            "http://localhost.a.example",
            "file:///x",
        ];
        assert_eq!(urls.map(|url| secure_url(url).is_some()), [true, true, true, false, false, false]);
    }
}
