//! The documents that go with one document.

use serde::Serialize;

use super::keywords::{cosine, shared_words};
use super::rank::best;
use super::{Entry, Filter, Match};
use crate::atlas::sections::Index;
use crate::ids::DocId;
use crate::sparse::Row;
use crate::{Atlas, Result};

/// The documents that a catalog links to one document.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Connections {
    /// Those that its prerequisites name.
    pub prerequisites: Vec<Entry>,
    /// Those that name it among their prerequisites.
    pub follow_ups: Vec<Entry>,
    /// The other listings of the same text.
    pub copies: Vec<Entry>,
}

impl Atlas {
    /// The documents most like `document`, best first, without its own copies. Shells are among
    /// them only if the filter asks for shells or `document` is one.
    pub fn similar(&self, document: DocId, filter: &Filter, limit: usize) -> Result<Vec<Match>> {
        let (index, original) = (self.index()?, self.catalog.original(document));
        let mut scores = self.likeness(original)?;
        scores[original.index()] = 0.0;
        let filter = &Filter { shells: filter.shells || self.is_shell(document), ..filter.clone() };
        self.matches(index.vectors().row(original.index()), &scores, filter, limit)
    }

    /// A document's prerequisites, follow-ups and copies.
    pub fn connections(&self, document: DocId) -> Result<Connections> {
        let (links, catalog) = (self.links()?, &self.catalog);
        let same = |other: DocId| catalog.original(other) == catalog.original(document);
        let entries = |wanted: &dyn Fn(DocId) -> bool| {
            let others = catalog.documents().filter(|&it| it != document && wanted(it));
            others.map(|it| self.entry(it)).collect()
        };
        Ok(Connections {
            prerequisites: links.prerequisites(document).iter().map(|&it| self.entry(it)).collect(),
            follow_ups: entries(&|it| {
                !same(it) && links.prerequisites(it).iter().any(|&it| same(it))
            }),
            copies: entries(&same),
        })
    }

    /// How like an original each document is, from 0 to 1: the cosine of their words, raised for
    /// its neighbours in the graph, which knows more than words on a map of embeddings.
    pub(super) fn likeness(&self, original: DocId) -> Result<Vec<f32>> {
        const NEIGHBOUR_LIFT: f32 = 0.15;
        let (index, neighbours) = (self.index()?, self.model()?.neighbours().row(original.index()));
        let mut scores = cosines(index, index.vectors().row(original.index()));
        let strongest = neighbours.values.iter().copied().fold(1.0, f32::max);
        for (other, strength) in neighbours.iter() {
            scores[other] += (1.0 - scores[other]) * NEIGHBOUR_LIFT * strength / strongest;
        }
        Ok(scores)
    }

    /// The allowed documents with the best `scores`, each with the words it shares with `vector`.
    pub(super) fn matches(
        &self,
        vector: Row<'_>,
        scores: &[f32],
        filter: &Filter,
        limit: usize,
    ) -> Result<Vec<Match>> {
        let (index, stand_ins) = (self.index()?, self.stand_ins(filter)?);
        let allowed =
            stand_ins.iter().zip(scores).filter_map(|(it, &score)| Some(((*it)?.index(), score)));
        let ranked = best(allowed, limit).into_iter();
        Ok(ranked
            .map(|(at, score)| Match { score, ..self.compare(index, vector, DocId::at(at)) })
            .collect())
    }

    /// How a document's words match `vector`.
    pub(super) fn compare(&self, index: &Index, vector: Row<'_>, document: DocId) -> Match {
        let own = self.vector(index, document);
        let words = shared_words(index, vector, own);
        Match { entry: self.entry(document), score: cosine(vector, own), words }
    }

    /// The vector that a document was placed by: its original's.
    pub(super) fn vector<'a>(&self, index: &'a Index, document: DocId) -> Row<'a> {
        index.vectors().row(self.catalog.original(document).index())
    }
}

/// Every document's cosine with a vector of unit length.
pub(super) fn cosines(index: &Index, vector: Row<'_>) -> Vec<f32> {
    let mut cosines = index.vectors().times(&vector.to_dense(index.terms().len()));
    cosines.iter_mut().for_each(|cosine| *cosine = cosine.min(1.0));
    cosines
}
