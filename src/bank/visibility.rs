//! Storing who may see an exam. `domain::access` has the rule.

use sqlx::{PgConnection, PgPool};

use crate::{
    domain::{
        access::Visibility,
        viewer::{Role, Viewer},
    },
    error::{AppResult, Resource},
};

pub const MAX_SAMPLE: usize = 200;

/// What is `None` stays as it is.
#[derive(Clone, Copy, Default)]
pub struct VisibilityChange {
    pub visibility: Option<Visibility>,
    pub sample: Option<usize>,
}

/// Returns the visibility and the sample's size as they now are.
pub async fn update(
    pool: &PgPool,
    viewer: &Viewer,
    code: &str,
    change: VisibilityChange,
) -> AppResult<(Visibility, i32)> {
    viewer.require(Role::Author)?;
    let mut db = pool.begin().await?;
    let stored = store(&mut db, code, change).await?.ok_or_else(|| Resource::ExamCode(code.into()))?;
    db.commit().await?;
    Ok(stored)
}

/// Returns `None` if there is no such exam.
pub async fn store(
    db: &mut PgConnection,
    code: &str,
    change: VisibilityChange,
) -> sqlx::Result<Option<(Visibility, i32)>> {
    let row = sqlx::query!(
        r#"update exams e set visibility = coalesce($2, e.visibility), sample = coalesce($3, e.sample)
           from exams old where old.id = e.id and e.code_key = $1 and e.in_source
           returning e.visibility, e.sample, (e.visibility, e.sample) <> (old.visibility, old.sample) as "is_changed!""#,
        code.to_lowercase(),
        change.visibility.map(Visibility::name),
        change.sample.map(|sample| sample.min(MAX_SAMPLE) as i32),
    );
    let Some(row) = row.fetch_optional(&mut *db).await? else { return Ok(None) };
    if row.is_changed {
        super::mark_changed(db).await?;
    }
    Ok(Some((row.visibility, row.sample)))
}

/// Returns the codes of the exams in use, in lower case.
pub(super) async fn existing_codes(db: &mut PgConnection) -> sqlx::Result<Vec<String>> {
    sqlx::query_scalar!("select code_key from exams where in_source").fetch_all(db).await
}
