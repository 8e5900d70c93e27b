//! Reads a Word document: turns it into the lines that a person would see, and reads those as typed text.

mod equation;
mod numbering;
mod paragraph;
mod styles;
mod symbols;
mod table;
mod text;

use self::{
    numbering::Numbering,
    paragraph::{Line, Paragraphs},
    styles::Styles,
    table::Table,
};
use super::{
    Files, ReadOptions, aiken,
    draft::{Collector, LineError},
    markdown::{self, Origin},
    office::{Links, each},
    sheet,
    text::excerpt,
};

/// Returns the path of the document's main part, if this is a Word document.
pub fn main_part(parts: &Files) -> Option<&'static str> {
    // Word on the web writes the second.
    ["word/document.xml", "word/document2.xml"].into_iter().find(|path| parts.contains_key(*path))
}

pub fn read(parts: &Files, options: &ReadOptions, out: &mut Collector) -> Result<(), LineError> {
    let path = main_part(parts).unwrap_or_default();
    let links = Links::of(parts, path)?;
    let styles = Styles::read(parts, links.of_kind("styles"))?;
    let numbering = Numbering::read(parts, links.of_kind("numbering"))?;
    let mut paragraphs = Paragraphs::new(&links, &styles, numbering);
    let mut lines: Vec<Line> = Vec::new();
    let mut grids = Vec::new();
    let mut table = Table::default();
    each(parts, path, &["p", "tr", "tblpr"], |outer, element| {
        if element.name != "tr" {
            std::mem::take(&mut table).finish(&mut lines, &mut grids)?;
        }
        match &*element.name {
            _ if outer.iter().any(|outer| outer.name == "fallback") => {}
            "p" => lines.extend(paragraphs.lines(element)),
            "tr" => table.add_row(element, &mut paragraphs),
            _ => {}
        }
        paragraphs.check_size()
    })?;
    table.finish(&mut lines, &mut grids)?;
    paragraphs.warnings.into_iter().for_each(|warning| out.warn(1, warning));

    let images = |path: &str| super::office::picture(parts, path);
    let counts_from_1 = text::letter_list_options(&mut lines);
    let options =
        &ReadOptions { key_base: options.key_base.or(counts_from_1.then_some(1)), columns: None, ..options.clone() };
    let text: String = lines.iter().flat_map(|line| [text::of_line(line), "\n".into()]).collect();
    let typed = aiken::count(&text);
    if !grids.is_empty() {
        sheet::read(&grids, options, &images, out)?;
        if typed == 0 {
            let start = Some(text.trim()).filter(|text| !text.is_empty()).map(excerpt);
            let start = start.map(|start| if start.is_empty() { "(a picture)".into() } else { start });
            start
                .into_iter()
                .for_each(|start| out.warn(1, format!("the text outside the tables was left out: “{start}”")));
            return Ok(());
        }
    }
    out.line_starts = text.lines().map(excerpt).collect();
    out.is_loose_text = true;
    // People paste Markdown into Word as it is.
    let read = match markdown::count(&text) > typed {
        true => markdown::read(&text, &Origin::default(), options, &images, out),
        false => aiken::read(&text, options, &images, out),
    };
    out.line_starts.clear();
    read
}
