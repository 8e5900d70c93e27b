//! Which column of a sheet holds what.

use std::{collections::BTreeMap, fmt, str::FromStr};

use super::grid::MAX_COLUMNS;
use crate::{
    domain::finding::{Cause, Message},
    formats::record::Field,
};

/// Written as `stem=A,options=B-E,key=F`. Columns are counted from 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ColumnMap {
    pub(super) columns: BTreeMap<Field, Vec<usize>>,
    /// The header's line number, or 0 if there is no header. If it is `None`, the reader looks for one.
    pub header: Option<usize>,
    /// The number of the sheet that it is for, from 1. By default it is the first whose layout can be guessed.
    pub sheet: Option<usize>,
}

impl ColumnMap {
    /// Builds a map from each column's field, as a form submits them. The error says what is missing.
    pub fn new(fields: impl IntoIterator<Item = (usize, Field)>, header: Option<usize>) -> Result<Self, Message> {
        let mut map = Self { columns: BTreeMap::new(), header, sheet: None };
        for (column, field) in fields {
            if column >= MAX_COLUMNS {
                return Err(format!("a sheet may have up to {MAX_COLUMNS} columns").into());
            }
            if map.field_of(column).is_some() {
                return Err(format!("column {} is given twice", column_name(column)).into());
            }
            map.columns.entry(field).or_default().push(column);
        }
        map.check().map(|()| map)
    }

    pub fn columns(&self, field: Field) -> &[usize] {
        self.columns.get(&field).map_or(&[], Vec::as_slice)
    }

    pub fn field_of(&self, column: usize) -> Option<Field> {
        self.fields().find(|(mapped, _)| *mapped == column).map(|(_, field)| field)
    }

    pub(super) fn fields(&self) -> impl Iterator<Item = (usize, Field)> {
        self.columns.iter().flat_map(|(field, columns)| columns.iter().map(|column| (*column, *field)))
    }

    pub(super) fn has(&self, field: Field) -> bool {
        !self.columns(field).is_empty()
    }

    pub(super) fn check(&self) -> Result<(), Message> {
        if !self.has(Field::Stem) {
            return Err(Cause::NoStemColumn.into());
        }
        if ![Field::Key, Field::KeyText, Field::Right, Field::Marks].into_iter().any(|field| self.has(field)) {
            return Err(Cause::NoKeyColumn.into());
        }
        Ok(())
    }
}

/// Returns a column's name as a spreadsheet shows it: A to Z, then AA.
pub fn column_name(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.to_string() } else { format!("{}{last}", column_name(column / 26 - 1)) }
}

fn column_number(name: &str) -> Result<usize, String> {
    let name = name.trim();
    let by_letter = (0..MAX_COLUMNS).find(|&column| column_name(column).eq_ignore_ascii_case(name));
    let by_number = name.parse::<usize>().ok().filter(|number| (1..=MAX_COLUMNS).contains(number));
    by_letter
        .or(by_number.map(|number| number - 1))
        .ok_or_else(|| format!("`{name}` is not a column, such as B or B-E"))
}

impl FromStr for ColumnMap {
    type Err = String;

    /// A field's further columns follow a `+` or a comma: `options=B+D+F`.
    fn from_str(text: &str) -> Result<Self, String> {
        let mut fields = Vec::new();
        let mut header = None;
        let mut sheet = None;
        let mut field = None;
        for part in text.split([',', '+']).map(str::trim).filter(|part| !part.is_empty()) {
            let (name, range) = part.split_once('=').unwrap_or(("", part));
            match &*name.trim().to_lowercase() {
                "header" => {
                    header = Some(range.trim().parse().map_err(|_| "`header` is a row's number, or 0 for none")?);
                    continue;
                }
                "sheet" => {
                    sheet = Some(
                        range
                            .trim()
                            .parse()
                            .ok()
                            .filter(|number| *number > 0)
                            .ok_or("`sheet` is a sheet's number, from 1")?,
                    );
                    continue;
                }
                "" => {}
                name => field = Field::parse(name),
            }
            let field = field.ok_or_else(|| {
                let names: Vec<&str> = Field::ALL.iter().map(|field| field.name()).collect();
                format!("`{part}` does not name a field; the fields are {}, header and sheet", names.join(", "))
            })?;
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            let columns = column_number(first)?..=column_number(last)?;
            if columns.is_empty() {
                return Err(format!("the range `{range}` runs backwards"));
            }
            fields.extend(columns.map(|column| (column, field)));
        }
        Self::new(fields, header).map(|map| Self { sheet, ..map }).map_err(|error| error.text)
    }
}

impl fmt::Display for ColumnMap {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let run = |run: &[usize]| match run {
            [first, .., last] => format!("{}-{}", column_name(*first), column_name(*last)),
            _ => run.iter().copied().map(column_name).collect(),
        };
        let fields = self.columns.iter().map(|(field, columns)| {
            let runs: Vec<String> = columns.chunk_by(|left, right| left + 1 == *right).map(run).collect();
            format!("{}={}", field.name(), runs.join("+"))
        });
        let place =
            [self.header.map(|line| format!("header={line}")), self.sheet.map(|number| format!("sheet={number}"))];
        out.write_str(&fields.chain(place.into_iter().flatten()).collect::<Vec<_>>().join(","))
    }
}
