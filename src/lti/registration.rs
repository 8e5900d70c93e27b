//! Dynamic registration: reading a platform's description, and giving it the site's.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{ROSTER_SCOPE, SCORE_SCOPE};
use crate::{
    admin::platforms::{Platform, origin_of},
    platform::outbound::{Call, Failure, OutboundError},
};

const TOOL: &str = "https://purl.imsglobal.org/spec/lti-tool-configuration";

#[derive(Deserialize)]
struct Configuration {
    issuer: String,
    authorization_endpoint: String,
    token_endpoint: String,
    jwks_uri: String,
    registration_endpoint: String,
    authorization_server: Option<String>,
}

pub struct Tool<'a> {
    pub name: &'a str,
    pub origin: &'a str,
}

/// Returns the platform, which the caller must store.
pub async fn register(tool: Tool<'_>, configuration_url: &str, token: Option<&str>) -> Result<Platform, OutboundError> {
    let Tool { name, origin } = tool;
    let configuration: Configuration = Call::to(configuration_url).json().await?;
    let launch_url = format!("{origin}/lti/launch");
    let description = json!({
        "application_type": "web",
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        "token_endpoint_auth_method": "private_key_jwt",
        "client_name": name,
        "initiate_login_uri": format!("{origin}/lti/login"),
        "redirect_uris": [launch_url],
        "jwks_uri": format!("{origin}/lti/jwks"),
        "scope": format!("{SCORE_SCOPE} {ROSTER_SCOPE}"),
        TOOL: {
            "domain": origin.split_once("://").map(|(_, host)| host),
            "target_link_uri": launch_url,
            "claims": ["iss", "sub", "name", "given_name", "family_name"],
            "messages": [{"type": "LtiDeepLinkingRequest", "target_link_uri": launch_url, "placements": ["assignment_selection", "link_selection"]}],
        },
    });
    let call = Call {
        bearer: token,
        body: Some(("application/json", description.to_string())),
        ..Call::to(&configuration.registration_endpoint)
    };
    let registered: Value = call.json().await?;
    let no_client_id = || OutboundError::new(call.url, Failure::Unreadable("it has no client_id".into()));
    let own_origin = origin_of(configuration_url).unwrap_or_default();
    Ok(Platform {
        id: Default::default(),
        name: own_origin.rsplit('/').next().unwrap_or_default().into(),
        client_id: registered["client_id"].as_str().ok_or_else(no_client_id)?.into(),
        deployments: Vec::from_iter(registered[TOOL]["deployment_id"].as_str().map(String::from)),
        issuer: configuration.issuer,
        auth_url: configuration.authorization_endpoint,
        token_url: configuration.token_endpoint,
        jwks_url: configuration.jwks_uri,
        audience: configuration.authorization_server.unwrap_or_default(),
        // A hosted Canvas has one issuer for every school, and each school's own site does the framing.
        frame_origins: vec![own_origin],
    })
}
