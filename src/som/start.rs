//! Where vectors stand before training: spread evenly along their two main contrasts.

use super::blended::Blended;
use super::lanes::Lanes;
use super::{Lattice, Point};
use crate::random::Random;
use crate::sparse::Sparse;

/// Directions that are iterated at once. Only the first three are kept apart.
const WIDTH: usize = 4;
/// Rounds of the power method. A rough start is enough.
const ITERATIONS: usize = 10;

/// Each vector's ranks on components 2 and 3 of the uncentred SVD, scaled to the lattice. The first
/// component is only what all vectors have in common.
pub fn by_components(data: Blended, lattice: Lattice, seed: u32) -> Vec<Point> {
    let mut random = Random::new(seed);
    let mut space = data.workspace::<WIDTH>();
    for row in &mut space.by_vector {
        row.0[..3].copy_from_slice(&[1.0, random.unit() - 0.5, random.unit() - 0.5]);
    }
    for _ in 0..ITERATIONS {
        data.sum(&mut space);
        data.score(&mut space);
        orthonormalize(&mut space.by_vector, 3);
    }
    let [xs, ys] = [1, 2].map(|lane| ranks(&space.by_vector, lane));
    let place = |(x, y)| lattice.point_at_fraction(x, y);
    xs.into_iter().zip(ys).map(place).collect()
}

/// Gram-Schmidt on the first `lanes` columns.
fn orthonormalize(block: &mut [Lanes<WIDTH>], lanes: usize) {
    let dot = |block: &[Lanes<WIDTH>], a: usize, b: usize| -> f32 {
        block.iter().map(|row| row.0[a] * row.0[b]).sum()
    };
    for lane in 0..lanes {
        for earlier in 0..lane {
            let shared = dot(block, lane, earlier);
            block.iter_mut().for_each(|row| row.0[lane] -= shared * row.0[earlier]);
        }
        let length = dot(block, lane, lane).sqrt().max(1e-12);
        block.iter_mut().for_each(|row| row.0[lane] /= length);
    }
}

/// Each row's rank in one lane, between 0 and 1.
fn ranks(block: &[Lanes<WIDTH>], lane: usize) -> Vec<f32> {
    let mut order: Vec<usize> = (0..block.len()).collect();
    order.sort_by(|&a, &b| block[a].0[lane].total_cmp(&block[b].0[lane]));
    let mut ranks = vec![0.0; block.len()];
    for (rank, row) in order.into_iter().enumerate() {
        ranks[row] = (rank as f32 + 0.5) / block.len() as f32;
    }
    ranks
}

/// Each vector at its anchor. One without goes to the neighbour it is most strongly tied to among
/// those that have one, or else to the middle.
pub fn by_anchors(anchors: &[Option<Point>], ties: &Sparse, lattice: Lattice) -> Vec<Point> {
    let beside = |own: usize| {
        let anchored = ties.row(own).iter().filter_map(|(other, tie)| Some((anchors[other]?, tie)));
        anchored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(point, _)| point)
    };
    let middle = lattice.point_at_fraction(0.5, 0.5);
    (0..anchors.len()).map(|own| anchors[own].or_else(|| beside(own)).unwrap_or(middle)).collect()
}
