//! From vectors to a finished map: ties, batch training, relaxing, winners and spots.

use ndarray::{Array2, ArrayView2};

use super::batch::{Assignment, Epoch, Fit};
use super::blended::Blended;
use super::springs::Springs;
use super::{Lattice, Point, blend, graph, nearest_dense, nearest_sparse, relax, spots, start};
use crate::ids::CellId;
use crate::sparse::Sparse;

/// The share of itself that a vector keeps when it is blended with its neighbours.
const KEEP: f32 = 0.4;
/// The width of the neighbourhood function that makes the final weights.
pub(super) const FINAL_RADIUS: f32 = 0.55;
/// The batch epochs that settle the map's overall order, and the share of the lattice's longer
/// side to which they bring the radius down.
const ORDERING_EPOCHS: usize = 6;
const ORDERING_RADIUS: f32 = 0.075;

/// A trained map, and what its weights follow from.
#[derive(Debug, Clone)]
pub struct Layout {
    /// Winners and terrain.
    pub fit: Fit,
    /// Each vector's spot inside the cell that wins it.
    pub points: Vec<Point>,
    /// Each vector's ties to its nearest others, as small whole numbers.
    pub neighbours: Sparse,
    /// The share of itself that a vector keeps when it is blended.
    pub keep: f32,
    /// The assignment that the weights were made from.
    pub trained: Vec<CellId>,
    /// The final width of the neighbourhood function.
    pub radius: f32,
}

impl Layout {
    /// The same map, scaled so that it gives the component planes of other `vectors`.
    pub fn with_planes_of(mut self, vectors: &Sparse, lattice: Lattice) -> Self {
        let data = Blended { vectors, blend: &blend(&self.neighbours, self.keep) };
        let assignment = Assignment::new(lattice, self.trained.clone());
        let epoch = Epoch { data, assignment: &assignment, radius: self.radius };
        self.fit.cell_scales = epoch.map_weights(lattice, |_, scales| scales.to_vec()).concat();
        self
    }
}

/// What to lay out.
#[derive(Debug, Clone, Copy)]
pub struct Training<'a> {
    /// Positive sparse vectors of unit length.
    pub vectors: &'a Sparse,
    /// A dense vector for each, to train on in their place. The layout's `cell_scales` are still
    /// those of `vectors`, so that their component planes can be drawn.
    pub embeddings: Option<ArrayView2<'a, f32>>,
    /// Where each vector stood on an earlier map whose geography is to be kept.
    pub anchors: Option<&'a [Option<Point>]>,
    /// The lattice.
    pub lattice: Lattice,
    /// The seed of every random choice.
    pub seed: u32,
}

impl Training<'_> {
    /// Trains the map. `watch` is told the share that is done and where the vectors stand.
    pub fn lay_out(self, watch: &mut dyn FnMut(f32, &[Point])) -> Layout {
        let Self { vectors, lattice, anchors, seed, .. } = self;
        let dense = self.embeddings.map(unit_rows);
        let neighbours = graph::ties(&match &dense {
            Some(dense) => nearest_dense::nearest(dense, vectors, seed),
            None => nearest_sparse::nearest(vectors),
        });
        let blend = &blend(&neighbours, KEEP);
        let data = Blended { vectors: dense.as_ref().unwrap_or(vectors), blend };
        let rough = match anchors {
            Some(anchors) => start::by_anchors(anchors, &neighbours, lattice),
            None => {
                let last = ORDERING_RADIUS * lattice.rows().max(lattice.cols()) as f32;
                let watch = &mut |done: f32, points: &[Point]| watch(0.2 * done, points);
                anneal(data, lattice, ORDERING_EPOCHS, last, seed, watch)
            }
        };
        let springs = Springs::new(&graph::symmetric(&neighbours));
        let watch = &mut |done: f32, points: &[Point]| watch(0.2 + 0.7 * done, points);
        let relaxed = relax::relax(lattice, &rough, &springs, anchors, seed, watch);

        let assignment = Assignment::nearest(lattice, &relaxed);
        let fit = Epoch { data, assignment: &assignment, radius: FINAL_RADIUS }.finish(lattice);
        let cells: Vec<CellId> = fit.winners.iter().map(|winner| winner.cell).collect();
        let points = spots::settle(lattice, &cells, &relaxed, &springs, seed);
        let trained = assignment.cells().to_vec();
        let layout = Layout { fit, points, neighbours, keep: KEEP, trained, radius: FINAL_RADIUS };
        if dense.is_some() { layout.with_planes_of(vectors, lattice) } else { layout }
    }
}

/// `rows` less their mean, which is what all texts have in common, at unit length.
fn unit_rows(rows: ArrayView2<f32>) -> Sparse {
    let mut mean = vec![0.0; rows.ncols()];
    for row in rows.rows() {
        mean.iter_mut().zip(row).for_each(|(mean, value)| *mean += value / rows.nrows() as f32);
    }
    let centred = rows
        .rows()
        .into_iter()
        .map(|row| row.into_iter().zip(&mean).map(|(it, mean)| it - mean).enumerate());
    let mut matrix = Sparse::from_rows(rows.ncols(), centred);
    matrix.normalize_lengths();
    matrix
}

/// Batch epochs with the radius falling geometrically from a quarter of the lattice's longer side
/// towards `last`. While the radius is wide, cells close together would have much the same weights,
/// so an epoch uses a lattice only as fine as its radius.
pub(super) fn anneal(
    data: Blended,
    lattice: Lattice,
    epochs: usize,
    last: f32,
    seed: u32,
    watch: &mut dyn FnMut(f32, &[Point]),
) -> Vec<Point> {
    let first = 0.25 * lattice.rows().max(lattice.cols()) as f32;
    let mut assignment = Assignment::nearest(lattice, &start::by_components(data, lattice, seed));
    for epoch in 0..epochs {
        let done = epoch as f32 / epochs as f32;
        let radius = (first * libm::powf(last / first, done)).max(FINAL_RADIUS);
        assignment = Epoch { data, assignment: &assignment, radius }
            .reassign(lattice.coarsened(radius / 0.9));
        watch(done, &assignment.positions());
    }
    assignment.positions()
}

/// A map's weights written out, cells by dimensions: `vectors` blended by `blend`, summed in
/// their `cells` where they have one, spread at `radius` and brought to unit length.
pub fn codebook(
    vectors: &Sparse,
    blend: &Sparse,
    lattice: Lattice,
    cells: &[Option<CellId>],
    radius: f32,
) -> Array2<f32> {
    let (data, assignment) = (Blended { vectors, blend }, Assignment::of_some(lattice, cells));
    let blocks =
        Epoch { data, assignment: &assignment, radius }.map_weights(lattice, |weights, scales| {
            (0..scales.len())
                .flat_map(|lane| weights.iter().map(move |row| row.0[lane]))
                .collect::<Vec<_>>()
        });
    Array2::from_shape_vec((lattice.cell_count(), vectors.width()), blocks.concat())
        .expect("there is a row for each cell")
}
