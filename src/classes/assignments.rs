//! Creating, reading and changing assignments.

use chrono::{DateTime, Utc};
use serde_json::json;
use sqlx::{PgExecutor, PgPool, types::Json};

use crate::{
    bank::catalog::{ExamEntry, QuestionEntry},
    classes::{
        Membership, Taught, notices,
        selection::{Resolved, Selection},
        transaction::ClassTx,
    },
    domain::{
        assignment::{ClassProblem, Draw, MAX_ASSIGNMENTS, NoAttempt, Rules, ShowAnswers},
        ids::{AssignmentId, ClassId, ExamId, QuestionId},
        markdown::excerpt,
        merge::merge,
        notification::ClassNews,
        viewer::{Denied, Role, Viewer},
    },
    error::{AppError, AppResult, Conflict, Resource},
    platform::{job::Job, queue},
    study::sittings::attempts::reschedule,
};

pub struct Assignment {
    pub id: AssignmentId,
    pub class: ClassId,
    pub class_name: String,
    pub exam: ExamId,
    pub rules: Rules,
    /// Empty if each student has a draw or a list of their own.
    pub questions: Vec<QuestionId>,
    pub draw: Option<Draw>,
    pub dropped: Vec<QuestionId>,
    pub is_follow_up: bool,
    pub released_at: Option<DateTime<Utc>>,
}

impl Assignment {
    pub fn path(&self) -> String {
        path(self.id)
    }

    /// It is `None` for a follow-up, whose length differs for each student.
    pub fn size(&self) -> Option<usize> {
        let listed = self.questions.iter().filter(|question| !self.dropped.contains(question)).count();
        (!self.is_follow_up).then(|| self.draw.as_ref().map_or(listed, |draw| draw.size))
    }

    /// Counts its questions that have left the exam since it was set.
    pub fn out_of_use(&self, exam: &ExamEntry) -> usize {
        self.questions.iter().filter(|&&id| !self.dropped.contains(&id) && exam.listing(id).is_none()).count()
    }

    /// Whether answers are held from the class as a whole. An extension holds them for longer from one student.
    pub fn awaits_release(&self) -> bool {
        let is_due = self.rules.show_answers == ShowAnswers::AfterDue && self.rules.due_at < Some(Utc::now());
        self.rules.shows_later() && self.released_at.is_none() && !is_due
    }
}

pub fn path(id: AssignmentId) -> String {
    format!("/assignments/{id}")
}

/// An assignment, with proof that the viewer may run its class.
pub struct TaughtAssignment {
    pub class: Taught,
    assignment: Assignment,
}

impl std::ops::Deref for TaughtAssignment {
    type Target = Assignment;

    fn deref(&self) -> &Assignment {
        &self.assignment
    }
}

pub enum Opened {
    Instructor(Box<TaughtAssignment>),
    Student(Box<Assignment>),
}

pub async fn open(pool: &PgPool, viewer: &Viewer, id: AssignmentId) -> AppResult<Opened> {
    let assignment = read(pool, Which::One(id)).await?.pop().ok_or(Resource::Assignment)?;
    match super::open(pool, viewer, assignment.class).await {
        Ok(Membership::Instructor(class)) => {
            Ok(Opened::Instructor(Box::new(TaughtAssignment { class: *class, assignment })))
        }
        Ok(Membership::Student(_)) => Ok(Opened::Student(Box::new(assignment))),
        Err(AppError::NotFound(_)) => Err(Resource::Assignment.into()),
        Err(error) => Err(error),
    }
}

pub async fn taught(pool: &PgPool, viewer: &Viewer, id: AssignmentId) -> AppResult<TaughtAssignment> {
    match open(pool, viewer, id).await? {
        Opened::Instructor(assignment) => Ok(*assignment),
        Opened::Student(_) => Err(Denied::NeedsRole(Role::Instructor).into()),
    }
}

pub async fn list(pool: &PgPool, class: &Taught) -> sqlx::Result<Vec<Assignment>> {
    read(pool, Which::OfClass(class.id)).await
}

