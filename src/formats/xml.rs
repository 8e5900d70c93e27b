//! Reads XML one question at a time, so that a large file never becomes a large tree.

use quick_xml::{
    Reader,
    escape::resolve_xml_entity,
    events::{BytesStart, Event},
};

use super::{MAX_NESTING, decode::Lines, draft::LineError, text::decode_entities};

/// The most elements in one question.
pub const MAX_ELEMENTS: usize = 100_000;
pub const MAX_ATTRIBUTES: usize = 64;

#[derive(Debug, Default)]
pub struct Element {
    /// In lower case, without a namespace prefix.
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub nodes: Vec<Node>,
    pub line: usize,
}

#[derive(Debug)]
pub enum Node {
    Element(Element),
    Text(String),
}

impl Element {
    /// Returns an empty string if the attribute is absent.
    pub fn attribute(&self, name: &str) -> &str {
        self.attributes.iter().find(|(key, _)| key == name).map_or("", |(_, value)| value.trim())
    }

    pub fn elements(&self) -> impl Iterator<Item = &Element> {
        self.nodes.iter().filter_map(|node| match node {
            Node::Element(element) => Some(element),
            Node::Text(_) => None,
        })
    }

    pub fn children<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Element> {
        self.elements().filter(move |element| element.name == name)
    }

    pub fn child(&self, name: &str) -> Option<&Element> {
        self.elements().find(|element| element.name == name)
    }

    /// The outermost elements, at any depth, that have one of the names.
    pub fn find(&self, names: &[&str]) -> Vec<&Element> {
        self.elements()
            .flat_map(|element| if names.contains(&&*element.name) { vec![element] } else { element.find(names) })
            .collect()
    }

    /// Returns the text of this element and all its descendants.
    pub fn text(&self) -> String {
        let part = |node: &Node| match node {
            Node::Element(element) if element.name == "br" => "\n".to_owned(),
            Node::Element(element) => element.text(),
            Node::Text(text) => text.clone(),
        };
        self.nodes.iter().map(part).collect()
    }

    pub fn text_of(&self, child: &str) -> String {
        self.child(child).map(|child| child.text().trim().to_owned()).unwrap_or_default()
    }

    /// The contents as HTML, for files that put tags where escaped text belongs.
    pub fn inner_html(&self) -> String {
        let escape = |text: &str| quick_xml::escape::escape(text).into_owned();
        let part = |node: &Node| match node {
            Node::Text(text) => escape(text),
            Node::Element(element) => {
                let end = if element.name == "br" { String::new() } else { format!("</{}>", element.name) };
                format!("<{}{}>{}{end}", element.name, element.attributes_as_html(), element.inner_html())
            }
        };
        self.nodes.iter().map(part).collect()
    }

    pub fn attributes_as_html(&self) -> String {
        self.attributes.iter().map(|(key, value)| format!(" {key}=\"{}\"", quick_xml::escape::escape(value))).collect()
    }

    pub fn push_text(&mut self, text: &str) {
        match self.nodes.last_mut() {
            Some(Node::Text(last)) => last.push_str(text),
            _ => self.nodes.push(Node::Text(text.to_owned())),
        }
    }
}

/// The name of a document's first element.
pub fn root_name(text: &str) -> Option<String> {
    let mut reader = Reader::from_str(text.trim_start());
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => return Some(open(&tag, 0).ok()?.name),
            Event::Text(text) if !text.trim().is_empty() => return None,
            Event::Eof => return None,
            _ => {}
        }
    }
}

/// Calls `visit` for each outermost element whose name is in `wanted`. It is passed the element's ancestors, without
/// their contents, and then the element.
pub fn each(
    text: &str,
    wanted: &[&str],
    mut visit: impl FnMut(&[Element], &Element) -> Result<(), LineError>,
) -> Result<(), LineError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut lines = Lines::new(text);
    let mut stack = Vec::<Element>::new();
    // The depth of the wanted element that is being built, if there is one. `size` counts the elements in it.
    let mut wanted_depth = None;
    let mut size = 0;
    loop {
        let line = lines.at(reader.buffer_position() as usize);
        let event = reader.read_event().map_err(|error| malformed(line, error))?;
        let current = wanted_depth.and(stack.last_mut());
        match (event, current) {
            (Event::Start(tag), _) => {
                let element = open(&tag, line)?;
                if wanted_depth.is_none() {
                    size = 0;
                    wanted_depth = wanted.contains(&&*element.name).then_some(stack.len());
                }
                size += 1;
                stack.push(element);
                check_limits(stack.len(), size, line)?;
            }
            (Event::End(_), _) => {
                let Some(element) = stack.pop() else { continue };
                if wanted_depth == Some(stack.len()) {
                    wanted_depth = None;
                    visit(&stack, &element)?;
                } else if let Some(parent) = wanted_depth.and(stack.last_mut()) {
                    parent.nodes.push(Node::Element(element));
                }
            }
            (Event::Text(text), Some(parent)) => parent.push_text(&text),
            (Event::CData(text), Some(parent)) => parent.push_text(&text),
            (Event::GeneralRef(name), Some(parent)) => match resolve_xml_entity(&name) {
                Some(resolved) => parent.push_text(resolved),
                None => parent.push_text(&decode_entities(&format!("&{};", &*name))),
            },
            (Event::DocType(rules), _) if rules.contains("<!ENTITY") => {
                return Err(LineError::new(
                    line,
                    "the XML declares entities of its own, which are never expanded here",
                ));
            }
            (Event::Eof, _) => {
                let cut = |open: &Element| malformed(open.line, format!("the file ends inside <{}>", open.name));
                return stack.last().map(cut).map_or(Ok(()), Err);
            }
            _ => {}
        }
    }
}

pub fn check_limits(depth: usize, elements: usize, line: usize) -> Result<(), LineError> {
    if depth > MAX_NESTING {
        return Err(LineError::new(line, format!("tags nest more than {MAX_NESTING} deep, which is the limit")));
    }
    if elements > MAX_ELEMENTS {
        return Err(LineError::new(line, format!("a question has more than {MAX_ELEMENTS} tags, which is the limit")));
    }
    Ok(())
}

fn open(tag: &BytesStart<'_>, line: usize) -> Result<Element, LineError> {
    let local = |name: &str| name.rsplit(':').next().unwrap_or(name).to_ascii_lowercase();
    let mut attributes = Vec::new();
    for attribute in tag.html_attributes().take(MAX_ATTRIBUTES) {
        let attribute = attribute.map_err(|error| malformed(line, error))?;
        attributes.push((local(attribute.key.0), decode_entities(&attribute.value).into_owned()));
    }
    Ok(Element { name: local(tag.name().0), attributes, nodes: Vec::new(), line })
}

fn malformed(line: usize, cause: impl std::fmt::Display) -> LineError {
    LineError::new(line, format!("the XML is not well formed: {cause}"))
}
