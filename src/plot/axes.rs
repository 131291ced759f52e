//! Axes, and the box that they span.

use super::{Anchor, Svg, path};

/// A scale with its title and marks.
#[derive(Debug, Clone)]
pub struct Axis {
    /// What it measures.
    pub title: &'static str,
    /// The values at its two ends.
    pub range: (f64, f64),
    /// The values to mark, and what to write there.
    pub ticks: Vec<(f64, String)>,
}

impl Axis {
    /// An axis with round marks that covers `least` to `most`.
    pub fn covering(
        title: &'static str,
        least: f64,
        most: f64,
        write: impl Fn(f64) -> String,
    ) -> Self {
        let span = (most - least).max(0.05);
        let unit = libm::exp10(libm::log10(span / 6.0).floor());
        let step = [1.0, 2.0, 5.0, 10.0]
            .into_iter()
            .map(|it| it * unit)
            .find(|it| span / it <= 6.0)
            .unwrap_or(span);
        let first = (least / step + 1e-9).floor();
        let last = (most / step - 1e-9).ceil().max(first + 1.0);
        let ticks =
            (first as i64..=last as i64).map(|it| (it as f64 * step, write(it as f64 * step)));
        Self { title, range: (first * step, last * step), ticks: ticks.collect() }
    }

    /// How far along the axis a value is, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        (value - self.range.0) / (self.range.1 - self.range.0)
    }
}

/// A count in few letters: 500, 2k, 1M.
pub(super) fn short(count: usize) -> String {
    match count {
        0..1000 => count.to_string(),
        1000..1_000_000 => format!("{}k", (count + 500) / 1000),
        _ => format!("{}M", (count + 500_000) / 1_000_000),
    }
}

/// Two axes in a picture.
#[derive(Debug, Clone)]
pub struct Axes {
    /// Across.
    pub x: Axis,
    /// Up.
    pub y: Axis,
    /// The left and right edges.
    pub across: (f64, f64),
    /// The bottom and top edges.
    pub up: (f64, f64),
}

impl Axes {
    /// Where a pair of values is in the picture.
    pub fn at(&self, x: f64, y: f64) -> (f64, f64) {
        let along = |(from, to): (f64, f64), share: f64| from + (to - from) * share;
        (along(self.across, self.x.share(x)), along(self.up, self.y.share(y)))
    }

    /// Draws the marks and titles, with faint rules across if `ruled`.
    pub fn draw(&self, svg: &mut Svg, ruled: bool) {
        let ((left, right), (bottom, top)) = (self.across, self.up);
        for (value, text) in &self.y.ticks {
            let y = self.at(0.0, *value).1;
            svg.stroke(
                &path([(left - 3.0, y), (if ruled { right } else { left }, y)]),
                "opacity=\".14\"",
            );
            svg.text((left - 6.0, y), Anchor::End, text);
        }
        let mut marks = path([(left, bottom), (right, bottom)]);
        for (value, text) in &self.x.ticks {
            let x = self.at(*value, 0.0).0;
            marks += &path([(x, bottom), (x, bottom + 4.0)]);
            svg.text((x, bottom + 13.0), Anchor::Middle, text);
        }
        svg.stroke(&marks, "opacity=\".5\"");
        svg.text(((left + right) / 2.0, bottom + 31.0), Anchor::Middle, self.x.title);
        svg.text((4.0, top - 15.0), Anchor::Start, self.y.title);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plot::percent;

    #[test]
    fn marks_are_round_and_cover_the_values_even_when_all_are_equal() {
        let marks = |least, most| {
            Axis::covering("", least, most, percent)
                .ticks
                .into_iter()
                .map(|it| it.1)
                .collect::<Vec<_>>()
        };
        assert_eq!(marks(0.05, 0.78), ["0%", "20%", "40%", "60%", "80%"]);
        assert_eq!(marks(0.5, 0.5), ["50%", "51%"]);
    }
}
