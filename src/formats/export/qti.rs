//! Writes a QTI 1.2 package with one quiz, in the form that Canvas exports and imports.

use std::collections::BTreeMap;

use quick_xml::escape::escape;

use super::{Losses, as_xml, explanation, html, note_matching};
use crate::{
    domain::{
        bank::Bank,
        markdown::plain,
        question::{Question, QuestionKind},
        question_types::numeric::Interval,
    },
    formats::{Files, draft::digest},
};

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

pub fn write(bank: &Bank) -> (Files, Vec<super::Loss>) {
    let mut losses = Losses::of(bank);
    let mut images = BTreeMap::new();
    let mut items = String::new();
    for (concept, placed) in bank.questions() {
        let question = &placed.value;
        losses.note_common(concept, question);
        losses.note_hint_and_order(question);
        note_matching(&mut losses, question);
        losses.note(question, "domains and categories", !super::category(bank, concept, question).is_empty());
        losses.note(
            question,
            "ordering questions as such: they become matching ones, without reasons",
            question.kind == QuestionKind::Ordering,
        );
        losses.note(question, "units", !question.unit.is_empty());
        losses.note(question, "case-sensitive answers", !question.strictness.is_default());
        losses.note(question, "reasons for wrong typed answers", !question.wrong.is_empty());
        items += &Item { bank, question, images: &mut images }.write();
    }
    let title = bank.exams.first().map_or(&bank.id, |exam| &exam.value.title);
    let id = format!("g{}", digest([&bank.id, title], 32));
    let quiz = format!(
        "{DECLARATION}<questestinterop xmlns=\"http://www.imsglobal.org/xsd/ims_qtiasiv1p2\">\n\
         <assessment ident=\"{id}\" title=\"{}\"><section ident=\"root_section\">\n{items}</section></assessment>\n\
         </questestinterop>\n",
        escape(title),
    );
    let mut files = Files::from([
        (format!("{id}/{id}.xml"), as_xml(quiz)),
        ("imsmanifest.xml".into(), as_xml(manifest(&id, &images))),
    ]);
    files.extend(images.into_iter().map(|(path, bytes)| (path, bytes.clone())));
    (files, losses.export(Vec::new()).losses)
}

fn manifest(id: &str, images: &BTreeMap<String, &Vec<u8>>) -> String {
    let image = |path: &String| {
        format!(
            "<resource identifier=\"i{}\" type=\"webcontent\" href=\"{path}\"><file href=\"{path}\"/></resource>\n",
            digest([path], 32)
        )
    };
    format!(
        "{DECLARATION}<manifest identifier=\"m{id}\" xmlns=\"http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1\">\n\
         <metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>\n\
         <organizations/>\n<resources>\n\
         <resource identifier=\"{id}\" type=\"imsqti_xmlv1p2\"><file href=\"{id}/{id}.xml\"/></resource>\n\
         {}</resources>\n</manifest>\n",
        images.keys().map(image).collect::<String>(),
    )
}

struct Item<'a, 'b> {
    bank: &'a Bank,
    question: &'a Question,
    /// The package's images so far, by path.
    images: &'b mut BTreeMap<String, &'a Vec<u8>>,
}

/// The parts of an item that depend on its type.
struct Answers {
    /// Canvas's name for the type.
    kind: &'static str,
    responses: String,
    rules: String,
    feedback: String,
}

fn words(text: &str) -> String {
    format!("<material><mattext texttype=\"text/plain\">{}</mattext></material>", escape(text))
}

fn is(response: &str, value: &str) -> String {
    format!("<varequal respident=\"{response}\">{}</varequal>", escape(value))
}

fn earns(condition: &str, action: &str, score: f64) -> String {
    format!(
        "<respcondition continue=\"{}\"><conditionvar>{condition}</conditionvar>\
         <setvar action=\"{action}\" varname=\"SCORE\">{score}</setvar></respcondition>",
        if action == "Add" { "Yes" } else { "No" },
    )
}

fn shows(condition: &str, feedback: &str) -> String {
    format!(
        "<respcondition continue=\"Yes\"><conditionvar>{condition}</conditionvar>\
         <displayfeedback feedbacktype=\"Response\" linkrefid=\"{feedback}\"/></respcondition>"
    )
}

/// Canvas needs an option's id to be a number.
fn option_id(index: usize) -> String {
    (1001 + index).to_string()
}

impl Item<'_, '_> {
    fn material(&mut self, markdown: &str) -> String {
        let html = html::as_html(markdown, self.question, &mut |name| {
            let bytes = self.bank.media.get(name)?;
            let extension = crate::domain::image::ImageType::of(bytes)?.label().to_lowercase();
            let path = format!("images/{}.{extension}", digest([bytes], 16));
            self.images.insert(path.clone(), bytes);
            Some(format!("%24IMS-CC-FILEBASE%24/{path}"))
        });
        format!("<material><mattext texttype=\"text/html\">{}</mattext></material>", escape(html))
    }

    fn feedback(&mut self, id: &str, markdown: &str) -> String {
        format!("<itemfeedback ident=\"{id}\"><flow_mat>{}</flow_mat></itemfeedback>", self.material(markdown))
    }

