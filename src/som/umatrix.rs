//! The expanded U-matrix: how much the weights change across each border.

use super::Lattice;
use crate::ids::CellId;

/// (2R−1) × (2C−1) heights. The border between (r, c) and (r′, c′) is entry (r + r′, c + c′) and
/// holds the distance of their weights; a cell's own entry is the median of its borders.
#[derive(Debug, Clone, PartialEq)]
pub struct UMatrix {
    lattice: Lattice,
    heights: Vec<f32>,
}

impl UMatrix {
    /// The U-matrix of a map whose touching cells' weights are `distance` apart.
    pub fn new(lattice: Lattice, distance: impl Fn(CellId, CellId) -> f32) -> Self {
        let mut matrix = Self { lattice, heights: vec![0.0; Self::entry_count(lattice)] };
        for (a, b) in lattice.edges() {
            let entry = matrix.entry(a, b);
            matrix.heights[entry] = distance(a, b);
        }
        for cell in lattice.cells() {
            let borders = lattice.neighbours(cell).map(|other| matrix.border(cell, other));
            let (entry, height) = (matrix.entry(cell, cell), median(borders.collect()));
            matrix.heights[entry] = height;
        }
        matrix
    }

    fn entry_count(lattice: Lattice) -> usize {
        (2 * lattice.rows() - 1) * (2 * lattice.cols() - 1)
    }

    fn entry(&self, a: CellId, b: CellId) -> usize {
        let (a, b) = (self.lattice.row_col(a), self.lattice.row_col(b));
        (a.0 + b.0) * (2 * self.lattice.cols() - 1) + a.1 + b.1
    }

    /// The lattice that it describes.
    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    /// The height of the border between two touching cells.
    pub fn border(&self, a: CellId, b: CellId) -> f32 {
        self.heights[self.entry(a, b)]
    }

    /// The height of a cell.
    pub fn cell(&self, cell: CellId) -> f32 {
        self.border(cell, cell)
    }

    /// Every entry, row by row.
    pub fn heights(&self) -> &[f32] {
        &self.heights
    }

    /// The matrix with these entries, if they are as many as `lattice` needs and possible heights.
    pub(crate) fn from_heights(lattice: Lattice, heights: Vec<f32>) -> Option<Self> {
        let is_sound = heights.len() == Self::entry_count(lattice)
            && heights.iter().all(|height| height.is_finite() && *height >= 0.0);
        is_sound.then_some(Self { lattice, heights })
    }
}

/// The median, or 0 of nothing.
pub(super) fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).map_or(0.0, |upper| (values[(values.len() - 1) / 2] + upper) / 2.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn borders_hold_distances_and_cells_their_median() {
        let weights = [0.0f32, 1.0, 3.0, 7.0];
        let matrix = UMatrix::new(Lattice::new(2, 2).unwrap(), |a, b| {
            (weights[a.index()] - weights[b.index()]).abs()
        });
        assert_eq!(matrix.heights(), [2.0, 1.0, 2.0, 3.0, 2.0, 6.0, 3.0, 4.0, 5.0]);
    }

    #[test]
    fn a_single_cell_is_flat() {
        assert_eq!(UMatrix::new(Lattice::new(1, 1).unwrap(), |_, _| 1.0).heights(), [0.0]);
    }
}
