//! Errors in training and testing a classifier.

use std::fmt;

use serde::Serialize;

use super::wording::listed;
use super::{Front, Wording};

/// Why some documents cannot train or test a classifier.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum ClassifyError {
    /// A label is chosen that no document has.
    UnknownLabel {
        /// That label.
        label: String,
        /// The labels that the training documents have.
        labels: Vec<String>,
    },
    /// There are no two labels to tell apart.
    TooFewLabels {
        /// The labels that the training documents have.
        labels: Vec<String>,
    },
    /// There are so many labels that the field can hardly be one of classes.
    TooManyLabels {
        /// How many there are.
        found: usize,
        /// The limit.
        most: usize,
    },
    /// The test documents have other labels than the training documents.
    NoSharedLabel {
        /// The labels that the training documents have.
        labels: Vec<String>,
    },
    /// Some folds would be empty.
    TooFewForFolds {
        /// How many folds were asked for.
        folds: usize,
        /// How many distinct labelled texts there are.
        texts: usize,
    },
}

super::part_of_error!(ClassifyError, Classify);

impl Wording for ClassifyError {
    fn word(&self, f: &mut fmt::Formatter, _: Front) -> fmt::Result {
        match self {
            Self::UnknownLabel { label, labels } => {
                write!(f, "no document has the label {label:?}; choose from {}", listed(labels))
            }
            Self::TooFewLabels { labels } => write!(
                f,
                "classifying needs two or more labels, and the documents have {}; name the field \
                 that holds the label",
                listed(labels)
            ),
            Self::TooManyLabels { found, most } => write!(
                f,
                "the documents have {found} different labels, and the most is {most}; check that \
                 the label field is the one with the classes"
            ),
            Self::NoSharedLabel { labels } => write!(
                f,
                "no test document has a label that the training documents have ({}); check the \
                 label field of both",
                listed(labels)
            ),
            Self::TooFewForFolds { folds, texts } => write!(
                f,
                "{folds} folds need {folds} distinct labelled texts, and there are {texts}; \
                 choose fewer folds or add documents"
            ),
        }
    }
}
