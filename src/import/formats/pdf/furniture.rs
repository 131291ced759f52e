//! Page numbers, and the headers and footers that recur on every page.

use rustc_hash::{FxHashMap, FxHashSet};

use super::lines::PlacedLine;
use crate::import::formats::heading::{self, Line};

/// The lines of all pages, without page numbers, and with each running header or footer only once.
pub fn body(pages: Vec<Vec<PlacedLine>>) -> Vec<Line> {
    let mut counts = FxHashMap::<(String, i32), usize>::default();
    let key =
        |it: &PlacedLine| (it.line.text.replace(char::is_numeric, ""), it.height.round() as i32);
    for page in &pages {
        let margins = Margins::of(page);
        for line in page.iter().filter(|it| margins.hold(it)) {
            *counts.entry(key(line)).or_default() += 1;
        }
    }
    let (page_count, mut lines, mut seen) = (pages.len(), Vec::new(), FxHashSet::default());
    for mut page in pages {
        let margins = Margins::of(&page);
        // Word processors draw the footer before the text.
        let footer = page.iter().take_while(|it| it.height <= margins.bottom).count();
        page.rotate_left(footer);
        for placed in page {
            let text = &placed.line.text;
            let is_furniture = margins.hold(&placed) && {
                let recurs = 2 * counts[&key(&placed)] > page_count.max(2);
                is_page_number(text) || recurs && !seen.insert(key(&placed))
            };
            lines.extend((!is_furniture).then_some(placed.line));
        }
    }
    lines
}

fn is_page_number(text: &str) -> bool {
    let numbers = || text.split(|c: char| !c.is_numeric()).filter(|it| !it.is_empty());
    (1..=2).contains(&numbers().count())
        && numbers().all(|it| it.len() < 4)
        && heading::is_stock(text)
}

/// The heights of the first and last lines of a page.
struct Margins {
    top: f32,
    bottom: f32,
}

impl Margins {
    fn of(page: &[PlacedLine]) -> Self {
        let heights = || page.iter().map(|it| it.height);
        Self {
            top: heights().fold(f32::MIN, f32::max) - 2.0,
            bottom: heights().fold(f32::MAX, f32::min) + 2.0,
        }
    }

    fn hold(&self, line: &PlacedLine) -> bool {
        line.height >= self.top || line.height <= self.bottom
    }
}
