//! The site's pages. Handlers parse a request, call one use case and render. They hold no SQL, and open no transaction.

mod accounts;
mod admin;
mod api;
mod assets;
mod author;
mod browse;
mod classes;
mod client;
mod context;
mod cookies;
mod discussion;
mod error;
mod etag;
mod form;
mod forms;
mod headers;
mod health;
mod home;
mod humanize;
mod item_analysis;
mod layout;
mod learn;
mod lti;
mod moderation;
mod observe;
mod offline;
mod overload;
mod pager;
mod progress;
mod question;
mod response;
pub mod routes;
mod search;
pub mod server;
mod share_card;
mod sittings;

use std::sync::Arc;

use ipnet::IpNet;

use crate::services::App;

#[cfg_attr(test, derive(Default))]
pub struct ServerSettings {
    /// The site's public URL, with no trailing slash. Without it, each request's `Host` is used.
    pub public_url: Option<String>,
    /// The only peers whose `X-Forwarded-*` headers are trusted.
    pub trusted_proxies: Vec<IpNet>,
    pub log_requests: bool,

    /// The most requests that may be in flight at once.
    pub max_requests: usize,
}

/// State shared by all requests.
pub struct ServerState {
    app: Arc<App>,
    settings: ServerSettings,
    metrics: observe::Metrics,
    capacity: overload::Capacity,
}

impl ServerState {
    pub fn new(app: Arc<App>, settings: ServerSettings) -> Self {
        assets::prepare();
        Self {
            app,
            metrics: observe::Metrics::new(),
            capacity: overload::Capacity::new(settings.max_requests),
            settings,
        }
    }
}
