//! Writes the contents of a QTI element as HTML, without the options or anything that is shown only after an answer.

use quick_xml::escape::escape;

use crate::formats::{
    text::is_html_tag,
    xml::{Element, Node},
};

pub fn is_interaction(element: &Element) -> bool {
    element.name.ends_with("interaction") && !matches!(&*element.name, "endattemptinteraction" | "mediainteraction")
}

#[derive(Default)]
pub struct Body<'a> {
    pub html: String,
    pub feedback: Vec<&'a Element>,
}

impl<'a> Body<'a> {
    pub fn of(parent: &'a Element) -> Self {
        let mut body = Self::default();
        body.contents(parent);
        body
    }

    fn contents(&mut self, parent: &'a Element) {
        for node in &parent.nodes {
            match node {
                Node::Text(text) => self.html += &escape(text),
                Node::Element(element) => self.element(element),
            }
        }
    }

    fn element(&mut self, element: &'a Element) {
        match &*element.name {
            "feedbackinline" | "feedbackblock" => self.feedback.push(element),
            "rubricblock" if !element.attribute("view").contains("candidate") => self.feedback.push(element),
            "simplechoice" | "simplematchset" | "endattemptinteraction" | "stylesheet" | "cataloginfo" => {}
            "textentryinteraction" | "inlinechoiceinteraction" => self.html += " _____",
            "object" if element.attribute("type").starts_with("image") => {
                self.html +=
                    &format!("<img src=\"{}\" alt=\"{}\">", escape(element.attribute("data")), escape(element.text()));
            }
            "hottext" => self.wrap("u", element),
            "prompt" | "rubricblock" => self.wrap("div", element),
            name if is_html_tag(name) => self.wrap(name, element),
            _ => self.contents(element),
        }
    }

    fn wrap(&mut self, name: &str, element: &'a Element) {
        self.html += &format!("<{name}{}>", element.attributes_as_html());
        self.contents(element);
        if name != "br" {
            self.html += &format!("</{name}>");
        }
    }
}
