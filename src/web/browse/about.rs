//! Who wrote the questions, and how they differ from exam dumps.

use std::collections::HashSet;

use askama::Template;
use serde::Deserialize;
use serde_json::json;

use super::Row;
use crate::{
    bank::catalog::Source,
    domain::{bank::Author, ids::QuestionId},
    error::Resource,
    markup,
    study::statuses::QuestionStatuses,
    web::{
        context::RequestContext,
        form::{Path, Query},
        humanize,
        layout::Layout,
        pager::{Pager, page_number},
        response::{HandlerResult, render},
    },
};

const PAGE_SIZE: usize = 25;

#[derive(Template)]
#[template(path = "browse/about.html")]
struct AboutPage<'a> {
    layout: Layout,
    sources: Vec<&'a Source>,
}

#[derive(Template)]
#[template(path = "browse/author.html")]
struct AuthorPage<'a> {
    layout: Layout,
    source: &'a Source,
    author: &'a Author,
    bio: String,
    total: usize,
    rows: Vec<Row<'a>>,
    pager: Pager,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    page: String,
}

pub async fn questions(ctx: RequestContext) -> HandlerResult {
    let sources = ctx.sources().filter(|source| !source.about.title.is_empty());
    let description = "How original practice questions differ from exam dumps, and who wrote the ones on this site.";
    let layout = Layout::new(&ctx, "Practice questions, not exam dumps").public(&ctx, "/about", description);
    render(&AboutPage { layout, sources: sources.collect() })
}

pub async fn author(
    ctx: RequestContext,
    Path((source, id)): Path<(String, String)>,
    Query(params): Query<Params>,
) -> HandlerResult {
    let source = ctx.sources().find(|known| known.name == source).ok_or(Resource::Author)?;
    let author = source.author(&id).ok_or(Resource::Author)?;

    let mut listed = HashSet::new();
    let rows = ctx.exams().flat_map(|exam| exam.listings.iter().map(move |listing| (exam, listing)));
    let rows = rows.filter(|(_, listing)| {
        let question = &listing.question;
        question.concept.source.id == source.id && question.author == id && listed.insert(question.id)
    });
    let all: Vec<_> = rows.collect();
    let total = all.len();
    let pager = Pager::new(source.author_path(author), page_number(&params.page), total, PAGE_SIZE);
    let shown = pager.take(all);
    let questions: Vec<QuestionId> = shown.iter().map(|(_, listing)| listing.question.id).collect();
    let statuses = QuestionStatuses::among(&ctx.app.pool, ctx.viewer.id(), questions).await?;
    let rows = shown
        .into_iter()
        .map(|(exam, listing)| Row { exam, listing, status: statuses.of(listing), list: "" })
        .collect();

    let description = format!("{}, an author of {}. {}", author.name, source.about.title, author.role);
    let layout = Layout::new(&ctx, &author.name).public(&ctx, &pager.link(pager.page), &description);
    let layout = layout.structured(&ctx, json!({"@type": "AboutPage", "name": author.name}), &[]);
    let bio = markup::render(&author.bio, markup::Context::default()).into_html();
    render(&AuthorPage { layout, source, author, bio, total, rows, pager })
}

#[derive(Template)]
#[template(path = "browse/authors.html")]
struct AuthorsPage<'a> {
    layout: Layout,
    authors: Vec<(&'a Source, &'a Author)>,
}

/// Someone who is credited in several banks is listed once.
pub async fn authors(ctx: RequestContext) -> HandlerResult {
    let mut authors: Vec<_> =
        ctx.sources().flat_map(|source| source.about.authors.iter().map(move |author| (source, author))).collect();
    authors.sort_by_cached_key(|(source, author)| {
        (author.name.to_lowercase(), author.id.clone(), source.photo_url(author).is_none())
    });
    authors.dedup_by_key(|(_, author)| (&author.id, &author.name));
    let description = format!("Who wrote and reviewed the questions on {}.", ctx.site.settings.name);
    render(&AuthorsPage { layout: Layout::new(&ctx, "Authors").public(&ctx, "/authors", &description), authors })
}
