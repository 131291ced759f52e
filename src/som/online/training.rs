//! The online rule: m ← m + rate(t)·h(cell, winner, t)·(x − m), from small random weights.
//!
//! Time is counted in rounds of a few samples for each cell. The radius shrinks over the first
//! rounds, the rate falls for ever, and training ends when a round hardly moves the weights.

use multiversion::multiversion;
use ndarray::{Array2, ArrayView2, Axis};

use super::codebook::{distance_squared, offset, winner};
use super::{Codebook, Grid, Neighbourhood, SomOptions};
use crate::Result;
use crate::error::{OptionError, VectorError};
use crate::ids::CellId;
use crate::random::Random;
use crate::som::{Lattice, Point, gaussian};

/// The rounds over which the radius falls to its last value.
const ORDERING_ROUNDS: usize = 60;
/// The rounds in which the rate halves.
const HALF_LIFE: f32 = 16.0;
/// The vectors on which the error is measured after each round.
const PROBES: usize = 256;
/// The most weights in a codebook.
const MAX_WEIGHTS: usize = 1 << 26;
/// Sums of squares of larger values could overflow.
const MAX_VALUE: f32 = 1e15;

/// A map in training.
///
/// ```
/// use hexatlas::som::{OnlineSom, SomOptions};
///
/// let points = ndarray::Array2::from_shape_fn((100, 2), |(at, axis)| [at % 10, at / 10][axis] as f32);
/// let mut som = OnlineSom::new(points, &SomOptions::default())?;
/// while !som.step(1000) {}
/// assert!(som.errors().last() < som.errors().first());
/// # Ok::<(), hexatlas::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct OnlineSom {
    vectors: Array2<f32>,
    probes: Array2<f32>,
    codebook: Codebook,
    centres: Vec<Point>,
    random: Random,
    first_rate: f32,
    first_radius: f32,
    /// The mean distance that a round must move the weights for training to go on.
    least_movement: f32,
    round_length: usize,
    samples: usize,
    /// The weights when the round began.
    before: Array2<f32>,
    errors: Vec<f32>,
    settled: bool,
}

impl OnlineSom {
    /// An untrained map of the rows of `vectors`, in which NaN marks a missing value.
    pub fn new(vectors: Array2<f32>, options: &SomOptions) -> Result<Self> {
        let (count, dimensions) = vectors.dim();
        if vectors.iter().all(|value| value.is_nan()) {
            return Err(VectorError::NoNumbers.into());
        }
        if let Some(((row, _), value)) = vectors.indexed_iter().find(|it| it.1.abs() > MAX_VALUE) {
            return Err(VectorError::ValueTooLarge {
                vector: row + 1,
                found: *value,
                most: MAX_VALUE,
            }
            .into());
        }
        let usual = ((5.0 * (count as f32).sqrt()) as usize).min(count).max(4);
        let lattice = Lattice::sized(options.rows, options.cols, usual)?;
        let cells = lattice.cell_count();
        OptionError::unless_within(
            "cells × dimensions",
            cells.saturating_mul(dimensions),
            1..=MAX_WEIGHTS,
        )?;
        let (first_rate, tolerance) =
            (options.rate.unwrap_or(0.3), options.tolerance.unwrap_or(0.002));
        let first_radius =
            options.radius.unwrap_or(lattice.rows().max(lattice.cols()) as f32 / 2.0);
        OptionError::unless_within("rate", first_rate, 0.001..=1.0)?;
        OptionError::unless_within("radius", first_radius, 0.1..=Lattice::MAX_CELLS as f32)?;
        OptionError::unless_within("tolerance", tolerance, 0.000_001..=1.0)?;

        let mut random = Random::new(options.seed.unwrap_or_default());
        let moments = moments(vectors.view());
        let weights = Array2::from_shape_fn((cells, dimensions), |(_, at)| {
            moments[at].0 + 0.2 * moments[at].1 * (random.unit() - 0.5)
        });
        let spread = moments.iter().map(|it| it.1 * it.1).sum::<f32>().sqrt();
        let mut rows: Vec<usize> = (0..count).collect();
        random.shuffle(&mut rows);
        let grid = Grid { lattice, topology: options.topology };
        let mut som = Self {
            probes: vectors.select(Axis(0), &rows[..count.min(PROBES)]),
            vectors,
            before: weights.clone(),
            codebook: Codebook { grid, neighbourhood: options.neighbourhood, weights },
            centres: lattice.cells().map(|cell| grid.centre(cell)).collect(),
            random,
            first_rate,
            first_radius,
            least_movement: tolerance * spread,
            round_length: (count / 4).clamp(2 * cells, 5 * cells).max(200),
            samples: 0,
            errors: Vec::new(),
            settled: false,
        };
        som.measure();
        Ok(som)
    }

