//! The usage page.

use askama::Template;
use chrono::{TimeDelta, Utc};
use chrono_tz::Tz;
use serde::Deserialize;

use crate::{
    admin::usage::{self, ExamUsage, LONGEST_DAYS, Usage, UsageDay},
    bank::catalog::ExamEntry,
    web::{
        context::RequestContext,
        form::Query,
        humanize,
        layout::Layout,
        response::{HandlerResult, render},
    },
};

const PERIODS: [i32; 3] = [7, 30, LONGEST_DAYS];

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    days: String,
}

#[derive(Template)]
#[template(path = "admin/usage.html")]
struct UsagePage<'a> {
    layout: Layout,
    period: i32,
    usage: &'a Usage,
    charts: [Chart; 4],
    exams: Vec<(&'a ExamEntry, &'a ExamUsage)>,
    zone: Tz,
}

impl UsagePage<'_> {
    fn first_day(&self) -> String {
        self.usage.days.first().map(|first| humanize::date(first.day)).unwrap_or_default()
    }
}

struct Chart {
    title: &'static str,
    summary: String,
    most: i64,
    values: Vec<i64>,
}

impl Chart {
    fn new(title: &'static str, usage: &Usage, value: fn(&UsageDay) -> i64) -> Self {
        let values: Vec<i64> = usage.days.iter().map(value).collect();
        let summary = format!("{} in all", values.iter().sum::<i64>());
        Self { title, summary, most: values.iter().copied().max().unwrap_or(0), values }
    }
}

pub async fn page(ctx: RequestContext, Query(params): Query<Params>) -> HandlerResult {
    let period = params.days.parse().ok().filter(|days| PERIODS.contains(days)).unwrap_or(PERIODS[1]);
    let first_day = Utc::now().date_naive() - TimeDelta::days(i64::from(period) - 1);
    let usage = usage::since(&ctx.app.pool, &ctx.viewer, first_day).await?;
    // The same learner is active on many days, so those cannot be added up.
    let summary = format!("{} today", usage.days.last().map_or(0, |today| today.learners));
    render(&UsagePage {
        layout: Layout::new(&ctx, "Usage"),
        period,
        charts: [
            Chart { summary, ..Chart::new("Active learners", &usage, |day| day.learners) },
            Chart::new("Sign-ups", &usage, |day| day.sign_ups),
            Chart::new("Answers", &usage, |day| day.answers),
            Chart::new("Practice exams", &usage, |day| day.mocks),
        ],
        exams: usage.exams.iter().filter_map(|used| Some((ctx.catalog.exam_by_id(used.exam_id)?, used))).collect(),
        usage: &usage,
        zone: ctx.viewer.time_zone(),
    })
}
