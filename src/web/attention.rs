//! The authors' work list for an exam, and one question's item analysis.

use askama::Template;
use serde::Deserialize;

use super::{
    error::{Error, Reply, show},
    form::{Path, Query, with_query},
    layout::{Crumb, Layout},
    pager::{Pager, page_number},
    routes::{Access, Route, get},
    visit::Visit,
    words,
};
use crate::{
    accounts::Role,
    bank::{
        catalog::{ExamEntry, Listing},
        revision::Revision,
    },
    domain::{
        analysis::{Analysis, Concern, Screening},
        order::Order,
        readiness::ENOUGH_ANSWERS,
    },
    study::analysis::{Examined, Survey},
};

const PAGE_SIZE: usize = 50;
const EVERY: &str = "every";

pub fn routes() -> Vec<Route> {
    let authors = Access::Account(Role::Author);
    vec![
        get("/author/exams/{code}/attention", authors, list),
        get("/author/exams/{code}/questions/{id}/analysis", authors, question),
    ]
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Parameters {
    show: String,
    page: String,
}

#[derive(Template)]
#[template(path = "attention/list.html")]
struct ListPage<'a> {
    layout: Layout,
    trail: Vec<Crumb>,
    exam: &'a ExamEntry,
    /// Each tab, how many it lists, and whether it is this one.
    tabs: Vec<(Crumb, usize, bool)>,
    rows: Vec<(&'a Listing, Examined)>,
    small: usize,
    pager: Pager,
}

#[derive(Template)]
#[template(path = "attention/question.html")]
struct QuestionPage<'a> {
    layout: Layout,
    trail: Vec<Crumb>,
    listing: &'a Listing,
    revision: &'a Revision,
    order: Order,
    examined: &'a Examined,
}

impl QuestionPage<'_> {
    fn is_key(&self, index: &usize) -> bool {
        self.revision.content.key().contains(index)
    }

    /// The answer that may be the real key, by its letters.
    fn rival(&self) -> Option<String> {
        let analysis = &self.examined.analysis;
        let (choice, _) = analysis.rival.as_ref().filter(|_| !analysis.is_small())?;
        let letters = (0..).map_while(|slot| choice.slot(slot)).map(|index| self.order.letter_of(index).to_string());
        Some(letters.collect::<Vec<_>>().join(", "))
    }
}

fn discrimination(analysis: &Analysis) -> String {
    analysis.discrimination.map_or("not known".into(), |value| format!("{value:.2}"))
}

fn among(share: &Option<f64>) -> String {
    share.map_or("–".into(), words::percent)
}

fn list_path(exam: &ExamEntry) -> String {
    format!("/author{}/attention", exam.path)
}

fn is_under(tab: &str, screening: &Screening) -> bool {
    match Concern::parse(tab) {
        Some(concern) => screening.concerns.iter().any(|(own, _)| *own == concern),
        None => tab == EVERY || !screening.concerns.is_empty(),
    }
}

async fn list(visit: Visit, Path(code): Path<String>, Query(asked): Query<Parameters>) -> Reply {
    let (exam, pool) = (visit.exam(&code)?, &visit.app.pool);
    let survey = Survey::of(pool, exam, visit.today()).await?;
    let ranked = survey.ranked();
    let under = |tab| ranked.iter().filter(move |(_, screening)| is_under(tab, screening)).map(|(listing, _)| *listing);
    let address = |tab| with_query(&list_path(exam), [("show", tab)]);
    let concerns = Concern::ALL.iter().map(|concern| (concern.name(), concern.label()));
    let tabs: Vec<_> = [("", "To do")].into_iter().chain(concerns).chain([(EVERY, "Every question")]).collect();
    let shown = tabs.iter().map(|(tab, _)| *tab).find(|tab| *tab == asked.show).unwrap_or_default();
    let tabs = tabs.into_iter().map(|(tab, label)| (Crumb::new(label, address(tab)), under(tab).count(), tab == shown));
    let tabs = tabs.filter(|&(_, count, is_shown)| count > 0 || is_shown).collect();
    let pager = Pager::new(address(shown), page_number(&asked.page), under(shown).count(), PAGE_SIZE);
    let listings = pager.take(under(shown));
    let examined = survey.examine(pool, &listings).await?;
    show(&ListPage {
        layout: Layout::new(&visit, format!("Needs attention · {}", exam.code())),
        trail: vec![Crumb::new("Authoring", "/author")],
        exam,
        tabs,
        rows: listings.into_iter().zip(examined).collect(),
        small: ranked.iter().filter(|(_, screening)| screening.is_small).count(),
        pager,
    })
}

async fn question(visit: Visit, Path((code, slug)): Path<(String, String)>) -> Reply {
    let exam = visit.exam(&code)?;
    let listing = exam.question_at(&slug).and_then(|id| exam.listing(id)).ok_or(Error::NotFound("question"))?;
    let pool = &visit.app.pool;
    let examined = Survey::of(pool, exam, visit.today()).await?.examine(pool, &[listing]).await?;
    let revision = visit.app.shelf.revision(listing.question.id, listing.question.revision).await?;
    show(&QuestionPage {
        layout: Layout::new(&visit, format!("Analysis · {}", listing.question.label())),
        trail: vec![
            Crumb::new("Authoring", "/author"),
            Crumb::new(format!("Needs attention in {}", exam.code()), list_path(exam)),
        ],
        listing,
        revision: &revision,
        order: Order::authored(&revision.content),
        examined: examined.first().ok_or(Error::NotFound("question"))?,
    })
}
