//! The stylesheet, scripts and images.

use std::{collections::HashMap, io::Read, sync::LazyLock};

use axum::{
    http::{HeaderMap, header},
    response::IntoResponse,
};
use flate2::{Compression, read::GzEncoder};
use rust_embed::Embed;

use super::{
    client::header_text,
    context::RequestContext,
    etag::{ETag, IfNoneMatch},
    form::Path,
    headers::{Caching, IMAGE_POLICY},
    routes::{Access, Route, get},
};
use crate::{bank::media, domain::viewer::Viewer, error::Resource, web::response::HandlerResult};

#[derive(Embed)]
#[folder = "static"]
struct Assets;

fn concat_files(folder: &str) -> Vec<u8> {
    let mut names: Vec<_> = Assets::iter().filter(|name| name.starts_with(folder)).collect();
    names.sort();
    names.iter().filter_map(|name| Assets::get(name)).flat_map(|file| file.data.into_owned()).collect()
}

struct File {
    media_type: &'static str,
    plain: Vec<u8>,
    gzipped: Vec<u8>,
}

impl File {
    fn new(media_type: &'static str, plain: Vec<u8>) -> Self {
        let mut gzipped = Vec::new();
        GzEncoder::new(&plain[..], Compression::best()).read_to_end(&mut gzipped).expect("memory can be read");
        Self { media_type, plain, gzipped }
    }
}

/// The static files by name. Each folder in `static/css` is served as one stylesheet, in the order of its files' names.
/// `site` has all that an unanswered question needs, and `pages` has the rest.
static FILES: LazyLock<HashMap<String, File>> = LazyLock::new(|| {
    let files = Assets::iter().filter_map(|name| {
        let media_type = match name.rsplit_once('.')?.1 {
            "js" => "text/javascript; charset=utf-8",
            "svg" => "image/svg+xml",
            "png" => "image/png",
            _ => return None,
        };
        Some((name.to_string(), File::new(media_type, Assets::get(&name)?.data.into_owned())))
    });
    let stylesheet = |name: &str| {
        (format!("{name}.css"), File::new("text/css; charset=utf-8", concat_files(&format!("css/{name}/"))))
    };
    files.chain(["site", "pages"].map(stylesheet)).collect()
});

/// A digest of all the assets. It is in every asset's URL, so that assets can be cached forever and a script imports
/// modules of its own version.
static VERSION: LazyLock<String> = LazyLock::new(|| media::digest(&concat_files(""))[..10].to_owned());

/// Compresses every file at startup, so that no request has to wait for compression.
pub fn prepare() {
    LazyLock::force(&FILES);
}

pub fn url(name: &str) -> String {
    format!("/static/{}/{name}", *VERSION)
}

pub fn script_urls() -> Vec<String> {
    Assets::iter().filter(|name| name.starts_with("js/") && name.ends_with(".js")).map(|name| url(&name)).collect()
}

pub fn routes() -> Vec<Route> {
    vec![
        get("/static/{version}/{*name}", Access::Static, asset),
        get("/favicon.ico", Access::Static, async |request: HeaderMap| file(&request, "icon.svg", Caching::Revalidate)),
        // The worker's URL is under `/sittings`, so it needs this header to control the whole site.
        get("/sittings/offline.js", Access::Static, async |request: HeaderMap| {
            ([("service-worker-allowed", "/")], file(&request, "worker/offline.js", Caching::Revalidate))
        }),
        get("/media/{digest}", Access::Anyone, image),
    ]
}

async fn asset(request: HeaderMap, Path((version, name)): Path<(String, String)>) -> HandlerResult {
    file(&request, &name, if version == *VERSION { Caching::Forever } else { Caching::Revalidate })
}

fn file(request: &HeaderMap, name: &str, caching: Caching) -> HandlerResult {
    let file = FILES.get(name).ok_or(Resource::File)?;
    let tag = ETag::of(&*VERSION);
    let content_type = [(header::CONTENT_TYPE, file.media_type)];
    let response = if IfNoneMatch::from_headers(request).has(&tag) {
        tag.not_modified()
    } else if accepts_gzip(header_text(request, header::ACCEPT_ENCODING)) {
        tag.add_to((content_type, [(header::CONTENT_ENCODING, "gzip")], &file.gzipped[..]).into_response())
    } else {
        tag.add_to((content_type, &file.plain[..]).into_response())
    };
    Ok((caching.header(), [(header::VARY, "accept-encoding")], response).into_response())
}

fn accepts_gzip(accepted: &str) -> bool {
    accepted.split(',').any(|coding| {
        let (name, weight) = coding.split_once(';').unwrap_or((coding, ""));
        name.trim().eq_ignore_ascii_case("gzip") && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

pub(super) async fn image(ctx: RequestContext, request: HeaderMap, Path(digest): Path<String>) -> HandlerResult {
    if !ctx.catalog.shows_image(&digest, &ctx.viewer) {
        return Err(Resource::Image.into());
    }
    // A shared cache must not serve an image to people who may not see it.
    let is_public = !ctx.site.settings.members_only && ctx.catalog.shows_image(&digest, &Viewer::Anonymous);
    let caching = if is_public { Caching::Forever } else { Caching::Revalidate };
    let tag = ETag::of(&digest);
    if IfNoneMatch::from_headers(&request).has(&tag) {
        return Ok(
            (caching.header(), [(header::CONTENT_SECURITY_POLICY, IMAGE_POLICY)], tag.not_modified()).into_response()
        );
    }
    let image = media::get(&ctx.app.pool, &digest).await?.ok_or(Resource::Image)?;
    let headers = [(header::CONTENT_TYPE, image.media_type.as_str()), (header::CONTENT_SECURITY_POLICY, IMAGE_POLICY)];
    Ok(tag.add_to((caching.header(), headers, image.bytes).into_response()))
}
