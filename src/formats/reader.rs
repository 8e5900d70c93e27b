//! The entry point for reading: turns a file or a folder in any format into a `Reading`.

use std::{cell::RefCell, collections::BTreeSet};

use encoding_rs::Encoding;

use super::{
    ColumnMap, Files, Format, MAX_FILE_BYTES, MAX_TOTAL_BYTES, Preview, Reading, aiken,
    archive::{is_zip, join, unzip},
    decode::decode,
    detect::{by_name, detect},
    docx,
    draft::{Collector, Images, LineError, no_images},
    gift, json,
    markdown::{self, Origin},
    moodle, office, package, qti, qti2,
    sheet::{self, delimited, grid},
    unreadable,
    workbook::{ods, xls, xlsx},
    xml,
};
use crate::domain::finding::Finding;

#[derive(Clone, Copy)]
pub enum Input<'a> {
    File {
        name: &'a str,
        bytes: &'a [u8],
    },
    /// A native bank, an unpacked QTI package, or question files with their images.
    Folder(&'a Files),
}

/// Settings that an author can supply when they cannot be detected from the file.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub format: Option<Format>,
    /// The number of the first option, 0 or 1, for keys that are numbers.
    pub key_base: Option<u8>,
    /// A byte-order mark overrides it.
    pub encoding: Option<&'static Encoding>,
    pub columns: Option<ColumnMap>,
}

/// Parses an encoding's name, as given to `--encoding` or in a form.
pub fn parse_encoding(label: &str) -> Result<&'static Encoding, String> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| format!("`{label}` is not an encoding, such as utf-8, windows-1252 or shift_jis"))
}

pub fn read(input: Input<'_>, options: &ReadOptions) -> Reading {
    let (name, read) = match input {
        Input::File { name, bytes } => (name, read_file(name, bytes, options)),
        Input::Folder(files) if files.values().map(|file| file.len() as u64).sum::<u64>() > MAX_TOTAL_BYTES => (
            ".",
            Err(LineError::new(1, format!("the folder holds more than {} MiB, the limit", MAX_TOTAL_BYTES >> 20))),
        ),
        Input::Folder(files) => (".", Ok(package::read(".", files, options))),
    };
    read.unwrap_or_else(|error| failed_reading(options.format, name, error))
}

/// Returns a `Reading` with one error and no questions, for an input that cannot be used at all.
pub(super) fn failed_reading(format: Option<Format>, file: &str, error: LineError) -> Reading {
    let errors = vec![Finding::new(file, error.line, error.message)];
    Reading { format: format.map_or("unknown", Format::name), errors, ..Reading::default() }
}

enum Contents {
    Text,
    Workbook(Workbook),
    Document(Files),
    Archive(Files),
}

struct Workbook {
    format: Format,
    grids: Vec<grid::Grid>,
    /// Its unzipped parts, among which are its pictures.
    parts: Files,
}

fn open(bytes: &[u8]) -> Result<Contents, LineError> {
    let refuse = |message: String| LineError::new(1, message);
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(refuse(format!("the file is over the limit of {} MiB", MAX_FILE_BYTES >> 20)));
    }
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        let grids = xls::read(&xls::stream(bytes).map_err(|cause| LineError::new(1, cause))?)?;
        return Ok(Contents::Workbook(Workbook { format: Format::Xls, grids, parts: Files::new() }));
    }
    if !is_zip(bytes) {
        return unreadable::by_signature(bytes).map_or(Ok(Contents::Text), |cause| Err(refuse(cause)));
    }
    let parts = unzip(bytes).map_err(refuse)?;
    if parts.contains_key(xlsx::WORKBOOK) {
        Ok(Contents::Workbook(Workbook { format: Format::Xlsx, grids: xlsx::read(&parts)?, parts }))
    } else if parts
        .get("mimetype")
        .is_some_and(|kind| kind.starts_with(b"application/vnd.oasis.opendocument.spreadsheet"))
    {
        Ok(Contents::Workbook(Workbook { format: Format::Ods, grids: ods::read(&parts)?, parts }))
    } else if docx::main_part(&parts).is_some() {
        Ok(Contents::Document(parts))
    } else {
        unreadable::by_parts(&parts).map_or(Ok(Contents::Archive(parts)), |cause| Err(refuse(cause)))
    }
}

fn read_file(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Reading, LineError> {
    let mut source = Source::new(name, options);
    let read = match open(bytes)? {
        Contents::Archive(files) => return Ok(package::read(name, &files, options)),
        contents => source.read_contents(contents, bytes, &Origin::default(), &no_images),
    };
    Ok(match read {
        Ok(()) => source.finish(),
        Err(error) => failed_reading(source.format, name, error),
    })
}

/// Reads one or more files into one bank.
pub(super) struct Source<'a> {
    pub out: Collector,
    /// The format of the last file that was read.
    pub format: Option<Format>,
    options: &'a ReadOptions,
    seen: qti::Seen,
}

impl<'a> Source<'a> {
    pub fn new(name: &str, options: &'a ReadOptions) -> Self {
        Self { out: Collector::new(name), format: options.format, options, seen: qti::Seen::default() }
    }

