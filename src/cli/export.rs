//! `cutscore export`.

use std::{
    fs, io,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Args;

use super::{CliError, CliResult, Site, input::one_of, say};
use crate::{
    bank::export::{Contents, Target, export},
    formats::Files,
};

#[derive(Args)]
pub struct Options {
    /// The exam's code
    #[arg(long, value_name = "CODE")]
    exam: String,
    /// Only native loses nothing. The others list what they could not carry
    #[arg(long, default_value = "native", value_parser = one_of(Target::ALL, Target::name))]
    format: Target,
    /// The file to write. For qti it is a zip. For native, a new or empty folder, or a file whose name ends in .zip
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
}

pub async fn run(site: &Site, Options { exam, format, out }: Options) -> CliResult {
    let is_named_for =
        |target: &&Target| out.extension().is_some_and(|end| end.eq_ignore_ascii_case(target.file_type().0));
    if let Some(meant) =
        Target::ALL.iter().find(is_named_for).filter(|meant| format == Target::Native && **meant != format)
    {
        tracing::warn!("{} will be a native bank's folder. For a file, pass --format {}", out.display(), meant.name());
    }
    let exported = site.with_database(async |database| Ok(export(&database.pool, &exam, format).await?)).await?;
    let exported = exported.ok_or_else(|| format!("there is no exam {exam}"))?;
    write(&out, exported.contents).map_err(|cause| format!("cannot write {}: {cause}", out.display()))?;
    exported.losses.iter().for_each(say);
    say(format_args!("Exported {exam} to {}. Questions in use: {}.", out.display(), exported.questions));
    Ok(ExitCode::SUCCESS)
}

fn write(out: &Path, contents: Contents) -> Result<(), CliError> {
    let wants_zip = out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    match contents {
        Contents::Folder(files) if !wants_zip => write_folder(out, &files),
        contents => Ok(write_file(out, &contents.into_file()?)?),
    }
}

/// The folder must be empty, because leftover files would later be read as part of the bank.
fn write_folder(out: &Path, files: &Files) -> Result<(), CliError> {
    fs::create_dir_all(out)?;
    if fs::read_dir(out)?.flatten().any(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
        return Err("the folder is not empty; give a new or empty one".into());
    }
    Ok(files.iter().try_for_each(|(path, bytes)| write_file(&out.join(path), bytes))?)
}

fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, bytes)
}
