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

/// A cell of this many pixels has room for a name inside it.
const ROOMY: f32 = 120.0;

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
        let (camera, space) = (self.camera, self.scene.space);
        let centres = |callout: &Callout| {
            Vec::from_iter(
                self.known(&callout.cells).iter().map(|&it| camera.project(space.centre(it))),
            )
        };
        let centres: Vec<Vec<Point>> = callouts.iter().map(centres).collect();
        let mut firsts = Vec::new();
        for (at, callout) in callouts.iter().enumerate() {
            let others = [centres[..at].concat(), centres[at + 1..].concat()].concat();
            let mut rings = self.rings(&callout.cells, INSET);
            rings.retain(|ring| is_outer(ring));
            let longest = ascending(rings.iter().map(|ring| ring.len() as f32)).rev();
            let badges =
                Vec::from_iter(longest.filter_map(|it| self.pin_number(at, &rings[it], &others)));
            firsts.push(badges.first().copied());
        }
        // A name would hide the outline of a small cell, while a large one has room for it.
        for &centre in centres.iter().flatten().filter(|_| camera.scale < ROOMY) {
            self.lettering.reserve(Rect::around(centre, 0.8 * camera.scale, 0.6 * camera.scale));
        }
        for (at, (callout, badge)) in callouts.iter().zip(firsts).enumerate() {
            if let Some(badge) = badge {
                let style = (Face::Strong, 13.0, self.callout_colour(at));
                self.write_by(&callout.name, badge, BADGE, style, Reach::Afar);
            }
        }
    }

    /// Puts a number on a corner of a ring that has room for it: one that faces away from the cells
    /// of `others` nearby, so that it is plain whose it is, and of those the highest.
    fn pin_number(&mut self, position: usize, ring: &[Point], others: &[Point]) -> Option<Point> {
        let around =
            |at: Point, margin: f32| Rect::around(at, 2.0 * BADGE + margin, 2.0 * BADGE + margin);
        let near = 2.0 * self.camera.scale;
        let crowding = |at: &Point| {
            let nearness =
                others.iter().map(|it| (near - it.distance_squared(*at).sqrt()).max(0.0));
            nearness.sum::<f32>() + 0.01 * at.y.max(0.0)
        };
        let corners = Vec::from_iter(ascending(ring.iter().map(crowding)).map(|at| ring[at]));
        let free =
            |margin| corners.iter().copied().find(|&at| self.lettering.is_free(around(at, margin)));
        // In a crowd, a number may touch the marks around it.
        let centre = [4.0, -8.0].into_iter().find_map(free)?;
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
