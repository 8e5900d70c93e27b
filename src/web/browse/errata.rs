//! An exam's corrections. An author's note may reveal the key, so only those who have seen the key are shown it.

use std::cmp::Reverse;

use askama::Template;
use serde::Deserialize;

use crate::{
    bank::{
        catalog::{ExamEntry, QuestionEntry, QuestionState},
        corrections::Correction,
    },
    domain::ids::QuestionId,
    study::statuses::QuestionStatuses,
    web::{
        context::RequestContext,
        form::{Path, Query},
        humanize,
        layout::{Layout, Link},
        pager::{Pager, page_number},
        response::{HandlerResult, render},
    },
};

const PAGE_SIZE: usize = 50;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    page: String,
}

#[derive(Template)]
#[template(path = "browse/errata.html")]
struct ErrataPage<'a> {
    layout: Layout,
    breadcrumbs: Vec<Link>,
    exam: &'a ExamEntry,
    rows: Vec<(&'a QuestionEntry, &'a Correction)>,
    statuses: QuestionStatuses,
    pager: Pager,
}

pub async fn page(ctx: RequestContext, Path(code): Path<String>, Query(params): Query<Params>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let questions = ctx.catalog.questions.values();
    let mut all: Vec<(&QuestionEntry, &Correction)> = questions
        .filter(|question| exam.has_used(question.id) && question.state != QuestionState::Quarantined)
        .flat_map(|question| question.errata.corrections.iter().map(|correction| (&**question, correction)))
        .collect();
    all.sort_by_key(|(question, correction)| (Reverse(correction.at), question.id));
    let path = format!("{}/errata", exam.path);
    let pager = Pager::new(&path, page_number(&params.page), all.len(), PAGE_SIZE);
    let description = format!("Corrections to the {} practice questions.", exam.code());
    let rows = pager.take(all);
    let questions: Vec<QuestionId> = rows.iter().map(|(question, _)| question.id).collect();
    render(&ErrataPage {
        layout: Layout::new(&ctx, format!("Corrections · {}", exam.code())).public(&ctx, &path, &description),
        breadcrumbs: Link::breadcrumbs(exam, None),
        exam,
        rows,
        statuses: QuestionStatuses::among(&ctx.app.pool, ctx.viewer.id(), questions).await?,
        pager,
    })
}
