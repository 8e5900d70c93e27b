//! The page where an author maps a spreadsheet's columns to question fields.

use askama::Template;
use serde::Deserialize;

use super::{breadcrumbs, findings, upload_path};
use crate::{
    bank::{
        uploads,
        uploads::{Choices, Sheet, Upload, UploadStage},
    },
    domain::ids::UploadId,
    formats::{ColumnMap, Field, column_name},
    web::{
        context::RequestContext,
        form::{Form, Path, Query},
        layout::{Layout, Link},
        response::{ErrorStatus, HandlerResult, redirect, render},
    },
};

const SAMPLES: usize = 3;

#[derive(Template)]
#[template(path = "author/columns.html")]
struct ColumnsPage<'a> {
    layout: Layout,
    breadcrumbs: Vec<Link>,
    path: String,
    sheet: &'a Sheet,
    /// All of the workbook's sheets, in order.
    sheets: Vec<&'a Sheet>,
    /// The line number of the header row, or 0 if there is none.
    header: usize,
    columns: Vec<Column<'a>>,
    error: Option<String>,
}

struct Column<'a> {
    name: String,
    field: Option<Field>,
    /// The column's first few non-empty cells, starting at the header row.
    samples: Vec<&'a str>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Mapping {
    sheet: Option<usize>,
    header: usize,
    /// The name of the field that each column holds, in column order.
    holds: Vec<String>,
}

impl<'a> ColumnsPage<'a> {
    fn new(
        ctx: &RequestContext,
        upload: &'a Upload,
        sheet: &'a Sheet,
        header: usize,
        field_of: impl Fn(usize) -> Option<Field>,
    ) -> Self {
        let column = |column: usize| {
            let cells =
                sheet.rows.iter().filter(|(line, _)| *line >= header).filter_map(|(_, cells)| cells.get(column));
            let samples = cells.map(String::as_str).filter(|cell| !cell.is_empty()).take(SAMPLES).collect();
            Column { name: column_name(column), field: field_of(column), samples }
        };
        let path = upload_path(upload.id);
        let mut sheets: Vec<&Sheet> = upload.summary.sheets().collect();
        sheets.sort_by_key(|sheet| sheet.number);
        Self {
            sheets,
            layout: Layout::new(ctx, "Map columns"),
            breadcrumbs: breadcrumbs(Some(Link::new(&upload.name, &path))),
            columns: (0..sheet.rows.first().map_or(0, |(_, cells)| cells.len())).map(column).collect(),
            path,
            sheet,
            header,
            error: None,
        }
    }
}

fn chosen_map(upload: &Upload) -> Option<ColumnMap> {
    upload.choices.columns.parse().ok()
}

/// Without a number, it returns the sheet that was mapped last, or else the default one.
fn open_sheet(upload: &Upload, number: Option<usize>) -> Option<&Sheet> {
    if upload.stage != UploadStage::Checked {
        return None;
    }
    let number = number.or_else(|| chosen_map(upload)?.sheet);
    upload.summary.sheets().find(|sheet| Some(sheet.number) == number).or(upload.summary.sheet.as_ref())
}

fn map_of(upload: &Upload, sheet: &Sheet) -> ColumnMap {
    let chosen = chosen_map(upload).filter(|map| map.sheet.is_none_or(|number| number == sheet.number));
    chosen.or_else(|| sheet.guess.parse().ok()).unwrap_or_default()
}

/// Returns the columns that have a heading or a value but are not imported, each named by its heading or else its
/// letter. Returns `None` unless the upload is a checked spreadsheet.
pub(super) fn left_out(upload: &Upload) -> Option<Vec<String>> {
    let sheet = open_sheet(upload, None)?;
    let map = map_of(upload, sheet);
    let header = map.header.unwrap_or(0);
    let is_filled = |column: usize| sheet.rows.iter().any(|(line, cells)| *line > header && !cells[column].is_empty());
    let heading = |column: usize| sheet.headings(header).get(column).filter(|heading| !heading.is_empty());
    let unread = (0..sheet.rows.first()?.1.len())
        .filter(|&column| map.field_of(column).is_none() && (is_filled(column) || heading(column).is_some()));
    Some(unread.map(|column| heading(column).map_or(column_name(column), |heading| format!("“{heading}”"))).collect())
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Params {
    sheet: String,
}

pub async fn page(ctx: RequestContext, Path(id): Path<UploadId>, Query(params): Query<Params>) -> HandlerResult {
    let upload = super::upload(&ctx, id).await?;
    let Some(sheet) = open_sheet(&upload, params.sheet.parse().ok()) else { return redirect(&upload_path(id)) };
    let map = map_of(&upload, sheet);
    let header = map.header.or(sheet.rows.first().map(|(line, _)| *line)).unwrap_or(0);
    render(&ColumnsPage::new(&ctx, &upload, sheet, header, |column| map.field_of(column)))
}

pub async fn save(
    ctx: RequestContext,
    Path(id): Path<UploadId>,
    Form(Mapping { sheet, header, holds }): Form<Mapping>,
) -> HandlerResult {
    let upload = super::upload(&ctx, id).await?;
    let Some(sheet) = open_sheet(&upload, sheet) else { return redirect(&upload_path(id)) };
    let field_of = |column: usize| Field::parse(holds.get(column)?);
    match ColumnMap::new((0..holds.len()).filter_map(|column| Some((column, field_of(column)?))), Some(header)) {
        Ok(mut map) => {
            map.sheet = Some(sheet.number).filter(|number| *number > 0);
            let choices = Choices {
                columns: map.to_string(),
                headings: sheet.headings(header).to_vec(),
                ..upload.choices.clone()
            };
            uploads::recheck(&ctx.app.pool, &ctx.viewer, &upload, &choices).await?;
            redirect(&upload_path(id))
        }
        Err(error) => {
            let error = Some(findings::describe(&error.text, error.cause.as_deref()));
            ErrorStatus::Invalid
                .render(&ColumnsPage { error, ..ColumnsPage::new(&ctx, &upload, sheet, header, field_of) })
        }
    }
}
