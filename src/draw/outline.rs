//! The lines around and between sets of hexagons.

use super::MapSpace;
use super::shape::point;
use crate::ids::CellId;
use crate::som::{Lattice, Point};

/// A centre or corner on an unbounded lattice, in half cells across and thirds of a row down.
/// These are whole numbers, so corners that coincide are equal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Tile(pub i32, pub i32);

/// From a centre to each corner. Side `n` of [`Lattice::sides`] runs from corner `n` to the next.
pub(super) const CORNERS: [Tile; 6] =
    [Tile(1, -1), Tile(1, 1), Tile(0, 2), Tile(-1, 1), Tile(-1, -1), Tile(0, -2)];

/// One side of a hexagon, from corner to corner.
pub(super) type Edge = (Tile, Tile);

impl Tile {
    pub fn of(lattice: Lattice, cell: CellId) -> Self {
        let (row, col) = lattice.row_col(cell);
        Self((2 * col + row % 2) as i32, 3 * row as i32)
    }

    pub fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }

    pub fn edge(self, side: usize) -> Edge {
        (self.plus(CORNERS[side]), self.plus(CORNERS[(side + 1) % 6]))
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

/// Joins edges end to start into lines in map space; a ring ends where it began. Three hexagons
/// meet at a corner, so among the edges around one set at most one starts there.
pub(super) fn join(space: MapSpace, edges: Vec<Edge>, size: f32) -> Vec<Vec<Point>> {
    // A corner in the high bits, and the position of the edge that starts there in the low ones.
    const LOW: u32 = 24;
    let key = |corner: Tile| ((corner.1 + 8) as u64) << 20 | (corner.0 + 8) as u64;
    let mut starts: Vec<u64> =
        edges.iter().zip(0..).map(|(it, at)| key(it.0) << LOW | at).collect();
    starts.sort_unstable();
    let starting_at = |corner| {
        let at = starts.binary_search_by_key(&key(corner), |start| start >> LOW).ok()?;
        Some((starts[at] % (1 << LOW)) as usize)
    };
    let next: Vec<Option<usize>> = edges.iter().map(|edge| starting_at(edge.1)).collect();
    let mut follows = vec![false; edges.len()];
    next.iter().flatten().for_each(|&at| follows[at] = true);

    let place = |corner: Tile| space.place(corner.position(size));
    let mut used = vec![false; edges.len()];
    let mut lines = Vec::new();
    for first in (0..edges.len()).filter(|&at| !follows[at]).chain(0..edges.len()) {
        if used[first] {
            continue;
        }
        let mut line = vec![place(edges[first].0)];
        let mut edge = Some(first);
        while let Some(at) = edge.filter(|&at| !used[at]) {
            used[at] = true;
            line.push(place(edges[at].1));
            edge = next[at];
        }
        lines.push(line);
    }
    lines
}

/// The sides of `cells` that face a neighbour, or the outside, for which `facing` holds.
fn edges(lattice: Lattice, cells: &[CellId], facing: &dyn Fn(Option<CellId>) -> bool) -> Vec<Edge> {
    let mut edges = Vec::new();
    for &cell in cells {
        let sides = lattice.sides(cell).into_iter().enumerate().filter(|it| facing(it.1));
        edges.extend(sides.map(|(side, _)| Tile::of(lattice, cell).edge(side)));
    }
    edges
}

/// The rings around a set of cells.
pub(super) fn around(space: MapSpace, cells: &[CellId]) -> Vec<Vec<Point>> {
    let mut inside = vec![false; space.lattice.cell_count()];
    cells.iter().for_each(|cell| inside[cell.index()] = true);
    let outside = |other: Option<CellId>| other.is_none_or(|it| !inside[it.index()]);
    join(space, edges(space.lattice, cells, &outside), 1.0)
}

/// The borders between areas, each once and from junction to junction.
pub(super) fn between<'a>(
    space: MapSpace,
    areas: impl Iterator<Item = &'a [CellId]>,
) -> Vec<Vec<Point>> {
    let mut earlier = vec![None; space.lattice.cell_count()];
    let mut lines = Vec::new();
    for (area, cells) in areas.enumerate() {
        let owner = |cell: CellId| earlier[cell.index()];
        let mut met = Vec::new();
        for other in cells.iter().flat_map(|&it| space.lattice.neighbours(it)).filter_map(owner) {
            if !met.contains(&other) {
                met.push(other);
                let facing = |cell: Option<CellId>| cell.and_then(owner) == Some(other);
                lines.extend(join(space, edges(space.lattice, cells, &facing), 1.0));
            }
        }
        cells.iter().for_each(|cell| earlier[cell.index()] = Some(area));
    }
    lines
}

/// A flowing line with the same ends. The midpoints of a zigzag along hexagons lie straight, and
/// cutting their corners twice rounds the bends.
pub(super) fn smooth(line: &[Point]) -> Vec<Point> {
    let ring = line.len() > 2 && line.first() == line.last();
    let cut = |line: Vec<Point>, shares: &[f32]| {
        let inner = line.array_windows().flat_map(|&[a, b]| {
            shares.iter().map(move |t| point(a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t))
        });
        let mut cut: Vec<Point> = line.first().filter(|_| !ring).copied().into_iter().collect();
        cut.extend(inner);
        cut.extend(if ring { cut.first() } else { line.last() }.copied());
        cut
    };
    [&[0.5][..], &[0.25, 0.75], &[0.25, 0.75]].into_iter().fold(line.to_vec(), cut)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn space() -> MapSpace {
        MapSpace { lattice: Lattice::new(5, 5).unwrap(), turned: false }
    }

    #[test]
    fn a_set_with_a_hole_has_two_closed_rings() {
        let ring: Vec<CellId> = space().lattice.neighbours(CellId(12)).collect();
        let rings = around(space(), &ring);
        assert_eq!(rings.iter().map(|it| it.len() - 1).collect::<Vec<_>>(), [18, 6]);
        assert!(rings.iter().all(|it| it.first() == it.last()));
    }

    #[test]
    fn a_border_is_drawn_once_and_keeps_its_ends_when_smoothed() {
        let cells: Vec<CellId> = space().lattice.cells().collect();
        let borders = between(space(), [&cells[..10], &cells[10..]].into_iter());
        let [border] = &borders[..] else { panic!("{borders:?}") };
        assert_eq!(border.len(), 10);
        let smoothed = smooth(border);
        assert_eq!((smoothed.first(), smoothed.last()), (border.first(), border.last()));
    }
}
