//! Writes an iCalendar feed of all-day events.

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
use icalendar::{Calendar, Component, Event, EventLike};

pub struct DayEvent {
    /// It stays the same between requests, so that a calendar updates the event and does not add another.
    pub uid: String,
    pub date: NaiveDate,
    pub title: String,
    pub description: String,
    pub url: String,
}

pub fn write(name: &str, events: &[DayEvent], now: DateTime<Utc>) -> String {
    let event = |day: &DayEvent| {
        Event::new()
            .uid(&day.uid)
            .timestamp(now)
            .starts(day.date)
            .ends(day.date + TimeDelta::days(1))
            .summary(&day.title)
            .description(&day.description)
            .url(&day.url)
            .add_property("TRANSP", "TRANSPARENT")
            .done()
    };
    events.iter().map(event).collect::<Calendar>().name(name).ttl(&TimeDelta::hours(6)).to_string()
}
