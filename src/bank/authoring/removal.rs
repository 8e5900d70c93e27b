//! Deleting unused exams, concepts, tables and images. Importing a file that still contains one brings it back.

use sqlx::{PgConnection, PgPool, types::Json};

use super::library;
use crate::{
    bank::{
        authoring::{concepts, lock_as_author},
        exams,
        lock::BankTx,
        mark_changed, media,
    },
    domain::{
        editing::ContentKind,
        ids::{ConceptId, SourceId},
        question::Question,
        viewer::Viewer,
    },
    error::{AppResult, Invalid, Resource},
};

pub async fn concept(pool: &PgPool, viewer: &Viewer, id: ConceptId) -> AppResult<()> {
    let mut tx = lock_as_author(pool, viewer).await?;
    let (source, name) = concepts::concept_name(&mut tx, id).await?;
    let deleted = sqlx::query!(
        "delete from concepts where id = $1 and not exists (select from questions where concept_id = $1)
             and not exists (select from drafts where content -> 'concept' = to_jsonb($1))",
        id.0,
    );
    if deleted.execute(&mut *tx).await?.rows_affected() == 0 {
        return Err(Invalid::ConceptInUse.into());
    }
    finish(tx, source, ContentKind::Concept, &name).await
}

pub async fn table(pool: &PgPool, viewer: &Viewer, source: SourceId, name: &str) -> AppResult<()> {
    let mut tx = lock_as_author(pool, viewer).await?;
    let deleted = sqlx::query!(
        "delete from reference_tables where source_id = $1 and file_id = $2
             and not exists (select from concepts where reference_ids ? $2
                           and source_id in (select source_id from library_sources where home_id = $1))
             and not exists (
                 select from questions q left join drafts d on d.question_id = q.id
                      left join revisions r on r.question_id = q.id and r.number = q.revision
                 where q.source_id in (select source_id from library_sources where home_id = $1)
                 and (r.content -> 'references' ? $2 or d.content -> 'references' ? $2))",
        source.0,
        name,
    );
    if deleted.execute(&mut *tx).await?.rows_affected() == 0 {
        return Err(Invalid::TableInUse.into());
    }
    finish(tx, source, ContentKind::Table, name).await
}

/// Removes the deleted item's row from `site_edits`, and commits.
async fn finish(mut tx: BankTx, source: SourceId, kind: ContentKind, name: &str) -> AppResult<()> {
    let deleted = sqlx::query!(
        "delete from site_edits where source_id = $1 and kind = $2 and file_id = $3",
        source.0,
        kind.name(),
        name,
    );
    deleted.execute(&mut *tx).await?;
    mark_changed(&mut tx).await?;
    Ok(tx.commit().await?)
}

/// Removes an image from a source. Its bytes are deleted too, unless an earlier revision or another source uses them.
pub async fn image(pool: &PgPool, viewer: &Viewer, source: SourceId, name: &str) -> AppResult<()> {
    let mut tx = lock_as_author(pool, viewer).await?;
    let Some(source) = library::home_of_image(&mut tx, source, name).await? else { return Ok(()) };
    if is_shown(&mut tx, source, name).await? {
        return Err(Invalid::ImageInUse.into());
    }
    let deleted_name = sqlx::query_scalar!(
        "delete from source_images where source_id = $1 and name = $2 returning digest",
        source.0,
        name
    );
    let Some(digest) = deleted_name.fetch_optional(&mut *tx).await? else { return Ok(()) };
    let deleted_bytes = sqlx::query!(
        "delete from media where digest = $1 and not exists (select from source_images where digest = $1)
             and not exists (select from author_profiles where photo_digest = $1)
             and not exists (select from revisions where strpos(media::text, $1) > 0)
             and not exists (select from reference_tables where strpos(media::text, $1) > 0)
             and not exists (select from concepts where strpos(media::text, $1) > 0)
             and not exists (select from site_edits where strpos(concat(base, incoming), $1) > 0)",
        digest,
    );
    deleted_bytes.execute(&mut *tx).await?;
    Ok(tx.commit().await?)
}

async fn is_shown(db: &mut PgConnection, source: SourceId, name: &str) -> sqlx::Result<bool> {
    let shown = sqlx::query!(
        r#"with users as (select source_id from library_images where home_id = $1 and name = $2)
           select exists (select from reference_tables join users using (source_id) where media ? $2)
                  or exists (select from sources where id = $1 and about -> 'authors' @> jsonb_build_array(jsonb_build_object('photo', $2)))
                  or exists (select from concepts join users using (source_id) where media ? $2)
                  or exists (select from questions q join users using (source_id)
                             join revisions r on r.question_id = q.id and r.number = q.revision
                             where r.media ? $2) as "is_published!",
                  array(select content from drafts d join questions q on q.id = d.question_id
                        join users using (source_id)) as "drafts!: Vec<Json<Question>>""#,
        source.0,
        name,
    );
    let shown = shown.fetch_one(db).await?;
    let library = [(name.to_owned(), String::new())].into();
    Ok(shown.is_published || shown.drafts.iter().any(|draft| !media::used_by(&library, draft).is_empty()))
}

/// Takes an exam off the site, with the questions that no other exam has. Its row stays, unlisted, for study plans and
/// results that refer to it.
pub async fn exam(pool: &PgPool, viewer: &Viewer, code: &str) -> AppResult<()> {
    let mut tx = lock_as_author(pool, viewer).await?;
    let stored = exams::find(&mut tx, code).await?.ok_or(Resource::Exam)?;
    if exams::has_answers(&mut tx, stored.id).await? {
        return Err(Invalid::ExamHasAnswers.into());
    }
    sqlx::query_file!("src/bank/authoring/remove_exam.sql", stored.id.0, stored.authored.code)
        .execute(&mut *tx)
        .await?;
    finish(tx, stored.source, ContentKind::Exam, &code.to_lowercase()).await
}
