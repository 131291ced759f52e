//! Pairs of documents under different labels that cover the same ground.

use serde::Serialize;

use super::keywords::{cosine, products};
use super::rank::best;
use super::{Entry, Filter};
use crate::ids::DocId;
use crate::{Atlas, Result};

/// From this cosine on, two texts are one text listed twice.
const SAME_TEXT: f32 = 0.95;
/// Pairs that share fewer words than this rank lower: any two "Independent Study" stubs are alike.
const FULL_EVIDENCE: f32 = 10.0;
/// A text is a stock one, as of a thesis, if it has this cosine with this many under other titles.
const STOCK: (f32, usize) = (0.7, 4);
/// Pairs that read the same score nearly the same, so a repeat is sought among this many only.
const RECENT: usize = 200;

/// Two documents that are alike.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Overlap {
    /// One document.
    pub first: Entry,
    /// The other.
    pub second: Entry,
    /// The cosine of their words, from 0 to 1.
    pub score: f32,
    /// The words that they share, the most telling first.
    pub words: Vec<String>,
}

/// The most alike pairs across labels.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Overlaps {
    /// Different texts on the same subject, the most alike first.
    pub pairs: Vec<Overlap>,
    /// One text listed under two labels.
    pub cross_listed: Vec<Overlap>,
}

impl Atlas {
    /// The `limit` most alike pairs whose labels differ, and as many cross-listed ones. Without
    /// labels any pair counts. The filter must allow at least one of a pair, so that a faculty can
    /// see its overlaps with all the others.
    pub fn overlaps(&self, filter: &Filter, limit: usize) -> Result<Overlaps> {
        let (index, neighbours) = (self.index()?, self.model()?.neighbours());
        let (catalog, vectors, allowed) = (&self.catalog, index.vectors(), self.allowed(filter)?);
        let counts = |a: usize, b: usize| {
            (allowed[a] || allowed[b])
                && (catalog.labels[a] != catalog.labels[b] || catalog.label_names.len() < 2)
        };
        let (mut different, mut same) = (Vec::new(), Vec::new());
        for (a, row) in neighbours.rows().enumerate() {
            if let Some(original) = catalog.same_as[a].filter(|it| counts(it.index(), a)) {
                same.push((original.index(), a, 1.0));
            }
            // A pair that is in both its rows is taken from the earlier one.
            let first = |b: usize| a < b || !neighbours.row(b).columns.contains(&(a as u32));
            for (b, _) in row.iter().filter(|&(b, _)| counts(a, b) && first(b)) {
                let shared = products(vectors.row(a), vectors.row(b));
                let (cosine, words) =
                    shared.fold((0.0, 0.0), |sum, it| (sum.0 + it.1, sum.1 + 1.0));
                let list = if cosine >= SAME_TEXT { &mut same } else { &mut different };
                list.push((a.min(b), a.max(b), cosine * f32::min(1.0, words / FULL_EVIDENCE)));
            }
        }
        let ranked = |pairs: &[(usize, usize, f32)]| -> Result<Vec<Overlap>> {
            let overlap = |(a, b): (usize, usize)| {
                let (first, second) = (DocId::at(a), DocId::at(b));
                let it = self.compare(index, self.vector(index, first), second);
                Overlap {
                    first: self.entry(first),
                    second: it.entry,
                    score: it.score,
                    words: it.words,
                }
            };
            Ok(self.telling_pairs(pairs, limit)?.into_iter().map(overlap).collect())
        };
        Ok(Overlaps { pairs: ranked(&different)?, cross_listed: ranked(&same)? })
    }

    /// The `limit` best of some scored pairs, with those of stock texts last. Of pairs that read the
    /// same, as the parts of a course over several terms do, the best stands for all.
    fn telling_pairs(
        &self,
        pairs: &[(usize, usize, f32)],
        limit: usize,
    ) -> Result<Vec<(usize, usize)>> {
        let (vectors, neighbours) = (self.index()?.vectors(), self.model()?.neighbours());
        let (titles, labels) = (&self.catalog.titles, &self.catalog.labels);
        let mut known = vec![None; titles.len()];
        let mut is_stock = |own: usize| {
            let is_twin = |&(other, _): &(usize, f32)| {
                titles[other] != titles[own]
                    && cosine(vectors.row(own), vectors.row(other)) >= STOCK.0
            };
            *known[own].get_or_insert_with(|| {
                neighbours.row(own).iter().filter(is_twin).count() >= STOCK.1
            })
        };
        let alike = |a: usize, b: usize| {
            a == b || labels[a] == labels[b] && titles[a] == titles[b] && !titles[a].is_empty()
        };
        let mut lists = [Vec::new(), Vec::new()];
        for (at, _) in best(pairs.iter().map(|it| it.2).enumerate(), usize::MAX) {
            if lists[0].len() == limit {
                break;
            }
            let (a, b, _) = pairs[at];
            let list: &mut Vec<(usize, usize)> =
                &mut lists[usize::from(is_stock(a) || is_stock(b))];
            let repeats =
                |&(c, d): &(usize, usize)| alike(a, c) && alike(b, d) || alike(a, d) && alike(b, c);
            if list.len() < limit && !list.iter().rev().take(RECENT).any(repeats) {
                list.push((a, b));
            }
        }
        Ok(lists.into_iter().flatten().take(limit).collect())
    }
}
