//! Entity tags for the pages that anonymous visitors get, so that asking again costs little.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::LazyLock,
};

use axum::{
    body::Body,
    extract::Request,
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use chrono::Utc;

use super::{client::header_text, error::Error, visit::Visit};

/// Tells one build from another, and is the same for each process of one.
static BUILD: LazyLock<String> = LazyLock::new(|| {
    let file = std::env::current_exe().and_then(std::fs::metadata);
    format!("{} {:?}", env!("CARGO_PKG_VERSION"), file.ok().map(|file| (file.len(), file.modified().ok())))
});

/// Weak, because it stands for a compressed reply too.
pub struct Tag(String);

/// The tags of the copies that a browser has.
pub struct Held(String);

impl Held {
    pub fn by(request: &HeaderMap) -> Self {
        Self(header_text(request, header::IF_NONE_MATCH).to_owned())
    }

    pub fn has(&self, tag: &Tag) -> bool {
        self.0.split(',').any(|held| held.trim().trim_start_matches("W/") == tag.0)
    }
}

impl Tag {
    pub fn of(content: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        content.hash(&mut hasher);
        Self(format!("\"{:016x}\"", hasher.finish()))
    }

    /// Of every page that follows from the bank and the site's settings, so it is known before the page is made.
    fn of_bank(visit: &Visit) -> Self {
        // Another site at the same address may have the same versions, but its forms are signed with another secret.
        let site = visit.app.secret.seed(None, 0, 0);
        Self::of((
            &*BUILD,
            site,
            visit.catalog.version,
            visit.face_version,
            &visit.client.origin,
            Utc::now().date_naive(),
        ))
    }

    pub fn not_modified(&self) -> Response {
        self.mark(StatusCode::NOT_MODIFIED.into_response())
    }

    pub fn mark(&self, mut response: Response) -> Response {
        response.headers_mut().extend(HeaderValue::try_from(format!("W/{}", self.0)).map(|tag| (header::ETAG, tag)));
        response
    }
}

/// Answers an anonymous GET. A page that does not follow from the bank is tagged by its content, which saves sending
/// it, though not making it.
pub async fn serve(visit: &Visit, follows_bank: bool, request: Request, next: Next) -> Response {
    let (held, known) = (Held::by(request.headers()), follows_bank.then(|| Tag::of_bank(visit)));
    if let Some(tag) = known.as_ref().filter(|tag| held.has(tag)) {
        return tag.not_modified();
    }
    let response = next.run(request).await;
    if response.status() != StatusCode::OK || response.headers().contains_key(header::CACHE_CONTROL) {
        return response;
    }
    if let Some(tag) = known {
        return tag.mark(response);
    }
    let (parts, body) = response.into_parts();
    let body = match axum::body::to_bytes(body, usize::MAX).await {
        Ok(body) => body,
        Err(error) => return Error::Internal(error.to_string()).into_response(),
    };
    match Tag::of(&body) {
        tag if held.has(&tag) => tag.not_modified(),
        tag => tag.mark(Response::from_parts(parts, Body::from(body))),
    }
}
