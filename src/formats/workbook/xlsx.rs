//! Reads an Excel workbook in the XLSX format.

use std::collections::HashSet;

use super::{ERROR_CELL, Formats, pictures, truth};
use crate::formats::{
    Files,
    draft::LineError,
    office::{Links, each, switch, value},
    pattern::pattern,
    sheet::grid::{Budget, Grid},
    text::{Run, Script, Style, join_runs},
    xml::Element,
};

pub const WORKBOOK: &str = "xl/workbook.xml";

struct Reader<'a> {
    parts: &'a Files,
    strings: Vec<String>,
    formats: Formats,
    /// The pictures that are placed in cells, by the number that such a cell gives, less one.
    cell_pictures: Vec<String>,
    budget: Budget,
}

pub fn read(parts: &Files) -> Result<Vec<Grid>, LineError> {
    let links = Links::of(parts, WORKBOOK)?;
    let mut reader = Reader {
        parts,
        strings: Vec::new(),
        formats: formats(parts, links.of_kind("styles"))?,
        cell_pictures: pictures::in_cells(parts)?,
        budget: Budget::default(),
    };
    each(parts, links.of_kind("sharedStrings"), &["si"], |_, string| {
        reader.strings.push(text(string));
        reader.budget.spend(1, 1)
    })?;
    let mut grids = Vec::new();
    // A workbook could point many sheet names at one part, which would then be read many times.
    let mut seen = HashSet::new();
    each(parts, WORKBOOK, &["workbookpr", "sheet"], |_, element| {
        let path = links.target(element.attribute("id"));
        if matches!(element.attribute("date1904"), "1" | "true") {
            reader.formats.count_from_1904();
        } else if element.name == "sheet" && seen.insert(path.to_owned()) {
            let is_hidden = matches!(element.attribute("state"), "hidden" | "veryHidden");
            let mut grid = Grid { name: element.attribute("name").into(), is_hidden, ..Grid::default() };
            reader.sheet(path, &mut grid, &mut seen)?;
            grids.push(grid);
        }
        Ok(())
    })?;
    Ok(grids)
}

fn formats(parts: &Files, path: &str) -> Result<Formats, LineError> {
    let mut formats = Formats::default();
    each(parts, path, &["numfmt", "xf"], |outer, element| {
        let id = element.attribute("numfmtid").parse().unwrap_or(0);
        match outer.last().map(|parent| &*parent.name) {
            Some("numfmts") => drop(formats.codes.insert(id, element.attribute("formatcode").to_owned())),
            Some("cellxfs") => formats.styles.push(id),
            _ => {}
        }
        Ok(())
    })?;
    Ok(formats)
}

/// Reads a string, which is one `t` element or a list of formatted runs.
fn text(string: &Element) -> String {
    let run = |run: &Element| {
        let style = run.child("rpr").map(|font| Style {
            bold: switch(font, "b") == Some(true),
            italic: switch(font, "i") == Some(true),
            underline: switch(font, "u") == Some(true),
            strike: switch(font, "strike") == Some(true),
            script: Script::parse(value(font, "vertalign")),
            ..Style::default()
        });
        Run { text: run.child("t").map(words).unwrap_or_default(), style: style.unwrap_or_default() }
    };
    match string.child("r") {
        Some(_) => join_runs(&[string].into_iter().chain(string.children("r")).map(run).collect::<Vec<_>>()),
        None => string.child("t").map(words).unwrap_or_default(),
    }
}

/// Excel writes a character that XML cannot hold as `_x000D_`.
fn words(element: &Element) -> String {
    let character = |code: &regex::Captures<'_>| {
        let character = u32::from_str_radix(&code[1], 16).ok().and_then(char::from_u32);
        character.filter(|ch| !ch.is_control() || matches!(ch, '\n' | '\t')).map(String::from).unwrap_or_default()
    };
    pattern!("_x([0-9A-Fa-f]{4})_").replace_all(&element.text(), character).into_owned()
}

/// Parses a reference such as `B7` into its line, from 1, and its column, from 0.
fn position(reference: &str) -> Option<(usize, usize)> {
    let (letters, digits) = reference.split_at(reference.find(|ch: char| ch.is_ascii_digit()).filter(|at| *at <= 3)?);
    let column =
        letters.bytes().try_fold(0, |column, letter| Some(26 * column + usize::from(letter.checked_sub(b'@')?)))?;
    Some((digits.parse::<u32>().ok()? as usize, column.checked_sub(1)?))
}

impl Reader<'_> {
    fn sheet(&mut self, path: &str, grid: &mut Grid, seen: &mut HashSet<String>) -> Result<(), LineError> {
        let mut line = 0;
        let mut hidden = Vec::new();
        let mut merged = Vec::new();
        each(self.parts, path, &["row", "mergecell"], |outer, element| {
            if let Some((first, last)) = element.attribute("ref").split_once(':') {
                merged.extend(position(first).zip(position(last)));
            } else if outer.last().is_some_and(|parent| parent.name == "sheetdata") {
                line = element.attribute("r").parse::<u32>().map_or(line + 1, |line| line as usize);
                hidden.extend(matches!(element.attribute("hidden"), "1" | "true").then_some(line));
                self.row(element, line, grid)?;
            }
            Ok(())
        })?;
        grid.sort();
        hidden.into_iter().for_each(|line| grid.hide(line));
        for ((first, column), (last, _)) in merged {
            grid.fill_merged(first..=last, column, &mut self.budget)?;
        }
        let drawing = Links::of(self.parts, path)?.of_kind("drawing").to_owned();
        if seen.insert(drawing.clone()) {
            pictures::add_floating(self.parts, &drawing, grid)?;
        }
        Ok(())
    }

    fn row(&mut self, row: &Element, line: usize, grid: &mut Grid) -> Result<(), LineError> {
        let mut next = 0;
        for cell in row.children("c") {
            let column = position(cell.attribute("r")).map_or(next, |(_, column)| column);
            next = column + 1;
            let stored = cell.child("v").map(words).unwrap_or_default();
            let picture = cell
                .attribute("vm")
                .parse()
                .ok()
                .and_then(|number: usize| self.cell_pictures.get(number.checked_sub(1)?));
            let shown = match (picture, cell.attribute("t"), stored.trim()) {
                (Some(picture), ..) => picture.clone(),
                (_, "inlineStr", _) => cell.child("is").map(text).unwrap_or_default(),
                (_, kind, "") if kind != "str" && cell.child("f").is_some() => {
                    grid.warn(line, "a formula in this row has no saved result, so it was read as empty; open the workbook and save it");
                    String::new()
                }
                (_, "s", index) => {
                    index.parse().ok().and_then(|index: usize| self.strings.get(index)).cloned().unwrap_or_default()
                }
                (_, "b", flag) => truth(flag == "1"),
                (_, "e", _) => {
                    grid.warn(line, ERROR_CELL);
                    stored
                }
                (_, "" | "n", number) => match number.parse() {
                    Ok(number) => self.formats.show(number, cell.attribute("s").parse().unwrap_or(0)),
                    Err(_) => stored,
                },
                _ => stored,
            };
            grid.put(line, column, shown, &mut self.budget)?;
        }
        Ok(())
    }
}
