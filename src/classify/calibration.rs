//! Turns scores into probabilities that mean what they say.
//!
//! A multinomial logit chooses among the leading labels and "none of them". It is fitted on texts
//! that the classifier was not trained on, and knows a text's length: two words can score as high
//! as a page, and are less often right.

use super::leaders;
use crate::ids::LabelId;

/// The labels that get a probability.
const CANDIDATES: usize = 3;
const FEATURES: usize = 6;
type Features = [f64; FEATURES];

/// The leading labels of one text.
#[derive(Debug, Clone)]
pub struct Contest {
    pub labels: Vec<LabelId>,
    /// The features of each of `labels`, and then of "none of them".
    options: Vec<Features>,
}

impl Contest {
    /// The contest of a text with these `scores` and this many known `terms`.
    pub fn new(scores: &[f32], terms: usize) -> Self {
        let mut best = leaders::<{ CANDIDATES + 1 }>(scores);
        best.retain(|it| it.1.is_finite());
        let floor = best.last().map_or(0.0, |it| it.1);
        best.truncate(CANDIDATES);
        let length = libm::log(terms.clamp(1, 100) as f64) - 2.0;
        let leads = best.iter().map(|it| f64::from(it.1 - floor));
        let top = f64::from(best.first().map_or(0.0, |it| it.1 - floor));
        // The root lets a lead count for less as it grows.
        let mut options: Vec<Features> =
            leads.map(|lead| [lead, lead * length, lead.sqrt(), 0.0, 0.0, 0.0]).collect();
        options.push([0.0, 0.0, 0.0, 1.0, length, top]);
        Self { labels: best.iter().map(|it| it.0).collect(), options }
    }

    fn probabilities(&self, weights: &Features) -> Vec<f64> {
        let mut shares: Vec<f64> = self.options.iter().map(|it| dot(it, weights)).collect();
        let most = shares.iter().copied().fold(f64::MIN, f64::max);
        shares.iter_mut().for_each(|share| *share = libm::exp(*share - most));
        let total: f64 = shares.iter().sum();
        shares.iter_mut().for_each(|share| *share /= total);
        shares
    }
}

fn dot(a: &Features, b: &Features) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The weights of the logit.
#[derive(Debug, Clone, PartialEq)]
pub struct Calibration(pub(crate) Features);

impl Calibration {
    /// The probability of each of the contest's labels. None is above the one before it.
    pub fn confidences(&self, contest: &Contest) -> Vec<f32> {
        let mut ceiling = 1.0f32;
        let shares = contest.probabilities(&self.0).into_iter().take(contest.labels.len());
        shares
            .map(|share| {
                ceiling = ceiling.min(share as f32);
                ceiling
            })
            .collect()
    }

    pub fn is_sound(&self) -> bool {
        self.0.iter().all(|weight| weight.abs() < 1e6)
    }

    /// The most likely weights for held-out contests and their true labels, by Newton's method.
    #[cfg(feature = "build")]
    pub fn fit(contests: &[(Contest, LabelId)]) -> Self {
        // Keeps a handful of texts that were all told right from promising certainty.
        const RIDGE: f64 = 0.2;
        let mut weights = [0.0; FEATURES];
        for _ in 0..50 {
            let mut gradient = weights.map(|weight| RIDGE * weight);
            let mut hessian = [[0.0; FEATURES]; FEATURES];
            (0..FEATURES).for_each(|at| hessian[at][at] = RIDGE);
            for (contest, truth) in contests {
                let shares = contest.probabilities(&weights);
                let options = || contest.options.iter().zip(&shares);
                let mean: Features =
                    std::array::from_fn(|at| options().map(|(it, p)| p * it[at]).sum());
                let right = contest
                    .labels
                    .iter()
                    .position(|it| it == truth)
                    .unwrap_or(contest.labels.len());
                (0..FEATURES).for_each(|at| gradient[at] += mean[at] - contest.options[right][at]);
                for (option, share) in options() {
                    let offset: Features = std::array::from_fn(|at| option[at] - mean[at]);
                    for (row, a) in hessian.iter_mut().zip(offset) {
                        row.iter_mut().zip(offset).for_each(|(cell, b)| *cell += share * a * b);
                    }
                }
            }
            let step = solve(hessian, gradient);
            // A full step can overshoot far from the optimum, so none is longer than 2.
            let length = dot(&step, &step).sqrt();
            weights
                .iter_mut()
                .zip(step)
                .for_each(|(it, step)| *it -= step / (length / 2.0).max(1.0));
            if length < 0.01 {
                break;
            }
        }
        Self(weights)
    }
}

/// x with `matrix`·x = `target`, for a positive definite matrix, which needs no pivoting.
#[cfg(feature = "build")]
fn solve(mut matrix: [Features; FEATURES], mut target: Features) -> Features {
    for pivot in 0..FEATURES {
        let above = matrix[pivot];
        for row in (0..FEATURES).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / above[pivot];
            matrix[row].iter_mut().zip(above).for_each(|(cell, above)| *cell -= factor * above);
            target[row] -= factor * target[pivot];
        }
    }
    std::array::from_fn(|at| target[at] / matrix[at][at])
}

#[cfg(all(test, feature = "build"))]
mod tests {
    use super::*;

    #[test]
    fn equal_scores_get_the_share_that_was_right_at_their_length() {
        let contest = |terms| Contest::new(&[1.0, 0.0], terms);
        let cases = |terms, right| {
            (0..1000).map(move |at| (contest(terms), LabelId(u32::from(at >= right))))
        };
        let calibration =
            Calibration::fit(&cases(2, 600).chain(cases(50, 800)).collect::<Vec<_>>());
        for (terms, expected) in [(2, 0.6), (50, 0.8)] {
            let found = calibration.confidences(&contest(terms))[0];
            assert!((found - expected).abs() < 0.01, "{found}");
        }
    }
}
