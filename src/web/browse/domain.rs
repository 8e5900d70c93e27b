//! One domain of an exam, with its lessons and its questions.

use askama::Template;
use serde::Deserialize;
use serde_json::json;
use uuid::Uuid;

use super::Row;
use crate::{
    bank::catalog::{ExamEntry, Topic},
    domain::{exam::Domain, markdown::plain},
    error::Resource,
    study::statuses::QuestionStatuses,
    web::{
        context::RequestContext,
        form::{Path, Query, with_query},
        humanize,
        layout::{Layout, Link},
        pager::{Pager, page_number},
        response::{HandlerResult, render},
    },
};

const PAGE_SIZE: usize = 25;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    page: String,
}

#[derive(Template)]
#[template(path = "browse/domain.html")]
struct DomainPage<'a> {
    layout: Layout,
    breadcrumbs: Vec<Link>,
    exam: &'a ExamEntry,
    domain: &'a Domain,
    topics: Vec<&'a Topic>,
    total: usize,
    rows: Vec<Row<'a>>,
    pager: Pager,
    request: Uuid,
}

pub async fn page(
    ctx: RequestContext,
    Path((code, id)): Path<(String, String)>,
    Query(params): Query<Params>,
) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let index = exam.definition.domains.iter().position(|domain| domain.id == id).ok_or(Resource::Domain)?;
    let domain = &exam.definition.domains[index];
    let listings: Vec<_> = exam.listings.iter().filter(|listing| listing.domain == index).collect();
    let total = listings.len();
    let pager = Pager::new(exam.domain_path(domain), page_number(&params.page), total, PAGE_SIZE);
    let shown = pager.take(listings);
    let questions = shown.iter().map(|listing| listing.question.id).collect();
    let statuses = QuestionStatuses::among(&ctx.app.pool, ctx.viewer.id(), questions).await?;
    let list = with_query(&format!("{}/questions", exam.path), [("domain", id.as_str())]);

    let breadcrumbs = Link::breadcrumbs(exam, None);
    let title = format!("{}: {} practice questions", domain.title, exam.code());
    let description = format!(
        "{} on {}, which is {:.0}% of {} ({}).",
        humanize::count(total, "practice question"),
        domain.title,
        domain.weight,
        exam.code(),
        exam.definition.title
    );
    let subject = json!({"@type": "CollectionPage", "name": title});
    render(&DomainPage {
        layout: Layout::new(&ctx, title)
            .public(&ctx, &pager.link(pager.page), &description)
            .indexed_if(total > 0)
            .structured(&ctx, subject, &breadcrumbs),
        breadcrumbs,
        exam,
        domain,
        topics: exam.guide().into_iter().filter(|topic| topic.domain == index).collect(),
        total,
        // Search engines are told not to follow a link that names a list.
        rows: shown
            .into_iter()
            .map(|listing| Row {
                exam,
                listing,
                status: statuses.of(listing),
                list: if ctx.viewer.is_anonymous() { "" } else { &list },
            })
            .collect(),
        pager,
        request: Uuid::new_v4(),
    })
}