    fn write(mut self) -> String {
        let question = self.question;
        let Answers { kind, responses, mut rules, mut feedback } = match question.kind {
            QuestionKind::Single | QuestionKind::Multiple => self.choices(),
            QuestionKind::Ordering | QuestionKind::Matching => self.matches(),
            QuestionKind::Text | QuestionKind::Numeric => self.typed(),
        };
        let general = explanation(question);
        if !general.is_empty() {
            rules.insert_str(0, &shows("<other/>", "general_fb"));
            feedback += &self.feedback("general_fb", &general);
        }
        let field = |label: &str, entry: &str| {
            format!(
                "<qtimetadatafield><fieldlabel>{label}</fieldlabel><fieldentry>{entry}</fieldentry></qtimetadatafield>"
            )
        };
        format!(
            "<item ident=\"{}\" title=\"{}\">\n<itemmetadata><qtimetadata>{}{}</qtimetadata></itemmetadata>\n\
             <presentation>{}{responses}</presentation>\n<resprocessing><outcomes>\
             <decvar maxvalue=\"100\" minvalue=\"0\" varname=\"SCORE\" vartype=\"Decimal\"/></outcomes>{rules}\
             </resprocessing>\n{feedback}</item>\n",
            escape(&question.id),
            escape(if question.title.is_empty() { question.id.clone() } else { plain(&question.title) }),
            field("question_type", kind),
            field("points_possible", "1"),
            self.material(&question.full_stem()),
        )
    }

    fn choices(&mut self) -> Answers {
        let is_single = self.question.kind == QuestionKind::Single;
        let [mut labels, mut key, mut rules, mut feedback] = [const { String::new() }; 4];
        for (index, option) in self.question.options.iter().enumerate() {
            let id = option_id(index);
            let is_picked = is("response1", &id);
            labels += &format!("<response_label ident=\"{id}\">{}</response_label>", self.material(&option.text));
            if option.correct {
                key += &is_picked;
            } else if !is_single {
                key += &format!("<not>{is_picked}</not>");
            }
            if !option.why.is_empty() {
                rules += &shows(&is_picked, &format!("{id}_fb"));
                feedback += &self.feedback(&format!("{id}_fb"), &option.why);
            }
        }
        let (kind, cardinality) =
            if is_single { ("multiple_choice_question", "Single") } else { ("multiple_answers_question", "Multiple") };
        rules += &earns(&if is_single { key } else { format!("<and>{key}</and>") }, "Set", 100.0);
        let responses = format!(
            "<response_lid ident=\"response1\" rcardinality=\"{cardinality}\"><render_choice>{labels}</render_choice></response_lid>"
        );
        Answers { kind, responses, rules, feedback }
    }

    /// Canvas's classic quizzes have no ordering type, so each step is matched to its option.
    fn matches(&mut self) -> Answers {
        let question = self.question;
        let key = question.key();
        let label = |(index, option): (usize, &crate::domain::question::AnswerOption)| {
            let text = html::as_plain(&option.text, question).unwrap_or_else(|| plain(&option.text));
            format!("<response_label ident=\"{}\">{}</response_label>", option_id(index), words(&text))
        };
        let labels: String = question.options.iter().enumerate().map(label).collect();
        let [mut responses, mut rules] = [const { String::new() }; 2];
        for (row, right) in key.iter().enumerate() {
            let prompt = question
                .prompts
                .get(row)
                .map_or_else(|| words(&format!("Step {}", row + 1)), |prompt| self.material(&prompt.text));
            let id = format!("response_{}", 2001 + row);
            responses +=
                &format!("<response_lid ident=\"{id}\">{prompt}<render_choice>{labels}</render_choice></response_lid>");
            rules += &earns(&is(&id, &option_id(right.0)), "Add", (10_000.0 / key.len() as f64).round() / 100.0);
        }
        Answers { kind: "matching_question", responses, rules, feedback: String::new() }
    }

    fn typed(&self) -> Answers {
        let is_text = self.question.kind == QuestionKind::Text;
        let rule = |written: &String| match Interval::parse(written).ok().filter(|_| !is_text) {
            None => earns(&is("response1", written), "Set", 100.0),
            Some(interval) => {
                let [value, tolerance] = interval.centered();
                let rounded = |number: f64| format!("{number:.12e}").parse().unwrap_or(number);
                let range = format!(
                    "<and><vargte respident=\"response1\">{}</vargte><varlte respident=\"response1\">{}</varlte></and>",
                    rounded(value - tolerance),
                    rounded(value + tolerance),
                );
                earns(&format!("<or>{}{range}</or>", is("response1", &value.to_string())), "Set", 100.0)
            }
        };
        let responses = format!(
            "<response_str ident=\"response1\" rcardinality=\"Single\"><render_fib{}><response_label ident=\"answer1\"/>\
             </render_fib></response_str>",
            if is_text { "" } else { " fibtype=\"Decimal\"" },
        );
        let kind = if is_text { "short_answer_question" } else { "numerical_question" };
        Answers { kind, responses, rules: self.question.accept.iter().map(rule).collect(), feedback: String::new() }
    }
}
