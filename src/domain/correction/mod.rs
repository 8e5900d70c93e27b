//! Decides how a new revision affects the answers already given.

mod bridge;
mod ruling;
#[cfg(test)]
mod tests;

use self::bridge::Trust;
pub use self::{
    bridge::Bridge,
    ruling::{Step, lineage, rulings},
};
use super::{named::named_enum, question::Question};

named_enum! {
    pub enum ChangeKind {
        /// Earlier answers keep their grades.
        Wording = ("wording", "Wording"),
        /// Earlier answers are regraded with the new key.
        CorrectedKey = ("corrected-key", "Corrected answer"),
        /// Earlier answers are voided, so they count as neither right nor wrong.
        Flawed = ("flawed", "Flawed question"),
        /// Earlier answers keep their grades, and later corrections do not apply to them.
        Different = ("different", "Different question"),
    }
}

/// Infers the kind of a change when no author has declared it. Never returns `Different`.
pub fn classify(old: &Question, new: &Question) -> ChangeKind {
    let bridge = Bridge::between(old, new, Trust::Text);
    if bridge.keeps_key(old, new) {
        ChangeKind::Wording
    } else if bridge.can_regrade(old, new) && asks_nearly_the_same(old, new) {
        // The stems must be similar too. The same options under another stem are another question, as happens with
        // "True" and "False".
        ChangeKind::CorrectedKey
    } else {
        ChangeKind::Flawed
    }
}

fn asks_nearly_the_same(old: &Question, new: &Question) -> bool {
    let is_similar = |old: &str, new: &str| old == new || bridge::has_similar_wording(old, new);
    old.full_stem() == new.full_stem() || (is_similar(&old.stem, &new.stem) && is_similar(&old.scenario, &new.scenario))
}

/// Why a change is not of the kind that its author declared.
#[derive(Debug, PartialEq)]
pub enum WrongChangeKind {
    KeyChanged,
    KeyUnchanged,
    OptionsChanged,
    KeyRetyped,
}

/// Checks that the kind an author declared fits what actually changed.
pub fn check(old: &Question, new: &Question, change: ChangeKind) -> Result<(), WrongChangeKind> {
    let bridge = Bridge::between(old, new, Trust::Ids);
    // Only its author can tell whether a unit was renamed or replaced.
    let with_old_unit = Question { unit: old.unit.clone(), ..new.clone() };
    match (change, bridge.keeps_key(old, if change == ChangeKind::Wording { &with_old_unit } else { new })) {
        (ChangeKind::Wording, false) => Err(WrongChangeKind::KeyChanged),
        (ChangeKind::CorrectedKey, true) => Err(WrongChangeKind::KeyUnchanged),
        (ChangeKind::CorrectedKey, false) if !bridge.can_regrade(old, new) => Err(WrongChangeKind::OptionsChanged),
        (ChangeKind::CorrectedKey, false) if Bridge::between(old, new, Trust::Keys).key_in(old, new).is_none() => {
            Err(WrongChangeKind::KeyRetyped)
        }
        _ => Ok(()),
    }
}

/// Returns the kinds that an author may declare for a change.
pub fn possible_kinds(old: &Question, new: &Question) -> Vec<ChangeKind> {
    ChangeKind::ALL.iter().copied().filter(|change| check(old, new, *change).is_ok()).collect()
}
