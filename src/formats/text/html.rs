//! Converts HTML to Markdown, keeping code, tables, math and images.

use super::{
    css, decode_entities,
    inline::{Span, Spans, code_block, destination, image, math},
    list_number, mathml, paragraphs,
    tags::{self, is_among},
};
use crate::formats::{
    draft::LineError,
    pattern::pattern,
    xml::{Element, Node},
};

const PARAGRAPHS: &str =
    "p div center section article aside header footer figure figcaption details summary dl dt dd li tr";
const BLOCKS: [&str; 8] = ["p", "div", "pre", "table", "ul", "ol", "blockquote", "hr"];
const MAX_COLUMNS: usize = 64;

/// Set `typed` for text that a person typed with a few tags in it, where line breaks must be kept.
pub fn to_markdown(html: &str, typed: bool) -> Result<String, LineError> {
    // A formula in an attribute is read with its image.
    let wiris = pattern!(r#"(?s)(=["'])?«math.*?(«/math»|\z)"#);
    let html = wiris.replace_all(html, |formula: &regex::Captures<'_>| {
        if formula.get(1).is_some() { formula[0].to_owned() } else { mathml::from_wiris(&formula[0]) }
    });
    let root = tags::parse(&html, typed)?;
    let keep_lines = typed && root.find(&BLOCKS).is_empty() && root.find(&["br"]).is_empty();
    let mut writer = Writer { keep_lines, ..Writer::default() };
    writer.contents(&root);
    Ok(paragraphs(writer.finish()))
}

#[derive(Default)]
struct Writer {
    blocks: Vec<String>,
    spans: Spans,
    keep_lines: bool,
    keep_spaces: bool,
}

impl Writer {
    fn finish(mut self) -> Vec<String> {
        self.block(String::new());
        self.blocks
    }

    /// Ends the open paragraph, and adds a block after it.
    fn block(&mut self, block: String) {
        let paragraph = std::mem::take(&mut self.spans).into_paragraphs();
        self.blocks.extend([paragraph, block].into_iter().filter(|block| !block.trim().is_empty()));
    }

    fn contents(&mut self, parent: &Element) {
        for node in &parent.nodes {
            match node {
                Node::Text(text) => self.text(text),
                Node::Element(element) => self.element(element),
            }
        }
    }

    /// Math is found before entities are decoded, so that `&#92;(` can stand for a literal backslash and parenthesis.
    fn text(&mut self, text: &str) {
        let mut done = 0;
        if text.contains('\\') || text.contains("$$") {
            // A formula that is never closed matches to the end, so that the text is searched only once.
            let formulas = pattern!(r"(?s)\\\(.+?(\\\)|\z)|\\\[.+?(\\\]|\z)|\$\$.+?(\$\$|\z)").captures_iter(text);
            for formula in formulas.filter(|found| !found.extract::<1>().1[0].is_empty()).map(|found| found.get_match())
            {
                self.words(&text[done..formula.start()]);
                let tex = decode_entities(&text[formula.start() + 2..formula.end() - 2]);
                self.spans.push(Span::Ready(math(&tex, !formula.as_str().starts_with("\\("))));
                done = formula.end();
            }
        }
        self.words(&text[done..]);
    }

    fn words(&mut self, text: &str) {
        for (index, line) in text.splitn(if self.keep_lines { usize::MAX } else { 1 }, '\n').enumerate() {
            if index > 0 {
                self.spans.push(Span::Break);
            }
            let line = decode_entities(line);
            let indent = if self.keep_spaces { line.len() - line.trim_start_matches([' ', '\t']).len() } else { 0 };
            let spaces =
                if indent > 1 || line.starts_with('\t') { line[..indent].replace('\t', "    ").len() } else { 0 };
            self.spans.push(Span::Text("\u{a0}".repeat(spaces) + if spaces > 0 { &line[indent..] } else { &line }));
        }
    }

    fn element(&mut self, element: &Element) {
        let outer = (self.keep_lines, self.keep_spaces);
        if css::keeps_spaces(element) {
            (self.keep_lines, self.keep_spaces) = (true, true);
        }
        self.element_as(element, &element.name, &css::equivalent_tags(element));
        (self.keep_lines, self.keep_spaces) = outer;
    }

