//! The catalog: every exam, one vendor's exams, and the overview that home pages show.

use std::collections::BTreeMap;

use askama::Template;
use serde::Deserialize;

use crate::{
    bank::catalog::ExamEntry,
    domain::{editing::slug, exam::Status, markdown::fold},
    error::Resource,
    services::{progress::Studies, search::note_failed_search},
    web::{
        browse::TallyBar,
        form::{Path, with_query},
        home::{Query, RequestContext},
        humanize,
        layout::{Layout, Link},
        pager::{Pager, page_number},
        progress::Line,
        response::{HandlerResult, render},
    },
};

const PAGE_SIZE: usize = 36;
/// A site with more exams than this gets a search box and a list of vendors, and its home page shows only this many.
const FEW: usize = 12;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    q: String,
    page: String,
}

#[derive(Template)]
#[template(path = "home/catalog_page.html")]
struct CatalogPage<'a> {
    layout: Layout,
    /// It is empty for the catalog of every exam.
    vendor: &'a str,
    catalog: ExamCards<'a>,
    pager: Pager,
}

#[derive(Template)]
#[template(path = "home/catalog.html")]
pub struct ExamCards<'a> {
    finder: Option<Finder<'a>>,
    groups: Vec<Group<'a>>,
    retired: Vec<Card<'a>>,
    /// The number of exams, if only some are shown and there is no pager.
    total: Option<usize>,
}

struct Finder<'a> {
    typed: &'a str,
    /// Each vendor, with its number of exams.
    vendors: Vec<(Link, usize)>,
}

struct Group<'a> {
    heading: Link,
    cards: Vec<Card<'a>>,
}

#[derive(Template)]
#[template(path = "home/card.html")]
struct Card<'a> {
    exam: &'a ExamEntry,
    progress: Option<TallyBar>,
    readiness: Option<Line<'a>>,
}

impl Card<'_> {
    fn lessons(&self) -> usize {
        self.exam.topics.iter().filter(|topic| topic.concept.has_lesson).count()
    }
}

fn is_retired(exam: &ExamEntry) -> bool {
    exam.definition.status == Status::Retired
}

/// Returns the viewer's exams by vendor. Those with no vendor follow, and the retired ones come last.
fn sorted(ctx: &RequestContext) -> Vec<&ExamEntry> {
    let mut exams: Vec<&ExamEntry> = ctx.exams().collect();
    exams.sort_by_key(|exam| (is_retired(exam), exam.definition.vendor.is_empty()));
    exams
}

pub fn featured(ctx: &RequestContext) -> Vec<&ExamEntry> {
    ctx.site.featured_exams.iter().filter_map(|id| ctx.exams().find(|exam| exam.id == *id)).collect()
}

impl<'a> Finder<'a> {
    fn new(exams: &[&ExamEntry], typed: &'a str) -> Option<Self> {
        let mut vendors: BTreeMap<String, (Link, usize)> = BTreeMap::new();
        for exam in exams.iter().filter(|exam| !exam.vendor_slug().is_empty()) {
            vendors
                .entry(exam.vendor_slug())
                .or_insert_with(|| (Link::new(&exam.definition.vendor, exam.vendor_path()), 0))
                .1 += 1;
        }
        (exams.len() > FEW || !typed.is_empty()).then(|| Self { typed, vendors: vendors.into_values().collect() })
    }
}

impl<'a> ExamCards<'a> {
    fn new(studies: &Studies, featured: Vec<&'a ExamEntry>, exams: Vec<&'a ExamEntry>) -> Self {
        let tries = studies.record.tries();
        let tally = |exam: &ExamEntry| Some(tries.tally(&exam.listings)).filter(|tally| tally.answered() > 0);
        let card = |exam| Card { exam, progress: tally(exam).map(TallyBar), readiness: Line::of(studies, exam) };
        let (retired, current): (Vec<_>, Vec<_>) = exams.into_iter().partition(|exam| is_retired(exam));
        let mut groups =
            vec![Group { heading: Link::new("Featured", ""), cards: featured.into_iter().map(card).collect() }];
        for exams in current.chunk_by(|left, right| left.vendor_slug() == right.vendor_slug()) {
            let heading = match exams[0].definition.vendor.as_str() {
                "" => Link::new("Other exams", ""),
                vendor => Link::new(vendor, exams[0].vendor_path()),
            };
            groups.push(Group { heading, cards: exams.iter().copied().map(card).collect() });
        }
        groups.retain(|group| !group.cards.is_empty());
        // A retired exam shares questions with its successor, so figures for it would only distract.
        let retired = retired.into_iter().map(|exam| Card { exam, progress: None, readiness: None });
        Self { finder: None, groups, retired: retired.collect(), total: None }
    }

