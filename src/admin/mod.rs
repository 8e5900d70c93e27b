//! Running a site: its settings, its people, and the log of what staff did.

pub mod face;
pub mod legal;
pub mod log;
pub mod settings;
pub mod users;
