//! Every student's marks, readiness and risks in one class.

use std::cmp::Reverse;

use chrono::Utc;
use rustc_hash::FxHashMap;
use sqlx::PgPool;

use crate::{
    bank::catalog::Catalog,
    classes::{
        ClassRole, Taught, assignments, assignments::Assignment, members, members::Member, readiness::Readiness,
    },
    domain::{
        assignment::{Risk, Standing, Status, Work},
        ids::{ExamId, LearnerId},
        readiness::ReadinessVerdict,
    },
};

pub struct Gradebook {
    /// By due date.
    pub assignments: Vec<Assignment>,
    pub exams: Vec<ExamId>,
    pub rows: Vec<GradebookRow>,
}

pub struct GradebookRow {
    pub student: Member,
    /// One for each assignment. It is `None` for a follow-up that the student does not have.
    pub works: Vec<Option<Work>>,
    pub readiness: Vec<Readiness>,
    pub standing: Standing,
    pub risks: Vec<Risk>,
}

impl GradebookRow {
    pub fn readiness_for(&self, exam: &ExamId) -> Option<&Readiness> {
        self.readiness.iter().find(|readiness| readiness.exam_id == *exam)
    }
}

impl Gradebook {
    /// Runs nine statements. With `only`, it has just that student's row.
    pub async fn load(pool: &PgPool, catalog: &Catalog, class: &Taught, only: Option<LearnerId>) -> sqlx::Result<Self> {
        let assignments = assignments::list(pool, class).await?;
        let mut readiness: FxHashMap<LearnerId, Vec<Readiness>> = FxHashMap::default();
        for row in super::readiness::of_class(pool, class.id, only).await? {
            readiness.entry(row.learner_id).or_default().push(row);
        }
        let pass_mark =
            |assignment: &Assignment| catalog.exam_by_id(assignment.exam).map_or(0.0, |exam| exam.definition.pass_mark);
        let pass_marks: Vec<f64> = assignments.iter().map(pass_mark).collect();
        let mut db = pool.begin_with("begin isolation level repeatable read read only").await?;
        let mut students = members::list(&mut *db, class, ClassRole::Student).await?;
        students.retain(|student| only.is_none_or(|only| only == student.id));
        let works = super::work_grid::read(&mut db, class.id, &students, &assignments).await?;
        db.commit().await?;
        let row = |(student, works): (Member, Vec<Option<Work>>)| {
            let readiness = readiness.remove(&student.id).unwrap_or_default();
            let mut standing = Standing::default();
            standing.last_active_at = readiness.iter().filter_map(|readiness| readiness.last_active_at).max();
            for (work, &pass_mark) in works.iter().zip(&pass_marks) {
                work.iter().for_each(|work| standing.add(work, pass_mark));
            }
            let mut risks = Vec::new();
            if !student.is_removed && !class.is_archived {
                risks.extend(readiness.iter().filter_map(|readiness| unlikely_to_pass(readiness, catalog)));
                risks.extend(standing.risks(student.joined_at, Utc::now()));
            }
            GradebookRow { student, works, readiness, standing, risks }
        };
        let rows = students.into_iter().zip(works).map(row).collect();
        let exams = super::exams::list(pool, class).await?.iter().map(|exam| exam.exam_id).collect();
        Ok(Self { assignments, exams, rows })
    }

    /// Returns those with the most reasons first, and then those with the lowest average.
    pub fn at_risk(&self) -> Vec<&GradebookRow> {
        let mut rows: Vec<&GradebookRow> = self.rows.iter().filter(|row| !row.risks.is_empty()).collect();
        rows.sort_by_key(|row| (Reverse(row.risks.len()), row.standing.average()));
        rows
    }

    /// Returns the work of the students who have the assignment in this column, and are still in the class.
    pub fn column(&self, index: usize) -> impl Iterator<Item = &Work> {
        self.rows.iter().filter(|row| !row.student.is_removed).filter_map(move |row| row.works[index].as_ref())
    }
}

fn unlikely_to_pass(readiness: &Readiness, catalog: &Catalog) -> Option<Risk> {
    if readiness.verdict != ReadinessVerdict::NotReady {
        return None;
    }
    let exam = catalog.exam_by_id(readiness.exam_id)?.code().to_owned();
    Some(Risk::NotReady { exam, percent: readiness.percent()?, weakest_domain: readiness.weakest_domain.clone() })
}

/// How a class is doing on one assignment.
#[derive(Default)]
pub struct Tally {
    pub students: usize,
    pub in_progress: usize,
    pub finished: usize,
    /// The mean of the marks, in percent.
    pub average: Option<i32>,
    /// Whether a correction to a question has changed any mark.
    pub is_corrected: bool,
}

impl Tally {
    pub fn of<'a>(works: impl Iterator<Item = &'a Work>) -> Self {
        let mut tally = Self::default();
        let mut standing = Standing::default();
        for work in works {
            tally.students += 1;
            tally.in_progress += usize::from(work.status() == Status::InProgress);
            tally.finished += usize::from(matches!(work.status(), Status::Finished | Status::Late));
            tally.is_corrected |= work.attempts.iter().any(|attempt| attempt.is_corrected);
            standing.add(work, 0.0);
        }
        Self { average: standing.average(), ..tally }
    }
}
