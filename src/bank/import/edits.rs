//! Keeps an import from overwriting or retiring what was written in the browser.
//!
//! If a file still has the version from before the edit, nothing changes. If it has a new version, that is a conflict.
//! An extract's changes to a bundled bank count as edits too: see `amendments`.

use std::collections::HashMap;

use sqlx::{PgConnection, types::Json};

use super::{Import, Scope};
use crate::{
    bank::import::slugs,
    domain::{
        bank::Place,
        editing::{ContentKind, ContentVersion},
        finding::{Cause, Finding},
        ids::{ConceptId, ConflictId, SourceId},
        markdown::{excerpt, plain},
    },
};

/// A source's site edits, keyed by kind of content and id.
#[derive(Default)]
pub struct Edits(HashMap<(ContentKind, String), Edit>);

struct Edit {
    id: ConflictId,
    base: Option<ContentVersion>,
    current: Option<ContentVersion>,
    outcome: Option<MergeOutcome>,
}

enum MergeOutcome {
    /// The file now matches the site, or has a new text for a question that an extract removed.
    CaughtUp,
    AsBefore,
    /// Holds the file's version, or `None` if the file has dropped the item.
    Conflict(Option<ContentVersion>),
}

impl Edits {
    /// Loads all of a source's edits but those in `except`.
    pub async fn load(db: &mut PgConnection, source: SourceId, except: &[ConflictId]) -> sqlx::Result<Self> {
        let rows = sqlx::query!(
            r#"select id, kind, file_id, base as "base: Json<ContentVersion>",
                      site_version(source_id, kind, file_id) as "current: Json<ContentVersion>"
               from site_edits where source_id = $1 and id <> all($2)"#,
            source.0,
            except as _,
        );
        let edits = rows.fetch_all(db).await?.into_iter().map(|row| {
            let edit = Edit {
                id: row.id,
                base: row.base.map(|base| base.0),
                current: row.current.map(|now| now.0),
                outcome: None,
            };
            ((row.kind, row.file_id), edit)
        });
        Ok(Self(edits.collect()))
    }

    pub(super) fn is_in_conflict(&self, kind: ContentKind, id: &str) -> bool {
        self.0.get(&(kind, id.to_owned())).is_some_and(|edit| matches!(edit.outcome, Some(MergeOutcome::Conflict(_))))
    }

    pub fn ids(&self, kind: ContentKind) -> Vec<String> {
        self.0.keys().filter(|(edit_kind, _)| *edit_kind == kind).map(|(_, id)| id.clone()).collect()
    }
}

impl Import<'_> {
    /// Returns whether to keep the site's version of an item instead of the file's. `incoming` returns the file's
    /// version, or `None` if the file has dropped the item.
    pub(super) fn keeps(
        &mut self,
        kind: ContentKind,
        id: &str,
        place: &Place,
        incoming: impl FnOnce() -> Option<ContentVersion>,
    ) -> bool {
        let Some(edit) = self.edits.0.get_mut(&(kind, id.to_owned())) else { return false };
        let mut incoming = incoming();
        // An extract omits a concept's objectives in other exams, so those are copied from the site's version.
        if let (
            Scope::Extract { exams, .. },
            Some(ContentVersion::Concept(concept)),
            Some(ContentVersion::Concept(current)),
        ) = (self.scope, &mut incoming, &edit.current)
        {
            concept.objectives.extend(current.objectives.clone().into_iter().filter(|(code, _)| !exams.contains(code)));
        }
        let is_dropped_from_extract = incoming.is_none() && matches!(self.scope, Scope::Extract { .. });
        let outcome = if incoming == edit.current {
            MergeOutcome::CaughtUp
        } else if incoming == edit.base && !is_dropped_from_extract {
            MergeOutcome::AsBefore
        } else if edit.current.is_none() {
            MergeOutcome::CaughtUp
        } else {
            let excerpt = match &edit.current {
                Some(ContentVersion::Question { content, .. }) => Some(excerpt(&plain(&content.stem), 60)),
                _ => None,
            };
            let message = Cause::EditConflict { kind, id: id.into(), excerpt, is_missing: incoming.is_none() };
            let file = if place.file.is_empty() { &self.bank.id } else { &place.file };
            self.outcome.warnings.push(Finding::new(file, place.line.max(1), message));
            MergeOutcome::Conflict(incoming)
        };
        !matches!(edit.outcome.insert(outcome), MergeOutcome::CaughtUp)
    }

    /// Assigns slugs to the questions of edited concepts. A concept may have joined an exam, and the files do not list
    /// the questions that were added to it on the site.
    pub(super) async fn assign_slugs_to_edited(&mut self) -> sqlx::Result<()> {
        let concepts = sqlx::query_scalar!(
            "select concept_id as \"id!: ConceptId\" from questions where source_id = $1 and file_id = any($2)
             union select id from concepts where source_id = $1 and file_id = any($3)",
            self.source.0,
            &self.edits.ids(ContentKind::Question),
            &self.edits.ids(ContentKind::Concept),
        );
        for concept in concepts.fetch_all(&mut **self.tx).await? {
            self.written += slugs::assign_slugs(self.tx, concept).await?;
        }
        Ok(())
    }

    pub(super) async fn record_conflicts(&mut self) -> sqlx::Result<()> {
        // An extract is a copy of the site, so its agreeing with the site says nothing about the source's own files.
        let is_extract = matches!(self.scope, Scope::Extract { .. });
        for edit in self.edits.0.values() {
            let (in_conflict, incoming) = match &edit.outcome {
                Some(MergeOutcome::Conflict(incoming)) => (true, incoming.as_ref()),
                None => continue,
                _ if is_extract => continue,
                Some(MergeOutcome::AsBefore) => (false, None),
                Some(MergeOutcome::CaughtUp) => {
                    sqlx::query!("delete from site_edits where id = $1", edit.id.0).execute(&mut **self.tx).await?;
                    continue;
                }
            };
            let recorded = sqlx::query!(
                "update site_edits set in_conflict = $2, incoming = $3 where id = $1 and (in_conflict or $2)",
                edit.id.0,
                in_conflict,
                incoming.map(Json) as _,
            );
            recorded.execute(&mut **self.tx).await?;
        }
        Ok(())
    }
}
