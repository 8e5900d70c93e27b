//! The site's OpenID Connect provider: the code flow, with PKCE.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use chrono::{TimeDelta, Utc};
use openidconnect::{
    AuthType, AuthorizationCode, ClaimsVerificationError, ClientId, ClientSecret, CsrfToken, DiscoveryError,
    EndpointMaybeSet, EndpointNotSet, EndpointSet, IssuerUrl, Nonce, OAuth2TokenResponse, PkceCodeChallenge,
    PkceCodeVerifier, RedirectUrl, RequestTokenError, Scope, SignatureVerificationError, TokenResponse,
    core::{
        CoreAuthPrompt, CoreAuthenticationFlow, CoreClient, CoreClientAuthMethod, CoreIdToken, CoreProviderMetadata,
    },
};
use serde::Deserialize;
use serde_json::Value;

use crate::{
    error::{AppResult, Refusal},
    platform::outbound::{self, Call, Failure, OutboundError},
};

const METADATA_LIFETIME: Duration = Duration::from_secs(3600);
const CLOCK_SKEW: TimeDelta = TimeDelta::minutes(1);
const GOOGLE: &str = "https://accounts.google.com";
const ENTRA: &str = "https://login.microsoftonline.com/";

type Client =
    CoreClient<EndpointSet, EndpointNotSet, EndpointNotSet, EndpointNotSet, EndpointMaybeSet, EndpointMaybeSet>;

pub struct Provider {
    issuer: IssuerUrl,
    client_id: String,
    secret: Option<String>,
    metadata: Mutex<Option<(Instant, Arc<CoreProviderMetadata>)>>,
}

/// What both halves of one sign-in must agree on.
pub struct Exchange<'a> {
    pub redirect_url: &'a str,
    pub nonce: &'a str,
    pub verifier: &'a str,
    /// Whether the person must give the provider their credentials again.
    pub is_fresh: bool,
}

/// What the provider says of someone.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Person {
    pub sub: String,
    pub preferred_username: Option<String>,
    pub email: Option<String>,
    /// Some providers send it as a string.
    email_verified: Value,
    /// Google's Workspace domain.
    hd: Option<String>,
}

impl Person {
    pub fn verified_email(&self) -> Option<&str> {
        if self.email_verified == true || self.email_verified == "true" { self.email.as_deref() } else { None }
    }
}

impl Provider {
    pub fn new(issuer: &str, client_id: String, secret: Option<String>) -> Option<Self> {
        outbound::secure_url(issuer)?;
        Some(Self { issuer: IssuerUrl::new(issuer.into()).ok()?, client_id, secret, metadata: Mutex::default() })
    }

    pub fn issuer(&self) -> &str {
        self.issuer.as_str()
    }

    /// Returns the domain that the provider vouches for, in lower case.
    pub fn domain_of(&self, person: &Person) -> Option<String> {
        let address = match self.issuer() {
            // Anyone can make a Google account with an address at any domain.
            GOOGLE => return person.hd.as_deref().map(str::to_lowercase),
            // Entra does not verify email addresses, but a tenant must own the domain of its users' names.
            issuer if issuer.starts_with(ENTRA) => person.preferred_username.as_deref(),
            _ => person.verified_email(),
        };
        Some(address?.rsplit_once('@')?.1.to_lowercase())
    }

    fn unreadable(&self, cause: impl ToString) -> OutboundError {
        OutboundError::new(self.issuer(), Failure::Unreadable(cause.to_string()))
    }

    /// Reads the provider's description and keys afresh.
    pub async fn discover(&self) -> Result<Arc<CoreProviderMetadata>, OutboundError> {
        let metadata = CoreProviderMetadata::discover_async(self.issuer.clone(), &outbound::send).await;
        let metadata = Arc::new(metadata.map_err(|error| match error {
            DiscoveryError::Request(error) => error,
            DiscoveryError::Response(status, ..) => {
                OutboundError::new(self.issuer(), Failure::Status(status, String::new()))
            }
            other => self.unreadable(other),
        })?);
        *self.metadata.lock().unwrap_or_else(PoisonError::into_inner) = Some((Instant::now(), metadata.clone()));
        Ok(metadata)
    }

    async fn metadata(&self) -> Result<Arc<CoreProviderMetadata>, OutboundError> {
        let cached = self.metadata.lock().unwrap_or_else(PoisonError::into_inner).clone();
        match cached {
            Some((read_at, metadata)) if read_at.elapsed() < METADATA_LIFETIME => Ok(metadata),
            _ => self.discover().await,
        }
    }

    fn client(&self, metadata: &CoreProviderMetadata, exchange: &Exchange<'_>) -> Result<Client, OutboundError> {
        let methods = metadata.token_endpoint_auth_methods_supported();
        let takes_basic = methods.is_none_or(|methods| methods.contains(&CoreClientAuthMethod::ClientSecretBasic));
        let redirect_url = RedirectUrl::new(exchange.redirect_url.into()).map_err(|error| self.unreadable(error))?;
        let client = CoreClient::from_provider_metadata(
            metadata.clone(),
            ClientId::new(self.client_id.clone()),
            self.secret.clone().map(ClientSecret::new),
        );
        Ok(client.set_redirect_uri(redirect_url).set_auth_type(if takes_basic {
            AuthType::BasicAuth
        } else {
            AuthType::RequestBody
        }))
    }

