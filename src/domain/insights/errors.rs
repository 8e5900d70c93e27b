//! The error log: the concepts that a learner has missed, skipped or guessed, and has not answered correctly since.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap},
};

use chrono::NaiveDate;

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

/// Returns the error log, most urgent first and then newest first. A concept leaves it once it is answered correctly on
/// a later day, with no aid and no guess. A retry on the same day does not count, because the learner has just seen the
/// key.
pub fn error_log<'a>(log: impl IntoIterator<Item = &'a StudyEvent>) -> Vec<Mistake> {
    let mut open: HashMap<ConceptId, Mistake> = HashMap::new();
    let mut misses: HashMap<ConceptId, usize> = HashMap::new();
    for entry in log {
        let StudyEvent { concept, question, day, confidence, .. } = *entry;
        let kind = match (entry.act, entry.verdict()) {
            (Act::InMock { correct: None, .. }, _) => MistakeKind::Blank,
            (Act::Revealed, _) => MistakeKind::Shown,
            (_, None) => continue,
            (_, Some(false)) => MistakeKind::Miss,
            (_, Some(true)) if confidence == Some(Confidence::Guessing) => MistakeKind::LuckyGuess,
            (act, Some(true)) => {
                let aided = matches!(act, Act::Answered { aided: true, .. });
                if !aided && open.get(&concept).is_some_and(|logged| logged.day < day) {
                    open.remove(&concept);
                }
                continue;
            }
        };
        let logged = open.entry(concept).or_insert(Mistake { concept, question, day, slips: BTreeSet::new() });
        logged.day = logged.day.max(day);
        if kind == MistakeKind::Miss || !logged.slips.contains(&MistakeKind::Miss) {
            logged.question = question;
        }
        logged.slips.insert(kind);
        if kind == MistakeKind::Miss {
            let missed = misses.entry(concept).or_default();
            *missed += 1;
            logged.slips.extend((*missed > 1).then_some(MistakeKind::MissedTwice));
            logged.slips.extend((confidence == Some(Confidence::Sure)).then_some(MistakeKind::ConfidentMiss));
        }
    }
    let mut logged: Vec<Mistake> = open.into_values().collect();
    logged.sort_by_key(|logged| (logged.slips.first().copied(), Reverse(logged.day), logged.concept));
    logged
}
