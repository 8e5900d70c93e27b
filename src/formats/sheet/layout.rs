//! Recognizes a sheet's layout, by its header or else by what its cells hold.

use super::{
    columns::ColumnMap,
    grid::{Grid, Row},
};
use crate::formats::{
    pattern::pattern,
    record::{Field, assign, truth},
};

/// How many rows are searched for a header, and how many are sampled to see what a column holds.
const SAMPLE_ROWS: usize = 30;

/// Returns the header's index among the rows, and the column mapping that it describes.
pub fn header(grid: &Grid) -> Option<(usize, ColumnMap)> {
    let maps = grid.rows.iter().take(SAMPLE_ROWS).enumerate().filter_map(|(index, row)| {
        let below = &grid.rows[index + 1..grid.rows.len().min(index + 1 + SAMPLE_ROWS)];
        Some((index, from_header(row, below)?))
    });
    // A title such as "Questions, answers" can look like a header, but the real header names more fields.
    maps.take(3).min_by_key(|(_, map)| std::cmp::Reverse(map.fields().count().min(4)))
}

fn from_header(row: &Row, below: &[Row]) -> Option<ColumnMap> {
    let mut columns = assign(&row.cells);
    let cells = |column: usize| below.iter().map(move |row| row.cell(column));
    // If there are both "Question" and "Question text" columns, one of them may hold only row numbers.
    let stems = columns.remove(&Field::Stem).or_else(|| columns.remove(&Field::Title))?;
    let has_words = |column: &usize| {
        cells(*column).any(|cell| cell.contains(' ') && cell.len() > 12 || cell.ends_with(['?', '？']))
    };
    let stem = stems
        .iter()
        .copied()
        .find(has_words)
        .or_else(|| stems.iter().copied().rev().max_by_key(|&column| cells(column).map(str::len).sum::<usize>()))?;
    columns.values_mut().for_each(|places| places.retain(|&place| place != stem));
    columns.insert(Field::Stem, vec![stem]);
    if let Some(marks) = columns.get(&Field::Marks)
        && marks.iter().flat_map(|&column| cells(column)).any(|cell| truth(cell).is_none() || cell == "2")
    {
        let keys = columns.remove(&Field::Marks)?;
        columns.insert(Field::Right, keys);
    }
    let listed = [Field::Options, Field::Reasons, Field::Marks, Field::Right, Field::Wrong, Field::Explanation];
    for (field, places) in &mut columns {
        if !listed.contains(field) {
            let best = places.iter().copied().find(|&column| cells(column).any(|cell| !cell.is_empty()));
            *places = best.filter(|_| *field != Field::Key).or(places.first().copied()).into_iter().collect();
        }
    }
    columns.retain(|_, places| !places.is_empty());
    // If nothing else says which option is right, a lone "Answers" column holds typed answers.
    if ![Field::Key, Field::Right, Field::Wrong, Field::Marks].iter().any(|field| columns.contains_key(field))
        && let Some(&[answers]) = columns.get(&Field::Options).map(Vec::as_slice)
        && pattern!("(?i)^answers").is_match(row.cell(answers))
    {
        columns.remove(&Field::Options);
        columns.insert(Field::Key, vec![answers]);
    }
    // If there are columns of wrong options, the "answer" column holds the right option. Otherwise, a column such as
    // "Correct 2" holds a key.
    let (from, to) =
        if columns.contains_key(&Field::Wrong) { (Field::Key, Field::Right) } else { (Field::Right, Field::Key) };
    if let Some(mut moved) = columns.remove(&from) {
        moved.extend(columns.remove(&to).unwrap_or_default());
        moved.sort_unstable();
        columns.insert(to, moved);
    }
    let map = ColumnMap { columns, header: Some(row.line), sheet: None };
    map.check().ok().map(|()| map)
}

/// Guesses the layout of a sheet with no recognized header, as a stem, then options, then one column of keys.
pub fn infer(grid: &Grid) -> Option<ColumnMap> {
    let sample = &grid.rows[..grid.rows.len().min(SAMPLE_ROWS)];
    let full: Vec<&Row> = sample.iter().filter(|row| row.cells.len() >= 4).collect();
    let rows = if full.len() > 1 { &full[1..] } else { &full[..] };
    let width = rows.iter().map(|row| row.cells.len()).max()?;
    let share = |test: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count() * 10 / rows.len();
    let is_text = |column: &usize| share(&|row| row.cell(*column).contains(char::is_alphabetic)) >= 8;
    let is_question = |column: &usize| share(&|row| row.cell(*column).ends_with(['?', '？', ':'])) >= 5;
    let is_long = |column: &usize| share(&|row| row.cell(*column).split(' ').count() > 3) >= 5;
    // Short text before long text may be a stem before its options, or a topic before its stem.
    let first_text = || {
        (0..width).find(is_text).filter(|first| is_long(first) || !(first + 1..first + 3).any(|next| is_long(&next)))
    };
    let stem = (0..width).find(is_question).or_else(first_text)?;
    let only = |test: &dyn Fn(&Row, usize) -> bool| {
        let mut fitting = (stem + 3..width).filter(|&column| share(&|row| test(row, column)) >= 8);
        fitting.next().filter(|_| fitting.next().is_none())
    };
    let is_letters =
        |row: &Row, column| pattern!("^([a-hA-H]([,; ]+[a-hA-H])*|A?B?C?D?E?F?)$").is_match(row.cell(column));
    let is_number = |row: &Row, column| pattern!(r"^[0-8]([,; .]+[0-8])*$").is_match(row.cell(column));
    let is_copy = |row: &Row, column| (stem + 1..column).any(|option| row.cell(option) == row.cell(column));
    let filled =
        |test: &dyn Fn(&Row, usize) -> bool| only(&|row, column| !row.cell(column).is_empty() && test(row, column));
    // A number that is the same in every row is more likely a score.
    let varies = |column: &usize| rows.iter().any(|row| row.cell(*column) != full[0].cell(*column));
    let key = filled(&is_letters).or_else(|| filled(&is_copy)).or_else(|| filled(&is_number).filter(varies))?;
    let options = (stem + 1..key).map(|column| (column, Field::Options));
    ColumnMap::new(options.chain([(stem, Field::Stem), (key, Field::Key)]), None).ok()
}

/// Returns whether a header is Udemy's, in its new layout or its old one.
pub fn is_udemy(header: &Row) -> bool {
    let has = |wanted: &regex::Regex| header.cells.iter().any(|cell| wanted.is_match(cell.trim()));
    has(pattern!(r"(?i)^answer[\s_-]*option[\s_-]*1$")) && has(pattern!(r"(?i)^correct[\s_-]*(answers|response)$"))
}
