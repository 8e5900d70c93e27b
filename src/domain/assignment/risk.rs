//! Sums up a student's work in a class, and says why they may fail.

use chrono::{DateTime, Utc};

use super::{Status, Work};

const INACTIVE_DAYS: i64 = 10;

#[derive(Debug, PartialEq)]
pub enum Risk {
    NotReady { exam: String, percent: i32, weakest_domain: String },
    LowAverage { percent: i32, pass_percent: i32 },
    Missing { assignments: usize },
    Inactive { days: i64 },
}

#[derive(Default)]
pub struct Standing {
    marked: usize,
    /// The sums of the marks' shares, and of their exams' pass marks.
    shares: f64,
    pass_marks: f64,
    missing: usize,
    pub last_active_at: Option<DateTime<Utc>>,
}

fn percent(share: f64) -> i32 {
    // The sum of shares such as 0.7 can fall just short of a whole percentage.
    (share * 100.0 + 1e-6) as i32
}

impl Standing {
    pub fn add(&mut self, work: &Work, pass_mark: f64) {
        if let Some(share) = work.mark().and_then(|mark| mark.share()) {
            self.marked += 1;
            self.shares += share;
            self.pass_marks += pass_mark;
        }
        self.missing += usize::from(work.status() == Status::Missing);
        let times = work.attempts.iter().map(|attempt| attempt.started_at);
        self.last_active_at = self.last_active_at.max(times.max());
    }

    /// The mean of the marks, in percent. Missing work is not part of it.
    pub fn average(&self) -> Option<i32> {
        (self.marked > 0).then(|| percent(self.shares / self.marked as f64))
    }

    pub fn risks(&self, joined_at: DateTime<Utc>, now: DateTime<Utc>) -> Vec<Risk> {
        let mut risks = Vec::new();
        let pass_percent = percent(self.pass_marks / self.marked.max(1) as f64);
        if let Some(percent) = self.average().filter(|average| *average < pass_percent) {
            risks.push(Risk::LowAverage { percent, pass_percent });
        }
        if self.missing > 0 {
            risks.push(Risk::Missing { assignments: self.missing });
        }
        let days = (now - self.last_active_at.unwrap_or(joined_at)).num_days();
        if days >= INACTIVE_DAYS {
            risks.push(Risk::Inactive { days });
        }
        risks
    }
}
