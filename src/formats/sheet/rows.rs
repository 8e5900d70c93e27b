//! Prepares a sheet's rows so that each holds one whole question, with its pictures.

use std::borrow::Cow;

use super::{ColumnMap, grid::Row};
use crate::formats::{
    draft::Collector,
    record::{Field, Slot, truth},
    text::paragraphs,
};

/// Returns the rows that are not hidden, and lists the others as skipped.
pub fn shown_rows<'a>(rows: &'a [Row], out: &mut Collector) -> Vec<&'a Row> {
    let (hidden, shown): (Vec<&Row>, Vec<&Row>) = rows.iter().partition(|row| row.is_hidden);
    hidden
        .into_iter()
        .for_each(|row| out.skip_because(row.line, "this row is hidden or filtered out, so it was left out"));
    shown
}

/// Puts each picture in its cell if that holds a text. Any other goes after the stem.
pub fn with_pictures<'a>(row: &'a Row, map: &ColumnMap) -> Cow<'a, Row> {
    let mut row = Cow::Borrowed(row);
    for (column, picture) in row.pictures.clone() {
        let texts = [Field::Options, Field::Right, Field::Wrong, Field::Reasons, Field::Explanation, Field::Context];
        let is_text = map.field_of(column).is_some_and(|field| texts.contains(&field));
        let column = if is_text { column } else { map.columns(Field::Stem).first().copied().unwrap_or(column) };
        let cells = &mut row.to_mut().cells;
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column].extend(["\n\n", &picture]);
    }
    row
}

/// In a sheet with one column of options, a row that has an option and no stem of its own continues the question above.
pub fn continues(row: &Row, map: &ColumnMap) -> bool {
    let is_own = |column: &usize| !row.cell(*column).is_empty() && !row.inherited.contains(column);
    matches!(map.columns(Field::Options), [options] if is_own(options)) && !map.columns(Field::Stem).iter().any(is_own)
}

/// A question that has a row for each option.
pub struct Spread {
    /// Each column's texts, joined. The key's column is empty if it marks the options.
    pub row: Row,
    pub slots: Vec<Slot>,
}

pub fn gather(rows: &[Cow<'_, Row>], map: &ColumnMap) -> Spread {
    let own = |column: usize| {
        rows.iter().filter(move |row| !row.inherited.contains(&column)).map(move |row| row.cell(column))
    };
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut row =
        Row { line: rows[0].line, cells: (0..width).map(|column| paragraphs(own(column))).collect(), ..Row::default() };
    let is_mark = |cell: &str| truth(cell).or(matches!(&*cell.to_lowercase(), "correct" | "*").then_some(true));
    // A lone 1 in the first row may be the number of an option.
    let holds_marks = |column: &usize| {
        own(*column).all(|cell| is_mark(cell).is_some()) && row.cell(*column).parse::<u8>().is_err()
            || own(*column).skip(1).any(|cell| cell == "1")
    };
    let marks = [Field::Marks, Field::Key].iter().flat_map(|field| map.columns(*field)).copied().find(holds_marks);
    let slot = |row: &Cow<'_, Row>| Slot {
        marked: marks.is_some_and(|column| is_mark(row.cell(column)) == Some(true)),
        ..Slot::new(row.cell(map.columns(Field::Options)[0]))
    };
    if let Some(cell) = marks.and_then(|column| row.cells.get_mut(column)) {
        cell.clear();
    }
    Spread { row, slots: rows.iter().map(slot).filter(|slot| !slot.is_blank()).collect() }
}
