//! Creating and editing exams.

use sqlx::PgPool;

use crate::{
    bank::{
        authoring::{concepts, content, content::SaveOutcome, lock_as_author},
        exams,
        exams::{SettingsUpdate, StoredExam},
        lock::BankTx,
        sources,
    },
    domain::{
        bank::About,
        editing::{ContentVersion, renumbering},
        exam::Exam,
        settings::ExamSettings,
        viewer::Viewer,
    },
    error::{AppResult, Invalid},
};

pub struct ExamEdit<'a> {
    pub exam: &'a Exam,
    /// The stamp of the version that the author started from, or `None` for a new exam.
    pub stamp: Option<&'a str>,
}

pub async fn save(pool: &PgPool, viewer: &Viewer, edit: &ExamEdit<'_>) -> AppResult<SaveOutcome> {
    let mut tx = lock_as_author(pool, viewer).await?;
    let stored = prepare(&mut tx, edit).await?;
    let new = ContentVersion::Exam(edit.exam.clone().into());
    if let (Some(stored), Some(stamp)) = (&stored, edit.stamp) {
        let stored = ContentVersion::Exam(stored.exam().into());
        if content::is_stale(&stored, &new, stamp) {
            return Ok(SaveOutcome::Stale(stored));
        }
    }
    // Changes that settings can hold are stored as settings, so that the exam goes on following its files.
    if let Some(stored) = &stored
        && let Some(settings) = as_settings(stored, edit.exam)
    {
        exams::apply_settings(&mut tx, &edit.exam.code, SettingsUpdate { settings, replaces: true }).await?;
        tx.commit().await?;
        return Ok(SaveOutcome::Saved);
    }
    let source = match stored {
        Some(stored) if !stored.is_generated => stored.source,
        // A generated exam moves to a source of its own. Otherwise the next import would resize it again.
        _ => {
            let about = About { title: format!("Written for {}", edit.exam.code), ..About::default() };
            let name = format!("written-for-{}", edit.exam.code.to_lowercase());
            sources::store(&mut tx, &name, &about, false).await?.0
        }
    };
    content::save(&mut tx, source, &edit.exam.code.to_lowercase(), &new).await?;
    tx.commit().await?;
    Ok(SaveOutcome::Saved)
}

/// Returns the settings that turn an exam into `new`, if any can.
fn as_settings(stored: &StoredExam, new: &Exam) -> Option<ExamSettings> {
    let mut settings = ExamSettings::between(&stored.authored, new);
    if stored.exam().domains == new.domains {
        settings.weights.clone_from(&stored.settings.weights);
    }
    (settings.over(&stored.authored) == *new).then_some(settings)
}

/// Returns the errors that `save` would, without saving, so that a form can show them along with its other errors.
pub async fn check(pool: &PgPool, viewer: &Viewer, edit: &ExamEdit<'_>) -> AppResult<()> {
    let mut tx = lock_as_author(pool, viewer).await?;
    prepare(&mut tx, edit).await?;
    Ok(tx.rollback().await?)
}

/// Fits the exam's concepts to the new blueprint, and returns the exam as it is currently stored.
async fn prepare(tx: &mut BankTx, edit: &ExamEdit<'_>) -> AppResult<Option<StoredExam>> {
    let Some(stored) = exams::find(tx, &edit.exam.code).await? else { return Ok(None) };
    if edit.stamp.is_none() {
        return Err(Invalid::ExamCodeTaken.into());
    }
    if !edit.exam.domains.is_empty() {
        refit_concepts(tx, &stored.authored, edit.exam).await?;
    }
    Ok(Some(stored))
}

/// Moves the concepts along with their domains and objectives. Fails if one that is in use has gone.
async fn refit_concepts(tx: &mut BankTx, old: &Exam, new: &Exam) -> AppResult<()> {
    let moves = renumbering::moves(old, new);
    let is_removed = |id: &String| old.domain_of(id).is_some() && !moves.contains_key(id);
    let concepts = concepts::concepts_in(tx, &new.code).await?.into_iter();
    let in_use = concepts.filter(|concept| !concept.title.is_empty() || concept.published + concept.unpublished > 0);
    if let Some(id) = in_use.flat_map(|concept| concept.objectives.0).find(is_removed) {
        let title = old.objective(&id).map(|objective| &objective.title).or(old
            .domains
            .iter()
            .find(|domain| domain.id == id)
            .map(|domain| &domain.title));
        return Err(Invalid::ObjectiveInUse { id, title: title.cloned().unwrap_or_default() }.into());
    }
    Ok(exams::move_concepts(tx, &old.code, moves, None).await?)
}
