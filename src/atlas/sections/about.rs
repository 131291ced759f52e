//! What an atlas is of and how it was made.

use serde::Serialize;

use crate::som::Quality;
use crate::text::Analyzer;

/// What the map was trained on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Method {
    /// Tf-idf vectors, each blended with its nearest neighbours.
    Words,
    /// Embeddings, each blended with its nearest neighbours.
    Embeddings,
    /// The 1999 report's recipe: counts of the terms with most information gain, the online rule.
    Report,
    /// As [`Self::Words`], in a vocabulary that was selected or clustered by the labels.
    ChosenWords,
}

/// What an atlas is of and how it was made.
#[derive(Debug, Clone, PartialEq)]
pub struct About {
    /// The heading of the page.
    pub title: String,
    /// The catalog year, or empty.
    pub year: String,
    /// A sentence or two from the owner, or empty.
    pub note: String,
    /// What one document is called, and several: "course" and "courses".
    pub noun: [String; 2],
    /// What one label is called, and several: "faculty" and "faculties".
    pub label_noun: [String; 2],
    /// The names of the values in each [`Details::shown`](super::Details::shown).
    pub shown: Vec<String>,
    /// How words become terms.
    pub analyzer: Analyzer,
    /// What the map was trained on.
    pub method: Method,
    /// The seed of the training.
    pub seed: u32,
    /// How well the map fits.
    pub quality: Quality,
}
