//! One picture of a scene: the borders, dots, marks and names that are in sight, in pixels.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::lettering::{Block, Lettering, wrap};
use super::marks::FEW;
use super::places::{Area, Tier};
use super::shape::within;
use super::{Camera, Colour, Face, Figure, Label, Marks, Measure, Rect, Scene, Shape};
use crate::Atlas;
use crate::atlas::sections::Spot;
use crate::ids::{CellId, DocId};
use crate::som::Point;

/// Dots appear when they are this many pixels apart.
const DOTS_FROM: f32 = 17.0;
/// Titles appear when dots are this many pixels apart.
const TITLES_FROM: f32 = 72.0;
/// Regions split when their parts are this many pixels wide.
const REGIONS_FROM: f32 = 125.0;
/// An area gets its name when it is this many pixels wide.
const NAMES_FROM: f32 = 44.0;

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
        let mut composer = Composer {
            atlas,
            scene: self,
            camera,
            lettering: Lettering::new(camera, measure),
            shapes: Vec::new(),
            targets: Vec::new(),
            titled: Vec::new(),
        };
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

    /// The scale at which documents get their titles.
    pub fn title_scale(&self) -> f32 {
        TITLES_FROM / self.spacing
    }
}

/// A frame in the making.
pub(super) struct Composer<'a> {
    pub atlas: &'a Atlas,
    pub scene: &'a Scene,
    pub camera: Camera,
    pub lettering: Lettering<'a>,
    pub shapes: Vec<Shape>,
    pub targets: Vec<(Rect, DocId)>,
    /// The documents that have had their turn at a title, in order of id.
    titled: Vec<DocId>,
}

