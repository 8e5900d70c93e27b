//! Reads D2L Brightspace's CSV, in which a question is a block of rows that each start with a field's name.

use super::grid::{Grid, Row};
use crate::{
    domain::question::QuestionKind,
    formats::{
        draft::{Collector, Draft, Images, LineError, TypedAnswer},
        text::{Markup, excerpt, image, paragraphs},
    },
};

/// The fields that set marks and layout, and have no meaning here.
const IGNORED: [&str; 5] = ["points", "difficulty", "scoring", "inputbox", "initialtext"];

fn is_field(row: &Row, name: &str) -> bool {
    row.cell(0).eq_ignore_ascii_case(name)
}

fn is_flag(cell: &str) -> bool {
    matches!(&*cell.to_lowercase(), "" | "html" | "not html")
}

pub fn fits(grid: &Grid) -> bool {
    grid.rows.iter().take(50).any(|row| is_field(row, "newquestion") && !row.cell(1).is_empty())
}

pub fn read(grid: &Grid, images: Images<'_>, out: &mut Collector) -> Result<(), LineError> {
    let mut rows = super::shown_rows(&grid.rows, out);
    rows.retain(|row| !row.cell(0).starts_with("//"));
    for block in rows.chunk_by(|_, next| !is_field(next, "newquestion")) {
        let line = block[0].line;
        if is_field(block[0], "newquestion") {
            let stem = block.iter().find(|row| is_field(row, "questiontext")).map_or("", |row| row.cell(1));
            Reader { draft: Draft::new(line), rows: block, markup: Markup::guess(stem, false), images }.read(out);
        } else {
            out.warn(line, "the rows before the first NewQuestion were left out");
        }
        out.check_question_limit(0, line)?;
    }
    Ok(())
}

struct Reader<'a> {
    draft: Draft,
    rows: &'a [&'a Row],
    /// For the texts that are not marked as HTML.
    markup: Markup,
    images: Images<'a>,
}

