//! Error pages. Every error becomes an HTTP status and a page that says what to do next.

use askama::Template;
use axum::{
    Extension,
    body::Body,
    http::{StatusCode, header},
    response::{Html, IntoResponse, Redirect, Response},
};

use super::{
    api::problem::Problem,
    context::RequestContext,
    form::with_query,
    forms::{
        SentForm, hidden,
        kept::{KeptForm, Resend},
        owner,
        owner::Owner,
    },
    humanize,
    layout::{Layout, Link},
};
use crate::{
    domain::{
        assignment::ClassProblem,
        merge::{Clash, ClashingField},
        viewer::Denied,
    },
    error::{AppError, Conflict, Invalid, Resource},
    platform::{database, storage::Unwritable},
};

/// An error from a use case, or one that is specific to HTTP.
#[derive(Debug)]
pub enum Error {
    App(AppError),
    CrossSite,
    WrongMethod,
    /// The form was served to someone other than its sender.
    NotOwner(Owner),
    /// A question of a finished sitting has been quarantined. The link leads on through the sitting.
    Withdrawn(Link),
    /// A form or URL that none of the site's pages would send.
    Malformed(String),
    TooLarge {
        limit: usize,
    },
    TooSlow,
    /// The server is already handling as many requests as it allows.
    Busy,
    Internal(String),
}

macro_rules! from_app_error {
    ($($source:ty),+) => {$(
        impl From<$source> for Error {
            fn from(error: $source) -> Self {
                Self::App(error.into())
            }
        }
    )+};
}

from_app_error!(AppError, Resource, Denied, Invalid, Conflict, Clash, ClassProblem, sqlx::Error);

#[derive(Clone)]
struct ErrorDetails {
    status: StatusCode,
    title: &'static str,
    advice: String,
    /// The label and path of the page's button.
    onward: (String, String),
    /// Present if the request may succeed when it is sent again.
    resend: Option<Resend>,
    offers_sign_in: bool,
    clashes: Vec<ClashingField>,
    retry_after_seconds: Option<u32>,
    /// `None` if the viewer could not be looked up.
    ctx: Option<RequestContext>,
}

impl From<askama::Error> for Error {
    fn from(error: askama::Error) -> Self {
        Self::Internal(error.to_string())
    }
}

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    layout: Layout,
    details: &'a ErrorDetails,
    kept: Option<KeptForm>,
}

fn to_the_exams() -> (String, String) {
    ("See all exams".into(), "/".into())
}

impl ErrorDetails {
    fn new(status: StatusCode, title: &'static str, advice: impl Into<String>) -> Self {
        Self {
            status,
            title,
            advice: advice.into(),
            onward: to_the_exams(),
            resend: status.is_server_error().then_some(Resend::UNCHANGED),
            offers_sign_in: false,
            clashes: Vec::new(),
            retry_after_seconds: (status == StatusCode::SERVICE_UNAVAILABLE).then_some(5),
            ctx: None,
        }
    }

    fn onward(self, label: &str, path: &str) -> Self {
        Self { onward: (label.into(), path.into()), ..self }
    }

    fn temporary(self) -> Self {
        Self { resend: Some(Resend::UNCHANGED), ..self }
    }

    fn html(&self, form: &SentForm) -> String {
        let layout = self.ctx.as_ref().map_or_else(|| Layout::bare(self.title), |ctx| Layout::new(ctx, self.title));
        ErrorPage { layout, details: self, kept: KeptForm::new(form, self.resend.as_ref()) }
            .render()
            .unwrap_or_else(|_| self.title.to_owned())
    }
}

const WAIT: &str = "What you had saved is safe. Wait a moment.";

