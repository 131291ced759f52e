//! Which documents come before which.

use super::{Section, Shape};
use crate::ids::DocId;

/// For each document, the ones that its prerequisites name.
#[derive(Debug, Clone, PartialEq)]
pub struct Links(pub(crate) Vec<Vec<DocId>>);

impl Links {
    /// The documents that `document` requires.
    pub fn prerequisites(&self, document: DocId) -> &[DocId] {
        &self.0[document.index()]
    }
}

impl Section for Links {
    fn is_sound(&self, shape: Shape) -> bool {
        self.0.len() == shape.documents
            && self.0.iter().flatten().all(|document| document.index() < shape.documents)
    }
}
