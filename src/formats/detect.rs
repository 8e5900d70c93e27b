//! Detects a text's format, by content first and file name second.

use super::{
    aiken, archive::extension_of, decode::sample, draft::Collector, freeform::prepare, gift, json, markdown,
    pattern::pattern, sheet, unreadable, xml,
};
use crate::domain::{
    finding::{Cause, Message},
    named::named_enum,
};

named_enum! {
    /// A format that questions are read from.
    pub enum Format {
        Native = ("native", "Cutscore bank"),
        UdemyCsv = ("udemy-csv", "Udemy practice test"),
        Csv = ("csv", "CSV spreadsheet"),
        Tsv = ("tsv", "Tab-separated spreadsheet"),
        Xlsx = ("xlsx", "Excel workbook"),
        Xls = ("xls", "Excel 97-2003 workbook"), Ods = ("ods", "OpenDocument spreadsheet"), Docx = ("docx", "Word document"), Blackboard = ("blackboard", "Blackboard text"), D2l = ("d2l", "D2L Brightspace CSV"), Markdown = ("markdown", "Markdown"),
        Aiken = ("aiken", "Aiken or pasted text"),
        Gift = ("gift", "GIFT"),
        MoodleXml = ("moodle-xml", "Moodle XML"),
        Qti = ("qti", "QTI"),
        Json = ("json", "JSON"),
        JsonLines = ("jsonl", "JSON Lines"),
    }
}

impl Format {
    pub fn is_workbook(self) -> bool {
        matches!(self, Self::Xlsx | Self::Xls | Self::Ods)
    }

    pub fn is_text(self) -> bool {
        !self.is_workbook() && !matches!(self, Self::Native | Self::Docx)
    }
}

pub fn by_name(name: &str) -> Option<Format> {
    match &*extension_of(name) {
        "md" | "markdown" | "mdx" => Some(Format::Markdown),
        "ndjson" => Some(Format::JsonLines),
        "tab" => Some(Format::Tsv),
        extension => Format::parse(extension),
    }
}

/// The error says why no format fits.
pub fn detect(name: &str, whole: &str) -> Result<Format, Message> {
    let text = sample(whole);
    let named = by_name(name).filter(|format| format.is_text());
    if whole.trim().is_empty() {
        return Err("the file is empty".into());
    }
    match xml::root_name(text).as_deref() {
        Some("quiz") if text.contains("<question") || named.is_none() && markdown::count(text) == 0 => {
            return Ok(Format::MoodleXml);
        }
        Some("questestinterop" | "assessmentitem" | "qti-assessment-item") => return Ok(Format::Qti),
        Some(root) => unreadable::by_root(root).map_or(Ok(()), Err)?,
        None => {}
    }
    if pattern!(r#"\A(\s|```jsonl?|//.*\n|/\*(?s:.*?)\*/)*(\[\s*(\{|\[|\]\s*\z)|\{\s*("|\}|//))"#).is_match(text)
        && (!text.trim_start().starts_with('`') || markdown::count(text) == 0)
    {
        return Ok(if json::is_lines(whole) || named == Some(Format::JsonLines) {
            Format::JsonLines
        } else {
            Format::Json
        });
    }
    if let Some(format) = sheet::format_by_header(text) {
        return Ok(format);
    }
    // Aiken-style questions in a Markdown file that has headings, fences or lists count as Markdown.
    let is_markdown = named == Some(Format::Markdown) && pattern!(r"(?m)^(#{1,6} |```|- )").is_match(text);
    let typed = if is_markdown { Format::Markdown } else { Format::Aiken };
    let gift = pattern!(gift::ANSWERS_START, r"|(?m)^(::.+::|\$CATEGORY:)").find_iter(text).count();
    let prepared = prepare(text, 1, &mut Collector::default());
    let counts = [
        (Format::Gift, gift),
        (typed, aiken::count(&prepared.text) + prepared.open.len()),
        (Format::Markdown, markdown::count(&prepared.text)),
    ];
    let best = counts
        .into_iter()
        .filter(|(_, count)| *count > 0)
        .max_by_key(|&(format, count)| (count, Some(format) == named));
    match (best, named) {
        (_, Some(Format::Csv | Format::Tsv)) | (None, None) if sheet::looks_like_rows(text) => {
            Ok(sheet::plain_format(text))
        }
        (Some((format, _)), _) | (None, Some(format)) => Ok(format),
        (None, None) if pattern!(r"(?m)^\s*\(?[Aa][.)、．].*\n\s*\(?[Bb][.)、．]").is_match(&prepared.text) => {
            Ok(Format::Aiken)
        }
        (None, None) if pattern!(gift::ANSWERS_START).is_match(whole) => Ok(Format::Gift),
        (None, None) if unreadable::is_yaml(name) => Err(unreadable::yaml(name, text).into()),
        (None, None) => {
            let formats = Format::ALL.iter().map(|format| format.name().to_owned()).collect();
            Err(Cause::UnknownFormat { formats }.into())
        }
    }
}
