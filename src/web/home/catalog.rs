//! The catalog: every exam by vendor, with the retired ones folded away.

use askama::Template;

use crate::{
    bank::catalog::ExamEntry,
    domain::exam::Status,
    services::progress::Studies,
    web::{
        browse::TallyBar,
        context::RequestContext,
        humanize,
        layout::Layout,
        progress::Line,
        response::{HandlerResult, render},
    },
};

#[derive(Template)]
#[template(path = "home/catalog_page.html")]
struct CatalogPage<'a> {
    layout: Layout,
    catalog: ExamCards<'a>,
}

#[derive(Template)]
#[template(path = "home/catalog.html")]
pub struct ExamCards<'a> {
    vendors: Vec<(&'a str, Vec<Card<'a>>)>,
    retired: Vec<Card<'a>>,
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

impl<'a> ExamCards<'a> {
    pub fn new(ctx: &'a RequestContext, studies: &Studies) -> Self {
        let tries = studies.record.tries();
        let tally = |exam: &ExamEntry| Some(tries.tally(&exam.listings)).filter(|tally| tally.answered() > 0);
        let card = |exam| Card { exam, progress: tally(exam).map(TallyBar), readiness: Line::of(studies, exam) };
        let (retired, current): (Vec<_>, Vec<_>) =
            ctx.exams().partition(|exam| exam.definition.status == Status::Retired);
        let mut vendors: Vec<(&str, Vec<Card>)> = Vec::new();
        for exam in current {
            match vendors.last_mut() {
                Some((vendor, cards)) if vendor.eq_ignore_ascii_case(&exam.definition.vendor) => cards.push(card(exam)),
                _ => vendors.push((&exam.definition.vendor, vec![card(exam)])),
            }
        }
        vendors.sort_by_key(|(vendor, _)| vendor.is_empty());
        // A retired exam shares questions with its successor, so figures for it would only distract.
        let retired = retired.into_iter().map(|exam| Card { exam, progress: None, readiness: None });
        Self { vendors, retired: retired.collect() }
    }
}

pub async fn page(ctx: RequestContext) -> HandlerResult {
    let description = format!("Practice questions for {}.", humanize::count(ctx.exams().count(), "exam"));
    let layout = Layout::new(&ctx, "All exams").public(&ctx, "/exams", &description);
    render(&CatalogPage { layout, catalog: ExamCards::new(&ctx, &Studies::load(&ctx).await?) })
}
