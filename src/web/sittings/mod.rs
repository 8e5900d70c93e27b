//! Practice sessions and mocks.

mod builder;
mod download;
mod graded;
mod history;
mod item;
mod mock;
mod overview;
mod result_filter;
mod save;
mod sharing;

pub use self::{graded::attempt, history::History};
use super::{
    context::RequestContext,
    error::Error,
    layout::Link,
    routes::{
        Access::{Anyone, GuestOrAccount},
        Route, get, post,
    },
};
use crate::{
    bank::catalog::ExamEntry,
    domain::ids::SittingId,
    error::Resource,
    study::{
        sittings,
        sittings::{Items, Sitting},
    },
    web::form::Present,
};

pub fn routes() -> Vec<Route> {
    vec![
        get("/exams/{code}/practice", Anyone, builder::page),
        post("/exams/{code}/practice", Anyone, builder::start),
        get("/exams/{code}/practice/count", Anyone, builder::count),
        get("/exams/{code}/mock", Anyone, mock::page),
        post("/exams/{code}/mock", Anyone, mock::start),
        get("/sittings/{id}", GuestOrAccount, overview::page),
        get("/sittings/{id}/review", GuestOrAccount, overview::review),
        get("/sittings/{id}/clock", GuestOrAccount, overview::clock),
        post("/sittings/{id}/finish", GuestOrAccount, overview::finish),
        post("/sittings/{id}/share", GuestOrAccount, sharing::share),
        post("/sittings/{id}/unshare", GuestOrAccount, sharing::revoke),
        get("/results/{token}", Anyone, sharing::page),
        get("/results/{token}/card.png", Anyone, sharing::card),
        post("/sittings/{id}/retry", GuestOrAccount, overview::retry),
        post("/sittings/{id}/download", GuestOrAccount, download::download),
        post("/sittings/{id}/{position}/sync", GuestOrAccount, download::receive),
        get("/sittings/{id}/{position}", GuestOrAccount, item::page),
        post("/sittings/{id}/{position}", GuestOrAccount, save::form),
        post("/sittings/{id}/{position}/save", GuestOrAccount, save::autosave),
        post("/sittings/{id}/{position}/answer", GuestOrAccount, graded::submit),
    ]
}

/// One of the viewer's sittings, with its exam.
pub struct SittingContext<'a> {
    pub sitting: Sitting,
    pub exam: &'a ExamEntry,
    path: String,
}

pub fn path(id: SittingId) -> String {
    format!("/sittings/{id}")
}

/// Returns where to go once a session has been started: to its first question, or to the page that downloads it.
pub fn start_url(id: SittingId, offline: Present) -> String {
    if offline.0 { format!("/offline?download={id}") } else { path(id) }
}

impl<'a> SittingContext<'a> {
    /// Treats another learner's sitting as not found, and so too one whose questions the viewer may no longer see.
    pub async fn load(ctx: &'a RequestContext, id: SittingId) -> Result<Self, Error> {
        Self::with(ctx, id, Items::All).await
    }

    async fn with(ctx: &'a RequestContext, id: SittingId, items: Items) -> Result<Self, Error> {
        let learner = ctx.viewer.guest_or_account()?.id;
        let sitting = sittings::open(&ctx.app.warm_pool, learner, id, items).await?.ok_or(Resource::Sitting)?;
        let has_its_questions = |exam: &&ExamEntry| {
            exam.sample_of.is_none() || sitting.items.iter().all(|item| exam.has_used(item.question))
        };
        let exam = ctx.admitted_exam(sitting.exam).filter(has_its_questions).ok_or(Resource::Sitting)?;
        Ok(Self { sitting, exam, path: path(id) })
    }

    fn item_path(&self, position: i32) -> String {
        format!("{}/{position}", self.path)
    }

    fn breadcrumbs(&self) -> Vec<Link> {
        let mut breadcrumbs = match self.sitting.assignment {
            Some(id) => vec![Link::new("Classes", "/classes"), Link::new("Assignment", format!("/assignments/{id}"))],
            None if self.exam.listed => Link::breadcrumbs(self.exam, None),
            None => vec![Link::new("Exams", "/exams")],
        };
        breadcrumbs.push(Link::new(
            &self.sitting.title,
            if self.sitting.is_open() { format!("{}/review", self.path) } else { self.path.clone() },
        ));
        breadcrumbs
    }
}
