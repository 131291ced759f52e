//! Names one sense of a word, so that a reader can tell it from the others.

use super::rank::{Scored, best_of};
use crate::Atlas;
use crate::atlas::sections::Index;
use crate::ids::{DocId, RegionId, TermId};

/// How many keywords a phrase is judged by.
const COMPANY: usize = 40;

impl Atlas {
    /// The terms other than `terms` that tell some documents apart, the best first.
    pub(super) fn company(
        &self,
        index: &Index,
        documents: &[DocId],
        terms: &[TermId],
    ) -> Vec<Scored> {
        let mut company = self.keywords(index, documents, COMPANY);
        company.retain(|it| !terms.contains(&TermId::at(it.0)));
        company
    }

    /// Names for the sense that `terms` have in `documents`, the most telling first: phrases from
    /// their titles with the word and then without it, the regions that most of them lie in, and at
    /// last the titles themselves.
    pub(super) fn sense_names(
        &self,
        index: &Index,
        documents: &[DocId],
        terms: &[TermId],
    ) -> Vec<String> {
        let company = self.company(index, documents, terms);
        let mut names = self.title_phrases(index, documents, terms, &company);
        let titles = || documents.iter().map(|it| &self.catalog.titles[it.index()]);
        // Without the word to hold on to, a phrase must be shared, and the longer says more.
        let mut shared = self.title_phrases(index, documents, &[], &company);
        shared.retain(|phrase| titles().filter(|it| it.contains(phrase.as_str())).count() > 1);
        let longest = best_of(&Vec::from_iter(shared.iter().map(|it| it.len() as f32)), 1);
        names.extend(longest.iter().map(|it| shared[it.0].clone()));

        // Of one or two documents, the first title says more than their surroundings.
        names.extend(titles().take(usize::from(documents.len() <= 2)).cloned());
        names.extend(self.regions_of_most(documents).map(|it| self.regions.get(it).name.clone()));
        names.extend(titles().take(3).cloned());
        // The word alone tells no sense from another.
        names.retain(|name| !name.is_empty() && self.terms_of(name).is_ok_and(|it| it != terms));
        names.push(self.catalog.ids[documents[0].index()].clone());
        names
    }

    /// The regions that hold at least half of some documents, the finest first.
    fn regions_of_most(&self, documents: &[DocId]) -> impl Iterator<Item = RegionId> {
        let mut held = vec![0.0; self.regions.all().len()];
        for spot in documents.iter().filter_map(|&it| self.map.spot(it)) {
            self.regions.around(spot.cell).for_each(|region| held[region.index()] += 1.0);
        }
        for (count, region) in held.iter_mut().zip(self.regions.all()) {
            let is_most = 2.0 * *count >= documents.len() as f32;
            *count = if is_most { f32::from(region.level) + 1.0 } else { 0.0 };
        }
        best_of(&held, usize::MAX).into_iter().map(|it| RegionId::at(it.0))
    }
}
