//! Reads CSV and other delimited text, tolerating the mistakes that people make in it.
//!
//! This does not use the `csv` crate, which drops a bare quotation mark from a cell, and lets an unclosed one swallow
//! the rows below without an error. The test `the_csv_crate_would_lose_text_that_this_reader_keeps` shows both.

use super::{
    grid::{Budget, Grid},
    layout::header,
    own_format,
};
use crate::formats::{
    decode::{Lines, sample},
    draft::LineError,
    pattern::pattern,
};

const DELIMITERS: [u8; 4] = *b"|,;\t";
const SAMPLE_ROWS: usize = 50;

pub fn read(text: &str) -> Result<Grid, LineError> {
    let mut grid = Grid::default();
    split(text, delimiter(text), usize::MAX, &mut grid)?;
    Ok(grid)
}

/// Returns the first rows, up to any error.
pub fn start(text: &str) -> Grid {
    first_rows(text, delimiter(text))
}

fn first_rows(text: &str, delimiter: u8) -> Grid {
    let mut grid = Grid::default();
    // The sample may end inside a cell. A real error is reported when the whole file is read.
    split(sample(text), delimiter, SAMPLE_ROWS, &mut grid).ok();
    grid
}

/// Parses Excel's optional first line, such as `sep=;`. Returns the delimiter and the line's length.
fn stated_delimiter(text: &str) -> Option<(u8, usize)> {
    pattern!(r#"(?i)^"?sep=([\t -/:-@|])"?[,;]*\n"#).captures(text).map(|line| (line[1].as_bytes()[0], line[0].len()))
}

/// Detects the delimiter. Unless the file states one, it is the one that produces a recognized header, or else the most
/// rows of equal width.
pub fn delimiter(text: &str) -> u8 {
    let score = |delimiter: &u8| {
        let grid = first_rows(text, *delimiter);
        let known = if own_format(&grid).is_some() {
            usize::MAX
        } else {
            header(&grid).map_or(0, |(_, map)| map.fields().count())
        };
        let alike = |width: usize| grid.rows.iter().filter(|row| row.written == width).count();
        let widest = grid.rows.iter().filter(|row| row.written > 2).map(|row| (alike(row.written), row.written)).max();
        (known, widest, alike(2) == grid.rows.len())
    };
    stated_delimiter(text)
        .map(|(delimiter, _)| delimiter)
        .or_else(|| DELIMITERS.into_iter().max_by_key(score))
        .unwrap_or(b',')
}

fn split(text: &str, delimiter: u8, max_rows: usize, grid: &mut Grid) -> Result<(), LineError> {
    let mut lines = Lines::new(text);
    let mut budget = Budget::default();
    let mut offset = stated_delimiter(text).map_or(0, |(_, length)| length);
    while offset < text.len() && grid.rows.len() < max_rows {
        let line = lines.at(offset);
        let mut column = 0;
        loop {
            let unclosed = || LineError::new(line, "a quotation mark opens a cell and never closes it");
            let (cell, length) = cell(&text[offset..], delimiter).ok_or_else(unclosed)?;
            grid.put(line, column, unescape_formula(cell), &mut budget)?;
            (offset, column) = (offset + length + 1, column + 1);
            if text.as_bytes().get(offset - 1) != Some(&delimiter) {
                break;
            }
        }
        if let Some(row) = grid.rows.last_mut().filter(|row| row.line == line) {
            row.written = column;
        }
    }
    Ok(())
}

/// Returns the cell at the start of a text and its length in bytes, or `None` if its opening quote is never closed.
fn cell(text: &str, delimiter: u8) -> Option<(String, usize)> {
    let bytes = text.as_bytes();
    let is_end = |byte: &u8| *byte == delimiter || *byte == b'\n';
    let bare_end = bytes.iter().position(is_end).unwrap_or(bytes.len());
    let bare = || Some((text[..bare_end].to_owned(), bare_end));
    let is_space = |space: char| matches!(space, ' ' | '\u{a0}');
    let Some(inside) = text.trim_start_matches(is_space).strip_prefix('"') else { return bare() };
    let mut cell = String::new();
    let mut rest = inside;
    let mut in_bare_quotes = false;
    let mut has_lines = false;
    loop {
        let Some((before, after)) = rest.split_once('"') else { return bare().filter(|_| delimiter == b'\t') };
        cell.push_str(before);
        has_lines |= before.contains('\n');
        let following = after.trim_start_matches(is_space);
        rest = after;
        if in_bare_quotes {
            in_bare_quotes = false;
        } else if let Some(after) = after.strip_prefix('"') {
            rest = after;
        } else if following.as_bytes().first().is_none_or(is_end) {
            return Some((cell, text.len() - following.len()));
        } else if before.ends_with([' ', '(', '=', '[']) {
            in_bare_quotes = true;
        } else if text.len() - after.len() <= bare_end {
            // `"Hello" world` only begins with a quotation.
            return bare();
        } else if has_lines && before.as_bytes().last().is_some_and(is_end) {
            // This quote opens a cell of a later row.
            return None;
        }
        cell.push('"');
    }
}

/// Whether a cell needs, or has been given, the apostrophe that stops a spreadsheet from running it.
pub fn looks_like_formula(cell: &str) -> bool {
    cell.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

fn unescape_formula(mut cell: String) -> String {
    // `'+'` is a quoted character and not an escaped formula. The CSV writer never produces that form.
    if cell.starts_with('\'') && looks_like_formula(&cell) && (!cell.ends_with('\'') || cell.starts_with("''")) {
        cell.remove(0);
    }
    cell
}
