//! Reads what a QTI item declares about its response: the right values, and what other values earn.

use crate::{
    domain::{
        question::{MAX_TYPED_ANSWERS, QuestionKind},
        question_types::text::Strictness,
    },
    formats::{
        draft::{Draft, TypedAnswer, around, between},
        xml::Element,
    },
};

pub struct Declaration<'a>(Option<&'a Element>);

impl<'a> Declaration<'a> {
    pub fn of(item: &'a Element, response: &str) -> Self {
        Self(item.children("responsedeclaration").find(|declaration| declaration.attribute("identifier") == response))
    }

    fn attribute(&self, name: &str) -> &str {
        self.0.map_or("", |declaration| declaration.attribute(name))
    }

    pub fn takes_several(&self) -> bool {
        self.attribute("cardinality") == "multiple"
    }

    fn stated(&self) -> Vec<String> {
        let values =
            self.0.and_then(|declaration| declaration.child("correctresponse")).map(|right| right.find(&["value"]));
        let values = values.unwrap_or_default().into_iter().map(|value| value.text().trim().to_owned());
        values.filter(|value| !value.is_empty()).take(2 * MAX_TYPED_ANSWERS).collect()
    }

    /// Returns the entries that earn something, with what each earns.
    fn earning(&self) -> Vec<(&'a Element, f64)> {
        let entries = self.0.map(|declaration| declaration.find(&["mapentry"])).unwrap_or_default().into_iter();
        let entries = entries.map(|entry| (entry, entry.attribute("mappedvalue").parse().unwrap_or(0.0)));
        entries.filter(|(_, credit)| *credit > 0.0).take(2 * MAX_TYPED_ANSWERS).collect()
    }

    /// Returns the stated right values, or else those that earn something. If only one may be given, they must earn most.
    pub fn right(&self) -> Vec<String> {
        let stated = self.stated();
        if !stated.is_empty() {
            return stated;
        }
        let earning = self.earning();
        let best = earning.iter().map(|(_, credit)| *credit).fold(0.0, f64::max);
        let right = earning.into_iter().filter(|(_, credit)| self.takes_several() || *credit == best);
        right.map(|(entry, _)| entry.attribute("mapkey").to_owned()).collect()
    }

    pub fn has_key(&self) -> bool {
        !self.right().is_empty()
    }

    pub fn pairs(&self) -> Vec<(String, String)> {
        let pair = |value: String| {
            value.split_once(char::is_whitespace).map(|(source, target)| (source.into(), target.trim().into()))
        };
        self.right().into_iter().filter_map(pair).collect()
    }

    pub fn matches_each_once(&self) -> bool {
        let pairs = self.pairs();
        pairs.iter().map(|(source, _)| source).collect::<std::collections::HashSet<_>>().len() == pairs.len()
    }

    pub fn set_typed(&self, item: &Element, draft: &mut Draft) {
        let earning = self.earning();
        let best = earning.iter().map(|(_, credit)| *credit).fold(f64::MIN_POSITIVE, f64::max);
        let is_numeric = matches!(self.attribute("basetype"), "integer" | "float");
        let mapped = earning.iter().map(|(entry, credit)| (entry.attribute("mapkey").to_owned(), *credit));
        let answers =
            self.stated().into_iter().chain(matched_by_rules(item)).map(|value| (value, best)).chain(mapped).map(
                |(value, credit)| TypedAnswer {
                    text: if is_numeric { with_tolerance(&value, item) } else { value },
                    credit,
                    feedback: String::new(),
                },
            );
        if !is_numeric && earning.iter().any(|(entry, _)| entry.attribute("casesensitive") == "true") {
            draft.question.strictness = Strictness::Case;
        }
        draft.set_typed(if is_numeric { QuestionKind::Numeric } else { QuestionKind::Text }, answers.collect());
    }
}

/// Returns the texts that the item's rules give a score for.
fn matched_by_rules(item: &Element) -> Vec<String> {
    let scores = |rule: &&Element| {
        let mut changes = rule.children("setoutcomevalue").filter(|change| change.attribute("identifier") == "SCORE");
        changes.any(|change| change.text().trim().parse().is_ok_and(|score: f64| score >= 1.0))
            && rule.find(&["not"]).is_empty()
    };
    let rules = item.find(&["responseif", "responseelseif"]).into_iter().filter(scores);
    let values = rules.flat_map(|rule| rule.find(&["stringmatch"])).filter_map(|test| test.child("basevalue"));
    values.map(|value| value.text().trim().to_owned()).take(2 * MAX_TYPED_ANSWERS).collect()
}

/// The tolerance is in the item's rules, as one amount or as those below and above.
fn with_tolerance(value: &str, item: &Element) -> String {
    let range = item.find(&["equal"]).into_iter().find_map(|test| {
        let value: f64 = value.parse().ok()?;
        let scale = if test.attribute("tolerancemode") == "relative" { value.abs() / 100.0 } else { 1.0 };
        let amounts =
            test.attribute("tolerance").split_whitespace().map(|amount| Some(amount.parse::<f64>().ok()? * scale));
        let rounded = |number: f64| format!("{number:.12e}").parse().unwrap_or(number).to_string();
        match amounts.collect::<Option<Vec<f64>>>()?[..] {
            [below, above] if below != above => Some(between(&rounded(value - below), &rounded(value + above))),
            [amount, ..] => Some(around(&rounded(value), &rounded(amount))),
            [] => None,
        }
    });
    range.unwrap_or_else(|| around(value, ""))
}
