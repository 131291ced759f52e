//! A dot for each document: a faint stipple from afar, and something to aim at close up.
//!
//! What is shown follows from the spacing, which is the mean distance between dots in pixels.

use super::numbers::within;
use super::shape::by_colour;
use super::tinting::Inks;
use super::{Camera, Colour, Figure, MapSpace, Palette, Shape};
use crate::Atlas;
use crate::ids::DocId;
use crate::som::Point;

/// The spacing from which the Subjects view has dots. Any closer, and they would merge.
const AFAR: f32 = 3.0;
/// The spacing from which they appear in the views whose colours they could obscure.
const NEAR: f32 = 17.0;
/// The spacing up to which they are a stipple.
const STIPPLE: f32 = 30.0;
/// The spacing from which they have titles.
const TITLES: f32 = 72.0;

/// One document's dot.
#[derive(Debug, Clone, Copy)]
pub(super) struct Dot {
    pub document: DocId,
    /// In map space, or in pixels once it is in sight.
    pub at: Point,
    ink: Colour,
    /// The colour of its own label or value, which fills it close up.
    fill: Option<Colour>,
}

/// The dots of a scene.
#[derive(Debug, Clone)]
pub(super) struct Dots {
    /// Each cell's: one for each spot among the documents that pass the filters.
    cells: Vec<Vec<Dot>>,
    /// The mean distance between dots in the cells that have any, in lattice units.
    distance: f32,
    /// The least spacing at which they are drawn.
    from: f32,
}

impl Dots {
    /// `members` are each cell's documents in input order, and `fills` may be empty.
    pub fn new(
        atlas: &Atlas,
        space: MapSpace,
        members: &[Vec<DocId>],
        inks: &[Inks],
        fills: &[Option<Colour>],
    ) -> Self {
        let of_cell = |(documents, inks): (&Vec<DocId>, &Inks)| {
            let dot = |&document: &DocId| {
                let original = atlas.catalog().same_as[document.index()];
                let covered = original.is_some_and(|it| documents.binary_search(&it).is_ok());
                let at = space.place(atlas.map().spot(document).filter(|_| !covered)?.point);
                let fill = fills.get(document.index()).copied().flatten();
                Some(Dot { document, at, ink: inks.dot, fill })
            };
            documents.iter().filter_map(dot).collect()
        };
        let cells: Vec<Vec<Dot>> = members.iter().zip(inks).map(of_cell).collect();
        let count = cells.iter().map(Vec::len).sum::<usize>().max(1);
        let occupied = cells.iter().filter(|it| !it.is_empty()).count().max(1);
        Self { cells, distance: (occupied as f32 / count as f32).sqrt(), from: NEAR }
    }

    pub fn show_from_afar(&mut self) {
        self.from = AFAR;
    }

    pub fn show_only_with_titles(&mut self) {
        self.from = TITLES;
    }

    pub fn spacing(&self, scale: f32) -> f32 {
        self.distance * scale
    }

    pub fn title_scale(&self) -> f32 {
        TITLES / self.distance
    }

    pub fn are_stipple(&self, scale: f32) -> bool {
        (self.from..STIPPLE).contains(&self.spacing(scale))
    }

    pub fn are_large(&self, scale: f32) -> bool {
        self.spacing(scale) >= self.from.max(STIPPLE)
    }

    /// The dots that a camera sees, in pixels.
    pub fn in_sight(&self, space: MapSpace, camera: Camera) -> Vec<Dot> {
        let sight = camera.bounds().grown(4.0, 4.0);
        let cells = camera.cells_in(space, sight.grown(camera.scale, camera.scale));
        let dots = cells.flat_map(|cell| &self.cells[cell.index()]);
        dots.map(|&it| Dot { at: camera.project(it.at), ..it })
            .filter(|it| sight.holds(it.at))
            .collect()
    }

    /// Draws some of the dots that are in sight.
    pub fn shapes(&self, dots: &[Dot], scale: f32, palette: &Palette) -> Vec<Shape> {
        let spacing = self.spacing(scale);
        let nearness = within((spacing - STIPPLE) / (TITLES - STIPPLE), 0.0, 1.0);
        // A stipple grows with the map, so that a kept picture of it can be enlarged.
        let radius = within(0.055 * spacing, 0.65, 1.65) + 1.35 * nearness;
        // The palette's ink is far stronger than a region's own.
        let ink = |dot: &Dot| {
            dot.ink.faded(if dot.ink == palette.ink { 0.36 } else { 0.56 } + 0.4 * nearness)
        };
        let discs = |radius: f32, colour: &dyn Fn(&Dot) -> Option<Colour>| {
            let groups = by_colour(dots.iter().filter_map(|it| Some((colour(it)?, it.at))));
            Vec::from_iter(groups.into_iter().map(|it| Figure::Discs(it.1, radius).filled(it.0)))
        };
        let fill = |dot: &Dot| dot.fill.filter(|_| nearness > 0.15);
        let plain = discs(radius, &|it| fill(it).is_none().then(|| ink(it)));
        let rims = discs(radius + 1.6, &|it| fill(it).map(|_| ink(it)));
        [plain, rims, discs(radius + 0.7, &fill)].concat()
    }
}
