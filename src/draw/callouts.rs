//! Outlined groups of cells, such as a word's areas. Each outline carries its number and its colour,
//! so that it can be matched to its name and to a list.

use serde::Deserialize;

use super::composer::{Composer, Reach};
use super::lettering::Block;
use super::numbers::ascending;
use super::{Colour, Face, Figure, Rect};
use crate::ids::CellId;
use crate::som::Point;

/// Cells with an outline and a name. They are numbered from 1 in the order in which they are given.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Callout {
    /// The name.
    pub name: String,
    /// The cells.
    pub cells: Vec<CellId>,
}

/// The radius in pixels of the disc that holds a number.
const BADGE: f32 = 9.0;
/// Outlines lie this many pixels inside their cells, so that touching areas each keep their own.
const INSET: f32 = 1.6;

impl Composer<'_> {
    fn callout_colour(&self, position: usize) -> Colour {
        let colours = &self.scene.palette.areas;
        colours[position % colours.len()]
    }

    pub(super) fn outline_callouts(&mut self, callouts: &[Callout]) {
        for (at, callout) in callouts.iter().enumerate() {
            let rings = Figure::Polygons(self.rings(&callout.cells, INSET));
            self.shapes.push(rings.stroked(self.callout_colour(at), 1.8));
        }
    }

    /// Pins each callout's number to each of its outlines, and writes its name by the first number.
    pub(super) fn name_callouts(&mut self, callouts: &[Callout]) {
        let mut firsts = Vec::new();
        for (at, callout) in callouts.iter().enumerate() {
            let mut rings = self.rings(&callout.cells, INSET);
            rings.retain(|ring| is_outer(ring));
            let longest = ascending(rings.iter().map(|ring| ring.len() as f32)).rev();
            let badges: Vec<_> = longest.filter_map(|it| self.pin_number(at, &rings[it])).collect();
            firsts.push(badges.first().copied());
        }
        for (at, (callout, badge)) in callouts.iter().zip(firsts).enumerate() {
            if let Some(badge) = badge {
                let style = (Face::Strong, 13.0, self.callout_colour(at));
                self.write_by(&callout.name, badge, BADGE, style, Reach::Afar);
            }
        }
    }

    /// Puts a number on the highest corner of a ring that has room for it.
    fn pin_number(&mut self, position: usize, ring: &[Point]) -> Option<Point> {
        let around =
            |at: Point, margin: f32| Rect::around(at, 2.0 * BADGE + margin, 2.0 * BADGE + margin);
        let corners: Vec<Point> =
            ascending(ring.iter().map(|it| it.y.max(0.0))).map(|at| ring[at]).collect();
        let free =
            |margin| corners.iter().copied().find(|&at| self.lettering.is_free(around(at, margin)));
        // A corner with room around it leaves the name a place too.
        let centre = [24.0, 0.0, -8.0].into_iter().find_map(free)?;
        let (mut block, colour) = (Block::default(), self.callout_colour(position));
        self.lettering.add(&mut block, &[(position + 1).to_string()], (Face::Strong, 11.0, colour));
        self.lettering.set(&block, centre, 0.0);
        self.lettering.reserve(around(centre, 0.0));
        for (colour, radius) in [(colour, BADGE), (self.scene.palette.paper, BADGE - 1.8)] {
            self.shapes.push(Figure::Discs(vec![centre], radius).filled(colour));
        }
        Some(centre)
    }
}

/// Whether a ring runs clockwise, as one around cells does and one around a hole does not.
fn is_outer(ring: &[Point]) -> bool {
    ring.array_windows().map(|[a, b]| (a.x - b.x) * (a.y + b.y)).sum::<f32>() > 0.0
}
