//! A question as a reader parsed it, and the steps that all formats share before it is added to a bank.

mod collector;
mod media;
mod prose;
mod swallowed;
mod typed;

use std::collections::BTreeMap;

pub use self::{
    collector::{Collector, digest, is_content_id},
    media::{Images, decode_base64, no_images},
    prose::{letter, split_letter_prefixes},
    typed::{TypedAnswer, around, between},
};
use super::{
    pattern::pattern,
    text::{Markup, in_one_language, paragraphs},
};
use crate::domain::{
    finding::Message,
    question::{AnswerOption, MAX_OPTIONS, Prompt, Question, QuestionKind},
};

/// The most that one question may take up in a file, with its tags and embedded images.
pub const MAX_SOURCE_BYTES: usize = 16 * 1024 * 1024;

/// A message about a line of the file that is being read.
#[derive(Debug, PartialEq)]
pub struct LineError {
    pub line: usize,
    pub message: Message,
}

impl LineError {
    pub fn new(line: usize, message: impl Into<Message>) -> Self {
        Self { line, message: message.into() }
    }

    pub fn too_large(line: usize) -> Self {
        Self::new(line, format!("a question takes up more than {} MiB, which is the limit", MAX_SOURCE_BYTES >> 20))
    }
}

/// A question that is being built. Until the draft is passed to a `Collector`, each option's id is its position.
#[derive(Debug, Default)]
pub struct Draft {
    pub line: usize,
    pub question: Question,
    /// The question's name in the file, as plain text. It becomes the title if it looks like one.
    pub name: String,
    /// Whether to use the name as the id when the question has no id and no other question has the same name.
    pub name_is_id: bool,
    error: Option<String>,
    warnings: Vec<String>,
    media: BTreeMap<String, Vec<u8>>,
    images: usize,
    /// The language that is kept of texts that have several.
    language: String,
}

impl Draft {
    pub fn new(line: usize) -> Self {
        Self { line, ..Self::default() }
    }

    /// Marks the question as invalid. Only the first reason is kept.
    pub fn fail(&mut self, reason: impl Into<String>) {
        self.error.get_or_insert_with(|| reason.into());
    }

    pub fn warn(&mut self, message: impl Into<String>) {
        let message = message.into();
        if self.warnings.len() < MAX_OPTIONS && !self.warnings.contains(&message) {
            self.warnings.push(message);
        }
    }

    /// Converts one of the question's texts to Markdown, and imports its images.
    pub fn text(&mut self, markup: Markup, text: &str, images: Images<'_>) -> String {
        let converted = match text.len() {
            _ if text.is_empty() || self.error.is_some() => return String::new(),
            ..=MAX_SOURCE_BYTES => markup.to_markdown(&in_one_language(text, &mut self.language)),
            _ => Err(LineError::too_large(self.line)),
        };
        match converted {
            Ok(markdown) => media::import_images(self, markdown, images),
            Err(error) => {
                self.fail(error.message.text);
                String::new()
            }
        }
    }

    pub fn add_option(&mut self, text: String, why: String) {
        let id = self.question.options.len().to_string();
        // Blank options are dropped later, so this only bounds the work; the exact limit is checked then.
        if self.question.options.len() > 4 * MAX_OPTIONS {
            return self.fail(format!("the question has more than {MAX_OPTIONS} options, which is the limit"));
        }
        self.question.options.push(AnswerOption { id, text, why, ..AnswerOption::default() });
    }

    /// Adds a row of a matching question. With no prompt, the option is a distractor.
    pub fn add_pair(&mut self, prompt: String, option: String) {
        self.question.kind = QuestionKind::Matching;
        let known = self.question.options.iter().position(|known| known.text == option);
        let index = known.unwrap_or(self.question.options.len());
        if known.is_none() {
            self.add_option(option, String::new());
        }
        let prompt = Prompt { text: prompt, option: index.to_string() };
        if self.question.prompts.len() > 4 * MAX_OPTIONS {
            self.fail(format!("the question has more than {} prompts, which is the limit", 4 * MAX_OPTIONS));
        } else if !prompt.text.is_empty() && !self.question.prompts.contains(&prompt) {
            self.question.prompts.push(prompt);
        }
    }

    /// Sets the key from option positions. For an ordering question, they must be in the correct order.
    pub fn set_key(&mut self, key: &[usize]) {
        if self.question.kind == QuestionKind::Ordering {
            self.question.order = key.iter().map(usize::to_string).collect();
            return;
        }
        for (index, option) in self.question.options.iter_mut().enumerate() {
            option.correct = key.contains(&index);
        }
    }

    /// Sets the key from each option's credit. In a single-answer question, the key is the option with the most credit.
    pub fn set_credits(&mut self, credits: &[f64], pick_several: bool) {
        let best = credits.iter().copied().fold(0.0, f64::max);
        let earning: Vec<usize> = (0..credits.len()).filter(|&index| credits[index] > 0.0).collect();
        if pick_several {
            self.question.kind = QuestionKind::Multiple;
            return self.set_key(&earning);
        }
        let key: Vec<usize> = earning.iter().copied().filter(|&index| credits[index] == best).collect();
        if key.len() > 1 {
            let count = key.len();
            self.fail(format!(
                "one option is to be picked, but {count} are right; keep one, or make it a multiple-answer question"
            ));
        } else if earning.len() > 1 {
            self.warn("there is no partial credit here, so only the option that earns most is right");
        }
        self.set_key(&key);
    }

    /// Appends the feedback for a right and for a wrong answer to the explanation, unless it is only a verdict such as
    /// "Correct!".
    pub fn add_verdict_feedback(&mut self, right: &str, wrong: &str) {
        let verdict = pattern!(
            r"(?i)^[^\p{L}]*((your|that|this|the|votre|sua|a sua|su|die|la|je|uw) ",
            r"(answer|réponse|resposta|respuesta|antwort|risposta|antwoord) (is|est|está|es|ist|è) |that.s |sorry, |",
            r"respuesta |resposta |risposta )?(not )?((in)?corr?e[ct]+[aeo]?|right|wrong|richtig|falsch",
            r"|errata|(on)?juist|",
            r"well done|good job|try again)[^\p{L}]*$",
        );
        let explanation = &self.question.explanation;
        let is_informative = |text: &&str| !text.is_empty() && !verdict.is_match(text) && !explanation.contains(*text);
        let texts = match (Some(right).filter(is_informative), Some(wrong).filter(is_informative)) {
            (Some(right), Some(wrong)) if right != wrong => {
                vec!["**If you were right:**", right, "**If you were wrong:**", wrong]
            }
            (Some(right), _) => vec![right],
            (None, Some(wrong)) => vec!["**If you were wrong:**", wrong],
            (None, None) => return,
        };
        self.question.explanation = paragraphs(std::iter::once(&**explanation).chain(texts));
    }
}
