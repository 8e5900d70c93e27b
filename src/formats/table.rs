//! Writes a table as CSV or XLSX, so that no text in it can run as a formula.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::sheet::delimited::looks_like_formula;

pub enum Cell {
    Text(String),
    /// `None` leaves the cell empty.
    Number(Option<i32>),
}

/// Quotes every cell that is not empty, so that even a spreadsheet that splits at another delimiter finds no formula.
pub(super) fn quote(cell: &str) -> String {
    let guard = if looks_like_formula(cell) { "'" } else { "" };
    if cell.is_empty() { String::new() } else { format!("\"{guard}{}\"", cell.replace('"', "\"\"")) }
}

/// It starts with a byte-order mark, which tells Excel that it is UTF-8.
pub fn csv(rows: &[Vec<Cell>]) -> Vec<u8> {
    let cell = |cell: &Cell| match cell {
        Cell::Text(text) => quote(text),
        Cell::Number(number) => number.map(|number| number.to_string()).unwrap_or_default(),
    };
    let lines = rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(",") + "\r\n");
    std::iter::once("\u{feff}".to_owned()).chain(lines).collect::<String>().into_bytes()
}

/// The first row and the first column stay in view.
pub fn xlsx(rows: &[Vec<Cell>]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_freeze_panes(1, 1)?.set_row_format(0, &Format::new().set_bold())?;
    // The prefix keeps a text from becoming a formula when someone edits its cell.
    let as_text = Format::new().set_quote_prefix();
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Text(text) if looks_like_formula(text) => {
                    sheet.write_string_with_format(row, column, text, &as_text)?
                }
                Cell::Text(text) => sheet.write_string(row, column, text)?,
                Cell::Number(number) => sheet.write(row, column, *number)?,
            };
        }
    }
    sheet.autofit();
    workbook.save_to_buffer()
}
