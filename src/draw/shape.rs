//! The plain geometry that every painter understands.

use super::Colour;
use super::numbers::within;
use crate::som::Point;

/// Shorthand for a point.
pub(super) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

/// An upright rectangle.
#[derive(Debug, Clone, Copy, PartialEq, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Rect {
    /// The top left corner.
    pub min: Point,
    /// The bottom right corner.
    pub max: Point,
}

impl Rect {
    /// The rectangle of this size with `centre` in its middle.
    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        Self { min: centre, max: centre }.grown(width / 2.0, height / 2.0)
    }

    /// The rectangle with these opposite corners.
    pub fn between(a: Point, b: Point) -> Self {
        Self { min: point(a.x.min(b.x), a.y.min(b.y)), max: point(a.x.max(b.x), a.y.max(b.y)) }
    }

    /// This rectangle with a margin on each side.
    pub fn grown(self, x: f32, y: f32) -> Self {
        let Self { min, max } = self;
        Self { min: point(min.x - x, min.y - y), max: point(max.x + x, max.y + y) }
    }

    /// The middle.
    pub fn centre(self) -> Point {
        point((self.min.x + self.max.x) / 2.0, (self.min.y + self.max.y) / 2.0)
    }

    /// The point of it that is nearest to `at`.
    pub(super) fn nearest(self, at: Point) -> Point {
        point(within(at.x, self.min.x, self.max.x), within(at.y, self.min.y, self.max.y))
    }

    /// Whether two rectangles have a point in common.
    pub fn meets(self, other: Self) -> bool {
        let reaches = |a: Self, b: Self| a.min.x <= b.max.x && a.min.y <= b.max.y;
        reaches(self, other) && reaches(other, self)
    }

    /// Whether `at` is inside or on the edge.
    pub fn holds(self, at: Point) -> bool {
        self.min.x <= at.x && at.x <= self.max.x && self.min.y <= at.y && at.y <= self.max.y
    }
}

/// Any number of like things.
#[derive(Debug, Clone, PartialEq)]
pub enum Figure {
    /// Closed rings. A hole runs the other way round.
    Polygons(Vec<Vec<Point>>),
    /// Open lines.
    Lines(Vec<Vec<Point>>),
    /// Discs with these centres and one radius.
    Discs(Vec<Point>, f32),
}

/// A pen. Its measures are pixels at any zoom.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stroke {
    /// The line's width.
    pub width: f32,
    /// The length of a dash and of a gap, or 0 for a solid line.
    pub dash: f32,
}

/// A figure in one colour.
#[derive(Debug, Clone, PartialEq)]
pub struct Shape {
    /// What is drawn.
    pub figure: Figure,
    /// What it is drawn in.
    pub colour: Colour,
    /// The pen that traces it; with none it is filled.
    pub stroke: Option<Stroke>,
    /// The colour of a copy that is filled first, shifted by [`Shape::cast`].
    pub shadow: Option<Colour>,
}

impl Shape {
    /// How many pixels a shadow falls to the right and down, where a cell is `scale` pixels wide.
    pub fn cast(scale: f32) -> Point {
        let length = (0.024 * scale).min(2.2);
        point(0.6 * length, length)
    }
}

impl Figure {
    pub(super) fn is_empty(&self) -> bool {
        match self {
            Self::Polygons(all) | Self::Lines(all) => all.iter().all(Vec::is_empty),
            Self::Discs(centres, _) => centres.is_empty(),
        }
    }

    pub(super) fn filled(self, colour: Colour) -> Shape {
        Shape { figure: self, colour, stroke: None, shadow: None }
    }

    pub(super) fn stroked(self, colour: Colour, width: f32) -> Shape {
        self.dashed(colour, width, 0.0)
    }

    pub(super) fn dashed(self, colour: Colour, width: f32, dash: f32) -> Shape {
        Shape { figure: self, colour, stroke: Some(Stroke { width, dash }), shadow: None }
    }
}

/// Gathers things by their colours, since painters are quickest with one shape for each.
pub(super) fn by_colour<T>(things: impl Iterator<Item = (Colour, T)>) -> Vec<(Colour, Vec<T>)> {
    let mut groups: Vec<(Colour, Vec<T>)> = Vec::new();
    for (colour, thing) in things {
        match groups.binary_search_by_key(&colour, |it| it.0) {
            Ok(at) => groups[at].1.push(thing),
            Err(at) => groups.insert(at, (colour, vec![thing])),
        }
    }
    groups
}

/// One filled shape for each colour among the polygons.
pub(super) fn batch(polygons: impl Iterator<Item = (Colour, Vec<Point>)>) -> Vec<Shape> {
    let groups = by_colour(polygons).into_iter();
    groups.map(|(colour, rings)| Figure::Polygons(rings).filled(colour)).collect()
}

/// A kind of lettering.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Face {
    /// A bold serif, for the names of areas.
    Name,
    /// A plain sans-serif, for titles and notes.
    Text,
    /// A bold sans-serif, for what the reader asked about.
    Strong,
}

impl Face {
    /// The CSS weight and font families. They are all system fonts, so that nothing is downloaded.
    pub fn css(self) -> (u16, &'static str) {
        const SERIF: &str =
            "'Iowan Old Style',Charter,'Palatino Linotype',Palatino,P052,Georgia,serif";
        const SANS: &str = "-apple-system,'Segoe UI',Roboto,'Noto Sans',sans-serif";
        match self {
            Self::Name => (600, SERIF),
            Self::Text => (400, SANS),
            Self::Strong => (600, SANS),
        }
    }
}

/// One line of text, drawn over a halo in the colour of the paper.
#[derive(Debug, Clone, PartialEq)]
pub struct Label {
    /// The words.
    pub text: String,
    /// The middle of the line, in pixels.
    pub centre: Point,
    /// The kind of lettering.
    pub face: Face,
    /// The font size in pixels.
    pub size: f32,
    /// The colour of the letters.
    pub colour: Colour,
}

impl Label {
    /// The width of the stroke that makes the halo.
    pub const HALO: f32 = 3.0;
    /// The halo's opacity.
    pub const HALO_OPACITY: f32 = 0.72;

    /// Where the line's baseline lies.
    pub fn baseline(&self) -> f32 {
        self.centre.y + 0.34 * self.size
    }
}
