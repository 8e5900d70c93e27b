//! Charts rendered on the server, with data tables. Positions are percentages, so text keeps its size at any width.

use askama::Template;
use chrono::NaiveDate;

use super::Figures;
use crate::{
    domain::{
        insights::Accuracy,
        readiness::{Estimate, Score},
    },
    web::humanize,
};

const FEWEST_DAYS: usize = 14;

/// A row's first cell is its heading.
#[derive(Template)]
#[template(path = "progress/table.html")]
pub struct Table {
    pub caption: &'static str,
    pub head: &'static [&'static str],
    pub rows: Vec<Vec<String>>,
}

/// A bar from `from` to `to`, with an optional dot and vertical line. All four are fractions of the gauge's width.
#[derive(Default, Template)]
#[template(path = "progress/gauge.html")]
pub struct Gauge {
    pub from: f64,
    pub to: f64,
    pub dot: Option<f64>,
    pub line: Option<f64>,
}

/// A table with a gauge in each row.
#[derive(Template)]
#[template(path = "progress/bars.html")]
pub struct Bars {
    pub head: &'static [&'static str],
    pub rows: Vec<BarRow>,
}

pub struct BarRow {
    pub label: String,
    pub gauge: Gauge,
    /// The last cell spans any remaining columns.
    pub cells: Vec<String>,
}

/// A chart of the forecast by day.
#[derive(Template)]
#[template(path = "progress/trend.html")]
pub struct Trend {
    band: String,
    line: String,
    /// The vertical position of the latest forecast.
    latest: String,
    target: String,
    days: [String; 2],
    table: Table,
}

/// A chart of the number of answers by day.
#[derive(Template)]
#[template(path = "progress/activity.html")]
pub struct Activity {
    days: Vec<Accuracy>,
    most: usize,
    first: String,
    table: Table,
}

fn along(share: f64) -> String {
    format!("{:.1}%", share.clamp(0.0, 1.0) * 100.0)
}

fn short_date(day: NaiveDate) -> String {
    day.format("%b %-d").to_string()
}

impl Gauge {
    pub fn of_forecast(score: &Score, pass_mark: f64) -> Self {
        Self { from: score.low, to: score.high, dot: Some(score.expected), line: Some(pass_mark) }
    }

    fn bar(&self) -> (String, String) {
        (along(self.from), along(self.to - self.from))
    }

    fn marks(&self) -> (Option<String>, Option<String>) {
        (self.line.map(along), self.dot.map(along))
    }
}

impl Trend {
    /// Returns `None` until at least two days have a forecast to show.
    pub fn new(trend: &[(NaiveDate, Estimate)], pass_mark: f64) -> Option<Self> {
        let shown: Vec<_> =
            trend.iter().filter_map(|(day, estimate)| Some((*day, estimate.score, Figures::of(estimate)?))).collect();
        let [(first, ..), .., (last, latest, _)] = shown[..] else { return None };
        let points = |height: fn(&Score) -> f64| {
            shown.iter().map(move |(day, score, _)| {
                let across = (*day - first).num_days() as f64 / (last - first).num_days() as f64;
                format!("{:.1},{:.1} ", across * 100.0, (1.0 - height(score)) * 100.0)
            })
        };
        let row = |(day, _, figures): &(NaiveDate, Score, Figures)| {
            vec![humanize::date(day), figures.expected.clone(), figures.range.clone(), figures.chance.clone()]
        };
        Some(Self {
            band: points(|score| score.high).chain(points(|score| score.low).rev()).collect(),
            line: points(|score| score.expected).collect(),
            latest: along(1.0 - latest.expected),
            target: along(1.0 - pass_mark),
            days: [first, last].map(short_date),
            table: Table {
                caption: "Predicted score by day",
                head: &["Day", "Predicted", "80% range", "Chance"],
                rows: shown.iter().rev().map(row).collect(),
            },
        })
    }
}

impl Activity {
    /// Leaves out the days before the first answer, so that a new learner's first week is not squeezed into a corner.
    pub fn new(days: &[(NaiveDate, Accuracy)]) -> Self {
        let idle = days.iter().position(|(_, tally)| tally.answers > 0).unwrap_or(0);
        let days = &days[idle.min(days.len().saturating_sub(FEWEST_DAYS))..];
        let active = days.iter().rev().filter(|(_, tally)| tally.answers > 0);
        let rows =
            active.map(|(day, tally)| vec![humanize::date(day), tally.answers.to_string(), tally.right.to_string()]);
        Self {
            most: days.iter().map(|(_, tally)| tally.answers).max().unwrap_or(0),
            first: days.first().map(|(day, _)| short_date(*day)).unwrap_or_default(),
            table: Table { caption: "Answers by day", head: &["Day", "Answers", "Right"], rows: rows.collect() },
            days: days.iter().map(|(_, tally)| *tally).collect(),
        }
    }
}
