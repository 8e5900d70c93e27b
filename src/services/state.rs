//! The `state` of a sign-in that passes through a provider or a platform. Only the browser that began it can finish it.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Serialize, de::DeserializeOwned};

use super::Context;
use crate::error::Refusal;

const LIFETIME: TimeDelta = TimeDelta::minutes(15);

/// `holder` is a secret that only that browser has.
pub fn seal(ctx: &Context, holder: &str, value: &impl Serialize) -> String {
    ctx.app.states.encrypt(holder.as_bytes(), serde_json::json!([Utc::now() + LIFETIME, value]).to_string().as_bytes())
}

pub fn open<T: DeserializeOwned>(ctx: &Context, holder: &str, sealed: &str) -> Result<T, Refusal> {
    let plain = ctx.app.states.decrypt(holder.as_bytes(), sealed).ok_or(Refusal::State)?;
    let (expiry, value): (DateTime<Utc>, T) = serde_json::from_slice(&plain).map_err(|_| Refusal::State)?;
    if expiry > Utc::now() { Ok(value) } else { Err(Refusal::State) }
}
