//! Reads Moodle XML.

use super::{
    archive::name_of,
    draft::{Collector, Draft, Images, LineError, TypedAnswer, around, decode_base64},
    text::{Markup, excerpt, paragraphs},
    xml::{self, Element},
};
use crate::domain::{question::QuestionKind, question_types::text::Strictness};

pub fn read(text: &str, images: Images<'_>, out: &mut Collector) -> Result<(), LineError> {
    let mut category = String::new();
    xml::each(text, &["question"], |_, element| {
        match &*element.attribute("type").to_lowercase() {
            "category" => category = category_of(&element.text_of("category")),
            kind => read_question(element, kind, &category, images, out),
        }
        out.check_question_limit(0, element.line)
    })
}

/// A category's path without Moodle's own roots. In a path, `//` is a slash within a name.
pub fn category_of(path: &str) -> String {
    let path = path.trim().replace("//", "\0");
    let is_root = |part: &&str| part.starts_with('$') && part.ends_with('$') || matches!(*part, "top" | "");
    path.split('/').map(str::trim).skip_while(is_root).collect::<Vec<_>>().join("/").replace('\0', "/")
}

fn read_question(element: &Element, kind: &str, category: &str, images: Images<'_>, out: &mut Collector) {
    // Moodle exports a draft as hidden too.
    if flag(element, "hidden") == Some(true) || matches!(&*element.text_of("status"), "draft" | "hidden") {
        return out.skip_because(element.line, "this question is a draft or is hidden in Moodle, so it was left out");
    }
    let markup = element.child("questiontext").and_then(stated_markup);
    let mut reader = Reader { draft: Draft::new(element.line), element, markup, images };
    reader.common(category);
    match kind {
        "multichoice" => reader.choices(flag(element, "single") == Some(false)),
        "oumultiresponse" | "multichoiceset" => reader.choices(true),
        "truefalse" => reader.true_or_false(),
        "matching" | "match" | "ddmatch" => reader.pairs(),
        "ordering" => reader.steps(),
        "numerical" => reader.numbers(),
        "shortanswer" => {
            if !reader.short_answers() {
                return out.skip(element.line, "wildcard short-answer");
            }
        }
        "description" => return out.skip_because(element.line, "a description is not a question"),
        "" => reader.draft.fail("the question has no type"),
        other => return out.skip(element.line, other),
    }
    out.add(reader.draft);
}

fn flag(element: &Element, name: &str) -> Option<bool> {
    match &*element.text_of(name).to_lowercase() {
        "true" | "1" | "yes" => Some(true),
        "false" | "0" | "no" => Some(false),
        _ => None,
    }
}

fn stated_markup(field: &Element) -> Option<Markup> {
    match &*field.attribute("format").to_lowercase() {
        "html" => Some(Markup::Html),
        "markdown" => Some(Markup::Markdown),
        "plain_text" | "plain" => Some(Markup::Plain),
        _ => None,
    }
}

struct Reader<'a> {
    draft: Draft,
    element: &'a Element,
    /// The stem's markup, which a text inherits if it states none.
    markup: Option<Markup>,
    images: Images<'a>,
}

