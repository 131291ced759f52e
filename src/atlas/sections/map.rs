//! The terrain and where each document stands on it.

use std::sync::OnceLock;

use serde::Serialize;

use super::{Section, Shape};
use crate::ids::{CellId, DocId};
use crate::som::{Lattice, Point, UMatrix};

/// A document's place.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Spot {
    /// The cell that wins it.
    pub cell: CellId,
    /// A point inside that cell's hexagon.
    pub point: Point,
}

/// The terrain and where each document stands on it.
#[derive(Debug, Clone)]
pub struct Map {
    terrain: UMatrix,
    spots: Vec<Option<Spot>>,
    members: OnceLock<Vec<Vec<DocId>>>,
}

impl Map {
    pub(crate) fn new(terrain: UMatrix, spots: Vec<Option<Spot>>) -> Self {
        Self { terrain, spots, members: OnceLock::new() }
    }

    /// The lattice.
    pub fn lattice(&self) -> Lattice {
        self.terrain.lattice()
    }

    /// The U-matrix.
    pub fn terrain(&self) -> &UMatrix {
        &self.terrain
    }

    /// Each document's spot. One with no usable words has none. A copy has its original's, unless
    /// it is a shell of another department.
    pub fn spots(&self) -> &[Option<Spot>] {
        &self.spots
    }

    /// One document's spot.
    pub fn spot(&self, document: DocId) -> Option<Spot> {
        self.spots[document.index()]
    }

    /// The documents in a cell, copies included, in input order.
    pub fn members(&self, cell: CellId) -> &[DocId] {
        let members = self.members.get_or_init(|| {
            let mut members = vec![Vec::new(); self.lattice().cell_count()];
            for (document, spot) in self.spots.iter().enumerate() {
                if let Some(spot) = spot {
                    members[spot.cell.index()].push(DocId::at(document));
                }
            }
            members
        });
        &members[cell.index()]
    }

    /// The documents that have no spot.
    pub fn unplaced(&self) -> impl Iterator<Item = DocId> {
        (0..self.spots.len()).map(DocId::at).filter(|&document| self.spot(document).is_none())
    }
}

impl Section for Map {
    fn is_sound(&self, shape: Shape) -> bool {
        let inside = |spot: &Spot| {
            spot.cell.index() < shape.cells
                && self.lattice().centre(spot.cell).distance_squared(spot.point) < 0.5
        };
        self.spots.len() == shape.documents && self.spots.iter().flatten().all(inside)
    }
}
