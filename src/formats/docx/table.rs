//! Reads a Word table, which may list questions, lay out a question's parts, hold answers, or be part of a stem.

use super::{
    paragraph::{Line, Paragraphs},
    styles::is_colorful,
};
use crate::formats::{
    draft::LineError,
    freeform::{key_column, option_label, split_number},
    office::value,
    pattern::pattern,
    record::answer_line,
    sheet::{
        self,
        grid::{Budget, Grid},
    },
    text::{Markup, Run, embed, join_runs},
    xml::Element,
};

/// Word allows 63.
const MAX_COLUMNS: usize = 64;

type Cell = Vec<Line>;

#[derive(Default)]
pub struct Table {
    rows: Vec<Vec<Cell>>,
}

fn words(cell: &Cell) -> String {
    cell.iter().map(Line::text).collect::<Vec<_>>().join("\n").trim().to_owned()
}

fn formatted(cell: &Cell) -> String {
    cell.iter().map(|line| join_runs(&line.runs)).collect::<Vec<_>>().join("\n").trim().to_owned()
}

fn is_number(text: &str) -> bool {
    pattern!(r"^(?i:q|câu )?[0-9]{1,4}[.)]?$").is_match(text)
}

fn is_letters(text: &str) -> bool {
    pattern!(r"^(\(?[A-Ha-h][.)]?([, ]+[A-Ha-h])*|[A-H]{2,4}|(?i:t|true|false))$").is_match(text)
}

impl Table {
    pub fn add_row(&mut self, row: &Element, paragraphs: &mut Paragraphs<'_>) {
        let mut cells = Vec::new();
        for cell in row.find(&["tc"]) {
            let mut lines: Cell =
                cell.find(&["p"]).into_iter().flat_map(|paragraph| paragraphs.lines(paragraph)).collect();
            let properties = cell.child("tcpr");
            if properties
                .and_then(|cell| cell.child("shd"))
                .is_some_and(|shading| is_colorful(shading.attribute("fill")))
            {
                lines.iter_mut().flat_map(|line| &mut line.runs).for_each(|run| run.style.highlight = true);
            }
            cells.push(lines);
            let span = properties.and_then(|properties| value(properties, "gridspan").parse::<u8>().ok()).unwrap_or(1);
            cells.resize((cells.len() + usize::from(span.max(1)) - 1).min(MAX_COLUMNS).max(cells.len()), Cell::new());
        }
        self.rows.push(cells);
    }

    pub fn finish(self, lines: &mut Vec<Line>, grids: &mut Vec<Grid>) -> Result<(), LineError> {
        if self.rows.is_empty() {
            return Ok(());
        }
        let mut grid = Grid { name: format!("table {}", grids.len() + 1), ..Grid::default() };
        let mut budget = Budget::default();
        for (line, row) in (1..).zip(&self.rows) {
            row.iter()
                .enumerate()
                .try_for_each(|(column, cell)| grid.put(line, column, formatted(cell), &mut budget))?;
        }
        if sheet::lists_questions(&grid) {
            grids.push(grid);
        } else if let Some(answers) = self.answers() {
            lines.push(Line::plain("Answer key"));
            lines.extend(answers.into_iter().map(Line::plain));
        } else if self.is_layout() {
            lines.extend(self.into_lines());
        } else {
            lines.push(Line::plain(embed(&self.markdown()?)));
        }
        Ok(())
    }

