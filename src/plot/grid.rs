//! Accuracy over vocabulary size and number of neighbours: as a heat map, smoothed, and as a surface.

use ndarray::ArrayView2;

use super::axes::short;
use super::{Anchor, Axes, Axis, Svg, path, percent};

const HEIGHT: f64 = 330.0;
/// The steps of the colour scale.
const LEVELS: usize = 32;
/// The samples along each side of the smoothed map.
const SMOOTH_SAMPLES: usize = 170;

/// A table of accuracies.
#[derive(Debug, Clone, Copy)]
pub struct GridPlot<'a> {
    /// The vocabulary sizes, ascending.
    pub sizes: &'a [usize],
    /// Sizes by neighbours; the first column is for one neighbour.
    pub values: ArrayView2<'a, f64>,
    /// The accuracy of naming the commonest label.
    pub baseline: f64,
}

fn level(scale: &Axis, value: f64) -> usize {
    ((scale.share(value) * LEVELS as f64) as usize).min(LEVELS - 1)
}

fn colour(level: usize) -> String {
    format!("#{:x}", colorous::VIRIDIS.eval_rational(level, LEVELS))
}

impl GridPlot<'_> {
    fn scale(&self) -> Axis {
        let (least, most) =
            self.values.fold((self.baseline, self.baseline), |(a, b), &it| (a.min(it), b.max(it)));
        Axis::covering("Accuracy", least, most, percent)
    }

    /// The sizes are evenly spaced, and every other one is marked.
    fn size_ticks(&self, every: usize) -> Vec<(f64, String)> {
        self.sizes
            .iter()
            .enumerate()
            .step_by(every)
            .map(|(at, &size)| (at as f64, short(size)))
            .collect()
    }

    fn k_ticks(&self, every: usize) -> Vec<(f64, String)> {
        let ks = [1].into_iter().chain((every..=self.values.ncols()).step_by(every));
        ks.map(|k| ((k - 1) as f64, k.to_string())).collect()
    }

    /// The value between entries, by bilinear interpolation.
    fn between(&self, size: f64, k: f64) -> f64 {
        let ends = |at: f64, count: usize| {
            let at = at.clamp(0.0, (count - 1) as f64);
            [(at as usize, 1.0 - at.fract()), ((at as usize + 1).min(count - 1), at.fract())]
        };
        let (sizes, ks) = (ends(size, self.values.nrows()), ends(k, self.values.ncols()));
        sizes.iter().flat_map(|a| ks.map(|b| a.1 * b.1 * self.values[(a.0, b.0)])).sum()
    }

    /// A cell for each entry or, if `smooth`, the bilinear interpolation between them.
    pub fn heat_map(&self, description: &str, smooth: bool) -> String {
        let (sizes, ks) = self.values.dim();
        let axes = Axes {
            x: Axis {
                title: "Vocabulary size",
                range: (-0.5, sizes as f64 - 0.5),
                ticks: self.size_ticks(2),
            },
            y: Axis {
                title: "Neighbours",
                range: (-0.5, ks as f64 - 0.5),
                ticks: self.k_ticks(10),
            },
            across: (32.0, Svg::WIDTH - 70.0),
            up: (HEIGHT - 42.0, 28.0),
        };
        let (columns, rows) = if smooth { (SMOOTH_SAMPLES, SMOOTH_SAMPLES) } else { (sizes, ks) };
        let middle = |at: usize, samples: usize, entries: usize| {
            (at as f64 + 0.5) * entries as f64 / samples as f64 - 0.5
        };
        // One path for each level, made of upright runs of samples.
        let (scale, mut paths) = (self.scale(), vec![String::new(); LEVELS]);
        for column in 0..columns {
            let value = |row| self.between(middle(column, columns, sizes), middle(row, rows, ks));
            let levels: Vec<usize> = (0..rows).map(|row| level(&scale, value(row))).collect();
            let mut row = 0;
            for run in levels.chunk_by(|a, b| a == b) {
                paths[run[0]] += &format!("M{column} {row}h1v{}h-1z", run.len());
                row += run.len();
            }
        }
        let mut svg = Svg::new(HEIGHT, description);
        let ((left, right), (bottom, top)) = (axes.across, axes.up);
        let (wide, high) = ((right - left) / columns as f64, (top - bottom) / rows as f64);
        svg.add(format_args!("<g transform=\"matrix({wide:.4} 0 0 {high:.4} {left} {bottom})\" shape-rendering=\"crispEdges\">"));
        for (level, path) in paths.iter().enumerate().filter(|it| !it.1.is_empty()) {
            svg.add(format_args!("<path fill=\"{}\" d=\"{path}\"/>", colour(level)));
        }
        svg.add(format_args!("</g>"));
        axes.draw(&mut svg, false);
        self.colour_bar(&mut svg, &scale, axes.up);
        svg.finish()
    }

    fn colour_bar(&self, svg: &mut Svg, scale: &Axis, (bottom, top): (f64, f64)) {
        let (left, step) = (Svg::WIDTH - 54.0, (bottom - top) / LEVELS as f64);
        for level in 0..LEVELS {
            let (y, fill) = (bottom - step * level as f64, colour(level));
            let height = bottom - top - step * level as f64;
            svg.add(format_args!(
                "<path d=\"M{left} {y:.1}h12v-{height:.1}h-12z\" fill=\"{fill}\"/>"
            ));
        }
        let height = |value| bottom + (top - bottom) * scale.share(value);
        scale
            .ticks
            .iter()
            .for_each(|(value, text)| svg.text((left + 17.0, height(*value)), Anchor::Start, text));
        svg.add(format_args!(
            "<path d=\"M{left} {:.1}l-9-5v10z\" fill=\"currentColor\"/>",
            height(self.baseline)
        ));
        svg.text((Svg::WIDTH - 4.0, top - 15.0), Anchor::End, scale.title);
    }

    /// The table as a landscape, with the baseline on its back walls.
    pub fn surface(&self, description: &str) -> String {
        let (scale, (sizes, ks)) = (self.scale(), self.values.dim());
        let (last_size, last_k) = ((sizes - 1).max(1) as f64, (ks - 1).max(1) as f64);
        // The near corner has the fewest terms and neighbours. Sizes run to the right, and k to the left.
        let at = |size: f64, k: f64, value: f64| {
            let (size, k) = (size / last_size, k / last_k);
            (
                180.0 + 235.0 * size - 135.0 * k,
                HEIGHT - 30.0 - 52.0 * size - 72.0 * k - 165.0 * scale.share(value),
            )
        };
        let (mut svg, floor) = (Svg::new(HEIGHT, description), scale.range.0);
        let walls = |value| {
            path([at(0.0, last_k, value), at(last_size, last_k, value), at(last_size, 0.0, value)])
        };
        for (value, text) in &scale.ticks {
            svg.stroke(&walls(*value), "opacity=\".16\"");
            let (x, y) = at(0.0, last_k, *value);
            svg.text((x - 6.0, y), Anchor::End, text);
        }
        svg.stroke(&walls(self.baseline), "stroke-dasharray=\"4 4\" opacity=\".7\"");
        let front = [at(0.0, last_k, floor), at(0.0, 0.0, floor), at(last_size, 0.0, floor)];
        svg.stroke(&path(front), "opacity=\".5\"");
        let mut steps: Vec<f64> = [0, 1, 2]
            .into_iter()
            .chain((4..ks).step_by(5))
            .filter(|&it| it < ks)
            .map(|it| it as f64)
            .collect();
        steps.reverse();
        for (pair, size) in steps
            .array_windows::<2>()
            .flat_map(|pair| (1..sizes).rev().map(move |size| (pair, size as f64)))
        {
            let corners =
                [(size, pair[0]), (size - 1.0, pair[0]), (size - 1.0, pair[1]), (size, pair[1])];
            let mean = corners.iter().map(|&(size, k)| self.between(size, k)).sum::<f64>() / 4.0;
            let outline = path(corners.map(|(size, k)| at(size, k, self.between(size, k))));
            let fill = colour(level(&scale, mean));
            svg.add(format_args!("<path d=\"{outline}Z\" fill=\"{fill}\" stroke=\"#000\" stroke-opacity=\".22\" stroke-width=\".6\"/>"));
        }
        for (size, text) in self.size_ticks(3) {
            let (x, y) = at(size, 0.0, floor);
            svg.text((x + 5.0, y + 11.0), Anchor::Middle, &text);
        }
        for (k, text) in self.k_ticks(20) {
            let (x, y) = at(0.0, k, floor);
            svg.text((x - 7.0, y + 8.0), Anchor::End, &text);
        }
        svg.text((350.0, HEIGHT - 22.0), Anchor::Middle, "Vocabulary size");
        svg.text((62.0, HEIGHT - 32.0), Anchor::Middle, "Neighbours");
        svg.text((4.0, at(0.0, last_k, scale.range.1).1 - 22.0), Anchor::Start, scale.title);
        svg.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn smoothing_keeps_the_entries_and_averages_between_them() {
        let values = ndarray::array![[0.0, 0.5], [0.25, 1.0]];
        let plot = GridPlot { sizes: &[1, 2], values: values.view(), baseline: 0.1 };
        assert_eq!(
            [plot.between(1.0, 0.0), plot.between(0.5, 0.5), plot.between(9.0, 9.0)],
            [0.25, 0.4375, 1.0]
        );
    }
}
