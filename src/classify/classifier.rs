//! The default classifier in the form that an atlas stores.

use std::sync::OnceLock;

use serde::Serialize;

use super::blend::{self, BAYES_WEIGHT, Basis};
use super::calibration::{Calibration, Contest};
use crate::ids::{DocId, LabelId, TermId};
use crate::sparse::{Row, Sparse};
use crate::text::tf_idf;

/// The SVM's duals are stored as whole multiples of this.
pub(super) const DUAL_STEP: f32 = 1.0 / 32.0;

/// The default classifier, trained and calibrated.
///
/// It holds no weights. The SVM's are sums of training documents and naive Bayes's are totals of
/// them, so both follow from the counts that it was trained on, which its methods take.
#[derive(Debug, Clone)]
pub struct Classifier {
    /// The label of each document that it was trained on.
    pub(crate) labels: Vec<Option<LabelId>>,
    /// Documents by labels: how much of a document is in a label's weights, in steps of
    /// [`DUAL_STEP`]. It counts for its own label and against the others.
    pub(crate) duals: Sparse,
    pub(crate) biases: Vec<f32>,
    pub(crate) calibration: Calibration,
    pub(crate) validation: Validation,
    pub(crate) suggestions: Vec<Suggestion>,
    pub(crate) basis: OnceLock<Basis>,
}

/// How well a classifier told the labels of documents that were held out of its training.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Validation {
    /// The share that it got right.
    pub accuracy: f32,
    /// The share that always naming the commonest label gets right.
    pub baseline: f32,
    /// How many documents were held out, over all folds.
    pub tested: u32,
}

/// A likely label for a document that has none.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "LabelSuggestion"))]
pub struct Suggestion {
    /// The document.
    pub document: DocId,
    /// Its likeliest label.
    pub label: LabelId,
    /// The probability that the label is right.
    pub confidence: f32,
}

/// A label that a text may have.
#[derive(Debug, Clone, PartialEq)]
pub struct Guess {
    /// The label.
    pub label: LabelId,
    /// The probability that it is right.
    pub confidence: f32,
    /// The text's terms that speak for it, each with what it adds to the score, strongest first.
    pub terms: Vec<(TermId, f32)>,
}

impl Classifier {
    /// How well it does on documents that it has not seen.
    pub fn validation(&self) -> Validation {
        self.validation
    }

    /// Labels for the documents that it was asked to label in training, in their order. One that
    /// has no known term is left out.
    pub fn suggestions(&self) -> &[Suggestion] {
        &self.suggestions
    }

    /// Up to three labels for a text with these term counts, the likeliest first, or none if no
    /// training document has any of its terms. `trained_on` are the counts that it was trained on.
    pub fn guess(&self, trained_on: &Sparse, text: Row<'_>) -> Vec<Guess> {
        let basis = self.basis.get_or_init(|| Basis::new(trained_on, &self.labels));
        let vectors = tf_idf(&Sparse::from_rows(trained_on.width(), [text.iter()]), &basis.idf);
        let vector = vectors.row(0);
        if vector.is_empty() {
            return Vec::new();
        }
        let dense = vector.to_dense(trained_on.width());
        let mut svm = self.biases.clone();
        for (document, similarity) in basis.vectors.times(&dense).into_iter().enumerate() {
            self.duals(document).for_each(|(label, dual)| svm[label.index()] += dual * similarity);
        }
        let contest = Contest::new(&blend::scores(&basis.bayes, vector, svm), vector.len());
        let confidences = self.calibration.confidences(&contest);
        let guess = |(&label, confidence)| Guess {
            label,
            confidence,
            terms: self.evidence(basis, vector, label),
        };
        contest.labels.iter().zip(confidences).map(guess).collect()
    }

    fn duals(&self, document: usize) -> impl Iterator<Item = (LabelId, f32)> {
        self.duals.row(document).iter().map(move |(label, steps)| {
            let label = LabelId::at(label);
            (
                label,
                if self.labels[document] == Some(label) { DUAL_STEP } else { -DUAL_STEP } * steps,
            )
        })
    }

    fn evidence(&self, basis: &Basis, vector: Row<'_>, label: LabelId) -> Vec<(TermId, f32)> {
        let mut weights = vec![0.0; basis.idf.len()];
        for (document, row) in basis.vectors.rows().enumerate() {
            if let Some((_, dual)) = self.duals(document).find(|it| it.0 == label) {
                row.iter().for_each(|(term, value)| weights[term] += dual * value);
            }
        }
        let mut terms: Vec<(TermId, f32)> = Vec::new();
        for (term, value) in vector.iter() {
            let bayes = basis.bayes.weight(term, label).unwrap_or(0.0);
            let share = value * (weights[term] + BAYES_WEIGHT * bayes);
            if share > 0.0 {
                terms.insert(terms.partition_point(|it| it.1 >= share), (TermId::at(term), share));
            }
        }
        terms
    }

    /// Whether a decoded classifier fits a collection of this many documents and labels.
    pub(crate) fn fits(&self, documents: usize, labels: usize) -> bool {
        let trained =
            self.labels.iter().flatten().map(|label| label.index().saturating_add(1)).max();
        [self.labels.len(), self.duals.height()] == [documents; 2]
            && [trained, Some(self.duals.width())] == [Some(self.biases.len()); 2]
            && self.biases.len() <= labels
            && self.biases.iter().all(|bias| bias.is_finite())
            && self.calibration.is_sound()
            && self
                .suggestions
                .iter()
                .all(|it| it.document.index() < documents && it.label.index() < labels)
    }
}
