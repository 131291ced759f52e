//! `hexatlas match`: where new documents land on an atlas, and which of its own are nearest.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::input::{self, InputOptions};
use crate::saved;
use crate::terminal::{self, say};

/// Find each new document's cell and nearest documents in an atlas, as for transfer credit
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexatlas match site transcript.csv > matches.csv
  hexatlas match courses.atlas syllabi/ --limit 1")]
pub struct Arguments {
    /// Anything that `build` wrote
    atlas: PathBuf,
    /// The new documents: files, folders or archives
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// How many matches to list for each
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u16).range(1..=100))]
    limit: u16,
    #[command(flatten)]
    input: InputOptions,
}

pub fn run(Arguments { atlas, inputs, limit, input }: Arguments) -> Result<()> {
    let atlas = saved::open(&atlas)?;
    let language = atlas.about().analyzer.language();
    ensure!(
        input.language.is_none_or(|it| it == language),
        "texts are read as the atlas's own were, in {}; leave out --language",
        language.name()
    );
    let import = input::read(&inputs, &input)?;
    input::print_report(&import.report);
    let matches = atlas.match_documents(&import.collection.documents, limit.into())?;
    if matches.unplaced > 0 {
        say!("{} left without a match, having no word that the map knows", matches.unplaced);
    }
    terminal::print(&matches.csv)
}
