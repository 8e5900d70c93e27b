//! Reads spreadsheets, including Udemy's, with one question per row.

mod blackboard;
mod columns;
mod d2l;
pub(super) mod delimited;
pub(super) mod grid;
mod layout;
mod preview;
mod rows;

use std::borrow::Cow;

pub use self::{
    columns::{ColumnMap, column_name},
    preview::{Preview, previews},
};
use self::{
    grid::{Grid, Row},
    rows::shown_rows,
};
use super::{
    Format, ReadOptions,
    draft::{Collector, Images, LineError},
    pattern::pattern,
    record::{Field, Key, KeyRules, Record, Records, Slot, names_key, option_number, stated_base, truth},
    text::{Markup, excerpt, fold},
};
use crate::domain::{finding::Cause, question::MAX_OPTIONS};

/// A template for authors to fill in. The byte-order mark tells Excel that it is UTF-8.
pub const TEMPLATE_CSV: &[u8] = "\u{feff}Question,A,B,C,D,E,Answer,Explanation,Category,Id\r\n\
    Which port does SSH use by default?,21,22,23,25,,B,Option A is the port of FTP.,Networking,ssh-port\r\n\
    Which of these are private \
    addresses?,10.0.0.1,8.8.8.8,192.168.0.1,1.1.1.1,,\"A, C\",,Networking,private-addresses\r\n"
    .as_bytes();

fn guess(grid: &Grid) -> Option<ColumnMap> {
    let mut map = layout::header(grid).map(|(_, map)| map).or_else(|| layout::infer(grid))?;
    map.header = Some(header_line(grid, &map));
    Some(map)
}

/// Detects a text's format from its header row, if it has one that is recognized.
pub(super) fn format_by_header(text: &str) -> Option<Format> {
    let grid = delimited::start(text);
    if let Some(format) = own_format(&grid) {
        return Some(format);
    }
    let (index, map) = layout::header(&grid)?;
    // Below typed questions, such a header starts the table of their answers.
    if grid.rows[..index].iter().filter(|row| super::freeform::option_label(row.cell(0)).is_some()).count() > 1 {
        return None;
    }
    let is_udemy = layout::is_udemy(&grid.rows[index]);
    (map.fields().count() > 2 || index == 0).then(|| if is_udemy { Format::UdemyCsv } else { plain_format(text) })
}

pub(super) fn plain_format(text: &str) -> Format {
    if delimited::delimiter(text) == b'\t' { Format::Tsv } else { Format::Csv }
}

pub(super) fn looks_like_rows(text: &str) -> bool {
    layout::infer(&delimited::start(text)).is_some()
}

/// Returns the format of a sheet that does not have a column for each field.
fn own_format(grid: &Grid) -> Option<Format> {
    if d2l::fits(grid) {
        Some(Format::D2l)
    } else {
        (layout::header(grid).is_none_or(|(index, _)| index > 1) && blackboard::fits(grid))
            .then_some(Format::Blackboard)
    }
}

/// Whether a table in a document has a header that names a question, its options and its answer.
pub(super) fn lists_questions(grid: &Grid) -> bool {
    layout::header(grid).is_some_and(|(index, map)| index < 2 && (map.has(Field::Options) || map.has(Field::Wrong)))
}

fn shown(grids: &[Grid]) -> Vec<&Grid> {
    grids.iter().filter(|grid| !grid.is_hidden && !grid.rows.is_empty()).collect()
}

/// Returns each sheet's mapping. The author's is for one sheet, and for the others that are laid out like it.
fn maps(grids: &[&Grid], chosen: Option<&ColumnMap>) -> Result<Vec<Option<ColumnMap>>, LineError> {
    let guesses: Vec<Option<ColumnMap>> = grids.iter().map(|grid| guess(grid)).collect();
    let Some(chosen) = chosen.filter(|_| !grids.is_empty()) else { return Ok(guesses) };
    let index = chosen.sheet.map_or_else(|| guesses.iter().position(Option::is_some).unwrap_or(0), |number| number - 1);
    let mapped = grids.get(index).ok_or_else(|| LineError::new(1, format!("there is no sheet {}", index + 1)))?;
    let layout_of = |grid: &Grid| {
        let line = header_line(grid, chosen);
        let headings = grid
            .rows
            .iter()
            .find(|row| row.line == line)
            .map(|row| row.cells.iter().map(|cell| fold(cell)).collect::<Vec<_>>());
        headings.ok_or_else(|| (layout::header(grid).is_some(), grid.rows[0].cells.len()))
    };
    let wanted = layout_of(mapped);
    Ok(grids
        .iter()
        .zip(guesses)
        .map(|(grid, guess)| if layout_of(grid) == wanted { Some(chosen.clone()) } else { guess })
        .collect())
}

