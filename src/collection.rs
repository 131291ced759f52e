//! Documents as they stand between import and mapping: plain text and the fields to publish.

use serde::{Deserialize, Serialize};

use crate::ids::DocId;

/// One course, message or other text. A field that the input lacks is empty.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Document {
    /// The owner's name for it, unique in the collection.
    pub id: String,
    /// A one-line heading.
    pub title: String,
    /// The body, free of markup.
    pub text: String,
    /// Its faculty or other class. The default layout never sees it.
    pub label: String,
    /// An http(s) address with more about it.
    pub url: String,
    /// The prerequisites in the catalog's own words.
    pub prerequisites: String,
    /// The documents that `prerequisites` names.
    pub requires: Vec<DocId>,
    /// The document that this one is a cross-listed copy of, or refers its reader to. A copy takes
    /// no part in training and shares its original's spot. An original is never itself a copy.
    pub same_as: Option<DocId>,
    /// Its values for each of [`Collection::facets`].
    pub facets: Vec<Vec<String>>,
    /// Its value for each of [`Collection::shown`].
    pub shown: Vec<String>,
}

/// The documents to map.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    /// The documents, indexed by [`DocId`].
    pub documents: Vec<Document>,
    /// The names of the fields that readers can filter by.
    pub facets: Vec<String>,
    /// The names of the fields that are printed with a document's text.
    pub shown: Vec<String>,
}
