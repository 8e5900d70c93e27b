//! Practice sessions and mocks.

mod builder;
mod graded;
mod history;
mod item;
mod mock;
mod overview;
mod save;
mod shown;

pub use history::History;
use uuid::Uuid;

use super::{
    error::{Error, Reply, see},
    layout::Crumb,
    routes::{
        Access::{Anyone, Known},
        Route, get, post,
    },
    visit::Visit,
};
use crate::{
    bank::catalog::ExamEntry,
    study::sittings::{
        self, Sitting,
        start::{self, NewSitting},
    },
};

const NO_SITTING: Error = Error::NotFound("session or mock of yours");

pub fn routes() -> Vec<Route> {
    vec![
        get("/exams/{code}/practice", Anyone, builder::page),
        post("/exams/{code}/practice", Anyone, builder::start),
        get("/exams/{code}/practice/count", Anyone, builder::count),
        get("/exams/{code}/mock", Anyone, mock::page),
        post("/exams/{code}/mock", Anyone, mock::start),
        get("/sittings/{id}", Known, overview::page),
        get("/sittings/{id}/review", Known, overview::review),
        get("/sittings/{id}/clock", Known, overview::clock),
        post("/sittings/{id}/finish", Known, overview::finish),
        post("/sittings/{id}/retry", Known, overview::retry),
        get("/sittings/{id}/{position}", Known, item::page),
        post("/sittings/{id}/{position}", Known, save::form),
        post("/sittings/{id}/{position}/save", Known, save::autosave),
        post("/sittings/{id}/{position}/answer", Known, graded::submit),
    ]
}

/// The visitor's own sitting, with its exam.
struct Seat<'a> {
    sitting: Sitting,
    exam: &'a ExamEntry,
    path: String,
}

pub fn path(id: Uuid) -> String {
    format!("/sittings/{id}")
}

impl<'a> Seat<'a> {
    /// Someone else's sitting is as good as none.
    async fn take(visit: &'a Visit, id: Uuid) -> Result<Self, Error> {
        let sitting = sittings::open(&visit.app.express, visit.known()?.id, id).await?.ok_or(NO_SITTING)?;
        let exam = visit.catalog.exam_by_id(sitting.exam).ok_or(NO_SITTING)?;
        Ok(Self { sitting, exam, path: path(id) })
    }

    fn item_path(&self, position: i32) -> String {
        format!("{}/{position}", self.path)
    }

    fn trail(&self) -> Vec<Crumb> {
        let mut trail = Crumb::trail(self.exam, None);
        trail.push(Crumb::new(
            &self.sitting.title,
            if self.sitting.is_open() { format!("{}/review", self.path) } else { self.path.clone() },
        ));
        trail
    }
}

/// Starts a sitting and goes to it.
pub async fn begin(visit: &Visit, new: &NewSitting<'_>, time_zone: &str) -> Reply {
    let mut turn = visit.turn(time_zone).await?;
    let id = start::start(&mut turn, new).await?;
    turn.commit().await?;
    see(&path(id))
}