pub(super) enum Which {
    One(AssignmentId),
    These(Vec<AssignmentId>),
    OfClass(ClassId),
}

/// Sorted by due date.
pub(super) async fn read(db: impl PgExecutor<'_>, which: Which) -> sqlx::Result<Vec<Assignment>> {
    let (ids, class) = match which {
        Which::One(id) => (vec![id], None),
        Which::These(ids) => (ids, None),
        Which::OfClass(class) => (Vec::new(), Some(class)),
    };
    let rows = sqlx::query!(
        r#"select a.id, class_id, c.name, exam_id, title, instructions, questions as "questions: Vec<QuestionId>",
                  draw as "draw: Json<Draw>", dropped as "dropped: Vec<QuestionId>", is_follow_up, opens_at, due_at,
                  accepts_late, closes_at, minutes, attempts, counts, show_answers, released_at
           from assignments a join classes c on c.id = a.class_id
           where a.id = any($1) or a.class_id = $2 order by due_at, a.id"#,
        &ids as _,
        class as _,
    );
    let assignments = rows.fetch_all(db).await?.into_iter().map(|row| Assignment {
        id: row.id,
        class: row.class_id,
        class_name: row.name,
        exam: row.exam_id,
        rules: Rules {
            title: row.title,
            instructions: row.instructions,
            opens_at: row.opens_at,
            due_at: row.due_at,
            accepts_late: row.accepts_late,
            closes_at: row.closes_at,
            minutes: row.minutes,
            attempts: row.attempts,
            counts: row.counts,
            show_answers: row.show_answers,
        },
        questions: row.questions,
        draw: row.draw.map(|draw| draw.0),
        dropped: row.dropped,
        is_follow_up: row.is_follow_up,
        released_at: row.released_at,
    });
    Ok(assignments.collect())
}

pub struct NewAssignment<'a> {
    pub exam: &'a ExamEntry,
    pub selection: Selection,
    pub rules: Rules,
    /// Sending the same one twice creates one assignment. An empty one always creates another.
    pub nonce: &'a str,
}

/// Also gives the class the exam, if the viewer may.
pub async fn create(pool: &PgPool, class: &Taught, new: NewAssignment<'_>) -> AppResult<AssignmentId> {
    if new.rules.due_at.is_some_and(|due| due <= Utc::now()) {
        return Err(ClassProblem::DueInThePast.into());
    }
    let rules = new.rules.checked()?;
    let Resolved { questions, draw } = new.selection.resolve(new.exam)?;
    let mut tx = ClassTx::begin(pool, class).await?;
    let earlier = sqlx::query_scalar!(
        "select id from assignments where class_id = $1 and request = md5($2)",
        class.id.0,
        new.nonce
    );
    if let Some(id) = earlier.fetch_optional(&mut *tx.db).await? {
        return Ok(id);
    }
    super::exams::add_within(&mut tx, new.exam).await?;
    let id = insert(&mut tx, new.exam.id, &rules).await?;
    sqlx::query!(
        "update assignments set questions = $2, draw = $3, request = md5(nullif($4, '')) where id = $1",
        id.0,
        &questions as _,
        draw.map(Json) as _,
        new.nonce,
    )
    .execute(&mut *tx.db)
    .await?;
    notices::announce(&mut tx.db, Some(id)).await?;
    tx.commit(&format!("Created “{}”", rules.title), None).await?;
    Ok(id)
}

/// Adds an assignment that has no questions yet.
pub(super) async fn insert(tx: &mut ClassTx<'_>, exam: ExamId, rules: &Rules) -> AppResult<AssignmentId> {
    let id = sqlx::query_scalar!(
        "insert into assignments (class_id, exam_id, questions, title, instructions, opens_at, due_at, accepts_late,
                                  closes_at, minutes, attempts, counts, show_answers)
         select $1, $2, '{}', rules.* from jsonb_to_record($3) as rules (
             title text, instructions text, opens_at timestamptz, due_at timestamptz, accepts_late boolean,
             closes_at timestamptz, minutes integer, attempts integer, counts text, show_answers text)
         where (select count(*) from assignments where class_id = $1) < $4 returning id",
        tx.class.id.0,
        exam.0,
        json!(rules),
        MAX_ASSIGNMENTS as i64,
    );
    Ok(id.fetch_optional(&mut *tx.db).await?.ok_or(Conflict::TooManyAssignments)?)
}

