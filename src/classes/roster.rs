//! An uploaded list of students. It names those who join, and shows who has not. It never enrolls anyone.

use serde_json::{Value, json};
use sqlx::{PgConnection, PgPool};

use crate::{
    accounts::credentials::username_key,
    classes::{Taught, transaction::ClassTx},
    domain::{
        assignment::{ClassProblem, MAX_STUDENTS, RosterEntry, Setting},
        ids::ClassId,
    },
    error::{AppResult, Conflict},
};

pub struct Added {
    pub rows: usize,
    /// How many of them are students who have joined.
    pub matched: usize,
}

pub async fn add(pool: &PgPool, class: &Taught, entries: &[RosterEntry]) -> AppResult<Added> {
    let mut tx = ClassTx::begin(pool, class).await?;
    let rows = entries.iter().map(|entry| {
        Ok(json!({
            "real_name": Setting::Name.line(&entry.real_name)?,
            "username": username_key(&Setting::Name.line(&entry.username)?),
            "email": Setting::Name.line(&entry.email)?.to_lowercase(),
        }))
    });
    let added = sqlx::query_scalar!(
        "insert into roster_entries (class_id, real_name, username, email)
         select distinct $1::bigint, * from jsonb_to_recordset($2) as entry (real_name text, username text, email text)
         on conflict (class_id, real_name, username, email) do update set email = excluded.email returning id",
        class.id.0,
        rows.collect::<Result<Value, ClassProblem>>()?,
    );
    let added = added.fetch_all(&mut *tx.db).await?;
    match_students(&mut tx.db, class.id).await?;
    let left = sqlx::query!(
        r#"select count(*) as "all!", count(*) filter (where id = any($2)) as "added!" from roster_entries where class_id = $1"#,
        class.id.0,
        &added,
    );
    let left = left.fetch_one(&mut *tx.db).await?;
    if left.all > MAX_STUDENTS as i64 {
        return Err(Conflict::ClassFull.into());
    }
    tx.commit(&format!("Uploaded a roster with {} names", added.len()), None).await?;
    Ok(Added { rows: added.len(), matched: added.len() - left.added as usize })
}

/// Gives each student the name of the entry that has their username, their email address or their name, and removes
/// that entry.
pub(super) async fn match_students(db: &mut PgConnection, class: ClassId) -> sqlx::Result<()> {
    sqlx::query_file!("src/classes/match_roster.sql", class.0).execute(db).await.map(drop)
}

pub async fn waiting(pool: &PgPool, class: &Taught) -> sqlx::Result<Vec<RosterEntry>> {
    let entries = sqlx::query_as!(
        RosterEntry,
        "select real_name, username, email from roster_entries where class_id = $1 order by lower(real_name), id",
        class.id.0,
    );
    entries.fetch_all(pool).await
}

pub async fn clear(pool: &PgPool, class: &Taught) -> AppResult<()> {
    let mut tx = ClassTx::begin(pool, class).await?;
    sqlx::query!("delete from roster_entries where class_id = $1", class.id.0).execute(&mut *tx.db).await?;
    tx.commit("Cleared the list of students who have not joined", None).await
}
