//! The U-matrix as a relief: terraces that follow its heights, under the outlines of the cells.

use super::corners::{Edge, Node};
use super::numbers::{power, rank, sorted, within};
use super::tinting::Tinting;
use super::{Colour, Figure, Legend, MapSpace, Palette, Ramp, Shape, outline};
use crate::ids::CellId;
use crate::som::{Point, UMatrix};

/// The number of heights that are told apart.
const TERRACES: usize = 12;
/// The distance between the U-matrix's entries, which lie at the cells' centres and borders.
const SPACING: f32 = 0.5;

/// The U-matrix's entries with their levels, from 0 to below [`TERRACES`], in a grid with a blank
/// frame.
pub(super) struct Relief {
    space: MapSpace,
    width: usize,
    entries: Vec<Node>,
    levels: Vec<Option<f32>>,
}

impl Relief {
    pub fn new(space: MapSpace, terrain: &UMatrix) -> Self {
        let lattice = space.lattice;
        let width = 2 * lattice.cols() + 6;
        let slots = width * (2 * lattice.rows() + 4);
        let mut relief = Self { space, width, entries: Vec::new(), levels: vec![None; slots] };

        let mut heights = vec![None; slots];
        for cell in lattice.cells() {
            let centre = relief.centre(cell);
            // A side on the rim has no border to measure, and continues the cell.
            let borders = lattice.sides(cell).map(|it| terrain.border(cell, it.unwrap_or(cell)));
            let sides = (0..6).map(|side| (centre.beyond(side), borders[side]));
            for (entry, height) in sides.chain([(centre, terrain.cell(cell))]) {
                if heights[relief.slot(entry)].replace(height).is_none() {
                    relief.entries.push(entry);
                }
            }
        }
        let heights = relief.soften(&heights);

        let sorted = sorted(&heights);
        let [low, high] = [2, 99].map(|percent| sorted[(sorted.len() - 1) * percent / 100]);
        for (at, height) in heights.into_iter().enumerate() {
            // Ranks alone would invent ridges on a plain; heights alone let a few peaks flatten all.
            let linear = within((height - low) / (high - low).max(f32::EPSILON), 0.0, 1.0);
            let share = power((rank(&sorted, height) + linear) / 2.0, 1.7);
            let slot = relief.slot(relief.entries[at]);
            relief.levels[slot] = Some(share.min(0.999) * TERRACES as f32);
        }
        relief
    }

    fn centre(&self, cell: CellId) -> Node {
        let centre = Node::of(self.space.lattice, cell);
        centre.plus(centre)
    }

    fn slot(&self, entry: Node) -> usize {
        (entry.1 / 3 + 2) as usize * self.width + (entry.0 + 4) as usize / 2
    }

    /// Each entry's height blended with its neighbours', which joins speckle into ridges.
    fn soften(&self, heights: &[Option<f32>]) -> Vec<f32> {
        let soft = |&entry: &Node| {
            let near = (0..6).map(|side| entry.beyond(side)).chain([entry; 2]);
            let (sum, count) = near
                .filter_map(|it| heights[self.slot(it)])
                .fold((0.0, 0.0), |(sum, count), height| (sum + height, count + 1.0));
            sum / count
        };
        self.entries.iter().map(soft).collect()
    }

    fn level(&self, entry: Node) -> Option<f32> {
        self.levels[self.slot(entry)]
    }

    fn terrace(&self, entry: Node) -> Option<usize> {
        self.level(entry).map(|level| level as usize)
    }

    /// The colour of each cell, for drawing cells without their borders.
    pub fn tinting(&self, palette: &Palette) -> Tinting {
        let colours = colours(palette);
        let tint = |cell| colours[self.terrace(self.centre(cell)).unwrap_or(0)];
        let cells = self.space.lattice.cells().map(tint).collect();
        let ramp = Ramp::new("Similar", colours, "Different");
        Tinting { cells, legend: Legend { ramp, ..Legend::default() }, ..Tinting::default() }
    }

    /// The terraces from the lowest up, each over its shadow, and the outlines of the cells on top.
    /// The terraces reach beyond the outermost cells, and must be clipped to them.
    pub fn shapes(&self, palette: &Palette) -> Vec<Shape> {
        let mut rims: Vec<Vec<Edge>> = vec![Vec::new(); TERRACES];
        for &centre in &self.entries {
            let above = |entry| self.terrace(entry).map_or(0, |it| it + 1);
            for side in 0..6 {
                for rim in rims.iter_mut().take(above(centre)).skip(above(centre.beyond(side))) {
                    rim.push(Edge { centre, side });
                }
            }
        }
        let mut shapes = Vec::new();
        for (terrace, (rim, colour)) in rims.into_iter().zip(colours(palette)).enumerate() {
            let contour = |chain: Vec<Edge>| {
                outline::rounded(&Vec::from_iter(
                    chain.iter().map(|&it| self.crossing(it, terrace)),
                ))
            };
            let rings = Figure::Polygons(outline::chains(&rim).into_iter().map(contour).collect());
            shapes.push(Shape { shadow: Some(palette.shadow), ..rings.filled(colour) });
        }
        shapes.push(Figure::Lines(outline::mesh(self.space)).stroked(palette.ink.faded(0.2), 0.8));
        shapes
    }

    /// Where the ground falls below a terrace, between the entries on the two sides of an edge.
    fn crossing(&self, edge: Edge, terrace: usize) -> Point {
        let ends = [edge.centre, edge.centre.beyond(edge.side)];
        let share = match ends.map(|it| self.level(it)) {
            [Some(high), Some(low)] => (high - terrace as f32) / (high - low),
            _ => 1.0,
        };
        let [from, to] = ends.map(|it| it.position(SPACING));
        self.space.place(from + (to - from) * share)
    }
}

fn colours(palette: &Palette) -> Vec<Colour> {
    let position = |terrace| terrace as f32 / (TERRACES - 1) as f32;
    (0..TERRACES).map(|terrace| Colour::along(&palette.terrain, position(terrace))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::som::Lattice;

    fn relief(rows: usize, cols: usize, weight: impl Fn(usize) -> f32) -> Relief {
        let lattice = Lattice::new(rows, cols).unwrap();
        let weight = |cell| weight(lattice.row_col(cell).1);
        let terrain = UMatrix::new(lattice, |a, b| (weight(a) - weight(b)).abs());
        Relief::new(MapSpace { lattice, turned: false }, &terrain)
    }

    #[test]
    fn the_border_between_two_subjects_is_the_highest_ground() {
        let relief = relief(1, 8, |col| if col < 4 { 0.0 } else { 1.0 });
        let east_of = |cell| relief.terrace(relief.centre(CellId(cell)).beyond(0));
        assert_eq!([east_of(0), east_of(3), east_of(6)], [Some(0), Some(11), Some(0)]);
    }

    #[test]
    fn a_plain_of_any_size_is_one_terrace() {
        for (rows, cols) in [(1, 1), (2, 2), (7, 11), (11, 7), (4, 1)] {
            let shapes = relief(rows, cols, |_| 1.0).shapes(Palette::new(false));
            let drawn = |it: &&Shape| it.stroke.is_none() && !it.figure.is_empty();
            assert_eq!(shapes.iter().filter(drawn).count(), 1);
        }
    }
}
