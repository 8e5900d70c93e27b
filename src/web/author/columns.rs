//! Saying what each column of a spreadsheet holds.

use askama::Template;
use serde::Deserialize;
use uuid::Uuid;

use super::{sentence, trail, upload_path};
use crate::{
    bank::uploads::{self, Choices, Sheet, Stage, Upload},
    formats::{ColumnMap, Field, column_name},
    web::{
        error::{Refused, Reply, see, show},
        form::{Form, Path},
        layout::{Crumb, Layout},
        visit::Visit,
    },
};

const SAMPLES: usize = 3;

#[derive(Template)]
#[template(path = "author/columns.html")]
struct ColumnsPage<'a> {
    layout: Layout,
    trail: Vec<Crumb>,
    path: String,
    sheet: &'a Sheet,
    /// The header's line, or 0 for none.
    header: usize,
    columns: Vec<Column<'a>>,
    refusal: Option<String>,
}

struct Column<'a> {
    name: String,
    field: Option<Field>,
    /// Its first cells from the header on.
    samples: Vec<&'a str>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Mapping {
    header: usize,
    /// For each column in turn.
    holds: Vec<String>,
}

impl<'a> ColumnsPage<'a> {
    fn new(
        visit: &Visit,
        upload: &Upload,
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
        Self {
            layout: Layout::new(visit, "What the columns hold"),
            trail: trail(Some(Crumb::new(&upload.name, &path))),
            columns: (0..sheet.rows.first().map_or(0, |(_, cells)| cells.len())).map(column).collect(),
            path,
            sheet,
            header,
            refusal: None,
        }
    }
}

fn open_sheet(upload: &Upload) -> Option<&Sheet> {
    upload.summary.sheet.as_ref().filter(|_| upload.stage == Stage::Checked)
}

fn map_of(upload: &Upload, sheet: &Sheet) -> ColumnMap {
    upload.choices.columns.parse().or_else(|_| sheet.guess.parse()).unwrap_or_default()
}

/// The columns that have a heading or a value and are not read, each by its heading or else its letter. `None` if it is no sheet.
pub(super) fn left_out(upload: &Upload) -> Option<Vec<String>> {
    let sheet = open_sheet(upload)?;
    let map = map_of(upload, sheet);
    let header = map.header.unwrap_or(0);
    let is_filled = |column: usize| sheet.rows.iter().any(|(line, cells)| *line > header && !cells[column].is_empty());
    let heading = |column: usize| sheet.headings(header).get(column).filter(|heading| !heading.is_empty());
    let unread = (0..sheet.rows.first()?.1.len())
        .filter(|&column| map.field_of(column).is_none() && (is_filled(column) || heading(column).is_some()));
    Some(unread.map(|column| heading(column).map_or(column_name(column), |heading| format!("“{heading}”"))).collect())
}

pub async fn page(visit: Visit, Path(id): Path<Uuid>) -> Reply {
    let upload = super::upload(&visit, id).await?;
    let Some(sheet) = open_sheet(&upload) else { return see(&upload_path(id)) };
    let map = map_of(&upload, sheet);
    let header = map.header.or(sheet.rows.first().map(|(line, _)| *line)).unwrap_or(0);
    show(&ColumnsPage::new(&visit, &upload, sheet, header, |column| map.field_of(column)))
}

pub async fn save(visit: Visit, Path(id): Path<Uuid>, Form(Mapping { header, holds }): Form<Mapping>) -> Reply {
    let upload = super::upload(&visit, id).await?;
    let Some(sheet) = open_sheet(&upload) else { return see(&upload_path(id)) };
    let field_of = |column: usize| Field::parse(holds.get(column)?);
    match ColumnMap::new((0..holds.len()).filter_map(|column| Some((column, field_of(column)?))), Some(header)) {
        Ok(map) => {
            let choices = Choices {
                columns: map.to_string(),
                headings: sheet.headings(header).to_vec(),
                ..upload.choices.clone()
            };
            uploads::queue_stage(&visit.app.pool, id, upload.round, Stage::Checking, &choices).await?;
            see(&upload_path(id))
        }
        Err(fault) => {
            // What follows in brackets names the fields as the command line spells them.
            let refusal = fault.split(" (").next().map(sentence);
            Refused::Invalid
                .show(&ColumnsPage { refusal, ..ColumnsPage::new(&visit, &upload, sheet, header, field_of) })
        }
    }
}
