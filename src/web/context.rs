//! The request context: the use cases' `Context` plus HTTP details.

use std::{ops::Deref, sync::Arc};

use axum::{
    extract::FromRequestParts,
    http::{Method, header, request::Parts},
    response::Response,
};

use super::{
    client::{Client, header_text},
    cookies,
    cookies::Presented,
    error,
    error::Error,
    form::local_path,
    forms::SentForm,
    headers::Caching,
};
use crate::{
    accounts::api_tokens::Grant,
    domain::{ids::SittingId, viewer::Denied},
    platform::token::Token,
    services::{Context, Device, Subject, sign_in},
    web::ServerState,
};

#[derive(Clone)]
pub struct RequestContext(Arc<RequestState>);

pub struct RequestState {
    context: Context,
    pub client: Client,
    /// The URL to return to: this page for a GET, or the page that the form was on for a POST.
    pub here: String,
    pub form: SentForm,
    has_launch_cookie: bool,
}

impl Deref for RequestState {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.context
    }
}

impl Deref for RequestContext {
    type Target = RequestState;

    fn deref(&self) -> &RequestState {
        &self.0
    }
}

impl<S: Sync> FromRequestParts<S> for RequestContext {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Error> {
        parts.extensions.get().cloned().ok_or_else(|| Error::Internal("a static route asked for its visitor".into()))
    }
}

impl RequestContext {
    pub(super) async fn load(state: &ServerState, request: &Parts) -> Result<Self, Error> {
        let client = Client::of(request, &state.settings);
        let device = device(&client, request);
        let cookies = Presented::read(&request.headers);
        let token = cookies.account.as_ref().or(cookies.session.as_ref());
        // Taking over a guest's work changes the account's progress.
        let subject = subject(request.uri.path(), request.method.is_safe() && cookies.other_session().is_none());
        let mut context = Context::load(state.app.clone(), token, device.clone(), subject).await?;
        if context.viewer.is_anonymous() && cookies.other_session().is_some() {
            // The account's session has ended, and the browser has become a guest since.
            context = Context::load(state.app.clone(), cookies.other_session(), device, subject).await?;
        }
        // Pages must still be readable while the database cannot write, so the next request tries these again.
        context.touch_session().await.ok();
        if let Some((account, other)) = cookies.account.clone().zip(cookies.other_session()) {
            sign_in::take_over_late_guest(&context, account, other).await.ok();
        }
        let here = if request.method == Method::POST {
            header_text(&request.headers, header::REFERER).strip_prefix(&client.origin)
        } else {
            request.uri.path_and_query().map(|here| here.as_str())
        };
        let here = here.and_then(local_path).unwrap_or("/").to_owned();
        let form = request.extensions.get().cloned().unwrap_or_default();
        Ok(Self(Arc::new(RequestState { context, client, here, form, has_launch_cookie: cookies.has_launch })))
    }

    /// Authenticates an API request by its token alone.
    pub(super) async fn load_for_api(state: &ServerState, request: &Parts) -> Result<(Self, Grant), Error> {
        let client = Client::of(request, &state.settings);
        let sent = header_text(&request.headers, header::AUTHORIZATION).split_once(' ');
        let (_, token) = sent.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).ok_or(Denied::NeedsToken)?;
        let (context, grant) =
            Context::load_for_api(state.app.clone(), &Token::presented(token.trim()), device(&client, request)).await?;
        Ok((
            Self(Arc::new(RequestState {
                context,
                client,
                here: "/".into(),
                form: SentForm::default(),
                has_launch_cookie: false,
            })),
            grant,
        ))
    }

    /// Adds what depends on the viewer to a response: the cookie, the caching header and an error page's navigation.
    pub(super) fn finish(&self, response: Response) -> Response {
        let mut response = error::add_request_context(self, response);
        let change = self.session_change();
        let caching = if self.viewer.is_anonymous() && change.is_none() { Caching::Revalidate } else { Caching::Never };
        response.headers_mut().entry(header::CACHE_CONTROL).or_insert(caching.value());
        for cookie in
            change.map(|change| cookies::set(change, &self.client, self.has_launch_cookie)).unwrap_or_default()
        {
            response.headers_mut().append(header::SET_COOKIE, cookie);
        }
        response
    }
}

fn device(client: &Client, request: &Parts) -> Device {
    Device { network: client.network(), user_agent: header_text(&request.headers, header::USER_AGENT).to_owned() }
}

fn subject(path: &str, only_reads: bool) -> Subject<'_> {
    match path.splitn(6, '/').collect::<Vec<_>>()[..] {
        ["", "exams", exam, "questions", slug] if only_reads => Subject::Question { exam, slug },
        ["", "exams", code, ..] => Subject::Exam(code),
        ["", "sittings", id, ..] => id.parse().map_or(Subject::Anything, |id| Subject::Sitting(SittingId(id))),
        _ => Subject::Anything,
    }
}
