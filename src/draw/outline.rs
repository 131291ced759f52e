//! The lines around and between sets of hexagons.

use super::MapSpace;
use super::corners::{Edge, Node};
use super::shape::point;
use crate::ids::CellId;
use crate::som::{Lattice, Point};

/// Puts edges end to start in chains. Three hexagons meet at a corner, so among the edges around
/// one set at most one starts there.
pub(super) fn chains(edges: &[Edge]) -> Vec<Vec<Edge>> {
    // A corner in the high bits, and the position of the edge that starts there in the low ones.
    const LOW: u32 = 24;
    let key = |corner: Node| ((corner.1 + 8) as u64) << 20 | (corner.0 + 8) as u64;
    let mut starts: Vec<u64> =
        edges.iter().zip(0..).map(|(it, at)| key(it.start()) << LOW | at).collect();
    starts.sort_unstable();
    let starting_at = |corner| {
        let at = starts.binary_search_by_key(&key(corner), |start| start >> LOW).ok()?;
        Some((starts[at] % (1 << LOW)) as usize)
    };
    let next: Vec<Option<usize>> = edges.iter().map(|edge| starting_at(edge.end())).collect();
    let mut follows = vec![false; edges.len()];
    next.iter().flatten().for_each(|&at| follows[at] = true);

    let mut used = vec![false; edges.len()];
    let mut chains = Vec::new();
    for first in (0..edges.len()).filter(|&at| !follows[at]).chain(0..edges.len()) {
        let (mut chain, mut edge) = (Vec::new(), Some(first));
        while let Some(at) = edge.filter(|&at| !used[at]) {
            used[at] = true;
            chain.push(edges[at]);
            edge = next[at];
        }
        if !chain.is_empty() {
            chains.push(chain);
        }
    }
    chains
}

/// Joins the edges of cells into lines in map space. A ring ends where it began.
fn join(space: MapSpace, edges: &[Edge]) -> Vec<Vec<Point>> {
    let line = |chain: Vec<Edge>| {
        let corners = [chain[0].start()].into_iter().chain(chain.iter().map(|it| it.end()));
        corners.map(|corner| space.place(corner.position(1.0))).collect()
    };
    chains(edges).into_iter().map(line).collect()
}

/// The sides of `cells` that face a neighbour, or the outside, for which `facing` holds.
fn edges(lattice: Lattice, cells: &[CellId], facing: &dyn Fn(Option<CellId>) -> bool) -> Vec<Edge> {
    let mut edges = Vec::new();
    for &cell in cells {
        let sides = lattice.sides(cell).into_iter().enumerate().filter(|it| facing(it.1));
        edges.extend(sides.map(|(side, _)| Edge { centre: Node::of(lattice, cell), side }));
    }
    edges
}

/// Every side that two cells share, once.
pub(super) fn mesh(space: MapSpace) -> Vec<Vec<Point>> {
    let cells: Vec<CellId> = space.lattice.cells().collect();
    let inner = edges(space.lattice, &cells, &|other| other.is_some());
    let lines = |sides: &[usize]| {
        join(space, &Vec::from_iter(inner.iter().copied().filter(|it| sides.contains(&it.side))))
    };
    [lines(&[0]), lines(&[1, 2])].concat()
}

/// The rings around a set of cells. Each has the cells on its right.
pub(super) fn around(space: MapSpace, cells: &[CellId]) -> Vec<Vec<Point>> {
    let mut inside = vec![false; space.lattice.cell_count()];
    cells.iter().for_each(|cell| inside[cell.index()] = true);
    let outside = |other: Option<CellId>| other.is_none_or(|it| !inside[it.index()]);
    join(space, &edges(space.lattice, cells, &outside))
}

/// The borders between areas, each once and from junction to junction. `divides` is asked about one
/// pair of cells across each border, and says whether that border is wanted.
pub(super) fn between<'a>(
    space: MapSpace,
    areas: impl Iterator<Item = &'a [CellId]>,
    divides: &dyn Fn(CellId, CellId) -> bool,
) -> Vec<Vec<Point>> {
    let mut earlier = vec![None; space.lattice.cell_count()];
    let mut lines = Vec::new();
    for (area, cells) in areas.enumerate() {
        let owner = |cell: CellId| earlier[cell.index()];
        let mut met = Vec::new();
        let across =
            |&cell: &CellId| space.lattice.neighbours(cell).filter(move |&it| divides(cell, it));
        for other in cells.iter().flat_map(across).filter_map(owner) {
            if !met.contains(&other) {
                met.push(other);
                let facing = |cell: Option<CellId>| cell.and_then(owner) == Some(other);
                lines.extend(join(space, &edges(space.lattice, cells, &facing)));
            }
        }
        cells.iter().for_each(|cell| earlier[cell.index()] = Some(area));
    }
    lines
}

/// A ring around cells, moved towards them by `distance`.
pub(super) fn inset(ring: &[Point], distance: f32) -> Vec<Point> {
    let count = ring.len() - 1;
    let moved = |at: usize| {
        // All sides are equally long and turn by 60°, so a corner's neighbours are 1 apart.
        let chord = ring[(at + 1) % count] - ring[(at + count - 1) % count];
        ring[at] + point(-chord.y, chord.x) * (distance / Lattice::ROW_HEIGHT)
    };
    (0..=count).map(moved).collect()
}

/// A closed line with its corners cut off, which rounds it.
pub(super) fn rounded(ring: &[Point]) -> Vec<Point> {
    let sides = ring.iter().zip(ring.iter().cycle().skip(1));
    sides.flat_map(|(&a, &b)| [0.25, 0.75].map(|share| a + (b - a) * share)).collect()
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
    fn a_border_is_drawn_once() {
        let cells: Vec<CellId> = space().lattice.cells().collect();
        let borders = between(space(), [&cells[..10], &cells[10..]].into_iter(), &|_, _| true);
        assert_eq!(borders.iter().map(Vec::len).collect::<Vec<_>>(), [10]);
    }

    #[test]
    fn the_mesh_has_each_shared_side_once() {
        let sides: usize = mesh(space()).iter().map(|line| line.len() - 1).sum();
        assert_eq!(sides, space().lattice.edges().count());
    }

    #[test]
    fn an_inset_ring_is_a_smaller_hexagon() {
        let ring = inset(&around(space(), &[CellId(12)])[0], 0.1);
        let mut corners = ring.iter().zip(space().hexagon(CellId(12), 0.8));
        assert!(corners.all(|(a, b)| a.distance_squared(b) < 1e-8));
    }
}
