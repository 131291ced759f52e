//! Labels new documents.

use super::dataset::counts;
use super::{Classifier, ClassifierOptions, Dataset, Method, Protocol, Split};
use crate::features::{Reduction, labelled_idf};
use crate::{Collection, Result};

/// The label that a new document gets.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Labelled<'a> {
    /// One of the training labels.
    pub label: &'a str,
    /// The probability that it is right. Only the blend on the whole vocabulary is calibrated, given
    /// enough documents; other recipes have none.
    pub confidence: Option<f32>,
}

/// A label for each document of `new`, or `None` for one that shares no term with `training`.
pub fn label<'a>(
    training: &'a Collection,
    new: &'a Collection,
    recipe: &ClassifierOptions,
    protocol: &Protocol,
) -> Result<Vec<Option<Labelled<'a>>>> {
    recipe.check()?;
    let data = Dataset::for_labelling(training, new, protocol)?;
    let counts = counts(&data.corpus(!recipe.no_stemming), 1..=recipe.ngrams.unwrap_or(1));
    let idf = labelled_idf(&counts, &data.labels);
    let is_known = |&row: &usize| counts.row(row).iter().any(|(term, _)| idf[term] > 0.0);
    let split = Split::new(&data.labels, data.apart.clone().filter(is_known).collect());
    let classifier = (recipe.method == Method::Blend && recipe.reduction == Reduction::default())
        .then(|| Classifier::train(&counts, &data.labels, &data.groups, &split.tested, data.seed));
    let found: Vec<_> = match classifier.flatten() {
        Some(it) => it.suggestions().iter().map(|it| (it.label, Some(it.confidence))).collect(),
        None => recipe.predict(&counts, &split).into_iter().map(|label| (label, None)).collect(),
    };
    let mut labelled = vec![None; new.documents.len()];
    for (row, (label, confidence)) in split.tested.iter().zip(found) {
        labelled[row - data.apart.start] =
            Some(Labelled { label: data.label_names[label.index()], confidence });
    }
    Ok(labelled)
}
