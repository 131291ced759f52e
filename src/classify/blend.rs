//! The default classifier: a linear SVM's scores plus a share of complement naive Bayes's, both on
//! tf-idf. docs/classifying.md says how its constants were chosen.

use super::Bayes;
use crate::features::labelled_idf;
use crate::ids::LabelId;
use crate::sparse::{Row, Sparse};
use crate::text::tf_idf;

/// The SVM's price for a document on the wrong side of its margin.
#[cfg(feature = "build")]
pub const COST: f32 = 1.0;
/// What naive Bayes adds to each total.
pub const SMOOTHING: f32 = 0.03;
/// The weight of naive Bayes beside the SVM's 1.
pub const BAYES_WEIGHT: f32 = 0.2;

/// All of the blend but its SVM: the part that is quicker to work out from counts than to fetch.
#[derive(Debug, Clone)]
pub struct Basis {
    pub idf: Vec<f32>,
    pub vectors: Sparse,
    pub bayes: Bayes,
}

impl Basis {
    pub fn new(counts: &Sparse, labels: &[Option<LabelId>]) -> Self {
        let idf = labelled_idf(counts, labels);
        let vectors = tf_idf(counts, &idf);
        Self { bayes: Bayes::complement(&vectors, labels, SMOOTHING), idf, vectors }
    }
}

/// The blend's score for each label, given the SVM's.
pub fn scores(bayes: &Bayes, vector: Row<'_>, svm: impl IntoIterator<Item = f32>) -> Vec<f32> {
    let mut scores = bayes.scores(vector);
    scores.iter_mut().zip(svm).for_each(|(score, svm)| *score = svm + BAYES_WEIGHT * *score);
    scores
}