    pub fn finish(mut self) -> Reading {
        self.seen.warn_of_missing_banks(&mut self.out);
        self.out.finish(self.format.map_or("unknown", Format::name))
    }

    pub fn read(&mut self, bytes: &[u8], origin: &Origin<'_>, images: Images<'_>) -> Result<(), LineError> {
        self.read_contents(open(bytes)?, bytes, origin, images)
    }

    fn read_contents(
        &mut self,
        contents: Contents,
        bytes: &[u8],
        origin: &Origin<'_>,
        images: Images<'_>,
    ) -> Result<(), LineError> {
        let options = self.options;
        let out = &mut self.out;
        if options.key_base.is_some_and(|base| base > 1) {
            return Err(LineError::new(1, "--key-base is 0 or 1"));
        }
        out.is_loose_text = false;
        let decoded = match contents {
            Contents::Text => decode(bytes, options.encoding)?,
            Contents::Archive(_) => return Err(LineError::new(1, "an archive within an archive is not read")),
            Contents::Workbook(Workbook { format, grids, parts }) => {
                self.format = Some(format);
                return sheet::read(
                    &grids,
                    options,
                    &|path| office::picture(&parts, path).or_else(|| images(path)),
                    out,
                );
            }
            Contents::Document(parts) => {
                self.format = Some(Format::Docx);
                return docx::read(&parts, options, out);
            }
        };
        let text = &decoded.text;
        let mapped = || options.columns.as_ref().map(|_| sheet::plain_format(text));
        let format = options.format.or_else(mapped).map_or_else(|| detect(&out.file, text), Ok);
        let format = *self.format.insert(format.map_err(|message| LineError::new(1, message))?);
        decoded.warning.into_iter().for_each(|warning| out.warn(warning.line, warning.message));
        out.is_loose_text = matches!(format, Format::Markdown | Format::Aiken | Format::Gift);
        match format {
            Format::Native => {
                Err(LineError::new(1, "a native bank is a folder, or a zip of one, that holds bank.yaml"))
            }
            Format::Xlsx | Format::Xls | Format::Ods | Format::Docx => {
                Err(LineError::new(1, format!("this is text, and not in the format {}", format.name())))
            }
            Format::UdemyCsv | Format::Csv | Format::Tsv | Format::Blackboard | Format::D2l => {
                sheet::read(&[delimited::read(text)?], options, images, out)
            }
            Format::Markdown => markdown::read(text, origin, options, images, out),
            Format::Aiken => aiken::read(text, options, images, out),
            Format::Gift => gift::read(text, images, out),
            Format::MoodleXml => moodle::read(text, images, out),
            Format::Qti if xml::root_name(text).is_some_and(|root| qti2::ITEMS.contains(&&*root)) => {
                qti2::read(text, images, out)
            }
            Format::Qti => qti::read(text, images, &mut self.seen, out),
            Format::Json | Format::JsonLines => json::read(text, options, images, out),
        }
    }
}

/// Returns the first rows of a spreadsheet's sheets, each with the column mapping that would be used for it. Any other
/// file has none.
pub fn preview(bytes: &[u8], options: &ReadOptions) -> Vec<Preview> {
    match open(bytes) {
        Ok(Contents::Text) => decode(bytes, options.encoding)
            .map(|decoded| sheet::previews(&[delimited::start(&decoded.text)]))
            .unwrap_or_default(),
        Ok(Contents::Workbook(workbook)) => sheet::previews(&workbook.grids),
        Ok(Contents::Document(_) | Contents::Archive(_)) | Err(_) => Vec::new(),
    }
}

/// Returns the images that a single Markdown file links to, as paths within its folder. To import them, pass the file
/// and the images that exist as one `Input::Folder`. The list is empty for other formats.
pub fn linked_images(name: &str, bytes: &[u8], options: &ReadOptions) -> Vec<String> {
    let may_be_markdown = options.format.or(by_name(name)).is_none_or(|format| format == Format::Markdown);
    let text = (may_be_markdown && bytes.len() as u64 <= MAX_FILE_BYTES).then(|| decode(bytes, options.encoding).ok());
    let Some(text) = text.flatten().map(|decoded| decoded.text) else { return Vec::new() };
    let paths = RefCell::new(BTreeSet::new());
    let record_path = |path: &str| {
        paths.borrow_mut().extend(join("", path).filter(|path| !path.is_empty()));
        None
    };
    if options.format.or_else(|| detect(name, &text).ok()) == Some(Format::Markdown) {
        // Errors are ignored here, because they are reported when the file is read for its questions.
        markdown::read(&text, &Origin::default(), options, &record_path, &mut Collector::new(name)).ok();
    }
    paths.into_inner().into_iter().collect()
}

/// Returns the sheets of a workbook, or a delimited text as one sheet.
pub(super) fn grids(bytes: &[u8]) -> Result<Vec<grid::Grid>, LineError> {
    match open(bytes)? {
        Contents::Text => Ok(vec![delimited::read(&decode(bytes, None)?.text)?]),
        Contents::Workbook(workbook) => Ok(workbook.grids),
        Contents::Document(_) | Contents::Archive(_) => {
            Err(LineError::new(1, "this is not a spreadsheet; save it as .xlsx or CSV"))
        }
    }
}
