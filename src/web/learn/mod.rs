//! The Learn tab: the study guide, its lessons, the cheat sheet and flashcards.

mod cheat_sheet;
mod flashcards;
mod guide;
mod lesson;

use super::routes::{Access::Anyone, Route, get};

pub fn routes() -> Vec<Route> {
    vec![
        get("/exams/{code}/learn", Anyone, guide::page).follows_bank(),
        get("/exams/{code}/concepts/{id}", Anyone, lesson::page).follows_bank(),
        get("/exams/{code}/cheat-sheet", Anyone, cheat_sheet::page).follows_bank(),
        get("/exams/{code}/flashcards", Anyone, flashcards::page),
        get("/exams/{code}/flashcards.txt", Anyone, flashcards::file),
    ]
}
