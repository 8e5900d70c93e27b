use proptest::prelude::*;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::{number, numeric::Interval, text::Strictness};
use crate::domain::{
    question::{Question, QuestionKind, WrongAnswer},
    response::{Response, ResponseError},
    samples::typed,
    validate::errors,
};

fn is_correct(question: &Question, response: &str) -> bool {
    Response::Typed(response.into()).is_correct(question)
}

/// The browser's copy of the rules is tested against the same file.
#[test]
fn responses_are_read_as_the_shared_table_says() {
    let table: Value = serde_json::from_str(include_str!("../../../tests/fixtures/typed-answers.json")).unwrap();
    for row in table["numbers"].as_array().unwrap() {
        let read = match number::read(row[0].as_str().unwrap(), row[1].as_str().unwrap()) {
            Ok(number) => json!(number),
            Err(ResponseError::AmbiguousNumber { .. }) => json!("ambiguous"),
            Err(_) => json!("unreadable"),
        };
        assert_eq!(read, row[2].as_f64().map_or(row[2].clone(), |number| json!(number)), "{row}");
    }
    for row in table["texts"].as_array().unwrap() {
        let [strictness, accepted, response] = [0, 1, 2].map(|at| row[at].as_str().unwrap());
        let strictness = Strictness::parse(strictness).unwrap();
        assert_eq!(
            is_correct(&Question { strictness, ..typed(QuestionKind::Text, &[accepted]) }, response),
            row[3],
            "{row}"
        );
    }
}

#[test]
fn a_key_that_cannot_be_used_says_why() {
    let message = |question: Question| errors(&question).pop().unwrap().message;
    let numeric = |written| typed(QuestionKind::Numeric, &[written]);
    assert!(message(typed(QuestionKind::Text, &[])).contains("at least one accepted answer"));
    assert!(message(numeric("many")).contains("is not a number"));
    assert!(message(numeric("1,250")).contains("could be 1250 or 1.25:"));
    assert!(message(numeric("9 to 1")).contains("lower end first"));
    assert!(message(Question { unit: "m".into(), ..typed(QuestionKind::Text, &["x"]) }).contains("is for numeric"));
    let wrong = vec![WrongAnswer { text: "5".into(), why: String::new() }];
    assert!(message(Question { wrong, ..numeric("1 to 9") }).contains("but is accepted"));
}

proptest! {
    #[test]
    fn case_spaces_and_unicode_form_do_not_change_a_verdict(word in "[a-zà-öа-яα-ρ]{1,12}", extra in "[a-z0-9]") {
        let question = typed(QuestionKind::Text, &["other answer", &word]);
        let shouted = format!("  {} ", word.to_uppercase().nfd());
        prop_assert!(is_correct(&question, &shouted));
        prop_assert!(!is_correct(&question, &(word + &extra)));
        let strict = Question { strictness: Strictness::Case, ..question };
        prop_assert!(!is_correct(&strict, &shouted));
    }

    #[test]
    fn both_ends_of_a_tolerance_are_right_and_the_next_numbers_wrong(value in -10_000_000..10_000_000_i64, tolerance in 0..5000_i64) {
        let cents = |cents: i64| format!("{}{}.{:02}", if cents < 0 { "-" } else { "" }, cents.abs() / 100, cents.abs() % 100);
        let (low, high) = (value - tolerance, value + tolerance);
        for written in [format!("{} ± {}", cents(value), cents(tolerance)), format!("{} to {}", cents(low), cents(high))] {
            let question = typed(QuestionKind::Numeric, &[&written]);
            let verdicts = [low - 1, low, value, high, high + 1].map(|number| is_correct(&question, &cents(number).replace('.', ",")));
            prop_assert_eq!(verdicts, [false, true, true, true, false]);
        }
    }

    #[test]
    fn an_interval_reads_back_as_written(value in -1e20..1e20_f64, scale in -40..0_i32, width in 0.0..1e3_f64) {
        let value = value * 10_f64.powi(scale);
        for interval in [Interval::Around { value, tolerance: width }, Interval::Between { low: value, high: value + width }] {
            prop_assert_eq!(Interval::parse(&interval.to_string()), Ok(interval));
        }
    }

    #[test]
    fn no_text_makes_the_number_reader_panic(text in "[0-9.,' eE^x×−+a-c٣é-]{0,12}") {
        prop_assert!(number::read(&text, "a").map_or(true, f64::is_finite));
    }
}
