//! Recording how the real exam went.

use askama::Template;
use chrono::{Months, NaiveDate};
use serde::Deserialize;

use super::{Study, chance, layout, path, range};
use crate::{
    bank::catalog::ExamEntry,
    study::readiness::{
        plans,
        results::{self, Recorded, Report},
    },
    web::{
        error::{Error, Refused, Reply, see, show},
        form::{Form, Path, Present, Query},
        layout::Layout,
        visit::Visit,
        words,
    },
};

const MAX_SCORE: i32 = 10_000;
const MAX_YEARS: u32 = 2;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    sat_on: String,
    outcome: String,
    score: String,
    saved: Present,
}

#[derive(Default)]
struct Faults {
    sat_on: Option<String>,
    outcome: Option<String>,
    score: Option<String>,
}

#[derive(Template)]
#[template(path = "progress/result.html")]
struct ResultPage<'a> {
    layout: Layout,
    exam: &'a ExamEntry,
    is_known: bool,
    recorded: Vec<Recorded>,
    fields: Fields,
    faults: Faults,
}

impl Fields {
    fn parse(&self, today: NaiveDate) -> Result<Report, Faults> {
        let sat_on = match self.sat_on.trim().parse::<NaiveDate>() {
            Ok(date) if date > today => Err("That day is still to come. Record the result after the exam.".to_owned()),
            Ok(date) if date >= today - Months::new(12 * MAX_YEARS) => Ok(date),
            Ok(_) => Err(format!("Choose a day within the last {MAX_YEARS} years.")),
            Err(_) => Err(format!("Write the date like {today}.")),
        };
        let passed = match self.outcome.as_str() {
            "passed" => Ok(true),
            "failed" => Ok(false),
            _ => Err("Say whether you passed.".to_owned()),
        };
        let score = match self.score.trim().parse() {
            _ if self.score.trim().is_empty() => Ok(None),
            Ok(score @ 0..=MAX_SCORE) => Ok(Some(score)),
            _ => Err(format!("Give a whole number from 0 to {MAX_SCORE}, or leave it empty.")),
        };
        match (sat_on, passed, score) {
            (Ok(sat_on), Ok(passed), Ok(score)) => Ok(Report { sat_on, passed, score }),
            (sat_on, passed, score) => Err(Faults { sat_on: sat_on.err(), outcome: passed.err(), score: score.err() }),
        }
    }
}

impl Recorded {
    pub(super) fn outcome(&self) -> String {
        let outcome = if self.passed { "Passed" } else { "Did not pass" };
        self.score.map_or_else(|| outcome.to_owned(), |score| format!("{outcome}, with {score}"))
    }

    pub(super) fn forecast(&self) -> String {
        let figures = || {
            let (expected, range) = (words::percent(self.expected?), range(self.low?, self.high?));
            let (chance, answers) = (chance(self.pass_probability?), words::count(self.evidence, "answer"));
            Some(format!("{expected} ({range}), chance of passing it {chance}, from {answers}"))
        };
        figures().unwrap_or_else(|| "Too little data".to_owned())
    }
}

async fn result_page<'a>(
    visit: &Visit,
    exam: &'a ExamEntry,
    fields: Fields,
    faults: Faults,
) -> Result<ResultPage<'a>, Error> {
    let recorded = match visit.learner_id() {
        Some(learner) => results::of_learner(&visit.app.pool, learner, exam.id).await?,
        None => Vec::new(),
    };
    let layout = layout(visit, exam, "Exam result").notice(fields.saved.0.then_some("Your result is recorded."));
    Ok(ResultPage { layout, exam, is_known: visit.learner.is_some(), recorded, fields, faults })
}

pub async fn page(visit: Visit, Path(code): Path<String>, Query(asked): Query<Fields>) -> Reply {
    let (exam, today) = (visit.exam(&code)?, visit.today());
    let plans = plans::all(&visit.app.pool, visit.learner_id()).await?;
    let planned = plans.get(&exam.id).and_then(|plan| plan.settings?.exam_date);
    let fields = Fields {
        sat_on: planned.map_or(today, |day| day.min(today)).to_string(),
        saved: asked.saved,
        ..Fields::default()
    };
    show(&result_page(&visit, exam, fields, Faults::default()).await?)
}

pub async fn record(visit: Visit, Path(code): Path<String>, Form(fields): Form<Fields>) -> Reply {
    let Study { exam, record, today, .. } = Study::load(&visit, &code).await?;
    let report = match fields.parse(today) {
        Ok(report) => report,
        Err(faults) => return Refused::Invalid.show(&result_page(&visit, exam, fields, faults).await?),
    };
    let mut turn = visit.turn("").await?;
    results::record(&mut turn, exam, record, &report).await?;
    turn.commit().await?;
    see(&path(exam, "/result?saved=on"))
}

pub async fn remove(visit: Visit, Path(code): Path<String>, Form(fields): Form<Fields>) -> Reply {
    let exam = visit.exam(&code)?;
    let sat_on = NaiveDate::parse_from_str(&fields.sat_on, "%Y-%m-%d").ok().filter(|_| fields.sat_on.len() == 10);
    let sat_on = sat_on.ok_or_else(|| Error::Malformed("That is not the date of a result".into()))?;
    let mut turn = visit.turn("").await?;
    results::remove(&mut turn, exam.id, sat_on).await?;
    turn.commit().await?;
    see(&path(exam, "/result"))
}
