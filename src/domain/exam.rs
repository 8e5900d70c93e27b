//! An exam and its blueprint. These types serialize to both the native YAML and the stored JSON.

use std::ops::RangeInclusive;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::named::named_enum;

/// How far the sum of the weights may be from 100, so that three equal domains can weigh 33 each.
pub const WEIGHT_SLACK: f64 = 1.0;

named_enum! {
    #[derive(Default)]
    pub enum Status {
        #[default]
        Current = ("current", "Current"),
        Beta = ("beta", "Beta"),
        Retired = ("retired", "Retired"),
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Exam {
    pub code: String,
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub vendor: String,
    pub status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_day: Option<NaiveDate>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub successor: String,
    /// The code of an exam to suggest to those who pass this one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub next_exam: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub summary: String,
    /// Markdown for the exam's page.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub note: String,
    /// The URL of the vendor's exam guide.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub guide: String,
    /// Which edition of the blueprint the questions were written against.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub blueprint: String,
    /// The number of questions in a full mock.
    pub questions: u32,
    pub minutes: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other_form: Option<ExamForm>,
    /// The share of a mock that the bank counts as a pass. It is not the vendor's scaled score.
    pub pass_mark: f64,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub official_pass: String,
    pub domains: Vec<Domain>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Domain {
    pub id: String,
    pub title: String,
    /// Percent of the exam.
    pub weight: f64,
    pub objectives: Vec<Objective>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Objective {
    pub id: String,
    pub title: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub objectives: Vec<Objective>,
}

/// Another length that the vendor has announced for an exam, such as its beta.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExamForm {
    pub title: String,
    pub questions: u32,
    pub minutes: u32,
}

impl Objective {
    /// Returns this objective and all its descendants, in blueprint order.
    pub fn walk(&self) -> Vec<&Objective> {
        std::iter::once(self).chain(self.objectives.iter().flat_map(Objective::walk)).collect()
    }
}

impl Domain {
    /// Returns the objectives at every depth, in blueprint order.
    pub fn walk(&self) -> impl Iterator<Item = &Objective> {
        self.objectives.iter().flat_map(Objective::walk)
    }
}

impl Exam {
    /// Returns the scores that the vendor gives, if `official_pass` ends like "on a scale of 100 to 1,000".
    pub fn official_scale(&self) -> Option<RangeInclusive<i32>> {
        let (_, scale) = self.official_pass.trim_end_matches('.').rsplit_once("scale of ")?;
        let (lowest, highest) = scale.split_once(" to ")?;
        let number = |text: &str| text.trim().replace(',', "").parse::<i32>().ok();
        let scale = number(lowest)?..=number(highest)?;
        (!scale.is_empty()).then_some(scale)
    }

    /// Returns the objectives that have no children.
    pub fn leaves(&self) -> impl Iterator<Item = &Objective> {
        self.domains.iter().flat_map(Domain::walk).filter(|objective| objective.objectives.is_empty())
    }

    pub fn objective(&self, id: &str) -> Option<&Objective> {
        self.domains.iter().flat_map(Domain::walk).find(|objective| objective.id == id)
    }

    /// Returns the index of the domain that contains an objective. A domain with no objectives acts as its own
    /// objective.
    pub fn domain_of(&self, objective: &str) -> Option<usize> {
        let contains = |domain: &Domain| domain.walk().any(|nested| nested.id == objective);
        let is_own_objective = |domain: &Domain| domain.objectives.is_empty() && domain.id == objective;
        self.domains.iter().position(contains).or_else(|| self.domains.iter().position(is_own_objective))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_vendors_scale_is_known_only_if_the_pass_score_states_one() {
        let scale = |text: &str| Exam { official_pass: text.into(), ..Exam::default() }.official_scale();
        assert_eq!(scale("720 on a scale of 100 to 1,000"), Some(100..=1000));
        assert_eq!(scale("450, on a scale of 200 to 800."), Some(200..=800));
        for text in ["", "70%", "C on a scale of A to F", "2 on a scale of 6 to 1", "700 on a scale of 100 to 1.000"] {
            assert_eq!(scale(text), None, "{text}");
        }
    }
}
