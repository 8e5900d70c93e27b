//! Reads and writes question files. There is no I/O here: a reader takes bytes, and returns a bank and any errors.

mod aiken;
pub mod anki;
mod archive;
pub mod calendar;
pub mod check_output;
mod decode;
mod detect;
mod docx;
mod draft;
pub mod export;
mod freeform;
mod gift;
mod json;
mod markdown;
mod moodle;
pub mod native;
mod office;
mod package;
mod pattern;
mod qti;
mod qti2;
mod reader;
mod record;
pub mod responses;
pub mod roster;
pub mod share_card;
mod sheet;
pub mod table;
#[cfg(test)]
mod tests;
mod text;
mod unreadable;
mod workbook;
mod xml;

use std::collections::BTreeMap;

pub use self::{
    archive::{unzip, zip},
    detect::Format,
    draft::is_content_id,
    reader::{Input, ReadOptions, linked_images, parse_encoding, preview, read},
    record::Field,
    sheet::{ColumnMap, Preview, TEMPLATE_CSV, column_name},
};
use crate::domain::{bank::Bank, finding::Finding};

/// The largest file that is read.
pub const MAX_FILE_BYTES: u64 = 200 * 1024 * 1024;
/// The largest total size of a folder, or of an archive once it is decompressed.
pub const MAX_TOTAL_BYTES: u64 = 500 * 1024 * 1024;
pub const MAX_QUESTIONS: usize = 200_000;
pub const MAX_NESTING: usize = 64;

/// The contents of a folder or archive, by relative path with `/` between its parts.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The result of reading a file or folder. A question with an error is listed in `errors` and left out of `bank`.
#[derive(Debug, Default)]
pub struct Reading {
    /// The format's name, as `--format` spells it.
    pub format: &'static str,
    pub bank: Bank,
    pub skipped: Vec<Finding>,
    pub errors: Vec<Finding>,
    pub warnings: Vec<Finding>,
}
