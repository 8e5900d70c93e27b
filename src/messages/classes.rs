//! The sentences about classes and assignments.

use std::fmt::{self, Display, Formatter};

use crate::domain::assignment::{ClassProblem, NoAttempt, Risk, Setting};

impl Display for ClassProblem {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty(setting) => write!(out, "Fill in the {setting}."),
            Self::TooLong { setting, max } => write!(out, "The {setting} can have at most {max} characters."),
            Self::OutOfRange { setting, min, max } => {
                write!(out, "The {setting} must be a whole number from {min} to {max}.")
            }
            Self::NotATime(setting) => {
                write!(out, "The {setting} is not a date and time that exists in your time zone.")
            }
            Self::DueBeforeOpening => write!(out, "The due date must be after the assignment opens."),
            Self::DueInThePast => write!(out, "The due date has passed already."),
            Self::ClosesBeforeDue => write!(out, "The end of late work must be after the due date."),
            Self::NeedsDueDate => write!(out, "Set a due date, or choose another time to show the answers."),
            Self::ExtensionNotLater => write!(out, "An extension must be later than the assignment’s own due date."),
            Self::NoQuestions => write!(out, "No question was chosen, or none is in the chosen topics."),
            Self::UnknownQuestion(id) => write!(out, "The exam has no question {id} in use."),
            Self::TooFewQuestions { available } => {
                write!(out, "The chosen topics have only {available} of the questions needed.")
            }
            Self::NotAnInstructor(name) => {
                write!(out, "No instructor’s account is named {name}. An administrator can give an account that role.")
            }
            Self::Roster(problem) => write!(out, "The roster was not added: {problem}."),
        }
    }
}

impl Display for Setting {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Name => "name",
            Self::Title => "title",
            Self::Instructions => "instructions",
            Self::Questions => "number of questions",
            Self::Opening => "opening time",
            Self::DueDate => "due date",
            Self::Closing => "end of late work",
            Self::Minutes => "number of minutes",
            Self::Attempts => "number of attempts",
            Self::ExtraTime => "extra time",
            Self::Mark => "number right",
            Self::Days => "number of days",
            Self::Reason => "reason",
        })
    }
}

impl Display for NoAttempt {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::NotOpenYet => "This assignment is not open yet.",
            Self::Closed => "This assignment is closed.",
            Self::NoneLeft => "You have no attempts left.",
            Self::AnswersShown => "The answers have been shown, so there are no more attempts.",
            Self::Unavailable => "This assignment’s questions are no longer available to your class.",
        })
    }
}

impl Display for Risk {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotReady { exam, percent, weakest_domain } if weakest_domain.is_empty() => {
                write!(out, "Predicted {percent}% on {exam}, which is unlikely to pass")
            }
            Self::NotReady { exam, percent, weakest_domain } => {
                write!(out, "Predicted {percent}% on {exam}, which is unlikely to pass. Weakest: {weakest_domain}")
            }
            Self::LowAverage { percent, pass_percent } => {
                write!(out, "Averages {percent}% on assignments, and the pass mark is {pass_percent}%")
            }
            Self::Missing { assignments: 1 } => write!(out, "1 assignment is missing"),
            Self::Missing { assignments } => write!(out, "{assignments} assignments are missing"),
            Self::Inactive { days } => write!(out, "No activity for {days} days"),
        }
    }
}
