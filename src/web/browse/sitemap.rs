//! The sitemap and `robots.txt`.

use std::collections::BTreeMap;

use askama::Template;
use axum::{http::header, response::IntoResponse};
use chrono::NaiveDate;
use serde::Deserialize;

use crate::{
    bank::catalog::ExamEntry,
    web::{context::RequestContext, form::Query, response::HandlerResult},
};

/// The most URLs that the sitemap protocol allows in one file. A larger site gets an index of several files.
const PART_SIZE: usize = 50_000;

#[derive(Template)]
#[template(path = "browse/sitemap.xml")]
struct Sitemap<'a> {
    origin: &'a str,
    is_index: bool,
    entries: Vec<Entry>,
}

#[derive(Deserialize)]
pub struct Params {
    part: Option<usize>,
}

/// A page's path, and the day on which what it shows last changed.
type Entry = (String, Option<NaiveDate>);

fn last_change(exam: &ExamEntry, domain: Option<usize>) -> Option<NaiveDate> {
    let topics = exam.topics.iter().filter(|topic| domain.is_none_or(|domain| topic.domain == domain));
    topics.filter_map(|topic| exam.changed_on(topic)).max()
}

fn exam_entries(exam: &ExamEntry) -> impl Iterator<Item = Entry> {
    let changed_on = last_change(exam, None);
    let own = [
        Some(""),
        Some("/questions"),
        (!exam.guide().is_empty()).then_some("/learn"),
        exam.may_have_tables().then_some("/cheat-sheet"),
    ];
    let own = own.into_iter().flatten().map(move |page| (format!("{}{page}", exam.path), changed_on));
    let domains = exam.definition.domains.iter().enumerate();
    let domains =
        domains.filter_map(|(index, domain)| Some((exam.domain_path(domain), Some(last_change(exam, Some(index))?))));
    let topics = exam.guide().into_iter().map(|topic| (exam.topic_path(topic), exam.changed_on(topic)));
    let questions = exam.listings.iter().flat_map(|listing| {
        ["", "/answer"].map(|page| (format!("{}{page}", listing.path), Some(listing.question.written_on)))
    });
    own.chain(domains).chain(topics).chain(questions)
}

fn entries(ctx: &RequestContext) -> impl Iterator<Item = Entry> {
    let mut lists: BTreeMap<String, Option<NaiveDate>> = [("/".into(), None), ("/exams".into(), None)].into();
    for exam in ctx.exams() {
        let changed_on = last_change(exam, None);
        let authors = exam.source.about.authors.iter().map(|author| exam.source.author_path(author));
        for path in ["/", "/exams", "/about", "/authors"]
            .map(String::from)
            .into_iter()
            .chain([exam.vendor_path()])
            .chain(authors)
        {
            let latest = lists.entry(path).or_default();
            *latest = changed_on.max(*latest);
        }
    }
    for source in ctx.sources() {
        source.about.authors.iter().for_each(|author| _ = lists.entry(source.author_path(author)).or_default());
    }
    let pages = ctx.site.pages.iter().map(|page| (page.path(), Some(page.updated_on)));
    lists.into_iter().chain(pages).chain(ctx.exams().flat_map(exam_entries))
}

pub async fn sitemap(ctx: RequestContext, Query(params): Query<Params>) -> HandlerResult {
    let parts = entries(&ctx).count().div_ceil(PART_SIZE);
    let is_index = params.part.is_none() && parts > 1;
    let entries = match is_index {
        true => (0..parts).map(|part| (format!("/sitemap.xml?part={part}"), None)).collect(),
        false => entries(&ctx).skip(params.part.unwrap_or(0).saturating_mul(PART_SIZE)).take(PART_SIZE).collect(),
    };
    let xml = Sitemap { origin: &ctx.client.origin, is_index, entries }.render()?;
    Ok(([(header::CONTENT_TYPE, "application/xml; charset=utf-8")], xml).into_response())
}

pub async fn robots(ctx: RequestContext) -> String {
    let closed = [
        "/account",
        "/login",
        "/signup",
        "/setup",
        "/sittings/",
        "/search",
        "/calendars/",
        "/join",
        "/api/",
        "/*?list=",
    ]
    .map(|path| format!("Disallow: {path}\n"))
    .concat();
    format!("User-agent: *\n{closed}\nSitemap: {}/sitemap.xml\n", ctx.client.origin)
}
