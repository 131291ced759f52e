//! Accuracy against vocabulary size.

use super::axes::short;
use super::{Anchor, Axes, Axis, Svg, path, percent};

const HEIGHT: f64 = 330.0;
/// Series differ in their dashes as well as in colour.
const DASHES: [&str; 5] = ["none", "none", "7 3", "2 3", "9 3 2 3"];

/// One line.
#[derive(Debug, Clone, Copy)]
pub struct Series<'a> {
    /// What the legend calls it.
    pub name: &'a str,
    /// The vocabulary sizes, ascending.
    pub sizes: &'a [usize],
    /// The accuracy at each.
    pub values: &'a [f64],
    /// How far its band reaches above and below at each.
    pub spreads: &'a [f64],
    /// The position of a size to ring.
    pub ringed: Option<usize>,
}

impl Series<'_> {
    /// Its points, moved up by this many spreads.
    fn points(&self, spreads: f64) -> impl DoubleEndedIterator<Item = (f64, f64)> {
        let value = move |at: usize| (self.values[at] + spreads * self.spreads[at]).clamp(0.0, 1.0);
        (0..self.sizes.len()).map(move |at| (libm::log10(self.sizes[at].max(1) as f64), value(at)))
    }
}

/// Lines with their bands, over a logarithmic axis of sizes, and the baseline.
pub fn accuracy_plot(description: &str, series: &[Series], baseline: f64) -> String {
    let mut svg = Svg::new(HEIGHT, description);
    let legend_end = legend(&mut svg, series);
    let reached = || series.iter().flat_map(|it| it.points(-1.0).chain(it.points(1.0)));
    let (least, most) =
        reached().fold((baseline, baseline), |(a, b), it| (a.min(it.1), b.max(it.1)));
    let decades = reached().map(|it| it.0).fold(1.0, f64::max);
    let ticks = (0..=decades as u32).map(|it| (f64::from(it), short(10usize.pow(it)))).collect();
    let axes = Axes {
        x: Axis { title: "Vocabulary size", range: (0.0, decades), ticks },
        y: Axis::covering("Accuracy", least, most, percent),
        across: (44.0, Svg::WIDTH - 16.0),
        up: (HEIGHT - 42.0, legend_end + 42.0),
    };
    axes.draw(&mut svg, true);
    let (start, end) = (axes.at(0.0, baseline), axes.at(decades, baseline));
    let (key, y) = (end.0 - 138.0, axes.up.1 - 15.0);
    let dashes = path([start, end]) + &path([(key - 25.0, y), (key - 5.0, y)]);
    svg.stroke(&dashes, "stroke-dasharray=\"4 4\" opacity=\".7\"");
    svg.text((key, y), Anchor::Start, &format!("Commonest label, {}", percent(baseline)));
    let place = |(x, y)| axes.at(x, y);
    for (number, it) in series.iter().enumerate().rev() {
        svg.in_colour(number, |svg| {
            let band = path(it.points(1.0).chain(it.points(-1.0).rev()).map(place));
            svg.add(format_args!("<path d=\"{band}Z\" fill=\"currentColor\" opacity=\".11\"/>"));
            line(svg, number, &path(it.points(0.0).map(place)));
            svg.dots(it.points(0.0).map(place), 4.0, 1.0);
            if let Some((x, y)) = it.ringed.and_then(|at| it.points(0.0).map(place).nth(at)) {
                svg.add(format_args!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"7\" stroke=\"currentColor\" stroke-width=\"2\"/>"));
            }
        });
    }
    svg.finish()
}

fn line(svg: &mut Svg, number: usize, path: &str) {
    let width = if number == 0 { 2.6 } else { 1.7 };
    svg.stroke(
        path,
        &format!("stroke-width=\"{width}\" stroke-dasharray=\"{}\"", DASHES[number % DASHES.len()]),
    );
}

/// Returns the height of its last row.
fn legend(svg: &mut Svg, series: &[Series]) -> f64 {
    const LETTER_WIDTH: f64 = 6.8;
    let (mut x, mut y) = (4.0, 10.0);
    for (number, it) in series.iter().enumerate() {
        let width = 26.0 + LETTER_WIDTH * it.name.len() as f64;
        if x + width > Svg::WIDTH {
            (x, y) = (4.0, y + 17.0);
        }
        svg.in_colour(number, |svg| line(svg, number, &path([(x, y), (x + 20.0, y)])));
        svg.text((x + 25.0, y), Anchor::Start, it.name);
        x += width + 10.0;
    }
    y
}
