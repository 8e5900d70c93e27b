//! The routes that learning platforms use.

mod launch;
mod register;

use std::sync::Arc;

use axum::{Json, extract::State, response::IntoResponse};

use super::{
    ServerState,
    response::HandlerResult,
    routes::{
        Access::{AlwaysOpen, Static},
        Route, get, post,
    },
};
use crate::lti::keys;

pub fn routes() -> Vec<Route> {
    vec![
        get("/lti/jwks", Static, public_keys),
        get("/lti/login", AlwaysOpen, launch::login).for_platforms(),
        post("/lti/login", AlwaysOpen, launch::posted_login).for_platforms(),
        post("/lti/launch", AlwaysOpen, launch::launch).for_platforms(),
        // The platform that an administrator gave the secret link to may frame these two, though it is not registered yet.
        get("/lti/register/{token}", AlwaysOpen, register::page),
        post("/lti/register/{token}", AlwaysOpen, register::submit),
    ]
}

async fn public_keys(State(state): State<Arc<ServerState>>) -> HandlerResult {
    Ok(Json(keys::public(&state.app.pool).await?).into_response())
}
