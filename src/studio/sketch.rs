//! A light picture of a map in training: its bare cells, and a sample of its documents as dots.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::Collection;
use crate::collection::label_sizes;
use crate::draw::{Colour, MapSpace, Palette};
use crate::som::{Lattice, Point};

/// More dots than these would cost frames and show nothing more.
const DOTS: usize = 3000;

/// What stays the same while a map trains. Points are in the units of a [`MapSpace`].
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Sketch {
    /// The space's width and height.
    pub size: Point,
    /// The corners of each cell.
    pub cells: Vec<Vec<Point>>,
    /// The colour of the cells.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub ground: Colour,
    /// Each dot's colour, which is its label's.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub colours: Vec<Colour>,
}

fn sample<T>(all: &[T]) -> impl Iterator<Item = &T> {
    all.iter().step_by(all.len().div_ceil(DOTS).max(1))
}

/// The space in which a sketch is shown.
#[derive(Debug, Clone, Copy, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SketchArea {
    /// Its width.
    pub width: f32,
    /// Its height.
    pub height: f32,
    /// Whether its surroundings are dark.
    pub dark: bool,
}

impl SketchArea {
    fn space(self, lattice: Lattice) -> MapSpace {
        MapSpace::fitting(lattice, self.width, self.height)
    }

    /// The sketch of a training in which these `documents` of `collection` take part.
    pub fn sketch(self, lattice: Lattice, collection: &Collection, documents: &[usize]) -> Sketch {
        let (space, palette) = (self.space(lattice), Palette::new(self.dark));
        let labels = || sample(documents).map(|&it| collection.documents[it].label.as_str());
        let commonest = label_sizes(labels()).into_iter().map(|it| it.0).chain([""]);
        let colours: BTreeMap<_, _> = commonest.zip(palette.labels.iter().cycle()).collect();
        Sketch {
            size: space.size(),
            cells: lattice.cells().map(|cell| space.hexagon(cell, 0.94)).collect(),
            ground: palette.blank,
            colours: labels().map(|label| *colours[label]).collect(),
        }
    }

    /// Where the sketch's dots are when the documents stand at `points`: x and y by turns.
    pub fn dots(self, lattice: Lattice, points: &[Point]) -> Vec<f32> {
        let space = self.space(lattice);
        sample(points).map(|&point| space.place(point)).flat_map(|it| [it.x, it.y]).collect()
    }
}