    /// Shows every exam of a small site. Of a large one, it shows the featured exams, or else the first few.
    pub fn overview(ctx: &'a RequestContext, studies: &Studies) -> Self {
        let featured = featured(ctx);
        let mut exams = sorted(ctx);
        let finder = Finder::new(&exams, "");
        let total = (exams.len() > FEW).then_some(exams.len());
        if total.is_some() && !featured.is_empty() {
            exams.clear();
        }
        exams.retain(|exam| !ctx.site.featured_exams.contains(&exam.id));
        exams.truncate(FEW);
        Self { finder, total, ..Self::new(studies, featured, exams) }
    }
}

/// Every word must be part of the exam's code, title or vendor. Hyphens do not matter.
fn matches(exam: &ExamEntry, typed: &str) -> bool {
    let bare = |text: &str| fold(text).replace('-', "");
    let names = [exam.code(), &exam.definition.title, &exam.definition.vendor].map(bare);
    typed.split_whitespace().map(bare).all(|word| names.iter().any(|name| name.contains(&word)))
}

pub async fn page(ctx: RequestContext, Query(params): Query<Params>) -> HandlerResult {
    let typed = params.q.trim();
    let mut exams = sorted(&ctx);
    let finder = Finder::new(&exams, typed);
    exams.retain(|exam| matches(exam, typed));
    if exams.is_empty() && !typed.is_empty() {
        note_failed_search(&ctx, typed).await;
    }
    let pager = Pager::new(with_query("/exams", [("q", typed)]), page_number(&params.page), exams.len(), PAGE_SIZE);
    let mut layout = Layout::new(&ctx, "All exams");
    if typed.is_empty() {
        let description = format!("Practice questions for {}.", humanize::count(exams.len(), "exam"));
        layout = layout.public(&ctx, &pager.link(pager.page), &description);
    }
    let featured = if typed.is_empty() && pager.page == 1 { featured(&ctx) } else { Vec::new() };
    let catalog = ExamCards { finder, ..ExamCards::new(&Studies::load(&ctx).await?, featured, pager.take(exams)) };
    render(&CatalogPage { layout, vendor: "", catalog, pager })
}

pub async fn vendor(ctx: RequestContext, Path(name): Path<String>, Query(params): Query<Params>) -> HandlerResult {
    let mut exams = sorted(&ctx);
    let name = slug(&name, "?");
    exams.retain(|exam| exam.vendor_slug() == name);
    let first = *exams.first().ok_or(Resource::Vendor)?;
    let vendor = &first.definition.vendor;
    let pager = Pager::new(first.vendor_path(), page_number(&params.page), exams.len(), PAGE_SIZE);
    let codes: Vec<&str> = exams.iter().map(|exam| exam.code()).collect();
    let description = format!("Practice questions for {vendor} exams: {}.", codes.join(", "));
    let layout =
        Layout::new(&ctx, format!("{vendor} practice exams")).public(&ctx, &pager.link(pager.page), &description);
    let heading = Link::new(humanize::count(exams.iter().filter(|exam| !is_retired(exam)).count(), "current exam"), "");
    let mut catalog = ExamCards::new(&Studies::load(&ctx).await?, Vec::new(), pager.take(exams));
    catalog.groups.iter_mut().for_each(|group| group.heading = heading.clone());
    render(&CatalogPage { layout, vendor, catalog, pager })
}
