//! The sitemap and `robots.txt`.

use askama::Template;
use axum::{http::header, response::IntoResponse};
use serde::Deserialize;

use crate::web::{context::RequestContext, form::Query, response::HandlerResult};

/// The most URLs that the sitemap protocol allows in one file. A larger site gets an index of several files.
const PART_SIZE: usize = 50_000;

#[derive(Template)]
#[template(path = "browse/sitemap.xml")]
struct Sitemap<'a> {
    origin: &'a str,
    is_index: bool,
    paths: Vec<String>,
}

#[derive(Deserialize)]
pub struct Params {
    part: Option<usize>,
}

fn paths(ctx: &RequestContext) -> impl Iterator<Item = String> {
    let exams = ctx.exams().flat_map(|exam| {
        let topics =
            exam.topics.iter().filter(|topic| !topic.concept.title.is_empty()).map(|topic| exam.topic_path(topic));
        let questions =
            exam.listings.iter().flat_map(|listing| [listing.path.clone(), format!("{}/answer", listing.path)]);
        ["", "/questions", "/learn", "/cheat-sheet"]
            .map(|page| format!("{}{page}", exam.path))
            .into_iter()
            .chain(topics)
            .chain(questions)
    });
    let authors = ctx.sources().flat_map(|source| source.about.authors.iter().map(|author| source.author_path(author)));
    ["/".to_owned(), "/exams".to_owned(), "/about".to_owned()].into_iter().chain(exams).chain(authors)
}

pub async fn sitemap(ctx: RequestContext, Query(params): Query<Params>) -> HandlerResult {
    let parts = paths(&ctx).count().div_ceil(PART_SIZE);
    let is_index = params.part.is_none() && parts > 1;
    let paths = match is_index {
        true => (0..parts).map(|part| format!("/sitemap.xml?part={part}")).collect(),
        false => paths(&ctx).skip(params.part.unwrap_or(0).saturating_mul(PART_SIZE)).take(PART_SIZE).collect(),
    };
    let xml = Sitemap { origin: &ctx.client.origin, is_index, paths }.render()?;
    Ok(([(header::CONTENT_TYPE, "application/xml; charset=utf-8")], xml).into_response())
}

pub async fn robots(ctx: RequestContext) -> String {
    let closed =
        ["/account", "/login", "/signup", "/setup", "/sittings/", "/search", "/calendars/", "/join", "/*?list="]
            .map(|path| format!("Disallow: {path}\n"))
            .concat();
    format!("User-agent: *\n{closed}\nSitemap: {}/sitemap.xml\n", ctx.client.origin)
}
