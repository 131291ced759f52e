//! Gives every region a name of its own: one phrase, or two where one would cover only a corner.

use rustc_hash::FxHashSet;

use super::Area;
use super::background::Background;
use super::candidates::{Candidate, Ranker};
use super::lettering::Lettering;
use super::phrases::Reader;
use super::usage::Usage;
use crate::atlas::sections::{Catalog, Index};
use crate::ids::TermId;
use crate::parallel;
use crate::text::{Analyzer, Corpus};

/// A phrase that speaks for less of its region than this gets a second one beside it,
const ENOUGH: f32 = 0.55;
/// if that one adds at least this much, and the two have at most this many characters.
const WORTH_ADDING: f32 = 0.12;
const MAX_CHARACTERS: usize = 36;

/// A name for each of `areas`, which come coarsest first. No two are made of the same terms.
pub(super) fn names(
    corpus: &Corpus,
    index: &Index,
    catalog: &Catalog,
    analyzer: &Analyzer,
    areas: &[Area],
) -> Vec<String> {
    let language = analyzer.language();
    let ((lettering, usage), background) = parallel::join(
        || (Lettering::new(corpus, index.idf(), language), Usage::new(corpus)),
        || Background::new(corpus, index, catalog, analyzer),
    );
    let reader = Reader::new(corpus, index.idf(), &lettering, &usage);
    let ranked = parallel::map_ranges(areas.len(), 8, |range| {
        let mut ranker = Ranker::new(&reader, &background);
        areas[range].iter().map(|area| ranker.rank(&area.documents)).collect::<Vec<_>>()
    });
    let mut namer = Namer { lettering, names: FxHashSet::default(), phrases: FxHashSet::default() };
    let named = ranked.into_iter().flatten().zip(areas);
    named.map(|((candidates, size), area)| namer.name(candidates, size, area.level)).collect()
}

struct Namer<'a> {
    lettering: Lettering<'a>,
    /// The terms of each name given so far, and of each phrase in one with its level.
    names: FxHashSet<Vec<TermId>>,
    phrases: FxHashSet<(u8, Vec<TermId>)>,
}

impl Namer<'_> {
    fn name(&mut self, mut candidates: Vec<Candidate>, size: usize, level: u8) -> String {
        for candidate in &mut candidates {
            if self.phrases.contains(&(level, candidate.terms.clone())) {
                candidate.score *= 0.3;
            }
        }
        candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
        for first in &candidates {
            let second = self.complement(first, &candidates, size);
            let chosen: Vec<&Candidate> = [first].into_iter().chain(second).collect();
            let mut terms: Vec<TermId> = chosen.iter().flat_map(|it| &it.terms).copied().collect();
            terms.sort_unstable();
            if self.names.insert(terms) {
                self.phrases.extend(chosen.iter().map(|it| (level, it.terms.clone())));
                return self.write(&chosen);
            }
        }
        String::new()
    }

    /// The phrase that best speaks for the documents that `first` leaves out, if one is needed.
    fn complement<'c>(
        &self,
        first: &Candidate,
        candidates: &'c [Candidate<'c>],
        size: usize,
    ) -> Option<&'c Candidate<'c>> {
        if first.covers.count_ones() as f32 >= ENOUGH * size as f32 {
            return None;
        }
        let added = |it: &Candidate| (it.covers & !first.covers).count_ones() as f32;
        let merit = |it: &Candidate| it.score * (added(it) / it.covers.count_ones() as f32).powi(2);
        let others = candidates.iter().rev().filter(|it| {
            added(it) >= (WORTH_ADDING * size as f32).clamp(2.0, 12.0)
                && merit(it) >= 0.22 * first.score
                && !it.terms.iter().any(|term| first.terms.contains(term))
                && self.write(&[first, it]).chars().count() <= MAX_CHARACTERS
        });
        others.max_by(|a, b| merit(a).total_cmp(&merit(b)))
    }

    fn write(&self, chosen: &[&Candidate]) -> String {
        self.lettering
            .join(&chosen.iter().map(|it| self.lettering.phrase(it.words)).collect::<Vec<_>>())
    }
}