impl Reader<'_> {
    fn text(&mut self, field: Option<&Element>) -> String {
        let inherited = self.markup.filter(|_| field.is_some_and(|field| field.attribute("format").is_empty()));
        field.map(|field| self.text_as(field, stated_markup(field).or(inherited))).unwrap_or_default()
    }

    fn text_as(&mut self, field: &Element, markup: Option<Markup>) -> String {
        let (markup, source) = match field.child("text") {
            Some(text) if text.elements().next().is_some() => (Some(Markup::Html), text.inner_html()),
            Some(text) => (markup, text.text()),
            None if field.elements().next().is_none() => (markup, field.text()),
            None => return String::new(),
        };
        // Each field has files of its own, and two options may each have an `image.png`.
        let question = self.element;
        let external_images = self.images;
        let images = |path: &str| {
            let is_named = |file: &&Element| file.attribute("name") == name_of(path);
            let named: Vec<&Element> = field.children("file").filter(is_named).collect();
            let in_folder =
                |file: &&&Element| path.ends_with(&[file.attribute("path"), file.attribute("name")].concat());
            let best = named.iter().filter(in_folder).max_by_key(|file| file.attribute("path").len()).or(named.first());
            let file = best.copied().or_else(|| question.find(&["file"]).into_iter().find(is_named));
            file.map_or_else(|| external_images(path), |file| decode_base64(&file.text()))
        };
        let text = self.draft.text(markup.unwrap_or_else(|| Markup::moodle(&source)), &source, &images);
        // In a file that was written by hand, an option such as `<br>` or `<title>` is meant literally.
        let is_lone_tag = text.is_empty() && field.name == "answer" && source.matches('<').count() == 1;
        if is_lone_tag { self.draft.text(Markup::Plain, &source, &images) } else { text }
    }

    fn common(&mut self, category: &str) {
        let element = self.element;
        self.draft.name = element.text_of("name");
        self.draft.question.id = element.text_of("idnumber");
        self.draft.question.category = category.to_owned();
        self.draft.question.shuffle = flag(element, "shuffleanswers").unwrap_or(true);
        let stem = self.text(element.child("questiontext"));
        // Moodle 1.9 kept one picture beside the text.
        let picture = Some(element.text_of("image_base64")).filter(|data| !data.is_empty());
        let picture = picture.map(|data| format!("<img src=\"data:;base64,{data}\">")).unwrap_or_default();
        self.draft.question.stem = paragraphs([stem, self.draft.text(Markup::Html, &picture, self.images)]);
        self.draft.question.explanation = self.text(element.child("generalfeedback"));
        self.draft.question.trap = paragraphs(element.children("hint").map(|hint| self.text(Some(hint))));
        let [right, wrong] = ["correctfeedback", "incorrectfeedback"].map(|name| self.text(element.child(name)));
        self.draft.add_verdict_feedback(&right, &wrong);
    }

    /// Adds each answer as an option, and returns the fractions.
    fn answers(&mut self) -> Vec<f64> {
        let mut fractions = Vec::new();
        for answer in self.element.children("answer") {
            let text = self.text(Some(answer));
            let why = self.text(answer.child("feedback"));
            self.draft.add_option(text, why);
            fractions.push(self.fraction(answer));
        }
        fractions
    }

    fn fraction(&mut self, answer: &Element) -> f64 {
        let written = [answer.attribute("fraction"), &answer.text_of("fraction"), "0"].map(str::to_owned);
        let written = written.into_iter().find(|text| !text.is_empty()).unwrap_or_default();
        let fraction = written.trim_end_matches('%').replace(',', ".").parse().ok().filter(|f: &f64| f.is_finite());
        if fraction.is_none() {
            self.draft.fail(format!("the fraction {} is not a number", excerpt(&written)));
        }
        fraction.unwrap_or(0.0)
    }

    /// `entry` converts each answer's text, given its element.
    fn typed_answers(&mut self, entry: impl Fn(String, &Element) -> String) -> Vec<TypedAnswer> {
        let answers = self.element.children("answer");
        let read = |answer: &Element| TypedAnswer {
            text: entry(answer.text_of("text"), answer),
            credit: self.fraction(answer),
            feedback: self.text(answer.child("feedback")),
        };
        answers.map(read).collect()
    }

    /// Returns false if the question cannot be graded here.
    fn short_answers(&mut self) -> bool {
        if flag(self.element, "usecase") == Some(true) {
            self.draft.question.strictness = Strictness::Case;
        }
        let answers = self.typed_answers(|text, _| text);
        self.draft.set_moodle_text(answers)
    }

    fn numbers(&mut self) {
        let units = self.element.find(&["unit"]);
        self.draft.question.unit = units.first().map(|unit| unit.text_of("unit_name")).unwrap_or_default();
        if units.len() > 1 {
            self.draft.warn("a question has one unit here, so only its first is kept");
        }
        let entry = |text: String, answer: &Element| {
            if text == "*" { String::new() } else { around(&text, &answer.text_of("tolerance")) }
        };
        let answers = self.typed_answers(entry);
        self.draft.set_typed(QuestionKind::Numeric, answers);
    }

    fn choices(&mut self, pick_several: bool) {
        let fractions = self.answers();
        self.draft.set_credits(&fractions, pick_several);
    }

    fn true_or_false(&mut self) {
        self.choices(false);
        for option in &mut self.draft.question.options {
            if let Some(word) = ["True", "False"].into_iter().find(|word| word.eq_ignore_ascii_case(&option.text)) {
                option.text = word.into();
            }
        }
    }

    fn pairs(&mut self) {
        self.draft.question.kind = QuestionKind::Matching;
        for pair in self.element.children("subquestion") {
            let prompt = self.text(Some(pair));
            let option = pair.child("answer").map(|answer| self.text_as(answer, stated_markup(answer)));
            self.draft.add_pair(prompt, option.unwrap_or_default());
        }
    }

    /// Reads an ordering question, in which each answer's fraction is its step number. If the fractions are all equal,
    /// the order in the file is the key.
    fn steps(&mut self) {
        self.draft.question.kind = QuestionKind::Ordering;
        let numbers = self.answers();
        let mut order: Vec<usize> = (0..numbers.len()).collect();
        if numbers.iter().all(|&number| number > 0.0) {
            order.sort_by(|&left, &right| numbers[left].total_cmp(&numbers[right]));
        }
        self.draft.set_key(&order);
    }
}
