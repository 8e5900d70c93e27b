//! What an instructor sets for an assignment, and the checks on it.

use std::ops::RangeInclusive;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use crate::domain::named::named_enum;

pub const MAX_MINUTES: i32 = 10_000;
pub const MAX_ATTEMPTS: i32 = 20;

named_enum! {
    #[derive(Default)]
    pub enum ShowAnswers {
        AfterEach = ("after_each", "After each question"),
        #[default]
        OnFinish = ("on_finish", "On finishing"),
        AfterDue = ("after_due", "After the due date"),
        OnRelease = ("on_release", "When the instructor releases them"),
    }
}

named_enum! {
    #[derive(Default)]
    pub enum CountedAttempt {
        #[default]
        Best = ("best", "The best"),
        Latest = ("latest", "The latest"),
        First = ("first", "The first"),
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub title: String,
    /// Plain text.
    #[serde(default)]
    pub instructions: String,
    pub opens_at: DateTime<Utc>,
    pub due_at: Option<DateTime<Utc>>,
    pub accepts_late: bool,
    /// The end of late work.
    pub closes_at: Option<DateTime<Utc>>,
    pub minutes: Option<i32>,
    pub attempts: i32,
    pub counts: CountedAttempt,
    pub show_answers: ShowAnswers,
}

/// A random draw of questions. With no topics, it follows the whole blueprint. This type is stored as JSON.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Draw {
    pub size: usize,
    pub domains: Vec<String>,
    pub objectives: Vec<String>,
}

/// A field of a class's forms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Name,
    Title,
    Instructions,
    Questions,
    Opening,
    DueDate,
    Closing,
    Minutes,
    Attempts,
    ExtraTime,
    Mark,
    Days,
    Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClassProblem {
    Empty(Setting),
    TooLong {
        setting: Setting,
        max: usize,
    },
    OutOfRange {
        setting: Setting,
        min: i32,
        max: i32,
    },
    NotATime(Setting),
    DueBeforeOpening,
    DueInThePast,
    ClosesBeforeDue,
    NeedsDueDate,
    ExtensionNotLater,
    NoQuestions,
    UnknownQuestion(String),
    TooFewQuestions {
        available: usize,
    },
    NotAnInstructor(String),
    /// The reader's message about a file.
    Roster(String),
}

impl ClassProblem {
    /// Returns the field to change, if the problem is with one.
    pub fn setting(&self) -> Option<Setting> {
        match self {
            Self::Empty(setting)
            | Self::NotATime(setting)
            | Self::TooLong { setting, .. }
            | Self::OutOfRange { setting, .. } => Some(*setting),
            Self::DueBeforeOpening | Self::DueInThePast | Self::NeedsDueDate | Self::ExtensionNotLater => {
                Some(Setting::DueDate)
            }
            Self::ClosesBeforeDue => Some(Setting::Closing),
            Self::TooFewQuestions { .. } => Some(Setting::Questions),
            Self::NoQuestions | Self::UnknownQuestion(_) | Self::NotAnInstructor(_) | Self::Roster(_) => None,
        }
    }
}

impl Setting {
    /// Returns a text as one trimmed line, which may be empty.
    pub fn line(self, text: &str) -> Result<String, ClassProblem> {
        let words = text.split(|ch: char| ch.is_whitespace() || ch.is_control()).filter(|word| !word.is_empty());
        self.at_most(words.collect::<Vec<_>>().join(" "), 200)
    }

    pub fn required_line(self, text: &str) -> Result<String, ClassProblem> {
        let line = self.line(text)?;
        if line.is_empty() { Err(ClassProblem::Empty(self)) } else { Ok(line) }
    }

    fn at_most(self, text: String, max: usize) -> Result<String, ClassProblem> {
        if text.chars().count() > max { Err(ClassProblem::TooLong { setting: self, max }) } else { Ok(text) }
    }

    pub fn within(self, number: i32, range: RangeInclusive<i32>) -> Result<i32, ClassProblem> {
        let problem = ClassProblem::OutOfRange { setting: self, min: *range.start(), max: *range.end() };
        if range.contains(&number) { Ok(number) } else { Err(problem) }
    }
}

impl Rules {
    /// Returns the rules with their texts trimmed, and without settings that the others make meaningless.
    pub fn checked(mut self) -> Result<Self, ClassProblem> {
        self.title = Setting::Title.required_line(&self.title)?;
        self.instructions = Setting::Instructions.at_most(self.instructions.trim().replace('\0', ""), 5000)?;
        self.minutes.map(|minutes| Setting::Minutes.within(minutes, 1..=MAX_MINUTES)).transpose()?;
        Setting::Attempts.within(self.attempts, 1..=MAX_ATTEMPTS)?;
        if !self.accepts_late || self.due_at.is_none() {
            self.closes_at = None;
        }
        match self.due_at {
            None if self.show_answers == ShowAnswers::AfterDue => Err(ClassProblem::NeedsDueDate),
            Some(due) if due <= self.opens_at => Err(ClassProblem::DueBeforeOpening),
            Some(due) if self.closes_at.is_some_and(|closes| closes <= due) => Err(ClassProblem::ClosesBeforeDue),
            _ => Ok(self),
        }
    }

    /// Whether the answers wait for the due date or for the instructor.
    pub fn shows_later(&self) -> bool {
        matches!(self.show_answers, ShowAnswers::AfterDue | ShowAnswers::OnRelease)
    }
}
