//! Every term of the collection and where it is used.

use std::sync::OnceLock;

use super::{Section, Shape, all_finite};
use crate::ids::TermId;
use crate::sparse::Sparse;
use crate::text::{Analyzer, tf_idf};

/// Every term of the collection, even one that is used once, and its counts in the documents.
#[derive(Debug, Clone)]
pub struct Index {
    terms: Vec<String>,
    spellings: Vec<String>,
    idf: Vec<f32>,
    counts: Sparse,
    postings: OnceLock<Sparse>,
    vectors: OnceLock<Sparse>,
}

impl Index {
    pub(crate) fn new(
        terms: Vec<String>,
        spellings: Vec<String>,
        idf: Vec<f32>,
        counts: Sparse,
    ) -> Self {
        Self { terms, spellings, idf, counts, postings: OnceLock::new(), vectors: OnceLock::new() }
    }

    /// The stems, in byte order. Readers are shown [`Self::spelling`] and never these.
    pub fn terms(&self) -> &[String] {
        &self.terms
    }

    /// Each term's commonest spelling.
    pub(crate) fn spellings(&self) -> &[String] {
        &self.spellings
    }

    /// A term's commonest spelling.
    pub fn spelling(&self, term: TermId) -> &str {
        &self.spellings[term.index()]
    }

    /// The term of one token's text, if the collection uses it.
    pub fn find(&self, word: &str, analyzer: &Analyzer) -> Option<TermId> {
        let look_up = |stem: &str| self.terms.binary_search_by(|it| it.as_str().cmp(stem)).ok();
        analyzer.find(word, look_up).map(TermId::at)
    }

    /// Each term's inverse document frequency, or 0 for one that takes no part in the map: too
    /// rare, too common, catalog filler, or ignored by the owner.
    pub fn idf(&self) -> &[f32] {
        &self.idf
    }

    /// Documents by terms, copies included. Title words count extra, and a term that a document has
    /// only in boilerplate is stored with a count of 0.
    pub fn counts(&self) -> &Sparse {
        &self.counts
    }

    /// [`Self::counts`] as terms by documents.
    pub fn postings(&self) -> &Sparse {
        self.postings.get_or_init(|| self.counts.transpose())
    }

    /// X: documents by terms, as tf-idf at unit length.
    pub fn vectors(&self) -> &Sparse {
        self.vectors.get_or_init(|| tf_idf(&self.counts, &self.idf))
    }

    /// The terms that take part in the map.
    pub fn map_terms(&self) -> impl Iterator<Item = TermId> {
        (0..self.idf.len()).filter(|&term| self.idf[term] > 0.0).map(TermId::at)
    }

    /// The rows of X for `documents`, with a column for each of [`Self::map_terms`] only.
    pub(crate) fn map_vectors(&self, documents: &[usize]) -> Sparse {
        let mut columns = vec![0; self.terms.len()];
        for (column, term) in self.map_terms().enumerate() {
            columns[term.index()] = column;
        }
        let row =
            |&it: &usize| self.vectors().row(it).iter().map(|(term, value)| (columns[term], value));
        Sparse::from_rows(self.map_terms().count(), documents.iter().map(row))
    }
}

impl Section for Index {
    fn is_sound(&self, shape: Shape) -> bool {
        [self.spellings.len(), self.idf.len(), self.counts.width()] == [self.terms.len(); 3]
            && self.counts.height() == shape.documents
            && self.terms.is_sorted()
            && all_finite(&self.idf)
    }
}
