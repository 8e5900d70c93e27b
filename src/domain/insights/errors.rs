//! The error log: the concepts that a learner has missed, skipped or guessed, and has not answered correctly since.

use std::{cmp::Reverse, collections::BTreeSet};

use chrono::NaiveDate;
use rustc_hash::FxHashMap;

use crate::domain::{
    ids::{ConceptId, QuestionId},
    named::named_enum,
    readiness::{Act, StudyEvent},
    response::Confidence,
};

named_enum! {
    /// Ordered from most to least urgent.
    pub enum MistakeKind {
        ConfidentMiss = ("confident", "Sure but wrong"),
        MissedTwice = ("twice", "Missed twice"),
        Miss = ("trap", "Missed"),
        Blank = ("blank", "Left blank"),
        Shown = ("shown", "Answer shown"),
        LuckyGuess = ("guess", "Lucky guess"),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub concept: ConceptId,
    /// The last question missed or, if none was missed, the last one skipped or guessed.
    pub question: QuestionId,
    /// The day of the latest miss or guess.
    pub day: NaiveDate,
    pub slips: BTreeSet<MistakeKind>,
}

/// One concept's state partway through a log. It allocates nothing, since a long log opens and closes mistakes thousands of times.
struct Tally {
    question: QuestionId,
    day: NaiveDate,
    /// A bit for each kind of open mistake.
    slips: u8,
    misses: usize,
}

fn bit(kind: MistakeKind) -> u8 {
    1 << kind as u8
}

/// Returns the error log, most urgent first and then newest first. A concept leaves it once it is answered correctly on
/// a later day, with no aid and no guess. A retry on the same day does not count, because the learner has just seen the
/// key.
pub fn error_log<'a>(log: impl IntoIterator<Item = &'a StudyEvent>) -> Vec<Mistake> {
    let mut concepts: FxHashMap<ConceptId, Tally> = FxHashMap::default();
    for entry in log {
        let StudyEvent { concept, question, day, confidence, .. } = *entry;
        let tally = concepts.entry(concept).or_insert(Tally { question, day, slips: 0, misses: 0 });
        let kind = match (entry.act, entry.verdict()) {
            (Act::InMock { correct: None, .. }, _) => MistakeKind::Blank,
            (Act::Revealed, _) => MistakeKind::Shown,
            (_, None) => continue,
            (_, Some(false)) => MistakeKind::Miss,
            (_, Some(true)) if confidence == Some(Confidence::Guessing) => MistakeKind::LuckyGuess,
            (act, Some(true)) => {
                let aided = matches!(act, Act::Answered { aided: true, .. });
                if !aided && tally.day < day {
                    tally.slips = 0;
                }
                continue;
            }
        };
        tally.day = if tally.slips == 0 { day } else { tally.day.max(day) };
        if kind == MistakeKind::Miss || tally.slips & bit(MistakeKind::Miss) == 0 {
            tally.question = question;
        }
        tally.slips |= bit(kind);
        if kind == MistakeKind::Miss {
            tally.misses += 1;
            if tally.misses > 1 {
                tally.slips |= bit(MistakeKind::MissedTwice);
            }
            if confidence == Some(Confidence::Sure) {
                tally.slips |= bit(MistakeKind::ConfidentMiss);
            }
        }
    }
    let open = concepts.into_iter().filter(|(_, tally)| tally.slips != 0).map(
        |(concept, Tally { question, day, slips, .. })| Mistake {
            concept,
            question,
            day,
            slips: MistakeKind::ALL.iter().copied().filter(|&kind| slips & bit(kind) != 0).collect(),
        },
    );
    let mut logged: Vec<Mistake> = open.collect();
    logged.sort_by_key(|logged| (logged.slips.first().copied(), Reverse(logged.day), logged.concept));
    logged
}
