//! Every kind of background job, with its payload and its queue. `jobs::run` says what each does.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::domain::ids::{ClassId, ExamId, LearnerId, NotificationId, QuestionId, RevisionNumber, SittingId, UploadId};

/// Each queue has workers of its own, so that one kind of work cannot hold up another.
#[derive(Clone, Copy, PartialEq)]
pub enum Queue {
    /// Short work that someone is waiting for.
    Quick,
    /// Work that may take minutes.
    Slow,
    Mail,
    /// Calls to learning platforms, which may hang.
    Platforms,
}

pub struct JobKind {
    /// The name stored in `jobs.kind`. Never change one, because rows queued by the last release survive an upgrade.
    pub name: &'static str,
    pub queue: Queue,
    /// The minutes between runs of a job that repeats.
    pub every: Option<i32>,
}

macro_rules! jobs {
    ($($(#[$meta:meta])* $variant:ident $(($payload:ty))? = $name:literal, $queue:ident, every: $every:expr;)+) => {
        /// Its serde form matches the `kind` and `payload` columns of `jobs`.
        #[derive(Serialize, Deserialize)]
        #[serde(tag = "kind", content = "payload")]
        pub enum Job {
            $($(#[$meta])* #[serde(rename = $name)] $variant $(($payload))?,)+
        }

        pub const KINDS: &[JobKind] = &[$(JobKind { name: $name, queue: Queue::$queue, every: $every },)+];
    };
}

jobs! {
    /// Grades a mock whose time is up.
    FinishMock(SittingId) = "finish-mock", Quick, every: None;
    /// Checks or imports a file that an author has uploaded.
    Upload(UploadId) = "upload", Slow, every: None;
    Regrade(Regrade) = "regrade", Slow, every: None;
    /// Adds new revisions to the authors' search.
    IndexWords = "index-words", Slow, every: None;
    /// Measures questions from learners' answers.
    Calibrate = "calibrate", Slow, every: Some(15);
    /// Queues the mails that remind learners of the day's work.
    Remind = "remind", Slow, every: Some(15);
    /// Announces assignments, releases held answers and updates the readiness that instructors see.
    TendClasses = "tend-classes", Slow, every: Some(5);
    /// Updates that readiness for one student.
    ClassReadiness(LearnerId) = "class-readiness", Slow, every: None;
    /// Brings the usage page up to date.
    CountUsage = "count-usage", Slow, every: Some(30);
    /// Deletes what has expired.
    CleanUp = "tidy", Slow, every: Some(60);
    Mail(Mail) = "mail", Mail, every: None;
    /// Sends a learning platform the scores that it does not have yet.
    SendScores(ClassId) = "send-scores", Platforms, every: None;
    SyncRoster(ClassId) = "sync-roster", Platforms, every: None;
}

#[derive(Serialize, Deserialize)]
pub struct Regrade {
    pub question: QuestionId,
    pub revision: RevisionNumber,
    /// Whether this is the second run, which catches answers that were being written during the first.
    pub sweep: bool,
}

/// Identifies only an account and a purpose. A mail's link is created when it is sent, so no job holds a token.
#[derive(Serialize, Deserialize)]
#[serde(tag = "letter", rename_all = "lowercase")]
pub enum Mail {
    Confirmation {
        learner: LearnerId,
    },
    Reset {
        learner: Option<LearnerId>,
    },
    #[serde(rename = "notice")]
    Notification {
        learner: LearnerId,
        notification: NotificationId,
    },
    Reminder {
        learner: LearnerId,
        reminder: Reminder,
    },
}

/// One day's work in a learner's plan.
#[derive(Serialize, Deserialize)]
pub struct Reminder {
    pub exam: ExamId,
    pub code: String,
    pub day: NaiveDate,
    pub questions: usize,
    pub minutes: u32,
    /// The titles of the lessons to read.
    pub lessons: Vec<String>,
    pub has_mock: bool,
}

impl Queue {
    pub fn kinds(self) -> Vec<String> {
        KINDS.iter().filter(|kind| kind.queue == self).map(|kind| kind.name.to_owned()).collect()
    }
}
