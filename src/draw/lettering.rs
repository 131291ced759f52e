//! Sets names on the map so that none overlaps another: the first to ask for a space gets it.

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

/// Breaks a text at spaces into at most `most` lines of about `length` letters and of like length,
/// and cuts off what does not fit.
pub(super) fn wrap(text: &str, length: usize, most: usize) -> Vec<String> {
    let letters = |text: &str| text.chars().count();
    let total = letters(text);
    let aim = total.div_ceil(total.div_ceil(length).clamp(1, most)).min(length);
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let full = lines.len() == most;
        match lines.last_mut() {
            // An ampersand ends a line and never starts one.
            Some(line) if full || word == "&" || letters(line) + letters(word) / 2 < aim => {
                line.extend([" ", word])
            }
            _ => lines.push(word.into()),
        }
    }
    for line in &mut lines {
        if let Some((end, _)) = line.char_indices().nth(length + length / 2) {
            line.truncate(line[..end].rfind(' ').unwrap_or(end));
            line.push('…');
        }
        // Without a right-to-left mark, closing punctuation would jump to the start of the line.
        if line.contains(|letter| ('\u{590}'..'\u{900}').contains(&letter))
            && line.ends_with([',', '…'])
        {
            line.push('\u{200f}');
        }
    }
    lines
}

/// Measured lines that are set together, one below the other.
#[derive(Default)]
pub(super) struct Block {
    lines: Vec<Label>,
    pub width: f32,
    pub height: f32,
}

/// The labels of one frame, and the space that they and other things have taken.
pub(super) struct Lettering<'a> {
    measure: Measure<'a>,
    bounds: Rect,
    /// The squares move with the map, so that panning does not change which labels fit.
    origin: Point,
    columns: usize,
    taken: Vec<bool>,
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
            labels: Vec::new(),
        }
    }

    /// Adds lines at the foot of a block.
    pub fn add(&mut self, block: &mut Block, lines: Vec<String>, style: (Face, f32, Colour)) {
        let (face, size, colour) = style;
        for text in lines {
            block.width = block.width.max((self.measure)(&text, face) * size);
            let centre = point(0.0, block.height + size * LEADING / 2.0);
            block.lines.push(Label { text, centre, face, size, colour });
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
        block: Block,
        centres: &mut dyn Iterator<Item = Point>,
        margin: f32,
    ) -> Option<Rect> {
        let mut areas = centres.map(|centre| Rect::around(centre, block.width, block.height));
        let area = areas.find(|&area| self.is_free(area))?;
        self.reserve(area.grown(margin, margin / 2.0));
        self.labels.extend(block.lines.into_iter().map(|line| Label {
            centre: point(area.min.x + block.width / 2.0, area.min.y + line.centre.y),
            ..line
        }));
        Some(area)
    }

    /// Sets a block next to a mark of this radius, on whichever side has room.
    pub fn place_beside(&mut self, block: Block, mark: Point, radius: f32) -> Option<Rect> {
        let gap = radius + SQUARE + 0.5;
        let (across, down) = (gap + block.width / 2.0, gap + block.height / 2.0);
        let aside = block.width / 2.0 - radius;
        let sides = [(0.0, down), (0.0, -down), (across, 0.0), (-across, 0.0)];
        let corners = [(aside, down), (-aside, down), (aside, -down), (-aside, -down)];
        let offsets = sides.into_iter().chain(corners);
        self.place(block, &mut offsets.map(|(x, y)| point(mark.x + x, mark.y + y)), 5.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_names_break_into_lines_of_like_length() {
        assert_eq!(wrap("Logic", 14, 2), ["Logic"]);
        assert_eq!(
            wrap("Partial differential equations", 18, 2),
            ["Partial differential", "equations"]
        );
        assert_eq!(wrap("", 14, 2), [""; 0]);
    }

    #[test]
    fn what_does_not_fit_is_cut_between_letters() {
        assert_eq!(wrap("one two three four five six", 6, 2), ["one two", "three…"]);
        assert_eq!(wrap(&"ש".repeat(50), 4, 2), ["שששששש…\u{200f}"]);
    }
}
