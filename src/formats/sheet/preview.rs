//! The first rows of each sheet, for the page on which an author says what each column holds.

use super::{
    ColumnMap,
    grid::{Grid, Row},
    guess, layout, own_format,
};
use crate::formats::text::flatten;

const PREVIEW_ROWS: usize = 8;
const MAX_SHEETS: usize = 30;

#[derive(Debug, PartialEq)]
pub struct Preview {
    /// The sheet's number among those that are shown and not empty, from 1.
    pub number: usize,
    pub name: String,
    /// Each row's line number and cells. Rows are padded to the same width, and empty rows are left out.
    pub rows: Vec<(usize, Vec<String>)>,
    pub guess: Option<ColumnMap>,
}

/// Returns the sheets that have columns to map. The one that a mapping is for by default comes first.
pub fn previews(grids: &[Grid]) -> Vec<Preview> {
    let grids = super::shown(grids);
    let mappable = (1..).zip(&grids).filter(|(_, grid)| own_format(grid).is_none()).take(MAX_SHEETS);
    let mut previews: Vec<Preview> = mappable.map(|(number, grid)| preview(number, grid)).collect();
    if let Some(first) = previews.iter().position(|preview| preview.guess.is_some()) {
        previews[..=first].rotate_right(1);
    }
    previews
}

fn preview(number: usize, grid: &Grid) -> Preview {
    let shown = layout::header(grid).map_or(0, |(index, _)| index) + PREVIEW_ROWS;
    let rows = &grid.rows[..grid.rows.len().min(shown)];
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let cells = |row: &Row| (0..width).map(|column| flatten(row.cell(column))).collect();
    let rows = rows.iter().map(|row| (row.line, cells(row))).collect();
    Preview { number, name: grid.name.clone(), rows, guess: guess(grid) }
}
