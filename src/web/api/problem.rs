//! Errors as RFC 9457 problem documents.

use axum::{
    body::Body,
    extract::Request,
    http::{HeaderValue, StatusCode, header},
    middleware::Next,
    response::Response,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    domain::viewer::Denied,
    error::{AppError, Conflict, Invalid},
    web::error::Error,
};

/// What went wrong. A code keeps its meaning, and later releases may add others.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    MalformedRequest,
    InvalidToken,
    ScopeRequired,
    RoleRequired,
    TwoStepRequired,
    Suspended,
    Forbidden,
    NotFound,
    MethodNotAllowed,
    RequestTimeout,
    QuestionWithdrawn,
    TooLarge,
    InvalidInput,
    InvalidAnswer,
    UsernameTaken,
    ImportRefused,
    Conflict,
    AlreadyAnswered,
    AnswerHeld,
    NotAnswered,
    SittingFinished,
    NewerSave,
    CannotStart,
    ClassArchived,
    LastAdmin,
    RateLimited,
    Unavailable,
    InternalError,
}

#[derive(Clone, Serialize, ToSchema)]
pub struct Problem {
    /// Always `about:blank`. Go by `code`.
    r#type: String,
    title: String,
    status: u16,
    code: Code,
    /// For people. Its wording may change.
    detail: String,
    /// Each thing that is wrong with the input.
    errors: Vec<String>,
}

impl Problem {
    pub fn of(error: &Error, status: StatusCode) -> Self {
        let errors = match error {
            Error::App(AppError::Invalid(all)) => all.iter().map(ToString::to_string).collect(),
            _ => Vec::new(),
        };
        let (code, detail) = match error {
            _ if status == StatusCode::SERVICE_UNAVAILABLE => {
                (Code::Unavailable, "The site cannot answer now. Try again shortly.".into())
            }
            Error::App(AppError::Database(_)) | Error::Internal(_) | Error::Busy => {
                (Code::InternalError, "The fault is ours, and it has been logged.".into())
            }
            Error::App(error) if matches!(code_of(error), Code::InvalidAnswer) => {
                let advice = "`choice` takes as many different positions as `choose` says, and a text or numeric question takes `response`.";
                (Code::InvalidAnswer, format!("{error} {advice}"))
            }
            Error::App(error) => (code_of(error), error.to_string()),
            Error::CrossSite | Error::NotOwner(_) => {
                (Code::Forbidden, "The API cannot be called from another site’s pages.".into())
            }
            Error::WrongMethod => (Code::MethodNotAllowed, "This URL does not take that method.".into()),
            Error::Withdrawn(_) => (Code::QuestionWithdrawn, "The question has been withdrawn.".into()),
            Error::Malformed(cause) => (Code::MalformedRequest, format!("{cause}.")),
            Error::TooLarge { limit } => (Code::TooLarge, format!("The body can have at most {limit} bytes.")),
            Error::TooSlow => (Code::RequestTimeout, "The body did not arrive in time.".into()),
        };
        let title = status.canonical_reason().unwrap_or_default().into();
        Self { r#type: "about:blank".into(), title, status: status.as_u16(), code, detail, errors }
    }
}

fn code_of(error: &AppError) -> Code {
    match error {
        AppError::NotFound(_) => Code::NotFound,
        AppError::QuestionWithdrawn { .. } => Code::QuestionWithdrawn,
        AppError::Denied(Denied::NeedsToken | Denied::NeedsSignIn) => Code::InvalidToken,
        AppError::Denied(Denied::NeedsScope(_)) => Code::ScopeRequired,
        AppError::Denied(Denied::NeedsRole(_)) => Code::RoleRequired,
        AppError::Denied(Denied::NeedsTwoStep) => Code::TwoStepRequired,
        AppError::Denied(Denied::Suspended | Denied::SuspendedStaff) => Code::Suspended,
        AppError::Denied(_) | AppError::Refused(_) => Code::Forbidden,
        AppError::Invalid(all) => match all.first() {
            Some(Invalid::Response(_)) => Code::InvalidAnswer,
            Some(Invalid::UsernameTaken) => Code::UsernameTaken,
            Some(Invalid::InFile(_)) => Code::ImportRefused,
            _ => Code::InvalidInput,
        },
        AppError::Conflict(Conflict::AlreadyAnswered) => Code::AlreadyAnswered,
        AppError::Conflict(Conflict::AnswerHeld | Conflict::AnswerInOpenMock | Conflict::AllQuestionsHeld) => {
            Code::AnswerHeld
        }
        AppError::Conflict(Conflict::NotAnsweredYet) => Code::NotAnswered,
        AppError::Conflict(Conflict::SittingFinished) => Code::SittingFinished,
        AppError::Conflict(Conflict::NewerSave) => Code::NewerSave,
        AppError::Conflict(Conflict::CannotStart(_)) => Code::CannotStart,
        AppError::Conflict(Conflict::ClassArchived) => Code::ClassArchived,
        AppError::Conflict(Conflict::LastAdmin | Conflict::LastAdminLeaving) => Code::LastAdmin,
        AppError::Conflict(_) | AppError::Clash(_) | AppError::SessionChanged => Code::Conflict,
        AppError::RateLimited(_) => Code::RateLimited,
        AppError::Database(_) | AppError::Outbound(_) => Code::InternalError,
    }
}

/// Every error carries its problem, so this also covers those from the layers that the API shares with the pages.
pub async fn replace_error_page(request: Request, next: Next) -> Response {
    let is_api = request.uri().path().starts_with("/api/");
    let mut response = next.run(request).await;
    if is_api && let Some(problem) = response.extensions_mut().remove::<Problem>() {
        let headers = response.headers_mut();
        headers.remove(header::CONTENT_LENGTH);
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
        if problem.status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        *response.body_mut() = Body::from(serde_json::json!(problem).to_string());
    }
    response
}
