//! LTI 1.3 Advantage, as a tool: launches, deep links, rosters and scores.

pub mod courses;
pub mod deep_link;
pub mod keys;
pub mod launch;
pub mod registration;
pub mod roster;
pub mod scores;

use serde::Deserialize;
use serde_json::json;
use sqlx::PgPool;

use crate::{
    accounts::identities::Identity, admin::platforms::Platform, classes::ClassRole, error::AppResult,
    platform::outbound::Call,
};

const CLAIM: &str = "https://purl.imsglobal.org/spec/lti/claim/";
const SCORE_SCOPE: &str = "https://purl.imsglobal.org/spec/lti-ags/scope/score";
const ROSTER_SCOPE: &str = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly";

pub fn identity<'a>(platform: &'a Platform, subject: &'a str) -> Identity<'a> {
    Identity { issuer: &platform.issuer, client_id: &platform.client_id, subject }
}

fn is_id(text: &str) -> bool {
    (1..=255).contains(&text.len()) && !text.contains('\0')
}

/// Goes by course roles alone, and not by roles in the institution or the system. Rosters give their short forms.
fn course_role(roles: &[String]) -> Option<ClassRole> {
    let role_of = |role: &String| match role
        .strip_prefix("http://purl.imsglobal.org/vocab/lis/v2/membership")
        .unwrap_or(role)
        .trim_start_matches(['#', '/'])
    {
        "Instructor" | "Administrator" | "ContentDeveloper" | "TeachingAssistant" => Some(ClassRole::Instructor),
        "Learner" => Some(ClassRole::Student),
        role if role.starts_with("Instructor#") => Some(ClassRole::Instructor),
        role if role.starts_with("Learner#") => Some(ClassRole::Student),
        _ => None,
    };
    roles.iter().filter_map(role_of).max()
}

async fn access_token(pool: &PgPool, platform: &Platform, scope: &str) -> AppResult<String> {
    #[derive(Deserialize)]
    struct Granted {
        access_token: String,
    }

    let audience = if platform.audience.is_empty() { &platform.token_url } else { &platform.audience };
    let claims =
        json!({"iss": platform.client_id, "sub": platform.client_id, "aud": audience, "jti": uuid::Uuid::new_v4()});
    let assertion = keys::sign(pool, claims).await?;
    let form = form_urlencoded::Serializer::new(String::new())
        .append_pair("grant_type", "client_credentials")
        .append_pair("client_assertion_type", "urn:ietf:params:oauth:client-assertion-type:jwt-bearer")
        .append_pair("client_assertion", &assertion)
        .append_pair("scope", scope)
        .finish();
    let call = Call { body: Some(("application/x-www-form-urlencoded", form)), ..Call::to(&platform.token_url) };
    Ok(call.json::<Granted>().await?.access_token)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_course_roles_count() {
        let role = |ends: &[&str]| {
            course_role(
                &ends.iter().map(|end| format!("http://purl.imsglobal.org/vocab/lis/v2/{end}")).collect::<Vec<_>>(),
            )
        };
        assert_eq!(
            role(&["institution/person#Instructor", "system/person#Administrator", "membership#Learner"]),
            Some(ClassRole::Student)
        );
        assert_eq!(
            role(&["membership#Learner", "membership/Instructor#TeachingAssistant"]),
            Some(ClassRole::Instructor)
        );
        assert_eq!(role(&["membership/Learner#Instructor"]), Some(ClassRole::Student));
        assert_eq!(role(&["membership#Mentor", "institution/person#Student"]), None);
        assert_eq!(course_role(&["Learner".into()]), Some(ClassRole::Student));
    }
}
