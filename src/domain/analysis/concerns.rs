//! Finds the concerns about a question that need an author's attention.

use super::Analysis;
use crate::domain::{
    named::named_enum,
    order::indexed,
    question::{Difficulty, Question},
};

/// A distractor is flagged as idle if less than this share of learners choose it.
const IDLE_SHARE: f64 = 0.02;
const REVIEW_DAYS: i32 = 365;

named_enum! {
    /// Ordered from most to least urgent.
    pub enum Concern {
        WrongKey = ("wrong-key", "Answer likely wrong"),
        Reported = ("reported", "Reported"),
        IdleDistractor = ("idle-distractor", "Unused option"),
        Mislabelled = ("mislabelled", "Label disagrees"),
        Overdue = ("overdue", "Review overdue"),
    }
}

/// What is known of a question apart from its answers.
#[derive(Clone, Copy, Default)]
pub struct ReviewStatus {
    /// The number of learners who have an open report on it.
    pub reporters: i64,
    /// The days since its last review or, if it has had none, since it was written.
    pub days_unreviewed: i32,
}

#[derive(Debug)]
pub struct Flag {
    pub concern: Concern,
    /// Ranks findings of the same kind. A higher weight is more urgent.
    pub weight: f64,
    pub reason: String,
}

/// A question's findings without their messages, which is enough to rank and count them.
#[derive(Clone)]
pub struct Screening {
    pub is_small: bool,
    /// Each concern with its weight, most urgent first.
    pub concerns: Vec<(Concern, f64)>,
}

/// The default is the screening of a question with no answers.
impl Default for Screening {
    fn default() -> Self {
        Self { is_small: true, concerns: Vec::new() }
    }
}

impl Screening {
    /// Screens a question by its answers alone. `with` adds the concerns about reports and reviews.
    pub fn of(question: &Question, analysis: &Analysis) -> Self {
        let found = findings(Some((question, analysis)), ReviewStatus::default());
        Self { is_small: analysis.is_small(), concerns: found.iter().map(|one| (one.concern, one.weight)).collect() }
    }

    pub fn with(mut self, upkeep: ReviewStatus) -> Self {
        self.concerns.extend(findings(None, upkeep).iter().map(|one| (one.concern, one.weight)));
        self.concerns.sort_by_key(|&(concern, _)| concern);
        self
    }
}

/// Returns a question's findings, most urgent first.
pub fn findings(measured: Option<(&Question, &Analysis)>, upkeep: ReviewStatus) -> Vec<Flag> {
    let mut found = Vec::new();
    if let Some((question, analysis)) = measured.filter(|(_, analysis)| !analysis.is_small()) {
        match wrong_key(analysis) {
            // If the key is wrong, the other figures mean nothing.
            Some(finding) => found.push(finding),
            None => {
                found.extend(idle_distractors(question, analysis).into_iter().chain(mislabeled(question, analysis)))
            }
        }
    }
    if upkeep.reporters > 0 {
        let reason = match upkeep.reporters {
            1 => "A learner's report is waiting.".into(),
            count => format!("Reports from {count} learners are waiting."),
        };
        found.push(Flag { concern: Concern::Reported, weight: upkeep.reporters as f64, reason });
    }
    if upkeep.days_unreviewed > REVIEW_DAYS {
        let reason = format!("It has not been reviewed for {} months.", upkeep.days_unreviewed * 12 / 365);
        found.push(Flag { concern: Concern::Overdue, weight: upkeep.days_unreviewed.into(), reason });
    }
    found.sort_by_key(|finding| finding.concern);
    found
}

fn wrong_key(analysis: &Analysis) -> Option<Flag> {
    let (_, share) = analysis.rival.as_ref()?;
    let reason = format!(
        "Learners' answers point to another answer: {:.0}% gave it, and {:.0}% gave yours.",
        share * 100.0,
        analysis.share_right * 100.0
    );
    Some(Flag { concern: Concern::WrongKey, weight: share * analysis.answers as f64, reason })
}

fn idle_distractors(question: &Question, analysis: &Analysis) -> Option<Flag> {
    let key = question.key();
    let idle =
        indexed(&analysis.options).filter(|(index, shares)| !key.contains(index) && shares.all < IDLE_SHARE).count();
    let reason = match idle {
        0 => return None,
        1 => "Almost nobody picks one of its wrong options.".into(),
        _ => format!("Almost nobody picks {idle} of its wrong options."),
    };
    Some(Flag { concern: Concern::IdleDistractor, weight: idle as f64, reason })
}

/// Flags the difficulty label only if it lies outside the whole 95% Agresti-Coull interval for the share of right
/// answers.
fn mislabeled(question: &Question, analysis: &Analysis) -> Option<Flag> {
    let label = question.difficulty?;
    let count = analysis.answers as f64 + 4.0;
    let center = (analysis.share_right * analysis.answers as f64 + 2.0) / count;
    let margin = 1.96 * (center * (1.0 - center) / count).sqrt();
    if (Difficulty::measured(center + margin)..=Difficulty::measured(center - margin)).contains(&label) {
        return None;
    }
    let measured = Difficulty::measured(analysis.share_right);
    let reason = format!("It is labeled {}, but measures {}.", label.name(), measured.name());
    Some(Flag { concern: Concern::Mislabelled, weight: (label as u8).abs_diff(measured as u8).into(), reason })
}
