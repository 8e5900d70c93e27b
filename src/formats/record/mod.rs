//! A question whose key is written as a letter, a number or a text, as in spreadsheets, JSON and typed files.

mod answer_line;
mod fields;
mod key;
mod keys;
mod typed;

pub use self::{
    answer_line::{answer_line, explanation_line, split_remark},
    fields::{Field, assign, names_key, option_number, stated_base},
    key::{Slot, truth},
    typed::MAX_UNSTATED_CHARACTERS,
};
use super::{
    draft::{Collector, Draft, Images, LineError},
    pattern::pattern,
    text::{Markup, excerpt, flatten, has_embedded, image, paragraphs},
};
use crate::domain::{
    question::{Citation, Difficulty, MAX_OPTIONS, QuestionKind},
    validate::is_http_url,
};

/// A question as it was parsed. Its texts have not yet been converted to Markdown.
#[derive(Debug, Default)]
pub struct Record {
    pub line: usize,
    pub markup: Markup,
    pub id: String,
    pub title: String,
    /// The question's type, in the file's words.
    pub kind: String,
    pub category: String,
    pub difficulty: String,
    pub context: String,
    pub stem: String,
    pub code: String,
    pub image: String,
    pub slots: Vec<Slot>,
    pub key: Key,
    /// A second copy of the key, if the file states it twice. The two must agree.
    pub second_key: String,
    /// The prompts and options of a matching question.
    pub pairs: Vec<(String, String)>,
    pub explanation: String,
    pub hint: String,
    pub tolerance: String,
    pub unit: String,
    pub source: String,
    pub keep_order: bool,
    /// The feedback for a right answer, and for a wrong one.
    pub verdicts: [String; 2],
}

#[derive(Debug, Default)]
pub enum Key {
    /// The key is the slots that have `marked` set.
    #[default]
    Marked,
    /// One text that may hold a list, or the items of a list.
    Written(Vec<String>),
}

/// Hints on how to interpret a file's keys, from its format, its headings or the author.
#[derive(Clone, Copy, Default)]
pub struct KeyRules {
    /// The number of the first option, 0 or 1.
    pub base: Option<u8>,
    /// A key that could be a letter or an option's text is a letter.
    pub letters_first: bool,
    /// A key that could be a number or an option's text is a number.
    pub numbers_first: bool,
    pub text_only: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum StatedKind {
    Nothing,
    Single,
    Multiple,
    Ordering,
    Matching,
    Text,
    Numeric,
    Ungradable,
}

impl Record {
    pub fn stated(&self) -> StatedKind {
        let kind = self.kind.to_lowercase().replace(|ch: char| !ch.is_alphanumeric(), "");
        let kinds = [
            (pattern!("order|sequenc|^sort|^rank|排序"), StatedKind::Ordering),
            (pattern!("match|^pair"), StatedKind::Matching),
            (
                pattern!("multi(ple)?(select|answer|response|correct)|checkbox|selectall|^(msq|mrq|ms|mr)$|多选"),
                StatedKind::Multiple,
            ),
            (pattern!("single|radio|单选"), StatedKind::Single),
            (pattern!("essay|cloze|blanks|poll|survey|draw|hotspot|drag|dropdown|简答"), StatedKind::Ungradable),
            (pattern!("numeric|^(number|num|integer|decimal)$"), StatedKind::Numeric),
            (
                pattern!("short(answer|text)|^(short|text|input|sa|fib|typed?(answer)?)$|fill|blank|填空"),
                StatedKind::Text,
            ),
            (pattern!("^open|^free"), StatedKind::Ungradable),
        ];
        kinds.into_iter().find(|(words, _)| words.is_match(&kind)).map_or(StatedKind::Nothing, |(_, stated)| stated)
    }

    /// Whether it has options, and nothing says which are right.
    pub fn lacks_key(&self) -> bool {
        matches!(self.key, Key::Marked) && !self.slots.is_empty() && !self.slots.iter().any(|slot| slot.marked)
    }

    /// Gives a statement whose key is true or false its two options.
    fn imply_options(&mut self) {
        if matches!(self.stated(), StatedKind::Text | StatedKind::Numeric) {
            return;
        }
        let Key::Written(parts) = &self.key else { return };
        let is_word = |key: &str| key.parse::<f64>().is_err() && !key.eq_ignore_ascii_case("x");
        if let ([key], true) = (&parts[..], self.slots.iter().all(Slot::is_blank))
            && let Some(is_true) = truth(key).filter(|_| is_word(key) && !key.is_empty())
        {
            let slot = |text: &str, marked| Slot { text: text.into(), marked, ..Slot::default() };
            self.slots = vec![slot("True", is_true), slot("False", !is_true)];
            self.key = Key::Marked;
        }
    }
}

/// The records of one file. They are buffered until the end, because one key can show how all the others are to be
/// read, such as whether numbers start at 0 or 1.
#[derive(Default)]
pub struct Records(Vec<Record>);

impl Records {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn push(&mut self, mut record: Record, out: &mut Collector) -> Result<(), LineError> {
        let line = record.line;
        record.imply_options();
        record.markup = record.markup.given_options(&record.stem, record.slots.iter().map(|slot| &*slot.text));
        while record.slots.last().is_some_and(Slot::is_blank) {
            record.slots.pop();
        }
        match record.stated() {
            StatedKind::Ungradable => out.skip(line, &record.kind.to_lowercase()),
            StatedKind::Text | StatedKind::Numeric if !record.is_typed(false) && !record.has_options_and_key() => {
                out.skip_because(line, "a typed question with no accepted answer cannot be graded here")
            }
            _ if record.has_several_blanks() => {
                out.skip_because(line, "a question with several blanks cannot be graded here")
            }
            StatedKind::Matching if record.pairs.is_empty() => {
                out.skip_because(line, "a matching question is read only from a list of pairs")
            }
            _ if record.slots.len().max(record.pairs.len()) > MAX_OPTIONS => out.error(LineError::new(
                line,
                format!("the question has more than {MAX_OPTIONS} options, which is the limit"),
            )),
            _ => self.0.push(record),
        }
        out.check_question_limit(self.0.len(), line)
    }

