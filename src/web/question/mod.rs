//! One question: asking it, submitting the answer, and explaining it.

mod bookmarks;
pub mod breakdown;
pub mod comparison;
pub mod corrected;
pub mod form;
pub mod header;
mod list;
mod notes;
pub mod page;
mod submit;
pub mod typed_key;
pub mod views;

use super::routes::{Access::Anyone, Route, get, post};

pub fn routes() -> Vec<Route> {
    vec![
        get("/exams/{code}/questions/{id}", Anyone, page::question).follows_bank(),
        post("/exams/{code}/questions/{id}", Anyone, submit::submit),
        get("/exams/{code}/questions/{id}/answer", Anyone, page::answer),
        post("/exams/{code}/questions/{id}/bookmark", Anyone, bookmarks::set),
        post("/exams/{code}/questions/{id}/note", Anyone, notes::save),
    ]
}
