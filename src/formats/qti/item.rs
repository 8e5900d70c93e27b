//! Reads one QTI item as a question.

use super::{
    scoring::{self, Rule},
    typed,
};
use crate::{
    domain::{
        question::{MAX_OPTIONS, QuestionKind},
        question_types::text::Strictness,
    },
    formats::{
        draft::{Collector, Draft, Images, TypedAnswer},
        pattern::pattern,
        text::{Markup, excerpt, image, paragraphs},
        xml::Element,
    },
};

const RESPONSES: [&str; 5] = ["response_lid", "response_grp", "response_str", "response_num", "response_xy"];
const MATERIALS: [&str; 4] = ["mattext", "matemtext", "mat_formattedtext", "matimage"];
/// Far more than the options of a question can need. It bounds the work of pairing rules with options.
const MAX_PARTS: usize = 20 * MAX_OPTIONS;

pub fn metadata(item: &Element, label: &str) -> Option<String> {
    let fields = item.find(&["qtimetadatafield"]);
    fields.iter().find(|field| field.text_of("fieldlabel") == label).map(|field| field.text_of("fieldentry"))
}

pub fn read(item: &Element, category: &str, images: Images<'_>, out: &mut Collector) {
    let stated =
        ["question_type", "cc_profile", "qmd_questiontype"].into_iter().find_map(|label| metadata(item, label));
    let stated = stated.unwrap_or_default().to_lowercase().replace("_question", "").replace('_', " ");
    let responses = item.find(&RESPONSES);
    let has_options = |response: &&Element| !response.find(&["render_choice", "render_extension"]).is_empty();
    let is_ungradable = pattern!("blank|dropdown|categor|hot ?spot|essay|short|numer|calcul|fib").is_match(&stated);
    if responses.is_empty() && matches!(&*stated, "" | "text only") {
        return out.skip_because(item.line, "this item is only text, and not a question");
    }
    let is_matching = stated.contains("match") || responses.len() > 1;
    let typed_kind = typed_kind(item, &stated, &responses);
    if typed_kind.is_none() && (responses.is_empty() || is_ungradable || !responses.iter().all(has_options)) {
        return out.skip(item.line, if stated.is_empty() { "free-response" } else { &stated });
    }
    let rules = scoring::rules(item);
    let mut reader = Reader { draft: Draft::new(item.line), images, rules: &rules };
    if rules.len().max(responses.len()).max(item.find(&["itemfeedback"]).len()) > MAX_PARTS {
        reader.draft.fail(format!("the item has more than {MAX_PARTS} responses or rules, which is the limit"));
        return out.add(reader.draft);
    }
    reader.draft.name = item.attribute("title").to_owned();
    reader.draft.question.id = item.attribute("ident").to_owned();
    reader.draft.question.category = category.to_owned();
    reader.draft.question.stem = reader.stem(item, is_matching);
    match typed_kind {
        Some(kind) => reader.typed(item, kind),
        None => {
            let labels = if is_matching { reader.pairs(&responses) } else { reader.options(responses[0], &stated) };
            reader.feedback(item, &labels, &[]);
        }
    }
    out.add(reader.draft);
}

/// Returns the item's type if it has one blank to type in, and an answer that scores.
fn typed_kind(item: &Element, stated: &str, responses: &[&Element]) -> Option<QuestionKind> {
    let [response] = responses else { return None };
    let blank = *response.find(&["render_fib"]).first()?;
    let is_numeric = stated.contains("numer")
        || response.name == "response_num"
        || pattern!("(?i)decimal|integer|scientific").is_match(blank.attribute("fibtype"));
    let has_key =
        scoring::rules(item).iter().any(|rule| rule.score > 0.0 && !typed::numbers(rule.condition).is_empty());
    let is_gradable = has_key && !pattern!("essay|calcul").is_match(stated);
    is_gradable.then_some(if is_numeric { QuestionKind::Numeric } else { QuestionKind::Text })
}

struct Reader<'a> {
    draft: Draft,
    images: Images<'a>,
    rules: &'a [Rule<'a>],
}