    /// Learns from up to `samples` more vectors, and says whether the weights have settled. The
    /// result does not depend on how training is cut into steps.
    pub fn step(&mut self, mut samples: usize) -> bool {
        while samples > 0 && !self.settled {
            let run = samples.min(self.round_length - self.samples % self.round_length);
            self.learn(run);
            samples -= run;
            self.samples += run;
            if self.samples.is_multiple_of(self.round_length) {
                self.measure();
                self.settled =
                    self.round() > ORDERING_ROUNDS && self.movement() <= self.least_movement;
                self.before.assign(&self.codebook.weights);
            }
        }
        self.settled
    }

    fn learn(&mut self, samples: usize) {
        let (rate, radius, neighbourhood) =
            (self.rate(), self.radius(), self.codebook.neighbourhood);
        let weights = self.codebook.weights.as_slice_mut().unwrap_or_default();
        for _ in 0..samples {
            let vector = self.vectors.row(self.random.below(self.vectors.nrows())).to_vec();
            let winner = self.centres[winner(weights, &vector).cell.index()];
            let pull = |centre: Point| match neighbourhood {
                Neighbourhood::Gaussian => rate * gaussian(centre, winner, radius),
                Neighbourhood::Bubble
                    if centre.distance_squared(winner).sqrt() <= radius + 0.01 =>
                {
                    rate
                }
                Neighbourhood::Bubble => 0.0,
            };
            update(weights, &vector, &self.centres, pull);
        }
    }

    fn measure(&mut self) {
        let winners = self.codebook.winners(self.probes.view());
        self.errors.push(winners.iter().map(|it| it.distance).sum::<f32>() / winners.len() as f32);
    }

    fn movement(&self) -> f32 {
        let rows = self.before.rows().into_iter().zip(self.codebook.weights.rows());
        let moves =
            rows.map(|(before, now)| distance_squared(&before.to_vec(), &now.to_vec()).sqrt());
        moves.sum::<f32>() / self.centres.len() as f32
    }

    fn round(&self) -> usize {
        self.samples / self.round_length
    }

    /// The learning rate now.
    pub fn rate(&self) -> f32 {
        self.first_rate * libm::exp2f(-(self.round() as f32) / HALF_LIFE)
    }

    /// The radius of the neighbourhood function now.
    pub fn radius(&self) -> f32 {
        let last: f32 =
            if self.codebook.neighbourhood == Neighbourhood::Bubble { 1.0 } else { 0.6 };
        let done = self.round().min(ORDERING_ROUNDS) as f32 / ORDERING_ROUNDS as f32;
        self.first_radius * libm::powf((last / self.first_radius).min(1.0), done)
    }

    /// How many vectors it has learned from.
    pub fn samples(&self) -> usize {
        self.samples
    }

    /// The samples in one round.
    pub fn round_length(&self) -> usize {
        self.round_length
    }

    /// A guess at the share of training that is done; 1 only once the weights have settled.
    pub fn progress(&self) -> f32 {
        if self.settled {
            1.0
        } else {
            (self.round() as f32 / (2 * ORDERING_ROUNDS) as f32).min(0.99)
        }
    }

    /// The error curve: the mean distance to the winner of a fixed sample of up to 256 vectors, at
    /// the start and after each round.
    pub fn errors(&self) -> &[f32] {
        &self.errors
    }

    /// The weights as they are now.
    pub fn codebook(&self) -> &Codebook {
        &self.codebook
    }

