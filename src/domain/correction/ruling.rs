//! Works out how answers to each earlier revision are graded, given every revision published since.

use std::collections::HashMap;

use super::{Bridge, ChangeKind, Trust};
use crate::domain::{ids::RevisionNumber, order::OptionIndex, question::Question};

/// One revision, with the kind of change that created it.
pub struct Step {
    pub number: RevisionNumber,
    pub content: Question,
    pub change: ChangeKind,
}

#[derive(Debug, PartialEq, serde::Serialize)]
pub struct Ruling {
    pub revision: RevisionNumber,
    /// The latest revision that changed how this one is graded.
    pub corrected_by: RevisionNumber,
    /// The key to grade by, as indexes into this revision's options. It is `None` if the answers are void.
    /// Typed answers have an empty one, and are graded by the revision `corrected_by`.
    pub key: Option<Vec<OptionIndex>>,
    /// False if the revision's original key has been restored.
    pub faulty: bool,
    /// The bridge from this revision to `corrected_by`. It is empty if the answers are void.
    pub bridge: Bridge,
}

/// Returns a ruling for each revision that a correction affects. `history` must be oldest first.
pub fn rulings(history: &[Step]) -> Vec<Ruling> {
    (0..history.len()).filter_map(|index| ruling_for(&history[index], &history[index + 1..])).collect()
}

fn ruling_for(answered: &Step, later: &[Step]) -> Option<Ruling> {
    // Each key is its options, with the answers that it accepts as typed.
    let original = Some((answered.content.key(), answered.content.typed_key()));
    let mut key = original.clone();
    let mut ruling = None;
    // The last revision that these answers could be graded against, and the bridge to it.
    let mut gradable = &answered.content;
    let mut bridge = Bridge::between(&answered.content, &answered.content, Trust::Keys);
    let mut previous = &answered.content;
    for step in later.iter().take_while(|step| step.change != ChangeKind::Different) {
        let new = &step.content;
        let is_gradable = match key {
            Some(_) => step.change != ChangeKind::Flawed,
            None => {
                step.change != ChangeKind::Wording && asks_the_same(gradable, new) && !asks_the_same(gradable, previous)
            }
        };
        let onward = bridge.then(&Bridge::between(gradable, new, Trust::Keys));
        let now = match step.change {
            _ if !is_gradable => None,
            ChangeKind::Wording => key.clone(),
            _ => onward.key_in(&answered.content, new).map(|options| (options, new.typed_key())),
        };
        if now.is_some() {
            (gradable, bridge) = (new, onward);
        }
        if now != key {
            ruling = Some(Ruling {
                revision: answered.number,
                corrected_by: step.number,
                faulty: now != original,
                bridge: if now.is_some() { bridge.clone() } else { Bridge::default() },
                key: now.clone().map(|(options, _)| options),
            });
        }
        (key, previous) = (now, new);
    }
    ruling
}

/// Returns a bridge to the latest revision from each revision that asked the same question with the same options.
pub fn lineage(history: &[Step]) -> HashMap<RevisionNumber, Bridge> {
    let Some(latest) = history.last() else { return HashMap::new() };
    let mut bridge = Bridge::between(&latest.content, &latest.content, Trust::Keys);
    let mut bridges = HashMap::from([(latest.number, bridge.clone())]);
    for (old, new) in history.iter().zip(&history[1..]).rev() {
        let step = Bridge::between(&old.content, &new.content, Trust::Keys);
        if matches!(new.change, ChangeKind::Flawed | ChangeKind::Different)
            || !step.can_regrade(&old.content, &new.content)
        {
            break;
        }
        bridge = step.then(&bridge);
        bridges.insert(old.number, bridge.clone());
    }
    bridges
}

/// Returns whether `new` restores `old`, in which case answers to `old` are no longer void.
fn asks_the_same(old: &Question, new: &Question) -> bool {
    let bridge = Bridge::between(old, new, Trust::Text);
    old.full_stem() == new.full_stem() && bridge.keeps_key(old, new) && bridge.can_regrade(old, new)
}