pub(super) fn read(
    all: &[Grid],
    options: &ReadOptions,
    images: Images<'_>,
    out: &mut Collector,
) -> Result<(), LineError> {
    for grid in all.iter().filter(|grid| grid.is_hidden && !grid.rows.is_empty()) {
        out.warn(1, format!("the sheet “{}” is hidden, so it was left out", excerpt(&grid.name)));
    }
    let grids = shown(all);
    let format_of = |grid: &Grid| match options.format {
        Some(Format::Blackboard | Format::D2l) => options.format,
        _ if options.columns.is_some() => None,
        _ => own_format(grid),
    };
    let maps = maps(&grids, options.columns.as_ref())?;
    if let Some(first) = grids.first()
        && maps.iter().all(Option::is_none)
        && grids.iter().all(|grid| format_of(grid).is_none())
    {
        return Err(LineError::new(first.rows[0].line, Cause::UnknownColumns));
    }
    let file = out.file.clone();
    for (grid, map) in grids.iter().zip(maps) {
        if grids.len() > 1 {
            out.file = format!("{file} ({})", grid.name);
        }
        grid.warnings.iter().for_each(|warning| out.warn(warning.line, warning.message.clone()));
        let is_chosen = map == options.columns;
        let options = &ReadOptions { columns: if is_chosen { map.clone() } else { None }, ..options.clone() };
        match (format_of(grid), map) {
            (Some(Format::D2l), _) => d2l::read(grid, images, out)?,
            (Some(_), _) => blackboard::read(grid, images, out)?,
            (None, Some(map)) => Sheet::new(grid, map, options, out).read(options, images, out)?,
            (None, None) => out.warn(1, "this sheet was left out, as its columns were not recognized"),
        }
    }
    out.file = file;
    Ok(())
}

/// Returns the header's line number, or 0 if there is none. If no header is recognized, the first row with several
/// cells is taken as the header, unless its key cell looks like a real key. Rows above it are titles.
fn header_line(grid: &Grid, map: &ColumnMap) -> usize {
    let could_be_key = |row: &Row| {
        let key = [Field::Key, Field::KeyText].iter().flat_map(|field| map.columns(*field)).next();
        key.map(|&column| row.cell(column)).is_none_or(|key| {
            pattern!(r"^(\(?[A-Za-z0-9]\)?([^\p{L}].*)?|[A-H]+|[0-9]+|)$").is_match(key)
                || truth(key).is_some()
                || map.columns(Field::Options).iter().any(|&option| fold(row.cell(option)).contains(&fold(key)))
        })
    };
    map.header.or_else(|| layout::header(grid).map(|(index, _)| grid.rows[index].line)).unwrap_or_else(|| {
        let first = grid.rows.iter().position(|row| row.cells.iter().filter(|cell| !cell.is_empty()).count() > 1);
        match first.map(|first| (&grid.rows[first], first.checked_sub(1))) {
            Some((row, _)) if !could_be_key(row) => row.line,
            Some((_, Some(title))) => grid.rows[title].line,
            _ => 0,
        }
    })
}

struct Sheet<'a> {
    map: ColumnMap,
    header: Option<&'a Row>,
    rows: &'a [Row],
    is_udemy: bool,
    /// A second column that also holds the key.
    second_key: Option<usize>,
}

impl<'a> Sheet<'a> {
    fn new(grid: &'a Grid, mut map: ColumnMap, options: &ReadOptions, out: &mut Collector) -> Self {
        let line = header_line(grid, &map);
        let is_known = layout::header(grid).is_some();
        let (above, rows) = grid.rows.split_at(grid.rows.partition_point(|row| row.line <= line));
        if !is_known && options.columns.as_ref().is_none_or(|given| given.header.is_none() && line > 0) {
            map.header = Some(line);
            let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
            let is_unread = |column: &usize| {
                map.field_of(*column).is_none() && rows.iter().any(|row| !row.cell(*column).is_empty())
            };
            let unread = (0..width).filter(is_unread).map(column_name).collect();
            out.warn(line.max(1), Cause::GuessedColumns { map: map.to_string(), unread });
        }
        let header = above.last().filter(|row| row.cells.iter().filter(|cell| !cell.is_empty()).count() > 1);
        let is_udemy = options.format == Some(Format::UdemyCsv) || header.is_some_and(layout::is_udemy);
        let mut headings =
            header.filter(|_| options.columns.is_none()).into_iter().flat_map(|row| row.cells.iter().enumerate());
        let second_key = headings
            .find(|(column, name)| map.field_of(*column).is_none() && names_key(name))
            .map(|(column, _)| column);
        // Templates explain each column in a row under the header.
        let explains =
            rows.first().is_some_and(|row| row.cells.iter().filter(|cell| cell.contains("(required")).count() > 1);
        Self { map, header, rows: &rows[usize::from(explains)..], is_udemy, second_key }
    }

