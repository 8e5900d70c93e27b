//! The questions and images of an upload that has been checked and not yet imported.

use serde_json::{Value, json};
use sqlx::{PgConnection, PgPool, types::Json};

use crate::{
    bank::{
        import::{ImportChange, ImportReport},
        media,
        media::Image,
    },
    domain::{ids::UploadId, image::Media, question::Question},
    formats::Format,
};

const BATCH: usize = 500;

pub struct Previewed {
    /// Counted from 1.
    pub number: i32,
    pub change: ImportChange,
    /// Such as `quiz.csv, line 12`.
    pub place: String,
    pub question: Question,
    pub media: Media,
}

/// Describes a position in a file: a row in a workbook, but a line in a text file, where a row may span several lines.
pub fn place(format: Option<Format>, file: &str, line: usize) -> String {
    format!("{file}, {} {line}", if format.is_some_and(Format::is_workbook) { "row" } else { "line" })
}

pub(super) async fn clear(db: &mut PgConnection, upload: UploadId) -> sqlx::Result<()> {
    let cleared = sqlx::query!(
        "with images as (delete from upload_images where upload_id = $1)
         delete from upload_questions where upload_id = $1",
        upload.0,
    );
    cleared.execute(db).await.map(drop)
}

pub(super) async fn replace(db: &mut PgConnection, upload: UploadId, report: &ImportReport) -> sqlx::Result<()> {
    clear(db, upload).await?;
    // The upload may have been discarded meanwhile. This lock prevents deletion, but still allows progress updates.
    if sqlx::query!("select id from uploads where id = $1 for key share", upload.0)
        .fetch_optional(&mut *db)
        .await?
        .is_none()
    {
        return Ok(());
    }
    let mut images = Media::new();
    for (name, digest, kind, bytes) in media::described(report.images()) {
        let stored = sqlx::query!(
            "insert into upload_images (upload_id, digest, media_type, bytes) values ($1, $2, $3, $4)
             on conflict do nothing",
            upload.0,
            digest,
            kind.name(),
            bytes,
        );
        stored.execute(&mut *db).await?;
        images.insert(name.clone(), digest);
    }
    let questions: Vec<_> = report.questions().zip(1..).collect();
    for batch in questions.chunks(BATCH) {
        let mut rows = Vec::new();
        for ((change, placed), number) in batch {
            rows.push(json!({
                "number": number,
                "change": change,
                "place": place(Format::parse(report.format), &placed.place.file, placed.place.line),
                "content": placed.value,
                "media": media::used_by(&images, &placed.value),
            }));
        }
        let stored = sqlx::query!(
            "insert into upload_questions (upload_id, number, change, place, content, media)
             select $1, * from jsonb_to_recordset($2)
                 as new (number integer, change text, place text, content jsonb, media jsonb)",
            upload.0,
            Value::Array(rows),
        );
        stored.execute(&mut *db).await?;
    }
    Ok(())
}

/// Returns questions in the file's order. `only` limits them to one kind of change.
pub async fn list(
    pool: &PgPool,
    upload: UploadId,
    only: Option<ImportChange>,
    offset: usize,
    limit: usize,
) -> sqlx::Result<Vec<Previewed>> {
    let rows = sqlx::query!(
        r#"select number, change, place, content as "content: Json<Question>", media as "media: Json<Media>"
           from upload_questions where upload_id = $1 and change = coalesce($2, change)
           order by number offset $3 limit $4"#,
        upload.0,
        only.map(ImportChange::name),
        offset as i64,
        limit as i64,
    );
    let rows = rows.fetch_all(pool).await?.into_iter().map(|row| Previewed {
        number: row.number,
        change: row.change,
        place: row.place,
        question: row.content.0,
        media: row.media.0,
    });
    Ok(rows.collect())
}

pub async fn image(pool: &PgPool, upload: UploadId, digest: &str) -> sqlx::Result<Option<Image>> {
    let image = sqlx::query_as!(
        Image,
        "select media_type, bytes from upload_images where upload_id = $1 and digest = $2",
        upload.0,
        digest
    );
    image.fetch_optional(pool).await
}
