//! Successful responses, and showing a form again with its errors.

use askama::Template;
use axum::{
    http::{StatusCode, header},
    response::{Html, IntoResponse, Redirect, Response},
};

use super::error::Error;
use crate::{
    bank::catalog::path_segment,
    domain::viewer::Denied,
    error::{AppError, Invalid},
};

pub type HandlerResult = Result<Response, Error>;

pub fn render(page: &impl Template) -> HandlerResult {
    Ok(Html(page.render()?).into_response())
}

/// Returns the 303 redirect that follows a successful form.
pub fn redirect(path: &str) -> HandlerResult {
    Ok(Redirect::to(path).into_response())
}

/// The HTTP status of a form that failed and is shown again with what was typed.
#[derive(Clone, Copy, Debug)]
pub enum ErrorStatus {
    Invalid,
    Forbidden,
    Conflict,
    RateLimited { wait_seconds: u32 },
}

impl ErrorStatus {
    pub fn reply(self, body: impl IntoResponse) -> HandlerResult {
        Ok(match self {
            Self::Invalid => (StatusCode::UNPROCESSABLE_ENTITY, body).into_response(),
            Self::Forbidden => (StatusCode::FORBIDDEN, body).into_response(),
            Self::Conflict => (StatusCode::CONFLICT, body).into_response(),
            Self::RateLimited { wait_seconds } => {
                (StatusCode::TOO_MANY_REQUESTS, [(header::RETRY_AFTER, wait_seconds)], body).into_response()
            }
        })
    }

    pub fn render(self, page: &impl Template) -> HandlerResult {
        self.reply(Html(page.render()?))
    }
}

/// An error to show on the form that caused it.
pub struct FormError {
    pub status: ErrorStatus,
    pub message: String,
    cause: AppError,
}

impl FormError {
    /// Returns `Err` for an error that needs its own page instead of a message on the form.
    pub fn of(error: impl Into<Error>) -> Result<Self, Error> {
        let cause = match error.into() {
            Error::App(cause) => cause,
            other => return Err(other),
        };
        let status = match &cause {
            AppError::Invalid(_) => ErrorStatus::Invalid,
            AppError::Conflict(_) => ErrorStatus::Conflict,
            AppError::RateLimited(exceeded) => ErrorStatus::RateLimited { wait_seconds: exceeded.wait_seconds },
            AppError::Denied(Denied::Suspended | Denied::AdminsOnly | Denied::Disabled | Denied::PasswordsOff) => {
                ErrorStatus::Forbidden
            }
            _ => return Err(cause.into()),
        };
        Ok(Self { status, message: cause.to_string(), cause })
    }

    /// Returns the message for one field. `concerns` selects the problems that belong to that field.
    pub fn find(&self, concerns: impl Fn(&Invalid) -> bool) -> Option<String> {
        self.problems().iter().find(|problem| concerns(problem)).map(ToString::to_string)
    }

    /// Returns what is wrong with what was typed. It is empty for an error of another kind.
    pub fn problems(&self) -> &[Invalid] {
        if let AppError::Invalid(problems) = &self.cause { problems } else { &[] }
    }

    /// Returns the message if the error is not about what was typed, such as a rate limit.
    pub fn general(&self) -> Option<String> {
        if matches!(self.cause, AppError::Invalid(_)) { None } else { Some(self.message.clone()) }
    }
}

pub fn attachment(name: &str, media_type: &str, body: impl IntoResponse) -> Response {
    let disposition = format!("attachment; filename=\"{0}\"; filename*=UTF-8''{0}", path_segment(name));
    ([(header::CONTENT_TYPE, media_type), (header::CONTENT_DISPOSITION, &disposition)], body).into_response()
}
