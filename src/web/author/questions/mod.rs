//! Writing, reviewing and listing questions.

mod concept;
mod editor;
mod history;
mod list;
mod review;
mod typed;
mod view;

use askama::Template;

pub(super) use self::list::Rows;
use super::{AUTHORS, trail};
use crate::{
    bank::authoring::drafts::{self, Desk, Stage},
    markup::syntax::plain,
    web::{
        form::with_query,
        layout::{Crumb, Layout},
        routes::{Route, get, post},
        visit::Visit,
    },
};

pub fn routes() -> Vec<Route> {
    vec![
        get("/author/questions", AUTHORS, list::page),
        post("/author/questions", AUTHORS, list::act),
        post("/author/concepts/{id}/questions", AUTHORS, editor::create),
        get("/author/questions/{id}", AUTHORS, editor::page),
        post("/author/questions/{id}", AUTHORS, editor::save),
        post("/author/questions/{id}/autosave", AUTHORS, editor::autosave),
        post("/author/questions/{id}/variation", AUTHORS, editor::vary),
        get("/author/questions/{id}/review", AUTHORS, review::page),
        post("/author/questions/{id}/review", AUTHORS, review::decide),
        get("/author/questions/{id}/concept", AUTHORS, concept::page),
        post("/author/questions/{id}/concept", AUTHORS, concept::choose),
        get("/author/questions/{id}/history", AUTHORS, history::page),
        post("/author/questions/{id}/history", AUTHORS, history::restore),
    ]
}

fn path(id: i64) -> String {
    format!("/author/questions/{id}")
}

/// What stands at the top of each of a question's pages.
#[derive(Template)]
#[template(path = "author/questions/head.html")]
struct Head {
    trail: Vec<Crumb>,
    id: i64,
    title: String,
    stage: Stage,
    /// Its address for learners.
    public: Option<String>,
    tab: &'static str,
}

impl Head {
    fn new(visit: &Visit, desk: &Desk, tab: &'static str) -> Self {
        let home = visit.catalog.home_of(desk.id);
        let code = home.map_or("", |(exam, _)| exam.code());
        let list = with_query("/author/questions", [("exam", code)]);
        let mut trail = trail(Some(Crumb::new(if code.is_empty() { "Questions" } else { code }, list)));
        if !desk.concept_title.is_empty() {
            trail.push(Crumb::new(plain(&desk.concept_title), format!("/author/concepts/{}", desk.concept)));
        }
        let public = home.map(|(_, listing)| listing.path.clone());
        Self { trail, id: desk.id, title: drafts::label(&desk.typed()), stage: desk.stage(), public, tab }
    }

    fn layout(&self, visit: &Visit) -> Layout {
        Layout::new(visit, format!("{}: {}", self.tab, self.title))
    }
}
