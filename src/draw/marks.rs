//! What the reader has picked, found or asked for, drawn over the map.

use serde::Deserialize;

use super::frame::Composer;
use super::places::Area;
use super::shape::{point, within};
use super::{Colour, Face, Figure, Rect, outline};
use crate::ids::{CellId, DocId};
use crate::som::Point;

/// Cells with an outline and a name, such as one of a word's hot areas.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Callout {
    /// The name.
    pub name: String,
    /// The cells.
    pub cells: Vec<CellId>,
}

/// What stands out on the map. Cells and documents that the map does not have are passed over.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Marks {
    /// The selected cells.
    pub cells: Vec<CellId>,
    /// The open document.
    pub document: Option<DocId>,
    /// The documents that it requires.
    pub prerequisites: Vec<DocId>,
    /// The documents that require it.
    pub follow_ups: Vec<DocId>,
    /// Documents that were found, the best first.
    pub found: Vec<DocId>,
    /// Named groups of cells.
    pub callouts: Vec<Callout>,
    /// The cells of a route, in order.
    pub route: Vec<CellId>,
    /// The documents along that route.
    pub stops: Vec<DocId>,
    /// Starred documents.
    pub starred: Vec<DocId>,
    /// Documents that are marked as taken.
    pub taken: Vec<DocId>,
    /// Where a pasted text lands, in lattice units.
    pub landing: Option<Point>,
    /// Pixels that controls lie over, where no name should stand.
    pub covered: Vec<Rect>,
}

/// The most found documents that get a title before the reader zooms in on them.
pub(super) const FEW: usize = 8;
/// Found documents closer than about this many pixels share one mark.
const CROWD: f32 = 7.0;
/// More found documents in sight than this are drawn as specks, so that the ground shows.
const THRONG: usize = 600;

