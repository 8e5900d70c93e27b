//! The route table. Every route states who may use it, and one guard enforces that.

use std::sync::Arc;

use axum::{
    Router,
    extract::{Request, State},
    handler::Handler,
    http::{Method, StatusCode},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{self, MethodRouter},
};
use tower_http::{CompressionLevel, catch_panic::CatchPanicLayer, compression::CompressionLayer, csrf::CsrfLayer};

use super::{
    accounts, api, assets, author, browse,
    context::RequestContext,
    error::Error,
    etag,
    forms::{SentForm, hidden, owner},
    headers, health, observe, overload, progress, question, sittings,
};
use crate::{
    admin::{log, platforms::Platform},
    domain::viewer::{Denied, Role, Scope},
    error::Resource,
    web::ServerState,
};

#[derive(Clone, Copy)]
pub enum Access {
    /// The response is the same for everyone, so the viewer is not looked up and the handler gets no `RequestContext`.
    Static,
    /// Open even on a members-only site. It is for pages such as sign-in, sign-up and the legal pages.
    AlwaysOpen,
    /// Anyone who may read the site.
    Anyone,
    /// A guest or an account.
    GuestOrAccount,
    /// An account that holds this role. Every account holds `Role::Learner`.
    Account(Role),
    /// An API token that has this scope, if one is named, and whose account holds this role. Cookies count for nothing.
    Api(Option<Scope>, Role),
}

pub struct Route {
    pub method: Method,
    pub path: String,
    rules: Rules,
    handler: MethodRouter<Arc<ServerState>>,
}

#[derive(Clone, Copy)]
struct Rules {
    access: Access,
    follows_bank: bool,
    is_for_platforms: bool,
    has_own_queue: bool,
}

impl Rules {
    fn of(access: Access) -> Self {
        Self { access, follows_bank: false, is_for_platforms: false, has_own_queue: false }
    }

    /// Whether the request must wait for one of the turns that staff and instructors share.
    fn needs_turn(self, request: &Request) -> bool {
        let is_for_staff = matches!(self.access, Access::Account(role) | Access::Api(_, role) if role != Role::Learner);
        // A file can take long to arrive, and uses no connection meanwhile.
        let has_arrived = request.method().is_safe() || request.extensions().get::<SentForm>().is_some();
        is_for_staff && has_arrived && !self.has_own_queue
    }
}

impl Route {
    /// Declares that any registered platform may frame the page and, if it is a POST, that another site may send it. Its
    /// handler must trust nothing but a signature. Other pages can be framed only by the platform that launched the session.
    pub(super) fn for_platforms(self) -> Self {
        Self { rules: Rules { is_for_platforms: true, ..self.rules }, ..self }
    }

    /// Declares that the handler does its slow work for one request at a time. It then takes no turn from other staff.
    pub(super) fn with_own_queue(self) -> Self {
        Self { rules: Rules { has_own_queue: true, ..self.rules }, ..self }
    }

    pub(super) fn new(method: Method, path: &str, access: Access, handler: MethodRouter<Arc<ServerState>>) -> Self {
        Self { method, path: path.into(), rules: Rules::of(access), handler }
    }

    /// Declares that, for an anonymous visitor, the page depends only on the bank and the site's settings. A browser
    /// with a current copy then gets a 304 without the handler running.
    pub(super) fn follows_bank(self) -> Self {
        Self { rules: Rules { follows_bank: true, ..self.rules }, ..self }
    }
}

pub(super) fn get<T: 'static>(path: &'static str, access: Access, handler: impl Handler<T, Arc<ServerState>>) -> Route {
    Route::new(Method::GET, path, access, routing::get(handler))
}

pub(super) fn post<T: 'static>(
    path: &'static str,
    access: Access,
    handler: impl Handler<T, Arc<ServerState>>,
) -> Route {
    Route::new(Method::POST, path, access, routing::post(handler))
}

pub fn table() -> Vec<Route> {
    let mut table = Vec::new();
    table.extend(accounts::routes());
    table.extend(super::admin::routes());
    table.extend(api::routes());
    table.extend(assets::routes());
    table.extend(super::item_analysis::routes());
    table.extend(author::routes());
    table.extend(browse::routes());
    table.extend(super::classes::routes());
    table.extend(super::discussion::routes());
    table.extend(health::routes());
    table.extend(super::home::routes());
    table.extend(super::learn::routes());
    table.extend(super::lti::routes());
    table.extend(super::offline::routes());
    table.extend(super::search::routes());
    table.extend(progress::routes());
    table.extend(super::moderation::routes());
    table.extend(question::routes());
    table.extend(sittings::routes());
    table.extend(super::share_card::routes());
    table
}

