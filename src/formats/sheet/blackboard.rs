//! Reads Blackboard's upload format, in which each row starts with a question's type.

use super::grid::{Grid, Row};
use crate::formats::{
    draft::{Collector, Images, LineError},
    pattern::pattern,
    record::{Key, KeyRules, Record, Records, Slot},
    text::{Markup, excerpt},
};

const UNGRADABLE: [(&str, &str); 7] = [
    ("ESS", "essay"),
    ("SR", "short-response"),
    ("FIL", "file-response"),
    ("OP", "opinion"),
    ("FIB_PLUS", "several-blanks"),
    ("JUMBLED_SENTENCE", "jumbled-sentence"),
    ("QUIZ_BOWL", "quiz-bowl"),
];

/// Whether the first row, and most others, are Blackboard's. Other sheets may start their rows with `MC` too, but do not
/// follow each option with a verdict.
pub fn fits(grid: &Grid) -> bool {
    let is_question = |row: &&Row| match &*row.cell(0).to_uppercase() {
        "MC" | "MA" => verdict(row.cell(3)).is_some(),
        "TF" | "ORD" | "MAT" | "FIB" | "NUM" => row.cells.len() > 2,
        kind => UNGRADABLE.iter().any(|(code, _)| *code == kind),
    };
    let rows = &grid.rows[..grid.rows.len().min(50)];
    let has_other_choices = rows
        .iter()
        .filter(|row| matches!(row.cell(0), "MC" | "MA"))
        .any(|row| row.cells.iter().all(|cell| verdict(cell).is_none()));
    !has_other_choices
        && rows.iter().take(2).any(|row| is_question(&row))
        && 2 * rows.iter().filter(is_question).count() >= rows.len()
}

fn verdict(cell: &str) -> Option<bool> {
    pattern!("(?i)^(in)?correct$").captures(cell.trim()).map(|found| found.get(1).is_none())
}

pub fn read(grid: &Grid, images: Images<'_>, out: &mut Collector) -> Result<(), LineError> {
    let mut records = Records::default();
    for row in super::shown_rows(&grid.rows, out) {
        let kind = row.cell(0).to_uppercase();
        match UNGRADABLE.iter().find(|(code, _)| *code == kind) {
            Some((_, name)) => out.skip(row.line, name),
            None => match record(row, &kind) {
                Ok(record) => records.push(record, out)?,
                Err(message) => out.error(LineError::new(row.line, message)),
            },
        }
        out.check_question_limit(records.count(), row.line)?;
    }
    records.finish(KeyRules::default(), images, out);
    Ok(())
}

fn record(row: &Row, kind: &str) -> Result<Record, String> {
    let stem = row.cell(1);
    let mut record = Record { line: row.line, markup: Markup::rendered(stem), stem: stem.into(), ..Record::default() };
    let answers: Vec<&str> =
        (2..row.cells.len()).map(|column| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
    let written = || Key::Written(answers.iter().map(|answer| (*answer).to_owned()).collect());
    match kind {
        "MC" | "MA" => {
            let option = |pair: &[&str]| match pair.get(1).and_then(|cell| verdict(cell)) {
                Some(marked) => Ok(Slot { marked, ..Slot::new(pair[0]) }),
                None => Err(format!("the option “{}” is not followed by `correct` or `incorrect`", excerpt(pair[0]))),
            };
            record.slots = answers.chunks(2).map(option).collect::<Result<_, _>>()?;
            record.kind = if kind == "MC" { "single" } else { "multiple answer" }.into();
        }
        "TF" if pattern!("(?i)^(true|false|t|f)$").is_match(&answers.concat()) => record.key = written(),
        "TF" => return Err("the answer of a TF question is `true` or `false`".into()),
        "ORD" => {
            record.kind = "ordering".into();
            record.slots = answers.iter().map(|answer| Slot { marked: true, ..Slot::new(*answer) }).collect();
        }
        "MAT" if answers.len() % 2 == 1 => return Err("a MAT question lists pairs, and its last lacks a match".into()),
        "MAT" => record.pairs = answers.chunks(2).map(|pair| (pair[0].into(), pair[1].into())).collect(),
        "FIB" => (record.kind, record.key) = ("text".into(), written()),
        "NUM" => {
            record.kind = "numeric".into();
            record.key = Key::Written(vec![row.cell(2).into()]);
            record.tolerance = row.cell(3).into();
        }
        _ => return Err(format!("the row starts with “{}”, and not with a type such as MC", excerpt(row.cell(0)))),
    }
    Ok(record)
}
