//! An administrator's page that compares learners' forecasts with the real exam results that they report.

use askama::Template;
use serde::Deserialize;

use super::charts::{BarRow, Bars, Gauge, Table};
use crate::{
    bank::catalog::ExamEntry,
    study::readiness::{results, results::RecordedResult},
    web::{
        context::RequestContext,
        form::Query,
        humanize,
        layout::Layout,
        pager::{Pager, page_number},
        response::{HandlerResult, render},
    },
};

const PAGE_SIZE: usize = 50;
/// Forecasts are grouped by their chance of passing into this many equal bands.
const BANDS: usize = 5;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    page: String,
}

#[derive(Template)]
#[template(path = "progress/comparison.html")]
struct ComparisonPage<'a> {
    layout: Layout,
    exams: Vec<Comparison<'a>>,
    results: Table,
    pager: Pager,
}

struct Comparison<'a> {
    exam: &'a ExamEntry,
    all: Means,
    bands: Bars,
}

/// Averages over a group of results that had a forecast.
struct Means {
    results: usize,
    chance: f64,
    passed: f64,
    brier: f64,
}

impl Means {
    /// Each pair is the forecast chance of passing, and the outcome: 1 for a pass or 0 for a fail.
    fn of(pairs: &[(f64, f64)]) -> Option<Self> {
        let mean = |term: fn(&(f64, f64)) -> f64| pairs.iter().map(term).sum::<f64>() / pairs.len() as f64;
        (!pairs.is_empty()).then(|| Self {
            results: pairs.len(),
            chance: mean(|pair| pair.0),
            passed: mean(|pair| pair.1),
            brier: mean(|(chance, passed)| (chance - passed).powi(2)),
        })
    }
}

fn compare<'a>(exam: &'a ExamEntry, recorded: &[RecordedResult]) -> Option<Comparison<'a>> {
    let exam_results = recorded.iter().filter(|result| result.exam_id == exam.id);
    let pairs: Vec<(f64, f64)> =
        exam_results.filter_map(|result| Some((result.pass_probability?, result.passed.into()))).collect();
    let row = |band: usize| {
        let within = |pair: &(f64, f64)| ((pair.0 * BANDS as f64) as usize).min(BANDS - 1) == band;
        let means = Means::of(&pairs.iter().copied().filter(within).collect::<Vec<_>>())?;
        Some(BarRow {
            label: format!("{}–{}%", band * 100 / BANDS, (band + 1) * 100 / BANDS),
            gauge: Gauge { to: means.passed, line: Some(means.chance), ..Gauge::default() },
            cells: vec![humanize::percent(means.passed), humanize::percent(means.chance), means.results.to_string()],
        })
    };
    let bands =
        Bars { head: &["Chance given", "Passed", "Predicted", "Results"], rows: (0..BANDS).filter_map(row).collect() };
    Some(Comparison { exam, all: Means::of(&pairs)?, bands })
}

pub async fn page(ctx: RequestContext, Query(params): Query<Params>) -> HandlerResult {
    let recorded = results::of_everyone(&ctx.app.pool).await?;
    let pager = Pager::new("/admin/forecasts", page_number(&params.page), recorded.len(), PAGE_SIZE);
    let row = |result: &RecordedResult| {
        let code = ctx.catalog.exam_by_id(result.exam_id).map_or("", ExamEntry::code);
        vec![humanize::date(result.sat_on), code.to_owned(), result.outcome(), result.forecast()]
    };
    render(&ComparisonPage {
        layout: Layout::new(&ctx, "Predictions and real results"),
        exams: ctx.catalog.exams.iter().filter_map(|exam| compare(exam, &recorded)).collect(),
        results: Table {
            caption: "Every result",
            head: &["Date", "Exam", "Result", "Predicted score"],
            rows: pager.take(&recorded).into_iter().map(row).collect(),
        },
        pager,
    })
}
