//! Storing exams with the settings chosen on the site, and resizing the exams that an import generated.

use std::collections::BTreeMap;

use sqlx::{PgConnection, PgPool, types::Json};

use crate::{
    bank::lock::{BankTx, lock_bank, lock_bank_promptly},
    domain::{
        blueprint,
        exam::Exam,
        ids::{ExamId, SourceId},
        settings::ExamSettings,
        viewer::{Role, Viewer},
    },
    error::{AppResult, Invalid, Resource},
};

/// An exam in use.
pub struct StoredExam {
    pub(super) id: ExamId,
    pub(super) source: SourceId,
    /// Whether an import generated it from a file's categories, in which case no bank defines it.
    pub is_generated: bool,
    /// The exam as it was written, without the site's settings.
    pub authored: Exam,
    pub settings: ExamSettings,
}

/// Returns the source name for a foreign file. It cannot clash with a bank's id, which never contains `/`, and files
/// with the same name in different exams are different sources.
pub(super) fn foreign_source(code: &str, name: &str) -> String {
    format!("{}/{name}", code.to_lowercase())
}

/// Returns the name of the source that owns a generated exam.
pub(super) fn generated_exam_source(code: &str) -> String {
    foreign_source(code, "")
}

pub fn is_generated_exam_source(source: &str) -> bool {
    source.split_once('/').is_some_and(|(_, name)| name.is_empty())
}

pub async fn find(db: &mut PgConnection, code: &str) -> sqlx::Result<Option<StoredExam>> {
    let row = sqlx::query!(
        r#"select e.id, e.source_id, s.name, e.authored as "authored: Json<Exam>",
                  e.settings as "settings: Json<ExamSettings>"
           from exams e join sources s on s.id = e.source_id where e.code_key = $1 and e.in_source"#,
        code.to_lowercase(),
    );
    Ok(row.fetch_optional(db).await?.map(|row| StoredExam {
        id: row.id,
        source: row.source_id,
        is_generated: is_generated_exam_source(&row.name),
        authored: row.authored.0,
        settings: row.settings.0,
    }))
}

/// Creates or updates an exam. Returns the number of rows that changed.
pub(super) async fn store(
    tx: &mut BankTx,
    source: SourceId,
    authored: &Exam,
    settings: &ExamSettings,
) -> sqlx::Result<u64> {
    let mut settings = settings.clone();
    settings.weights.retain(|id, _| authored.domains.iter().any(|domain| domain.id == *id));
    let written = sqlx::query!(
        "insert into exams as old (source_id, code_key, authored, settings, definition) values ($1, $2, $3, $4, $5)
         on conflict (code_key) do update set
             source_id = $1, authored = $3, settings = $4, definition = $5, in_source = true
         where (old.source_id, old.authored, old.settings, old.in_source) <> ($1, $3, $4, true)",
        source.0,
        authored.code.to_lowercase(),
        Json(authored) as _,
        Json(&settings) as _,
        Json(settings.over(authored)) as _,
    );
    Ok(written.execute(&mut **tx).await?.rows_affected())
}

/// Replaces an exam's settings. A generated exam is also resized to fit the questions that it now has.
pub(super) async fn change(tx: &mut BankTx, stored: &mut StoredExam, settings: ExamSettings) -> sqlx::Result<()> {
    if stored.is_generated {
        let counts = sqlx::query!(
            r#"select mapped.value ->> 0 as "objective!", count(*) as "questions!"
               from (select (select c.objectives from concepts c where c.id = q.concept_id) from questions q
                     where q.in_source and q.source_id in (
                         select (select source_id from questions where id = a.question_id)
                         from addresses a where a.exam_id = $1)
                    ) as held, jsonb_each(held.objectives) as mapped
               where lower(mapped.key) = lower($2) group by 1"#,
            stored.id.0,
            stored.authored.code,
        );
        let counts = counts.fetch_all(&mut **tx).await?.into_iter().map(|row| (row.objective, row.questions as usize));
        blueprint::resize(&mut stored.authored, &counts.collect(), settings.questions);
    }
    stored.settings = settings;
    if store(tx, stored.source, &stored.authored, &stored.settings).await? > 0 {
        super::mark_changed(tx).await?;
    }
    Ok(())
}

