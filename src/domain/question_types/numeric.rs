//! Numeric questions. Each accepted answer is a value, a value with a tolerance, or a range.

use super::{Control, QuestionType, TypedAnswers, number, typed};
use crate::domain::{
    question::Question,
    response::{Response, ResponseError},
    validate::{FieldError, error},
};

const MAX_UNIT_CHARACTERS: usize = 40;

/// The numbers that one entry of `accept` or `wrong` stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Interval {
    Around { value: f64, tolerance: f64 },
    Between { low: f64, high: f64 },
}

impl Interval {
    /// Parses `62`, `3.14 ± 0.01`, `200 +- 5%` or `10 to 20`. The error is for the author.
    pub fn parse(written: &str) -> Result<Self, String> {
        let number = |text: &str| match number::read(text, "") {
            Ok(number) => Ok(number),
            Err(ResponseError::AmbiguousNumber { readings: [whole, decimal] }) => {
                Err(format!("`{}` could be {whole} or {decimal}: write the one that you mean", text.trim()))
            }
            Err(_) => Err(format!(
                "`{written}` is not a number such as 62, 3.14 ± 0.01, 200 ± 5% or 10 to 20; a unit has its own field"
            )),
        };
        let split = |marks: &[&str]| marks.iter().find_map(|mark| written.split_once(mark));
        let interval = if let Some((low, high)) = split(&[" to ", ".."]) {
            Self::Between { low: number(low)?, high: number(high)? }
        } else if let Some((value, tolerance)) = split(&["±", "+/-", "+-"]) {
            let value = number(value)?;
            let tolerance = match tolerance.trim_end().strip_suffix('%') {
                Some(percent) => rounded(value.abs() * number(percent)? / 100.0),
                None => number(tolerance)?,
            };
            Self::Around { value, tolerance }
        } else {
            Self::Around { value: number(written)?, tolerance: 0.0 }
        };
        let [low, high] = interval.bounds();
        let is_valid = low <= high && (high - low).is_finite();
        if is_valid { Ok(interval) } else { Err(format!("`{written}` holds no number: put its lower end first")) }
    }

    /// Returns the least and the greatest number. They allow for rounding error, so that 0.1 ± 0.7 reaches 0.8.
    pub fn bounds(self) -> [f64; 2] {
        match self {
            Self::Around { value, tolerance: 0.0 } => [value; 2],
            Self::Around { value, tolerance } => {
                let slack = 4.0 * f64::EPSILON * (value.abs() + tolerance.abs());
                [value - tolerance - slack, value + tolerance + slack]
            }
            Self::Between { low, high } => [low, high],
        }
    }

    /// Returns the middle and the tolerance, for formats that have no ranges.
    pub fn centered(self) -> [f64; 2] {
        match self {
            Self::Around { value, tolerance } => [value, tolerance],
            Self::Between { low, high } => [rounded(low.midpoint(high)), rounded((high - low) / 2.0)],
        }
    }
}

/// Removes the noise that arithmetic leaves in a number's last digits.
fn rounded(number: f64) -> f64 {
    format!("{number:.13e}").parse().unwrap_or(number)
}

/// Writes a number so that `Interval::parse` reads it back.
fn write(number: f64) -> String {
    if number == 0.0 || (1e-9..1e15).contains(&number.abs()) { number.to_string() } else { format!("{number:e}") }
}

impl std::fmt::Display for Interval {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::Around { value, tolerance: 0.0 } => write!(out, "{}", write(value)),
            Self::Around { value, tolerance } => write!(out, "{} ± {}", write(value), write(tolerance)),
            Self::Between { low, high } => write!(out, "{} to {}", write(low), write(high)),
        }
    }
}

/// Returns why an entry of `accept` or `wrong` cannot be used.
pub(super) fn fault(written: &str) -> Option<String> {
    let digits = written.trim_start_matches('-').trim_end_matches('0');
    if digits.len() > f64::DIGITS as usize && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(format!("`{written}` has too many digits to compare exactly: give a tolerance, or ask for text"));
    }
    Interval::parse(written).err()
}

pub struct Numeric;

impl QuestionType for Numeric {
    fn control(&self) -> Control {
        Control::Line
    }

    fn fields(&self) -> &'static [&'static str] {
        &["accept", "wrong", "unit"]
    }

    fn validate(&self, question: &Question, found: &mut Vec<FieldError>) {
        typed::validate(question, fault, found);
        if question.unit.chars().count() > MAX_UNIT_CHARACTERS {
            found.push(error("unit", format!("a unit has at most {MAX_UNIT_CHARACTERS} characters")));
        }
    }

    fn instruction(&self, _: &Question) -> String {
        "Type a number".into()
    }

    fn check(&self, question: &Question, response: &Response) -> Result<(), ResponseError> {
        number::read(response.text().unwrap_or_default(), &question.unit).map(drop)
    }

    fn is_correct(&self, question: &Question, response: &Response) -> bool {
        typed::is_correct(question, response)
    }

    fn typed(&self) -> Option<&dyn TypedAnswers> {
        Some(self)
    }
}

impl TypedAnswers for Numeric {
    fn canonical(&self, question: &Question, response: &str) -> Option<String> {
        number::read(response, &question.unit).ok().map(write)
    }

    fn entry(&self, question: &Question, response: &str) -> Option<String> {
        self.canonical(question, response)
    }

    fn matches(&self, question: &Question, written: &str, response: &str) -> bool {
        match (Interval::parse(written).map(Interval::bounds), number::read(response, &question.unit)) {
            (Ok([low, high]), Ok(number)) => (low..=high).contains(&number),
            _ => false,
        }
    }

    fn describe(&self, question: &Question, written: &str) -> String {
        format!("{written} {}", question.unit).trim_end().to_owned()
    }

    fn meaning(&self, _: &Question, written: &str) -> String {
        Interval::parse(written).map(|interval| format!("{:?}", interval.centered())).unwrap_or_default()
    }
}