pub(super) fn router(state: Arc<ServerState>) -> Router {
    let guarded = |rules| middleware::from_fn_with_state((state.clone(), rules), guard);
    let mut router = Router::new();
    for Route { path, rules, handler, .. } in table() {
        let is_static = matches!(rules.access, Access::Static);
        router = router.route(&path, if is_static { handler } else { handler.route_layer(guarded(rules)) });
    }
    let fallback_rules = Rules::of(Access::Anyone);
    let open: Vec<String> = table()
        .into_iter()
        .filter(|route| route.rules.is_for_platforms && route.method == Method::POST)
        .map(|route| route.path)
        .collect();
    let mut csrf = CsrfLayer::new().with_insecure_bypass(move |_, uri| open.iter().any(|path| path == uri.path()));
    if let Some(url) = &state.settings.public_url {
        csrf = csrf.clone().add_trusted_origin(url).unwrap_or(csrf);
    }
    router
        .fallback(Handler::layer(async || Error::from(Resource::Page), guarded(fallback_rules)))
        .route("/api/{*unknown}", routing::any(async || Error::from(Resource::Page)))
        .method_not_allowed_fallback(async || Error::WrongMethod)
        // The first is outermost. Each call of `layer` would box the route again, and each request would clone every box.
        .layer((
            CompressionLayer::new().quality(CompressionLevel::Precise(4)),
            middleware::map_response(headers::finish),
            middleware::from_fn_with_state(state.clone(), observe::request),
            middleware::from_fn(api::problem::replace_error_page),
            CatchPanicLayer::custom(|_| Error::Internal("a handler panicked".into()).into_response()),
            csrf.with_rejection_response(|_| Error::CrossSite.into_response()),
            middleware::from_fn_with_state(state.clone(), overload::protect),
        ))
        .with_state(state)
}

async fn guard(State((state, rules)): State<(Arc<ServerState>, Rules)>, request: Request, next: Next) -> Response {
    let needs_turn = rules.needs_turn(&request);
    if let Access::Api(scope, role) = rules.access {
        return api::guard(&state, scope, role, needs_turn, request, next).await.into_response();
    }
    let (mut parts, body) = request.into_parts();
    let ctx = match RequestContext::load(&state, &parts).await {
        Ok(ctx) => ctx,
        Err(error) => return error.into_response(),
    };
    parts.extensions.insert(ctx.clone());
    let request = Request::from_parts(parts, body);
    let is_form = request.method() == Method::POST;
    let wants_no_redirect = is_form && request.headers().get("prefer").is_some_and(|value| value == "return=minimal");
    let handle = async {
        check_owner(&ctx, rules.access)?;
        authorize(&ctx, rules.access)?;
        let _turn = if needs_turn { Some(state.capacity.staff_turn().await?) } else { None };
        Ok::<_, Error>(match rules.access {
            Access::Account(Role::Author) if is_form => log_authoring(&ctx, request, next).await,
            _ if !is_form && ctx.viewer.is_anonymous() => etag::serve(&ctx, rules.follows_bank, request, next).await,
            _ => next.run(request).await,
        })
    };
    let mut response = ctx.finish(hidden::within(&ctx, async { handle.await.into_response() }).await);
    if rules.is_for_platforms || ctx.viewer.launch().is_some() {
        let may_frame = |platform: &&Platform| {
            rules.is_for_platforms || ctx.viewer.launch().is_some_and(|launch| launch.platform == platform.id)
        };
        let [(name, policy)] =
            headers::framed_policy(ctx.site.platforms.iter().filter(may_frame).flat_map(Platform::origins), None);
        response.headers_mut().entry(name).or_insert(policy);
    }
    // A script cannot read a redirect's target without loading it, so it asks for the `Location` header alone.
    if wants_no_redirect && response.status() == StatusCode::SEE_OTHER {
        *response.status_mut() = StatusCode::NO_CONTENT;
    }
    response
}

/// Logs each form that an author sends. It is done here so that no route can be left out of the staff log.
async fn log_authoring(ctx: &RequestContext, request: Request, next: Next) -> Response {
    let form = request.uri().path().to_owned();
    let response = next.run(request).await;
    if response.status().is_redirection()
        && let Err(error) =
            log::record(&ctx.app.pool, &ctx.viewer, &format!("Sent the authoring form {form}"), None).await
    {
        tracing::error!("an author's action was not logged: {error}");
    }
    response
}

/// A form with a file is not buffered, so `FileForm` checks its owner while reading it.
fn check_owner(ctx: &RequestContext, access: Access) -> Result<(), Error> {
    match ctx.form.get(owner::FIELD) {
        Some(name) if !matches!(access, Access::AlwaysOpen) => owner::check(&ctx.viewer, &name),
        _ => Ok(()),
    }
}

fn authorize(ctx: &RequestContext, access: Access) -> Result<(), Denied> {
    match access {
        Access::Static | Access::AlwaysOpen => Ok(()),
        Access::Anyone | Access::GuestOrAccount if ctx.site.settings.members_only => ctx.viewer.account().map(drop),
        Access::Anyone => Ok(()),
        Access::GuestOrAccount => ctx.viewer.guest_or_account().map(drop),
        Access::Account(role) | Access::Api(_, role) => ctx.viewer.require(role),
    }
}
