//! `hexatlas experiment`: the 1999 experiments as a static report.

use std::path::PathBuf;

use anyhow::Result;
use hexatlas::internal::classify::experiment::{Figure, Findings};
use hexatlas::internal::classify::{ClassifierOptions, Dataset};

use crate::classify::Data;
use crate::input::InputOptions;
use crate::progress::Meter;
use crate::results;
use crate::terminal;

/// Run the experiments of the 1999 report and write their plots
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexatlas experiment courses.csv --only Physics --only Mathematics -o report
  hexatlas experiment train/ --test test/ -o report")]
pub struct Arguments {
    #[command(flatten)]
    data: Data,
    /// A folder for index.html, the plots as SVG, and the numbers as CSV and JSON
    #[arg(short, long, value_name = "FOLDER")]
    output: PathBuf,
    /// Measure only naive Bayes and k-NN on single words
    #[arg(long)]
    grid_only: bool,
    #[command(flatten, next_help_heading = "Method of the confusion matrix")]
    recipe: ClassifierOptions,
    #[command(flatten)]
    input: InputOptions,
}

pub fn run(Arguments { data, output: path, grid_only, recipe, input }: Arguments) -> Result<()> {
    recipe.check()?;
    let plots = Figure::NAMES.map(|name| format!("{name}.svg"));
    let folder =
        results::Folder::claim(path, plots.iter().map(String::as_str).chain(Findings::FILES))?;
    let (training, test, protocol) = data.read(&input)?;
    let mut meter = Meter::new();
    let findings = Dataset::new(&training, test.as_ref(), &protocol)?.experiment(
        &recipe,
        grid_only,
        &mut move |stage, done| meter.show(stage, done),
    )?;
    folder.write(findings.files()?)?;
    let verdicts = findings.claims().into_iter().map(|it| {
        format!("{:18} {}\n{:18} {}\n", it.verdict.text(), it.statement, "", it.evidence)
    });
    terminal::print(&verdicts.collect::<String>())
}
