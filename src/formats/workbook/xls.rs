//! Reads an Excel 97-2003 workbook.

use std::{
    collections::HashMap,
    io::{Cursor, Read},
};

use super::{
    ERROR_CELL, Formats, UNPLACED_PICTURES,
    biff::{Record, RichText, next_record},
    truth,
};
use crate::formats::{
    draft::LineError,
    sheet::grid::{Budget, Grid},
    text::{Run, Script, Style, join_runs},
};

const FORMULA: u16 = 0x06;
const END: u16 = 0x0a;
const DATE_MODE: u16 = 0x22;
const PASSWORD: u16 = 0x2f;
const FONT: u16 = 0x31;
const OBJECT: u16 = 0x5d;
const SHEET: u16 = 0x85;
const PACKED_NUMBERS: u16 = 0xbd;
const STYLE: u16 = 0xe0;
const MERGED_CELLS: u16 = 0xe5;
const STRINGS: u16 = 0xfc;
const SHARED_STRING: u16 = 0xfd;
const NUMBER: u16 = 0x203;
const LABEL: u16 = 0x204;
const TRUTH_OR_ERROR: u16 = 0x205;
const FORMULA_TEXT: u16 = 0x207;
const ROW: u16 = 0x208;
const PACKED_NUMBER: u16 = 0x27e;
const FORMAT: u16 = 0x41e;
const BEGIN: u16 = 0x809;

/// Returns the `Workbook` stream of an Office file from before 2007, or else what kind of file it is.
pub fn stream(bytes: &[u8]) -> Result<Vec<u8>, &'static str> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes))
        .map_err(|_| "this Office file is damaged; open it and save it again")?;
    let others = [
        ("WordDocument", "a Word 97-2003 document cannot be read; save it as .docx"),
        ("EncryptedPackage", "this Office file has a password; save it again without one"),
        ("Book", "an Excel 95 workbook cannot be read; save it as .xlsx"),
    ];
    let cause = others.into_iter().find(|(stream, _)| file.exists(stream)).map(|(_, cause)| cause);
    let mut contents = Vec::new();
    let read =
        file.open_stream("Workbook").and_then(|stream| stream.take(bytes.len() as u64).read_to_end(&mut contents));
    read.map(|_| contents).map_err(|_| cause.unwrap_or("this Office file is not a workbook or a Word document"))
}

#[derive(Default)]
struct Reader {
    fonts: Vec<Style>,
    formats: Formats,
    strings: Vec<String>,
    /// The sheets that are yet to be read, by where they start in the stream.
    sheets: HashMap<usize, Grid>,
    sheet: Sheet,
}

/// What has been read of the current sheet. Its cells may come in any order.
#[derive(Default)]
struct Sheet {
    grid: Grid,
    cells: Vec<(Place, Value)>,
    hidden: Vec<usize>,
    /// Each merged cell's first line, last line and column.
    merged: Vec<[usize; 3]>,
    /// The cell whose formula's text is in the next record.
    awaiting_text: Option<Place>,
}

/// A cell's line, from 1, and its column, from 0.
type Place = (usize, usize);

enum Value {
    Text(String),
    Shared(usize),
    Number { number: f64, style: usize },
}

pub fn read(whole: &[u8]) -> Result<Vec<Grid>, LineError> {
    let damaged = || LineError::new(1, "the workbook is damaged; open it and save it as .xlsx");
    let mut reader = Reader::default();
    let mut budget = Budget::default();
    let mut grids = Vec::new();
    let mut rest = whole;
    // A chart's records are nested in its sheet's, and include cells that are not the sheet's.
    let mut depth = 0_usize;
    loop {
        let offset = whole.len() - rest.len();
        let Some(record) = next_record(&mut rest) else { break };
        let kind = record.kind;
        match (kind, depth) {
            (PASSWORD, _) => return Err(LineError::new(1, "the workbook has a password; save it again without one")),
            (BEGIN, 0) => reader.sheet.grid = reader.sheets.remove(&offset).unwrap_or_default(),
            (END, 1) => grids.push(reader.finish_sheet(&mut budget)?),
            (_, 1) => reader.record(record).ok_or_else(damaged)?,
            _ => {}
        }
        depth = match kind {
            BEGIN => depth + 1,
            END => depth.saturating_sub(1),
            _ => depth,
        };
    }
    if depth > 0 || !reader.sheets.is_empty() { Err(damaged()) } else { Ok(grids) }
}

impl Reader {
    fn record(&mut self, mut record: Record<'_>) -> Option<()> {
        match record.kind {
            DATE_MODE => {
                if record.word()? == 1 {
                    self.formats.count_from_1904();
                }
            }
            FONT => self.fonts.push(font(&mut record)?),
            FORMAT => drop(self.formats.codes.insert(record.word()? as u32, record.text()?)),
            STYLE => self.formats.styles.push(record.skip(2).and_then(|()| record.word())? as u32),
            SHEET => {
                let offset = record.long()?;
                let [visibility, _, length] = record.bytes()?;
                let name = String::from_utf16_lossy(&record.rich_text(length.into())?.units);
                self.sheets.insert(offset, Grid { name, is_hidden: visibility & 3 != 0, ..Grid::default() });
            }
            STRINGS => {
                record.skip(8)?;
                while let Some(length) = record.word() {
                    self.strings.push(self.styled(&record.rich_text(length)?));
                }
            }
            _ => self.sheet.record(record)?,
        }
        Some(())
    }

