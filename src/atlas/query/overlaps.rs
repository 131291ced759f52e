//! Pairs of documents under different labels that cover the same ground.

use serde::Serialize;

use super::keywords::{cosine, products};
use super::rank::best;
use super::{Entry, Filter};
use crate::ids::DocId;
use crate::sparse::{Accumulator, Sparse};
use crate::{Atlas, Result};

/// From this cosine on, two texts are one text listed twice.
const SAME_TEXT: f32 = 0.95;
/// Pairs that share fewer words than this rank lower: any two "Independent Study" stubs are alike.
const FULL_EVIDENCE: f32 = 10.0;
/// A text is a stock one, as of a thesis in an atlas that marks no shells, if it has this
/// cosine with this many under other titles.
const STOCK: (f32, usize) = (0.7, 4);
/// Pairs that read the same score nearly the same, so a repeat is sought among this many only.
const RECENT: usize = 200;
/// How many partners a shell is given. They are not sought by a term that is in more documents than
/// `COMMON`, which keeps the search linear.
const PARTNERS: usize = 3;
const COMMON: usize = 1000;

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
    /// see its overlaps with all the others. Shells are left out unless it asks for them.
    pub fn overlaps(&self, filter: &Filter, limit: usize) -> Result<Overlaps> {
        let (index, neighbours) = (self.index()?, self.model()?.neighbours());
        let (catalog, vectors, allowed) = (&self.catalog, index.vectors(), self.allowed(filter)?);
        let counts = |a: usize, b: usize| {
            (allowed[a] || allowed[b])
                && (filter.shells || ![a, b].iter().any(|&it| self.is_shell(DocId::at(it))))
                && (catalog.labels[a] != catalog.labels[b] || catalog.label_names.len() < 2)
        };
        let with_shells =
            filter.shells.then(|| self.ties_with_shells(neighbours, vectors, &counts));
        let neighbours = with_shells.as_ref().unwrap_or(neighbours);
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

    /// The `neighbours`, with the nearest partners that count for each shell that was left untied.
    fn ties_with_shells(
        &self,
        neighbours: &Sparse,
        vectors: &Sparse,
        counts: &dyn Fn(usize, usize) -> bool,
    ) -> Sparse {
        let (postings, mut sums) = (vectors.transpose(), Accumulator::new(vectors.height()));
        let is_original = |at: usize| self.catalog.same_as[at].is_none();
        let mut ties = Sparse::new(neighbours.width());
        for (own, row) in neighbours.rows().enumerate() {
            if row.is_empty() && is_original(own) && self.is_shell(DocId::at(own)) {
                let telling =
                    vectors.row(own).iter().filter(|it| postings.row(it.0).len() <= COMMON);
                telling.for_each(|(term, weight)| sums.add_row(postings.row(term), weight));
                let others =
                    sums.drain().filter(|it| it.0 != own && is_original(it.0) && counts(own, it.0));
                ties.push_row(best(others, PARTNERS));
            } else {
                ties.push_row(row.iter());
            }
        }
        ties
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
