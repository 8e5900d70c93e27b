//! The job that checks or imports an upload. Only one has its file in memory at a time, across all processes.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use sqlx::{PgConnection, PgPool, types::Json};
use tokio::task::JoinSet;

use super::{Sheet, Summary, Upload, UploadStage, preview};
use crate::{
    bank::{
        import::{self, ImportFile},
        lock::lock_bank,
        uploads::column_maps,
        visibility,
        visibility::VisibilityChange,
    },
    domain::ids::UploadId,
    formats::{self, Format, Input},
    platform::blocking,
};

const MAX_ATTEMPTS: i32 = 3;
const REPORT_EVERY: Duration = Duration::from_millis(500);

#[derive(Default)]
struct Progress {
    done: AtomicUsize,
    total: AtomicUsize,
}

/// Safe to run twice: the upload's stage changes in the transaction that does the work.
pub async fn work(pool: &PgPool, id: UploadId) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let attempt = sqlx::query!(
        "update uploads set attempts = attempts + 1
         where id = $1 and stage in ('checking', 'importing') returning attempts, name",
        id.0,
    );
    let Some(attempt) = attempt.fetch_optional(pool).await? else { return Ok(()) };
    if attempt.attempts > MAX_ATTEMPTS {
        let message = "the site failed on this file, and its log says why; nothing was imported";
        let summary = Summary::of(&ImportFile::unreadable(&attempt.name, message.into()).into_error_report());
        return Ok(store_result(&mut *pool.acquire().await?, id, UploadStage::Checked, &summary).await?);
    }
    // The work runs in its own task, so that neither its CPU time nor a panic stops the task that accepts connections.
    let progress = Arc::new(Progress::default());
    let mut task = JoinSet::new();
    task.spawn(run(pool.clone(), id, progress.clone()));
    loop {
        if let Ok(finished) = tokio::time::timeout(REPORT_EVERY, task.join_next()).await {
            return Ok(finished.transpose()?.transpose().map(drop)?);
        }
        let [done, total] = [&progress.done, &progress.total].map(|count| count.load(Relaxed) as i32);
        let reported = sqlx::query!("update uploads set done = $2, total = $3 where id = $1", id.0, done, total);
        reported.execute(pool).await?;
    }
}

async fn run(pool: PgPool, id: UploadId, progress: Arc<Progress>) -> sqlx::Result<()> {
    let mut tx = lock_bank(&pool).await?;
    let is_due = |upload: &Upload| matches!(upload.stage, UploadStage::Checking | UploadStage::Importing);
    let Some(mut upload) = super::get(&mut *tx, id).await?.filter(is_due) else { return Ok(()) };
    let (mut import_file, sheets) = read(&mut tx, &upload).await?;
    if upload.stage == UploadStage::Checking
        && upload.choices.columns.is_empty()
        && let Some(choices) = column_maps::mapping(&mut tx, &sheets, &upload.choices).await?
    {
        upload.choices = choices;
        import_file = read(&mut tx, &upload).await?.0;
    }
    progress.total.store(import_file.reading.bank.questions().count(), Relaxed);

    // The author confirmed a dry run. If the site's questions have changed since, the file is only checked again.
    let checked_against = state_of_questions(&mut tx).await?;
    let was_overtaken = upload.stage == UploadStage::Importing && checked_against != upload.summary.checked_against;
    let is_confirmed = upload.stage == UploadStage::Importing && !was_overtaken;
    let request = upload.choices.request.clone();
    let request = if is_confirmed { request } else { request.undecided() };

    let existing = visibility::existing_codes(&mut tx).await?;
    tx.savepoint().await?;
    let report =
        import::run(&mut tx, import_file, &request, &|written| _ = progress.done.fetch_add(written, Relaxed)).await?;
    let twin = import::duplicates::find(&mut tx, &report).await?;
    let mut sheets = sheets.into_iter();
    let summary = Summary {
        sheet: sheets.next(),
        other_sheets: sheets.collect(),
        twin,
        checked_against,
        was_overtaken,
        ..Summary::of(&report)
    };
    if is_confirmed && report.can_commit(request.keep_good) {
        let change = VisibilityChange { visibility: Some(upload.choices.visibility), sample: None };
        for code in report.exams.iter().filter(|code| !existing.contains(&code.to_lowercase())) {
            visibility::store(&mut tx, code, change).await?;
        }
        preview::clear(&mut tx, id).await?;
        sqlx::query!("delete from upload_pieces where upload_id = $1", id.0).execute(&mut *tx).await?;
        column_maps::supersede(&mut tx, id, &upload.choices.headings).await?;
        store_result(&mut tx, id, UploadStage::Imported, &summary).await?;
    } else {
        tx.rollback_to_savepoint().await?;
        preview::replace(&mut tx, id, &report).await?;
        sqlx::query!("update uploads set choices = $2 where id = $1", id.0, Json(&upload.choices) as _)
            .execute(&mut *tx)
            .await?;
        store_result(&mut tx, id, UploadStage::Checked, &summary).await?;
    }
    tx.commit().await
}

/// Returns a value that changes whenever a question is revised, retired or restored. The bank version would not do,
/// because it also changes when statistics are updated.
async fn state_of_questions(db: &mut PgConnection) -> sqlx::Result<String> {
    let state = sqlx::query_scalar!(
        r#"select concat(sum(revision), ' ', sum(id) filter (where in_source)) as "state!" from questions"#
    );
    state.fetch_one(db).await
}

async fn read(db: &mut PgConnection, upload: &Upload) -> sqlx::Result<(ImportFile, Vec<Sheet>)> {
    let mut bytes = Vec::new();
    for number in 0.. {
        let piece = sqlx::query_scalar!(
            "select bytes from upload_pieces where upload_id = $1 and number = $2",
            upload.id.0,
            number
        );
        let Some(piece) = piece.fetch_optional(&mut *db).await? else { break };
        bytes.extend(piece);
    }
    let name = upload.name.clone();
    let options = upload.choices.read_options();
    let read = move || {
        let import_file = ImportFile::read(&name, Input::File { name: &name, bytes: &bytes }, &options);
        let format = Format::parse(import_file.reading.format);
        let may_be_sheet = format.is_none_or(|format| {
            format.is_workbook() || matches!(format, Format::Csv | Format::Tsv | Format::UdemyCsv)
        });
        let previews = if may_be_sheet { formats::preview(&bytes, &options) } else { Vec::new() };
        (import_file, previews.into_iter().filter_map(Sheet::of).collect())
    };
    Ok(blocking(read).await)
}

async fn store_result(db: &mut PgConnection, id: UploadId, stage: UploadStage, summary: &Summary) -> sqlx::Result<()> {
    let finished = sqlx::query!(
        "update uploads set stage = $2, summary = $3 where id = $1",
        id.0,
        stage.name(),
        Json(summary) as _
    );
    finished.execute(db).await.map(drop)
}