    fn styled(&self, RichText { units, fonts }: &RichText) -> String {
        // For historical reasons, no font has the index 4.
        let style = |font: usize| self.fonts.get(font - usize::from(font > 4)).copied().unwrap_or_default();
        let mut runs = Vec::new();
        let mut start = 0;
        let mut current = Style::default();
        for &(at, font) in fonts.iter().chain([&(units.len(), 0)]) {
            let end = at.clamp(start, units.len());
            runs.push(Run { text: String::from_utf16_lossy(&units[start..end]).replace('\r', ""), style: current });
            (start, current) = (end, style(font));
        }
        join_runs(&runs)
    }

    fn finish_sheet(&mut self, budget: &mut Budget) -> Result<Grid, LineError> {
        let Sheet { mut grid, mut cells, hidden, merged, .. } = std::mem::take(&mut self.sheet);
        cells.sort_by_key(|(place, _)| *place);
        for ((line, column), value) in cells {
            let shown = match value {
                Value::Text(text) => text,
                Value::Shared(index) => self.strings.get(index).cloned().unwrap_or_default(),
                Value::Number { number, style } => self.formats.show(number, style),
            };
            grid.put(line, column, shown, budget)?;
        }
        hidden.into_iter().for_each(|line| grid.hide(line));
        merged.into_iter().try_for_each(|[first, last, column]| grid.fill_merged(first..=last, column, budget))?;
        Ok(grid)
    }
}

fn font(record: &mut Record<'_>) -> Option<Style> {
    let [_, _, flags, _, _, _, weight_low, weight_high, script, _, underline] = record.bytes()?;
    Some(Style {
        bold: u16::from_le_bytes([weight_low, weight_high]) >= 600,
        italic: flags & 2 != 0,
        strike: flags & 8 != 0,
        underline: underline != 0,
        script: [Script::Baseline, Script::Raised, Script::Lowered]
            .get(usize::from(script))
            .copied()
            .unwrap_or_default(),
        ..Style::default()
    })
}

impl Sheet {
    fn record(&mut self, mut record: Record<'_>) -> Option<()> {
        match record.kind {
            ROW => {
                let line = record.word()? + 1;
                record.skip(10)?;
                self.hidden.extend((record.byte()? & 0x20 != 0).then_some(line));
            }
            MERGED_CELLS => {
                for _ in 0..record.word()? {
                    self.merged.push([record.word()? + 1, record.word()? + 1, record.word()?]);
                    record.skip(2)?;
                }
            }
            OBJECT => {
                const PICTURE: u8 = 8;
                if record.bytes::<5>()?[4] == PICTURE {
                    self.grid.warn(1, UNPLACED_PICTURES);
                }
            }
            FORMULA_TEXT => self.cells.extend(self.awaiting_text.take().zip(Some(Value::Text(record.text()?)))),
            PACKED_NUMBERS => {
                let line = record.word()? + 1;
                let first = record.word()?;
                for column in first..first + record.remaining() / 6 {
                    self.cells.push((
                        (line, column),
                        Value::Number { style: record.word()?, number: record.packed_number()? },
                    ));
                }
            }
            SHARED_STRING | LABEL | NUMBER | PACKED_NUMBER | TRUTH_OR_ERROR | FORMULA => self.cell(record)?,
            _ => {}
        }
        Some(())
    }

    fn cell(&mut self, mut record: Record<'_>) -> Option<()> {
        let place = (record.word()? + 1, record.word()?);
        let style = record.word()?;
        let value = match record.kind {
            SHARED_STRING => Value::Shared(record.long()?),
            LABEL => Value::Text(record.text()?),
            PACKED_NUMBER => Value::Number { number: record.packed_number()?, style },
            TRUTH_OR_ERROR => match record.bytes()? {
                [flag, 0] => Value::Text(truth(flag == 1)),
                _ => self.error(place),
            },
            // A formula's result is a number, unless its last two bytes are set. Then its first gives the type.
            _ => match record.bytes::<8>()? {
                [0, .., 0xff, 0xff] => {
                    self.awaiting_text = Some(place);
                    return Some(());
                }
                [1, _, flag, .., 0xff, 0xff] => Value::Text(truth(flag == 1)),
                [2, .., 0xff, 0xff] => self.error(place),
                [.., 0xff, 0xff] => return Some(()),
                bytes => Value::Number { number: f64::from_le_bytes(bytes), style },
            },
        };
        self.cells.push((place, value));
        Some(())
    }

    fn error(&mut self, (line, _): Place) -> Value {
        self.grid.warn(line, ERROR_CELL);
        Value::Text("#ERROR".into())
    }
}
