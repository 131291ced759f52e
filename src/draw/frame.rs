//! One picture of a scene: the borders, dots, marks and names that are in sight, in pixels.

use serde::{Deserialize, Serialize};

use super::composer::{Composer, Reach};
use super::marks::FEW;
use super::numbers::within;
use super::{Camera, Face, Figure, Label, Marks, Measure, Rect, Scene, Shape};
use crate::Atlas;
use crate::ids::{CellId, DocId};
use crate::som::Point;

/// What is at a pixel, or what the reader points at.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Target {
    /// A cell.
    pub cell: Option<CellId>,
    /// A document.
    pub document: Option<DocId>,
}

/// What is drawn over a scene's ground, in pixels.
#[derive(Debug, Clone)]
pub struct Frame {
    /// What it was composed for.
    pub camera: Camera,
    /// From the bottom up.
    pub shapes: Vec<Shape>,
    /// Over the shapes. None overlaps another.
    pub labels: Vec<Label>,
    targets: Vec<(Rect, DocId)>,
}

impl Scene {
    /// Composes the picture that a camera sees, with whatever the reader points at outlined.
    pub fn frame(
        &self,
        atlas: &Atlas,
        camera: Camera,
        marks: &Marks,
        pointed: Target,
        measure: Measure<'_>,
    ) -> Frame {
        let mut composer = Composer::new(atlas, self, camera, measure);
        composer.compose(marks, pointed);
        let Composer { mut shapes, lettering, targets, .. } = composer;
        shapes.retain(|shape| !shape.figure.is_empty());
        Frame { camera, shapes, labels: lettering.labels, targets }
    }

    /// What a frame of this scene shows at a pixel. A document is hit on its title, on its mark,
    /// or on its dot once dots are far enough apart to aim at.
    pub fn hit(&self, frame: &Frame, pixel: Point) -> Target {
        let distance = |area: Rect| area.centre().distance_squared(pixel);
        let under = frame.targets.iter().rev().filter(|target| target.0.holds(pixel));
        let nearest = under.min_by(|a, b| distance(a.0).total_cmp(&distance(b.0)));
        Target { cell: frame.camera.cell_at(self.space, pixel), document: nearest.map(|it| it.1) }
    }
}

impl Composer<'_> {
    fn compose(&mut self, marks: &Marks, pointed: Target) {
        let (scene, camera, ink) = (self.scene, self.camera, self.scene.palette.ink);
        let depth = self.depth();
        if marks.callouts.iter().all(|it| self.known(&it.cells).is_empty()) {
            self.draw_borders(depth);
        }
        let large = scene.dots.are_large(camera.scale);
        let dots = if large { scene.dots.in_sight(scene.space, camera) } else { Vec::new() };
        self.shapes.extend(scene.dots.shapes(&dots, camera.scale, scene.palette));
        self.draw_marks(marks);
        self.trace(Figure::Polygons(self.rings(pointed.cell.as_slice(), 0.0)), ink, 1.25);
        let ring = pointed.document.and_then(|it| self.pixel(it));
        self.trace(Figure::Discs(ring.into_iter().collect(), 9.0), ink, 2.0);

        self.name_marks(marks);
        let leaders = Figure::Lines(std::mem::take(&mut self.leaders));
        self.shapes.push(leaders.stroked(ink.faded(0.8), 0.9));

        let titles = camera.scale >= scene.title_scale();
        // The names of areas step back when there is something else to read.
        let quiet = titles || !self.lettering.labels.is_empty();
        let largest = within(camera.width.min(camera.height) / 30.0, 12.5, 19.0);
        let largest = if quiet { largest.min(if titles { 17.0 } else { 14.0 }) } else { largest };
        if let Some(tier) = scene.tiers.get(depth) {
            self.write_names(tier, largest, if quiet { 0.2 } else { 0.0 });
        }
        for &document in marks.starred.iter().take(FEW) {
            self.write_title(document, 8.0, (Face::Strong, 11.5, ink), Reach::Beside);
        }
        if titles {
            for dot in &dots {
                self.lettering.reserve(Rect::around(dot.at, 5.0, 5.0));
                self.targets.push((Rect::around(dot.at, 20.0, 20.0), dot.document));
            }
            let plain = dots.iter().map(|it| (it.document, 4.0));
            for (document, radius) in marks.found.iter().map(|&it| (it, 5.0)).chain(plain) {
                self.write_title(document, radius, (Face::Text, 11.5, ink), Reach::Beside);
            }
        }
    }
}
