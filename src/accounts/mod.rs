//! Learners, guests and staff: who they are and how they prove it.

pub mod api_tokens;
pub mod credentials;
pub mod emails;
pub mod identities;
pub mod learners;
pub mod links;
pub mod notifications;
pub mod oidc;
pub mod passwords;
pub mod sessions;
pub mod setup;
pub mod two_step;

use chrono::{DateTime, NaiveDate, Utc};
use chrono_tz::Tz;

pub fn local_date(zone: Tz, at: DateTime<Utc>) -> NaiveDate {
    at.with_timezone(&zone).date_naive()
}

/// Parses a time zone's name. Falls back to UTC for a name that this release does not know.
pub fn time_zone(name: &str) -> Tz {
    name.parse().unwrap_or(Tz::UTC)
}
