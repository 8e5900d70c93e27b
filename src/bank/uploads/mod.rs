//! Files that authors upload from the browser. A job checks each one, and then imports it.

mod column_maps;
mod job;
pub mod preview;
mod summary;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::{PgConnection, PgPool, types::Json};
use uuid::Uuid;

pub use self::{
    job::work,
    summary::{Sheet, Summary},
};
use super::import::{ImportStatus, Request};
use crate::{
    domain::{
        access::Visibility,
        ids::{LearnerId, UploadId},
        named::named_enum,
        viewer::{Role, Viewer},
    },
    error::{AppResult, Conflict, Invalid},
    formats::{Format, ReadOptions, parse_encoding},
    platform::{job::Job, queue},
};

/// How many uploads are kept for each author. Older ones are deleted, which bounds the space that they use.
const MAX_UPLOADS_PER_AUTHOR: i64 = 10;
const PIECE_BYTES: usize = 1024 * 1024;

named_enum! {
    pub enum UploadStage {
        Arriving = ("arriving", "Arriving"),
        Checking = ("checking", "Being checked"),
        Checked = ("checked", "Not imported yet"),
        Importing = ("importing", "Being imported"),
        Imported = ("imported", "Imported"),
    }
}

/// The options that the author chose for a file. It is stored as JSON, in its serde form.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub request: Request,
    pub format: Option<Format>,
    pub key_base: Option<u8>,
    /// This and `columns` use the syntax of `--encoding` and `--columns`. Either may be empty.
    pub encoding: String,
    pub columns: String,
    /// Whether the author has confirmed the keys that were taken from formatting.
    pub keys_checked: bool,
    /// Who may see the exams that the file adds to the site.
    pub visibility: Visibility,
    /// The sheet's headings, if `columns` names a header row. An imported upload that has them is kept, so that its
    /// column map can be reused.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub headings: Vec<String>,
}

impl Choices {
    pub fn read_options(&self) -> ReadOptions {
        let encoding = parse_encoding(&self.encoding).ok();
        let columns = self.columns.parse().ok();
        ReadOptions { format: self.format, key_base: self.key_base, encoding, columns }
    }
}

pub struct Upload {
    pub id: UploadId,
    pub name: String,
    pub stage: UploadStage,
    pub choices: Choices,
    pub round: i32,
    /// `done` of `total` questions have been written. The total is 0 until the file has been read.
    pub done: i32,
    pub total: i32,
    pub summary: Summary,
}

pub struct Listed {
    pub id: UploadId,
    pub name: String,
    pub stage: UploadStage,
    pub author: String,
    pub created_at: DateTime<Utc>,
}

/// An upload that is still being received. It holds no connection between pieces, so a slow client does not
/// tie up the pool.
pub struct IncomingUpload<'a> {
    pool: &'a PgPool,
    pub id: UploadId,
    pieces: i32,
    buffer: Vec<u8>,
}

impl<'a> IncomingUpload<'a> {
    pub async fn begin(pool: &'a PgPool, viewer: &Viewer, name: &str) -> AppResult<Self> {
        viewer.require(Role::Author)?;
        let author = viewer.account()?.id;
        let id = UploadId(Uuid::now_v7());
        let inserted = sqlx::query!(
            "with made_way as (
                 delete from uploads
                 where stage <> 'importing' and not (stage = 'imported' and choices ? 'headings') and id in (
                     select id from uploads where author_id = $2 order by created_at desc offset $4))
             insert into uploads (id, author_id, name, stage) values ($1, $2, $3, 'arriving')",
            id.0,
            author.0,
            name,
            MAX_UPLOADS_PER_AUTHOR - 1,
        );
        inserted.execute(pool).await?;
        Ok(Self { pool, id, pieces: 0, buffer: Vec::new() })
    }

    pub async fn add(&mut self, bytes: &[u8]) -> sqlx::Result<()> {
        self.buffer.extend_from_slice(bytes);
        if self.buffer.len() >= PIECE_BYTES { self.store().await } else { Ok(()) }
    }

    async fn store(&mut self) -> sqlx::Result<()> {
        let number = self.pieces;
        let bytes = std::mem::take(&mut self.buffer);
        self.pieces += 1;
        let stored = sqlx::query!(
            "insert into upload_pieces (upload_id, number, bytes) select id, $2, $3 from uploads where id = $1",
            self.id.0,
            number,
            bytes,
        );
        stored.execute(self.pool).await.map(drop)
    }

    /// Queues the first check.
    pub async fn finish(mut self, choices: &Choices) -> sqlx::Result<()> {
        self.store().await?;
        queue_stage(self.pool, self.id, 0, UploadStage::Checking, choices).await
    }
}

