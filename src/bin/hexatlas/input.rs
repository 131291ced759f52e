//! Reads the files and folders that the command line names.

use std::path::PathBuf;

use anyhow::{Context, Result};
use hexatlas::import::{self, Import, Report, Source};
use hexatlas::text::Language;

/// How to read the input.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Input")]
pub struct InputOptions {
    #[command(flatten)]
    pub fields: import::Options,
    /// The language of the texts, as a code or an English name [default: detected]
    #[arg(long)]
    pub language: Option<Language>,
}

/// The documents in `paths`.
pub fn read(paths: &[PathBuf], options: &InputOptions) -> Result<Import> {
    let mut sources = Vec::new();
    for path in paths {
        let name = path.display().to_string();
        let bytes = std::fs::read(path).with_context(|| format!("cannot read {name}"))?;
        sources.push(Source { name, bytes });
    }
    Ok(import::read(sources, &options.fields)?)
}

/// Says on standard error what was read and which fields are in use.
pub fn print_report(report: &Report) {
    eprintln!("Read {} records: {} documents", report.records, report.documents);
    let roles = report.fields.roles().into_iter().filter(|(_, fields)| !fields.is_empty());
    let roles: Vec<_> = roles.map(|(role, it)| format!("{} ({role})", it.join(" + "))).collect();
    eprintln!("Fields that become public: {}", roles.join(", "));
}
