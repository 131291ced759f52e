//! The words that tell documents apart, and those that they share.

use super::rank::{Scored, best};
use crate::Atlas;
use crate::atlas::sections::Index;
use crate::ids::{DocId, TermId};
use crate::sparse::{Accumulator, Row};

/// How many shared words a match lists.
const SHARED_WORDS: usize = 5;

/// A term as a list of words shows it: in lower case, unless it is written like "DNA" or "C++".
pub(super) fn shown(index: &Index, term: usize) -> String {
    let spelling = index.spelling(TermId::at(term));
    let ordinary = spelling.chars().skip(1).all(char::is_lowercase)
        || (spelling.len() > 5 && !spelling.contains(char::is_lowercase));
    if ordinary { crate::text::lower_case(spelling) } else { spelling.into() }
}

/// [`shown`] for each term of a ranking.
pub(super) fn all_shown(index: &Index, terms: &[Scored]) -> Vec<String> {
    terms.iter().map(|&(term, _)| shown(index, term)).collect()
}

/// What each term that two vectors share adds to their inner product.
pub(super) fn products<'a>(a: Row<'a>, b: Row<'a>) -> impl Iterator<Item = Scored> + 'a {
    let mut at = 0;
    a.iter().filter_map(move |(term, weight)| {
        while b.columns.get(at).is_some_and(|&other| (other as usize) < term) {
            at += 1;
        }
        (b.columns.get(at) == Some(&(term as u32))).then(|| (term, weight * b.values[at]))
    })
}

/// The cosine of two vectors of unit length.
pub(super) fn cosine(a: Row<'_>, b: Row<'_>) -> f32 {
    products(a, b).map(|(_, product)| product).sum::<f32>().min(1.0)
}

/// The words that add most to the cosine of two vectors.
pub(super) fn shared_words(index: &Index, a: Row<'_>, b: Row<'_>) -> Vec<String> {
    all_shown(index, &best(products(a, b), SHARED_WORDS))
}

impl Atlas {
    /// The terms that are both common among `documents` and rare elsewhere, best first: a term's
    /// summed weight here, times the fourth root of the share of its documents that are here.
    pub(super) fn keywords(&self, index: &Index, documents: &[DocId], limit: usize) -> Vec<Scored> {
        let (vectors, postings) = (index.vectors(), index.postings());
        let mut weights = Accumulator::new(vectors.width());
        let mut holders = vec![0u32; vectors.width()];
        let mut seen = vec![false; vectors.height()];
        let mut texts = 0;
        for original in documents.iter().map(|&it| self.catalog.original(it).index()) {
            if !std::mem::replace(&mut seen[original], true) {
                texts += 1;
                weights.add_row(vectors.row(original), 1.0);
                vectors.row(original).columns.iter().for_each(|&term| holders[term as usize] += 1);
            }
        }
        // Among several texts, a word of just one says nothing of the group.
        let enough = if texts > 2 { 2 } else { 1 };
        let common = weights.drain().filter(|&(term, _)| holders[term] >= enough);
        let share = |term: usize| holders[term] as f32 / postings.row(term).len() as f32;
        best(common.map(|(term, weight)| (term, weight * share(term).sqrt().sqrt())), limit)
    }
}
