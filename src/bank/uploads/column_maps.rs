//! Remembering how a spreadsheet's columns were mapped, for the next one with the same headings.

use sqlx::{PgConnection, types::Json};

use super::{Choices, Sheet};
use crate::{domain::ids::UploadId, formats::ColumnMap};

/// Returns `choices` with the column map of the last imported sheet that had the same headings, if there was one.
pub(super) async fn mapping(
    db: &mut PgConnection,
    sheets: &[Sheet],
    choices: &Choices,
) -> sqlx::Result<Option<Choices>> {
    if sheets.is_empty() {
        return Ok(None);
    }
    let earlier = sqlx::query_scalar!(
        r#"select choices as "choices: Json<Choices>" from uploads where stage = 'imported' and choices ? 'headings'"#
    );
    Ok(earlier.fetch_all(db).await?.into_iter().find_map(|Json(Choices { headings, columns, .. })| {
        let mut rows = sheets.iter().flat_map(|sheet| sheet.rows.iter().map(move |(line, _)| (sheet, line)));
        let (sheet, line) = rows.find(|(sheet, line)| sheet.headings(**line) == headings)?;
        let mut map: ColumnMap = columns.parse().ok()?;
        map.header = Some(*line);
        map.sheet = Some(sheet.number);
        Some(Choices { columns: map.to_string(), headings, ..choices.clone() })
    }))
}

/// Makes `upload` the only imported upload that remembers these headings, so that the others can expire.
pub(super) async fn supersede(db: &mut PgConnection, upload: UploadId, headings: &[String]) -> sqlx::Result<()> {
    let cleared = sqlx::query!(
        "update uploads set choices = choices - 'headings'
         where id <> $1 and stage = 'imported' and choices -> 'headings' = $2",
        upload.0,
        Json(headings) as _,
    );
    cleared.execute(db).await.map(drop)
}