impl Composer<'_> {
    /// Draws the marks from the least to the most important.
    pub(super) fn draw_marks(&mut self, marks: &Marks) {
        let palette = self.scene.palette;
        for callout in &marks.callouts {
            let rings = self.rings(&callout.cells).iter().map(|it| outline::smooth(it)).collect();
            self.shapes.push(Figure::Polygons(rings).stroked(palette.ink.faded(0.7), 1.25));
        }
        let selection = Figure::Polygons(self.rings(&marks.cells));
        self.shapes.push(selection.clone().filled(palette.paper.faded(0.25)));
        self.trace(selection, palette.ink, 2.0);

        self.draw_found(&marks.found);
        self.draw_route(marks);
        let open = marks.document.and_then(|it| self.pixel(it));
        for &earlier in &marks.prerequisites {
            self.arrow(self.pixel(earlier), open, palette.accent, 0.0);
        }
        for &later in &marks.follow_ups {
            self.arrow(open, self.pixel(later), palette.ink.faded(0.8), 3.0);
        }
        self.discs(&marks.follow_ups, palette.ink, 3.0);
        self.discs(&marks.prerequisites, palette.accent, 3.5);
        self.draw_shortlist(marks);
        self.discs(marks.document.as_slice(), palette.accent, 6.5);
        if let Some(at) = marks.landing.map(|at| self.project(at)) {
            for (colour, radius) in
                [(palette.paper, 12.0), (palette.ink, 10.0), (palette.paper, 7.0)]
            {
                self.shapes.push(Figure::Discs(vec![at], radius).filled(colour));
            }
            self.shapes.push(Figure::Discs(vec![at], 4.0).filled(palette.ink));
            self.lettering.reserve(Rect::around(at, 22.0, 22.0));
        }
    }

    /// Names the marks from the most to the least important.
    pub(super) fn name_marks(&mut self, marks: &Marks) {
        let palette = self.scene.palette;
        marks.covered.iter().for_each(|&area| self.lettering.reserve(area));
        if let Some(at) = marks.landing.map(|at| self.project(at)) {
            self.write_beside("Your text", at, 12.0, (Face::Strong, 13.0, palette.ink));
        }
        for &document in marks.document.iter().chain(marks.stops.first()).chain(marks.stops.last())
        {
            self.write_title(document, 8.0, (Face::Strong, 13.0, palette.ink));
        }
        for callout in &marks.callouts {
            let cells = self.known(&callout.cells);
            let mut area = Area::new(self.scene.space, &callout.name, "", &cells);
            // A small area is full of marks, and has room for its name only beside it.
            let beside = [point(0.0, -26.0), point(0.0, 26.0), point(64.0, 0.0), point(-64.0, 0.0)];
            for at in 0..area.seats.len().min(4) {
                let seat = area.seats[at];
                area.seats.extend(beside.map(|it| seat + it * self.camera.scale.recip()));
            }
            self.write_name(&area, Face::Strong, 13.0, palette.ink);
        }
        let few = |all: &'_ [DocId]| if all.len() <= FEW { all.to_vec() } else { Vec::new() };
        let named =
            [&marks.stops, &marks.prerequisites, &few(&marks.follow_ups), &few(&marks.found)];
        for &document in named.into_iter().flatten() {
            self.write_title(document, 6.0, (Face::Strong, 11.5, palette.ink));
        }
    }

    pub(super) fn known(&self, cells: &[CellId]) -> Vec<CellId> {
        let count = self.scene.space.lattice.cell_count();
        cells.iter().copied().filter(|cell| cell.index() < count).collect()
    }

    /// The rings around cells, in pixels.
    pub(super) fn rings(&self, cells: &[CellId]) -> Vec<Vec<Point>> {
        let mut rings = outline::around(self.scene.space, &self.known(cells));
        rings.iter_mut().flatten().for_each(|at| *at = self.camera.project(*at));
        rings
    }

    /// A line on a casing of paper, which shows on any ground.
    pub(super) fn trace(&mut self, figure: Figure, colour: Colour, width: f32) {
        self.shapes.push(figure.clone().stroked(self.scene.palette.paper.faded(0.75), width + 2.5));
        self.shapes.push(figure.stroked(colour, width));
    }

    /// Discs on a casing of paper, which can be clicked.
    fn discs(&mut self, documents: &[DocId], colour: Colour, radius: f32) {
        let centres = self.claim(documents, radius);
        let casing = Figure::Discs(centres.clone(), radius + 0.6 + radius / 4.0);
        self.shapes.push(casing.filled(self.scene.palette.paper));
        self.shapes.push(Figure::Discs(centres, radius).filled(colour));
    }

    /// The pixels of those documents that are in sight, made clickable and kept free of text.
    fn claim(&mut self, documents: &[DocId], radius: f32) -> Vec<Point> {
        let sight = self.camera.bounds().grown(radius, radius);
        let mut centres = Vec::new();
        for &document in documents {
            let Some(at) = self.pixel(document).filter(|&at| sight.holds(at)) else { continue };
            if radius >= 3.0 {
                self.lettering.reserve(Rect::around(at, 2.0 * radius, 2.0 * radius));
                self.targets.push((Rect::around(at, 14.0, 14.0), document));
            }
            centres.push(at);
        }
        centres
    }

    fn draw_found(&mut self, found: &[DocId]) {
        let (camera, sight) = (self.camera, self.camera.bounds());
        let columns = (camera.width / CROWD) as usize + 2;
        let mut marked = vec![false; columns * ((camera.height / CROWD) as usize + 2)];
        // The squares move with the map, so that panning does not change which marks are kept.
        let square = |at: f32, edge: f32| ((at - edge) / CROWD).floor() - (-edge / CROWD).floor();
        let mut apart = found.to_vec();
        apart.retain(|&document| {
            self.pixel(document).filter(|&at| sight.holds(at)).is_some_and(|at| {
                let at =
                    square(at.y, camera.y) as usize * columns + square(at.x, camera.x) as usize;
                marked.get_mut(at).is_some_and(|it| !std::mem::replace(it, true))
            })
        });
        if apart.len() > THRONG {
            let specks = Figure::Discs(self.claim(&apart, 1.5), 1.5);
            return self.shapes.push(specks.filled(self.scene.palette.found));
        }
        let roomy = found.len() <= 40 || self.spacing() >= 40.0;
        let radius = if roomy { 4.0 } else { within(self.spacing() / 9.0, 1.8, 2.9) };
        self.discs(&apart, self.scene.palette.found, radius);
    }

    fn draw_route(&mut self, marks: &Marks) {
        let palette = self.scene.palette;
        let through = |cell: CellId| {
            let stops = marks.stops.iter().filter_map(|&it| self.spot(it));
            let mut inside: Vec<Point> =
                stops.filter(|it| it.cell == cell).map(|it| it.point).collect();
            if inside.is_empty() {
                inside.push(self.scene.space.lattice.centre(cell));
            }
            inside
        };
        let line =
            self.known(&marks.route).into_iter().flat_map(through).map(|at| self.project(at));
        self.trace(Figure::Lines(vec![line.collect()]), palette.accent, 3.0);
        let ends: Vec<_> =
            marks.stops.first().into_iter().chain(marks.stops.last()).copied().collect();
        self.discs(&marks.stops, palette.accent, 4.5);
        self.discs(&marks.stops, palette.paper, 2.0);
        self.discs(&ends, palette.accent, 6.5);
    }

    /// A gently bowed arrow that stops short of the mark at its end.
    fn arrow(&mut self, from: Option<Point>, to: Option<Point>, colour: Colour, dash: f32) {
        let Some((from, to)) = from.zip(to) else { return };
        let length = from.distance_squared(to).sqrt();
        if length < 16.0 {
            return;
        }
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let along = |share: f32| {
            let bow = 0.36 * share * (1.0 - share);
            point(from.x + dx * share + dy * bow, from.y + dy * share - dx * bow)
        };
        let (neck, tip) = (1.0 - 15.0 / length, along(1.0 - 7.0 / length));
        let shaft = (0..=24).map(|step| along(neck * step as f32 / 24.0)).collect();
        let shaft = Figure::Lines(vec![shaft]);
        if dash > 0.0 {
            self.shapes.push(shaft.dashed(colour, 1.5, dash));
        } else {
            self.trace(shaft, colour, 2.0);
        }
        let base = along(neck);
        let (x, y) = (0.45 * (tip.y - base.y), 0.45 * (base.x - tip.x));
        let head = vec![tip, point(base.x + x, base.y + y), point(base.x - x, base.y - y)];
        self.shapes.push(Figure::Polygons(vec![head]).filled(colour));
    }

    fn draw_shortlist(&mut self, marks: &Marks) {
        /// A five-pointed star's corners down its right side, in pixels.
        const STAR: [(f32, f32); 5] =
            [(0.0, -8.0), (2.3, -3.2), (7.6, -2.5), (3.7, 1.2), (4.7, 6.5)];
        const TICK: [(f32, f32); 3] = [(-3.0, 0.2), (-0.8, 2.4), (3.0, -2.2)];
        let palette = self.scene.palette;
        let stamp = |centres: Vec<Point>, corners: &[(f32, f32)]| {
            let at = |it: Point| corners.iter().map(|(x, y)| point(it.x + x, it.y + y)).collect();
            centres.into_iter().map(at).collect()
        };
        self.discs(&marks.taken, palette.ink, 6.0);
        let ticks = Figure::Lines(stamp(self.claim(&marks.taken, 2.0), &TICK));
        self.shapes.push(ticks.stroked(palette.paper, 1.6));
        let left = STAR.iter().rev().map(|&(x, y)| (-x, y));
        let corners: Vec<_> = STAR.into_iter().chain([(0.0, 3.9)]).chain(left).collect();
        let stars = Figure::Polygons(stamp(self.claim(&marks.starred, 7.0), &corners));
        self.shapes.push(stars.clone().filled(palette.star));
        self.shapes.push(stars.stroked(Colour::hex(0x3a2c08), 1.0));
    }
}
