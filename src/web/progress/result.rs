//! Recording how the real exam went.

use askama::Template;
use chrono::{Months, NaiveDate};
use serde::Deserialize;

use super::{TodayCard, chance, layout, path, range};
use crate::{
    bank::catalog::ExamEntry,
    services::progress::{load_study, record_result, remove_result},
    study::readiness::{
        plans, results,
        results::{ExamResult, RecordedResult},
    },
    web::{
        context::RequestContext,
        error::Error,
        form::{Form, Path, Present, Query},
        forms::confirm::{self, Confirmation},
        humanize,
        layout::Layout,
        response::{ErrorStatus, HandlerResult, redirect, render},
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
struct FieldErrors {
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
    score_hint: String,
    recorded: Vec<RecordedResult>,
    /// What to do next, once a result has just been recorded.
    next: Option<TodayCard<'a>>,
    fields: Fields,
    errors: FieldErrors,
}

impl ResultPage<'_> {
    /// Such a score is kept all the same, because the vendor may have changed its scale since the bank was written.
    fn is_off_scale(&self, result: &RecordedResult) -> bool {
        result.score.zip(self.exam.definition.official_scale()).is_some_and(|(score, scale)| !scale.contains(&score))
    }
}

impl Fields {
    fn parse(&self, today: NaiveDate) -> Result<ExamResult, FieldErrors> {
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
            (Ok(sat_on), Ok(passed), Ok(score)) => Ok(ExamResult { sat_on, passed, score }),
            (sat_on, passed, score) => {
                Err(FieldErrors { sat_on: sat_on.err(), outcome: passed.err(), score: score.err() })
            }
        }
    }
}

impl RecordedResult {
    pub(super) fn outcome(&self) -> String {
        let outcome = if self.passed { "Passed" } else { "Did not pass" };
        self.score.map_or_else(|| outcome.to_owned(), |score| format!("{outcome}, with {score}"))
    }

    pub(super) fn forecast(&self) -> String {
        let figures = || {
            let expected = humanize::percent(self.expected?);
            let range = range(self.low?, self.high?);
            let chance = chance(self.pass_probability?);
            let answers = humanize::count(self.evidence, "answer");
            Some(format!("{expected} ({range}), chance of passing {chance}, from {answers}"))
        };
        figures().unwrap_or_else(|| "Too little data".to_owned())
    }
}

async fn result_page<'a>(
    ctx: &'a RequestContext,
    exam: &'a ExamEntry,
    fields: Fields,
    errors: FieldErrors,
) -> Result<ResultPage<'a>, Error> {
    let recorded = match ctx.viewer.id() {
        Some(learner) => results::of_learner(&ctx.app.pool, learner, exam.id).await?,
        None => Vec::new(),
    };

    let study = if fields.saved.0 { Some(load_study(ctx, exam.code()).await?) } else { None };
    let next = study.as_ref().filter(|study| study.planned.outcome.is_some()).map(|study| TodayCard::new(ctx, study));
    let notice = if next.is_some() {
        "Your result is recorded."
    } else {
        "Your result is recorded. It is from before your current plan, so the plan goes on."
    };
    let layout = layout(ctx, exam, "Exam result").notice(fields.saved.0.then_some(notice));
    let score_hint = match exam.definition.official_pass.trim_end_matches('.') {
        "" => String::new(),
        pass => format!("The vendor’s pass score: {pass}."),
    };
    Ok(ResultPage { layout, exam, next, score_hint, is_known: !ctx.viewer.is_anonymous(), recorded, fields, errors })
}

pub async fn page(ctx: RequestContext, Path(code): Path<String>, Query(params): Query<Fields>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let today = ctx.today();
    let plans = plans::all(&ctx.app.pool, ctx.viewer.id(), ctx.viewer.time_zone()).await?;
    let planned = plans.get(&exam.id).and_then(|plan| plan.settings?.exam_date);
    let fields = Fields {
        sat_on: planned.map_or(today, |day| day.min(today)).to_string(),
        saved: params.saved,
        ..Fields::default()
    };
    render(&result_page(&ctx, exam, fields, FieldErrors::default()).await?)
}

pub async fn record(ctx: RequestContext, Path(code): Path<String>, Form(fields): Form<Fields>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let report = match fields.parse(ctx.today()) {
        Ok(report) => report,
        Err(errors) => return ErrorStatus::Invalid.render(&result_page(&ctx, exam, fields, errors).await?),
    };
    record_result(&ctx, &code, &report).await?;
    redirect(&path(exam, "/result?saved=on"))
}

pub async fn remove(ctx: RequestContext, Path(code): Path<String>, Form(fields): Form<Fields>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let sat_on = NaiveDate::parse_from_str(&fields.sat_on, "%Y-%m-%d").ok().filter(|_| fields.sat_on.len() == 10);
    let sat_on = sat_on.ok_or_else(|| Error::Malformed("That is not the date of a result".into()))?;
    if confirm::is_needed(&ctx) {
        let text =
            format!("Your result of {} and the predicted score saved with it will be deleted.", humanize::date(sat_on));
        return Confirmation { title: "Remove this result?", text: &text, button: "Remove the result" }.render(&ctx);
    }
    remove_result(&ctx, exam, sat_on).await?;
    redirect(&path(exam, "/result"))
}
