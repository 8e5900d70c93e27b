//! The results of an upload's last check or import. These types are stored as JSON, in their serde forms.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    bank::import::{
        ImportChange, ImportReport, ImportStatus, KeyChange, Missing, NearMatch, duplicates::DuplicateFile,
    },
    domain::{
        finding::{Cause, Finding},
        markdown::excerpt,
    },
    formats::{Format, Preview},
};

/// The most items that a list shows, so that a file with an error on every line still makes a usable page.
const MAX_SHOWN: usize = 200;
const CELL_CHARACTERS: usize = 80;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Summary {
    pub format: Option<Format>,
    pub exams: Vec<String>,
    pub verdict: ImportStatus,
    /// Whether it stopped because no exam code was given.
    pub needs_exam: bool,
    pub twin: Option<DuplicateFile>,
    pub changes: BTreeMap<ImportChange, usize>,
    pub errors: Capped<Finding>,
    pub skipped: Capped<Finding>,
    pub warnings: Capped<Finding>,
    pub changed_keys: Capped<KeyChange>,
    /// How many of `changed_keys` are near matches.
    pub unconfirmed: usize,
    /// Near matches whose key is the same.
    pub mends: Capped<NearMatch>,
    pub retired: Capped<Missing>,
    pub kept: Capped<Missing>,
    pub missing_in_conflict: Capped<Missing>,
    pub withdrawn: Capped<Missing>,
    /// The warnings that the author is asked to act on, however many others there are.
    pub guessed_encoding: Option<Cause>,
    pub keys_from_formatting: Option<Cause>,
    /// The sheet that a mapping is for by default.
    pub sheet: Option<Sheet>,
    pub other_sheets: Vec<Sheet>,
    /// The state of the site's questions at the time of the check.
    pub(super) checked_against: String,
    /// Whether an import was turned into another check, because the site's questions had changed since the last one.
    pub was_overtaken: bool,
}

/// The first items of a list, with its full length.
#[derive(Debug, Serialize, Deserialize)]
pub struct Capped<T> {
    pub shown: Vec<T>,
    pub total: usize,
}

impl<T> Default for Capped<T> {
    fn default() -> Self {
        Self { shown: Vec::new(), total: 0 }
    }
}

impl<T: Clone> Capped<T> {
    fn of<'a>(all: impl IntoIterator<Item = &'a T>) -> Self
    where
        T: 'a,
    {
        let mut all = all.into_iter();
        let shown: Vec<T> = all.by_ref().take(MAX_SHOWN).cloned().collect();
        Self { total: shown.len() + all.count(), shown }
    }

    pub fn unseen(&self) -> usize {
        self.total - self.shown.len()
    }
}

/// The top of a spreadsheet, for mapping its columns.
#[derive(Debug, Serialize, Deserialize)]
pub struct Sheet {
    /// Its number in its workbook, from 1.
    #[serde(default)]
    pub number: usize,
    #[serde(default)]
    pub name: String,
    /// Each row's line number and cells.
    pub rows: Vec<(usize, Vec<String>)>,
    /// The guessed column map, in the syntax of `--columns`, or empty.
    pub guess: String,
}

impl Sheet {
    /// Returns `None` unless the file has several columns to map.
    pub(super) fn of(Preview { number, name, rows, guess }: Preview) -> Option<Self> {
        let shorten =
            |cells: Vec<String>| cells.iter().map(|cell| excerpt(&cell.replace('\0', ""), CELL_CHARACTERS)).collect();
        let rows: Vec<(usize, Vec<String>)> = rows.into_iter().map(|(line, cells)| (line, shorten(cells))).collect();
        let has_columns = rows.first().is_some_and(|(_, cells)| cells.len() > 1);
        has_columns.then(|| Self {
            number,
            name: name.replace('\0', ""),
            rows,
            guess: guess.map(|map| map.to_string()).unwrap_or_default(),
        })
    }

    /// Returns the cells of a line, without trailing empty ones.
    pub fn headings(&self, line: usize) -> &[String] {
        let cells = self.rows.iter().find(|(row_line, _)| *row_line == line).map_or(&[][..], |(_, cells)| cells);
        &cells[..cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)]
    }
}

impl Summary {
    pub(super) fn of(report: &ImportReport) -> Self {
        let cause = |is_wanted: fn(&&Cause) -> bool| {
            report.warnings.iter().filter_map(|warning| warning.cause.as_deref()).find(is_wanted).cloned()
        };
        let mut changes = BTreeMap::new();
        report.questions().for_each(|(change, _)| *changes.entry(change).or_default() += 1);
        Self {
            format: Format::parse(report.format),
            exams: report.exams.clone(),
            verdict: report.verdict,
            needs_exam: report.needs_exam,
            changes,
            errors: Capped::of(&report.errors),
            skipped: Capped::of(&report.skipped),
            warnings: Capped::of(&report.warnings),
            changed_keys: Capped::of(report.key_changes()),
            unconfirmed: report.unconfirmed.len(),
            withdrawn: Capped::of(report.withdrawn()),
            guessed_encoding: cause(|cause| matches!(cause, Cause::GuessedEncoding { .. })),
            keys_from_formatting: cause(|cause| matches!(cause, Cause::KeysFromFormatting { .. })),
            mends: Capped::of(report.near_matches.iter().filter(|near| !near.changes_key)),
            retired: Capped::of(report.retired()),
            kept: Capped::of(report.kept()),
            missing_in_conflict: Capped::of(report.missing_in_conflict()),
            ..Self::default()
        }
    }

    /// Counts the questions with one kind of change, or all of them if `only` is `None`.
    pub fn count(&self, only: Option<ImportChange>) -> usize {
        self.changes.iter().filter(|(change, _)| only.is_none_or(|only| only == **change)).map(|(_, count)| count).sum()
    }

    pub fn sheets(&self) -> impl Iterator<Item = &Sheet> {
        self.sheet.iter().chain(&self.other_sheets)
    }

    pub fn changed(&self) -> usize {
        self.changes.iter().filter(|(change, _)| change.is_changed()).map(|(_, count)| count).sum()
    }
}
