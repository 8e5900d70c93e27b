//! `cutscore import`.

use std::{collections::HashMap, process::ExitCode, time::Duration};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use super::{
    CliError, CliResult, Site,
    exam::Changes,
    input::{Source, one_of},
    say,
};
use crate::{
    bank::{
        import,
        import::{
            ImportChange, ImportFile, ImportReport, ImportStatus, KeyChange, KeyChanges, Missing, NearMatch, Request,
            duplicates::DuplicateFile,
        },
    },
    domain::{
        correction::ChangeKind,
        finding::Finding,
        ids::QuestionId,
        markdown::{excerpt, plain},
        viewer::Viewer,
    },
    formats::check_output::{counted, findings, printable},
    platform::blocking,
    study::corrections::{self, Answered},
};

const USAGE_ERROR: u8 = 2;
const STEM_CHARACTERS: usize = 60;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    input: Source,
    /// The exam that a file in another tool's format goes into. It is created if new
    #[arg(long, value_name = "CODE")]
    exam: Option<String>,
    /// Whose ids the file holds, so that a renamed file updates the same questions [default: the file's name]
    #[arg(long, value_name = "NAME")]
    source: Option<String>,
    /// Say what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Take the good questions although others are refused
    #[arg(long)]
    keep_good: bool,
    /// What to do where a question is nearly an old one, but has another key
    #[arg(
        long,
        value_name = "CHOICE",
        default_value = "refuse",
        value_parser = one_of(KeyChanges::ALL, KeyChanges::name)
    )]
    key_changes: KeyChanges,
    /// What one question's changed answer means: wording, corrected-key, flawed or different. Repeat it for others
    #[arg(long, value_name = "ID=KIND", value_parser = parse_change)]
    change: Vec<(String, ChangeKind)>,

    /// Retire the questions that the file lacks, even when some of it is refused or skipped
    #[arg(long)]
    retire_missing: bool,
    /// Print one JSON value
    #[arg(long)]
    json: bool,
    #[command(flatten, next_help_heading = "Settings of the exam")]
    settings: Changes,
}

fn parse_change(text: &str) -> Result<(String, ChangeKind), &'static str> {
    import::parse_declared(text).ok_or("give a question's id, `=`, and wording, corrected-key, flawed or different")
}

type Counts = HashMap<QuestionId, Answered>;

pub async fn run(site: &Site, options: Options) -> CliResult {
    let bar = ProgressBar::new_spinner().with_message("Reading");
    bar.enable_steady_tick(Duration::from_millis(100));
    let input = options.input.clone();
    let import_file = blocking(move || input.read()).await;
    let name = import_file.name.clone();
    let report = load(site, import_file, &options, &bar).await;
    bar.finish_and_clear();

    let (report, counts) = match report {
        Err(error) if options.json => {
            (ImportFile::unreadable(&name, error.to_string()).into_error_report(), Counts::new())
        }
        report => report?,
    };
    let succeeded = report.can_commit(options.keep_good);
    if options.json {
        say(as_json(&report, &counts, options.dry_run, succeeded));
    } else {
        say(as_text(&report, &counts, options.dry_run, succeeded));
    }
    Ok(if report.needs_exam { ExitCode::from(USAGE_ERROR) } else { ExitCode::from(u8::from(!succeeded)) })
}

async fn load(
    site: &Site,
    import_file: ImportFile,
    options: &Options,
    bar: &ProgressBar,
) -> Result<(ImportReport, Counts), CliError> {
    let questions = import_file.reading.bank.questions().count();
    if !import_file.reading.errors.is_empty() && (questions == 0 || !(options.keep_good || options.dry_run)) {
        return Ok((import_file.into_error_report(), Counts::new()));
    }
    let request = Request {
        exam: options.exam.clone().unwrap_or_default(),
        source: options.source.clone().unwrap_or_default(),
        keep_good: options.keep_good,
        key_changes: options.key_changes,
        declared: options.change.iter().cloned().collect(),
        retire_missing: options.retire_missing,
    };
    bar.set_style(ProgressStyle::with_template("{msg} {wide_bar} {human_pos} of {human_len}")?);
    bar.set_message(if options.dry_run { "Checking" } else { "Importing" });
    bar.set_length(questions as u64);
    let command = import::ImportCommand {
        request,
        visibility: options.settings.visibility(),
        settings: options.settings.settings(),
        is_dry_run: options.dry_run,
    };
    let progress = |written| bar.inc(written as u64);
    site.with_database(async |database| {
        let (mut report, duplicate) =
            import::import_now(&database.pool, &Viewer::CommandLine, import_file, command, &progress).await?;
        if let Some(DuplicateFile { source, shared }) = duplicate {
            let message = format!(
                "the exam has {shared} of these questions already, from `{source}`; \
                 to update those and not add copies, pass --source '{source}'"
            );
            report.warnings.push(Finding::new(&report.source, 1, message));
        }

        let changed: Vec<QuestionId> = report.key_changes().map(|change| change.question).collect();
        Ok((report, corrections::answered(&database.pool, &changed).await?))
    })
    .await
}

fn all_errors(report: &ImportReport) -> Vec<&Finding> {
    report.errors.iter().chain(&report.unconfirmed).collect()
}