/// Checks an upload again with other choices.
pub async fn recheck(pool: &PgPool, viewer: &Viewer, upload: &Upload, choices: &Choices) -> AppResult<()> {
    viewer.require(Role::Author)?;
    Ok(queue_stage(pool, upload.id, upload.round, UploadStage::Checking, choices).await?)
}

/// Queues the import with the author's decisions, which are in `upload`. `seen_round` identifies the check whose
/// results they saw.
pub async fn confirm(pool: &PgPool, viewer: &Viewer, upload: &Upload, seen_round: i32) -> AppResult<()> {
    viewer.require(Role::Author)?;
    if upload.stage != UploadStage::Checked || upload.summary.verdict == ImportStatus::Stopped {
        return Ok(());
    }
    if seen_round != upload.round {
        return Err(Conflict::UploadRechecked.into());
    }
    if upload.summary.keys_from_formatting.is_some() && !upload.choices.keys_checked {
        return Err(Invalid::KeysNotChecked.into());
    }
    if !upload.choices.request.keep_good {
        return Err(Invalid::RefusedQuestions.into());
    }
    Ok(queue_stage(pool, upload.id, upload.round, UploadStage::Importing, &upload.choices).await?)
}

/// Queues a check or the import. Does nothing if another has been queued since `round`.
async fn queue_stage(
    pool: &PgPool,
    id: UploadId,
    round: i32,
    stage: UploadStage,
    choices: &Choices,
) -> sqlx::Result<()> {
    let mut db = pool.begin().await?;
    let queued = sqlx::query_scalar!(
        r#"update uploads set stage = $3, choices = $4, round = round + 1, attempts = 0, done = 0, total = 0
           where id = $1 and round = $2 and stage in ('arriving', 'checked') returning now() as "now!""#,
        id.0,
        round,
        stage.name(),
        Json(choices) as _,
    );
    let Some(now) = queued.fetch_optional(&mut *db).await? else { return Ok(()) };
    queue::add(&mut *db, &[Job::Upload(id)], Some(now)).await?;
    db.commit().await
}

pub async fn get(db: impl sqlx::PgExecutor<'_>, id: UploadId) -> sqlx::Result<Option<Upload>> {
    let row = sqlx::query!(
        r#"select name, stage, choices as "choices: Json<Choices>", round, done, total,
                  summary as "summary: Json<Summary>"
           from uploads where id = $1 and stage <> 'arriving'"#,
        id.0,
    );
    Ok(row.fetch_optional(db).await?.map(|row| Upload {
        id,
        name: row.name,
        stage: row.stage,
        choices: row.choices.0,
        round: row.round,
        done: row.done,
        total: row.total,
        summary: row.summary.0,
    }))
}

/// Returns the recent uploads of all authors, newest first.
pub async fn recent(pool: &PgPool) -> sqlx::Result<Vec<Listed>> {
    let rows = sqlx::query!(
        r#"select u.id, u.name, u.stage, u.created_at, l.username as "author!"
           from uploads u join learners l on l.id = u.author_id
           where u.stage <> 'arriving' and u.created_at > now() - interval '1 day'
           order by u.created_at desc limit $1"#,
        MAX_UPLOADS_PER_AUTHOR,
    );
    let rows = rows.fetch_all(pool).await?.into_iter();
    Ok(rows
        .map(|row| Listed {
            id: row.id,
            name: row.name,
            stage: row.stage,
            author: row.author,
            created_at: row.created_at,
        })
        .collect())
}

/// Deletes an upload, unless it is being imported.
pub async fn discard(pool: &PgPool, viewer: &Viewer, id: UploadId) -> AppResult<()> {
    viewer.require(Role::Author)?;
    sqlx::query!("delete from uploads where id = $1 and stage <> 'importing'", id.0).execute(pool).await?;
    Ok(())
}

pub async fn remove_expired(db: &mut PgConnection) -> sqlx::Result<()> {
    let removed = sqlx::query!(
        "delete from uploads where created_at < now() - interval '1 day' and stage <> 'importing'
             and not (stage = 'imported' and choices ? 'headings')"
    );
    removed.execute(db).await.map(drop)
}

/// Lists an author's remaining uploads, for the download of their personal data.
pub async fn export(pool: &PgPool, author: LearnerId) -> sqlx::Result<serde_json::Value> {
    let rows = sqlx::query_scalar!(
        r#"select to_jsonb(array(
             select jsonb_build_object('name', name, 'stage', stage, 'created_at', created_at)
             from uploads where author_id = $1 order by created_at)) as "rows!""#,
        author.0,
    );
    rows.fetch_one(pool).await
}
