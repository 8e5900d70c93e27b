//! Reading students' work on assignments.

use futures_util::TryStreamExt;
use rustc_hash::FxHashMap;
use sqlx::{PgExecutor, PgPool};

use crate::{
    classes::{
        Class, ClassRole, assignments,
        assignments::{Assignment, TaughtAssignment, Which},
        members,
        members::Member,
    },
    domain::{
        assignment::{Attempt, CountedAttempt, Mark, Terms, Work},
        ids::{AssignmentId, ClassId, LearnerId},
        viewer::Viewer,
    },
    error::{AppResult, Resource},
    study::sittings::finish,
};

pub type Cell = (AssignmentId, LearnerId);
pub type Works = FxHashMap<Cell, Work>;

/// What is `None` does not narrow the result.
#[derive(Clone, Copy, Default)]
pub(super) struct Scope<'a> {
    pub class: Option<ClassId>,
    pub assignment: Option<AssignmentId>,
    pub student: Option<LearnerId>,
    pub cells: Option<&'a [Cell]>,
}

/// Runs one statement. A student who does not have an assignment has no entry for it.
pub(super) async fn read(db: impl PgExecutor<'_>, scope: Scope<'_>) -> sqlx::Result<Works> {
    let (assignments, students): (Option<Vec<AssignmentId>>, Option<Vec<LearnerId>>) =
        scope.cells.map(|cells| cells.iter().copied().unzip()).unzip();
    // The subquery's `order by` makes PostgreSQL look up each student's attempts, where it might otherwise read all sittings.
    let mut rows = sqlx::query!(
        r#"select w.assignment_id as "assignment!: AssignmentId", w.learner_id as "learner!: LearnerId",
                  w.opens_at as "opens_at!", w.due_at, w.closes_at, w.minutes, w.attempts as "attempts!",
                  w.has_extra_attempts as "has_extra_attempts!", w.counts as "counts!: CountedAttempt",
                  w.is_active as "is_active!", w.shows_later as "shows_later!", w.awaits_release as "awaits_release!",
                  w.override_right, w.override_questions, now() as "now!",
                  s.id as "sitting?", s.started_at as "started_at?", s.finished_at as "finished_at?",
                  s.mark_right as "mark_right?", s.mark_questions as "mark_questions?",
                  s.mark_is_corrected as "is_corrected?", s.is_withheld as "is_withheld?",
                  s.first_finished_at as "first_finished_at?", w.joined_at as "joined_at!"
           from student_assignments w left join lateral (
               select * from sittings where assignment_id = w.assignment_id and learner_id = w.learner_id order by started_at
           ) as s on true
           where ($1::bigint is null or w.class_id = $1) and ($2::bigint is null or w.assignment_id = $2)
             and ($3::uuid is null or w.learner_id = $3)
             -- This narrows the students before the join, which a test of pairs cannot.
             and ($5::uuid[] is null or w.learner_id in (select unnest($5)))
             and ($4::bigint[] is null or (w.assignment_id, w.learner_id) in (select * from unnest($4, $5)))"#,
        scope.class as _,
        scope.assignment as _,
        scope.student as _,
        assignments as _,
        students as _,
    )
    .fetch(db);
    let mut works = Works::default();
    while let Some(row) = rows.try_next().await? {
        let work = works.entry((row.assignment, row.learner)).or_insert_with(|| Work {
            terms: Terms {
                joined_at: row.joined_at,
                opens_at: row.opens_at,
                due_at: row.due_at,
                closes_at: row.closes_at,
                minutes: row.minutes,
                attempts: row.attempts,
                has_extra_attempts: row.has_extra_attempts,
                counts: row.counts,
                is_active: row.is_active,
                shows_later: row.shows_later,
                awaits_release: row.awaits_release,
            },
            attempts: Vec::with_capacity(usize::from(row.sitting.is_some())),
            overridden: Mark::stored(row.override_right, row.override_questions),
            now: row.now,
        });
        work.attempts.extend(row.sitting.zip(row.started_at).map(|(id, started_at)| Attempt {
            id,
            started_at,
            finished_at: row.finished_at,
            mark: Mark::stored(row.mark_right, row.mark_questions),
            is_withheld: row.is_withheld == Some(true),
            first_finished_at: row.first_finished_at,
            is_corrected: row.is_corrected == Some(true),
        }));
        work.attempts.sort_by_key(|attempt| attempt.started_at);
    }
    Ok(works)
}

pub(super) async fn one(db: impl PgExecutor<'_>, assignment: AssignmentId, student: LearnerId) -> AppResult<Work> {
    let works = read(db, Scope { assignment: Some(assignment), student: Some(student), ..Scope::default() }).await?;
    Ok(works.into_values().next().ok_or(Resource::Assignment)?)
}

pub async fn of_student(pool: &PgPool, assignment: &TaughtAssignment, student: &Member) -> AppResult<Work> {
    one(pool, assignment.id, student.id).await
}

/// Returns each student who has the assignment, in the order of `members::list`.
pub async fn of_assignment(pool: &PgPool, assignment: &TaughtAssignment) -> sqlx::Result<Vec<(Member, Work)>> {
    let mut works = read(pool, Scope { assignment: Some(assignment.id), ..Scope::default() }).await?;
    let students = members::list(pool, &assignment.class, ClassRole::Student).await?.into_iter();
    Ok(students.filter_map(|student| works.remove(&(assignment.id, student.id)).map(|work| (student, work))).collect())
}

/// Returns the viewer's own work. Attempts that have run out of time are finished first.
pub async fn own(pool: &PgPool, viewer: &Viewer, assignment: &Assignment) -> AppResult<Work> {
    let student = viewer.account()?.id;
    finish::overdue(pool, student).await?;
    one(pool, assignment.id, student).await
}

/// Returns the viewer's own assignments in one class, or in all of their current classes, by due date.
pub async fn agenda(pool: &PgPool, viewer: &Viewer, class: Option<&Class>) -> AppResult<Vec<(Assignment, Work)>> {
    let Some(student) = viewer.learner().filter(|learner| learner.in_classes) else { return Ok(Vec::new()) };
    finish::overdue(pool, student.id).await?;
    let scope = Scope { class: class.map(|class| class.id), student: Some(student.id), ..Scope::default() };
    let mut works = read(pool, scope).await?;
    works.retain(|_, work| class.is_some() || work.terms.is_active);
    let assignments =
        assignments::read(pool, Which::These(works.keys().map(|(id, _)| *id).collect())).await?.into_iter();
    let mut agenda: Vec<_> =
        assignments.filter_map(|one| works.remove(&(one.id, student.id)).map(|work| (one, work))).collect();
    agenda.sort_by_key(|(_, work)| (work.terms.due_at.is_none(), work.terms.due_at));
    Ok(agenda)
}
