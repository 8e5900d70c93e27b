//! Reads and writes the numbers and times of a class's forms.

use chrono::{DateTime, Datelike, NaiveDateTime, Utc};
use chrono_tz::Tz;

use crate::{
    domain::assignment::{ClassProblem, Setting},
    web::context::RequestContext,
};

const TIME: &str = "%Y-%m-%dT%H:%M";

/// An empty field is `None`. The use case checks the range.
pub fn number(text: &str) -> Option<i32> {
    let text = text.trim();
    (!text.is_empty()).then(|| text.parse().unwrap_or(-1))
}

pub fn number_text(number: Option<i32>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

/// Reads a `datetime-local` field. Of a time that the end of summer time repeats, it takes the first.
pub fn time(text: &str, zone: Tz, setting: Setting) -> Result<Option<DateTime<Utc>>, ClassProblem> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    let local = NaiveDateTime::parse_and_remainder(text.trim(), TIME).ok().map(|(local, _)| local);
    let local = local.filter(|local| (2000..2200).contains(&local.year()));
    let time = local.and_then(|local| local.and_local_timezone(zone).earliest());
    time.map(|time| Some(time.to_utc())).ok_or(ClassProblem::NotATime(setting))
}

pub fn time_text(at: Option<DateTime<Utc>>, zone: Tz) -> String {
    at.map(|at| at.with_timezone(&zone).format(TIME).to_string()).unwrap_or_default()
}

/// A form names the zone that it showed its times in, in case the viewer has changed theirs since.
pub fn zone(ctx: &RequestContext, sent: &str) -> Tz {
    sent.parse().unwrap_or(ctx.viewer.time_zone())
}
