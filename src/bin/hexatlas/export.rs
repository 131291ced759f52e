//! `hexatlas export`: an atlas in a form that other programs read.

use std::path::PathBuf;

use anyhow::Result;
use hexatlas::Atlas;

use crate::saved;
use crate::terminal;

/// Print an atlas in a form that other programs read
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexatlas export site --format csv > positions.csv
  hexatlas export courses.atlas --format svg > map.svg")]
pub struct Arguments {
    /// Anything that `build` wrote
    atlas: PathBuf,
    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Csv, ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Each document's cell, spot and regions
    Csv,
    /// The same, with the lattice, the U-matrix and the quality figures
    Json,
    /// The map of subjects, as a picture with a title and keys
    Svg,
    /// The cells' weights over the map's terms, as a SOM_PAK codebook
    Cod,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let atlas: Atlas = saved::open(&arguments.atlas)?;
    let text = match arguments.format {
        Format::Csv => atlas.to_csv(),
        Format::Json => atlas.to_json()?,
        Format::Svg => hexatlas::internal::draw::svg(&atlas)?,
        Format::Cod => atlas.to_cod()?,
    };
    terminal::print(&text)
}
