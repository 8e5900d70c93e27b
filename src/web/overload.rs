//! Load shedding. A request over capacity gets an error page at once, which includes its form for resubmitting.

use std::{sync::Arc, time::Duration};

use axum::{
    body::{Body, Bytes, HttpBody},
    extract::{Request, State},
    http::{Method, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use tokio::sync::{Semaphore, SemaphorePermit};

use super::{
    client::header_text,
    error,
    error::Error,
    form::{BODY_TIME_LIMIT, read_body},
    forms::SentForm,
};
use crate::web::ServerState;

/// The size of the largest form on any page. A larger body is not buffered, and is left for its route to reject.
const MAX_BUFFERED_BYTES: usize = 1024 * 1024;
/// A form of up to this size is always read. Every answer and save fits within it.
const SMALL_BYTES: usize = 16 * 1024;
/// The most memory that all larger forms may use at once.
const LARGE_FORMS_BYTES: usize = 32 * 1024 * 1024;

/// Few enough to leave most of the database's connections to learners.
const STAFF_AT_ONCE: usize = 4;
/// Each request that waits counts toward `--max-requests`, which learners share.
const STAFF_WAITING: usize = 100;
const STAFF_WAIT: Duration = Duration::from_secs(20);

/// The server's remaining capacity.
pub struct Capacity {
    max_requests: usize,
    requests: Semaphore,
    /// Forms that wait for password hashing have their own permits, so a burst of them cannot block other requests.
    passwords: Semaphore,
    large_forms: Semaphore,
    staff: Semaphore,
    staff_line: Semaphore,
}

impl Capacity {
    pub fn new(max_requests: usize) -> Self {
        let requests = Semaphore::new(max_requests);
        let passwords = Semaphore::new(max_requests);
        Self {
            max_requests,
            requests,
            passwords,
            large_forms: Semaphore::new(LARGE_FORMS_BYTES),
            staff: Semaphore::new(STAFF_AT_ONCE),
            staff_line: Semaphore::new(STAFF_WAITING),
        }
    }

    pub fn in_flight(&self) -> usize {
        2 * self.max_requests - self.requests.available_permits() - self.passwords.available_permits()
    }

    /// Waits for a turn for a request that needs more than a learner's role.
    pub async fn staff_turn(&self) -> Result<SemaphorePermit<'_>, Error> {
        let _place = self.staff_line.try_acquire().map_err(|_| Error::Busy)?;
        tokio::time::timeout(STAFF_WAIT, self.staff.acquire()).await.ok().and_then(Result::ok).ok_or(Error::Busy)
    }

    fn semaphore_for(&self, request: &Request) -> &Semaphore {
        let hashes_password = request.method() == Method::POST && matches!(request.uri().path(), "/login" | "/signup");
        if hashes_password { &self.passwords } else { &self.requests }
    }
}

pub async fn protect(State(state): State<Arc<ServerState>>, request: Request, next: Next) -> Response {
    let Ok(mut reserved) = state.capacity.large_forms.try_acquire_many(bytes_to_reserve(&request) as u32) else {
        return Error::Busy.into_response();
    };
    // A form is read before it counts as in flight, so that slow senders cannot use up the capacity.
    let (request, form) = match buffer_form(request).await {
        Ok(buffered) => buffered,
        Err(error) => return error.into_response(),
    };
    drop(reserved.split(reserved.num_permits().saturating_sub(form.len())));
    // A platform's form holds a token, and nothing that a person typed.
    let is_kept = !form.is_empty() && !request.uri().path().starts_with("/lti/");
    let response = match state.capacity.semaphore_for(&request).try_acquire() {
        Err(_) if request.uri().path() != "/healthz" => Error::Busy.into_response(),
        _permit => next.run(request).await,
    };
    if is_kept { error::with_kept_form(response, &SentForm(form)) } else { response }
}

fn should_buffer(request: &Request) -> bool {
    let is_form = header_text(request.headers(), header::CONTENT_TYPE).starts_with("application/x-www-form-urlencoded");
    // A refusal that left a body unread would close the connection, perhaps before the caller has read why.
    let is_api = request.uri().path().starts_with("/api/") && request.body().size_hint().exact().is_some();
    (is_form || is_api) && request.body().size_hint().lower() <= MAX_BUFFERED_BYTES as u64
}

/// Returns how much of `LARGE_FORMS_BYTES` the request needs. A form of unknown length is assumed to be the largest.
fn bytes_to_reserve(request: &Request) -> usize {
    let length = request.body().size_hint().exact().map_or(MAX_BUFFERED_BYTES, |length| length as usize);
    if should_buffer(request) && length > SMALL_BYTES { length } else { 0 }
}

async fn buffer_form(request: Request) -> Result<(Request, Bytes), Error> {
    if !should_buffer(&request) {
        return Ok((request, Bytes::new()));
    }
    let (mut parts, body) = request.into_parts();
    let form = Bytes::from(
        tokio::time::timeout(BODY_TIME_LIMIT, read_body(body, MAX_BUFFERED_BYTES))
            .await
            .map_err(|_| Error::TooSlow)??,
    );
    parts.extensions.insert(SentForm(form.clone()));
    Ok((Request::from_parts(parts, Body::from(form.clone())), form))
}