impl Composer<'_> {
    fn compose(&mut self, marks: &Marks, pointed: Target) {
        let (scene, ink) = (self.scene, self.scene.palette.ink);
        let cells = scene.space.lattice.cell_count() as f32;
        let width = |tier: &Tier| (cells / tier.areas.len() as f32).sqrt() * self.camera.scale;
        let whole = Camera::fitting(scene.space, self.camera.width, self.camera.height);
        // The whole map bears the names that the panel lists, unless they are too few to guide.
        let few = scene.legend.labels.is_empty()
            && scene.tiers.first().is_some_and(|it| it.areas.len() < 8);
        let splits = few || self.camera.scale > 1.2 * whole.scale;
        let fits = |tier: &&Arc<Tier>| splits && width(tier) >= REGIONS_FROM;
        let depth = scene.tiers.iter().skip(1).take_while(fits).count();
        let tier = scene.tiers.get(depth);
        if marks.callouts.iter().all(|it| self.known(&it.cells).is_empty()) {
            self.draw_borders(tier.filter(|_| depth > 0), ink.faded(0.36), 0.8, 3.0);
            self.draw_borders(scene.tiers.first(), ink.faded(0.42), 1.0, 0.0);
        }

        let dots = self.draw_dots();
        self.draw_marks(marks);
        self.trace(Figure::Polygons(self.rings(pointed.cell.as_slice())), ink, 1.25);
        let ring = pointed.document.and_then(|it| self.pixel(it));
        self.trace(Figure::Discs(ring.into_iter().collect(), 9.0), ink, 2.0);

        self.name_marks(marks);
        let titles = self.spacing() >= TITLES_FROM;
        let quiet = titles
            || !marks.callouts.is_empty()
            || !marks.stops.is_empty()
            || marks.document.is_some();
        let colour = if quiet { ink.towards(scene.palette.paper, 0.28) } else { ink };
        // A name grows with its area, within what a small screen can take.
        let largest = within(self.camera.width.min(self.camera.height) / 30.0, 12.5, 19.0);
        let largest = if quiet { largest.min(if titles { 17.0 } else { 14.0 }) } else { largest };
        for area in tier.iter().flat_map(|tier| &tier.areas) {
            let across = (area.seats.len() as f32).sqrt() * self.camera.scale;
            let size = within(8.0 + across / 24.0, 11.0, largest).round();
            if across >= NAMES_FROM {
                self.write_name(area, Face::Name, size, colour);
            }
        }
        for &document in marks.starred.iter().take(FEW) {
            self.write_title(document, 6.0, (Face::Strong, 11.5, ink));
        }
        if titles {
            for &(document, at) in &dots {
                self.lettering.reserve(Rect::around(at, 5.0, 5.0));
                self.targets.push((Rect::around(at, 20.0, 20.0), document));
            }
            for &document in marks.found.iter().chain(dots.iter().map(|it| &it.0)) {
                self.write_title(document, 4.0, (Face::Text, 11.5, ink));
            }
        }
    }

    /// The mean distance between dots in pixels.
    pub fn spacing(&self) -> f32 {
        self.scene.spacing * self.camera.scale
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

    fn draw_borders(&mut self, tier: Option<&Arc<Tier>>, colour: Colour, width: f32, dash: f32) {
        let (camera, pixels) = (self.camera, self.camera.bounds());
        let sight = Rect::between(camera.unproject(pixels.min), camera.unproject(pixels.max));
        let borders =
            tier.iter().flat_map(|tier| &tier.borders).filter(|it| it.bounds.meets(sight));
        let lines = borders.map(|it| it.line.iter().map(|&at| camera.project(at)).collect());
        self.shapes.push(Figure::Lines(lines.collect()).dashed(colour, width, dash));
    }

    /// Draws the dots in sight, if there is room for them, and lists them.
    fn draw_dots(&mut self) -> Vec<(DocId, Point)> {
        let (scene, spacing) = (self.scene, self.spacing());
        if spacing < if scene.density { TITLES_FROM } else { DOTS_FROM } {
            return Vec::new();
        }
        let sight = self.camera.bounds().grown(4.0, 4.0);
        let near = sight.grown(self.camera.scale, self.camera.scale);
        let documents =
            self.camera.cells_in(scene.space, near).flat_map(|it| &scene.dots[it.index()]);
        let dots: Vec<(DocId, Point)> = documents
            .filter_map(|&document| {
                Some((document, self.pixel(document).filter(|&it| sight.holds(it))?))
            })
            .collect();

        // Dots grow and darken with the zoom, from a faint stipple to something to aim at.
        let nearness = ((spacing - DOTS_FROM) / (TITLES_FROM - DOTS_FROM)).min(1.0);
        let (radius, ink) =
            (1.0 + 2.0 * nearness * nearness, scene.palette.ink.faded(0.3 + 0.45 * nearness));
        let centres = dots.iter().map(|it| it.1).collect();
        let colours = &scene.legend.labels;
        if colours.is_empty() || nearness < 0.35 {
            self.shapes.push(Figure::Discs(centres, radius).filled(ink));
            return dots;
        }
        self.shapes.push(Figure::Discs(centres, radius + 1.6).filled(ink));
        let label = |document: DocId| self.atlas.catalog().labels[document.index()];
        for colour in scene.palette.labels {
            let has =
                |it: &&(DocId, _)| label(it.0).is_some_and(|it| colours[it.index()] == colour);
            let centres = dots.iter().filter(has).map(|it| it.1).collect();
            self.shapes.push(Figure::Discs(centres, radius + 0.7).filled(colour));
        }
        dots
    }

    pub fn write_name(&mut self, area: &Area, face: Face, size: f32, colour: Colour) {
        let camera = self.camera;
        let seats = area.seats.iter().map(|&seat| camera.project(seat));
        let mut seats = seats.filter(|&seat| camera.bounds().holds(seat)).peekable();
        if seats.peek().is_some() {
            let mut block = Block::default();
            self.lettering.add(&mut block, area.name.clone(), (face, size, colour));
            self.lettering.add(&mut block, area.caption.clone(), (Face::Text, 10.5, colour));
            self.lettering.place(block, &mut seats, 12.0);
        }
    }

    pub fn write_beside(
        &mut self,
        text: &str,
        mark: Point,
        radius: f32,
        style: (Face, f32, Colour),
    ) -> Option<Rect> {
        let mut block = Block::default();
        self.lettering.add(&mut block, wrap(text, 20, 2), style);
        self.lettering.place_beside(block, mark, radius)
    }

    /// Writes a document's title by its dot, once.
    pub fn write_title(&mut self, document: DocId, radius: f32, style: (Face, f32, Colour)) {
        let Some(at) = self.pixel(document).filter(|&at| self.camera.bounds().holds(at)) else {
            return;
        };
        let Err(position) = self.titled.binary_search(&document) else { return };
        self.titled.insert(position, document);
        let title = &self.atlas.catalog().titles[document.index()];
        let area = self.write_beside(title, at, radius, style);
        self.targets.extend(area.map(|area| (area, document)));
    }
}
