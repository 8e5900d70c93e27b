//! The JSON API. Its handlers run the same use cases as the pages, and reply with types of their own, so that no stored
//! struct can leak a key.

mod accounts;
mod answers;
mod assignments;
mod banks;
mod classes;
mod document;
mod exams;
mod gradebook;
mod paging;
pub mod problem;
mod questions;
mod request;
mod sittings;

use std::sync::Arc;

use axum::{extract::Request, http::Method, middleware::Next};
use utoipa_axum::{router::UtoipaMethodRouter, routes};

use super::{
    ServerState,
    routes::{Access, Route, get},
};
use crate::{
    admin::log,
    domain::viewer::{
        Denied, Role,
        Scope::{self, *},
    },
    web::{context::RequestContext, error::Error, response::HandlerResult},
};

type Reply<T> = Result<axum::Json<T>, Error>;
type Created<T> = Result<(axum::http::StatusCode, axum::Json<T>), Error>;

/// One operation. Its method and path come from its handler's description.
struct Operation {
    scope: Option<Scope>,
    role: Role,
    described: UtoipaMethodRouter<Arc<ServerState>>,
}

fn operations() -> Vec<Operation> {
    let with = |scope: Scope, described| Operation { scope: Some(scope), role: scope.role(), described };
    let for_instructors = |described| Operation { role: Role::Instructor, ..with(ReadClasses, described) };
    vec![
        Operation { scope: None, role: Role::Learner, described: routes!(accounts::get_own_account) },
        with(Read, routes!(exams::list_exams)),
        with(Read, routes!(exams::get_exam)),
        with(Read, routes!(exams::list_lessons)),
        with(Read, routes!(exams::get_lesson)),
        with(Read, routes!(exams::get_readiness)),
        with(Read, routes!(exams::get_image)),
        with(Read, routes!(questions::list_questions)),
        with(Read, routes!(questions::get_question)),
        with(Read, routes!(answers::get_breakdown)),
        with(Study, routes!(answers::answer_question)),
        with(Study, routes!(answers::reveal_answer)),
        with(Read, routes!(sittings::list_sittings)),
        with(Read, routes!(sittings::get_sitting)),
        with(Read, routes!(sittings::get_sitting_question)),
        with(Study, routes!(sittings::start_session)),
        with(Study, routes!(sittings::start_mock)),
        with(Study, routes!(sittings::save_choice)),
        with(Study, routes!(sittings::answer_sitting_question)),
        with(Study, routes!(sittings::finish_sitting)),
        with(Study, routes!(classes::join_class)),
        with(Study, routes!(assignments::start_attempt)),
        with(ReadClasses, routes!(classes::list_classes)),
        with(ReadClasses, routes!(classes::get_class)),
        with(ReadClasses, routes!(assignments::list_assignments)),
        with(ReadClasses, routes!(assignments::get_assignment)),
        for_instructors(routes!(classes::list_students)),
        for_instructors(routes!(gradebook::get_gradebook)),
        with(WriteClasses, routes!(classes::create_class)),
        with(WriteClasses, routes!(classes::change_class)),
        with(WriteClasses, routes!(classes::change_student)),
        with(WriteClasses, routes!(assignments::create_assignment)),
        with(WriteClasses, routes!(assignments::change_assignment)),
        with(WriteClasses, routes!(assignments::release_answers)),
        with(WriteClasses, routes!(assignments::delete_assignment)),
        with(WriteClasses, routes!(gradebook::set_adjustment)),
        with(Banks, routes!(banks::import_file)),
        with(Banks, routes!(banks::get_export)),
        with(Banks, routes!(banks::download_export)),
        with(Banks, routes!(banks::get_access)),
        with(Banks, routes!(banks::set_access)),
        with(Accounts, routes!(accounts::list_accounts)),
        with(Accounts, routes!(accounts::create_account)),
        with(Accounts, routes!(accounts::get_account)),
        with(Accounts, routes!(accounts::change_account)),
        with(Accounts, routes!(accounts::create_reset_link)),
        with(Accounts, routes!(accounts::delete_account)),
    ]
}

pub fn routes() -> Vec<Route> {
    let route = |operation: Operation| {
        let (path, method, description) = document::parts(&operation);
        let parameters = description["parameters"].as_array().into_iter().flatten().filter(|one| one["in"] == "query");
        let known: Arc<[String]> = parameters.filter_map(|one| Some(one["name"].as_str()?.to_owned())).collect();
        let handler = operation
            .described
            .2
            .route_layer(axum::middleware::from_fn_with_state(known, request::refuse_unknown_parameters));
        let method = method.to_uppercase().parse().expect("OpenAPI names only HTTP methods");
        let route = Route::new(method, &path, Access::Api(operation.scope, operation.role), handler);
        if operation.scope == Some(Banks) { route.with_own_queue() } else { route }
    };
    operations().into_iter().map(route).chain([get("/api/v1/openapi.json", Access::Static, document::serve)]).collect()
}

/// Also logs each write that needs a role. It is done here so that no operation can be left out of the staff log.
pub(super) async fn guard(
    state: &ServerState,
    scope: Option<Scope>,
    role: Role,
    needs_turn: bool,
    request: Request,
    next: Next,
) -> HandlerResult {
    let (mut parts, body) = request.into_parts();
    let (ctx, grant) = RequestContext::load_for_api(state, &parts).await?;
    ctx.viewer.require(role)?;
    if let Some(scope) = scope.filter(|scope| !grant.scopes.contains(scope)) {
        return Err(Denied::NeedsScope(scope).into());
    }
    let _turn = if needs_turn { Some(state.capacity.staff_turn().await?) } else { None };
    let is_logged = role != Role::Learner && !matches!(parts.method, Method::GET | Method::HEAD);
    let action = format!("Called {} {:.200} with the token “{}”", parts.method, parts.uri.to_string(), grant.label);
    parts.extensions.insert(ctx.clone());
    parts.extensions.insert(Arc::new(grant));
    let response = next.run(Request::from_parts(parts, body)).await;
    if is_logged
        && response.status().is_success()
        && let Err(error) = log::record(&ctx.app.pool, &ctx.viewer, &action, None).await
    {
        tracing::error!("an API call was not logged: {error}");
    }
    Ok(response)
}
