//! Reads an item in QTI 2.1, 2.2 or 3.0. Version 3 differs only in how it spells names.

mod body;
mod key;

use self::{
    body::{Body, is_interaction},
    key::Declaration,
};
use super::{
    decode::decode,
    draft::{Collector, Draft, Images, LineError},
    text::{Markup, excerpt, paragraphs},
    xml::{self, Element, Node},
};
use crate::domain::question::{MAX_OPTIONS, QuestionKind};

pub const ITEMS: [&str; 2] = ["assessmentitem", "qti-assessment-item"];

pub fn read(text: &str, files: Images<'_>, out: &mut Collector) -> Result<(), LineError> {
    xml::each(text, &ITEMS, |_, item| {
        read_item(&as_version_2(item), files, out);
        out.check_question_limit(0, item.line)
    })
}

/// Respells names such as `qti-simple-choice` and `max-choices` as `simplechoice` and `maxchoices`.
fn as_version_2(element: &Element) -> Element {
    let own_name = element.name.strip_prefix("qti-");
    let attribute = |(name, value): &(String, String)| {
        (if own_name.is_some() { name.replace('-', "") } else { name.clone() }, value.clone())
    };
    let node = |node: &Node| match node {
        Node::Element(child) => Node::Element(as_version_2(child)),
        Node::Text(text) => Node::Text(text.clone()),
    };
    Element {
        name: own_name.map_or_else(|| element.name.clone(), |name| name.replace('-', "")),
        attributes: element.attributes.iter().map(attribute).collect(),
        nodes: element.nodes.iter().map(node).collect(),
        line: element.line,
    }
}

fn read_item(item: &Element, files: Images<'_>, out: &mut Collector) {
    let line = item.line;
    let Some(body) = item.child("itembody") else { return out.error(LineError::new(line, "the item has no itemBody")) };
    let interaction = match interactions(body)[..] {
        _ if item.child("templateprocessing").is_some() => return out.skip(line, "randomized"),
        [] => return out.skip_because(line, "this item is only text, and not a question"),
        [interaction] => interaction,
        _ => return out.skip_because(line, "a question with several parts or blanks cannot be graded here"),
    };
    let declaration = Declaration::of(item, interaction.attribute("responseidentifier"));
    let mut reader = Reader { draft: Draft::new(line), files, feedback: Vec::new() };
    reader.draft.name = item.attribute("title").into();
    reader.draft.question.id = item.attribute("identifier").into();
    reader.draft.question.scenario = reader.stimuli(item);
    reader.draft.question.stem = reader.text(body);
    let ids = match &*interaction.name {
        "choiceinteraction" | "inlinechoiceinteraction" | "hottextinteraction" | "orderinteraction" => {
            reader.options(interaction, &declaration)
        }
        "matchinteraction" if declaration.matches_each_once() => reader.pairs(interaction, &declaration),
        "textentryinteraction" | "sliderinteraction" if declaration.has_key() => {
            declaration.set_typed(item, &mut reader.draft);
            Vec::new()
        }
        "extendedtextinteraction" | "textentryinteraction" => return out.skip(line, "free-response"),
        "matchinteraction" => return out.skip(line, "many-to-many matching"),
        other => return out.skip(line, other.trim_end_matches("interaction")),
    };
    reader.feedback.extend(item.children("modalfeedback"));
    reader.place_feedback(&ids);
    out.add(reader.draft);
}

fn interactions(parent: &Element) -> Vec<&Element> {
    parent.elements().flat_map(|child| if is_interaction(child) { vec![child] } else { interactions(child) }).collect()
}

struct Reader<'a> {
    draft: Draft,
    /// The package's other files.
    files: Images<'a>,
    /// The feedback elements that have been seen and not yet placed.
    feedback: Vec<&'a Element>,
}

impl<'a> Reader<'a> {
    fn text(&mut self, parent: &'a Element) -> String {
        let body = Body::of(parent);
        self.feedback.extend(body.feedback);
        self.draft.text(Markup::Html, &body.html, self.files)
    }

    /// Returns the passages that the item shares with others, which are in files of their own.
    fn stimuli(&mut self, item: &Element) -> String {
        let mut texts = Vec::new();
        for path in item
            .find(&["assessmentstimulusref", "include"])
            .into_iter()
            .take(MAX_OPTIONS)
            .map(|link| link.attribute("href"))
        {
            let Some(Ok(file)) = (self.files)(path).map(|bytes| decode(&bytes, None)) else {
                self.draft.fail(format!("the passage {} was not found; import the whole package", excerpt(path)));
                continue;
            };
            let root = xml::root_name(&file.text).unwrap_or_default();
            let read = xml::each(&file.text, &[&root], |_, stimulus| {
                texts.push(self.draft.text(Markup::Html, &Body::of(&as_version_2(stimulus)).html, self.files));
                Ok(())
            });
            read.unwrap_or_else(|error| self.draft.fail(format!("in {}, {}", excerpt(path), error.message.text)));
        }
        paragraphs(texts)
    }

