//! The centres and corners of hexagons as whole numbers, so that those that coincide are equal.

use super::shape::point;
use crate::ids::CellId;
use crate::som::{Lattice, Point};

/// A centre or corner on an unbounded lattice, in half cells across and thirds of a row down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Node(pub i32, pub i32);

/// From a centre to each corner. Side `n` of [`Lattice::sides`] runs from corner `n` to the next.
pub(super) const CORNERS: [Node; 6] =
    [Node(1, -1), Node(1, 1), Node(0, 2), Node(-1, 1), Node(-1, -1), Node(0, -2)];

impl Node {
    pub fn of(lattice: Lattice, cell: CellId) -> Self {
        let (row, col) = lattice.row_col(cell);
        Self((2 * col + row % 2) as i32, 3 * row as i32)
    }

    pub fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }

    /// The centre of the hexagon beyond a side.
    pub fn beyond(self, side: usize) -> Self {
        self.plus(CORNERS[side]).plus(CORNERS[(side + 1) % 6])
    }

    /// The position in lattice units, among hexagons that are `size` wide.
    pub fn position(self, size: f32) -> Point {
        point(self.0 as f32 * size / 2.0, self.1 as f32 * size * Lattice::ROW_HEIGHT / 3.0)
    }
}

/// One side of the hexagon around a centre.
#[derive(Debug, Clone, Copy)]
pub(super) struct Edge {
    pub centre: Node,
    pub side: usize,
}

impl Edge {
    pub fn start(self) -> Node {
        self.centre.plus(CORNERS[self.side])
    }

    pub fn end(self) -> Node {
        self.centre.plus(CORNERS[(self.side + 1) % 6])
    }
}
