//! Site administration: settings, accounts and the log of staff actions.

pub mod appearance;
pub mod invitations;
pub mod legal;
pub mod log;
pub mod maintenance;
pub mod pages;
pub mod platforms;
pub mod settings;
pub mod sign_in;
pub mod site_config;
mod transaction;
pub mod usage;
pub mod users;