    /// Returns the options' ids in the file.
    fn options(&mut self, interaction: &'a Element, declaration: &Declaration<'_>) -> Vec<&'a str> {
        let choices = interaction.find(&["simplechoice", "inlinechoice", "hottext"]);
        let ids: Vec<&str> =
            choices.iter().take(4 * MAX_OPTIONS).map(|choice| choice.attribute("identifier")).collect();
        for choice in choices {
            let Body { html, feedback } = Body::of(choice);
            let text = self.draft.text(Markup::Html, &html, self.files);
            let why = paragraphs(feedback.into_iter().map(|feedback| self.text(feedback)));
            self.draft.add_option(text, why);
            self.draft
                .question
                .options
                .last_mut()
                .into_iter()
                .for_each(|option| option.pinned = choice.attribute("fixed") == "true");
        }
        self.draft.question.shuffle = interaction.attribute("shuffle") == "true";
        let mut key = Vec::new();
        for right in declaration.right() {
            match ids.iter().position(|id| *id == right) {
                Some(index) => key.push(index),
                None => self.draft.fail(format!("the key {} is not the id of an option", excerpt(&right))),
            }
        }
        if interaction.name == "orderinteraction" {
            self.draft.question.kind = QuestionKind::Ordering;
            self.draft.question.options.iter_mut().for_each(|option| option.pinned = false);
            self.draft.set_key(&key);
        } else {
            let credits: Vec<f64> = (0..ids.len()).map(|index| f64::from(key.contains(&index))).collect();
            self.draft.set_credits(&credits, declaration.takes_several() && interaction.attribute("maxchoices") != "1");
        }
        ids
    }

    fn pairs(&mut self, interaction: &'a Element, declaration: &Declaration<'_>) -> Vec<&'a str> {
        let sets = interaction.find(&["simplematchset"]);
        let mut choices = |at: usize| -> Vec<(&str, String)> {
            let choices =
                sets.get(at).into_iter().flat_map(|set| set.children("simpleassociablechoice")).take(8 * MAX_OPTIONS);
            choices.map(|choice| (choice.attribute("identifier"), self.text(choice))).collect()
        };
        let prompts = choices(0);
        let options = choices(1);
        let pairs = declaration.pairs();
        options.iter().for_each(|(_, option)| self.draft.add_pair(String::new(), option.clone()));
        for (id, prompt) in prompts {
            let right = pairs.iter().find(|(source, _)| source == id);
            match right.and_then(|(_, target)| options.iter().find(|(id, _)| id == target)) {
                Some((_, option)) => self.draft.add_pair(prompt, option.clone()),
                None => self.draft.warn(format!("“{}” matches nothing, so it was left out", excerpt(&prompt))),
            }
        }
        Vec::new()
    }

    /// Feedback goes to the option whose id it has, or else to the trap or the explanation.
    fn place_feedback(&mut self, ids: &[&str]) {
        let [mut general, mut right, mut wrong, mut hints] = [const { Vec::new() }; 4];
        for feedback in std::mem::take(&mut self.feedback) {
            let id = feedback.attribute("identifier");
            let text = self.text(feedback);
            let label =
                [id, feedback.attribute("outcomeidentifier"), feedback.attribute("title")].concat().to_lowercase();
            let is_shown = feedback.attribute("showhide") != "hide";
            match ids
                .iter()
                .position(|option| *option == id)
                .and_then(|index| self.draft.question.options.get_mut(index))
            {
                Some(option) if is_shown => option.why = paragraphs([&option.why, &text]),
                _ if label.contains("hint") => hints.push(text),
                _ if label.contains("incorrect")
                    || label.contains("wrong")
                    || matches!(id, "no" | "fail")
                    || !is_shown =>
                {
                    wrong.push(text)
                }
                _ if label.contains("correct") || matches!(id, "ok" | "yes" | "right") => right.push(text),
                _ => general.push(text),
            }
        }
        self.draft.question.explanation = paragraphs(general);
        self.draft.question.trap = paragraphs(hints);
        self.draft.add_verdict_feedback(&paragraphs(right), &paragraphs(wrong));
    }
}
