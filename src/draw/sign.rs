//! The look of each kind of mark. The map and its keys draw them with the same code.

use serde::{Deserialize, Serialize};

use super::shape::point;
use super::{Colour, Figure, Palette, Shape};
use crate::som::Point;

/// A kind of mark. Kinds that appear together differ in shape as well as in colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Sign {
    /// Any document.
    Dot,
    /// The gap between two cells.
    Gap,
    /// The outline of selected cells.
    Selected,
    /// The open document.
    Current,
    /// A document that was found.
    Found,
    /// The arrow from a prerequisite.
    Before,
    /// The arrow to a follow-up.
    After,
    /// A route and its stops.
    Route,
    /// Where a pasted text lands.
    Landing,
    /// A starred document.
    Starred,
    /// A document that is marked as taken.
    Taken,
    /// A document that is open to a student.
    Open,
    /// One that is open on a condition.
    Conditional,
    /// One that one more document would open.
    OneAway,
    /// One that the student may no longer take.
    Excluded,
}

/// A five-pointed star and a tick, for a radius of 1.
const STAR: [(f32, f32); 10] = [
    (0.0, -1.14),
    (0.33, -0.46),
    (1.09, -0.36),
    (0.53, 0.17),
    (0.67, 0.93),
    (0.0, 0.56),
    (-0.67, 0.93),
    (-0.53, 0.17),
    (-1.09, -0.36),
    (-0.33, -0.46),
];
const TICK: [(f32, f32); 3] = [(-0.5, 0.03), (-0.13, 0.4), (0.5, -0.37)];

impl Sign {
    /// The width and the height in pixels of the picture that [`Self::sample`] fills.
    pub const SAMPLE: Point = point(20.0, 16.0);

    /// The mark as a key shows it, around a pixel.
    pub fn sample(self, palette: &Palette, at: Point) -> Vec<Shape> {
        let [left, right] = [-9.0, 9.0].map(|x| at + point(x, 0.0));
        let (mut shapes, radius) = match self {
            Self::Before | Self::After => return self.arrow(palette, left, right, 0.0),
            Self::Route => {
                (cased(palette, Figure::Lines(vec![vec![left, right]]), palette.accent, 3.0), 4.5)
            }
            Self::Dot => (Vec::new(), 1.8),
            Self::Found | Self::Open | Self::Conditional | Self::OneAway | Self::Excluded => {
                (Vec::new(), 4.0)
            }
            _ => (Vec::new(), 6.0),
        };
        shapes.extend(self.shapes(palette, &[at], radius));
        shapes
    }

    /// The mark around each of some pixels.
    pub(super) fn shapes(self, palette: &Palette, centres: &[Point], radius: f32) -> Vec<Shape> {
        let (paper, ink) = (palette.paper, palette.ink);
        let disc =
            |colour, share: f32| Figure::Discs(centres.to_vec(), share * radius).filled(colour);
        let stamp = |corners: &[(f32, f32)]| -> Vec<Vec<Point>> {
            let around =
                |&at: &Point| corners.iter().map(|it| at + point(it.0, it.1) * radius).collect();
            centres.iter().map(around).collect()
        };
        let hexagon = |x: f32, size: f32| {
            let corners =
                [(0.87, -0.5), (0.87, 0.5), (0.0, 1.0), (-0.87, 0.5), (-0.87, -0.5), (0.0, -1.0)];
            stamp(&corners.map(|it| (x + size * it.0, size * it.1)))
        };
        // Discs from the outermost in, on a casing of paper that shows them on any ground.
        let rings = |rings: &[(Colour, f32)]| -> Vec<Shape> {
            let casing = (radius > 1.5).then_some((paper, 1.25 + 0.6 / radius));
            casing.iter().chain(rings).map(|it| disc(it.0, it.1)).collect()
        };
        match self {
            Self::Dot => vec![disc(ink.faded(0.6), 1.0)],
            Self::Gap => {
                let pair = [hexagon(-0.9, 0.85), hexagon(0.9, 0.85)].concat();
                vec![Figure::Polygons(pair).filled(ink.faded(0.35))]
            }
            Self::Selected => vec![Figure::Polygons(hexagon(0.0, 1.1)).stroked(ink, 1.6)],
            Self::Current | Self::Before => rings(&[(palette.accent, 1.0)]),
            Self::Found => rings(&[(palette.found, 1.0)]),
            Self::After => rings(&[(ink, 1.0)]),
            Self::Route => rings(&[(palette.accent, 1.0), (paper, 0.45)]),
            Self::Landing => rings(&[(ink, 1.0), (paper, 0.7), (ink, 0.4)]),
            Self::Open => rings(&[(palette.open, 1.0)]),
            Self::Conditional => rings(&[(palette.open, 1.0), (paper, 0.68), (palette.open, 0.36)]),
            Self::OneAway => rings(&[(palette.one_away, 1.0), (paper, 0.58)]),
            Self::Excluded => {
                let strokes = [0.8, -0.8].map(|y| stamp(&[(-0.8, y), (0.8, -y)])).concat();
                vec![Figure::Lines(strokes).stroked(ink.faded(0.7), 0.4 * radius)]
            }
            Self::Taken => {
                let mut shapes = rings(&[(ink, 1.0)]);
                shapes.push(Figure::Lines(stamp(&TICK)).stroked(paper, 1.6));
                shapes
            }
            Self::Starred => {
                let stars = Figure::Polygons(stamp(&STAR));
                vec![stars.clone().filled(palette.star), stars.stroked(Colour::hex(0x3a2c08), 1.0)]
            }
        }
    }

    /// An arrow that stops `short` pixels before its end: dotted for [`Self::After`], and gently
    /// bowed if it is long.
    pub(super) fn arrow(self, palette: &Palette, from: Point, to: Point, short: f32) -> Vec<Shape> {
        const HEAD: f32 = 8.0;
        let (way, length) = (to - from, from.distance_squared(to).sqrt());
        if length <= short + HEAD {
            return Vec::new();
        }
        let bow = if length > 24.0 { 0.36 } else { 0.0 };
        let along =
            |share: f32| from + way * share + point(way.y, -way.x) * (bow * share * (1.0 - share));
        let (neck, tip) = (1.0 - (short + HEAD) / length, along(1.0 - short / length));
        let shaft =
            Figure::Lines(vec![(0..=24).map(|step| along(neck * step as f32 / 24.0)).collect()]);
        let colour = if self == Self::After { palette.ink.faded(0.8) } else { palette.accent };
        let mut shapes = match self {
            Self::After => vec![shaft.dashed(colour, 1.5, 3.0)],
            _ => cased(palette, shaft, colour, 2.0),
        };
        let base = along(neck);
        let barb = point(tip.y - base.y, base.x - tip.x) * 0.45;
        shapes.push(Figure::Polygons(vec![vec![tip, base + barb, base - barb]]).filled(colour));
        shapes
    }
}

/// A line on a casing of paper, which shows on any ground.
pub(super) fn cased(palette: &Palette, figure: Figure, colour: Colour, width: f32) -> Vec<Shape> {
    vec![
        figure.clone().stroked(palette.paper.faded(0.75), width + 2.5),
        figure.stroked(colour, width),
    ]
}
