//! What the reader has picked, found or asked for, drawn over the map.

use serde::Deserialize;

use super::composer::{Composer, Reach};
use super::numbers::within;
use super::{Callout, Face, Figure, Rect, Sign};
use crate::ids::{CellId, DocId};
use crate::som::Point;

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
    /// Further arrows, each from a prerequisite to a document that requires it.
    pub chain: Vec<[DocId; 2]>,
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
    /// Documents that are open to a student.
    pub open: Vec<DocId>,
    /// Documents that are open on a condition.
    pub conditional: Vec<DocId>,
    /// Documents that one more would open.
    pub one_away: Vec<DocId>,
    /// Documents that the student may no longer take.
    pub excluded: Vec<DocId>,
    /// Where a pasted text lands, in lattice units.
    pub landing: Option<Point>,
    /// Pixels that controls lie over, where no name should stand.
    pub covered: Vec<Rect>,
}

/// The most documents of one kind that get a title before the reader zooms in on them.
pub(super) const FEW: usize = 8;
/// Documents of one kind that are closer than about this many pixels share one mark.
const CROWD: f32 = 7.0;
/// More marks of one kind in sight than this are drawn as specks, so that the ground shows.
const THRONG: usize = 600;

impl Composer<'_> {
    /// Draws the marks from the least to the most important.
    pub(super) fn draw_marks(&mut self, marks: &Marks) {
        let palette = self.scene.palette;
        self.draw_states(marks);
        self.outline_callouts(&marks.callouts);
        let selection = Figure::Polygons(self.rings(&marks.cells, 0.0));
        self.shapes.push(selection.clone().filled(palette.paper.faded(0.25)));
        self.trace(selection, palette.ink, 2.0);

        let (apart, radius) = self.thinned(&marks.found);
        self.mark(&apart, Sign::Found, radius);
        self.mark(&self.best_found(marks), Sign::Found, 4.8);
        self.draw_route(marks);
        self.draw_requirements(marks);
        self.mark(&marks.starred, Sign::Starred, 7.0);
        self.mark(&marks.taken, Sign::Taken, 6.0);
        self.mark(marks.document.as_slice(), Sign::Current, 6.5);
        if let Some(at) = marks.landing.map(|at| self.project(at)) {
            self.shapes.extend(Sign::Landing.shapes(palette, &[at], 10.0));
            self.lettering.reserve(Rect::around(at, 22.0, 22.0));
        }
    }

    /// Names the marks from the most to the least important.
    pub(super) fn name_marks(&mut self, marks: &Marks) {
        let ink = self.scene.palette.ink;
        let (large, small) = ((Face::Strong, 13.0, ink), (Face::Strong, 11.5, ink));
        marks.covered.iter().for_each(|&area| self.lettering.reserve(area));
        if let Some(at) = marks.landing.map(|at| self.project(at)) {
            self.write_by("Your text", at, 12.0, large, Reach::Afar);
        }
        for &document in marks.document.iter().chain(marks.stops.first()).chain(marks.stops.last())
        {
            self.write_title(document, 8.0, large, Reach::Afar);
        }
        self.name_callouts(&marks.callouts);
        let follow_ups = if marks.follow_ups.len() <= FEW { &marks.follow_ups[..] } else { &[] };
        let best = self.best_found(marks);
        for &document in
            [&marks.stops, &marks.prerequisites, follow_ups, &best].into_iter().flatten()
        {
            self.write_title(document, 6.0, small, Reach::Afar);
        }
        for &document in marks.chain.as_flattened() {
            self.write_title(document, 6.0, small, Reach::Beside);
        }
    }

    /// The best found documents in sight, as many as the picture has room to title. Where an open
    /// document or callouts have the reader's attention, only a short list gets titles.
    fn best_found(&self, marks: &Marks) -> Vec<DocId> {
        let busy = marks.document.is_some() || !marks.callouts.is_empty();
        let most = match marks.found.len() {
            ..=FEW => FEW,
            _ if busy => 0,
            _ => within(self.camera.width / 90.0, 3.0, FEW as f32) as usize,
        };
        let mut best: Vec<DocId> = Vec::new();
        for &document in &marks.found {
            if best.len() == most {
                break;
            }
            let seen = self.seen(document);
            // Copies share a spot, and in a long list a title is worth writing only once.
            let title = |it: DocId| &self.atlas.catalog().titles[it.index()];
            let is_like = |&it: &DocId| {
                self.pixel(it) == seen || marks.found.len() > FEW && title(it) == title(document)
            };
            if seen.is_some() && !best.iter().any(is_like) {
                best.push(document);
            }
        }
        best
    }

    /// The documents in sight whose marks would not hide each other, and a radius that suits so many.
    fn thinned(&self, documents: &[DocId]) -> (Vec<DocId>, f32) {
        let camera = self.camera;
        let columns = (camera.width / CROWD) as usize + 2;
        let rows = if documents.is_empty() { 0 } else { (camera.height / CROWD) as usize + 2 };
        let mut marked = vec![false; columns * rows];
        // The squares move with the map, so that panning does not change which marks are kept.
        let square = |at: f32, edge: f32| ((at - edge) / CROWD).floor() - (-edge / CROWD).floor();
        let mut apart = documents.to_vec();
        apart.retain(|&document| {
            self.seen(document).is_some_and(|at| {
                let at =
                    square(at.y, camera.y) as usize * columns + square(at.x, camera.x) as usize;
                marked.get_mut(at).is_some_and(|it| !std::mem::replace(it, true))
            })
        });
        let radius = match () {
            () if apart.len() > THRONG => 1.5,
            () if documents.len() <= 40 || self.spacing() >= 40.0 => 3.8,
            () => within(self.spacing() / 7.0, 2.2, 3.0),
        };
        (apart, radius)
    }

    /// Draws what is open to a student. There may be thousands, so from afar names may cover them.
    fn draw_states(&mut self, marks: &Marks) {
        for (documents, sign) in [
            (&marks.excluded, Sign::Excluded),
            (&marks.one_away, Sign::OneAway),
            (&marks.conditional, Sign::Conditional),
            (&marks.open, Sign::Open),
        ] {
            let (apart, radius) = self.thinned(documents);
            if radius > 3.0 {
                self.mark(&apart, sign, radius);
            } else {
                let centres: Vec<Point> = apart.iter().filter_map(|&it| self.pixel(it)).collect();
                self.shapes.extend(sign.shapes(self.scene.palette, &centres, radius));
            }
        }
    }

    fn draw_route(&mut self, marks: &Marks) {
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
        self.trace(Figure::Lines(vec![line.collect()]), self.scene.palette.accent, 3.0);
        let ends: Vec<_> =
            marks.stops.first().into_iter().chain(marks.stops.last()).copied().collect();
        self.mark(&marks.stops, Sign::Route, 4.5);
        self.mark(&ends, Sign::Current, 6.5);
    }

    fn draw_requirements(&mut self, marks: &Marks) {
        let mut arrows: Vec<_> = marks.chain.iter().map(|&it| (Sign::Before, it)).collect();
        if let Some(open) = marks.document {
            let direct = marks.prerequisites.iter().map(|&it| [it, open]);
            arrows
                .extend(direct.filter(|it| !marks.chain.contains(it)).map(|it| (Sign::Before, it)));
            arrows.extend(marks.follow_ups.iter().map(|&it| (Sign::After, [open, it])));
        }
        for (sign, ends) in arrows {
            if let [Some(from), Some(to)] = ends.map(|it| self.pixel(it)) {
                self.shapes.extend(sign.arrow(self.scene.palette, from, to, 7.0));
            }
        }
        self.mark(&marks.follow_ups, Sign::After, 3.0);
        self.mark(&[marks.chain.as_flattened(), &marks.prerequisites].concat(), Sign::Before, 3.5);
    }
}
