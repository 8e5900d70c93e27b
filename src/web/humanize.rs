//! Formats numbers, dates and durations for display.

use std::borrow::Borrow;

use chrono::{DateTime, NaiveDate, Utc};
use chrono_tz::Tz;
use serde_json::Value;

/// Formats a count, such as "1 question" or "2 questions".
pub fn count(number: impl std::fmt::Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// Formats a fraction from 0 to 1 as a percentage.
pub fn percent(share: impl Borrow<f64>) -> String {
    format!("{:.0}%", share.borrow() * 100.0)
}

pub fn date(date: impl Borrow<NaiveDate>) -> String {
    date.borrow().format("%B %-d, %Y").to_string()
}

pub fn weekday_and_date(date: impl Borrow<NaiveDate>) -> String {
    date.borrow().format("%a, %b %-d").to_string()
}

pub fn moment(at: impl Borrow<DateTime<Utc>>, zone: impl Borrow<Tz>) -> String {
    at.borrow().with_timezone(zone.borrow()).format("%b %-d, %Y, %H:%M").to_string()
}

/// Formats a duration, such as "45 s", "2 min 5 s" or "1 h 10 min".
pub fn duration(millis: i64) -> String {
    let seconds = (millis.max(0) + 500) / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, 0, seconds) => format!("{seconds} s"),
        (0, minutes, 0) => format!("{minutes} min"),
        (0, minutes, seconds) => format!("{minutes} min {seconds} s"),
        (hours, 0, _) => format!("{hours} h"),
        (hours, minutes, _) => format!("{hours} h {minutes} min"),
    }
}

/// Formats a duration as a timer, such as "2:09:59" or "4:05".
pub fn clock(millis: i64) -> String {
    let seconds = millis.max(0) / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub fn bytes(bytes: usize) -> String {
    if bytes >= 1 << 20 { format!("{} MiB", bytes >> 20) } else { format!("{} KiB", bytes >> 10) }
}

/// Writes a saved setting or text as a person would read it.
pub fn value(saved: &Value) -> String {
    match saved {
        Value::String(text) if !text.is_empty() => text.clone(),
        Value::String(_) | Value::Null => "(empty)".into(),
        Value::Array(items) => items.iter().map(value).collect::<Vec<_>>().join(", "),
        Value::Object(fields) => {
            fields.iter().map(|(name, field)| format!("{name}: {}", value(field))).collect::<Vec<_>>().join(", ")
        }
        Value::Bool(_) | Value::Number(_) => saved.to_string(),
    }
}
