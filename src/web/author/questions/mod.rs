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
use super::{AUTHORS, breadcrumbs};
use crate::{
    bank::authoring::{
        drafts,
        drafts::{EditableQuestion, QuestionStage},
    },
    domain::{ids::QuestionId, markdown::plain},
    web::{
        context::RequestContext,
        form::with_query,
        layout::{Layout, Link},
        routes::{Route, get, post},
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
        post("/author/questions/{id}/images", AUTHORS, editor::add_image),
        post("/author/questions/{id}/variation", AUTHORS, editor::vary),
        get("/author/questions/{id}/review", AUTHORS, review::page),
        post("/author/questions/{id}/review", AUTHORS, review::decide),
        get("/author/questions/{id}/concept", AUTHORS, concept::page),
        post("/author/questions/{id}/concept", AUTHORS, concept::choose),
        get("/author/questions/{id}/history", AUTHORS, history::page),
        post("/author/questions/{id}/history", AUTHORS, history::restore),
    ]
}

fn path(id: QuestionId) -> String {
    format!("/author/questions/{id}")
}

/// The header shared by a question's authoring pages.
#[derive(Template)]
#[template(path = "author/questions/head.html")]
struct EditorHeader {
    breadcrumbs: Vec<Link>,
    id: QuestionId,
    title: String,
    stage: QuestionStage,
    /// The path of the page where learners see the question.
    public: Option<String>,
    tab: &'static str,
}

impl EditorHeader {
    fn new(ctx: &RequestContext, editable: &EditableQuestion, tab: &'static str) -> Self {
        let home = ctx.home_of(editable.id);
        let code = home.map_or("", |(exam, _)| exam.code());
        let list = with_query("/author/questions", [("exam", code)]);
        let mut breadcrumbs = breadcrumbs(Some(Link::new(if code.is_empty() { "Questions" } else { code }, list)));
        if !editable.concept_title.is_empty() {
            breadcrumbs
                .push(Link::new(plain(&editable.concept_title), format!("/author/concepts/{}", editable.concept)));
        }
        let public = home.map(|(_, listing)| listing.path.clone());
        Self {
            breadcrumbs,
            id: editable.id,
            title: drafts::label(&editable.typed()),
            stage: editable.stage(),
            public,
            tab,
        }
    }

    fn layout(&self, ctx: &RequestContext) -> Layout {
        Layout::new(ctx, format!("{}: {}", self.tab, self.title))
    }
}