fn describe(error: &Error) -> ErrorDetails {
    match error {
        Error::App(error) => describe_app_error(error),
        Error::CrossSite => ErrorDetails::new(
            StatusCode::FORBIDDEN,
            "Sent from another site",
            "This form came from another site, so nothing was changed. Open the page here and send it again.",
        ),
        Error::WrongMethod => ErrorDetails::new(
            StatusCode::METHOD_NOT_ALLOWED,
            "Nothing to open here",
            "This URL does not take that kind of request. Go back, and use the page's links and buttons.",
        ),
        Error::Withdrawn(next) => {
            describe_app_error(&AppError::QuestionWithdrawn { onward: String::new() }).onward(&next.label, &next.path)
        }
        Error::NotOwner(owner) => describe_other_owner(*owner),
        Error::Malformed(cause) => ErrorDetails::new(
            StatusCode::BAD_REQUEST,
            "That could not be read",
            format!("{cause}. Go back, reload the page and try again."),
        ),
        Error::TooLarge { limit } => ErrorDetails::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            "Too much to send",
            format!("This form takes at most {}. Go back, shorten it and send it again.", humanize::bytes(*limit)),
        ),
        Error::TooSlow => {
            ErrorDetails::new(StatusCode::REQUEST_TIMEOUT, "That took too long", "The form did not arrive in time.")
                .temporary()
        }
        Error::Busy => ErrorDetails::new(StatusCode::SERVICE_UNAVAILABLE, "The site is very busy", WAIT),
        Error::Internal(cause) => log_internal(cause),
    }
}

fn describe_app_error(error: &AppError) -> ErrorDetails {
    let not_done =
        |status| ErrorDetails::new(status, "That was not done", format!("{error} Go back and reload the page."));
    match error {
        AppError::NotFound(resource) => describe_missing(resource),
        AppError::QuestionWithdrawn { onward } => {
            ErrorDetails::new(StatusCode::GONE, "This question is out of use", error.to_string())
                .onward("See the other questions", onward)
        }
        AppError::Denied(denied) => describe_denied(*denied),
        AppError::Invalid(_) => not_done(StatusCode::UNPROCESSABLE_ENTITY),
        AppError::Conflict(_) => not_done(StatusCode::CONFLICT),
        AppError::Clash(clash) => ErrorDetails {
            resend: Some(Resend { button: "Save mine instead", change: Some((hidden::SHOWN, clash.version.clone())) }),
            clashes: clash.fields.clone(),
            ..ErrorDetails::new(StatusCode::CONFLICT, "There is a newer version", error.to_string())
        },
        AppError::RateLimited(exceeded) => ErrorDetails {
            retry_after_seconds: Some(exceeded.wait_seconds),
            ..ErrorDetails::new(StatusCode::TOO_MANY_REQUESTS, "Wait a little", error.to_string()).temporary()
        },
        AppError::Refused(refusal) => {
            tracing::warn!("a sign-in was refused: {refusal}");
            ErrorDetails::new(
                StatusCode::FORBIDDEN,
                "You were not signed in",
                format!("{refusal} Start again from your course, or from the sign-in page."),
            )
            .onward("Sign in", "/login")
        }
        AppError::Outbound(cause) => {
            tracing::warn!("{cause}");
            ErrorDetails::new(
                StatusCode::BAD_GATEWAY,
                "Another service failed",
                format!("{error} Try again, and tell the site’s administrator if this lasts."),
            )
        }
        AppError::SessionChanged => {
            ErrorDetails::new(StatusCode::CONFLICT, "You signed in or out meanwhile", "Nothing was changed.")
                .temporary()
        }
        AppError::Database(error) => log_database_error(error),
    }
}

fn describe_other_owner(owner: Owner) -> ErrorDetails {
    let page = |advice| ErrorDetails::new(StatusCode::FORBIDDEN, "That was not saved", advice);
    match owner {
        Owner::Account => ErrorDetails {
            offers_sign_in: true,
            ..page("The account that opened the page has been signed out. Sign in to it, then send this again.")
                .temporary()
        },
        // A guest cannot sign in again, so the sender decides whether the form is theirs.
        Owner::Guest => ErrorDetails {
            resend: Some(Resend { button: "It is mine: send it", change: Some((owner::FIELD, String::new())) }),
            ..page("The page was opened by a guest, and this browser has signed in or out since.")
        },
    }
}

