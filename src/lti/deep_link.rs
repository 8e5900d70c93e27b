//! Telling a platform which assignment its teacher has chosen.

use serde_json::json;
use sqlx::PgPool;

use super::{CLAIM, keys};
use crate::{admin::platforms::Platform, classes::assignments::Assignment, domain::viewer::DeepLink};

pub struct Choice<'a> {
    pub platform: &'a Platform,
    pub deployment: &'a str,
    pub request: &'a DeepLink,
    pub launch_url: &'a str,
    /// `None` cancels.
    pub assignment: Option<&'a Assignment>,
}

pub async fn response(pool: &PgPool, choice: Choice<'_>) -> sqlx::Result<String> {
    let item = |assignment: &Assignment| {
        json!({
            "type": "ltiResourceLink",
            "title": assignment.rules.title,
            "url": choice.launch_url,
            "custom": {"assignment": assignment.id.to_string()},
            "lineItem": {"label": assignment.rules.title, "scoreMaximum": 100},
        })
    };
    let mut claims = json!({
        "iss": choice.platform.client_id,
        "aud": choice.platform.issuer,
        "nonce": uuid::Uuid::new_v4(),
        format!("{CLAIM}message_type"): "LtiDeepLinkingResponse",
        format!("{CLAIM}version"): "1.3.0",
        format!("{CLAIM}deployment_id"): choice.deployment,
        "https://purl.imsglobal.org/spec/lti-dl/claim/content_items": Vec::from_iter(choice.assignment.map(item)),
    });
    if let Some(data) = &choice.request.data {
        claims["https://purl.imsglobal.org/spec/lti-dl/claim/data"] = json!(data);
    }
    keys::sign(pool, claims).await
}
