//! A word's separate hot areas, which are often its separate meanings.
//!
//! Height alone cannot part them: documents that share a word are drawn together, so two meanings
//! often glow as one hill. An area therefore grows downhill from its peak, and takes a cell only if
//! the word keeps the same company there.

use serde::Serialize;

use super::keywords::{all_shown, cosine};
use super::rank::{best, best_of};
use super::{Entry, Filter, LabelCount, WordMap};
use crate::ids::{CellId, DocId, TermId};
use crate::{Atlas, Result};

/// How many documents speak for an area or a cell when the two are compared.
const CORE: usize = 8;
/// A cell joins an area if their documents are this alike, where 1 is as alike as neighbours are.
const SAME_COMPANY: f32 = 0.2;
/// A cell where no document has the word joins if it is this hot, as a share of the peak.
const GLOW: f32 = 0.45;
/// An area with less than this share of the leading one's heat, or a peak this low, is a passing
/// mention.
const FAINT: f32 = 0.03;
const LUKEWARM: f32 = 0.15;
const MAX_AREAS: usize = 8;
const MAX_BORDERS: usize = 3;
const KEYWORDS: usize = 5;

/// Neighbouring cells in which a word weighs much and means the same.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct HotArea {
    /// A phrase with the word in it from the titles here, or else its first keywords or title.
    pub name: String,
    /// What the word goes with here.
    pub keywords: Vec<String>,
    /// Its cells, the hottest first.
    pub cells: Vec<CellId>,
    /// Its documents that contain the word, those that it matters most to first.
    pub documents: Vec<DocId>,
    /// The commonest labels of the documents just outside it.
    pub borders: Vec<LabelCount>,
    /// The one of `documents` that is nearest on the map to the chosen document.
    pub nearest: Option<Entry>,
}

impl Atlas {
    /// The hot areas of a word, the most important first, each with its document nearest to `near`.
    /// A filter hides documents, and areas that are left with none; it does not redraw the areas.
    pub fn hot_areas(
        &self,
        word: &str,
        filter: &Filter,
        near: Option<DocId>,
    ) -> Result<Vec<HotArea>> {
        let (index, allowed) = (self.index()?, self.allowed(filter)?);
        let Some(plane) = self.word_map(word, &Filter::default())? else { return Ok(Vec::new()) };
        let terms = self.terms_of(word)?;
        let hottest = best_of(&plane.scores, usize::MAX);
        let peaks = self.grow_areas(&plane, &hottest, &terms)?;
        let cell_of = |document: DocId| self.map.spot(document).map(|spot| spot.cell.index());
        let mut heat = vec![0.0; peaks.len()];
        for cell in
            plane.documents.iter().filter(|it| allowed[it.index()]).filter_map(|&it| cell_of(it))
        {
            if let Some(peak) = peaks[cell] {
                heat[peak] += plane.scores[cell];
            }
        }
        let ranked = best_of(&heat, MAX_AREAS);
        let is_hot = |&&(peak, heat): &&(usize, f32)| {
            peak == ranked[0].0 || (heat >= FAINT * ranked[0].1 && plane.scores[peak] >= LUKEWARM)
        };
        let mut areas: Vec<HotArea> = Vec::new();
        for &(peak, _) in ranked.iter().filter(is_hot) {
            let inside = hottest.iter().filter(|it| peaks[it.0] == Some(peak));
            let cells: Vec<CellId> = inside.map(|it| CellId::at(it.0)).collect();
            let mut documents = plane.documents.clone();
            documents.retain(|&it| {
                allowed[it.index()] && cell_of(it).is_some_and(|cell| peaks[cell] == Some(peak))
            });
            let mut company = self.keywords(index, &documents, 8 * KEYWORDS);
            company.retain(|it| !terms.contains(&TermId::at(it.0)));
            let keywords = all_shown(index, &company[..company.len().min(KEYWORDS)]);
            let phrases = self.title_phrases(index, &documents, &terms, &company);
            // Of one or two documents, a title says more than their rarest words.
            let described = (documents.len() > 2).then(|| heading(&keywords));
            let mut names = phrases.into_iter().chain(described);
            let is_new =
                |name: &String| !name.is_empty() && areas.iter().all(|it| it.name != *name);
            areas.push(HotArea {
                name: names.find(is_new).unwrap_or_else(|| self.entry(documents[0]).title),
                keywords,
                borders: self.borders(&cells),
                nearest: near.and_then(|near| self.nearest_on_map(&documents, near)),
                cells,
                documents,
            });
        }
        Ok(areas)
    }

