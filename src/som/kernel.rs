//! The two ways in which a vector's influence spreads: over the lattice, and over its neighbours.

use super::{Lattice, Point};
use crate::sparse::Sparse;

/// Weights below e^-`CUT_OFF` are dropped.
const CUT_OFF: f32 = 6.0;

/// The neighbourhood function exp(−d²/2r²) between two points.
#[inline]
pub fn gaussian(a: Point, b: Point, radius: f32) -> f32 {
    let exponent = a.distance_squared(b) / (2.0 * radius * radius);
    if exponent < CUT_OFF { libm::expf(-exponent) } else { 0.0 }
}

/// H: the neighbourhood function between every two cells.
pub fn kernel(lattice: Lattice, radius: f32) -> Sparse {
    let reach = ((2.0 * CUT_OFF).sqrt() * radius / Lattice::ROW_HEIGHT) as i32 + 1;
    let rows = lattice.cells().map(|cell| {
        let (row, col) = lattice.row_col(cell);
        let (row, col, centre) = (row as i32, col as i32, lattice.centre(cell));
        (row - reach..=row + reach)
            .flat_map(move |row| {
                (col - reach..=col + reach).filter_map(move |col| lattice.cell(row, col))
            })
            .map(move |other| (other.index(), gaussian(centre, lattice.centre(other), radius)))
            .filter(|&(_, weight)| weight > 0.0)
    });
    Sparse::from_rows(lattice.cell_count(), rows)
}

/// B = `keep`·I + (1 − `keep`)·K, where K is `neighbours` with rows scaled to sum to 1.
pub fn blend(neighbours: &Sparse, keep: f32) -> Sparse {
    let rows = neighbours.rows().enumerate().map(|(own, row)| {
        let total: f32 = row.values.iter().sum();
        let (keep, share) = if total > 0.0 { (keep, (1.0 - keep) / total) } else { (1.0, 0.0) };
        [(own, keep)].into_iter().chain(row.iter().map(move |(other, it)| (other, it * share)))
    });
    Sparse::from_rows(neighbours.width(), rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_kernel_holds_every_weight_above_the_cut_off() {
        let lattice = Lattice::new(9, 12).unwrap();
        for (cell, row) in lattice.cells().zip(kernel(lattice, 1.1).rows()) {
            let weight = |other| gaussian(lattice.centre(cell), lattice.centre(other), 1.1);
            let expected: Vec<f32> = lattice.cells().map(weight).filter(|&it| it > 0.0).collect();
            assert_eq!(row.values, expected);
        }
    }

    #[test]
    fn a_vector_without_neighbours_keeps_all_of_itself() {
        let neighbours = Sparse::from_rows(2, [vec![(1, 200.0)], vec![]]);
        assert_eq!(blend(&neighbours, 0.25).times(&[4.0, 8.0]), [7.0, 8.0]);
    }
}
