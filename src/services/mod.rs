//! Use cases that span features, or that need more from a request than its viewer. Pages call these, and so can an API.

pub mod account;
pub mod answers;
pub mod calendar_feed;
pub mod classes;
pub mod confirm;
mod context;
pub mod discussion;
pub mod download;
pub mod flashcards;
pub mod launch;
pub mod lessons;
pub mod offline;
pub mod progress;
pub mod question;
pub mod recovery;
pub mod search;
pub mod sign_in;
pub mod sign_up;
pub mod single_sign_on;
pub mod sittings;
mod state;
pub mod two_step;

use sqlx::PgPool;

pub use self::context::{Context, Device, SessionChange, Subject};
use crate::{
    accounts::oidc::Provider,
    admin::site_config::SiteConfigCache,
    bank::{BankCache, search::SearchCache},
    discussion::{rendering::CommentCache, view_token::ViewTokenKey},
    domain::ticket::Secret,
    lti::launch::KeyCache,
    platform::{cipher::Cipher, database, rate_limit::RateLimits, warm_pool::WarmPool},
    study::readiness::LogCache,
};

pub struct AppSettings {
    pub rate_limits: bool,
    /// Whether there is a mail server to send through.
    pub has_mail: bool,
    pub provider: Option<Provider>,
}

/// The state that all of a process's requests share.
pub struct App {
    pub pool: PgPool,
    pub warm_pool: WarmPool,
    pub bank_cache: BankCache,
    pub comment_cache: CommentCache,
    search_cache: SearchCache,
    pub secret: Secret,
    pub view_tokens: ViewTokenKey,
    /// Encrypts a new link or code on its way to the page that shows it.
    pub new_secrets: Cipher,
    pub has_mail: bool,
    /// The single sign-on provider.
    pub provider: Option<Provider>,
    platform_keys: KeyCache,
    /// Encrypts the state of a sign-in on its way through a provider or a platform.
    states: Cipher,
    site_config: SiteConfigCache,
    logs: LogCache,
    limits: RateLimits,
}

impl App {
    pub async fn new(pool: PgPool, settings: AppSettings) -> sqlx::Result<Self> {
        let warm_pool = WarmPool::new(pool.clone());
        let secret = database::secret(&pool).await?;
        Ok(Self {
            bank_cache: BankCache::new(warm_pool.clone()),
            comment_cache: CommentCache::default(),
            search_cache: SearchCache::default(),
            secret: Secret::new(&secret),
            view_tokens: ViewTokenKey::new(&secret),
            new_secrets: Cipher::new("new-secret", &secret),
            has_mail: settings.has_mail,
            provider: settings.provider,
            platform_keys: KeyCache::default(),
            states: Cipher::new("sign-in-state", &secret),
            site_config: SiteConfigCache::default(),
            logs: LogCache::default(),
            limits: RateLimits { pool: pool.clone(), enabled: settings.rate_limits },
            warm_pool,
            pool,
        })
    }
}
