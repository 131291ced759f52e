//! What is drawn on one page, and which of its glyphs a reader can see.

use std::rc::Rc;

use super::geometry::{Area, Point};

/// Red, green and blue, from 0 to 1.
pub type Color = [f32; 3];

/// Type smaller than this many points is a speck.
const SMALLEST_TYPE: f32 = 1.5;
/// Shapes thinner than this many points are rules and borders, which neither back nor cover text.
const THINNEST_SHAPE: f32 = 3.0;
/// Each glyph is compared with each shape. A page with more is a drawing, and keeps its largest.
const SHAPES: usize = 400;

#[derive(Clone)]
pub struct Glyph {
    /// What it stands for, which is empty if its font does not say.
    pub letters: Rc<str>,
    pub start: Point,
    /// A step of length 1 in the direction of writing.
    pub direction: Point,
    pub width: f32,
    pub size: f32,
    pub middle: Point,
    pub ink: Ink,
}

impl Glyph {
    /// How far `point` lies from the glyph's start, along the direction of writing and across it.
    pub fn offset(&self, point: Point) -> [f32; 2] {
        let ([x, y], [dx, dy]) = (self.direction, [0, 1].map(|i| point[i] - self.start[i]));
        [dx * x + dy * y, dy * x - dx * y]
    }

    /// Widens the glyph to take in `other`, if that is on the same line.
    fn absorb(&mut self, other: &Self) {
        let [along, across] = self.offset(other.start);
        if across.abs() < self.size && other.width > 0.0 {
            let back = along.min(0.0);
            self.width = self.width.max(along + other.width) - back;
            self.start = [0, 1].map(|i| self.start[i] + back * self.direction[i]);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    /// Painted, in this color if it is a plain one.
    Painted(Option<Color>),
    /// Not painted, as the recognised text of a scan is not.
    Clear,
    /// In a layer that is off, or outside the page or the clip.
    Absent,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fill {
    /// Nothing shows through. The color is given if it is a plain one.
    Solid(Option<Color>),
    /// A pattern, a gradient or a translucent color.
    Mixed,
    Picture,
}

struct Shape {
    area: Area,
    fill: Fill,
    /// How many glyphs were drawn before it.
    glyphs_before: usize,
}

#[derive(Default)]
pub struct Canvas {
    pub glyphs: Vec<Glyph>,
    shapes: Vec<Shape>,
}

impl Canvas {
    pub fn fill(&mut self, area: Area, fill: Fill) {
        if area.thickness() >= THINNEST_SHAPE {
            self.shapes.push(Shape { area, fill, glyphs_before: self.glyphs.len() });
        }
    }

    /// Draws a line of this `width` somewhere in `area`.
    pub fn stroke(&mut self, area: Area, width: f32) {
        if width >= THINNEST_SHAPE {
            self.fill(area.widened(width / 2.0), Fill::Mixed);
        }
    }

    /// Makes one glyph of those from `start` on, as of the parts of a ligature or a dotted letter.
    pub fn merge_from(&mut self, start: usize, letters: Rc<str>) {
        let Some([first, rest @ ..]) = self.glyphs.get_mut(start..) else { return };
        for glyph in rest {
            first.absorb(glyph);
        }
        first.letters = letters;
        self.glyphs.truncate(start + 1);
        let later = self.shapes.iter_mut().rev().take_while(|it| it.glyphs_before > start + 1);
        later.for_each(|it| it.glyphs_before = start + 1);
    }

    /// The glyphs that can be seen or that transcribe a scan, and whether any letters are left out.
    pub fn visible_glyphs(mut self) -> (Vec<Glyph>, bool) {
        let is_drawing = self.shapes.len() > SHAPES;
        if is_drawing {
            let mut sizes = Vec::from_iter(self.shapes.iter().map(|it| it.area.thickness()));
            let least = *sizes.select_nth_unstable_by(SHAPES, |a, b| b.total_cmp(a)).1;
            self.shapes.retain(|it| it.area.thickness() > least);
        }
        let is_transcript = |glyph: &Glyph| {
            let is_scan = |it: &Shape| it.fill == Fill::Picture && it.area.contains(glyph.middle);
            glyph.ink == Ink::Clear && self.shapes.iter().any(is_scan)
        };
        // A scan may bear a printed stamp or page number, but most of its text is recognised.
        let printed = self.glyphs.iter().filter(|it| matches!(it.ink, Ink::Painted(_))).count();
        let is_scan = self.glyphs.iter().filter(|it| is_transcript(it)).count() > printed;
        let (mut index, mut is_some_hidden) = (0, false);
        self.glyphs.retain(|glyph| {
            let is_kept = match glyph.ink {
                Ink::Painted(color) => {
                    let color = color.filter(|_| !is_drawing);
                    glyph.size >= SMALLEST_TYPE && stands_out(&self.shapes, glyph, index, color)
                }
                _ => is_scan && is_transcript(glyph),
            };
            index += 1;
            is_some_hidden |= !is_kept && glyph.letters.contains(char::is_alphanumeric);
            is_kept || glyph.ink != Ink::Absent && &*glyph.letters == " "
        });
        (self.glyphs, is_some_hidden)
    }
}

/// Whether the glyph drawn at `index` is neither painted over nor in the color of what lies behind.
fn stands_out(shapes: &[Shape], glyph: &Glyph, index: usize, color: Option<Color>) -> bool {
    let (mut backdrop, mut is_covered) = (Some([1.0; 3]), false);
    for shape in shapes.iter().filter(|it| it.area.contains(glyph.middle)) {
        let is_above = shape.glyphs_before > index;
        match shape.fill {
            Fill::Solid(_) if shape.area.is_exact && is_above => is_covered = true,
            Fill::Solid(color) if shape.area.is_exact => backdrop = color,
            // Some scanners draw the recognised text first, and then the scan over it.
            Fill::Picture => (backdrop, is_covered) = (None, false),
            _ if !is_above => backdrop = None,
            _ => {}
        }
    }
    let blends_in = |(a, b): (Color, Color)| (0..3).all(|i| (a[i] - b[i]).abs() < 0.02);
    !is_covered && !color.zip(backdrop).is_some_and(blends_in)
}
