//! The plan as a calendar of days, on its page and as a feed.

use askama::Template;
use axum::{http::header, response::IntoResponse};
use chrono::{NaiveDate, Utc};
use uuid::Uuid;

use super::path;
use crate::{
    bank::catalog::ExamEntry,
    domain::plan::{CalendarDay, Day, Reason, Task},
    formats::calendar::{self, DayEvent},
    services::calendar_feed,
    study::readiness::Study,
    web::{
        context::RequestContext,
        form::Path,
        forms::confirm::{self, Confirmation},
        headers::Caching,
        humanize,
        layout::Link,
        response::{HandlerResult, redirect},
    },
};

/// How many days are laid out, with and without an exam date to lead up to.
const DAYS_WITH_DATE: usize = 84;
const DAYS_WITHOUT_DATE: usize = 14;

#[derive(Template)]
#[template(path = "progress/calendar.html")]
pub struct Calendar<'a> {
    exam: &'a ExamEntry,
    today: NaiveDate,
    days: Vec<NamedDay>,
    /// The exam's date, if it is later than the last day shown.
    later_exam: Option<NaiveDate>,
}

struct NamedDay {
    planned: CalendarDay,
    lessons: Vec<Link>,
    /// The untried topics that have no lesson to read.
    new: Vec<Link>,
    reviews: Vec<Link>,
}

/// Returns a link to the topic of each task that has one.
pub(super) fn topic_links<'a>(exam: &ExamEntry, tasks: impl Iterator<Item = &'a Task>) -> Vec<Link> {
    let topics = tasks.filter_map(|task| exam.topic_of(&exam.listing(task.question)?.question));
    topics.map(|topic| Link::new(&topic.concept.title, exam.topic_path(topic))).collect()
}

impl<'a> Calendar<'a> {
    pub fn new(study: &Study<'a>) -> Self {
        let exam = study.exam;
        let exam_date = study.settings().exam_date.filter(|&date| date >= study.today);
        let name = |planned: CalendarDay| {
            let links = |is_wanted: fn(&&Task) -> bool| topic_links(exam, planned.tasks.iter().filter(is_wanted));
            NamedDay {
                lessons: links(|task| task.has_lesson),
                new: links(|task| !task.has_lesson && task.reason == Reason::New),
                reviews: links(|task| !task.has_lesson && task.reason != Reason::New),
                planned,
            }
        };
        let length = if exam_date.is_some() { DAYS_WITH_DATE } else { DAYS_WITHOUT_DATE };
        let days: Vec<NamedDay> = study.calendar(length).into_iter().map(name).collect();
        let later_exam = exam_date.filter(|&date| days.last().is_some_and(|last| last.planned.date < date));
        Self { exam, today: study.today, days, later_exam }
    }
}

impl NamedDay {
    /// Each heading, with its topics.
    fn groups(&self) -> impl Iterator<Item = (&'static str, &Vec<Link>)> {
        [("Lessons", &self.lessons), ("New topics", &self.new), ("Reviews", &self.reviews)]
            .into_iter()
            .filter(|(_, topics)| !topics.is_empty())
    }

    /// Such as "2 lessons, 9 questions, about 25 minutes". It is empty for a day with no session.
    fn summary(&self) -> String {
        let CalendarDay { tasks, minutes, .. } = &self.planned;
        let lessons = if self.lessons.is_empty() {
            String::new()
        } else {
            format!("{}, ", humanize::count(self.lessons.len(), "lesson"))
        };
        if tasks.is_empty() {
            return String::new();
        }
        format!("{lessons}{}, about {}", humanize::count(tasks.len(), "question"), humanize::count(minutes, "minute"))
    }
}

pub async fn feed(ctx: RequestContext, Path(token): Path<Uuid>) -> HandlerResult {
    let study = calendar_feed::study_at(&ctx, token).await?;
    let exam = study.exam;
    let origin = &ctx.client.origin;
    let event = |kind: &str, date: NaiveDate, title: &str, description: String, page: &str| DayEvent {
        uid: format!("{kind}-{date}-{}-{:08x}@cutscore", exam.id, token.as_fields().0),
        date,
        title: format!("{}: {title}", exam.code()),
        description,
        url: format!("{origin}{page}"),
    };
    let mut events = Vec::new();
    for day in Calendar::new(&study).days {
        let date = day.planned.date;
        if !day.planned.tasks.is_empty() {
            let list = |(heading, topics): (&str, &Vec<Link>)| {
                topics.iter().fold(format!("{heading}:"), |text, topic| format!("{text}\n- {}", topic.label))
            };
            events.push(event(
                "study",
                date,
                &day.summary(),
                day.groups().map(list).collect::<Vec<_>>().join("\n\n"),
                "/",
            ));
        }
        if day.planned.has_mock {
            let size = format!(
                "{} in {} minutes.",
                humanize::count(exam.definition.questions, "question"),
                exam.definition.minutes
            );
            events.push(event("mock", date, "practice exam", size, &format!("{}/mock", exam.path)));
        }
    }
    events.extend(
        study
            .settings()
            .exam_date
            .map(|date| event("exam", date, "exam day", exam.definition.title.clone(), &exam.path)),
    );
    let file = calendar::write(&format!("{} study plan", exam.code()), &events, Utc::now());
    Ok((Caching::Never.header(), [(header::CONTENT_TYPE, "text/calendar; charset=utf-8")], file).into_response())
}

pub async fn reset_url(ctx: RequestContext, Path(code): Path<String>) -> HandlerResult {
    let exam = ctx.exam(&code)?;
    if confirm::is_needed(&ctx) {
        let text = "Calendars that use the current link will stop updating.";
        return Confirmation { title: "Replace the calendar link?", text, button: "Replace the link" }.render(&ctx);
    }
    calendar_feed::reset_url(&ctx, exam).await?;
    redirect(&path(exam, "/plan?replaced=on#feed"))
}
