//! The batch SOM by itself, for sparse vectors that do not come from an atlas's texts.

use serde::{Deserialize, Serialize};

use super::batch::{Assignment, Epoch};
use super::blended::Blended;
use super::layout::{FINAL_RADIUS, anneal};
use super::{Lattice, Quality};
use crate::Result;
use crate::error::{OptionError, VectorError};
use crate::ids::CellId;
use crate::sparse::Sparse;

/// Vectors as the three arrays of a compressed sparse row matrix.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
pub struct SparseRows {
    /// Where each row's entries start, and where the last row's end.
    pub starts: Vec<u32>,
    /// Each entry's column.
    pub columns: Vec<u32>,
    /// Each entry's value.
    pub values: Vec<f32>,
}

/// How to train a batch SOM.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct BatchOptions {
    /// Rows of cells (default: about 7√N cells in all).
    pub rows: Option<u32>,
    /// Cells in a row.
    pub cols: Option<u32>,
    /// Passes over the vectors, from 1 to 1000 (default: 20).
    pub epochs: Option<u32>,
    /// The seed of the start (default: 0).
    pub seed: Option<u32>,
}

/// A trained batch SOM.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct BatchSom {
    /// Its size.
    pub lattice: Lattice,
    /// The cell that wins each vector.
    pub cells: Vec<CellId>,
    /// The (2R−1) × (2C−1) U-matrix, row by row.
    pub umatrix: Vec<f32>,
    /// How well it fits.
    pub quality: Quality,
}

impl SparseRows {
    /// The most columns: a block of weights takes 128 bytes for each.
    const MAX_WIDTH: usize = 1 << 21;

    fn to_unit_rows(&self) -> Option<Sparse> {
        let width = *self.columns.iter().max()? as usize;
        let sound = width < Self::MAX_WIDTH && self.values.iter().all(|it| (it * it).is_finite());
        let mut matrix = Sparse::new(sound.then(|| width + 1)?);
        for &[from, to] in self.starts.array_windows() {
            let span = from as usize..to as usize;
            let columns = self.columns.get(span.clone())?.iter().map(|&it| it as usize);
            matrix.push_row(columns.zip(self.values.get(span)?.iter().copied()));
        }
        matrix.normalize_lengths();
        (matrix.height() > 0).then_some(matrix)
    }
}

impl BatchOptions {
    /// Trains a map with cosine winners. The vectors are used as they are, with no blending.
    pub fn train(&self, rows: &SparseRows) -> Result<BatchSom> {
        let vectors =
            &rows.to_unit_rows().ok_or(VectorError::BadMatrix { width: SparseRows::MAX_WIDTH })?;
        let epochs = self.epochs.unwrap_or(20) as usize;
        OptionError::unless_within("epochs", epochs, 1..=1000)?;
        let count = vectors.height();
        let lattice = Lattice::sized(self.rows, self.cols, Lattice::usual_cells(count))?;
        let blend = &Sparse::from_rows(count, (0..count).map(|own| [(own, 1.0)]));
        let (data, seed) = (Blended { vectors, blend }, self.seed.unwrap_or_default());
        let points = anneal(data, lattice, epochs - 1, FINAL_RADIUS, seed, &mut |_, _| ());
        let assignment = &Assignment::nearest(lattice, &points);
        let fit = Epoch { data, assignment, radius: FINAL_RADIUS }.finish(lattice);
        Ok(BatchSom {
            lattice,
            cells: fit.winners.iter().map(|winner| winner.cell).collect(),
            umatrix: fit.terrain.heights().to_vec(),
            quality: Quality::measure(lattice, &fit.winners),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::som::testing::topics;

    #[test]
    fn vectors_of_different_topics_get_different_cells() {
        let mut rows = SparseRows { starts: vec![0], ..Default::default() };
        for row in topics(400, 4).rows() {
            rows.columns.extend(row.columns);
            rows.values.extend(row.values);
            rows.starts.push(rows.values.len() as u32);
        }
        let cells = BatchOptions::default().train(&rows).unwrap().cells;
        let mixed = |&a: &usize| (0..400).any(|b| cells[a] == cells[b] && a % 4 != b % 4);
        assert!((0..400).filter(mixed).count() < 20);
    }

    #[test]
    fn a_matrix_that_contradicts_itself_is_refused() {
        let rows = SparseRows { starts: vec![0, 2], columns: vec![0], values: vec![1.0] };
        assert!(BatchOptions::default().train(&rows).is_err());
    }
}