    /// Returns a line for each answer, if the table pairs numbers with letters, side by side or one under the other.
    fn answers(&self) -> Option<Vec<String>> {
        let rows: Vec<Vec<String>> = self.rows.iter().map(|row| row.iter().map(words).collect()).collect();
        let is_pair = |(number, key): &(&String, &String)| is_number(number) && is_letters(key);
        let line = |(number, key): (&String, &String)| {
            format!("{}. {key}", number.trim_matches(|ch: char| !ch.is_ascii_digit()))
        };
        let beside: Vec<String> =
            rows.iter().flat_map(|row| row.iter().zip(row.iter().skip(1))).filter(is_pair).map(line).collect();
        let under: Vec<String> =
            rows.windows(2).flat_map(|pair| pair[0].iter().zip(&pair[1])).filter(is_pair).map(line).collect();
        let numbers = rows.iter().flatten().filter(|cell| is_number(cell)).count();
        let has_heading = rows[0].iter().any(|cell| pattern!("(?i)answer|key|đáp án|resp|答案").is_match(cell));
        let is_only_pairs = rows.iter().flatten().filter(|cell| !cell.is_empty()).count() <= 2 * numbers + 2;
        let counts_up = |answers: &[String]| {
            answers.iter().any(|answer| answer.starts_with("1. ")) && 2 * answers.len() > numbers.max(2)
        };
        let as_rows = || rows.iter().map(|row| format!("| {} |", row.join(" | ").replace('\n', " "))).collect();
        let is_listed = rows.len() > 2 && rows[1..].iter().all(|row| row.first().is_some_and(|cell| is_number(cell)));
        match () {
            () if is_listed
                && key_column(rows[0].iter().map(String::as_str)).is_some()
                && rows[1..].iter().any(|row| row.iter().any(|cell| is_letters(cell))) =>
            {
                Some(as_rows())
            }
            () if !has_heading && !is_only_pairs => None,
            () if under.len() > beside.len() => counts_up(&under).then_some(under),
            // With one answer in a row, the other cells explain it, and a key may be a word.
            () if beside.len() <= rows.len()
                && counts_up(&beside)
                && rows.iter().all(|row| row.iter().filter(|cell| is_number(cell)).count() < 2 || row.len() == 2) =>
            {
                Some(as_rows())
            }
            () => counts_up(&beside).then_some(beside),
        }
    }

    /// Whether it only positions text that could as well stand outside it.
    fn is_layout(&self) -> bool {
        let lines = || self.rows.iter().flatten().flatten().map(Line::text);
        let has_option =
            |position: usize| lines().any(|line| option_label(&line).is_some_and(|label| label.position == position));
        let first_cells: String = self
            .rows
            .iter()
            .filter_map(|row| row.iter().map(words).find(|cell| !cell.is_empty()))
            .filter(|cell| cell.len() == 1)
            .collect();
        let is_lettered = first_cells.to_lowercase().starts_with("abc")
            && self.rows[0].iter().any(|cell| matches!(&*words(cell), "A" | "a") || words(cell).ends_with('?'));
        let is_question =
            |line: String| answer_line(&line).is_some() || split_number(&line).is_some() && line.ends_with('?');
        self.rows.iter().all(|row| row.len() == 1)
            || has_option(0) && has_option(1)
            || is_lettered
            || lines().any(is_question)
    }

    /// A cell that holds only a label is joined to the next. Options that run down two columns are put in order.
    fn into_lines(self) -> Vec<Line> {
        let mut blocks: Vec<Cell> = Vec::new();
        for row in self.rows {
            let mut label: Vec<Run> = Vec::new();
            let mut cells = row.into_iter().filter(|cell| !words(cell).is_empty()).peekable();
            while let Some(mut cell) = cells.next() {
                let text = words(&cell);
                cell.retain(|line| !line.text().trim().is_empty());
                let is_label = is_number(&text)
                    || pattern!(r"^\(?[A-Za-z][.)]?$").is_match(&text)
                    || answer_line(&format!("{}: x", text.trim_end_matches(':'))) == Some("x");
                if is_label && label.is_empty() && cells.peek().is_some() {
                    let stop = if !text.ends_with(char::is_alphanumeric) {
                        ""
                    } else if text.len() > 1 && !is_number(&text) {
                        ":"
                    } else {
                        "."
                    };
                    label.push(Run { text: format!("{text}{stop} "), style: cell[0].runs[0].style });
                } else {
                    cell[0].runs.splice(..0, label.drain(..));
                    blocks.push(cell);
                }
            }
        }
        let position = |block: &Cell| option_label(&block[0].text()).map(|label| label.position);
        for options in
            blocks.chunk_by_mut(|left, right| position(left).is_some() && position(right).is_some_and(|next| next > 0))
        {
            options.sort_by_cached_key(position);
        }
        blocks.concat()
    }

    fn markdown(&self) -> Result<String, LineError> {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut lines = Vec::new();
        for row in &self.rows {
            let mut cells =
                row.iter().map(|cell| Markup::Plain.to_markdown(&formatted(cell))).collect::<Result<Vec<_>, _>>()?;
            cells.resize(width, String::new());
            let cells = cells.iter().map(|cell| pattern!(" *\n+").replace_all(cell, "<br>").replace('|', "\\|"));
            lines.push(format!("| {} |", cells.collect::<Vec<_>>().join(" | ")));
        }
        lines.insert(1, format!("|{}", " --- |".repeat(width)));
        Ok(format!("\n\n{}\n\n", lines.join("\n")))
    }
}
