//! Word maps: where on the map a word is at home.

use serde::Serialize;

use super::Filter;
use super::keywords::{all_shown, shown};
use super::rank::{best, best_of, scale_to_one};
use super::typed::Word;
use crate::atlas::sections::{Index, Spot};
use crate::features::information_gain;
use crate::ids::{DocId, LabelId, TermId};
use crate::text::sublinear;
use crate::{Atlas, Result};

/// A word that begins with what was typed.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Completion {
    /// The word.
    pub word: String,
    /// How many documents have it.
    pub count: usize,
}

/// A word's component plane.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct WordMap {
    /// The word as the collection usually spells it, or the phrase as it was given.
    pub word: String,
    /// Its weight in each cell, scaled so that the highest is 1.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Float32Array"))]
    #[cfg_attr(target_arch = "wasm32", serde(serialize_with = "crate::typed_arrays::floats"))]
    pub scores: Vec<f32>,
    /// The documents that really contain it, those that it matters most to first. A plane also
    /// glows around them.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint32Array"))]
    #[cfg_attr(target_arch = "wasm32", serde(serialize_with = "crate::typed_arrays::documents"))]
    pub documents: Vec<DocId>,
}

impl Atlas {
    /// The words that begin with `prefix`, the commonest first. A finished word leads.
    pub fn complete(&self, prefix: &str, limit: usize) -> Result<Vec<Completion>> {
        let (index, prefix) = (self.index()?, prefix.trim());
        if prefix.is_empty() {
            return Ok(Vec::new());
        }
        let word = Word::read(prefix, true, index, &self.about.analyzer);
        let count = |term: usize| index.postings().row(term).len();
        let scored = word.terms().map(|term| {
            let at = term.index();
            let finished = word.exact == Some(term) && count(at) > 2 && prefix.len() > 3;
            let filler = if index.idf()[at] > 0.0 { 1.0 } else { 0.1 };
            (at, if finished { f32::MAX } else { count(at) as f32 * filler })
        });
        let ranked = best(scored, limit).into_iter();
        Ok(ranked.map(|(at, _)| Completion { word: shown(index, at), count: count(at) }).collect())
    }

    /// The map of a word, or `None` if no document has it. For several words, as a Japanese compound
    /// is, it is the map of the documents that have them all.
    pub fn word_map(&self, word: &str, filter: &Filter) -> Result<Option<WordMap>> {
        let (index, model, allowed) = (self.index()?, self.model()?, self.allowed(filter)?);
        let terms = self.terms_of(word)?;
        let Some(first) = terms.first() else { return Ok(None) };
        let (mut weights, mut trained) = (word_weights(index, &terms), vec![0.0; allowed.len()]);
        for (document, weight) in self.catalog.documents().zip(&mut weights) {
            let original = &mut trained[self.catalog.original(document).index()];
            *original = weight.max(*original);
            if !allowed[document.index()] {
                *weight = 0.0;
            }
        }
        if trained.iter().all(|&weight| weight == 0.0) {
            return Ok(None);
        }
        let mut scores = model.cell_scores(self.lattice(), &trained);
        scale_to_one(&mut scores);
        let documents = best_of(&weights, usize::MAX).iter().map(|it| DocId::at(it.0)).collect();
        let word = if terms.len() == 1 { shown(index, first.index()) } else { word.trim().into() };
        Ok(Some(WordMap { word, scores, documents }))
    }

    /// The terms of a word or phrase; none if the collection lacks any of them.
    pub(super) fn terms_of(&self, phrase: &str) -> Result<Vec<TermId>> {
        let (index, analyzer) = (self.index()?, &self.about.analyzer);
        let words = analyzer.tokens(phrase).filter(|token| analyzer.stem(token.text).is_some());
        let terms: Option<_> = words.map(|token| index.find(token.text, analyzer)).collect();
        Ok(terms.unwrap_or_default())
    }

    /// The words with the highest information gain: about the labels, or where there are none,
    /// about the coarsest regions.
    pub fn gallery(&self, limit: usize) -> Result<Vec<String>> {
        let index = self.index()?;
        let region = |spot: &Option<Spot>| Some(LabelId(self.regions.at((*spot)?.cell, 0)?.0));
        let classes = match self.catalog.label_names.len() {
            0 | 1 => self.map.spots().iter().map(region).collect(),
            _ => self.catalog.labels.clone(),
        };
        Ok(all_shown(index, &best_of(&information_gain(index.vectors(), &classes), limit)))
    }
}

/// For each document, the weight of the lightest of `terms` in it.
pub(super) fn word_weights(index: &Index, terms: &[TermId]) -> Vec<f32> {
    let mut weights = vec![0.0; index.counts().height()];
    for (at, _) in terms.iter().take(1).flat_map(|term| index.postings().row(term.index()).iter()) {
        weights[at] = terms.iter().map(|&term| weight(index, at, term)).fold(1.0, f32::min);
    }
    weights
}

/// A term's weight in a document's vector, or 0 if the document lacks it. A term that takes no part
/// in the map gets the weight of an average one.
fn weight(index: &Index, document: usize, term: TermId) -> f32 {
    let (vector, counts) = (index.vectors().row(document), index.counts().row(document));
    if let Ok(at) = vector.columns.binary_search(&term.0) {
        return vector.values[at];
    }
    let count = counts.columns.binary_search(&term.0).map(|at| counts.values[at]);
    count.map_or(0.0, |count| (sublinear(count) / (counts.len() as f32).sqrt()).max(1e-4))
}
