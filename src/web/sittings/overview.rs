//! A sitting as a whole: the review screen, finishing, and the result.

use askama::Template;
use axum::{Json, response::IntoResponse};
use chrono_tz::Tz;
use serde::Deserialize;
use serde_json::json;
use uuid::Uuid;

use super::{Seat, begin, history::Outcome, item::Bar, shown::Shown};
use crate::{
    bank::catalog::{Catalog, State},
    domain::draw::needed_to_pass,
    study::sittings::{Item, Mode, finish, result::Figures, start::NewSitting},
    web::{
        error::{Reply, see, show},
        form::{Path, Present, Query},
        layout::{Crumb, Layout},
        visit::Visit,
        words,
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Parameters {
    show: String,
    late: Present,
    held: Present,
}

#[derive(Template)]
#[template(path = "sittings/review.html")]
struct ReviewPage<'a> {
    layout: Layout,
    bar: Bar<'a>,
    seat: &'a Seat<'a>,
    blank: usize,
    incomplete: usize,
    flagged: usize,
}

#[derive(Template)]
#[template(path = "sittings/result.html")]
struct ResultPage<'a> {
    layout: Layout,
    trail: Vec<Crumb>,
    seat: &'a Seat<'a>,
    catalog: &'a Catalog,
    zone: Tz,
    figures: Figures<'a>,
    needed: usize,
    shown: Shown,
    /// Each filter, with how many questions it lists.
    filters: Vec<(Shown, usize)>,
    rows: Vec<&'a Item>,
    warning: Option<&'static str>,
}

impl ReviewPage<'_> {
    /// Where each answer is graded at once, asking for the key also deals with a question.
    fn progress(&self, item: &Item) -> (&'static str, &'static str) {
        if self.seat.sitting.mode == Mode::Practice && item.is_closed() {
            ("answered", "Done")
        } else {
            item.progress()
        }
    }

    fn first_gap(&self) -> Option<&Item> {
        let sitting = &self.seat.sitting;
        if sitting.mode == Mode::Practice {
            sitting.next_up()
        } else {
            sitting.items.iter().find(|item| !item.complete)
        }
    }
}

impl ResultPage<'_> {
    fn label(&self, item: &Item) -> &str {
        let question =
            self.catalog.questions.get(&item.question).filter(|question| question.state != State::Quarantined);
        question.map_or("A question that has been withdrawn", |question| question.label())
    }

    fn outcome(&self) -> Outcome {
        Outcome::of(self.figures.score, self.figures.aided, self.seat.sitting.pass_mark)
    }

    fn item_path(&self, item: &Item) -> String {
        self.shown.at(&self.seat.item_path(item.position))
    }

    /// Where going over the misses starts, unless each was explained as it was made.
    fn first_miss(&self) -> Option<String> {
        let sitting = &self.seat.sitting;
        let miss = Shown::Wrong.items(sitting).next().filter(|_| sitting.mode != Mode::Practice)?;
        Some(Shown::Wrong.at(&self.seat.item_path(miss.position)))
    }

    fn time_taken(&self) -> String {
        let sitting = &self.seat.sitting;
        words::duration((sitting.finished_at.unwrap_or(sitting.now) - sitting.started_at).num_milliseconds())
    }

    /// The real exam's time for one question.
    fn pace(&self) -> String {
        let exam = &self.seat.exam.definition;
        words::duration(i64::from(exam.minutes) * 60_000 / i64::from(exam.questions.max(1)))
    }
}

/// An open sitting carries on where it was left.
pub async fn page(visit: Visit, Path(id): Path<Uuid>, Query(asked): Query<Parameters>) -> Reply {
    let seat = Seat::take(&visit, id).await?;
    let sitting = &seat.sitting;
    if sitting.is_open() {
        return see(&sitting
            .next_up()
            .map_or_else(|| format!("{}/review", seat.path), |item| seat.item_path(item.position)));
    }
    let shown = Shown::parse(&asked.show).unwrap_or_default();
    // A session that grades at once has no flags.
    let filters = Shown::ALL.iter().filter(|&&filter| filter != Shown::Flagged || sitting.mode != Mode::Practice);
    let figures = sitting.figures();
    show(&ResultPage {
        layout: Layout::new(&visit, format!("Result · {}", sitting.title)).script("result.js"),
        trail: seat.trail(),
        seat: &seat,
        catalog: &visit.catalog,
        zone: visit.time_zone(),
        needed: needed_to_pass(sitting.pass_mark, figures.score.total),
        figures,
        shown,
        filters: filters.map(|&filter| (filter, filter.items(sitting).count())).collect(),
        rows: shown.items(sitting).collect(),
        warning: match (asked.late.0, asked.held.0) {
            (true, _) => Some("This was already over when your last change arrived, so that change was not counted."),
            (_, true) => {
                Some("Your misses cannot be retried now: they are out of use, or in a mock that you have open.")
            }
            _ => None,
        },
    })
}

pub async fn review(visit: Visit, Path(id): Path<Uuid>) -> Reply {
    let seat = Seat::take(&visit, id).await?;
    let sitting = &seat.sitting;
    if !sitting.is_open() {
        return see(&seat.path);
    }
    let count = |test: &dyn Fn(&Item) -> bool| sitting.items.iter().filter(|item| test(item)).count();
    show(&ReviewPage {
        layout: Layout::new(&visit, format!("Review · {}", sitting.title)).script("sitting.js"),
        bar: Bar { seat: &seat },
        seat: &seat,
        blank: count(&|item| item.work.choice.is_blank() && !(sitting.mode == Mode::Practice && item.is_closed())),
        incomplete: count(&|item| !item.work.choice.is_blank() && !item.complete),
        flagged: count(&|item| item.work.flagged),
    })
}

/// The server's word on the time, for a page that may have slept.
pub async fn clock(visit: Visit, Path(id): Path<Uuid>) -> Reply {
    let sitting = Seat::take(&visit, id).await?.sitting;
    Ok(Json(json!({"open": sitting.is_open(), "left": sitting.millis_left(), "now": sitting.now.timestamp_millis()}))
        .into_response())
}

pub async fn finish(visit: Visit, Path(id): Path<Uuid>) -> Reply {
    let seat = Seat::take(&visit, id).await?;
    finish::now(&visit.app.pool, visit.known()?.id, id).await?;
    see(&seat.path)
}

pub async fn retry(visit: Visit, Path(id): Path<Uuid>) -> Reply {
    let seat = Seat::take(&visit, id).await?;
    // Which questions an open mock has wrong is part of its key.
    if seat.sitting.is_open() {
        return see(&seat.path);
    }
    let missed = seat.sitting.misses().into_iter().filter_map(|question| visit.catalog.questions.get(&question));
    let concepts: Vec<i64> = missed.map(|question| question.concept.id).collect();
    let questions = visit.record().await?.retries(seat.exam, &concepts);
    if questions.is_empty() {
        return see(&format!("{}?held=on", seat.path));
    }
    let title = "Retry of my misses".to_owned();
    begin(
        &visit,
        &NewSitting {
            request: format!("retry {id}"),
            exam: seat.exam,
            mode: Mode::Practice,
            title,
            minutes: None,
            questions,
        },
        "",
    )
    .await
}
