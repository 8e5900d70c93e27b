//! Reads an item's response processing: which responses earn a score, and which feedback each gets.

use crate::formats::xml::Element;

/// One `respcondition`.
pub struct Rule<'a> {
    /// What must be picked, as the response's id and the option's id.
    pub picked: Vec<(&'a str, String)>,
    /// The responses that it tests under a `not`.
    pub negated: Vec<&'a str>,
    /// Whether any one of `picked` is enough.
    pub is_either: bool,
    pub score: f64,
    /// Whether the score adds to what other rules gave.
    pub adds: bool,
    pub feedback: Vec<&'a str>,
    pub condition: &'a Element,
}

pub fn rules(item: &Element) -> Vec<Rule<'_>> {
    item.find(&["respcondition"]).into_iter().map(rule).collect()
}

fn rule(condition: &Element) -> Rule<'_> {
    let feedback = condition.children("displayfeedback").map(|shown| shown.attribute("linkrefid")).collect();
    let mut rule = Rule {
        picked: Vec::new(),
        negated: Vec::new(),
        is_either: false,
        score: 0.0,
        adds: false,
        feedback,
        condition,
    };
    for test in condition.children("conditionvar") {
        gather(test, false, &mut rule);
    }
    // Some tools count wrong picks in a variable of their own.
    let counts_for = |change: &&Element| !change.attribute("varname").to_lowercase().contains("incorrect");
    if let Some(change) = condition.children("setvar").find(counts_for) {
        let amount = change.text().trim().to_lowercase().replace(',', ".");
        let amount = if amount.ends_with(".max") { 100.0 } else { amount.parse().unwrap_or(0.0) };
        let action = change.attribute("action").to_lowercase();
        rule.score = if action == "subtract" { -amount } else { amount };
        rule.adds = action == "add";
    }
    rule
}

fn gather<'a>(test: &'a Element, is_negated: bool, rule: &mut Rule<'a>) {
    for part in test.elements() {
        match &*part.name {
            "varequal" if is_negated => rule.negated.push(part.attribute("respident")),
            "varequal" => rule.picked.push((part.attribute("respident"), part.text().trim().to_owned())),
            name => {
                rule.is_either |= name == "or" && !is_negated && part.elements().count() > 1;
                gather(part, is_negated != (name == "not"), rule);
            }
        }
    }
}

/// The rules that make up the key: those that add to the score, and of those that set it, the highest.
pub fn earning<'a>(rules: &'a [Rule<'a>]) -> impl Iterator<Item = &'a Rule<'a>> {
    let best = rules.iter().filter(|rule| !rule.picked.is_empty()).map(|rule| rule.score).fold(0.0, f64::max);
    let is_whole = rules.iter().any(|rule| rule.score == best && rule.picked.len() > 1);
    rules.iter().filter(move |rule| rule.score > 0.0 && (rule.adds || rule.score == best || !is_whole))
}
