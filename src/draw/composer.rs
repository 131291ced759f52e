//! A frame in the making, with the ways of drawing and writing that all its parts share.

use super::lettering::{Block, Lettering};
use super::sign::cased;
use super::wrap::wrap;
use super::{Camera, Colour, Face, Figure, Measure, Rect, Scene, Shape, Sign, outline};
use crate::Atlas;
use crate::atlas::sections::Spot;
use crate::ids::{CellId, DocId};
use crate::som::Point;

/// How a text is written: its face, its size in pixels and its colour.
pub(super) type Style = (Face, f32, Colour);

/// How far a text may stand from its mark.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    Beside,
    /// Beside it if there is room, and else at the end of a line.
    Afar,
}

pub(super) struct Composer<'a> {
    pub atlas: &'a Atlas,
    pub scene: &'a Scene,
    pub camera: Camera,
    pub lettering: Lettering<'a>,
    pub shapes: Vec<Shape>,
    /// The lines that lead from marks to their texts.
    pub leaders: Vec<Vec<Point>>,
    /// Where a click opens a document.
    pub targets: Vec<(Rect, DocId)>,
    /// The documents that have had their turn at a title, in order of id.
    titled: Vec<DocId>,
}

impl<'a> Composer<'a> {
    pub fn new(atlas: &'a Atlas, scene: &'a Scene, camera: Camera, measure: Measure<'a>) -> Self {
        let lettering = Lettering::new(camera, measure);
        let (shapes, leaders, targets, titled) = Default::default();
        Self { atlas, scene, camera, lettering, shapes, leaders, targets, titled }
    }

    /// The mean distance between dots in pixels.
    pub fn spacing(&self) -> f32 {
        self.scene.dots.spacing(self.camera.scale)
    }

    /// The pixel of a point in lattice units.
    pub fn project(&self, at: Point) -> Point {
        self.camera.project(self.scene.space.place(at))
    }

    pub fn spot(&self, document: DocId) -> Option<Spot> {
        *self.atlas.map().spots().get(document.index())?
    }

    pub fn pixel(&self, document: DocId) -> Option<Point> {
        self.spot(document).map(|spot| self.project(spot.point))
    }

    /// A document's pixel, if that is in sight.
    pub fn seen(&self, document: DocId) -> Option<Point> {
        self.pixel(document).filter(|&at| self.camera.bounds().holds(at))
    }

    /// Those of some cells that the map has.
    pub fn known(&self, cells: &[CellId]) -> Vec<CellId> {
        let count = self.scene.space.lattice.cell_count();
        cells.iter().copied().filter(|cell| cell.index() < count).collect()
    }

    /// The rings around cells in pixels, moved towards them by `inset` pixels.
    pub fn rings(&self, cells: &[CellId], inset: f32) -> Vec<Vec<Point>> {
        let pixels = |ring: &Vec<Point>| {
            let ring = outline::inset(ring, inset / self.camera.scale);
            ring.into_iter().map(|at| self.camera.project(at)).collect()
        };
        outline::around(self.scene.space, &self.known(cells)).iter().map(pixels).collect()
    }

    /// Draws a line that shows on any ground.
    pub fn trace(&mut self, figure: Figure, colour: Colour, width: f32) {
        self.shapes.extend(cased(self.scene.palette, figure, colour, width));
    }

    /// Marks those documents that are in sight, and keeps text off the marks. Any but the smallest
    /// can be clicked.
    pub fn mark(&mut self, documents: &[DocId], sign: Sign, radius: f32) {
        let sight = self.camera.bounds().grown(radius, radius);
        let mut centres = Vec::new();
        for &document in documents {
            let Some(at) = self.pixel(document).filter(|&at| sight.holds(at)) else { continue };
            self.lettering.reserve(Rect::around(at, 2.0 * radius + 2.0, 2.0 * radius + 2.0));
            self.targets.extend((radius >= 3.0).then(|| (Rect::around(at, 14.0, 14.0), document)));
            centres.push(at);
        }
        self.shapes.extend(sign.shapes(self.scene.palette, &centres, radius));
    }

    /// Writes a text by a mark of this radius, and returns its place if there was room.
    pub fn write_by(
        &mut self,
        text: &str,
        mark: Point,
        radius: f32,
        style: Style,
        reach: Reach,
    ) -> Option<Rect> {
        let mut block = Block::default();
        // Where a text names two things, each starts a line.
        let lines: Vec<String> = text.splitn(2, " · ").flat_map(|it| wrap(it, 20, 2)).collect();
        self.lettering.add(&mut block, &lines, style);
        let beside = self.lettering.place_beside(&block, mark, radius);
        if beside.is_some() || reach == Reach::Beside {
            return beside;
        }
        let (area, leader) = self.lettering.place_afar(&block, mark, radius)?;
        self.leaders.push(leader);
        Some(area)
    }

    /// Writes a document's title by its dot, once.
    pub fn write_title(&mut self, document: DocId, radius: f32, style: Style, reach: Reach) {
        let Some(at) = self.seen(document) else { return };
        let Err(position) = self.titled.binary_search(&document) else { return };
        self.titled.insert(position, document);
        let catalog = self.atlas.catalog();
        let title = Some(&catalog.titles[document.index()]).filter(|it| !it.is_empty());
        let area = self.write_by(
            title.unwrap_or(&catalog.ids[document.index()]),
            at,
            radius,
            style,
            reach,
        );
        self.targets.extend(area.map(|area| (area, document)));
    }
}
