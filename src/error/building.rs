//! Errors in making a map from documents.

use std::fmt;

use serde::Serialize;

use super::updating::{Question, word_questions};
use super::{Front, Wording};

/// Why some documents make no map.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[non_exhaustive]
pub enum BuildError {
    /// The collection is too small.
    TooFewDocuments {
        /// How many documents it has.
        found: usize,
        /// How many a map needs.
        least: usize,
    },
    /// Nearly all documents are copies, or share no word with another.
    TooFewUsable {
        /// How many could be placed.
        usable: usize,
        /// How many documents there are.
        documents: usize,
        /// How many a map needs.
        least: usize,
    },
    /// Two documents have one id.
    RepeatedId {
        /// The document's id.
        id: String,
    },
    /// A copy points at no document, or at another copy.
    BadOriginal {
        /// The document's id.
        id: String,
    },
    /// A prerequisite points at no document.
    BadPrerequisite {
        /// The document's id.
        id: String,
    },
    /// The embeddings are not one for each document.
    VectorCount {
        /// How many embeddings there are.
        found: usize,
        /// How many documents there are.
        documents: usize,
    },
    /// An embedding holds NaN or an infinity.
    VectorNotFinite {
        /// The document's id.
        id: String,
    },
    /// Terms are to be chosen for a map that is laid out by embeddings.
    NoTermsToChoose,
    /// Terms are to be chosen by labels, and there are fewer than two.
    NoLabelsToChooseBy,
    /// The earlier map is of another collection.
    TooFewShared {
        /// How many documents are on both.
        shared: usize,
        /// How many documents there are.
        documents: usize,
    },
    /// An update may undo choices that made the earlier map, and the owner has not said yes.
    Unconfirmed {
        /// Each way in which it may.
        questions: Vec<Question>,
    },
    /// The caller has stopped the build.
    Cancelled,
    /// The settings select documents by ids that none has.
    NoneSelected {
        /// One of those ids.
        example: String,
    },
}

super::part_of_error!(BuildError, Build);

impl Wording for BuildError {
    fn word(&self, f: &mut fmt::Formatter, front: Front) -> fmt::Result {
        match self {
            Self::TooFewDocuments { found, least } => {
                write!(f, "too few documents: found {found}, and a map needs {least}; add more")
            }
            Self::TooFewUsable { usable, documents, least } => write!(
                f,
                "too few documents: {usable} of {documents} are distinct and have a word that \
                 relates them to others, and a map needs {least}; check that the text field is \
                 the one with the descriptions"
            ),
            Self::RepeatedId { id } => write!(
                f,
                "document \"{id}\" shares its id with another; give each document its own"
            ),
            Self::BadOriginal { id } => write!(
                f,
                "document \"{id}\" is a copy of something that is not an original in the \
                 collection"
            ),
            Self::BadPrerequisite { id } => {
                write!(f, "document \"{id}\" requires a document that is not in the collection")
            }
            Self::VectorCount { found, documents } => {
                write!(f, "there are {found} vectors for {documents} documents; give one for each")
            }
            Self::VectorNotFinite { id } => write!(
                f,
                "the vector of document \"{id}\" holds a value that is not a finite number"
            ),
            Self::NoTermsToChoose => write!(
                f,
                "a map of embeddings has no terms to choose; leave out {}, {} and {}",
                front.option("preset"),
                front.option("select"),
                front.option("clusters")
            ),
            Self::NoLabelsToChooseBy => f.write_str(
                "choosing terms by information gain needs two or more labels; name the field \
                 that holds the label",
            ),
            Self::TooFewShared { shared, documents } => write!(
                f,
                "only {shared} of {documents} documents are on the earlier map, too few to keep \
                 its geography; check that it is a map of this catalog, or start a fresh map"
            ),
            Self::Unconfirmed { questions } => word_questions(f, questions, front),
            Self::Cancelled => f.write_str("the build was cancelled"),
            Self::NoneSelected { example } => write!(
                f,
                "no document has an id that the settings select, such as {example:?}; check the \
                 id field, or map all documents"
            ),
        }
    }
}
