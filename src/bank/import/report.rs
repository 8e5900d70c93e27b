//! What an import did, or would do.

use serde::{Deserialize, Serialize};

use super::{ImportOutcome, KeyChange};
use crate::domain::{
    bank::{Bank, Placed},
    finding::Finding,
    named::named_enum,
    question::Question,
};

named_enum! {
    /// What an import did with one of the file's questions.
    pub enum ImportChange {
        New = ("new", "New"),
        Text = ("changed", "Changed"),
        Key = ("key changed", "Answer changed"),
        /// It had been retired because it was missing from its file, and is now back.
        Restored = ("restored", "Back in use"),
        Unchanged = ("unchanged", "Unchanged"),
        /// Both the file and the site changed it, and the site's version stays until an author decides.
        Conflict = ("conflict", "In conflict"),
    }
}

impl ImportChange {
    pub fn is_changed(self) -> bool {
        self != Self::New && !self.is_unchanged()
    }

    /// Whether the site's question stays as it is.
    pub fn is_unchanged(self) -> bool {
        matches!(self, Self::Unchanged | Self::Conflict)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum ImportStatus {
    /// Nothing can be imported.
    #[default]
    Stopped,
    /// Some questions have errors, and the others can be imported.
    Partial,
    Clean,
}

/// A question that was matched to an existing one although its wording differs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NearMatch {
    pub id: String,
    pub file: String,
    pub line: usize,
    /// The start of each stem and the text of each key, before and now.
    pub was: String,
    pub now: String,
    pub key_was: String,
    pub key_now: String,
    pub changes_key: bool,
}

/// A question that this source imported before, but that the file no longer has.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Missing {
    pub id: String,
    /// The start of its stem.
    pub excerpt: String,
    /// Whether a class has it in an assignment that has not closed.
    #[serde(default)]
    pub is_assigned: bool,
}

#[derive(Default)]
pub struct ImportReport {
    pub format: &'static str,
    pub source: String,
    /// The codes of the exams that the questions go into.
    pub exams: Vec<String>,
    pub verdict: ImportStatus,
    /// Whether the file names no exam and none was given.
    pub needs_exam: bool,
    pub near_matches: Vec<NearMatch>,
    /// Near matches that were left out because they change a key.
    pub unconfirmed: Vec<Finding>,
    pub(super) unconfirmed_changes: Vec<KeyChange>,
    pub skipped: Vec<Finding>,
    pub errors: Vec<Finding>,
    pub warnings: Vec<Finding>,
    /// The bank and the outcome for each source.
    pub(super) parts: Vec<(Bank, ImportOutcome)>,
}

impl ImportReport {
    pub fn questions(&self) -> impl Iterator<Item = (ImportChange, &Placed<Question>)> {
        self.parts
            .iter()
            .flat_map(|(bank, outcome)| outcome.changes.iter().copied().zip(bank.questions().map(|(_, placed)| placed)))
    }

    pub fn images(&self) -> impl Iterator<Item = (&String, &Vec<u8>)> {
        self.parts.iter().flat_map(|(bank, _)| &bank.media)
    }

    pub fn retired(&self) -> impl Iterator<Item = &Missing> {
        self.parts.iter().flat_map(|(_, outcome)| &outcome.retired)
    }

    /// Returns the questions that would have been retired, had they not been edited on the site.
    pub fn missing_in_conflict(&self) -> impl Iterator<Item = &Missing> {
        self.parts.iter().flat_map(|(_, outcome)| &outcome.missing_in_conflict)
    }

    /// Returns the questions that were not retired, although they seem to be missing, because they may be among those
    /// that had errors or were skipped.
    pub fn kept(&self) -> impl Iterator<Item = &Missing> {
        self.parts.iter().flat_map(|(_, outcome)| &outcome.kept)
    }

    pub fn withdrawn(&self) -> impl Iterator<Item = &Missing> {
        self.parts.iter().flat_map(|(_, outcome)| &outcome.withdrawn)
    }

    /// Returns the changes that were made, and then those that await confirmation.
    pub fn key_changes(&self) -> impl Iterator<Item = &KeyChange> {
        self.parts.iter().flat_map(|(_, outcome)| &outcome.key_changes).chain(&self.unconfirmed_changes)
    }

    pub fn totals(&self) -> String {
        totals(self.questions().map(|(change, _)| change), self.retired().count())
    }

    pub fn can_commit(&self, keep_good: bool) -> bool {
        self.verdict == ImportStatus::Clean || (self.verdict == ImportStatus::Partial && keep_good)
    }
}

pub(super) fn totals(changes: impl Iterator<Item = ImportChange>, retired: usize) -> String {
    let changes: Vec<ImportChange> = changes.collect();
    let new = changes.iter().filter(|change| **change == ImportChange::New).count();
    let unchanged = changes.iter().filter(|change| change.is_unchanged()).count();
    format!("{new} new, {} changed, {unchanged} unchanged, {retired} retired", changes.len() - new - unchanged)
}