    pub fn finish(self, rules: KeyRules, images: Images<'_>, out: &mut Collector) {
        let has_numbered_keys = self.0.iter().any(Record::has_numbered_key);
        let is_typed: Vec<bool> = self.0.iter().map(|record| record.is_typed(has_numbered_keys)).collect();
        let with_options: Vec<&Record> =
            self.0.iter().zip(&is_typed).filter(|(_, is_typed)| !**is_typed).map(|(record, _)| record).collect();
        let mut keys = keys::resolve(&with_options, rules).into_iter();
        for (record, is_typed) in self.0.into_iter().zip(is_typed) {
            let key = if is_typed { None } else { keys.next() };
            match key.map(|key| keys::confirm(&record, key?)).transpose() {
                Ok(key) => out.add(draft(record, key.as_deref(), images)),
                Err(message) => out.error(LineError::new(record.line, message)),
            }
        }
    }
}

/// `key` is `None` if the answer is typed.
fn draft(record: Record, key: Option<&[usize]>, images: Images<'_>) -> Draft {
    let mut draft = Draft::new(record.line);
    let text = |draft: &mut Draft, text: &str| draft.text(record.markup, text, images);
    let is_fenced = record.code.is_empty() || record.code.contains("```");
    let code = if is_fenced { record.code.clone() } else { format!("```\n{}\n```", record.code) };
    let is_picture = pattern!(r"(?i)^(https?://|data:)|\.(png|jpe?g|gif|webp|svg)$").is_match(&record.image);
    let picture = match is_picture {
        _ if has_embedded(&record.image) => record.image.clone(),
        true => image("", &record.image),
        false => String::new(),
    };
    draft.question.scenario = text(&mut draft, &record.context);
    draft.question.stem = paragraphs([
        text(&mut draft, &record.stem),
        draft.text(Markup::Markdown, &code, images),
        draft.text(Markup::Markdown, &picture, images),
    ]);
    if record.stem.trim().is_empty() && picture.is_empty() {
        draft.fail("the question has no stem");
    }
    match key {
        Some(key) => read_options(&record, key, images, &mut draft),
        None => typed::read_key(&record, &mut draft),
    }
    draft.question.explanation = text(&mut draft, &record.explanation);
    draft.question.trap = text(&mut draft, &record.hint);
    let [right, wrong] = record.verdicts.each_ref().map(|verdict| text(&mut draft, verdict));
    draft.add_verdict_feedback(&right, &wrong);
    describe(&mut draft, record);
    draft
}

fn read_options(record: &Record, key: &[usize], images: Images<'_>, draft: &mut Draft) {
    for slot in record.slots.iter().filter(|_| record.pairs.is_empty()) {
        let [option, why] = [&slot.text, &slot.why].map(|text| draft.text(record.markup, text, images));
        draft.add_option(option, why);
    }
    match record.stated() {
        StatedKind::Ordering => draft.question.kind = QuestionKind::Ordering,
        StatedKind::Multiple => draft.question.kind = QuestionKind::Multiple,
        StatedKind::Single if key.len() > 1 => {
            let kind = excerpt(&record.kind);
            draft.warn(format!("the type is {kind}, but the key has {}, so all of them are to be picked", key.len()));
        }
        _ => {}
    }
    draft.set_key(key);
    for (prompt, option) in &record.pairs {
        let [prompt, option] = [prompt, option].map(|text| draft.text(record.markup, text, images));
        draft.add_pair(prompt, option);
    }
}

fn describe(draft: &mut Draft, record: Record) {
    let question = &mut draft.question;
    let category = if record.markup == Markup::Plain {
        record.category.as_str().into()
    } else {
        super::text::decode_entities(&record.category)
    };
    question.category = category.split_whitespace().collect::<Vec<_>>().join(" ");
    question.difficulty = Difficulty::parse(&record.difficulty.trim().to_lowercase());
    question.shuffle = !record.keep_order;
    question.id = flatten(record.id.trim());
    for source in flatten(&record.source).lines().map(str::trim).filter(|source| !source.is_empty()) {
        let (url, title) = if is_http_url(source) { (source, "") } else { ("", source) };
        question.sources.push(Citation { url: url.into(), title: title.into(), checked: None });
    }
    draft.name = record.title;
}