    /// For each cell, the peak of its area.
    fn grow_areas(
        &self,
        plane: &WordMap,
        hottest: &[(usize, f32)],
        terms: &[TermId],
    ) -> Result<Vec<Option<usize>>> {
        let (index, lattice) = (self.index()?, self.lattice());
        let threshold = SAME_COMPANY * self.usual_likeness(&plane.documents)?;
        // Each cell's leading documents with the word; a peak's list grows into its area's.
        let mut cores = vec![Vec::new(); lattice.cell_count()];
        for &document in &plane.documents {
            if let Some(spot) =
                self.map.spot(document).filter(|it| cores[it.cell.index()].len() < CORE)
            {
                cores[spot.cell.index()].push(self.vector(index, document));
            }
        }
        let mut peaks: Vec<Option<usize>> = vec![None; cores.len()];
        let mut dense = vec![0.0; index.terms().len()];
        for &(cell, score) in hottest {
            let touching = || lattice.neighbours(CellId::at(cell));
            let own = std::mem::take(&mut cores[cell]);
            if own.is_empty() {
                let around = touching()
                    .filter_map(|it| Some((peaks[it.index()]?, plane.scores[it.index()])));
                peaks[cell] = best(around, 1)
                    .first()
                    .map(|it| it.0)
                    .filter(|&peak| score >= GLOW * plane.scores[peak]);
                continue;
            }
            let entries = || own.iter().flat_map(|vector| vector.iter());
            entries().for_each(|(term, weight)| dense[term] += weight / own.len() as f32);
            terms.iter().for_each(|term| dense[term.index()] = 0.0);
            let mut nearby = Vec::new();
            for peak in touching()
                .flat_map(|it| lattice.neighbours(it).chain([it]))
                .filter_map(|it| peaks[it.index()])
            {
                if nearby.iter().all(|&(known, _)| known != peak) {
                    let sum: f32 = cores[peak].iter().map(|vector| vector.dot(&dense)).sum();
                    nearby.push((peak, sum / cores[peak].len() as f32 - threshold));
                }
            }
            entries().for_each(|(term, _)| dense[term] = 0.0);
            let peak = best(nearby, 1).first().map_or(cell, |it| it.0);
            peaks[cell] = Some(peak);
            cores[peak].extend(own);
            cores[peak].truncate(CORE);
        }
        Ok(peaks)
    }

    /// The mean cosine of the first few of `documents` with their neighbours in the graph.
    fn usual_likeness(&self, documents: &[DocId]) -> Result<f32> {
        let (index, neighbours) = (self.index()?, self.model()?.neighbours());
        let (mut sum, mut count) = (0.0, 0);
        for &document in documents.iter().take(4 * CORE) {
            for (other, _) in neighbours.row(self.catalog.original(document).index()).iter() {
                sum += cosine(self.vector(index, document), index.vectors().row(other));
                count += 1;
            }
        }
        Ok(sum / count.max(1) as f32)
    }

    fn borders(&self, cells: &[CellId]) -> Vec<LabelCount> {
        let mut seen = vec![false; self.lattice().cell_count()];
        cells.iter().for_each(|cell| seen[cell.index()] = true);
        let mut outside = Vec::new();
        for cell in cells.iter().flat_map(|&cell| self.lattice().neighbours(cell)) {
            if !std::mem::replace(&mut seen[cell.index()], true) {
                outside.extend(self.map.members(cell));
            }
        }
        let mut labels = self.label_counts(&outside);
        labels.truncate(MAX_BORDERS);
        labels
    }

    fn nearest_on_map(&self, documents: &[DocId], near: DocId) -> Option<Entry> {
        let (from, own) = (self.map.spot(near)?.point, self.catalog.original(near));
        let others = documents.iter().filter(|&&it| self.catalog.original(it) != own);
        let closeness = others.filter_map(|&it| {
            Some((it.index(), 1.0 / (1.0 + self.map.spot(it)?.point.distance_squared(from))))
        });
        best(closeness, 1).first().map(|it| self.entry(DocId::at(it.0)))
    }
}

/// The first two keywords, with capitals.
fn heading(keywords: &[String]) -> String {
    let capitalised = keywords.iter().take(2).map(|word| {
        let (initial, rest) = word.split_at(word.chars().next().map_or(0, char::len_utf8));
        if initial.is_ascii() { initial.to_ascii_uppercase() + rest } else { word.clone() }
    });
    capitalised.collect::<Vec<_>>().join(", ")
}
