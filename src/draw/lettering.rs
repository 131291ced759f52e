//! Sets names on the map so that none overlaps another: the first to ask for a space gets it.

use super::numbers::within;
use super::shape::point;
use super::{Camera, Colour, Face, Label, Rect};
use crate::som::Point;

/// The width of a line of text at a font size of 1.
pub type Measure<'a> = &'a mut dyn FnMut(&str, Face) -> f32;

/// A generous [`Measure`] for when no fonts are at hand.
pub fn estimate_width(text: &str, face: Face) -> f32 {
    let width = |letter: char| match letter {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | '\'' => 0.32,
        'm' | 'w' | 'M' | 'W' => 0.92,
        '\u{2e80}'.. => 1.0,
        _ if letter.is_uppercase() => 0.72,
        _ => 0.57,
    };
    text.chars().map(width).sum::<f32>() * if face == Face::Text { 1.0 } else { 1.05 }
}

/// The distance between lines, in font sizes.
const LEADING: f32 = 1.16;
/// The side in pixels of the squares in which taken space is recorded.
const SQUARE: f32 = 3.0;

/// Measured lines that are set together, one below the other.
#[derive(Default)]
pub(super) struct Block {
    lines: Vec<Label>,
    pub width: f32,
    pub height: f32,
}

impl Block {
    pub fn around(&self, centre: Point) -> Rect {
        Rect::around(centre, self.width, self.height)
    }
}

/// The labels of one frame, and the space that they and other things have taken.
pub(super) struct Lettering<'a> {
    measure: Measure<'a>,
    bounds: Rect,
    /// The squares move with the map, so that panning does not change which labels fit.
    origin: Point,
    columns: usize,
    taken: Vec<bool>,
    /// Where blocks stand, without their margins.
    blocks: Vec<Rect>,
    pub labels: Vec<Label>,
}

impl<'a> Lettering<'a> {
    pub fn new(camera: Camera, measure: Measure<'a>) -> Self {
        let origin = |offset: f32| offset - (offset / SQUARE).ceil() * SQUARE;
        let squares = |pixels: f32| (pixels / SQUARE) as usize + 3;
        let columns = squares(camera.width);
        Self {
            measure,
            bounds: camera.bounds(),
            origin: point(origin(camera.x), origin(camera.y)),
            columns,
            taken: vec![false; columns * squares(camera.height)],
            blocks: Vec::new(),
            labels: Vec::new(),
        }
    }

    /// Adds lines at the foot of a block.
    pub fn add(&mut self, block: &mut Block, lines: &[String], style: (Face, f32, Colour)) {
        let (face, size, colour) = style;
        for text in lines {
            block.width = block.width.max((self.measure)(text, face) * size);
            let centre = point(0.0, block.height + size * LEADING / 2.0);
            block.lines.push(Label { text: text.clone(), centre, face, size, colour });
            block.height += size * LEADING;
        }
    }

    /// The runs of squares that an area touches.
    fn squares(&self, area: Rect) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let (columns, rows) = (self.columns, self.taken.len() / self.columns);
        let column = |x: f32| (((x - self.origin.x) / SQUARE) as usize).min(columns - 1);
        let row = |y: f32| (((y - self.origin.y) / SQUARE) as usize).min(rows - 1);
        let (left, right) = (column(area.min.x), column(area.max.x) + 1);
        (row(area.min.y)..row(area.max.y) + 1).map(move |y| y * columns + left..y * columns + right)
    }

    /// Keeps later labels out of an area.
    pub fn reserve(&mut self, area: Rect) {
        self.squares(area).for_each(|run| self.taken[run].fill(true));
    }

    /// Whether an area is in sight and nothing has taken any of it.
    pub fn is_free(&self, area: Rect) -> bool {
        self.bounds.holds(area.min)
            && self.bounds.holds(area.max)
            && !self.squares(area).any(|run| self.taken[run].contains(&true))
    }

    /// Sets a block on the first centre where it fits, with `margin` kept clear around it.
    pub fn place(
        &mut self,
        block: &Block,
        centres: &mut dyn Iterator<Item = Point>,
        margin: f32,
    ) -> Option<Rect> {
        let centre = centres.map(|it| block.around(it)).find(|&it| self.is_free(it))?.centre();
        Some(self.set(block, centre, margin))
    }

    /// Sets a block whether or not there is room.
    pub fn set(&mut self, block: &Block, centre: Point, margin: f32) -> Rect {
        let area = block.around(centre);
        self.reserve(area.grown(margin, margin / 2.0));
        self.blocks.push(area);
        self.labels.extend(block.lines.iter().map(|line| Label {
            centre: point(centre.x, area.min.y + line.centre.y),
            ..line.clone()
        }));
        area
    }

    /// Sets a block next to a mark of this radius, on whichever side has room.
    pub fn place_beside(&mut self, block: &Block, mark: Point, radius: f32) -> Option<Rect> {
        let gap = radius + SQUARE + 0.5;
        let (across, down) = (gap + block.width / 2.0, gap + block.height / 2.0);
        let aside = block.width / 2.0 - radius;
        let sides = [(0.0, down), (0.0, -down), (across, 0.0), (-across, 0.0)];
        let corners = [(aside, down), (-aside, down), (aside, -down), (-aside, -down)];
        let offsets = sides.into_iter().chain(corners);
        self.place(block, &mut offsets.map(|(x, y)| point(mark.x + x, mark.y + y)), 5.0)
    }

    /// Sets a block further from a mark, where a line can lead to it that crosses no other block.
    /// Returns its place and that line.
    pub fn place_afar(
        &mut self,
        block: &Block,
        mark: Point,
        radius: f32,
    ) -> Option<(Rect, Vec<Point>)> {
        const WAYS: [(f32, f32); 3] = [(0.87, -0.5), (0.5, -0.87), (1.0, 0.0)];
        let along =
            |end: Point| (0..=16).map(move |step| mark + (end - mark) * (step as f32 / 16.0));
        for distance in [22.0, 32.0, 44.0, 60.0, 80.0, 104.0, 132.0, 170.0, 220.0] {
            for (x, y) in WAYS.iter().flat_map(|&(x, y)| [(x, y), (-y, x), (-x, -y), (y, -x)]) {
                let end = mark + point(x, y) * distance;
                // The block lies wholly beyond the line's end, on the side that the line points to.
                let beyond = |way: f32, length: f32| within(2.0 * way, -1.0, 1.0) * length / 2.0;
                let centre = end + point(beyond(x, block.width + 4.0), beyond(y, block.height));
                // The mark itself may hold a block, as a numbered one does.
                let mut outside =
                    along(end).filter(|at| at.distance_squared(mark) > radius * radius);
                if outside.any(|at| self.blocks.iter().any(|it| it.holds(at))) {
                    continue;
                }
                if let Some(area) = self.place(block, &mut [centre].into_iter(), 5.0) {
                    along(end).for_each(|at| self.reserve(Rect::around(at, 2.0, 2.0)));
                    return Some((area, vec![mark + point(x, y) * radius, end]));
                }
            }
        }
        None
    }
}