    /// Writes an element as if its tag were `name`, and its contents were inside the tags in `inner`.
    fn element_as(&mut self, element: &Element, name: &str, inner: &[&str]) {
        match name {
            "script" | "style" | "head" | "title" => {}
            "br" => self.spans.push(Span::Break),
            "hr" => self.block("***".into()),
            "pre" => self.block(preformatted(element)),
            "code" | "tt" | "samp" => self.code(element),
            "table" => table(element).into_iter().for_each(|block| self.block(block)),
            "ul" | "ol" => self.block(list(element)),
            "blockquote" => self.block(indent(&paragraphs(blocks(element)), "> ", "> ")),
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => self.block(heading(element)),
            "img" => self.spans.push(Span::Ready(picture(element))),
            "audio" | "video" | "iframe" | "embed" | "object" => self.spans.push(Span::Ready(embedded(element))),
            "math" => {
                self.spans.push(Span::Ready(math(&mathml::tex(element), element.attribute("display") == "block")))
            }
            "b" | "strong" | "mark" if !css::cancels_bold(element) => {
                self.wrap(element, inner, |text| styled("**", text))
            }
            "i" | "em" | "var" | "cite" => self.wrap(element, inner, |text| styled("*", text)),
            "s" | "strike" | "del" => self.wrap(element, inner, |text| styled("~~", text)),
            "sub" | "sup" | "kbd" | "u" => {
                self.wrap(element, inner, |text| Span::Ready(format!("<{name}>{text}</{name}>")))
            }
            "a" if is_http_url(element.attribute("href")) => self.wrap(element, inner, |text| {
                Span::Ready(format!("[{text}]({})", destination(element.attribute("href"))))
            }),
            name if is_among(name, PARAGRAPHS) => {
                self.block(String::new());
                self.spans.push(Span::Text("\u{a0}".repeat(css::indentation(element))));
                self.contents_within(element, inner);
                self.block(String::new());
            }
            _ => self.contents_within(element, inner),
        }
    }

    fn contents_within(&mut self, element: &Element, tags: &[&str]) {
        match tags {
            [] => self.contents(element),
            [outer, inner @ ..] => self.element_as(element, outer, inner),
        }
    }

    fn code(&mut self, element: &Element) {
        let code = code_text(element);
        if code.trim().contains('\n') {
            return self.block(preformatted(element));
        }
        self.padded(&code, |code| Span::Code(code.into()));
    }

    /// Markdown's inline styles cannot span blocks, so an element that contains blocks keeps its contents but loses its
    /// style.
    fn wrap(&mut self, element: &Element, tags: &[&str], span: impl Fn(&str) -> Span) {
        let mut inner = Writer { keep_lines: self.keep_lines, keep_spaces: self.keep_spaces, ..Writer::default() };
        inner.contents_within(element, tags);
        if !inner.blocks.is_empty() {
            return inner.finish().into_iter().for_each(|block| self.block(block));
        }
        for (index, line) in inner.spans.markdown().split('\n').enumerate() {
            if index > 0 {
                self.spans.push(Span::Break);
            }
            self.padded(line, &span);
        }
    }

    /// Moves the spaces at a span's edges outside it.
    fn padded(&mut self, text: &str, span: impl Fn(&str) -> Span) {
        let space = |present: bool| Span::Text(if present { " ".into() } else { String::new() });
        self.spans.push(Span::Text(text[..text.len() - text.trim_start().len()].to_owned()));
        if !text.trim().is_empty() {
            self.spans.push(span(text.trim()));
        }
        self.spans.push(space(text.ends_with(char::is_whitespace)));
    }
}

fn styled(mark: &'static str, inner: &str) -> Span {
    let already = mark.len() == 2 && inner.starts_with(mark) && inner.ends_with(mark);
    if already { Span::Ready(inner.into()) } else { Span::Styled(mark, inner.into()) }
}

fn is_http_url(url: &str) -> bool {
    pattern!("(?i)^(https?://|mailto:)").is_match(url)
}

fn blocks(parent: &Element) -> Vec<String> {
    let mut writer = Writer::default();
    writer.contents(parent);
    writer.finish()
}

fn heading(element: &Element) -> String {
    let words = blocks(element).join(" ").replace('\n', " ");
    if words.is_empty() { words } else { format!("{} {words}", "#".repeat(element.name[1..].parse().unwrap_or(3))) }
}

fn code_text(element: &Element) -> String {
    let part = |node: &Node| match node {
        Node::Text(text) => decode_entities(text).replace('\u{a0}', " "),
        Node::Element(child) if is_among(&child.name, "br p div li") => code_text(child) + "\n",
        Node::Element(child) => code_text(child),
    };
    element.nodes.iter().map(part).collect()
}

