//! Writes Moodle XML.

use std::collections::BTreeMap;

use base64::{Engine, engine::general_purpose::STANDARD};
use quick_xml::escape::{escape, partial_escape};

use super::{
    Export, Losses, category, category_path, credit, explanation, fits_moodle, html, id_number, needs_order,
    note_matching, pairs, typed_answers,
};
use crate::domain::{
    bank::Bank,
    markdown::plain,
    order::OptionIndex,
    question::{Question, QuestionKind},
    question_types::numeric::Interval,
};

pub fn write(bank: &Bank) -> Export {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n");
    let mut losses = Losses::of(bank);
    let mut current = "";
    for (concept, placed) in bank.questions() {
        let question = &placed.value;
        if !fits_moodle(&mut losses, question) {
            continue;
        }
        losses.note_common(concept, question);
        note_matching(&mut losses, question);
        let has_spare_steps = question.kind == QuestionKind::Ordering && question.order.len() < question.options.len();
        losses.note(question, "the distractors of ordering questions", has_spare_steps);
        let has_reasons = question.options.iter().any(|option| !option.why.is_empty());
        losses.note(question, "reasons in ordering questions", question.kind == QuestionKind::Ordering && has_reasons);
        let category = category(bank, concept, question);
        if std::mem::replace(&mut current, category) != category {
            let path = text(&category_path(category));
            xml.push_str(&format!("  <question type=\"category\">\n    <category>{path}</category>\n  </question>\n"));
        }
        xml.push_str(&Writer { bank, question }.question());
    }
    xml.push_str("</quiz>\n");
    losses.export(super::as_xml(xml))
}

/// Outside CDATA, Moodle's parser drops a space that stands between two escaped tags.
fn text(text: &str) -> String {
    format!("<text><![CDATA[{}]]></text>", text.replace("]]>", "]]]]><![CDATA[>"))
}

struct Writer<'a> {
    bank: &'a Bank,
    question: &'a Question,
}

impl Writer<'_> {
    fn question(&self) -> String {
        let question = self.question;
        let name = if question.title.is_empty() { question.id.clone() } else { plain(&question.title) };
        let mut lines = vec![
            format!("<name>{}</name>", text(&name)),
            self.field("questiontext", "", &question.full_stem(), ""),
            self.field("generalfeedback", "", &explanation(question), ""),
            "<defaultgrade>1</defaultgrade>".to_owned(),
            format!("<idnumber>{}</idnumber>", escape(id_number(question))),
            format!("<shuffleanswers>{}</shuffleanswers>", !needs_order(question)),
        ];
        let (kind, answers) = match question.kind {
            QuestionKind::Single | QuestionKind::Multiple => ("multichoice", self.choices()),
            QuestionKind::Ordering => ("ordering", self.steps()),
            QuestionKind::Matching => ("matching", self.pairs()),
            QuestionKind::Text => ("shortanswer", self.texts()),
            QuestionKind::Numeric => ("numerical", self.numbers()),
        };
        lines.extend(answers);
        lines.extend((!question.trap.is_empty()).then(|| self.field("hint", "", &question.trap, "")));
        format!("  <question type=\"{kind}\">\n    {}\n  </question>\n", lines.join("\n    "))
    }

    /// Returns an element that holds the text as HTML, then its images, then the XML in `more`.
    fn field(&self, name: &str, attributes: &str, markdown: &str, more: &str) -> String {
        let mut files = BTreeMap::new();
        let html = html::as_html(markdown, self.question, &mut |name| {
            let flat = name.replace(['/', '%', '?', '#'], "-");
            files.insert(flat.clone(), self.bank.media.get(name)?);
            Some(format!("@@PLUGINFILE@@/{flat}"))
        });
        let file = |(name, bytes): (String, &Vec<u8>)| {
            format!("<file name=\"{}\" path=\"/\" encoding=\"base64\">{}</file>", escape(name), STANDARD.encode(bytes))
        };
        let files: String = files.into_iter().map(file).collect();
        format!("<{name}{attributes} format=\"html\">{}{files}{more}</{name}>", text(&html))
    }

    fn answer(&self, index: usize, fraction: &str) -> String {
        let option = &self.question.options[index];
        let feedback = self.field("feedback", "", &option.why, "");
        self.field("answer", &format!(" fraction=\"{fraction}\""), &option.text, &feedback)
    }

    fn choices(&self) -> Vec<String> {
        let question = self.question;
        let settings = format!(
            "<single>{}</single><answernumbering>ABCD</answernumbering>",
            question.kind == QuestionKind::Single
        );
        let options = question.options.iter().enumerate();
        std::iter::once(settings)
            .chain(options.map(|(index, option)| self.answer(index, &credit(question, option.correct))))
            .collect()
    }

    /// `more` is XML to put after the answer's text.
    fn typed_answer(&self, written: &str, credit: u8, why: &str, more: &str) -> String {
        format!("<answer fraction=\"{credit}\">{}{more}{}</answer>", text(written), self.field("feedback", "", why, ""))
    }

    fn texts(&self) -> Vec<String> {
        let case = format!("<usecase>{}</usecase>", u8::from(!self.question.strictness.is_default()));
        let answers = typed_answers(self.question)
            .map(|(written, credit, why)| self.typed_answer(&written.replace('*', r"\*"), credit, why, ""));
        std::iter::once(case).chain(answers).collect()
    }

    fn numbers(&self) -> Vec<String> {
        let answers = typed_answers(self.question).filter_map(|(written, credit, why)| {
            let [value, tolerance] = Interval::parse(written).ok()?.centered();
            Some(self.typed_answer(&value.to_string(), credit, why, &format!("<tolerance>{tolerance}</tolerance>")))
        });
        // With these settings Moodle takes the unit as optional.
        let unit = (!self.question.unit.is_empty()).then(|| {
            format!(
                "<units><unit><multiplier>1</multiplier><unit_name>{}</unit_name></unit></units>\
         <unitgradingtype>0</unitgradingtype><showunits>0</showunits>",
                partial_escape(&self.question.unit)
            )
        });
        answers.chain(unit).collect()
    }

    /// Moodle 5.0 aborts the whole import if `shownumcorrect` is missing.
    fn steps(&self) -> Vec<String> {
        let settings = "<layouttype>VERTICAL</layouttype><selecttype>ALL</selecttype><selectcount>0</selectcount>\
            <gradingtype>ALL_OR_NOTHING</gradingtype><shownumcorrect>0</shownumcorrect>";
        let steps = self
            .question
            .key()
            .into_iter()
            .zip(1..)
            .map(|(index, step): (OptionIndex, usize)| self.answer(index.0, &step.to_string()));
        std::iter::once(settings.to_owned()).chain(steps).collect()
    }

    fn pairs(&self) -> Vec<String> {
        let pair = |(prompt, option): (&str, &str)| {
            let answer = format!("<answer>{}</answer>", text(&html::as_words(option, self.question)));
            self.field("subquestion", "", prompt, &answer)
        };
        pairs(self.question).into_iter().map(pair).collect()
    }
}
