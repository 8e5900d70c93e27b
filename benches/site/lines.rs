//! The lines of the table.

use crate::seed::STUDENTS;
use std::ops::Range;

use crate::{
    operations::Operation::{self, *},
    seed::{ADMIN, ORDINARY, VETERANS},
};

pub const CLIENTS: usize = 8;
/// Where the floor's two lines stand.
const PAGE: usize = 0;
const ANSWER: usize = 1;

pub struct Line {
    pub name: &'static str,
    pub operation: Operation,
    /// The learners who take turns at it.
    pub learners: Range<usize>,
    pub gzip: bool,
    /// The line of the floor that it is compared with.
    pub floor: usize,
    /// The most that it may cost, in multiples of that.
    pub target: Option<f64>,
}

impl Line {
    pub fn is_floor(&self) -> bool {
        matches!(self.operation, FloorPage | FloorAnswer)
    }

    fn by(self, learners: Range<usize>) -> Self {
        Self { learners, ..self }
    }
}

/// With no names given, all of them.
pub fn chosen(learners: usize, only: &[String]) -> Vec<Line> {
    let line = |name, operation, floor, target| Line {
        name,
        operation,
        learners: ORDINARY..learners,
        gzip: false,
        floor,
        target,
    };
    let page = |name, path, proof| line(name, Page { path, proof }, PAGE, None);
    let one = |learner: usize| learner..learner + 1;
    let mut lines = vec![
        line("Floor: page", FloorPage, PAGE, None),
        line("Floor: answer", FloorAnswer, ANSWER, None),
        line("Question page", QuestionPage, PAGE, Some(1.6)),
        line("Answer, then its breakdown", Answer, ANSWER, Some(2.3)),
        line("Saving a choice in a mock", Save, ANSWER, Some(2.0)).by(10..10 + CLIENTS),
        line("Progress page", Progress, PAGE, Some(25.0)),
        line("Search", Search, PAGE, Some(25.0)),
        line("Starting a mock", StartMock, PAGE, Some(25.0)).by(20..20 + CLIENTS),
        line("Moderation queue", Page { path: "/moderation", proof: "A held comment" }, PAGE, Some(25.0))
            .by(one(ADMIN)),
        line("20,000 answers: question page", QuestionPage, PAGE, Some(1.6)).by(VETERANS),
        line("20,000 answers: answer", Answer, ANSWER, Some(2.3)).by(VETERANS),
        line("20,000 answers: progress page", Progress, PAGE, Some(25.0)).by(one(VETERANS.start)),
        line("20,000 answers: search", Search, PAGE, Some(25.0)).by(one(VETERANS.start)),
        page("20,000 answers: home page", "/", "Benchmark").by(one(VETERANS.start)),
        Line { gzip: true, ..line("Compressed: question page", QuestionPage, PAGE, None) },
        Line { gzip: true, ..line("Compressed: answer", Answer, ANSWER, None) },
        Line { gzip: true, ..line("Compressed: progress page", Progress, PAGE, None) },
        line("Public page, revalidated", Revalidate, PAGE, None).by(one(0)),
        line("A question of a mock", MockPage, PAGE, None).by(10..10 + CLIENTS),
        page("Home page", "/", "Benchmark"),
        page("Exam page", "/exams/bench", "Domain 3"),
        page("Analytics", "/exams/bench/progress/analytics", "Skill 24"),
        page("Error log", "/exams/bench/progress/errors", "Your answer"),
        line("A student's question page", QuestionPage, PAGE, None).by(STUDENTS),
        line("Gradebook, 500 by 30", Page { path: "/classes/1/gradebook", proof: "Week 30" }, PAGE, Some(200.0))
            .by(one(ADMIN)),
        page("Staff: users", "/admin/users", "learner-").by(one(ADMIN)),
        page("Staff: item analysis", "/author/exams/bench/attention?show=every", "first answer").by(one(ADMIN)),
        page("Staff: questions", "/author/questions", "Situation").by(one(ADMIN)),
    ];
    lines.retain(|line| only.is_empty() || line.is_floor() || only.iter().any(|part| line.name.contains(part)));
    lines
}
