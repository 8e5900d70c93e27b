//! The exams that a class studies. Instructors see their students' work on these, and on no others.

use serde::{Deserialize, Serialize};
use sqlx::{PgConnection, PgExecutor, PgPool};

use crate::{
    bank::{catalog::ExamEntry, visibility, visibility::VisibilityChange},
    classes::{Class, Taught, notices, transaction::ClassTx},
    domain::{
        access::Visibility,
        ids::{ClassId, ExamId},
        merge::merge,
        notification::ClassNews,
        viewer::{Role, Viewer},
    },
    error::{AppResult, Conflict},
};

pub struct ClassExam {
    pub exam_id: ExamId,
    pub is_granted: bool,
}

impl ClassExam {
    /// Whether being in the class is enough for a student to see the exam.
    pub fn is_open(&self, exam: &ExamEntry) -> bool {
        match exam.visibility {
            Visibility::Public | Visibility::Members => true,
            Visibility::Classes => self.is_granted,
            Visibility::Staff => false,
        }
    }
}

pub async fn list(pool: &PgPool, class: &Class) -> sqlx::Result<Vec<ClassExam>> {
    let exams = sqlx::query_as!(
        ClassExam,
        "select exam_id, is_granted from class_exams where class_id = $1 order by added_at",
        class.id.0
    );
    exams.fetch_all(pool).await
}

/// Fails unless the viewer may have the class study this exam. `is_granted` is whether an author has given it already.
pub fn check_allowed(viewer: &Viewer, exam: &ExamEntry, is_granted: bool) -> Result<(), Conflict> {
    match exam.visibility {
        Visibility::Staff => Err(Conflict::ExamForStaff),
        Visibility::Classes if !is_granted && viewer.require(Role::Author).is_err() => Err(Conflict::ExamNotGranted),
        Visibility::Public | Visibility::Members | Visibility::Classes => Ok(()),
    }
}

pub async fn add(pool: &PgPool, class: &Taught, exam: &ExamEntry) -> AppResult<()> {
    let mut tx = ClassTx::begin(pool, class).await?;
    add_within(&mut tx, exam).await?;
    Ok(tx.db.commit().await?)
}

pub(super) async fn add_within(tx: &mut ClassTx<'_>, exam: &ExamEntry) -> AppResult<()> {
    let class = tx.class;
    let is_granted = sqlx::query_scalar!(
        "select is_granted from class_exams where class_id = $1 and exam_id = $2",
        class.id.0,
        exam.id.0
    );
    check_allowed(&class.viewer, exam, is_granted.fetch_optional(&mut *tx.db).await? == Some(true))?;
    Ok(insert(&mut tx.db, &class.viewer, class.id, exam, exam.visibility).await?)
}

/// Students are told, unless the class had the exam already.
async fn insert(
    db: &mut PgConnection,
    viewer: &Viewer,
    class: ClassId,
    exam: &ExamEntry,
    visibility: Visibility,
) -> sqlx::Result<()> {
    let is_new = sqlx::query_scalar!(
        r#"insert into class_exams as old (class_id, exam_id, is_granted) values ($1, $2, $3)
           on conflict (class_id, exam_id) do update set is_granted = old.is_granted or $3
           returning added_at = now() as "is_new!""#,
        class.0,
        exam.id.0,
        visibility == Visibility::Classes,
    );
    if is_new.fetch_one(&mut *db).await? {
        notices::tell_students(db, class, &ClassNews::ExamAdded { code: exam.code().into() }, &exam.path).await?;
        super::log::record(db, class, viewer, &format!("Added the exam {}", exam.code()), None).await?;
    }
    Ok(())
}

pub async fn remove(pool: &PgPool, class: &Taught, exam: &ExamEntry) -> AppResult<()> {
    let mut tx = ClassTx::begin(pool, class).await?;
    let is_used = sqlx::query_scalar!(
        r#"select exists (select from assignments where class_id = $1 and exam_id = $2) as "is_used!""#,
        class.id.0,
        exam.id.0,
    );
    if is_used.fetch_one(&mut *tx.db).await? {
        return Err(Conflict::ExamHasAssignments.into());
    }
    let removed = sqlx::query!("delete from class_exams where class_id = $1 and exam_id = $2", class.id.0, exam.id.0);
    if removed.execute(&mut *tx.db).await?.rows_affected() == 0 {
        return Ok(());
    }
    tx.commit(&format!("Removed the exam {}", exam.code()), None).await
}

/// Who may see an exam, as its author sets it.
#[derive(Serialize, Deserialize)]
pub struct ExamAccess {
    pub visibility: Visibility,
    pub sample: usize,
    /// In ascending order.
    pub classes: Vec<ClassId>,
}

pub async fn access(db: impl PgExecutor<'_>, exam: &ExamEntry) -> sqlx::Result<ExamAccess> {
    let classes =
        sqlx::query_scalar!("select class_id from class_exams where exam_id = $1 and is_granted order by 1", exam.id.0);
    Ok(ExamAccess { visibility: exam.visibility, sample: exam.sample_size, classes: classes.fetch_all(db).await? })
}

/// Returns the classes that study the exam, whether or not an author gave it to them.
pub async fn studying(pool: &PgPool, exam: &ExamEntry) -> sqlx::Result<Vec<ClassId>> {
    sqlx::query_scalar!("select class_id from class_exams where exam_id = $1", exam.id.0).fetch_all(pool).await
}

/// The list of classes is changed only if the exam is for chosen classes.
pub async fn set_access(
    pool: &PgPool,
    viewer: &Viewer,
    exam: &ExamEntry,
    mut typed: ExamAccess,
    shown: &str,
) -> AppResult<()> {
    viewer.require(Role::Author)?;
    typed.classes.sort_unstable();
    let mut db = pool.begin().await?;
    let ExamAccess { visibility, sample, classes } = merge(shown, typed, &access(&mut *db, exam).await?)?;
    if visibility == Visibility::Classes {
        let existing = sqlx::query_scalar!(
            "select id from classes where id = any($1) order by id for no key update",
            &classes as _
        );
        for class in existing.fetch_all(&mut *db).await? {
            insert(&mut db, viewer, class, exam, visibility).await?;
        }
        let revoked = sqlx::query!(
            "update class_exams set is_granted = false where exam_id = $1 and class_id <> all($2)",
            exam.id.0,
            &classes as _,
        );
        revoked.execute(&mut *db).await?;
    }
    visibility::store(&mut db, exam.code(), VisibilityChange { visibility: Some(visibility), sample: Some(sample) })
        .await?;
    Ok(db.commit().await?)
}
