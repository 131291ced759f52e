//! `hexatlas build`: a catalog to a site, one HTML file or an atlas file.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hexatlas::atlas::build::{BuildOptions, Builder, Progress};
use hexatlas::atlas::regions;
use hexatlas::settings::Settings;
use hexatlas::site::archive;
use hexatlas::{Atlas, site};

use crate::input::{self, InputOptions};
use crate::progress::Meter;
use crate::terminal::say;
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
    /// A folder for a site, FILE.html for one page that works offline, FILE.zip or FILE.atlas
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    #[command(flatten)]
    mapping: MapArguments,
}

/// Everything that decides what map a catalog becomes.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct MapArguments {
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten, next_help_heading = "Map")]
    options: BuildOptions,
    /// Keep the geography and the region names of a map that `build` wrote earlier
    #[arg(long, value_name = "OLD_ATLAS", help_heading = "Map")]
    from: Option<PathBuf>,
    /// Take options from a TOML file, as the studio saves it; flags override it
    #[arg(long, value_name = "FILE", help_heading = "Map")]
    settings: Option<PathBuf>,
    #[command(flatten)]
    vectors: VectorOptions,
}

/// What an output path asks for.
enum Form {
    Site,
    Page,
    Zip,
    Atlas,
}

impl Form {
    fn of(path: &Path) -> Self {
        match path.extension().map(|it| it.to_string_lossy().to_lowercase()).as_deref() {
            Some("html" | "htm") => Self::Page,
            Some("zip") => Self::Zip,
            Some("atlas") => Self::Atlas,
            _ => Self::Site,
        }
    }
}

pub fn run(Arguments { inputs, output: path, mapping }: Arguments) -> Result<()> {
    let form = Form::of(&path);
    ensure!(
        !(matches!(form, Form::Site) && path.is_file()),
        "{} is a file; give a folder, or a name that ends in .html, .zip or .atlas",
        path.display()
    );
    // A refusal should come before the work, though writing checks again.
    match form {
        Form::Site => output::claim(&path.join(site::PAGE), site::is_untouched_page),
        Form::Page => output::claim(&path, site::is_untouched_page),
        Form::Zip => output::claim(&path, archive::is_untouched),
        Form::Atlas => output::claim(&path, Atlas::is_atlas),
    }?;
    let atlas = mapping.map(&inputs)?;
    match form {
        Form::Site => output::write_site(&path, &site::folder(&atlas, assets::reader())?),
        Form::Page => {
            let page = site::single_file(&atlas, assets::reader())?;
            output::write_file(&path, page.as_bytes(), site::is_untouched_page)
        }
        Form::Zip => {
            let zip = archive::pack(&site::folder(&atlas, assets::reader())?)?;
            output::write_file(&path, &zip, archive::is_untouched)
        }
        Form::Atlas => output::write_file(&path, &atlas.save()?, Atlas::is_atlas),
    }?;
    say!("Wrote {}", path.display());
    Ok(())
}

impl MapArguments {
    /// The settings file, if any, with the flags over it.
    fn settings(&self) -> Result<Settings> {
        let map = BuildOptions { language: self.input.language, ..self.options.clone() };
        let flags = Settings { only: Vec::new(), input: self.input.fields.clone(), map };
        let Some(path) = &self.settings else { return Ok(flags) };
        let name = path.display();
        let bytes = std::fs::read(path).with_context(|| format!("cannot read {name}"))?;
        Ok(Settings::parse(&bytes).with_context(|| name.to_string())?.overridden_by(&flags))
    }

    /// Refuses options where there is no catalog for them to apply to.
    pub fn ensure_empty(&self) -> Result<()> {
        anyhow::ensure!(
            self.settings()? == Settings::default()
                && self.from.is_none()
                && !self.vectors.are_given(),
            "options for reading and mapping need catalog files, and this map is already made"
        );
        Ok(())
    }

    /// Reads and maps `inputs`, and says on standard error what became of them.
    pub fn map(self, inputs: &[PathBuf]) -> Result<Atlas> {
        let previous = self.from.as_deref().map(saved::open).transpose()?;
        let mut settings = self.settings()?;
        if let Some(previous) = &previous {
            settings.map = settings.map.worded_as(previous);
        }
        if self.vectors.are_given() {
            settings.input.vectors = self.vectors.field();
        }
        let fields = settings.input.clone();
        let import = input::read(inputs, &InputOptions { fields, ..self.input })?;
        input::print_report(&import.report);
        let import = settings.select(&import)?;
        let options = settings.build_options(&import.report);
        let vectors = self.vectors.rows(inputs, &import)?;
        let mut meter = Meter::new();
        let builder = Builder::new(&import.collection, &options)
            .with_vectors(&vectors)
            .following(&previous)
            .on_progress(move |progress| match progress {
                Progress::Reading => meter.show("Reading texts", 0.0),
                Progress::Training { done, .. } => meter.show("Training the map", 0.3 + 0.6 * done),
                Progress::Naming => meter.show("Naming regions", 0.9),
            });
        let atlas = builder.build().with_context(|| {
            inputs.iter().map(|it| it.display().to_string()).collect::<Vec<_>>().join(", ")
        })?;
        print_summary(&atlas);
        for (generated, own) in options.region_names.iter().filter(|it| !it.1.trim().is_empty()) {
            if !atlas.regions().all().iter().any(|region| region.name == own.trim()) {
                say!("No region is called {generated:?}, so none is renamed to {own:?}");
            }
        }
        if let Some(previous) = &previous {
            print_changes(previous, &atlas);
        }
        Ok(atlas)
    }
}

fn print_changes(previous: &Atlas, atlas: &Atlas) {
    let earlier: HashSet<&String> = previous.catalog().ids.iter().collect();
    let new = atlas.catalog().ids.iter().filter(|id| !earlier.contains(id)).count();
    if new > 0 {
        say!(
            "{new} documents were not on the earlier map. A map does not record --where, so give \
             it again if it left some out"
        );
    }
    for name in regions::lost_names(previous, atlas) {
        say!("The region that you named {name:?} is not on the new map");
    }
}

fn print_summary(atlas: &Atlas) {
    const LISTED: usize = 10;
    let (catalog, lattice, quality) = (atlas.catalog(), atlas.lattice(), atlas.about().quality);
    let unplaced: Vec<&str> =
        atlas.map().unplaced().map(|it| catalog.ids[it.index()].as_str()).collect();
    say!(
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
        say!(
            "{} unplaced, with nothing that relates them to others: {}{more}",
            unplaced.len(),
            unplaced[..unplaced.len().min(LISTED)].join(", ").escape_debug(),
        );
    }
}
