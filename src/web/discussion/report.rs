//! Reporting a question or a comment, and hearing the outcome.

use askama::Template;
use chrono_tz::Tz;

use super::{Fields, Place, Quote, UNSEEN, at_thread, is_shown, shown_comment, throttle, through_gate};
use crate::{
    discussion::{
        State,
        comments::{self, Comment},
        reports::{self, NewReport, Reason, Report},
    },
    platform::rate_limit::Limit,
    study::standings,
    web::{
        error::{Error, Refused, Reply, see, show},
        form::{Form, Path, Query},
        layout::Layout,
        visit::Visit,
        words,
    },
};

const REPORTS: Limit = Limit { what: "reports", times: 20, minutes: 60 };

#[derive(Template)]
#[template(path = "discussion/report.html")]
struct ReportPage<'a> {
    layout: Layout,
    place: &'a Place<'a>,
    action: String,
    quote: Option<Quote>,
    reasons: &'static [Reason],
    fields: &'a Fields,
    refusal: Option<String>,
}

#[derive(Template)]
#[template(path = "discussion/outcome.html")]
struct OutcomePage<'a> {
    layout: Layout,
    report: Report,
    /// `None` while the question is quarantined.
    place: Option<Place<'a>>,
    may_read: bool,
    zone: Tz,
}

impl<'a> ReportPage<'a> {
    async fn new(visit: &Visit, place: &'a Place<'a>, comment: Option<&Comment>, fields: &'a Fields) -> Self {
        let (title, action) = match comment {
            Some(comment) => ("Report a comment", format!("/comments/{}/report", comment.id)),
            None => ("Report a problem", format!("/discussions/{}/report", place.revision.question)),
        };
        let quote = match comment.filter(|comment| place.may_read && is_shown(comment)) {
            Some(comment) => Some(place.quote(visit, comment).await),
            None => None,
        };
        let reasons = Reason::offered(comment.is_some());
        Self { layout: Layout::new(visit, title), place, action, quote, reasons, fields, refusal: None }
    }
}

pub async fn question_page(visit: Visit, Path(question): Path<i64>, Query(asked): Query<Fields>) -> Reply {
    let place = Place::find(&visit, question, &asked).await?;
    show(&ReportPage::new(&visit, &place, None, &Fields::default()).await)
}

pub async fn comment_page(visit: Visit, Path(id): Path<i64>, Query(asked): Query<Fields>) -> Reply {
    let comment = shown_comment(&visit, id).await?;
    let place = Place::find(&visit, comment.question, &asked).await?;
    if !place.may_read {
        return see(&through_gate(&place.located, Some(id)));
    }
    show(&ReportPage::new(&visit, &place, Some(&comment), &Fields::default()).await)
}

pub async fn on_question(visit: Visit, Path(question): Path<i64>, Form(fields): Form<Fields>) -> Reply {
    submit(&visit, question, None, &fields).await
}

/// A comment that others' reports have just held can still be reported.
pub async fn on_comment(visit: Visit, Path(id): Path<i64>, Form(fields): Form<Fields>) -> Reply {
    let comment = comments::find(&visit.app.pool, id).await?;
    submit(&visit, comment.question, Some(&comment), &fields).await
}

async fn submit(visit: &Visit, question: i64, comment: Option<&Comment>, fields: &Fields) -> Reply {
    let place = Place::find(visit, question, fields).await?;
    let Err(error) = take(visit, &place, comment, fields).await else {
        return see(&at_thread(&place.back, "reported"));
    };
    let (refused, why) = error.refusal()?;
    refused.show(&ReportPage { refusal: Some(why), ..ReportPage::new(visit, &place, comment, fields).await })
}

async fn take(visit: &Visit, place: &Place<'_>, comment: Option<&Comment>, fields: &Fields) -> Result<(), Error> {
    let conflict = |why: &str| Err(Error::Declined(Refused::Conflict, why.into()));
    match comment {
        Some(_) if !place.may_read => return conflict(UNSEEN),
        Some(comment) if comment.state == State::Hidden || comment.author.is_none() => {
            return conflict("That comment has been removed already.");
        }
        _ => throttle(visit, REPORTS).await?,
    }
    let report = NewReport {
        revision: &place.revision,
        order: &place.order,
        comment: comment.map(|comment| comment.id),
        reason: &fields.reason,
        details: &fields.details,
    };
    Ok(reports::make(&visit.app.pool, visit.account()?.id, report).await?)
}

pub async fn outcome(visit: Visit, Path(id): Path<i64>) -> Reply {
    let reporter = visit.account()?.id;
    let report = reports::load(&visit.app.pool, &[id]).await?.pop().filter(|report| report.reporter_id == reporter);
    let report = report.ok_or(Error::NotFound("report"))?;
    let place = match Place::find(&visit, report.question_id, &Fields::default()).await {
        Err(Error::Withdrawn { .. }) => None,
        found => Some(found?),
    };
    // An open mock keeps its quarantined questions, and an answer may discuss the key.
    let may_read = match &place {
        Some(place) => place.may_read,
        None => {
            let (standing, _) = standings::standing(&visit.app.express, reporter, report.question_id, None).await?;
            standing.open_mock.is_none() && crate::web::question::show::has_seen_key(&standing)
        }
    };
    show(&OutcomePage { layout: Layout::new(&visit, "Your report"), report, place, may_read, zone: visit.time_zone() })
}
