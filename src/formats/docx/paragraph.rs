//! Reads a Word paragraph as lines of formatted runs, with its automatic number, pictures and equations.

use std::collections::BTreeSet;

use super::{
    equation,
    numbering::Numbering,
    styles::{ListPlace, Styles, is_colorful},
    symbols::{is_symbol_font, symbol},
};
use crate::formats::{
    MAX_FILE_BYTES,
    draft::LineError,
    office::{Links, switch, value},
    text::{Run, Style, embed, image, math},
    xml::Element,
};

#[derive(Clone, Default)]
pub struct Line {
    /// If the line starts an item of a list, its first run is the label.
    pub runs: Vec<Run>,
    pub list: Option<ListPlace>,
}

impl Line {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { runs: vec![Run::plain(text)], list: None }
    }

    pub fn text(&self) -> String {
        self.runs.iter().map(|run| &*run.text).collect()
    }
}

pub struct Paragraphs<'a> {
    links: &'a Links,
    styles: &'a Styles,
    numbering: Numbering,
    /// The kinds of content that were left out.
    pub warnings: BTreeSet<&'static str>,
    bytes: u64,
}

/// The paragraph that is being read.
struct Open<'a> {
    style: &'a str,
    is_shaded: bool,
    lines: Vec<Line>,
    /// The lines of its text boxes, which follow its own.
    boxed: Vec<Line>,
}

impl<'a> Paragraphs<'a> {
    pub fn new(links: &'a Links, styles: &'a Styles, numbering: Numbering) -> Self {
        Self { links, styles, numbering, warnings: BTreeSet::new(), bytes: 0 }
    }

    pub fn check_size(&self) -> Result<(), LineError> {
        if self.bytes > MAX_FILE_BYTES {
            return Err(LineError::new(
                1,
                format!("the document has more than {} MiB of text, which is the limit", MAX_FILE_BYTES >> 20),
            ));
        }
        Ok(())
    }

    pub fn lines(&mut self, paragraph: &Element) -> Vec<Line> {
        let none = Element::default();
        let properties = paragraph.child("ppr").unwrap_or(&none);
        let style = value(properties, "pstyle");
        let is_shaded = properties.child("shd").is_some_and(|shading| is_colorful(shading.attribute("fill")));
        let mut open = Open { style, is_shaded, lines: vec![Line::default()], boxed: Vec::new() };
        let end_mark = properties.child("rpr");
        let is_deleted = end_mark.is_some_and(|mark| mark.child("del").is_some());
        let list = ListPlace::of(properties).or_else(|| self.styles.list(style)).filter(|_| !is_deleted);
        if let Some(label) = list.as_ref().and_then(|list| self.numbering.next_label(list)) {
            open.lines[0].list = list;
            self.push(&mut open, label + " ", self.styles.resolve(end_mark, style));
        }
        self.contents(paragraph, Style::default(), &mut open);
        self.bytes += size_of::<Line>() as u64;
        open.lines.extend(open.boxed);
        open.lines
    }

    fn push(&mut self, open: &mut Open<'_>, text: String, style: Style) {
        self.bytes += text.len() as u64;
        if text.contains(char::REPLACEMENT_CHARACTER) {
            self.warnings.insert("a symbol from a special font could not be read, and is shown as \u{fffd}");
        }
        if let Some(line) = open.lines.last_mut().filter(|_| self.bytes <= MAX_FILE_BYTES) {
            line.runs.push(Run { text, style });
        }
    }

    fn contents(&mut self, parent: &Element, style: Style, open: &mut Open<'_>) {
        for element in parent.elements() {
            match &*element.name {
                // These hold properties, tracked deletions, a second copy for older programs, and reading aids.
                "ppr" | "rpr" | "sdtpr" | "del" | "movefrom" | "fallback" | "rt" => {}
                "r" => self.run(element, open),
                "t" => {
                    let font = parent
                        .child("rpr")
                        .and_then(|run| run.child("rfonts"))
                        .map_or("", |fonts| fonts.attribute("ascii"));
                    let read = |ch: char| match u32::from(ch) {
                        code @ (..=0xff | 0xf000..=0xf0ff) if is_symbol_font(font) => symbol(font, code),
                        _ if matches!(ch, '\n' | '\r') => ' ',
                        _ => ch,
                    };
                    self.push(open, element.text().chars().map(read).collect(), style);
                }
                "sym" => {
                    let code = u32::from_str_radix(element.attribute("char"), 16).unwrap_or(0);
                    self.push(open, symbol(element.attribute("font"), code).into(), style);
                }
                "tab" | "ptab" => self.push(open, "\t".into(), style),
                "nobreakhyphen" => self.push(open, "-".into(), style),
                "br" | "cr" => open.lines.push(Line::default()),
                "omath" => self.push(open, embed(&math(&equation::tex(element), false)), Style::default()),
                "drawing" | "pict" | "object" => self.drawing(element, open),
                "footnotereference" | "endnotereference" => {
                    self.warnings.insert("the document's footnotes were left out");
                }
                "commentreference" => {
                    self.warnings.insert("the document's comments were left out");
                }
                _ => self.contents(element, style, open),
            }
        }
    }

    fn run(&mut self, run: &Element, open: &mut Open<'_>) {
        let properties = run.child("rpr");
        if properties.is_some_and(|properties| switch(properties, "vanish") == Some(true)) {
            self.warnings.extend(run.child("t").map(|_| "the document's hidden text was left out"));
            return;
        }
        let mut style = self.styles.resolve(properties, open.style);
        style.highlight |= open.is_shaded;
        self.contents(run, style, open);
    }

    fn drawing(&mut self, drawing: &Element, open: &mut Open<'_>) {
        let alt = drawing.find(&["docpr"]).first().map_or("", |properties| properties.attribute("descr"));
        let found = drawing.find(&["blip", "imagedata", "txbxcontent"]);
        let is_rule = drawing.elements().any(|shape| shape.attribute("hr") == "t");
        if found.is_empty() && !is_rule {
            self.warnings.insert("a chart or a drawn shape was left out; paste it as a picture to import it");
        }
        for element in found {
            if element.name == "txbxcontent" {
                element.find(&["p"]).into_iter().for_each(|paragraph| open.boxed.extend(self.lines(paragraph)));
            } else {
                let id =
                    ["embed", "id", "link"].into_iter().map(|name| element.attribute(name)).find(|id| !id.is_empty());
                self.push(open, embed(&image(alt, self.links.target(id.unwrap_or_default()))), Style::default());
            }
        }
    }
}
