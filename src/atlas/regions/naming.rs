//! Gives every region a name of its own. A part of a region gets one phrase, or two where one would
//! cover only a corner.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::area::Area;
use super::candidates::{Candidate, sample_size};
use super::embedded;
use super::lettering::Lettering;
use super::sources::Sources;
use crate::Result;
use crate::ids::{DocId, TermId};

/// A phrase that speaks for less of its region than this gets a second one beside it,
const ENOUGH: f32 = 0.55;
/// if that one adds at least this much, and the two have at most this many characters.
const WORTH_ADDING: f32 = 0.12;
const MAX_CHARACTERS: usize = 36;
/// What a candidate gains by being the best name for a part that is nearly the whole region.
const PART: f32 = 3.0;
/// A region keeps last term's name while each of its words is in one of this many documents there.
const STILL_FITTING: usize = 30;
/// How many of a part's candidates a model is asked about, and how much its answer counts.
const ASKED: usize = 10;
const MEANING: f32 = 4.0;

/// Raises each candidate that is also among the best for a part of its region: it is what that part
/// is about, while others are only scattered over the whole. `parts` are all but the coarsest areas.
pub(super) fn favour_subjects_of_parts(
    ranked: &mut [Vec<Candidate>],
    parts: &[Area],
    coarsest: usize,
) {
    for (at, part) in parts.iter().enumerate() {
        let Some(parent) = part.parent.and_then(|it| it.index().checked_sub(coarsest)) else {
            continue;
        };
        let share = part.documents.len() as f32 / parts[parent].documents.len().max(1) as f32;
        let (coarser, finer) = ranked.split_at_mut(at);
        let leading = &finer[0][..finer[0].len().min(3)];
        for candidate in &mut coarser[parent] {
            if let Some(own) = leading.iter().find(|it| it.terms == candidate.terms) {
                candidate.score *=
                    1.0 + PART * share * own.score / leading[0].score.max(f32::MIN_POSITIVE);
            }
        }
    }
}

/// Where a model is at hand, raises each candidate by how near its meaning is to its region's.
pub(super) fn favour_by_meaning(
    ranked: &mut [Vec<Candidate>],
    parts: &[Area],
    sources: &Sources,
    lettering: &Lettering,
) -> Result<()> {
    let (Some(embed), Some(rows)) = (sources.embed, sources.embeddings) else { return Ok(()) };
    ranked.iter_mut().for_each(|it| it.truncate(ASKED));
    let written: Vec<String> =
        ranked.iter().flatten().map(|it| lettering.phrase(it.words)).collect();
    let phrases = embedded::each(&embed(&written)?);
    let members = |area: &Area| area.documents.iter().map(|it| it.index()).collect();
    let subjects = embedded::centred(rows, parts.iter().map(members).collect());
    let pairs = ranked
        .iter_mut()
        .zip(&subjects)
        .flat_map(|(own, subject)| own.iter_mut().map(move |it| (it, subject)));
    for ((candidate, subject), phrase) in pairs.zip(&phrases) {
        candidate.score *= libm::expf(MEANING * embedded::dot(phrase, subject));
    }
    Ok(())
}

/// Hands out names so that no two are made of the same terms.
pub(super) struct Namer<'a> {
    lettering: &'a Lettering<'a>,
    /// Each area's name, which is empty until it is given.
    names: Vec<String>,
    /// The terms of each name given so far, and of each phrase in one with its level.
    taken: FxHashSet<Vec<TermId>>,
    phrases: FxHashSet<(u8, Vec<TermId>)>,
}

impl<'a> Namer<'a> {
    pub fn new(lettering: &'a Lettering<'a>, areas: usize) -> Self {
        let names = vec![String::new(); areas];
        Self { lettering, names, taken: FxHashSet::default(), phrases: FxHashSet::default() }
    }

    /// Gives back the names from an earlier map that still fit. A word fits only if its `idf` is
    /// above 0.
    pub fn keep_former(&mut self, areas: &[Area], sources: &Sources, idf: &[f32]) {
        for (area, name) in areas.iter().zip(&mut self.names) {
            if former_terms(area, sources, idf).is_some_and(|it| self.taken.insert(it)) {
                name.clone_from(&area.former);
            }
        }
    }

    /// Names an area by some phrases, each given as its terms and as it is written, unless it has a
    /// name or another area has that one. Returns whether it has a name now.
    pub fn give(&mut self, area: usize, level: u8, phrases: &[(&[TermId], String)]) -> bool {
        let mut terms: Vec<TermId> = phrases.iter().flat_map(|it| it.0).copied().collect();
        terms.sort_unstable();
        if self.names[area].is_empty() && self.taken.insert(terms) {
            self.phrases.extend(phrases.iter().map(|it| (level, it.0.to_vec())));
            self.names[area] =
                self.lettering.join(&Vec::from_iter(phrases.iter().map(|it| it.1.clone())));
        }
        !self.names[area].is_empty()
    }

    /// Names the last of `areas` from the candidates `ranked` for them, and returns every name.
    pub fn name_parts(mut self, ranked: Vec<Vec<Candidate>>, areas: &[Area]) -> Vec<String> {
        // Where two regions want one phrase, the larger gets it.
        let mut parts: Vec<_> = (areas.len() - ranked.len()..).zip(ranked).collect();
        parts.sort_by_key(|&(at, _)| (areas[at].level, Reverse(areas[at].documents.len())));
        for (at, candidates) in parts {
            self.give_best(at, &areas[at], candidates);
        }
        self.names
    }

    /// Gives the area at `at` the best name that is still free, unless it has one.
    pub fn give_best(&mut self, at: usize, area: &Area, mut candidates: Vec<Candidate>) {
        for candidate in &mut candidates {
            if self.phrases.contains(&(area.level, candidate.terms.clone())) {
                candidate.score *= 0.3;
            }
        }
        candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
        for first in &candidates {
            let chosen =
                [first].into_iter().chain(self.complement(first, &candidates, sample_size(area)));
            let phrases: Vec<_> =
                chosen.map(|it| (&it.terms[..], self.lettering.phrase(it.words))).collect();
            if self.give(at, area.level, &phrases) {
                break;
            }
        }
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

/// The terms of an area's former name, ascending, if it had one and that still fits.
fn former_terms(area: &Area, sources: &Sources, idf: &[f32]) -> Option<Vec<TermId>> {
    let Sources { index, analyzer, .. } = sources;
    let fits = |term: &TermId| {
        let has = |it: &&DocId| index.counts().row(it.index()).columns.contains(&term.0);
        let holders = area.documents.iter().filter(has).count();
        idf[term.index()] > 0.0 && STILL_FITTING * holders >= area.documents.len().max(1)
    };
    let words = analyzer.tokens(&area.former).filter(|word| analyzer.stem(word.text).is_some());
    let terms = words.map(|word| index.find(word.text, analyzer).filter(fits));
    let mut terms: Vec<TermId> = terms.collect::<Option<_>>()?;
    terms.sort_unstable();
    (!terms.is_empty()).then_some(terms)
}