    pub async fn authorization_url(&self, exchange: &Exchange<'_>, state: String) -> Result<String, OutboundError> {
        let client = self.client(&*self.metadata().await?, exchange)?;
        let nonce = Nonce::new(exchange.nonce.into());
        let mut request = client
            .authorize_url(CoreAuthenticationFlow::AuthorizationCode, || CsrfToken::new(state), || nonce)
            .add_scopes(["email", "profile"].map(|scope| Scope::new(scope.into())))
            .set_pkce_challenge(PkceCodeChallenge::from_code_verifier_sha256(&PkceCodeVerifier::new(
                exchange.verifier.into(),
            )));
        if exchange.is_fresh {
            request = request.add_prompt(CoreAuthPrompt::Login).set_max_age(Duration::ZERO);
        }
        Ok(request.url().0.into())
    }

    /// Trades the code that the provider sent back for who the person is.
    pub async fn identify(&self, exchange: &Exchange<'_>, code: &str) -> AppResult<Person> {
        let metadata = self.metadata().await?;
        let client = self.client(&metadata, exchange)?;
        let request =
            client.exchange_code(AuthorizationCode::new(code.into())).map_err(|error| self.unreadable(error))?;
        let tokens = match request
            .set_pkce_verifier(PkceCodeVerifier::new(exchange.verifier.into()))
            .request_async(&outbound::send)
            .await
        {
            Ok(tokens) => tokens,
            Err(RequestTokenError::Request(error)) => return Err(error.into()),
            Err(RequestTokenError::ServerResponse(reply)) => {
                return Err(Refusal::Declined(format!("{:.60}", reply.error().to_string())).into());
            }
            // The error would quote the reply, which may hold tokens.
            Err(_) => return Err(Refusal::Unreadable.into()),
        };
        let token = tokens.id_token().ok_or(Refusal::Unreadable)?;
        match verify(&client, token, exchange) {
            // The provider may have changed its keys.
            Err(Refusal::Signature) => verify(&self.client(&*self.discover().await?, exchange)?, token, exchange)?,
            verified => verified?,
        }
        let person: Person =
            jsonwebtoken::dangerous::insecure_decode_claims(token.to_string()).map_err(|_| Refusal::Unreadable)?;
        let Some(url) = metadata.userinfo_endpoint().filter(|_| person.email.is_none()) else { return Ok(person) };
        let details: Result<Person, _> =
            Call { bearer: Some(tokens.access_token().secret()), ..Call::to(url) }.json().await;
        Ok(match details {
            Ok(details) if details.sub == person.sub => Person {
                hd: person.hd,
                preferred_username: person.preferred_username.or(details.preferred_username),
                ..details
            },
            _ => person,
        })
    }
}

fn verify(client: &Client, token: &CoreIdToken, exchange: &Exchange<'_>) -> Result<(), Refusal> {
    let verifier = client.id_token_verifier().set_time_fn(|| Utc::now() - CLOCK_SKEW);
    let claims = token.claims(&verifier, &Nonce::new(exchange.nonce.into())).map_err(|error| match error {
        ClaimsVerificationError::Expired(_) => Refusal::Expired,
        ClaimsVerificationError::InvalidAudience(_) => Refusal::Audience,
        ClaimsVerificationError::InvalidIssuer(_) => Refusal::Issuer,
        ClaimsVerificationError::InvalidNonce(_) => Refusal::Nonce,
        ClaimsVerificationError::SignatureVerification(
            SignatureVerificationError::NoSignature
            | SignatureVerificationError::DisallowedAlg(_)
            | SignatureVerificationError::UnsupportedAlg(_),
        ) => Refusal::Algorithm,
        ClaimsVerificationError::SignatureVerification(_) => Refusal::Signature,
        _ => Refusal::Unreadable,
    })?;
    if claims.subject().is_empty() || claims.subject().len() > 255 || claims.subject().contains('\0') {
        return Err(Refusal::Claim("sub"));
    }
    let is_stale = claims.auth_time().is_some_and(|at| Utc::now() - at > TimeDelta::minutes(10));
    if exchange.is_fresh && is_stale { Err(Refusal::Claim("auth_time")) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_provider_vouches_for_a_domain_in_its_own_way() {
        let domain = |issuer: &str, claims: Value| {
            Provider::new(issuer, String::new(), None).unwrap().domain_of(&serde_json::from_value(claims).unwrap())
        };
        let claims = serde_json::json!({"email": "a@Mail.example", "email_verified": "true", "preferred_username": "a@tenant.example"});
        assert_eq!(domain("https://id.example", claims.clone()).as_deref(), Some("mail.example"));
        assert_eq!(domain(&format!("{ENTRA}tenant/v2.0"), claims.clone()).as_deref(), Some("tenant.example"));
        assert_eq!(domain(GOOGLE, claims), None);
        assert_eq!(domain("https://id.example", serde_json::json!({"email": "a@mail.example"})), None);
    }
}
