//! Says what a file is when it cannot be read, and what to do about it.

use super::{
    Files,
    archive::{extension_of, name_of},
    pattern::pattern,
};
use crate::domain::image::ImageType;

const AS_DOCUMENT: &str = "save it as .docx, or paste its text";
const AS_WORKBOOK: &str = "save it as .xlsx or CSV";

fn cannot(kind: &str, remedy: &str) -> String {
    format!("{kind} cannot be read; {remedy}")
}

/// Recognizes a file that is neither text nor a zip by its first bytes.
pub fn by_signature(bytes: &[u8]) -> Option<String> {
    let starts = |signatures: &[&[u8]]| signatures.iter().any(|signature| bytes.starts_with(signature));
    Some(match () {
        () if starts(&[b"%PDF-"]) => cannot("a PDF", "open it in Word and save it as .docx, or copy it as plain text"),
        () if starts(&[b"{\\rtf"]) => cannot("an RTF document", AS_DOCUMENT),
        () if starts(&[b"\x1f\x8b"]) => {
            cannot("a gzip file or Moodle backup", "unpack it, or export the questions as Moodle XML")
        }
        () if starts(&[b"7z\xbc\xaf", b"Rar!\x1a"]) => cannot("a 7z or RAR archive", "make a zip instead"),
        () if starts(&[b"SQLite format 3\0"]) => cannot("a database", "export its questions as CSV"),
        () if !starts(&[b"<"]) && ImageType::of(bytes).is_some() => {
            cannot("a picture", "its questions need to be typed")
        }
        () => return None,
    })
}

/// Recognizes a document or a package that is stored as a zip.
pub fn by_parts(files: &Files) -> Option<String> {
    let has = |path: &str| files.contains_key(path);
    Some(match () {
        () if has("ppt/presentation.xml") => cannot("a PowerPoint presentation", "paste its text instead"),
        () if has("xl/workbook.bin") => cannot("a binary Excel workbook", AS_WORKBOOK),
        () if has("content.xml") && has("mimetype") => cannot("an OpenDocument text or presentation", AS_DOCUMENT),
        () if has("Index/Document.iwa") => cannot("a Pages or Numbers file", "export it as .docx or .xlsx"),
        () if has("collection.anki2") || has("collection.anki21b") => {
            cannot("an Anki deck", "export its notes as plain text")
        }
        () if has("h5p.json") => cannot("an H5P package", "paste its questions instead"),
        () if has("moodle_backup.xml") => cannot("a Moodle backup", "export the questions as Moodle XML"),
        () => return None,
    })
}

/// Recognizes an XML or HTML document by its first element.
pub fn by_root(root: &str) -> Option<String> {
    Some(match root {
        "assessmenttest" | "qti-assessment-test" | "manifest" => {
            "this file only lists questions that are in other files; import the whole package, as a zip".into()
        }
        "workbook" => cannot("an Excel 2003 XML spreadsheet", AS_WORKBOOK),
        "html" => cannot("a web page", "paste its text, or open it and save it as .docx or .xlsx"),
        "pool" => cannot("a Blackboard 5 pool", "export it again as QTI"),
        _ => return None,
    })
}

pub fn is_yaml(name: &str) -> bool {
    matches!(&*extension_of(name), "yaml" | "yml")
}

pub fn yaml(name: &str, text: &str) -> &'static str {
    if name_of(name) == "bank.yaml" || pattern!("(?m)^(objectives|domains):").is_match(text) {
        "this is one file of a Cutscore bank; import the folder that holds its bank.yaml, or a zip of that folder"
    } else {
        "YAML is read only as a Cutscore bank, which is a folder with a bank.yaml; convert these questions to JSON or CSV"
    }
}

/// Says why a folder or a zip has nothing to read.
pub fn folder(files: &Files) -> String {
    if let Some(path) = files.keys().find(|path| name_of(path) == "bank.yaml") {
        return format!("the bank is at {path}; import the folder that holds that file");
    }
    if files.keys().any(|path| is_yaml(path)) {
        return "there is no bank.yaml here, and other YAML files are not read without one; for a Cutscore bank add it, \
                and otherwise convert the questions to JSON or CSV".into();
    }
    let cause = files
        .iter()
        .filter(|(_, bytes)| ImageType::of(bytes).is_none())
        .find_map(|(path, bytes)| Some(format!(" ({path}: {})", by_signature(bytes)?)));
    format!("there is no bank.yaml here, and no file of questions{}", cause.unwrap_or_default())
}