    fn heading(&self, column: usize) -> &str {
        self.header.map_or("", |header| header.cell(column))
    }

    fn key_rules(&self, options: &ReadOptions) -> KeyRules {
        let key_heading = self.map.columns(Field::Key).first().map_or("", |&column| self.heading(column));
        // The templates of Kahoot, Blooket and Quizizz number their options from 1, as Udemy does.
        let is_game = pattern!(r"(?i)choose at least one|only include answer #").is_match(key_heading)
            || self.header.is_some_and(|row| {
                ["Time in seconds", "Question Text"].iter().all(|name| row.cells.iter().any(|cell| cell == name))
            });
        let counts_from_1 = self.is_udemy || is_game;
        let first_option = self.map.columns(Field::Options).first().map_or("", |&column| self.heading(column));
        let from_headings = stated_base(key_heading).or((option_number(first_option) == Some(0)).then_some(0));
        KeyRules {
            base: options.key_base.or(counts_from_1.then_some(1)).or(from_headings),
            letters_first: option_number(first_option) == Some(1) && first_option.ends_with(['a', 'A']),
            numbers_first: counts_from_1,
            text_only: self.map.has(Field::KeyText),
        }
    }

    fn read(&self, options: &ReadOptions, images: Images<'_>, out: &mut Collector) -> Result<(), LineError> {
        let mut records = Records::default();
        let usual = self.usual_width();
        let shown = shown_rows(self.rows, out)
            .into_iter()
            .filter(|row| self.header.is_none_or(|header| header.cells != row.cells));
        let shown: Vec<Cow<'_, Row>> = shown.map(|row| rows::with_pictures(row, &self.map)).collect();
        for group in shown.chunk_by(|_, next| rows::continues(next, &self.map)) {
            let row = &group[0];
            let record = if group.len() == 1 { self.record(row) } else { self.spread_record(group) };
            let has_key = matches!(&record.key, Key::Written(parts) if parts.iter().any(|part| !part.is_empty()));
            let has_answers = has_key || !record.slots.iter().all(Slot::is_blank);
            let headed = self.header.map_or(usual, |header| header.written);
            if row.written > 0 && (row.written > usual.max(headed) || row.cells.len() > headed) {
                let cause = "put quotes around a cell that holds the delimiter";
                out.error(LineError::new(
                    row.line,
                    format!("the row has {} cells and not {headed}; {cause}", row.written),
                ));
            } else if self.map.columns(Field::Stem).iter().all(|column| row.inherited.contains(column)) {
                out.error(LineError::new(
                    row.line,
                    "the question's cell is merged with the row above, so it is unclear what this row adds",
                ));
            } else if has_answers || record.stem.ends_with('?') || !record.kind.is_empty() && !record.stem.is_empty() {
                records.push(record, out)?;
            } else if !record.stem.is_empty() {
                out.skip_because(row.line, "this row has no options and no answer, so it is not a question");
            }
            out.check_question_limit(0, row.line)?;
        }
        records.finish(self.key_rules(options), images, out);
        Ok(())
    }

    /// Returns the normal number of cells in a row. A row that is wider than the header usually has a stray delimiter,
    /// but not if nearly every row ends in one.
    fn usual_width(&self) -> usize {
        let mut widths: Vec<usize> = self.rows.iter().map(|row| row.written).collect();
        widths.sort_unstable();
        let mapped = self.map.fields().map(|(column, _)| column + 1).max().unwrap_or(0);
        let usual = match self.header {
            Some(_) => widths.get(widths.len() / 5).filter(|_| widths.len() > 1),
            None => widths.get(widths.len().saturating_sub(1) / 2),
        };
        usual.map_or(0, |&usual| usual.max(mapped))
    }

