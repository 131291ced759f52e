//! `hexatlas build`: a catalog to a site, one HTML file or an atlas file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hexatlas::atlas::build::{BuildOptions, Builder, Progress};
use hexatlas::atlas::regions;
use hexatlas::{Atlas, site};

use crate::input::{self, InputOptions};
use crate::progress::Meter;
use crate::vectors::VectorOptions;
use crate::{assets, output, saved};

/// Map a catalog and save the result
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexatlas build courses.csv -o site
  hexatlas build courses.xlsx --facet level --show credits -o map.html
  hexatlas build texts.json info.csv --join id -o courses.atlas")]
pub struct Arguments {
    /// Catalog files, folders or archives
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// A folder for a site, FILE.html for one page that works offline, or FILE.atlas
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    #[command(flatten)]
    recipe: Recipe,
}

/// Everything that decides what map a catalog becomes.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Recipe {
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten, next_help_heading = "Map")]
    options: BuildOptions,
    /// Keep the geography and the region names of a map that `build` wrote earlier
    #[arg(long, value_name = "OLD_ATLAS", help_heading = "Map")]
    from: Option<PathBuf>,
    #[command(flatten)]
    vectors: VectorOptions,
}

/// What an output path asks for.
enum Form {
    Site,
    Page,
    Atlas,
}

impl Form {
    fn of(path: &Path) -> Self {
        match path.extension().map(|it| it.to_string_lossy().to_lowercase()).as_deref() {
            Some("html" | "htm") => Self::Page,
            Some("atlas") => Self::Atlas,
            _ => Self::Site,
        }
    }
}

pub fn run(Arguments { inputs, output: path, recipe }: Arguments) -> Result<()> {
    let form = Form::of(&path);
    // A refusal should come before the work, though writing checks again.
    match form {
        Form::Site => output::claim(&path.join(site::PAGE), site::is_untouched_page),
        Form::Page => output::claim(&path, site::is_untouched_page),
        Form::Atlas => output::claim(&path, Atlas::is_atlas),
    }?;
    let atlas = recipe.map(&inputs)?;
    match form {
        Form::Site => output::write_site(&path, &site::folder(&atlas, assets::reader())?),
        Form::Page => {
            let page = site::single_file(&atlas, assets::reader())?;
            output::write_file(&path, page.as_bytes(), site::is_untouched_page)
        }
        Form::Atlas => output::write_file(&path, &atlas.save()?, Atlas::is_atlas),
    }?;
    eprintln!("Wrote {}", path.display());
    Ok(())
}

impl Recipe {
    /// Reads and maps `inputs`, and says on standard error what became of them.
    pub fn map(mut self, inputs: &[PathBuf]) -> Result<Atlas> {
        let previous = self.from.as_deref().map(saved::open).transpose()?;
        self.input.fields.vectors = self.vectors.field();
        let import = input::read(inputs, &self.input)?;
        input::print_report(&import.report);
        let vectors = self.vectors.rows(inputs, &import)?;
        let options = BuildOptions { language: self.input.language, ..self.options };
        let mut meter = Meter::new();
        let mut builder =
            Builder::new(&import.collection, &options).on_progress(
                move |progress| match progress {
                    Progress::Reading => meter.show("Reading texts", 0.0),
                    Progress::Training { done, .. } => {
                        meter.show("Training the map", 0.3 + 0.6 * done)
                    }
                    Progress::Naming => meter.show("Naming regions", 0.9),
                },
            );
        if let Some(vectors) = &vectors {
            builder = builder.with_vectors(vectors);
        }
        if let Some(previous) = &previous {
            builder = builder.following(previous);
        }
        let atlas = builder.build().with_context(|| {
            inputs.iter().map(|it| it.display().to_string()).collect::<Vec<_>>().join(", ")
        })?;
        print_summary(&atlas);
        for name in previous.iter().flat_map(|it| regions::lost_names(it, &atlas)) {
            eprintln!("The region that you named {name:?} is not on the new map");
        }
        Ok(atlas)
    }
}

fn print_summary(atlas: &Atlas) {
    const LISTED: usize = 10;
    let (catalog, lattice, quality) = (atlas.catalog(), atlas.lattice(), atlas.about().quality);
    let unplaced: Vec<&str> =
        atlas.map().unplaced().map(|it| catalog.ids[it.index()].as_str()).collect();
    eprintln!(
        "Placed {} documents on {} rows of {} cells (quantization error {:.2}, topographic error \
         {:.2}, {:.0}% of cells empty)",
        catalog.document_count() - unplaced.len(),
        lattice.rows(),
        lattice.cols(),
        quality.quantization_error,
        quality.topographic_error,
        100.0 * quality.empty_cells,
    );
    if !unplaced.is_empty() {
        let more = if unplaced.len() > LISTED { ", … (`hexatlas export` lists all)" } else { "" };
        eprintln!(
            "{} unplaced, having no word that relates them to others: {}{more}",
            unplaced.len(),
            unplaced[..unplaced.len().min(LISTED)].join(", ").escape_debug(),
        );
    }
}
