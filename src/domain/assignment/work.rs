//! One student's attempts at one assignment, and what follows from them.

use std::cmp::Ordering;

use chrono::{DateTime, Utc};

use super::CountedAttempt;
use crate::domain::{ids::SittingId, named::named_enum};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub right: i32,
    pub questions: i32,
}

impl Mark {
    pub fn stored(right: Option<i32>, questions: Option<i32>) -> Option<Self> {
        Some(Self { right: right?, questions: questions? })
    }

    /// It is `None` if every question has been dropped or voided.
    pub fn share(self) -> Option<f64> {
        (self.questions > 0).then(|| f64::from(self.right) / f64::from(self.questions))
    }

    /// Rounded down, so that a mark under the pass mark never shows as equal to it.
    pub fn percent(self) -> Option<i32> {
        (100 * self.right).checked_div(self.questions)
    }
}

/// An assignment's rules with one student's extensions applied. The SQL view `student_assignments` works them out.
#[derive(Clone, Debug, Default)]
pub struct Terms {
    pub joined_at: DateTime<Utc>,
    pub opens_at: DateTime<Utc>,
    pub due_at: Option<DateTime<Utc>>,
    /// When no more work is accepted.
    pub closes_at: Option<DateTime<Utc>>,
    pub minutes: Option<i32>,
    pub attempts: i32,
    pub has_extra_attempts: bool,
    pub counts: CountedAttempt,
    /// False once the student has been removed or the class archived.
    pub is_active: bool,
    /// Whether answers wait for the due date or for the instructor, and whether they are still waiting.
    pub shows_later: bool,
    pub awaits_release: bool,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub id: SittingId,
    pub started_at: DateTime<Utc>,
    pub finished_at: Option<DateTime<Utc>>,
    pub mark: Option<Mark>,
    /// Whether the student may not see its result yet.
    pub is_withheld: bool,
    /// When it was first finished, if it has been reopened.
    pub first_finished_at: Option<DateTime<Utc>>,
    /// Whether a corrected or voided question is part of its mark.
    pub is_corrected: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Work {
    pub terms: Terms,
    /// Oldest first.
    pub attempts: Vec<Attempt>,
    /// A mark from an instructor, which replaces the attempts' own.
    pub overridden: Option<Mark>,
    /// The database's time when this was read.
    pub now: DateTime<Utc>,
}

named_enum! {
    pub enum Status {
        Scheduled = ("scheduled", "Not open yet"),
        NotStarted = ("not_started", "Not started"),
        InProgress = ("in_progress", "In progress"),
        Finished = ("finished", "Finished"),
        Late = ("late", "Finished late"),
        Missing = ("missing", "Missing"),
        JoinedLater = ("joined_later", "Due before joining"),
    }
}

/// Why a student cannot start an attempt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoAttempt {
    NotOpenYet,
    Closed,
    NoneLeft,
    AnswersShown,
    Unavailable,
}

impl Work {
    pub fn open_attempt(&self) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.finished_at.is_none())
    }

    /// Of equally good attempts, the earliest counts, since a later one may be late.
    pub fn counted(&self) -> Option<&Attempt> {
        let mut finished = self.attempts.iter().filter(|attempt| attempt.mark.is_some());
        let share = |attempt: &Attempt| attempt.mark.and_then(Mark::share);
        match self.terms.counts {
            CountedAttempt::First => finished.next(),
            CountedAttempt::Latest => finished.next_back(),
            CountedAttempt::Best => {
                finished.rev().max_by(|left, right| share(left).partial_cmp(&share(right)).unwrap_or(Ordering::Equal))
            }
        }
    }

    pub fn mark(&self) -> Option<Mark> {
        self.overridden.or_else(|| self.counted()?.mark)
    }

    /// Whether the student may not see any mark yet. Even which attempt counts would tell them something.
    pub fn is_withheld(&self) -> bool {
        (self.terms.awaits_release && !self.has_had_result()) || self.attempts.iter().any(|attempt| attempt.is_withheld)
    }

    /// A hold can come back, as when an extension follows the due date, but what the student has been shown stays shown.
    fn has_had_result(&self) -> bool {
        self.attempts.iter().any(|attempt| attempt.mark.is_some() && !attempt.is_withheld)
    }

    pub fn mark_for_student(&self) -> Option<Mark> {
        if self.is_withheld() { None } else { self.mark() }
    }

    pub fn is_late(&self, attempt: &Attempt) -> bool {
        let accepts_late = self.terms.due_at.is_some() && self.terms.closes_at != self.terms.due_at;
        accepts_late && attempt.first_finished_at.or(attempt.finished_at) > self.terms.due_at
    }

    pub fn status(&self) -> Status {
        self.status_by(self.counted())
    }

    pub fn status_for_student(&self) -> Status {
        let first = self.attempts.iter().find(|attempt| attempt.mark.is_some());
        self.status_by(if self.is_withheld() { first } else { self.counted() })
    }

    fn status_by(&self, finished: Option<&Attempt>) -> Status {
        match finished {
            _ if self.open_attempt().is_some() => Status::InProgress,
            Some(attempt) if self.is_late(attempt) => Status::Late,
            Some(_) => Status::Finished,
            None if self.overridden.is_some() => Status::Finished,
            None if self.now < self.terms.opens_at => Status::Scheduled,
            None if self.terms.due_at.is_some_and(|due| due < self.terms.joined_at) => Status::JoinedLater,
            None if self.terms.due_at.is_some_and(|due| due < self.now) => Status::Missing,
            None => Status::NotStarted,
        }
    }

    pub fn check_can_start(&self) -> Result<(), NoAttempt> {
        let terms = &self.terms;
        let has_seen_answers =
            terms.shows_later && (self.has_had_result() || (!terms.awaits_release && !self.attempts.is_empty()));
        if !terms.is_active || terms.closes_at.is_some_and(|closes| closes <= self.now) {
            Err(NoAttempt::Closed)
        } else if self.now < terms.opens_at {
            Err(NoAttempt::NotOpenYet)
        } else if self.attempts.len() >= terms.attempts as usize {
            Err(NoAttempt::NoneLeft)
        } else if has_seen_answers && !terms.has_extra_attempts {
            Err(NoAttempt::AnswersShown)
        } else {
            Ok(())
        }
    }

    /// Whether it belongs on the student's list of things to do.
    pub fn is_to_do(&self) -> bool {
        match self.status() {
            Status::InProgress => true,
            Status::NotStarted | Status::Missing | Status::JoinedLater => self.check_can_start().is_ok(),
            Status::Scheduled | Status::Finished | Status::Late => false,
        }
    }
}
