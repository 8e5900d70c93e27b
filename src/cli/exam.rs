//! `cutscore exam`, and the flags for an exam's settings that `import` shares.

use std::process::ExitCode;

use clap::Args;

use super::{CliResult, Site, input::one_of, say};
use crate::{
    bank::{
        exams,
        exams::SettingsUpdate,
        visibility,
        visibility::{MAX_SAMPLE, VisibilityChange},
    },
    domain::{
        access::Visibility,
        exam::Exam,
        settings::{ExamSettings, parse_count, parse_pass_mark, parse_percent, parse_text},
        viewer::Viewer,
    },
    formats::check_output::printable,
};

#[derive(Args)]
pub struct Options {
    code: String,
    #[command(flatten)]
    changes: Changes,
    /// First forget the settings chosen so far
    #[arg(long)]
    reset: bool,
    /// Print one JSON value
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub struct Changes {
    /// The exam's name in the catalog
    #[arg(long, value_parser = parse_text)]
    title: Option<String>,
    /// Who sets the exam
    #[arg(long, value_parser = parse_text)]
    vendor: Option<String>,
    /// The length of a full mock
    #[arg(long, value_name = "NUMBER", value_parser = parse_count)]
    questions: Option<u32>,
    /// The time for a full mock
    #[arg(long, value_name = "NUMBER", value_parser = parse_count)]
    minutes: Option<u32>,
    /// The score that counts as a pass
    #[arg(long, value_name = "PERCENT", value_parser = parse_pass_mark)]
    pass_mark: Option<f64>,
    /// A domain's weight, as in 2=30. Domains without one share the rest
    #[arg(long, value_name = "DOMAIN=PERCENT", value_delimiter = ',', value_parser = weight)]
    weight: Vec<(String, f64)>,
    /// Who may see the exam. A new one is public
    #[arg(long, value_parser = one_of(Visibility::ALL, Visibility::name))]
    visibility: Option<Visibility>,
    /// How many of its first questions anyone may see, if it is not public
    #[arg(long, value_name = "NUMBER", value_parser = clap::value_parser!(u8).range(..=MAX_SAMPLE as i64))]
    sample: Option<u8>,
}

fn weight(text: &str) -> Result<(String, f64), String> {
    let (domain, percent) = text.split_once('=').ok_or("give a domain's id and a percentage, as in 2=30")?;
    Ok((domain.trim().into(), parse_percent(percent)?))
}

impl Changes {
    pub fn visibility(&self) -> VisibilityChange {
        VisibilityChange { visibility: self.visibility, sample: self.sample.map(usize::from) }
    }

    pub fn settings(&self) -> ExamSettings {
        let Self { questions, minutes, pass_mark, .. } = *self;
        let weights = self.weight.iter().cloned().collect();
        ExamSettings { title: self.title.clone(), vendor: self.vendor.clone(), questions, minutes, pass_mark, weights }
    }
}

pub async fn run(site: &Site, Options { code, changes, reset, json }: Options) -> CliResult {
    let update = SettingsUpdate { settings: changes.settings(), replaces: reset };
    let exam = site.with_database(async |database| {
        let exam = exams::update_settings(&database.pool, &Viewer::CommandLine, &code, update).await?;
        Ok((exam, visibility::update(&database.pool, &Viewer::CommandLine, &code, changes.visibility()).await?))
    });
    match exam.await {
        Ok((exam, (visibility, sample))) if json => {
            let mut described = serde_json::json!(exam);
            described["visibility"] = visibility.name().into();
            described["sample"] = sample.into();
            say(described);
        }
        Ok((exam, (visibility, sample))) => {
            describe(&exam);
            say(format_args!(
                "Who can see it: {}. Free sample: {sample} questions.",
                visibility.label().to_lowercase()
            ));
        }
        Err(error) if json => {
            say(serde_json::json!({"errors": [{"message": error.to_string()}]}));
            return Err(error);
        }
        Err(error) => return Err(error),
    }
    Ok(ExitCode::SUCCESS)
}

fn describe(exam: &Exam) {
    let Exam { code, title, questions, minutes, pass_mark, .. } = exam;
    say(format_args!("{code}: {}", printable(title)));
    say(format_args!(
        "A full mock has {questions} questions in {minutes} minutes, and {:.0}% passes.",
        pass_mark * 100.0
    ));
    for domain in &exam.domains {
        say(format_args!("{:>6}%  Domain {}: {}", domain.weight, domain.id, printable(&domain.title)));
    }
}
