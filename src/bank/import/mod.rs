//! Importing questions into the database. An import changes only what the same source imported before.

mod amendments;
pub mod duplicates;
mod edits;
mod exams;
mod foreign;
pub mod indexing;
mod key_change;
pub mod manifest;
mod questions;
mod report;
mod run;
pub mod slugs;

use std::collections::{BTreeMap, HashSet};

use serde_json::json;

pub use self::{
    key_change::{KeyChange, parse_declared, shown_key},
    questions::revise,
    report::{ImportChange, ImportReport, ImportStatus, Missing, NearMatch},
    run::{ImportCommand, ImportFile, KeyChanges, Request, import_now, run},
};
use super::media;
use crate::{
    bank::{lock::BankTx, sources},
    domain::{
        bank::{Bank, Place, Placed},
        correction::ChangeKind,
        editing::{ConceptVersion, ContentKind, ContentVersion},
        finding::Finding,
        ids::SourceId,
        image::Media,
    },
};

/// A callback that receives the number of questions written since its last call.
pub type Progress<'a> = &'a (dyn Fn(usize) + Sync);

/// The kind of change that an author has declared for each question, by its id. The others' kinds are inferred.
pub type Declared = BTreeMap<String, ChangeKind>;

/// How much of its source a bank covers. This decides what happens to the source's questions that the bank lacks.
pub enum Scope {
    /// Missing questions are retired.
    Whole,
    /// Missing questions are retired, except these, which stay as they are.
    AllBut(HashSet<String>),
    /// Missing questions are kept, because they may be among some that could not be read.
    Incomplete,
    /// The bank has only the source's content for some exams. The source's other questions and mappings are kept.
    Extract {
        exams: Vec<String>,
        /// The questions that were removed from the extract after it was exported.
        removed: Vec<String>,
        /// Whether the extract's `about` describes this source.
        describes: bool,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("the bank cannot be loaded:\n{}", .0.iter().map(Finding::to_string).collect::<Vec<_>>().join("\n"))]
    Refused(Vec<Finding>),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

/// What an import did to one source.
#[derive(Debug, Default)]
pub struct ImportOutcome {
    /// One for each of the bank's questions, in order.
    changes: Vec<ImportChange>,
    retired: Vec<Missing>,
    kept: Vec<Missing>,
    missing_in_conflict: Vec<Missing>,
    /// The bank's questions that were retired or quarantined on the site, which an import does not undo.
    withdrawn: Vec<Missing>,
    key_changes: Vec<KeyChange>,
    warnings: Vec<Finding>,
}

impl std::fmt::Display for ImportOutcome {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&report::totals(self.changes.iter().copied(), self.retired.len()))
    }
}

/// The state of an import in progress.
struct Import<'a> {
    tx: &'a mut BankTx,
    bank: &'a Bank,
    scope: &'a Scope,
    declared: &'a Declared,
    source: SourceId,
    media: Media,
    edits: edits::Edits,
    /// The number of rows changed. If it stays 0, no process needs to reload its catalog.
    written: u64,
    outcome: ImportOutcome,
}

/// Writes `bank` to the database in the caller's transaction, so that a dry run can roll it back.
pub async fn apply(
    tx: &mut BankTx,
    bank: &Bank,
    scope: &Scope,
    declared: &Declared,
    progress: Progress<'_>,
) -> Result<ImportOutcome, ImportError> {
    let describes = !matches!(scope, Scope::Extract { describes: false, .. });
    let (source, written) = sources::store(tx, &bank.id, &bank.about, describes).await?;
    let media = media::store(tx, &bank.media).await?;
    let written = written + media::register_names(tx, source, &media, false).await?;
    let amendable = amendments::begin(tx, source, bank, scope).await?;
    let edits = edits::Edits::load(tx, source, &amendable).await?;

    let mut import =
        Import { tx, bank, scope, declared, source, media, edits, written, outcome: ImportOutcome::default() };
    import.exams().await?;
    import.reference_tables().await?;
    import.concepts().await?;
    import.questions(progress).await?;
    import.missing_questions().await?;
    import.assign_slugs().await?;
    import.assign_slugs_to_edited().await?;
    import.record_conflicts().await?;
    amendments::end(import.tx, &amendable).await?;
    if import.written > 0 {
        indexing::request(import.tx).await?;
        super::mark_changed(import.tx).await?;
    }
    Ok(import.outcome)
}

impl Import<'_> {
    async fn reference_tables(&mut self) -> sqlx::Result<()> {
        let mut rows = Vec::new();
        for (id, table) in &self.bank.references {
            let media = media::used_in(&self.media, [table.body.as_str()], None);
            let version = || {
                Some(ContentVersion::Table {
                    title: table.title.clone(),
                    body: table.body.clone(),
                    media: media.clone(),
                })
            };
            if !self.keeps(ContentKind::Table, id, &Place::new(format!("references/{id}.md"), 1), version) {
                rows.push(json!({"file_id": id, "title": table.title, "body": table.body, "media": media}));
            }
        }
        let written = sqlx::query!(
            "insert into reference_tables as old (source_id, file_id, title, body, media)
             select $1, * from jsonb_to_recordset($2) as new (file_id text, title text, body text, media jsonb)
             on conflict (source_id, file_id) do update set
                 title = excluded.title, body = excluded.body, media = excluded.media
             where (old.title, old.body, old.media) <> (excluded.title, excluded.body, excluded.media)",
            self.source.0,
            serde_json::Value::from(rows),
        );
        self.written += written.execute(&mut **self.tx).await?.rows_affected();
        Ok(())
    }

    async fn concepts(&mut self) -> sqlx::Result<()> {
        let only_in = if let Scope::Extract { exams, .. } = self.scope { Some(&exams[..]) } else { None };
        for batch in self.bank.concepts.chunks(questions::BATCH) {
            let mut rows = Vec::new();
            for Placed { value: concept, place } in batch {
                let version = ConceptVersion {
                    title: concept.title.clone(),
                    summary: concept.summary.clone(),
                    objectives: concept.objectives.clone(),
                    references: concept.references.clone(),
                    lesson: concept.lesson.clone(),
                    sources: concept.sources.clone(),
                    media: media::used_in(&self.media, [concept.lesson.as_str()], None),
                };
                if !self
                    .keeps(ContentKind::Concept, &concept.id, place, || Some(ContentVersion::Concept(version.clone())))
                {
                    let mut row = json!(version);
                    row["file_id"] = json!(concept.id);
                    rows.push(row);
                }
            }
            let written = sqlx::query_file!(
                "src/bank/import/upsert_concepts.sql",
                self.source.0,
                serde_json::Value::from(rows),
                only_in,
            );
            self.written += written.execute(&mut **self.tx).await?.rows_affected();
        }
        Ok(())
    }
}
