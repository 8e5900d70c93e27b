//! The steps that all formats share for text and numeric questions.

use super::Draft;
use crate::{
    domain::{
        question::{MAX_TYPED_ANSWERS, QuestionKind, WrongAnswer},
        question_types::numeric::Interval,
    },
    formats::{
        pattern::pattern,
        text::{excerpt, paragraphs},
    },
};

/// One answer that a file lists for a text or numeric question.
pub struct TypedAnswer {
    /// Plain text, written like an entry of a question's `accept`. It is empty if it stands for any other answer.
    pub text: String,
    pub credit: f64,
    /// Markdown.
    pub feedback: String,
}

impl Draft {
    /// The answers with the most credit are accepted. The others become known wrong answers if they have feedback.
    pub fn set_typed(&mut self, kind: QuestionKind, answers: Vec<TypedAnswer>) {
        self.question.kind = kind;
        if answers.len() > MAX_TYPED_ANSWERS {
            return self.fail(format!("the question has more than {MAX_TYPED_ANSWERS} answers, which is the limit"));
        }
        let best = answers.iter().map(|answer| answer.credit).fold(f64::MIN_POSITIVE, f64::max);
        let (right, wrong): (Vec<_>, Vec<_>) = answers.into_iter().partition(|answer| answer.credit == best);
        let mut if_right: Vec<String> = right.iter().map(|answer| answer.feedback.clone()).collect();
        if_right.dedup();
        self.question.accept = right.into_iter().map(|answer| answer.text).collect();
        self.question.accept.dedup();
        let mut if_wrong = Vec::new();
        for TypedAnswer { text, credit, feedback } in wrong {
            if credit > 0.0 {
                self.warn("there is no partial credit here, so only the answers that earn most are right");
            }
            if text.is_empty() || self.question.accepts(&text) {
                if_wrong.push(feedback);
            } else if !feedback.is_empty() {
                self.question.wrong.push(WrongAnswer { text, why: feedback });
            }
        }
        self.add_verdict_feedback(&paragraphs(if_right), &paragraphs(if_wrong));
    }

    /// Reads short answers as Moodle does, where `*` stands for any text and `\*` for a star. Returns false if the
    /// question cannot be graded without such patterns.
    pub fn set_moodle_text(&mut self, mut answers: Vec<TypedAnswer>) -> bool {
        let is_pattern = |answer: &TypedAnswer| answer.text.replace(r"\*", "").contains('*');
        let best = answers.iter().map(|answer| answer.credit).fold(0.0, f64::max);
        if best > 0.0 && answers.iter().filter(|answer| answer.credit == best).all(is_pattern) {
            return false;
        }
        for answer in answers.iter().filter(|answer| is_pattern(answer) && answer.text != "*") {
            self.warn(format!("the pattern {} was left out, since wildcards are not supported", excerpt(&answer.text)));
        }
        answers.retain(|answer| !is_pattern(answer) || (answer.text == "*" && answer.credit < best));
        for answer in &mut answers {
            answer.text = if answer.text == "*" { String::new() } else { answer.text.replace(r"\*", "*") };
        }
        self.set_typed(QuestionKind::Text, answers);
        true
    }
}

/// Writes a value and a tolerance as an entry of `accept`. In other tools' numbers a point is always the decimal mark.
pub fn around(value: &str, tolerance: &str) -> String {
    match (decimal(value), decimal(tolerance)) {
        (value, tolerance) if tolerance.is_empty() || tolerance == "0" => value,
        (value, tolerance) => format!("{value} ± {}", tolerance.trim_start_matches('-')),
    }
}

pub fn between(low: &str, high: &str) -> String {
    match (decimal(low), decimal(high)) {
        (low, high) if low == high => low,
        (low, high) => format!("{low} to {high}"),
    }
}

/// A text that is not a number, or whose comma may separate thousands, is returned as it is, for validation to report.
fn decimal(text: &str) -> String {
    if pattern!("^[+-]?[1-9][0-9]{0,2},[0-9]{3}$").is_match(text.trim()) {
        return text.trim().to_owned();
    }
    let number = text.trim().replace(',', ".").parse().map(|value| Interval::Around { value, tolerance: 0.0 });
    number.map_or_else(|_| text.trim().to_owned(), |number| number.to_string())
}
