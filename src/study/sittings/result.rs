//! The figures of a finished sitting.

use std::collections::BTreeMap;

use super::{Sitting, SittingItem, SittingKind};
use crate::domain::{draw::needed_to_pass, ids::QuestionId};

#[derive(Clone, Copy, Default)]
pub struct Score {
    pub right: usize,
    pub total: usize,
}

impl Score {
    /// Rounded down, so that a score under the pass mark never shows as equal to it.
    pub fn percent(self) -> usize {
        (100 * self.right).checked_div(self.total).unwrap_or(0)
    }

    pub fn reaches(self, pass_mark: f64) -> bool {
        self.right >= needed_to_pass(pass_mark, self.total)
    }

    fn count(&mut self, item: &SittingItem) {
        self.total += 1;
        self.right += usize::from(item.correct == Some(true));
    }
}

pub struct Figures<'a> {
    pub score: Score,
    /// Each domain's title and score, in blueprint order.
    pub domains: Vec<(&'a str, Score)>,
    pub blanks: usize,
    /// The number of questions whose key has been corrected. Voided questions are counted separately.
    pub regraded: usize,
    pub voided: usize,
    /// The questions that an instructor took out of the score.
    pub dropped: usize,
    /// Right answers that followed a hint or the key.
    pub aided: usize,
    pub right_to_wrong: usize,
    pub wrong_to_right: usize,
    /// The mean over the questions that were timed.
    pub mean_millis: i64,
}

impl Sitting {
    /// Returns the items that the result lists. If a session that grades at once was ended early, the questions that
    /// were not reached are left out, unless it is an assignment.
    pub fn sat(&self) -> impl Iterator<Item = &SittingItem> {
        self.items
            .iter()
            .filter(|item| self.kind != SittingKind::Practice || self.assignment.is_some() || item.is_closed())
    }

    /// Returns the items that count toward the score.
    fn scored(&self) -> impl Iterator<Item = &SittingItem> {
        self.sat().filter(|item| !item.voided)
    }

    pub fn misses(&self) -> Vec<QuestionId> {
        self.scored().filter(|item| item.correct != Some(true)).map(|item| item.question).collect()
    }

    pub fn figures(&self) -> Figures<'_> {
        let mut score = Score::default();
        let mut domains: BTreeMap<(i32, &str), Score> = BTreeMap::new();
        for item in self.scored() {
            score.count(item);
            domains.entry((item.domain_rank, &item.domain)).or_default().count(item);
        }
        let count = |test: fn(&SittingItem) -> bool| self.scored().filter(|item| test(item)).count();
        let millis: i64 = self.scored().map(|item| i64::from(item.millis)).sum();
        Figures {
            score,
            domains: domains.into_iter().map(|((_, title), score)| (title, score)).collect(),
            regraded: count(|item| item.corrected),
            voided: self.sat().filter(|item| item.voided && !item.is_dropped).count(),
            dropped: self.sat().filter(|item| item.is_dropped).count(),
            blanks: count(|item| item.correct.is_none()),
            aided: count(|item| item.correct == Some(true) && item.aid.is_some()),
            right_to_wrong: count(SittingItem::changed_to_wrong),
            wrong_to_right: count(|item| item.was_wrong && item.correct == Some(true)),
            mean_millis: millis.checked_div(count(|item| item.millis > 0) as i64).unwrap_or(0),
        }
    }
}

impl SittingItem {
    pub fn changed_to_wrong(&self) -> bool {
        self.was_right && self.correct != Some(true)
    }
}
