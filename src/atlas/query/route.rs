//! A way from one document to another that keeps to the valleys.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::Serialize;

use super::keywords::cosine;
use super::rank::best;
use super::{Filter, Match};
use crate::ids::{CellId, DocId};
use crate::{Atlas, Result};

/// What any step costs, and what one into a cell with no document to offer costs more. Crossing a
/// border of mean height costs 1.
const STEP: f32 = 0.1;
const BARREN: f32 = 1.0;

/// A way across the map.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Route {
    /// The cells on the way, each touching the next.
    pub cells: Vec<CellId>,
    /// The start, a document from each cell between that has one, and the goal. Each is compared
    /// with the one before it.
    pub steps: Vec<Match>,
}

impl Atlas {
    /// The route between two documents, or `None` if either has no place.
    pub fn route(&self, from: DocId, to: DocId, filter: &Filter) -> Result<Option<Route>> {
        let (index, allowed) = (self.index()?, self.allowed(filter)?);
        let (Some(start), Some(goal)) = (self.map.spot(from), self.map.spot(to)) else {
            return Ok(None);
        };
        let offered = |cell| self.map.members(cell).iter().filter(|it| allowed[it.index()]);
        let cells = self.lowest_path(start.cell, goal.cell, &|cell| offered(cell).next().is_none());
        let mut steps = vec![Match { entry: self.entry(from), score: 1.0, words: Vec::new() }];
        let (mut last, target) = (self.vector(index, from), self.vector(index, to));
        for &cell in cells.get(1..cells.len() - 1).unwrap_or_default() {
            let fits = offered(cell).map(|&document| {
                let vector = self.vector(index, document);
                (document.index(), 1.0 + 2.0 * cosine(vector, last) + cosine(vector, target))
            });
            if let Some(document) = best(fits, 1).first().map(|it| DocId::at(it.0)) {
                steps.push(self.compare(index, last, document));
                last = self.vector(index, document);
            }
        }
        if from != to {
            steps.push(self.compare(index, last, to));
        }
        Ok(Some(Route { cells, steps }))
    }

    /// Dijkstra's cheapest path. A border costs the sixth power of its height, so a long way round
    /// is cheaper than one ridge.
    fn lowest_path(
        &self,
        start: CellId,
        goal: CellId,
        barren: &dyn Fn(CellId) -> bool,
    ) -> Vec<CellId> {
        let (lattice, terrain) = (self.lattice(), self.map.terrain());
        let heights = terrain.heights();
        let mean = (heights.iter().sum::<f32>() / heights.len() as f32).max(f32::MIN_POSITIVE);
        // The search runs from the goal, so that following `next` gives the cells in order.
        let mut next: Vec<Option<CellId>> = vec![None; lattice.cell_count()];
        // The bits of floats that are not negative sort as the floats do.
        let mut frontier = BinaryHeap::from([Reverse((0, goal, goal))]);
        while let Some(Reverse((cost, cell, towards))) = frontier.pop() {
            if next[cell.index()].is_some() {
                continue;
            }
            next[cell.index()] = Some(towards);
            for other in lattice.neighbours(cell).filter(|it| next[it.index()].is_none()) {
                let height = terrain.border(cell, other) / mean;
                let toll = STEP + if barren(other) { BARREN } else { 0.0 };
                let cube = height * height * height;
                let cost = f32::from_bits(cost) + toll + cube * cube;
                frontier.push(Reverse((cost.to_bits(), other, cell)));
            }
        }
        std::iter::successors(Some(start), |&at| next[at.index()].filter(|_| at != goal)).collect()
    }
}
