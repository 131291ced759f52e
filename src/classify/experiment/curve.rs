//! Accuracy as a function of vocabulary size.

use ndarray::{Array2, ArrayView2};
use serde::Serialize;

use crate::plot::Series;

/// One classifier's accuracy at each vocabulary size.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Curve {
    /// The vocabulary sizes, ascending. There is at least one.
    pub sizes: Vec<usize>,
    /// The mean accuracy over the folds.
    pub accuracy: Vec<f64>,
    /// The standard deviation over the folds or, for one test set, the accuracy's standard error.
    pub spread: Vec<f64>,
}

impl Curve {
    /// The curve of `accuracy`, which is folds by sizes, measured on this many documents.
    pub(super) fn new(sizes: &[usize], accuracy: ArrayView2<f64>, tested: usize) -> Self {
        let folds = accuracy.nrows() as f64;
        let summaries = accuracy.columns().into_iter().map(|column| {
            let mean = column.iter().sum::<f64>() / folds;
            let squares: f64 = column.iter().map(|it| (it - mean) * (it - mean)).sum();
            let variance = if folds > 1.0 {
                squares / (folds - 1.0)
            } else {
                mean * (1.0 - mean) / tested as f64
            };
            (mean, variance.sqrt())
        });
        let (accuracy, spread) = summaries.unzip();
        Self { sizes: sizes.to_vec(), accuracy, spread }
    }

    /// The smallest size with the highest accuracy, and that accuracy.
    pub fn peak(&self) -> (usize, f64) {
        self.points().fold((0, -1.0), |best, it| if it.1 > best.1 { it } else { best })
    }

    /// The position of the knee: the smallest size that has nine tenths of the rise from `baseline`
    /// to the peak.
    pub fn knee(&self, baseline: f64) -> usize {
        let peak = self.peak().1;
        self.accuracy.iter().position(|&it| it >= peak - 0.1 * (peak - baseline)).unwrap_or(0)
    }

    /// Each size and its accuracy.
    pub fn points(&self) -> impl Iterator<Item = (usize, f64)> {
        self.sizes.iter().copied().zip(self.accuracy.iter().copied())
    }

    /// The mean by which it is above `other`, over the sizes that both have.
    pub fn lead_over(&self, other: &Self) -> f64 {
        let leads: Vec<f64> = self
            .points()
            .zip(other.points())
            .filter(|(a, b)| a.0 == b.0)
            .map(|(a, b)| a.1 - b.1)
            .collect();
        leads.iter().sum::<f64>() / leads.len().max(1) as f64
    }

    /// The curve as far as `size`, as a line to plot.
    pub(super) fn series<'a>(&'a self, name: &'a str, size: usize) -> Series<'a> {
        let sizes = &self.sizes[..self.sizes.partition_point(|&it| it <= size)];
        Series { name, sizes, values: &self.accuracy, spreads: &self.spread, ringed: None }
    }
}

/// The curves of k-NN for k = 1, 2, and so on.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct NeighbourGrid(pub Vec<Curve>);

impl NeighbourGrid {
    /// The most neighbours that the report tried.
    pub const MAX_K: usize = 70;

    /// The curve for `k` neighbours.
    pub fn of(&self, k: usize) -> &Curve {
        &self.0[k - 1]
    }

    /// The smallest k whose peak is highest.
    pub fn best_k(&self) -> usize {
        (1..=self.0.len())
            .fold(1, |best, k| if self.of(k).peak().1 > self.of(best).peak().1 { k } else { best })
    }

    /// The accuracies, sizes by k.
    pub fn table(&self) -> Array2<f64> {
        let sizes = self.0.first().map_or(0, |it| it.sizes.len());
        Array2::from_shape_fn((sizes, self.0.len()), |(size, k)| self.0[k].accuracy[size])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_has_the_mean_and_deviation_of_its_folds_and_a_knee_before_its_peak() {
        let folds = ndarray::array![[0.25, 0.5, 0.75], [0.25, 0.75, 0.75], [0.25, 1.0, 0.84]];
        let curve = Curve::new(&[1, 10, 100], folds.view(), 30);
        assert_eq!((curve.accuracy[1], curve.spread[1]), (0.75, 0.25));
        assert_eq!((curve.peak().0, curve.knee(0.2), curve.knee(0.7)), (100, 1, 2));
    }
}
