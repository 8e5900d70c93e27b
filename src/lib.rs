//! Cutscore: a self-hosted site for practicing certification exams.
//!
//! Programs drive it through its commands and routes, so the library exposes only the command line.

mod accounts;
mod admin;
mod bank;
mod classes;
mod cli;
mod discussion;
mod domain;
mod error;
mod formats;
mod jobs;
mod lti;
mod mail;
mod markup;
mod messages;
mod platform;
mod services;
mod study;
mod web;

pub use cli::{run, run_with_banks};
