//! Reading a whole class's work at once.
//!
//! Working out and sending the terms of every student on every assignment would be most of a gradebook's cost. But students
//! have the same terms if they have the same extra time, are both in the class or both removed, and have no adjustment. So the
//! terms are read for one such student, and copied to the others.

use chrono::{DateTime, Utc};
use futures_util::TryStreamExt;
use rustc_hash::{FxHashMap, FxHashSet};
use sqlx::PgConnection;

use crate::{
    classes::{
        assignments::Assignment,
        members::Member,
        work::{self, Cell, Scope},
    },
    domain::{
        assignment::{Attempt, Mark, Terms, Work},
        ids::{AssignmentId, ClassId, LearnerId, SittingId},
    },
};

/// A row for each student, with an entry for each assignment. An entry is `None` for a follow-up that the student does not have.
type Grid = Vec<Vec<Option<Work>>>;

/// `students` must come from the same snapshot, or a change to one could be copied to the others.
pub(super) async fn read(
    db: &mut PgConnection,
    class: ClassId,
    students: &[Member],
    assignments: &[Assignment],
) -> sqlx::Result<Grid> {
    let only = if let [student] = students { Some(student.id) } else { None };
    let ids: Vec<AssignmentId> = assignments.iter().map(|assignment| assignment.id).collect();
    let adjusted = adjusted_cells(db, class).await?;
    let likeness = |student: &Member| (student.extra_time_percent, student.is_removed);
    // For each group of alike students and each assignment, the first cell that has no adjustment.
    let mut models = FxHashMap::default();
    for student in students {
        let models = models.entry(likeness(student)).or_insert_with(|| vec![None; ids.len()]);
        for (model, &id) in models.iter_mut().zip(&ids).filter(|(model, _)| model.is_none()) {
            *model = Some((id, student.id)).filter(|cell| !adjusted.contains(cell));
        }
    }
    let cells: Vec<Cell> = models.values().flatten().flatten().chain(&adjusted).copied().collect();
    let works =
        work::read(&mut *db, Scope { class: Some(class), assignment: None, student: only, cells: Some(&cells) })
            .await?;

    let work_of = |student: &Member, id: AssignmentId, model: Option<Cell>| {
        let own = (id, student.id);
        let work = works.get(&if adjusted.contains(&own) { own } else { model? })?;
        let terms = Terms { joined_at: student.joined_at, ..work.terms.clone() };
        Some(Work { terms, attempts: Vec::new(), overridden: work.overridden, now: work.now })
    };
    let row = |student: &Member| {
        ids.iter().zip(&models[&likeness(student)]).map(|(&id, &model)| work_of(student, id, model)).collect()
    };
    let mut grid: Grid = students.iter().map(row).collect();
    add_attempts(db, &mut grid, students, &ids, only).await?;
    Ok(grid)
}

async fn adjusted_cells(db: &mut PgConnection, class: ClassId) -> sqlx::Result<FxHashSet<Cell>> {
    let rows = sqlx::query!(
        r#"select d.assignment_id as "assignment: AssignmentId", d.learner_id as "learner: LearnerId"
           from adjustments d join assignments a on a.id = d.assignment_id where a.class_id = $1"#,
        class.0,
    );
    Ok(rows.fetch_all(db).await?.into_iter().map(|row| (row.assignment, row.learner)).collect())
}

async fn add_attempts(
    db: &mut PgConnection,
    grid: &mut Grid,
    students: &[Member],
    assignments: &[AssignmentId],
    only: Option<LearnerId>,
) -> sqlx::Result<()> {
    // A row for each attempt would cost more to send and read than these arrays. The last four list only the exceptions.
    // The index `sittings_attempts` holds every column that this reads.
    let mut rows = sqlx::query!(
        r#"select place - 1 as "column!", learners as "learners!: Vec<LearnerId>", ids as "ids!: Vec<SittingId>",
                  started as "started!", finished as "finished!: Vec<Option<DateTime<Utc>>>",
                  mark_right as "mark_right!: Vec<Option<i32>>", mark_questions as "mark_questions!: Vec<Option<i32>>",
                  corrected as "corrected: Vec<SittingId>", withheld as "withheld: Vec<SittingId>",
                  reopened as "reopened: Vec<SittingId>", first_finished
           from unnest($1::bigint[]) with ordinality as a (id, place), lateral (
               select array_agg(learner_id) as learners, array_agg(id) as ids, array_agg(started_at) as started,
                      array_agg(finished_at) as finished, array_agg(mark_right) as mark_right,
                      array_agg(mark_questions) as mark_questions,
                      array_agg(id) filter (where mark_is_corrected) as corrected,
                      array_agg(id) filter (where is_withheld) as withheld,
                      array_agg(id) filter (where first_finished_at is not null) as reopened,
                      array_agg(first_finished_at) filter (where first_finished_at is not null) as first_finished
               from sittings where assignment_id = a.id and ($2::uuid is null or learner_id = $2)
           ) as attempts
           where ids is not null"#,
        assignments as _,
        only as _,
    )
    .fetch(db);
    let mut works_of: FxHashMap<LearnerId, _> = students.iter().map(|student| student.id).zip(grid).collect();
    while let Some(row) = rows.try_next().await? {
        let corrected: FxHashSet<SittingId> = row.corrected.into_iter().flatten().collect();
        let withheld: FxHashSet<SittingId> = row.withheld.into_iter().flatten().collect();
        let first_finished: FxHashMap<SittingId, DateTime<Utc>> =
            row.reopened.into_iter().flatten().zip(row.first_finished.into_iter().flatten()).collect();
        for (index, &id) in row.ids.iter().enumerate() {
            let work = works_of.get_mut(&row.learners[index]).and_then(|works| works[row.column as usize].as_mut());
            let Some(Work { attempts, .. }) = work else { continue };
            attempts.reserve_exact(1);
            attempts.push(Attempt {
                id,
                started_at: row.started[index],
                finished_at: row.finished[index],
                mark: Mark::stored(row.mark_right[index], row.mark_questions[index]),
                is_withheld: withheld.contains(&id),
                first_finished_at: first_finished.get(&id).copied(),
                is_corrected: corrected.contains(&id),
            });
            attempts.sort_by_key(|attempt| attempt.started_at);
        }
    }
    Ok(())
}
