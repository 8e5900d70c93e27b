//! `cutscore readiness evaluate`: scores the forecast on a table of answers.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Subcommand;
use indicatif::{ProgressBar, ProgressStyle};

use super::{CliResult, Site};
use crate::{
    domain::{
        finding::Finding,
        readiness::evaluate::{Evaluation, Responses, TooLittleData, evaluate},
    },
    formats::{MAX_FILE_BYTES, responses},
    platform::blocking,
    study::readiness,
};

#[derive(Subcommand)]
pub enum Command {
    /// Score the forecast on held-out answers
    Evaluate {
        /// A CSV with the columns learner, item, domain and correct [default: this site's own answers]
        file: Option<PathBuf>,
        /// Print one JSON value
        #[arg(long)]
        json: bool,
    },
}

const LEGEND: &str = "\
Brier      error of the chance of passing; lower is better
Naive      the same for \"percent correct so far reaches the cut\"
Base rate  the same for giving everyone the pass rate
ECE        mean gap between the chance given and the share who passed
Coverage   share of scores inside the 80% range";

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("cannot read {file}: {cause}")]
    Unreadable { file: String, cause: io::Error },
    #[error("{0} is over the limit of {limit} MiB", limit = MAX_FILE_BYTES >> 20)]
    TooLarge(String),
    #[error("{}", .0.iter().map(Finding::to_string).collect::<Vec<_>>().join("\n"))]
    BadRows(Vec<Finding>),
    #[error(transparent)]
    TooLittleData(#[from] TooLittleData),
    #[error("cannot print the report: {0}")]
    Output(#[from] io::Error),
}

pub async fn run(site: &Site, Command::Evaluate { file, json }: Command) -> CliResult {
    match file {
        Some(file) => score(&read(&file)?, json)?,
        None => {
            site.with_database(async |database| {
                let responses = readiness::responses::all(&database.pool).await??;
                Ok(blocking(move || score(&responses, json)).await?)
            })
            .await?
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Reads a CSV of answers.
fn read(path: &Path) -> Result<Responses, Error> {
    let file = path.display().to_string();
    let mut bytes = Vec::new();
    match File::open(path).and_then(|opened| opened.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)) {
        Err(cause) => Err(Error::Unreadable { file, cause }),
        Ok(size) if size as u64 > MAX_FILE_BYTES => Err(Error::TooLarge(file)),
        Ok(_) => responses::read(&file, &bytes).map_err(Error::BadRows),
    }
}

/// Scores the forecast and prints the report. Where standard error is a terminal, it shows a progress bar.
fn score(responses: &Responses, json: bool) -> Result<(), Error> {
    let style = ProgressStyle::with_template("Scoring the forecast {wide_bar} {percent}%");
    let bar = ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let report = evaluate(responses, |done, steps| {
        bar.set_length(steps as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    Ok(print(&mut io::stdout().lock(), &report?, json)?)
}

fn print(out: &mut impl Write, report: &Evaluation, json: bool) -> io::Result<()> {
    if json {
        serde_json::to_writer_pretty(&mut *out, report)?;
        return writeln!(out);
    }
    let Evaluation { learners, items, answers, repeats, form_length, pass } = report;
    writeln!(out, "{learners} learners, {items} items, {answers} first answers ({repeats} repeats left out).")?;
    writeln!(out, "Each forecast is of {form_length} held-out items, after n other answers.\n")?;
    writeln!(out, "Practice    n  Brier  Naive  Base rate    ECE  Coverage")?;
    for row in pass {
        let practice = row.practice.name();
        let n = row.n;
        let brier = row.brier;
        let naive = row.naive_brier;
        let base_rate = row.base_rate_brier;
        let ece = row.ece;
        let coverage = row.coverage;
        writeln!(out, "{practice:<9} {n:>3} {brier:>6.3} {naive:>6.3} {base_rate:>10.3} {ece:>6.3} {coverage:>9.3}")?;
    }
    writeln!(out, "\n{LEGEND}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::readiness::evaluate::{Practice, Row};

    fn printed(json: bool) -> String {
        let row = Row {
            practice: Practice::Random,
            n: 40,
            brier: 0.142,
            ece: 0.022,
            coverage: 0.875,
            naive_brier: 0.243,
            base_rate_brier: 0.216,
            revealed: 40.0,
            forecasts: 500,
        };
        let report =
            Evaluation { learners: 50, items: 100, answers: 5000, repeats: 0, form_length: 50, pass: vec![row] };
        let mut out = Vec::new();
        print(&mut out, &report, json).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn the_report_prints_as_a_table_or_as_one_json_value() {
        assert!(printed(false).contains("Coverage\nrandom     40  0.142  0.243      0.216  0.022     0.875\n"));
        let json: serde_json::Value = serde_json::from_str(&printed(true)).unwrap();
        let expected = serde_json::json!([{
            "practice": "random", "n": 40, "brier": 0.142, "ece": 0.022, "coverage": 0.875,
            "naive_brier": 0.243, "base_rate_brier": 0.216, "revealed": 40.0, "forecasts": 500,
        }]);
        assert_eq!(json["pass"], expected);
    }

    #[test]
    fn a_file_that_is_not_there_is_named() {
        assert!(read(Path::new("no-such.csv")).unwrap_err().to_string().starts_with("cannot read no-such.csv: "));
    }
}
