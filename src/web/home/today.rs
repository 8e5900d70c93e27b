//! Today: for each exam that a learner is studying, where they stand and what to do now.

use askama::Template;

use super::catalog::ExamCards;
use crate::{
    bank::catalog::ExamEntry,
    domain::readiness::ReadinessVerdict,
    services::progress::Studies,
    study::readiness::Study,
    web::{
        classes::Agenda,
        context::RequestContext,
        humanize,
        layout::Layout,
        progress::{Figures, TodayCard},
        response::{HandlerResult, render},
        sittings::History,
    },
};

/// Any others are only linked to.
const MAX_EXAMS: usize = 3;

#[derive(Template)]
#[template(path = "home/today.html")]
struct TodayPage<'a> {
    layout: Layout,
    date: String,
    is_guest: bool,
    exams: Vec<ExamToday<'a>>,
    others: Vec<&'a ExamEntry>,
    unfinished: History<'a>,
    to_do: Agenda,
    /// It is shown to a guest, and to anyone who has not begun an exam.
    catalog: Option<ExamCards<'a>>,
}

struct ExamToday<'a> {
    exam: &'a ExamEntry,
    days_left: Option<i64>,
    figures: Option<Figures>,
    verdict: ReadinessVerdict,
    has_passed: bool,
    has_failed: bool,
    streak: u32,
    card: TodayCard<'a>,
}

impl<'a> ExamToday<'a> {
    fn new(ctx: &'a RequestContext, study: &Study<'a>) -> Self {
        Self {
            exam: study.exam,
            days_left: study.settings().exam_date.map(|date| (date - study.today).num_days()).filter(|&days| days >= 0),
            figures: Figures::of(&study.assessment.forecast.overall),
            verdict: study.verdict(),
            has_passed: study.passed_on().is_some(),
            has_failed: study.planned.failed_on.is_some(),
            streak: study.streak().current,
            card: TodayCard::new(ctx, study),
        }
    }
}

pub async fn page(ctx: &RequestContext) -> HandlerResult {
    let mut unfinished = History::unfinished(ctx).await?;
    let to_do = Agenda::to_do(ctx).await?;
    let studies = Studies::load(ctx).await?;
    let mut in_progress = studies.in_progress(ctx).into_iter();
    let mut exams: Vec<ExamToday> =
        in_progress.by_ref().take(MAX_EXAMS).map(|exam| ExamToday::new(ctx, &studies.of(exam))).collect();
    exams.iter_mut().for_each(|exam| exam.card.take_from(&mut unfinished.sittings));
    let is_guest = ctx.viewer.is_guest();
    render(&TodayPage {
        layout: Layout::new(ctx, "Today"),
        date: humanize::weekday_and_date(ctx.today()),
        is_guest,
        catalog: (is_guest || exams.is_empty()).then(|| ExamCards::overview(ctx, &studies)),
        exams,
        others: in_progress.collect(),
        to_do,
        unfinished: unfinished.shortened(),
    })
}
