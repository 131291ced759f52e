//! A trained map as files that other programs read.

use std::collections::BTreeMap;

use super::OnlineSom;
use crate::csv_writer::CsvWriter;
use crate::som::{Winner, write_cod};

impl OnlineSom {
    /// The names of [`Self::files`].
    pub const FILES: [&str; 4] = ["codebook.cod", "umatrix.csv", "winners.csv", "errors.csv"];

    /// The codebook with each cell's commonest label, the U-matrix, each vector's cell, and the error
    /// curve. `winners` and `labels` have an entry for each vector.
    pub fn files(&self, winners: &[Winner], labels: &[String]) -> [String; 4] {
        let (codebook, lattice) = (self.codebook(), self.codebook().grid.lattice);
        let mut tallies = vec![BTreeMap::<&str, usize>::new(); lattice.cell_count()];
        let mut placed = CsvWriter::new(&["vector", "label", "row", "col", "distance"]);
        for ((winner, label), number) in winners.iter().zip(labels).zip(1..) {
            *tallies[winner.cell.index()].entry(label).or_default() +=
                usize::from(!label.is_empty());
            let (row, col) = lattice.row_col(winner.cell);
            let [number, row, col] = [number, row, col].map(|it| it.to_string());
            placed.push(&[&number, label, &row, &col, &winner.distance.to_string()]);
        }
        let commonest = tallies
            .into_iter()
            .map(|tally| tally.into_iter().max_by_key(|it| it.1).map_or("", |it| it.0));
        let line = |row: ndarray::ArrayView1<f32>| {
            Vec::from_iter(row.iter().map(f32::to_string)).join(",") + "\n"
        };
        let mut errors = CsvWriter::new(&["samples", "quantization_error"]);
        for (round, error) in self.errors().iter().enumerate() {
            errors.push(&[&(round * self.round_length()).to_string(), &error.to_string()]);
        }
        [
            write_cod(codebook, &commonest.collect::<Vec<_>>()),
            codebook.umatrix().rows().into_iter().map(line).collect(),
            placed.finish(),
            errors.finish(),
        ]
    }
}
