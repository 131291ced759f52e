//! Tells a text's label from its words.
//!
//! Learners take a matrix with a row for every document and a label for each row. They learn only
//! from the rows that have one, so holding a document out means taking its label away.

mod bayes;
mod blend;
mod calibration;
mod classifier;
#[cfg(feature = "lab")]
mod dataset;
#[cfg(feature = "lab")]
mod evaluation;
#[cfg(feature = "lab")]
pub mod experiment;
#[cfg(feature = "build")]
mod folds;
#[cfg(feature = "lab")]
mod labelling;
#[cfg(feature = "lab")]
mod neighbours;
#[cfg(feature = "lab")]
mod options;
#[cfg(feature = "build")]
mod svm;
#[cfg(feature = "build")]
mod training;

pub use bayes::Bayes;
pub(crate) use calibration::Calibration;
pub use classifier::{Classifier, Guess, Suggestion, Validation};
#[cfg(feature = "lab")]
pub use dataset::{Dataset, Protocol};
#[cfg(feature = "lab")]
pub use evaluation::{Class, Evaluation, Prediction};
#[cfg(feature = "build")]
pub use folds::{Split, stratified_folds};
#[cfg(feature = "lab")]
pub use labelling::{Labelled, label};
#[cfg(feature = "lab")]
pub use neighbours::{Ballot, Metric, Neighbour, Neighbours, Vote};
#[cfg(feature = "lab")]
pub use options::{ClassifierOptions, Method};
#[cfg(feature = "build")]
pub use svm::Svm;

use crate::ids::LabelId;

/// The most labels that a classifier tells apart.
pub const MAX_LABELS: usize = 1000;

/// The labels of the `N` highest scores, from the highest down. Equal ones keep their order.
pub(crate) fn leaders<const N: usize>(scores: &[f32]) -> Vec<(LabelId, f32)> {
    let mut best: Vec<(LabelId, f32)> = Vec::with_capacity(N + 1);
    for (label, &score) in scores.iter().enumerate() {
        if best.len() < N || score > best[N - 1].1 {
            best.insert(best.partition_point(|it| it.1 >= score), (LabelId::at(label), score));
            best.truncate(N);
        }
    }
    best
}
