//! Gives every region a name of its own: one phrase, or two where one would cover only a corner.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::Area;
use super::background::Background;
use super::candidates::{Candidate, Ranker};
use super::lettering::Lettering;
use super::phrases::Reader;
use super::usage::Usage;
use crate::atlas::sections::{Catalog, Index};
use crate::ids::{DocId, RegionId, TermId};
use crate::parallel;
use crate::text::{Analyzer, Corpus, tokens};

/// A phrase that speaks for less of its region than this gets a second one beside it,
const ENOUGH: f32 = 0.55;
/// if that one adds at least this much, and the two have at most this many characters.
const WORTH_ADDING: f32 = 0.12;
const MAX_CHARACTERS: usize = 36;
/// What a candidate gains by being the best name for a part that is nearly the whole region.
const PART: f32 = 3.0;
/// A region keeps last term's name while each of its words is in one of this many documents there.
const STILL_FITTING: usize = 30;

/// A name for each of `areas`, which come coarsest first. No two are made of the same terms, and
/// only of those with an `idf` above 0.
pub(super) fn names(
    corpus: &Corpus,
    index: &Index,
    idf: &[f32],
    catalog: &Catalog,
    analyzer: &Analyzer,
    areas: &[Area],
) -> Vec<String> {
    let language = analyzer.language();
    let ((lettering, usage), background) = parallel::join(
        || (Lettering::new(corpus, idf, language), Usage::new(corpus)),
        || Background::new(corpus, index, catalog, analyzer),
    );
    let reader = Reader::new(corpus, idf, &lettering, &usage);
    let ranked = parallel::map_ranges(areas.len(), 8, |range| {
        let mut ranker = Ranker::new(&reader, &background);
        areas[range].iter().map(|area| ranker.rank(&area.documents)).collect::<Vec<_>>()
    });
    let mut namer = Namer { lettering, names: FxHashSet::default(), phrases: FxHashSet::default() };
    let mut ranked: Vec<_> = ranked.into_iter().flatten().collect();
    favour_subjects_of_parts(&mut ranked, areas);
    // Where two regions want one phrase, the larger gets it.
    let mut order: Vec<usize> = (0..areas.len()).collect();
    order.sort_by_key(|&at| (areas[at].level, Reverse(areas[at].documents.len())));
    let mut names = vec![String::new(); areas.len()];
    order.retain(|&at| {
        let is_kept =
            former_terms(&areas[at], index, idf, analyzer).is_some_and(|it| namer.names.insert(it));
        if is_kept {
            names[at].clone_from(&areas[at].former);
        }
        !is_kept
    });
    for at in order {
        let (candidates, size) = std::mem::take(&mut ranked[at]);
        names[at] = namer.name(candidates, size, areas[at].level);
    }
    names
}

/// The terms of an area's former name, ascending, if it had one and that still fits.
fn former_terms(
    area: &Area,
    index: &Index,
    idf: &[f32],
    analyzer: &Analyzer,
) -> Option<Vec<TermId>> {
    let fits = |term: &TermId| {
        let has = |it: &&DocId| index.counts().row(it.index()).columns.contains(&term.0);
        let holders = area.documents.iter().filter(has).count();
        idf[term.index()] > 0.0 && STILL_FITTING * holders >= area.documents.len().max(1)
    };
    let words = tokens(&area.former).filter(|word| analyzer.stem(word.text).is_some());
    let terms = words.map(|word| index.find(word.text, analyzer).filter(fits));
    let mut terms: Vec<TermId> = terms.collect::<Option<_>>()?;
    terms.sort_unstable();
    (!terms.is_empty()).then_some(terms)
}

/// Raises each candidate that is also among the best for a part of its region: it is what that part
/// is about, while others are only scattered over the whole.
fn favour_subjects_of_parts(ranked: &mut [(Vec<Candidate>, usize)], areas: &[Area]) {
    for (at, part) in areas.iter().enumerate() {
        let Some(parent) = part.parent.map(RegionId::index) else { continue };
        let share = part.documents.len() as f32 / areas[parent].documents.len().max(1) as f32;
        let (coarser, finer) = ranked.split_at_mut(at);
        let leading = &finer[0].0[..finer[0].0.len().min(3)];
        for candidate in &mut coarser[parent].0 {
            if let Some(own) = leading.iter().find(|it| it.terms == candidate.terms) {
                candidate.score *=
                    1.0 + PART * share * own.score / leading[0].score.max(f32::MIN_POSITIVE);
            }
        }
    }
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
