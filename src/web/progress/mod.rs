//! How ready a learner is: the forecast, the plan, the analytics, the list of mistakes and real results.

mod analytics;
mod calendar;
mod charts;
mod comparison;
mod errors;
mod forecast;
mod line;
mod plan;
mod result;
mod today;

pub use line::Line;
pub use today::TodayCard;

use super::{
    context::RequestContext,
    humanize,
    layout::Layout,
    routes::{
        Access::{Account, AlwaysOpen, Anyone, GuestOrAccount},
        Route, get, post,
    },
};
use crate::{
    bank::catalog::ExamEntry,
    domain::{
        readiness::{Estimate, Reliability},
        viewer::Role,
    },
};

pub fn routes() -> Vec<Route> {
    vec![
        get("/exams/{code}/progress", Anyone, forecast::page),
        post("/exams/{code}/progress/diagnostic", Anyone, forecast::diagnostic),
        get("/exams/{code}/progress/plan", Anyone, plan::page),
        post("/exams/{code}/progress/plan", Anyone, plan::save),
        post("/exams/{code}/progress/today", Anyone, today::start),
        post("/exams/{code}/progress/calendar", GuestOrAccount, calendar::reset_url),
        get("/calendars/{token}/plan.ics", AlwaysOpen, calendar::feed),
        get("/exams/{code}/progress/analytics", Anyone, analytics::page),
        get("/exams/{code}/progress/errors", Anyone, errors::page),
        post("/exams/{code}/progress/errors", GuestOrAccount, errors::drill),
        get("/exams/{code}/progress/errors/sheet", Anyone, errors::sheet),
        get("/exams/{code}/progress/result", Anyone, result::page),
        post("/exams/{code}/progress/result", GuestOrAccount, result::record),
        post("/exams/{code}/progress/result/remove", GuestOrAccount, result::remove),
        get("/admin/forecasts", Account(Role::Admin), comparison::page),
    ]
}

fn path(exam: &ExamEntry, page: &str) -> String {
    format!("{}/progress{page}", exam.path)
}

fn layout(ctx: &RequestContext, exam: &ExamEntry, title: &str) -> Layout {
    Layout::new(ctx, format!("{title} · {}", exam.code()))
}

/// A forecast formatted for display. There is none while there is too little data.
pub struct Figures {
    pub expected: String,
    range: String,
    chance: String,
    is_provisional: bool,
}

impl Figures {
    pub fn of(estimate: &Estimate) -> Option<Self> {
        let score = estimate.score;
        (!matches!(estimate.reliability, Reliability::TooLittleData { .. })).then(|| Self {
            expected: humanize::percent(score.expected),
            range: range(score.low, score.high),
            chance: chance(score.pass_probability),
            is_provisional: estimate.reliability == Reliability::Provisional,
        })
    }
}

fn range(low: f64, high: f64) -> String {
    format!("{:.0}–{}", low * 100.0, humanize::percent(high))
}

/// Formats a probability without ever rounding it to 0% or 100%.
fn chance(probability: f64) -> String {
    match probability {
        ..0.01 => "under 1%".to_owned(),
        0.99.. => "over 99%".to_owned(),
        _ => humanize::percent(probability),
    }
}
