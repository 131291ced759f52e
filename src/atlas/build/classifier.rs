//! Trains an atlas's classifier.

use crate::atlas::sections::{Catalog, Index};
use crate::classify::{Classifier, MAX_LABELS};
use crate::ids::{DocId, LabelId};

/// The classifier of the commonest labels, if they are usable. As on the map, a copy takes no part.
pub fn train(index: &Index, catalog: &Catalog, seed: u32) -> Option<Classifier> {
    let label = |document: DocId| -> Option<LabelId> {
        let label = catalog.labels[document.index()].filter(|it| it.index() < MAX_LABELS);
        label.filter(|_| catalog.original(document) == document)
    };
    let labels: Vec<_> = catalog.documents().map(label).collect();
    let rows: Vec<usize> = (0..labels.len()).collect();
    let unlabelled: Vec<usize> =
        (0..labels.len()).filter(|&it| catalog.labels[it].is_none()).collect();
    Classifier::train(index.counts(), &labels, &rows, &unlabelled, seed)
}
