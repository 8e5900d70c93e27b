//! The list of an exam's questions that need an author's attention, and one question's item analysis.

use askama::Template;
use serde::Deserialize;

use super::{
    context::RequestContext,
    form::{Path, Query, with_query},
    humanize,
    layout::{Layout, Link},
    pager::{Pager, page_number},
    routes::{Access, Route, get},
};
use crate::{
    bank::{
        authoring::workflow,
        catalog::{ExamEntry, Listing},
        revision::{RenderedOption, Revision},
    },
    domain::{
        analysis::{Analysis, Concern, Screening, Shares},
        order::{OptionIndex, Order, indexed},
        readiness::ENOUGH_ANSWERS,
        viewer::Role,
    },
    error::Resource,
    study::analysis::{ExamAnalysis, QuestionAnalysis},
    web::{
        form::{Form, Present},
        response::{HandlerResult, redirect, render},
        routes::post,
    },
};

const PAGE_SIZE: usize = 50;
const EVERY: &str = "every";

pub fn routes() -> Vec<Route> {
    let authors = Access::Account(Role::Author);
    vec![
        get("/author/exams/{code}/attention", authors, list),
        get("/author/exams/{code}/questions/{id}/analysis", authors, question),
        post("/author/exams/{code}/questions/{id}/analysis", authors, accept),
    ]
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Params {
    show: String,
    page: String,
}

#[derive(Template)]
#[template(path = "item_analysis/list.html")]
struct ListPage<'a> {
    layout: Layout,
    breadcrumbs: Vec<Link>,
    exam: &'a ExamEntry,
    /// Each tab's link, its number of questions, and whether it is selected.
    tabs: Vec<(Link, usize, bool)>,
    rows: Vec<(&'a Listing, QuestionAnalysis)>,
    small: usize,
    pager: Pager,
}

#[derive(Template)]
#[template(path = "item_analysis/question.html")]
struct QuestionPage<'a> {
    layout: Layout,
    breadcrumbs: Vec<Link>,
    listing: &'a Listing,
    revision: &'a Revision,
    order: Order,
    examined: &'a QuestionAnalysis,
}

impl QuestionPage<'_> {
    /// Returns the options in authored order, each with the share of learners who chose it.
    fn options(&self) -> impl Iterator<Item = ((OptionIndex, &RenderedOption), &Shares)> {
        indexed(&self.revision.options).zip(&self.examined.analysis.options)
    }

    fn is_key(&self, index: &OptionIndex) -> bool {
        self.revision.content.key().contains(index)
    }

    /// Returns the letters of the answer that the analysis suggests may be the real key.
    fn rival(&self) -> Option<String> {
        let analysis = &self.examined.analysis;
        let (choice, _) = analysis.rival.as_ref().filter(|_| !analysis.is_small())?;
        if let Some(text) = choice.text() {
            return Some(format!("“{}”", text.trim()));
        }
        let letters = (0..).map_while(|slot| choice.slot(slot)).map(|index| self.order.letter_of(index).to_string());
        Some(letters.collect::<Vec<_>>().join(", "))
    }
}

fn discrimination(analysis: &Analysis) -> String {
    analysis.discrimination.map_or("not known".into(), |value| format!("{value:.2}"))
}

fn among(share: &Option<f64>) -> String {
    share.map_or("–".into(), humanize::percent)
}

fn list_path(exam: &ExamEntry) -> String {
    format!("/author{}/attention", exam.path)
}

fn is_in_tab(tab: &str, screening: &Screening) -> bool {
    match Concern::parse(tab) {
        Some(concern) => screening.concerns.iter().any(|(found, _)| *found == concern),
        None => tab == EVERY || !screening.concerns.is_empty(),
    }
}

async fn list(ctx: RequestContext, Path(code): Path<String>, Query(params): Query<Params>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let pool = &ctx.app.pool;
    let exam_analysis = ExamAnalysis::of(pool, exam, ctx.today()).await?;
    let ranked = exam_analysis.ranked();
    let in_tab =
        |tab| ranked.iter().filter(move |(_, screening)| is_in_tab(tab, screening)).map(|(listing, _)| *listing);
    let url = |tab| with_query(&list_path(exam), [("show", tab)]);
    let concerns = Concern::ALL.iter().map(|concern| (concern.name(), concern.label()));
    let tabs: Vec<_> = [("", "To do")].into_iter().chain(concerns).chain([(EVERY, "Every question")]).collect();
    let shown = tabs.iter().map(|(tab, _)| *tab).find(|tab| *tab == params.show).unwrap_or_default();
    let tabs = tabs.into_iter().map(|(tab, label)| (Link::new(label, url(tab)), in_tab(tab).count(), tab == shown));
    let tabs = tabs.filter(|&(_, count, is_shown)| count > 0 || is_shown).collect();
    let pager = Pager::new(url(shown), page_number(&params.page), in_tab(shown).count(), PAGE_SIZE);
    let listings = pager.take(in_tab(shown));
    let examined = exam_analysis.examine(pool, &listings).await?;
    render(&ListPage {
        layout: Layout::new(&ctx, format!("Needs attention · {}", exam.code())),
        breadcrumbs: vec![Link::new("Authoring", "/author")],
        exam,
        tabs,
        rows: listings.into_iter().zip(examined).collect(),
        small: ranked.iter().filter(|(_, screening)| screening.is_small).count(),
        pager,
    })
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Acceptance {
    response: String,
    accepted: Present,
}

async fn accept(
    ctx: RequestContext,
    Path((code, slug)): Path<(String, String)>,
    Form(fields): Form<Acceptance>,
) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let listing = exam.question_at(&slug).and_then(|id| exam.listing(id)).ok_or(Resource::Question)?;
    workflow::accept_response(&ctx.app.pool, &ctx.viewer, listing.question.id, &fields.response).await?;
    redirect(&format!("/author{}/analysis?accepted=on", listing.path))
}

async fn question(
    ctx: RequestContext,
    Path((code, slug)): Path<(String, String)>,
    Query(params): Query<Acceptance>,
) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let listing = exam.question_at(&slug).and_then(|id| exam.listing(id)).ok_or(Resource::Question)?;
    let pool = &ctx.app.pool;
    let examined = ExamAnalysis::of(pool, exam, ctx.today()).await?.examine(pool, &[listing]).await?;
    let revision = ctx.app.bank_cache.revision(listing.question.id, listing.question.revision).await?;
    render(&QuestionPage {
        layout: Layout::new(&ctx, format!("Analysis · {}", listing.question.label()))
            .notice(params.accepted.0.then_some("It is accepted, and earlier answers are being regraded.")),
        breadcrumbs: vec![
            Link::new("Authoring", "/author"),
            Link::new(format!("Needs attention in {}", exam.code()), list_path(exam)),
        ],
        listing,
        revision: &revision,
        order: Order::authored(&revision.content),
        examined: examined.first().ok_or(Resource::Question)?,
    })
}
