//! Recovers words, lines and paragraphs from where glyphs stand, since many programs write no spaces.

use super::bidi;
use super::canvas::Glyph;
use crate::import::formats::heading::Line;

/// A gap wider than this share of the type's size parts two words.
const WORD_GAP: f32 = 0.14;

/// A line, and where it is on its page.
pub struct PlacedLine {
    pub line: Line,
    /// How high its baseline is, in points.
    pub height: f32,
}

/// The lines that `glyphs` make, in the order in which they were drawn.
pub fn of_page(mut glyphs: Vec<Glyph>) -> Vec<PlacedLine> {
    // Bold is sometimes faked by drawing each glyph twice.
    glyphs.dedup_by(|next, glyph| {
        let is_near = |it: &f32| it.abs() < 0.25 * glyph.width;
        next.letters == glyph.letters && glyph.offset(next.start).iter().all(is_near)
    });
    turn_columns(&mut glyphs);
    let is_page_right_to_left = bidi::is_mostly_right_to_left(&glyphs);
    let mut rows = Vec::from_iter(glyphs.chunk_by(is_same_line));
    rows.retain(|row| row.iter().any(|it| !it.letters.trim().is_empty()));
    let widths = Vec::from_iter(rows.iter().map(|row| width(row)));
    let widest = widths.iter().copied().fold(0.0, f32::max);
    // A page may be turned, and its longest line shows which way is up.
    let [x, y] = rows.iter().max_by_key(|it| it.len()).map_or([1.0, 0.0], |it| it[0].direction);
    let mut lines = Vec::<PlacedLine>::new();
    for (number, row) in rows.iter().enumerate() {
        let text = match row.iter().any(bidi::is_right_to_left) {
            true => bidi::reading_order(&spaced(&bidi::as_seen(row)), is_page_right_to_left),
            false => spaced(row).concat(),
        };
        let mut line = Line { text: text.trim().to_owned(), size: size(row), separator: "\n\n" };
        if let Some(PlacedLine { line: above, .. }) = lines.last_mut() {
            let distance = rows[number - 1][0].offset(row[0].start)[1].abs();
            if distance <= 1.8 * line.size && (line.size - above.size).abs() <= 0.1 * line.size {
                line.separator =
                    wrap(&mut above.text, &line.text, widths[number - 1] > 0.85 * widest);
            }
        }
        lines.push(PlacedLine { line, height: row[0].start[1] * x - row[0].start[0] * y });
    }
    lines
}

/// What joins two lines of a paragraph. A word that the first line breaks loses its hyphen.
fn wrap(above: &mut String, below: &str, is_full: bool) -> &'static str {
    let word = above
        .strip_suffix(['-', '\u{2010}', '\u{ad}'])
        .filter(|it| it.ends_with(char::is_lowercase));
    if word.is_some() && below.starts_with(char::is_lowercase) {
        above.pop();
        ""
    } else if is_full && above.ends_with(is_unspaced) && below.starts_with(is_unspaced) {
        ""
    } else {
        "\n"
    }
}

/// Whether a character is Chinese or Japanese, whose lines break inside words and have no spaces.
fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{2e80}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ff9f}')
}

/// Gives upright characters that stand one below the other the direction of their column.
fn turn_columns(glyphs: &mut [Glyph]) {
    let is_below = |above: &Glyph, below: &Glyph| {
        let [along, across] = above.offset(below.start).map(|it| it / above.size);
        along.abs() < 0.1
            && (-1.3..-0.4).contains(&across)
            && above.letters.starts_with(is_unspaced)
    };
    for column in glyphs.chunk_by_mut(is_below).filter(|it| it.len() > 2) {
        for glyph in column {
            (glyph.direction, glyph.width) =
                ([glyph.direction[1], -glyph.direction[0]], glyph.size);
        }
    }
}

fn is_same_line(glyph: &Glyph, next: &Glyph) -> bool {
    let is_parallel =
        glyph.direction[0] * next.direction[0] + glyph.direction[1] * next.direction[1] > 0.7;
    is_parallel && glyph.offset(next.start)[1].abs() <= 0.7 * glyph.size.max(next.size)
}

fn width(row: &[Glyph]) -> f32 {
    row.last().map_or(0.0, |last| row[0].offset(last.start)[0].abs() + last.width)
}

/// The size of most of a line's letters.
fn size(row: &[Glyph]) -> f32 {
    median(row.iter().filter(|it| &*it.letters != " ").map(|it| it.size).collect())
}

fn median(mut values: Vec<f32>) -> f32 {
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f32::total_cmp).1 }
}

/// The letters of each glyph, with a space wherever a gap stands for one.
fn spaced(row: &[Glyph]) -> Vec<&str> {
    let gap = |[glyph, next]: &[Glyph; 2]| {
        (glyph.offset(next.start)[0] - glyph.width) / glyph.size.max(next.size)
    };
    // The letters of a heading may all be set apart.
    let is_letter = |it: &Glyph| it.letters.starts_with(char::is_alphabetic);
    let gaps = Vec::from_iter(row.array_windows().filter(|it| it.iter().all(is_letter)).map(gap));
    let tracking =
        Some(gaps).filter(|it| it.len() > 3).map(median).filter(|it| (0.0..0.5).contains(it));
    let mut parts = vec![&*row[0].letters];
    for pair @ [glyph, next] in row.array_windows() {
        let is_unspaced =
            glyph.letters.ends_with(is_unspaced) && next.letters.starts_with(is_unspaced);
        let least = if is_unspaced { 0.7 } else { WORD_GAP + tracking.unwrap_or_default() };
        if !(-2.0..=least).contains(&gap(pair)) && &*glyph.letters != " " && &*next.letters != " " {
            parts.push(" ");
        }
        parts.push(&next.letters);
    }
    parts
}
