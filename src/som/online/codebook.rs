//! A map's weights, and what can be read from them.

use multiversion::multiversion;
use ndarray::{Array2, ArrayView2};

use super::{Grid, Neighbourhood, Topology};
use crate::ids::CellId;
use crate::parallel;
use crate::som::umatrix::median;
use crate::som::{Quality, UMatrix, Winner};

const LANES: usize = 16;

/// A weight vector for each cell of a grid. In a vector to compare with them, NaN marks a missing
/// value, which counts for nothing.
#[derive(Debug, Clone, PartialEq)]
pub struct Codebook {
    /// The cells.
    pub grid: Grid,
    /// The function that it was trained with.
    pub neighbourhood: Neighbourhood,
    /// Cells by dimensions.
    pub weights: Array2<f32>,
}

impl Codebook {
    /// The cells nearest to each row of `vectors`.
    pub fn winners(&self, vectors: ArrayView2<f32>) -> Vec<Winner> {
        let weights = self.weights.as_standard_layout();
        let weights = weights.as_slice().unwrap_or_default();
        parallel::map(vectors.nrows(), |row| winner(weights, &vectors.row(row).to_vec()))
    }

    /// How well it fits the vectors that have these winners.
    pub fn quality(&self, winners: &[Winner]) -> Quality {
        let torn =
            |it: &&Winner| it.cell != it.runner_up && !self.grid.adjacent(it.cell, it.runner_up);
        let topographic_error =
            winners.iter().filter(torn).count() as f32 / winners.len().max(1) as f32;
        Quality { topographic_error, ..Quality::measure(self.grid.lattice, winners) }
    }

    /// The Euclidean distance between two cells' weights.
    pub fn distance(&self, a: CellId, b: CellId) -> f32 {
        let [a, b] = [a, b].map(|cell| self.weights.row(cell.index()).to_vec());
        distance_squared(&a, &b).sqrt()
    }

    /// The (2R−1) × (2C−1) U-matrix, laid out as [`UMatrix`] is. Where four squares meet, the entry
    /// is the mean of the two diagonals' distances over √2.
    pub fn umatrix(&self) -> Array2<f32> {
        let lattice = self.grid.lattice;
        let shape = (2 * lattice.rows() - 1, 2 * lattice.cols() - 1);
        if self.grid.topology == Topology::Hexagonal {
            let matrix = UMatrix::new(lattice, |a, b| self.distance(a, b));
            return Array2::from_shape_fn(shape, |(row, col)| {
                matrix.heights()[row * shape.1 + col]
            });
        }
        let cell = |row: usize, col: usize| CellId::at(row * lattice.cols() + col);
        Array2::from_shape_fn(shape, |(row, col)| {
            let (top, bottom, left, right) = (row / 2, row.div_ceil(2), col / 2, col.div_ceil(2));
            let falling = self.distance(cell(top, left), cell(bottom, right));
            match (row % 2, col % 2) {
                (0, 0) => self.median_border(cell(top, left)),
                (1, 1) => {
                    (falling + self.distance(cell(bottom, left), cell(top, right))) / 8f32.sqrt()
                }
                _ => falling,
            }
        })
    }

    fn median_border(&self, cell: CellId) -> f32 {
        let others = self.grid.lattice.neighbours(cell).filter(|&it| self.grid.adjacent(cell, it));
        median(others.map(|other| self.distance(cell, other)).collect())
    }
}

/// `value` − `weight`, or 0 for a missing value.
#[inline(always)]
pub(super) fn offset(value: f32, weight: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value - weight }
}

/// Each lane sums its own dimensions, so every instruction set gives the same bits.
#[inline(always)]
pub(super) fn distance_squared(vector: &[f32], weights: &[f32]) -> f32 {
    let ((values, last_values), (weights, last_weights)) =
        (vector.as_chunks::<LANES>(), weights.as_chunks::<LANES>());
    let square = |(&value, &weight): (&f32, &f32)| offset(value, weight) * offset(value, weight);
    let rest: f32 = last_values.iter().zip(last_weights).map(square).sum();
    if values.is_empty() {
        return rest;
    }
    let mut sums = [0.0; LANES];
    for (values, weights) in values.iter().zip(weights) {
        sums.iter_mut()
            .zip(values.iter().zip(weights))
            .for_each(|(sum, pair)| *sum += square(pair));
    }
    rest + sums.iter().sum::<f32>()
}

/// The two rows of `weights` that are nearest to `vector`.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn winner(weights: &[f32], vector: &[f32]) -> Winner {
    let mut best = [(f32::INFINITY, 0); 2];
    for (cell, weights) in weights.chunks_exact(vector.len().max(1)).enumerate() {
        let distance = distance_squared(vector, weights);
        if distance < best[1].0 {
            best = if distance < best[0].0 {
                [(distance, cell), best[0]]
            } else {
                [best[0], (distance, cell)]
            };
        }
    }
    Winner {
        cell: CellId::at(best[0].1),
        runner_up: CellId::at(best[1].1),
        distance: best[0].0.sqrt(),
    }
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;
    use crate::som::Lattice;

    fn squares(weights: Array2<f32>) -> Codebook {
        let grid = Grid { lattice: Lattice::new(2, 2).unwrap(), topology: Topology::Square };
        Codebook { grid, neighbourhood: Neighbourhood::Gaussian, weights }
    }

    #[test]
    fn the_umatrix_of_squares_holds_sides_diagonals_and_medians() {
        let expected = array![[2.0, 1.0, 3.5], [3.0, 9.0 / 8f32.sqrt(), 6.0], [3.5, 4.0, 5.0]];
        assert_eq!(squares(array![[0.0], [1.0], [3.0], [7.0]]).umatrix(), expected);
    }

    #[test]
    fn a_missing_value_counts_for_nothing_and_diagonal_squares_are_no_neighbours() {
        let codebook = squares(array![[0.0, 0.0], [1.0, 50.0], [2.0, 90.0], [7.0, 0.0]]);
        let winners = codebook.winners(array![[1.25, f32::NAN]].view());
        assert_eq!(winners, [Winner { cell: CellId(1), runner_up: CellId(2), distance: 0.25 }]);
        assert_eq!(codebook.quality(&winners).topographic_error, 1.0);
    }
}
