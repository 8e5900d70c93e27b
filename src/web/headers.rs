//! Headers that every response carries, and the named caching policies.

use std::collections::BTreeSet;

use axum::{
    http::{HeaderName, HeaderValue, header},
    response::Response,
};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// Returns the usual policy, but with these sites allowed to frame the page, and perhaps one allowed to take its form.
pub fn framed_policy(
    ancestors: impl IntoIterator<Item = String>,
    form_target: Option<&str>,
) -> [(HeaderName, HeaderValue); 1] {
    let ancestors: BTreeSet<String> = ancestors.into_iter().collect();
    let mut policy = POLICY.to_owned();
    if !ancestors.is_empty() {
        policy = policy
            .replace("frame-ancestors 'none'", &format!("frame-ancestors {}", Vec::from_iter(ancestors).join(" ")));
    }
    if let Some(target) = form_target {
        policy = policy.replace("form-action 'self'", &format!("form-action 'self' {target}"));
    }
    [(header::CONTENT_SECURITY_POLICY, HeaderValue::try_from(policy).unwrap_or(HeaderValue::from_static(POLICY)))]
}
/// An SVG opened directly is a document. This policy lets it use inline styles, but not run scripts.
pub const IMAGE_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

/// Makes the browser delete the downloads and unsent work that it holds for this site.
pub const CLEAR_DEVICE: [(&str, &str); 1] = [("clear-site-data", "\"storage\"")];

#[derive(Clone, Copy)]
pub enum Caching {
    /// For any response that depends on the viewer.
    Never,
    /// The browser may cache the response but must revalidate it. Proxies may not cache it.
    Revalidate,
    /// For a response whose URL changes whenever its content does.
    Forever,
}

impl Caching {
    pub fn value(self) -> HeaderValue {
        HeaderValue::from_static(match self {
            Self::Never => "private, no-store",
            Self::Revalidate => "private, no-cache",
            Self::Forever => "public, max-age=31536000, immutable",
        })
    }

    pub fn header(self) -> [(HeaderName, HeaderValue); 1] {
        [(header::CACHE_CONTROL, self.value())]
    }
}

/// Adds the security headers, and default caching and content security policies if the handler set none.
pub async fn finish(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.entry(header::CACHE_CONTROL).or_insert(Caching::Never.value());
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    response
}
