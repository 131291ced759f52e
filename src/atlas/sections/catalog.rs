//! What a list of documents shows and filters by.

use super::{Section, Shape};
use crate::ids::{DocId, LabelId};

/// A field that readers can filter by.
#[derive(Debug, Clone, PartialEq)]
pub struct Facet {
    /// The field's name.
    pub name: String,
    /// Its distinct values, numbers in numeric order.
    pub values: Vec<String>,
    /// For each document, the positions of its values in `values`.
    pub held: Vec<Vec<u32>>,
}

/// The short fields of every document, each list indexed by [`DocId`].
#[derive(Debug, Clone, PartialEq)]
pub struct Catalog {
    /// The owner's ids.
    pub ids: Vec<String>,
    /// The titles.
    pub titles: Vec<String>,
    /// Each document's label, if it has one.
    pub labels: Vec<Option<LabelId>>,
    /// The labels' names, indexed by [`LabelId`], the commonest first.
    pub label_names: Vec<String>,
    /// For a cross-listed copy or a "See X" entry, the document whose spot it shares.
    pub same_as: Vec<Option<DocId>>,
    /// The fields to filter by.
    pub facets: Vec<Facet>,
}

impl Catalog {
    /// The number of documents, copies and unplaced ones included.
    pub fn document_count(&self) -> usize {
        self.ids.len()
    }

    /// Every document.
    pub fn documents(&self) -> impl ExactSizeIterator<Item = DocId> + use<> {
        (0..self.ids.len()).map(DocId::at)
    }

    /// The document with this id.
    pub fn find(&self, id: &str) -> Option<DocId> {
        self.ids.iter().position(|it| it == id).map(DocId::at)
    }

    /// The document that stands for `document` on the map: its original, or else itself.
    pub fn original(&self, document: DocId) -> DocId {
        self.same_as[document.index()].unwrap_or(document)
    }
}

impl Section for Catalog {
    fn is_sound(&self, shape: Shape) -> bool {
        let lengths = [self.ids.len(), self.titles.len(), self.labels.len(), self.same_as.len()];
        lengths == [shape.documents; 4]
            && self.labels.iter().flatten().all(|label| label.index() < shape.labels)
            && self.same_as.iter().flatten().all(|it| self.same_as.get(it.index()) == Some(&None))
            && self.facets.iter().all(|facet| {
                facet.held.len() == shape.documents
                    && facet.held.iter().flatten().all(|&at| (at as usize) < facet.values.len())
            })
    }
}
