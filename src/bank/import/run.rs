//! Runs an import from start to finish, for any format, from the command line or the browser.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use sqlx::PgPool;

use super::{
    Declared, ImportError, ImportReport, ImportStatus, Progress, Scope, apply,
    duplicates::{self, DuplicateFile},
    foreign,
};
use crate::{
    bank::{
        exams,
        exams::SettingsUpdate,
        import::manifest::Manifest,
        lock::{BankTx, lock_bank},
        visibility,
        visibility::VisibilityChange,
    },
    domain::{
        bank::Bank,
        exam::Exam,
        finding::Finding,
        named::named_enum,
        settings::ExamSettings,
        validate,
        viewer::{Role, Viewer},
    },
    error::{AppResult, Invalid},
    formats,
    formats::{Format, Input, ReadOptions, Reading},
};

named_enum! {
    /// What to do with a near match whose key differs.
    #[derive(Default)]
    pub enum KeyChanges {
        #[default]
        Refuse = ("refuse", "Leave them as they are on the site"),
        Accept = ("accept", "They are the same questions: change their correct answers"),
        AsNew = ("as-new", "They are different questions: add these, and retire the old ones"),
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Request {
    /// The exam for a file that names none.
    pub exam: String,
    /// The source's name. If it is empty, the file's name is used.
    pub source: String,
    /// Whether to import the valid questions when others have errors.
    pub keep_good: bool,
    pub key_changes: KeyChanges,
    /// Declaring the kind of a near match's change also accepts that match.
    pub declared: Declared,
    /// Whether to retire missing questions even when some of the file's questions had errors or were skipped.
    pub retire_missing: bool,
}

impl Request {
    /// Clears the decisions that an author makes after seeing a dry run.
    pub fn undecided(self) -> Self {
        Self { exam: self.exam, source: self.source, ..Self::default() }
    }
}

/// A file or folder that has been read.
pub struct ImportFile {
    pub name: String,
    pub reading: Reading,
    manifest: Option<Manifest>,
}

impl ImportFile {
    pub fn read(name: &str, input: Input<'_>, options: &ReadOptions) -> Self {
        let mut import_file = Self { name: name.into(), reading: formats::read(input, options), manifest: None };
        if import_file.is_native() {
            match Manifest::find(input, &import_file.reading.bank) {
                Ok(manifest) => import_file.manifest = manifest,
                Err(error) => import_file.reading.errors.push(error),
            }
        }
        import_file
    }

    pub fn unreadable(name: &str, message: String) -> Self {
        let reading = Reading { format: "unknown", errors: vec![Finding::new(name, 1, message)], ..Reading::default() };
        Self { name: name.into(), reading, manifest: None }
    }

    fn is_native(&self) -> bool {
        self.reading.format == Format::Native.name()
    }

    /// Returns the report for a file that is rejected before the database is touched.
    pub fn into_error_report(self) -> ImportReport {
        let (bank, report) = self.begin();
        ImportReport {
            verdict: if bank.concepts.is_empty() { ImportStatus::Stopped } else { ImportStatus::Partial },
            ..report
        }
    }

    fn begin(self) -> (Bank, ImportReport) {
        let is_native = self.is_native();
        let Reading { format, mut bank, skipped, errors, mut warnings } = self.reading;
        warnings.extend(validate::unformatted(&bank));
        if is_native && !errors.is_empty() {
            keep_valid_concepts(&mut bank, &errors);
        }
        (bank, ImportReport { format, source: self.name, skipped, errors, warnings, ..ImportReport::default() })
    }
}

pub struct ImportCommand {
    pub request: Request,
    /// Settings to apply to the exam in the same transaction.
    pub settings: ExamSettings,
    /// It applies to every exam that the file brings.
    pub visibility: VisibilityChange,
    pub is_dry_run: bool,
}

/// Imports a file at once, as the command line does. A file from the browser goes through `uploads` instead.
pub async fn import_now(
    pool: &PgPool,
    viewer: &Viewer,
    file: ImportFile,
    command: ImportCommand,
    progress: Progress<'_>,
) -> AppResult<(ImportReport, Option<DuplicateFile>)> {
    viewer.require(Role::Author)?;
    let ImportCommand { request, settings, visibility, is_dry_run } = command;
    let mut tx = lock_bank(pool).await?;
    let report = run(&mut tx, file, &request, progress).await?;
    let duplicate = duplicates::find(&mut tx, &report).await?;
    let can_commit = report.can_commit(request.keep_good);
    if can_commit && settings != ExamSettings::default() {
        let code = match (request.exam.trim(), &report.exams[..]) {
            ("", [only]) => only,
            ("", _) => return Err(Invalid::NoExamForSettings.into()),
            (code, _) => code,
        };
        exams::apply_settings(&mut tx, code, SettingsUpdate { settings, replaces: false }).await?;
    }
    for code in report.exams.iter().filter(|_| can_commit) {
        visibility::store(&mut tx, code, visibility).await?;
    }
    if can_commit && !is_dry_run {
        tx.commit().await?
    } else {
        tx.rollback().await?
    }
    Ok((report, duplicate))
}

/// Writes everything that can be imported, in the caller's transaction. The caller must commit only if
/// `ImportReport::can_commit` allows it.
pub async fn run(
    tx: &mut BankTx,
    mut import_file: ImportFile,
    request: &Request,
    progress: Progress<'_>,
) -> sqlx::Result<ImportReport> {
    let is_native = import_file.is_native();
    let manifest = import_file.manifest.take();
    let (mut bank, mut report) = import_file.begin();
    if bank.concepts.is_empty() && !(is_native && report.errors.is_empty()) {
        if report.errors.is_empty() {
            report.errors.push(Finding::new(&report.source, 1, "none of the questions can be graded here"));
        }
        return Ok(report);
    }
    let defined: Vec<Exam> = bank.exams.iter().map(|exam| exam.value.clone()).collect();
    let written = async {
        if is_native {
            describe_native(&bank, request, &mut report);
        } else {
            bank = foreign::prepare(tx, bank, request, &mut report).await?;
        }
        let is_whole = report.errors.is_empty() && report.skipped.is_empty();
        let retires = is_whole || request.retire_missing;
        let parts = match manifest {
            Some(manifest) => manifest.split(bank, retires),
            None if retires => {
                vec![(bank, Scope::AllBut(report.near_matches.iter().map(|near| near.id.clone()).collect()))]
            }
            None => vec![(bank, Scope::Incomplete)],
        };
        for (bank, scope) in parts {
            let mut outcome = apply(tx, &bank, &scope, &request.declared, progress).await?;
            report.warnings.append(&mut outcome.warnings);
            report.parts.push((bank, outcome));
        }
        Ok(())
    };
    match written.await {
        Ok(()) => {
            resize_generated_exams(tx, &report.exams, &defined).await?;
            let changed: HashSet<&String> = report.key_changes().map(|change| &change.id).collect();
            let unused = request.declared.keys().filter(|id| !changed.contains(id));
            let unused: Vec<Finding> = unused
                .map(|id| {
                    Finding::new(
                        &report.source,
                        1,
                        format!("a kind of change was given for {id}, which this file does not change"),
                    )
                })
                .collect();
            // A mistyped id must not let the question that was meant be regraded or voided.
            if !unused.is_empty() {
                report.errors.extend(unused);
                report.parts.clear();
                return Ok(report);
            }
            let is_clean = report.errors.is_empty() && report.unconfirmed.is_empty();
            report.verdict = if is_clean { ImportStatus::Clean } else { ImportStatus::Partial };
        }
        Err(ImportError::Refused(errors)) => {
            report.errors.extend(errors);
            report.parts.clear();
        }
        Err(ImportError::Database(error)) => return Err(error),
    }
    Ok(report)
}

fn describe_native(bank: &Bank, request: &Request, report: &mut ImportReport) {
    report.source.clone_from(&bank.id);
    report.exams = bank.exams.iter().map(|exam| exam.value.code.clone()).collect();
    let mut unused = |message: String| report.warnings.push(Finding::new("bank.yaml", 1, message));
    if !request.exam.is_empty()
        && bank.exams.iter().all(|exam| exam.value.code.to_lowercase() != request.exam.to_lowercase())
    {
        unused(format!("a native bank names its own exams, so nothing goes into {}", request.exam));
    }
    if !request.source.is_empty() && request.source != bank.id {
        unused(format!("a native bank's source is its id, so `{}` is not used", request.source));
    }
}

/// Drops the concepts that are unsafe to import. A concept with an error in its own fields might lose its mappings, and
/// an error outside `concepts/` might affect any concept.
fn keep_valid_concepts(bank: &mut Bank, errors: &[Finding]) {
    if errors.iter().any(|error| !error.file.starts_with("concepts/")) {
        return bank.concepts.clear();
    }
    let mut error_lines: HashMap<&str, HashSet<usize>> = HashMap::new();
    for error in errors {
        error_lines.entry(&error.file).or_default().insert(error.line);
    }
    bank.concepts.retain(|concept| {
        let Some(error_lines) = error_lines.get(&*concept.place.file) else { return true };
        let field_lines =
            concept.place.fields.iter().filter(|(path, _)| !path.starts_with("questions")).map(|(_, line)| line);
        !concept.value.questions.is_empty()
            && !field_lines.chain([&concept.place.line]).any(|line| error_lines.contains(line))
    });
}

/// If an extract defines a generated exam, any differences from the resized exam are kept as settings.
async fn resize_generated_exams(tx: &mut BankTx, codes: &[String], defined: &[Exam]) -> sqlx::Result<()> {
    for code in codes {
        let Some(mut stored) = exams::find(tx, code).await?.filter(|stored| stored.is_generated) else { continue };
        let chosen = stored.settings.clone();
        exams::change(tx, &mut stored, chosen.clone()).await?;
        if let Some(exam) = defined.iter().find(|exam| exam.code == *code) {
            let mut chosen = chosen.and(ExamSettings::between(&stored.exam(), exam));
            // Unless they are set, the minutes follow the number of questions, which may just have changed.
            chosen.minutes = chosen
                .minutes
                .or(chosen.questions.filter(|_| stored.settings.questions.is_none()).map(|_| exam.minutes));
            exams::change(tx, &mut stored, chosen).await?;
        }
    }
    Ok(())
}