    fn record(&self, row: &Row) -> Record {
        let cells = |field: Field| self.map.columns(field).iter().map(|&column| row.cell(column));
        let text = |field: Field| super::text::paragraphs(cells(field));
        let mut slots: Vec<Slot> = match self.map.columns(Field::Options) {
            [list] => split_list(row.cell(*list)).into_iter().map(Slot::new).collect(),
            columns => columns.iter().map(|&column| self.slot(row, column)).collect(),
        };
        slots.iter_mut().zip(cells(Field::Marks)).for_each(|(slot, mark)| slot.marked = truth(mark) == Some(true));
        let right = cells(Field::Right).filter(|cell| !cell.is_empty());
        slots.extend(right.map(|cell| Slot { marked: true, ..Slot::new(cell) }));
        match self.map.columns(Field::Wrong) {
            [list] if self.heading(*list).ends_with(['s', 'S']) => {
                slots.extend(split_list(row.cell(*list)).into_iter().map(Slot::new))
            }
            _ => slots.extend(cells(Field::Wrong).filter(|cell| !cell.is_empty()).map(Slot::new)),
        }
        slots.iter_mut().zip(cells(Field::Reasons)).for_each(|(slot, why)| slot.why = why.to_owned());
        let keys: Vec<String> = cells(Field::Key).chain(cells(Field::KeyText)).map(str::to_owned).collect();
        let stem = text(Field::Stem);
        let kind = text(Field::Kind);
        let is_udemy_single = self.is_udemy && pattern!("(?i)^multiple.choice$").is_match(&kind);
        Record {
            line: row.line,
            markup: Markup::guess(&stem, self.is_udemy || self.map.has(Field::Wrong)),
            id: text(Field::Id).trim_end_matches(".0").to_owned(),
            title: text(Field::Title),
            kind: if is_udemy_single { "single-answer (multiple-choice)".into() } else { kind },
            category: text(Field::Category),
            difficulty: text(Field::Difficulty),
            context: text(Field::Context),
            stem,
            code: text(Field::Code),
            image: text(Field::Image),
            slots,
            key: if keys.is_empty() { Key::Marked } else { Key::Written(keys) },
            second_key: self.second_key.map(|column| row.cell(column).to_owned()).unwrap_or_default(),
            explanation: text(Field::Explanation),
            hint: text(Field::Hint),
            tolerance: text(Field::Tolerance),
            unit: text(Field::Unit),
            source: text(Field::Source),
            ..Record::default()
        }
    }

    fn spread_record(&self, group: &[Cow<'_, Row>]) -> Record {
        let rows::Spread { row, slots } = rows::gather(group, &self.map);
        let mut record = self.record(&row);
        if slots.iter().any(|slot| slot.marked) {
            record.key = Key::Marked;
        }
        Record { slots, ..record }
    }

    fn slot(&self, row: &Row, column: usize) -> Slot {
        // A one-letter heading is not used as a label, because that letter could also be an option's text.
        // `KeyRules::letters_first` decides that case.
        let heading = self.heading(column);
        let is_label = heading.len() > 1 || heading.starts_with(|first: char| first.is_ascii_digit());
        Slot { label: if is_label { heading.to_owned() } else { String::new() }, ..Slot::new(row.cell(column)) }
    }
}

/// Splits a cell that lists several options.
pub(super) fn split_list(cell: &str) -> Vec<String> {
    let limit = 2 * MAX_OPTIONS;
    if let Some(inside) = cell.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        if let Ok(items) = serde_json::from_str::<Vec<String>>(&cell[..cell.floor_char_boundary(1 << 20)]) {
            return items;
        }
        // Otherwise, try a list as Python prints it.
        let items =
            pattern!(r#"'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"|(-?[0-9.]+)"#).captures_iter(inside).take(limit);
        let items: Vec<String> =
            items.map(|item| item.extract::<1>().1[0].replace("\\'", "'").replace("\\n", "\n")).collect();
        if items.len() > 1 {
            return items;
        }
    }
    let lettered = lettered(cell);
    if lettered.len() > 1 {
        return lettered;
    }
    let separator =
        ["\n", "||", "|", ";;", ";", "；"].into_iter().find(|separator| cell.contains(separator)).unwrap_or(",");
    cell.split(separator)
        .map(|item| item.trim().to_owned())
        .filter(|item| separator != "\n" || !item.is_empty())
        .take(limit)
        .collect()
}

/// Splits a cell such as `A. one B. two` at its letters, and removes them.
fn lettered(cell: &str) -> Vec<String> {
    let mut starts = Vec::new();
    for label in pattern!(r"(?:^|[\s,;|])\(?([A-Za-z]) ?[.):、]").captures_iter(cell) {
        let is_next = usize::from(label[1].as_bytes()[0].to_ascii_uppercase() - b'A') == starts.len();
        if is_next && (!starts.is_empty() || label.get_match().start() == 0) {
            starts.push(label.get_match().range());
        }
    }
    let ends = starts.iter().skip(1).map(|next| next.start).chain([cell.len()]);
    let texts = starts.iter().zip(ends).map(|(label, end)| &cell[label.end..end]);
    let separators: &[char] = if cell.contains('\n') { &[] } else { &[',', ';', '|'] };
    texts.map(|text| text.trim().trim_end_matches(separators).trim().to_owned()).collect()
}
