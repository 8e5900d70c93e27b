//! Reading a whole class's work at once.
//!
//! Working out and sending the terms of every student on every assignment would be most of a gradebook's cost. But students
//! have the same terms if they have the same extra time, are both in the class or both removed, and have no adjustment. So the
//! terms are read for one such student, and copied to the others.

use chrono::{DateTime, Utc};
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

/// Returns a row for each student, with an entry for each assignment. An entry is `None` for a follow-up that the student
/// does not have. `students` must come from the same snapshot, or a change to one could be copied to the others.
pub(super) async fn read(
    db: &mut PgConnection,
    class: ClassId,
    students: &[Member],
    assignments: &[Assignment],
) -> sqlx::Result<Vec<Vec<Option<Work>>>> {
    let adjusted = adjusted_cells(db, class).await?;
    let mut first_alike = FxHashMap::default();
    let mut model_for = |student: &Member, assignment: &Assignment| -> Cell {
        let own = (assignment.id, student.id);
        let likeness = (assignment.id, student.extra_time_percent, student.is_removed);
        if adjusted.contains(&own) { own } else { *first_alike.entry(likeness).or_insert(own) }
    };
    let models: Vec<Vec<Cell>> =
        students.iter().map(|student| assignments.iter().map(|one| model_for(student, one)).collect()).collect();
    let cells: Vec<Cell> = first_alike.into_values().chain(adjusted).collect();
    let only = if let [student] = students { Some(student.id) } else { None };
    let works =
        work::read(&mut *db, Scope { class: Some(class), assignment: None, student: only, cells: Some(&cells) })
            .await?;
    let mut attempts = attempts(db, class, only).await?;

    let mut work_like = |model: &Cell, student: &Member| {
        let work = works.get(model)?;
        Some(Work {
            terms: Terms { joined_at: student.joined_at, ..work.terms.clone() },
            attempts: attempts.remove(&(model.0, student.id)).unwrap_or_default(),
            overridden: work.overridden,
            now: work.now,
        })
    };
    let rows = students.iter().zip(models);
    Ok(rows.map(|(student, models)| models.iter().map(|model| work_like(model, student)).collect()).collect())
}

async fn adjusted_cells(db: &mut PgConnection, class: ClassId) -> sqlx::Result<FxHashSet<Cell>> {
    let rows = sqlx::query!(
        r#"select d.assignment_id as "assignment: AssignmentId", d.learner_id as "learner: LearnerId"
           from adjustments d join assignments a on a.id = d.assignment_id where a.class_id = $1"#,
        class.0,
    );
    Ok(rows.fetch_all(db).await?.into_iter().map(|row| (row.assignment, row.learner)).collect())
}

/// Each list is oldest first.
async fn attempts(
    db: &mut PgConnection,
    class: ClassId,
    only: Option<LearnerId>,
) -> sqlx::Result<FxHashMap<Cell, Vec<Attempt>>> {
    // A row for each attempt would cost more to send and read than these arrays. The last four list only the exceptions.
    let rows = sqlx::query!(
        r#"select a.id as "assignment: AssignmentId", learners as "learners!: Vec<LearnerId>", ids as "ids!: Vec<SittingId>",
                  started as "started!", finished as "finished!: Vec<Option<DateTime<Utc>>>",
                  mark_right as "mark_right!: Vec<Option<i32>>", mark_questions as "mark_questions!: Vec<Option<i32>>",
                  corrected as "corrected: Vec<SittingId>", withheld as "withheld: Vec<SittingId>",
                  reopened as "reopened: Vec<SittingId>", first_finished
           from assignments a, lateral (
               select array_agg(learner_id) as learners, array_agg(id) as ids, array_agg(started_at) as started,
                      array_agg(finished_at) as finished, array_agg(mark_right) as mark_right,
                      array_agg(mark_questions) as mark_questions,
                      array_agg(id) filter (where mark_is_corrected) as corrected,
                      array_agg(id) filter (where is_withheld) as withheld,
                      array_agg(id) filter (where first_finished_at is not null) as reopened,
                      array_agg(first_finished_at) filter (where first_finished_at is not null) as first_finished
               from sittings where assignment_id = a.id and ($2::uuid is null or learner_id = $2)
           ) as attempts
           where a.class_id = $1 and ids is not null"#,
        class.0,
        only as _,
    );
    let rows = rows.fetch_all(db).await?;
    let mut attempts: FxHashMap<Cell, Vec<Attempt>> = FxHashMap::default();
    attempts.reserve(rows.iter().map(|row| row.ids.len()).sum());
    for row in rows {
        let corrected: FxHashSet<SittingId> = row.corrected.into_iter().flatten().collect();
        let withheld: FxHashSet<SittingId> = row.withheld.into_iter().flatten().collect();
        let first_finished: FxHashMap<SittingId, DateTime<Utc>> =
            row.reopened.into_iter().flatten().zip(row.first_finished.into_iter().flatten()).collect();
        for (index, &id) in row.ids.iter().enumerate() {
            let own = attempts.entry((row.assignment, row.learners[index])).or_insert_with(|| Vec::with_capacity(1));
            own.push(Attempt {
                id,
                started_at: row.started[index],
                finished_at: row.finished[index],
                mark: Mark::stored(row.mark_right[index], row.mark_questions[index]),
                is_withheld: withheld.contains(&id),
                first_finished_at: first_finished.get(&id).copied(),
                is_corrected: corrected.contains(&id),
            });
            own.sort_by_key(|attempt| attempt.started_at);
        }
    }
    Ok(attempts)
}
