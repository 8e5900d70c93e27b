//! Classes and their assignments, for instructors and for students.

mod agenda;
mod assignment;
mod assignment_form;
mod attempt;
mod class;
mod course;
mod download;
mod fields;
mod frame;
mod gradebook;
mod join;
mod list;
mod question_card;
mod questions;
mod settings;
mod student;
mod student_work;
mod students;

pub use self::agenda::Agenda;
use super::routes::{
    Access::{self, AlwaysOpen},
    Route, get, post,
};
use crate::domain::viewer::Role;

const ACCOUNTS: Access = Access::Account(Role::Learner);
/// The use cases also check that the class is theirs.
const INSTRUCTORS: Access = Access::Account(Role::Instructor);

pub fn routes() -> Vec<Route> {
    vec![
        get("/join", AlwaysOpen, join::enter_code),
        get("/join/{code}", AlwaysOpen, join::page),
        post("/join/{code}", AlwaysOpen, join::submit),
        get("/classes", ACCOUNTS, list::page),
        post("/classes", INSTRUCTORS, list::create),
        get("/classes/{id}", ACCOUNTS, class::page),
        post("/classes/{id}/exams", INSTRUCTORS, class::change_exams),
        get("/classes/{id}/assignments", INSTRUCTORS, assignment_form::new),
        post("/classes/{id}/assignments", INSTRUCTORS, assignment_form::create),
        get("/classes/{id}/gradebook", INSTRUCTORS, gradebook::page),
        get("/classes/{id}/gradebook.csv", INSTRUCTORS, download::csv),
        get("/classes/{id}/gradebook.xlsx", INSTRUCTORS, download::xlsx),
        get("/classes/{id}/students", INSTRUCTORS, students::page),
        post("/classes/{id}/code", INSTRUCTORS, students::replace_code),
        post("/classes/{id}/roster", INSTRUCTORS, students::add_roster),
        post("/classes/{id}/roster/clear", INSTRUCTORS, students::clear_roster),
        get("/classes/{id}/students/{student}", INSTRUCTORS, student::page),
        post("/classes/{id}/students/{student}", INSTRUCTORS, student::save),
        post("/classes/{id}/students/{student}/remove", INSTRUCTORS, student::set_removed),
        post("/classes/{id}/students/{student}/reset", INSTRUCTORS, student::reset_link),
        get("/classes/{id}/settings", INSTRUCTORS, settings::page),
        post("/classes/{id}/settings", INSTRUCTORS, settings::rename),
        post("/classes/{id}/instructors", INSTRUCTORS, settings::change_instructors),
        post("/classes/{id}/copy", INSTRUCTORS, settings::copy),
        post("/classes/{id}/archive", INSTRUCTORS, settings::set_archived),
        get("/classes/{id}/course", INSTRUCTORS, course::page),
        post("/classes/{id}/course", INSTRUCTORS, course::retry),
        post("/classes/{id}/course/choose", INSTRUCTORS, course::choose),
        get("/classes/{id}/log", INSTRUCTORS, settings::log),
        get("/assignments/{id}", ACCOUNTS, assignment::page),
        post("/assignments/{id}", ACCOUNTS, assignment::start),
        post("/assignments/{id}/release", INSTRUCTORS, assignment::release),
        post("/assignments/{id}/follow-up", INSTRUCTORS, assignment::assign_follow_up),
        get("/assignments/{id}/settings", INSTRUCTORS, assignment_form::edit),
        post("/assignments/{id}/settings", INSTRUCTORS, assignment_form::save),
        post("/assignments/{id}/delete", INSTRUCTORS, assignment_form::delete),
        get("/assignments/{id}/preview", INSTRUCTORS, questions::preview),
        get("/assignments/{id}/questions", INSTRUCTORS, questions::most_missed),
        post("/assignments/{id}/questions", INSTRUCTORS, questions::set_dropped),
        get("/assignments/{id}/students/{student}", INSTRUCTORS, student_work::page),
        post("/assignments/{id}/students/{student}", INSTRUCTORS, student_work::save),
        get("/assignments/{id}/attempts/{attempt}", INSTRUCTORS, attempt::page),
        post("/assignments/{id}/attempts/{attempt}", INSTRUCTORS, attempt::reopen),
    ]
}