pub struct SettingsUpdate {
    pub settings: ExamSettings,
    /// Whether to discard the earlier settings. If not, those that `settings` leaves unset keep their values.
    pub replaces: bool,
}

/// Returns the exam with the new settings applied.
pub async fn update_settings(pool: &PgPool, viewer: &Viewer, code: &str, update: SettingsUpdate) -> AppResult<Exam> {
    viewer.require(Role::Author)?;
    let mut tx = if viewer.learner().is_some() { lock_bank_promptly(pool).await? } else { lock_bank(pool).await? };
    let exam = apply_settings(&mut tx, code, update).await?;
    tx.commit().await?;
    Ok(exam)
}

pub(super) async fn apply_settings(tx: &mut BankTx, code: &str, update: SettingsUpdate) -> AppResult<Exam> {
    let mut stored = find(tx, code).await?.ok_or_else(|| Resource::ExamCode(code.into()))?;
    let sets_weights = !update.settings.weights.is_empty();
    let settings = if update.replaces { update.settings } else { stored.settings.clone().and(update.settings) };
    if sets_weights {
        settings.check_weights(&stored.authored).map_err(Invalid::Weights)?;
    }
    change(tx, &mut stored, settings).await?;
    Ok(stored.exam())
}

impl StoredExam {
    /// Returns the exam as learners see it, with the site's settings applied.
    pub fn exam(&self) -> Exam {
        self.settings.over(&self.authored)
    }
}

pub struct ListedExam {
    pub id: ExamId,
    pub hidden: bool,
}

/// Lists only the exams that their sources still contain.
pub async fn listed(pool: &PgPool) -> sqlx::Result<Vec<ListedExam>> {
    sqlx::query_as!(ListedExam, "select id, hidden from exams where in_source order by code_key").fetch_all(pool).await
}

pub async fn set_hidden(db: &mut PgConnection, id: ExamId, hidden: bool) -> sqlx::Result<()> {
    sqlx::query!("update exams set hidden = $2 where id = $1", id.0, hidden).execute(&mut *db).await?;
    super::mark_changed(db).await
}

/// Returns whether anyone has answered one of an exam's questions, or has started a sitting of it.
pub async fn has_answers(db: &mut PgConnection, exam: ExamId) -> sqlx::Result<bool> {
    let found = sqlx::query_scalar!(
        r#"select exists (select from addresses join answers using (question_id) where exam_id = $1)
                  or exists (select from sittings where exam_id = $1) as "found!""#,
        exam.0,
    );
    found.fetch_one(db).await
}

/// Gives an exam's concepts new objectives, all at once. Only a bank's concepts are marked as edited, because importing
/// a foreign file again would put its concepts there anyway. If `importing` is set, that source's concepts are left to
/// its files, unless they were edited on the site.
pub(super) async fn move_concepts(
    tx: &mut BankTx,
    code: &str,
    mut moves: BTreeMap<String, String>,
    importing: Option<SourceId>,
) -> sqlx::Result<()> {
    moves.retain(|from, to| from != to);
    if moves.is_empty() {
        return Ok(());
    }
    let moved = sqlx::query!(
        "with moving as (
             select c.id, c.source_id, c.file_id, s.name from concepts c join sources s on s.id = c.source_id
             where c.objectives -> $1::text ?| array(select jsonb_object_keys($2))
               and (s.id is distinct from $3 or exists (
                   select from site_edits where (source_id, kind, file_id) = (s.id, 'concept', c.file_id)))
         ), marked as (
             insert into site_edits (source_id, kind, file_id, base)
             select source_id, 'concept', file_id, site_version(source_id, 'concept', file_id) from moving
             where strpos(name, '/') = 0
             on conflict do nothing
         )
         update concepts set objectives = jsonb_set(objectives, array[$1], (
             select jsonb_agg(coalesce($2 ->> id, id) order by at)
             from jsonb_array_elements_text(objectives -> $1) with ordinality as held (id, at)))
         where id in (select id from moving)",
        code,
        Json(moves) as _,
        importing as _,
    );
    moved.execute(&mut **tx).await.map(drop)
}
