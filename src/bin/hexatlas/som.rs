//! `hexatlas som`: a plain SOM on numbers.

use std::path::PathBuf;

use anyhow::{Context, Result};
use hexatlas::import::{DecimalMark, Numbers, Source, read_numbers};
use hexatlas::som::{OnlineSom, SomOptions};

use crate::progress::Meter;
use crate::results;
use crate::terminal::say;

/// Train a plain self-organizing map on numbers
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hexatlas som flowers.csv -o flowers
  hexatlas som colours.dat --rows 12 --cols 16 --topology square -o colours")]
pub struct Arguments {
    /// A CSV file of numbers, or a SOM_PAK .dat file
    input: PathBuf,
    /// A folder for codebook.cod, umatrix.csv, winners.csv and errors.csv
    #[arg(short, long, value_name = "FOLDER")]
    output: PathBuf,
    /// The decimal mark, where the numbers leave it in doubt
    #[arg(long, value_name = "MARK")]
    decimal: Option<DecimalMark>,
    #[command(flatten, next_help_heading = "Map")]
    options: SomOptions,
}

pub fn run(Arguments { input, output, decimal, options }: Arguments) -> Result<()> {
    let name = input.display().to_string();
    let bytes = std::fs::read(&input).with_context(|| format!("cannot read {name}"))?;
    let Numbers { samples, left_out } =
        read_numbers(&Source { name: name.clone(), bytes }, decimal).context(name.clone())?;
    let (count, dimensions) = samples.vectors.dim();
    say!("Read {count} vectors of {dimensions} values");
    if let Some(labels) = left_out.last() {
        say!("Columns that are not in the vectors: {}", left_out.join(", "));
        say!("The labels come from: {labels}");
    }
    let mut som = OnlineSom::new(samples.vectors, &options).context(name)?;
    let folder = results::Folder::claim(output, OnlineSom::FILES)?;
    let mut meter = Meter::new();
    while !som.step(som.round_length()) {
        meter.show("Training the map", som.progress());
    }
    drop(meter);
    let (codebook, lattice) = (som.codebook(), som.codebook().grid.lattice);
    let winners = codebook.winners(som.vectors());
    let quality = codebook.quality(&winners);
    say!(
        "{} rows of {} cells settled after {} samples (quantization error {:.3}, topographic error {:.3})",
        lattice.rows(),
        lattice.cols(),
        som.samples(),
        quality.quantization_error,
        quality.topographic_error,
    );
    folder.write(
        OnlineSom::FILES.map(String::from).into_iter().zip(som.files(&winners, &samples.labels)),
    )
}
