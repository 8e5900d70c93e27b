//! Reads an OpenDocument spreadsheet, which stores each cell's text as it is shown.

use std::collections::HashMap;

use super::{ERROR_CELL, UNPLACED_PICTURES, picture, truth};
use crate::formats::{
    Files,
    draft::LineError,
    office::each,
    sheet::grid::{Budget, Grid},
    text::{Run, Script, Style, join_runs},
    xml::{Element, Node},
};

const MAX_SPACES: usize = 100;

#[derive(Default)]
struct Reader {
    /// The automatic styles' properties, by name.
    styles: HashMap<String, Style>,
    hidden_tables: std::collections::HashSet<String>,
    grids: Vec<Grid>,
    /// The line of the current sheet's last row.
    line: usize,
    /// Each merged cell's sheet, first line, last line and column.
    merged: Vec<[usize; 4]>,
    budget: Budget,
}

pub fn read(parts: &Files) -> Result<Vec<Grid>, LineError> {
    let mut reader = Reader::default();
    each(parts, "content.xml", &["style", "table-row", "shapes"], |outer, element| {
        match outer.iter().find(|outer| outer.name == "table") {
            Some(table) => reader.in_table(table, element)?,
            None => reader.style(element),
        }
        Ok(())
    })?;
    for [sheet, first, last, column] in reader.merged {
        reader.grids[sheet].fill_merged(first..=last, column, &mut reader.budget)?;
    }
    Ok(reader.grids)
}

fn count(element: &Element, attribute: &str) -> usize {
    element.attribute(attribute).parse::<u32>().map_or(1, |count| count.max(1) as usize)
}

impl Reader {
    fn style(&mut self, style: &Element) {
        let name = style.attribute("name").to_owned();
        if style.child("table-properties").is_some_and(|table| table.attribute("display") == "false") {
            self.hidden_tables.insert(name);
        } else if let Some(text) = style.child("text-properties") {
            let is_set = |attribute: &str| !matches!(text.attribute(attribute), "" | "none" | "normal");
            let script = match text.attribute("text-position") {
                position if position.starts_with("sub") || position.starts_with('-') => Script::Lowered,
                position if position.is_empty() || position.starts_with('0') => Script::Baseline,
                _ => Script::Raised,
            };
            let style = Style {
                bold: is_set("font-weight"),
                italic: is_set("font-style"),
                underline: is_set("text-underline-style"),
                strike: is_set("text-line-through-style"),
                script,
                ..Style::default()
            };
            self.styles.insert(name, style);
        }
    }

    fn in_table(&mut self, table: &Element, element: &Element) -> Result<(), LineError> {
        if self.grids.last().is_none_or(|grid| grid.name != table.attribute("name")) {
            let is_hidden = self.hidden_tables.contains(table.attribute("style-name"));
            self.grids.push(Grid { name: table.attribute("name").into(), is_hidden, ..Grid::default() });
            self.line = 0;
        }
        let sheet = self.grids.len() - 1;
        if element.name == "table-row" {
            return self.row(element, sheet);
        }
        self.grids[sheet].warn(1, UNPLACED_PICTURES);
        Ok(())
    }

    fn row(&mut self, row: &Element, sheet: usize) -> Result<(), LineError> {
        let first = self.line + 1;
        self.line += count(row, "number-rows-repeated");
        let mut cells = Vec::new();
        let mut pictures = Vec::new();
        let mut column = 0;
        for cell in row.elements() {
            let columns = column..column + count(cell, "number-columns-repeated");
            column = columns.end;
            if cell.attributes.iter().any(|(name, value)| name == "value-type" && value == "error") {
                self.grids[sheet].warn(first, ERROR_CELL);
            }
            if count(cell, "number-rows-spanned") > 1 {
                self.merged.push([sheet, first, first + count(cell, "number-rows-spanned") - 1, columns.start]);
            }
            for frame in cell.find(&["frame"]) {
                let path = frame.child("image").map_or("drawing", |image| image.attribute("href"));
                pictures.push((columns.start, picture(&frame.text_of("desc"), path)));
            }
            let text = self.text(cell);
            if cell.name == "table-cell" && !text.trim().is_empty() {
                cells.push((columns, text));
            }
        }
        let grid = &mut self.grids[sheet];
        for line in (first..=self.line).take_while(|_| !cells.is_empty()) {
            for (columns, text) in &cells {
                columns.clone().try_for_each(|column| grid.put(line, column, text.clone(), &mut self.budget))?;
            }
            if matches!(row.attribute("visibility"), "collapse" | "filter") {
                grid.hide(line);
            }
        }
        pictures.into_iter().for_each(|(column, picture)| grid.add_picture(first, column, picture));
        Ok(())
    }

    fn text(&self, cell: &Element) -> String {
        if !cell.attribute("boolean-value").is_empty() {
            return truth(cell.attribute("boolean-value") == "true");
        }
        let mut runs = Vec::new();
        for (index, paragraph) in cell.children("p").enumerate() {
            runs.extend((index > 0).then(|| Run::plain("\n")));
            self.runs(paragraph, Style::default(), &mut runs);
        }
        match cell.attribute("value") {
            "" => join_runs(&runs),
            // A program that writes a number may leave its display to the spreadsheet.
            value if runs.is_empty() => value.to_owned(),
            _ => join_runs(&runs).split_whitespace().collect::<Vec<_>>().join(" "),
        }
    }

    fn runs(&self, parent: &Element, style: Style, runs: &mut Vec<Run>) {
        for node in &parent.nodes {
            let text = match node {
                Node::Text(text) => text.clone(),
                Node::Element(element) => match &*element.name {
                    "s" => " ".repeat(count(element, "c").min(MAX_SPACES)),
                    "tab" => "\t".into(),
                    "line-break" => "\n".into(),
                    _ => {
                        self.runs(
                            element,
                            self.styles.get(element.attribute("style-name")).copied().unwrap_or(style),
                            runs,
                        );
                        continue;
                    }
                },
            };
            runs.push(Run { text, style });
        }
    }
}
