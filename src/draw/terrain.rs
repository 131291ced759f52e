//! The U-matrix as a relief: a small hexagon for each cell and for each border, stacked in terraces.

use super::outline::{Edge, Tile, join};
use super::places::ascending;
use super::scene::Tinting;
use super::shape::{power, within};
use super::{Colour, Figure, Legend, MapSpace, Palette, Ramp, Shape};
use crate::ids::CellId;
use crate::som::UMatrix;

/// The number of heights that are told apart.
const TERRACES: usize = 12;
/// The width of a small hexagon.
const SIZE: f32 = 0.5;

/// Each small hexagon's terrace, in a grid with a blank frame.
pub(super) struct Relief {
    space: MapSpace,
    width: usize,
    tiles: Vec<Tile>,
    terraces: Vec<Option<u8>>,
}

impl Relief {
    pub fn new(space: MapSpace, terrain: &UMatrix) -> Self {
        let lattice = space.lattice;
        let width = 2 * lattice.cols() + 6;
        let slots = width * (2 * lattice.rows() + 4);
        let mut relief = Self { space, width, tiles: Vec::new(), terraces: vec![None; slots] };

        let mut heights = vec![None; slots];
        for cell in lattice.cells() {
            let centre = relief.centre(cell);
            // A side on the rim has no border to measure, and continues the cell.
            let borders = lattice.sides(cell).map(|it| terrain.border(cell, it.unwrap_or(cell)));
            let sides = (0..6).map(|side| (centre.beyond(side), borders[side]));
            for (tile, height) in sides.chain([(centre, terrain.cell(cell))]) {
                if heights[relief.slot(tile)].replace(height).is_none() {
                    relief.tiles.push(tile);
                }
            }
        }
        let heights = relief.soften(&heights);

        let sorted: Vec<f32> = ascending(heights.iter().copied()).map(|at| heights[at]).collect();
        let [low, high] = [2, 99].map(|percent| sorted[(sorted.len() - 1) * percent / 100]);
        for (at, height) in heights.into_iter().enumerate() {
            // Ranks alone would invent ridges on a plain; heights alone let a few peaks flatten all.
            let rank = sorted.partition_point(|&it| it < height) as f32 / sorted.len() as f32;
            let linear = within((height - low) / (high - low).max(f32::EPSILON), 0.0, 1.0);
            let level = power((rank + linear) / 2.0, 1.7);
            let slot = relief.slot(relief.tiles[at]);
            relief.terraces[slot] = Some(((level * TERRACES as f32) as u8).min(TERRACES as u8 - 1));
        }
        relief
    }

    fn centre(&self, cell: CellId) -> Tile {
        let tile = Tile::of(self.space.lattice, cell);
        tile.plus(tile)
    }

    fn slot(&self, tile: Tile) -> usize {
        (tile.1 / 3 + 2) as usize * self.width + (tile.0 + 4) as usize / 2
    }

    /// Each tile's height blended with its neighbours', which joins speckle into ridges.
    fn soften(&self, heights: &[Option<f32>]) -> Vec<f32> {
        let soft = |&tile: &Tile| {
            let near = (0..6).map(|side| tile.beyond(side)).chain([tile; 2]);
            let (sum, count) = near
                .filter_map(|it| heights[self.slot(it)])
                .fold((0.0, 0.0), |(sum, count), height| (sum + height, count + 1.0));
            sum / count
        };
        self.tiles.iter().map(soft).collect()
    }

    fn terrace(&self, tile: Tile) -> Option<u8> {
        self.terraces[self.slot(tile)]
    }

    /// The colour of each cell, for drawing cells without their borders.
    pub fn tinting(&self, palette: &Palette) -> Tinting {
        let colours = colours(palette);
        let tint = |cell| colours[usize::from(self.terrace(self.centre(cell)).unwrap_or(0))];
        let cells = self.space.lattice.cells().map(tint).collect();
        let ramp = Ramp::new("Similar", colours, "Different");
        Tinting { cells, legend: Legend { ramp, ..Legend::default() }, lines: Vec::new() }
    }

    /// The terraces from the lowest up, each over its shadow, and the mesh of hexagons on top.
    pub fn shapes(&self, palette: &Palette) -> Vec<Shape> {
        let mut rims: Vec<Vec<Edge>> = vec![Vec::new(); TERRACES];
        let (mut zigzags, mut rungs) = (Vec::new(), Vec::new());
        for &tile in &self.tiles {
            let above = |tile| self.terrace(tile).map_or(0, |it| usize::from(it) + 1);
            for side in 0..6 {
                for rim in rims.iter_mut().take(above(tile)).skip(above(tile.beyond(side))) {
                    rim.push(tile.edge(side));
                }
            }
            rungs.push(tile.edge(0));
            zigzags.extend([tile.edge(1), tile.edge(2)]);
        }
        let mut shapes = Vec::new();
        for (rim, colour) in rims.into_iter().zip(colours(palette)) {
            let terrace = Figure::Polygons(join(self.space, rim, SIZE)).filled(colour);
            shapes.push(Shape { shadow: Some(palette.shadow), ..terrace });
        }
        let mesh = [zigzags, rungs].into_iter().flat_map(|edges| join(self.space, edges, SIZE));
        shapes.push(Figure::Lines(mesh.collect()).stroked(palette.paper.faded(0.4), 0.5));
        shapes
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
