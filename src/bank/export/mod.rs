//! Exporting an exam, in the native format or another tool's.

mod extract;

use sqlx::PgPool;

use crate::{
    domain::named::named_enum,
    formats::{self, Files, export, native},
    platform::blocking,
};

named_enum! {
    /// A format that an exam can be written in.
    pub enum Target {
        Native = ("native", "Cutscore bank"),
        MoodleXml = ("moodle-xml", "Moodle XML"),
        Gift = ("gift", "GIFT"),
        UdemyCsv = ("udemy-csv", "Udemy CSV"),
        Qti = ("qti", "QTI"),
        Paper = ("paper", "Printable paper"),
        AnswerKey = ("answer-key", "Answer key"),
    }
}

impl Target {
    /// Returns the extension and media type that an export has as a single file.
    pub fn file_type(self) -> (&'static str, &'static str) {
        match self {
            Self::Paper | Self::AnswerKey => ("html", "text/html; charset=utf-8"),
            Self::Native | Self::Qti => ("zip", "application/zip"),
            Self::MoodleXml => ("xml", "application/xml"),
            Self::Gift => ("gift", "text/plain; charset=utf-8"),
            Self::UdemyCsv => ("csv", "text/csv; charset=utf-8"),
        }
    }
}

pub enum Contents {
    File(Vec<u8>),
    Folder(Files),
    /// Files that are always zipped.
    Package(Files),
}

pub struct Exported {
    pub contents: Contents,
    /// How many questions the exam has in use.
    pub questions: usize,
    pub losses: Vec<export::Loss>,
}

/// Returns `None` if there is no such exam.
pub async fn export(pool: &PgPool, code: &str, target: Target) -> sqlx::Result<Option<Exported>> {
    let Some(extract) = extract::load(pool, code).await? else { return Ok(None) };
    let write = move || {
        let file = |written: export::Export| (Contents::File(written.bytes), written.losses);
        let bank = &extract.bank;
        let (contents, mut losses) = match target {
            Target::Native => {
                let mut files = native::write(bank);
                extract.manifest.add_to(&mut files);
                (Contents::Folder(files), Vec::new())
            }
            Target::MoodleXml => file(export::write_moodle_xml(bank)),
            Target::Qti => {
                let (files, losses) = export::write_qti(bank);
                (Contents::Package(files), losses)
            }
            Target::Paper => file(export::write_paper(bank)),
            Target::AnswerKey => file(export::write_answer_key(bank)),
            Target::Gift => file(export::write_gift(bank)),
            Target::UdemyCsv => file(export::write_udemy_csv(bank)),
        };
        if !extract.withdrawn.is_empty() {
            losses.push(export::Loss {
                what: "questions quarantined or retired on the site",
                questions: extract.withdrawn,
            });
        }
        Exported { contents, questions: bank.questions().count(), losses }
    };
    Ok(Some(blocking(write).await))
}

impl Contents {
    /// Returns the bytes of a single file. A folder is zipped.
    pub fn into_file(self) -> Result<Vec<u8>, zip::result::ZipError> {
        match self {
            Self::File(bytes) => Ok(bytes),
            Self::Folder(files) | Self::Package(files) => formats::zip(&files),
        }
    }
}
