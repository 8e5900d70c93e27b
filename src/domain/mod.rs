//! The domain types and rules. This layer is pure: it has no I/O, no clock and no ambient randomness.

pub mod access;
pub mod analysis;
pub mod assignment;
pub mod bank;
pub mod blueprint;
pub mod correction;
pub mod direction;
pub mod draw;
pub mod editing;
pub mod exam;
pub mod finding;
pub mod identity;
pub mod ids;
pub mod image;
pub mod insights;
pub mod lint;
pub mod markdown;
pub mod merge;
pub mod named;
pub mod notification;
pub mod order;
pub mod plan;
pub mod question;
pub mod question_types;
pub mod readiness;
pub mod response;
#[cfg(test)]
pub mod samples;
pub mod saving;
pub mod search;
pub mod settings;
pub mod suspension;
pub mod ticket;
pub mod validate;
pub mod viewer;
