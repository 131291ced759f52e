//! The batch SOM with cosine winners and weights of unit length.
//!
//! An epoch makes each block of cells' weights from the last assignment, scores every vector
//! against them and forgets them, so no codebook is ever held whole.

use multiversion::multiversion;

use super::blended::{Blended, Workspace};
use super::lanes::{BLOCK, Lanes, multiply, normalize};
use super::{Lattice, Point, UMatrix, Winner, gaussian, kernel};
use crate::ids::CellId;
use crate::parallel;

/// More workers than this would spend memory on workspaces for little gain.
const MAX_WORKERS: usize = 16;

/// Where the vectors stand: each at one of a list of points.
#[derive(Debug, Clone)]
pub struct Assignment {
    points: Vec<Point>,
    of_vector: Vec<CellId>,
}

impl Assignment {
    /// Each vector in the given cell.
    pub fn new(lattice: Lattice, cells: Vec<CellId>) -> Self {
        Self {
            points: lattice.cells().map(|cell| lattice.centre(cell)).collect(),
            of_vector: cells,
        }
    }

    /// As [`Self::new`], where a vector without a cell counts for nothing.
    pub fn of_some(lattice: Lattice, cells: &[Option<CellId>]) -> Self {
        let nowhere = CellId::at(lattice.cell_count());
        let mut assignment =
            Self::new(lattice, cells.iter().map(|it| it.unwrap_or(nowhere)).collect());
        assignment.points.push(Point { x: f32::INFINITY, y: 0.0 });
        assignment
    }

    /// Each vector in the cell nearest to its point.
    pub fn nearest(lattice: Lattice, points: &[Point]) -> Self {
        Self::new(lattice, points.iter().map(|&point| lattice.nearest_cell(point)).collect())
    }

    /// Each vector's cell.
    pub fn cells(&self) -> &[CellId] {
        &self.of_vector
    }

    /// Each vector's position.
    pub fn positions(&self) -> Vec<Point> {
        self.of_vector.iter().map(|cell| self.points[cell.index()]).collect()
    }
}

/// A trained map.
#[derive(Debug, Clone)]
pub struct Fit {
    /// Each vector's best cells. The distance is that of the vector before blending.
    pub winners: Vec<Winner>,
    /// The distances between touching cells' weights.
    pub terrain: UMatrix,
    /// For each cell, the factor that brings its sum of vectors to unit length.
    pub cell_scales: Vec<f32>,
}

/// A vector's two best scores so far. On a tie the lower cell wins, whatever the order of offers.
#[derive(Clone, Copy)]
struct Best([(f32, CellId); 2]);

impl Best {
    const NONE: Self = Self([(f32::NEG_INFINITY, CellId(u32::MAX)); 2]);

    #[inline]
    fn offer(&mut self, offer: (f32, CellId)) {
        let beats =
            |held: (f32, CellId)| offer.0 > held.0 || (offer.0 == held.0 && offer.1 < held.1);
        if beats(self.0[0]) {
            self.0 = [offer, self.0[0]];
        } else if beats(self.0[1]) {
            self.0[1] = offer;
        }
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn offer_block(best: &mut [Best], scores: &[Lanes], first: usize, cells: usize) {
    for (best, scores) in best.iter_mut().zip(scores) {
        let bar = best.0[1].0;
        if scores.0.iter().fold(false, |any, &score| any | (score > bar)) {
            for (lane, &score) in scores.0[..cells].iter().enumerate() {
                best.offer((score, CellId::at(first + lane)));
            }
        }
    }
}

/// One pass of the batch rule: cells at `centres` take their weights from `assignment`.
pub struct Epoch<'a> {
    /// The vectors.
    pub data: Blended<'a>,
    /// Where they stood.
    pub assignment: &'a Assignment,
    /// The width of the neighbourhood function.
    pub radius: f32,
}

impl Epoch<'_> {
    /// Puts the weights of up to a block of cells in `space.by_dimension`, and returns the factors
    /// that brought them to unit length.
    fn weights(&self, centres: &[Point], space: &mut Workspace<BLOCK>) -> Lanes {
        let mut pulls = vec![Lanes::<BLOCK>::ZERO; self.assignment.points.len()];
        for (pull, &point) in pulls.iter_mut().zip(&self.assignment.points) {
            for (lane, &centre) in pull.0.iter_mut().zip(centres) {
                *lane = gaussian(point, centre, self.radius);
            }
        }
        for (row, cell) in space.by_vector.iter_mut().zip(&self.assignment.of_vector) {
            *row = pulls[cell.index()];
        }
        self.data.sum(space);
        normalize(&mut space.by_dimension)
    }

