//! The study plan: its settings, whether the work fits before the exam date, and its calendar.

use askama::Template;
use chrono::{NaiveDate, Weekday, WeekdaySet};
use serde::Deserialize;

use super::{Figures, TodayCard, calendar::Calendar, layout, path};
use crate::{
    accounts::learners,
    bank::catalog::ExamEntry,
    domain::{
        plan::{Outlook, PlanSettings},
        readiness::Horizon,
    },
    services::progress::{load_study, local_today, save_plan},
    study::readiness::{NextStep, Study, plans::StoredPlan},
    web::{
        context::RequestContext,
        form::{Form, Path, Present, Query},
        humanize,
        layout::Layout,
        response::{ErrorStatus, HandlerResult, redirect, render},
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    exam_date: String,
    minutes: String,
    day: Vec<String>,
    /// The hour, or empty for no reminder. A form without the field keeps what is saved.
    reminder: Vec<String>,
    time_zone: String,
    saved: Present,
    replaced: Present,
    exhausted: Present,
}

#[derive(Default)]
struct FieldErrors {
    exam_date: Option<String>,
    minutes: Option<String>,
    days: Option<String>,
}

#[derive(Template)]
#[template(path = "progress/plan.html")]
struct PlanPage<'a> {
    layout: Layout,
    exam: &'a ExamEntry,
    today: TodayCard<'a>,
    calendar: Calendar<'a>,
    is_saved: bool,
    /// The URL of the calendar feed, once the plan is saved.
    feed: Option<String>,
    mail: MailState,
    /// The exam's date, and the days until it.
    countdown: Option<(String, i64)>,
    /// The forecast for a mock taken on a later date.
    later: Option<Figures>,
    /// The vendor's last day for this exam, if the learner's date is after it.
    withdrawn_on: Option<NaiveDate>,
    fields: Fields,
    errors: FieldErrors,
    saved: StoredPlan,
    zone: Option<&'static str>,
}

/// Whether the viewer can be sent reminders.
#[derive(PartialEq)]
enum MailState {
    Off,
    NeedsAddress,
    Ready,
}

impl Fields {
    fn of(settings: &PlanSettings, reminder_hour: Option<i16>) -> Self {
        Self {
            reminder: vec![reminder_hour.map(|hour| hour.to_string()).unwrap_or_default()],
            exam_date: settings.exam_date.map(|date| date.to_string()).unwrap_or_default(),
            minutes: settings.minutes_a_day.to_string(),
            day: settings.study_days.iter(Weekday::Mon).map(|day| day.to_string()).collect(),
            ..Self::default()
        }
    }

    fn parse(&self, today: NaiveDate) -> Result<PlanSettings, FieldErrors> {
        let exam_date = match self.exam_date.trim().parse::<NaiveDate>() {
            _ if self.exam_date.trim().is_empty() => Ok(None),
            Ok(date) if date < today => Err("That date has passed. Choose a later one, or leave it empty.".to_owned()),
            Ok(date) if date <= PlanSettings::latest_exam_date(today) => Ok(Some(date)),
            Ok(_) => Err(format!("Choose a date within {} years.", PlanSettings::MAX_YEARS)),
            Err(_) => Err(format!("Write the date like {today}.")),
        };
        let minutes = self.minutes.trim().parse().ok().filter(|minutes| PlanSettings::MINUTES.contains(minutes));
        let minutes = minutes.ok_or_else(|| {
            format!("Choose from {} to {} minutes.", PlanSettings::MINUTES.start(), PlanSettings::MINUTES.end())
        });
        let days: WeekdaySet = self.day.iter().filter_map(|day| day.parse::<Weekday>().ok()).collect();
        let days = if days.is_empty() { Err("Choose at least one day.".to_owned()) } else { Ok(days) };
        match (exam_date, minutes, days) {
            (Ok(exam_date), Ok(minutes_a_day), Ok(study_days)) => {
                Ok(PlanSettings { exam_date, minutes_a_day, study_days })
            }
            (exam_date, minutes, days) => {
                Err(FieldErrors { exam_date: exam_date.err(), minutes: minutes.err(), days: days.err() })
            }
        }
    }

    fn reminder_hour(&self, saved: Option<i16>) -> Option<i16> {
        self.reminder.first().map_or(saved, |hour| hour.parse().ok().filter(|hour| (0..24).contains(hour)))
    }

    /// Returns each day of the week, and whether it is checked.
    fn week(&self) -> Vec<(String, bool)> {
        WeekdaySet::ALL.iter(Weekday::Mon).map(|day| (day.to_string(), self.day.contains(&day.to_string()))).collect()
    }
}

impl<'a> PlanPage<'a> {
    async fn new(ctx: &'a RequestContext, study: &Study<'a>) -> sqlx::Result<Self> {
        let exam = study.exam;
        let settings = study.settings();
        let planned = &study.planned;
        let mail = match ctx.viewer.id() {
            _ if !ctx.app.has_mail => MailState::Off,
            Some(id) if learners::profile(&ctx.app.pool, id).await?.email_confirmed => MailState::Ready,
            _ => MailState::NeedsAddress,
        };

        Ok(Self {
            layout: layout(ctx, exam, "Study plan"),
            exam,
            today: TodayCard::new(ctx, study).brief(ctx).await?,
            calendar: Calendar::new(study),
            is_saved: planned.settings.is_some() && planned.outcome.is_none(),
            feed: planned.calendar_token.map(|token| format!("{}/calendars/{token}/plan.ics", ctx.client.origin)),
            mail,
            countdown: settings.exam_date.map(|date| (humanize::date(date), (date - study.today).num_days())),
            later: Figures::of(&exam.forecaster().forecast(&study.assessment.state, Horizon::Later).overall),
            withdrawn_on: exam.definition.last_day.filter(|&last| settings.exam_date.is_some_and(|date| date > last)),
            fields: Fields::of(&settings, planned.reminder_hour),
            saved: StoredPlan::new(&planned.settings.unwrap_or_default(), planned.reminder_hour),
            errors: FieldErrors::default(),
            zone: ctx.viewer.learner().map(|learner| learner.time_zone.name()),
        })
    }

    fn time(&self, minutes: &u32) -> String {
        humanize::duration(i64::from(*minutes) * 60_000)
    }
}

pub async fn page(ctx: RequestContext, Path(code): Path<String>, Query(params): Query<Fields>) -> HandlerResult {
    let mut page = PlanPage::new(&ctx, &load_study(&ctx, &code).await?).await?;
    let notices = [
        (params.saved, "Your plan is saved."),
        (params.replaced, "The calendar link is replaced."),
        (
            params.exhausted,
            "You have been through every topic that can be asked today. The Practice tab has every question.",
        ),
    ];
    page.layout = page.layout.notice(notices.into_iter().find_map(|(flag, notice)| flag.0.then_some(notice)));
    render(&page)
}

pub async fn save(ctx: RequestContext, Path(code): Path<String>, Form(fields): Form<Fields>) -> HandlerResult {
    let study = load_study(&ctx, &code).await?;
    let exam = study.exam;
    match fields.parse(local_today(&ctx, &fields.time_zone)) {
        Ok(settings) => {
            let plan = StoredPlan::new(&settings, fields.reminder_hour(study.planned.reminder_hour));
            save_plan(&ctx, exam, plan, &ctx.form.shown(), &fields.time_zone).await?;
            redirect(&path(exam, "/plan?saved=on"))
        }
        Err(errors) => ErrorStatus::Invalid.render(&PlanPage { fields, errors, ..PlanPage::new(&ctx, &study).await? }),
    }
}
