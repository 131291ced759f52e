//! A lattice of hexagons or of squares.

use serde::{Deserialize, Serialize};

use crate::ids::CellId;
use crate::som::{Lattice, Point};

/// The shape of the cells.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Topology {
    /// Six neighbours each
    #[default]
    #[cfg_attr(feature = "cli", value(alias = "hexa"))]
    Hexagonal,
    /// Four neighbours each
    #[cfg_attr(feature = "cli", value(alias = "rect"))]
    Square,
}

/// Rows and columns of cells of one shape.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Grid {
    /// The rows and columns, and the cells' numbers.
    pub lattice: Lattice,
    /// The shape of the cells.
    pub topology: Topology,
}

impl Grid {
    /// A cell's centre. Neighbouring centres are 1 apart.
    #[inline]
    pub fn centre(self, cell: CellId) -> Point {
        let (row, col) = self.lattice.row_col(cell);
        match self.topology {
            Topology::Hexagonal => self.lattice.centre(cell),
            Topology::Square => Point { x: col as f32, y: row as f32 },
        }
    }

    /// Whether two cells share a side.
    pub fn adjacent(self, a: CellId, b: CellId) -> bool {
        a != b && self.centre(a).distance_squared(self.centre(b)) < 1.5
    }

    /// Each pair of cells that share a side, once. Squares have the edges of hexagons less the
    /// slanting ones.
    pub fn edges(self) -> impl Iterator<Item = (CellId, CellId)> {
        self.lattice.edges().filter(move |&(a, b)| self.adjacent(a, b))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_rows_of_four_have_17_edges_as_squares_and_23_as_hexagons() {
        let lattice = Lattice::new(3, 4).unwrap();
        let edges = |topology| Grid { lattice, topology }.edges().count();
        assert_eq!((edges(Topology::Square), edges(Topology::Hexagonal)), (17, 23));
    }
}
