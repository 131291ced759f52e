//! What the cells' weights follow from. The weights themselves are dense and far too large to ship.

use std::sync::OnceLock;

use super::{Section, Shape, all_finite};
use crate::ids::CellId;
use crate::som::{Lattice, blend, kernel};
use crate::sparse::Sparse;

/// The factors of W = `cell_scales` · H · A · B · X, where X is
/// [`Index::vectors`](super::Index::vectors), B blends each document with its neighbours, A adds
/// each document to its cell in `trained`, and H is the neighbourhood kernel at `radius`.
#[derive(Debug, Clone)]
pub struct Model {
    pub(crate) neighbours: Sparse,
    pub(crate) keep: f32,
    /// The assignment that built W. The winners under W differ a little from it.
    pub(crate) trained: Vec<Option<CellId>>,
    pub(crate) radius: f32,
    /// One over the length of each cell's summed weights.
    pub(crate) cell_scales: Vec<f32>,
    /// B and H, once they have been asked for.
    pub(crate) factors: OnceLock<[Sparse; 2]>,
}

impl Model {
    /// K: for each document, its nearest others, with strengths from 1 to 63. Copies and unplaced
    /// documents have none and are nobody's neighbour.
    pub fn neighbours(&self) -> &Sparse {
        &self.neighbours
    }

    /// The share of itself that a document keeps when it is blended with its neighbours.
    pub fn keep(&self) -> f32 {
        self.keep
    }

    /// W·q for each cell, given X·q for each document. With q a single term this is that term's
    /// component plane; with q a text's vector, the text's cosine with each cell.
    pub fn cell_scores(&self, lattice: Lattice, document_scores: &[f32]) -> Vec<f32> {
        let [blend, kernel] = self
            .factors
            .get_or_init(|| [blend(&self.neighbours, self.keep), kernel(lattice, self.radius)]);
        let blended = blend.times(document_scores);
        let mut sums = vec![0.0; lattice.cell_count()];
        for (score, cell) in blended.iter().zip(&self.trained) {
            if let Some(cell) = cell {
                sums[cell.index()] += score;
            }
        }
        let spread = kernel.times(&sums);
        spread.iter().zip(&self.cell_scales).map(|(sum, scale)| sum * scale).collect()
    }
}

impl Section for Model {
    fn is_sound(&self, shape: Shape) -> bool {
        let neighbours = &self.neighbours;
        [neighbours.height(), neighbours.width(), self.trained.len()] == [shape.documents; 3]
            && self.cell_scales.len() == shape.cells
            && self.trained.iter().flatten().all(|cell| cell.index() < shape.cells)
            && (0.0..=1.0).contains(&self.keep)
            && (0.1..=4.0).contains(&self.radius)
            && all_finite(&self.cell_scales)
    }
}