    /// What `observe` makes of each block of `lattice`'s cells: its weights, a row for each
    /// dimension, and the factors that brought them to unit length.
    pub fn map_weights<T: Send>(
        &self,
        lattice: Lattice,
        observe: impl Fn(&[Lanes], &[f32]) -> T + Sync,
    ) -> Vec<T> {
        let centres: Vec<Point> = lattice.cells().map(|cell| lattice.centre(cell)).collect();
        parallel::map_ranges(centres.len(), BLOCK, |cells| {
            let mut space = self.data.workspace();
            let scales = self.weights(&centres[cells.clone()], &mut space);
            observe(&space.by_dimension, &scales.0[..cells.len()])
        })
    }

    /// Each vector's best cells, and what `observe` makes of each block once it is scored.
    fn search<T: Send>(
        &self,
        centres: &[Point],
        observe: impl Fn(usize, Lanes, &Workspace<BLOCK>, &[Best]) -> T + Sync,
    ) -> (Vec<Best>, Vec<T>) {
        let blocks = centres.len().div_ceil(BLOCK);
        let share = blocks.div_ceil(parallel::threads().min(MAX_WORKERS));
        let mut workers = parallel::map_ranges(blocks, share, |blocks| {
            let mut space = self.data.workspace();
            let mut best = vec![Best::NONE; self.data.count()];
            let observed = blocks.map(|block| {
                let first = block * BLOCK;
                let centres = &centres[first..centres.len().min(first + BLOCK)];
                let scales = self.weights(centres, &mut space);
                self.data.score(&mut space);
                offer_block(&mut best, &space.by_vector, first, centres.len());
                observe(first, scales, &space, &best)
            });
            let observed: Vec<T> = observed.collect();
            (best, observed)
        })
        .into_iter();
        let (mut best, mut observed) = workers.next().unwrap_or_default();
        for (rivals, more) in workers {
            for (best, rival) in best.iter_mut().zip(rivals) {
                rival.0.into_iter().for_each(|offer| best.offer(offer));
            }
            observed.extend(more);
        }
        (best, observed)
    }

    /// The next assignment, to cells at `centres`.
    pub fn reassign(&self, centres: Vec<Point>) -> Assignment {
        let (best, _) = self.search(&centres, |_, _, _, _| ());
        Assignment { points: centres, of_vector: best.iter().map(|best| best.0[0].1).collect() }
    }

    /// The last epoch, which also measures the map. The assignment must be to `lattice`'s cells.
    pub fn finish(&self, lattice: Lattice) -> Fit {
        let spread = kernel(lattice, self.radius);
        let (best, blocks) = self.search(&self.assignment.points, |first, scales, space, best| {
            // A cell's weights are a sum of vectors, so its inner product with another cell's is
            // the same sum of their scores.
            let mut sums = vec![Lanes::ZERO; lattice.cell_count()];
            for (scores, cell) in space.by_vector.iter().zip(&self.assignment.of_vector) {
                sums[cell.index()].add_scaled(scores, 1.0);
            }
            let mut products = sums.clone();
            multiply(&spread, &sums, &mut products);
            let cells = (first..lattice.cell_count().min(first + BLOCK)).map(|cell| {
                let product = |other: CellId| products[other.index()].0[cell - first];
                (scales.0[cell - first], lattice.sides(CellId::at(cell)).map(|it| it.map(product)))
            });
            let leaders = best.iter().enumerate().filter_map(|(vector, best)| {
                let lane = best.0[0].1.index().checked_sub(first)?;
                let row = self.data.vectors.row(vector).iter();
                let cosine: f32 = row.map(|(at, it)| it * space.by_dimension[at].0[lane]).sum();
                Some((vector, best.0[0].1, cosine))
            });
            (cells.collect::<Vec<_>>(), leaders.collect::<Vec<_>>())
        });
        let distance = |cosine: f32| (2.0 - 2.0 * cosine).max(0.0).sqrt();
        let mut winners: Vec<Winner> = best
            .iter()
            .map(|&Best([(_, cell), (second, runner_up)])| {
                let runner_up = if second.is_finite() { runner_up } else { cell };
                Winner { cell, runner_up, distance: 0.0 }
            })
            .collect();
        for &(vector, cell, cosine) in blocks.iter().flat_map(|(_, leaders)| leaders) {
            if winners[vector].cell == cell {
                winners[vector].distance = distance(cosine);
            }
        }
        let (cell_scales, products): (Vec<f32>, Vec<[Option<f32>; 6]>) =
            blocks.into_iter().flat_map(|(cells, _)| cells).unzip();
        let terrain = UMatrix::new(lattice, |a, b| {
            let side = lattice.sides(a).iter().position(|&it| it == Some(b));
            let product = side.and_then(|side| products[a.index()][side]).unwrap_or(0.0);
            distance(product * cell_scales[b.index()])
        });
        Fit { winners, terrain, cell_scales }
    }
}