fn describe_missing(resource: &Resource) -> ErrorDetails {
    let dead_link = ErrorDetails::new(
        StatusCode::NOT_FOUND,
        "This link does not work",
        "It has been used, has expired, or was not copied whole.",
    );
    match resource {
        Resource::JoinCode => ErrorDetails::new(
            StatusCode::NOT_FOUND,
            "This class code does not work",
            "It has expired, has been replaced, or was mistyped. Ask your instructor for the current one.",
        )
        .onward("Enter a code", "/join"),
        Resource::SharedResult => ErrorDetails::new(
            StatusCode::NOT_FOUND,
            "This result cannot be shown",
            "It is no longer shared, or its exam is open only to some accounts.",
        )
        .onward("Sign in", "/login"),
        Resource::ResetLink => dead_link.onward("Get a new reset link", "/reset"),
        Resource::ConfirmationLink | Resource::UnsubscribeLink => dead_link.onward("Open your account", "/account"),
        Resource::SecondStepLink | Resource::InvitationLink => dead_link.onward("Sign in", "/login"),
        _ => ErrorDetails::new(
            StatusCode::NOT_FOUND,
            "Not found",
            format!("There is no such {resource} here. Check the URL, or start from the exams."),
        ),
    }
}

fn describe_denied(denied: Denied) -> ErrorDetails {
    let page = |title| ErrorDetails::new(StatusCode::FORBIDDEN, title, denied.to_string());
    match denied {
        Denied::NeedsToken => ErrorDetails::new(StatusCode::UNAUTHORIZED, "A token is needed", denied.to_string()),
        Denied::NeedsTwoStep => page("Two-step sign-in is needed").onward("Set it up", "/account/two-step"),
        Denied::NeedsInvitation => page("Sign-up is by invitation").onward("Sign in", "/login"),
        Denied::PasswordsOff => page("Passwords are turned off").onward("Sign in", "/login"),
        Denied::SignUpClosed => page("Sign-up is closed").onward("Sign in", "/login"),
        _ => page("Not for this account"),
    }
}

fn log_database_error(error: &sqlx::Error) -> ErrorDetails {
    if let Some(why) = Unwritable::from_error(error) {
        tracing::error!("nothing can be saved: {why}");
        let advice = "What you had saved is safe. If this lasts, tell the site's administrator.";
        ErrorDetails::new(StatusCode::SERVICE_UNAVAILABLE, "The site cannot save anything for now", advice)
    } else if database::is_unavailable(error) {
        tracing::warn!("the database is not answering: {error}");
        ErrorDetails::new(StatusCode::SERVICE_UNAVAILABLE, "The database is not answering", WAIT)
    } else {
        log_internal(error)
    }
}

fn log_internal(cause: &dyn std::fmt::Display) -> ErrorDetails {
    tracing::error!("{cause}");
    ErrorDetails::new(
        StatusCode::INTERNAL_SERVER_ERROR,
        "Something went wrong",
        "The fault is ours, and it has been logged.",
    )
}

/// Marks a redirect to the sign-in page, so that `add_request_context` can add the page to come back to.
#[derive(Clone)]
struct SignInRedirect;

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        if matches!(self, Self::App(AppError::Denied(Denied::NeedsSignIn))) {
            return (Extension(SignInRedirect), Redirect::to("/login")).into_response();
        }
        let details = describe(&self);
        let retry_after = details.retry_after_seconds.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        let page = Html(details.html(&SentForm::default()));
        let problem = Extension(Problem::of(&self, details.status));
        (details.status, retry_after, problem, Extension(details), page).into_response()
    }
}

/// Adds what an `Error` does not know: the viewer's navigation, or the page to return to after signing in.
pub(super) fn add_request_context(ctx: &RequestContext, response: Response) -> Response {
    if response.extensions().get::<SignInRedirect>().is_some() {
        return Redirect::to(&with_query("/login", [("next", &*ctx.here)])).into_response();
    }
    rerender(response, |details| {
        if details.onward.1 == "/login" && ctx.viewer.account().is_ok() {
            details.onward = to_the_exams();
        }
        details.ctx = Some(ctx.clone());
        details.html(&SentForm::default())
    })
}

/// Renders an error page again with the form that failed, so that nothing typed is lost.
pub(super) fn with_kept_form(response: Response, form: &SentForm) -> Response {
    rerender(response, |details| details.html(form))
}

fn rerender(mut response: Response, render_page: impl FnOnce(&mut ErrorDetails) -> String) -> Response {
    if let Some(html) = response.extensions_mut().get_mut::<ErrorDetails>().map(render_page) {
        *response.body_mut() = Body::from(html);
        response.headers_mut().remove(header::CONTENT_LENGTH);
    }
    response
}

pub fn not_ready(why: impl std::fmt::Display) -> Response {
    (StatusCode::SERVICE_UNAVAILABLE, format!("{why}\n")).into_response()
}
