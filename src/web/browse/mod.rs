//! The pages for browsing: exams, question lists, authors and the sitemap.

mod about;
mod domain;
mod errata;
mod exam;
pub mod list;
mod sitemap;

use askama::Template;

use super::routes::{
    Access::{AlwaysOpen, Anyone},
    Route, get,
};
use crate::{
    bank::catalog::{ExamEntry, Listing},
    study::{readiness::tries::Tally, statuses::QuestionStatus},
    web::form::with_query,
};

pub fn routes() -> Vec<Route> {
    vec![
        get("/exams/{code}", Anyone, exam::page).follows_bank(),
        get("/exams/{code}/errata", Anyone, errata::page).follows_bank(),
        get("/exams/{code}/questions", Anyone, list::page).follows_bank(),
        get("/authors/{source}/{id}", Anyone, about::author).follows_bank(),
        get("/authors", Anyone, about::authors).follows_bank(),
        get("/exams/{code}/domains/{id}", Anyone, domain::page).follows_bank(),
        get("/about", Anyone, about::questions).follows_bank(),
        get("/sitemap.xml", Anyone, sitemap::sitemap).follows_bank(),
        get("/robots.txt", AlwaysOpen, sitemap::robots),
    ]
}

/// A question in a list.
#[derive(Template)]
#[template(path = "browse/row.html")]
pub struct Row<'a> {
    pub exam: &'a ExamEntry,
    pub listing: &'a Listing,
    pub status: QuestionStatus,
    /// The URL of the list, if "Next" should stay in it: see `question::list`. Otherwise it is empty.
    pub list: &'a str,
}

impl Row<'_> {
    fn url(&self) -> String {
        with_query(&self.listing.path, [("list", self.list)])
    }
}

/// A bar that shows the right, aided and wrong answers as shares of all questions.
#[derive(Template)]
#[template(path = "browse/tally.html")]
pub struct TallyBar(pub Tally);
