//! An assignment's rules, one student's work on it, and the signs that a student is at risk.

mod risk;
mod rules;
#[cfg(test)]
mod tests;
mod work;

pub use self::{
    risk::{Risk, Standing},
    rules::{ClassProblem, CountedAttempt, Draw, MAX_ATTEMPTS, MAX_MINUTES, Rules, Setting, ShowAnswers},
    work::{Attempt, Mark, NoAttempt, Status, Terms, Work},
};

pub const MAX_STUDENTS: usize = 2000;
pub const MAX_ASSIGNMENTS: usize = 200;
pub const MAX_QUESTIONS: usize = 500;

/// One row of an uploaded roster. Any of its fields may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RosterEntry {
    pub real_name: String,
    pub username: String,
    pub email: String,
}