fn preformatted(element: &Element) -> String {
    let classes = [Some(element), element.child("code")].into_iter().flatten().map(|part| part.attribute("class"));
    let mut languages = classes.filter_map(|class| pattern!(r"lang(?:uage)?-([A-Za-z0-9+#-]+)").captures(class));
    let code = code_text(element);
    let language = languages.next().map(|found| found[1].to_owned()).unwrap_or_default();
    if code.trim().is_empty() { String::new() } else { code_block(&code, &language) }
}

fn indent(text: &str, first: &str, rest: &str) -> String {
    let lines = text.lines().enumerate().map(|(index, line)| match (index, line) {
        (0, _) => format!("{first}{line}"),
        (_, "") => rest.trim_end().to_owned(),
        _ => format!("{rest}{line}"),
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn list(element: &Element) -> String {
    if element.child("li").is_none() {
        return paragraphs(blocks(element));
    }
    let start: usize = element.attribute("start").parse::<u16>().map_or(1, usize::from);
    let item = |(index, item): (usize, &Element)| {
        let text = if is_among(&item.name, "ul ol") { list(item) } else { paragraphs(blocks(item)) };
        // Options may refer to the items by letter or numeral, and Markdown has only numbers, so it is written out.
        let mark = match (&*element.name, css::list_type(element)) {
            ("ol", kind @ ("a" | "A" | "i" | "I")) => format!("- {}. ", list_number(start + index, kind)),
            ("ol", _) => format!("{}. ", start + index),
            _ => "- ".to_owned(),
        };
        indent(&text, &mark, &" ".repeat(if mark.starts_with('-') { 2 } else { mark.len() }))
    };
    element.elements().enumerate().map(item).collect::<Vec<_>>().join("\n")
}

fn table(element: &Element) -> Vec<String> {
    let rows: Vec<Vec<&Element>> = element.find(&["tr"]).iter().map(|row| row.find(&["td", "th"])).collect();
    let mut written = element.child("caption").map(blocks).unwrap_or_default();
    // A cell of a Markdown table holds one line, so a table that contains code or other tables becomes a series of
    // blocks.
    let too_wide = rows.iter().any(|row| row.len() > MAX_COLUMNS);
    if too_wide || !element.find(&["pre", "table"]).is_empty() {
        written.extend(rows.iter().flatten().flat_map(|cell| blocks(cell)));
        return written;
    }
    let grid = expand_merged_cells(&rows);
    let width = grid.iter().map(Vec::len).max().unwrap_or(0);
    let line = |cells: &[String]| {
        let cells = (0..width).map(|column| cells.get(column).map_or("", String::as_str));
        format!("| {} |", cells.collect::<Vec<_>>().join(" | "))
    };
    if width > 0 {
        let mut lines: Vec<String> = grid.iter().map(|cells| line(cells)).collect();
        lines.insert(1, line(&vec!["---".to_owned(); width]));
        written.push(lines.join("\n"));
    }
    written
}

/// Fills the positions that merged cells cover with empty cells, so that the others stay under their headings.
fn expand_merged_cells(rows: &[Vec<&Element>]) -> Vec<Vec<String>> {
    let mut covered_until = [0; MAX_COLUMNS];
    let mut grid = Vec::new();
    for (number, row) in rows.iter().enumerate() {
        let mut cells = Vec::new();
        for cell in row {
            while covered_until.get(cells.len()).is_some_and(|&until| until > number) {
                cells.push(String::new());
            }
            let span_of = |name: &str| cell.attribute(name).parse::<u8>().map_or(1, usize::from).max(1);
            let from = cells.len();
            let to = (cells.len() + span_of("colspan")).min(MAX_COLUMNS);
            cells.push(blocks(cell).join("\n").replace("  \n", "\n").replace('\n', "<br>").replace('|', "\\|"));
            cells.resize(to.max(cells.len()), String::new());
            covered_until.iter_mut().take(to).skip(from).for_each(|until| *until = number + span_of("rowspan"));
        }
        grid.push(cells);
    }
    grid
}

fn picture(element: &Element) -> String {
    let alt = element.attribute("alt");
    let url = element.attribute("src");
    match mathml::behind_image(element) {
        Some(tex) => math(&tex, false),
        _ if url.is_empty() => super::escape(alt),
        _ => image(alt, url),
    }
}

/// Remote audio or video becomes a link. A local file is written as an image, so that the image import reports it as
/// lost.
fn embedded(element: &Element) -> String {
    let sources = std::iter::once(element).chain(element.children("source"));
    let mut urls = sources.flat_map(|source| [source.attribute("src"), source.attribute("data")]);
    match urls.find(|url| !url.is_empty()) {
        Some(url) if is_http_url(url) => format!("[{}]({})", element.name, destination(url)),
        Some(url) => image("", url),
        None => String::new(),
    }
}