impl<'a> Reader<'a> {
    fn rows(&self, name: &str) -> Vec<&'a Row> {
        self.rows.iter().copied().filter(|row| is_field(row, name)).collect()
    }

    /// The cell after a text may say that it is HTML.
    fn text(&mut self, row: &Row, column: usize) -> String {
        let markup = if row.cell(column + 1).eq_ignore_ascii_case("html") { Markup::Html } else { self.markup };
        self.draft.text(markup, row.cell(column), self.images)
    }

    /// Returns the feedback that follows a text, with or without a cell between them that says whether that is HTML.
    fn feedback(&mut self, row: &Row, text: usize) -> String {
        let has_flag = is_flag(row.cell(text + 1));
        if !has_flag && row.cells[text + 1].starts_with(|first: char| first == ' ' || first.is_ascii_digit()) {
            self.report_comma(row);
        }
        self.text(row, text + 1 + usize::from(has_flag))
    }

    fn report_comma(&mut self, row: &Row) {
        self.draft.fail(format!("line {} has a cell too many; put quotes around a text that holds a comma", row.line));
    }

    fn weight(&mut self, row: &Row) -> f64 {
        let written = row.cell(1).trim_end_matches('%');
        let weight =
            if written.is_empty() { Some(0.0) } else { written.parse().ok().filter(|weight: &f64| weight.is_finite()) };
        if weight.is_none() {
            self.draft.fail(format!("the weight {} on line {} is not a number", excerpt(written), row.line));
        }
        weight.unwrap_or(0.0)
    }

    fn read(mut self, out: &mut Collector) {
        let line = self.draft.line;
        let answer_fields: &[&str] = match &*self.rows[0].cell(1).to_uppercase() {
            "MC" => self.options(false),
            "MS" => self.options(true),
            "TF" => self.true_or_false(),
            "M" => self.pairs(),
            "O" => self.steps(),
            "SA" if self.rows("answer").iter().all(|row| is_pattern(row)) => {
                return out.skip(line, "regular-expression");
            }
            "SA" => self.short_answers(),
            "WR" | "LA" => return out.skip(line, "written-response"),
            other => return out.skip(line, other),
        };
        self.draft.question.id = self.rows("id").first().map_or("", |row| row.cell(1)).into();
        self.draft.name = self.rows("title").first().map_or("", |row| row.cell(1)).into();
        for row in &self.rows[1..] {
            let text = match &*row.cell(0).to_lowercase() {
                "id" | "title" => continue,
                "image" if !row.cell(1).is_empty() => {
                    self.draft.text(Markup::Markdown, &image("", row.cell(1)), self.images)
                }
                "questiontext" | "hint" | "feedback" => {
                    if !is_flag(row.cell(2)) {
                        self.report_comma(row);
                    }
                    self.text(row, 1)
                }
                name if name == "image" || IGNORED.contains(&name) || answer_fields.contains(&name) => continue,
                _ => {
                    self.draft.warn(format!(
                        "line {}, which starts with “{}”, was left out",
                        row.line,
                        excerpt(row.cell(0))
                    ));
                    continue;
                }
            };
            let question = &mut self.draft.question;
            let field = match &*row.cell(0).to_lowercase() {
                "hint" => &mut question.trap,
                "feedback" => &mut question.explanation,
                _ => &mut question.stem,
            };
            *field = paragraphs([&*field, &text]);
        }
        out.add(self.draft);
    }

    /// This and the other types' methods return the names of the fields that they read.
    fn options(&mut self, pick_several: bool) -> &'static [&'static str] {
        let mut credits = Vec::new();
        for row in self.rows("option") {
            credits.push(self.weight(row));
            let text = self.text(row, 2);
            let why = self.feedback(row, 2);
            self.draft.add_option(text, why);
        }
        self.draft.set_credits(&credits, pick_several);
        &["option"]
    }

    fn true_or_false(&mut self) -> &'static [&'static str] {
        let credits = ["True", "False"].map(|word| {
            let row = self.rows(word).pop();
            let why = row.map(|row| self.text(row, 2)).unwrap_or_default();
            self.draft.add_option(word.into(), why);
            row.map_or(0.0, |row| self.weight(row))
        });
        self.draft.set_credits(&credits, false);
        &["true", "false"]
    }

    fn pairs(&mut self) -> &'static [&'static str] {
        let mut options = std::collections::BTreeMap::new();
        for row in self.rows("choice") {
            let option = self.text(row, 2);
            self.draft.add_pair(String::new(), option.clone());
            options.insert(row.cell(1), option);
        }
        for row in self.rows("match") {
            let prompt = self.text(row, 2);
            match options.get(row.cell(1)) {
                Some(option) => self.draft.add_pair(prompt, option.clone()),
                None => self.draft.fail(format!("the match on line {} names no choice", row.line)),
            }
        }
        &["choice", "match"]
    }

    fn steps(&mut self) -> &'static [&'static str] {
        self.draft.question.kind = QuestionKind::Ordering;
        for row in self.rows("item") {
            let text = self.text(row, 1);
            let why = self.feedback(row, 1);
            self.draft.add_option(text, why);
        }
        self.draft.set_key(&Vec::from_iter(0..self.draft.question.options.len()));
        &["item"]
    }

    fn short_answers(&mut self) -> &'static [&'static str] {
        let (patterns, texts): (Vec<&Row>, Vec<&Row>) =
            self.rows("answer").into_iter().partition(|row| is_pattern(row));
        for row in patterns {
            self.draft.warn(format!("the regular expression {} was left out", excerpt(row.cell(2))));
        }
        let answers = texts.into_iter().map(|row| TypedAnswer {
            text: row.cell(2).into(),
            credit: self.weight(row),
            feedback: String::new(),
        });
        let answers = answers.collect();
        self.draft.set_typed(QuestionKind::Text, answers);
        &["answer"]
    }
}

/// An answer that is marked as a regular expression, but has nothing special in it, is plain text.
fn is_pattern(answer: &Row) -> bool {
    answer.cell(3).eq_ignore_ascii_case("regexp")
        && answer.cell(2).contains(['\\', '[', '(', '|', '*', '+', '?', '^', '$', '{'])
}