    /// The vectors that it learns from.
    pub fn vectors(&self) -> ArrayView2<'_, f32> {
        self.vectors.view()
    }

    /// The cell that wins each of them now.
    pub fn cells(&self) -> Vec<CellId> {
        self.codebook.winners(self.vectors()).iter().map(|it| it.cell).collect()
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn update(weights: &mut [f32], vector: &[f32], centres: &[Point], pull: impl Fn(Point) -> f32) {
    for (weights, &centre) in weights.chunks_exact_mut(vector.len()).zip(centres) {
        let pull = pull(centre);
        if pull > 0.0 {
            for (weight, &value) in weights.iter_mut().zip(vector) {
                let moved = *weight + pull * offset(value, *weight);
                // A weight that decays into the subnormal range would slow every later sum.
                *weight = if moved.abs() < 1e-18 { 0.0 } else { moved };
            }
        }
    }
}

/// Each dimension's mean and standard deviation, without its missing values.
fn moments(vectors: ArrayView2<f32>) -> Vec<(f32, f32)> {
    let moments = vectors.columns().into_iter().map(|column| {
        let values = || column.iter().filter(|it| !it.is_nan()).map(|&it| f64::from(it));
        let count = values().count().max(1) as f64;
        let mean = values().sum::<f64>() / count;
        let variance = values().map(|it| (it - mean) * (it - mean)).sum::<f64>() / count;
        (mean as f32, variance.sqrt() as f32)
    });
    moments.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::som::Topology;

    fn square(count: usize) -> Array2<f32> {
        let mut random = Random::new(1);
        Array2::from_shape_simple_fn((count, 2), || random.unit())
    }

    fn trained(vectors: Array2<f32>, options: SomOptions, step: usize) -> OnlineSom {
        let mut som = OnlineSom::new(vectors, &options).unwrap();
        while !som.step(step) {}
        som
    }

    #[test]
    fn every_kind_of_lattice_unfolds_over_a_square() {
        for topology in [Topology::Hexagonal, Topology::Square] {
            for neighbourhood in [Neighbourhood::Gaussian, Neighbourhood::Bubble] {
                let options = SomOptions {
                    rows: Some(7),
                    cols: Some(7),
                    topology,
                    neighbourhood,
                    ..Default::default()
                };
                let som = trained(square(600), options, 1000);
                let quality = som.codebook().quality(&som.codebook().winners(som.vectors()));
                assert!(
                    quality.quantization_error < 0.075 && quality.topographic_error < 0.1,
                    "{quality:?}"
                );
                assert!(som.errors()[0] > 0.3);
            }
        }
    }

    #[test]
    fn the_size_of_a_step_changes_nothing_and_a_looser_tolerance_stops_sooner() {
        let run = |tolerance, step| {
            trained(square(50), SomOptions { tolerance, ..Default::default() }, step)
        };
        assert_eq!(run(None, 7).codebook(), run(None, 5000).codebook());
        assert!(run(Some(0.05), 500).samples() < run(Some(0.0001), 500).samples());
    }

    #[test]
    fn weights_stay_finite_on_identical_single_and_missing_values() {
        let gaps = ndarray::array![[1.0, f32::NAN], [f32::NAN, f32::NAN], [1e15, f32::NAN]];
        for vectors in [Array2::from_elem((9, 20), 0.1), Array2::zeros((1, 1)), gaps] {
            let som = trained(vectors, SomOptions::default(), 1000);
            assert!(som.codebook().weights.iter().chain(som.errors()).all(|it| it.is_finite()));
        }
    }

    #[test]
    fn unusable_data_and_options_are_refused() {
        let fault = |vectors, options| OnlineSom::new(vectors, &options).unwrap_err().to_string();
        assert!(fault(Array2::zeros((0, 3)), SomOptions::default()).contains("no numbers"));
        assert!(
            fault(Array2::from_elem((2, 1), f32::INFINITY), SomOptions::default())
                .contains("vector 1")
        );
        assert!(
            fault(square(9), SomOptions { rate: Some(f32::NAN), ..Default::default() })
                .contains("0.001 to 1")
        );
    }
}
