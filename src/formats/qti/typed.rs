//! Reads the answers of an item that is answered by typing.

use crate::formats::{
    draft::{around, between},
    xml::Element,
};

/// Returns the texts that a `respcondition` tests for.
pub fn texts(condition: &Element) -> Vec<String> {
    condition
        .find(&["varequal", "not"])
        .into_iter()
        .filter(|test| test.name != "not")
        .map(|test| test.text().trim().to_owned())
        .collect()
}

/// Returns the numbers that a `respcondition` tests for. Canvas gives an exact value along with the range around it.
pub fn numbers(condition: &Element) -> Vec<String> {
    let bound = |names: &[&str]| condition.find(names).first().map(|test| test.text());
    match (bound(&["vargte", "vargt"]), bound(&["varlte", "varlt"])) {
        (Some(low), Some(high)) => vec![between(&low, &high)],
        _ => texts(condition).iter().map(|value| around(value, "")).collect(),
    }
}

pub fn is_case_sensitive(item: &Element) -> bool {
    item.find(&["varequal"]).iter().any(|test| test.attribute("case").eq_ignore_ascii_case("yes"))
}
