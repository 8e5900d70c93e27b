//! Readiness in a few words.

use chrono::NaiveDate;

use super::{DIAGNOSTIC_QUESTIONS, Estimate, Evidence, Reliability};
use crate::domain::named::named_enum;

/// The least chance of passing for each verdict.
const ON_TRACK: f64 = 0.8;
const BORDERLINE: f64 = 0.4;

named_enum! {
    /// Each name is the CSS class that colors the verdict.
    pub enum ReadinessVerdict {
        Unknown = ("untried", "Too little data"),
        NotReady = ("bad", "Not ready yet"),
        Borderline = ("warn", "Borderline"),
        OnTrack = ("good", "On track to pass"),
    }
}

impl ReadinessVerdict {
    /// A learner is never on track while their forecast is likely too high, or after failing the real exam on
    /// `failed_on` until a diagnostic's worth of later answers count.
    pub fn of(estimate: &Estimate, evidence: &Evidence, failed_on: Option<NaiveDate>) -> Self {
        let answers_since = |day| evidence.counted.iter().filter(|answer| answer.day > day).count();
        let is_doubtful =
            evidence.likely_too_high() || failed_on.is_some_and(|day| answers_since(day) < DIAGNOSTIC_QUESTIONS);
        match estimate.score.pass_probability {
            _ if matches!(estimate.reliability, Reliability::TooLittleData { .. }) => Self::Unknown,
            ON_TRACK.. if !is_doubtful => Self::OnTrack,
            BORDERLINE.. => Self::Borderline,
            _ => Self::NotReady,
        }
    }
}