/// Scripts rely on these field names. Add new ones if needed, but never rename one.
fn as_json(report: &ImportReport, counts: &Counts, dry_run: bool, succeeded: bool) -> Value {
    let ids = |wanted: fn(ImportChange) -> bool| -> Value {
        report.questions().filter(|(change, _)| wanted(*change)).map(|(_, question)| &*question.value.id).collect()
    };
    let places = report
        .questions()
        .map(|(_, question)| (&question.value.id, json!({"file": question.place.file, "line": question.place.line})));
    let key_change = |change: &KeyChange| {
        let Answered { answers, learners } = counts.get(&change.question).copied().unwrap_or_default();
        let KeyChange { id, file, line, key_was, key_now, change, possible, is_unconfirmed, .. } = change;
        json!({"id": id, "file": file, "line": line, "key_was": key_was, "key_now": key_now, "change": change,
            "possible": possible, "confirmed": !is_unconfirmed, "answers": answers, "learners": learners})
    };
    let mut all = json!({
        "dry_run": dry_run,
        "imported": succeeded && !dry_run,
        "format": report.format,
        "source": report.source,
        "exams": report.exams,
        "questions": {
            "new": ids(|change| change == ImportChange::New),
            "changed": ids(ImportChange::is_changed),
            "key_changed": ids(|change| change == ImportChange::Key),
            "unchanged": ids(ImportChange::is_unchanged),
            "retired": report.retired().map(|question| &question.id).collect::<Vec<_>>(),
            "withdrawn": report.withdrawn().map(|question| &question.id).collect::<Vec<_>>(),
            "kept": report.kept().map(|question| &question.id).collect::<Vec<_>>(),
        },
        "near_matches": report.near_matches,
        "key_changes": report.key_changes().map(key_change).collect::<Value>(),
        "skipped": report.skipped,
        "errors": all_errors(report),
        "warnings": report.warnings,
    });
    all["places"] = places.collect();
    all
}

/// Errors are printed just before the totals, at the end, so that they stay visible in a terminal.
fn as_text(report: &ImportReport, counts: &Counts, dry_run: bool, succeeded: bool) -> String {
    let listed =
        report.questions().filter(|(change, _)| dry_run || *change == ImportChange::Key).map(|(change, question)| {
            let place = &question.place;
            let question = &question.value;
            let stem = excerpt(&plain(&question.stem), STEM_CHARACTERS);
            format!("{}:{}: {}: {} “{stem}”", place.file, place.line, change.name(), question.id)
        });
    let near = report
        .near_matches
        .iter()
        .map(|NearMatch { file, line, id, was, .. }| format!("{file}:{line}: near match: {id}, which was “{was}”"));
    let fate = if succeeded && !dry_run { "retired" } else { "would be retired" };
    let retired = report.retired().map(|Missing { id, excerpt, is_assigned }| {
        format!("{fate}: {id} “{excerpt}”{}", if *is_assigned { ", which is in an open assignment" } else { "" })
    });
    let kept = report.kept().map(|Missing { id, .. }| {
        format!("kept: {id} was not found, but may be among the refused or skipped; --retire-missing retires it")
    });
    let withdrawn = report
        .withdrawn()
        .map(|Missing { id, .. }| format!("not in use: {id} was retired or quarantined on the site, and stays so"));
    let effects = report.key_changes().map(|change| effect(change, counts, succeeded && !dry_run));
    let mut text: String = listed
        .chain(near)
        .chain(retired)
        .chain(kept)
        .chain(withdrawn)
        .chain(effects)
        .map(|line| printable(&line) + "\n")
        .collect();
    text += &findings("warning", report.warnings.iter());
    text += &findings("skipped", report.skipped.iter());
    text += &findings("error", all_errors(report).into_iter());

    let source = printable(&report.source);
    let exams = report.exams.join(", ");
    let refused = all_errors(report).len();
    let totals = format!("{}, {refused} refused, {} skipped", report.totals(), report.skipped.len());
    let advice = if report.verdict == ImportStatus::Partial && !succeeded {
        " Fix the errors, or take the good questions with --keep-good."
    } else {
        ""
    };
    text + &match (dry_run, succeeded) {
        (true, _) if report.verdict != ImportStatus::Stopped => {
            format!("A dry run of {source} into {exams}: {totals}.{advice}")
        }
        (_, true) => format!("Imported {source} into {exams}: {totals}."),
        (_, false) => format!("Nothing was imported.{advice}"),
    }
}

/// Says what a changed key does to the answers already given.
fn effect(change: &KeyChange, counts: &Counts, is_done: bool) -> String {
    let Answered { answers, learners } = counts.get(&change.question).copied().unwrap_or_default();
    let KeyChange { file, line, id, key_was, key_now, possible, .. } = change;
    let fate = match change.change {
        ChangeKind::Wording | ChangeKind::Different => "kept as graded",
        ChangeKind::CorrectedKey => "regraded",
        ChangeKind::Flawed => "voided",
    };
    let others: Vec<&str> = possible.iter().filter(|kind| **kind != change.change).map(|kind| kind.name()).collect();
    let fate = if is_done {
        format!("will be {fate}")
    } else {
        format!("would be {fate}; to choose otherwise, pass --change {id}={}", others.join("|"))
    };
    let [answers, learners] =
        [(answers, "answer"), (learners, "learner")].map(|(count, noun)| counted(count as usize, noun));
    format!("{file}:{line}: the key of {id} was “{key_was}” and is now “{key_now}”: {answers} by {learners} {fate}")
}
