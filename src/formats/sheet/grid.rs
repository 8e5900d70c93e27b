//! The cells of a sheet, from delimited text or a workbook, within limits.

use std::ops::RangeInclusive;

use crate::formats::{MAX_FILE_BYTES, MAX_QUESTIONS, draft::LineError};

pub const MAX_COLUMNS: usize = 256;
pub const MAX_CELLS: usize = 40 * MAX_QUESTIONS;
/// Extra rows allowed for titles, headers and notes.
const SPARE_ROWS: usize = 1000;

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: usize,
    /// Trailing empty cells are left out.
    pub cells: Vec<String>,
    /// How many cells the row has in a delimited file, including empty ones. It is 0 in a workbook, where a stray
    /// delimiter cannot shift cells.
    pub written: usize,
    pub is_hidden: bool,
    /// The columns whose text comes from a merged cell that starts in a row above.
    pub inherited: Vec<usize>,
    /// The column of each picture, and its embedded Markdown.
    pub pictures: Vec<(usize, String)>,
}

impl Row {
    fn set(&mut self, column: usize, text: String, budget: &mut Budget) -> Result<(), LineError> {
        budget.cells += column.saturating_add(1).saturating_sub(self.cells.len()).min(MAX_COLUMNS);
        budget.bytes += text.len() as u64;
        budget.check(self.line, column)?;
        self.cells.resize(self.cells.len().max(column + 1), String::new());
        self.cells[column] = text;
        Ok(())
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }
}

/// One sheet, without its empty rows.
#[derive(Debug, Default)]
pub struct Grid {
    pub name: String,
    pub rows: Vec<Row>,
    pub is_hidden: bool,
    /// Warnings about what could not be read as the sheet shows it.
    pub warnings: Vec<LineError>,
}

/// Running totals over all of a file's sheets, which are checked against the limits.
#[derive(Default)]
pub struct Budget {
    rows: usize,
    cells: usize,
    bytes: u64,
}

impl Budget {
    /// Counts work that adds no text, so that a small file cannot ask for much of it.
    pub fn spend(&mut self, cells: usize, line: usize) -> Result<(), LineError> {
        self.cells += cells;
        self.check(line, 0)
    }

    fn check(&self, line: usize, column: usize) -> Result<(), LineError> {
        let passed = match self {
            _ if column >= MAX_COLUMNS => format!("{MAX_COLUMNS} columns"),
            _ if self.rows > MAX_QUESTIONS + SPARE_ROWS => format!("{MAX_QUESTIONS} questions"),
            _ if self.cells > MAX_CELLS => format!("{MAX_CELLS} cells"),
            _ if self.bytes > MAX_FILE_BYTES => format!("{} MiB of text", MAX_FILE_BYTES >> 20),
            _ => return Ok(()),
        };
        Err(LineError::new(line, format!("the sheet has more than {passed}, which is the limit")))
    }
}

impl Grid {
    /// Call this once the cells of a workbook's sheet are in, since a file may list its rows in any order.
    pub fn sort(&mut self) {
        self.rows.sort_by_key(|row| row.line);
    }

    fn row_mut(&mut self, line: usize) -> Option<&mut Row> {
        let index = self.rows.binary_search_by_key(&line, |row| row.line).ok()?;
        self.rows.get_mut(index)
    }

    pub fn hide(&mut self, line: usize) {
        self.row_mut(line).into_iter().for_each(|row| row.is_hidden = true);
    }

    /// Repeats a merged cell's text in each of the rows that it covers.
    pub fn fill_merged(
        &mut self,
        lines: RangeInclusive<usize>,
        column: usize,
        budget: &mut Budget,
    ) -> Result<(), LineError> {
        let text = self.row_mut(*lines.start()).map(|row| row.cell(column).to_owned()).unwrap_or_default();
        let below = self.rows.partition_point(|row| row.line <= *lines.start());
        budget.bytes += text.len() as u64;
        budget.check(*lines.start(), 0)?;
        for row in self.rows[below..].iter_mut().take_while(|row| !text.is_empty() && lines.contains(&row.line)) {
            budget.cells += 1;
            row.set(column, text.clone(), budget)?;
            row.inherited.push(column);
        }
        Ok(())
    }

    pub fn add_picture(&mut self, line: usize, column: usize, picture: String) {
        match self.row_mut(line) {
            Some(row) => row.pictures.push((column, picture)),
            None => self
                .warn(line, "a picture starts in this empty row, so it was left out; move it into its question's row"),
        }
    }

    pub fn warn(&mut self, line: usize, message: &str) {
        if self.warnings.len() < SPARE_ROWS && self.warnings.last().is_none_or(|last| last.line != line) {
            self.warnings.push(LineError::new(line, message));
        }
    }

    pub fn put(&mut self, line: usize, column: usize, text: String, budget: &mut Budget) -> Result<(), LineError> {
        if text.trim().is_empty() {
            return Ok(());
        }
        if self.rows.last().is_none_or(|row| row.line != line) {
            self.rows.push(Row { line, ..Row::default() });
            budget.rows += 1;
        }
        self.rows.last_mut().map_or(Ok(()), |row| row.set(column, text, budget))
    }
}
