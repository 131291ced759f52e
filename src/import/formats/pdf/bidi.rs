//! Hebrew and Arabic. A PDF holds glyphs as they stand on the page, and not in the order of reading.

use unicode_bidi::{BidiClass, BidiInfo, Level, ParagraphBidiInfo, bidi_class};

use super::canvas::Glyph;

fn class(letters: &str) -> Option<BidiClass> {
    letters.chars().next().map(bidi_class)
}

fn reads_leftward(letters: &str) -> bool {
    !letters.is_ascii() && matches!(class(letters), Some(BidiClass::R | BidiClass::AL))
}

pub fn is_right_to_left(glyph: &Glyph) -> bool {
    reads_leftward(&glyph.letters)
}

pub fn is_mostly_right_to_left(glyphs: &[Glyph]) -> bool {
    is_majority(glyphs.iter().map(|it| &*it.letters))
}

fn is_majority<'a>(parts: impl Iterator<Item = &'a str>) -> bool {
    let letters = parts.filter(|it| it.starts_with(char::is_alphabetic));
    letters.map(|it| if reads_leftward(it) { 1 } else { -1 }).sum::<i32>() > 0
}

/// The glyphs of a line from left to right, each with the vowel points that stand on it.
pub fn as_seen(row: &[Glyph]) -> Vec<Glyph> {
    let place = |glyph: &Glyph| row[0].offset(glyph.start)[0];
    let (points, mut letters): (Vec<_>, Vec<_>) =
        row.iter().cloned().partition(|it| class(&it.letters) == Some(BidiClass::NSM));
    letters.sort_by(|a, b| (place(a) + a.width / 2.0).total_cmp(&(place(b) + b.width / 2.0)));
    for point in points {
        let after = letters.partition_point(|it| place(it) <= place(&point) + 0.1 * point.size);
        if let Some(letter) =
            letters.get_mut(after.saturating_sub(1)).filter(|it| it.letters.len() < 16)
        {
            letter.letters = format!("{}{}", letter.letters, point.letters).into();
        }
    }
    letters
}

/// The text of a line whose `parts` are given from left to right.
///
/// Unicode's algorithm turns the order of reading into the order seen by reversing runs, so applying
/// it to the order seen turns them back.
pub fn reading_order(parts: &[&str], is_page_right_to_left: bool) -> String {
    let parts = Vec::from_iter(parts.iter().copied().filter(|it| !it.is_empty()));
    // On a page of Hebrew, a line that starts in Hebrew may go on with a long English title.
    let rightmost = parts.iter().rfind(|it| it.starts_with(char::is_alphabetic));
    let is_leftward = is_majority(parts.iter().copied())
        || is_page_right_to_left && rightmost.is_some_and(|it| reads_leftward(it));
    let initials = String::from_iter(parts.iter().filter_map(|it| it.chars().next()));
    let level = if is_leftward { Level::rtl() } else { Level::ltr() };
    let levels =
        ParagraphBidiInfo::new(&initials, Some(level)).reordered_levels_per_char(0..initials.len());
    let order = BidiInfo::reorder_visual(&levels);
    let is_word =
        |at: Option<&usize>| at.is_some_and(|&it| parts[it].starts_with(char::is_alphanumeric));
    let mut text = String::new();
    for (place, &at) in order.iter().enumerate() {
        // Programs disagree on whether a mirrored bracket stands for its shape or its meaning, so
        // the word that it touches decides.
        let pair = [["(", ")"], ["[", "]"]].into_iter().find(|it| it.contains(&parts[at]));
        let before = place.checked_sub(1).and_then(|it| order.get(it));
        text.push_str(match (pair, is_word(before), is_word(order.get(place + 1))) {
            (Some([opening, _]), false, true) => opening,
            (Some([_, closing]), true, false) => closing,
            _ => parts[at],
        });
    }
    text
}