/// The deadlines of open attempts follow the new rules.
pub async fn set_rules(pool: &PgPool, assignment: &TaughtAssignment, typed: Rules, shown: &str) -> AppResult<()> {
    let rules = merge(shown, typed, &assignment.rules)?.checked()?;
    let mut tx = ClassTx::begin(pool, &assignment.class).await?;
    sqlx::query!(
        "update assignments a
         set (title, instructions, opens_at, due_at, accepts_late, closes_at, minutes, attempts, counts, show_answers)
                 = row(new.title, new.instructions, new.opens_at, new.due_at, new.accepts_late, new.closes_at, new.minutes,
                       new.attempts, new.counts, new.show_answers),
             is_reminded = a.is_reminded and a.due_at is not distinct from new.due_at,
             released_at = case when a.show_answers = new.show_answers then a.released_at end
         from jsonb_populate_record(null::assignments, $2) as new where a.id = $1",
        assignment.id.0,
        json!(rules),
    )
    .execute(&mut *tx.db)
    .await?;
    reschedule(&mut tx.db, &[assignment.id], None).await?;
    notices::announce(&mut tx.db, Some(assignment.id)).await?;
    tx.commit(&format!("Changed the settings of “{}”", rules.title), None).await
}

/// Shows the answers to everyone who has finished. The others get them when they finish, or the assignment closes.
pub async fn release(pool: &PgPool, assignment: &TaughtAssignment) -> AppResult<()> {
    if assignment.rules.opens_at > Utc::now() {
        return Err(Conflict::CannotStart(NoAttempt::NotOpenYet).into());
    }
    let mut tx = ClassTx::begin(pool, &assignment.class).await?;
    let released = sqlx::query!(
        "update assignments set released_at = now() where id = $1 and released_at is null",
        assignment.id.0
    );
    if !assignment.rules.shows_later() || released.execute(&mut *tx.db).await?.rows_affected() == 0 {
        return Ok(());
    }
    let title = &assignment.rules.title;
    let news = ClassNews::AnswersReleased { title: title.clone() };
    notices::tell_students(&mut tx.db, assignment.class.id, &news, &assignment.path()).await?;
    queue::add(&mut *tx.db, &[Job::TendClasses], None).await?;
    tx.commit(&format!("Released the answers to “{title}”"), None).await
}

/// A dropped question counts in no mark, and new attempts do not have it.
pub async fn set_dropped(
    pool: &PgPool,
    assignment: &TaughtAssignment,
    question: &QuestionEntry,
    is_dropped: bool,
) -> AppResult<()> {
    let mut tx = ClassTx::begin(pool, &assignment.class).await?;
    let changed = sqlx::query!(
        "update assignments set dropped = case when $3 then dropped || $2::bigint else array_remove(dropped, $2) end
         where id = $1 and ($2 = any(dropped)) <> $3",
        assignment.id.0,
        question.id.0,
        is_dropped,
    );
    if changed.execute(&mut *tx.db).await?.rows_affected() == 0 {
        return Ok(());
    }
    crate::study::sittings::attempts::set_dropped(&mut tx.db, assignment.id, question.id, is_dropped).await?;
    let verb = if is_dropped { "Dropped" } else { "Restored" };
    tx.commit(&format!("{verb} the question “{}” in “{}”", excerpt(question.label(), 80), assignment.rules.title), None)
        .await
}

/// The marks go. Each attempt stays with its student, as a practice session.
pub async fn delete(pool: &PgPool, assignment: &TaughtAssignment) -> AppResult<()> {
    let mut tx = ClassTx::begin(pool, &assignment.class).await?;
    sqlx::query!("delete from assignments where id = $1", assignment.id.0).execute(&mut *tx.db).await?;
    tx.commit(&format!("Deleted “{}”", assignment.rules.title), None).await
}
