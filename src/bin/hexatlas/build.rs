//! `hexatlas build`: a catalog to a site, one HTML file or an atlas file.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use hexatlas::atlas::build::EmbedTexts;
use hexatlas::atlas::build::{BuildOptions, Progress};
use hexatlas::error::{Front, Wording};
use hexatlas::import::{self, Import, Note, Source};
use hexatlas::internal::pipeline::{Changes, Form, Host, Input, Pipeline, Update};
use hexatlas::internal::settings::Settings;
use hexatlas::internal::site;
use hexatlas::{Atlas, Collection};
use ndarray::Array2;

use crate::input::{self, printable};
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
    #[command(flatten, next_help_heading = "Input")]
    input: import::Options,
    #[command(flatten, next_help_heading = "Map")]
    options: BuildOptions,
    /// Keep the geography, the choices and the names of a map that `build` wrote earlier
    #[arg(long, value_name = "OLD_ATLAS", help_heading = "Map")]
    from: Option<PathBuf>,
    /// Update the earlier map although that publishes fields or rows which it left out
    #[arg(long, requires = "from", help_heading = "Map")]
    accept_changes: bool,
    /// Take options from a TOML file, as the studio saves it; flags override it
    #[arg(long, value_name = "FILE", help_heading = "Map")]
    settings: Option<PathBuf>,
    #[command(flatten)]
    vectors: VectorOptions,
}

pub fn run(Arguments { inputs, output: path, mapping }: Arguments) -> Result<()> {
    let form = Form::of_extension(&path.extension().unwrap_or_default().to_string_lossy());
    ensure!(
        !(form == Form::Site && path.is_file()),
        "{} is a file; give a folder, or a name that ends in .html, .zip or .atlas",
        path.display()
    );
    // A refusal should come before the work, though writing checks again.
    let is_ours = |bytes: &[u8]| form.wrote(bytes);
    output::claim(&if form == Form::Site { path.join(site::PAGE) } else { path.clone() }, is_ours)?;
    let files = mapping.map(&inputs)?.save(form, assets::reader())?;
    match form {
        Form::Site => output::write_site(&path, &files),
        _ => output::write_file(&path, &files[0].bytes, is_ours),
    }?;
    say!("Wrote {}", path.display());
    Ok(())
}

impl MapArguments {
    /// The settings file, if any, with the flags over it.
    fn settings(&self) -> Result<Settings> {
        let flags =
            Settings { only: Vec::new(), input: self.input.clone(), map: self.options.clone() };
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
    pub fn map(self, inputs: &[PathBuf]) -> Result<Pipeline> {
        let earlier = self.from.as_deref().map(saved::open).transpose()?;
        let mut settings = self.settings()?;
        if self.vectors.are_given() {
            settings.input.vectors = self.vectors.field();
        }
        let (sources, unread) = input::sources(inputs)?;
        let mut pipeline = Pipeline::new(Input::Files(sources));
        earlier.into_iter().try_for_each(|it| pipeline.follow(it))?;
        pipeline.update.has_settings_file = self.settings.is_some();
        pipeline.update.accepts_changes = self.accept_changes;

        let mut terminal = Terminal { inputs, unread, vectors: &self.vectors, meter: None };
        let outcome = pipeline.run(settings, &mut terminal);
        drop(terminal);
        let made = outcome.map_err(|error| match error.is::<hexatlas::Error>() {
            true => error
                .context(Vec::from_iter(inputs.iter().map(|it| it.to_string_lossy())).join(", ")),
            false => error,
        })?;
        print_summary(made.atlas);
        for notice in &made.notices {
            say!("{}", notice.worded(Front::Command));
        }
        Ok(pipeline)
    }
}

/// The command's part in a build.
struct Terminal<'a> {
    inputs: &'a [PathBuf],
    /// The files that could not be taken from the disk.
    unread: Vec<Note>,
    vectors: &'a VectorOptions,
    meter: Option<Meter>,
}

impl Host for Terminal<'_> {
    type Error = anyhow::Error;
    const FRONT: Front = Front::Command;

    fn read(
        &mut self,
        files: Vec<Source>,
        options: &import::Options,
    ) -> Result<Import, import::Error> {
        let mut import = import::read(files, options)?;
        import.report.unread.extend_from_slice(&self.unread);
        Ok(import)
    }

    fn checked(&mut self, import: &Import, update: Option<&Update>) {
        input::print_report(&import.report);
        update.inspect(|it| print_changes(&it.changes));
    }

    fn vectors(&mut self, import: &Import) -> Result<Option<Array2<f32>>> {
        self.vectors.rows(self.inputs, import)
    }

    fn model(&self) -> Option<Box<EmbedTexts<'static>>> {
        self.vectors.model()
    }

    fn progress(&mut self, _: &Collection, progress: Progress) -> ControlFlow<()> {
        let stage = match progress {
            Progress::Reading => "Reading texts",
            Progress::Training { .. } => "Training the map",
            Progress::Naming => "Naming regions",
        };
        self.meter.get_or_insert_with(Meter::new).show(stage, progress.done());
        ControlFlow::Continue(())
    }
}

fn print_changes(Changes { new, gone, changed, unchanged }: &Changes) {
    const EXAMPLES: usize = 3;
    say!(
        "Since the earlier map: {} new, {} gone, {} changed, {unchanged} unchanged",
        new.len(),
        gone.len(),
        changed.len()
    );
    for (heading, documents) in [("New", new), ("Gone", gone), ("Changed", changed)] {
        let first = documents.iter().take(EXAMPLES).map(|(id, title)| format!("{id} {title}"));
        let more = if documents.len() > EXAMPLES { "; …" } else { "" };
        if !documents.is_empty() {
            say!("  {heading}: {}{more}", printable(&Vec::from_iter(first).join("; ")));
        }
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
