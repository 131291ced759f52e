//! Lays documents out by the online rule, for comparison with [`Training::lay_out`].

use ndarray::Array2;

use super::batch::{Assignment, Fit};
use super::springs::Springs;
use super::{
    Layout, OnlineSom, Point, SomOptions, Training, UMatrix, graph, nearest_sparse, spots,
};
use crate::Result;
use crate::random::Random;

impl Training<'_> {
    /// Trains the map by the online rule on `rows`, which stand for the vectors and are not blended.
    /// The vectors' own ties only arrange the spots inside each cell.
    pub fn lay_out_online(
        self,
        rows: Array2<f32>,
        watch: &mut dyn FnMut(f32, &[Point]),
    ) -> Result<Layout> {
        const ROUNDS_PER_VIEW: usize = 12;
        let Self { vectors, lattice, seed, .. } = self;
        let (height, width) = (Some(lattice.rows() as u32), Some(lattice.cols() as u32));
        let options =
            SomOptions { rows: height, cols: width, seed: Some(seed), ..SomOptions::default() };
        let mut som = OnlineSom::new(rows, &options)?;
        while !som.step(ROUNDS_PER_VIEW * som.round_length()) {
            watch(som.progress(), &Assignment::new(lattice, som.cells()).positions());
        }
        let winners = som.codebook().winners(som.vectors());
        let trained: Vec<_> = winners.iter().map(|winner| winner.cell).collect();
        let neighbours = graph::ties(&nearest_sparse::nearest(vectors));
        let mut random = Random::new(seed);
        let mut near = |cell| {
            lattice.centre(cell) + Point { x: random.unit() - 0.5, y: random.unit() - 0.5 } * 0.5
        };
        let start: Vec<Point> = trained.iter().map(|&cell| near(cell)).collect();
        let springs = Springs::new(&graph::symmetric(&neighbours));
        let points = spots::settle(lattice, &trained, &start, &springs, seed);
        let terrain = UMatrix::new(lattice, |a, b| som.codebook().distance(a, b));
        let fit = Fit { winners, terrain, cell_scales: Vec::new() };
        let layout = Layout { fit, points, neighbours, keep: 1.0, trained, radius: som.radius() };
        Ok(layout.with_planes_of(vectors, lattice))
    }
}
