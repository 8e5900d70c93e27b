//! Reading an API request's body and headers.

use std::sync::Arc;

use axum::{
    extract::{FromRequest, FromRequestParts, Request, State},
    http::request::Parts,
    middleware::Next,
};
use chrono::{DateTime, Datelike, Utc};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use crate::{
    bank::catalog::ExamEntry,
    error::Invalid,
    web::{
        error::Error,
        form::{BODY_TIME_LIMIT, read_body},
        response::HandlerResult,
    },
};

const MAX_JSON_BYTES: usize = 128 * 1024;

/// A JSON object. An empty body counts as one with no fields.
pub struct Body<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self, Error> {
        let bytes = tokio::time::timeout(BODY_TIME_LIMIT, read_body(request.into_body(), MAX_JSON_BYTES)).await;
        let bytes = bytes.map_err(|_| Error::TooSlow)??;
        let fields = serde_json::from_slice(if bytes.is_empty() { b"{}" } else { &bytes });
        let value =
            Value::Object(fields.map_err(|cause| Error::Malformed(format!("The body is not a JSON object: {cause}")))?);
        if has_nul(&value) {
            return Err(invalid("body", "a text cannot hold the NUL character"));
        }
        let read = serde_path_to_error::deserialize(value);
        read.map(Self).map_err(|error| {
            invalid(
                if error.path().iter().len() == 0 { "body".into() } else { error.path().to_string() },
                error.inner(),
            )
        })
    }
}

/// PostgreSQL cannot store one.
fn has_nul(value: &Value) -> bool {
    match value {
        Value::String(text) => text.contains('\0'),
        Value::Array(items) => items.iter().any(has_nul),
        Value::Object(fields) => fields.values().any(has_nul),
        Value::Null | Value::Bool(_) | Value::Number(_) => false,
    }
}

pub fn invalid(name: impl Into<String>, problem: impl ToString) -> Error {
    Invalid::Field { name: name.into(), problem: problem.to_string() }.into()
}

pub fn checked_time(name: &str, time: Option<DateTime<Utc>>) -> Result<Option<DateTime<Utc>>, Error> {
    if time.is_none_or(|time| (2000..2200).contains(&time.year())) {
        Ok(time)
    } else {
        Err(invalid(name, "give a year from 2000 to 2199"))
    }
}

#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
pub struct Idempotency {
    /// Any text that is new for each thing that you create. A repeat, with the same body, gets what the first one made.
    #[param(rename = "Idempotency-Key", required = false)]
    pub key: String,
}

impl<S: Sync> FromRequestParts<S> for Idempotency {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Error> {
        let key = parts
            .headers
            .get("idempotency-key")
            .filter(|key| !key.is_empty())
            .map(|key| key.as_bytes().escape_ascii().to_string());
        Ok(Self { key: key.unwrap_or_else(|| uuid::Uuid::new_v4().to_string()) })
    }
}

/// A misspelled `dry_run` must not be ignored.
pub async fn refuse_unknown_parameters(
    State(known): State<Arc<[String]>>,
    request: Request,
    next: Next,
) -> HandlerResult {
    let unknown = form_urlencoded::parse(request.uri().query().unwrap_or_default().as_bytes())
        .map(|(name, _)| name.into_owned())
        .find(|name| !known.contains(name));
    match unknown {
        Some(name) => Err(invalid(name, "this operation has no such parameter")),
        None => Ok(next.run(request).await),
    }
}

/// Fails for an id that the exam does not have, which a filter would pass over.
pub fn check_topics(
    exam: &ExamEntry,
    domains: &[String],
    objectives: &[String],
    lesson: Option<&str>,
) -> Result<(), Error> {
    let unknown = |name, id| Err(invalid(name, format!("{} has no `{id}`", exam.code())));
    if let Some(id) = domains.iter().find(|id| exam.definition.domains.iter().all(|domain| domain.id != **id)) {
        return unknown("domains", id.as_str());
    }
    if let Some(id) = objectives.iter().find(|id| exam.definition.objective(id).is_none()) {
        return unknown("objectives", id);
    }
    lesson.filter(|id| exam.topics.iter().all(|topic| topic.slug != *id)).map_or(Ok(()), |id| unknown("lesson", id))
}

/// The answer to a text or numeric question.
#[derive(serde::Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
pub enum Typed {
    Text(String),
    Number(f64),
}

impl Typed {
    pub fn text(typed: Option<Self>) -> String {
        match typed {
            Some(Self::Text(text)) => text,
            Some(Self::Number(number)) => number.to_string(),
            None => String::new(),
        }
    }
}
