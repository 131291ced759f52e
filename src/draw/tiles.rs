//! The cells as tiles, with gaps between them that widen where the subject changes.

use super::MapSpace;
use super::corners::Node;
use super::numbers::{power, rank, sorted, within};
use crate::Atlas;
use crate::ids::CellId;
use crate::som::{Lattice, Point};

/// Half the gap between the likest cells, and between the least alike in one region, as shares of
/// [`region_margin`].
const MARGINS: [f32; 2] = [0.14, 0.62];

/// Half the gap between two regions, in lattice units. It grows with the lattice, so that it stays
/// visible when the cells are small.
pub(super) fn region_margin(lattice: Lattice) -> f32 {
    within(0.003 * (lattice.cell_count() as f32).sqrt(), 0.035, 0.075)
}

/// Each cell's corners in map space.
pub(super) fn tiles(atlas: &Atlas, space: MapSpace) -> Vec<Vec<Point>> {
    let (lattice, terrain) = (space.lattice, atlas.map().terrain());
    let region = |cell| atlas.regions().at(cell, 0);
    let inner = lattice.edges().filter(|&(a, b)| region(a) == region(b));
    let heights = sorted(&Vec::from_iter(inner.map(|(a, b)| terrain.border(a, b))));
    let tile = |cell: CellId| {
        let margins = lattice.sides(cell).map(|other| {
            let share = other.filter(|&it| region(it) == region(cell)).map_or(1.0, |other| {
                let ridge = power(rank(&heights, terrain.border(cell, other)), 5.0);
                MARGINS[0] + (MARGINS[1] - MARGINS[0]) * ridge
            });
            share * region_margin(lattice)
        });
        corners(margins).map(|it| space.place(lattice.centre(cell) + it)).to_vec()
    };
    lattice.cells().map(tile).collect()
}

/// The corners of a hexagon around the origin whose sides are each moved inwards by a margin.
fn corners(margins: [f32; 6]) -> [Point; 6] {
    let outwards = |side| Node(0, 0).beyond(side).position(1.0);
    std::array::from_fn(|side| {
        let before = (side + 5) % 6;
        let (a, b) = (0.5 - margins[before], 0.5 - margins[side]);
        (outwards(before) * (a - b / 2.0) + outwards(side) * (b - a / 2.0)) * (4.0 / 3.0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_margin_moves_its_own_side_only() {
        let corners = corners([0.1, 0.0, 0.0, 0.0, 0.0, 0.0]);
        let across = corners.map(|it| (it.x * 100.0).round() as i32);
        assert_eq!(across, [40, 40, 0, -50, -50, 0]);
        assert!(corners.iter().all(|&it| Lattice::reach(it) < 0.5001));
    }
}