impl Reader<'_> {
    fn material(&mut self, part: &Element) -> String {
        let kind = [part.attribute("texttype"), part.attribute("type")].concat().to_lowercase();
        let (markup, source) = match &*part.name {
            "matimage" if part.attribute("uri").is_empty() => {
                (Markup::Markdown, image("", &format!("data:;base64,{}", part.text())))
            }
            "matimage" => (Markup::Markdown, image(part.attribute("label"), part.attribute("uri"))),
            _ if part.elements().next().is_some() => (Markup::Html, part.inner_html()),
            _ if kind.contains("html") => (Markup::Html, part.text()),
            _ if kind.contains("plain") => (Markup::Plain, part.text()),
            _ => (Markup::guess(&part.text(), false), part.text()),
        };
        self.draft.text(markup, &source, self.images)
    }

    fn text(&mut self, parent: &Element) -> String {
        paragraphs(parent.find(&MATERIALS).into_iter().map(|part| self.material(part)))
    }

    /// Returns the text of the materials that are not inside an element named in `others`.
    fn text_outside(&mut self, parent: &Element, others: &[&str]) -> String {
        let parts = parent.find(&[&MATERIALS, others].concat());
        paragraphs(parts.into_iter().filter(|part| MATERIALS.contains(&&*part.name)).map(|part| self.material(part)))
    }

    fn stem(&mut self, item: &Element, is_matching: bool) -> String {
        let others: &[&str] = if is_matching { &RESPONSES } else { &["response_label"] };
        item.child("presentation").map(|shown| self.text_outside(shown, others)).unwrap_or_default()
    }

    /// Returns the options' ids in the file.
    fn options<'e>(&mut self, response: &'e Element, stated: &str) -> Vec<&'e str> {
        let labels = response.find(&["response_label"]);
        let ids: Vec<&str> = labels.iter().take(MAX_PARTS).map(|label| label.attribute("ident")).collect();
        for label in labels {
            let text = self.text(label);
            self.draft.add_option(text, String::new());
        }
        let is_fixed = |shown: &&Element| shown.attribute("shuffle").eq_ignore_ascii_case("no");
        self.draft.question.shuffle = !response.find(&["render_choice"]).iter().any(is_fixed);
        let mut credits = vec![0.0; ids.len()];
        let mut order = Vec::new();
        let mut is_either = false;
        for rule in scoring::earning(self.rules) {
            is_either |= rule.is_either;
            for (_, picked) in rule.picked.iter().filter(|(_, picked)| !picked.is_empty()) {
                let mut matches = (0..ids.len()).filter(|&index| ids[index] == picked);
                match (matches.next(), matches.next()) {
                    (Some(index), None) => {
                        credits[index] = rule.score.max(credits[index]);
                        order.push(index);
                    }
                    _ => self.draft.fail(format!("the key {} is not the id of one option", excerpt(picked))),
                }
            }
        }
        let cardinality = response.attribute("rcardinality").to_lowercase();
        if cardinality == "ordered" || stated.contains("order") {
            self.draft.question.kind = QuestionKind::Ordering;
            self.draft.set_key(&order);
        } else {
            let pick_several = cardinality == "multiple" || pattern!("multiple (answer|response)").is_match(stated);
            self.draft.set_credits(&credits, pick_several && !is_either);
        }
        ids
    }

    fn pairs<'e>(&mut self, responses: &[&'e Element]) -> Vec<&'e str> {
        for response in responses {
            let prompt = self.text_outside(response, &["response_label"]);
            let picked = scoring::earning(self.rules).flat_map(|rule| &rule.picked);
            let mut keys = picked.filter(|(id, _)| *id == response.attribute("ident")).map(|(_, option)| option);
            let key = keys.next().filter(|first| keys.all(|other| other == *first));
            let mut matches = 0;
            for label in response.find(&["response_label"]) {
                let text = self.text(label);
                let is_key = key.is_some_and(|key| key == label.attribute("ident"));
                matches += usize::from(is_key);
                self.draft.add_pair(if is_key { prompt.clone() } else { String::new() }, text);
            }
            if !prompt.is_empty() && matches != 1 {
                self.draft.fail(format!("the prompt \"{}\" does not have one right match", excerpt(&prompt)));
            }
        }
        Vec::new()
    }

    fn typed(&mut self, item: &Element, kind: QuestionKind) {
        let feedbacks = item.find(&["itemfeedback"]);
        let mut answers = Vec::new();
        let mut used = Vec::new();
        for rule in self.rules {
            let texts = if kind == QuestionKind::Numeric {
                typed::numbers(rule.condition)
            } else {
                typed::texts(rule.condition)
            };
            let is_own = |feedback: &&&Element| {
                let id = feedback.attribute("ident");
                !texts.is_empty() && rule.feedback.contains(&id) && !pattern!("(?i)correct|general").is_match(id)
            };
            let own: Vec<&Element> = feedbacks.iter().filter(is_own).copied().collect();
            used.extend(own.iter().map(|feedback| feedback.attribute("ident")));
            let feedback = paragraphs(own.iter().map(|feedback| self.text(feedback)));
            answers.extend(texts.into_iter().map(|text| TypedAnswer {
                text,
                credit: rule.score,
                feedback: feedback.clone(),
            }));
        }
        if kind == QuestionKind::Text && typed::is_case_sensitive(item) {
            self.draft.question.strictness = Strictness::Case;
        }
        self.feedback(item, &[], &used);
        self.draft.set_typed(kind, answers);
    }

    /// `used` has the ids of the feedback that has been read already.
    fn feedback(&mut self, item: &Element, labels: &[&str], used: &[&str]) {
        let mut general = Vec::new();
        let mut right = Vec::new();
        let mut wrong = Vec::new();
        let mut hints = Vec::new();
        for feedback in
            item.find(&["itemfeedback"]).into_iter().filter(|feedback| !used.contains(&feedback.attribute("ident")))
        {
            let id = feedback.attribute("ident");
            let text = self.text(feedback);
            let rules: Vec<&Rule<'_>> = self.rules.iter().filter(|rule| rule.feedback.contains(&id)).collect();
            let picked = match rules[..] {
                [rule] if rule.picked.len() == 1 && rule.negated.is_empty() => &rule.picked[0].1,
                _ => id.trim_end_matches("_fb"),
            };
            let option = labels.iter().position(|label| *label == picked);
            match (&*id.to_lowercase(), option.and_then(|index| self.draft.question.options.get_mut(index))) {
                ("correct_fb" | "correct", _) => right.push(text),
                ("general_incorrect_fb" | "incorrect_fb" | "incorrect", _) => wrong.push(text),
                _ if feedback.child("hint").is_some() => hints.push(text),
                (_, Some(option)) => option.why = paragraphs([&option.why, &text]),
                (_, None) => general.push(text),
            }
        }
        self.draft.question.explanation = paragraphs(general);
        self.draft.question.trap = paragraphs(hints);
        self.draft.add_verdict_feedback(&paragraphs(right), &paragraphs(wrong));
    }
}
