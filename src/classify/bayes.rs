//! Multinomial and complement naive Bayes.

use crate::features::{label_totals, members};
use crate::ids::LabelId;
use crate::sparse::{Row, Sparse};

/// A trained naive Bayes classifier.
///
/// Smoothing gives every term a weight for every label. Here that weight is split into a part that
/// only depends on the label, one that only depends on the term and so decides nothing, and a rest
/// that is 0 unless the label has the term. Only the first and last are kept.
#[derive(Debug, Clone)]
pub struct Bayes {
    /// Terms by labels.
    weights: Sparse,
    /// What each unit of any known term adds to each label.
    slopes: Vec<f32>,
    priors: Vec<f32>,
}

impl Bayes {
    /// Scores are ln P(c) + Σ xₜ·ln P(t | c), with `smoothing` added to every total.
    pub fn multinomial(vectors: &Sparse, labels: &[Option<LabelId>], smoothing: f32) -> Self {
        let totals = label_totals(vectors, labels);
        let (sizes, terms) = sizes(&totals);
        let weight = |(label, total): (usize, f32)| (label, libm::log1pf(total / smoothing));
        let slope = |size: &f64| -libm::log(size / f64::from(smoothing) + terms.max(1.0)) as f32;
        Self {
            weights: Sparse::from_rows(
                sizes.len(),
                totals.rows().map(|row| row.iter().map(weight)),
            ),
            slopes: sizes.iter().map(slope).collect(),
            priors: members(labels).iter().map(|rows| libm::logf(rows.len() as f32)).collect(),
        }
    }

    /// Scores are −Σ xₜ·ln P(t | not c), as in Rennie and others (2003), which treats small labels
    /// better.
    pub fn complement(vectors: &Sparse, labels: &[Option<LabelId>], smoothing: f32) -> Self {
        let totals = label_totals(vectors, labels);
        let (sizes, terms) = sizes(&totals);
        let rows = totals.rows().map(|row| {
            let all: f32 = row.values.iter().sum();
            row.iter().map(move |(label, own)| (label, libm::log1pf(own / (all - own + smoothing))))
        });
        let all = sizes.iter().sum::<f64>() + f64::from(smoothing) * terms.max(1.0);
        let prior = |rows: &Vec<usize>| if rows.is_empty() { f32::NEG_INFINITY } else { 0.0 };
        Self {
            weights: Sparse::from_rows(sizes.len(), rows),
            slopes: sizes.iter().map(|size| libm::log1p(-size / all) as f32).collect(),
            priors: members(labels).iter().map(prior).collect(),
        }
    }

    /// A score for each label; a label without training rows has minus infinity.
    pub fn scores(&self, vector: Row<'_>) -> Vec<f32> {
        let (mut scores, mut known) = (self.priors.clone(), 0.0);
        for (term, value) in vector.iter() {
            let weights = self.weights.row(term);
            known += if weights.is_empty() { 0.0 } else { value };
            weights.iter().for_each(|(label, weight)| scores[label] += value * weight);
        }
        scores.iter_mut().zip(&self.slopes).for_each(|(score, slope)| *score += known * slope);
        scores
    }

    /// What one unit of a term adds to a label, or `None` if the label never has the term.
    pub fn weight(&self, term: usize, label: LabelId) -> Option<f32> {
        self.weights.row(term).iter().find(|it| it.0 == label.index()).map(|it| it.1)
    }
}

/// The sum of each label's values, and the number of terms in use.
fn sizes(totals: &Sparse) -> (Vec<f64>, f64) {
    let mut sizes = vec![0.0; totals.width()];
    totals.rows().flat_map(Row::iter).for_each(|(label, total)| sizes[label] += f64::from(total));
    (sizes, totals.rows().filter(|row| !row.is_empty()).count() as f64)
}
