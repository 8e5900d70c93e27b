//! The forecast, the evidence for it, and the diagnostic that produces a first forecast.

use std::collections::HashSet;

use askama::Template;
use chrono::NaiveDate;
use serde::Deserialize;
use uuid::Uuid;

use super::{
    Figures, TodayCard,
    charts::{BarRow, Bars, Gauge, Trend},
    layout, path,
};
use crate::{
    bank::catalog::{ExamEntry, Topic},
    domain::{
        exam::Domain,
        ids::SittingId,
        insights::errors::{Mistake, MistakeKind},
        readiness::{Estimate, Evidence, LESSON_PRIMING, ReadinessVerdict, Reliability},
    },
    services::progress::{load_study, start_diagnostic},
    study::readiness::Study,
    web::{
        context::RequestContext,
        form::{Form, Path, Present, Query},
        humanize,
        layout::Layout,
        response::{HandlerResult, redirect, render},
        sittings,
    },
};

const WEAKEST: usize = 5;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    spent: Present,
    /// The id of a diagnostic that has just ended.
    diagnostic: String,
    time_zone: String,
}

#[derive(Template)]
#[template(path = "progress/forecast.html")]
struct ForecastPage<'a> {
    layout: Layout,
    exam: &'a ExamEntry,
    evidence: &'a Evidence,
    figures: Option<Figures>,
    gauge: Gauge,
    /// How many more answers must count as evidence before figures are shown.
    more: usize,
    diagnostic_length: usize,
    diagnostic_unavailable: bool,
    finished_diagnostic: Option<SittingId>,
    /// The ages of the newest and the median answer. It is set only when no question is left that could add evidence.
    age: Option<(String, String)>,
    today: TodayCard<'a>,
    verdict: ReadinessVerdict,
    failed_on: Option<NaiveDate>,
    weakest: Vec<WeakTopic<'a>>,
    request: Uuid,
    domains: Bars,
    trend: Option<Trend>,
    /// Each reason that answers were left out of the forecast, with how many it applies to.
    left_out: Vec<(&'static str, usize)>,
}

struct WeakTopic<'a> {
    topic: &'a Topic,
    reason: MistakeKind,
}

pub async fn page(ctx: RequestContext, Path(code): Path<String>, Query(params): Query<Params>) -> HandlerResult {
    let study = load_study(&ctx, &code).await?;
    let exam = study.exam;
    let evidence = &study.assessment.evidence;
    let forecast = &study.assessment.forecast;
    let pass_mark = exam.definition.pass_mark;
    let domains = exam.definition.domains.iter().zip(&forecast.domains);
    let age = if evidence.unseen == 0 { evidence.age(study.today) } else { None };
    let today = TodayCard::new(&ctx, &study).brief(&ctx).await?;
    let took_diagnostic = !study.planned.sittings.diagnostic.is_empty();
    render(&ForecastPage {
        layout: layout(&ctx, exam, "Progress"),
        exam,
        evidence,
        figures: Figures::of(&forecast.overall),
        gauge: Gauge::of_forecast(&forecast.overall.score, pass_mark),
        more: if let Reliability::TooLittleData { more } = forecast.overall.reliability { more } else { 0 },
        diagnostic_length: study.record.diagnostic_length(exam),
        diagnostic_unavailable: params.spent.0,
        finished_diagnostic: params.diagnostic.parse().ok().map(SittingId).filter(|_| took_diagnostic),
        age: age.map(|(newest, middle)| (days_ago(newest), days_ago(middle))),
        today,
        verdict: study.verdict(),
        failed_on: study.planned.failed_on,
        weakest: weakest(&ctx, &study),
        request: Uuid::new_v4(),
        domains: Bars {
            head: &["Domain", "Predicted", "80% range", "Chance"],
            rows: domains.map(|(domain, estimate)| domain_row(domain, estimate.as_ref(), pass_mark)).collect(),
        },
        trend: Trend::new(&exam.forecaster().trend(evidence), pass_mark),
        left_out: left_out(&study),
    })
}

/// Returns the topics of the most urgent mistakes.
fn weakest<'a>(ctx: &'a RequestContext, study: &Study<'a>) -> Vec<WeakTopic<'a>> {
    let weak = |mistake: Mistake| {
        let topic = study.exam.topic_of(ctx.catalog.questions.get(&mistake.question)?)?;
        Some(WeakTopic { topic, reason: *mistake.slips.first()? })
    };
    study.mistakes(&ctx.catalog).entries.into_iter().filter_map(weak).take(WEAKEST).collect()
}

fn days_ago(days: u32) -> String {
    if days == 0 { "today".to_owned() } else { format!("{} ago", humanize::count(days, "day")) }
}

fn domain_row(domain: &Domain, estimate: Option<&Estimate>, pass_mark: f64) -> BarRow {
    let (gauge, cells) = match estimate.map(|estimate| (estimate, Figures::of(estimate))) {
        Some((estimate, Some(Figures { expected, range, chance, .. }))) => {
            (Gauge::of_forecast(&estimate.score, pass_mark), vec![expected, range, chance])
        }
        Some((_, None)) => (Gauge::default(), vec!["Too little data".to_owned()]),
        None => (Gauge::default(), vec!["Not in a practice exam".to_owned()]),
    };
    BarRow { label: domain.title.clone(), gauge, cells }
}

fn left_out(study: &Study<'_>) -> Vec<(&'static str, usize)> {
    let evidence = &study.assessment.evidence;
    let answered = study.record.log.iter().filter(|entry| entry.verdict().is_some()).map(|entry| entry.question);
    let out_of_use: HashSet<_> =
        answered.filter(|&question| study.exam.listing(question).is_none() && study.exam.has_used(question)).collect();
    let reasons = [
        ("Repeats of a question that you had seen", evidence.repeats),
        ("Answered with a hint, or after the answer was shown", evidence.aided),
        ("Answered within a day of seeing another answer on the topic", evidence.primed),
        ("Answered soon after opening the lesson", evidence.after_lesson),
        ("Left blank in a practice exam", evidence.blank),
        ("Questions since taken out of use", out_of_use.len()),
    ];
    reasons.into_iter().filter(|(_, count)| *count > 0).collect()
}

pub async fn diagnostic(ctx: RequestContext, Path(code): Path<String>, Form(fields): Form<Params>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    let sitting = start_diagnostic(&ctx, exam, &fields.time_zone).await?;
    redirect(&sitting.map_or_else(|| path(exam, "?spent=on"), sittings::path))
}
