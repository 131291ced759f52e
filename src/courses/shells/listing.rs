//! What the search for shells needs to know of a document, besides its words.

use crate::ids::DocId;

/// A document's short fields.
pub(crate) struct Listing<'a> {
    pub id: &'a str,
    pub title: &'a str,
    pub label: &'a str,
    pub has_prerequisites: bool,
    /// The document that it is a copy of.
    pub same_as: Option<DocId>,
}
