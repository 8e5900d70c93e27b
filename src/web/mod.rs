//! The site's pages. Handlers parse a request, call features and render; they hold no SQL.

mod accounts;
mod admin;
mod assets;
mod attention;
mod author;
mod browse;
mod client;
mod discussion;
mod error;
mod form;
mod headers;
mod health;
mod layout;
mod moderation;
mod observe;
mod overload;
mod pager;
mod progress;
mod question;
mod revalidate;
pub mod routes;
pub mod server;
mod sittings;
mod visit;
mod words;

use ipnet::IpNet;
use sqlx::PgPool;

use crate::{
    admin::face::KeptFace,
    bank::Shelf,
    discussion::{rendering::Renderings, seal::Seal},
    domain::ticket::Secret,
    platform::{database, express::Express, rate_limit::RateLimits},
    study::readiness::Logs,
};

#[cfg_attr(test, derive(Default))]
pub struct Settings {
    /// The address that visitors use, with no slash at the end. Without it, each request's `Host` is used.
    pub public_url: Option<String>,
    /// The only peers whose `X-Forwarded-*` headers are believed.
    pub trusted_proxies: Vec<IpNet>,
    pub rate_limits: bool,
    pub log_requests: bool,
    /// Whether there is a mail server to send through.
    pub mail: bool,
    /// How many requests may be under way at once.
    pub max_requests: usize,
}

/// What all requests share.
pub struct App {
    pool: PgPool,
    express: Express,
    face: KeptFace,
    shelf: Shelf,
    secret: Secret,
    seal: Seal,
    renderings: Renderings,
    logs: Logs,
    limits: RateLimits,
    settings: Settings,
    metrics: observe::Metrics,
    capacity: overload::Capacity,
}

impl App {
    pub async fn new(pool: PgPool, settings: Settings) -> sqlx::Result<Self> {
        assets::prepare();
        let (express, secret) = (Express::new(pool.clone()), database::secret(&pool).await?);
        Ok(Self {
            shelf: Shelf::new(express.clone()),
            face: KeptFace::default(),
            secret: Secret::new(&secret),
            seal: Seal::new(&secret),
            renderings: Renderings::default(),
            logs: Logs::default(),
            limits: RateLimits { pool: pool.clone(), enabled: settings.rate_limits },
            metrics: observe::Metrics::new(),
            capacity: overload::Capacity::new(settings.max_requests),
            express,
            settings,
            pool,
        })
    }
}
