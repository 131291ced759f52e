//! From vectors to a finished map: neighbours, a start, batch training and spots.

use super::batch::{Assignment, Epoch, Fit};
use super::blended::Blended;
use super::{Lattice, Point, blend, neighbours, spots, start};
use crate::ids::CellId;
use crate::sparse::Sparse;

/// A trained map, and what its weights follow from.
#[derive(Debug, Clone)]
pub struct Layout {
    /// Winners and terrain.
    pub fit: Fit,
    /// Each vector's spot inside the cell that wins it.
    pub points: Vec<Point>,
    /// Each vector's ties to its nearest others, as whole numbers up to 255.
    pub neighbours: Sparse,
    /// The share of itself that a vector keeps when it is blended.
    pub keep: f32,
    /// The assignment that the weights were made from.
    pub trained: Vec<CellId>,
    /// The final width of the neighbourhood function.
    pub radius: f32,
}

/// Lays `vectors`, which have unit length, out on `lattice`. `watch` is told the share of training
/// that is done and where the vectors stand.
pub fn lay_out(
    vectors: &Sparse,
    lattice: Lattice,
    seed: u32,
    watch: &mut dyn FnMut(f32, &[Point]),
) -> Layout {
    let neighbours = neighbours::nearest(vectors, vectors);
    let neighbours = neighbours::by_shared_neighbours(neighbours);
    let keep = 0.3_f32;
    let data = Blended::new(vectors, blend(&neighbours, keep));
    let scales = vec![1.0; data.count()];
    let points = start::by_components(&data, lattice, seed);
    let snap =
        |points: &[Point]| points.iter().map(|&it| lattice.nearest_cell(it)).collect::<Vec<_>>();
    let mut assignment = Assignment::new(lattice, snap(&points));
    let (first, last) = (lattice.cols().max(lattice.rows()) as f32 * 0.25_f32, 0.6_f32);
    let epochs = 20_usize;
    for epoch in 0..epochs {
        let done = epoch as f32 / epochs as f32;
        let radius = first * libm::powf(last / first, done);
        let coarse = lattice.coarsened(radius / 0.9_f32);
        assignment = Epoch { data: &data, scales: &scales, assignment: &assignment, radius }
            .reassign(coarse);
        watch(done, &assignment.positions());
    }
    let trained = snap(&assignment.positions());
    let assignment = Assignment::new(lattice, trained.clone());
    let fit = Epoch { data: &data, scales: &scales, assignment: &assignment, radius: last }
        .finish(lattice);
    let cells: Vec<CellId> = fit.winners.iter().map(|winner| winner.cell).collect();
    let mut shares = neighbours.clone();
    shares.normalize_sums();
    let points = spots::settle(lattice, &cells, &neighbours::symmetric(&shares), seed);
    Layout { fit, points, neighbours, keep, trained, radius: last }
}
