//! Checking the token that a platform sends with a launch.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use chrono::Utc;
use jsonwebtoken::{Algorithm, DecodingKey, Validation, errors::ErrorKind, jwk::Jwk};
use quick_cache::sync::Cache;
use serde::Deserialize;
use serde_json::Value;

use super::{CLAIM, course_role, is_id};
use crate::{
    admin::platforms::{Platform, origin_of},
    classes::ClassRole,
    domain::{ids::AssignmentId, viewer::DeepLink},
    error::{AppResult, Refusal},
    platform::outbound::Call,
};

const CLOCK_SKEW_SECONDS: u64 = 60;
const KEYS_LIFETIME: Duration = Duration::from_secs(3600);
/// Tokens with made-up key ids cannot make the site ask a platform for its keys more often than this.
const REFETCH_AFTER: Duration = Duration::from_secs(1);

/// A launch whose signature and claims have been checked.
pub struct VerifiedLaunch {
    pub subject: String,
    /// It is empty if the platform withholds it.
    pub name: String,
    pub role: ClassRole,
    pub deployment: String,
    pub context: String,
    pub course_title: String,
    pub roster_url: Option<String>,
    pub line_item_url: Option<String>,
    /// What its link names. A teacher can edit that, so it may be another class's.
    pub assignment: Option<AssignmentId>,
    pub deep_link: Option<DeepLink>,
}

/// Each platform's public keys, by their URL.
pub struct KeyCache(Cache<String, (Instant, Arc<Vec<Jwk>>)>);

impl Default for KeyCache {
    fn default() -> Self {
        Self(Cache::new(200))
    }
}

impl KeyCache {
    async fn find(&self, url: &str, id: Option<&str>) -> AppResult<DecodingKey> {
        #[derive(Deserialize)]
        struct KeySet {
            keys: Vec<Value>,
        }

        let pick = |keys: &[Jwk]| {
            let key = keys.iter().find(|key| key.common.key_id.as_deref() == id || (id.is_none() && keys.len() == 1));
            key.and_then(|key| DecodingKey::from_jwk(key).ok()).ok_or(Refusal::Signature)
        };
        if let Some((read_at, keys)) = self.0.get(url) {
            let lifetime = if pick(&keys).is_ok() { KEYS_LIFETIME } else { REFETCH_AFTER };
            if read_at.elapsed() < lifetime {
                return Ok(pick(&keys)?);
            }
        }
        // A key of a kind that is not known here must not spoil the others.
        let keys =
            Call::to(url).json::<KeySet>().await?.keys.into_iter().filter_map(|key| serde_json::from_value(key).ok());
        let keys = Arc::new(keys.collect::<Vec<Jwk>>());
        self.0.insert(url.into(), (Instant::now(), keys.clone()));
        Ok(pick(&keys)?)
    }
}

pub async fn verify(keys: &KeyCache, platform: &Platform, token: &str, nonce: &str) -> AppResult<VerifiedLaunch> {
    // A header that names no algorithm, or `none`, cannot be decoded.
    let header = jsonwebtoken::decode_header(token)
        .ok()
        .filter(|header| header.alg == Algorithm::RS256)
        .ok_or(Refusal::Algorithm)?;
    let mut validation = Validation::new(Algorithm::RS256);
    validation.set_issuer(&[&platform.issuer]);
    validation.set_audience(&[&platform.client_id]);
    validation.set_required_spec_claims(&["exp", "iss", "aud"]);
    validation.validate_nbf = true;
    validation.leeway = CLOCK_SKEW_SECONDS;
    let key = keys.find(&platform.jwks_url, header.kid.as_deref()).await?;
    let claims: Value = jsonwebtoken::decode(token, &key, &validation).map(|token| token.claims).map_err(|error| {
        match error.kind() {
            ErrorKind::ExpiredSignature | ErrorKind::ImmatureSignature => Refusal::Expired,
            ErrorKind::InvalidIssuer => Refusal::Issuer,
            ErrorKind::InvalidAudience => Refusal::Audience,
            ErrorKind::MissingRequiredClaim(_) | ErrorKind::InvalidClaimFormat(_) | ErrorKind::Json(_) => {
                Refusal::Unreadable
            }
            _ => Refusal::Signature,
        }
    })?;
    let has_other_audiences = claims["aud"].as_array().is_some_and(|all| all.len() > 1);
    if (has_other_audiences || !claims["azp"].is_null()) && claims["azp"] != platform.client_id {
        return Err(Refusal::Audience.into());
    } else if claims["iat"].as_f64().ok_or(Refusal::Claim("iat"))?
        > (Utc::now().timestamp() + CLOCK_SKEW_SECONDS as i64) as f64
    {
        return Err(Refusal::Expired.into());
    } else if claims["nonce"] != nonce {
        return Err(Refusal::Nonce.into());
    }
    Ok(read(platform, &claims)?)
}

fn read(platform: &Platform, claims: &Value) -> Result<VerifiedLaunch, Refusal> {
    let claim = |name: &str| &claims[format!("{CLAIM}{name}")];
    let id = |name, value: &Value| value.as_str().filter(|id| is_id(id)).map(String::from).ok_or(Refusal::Claim(name));
    let url = |value: &Value| {
        value
            .as_str()
            .filter(|url| url.len() < 2000 && !url.contains('\0') && origin_of(url).is_some())
            .map(String::from)
    };
    let deployment = id("deployment_id", claim("deployment_id"))?;
    if !platform.deployments.contains(&deployment) {
        return Err(Refusal::Deployment(deployment));
    } else if claim("version") != "1.3.0" {
        return Err(Refusal::Claim("version"));
    }
    let role = course_role(&Vec::deserialize(claim("roles")).unwrap_or_default()).ok_or(Refusal::NoCourseRole)?;
    let settings = &claims["https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"];
    let deep_link = match claim("message_type").as_str() {
        Some("LtiResourceLinkRequest") => None,
        Some("LtiDeepLinkingRequest") if role == ClassRole::Instructor => Some(DeepLink {
            return_url: url(&settings["deep_link_return_url"]).ok_or(Refusal::Claim("deep_linking_settings"))?,
            data: settings["data"].as_str().map(String::from),
        }),
        _ => return Err(Refusal::Claim("message_type")),
    };
    let context = claim("context");
    let assignment = &claim("custom")["assignment"];
    Ok(VerifiedLaunch {
        subject: id("sub", &claims["sub"])?,
        name: claims["name"].as_str().unwrap_or_default().into(),
        role,
        deployment,
        context: id("context", &context["id"])?,
        course_title: context["title"].as_str().or(context["label"].as_str()).unwrap_or_default().into(),
        roster_url: url(
            &claims["https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"]["context_memberships_url"],
        ),
        line_item_url: url(&claims["https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"]["lineitem"]),
        assignment: assignment.as_i64().or_else(|| assignment.as_str()?.parse().ok()).map(AssignmentId),
        deep_link,
    })
}
