//! What lets the site be installed: its manifest, and the page that works with no network.

use askama::Template;
use axum::{http::header, response::IntoResponse};
use serde_json::json;

use super::{
    assets,
    context::RequestContext,
    layout::Layout,
    response::{HandlerResult, render},
    routes::{Access, Route, get},
};

pub fn routes() -> Vec<Route> {
    vec![
        get("/offline", Access::Anyone, page),
        get("/manifest.webmanifest", Access::AlwaysOpen, manifest).follows_bank(),
    ]
}

/// The page holds no questions. Its script shows the sessions that are on the device.
#[derive(Template)]
#[template(path = "offline.html")]
struct OfflinePage {
    layout: Layout,
    /// The URL of every script, to be cached with the page.
    scripts: Vec<String>,
}

async fn page(ctx: RequestContext) -> HandlerResult {
    render(&OfflinePage {
        layout: Layout::new(&ctx, "Offline practice").script("offline.js"),
        scripts: assets::script_urls(),
    })
}

async fn manifest(ctx: RequestContext) -> HandlerResult {
    let name = &ctx.site.settings.name;
    let icon = |size: u32| {
        let src = assets::url(&format!("icon-{size}.png"));
        json!({"src": src, "sizes": format!("{size}x{size}"), "type": "image/png", "purpose": "any maskable"})
    };
    let manifest = json!({
        "id": "/",
        "name": name,
        "short_name": name,
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": "#f6f7f9",
        "theme_color": ctx.site.appearance.accent().to_string(),
        "icons": [icon(192), icon(512)],
        "shortcuts": [{"name": "Offline practice", "url": "/offline"}],
    });
    Ok(([(header::CONTENT_TYPE, "application/manifest+json")], manifest.to_string()).into_response())
}
