//! A word's separate hot areas, which are often its separate meanings.

use serde::Serialize;

use super::keywords::all_shown;
use super::rank::{best, best_of};
use super::{Entry, Filter, LabelCount};
use crate::ids::{CellId, DocId};
use crate::{Atlas, Result};

/// Below this share of the hottest cell's weight, a cell is cold.
const COLD: f32 = 0.04;
/// Two peaks are one area if the pass between them is this share of the lower one's height.
const PASS: f32 = 0.7;
const MAX_AREAS: usize = 8;
const MAX_BORDERS: usize = 3;

/// Touching cells in which a word weighs much.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct HotArea {
    /// What the word goes with here.
    pub name: String,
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
    pub fn hot_areas(
        &self,
        word: &str,
        filter: &Filter,
        near: Option<DocId>,
    ) -> Result<Vec<HotArea>> {
        let Some(plane) = self.word_map(word, filter)? else { return Ok(Vec::new()) };
        let index = self.index()?;
        let hot = best_of(&plane.scores, usize::MAX);
        let peaks = self.peaks(&plane.scores, &hot);
        let peak_of = |document: DocId| peaks[self.map.spot(document)?.cell.index()];
        let mut importance = vec![0.0; peaks.len()];
        for peak in plane.documents.iter().filter_map(|&document| peak_of(document)) {
            importance[peak] += plane.scores[peak];
        }
        let areas = best_of(&importance, MAX_AREAS).into_iter().map(|(peak, _)| {
            let inside = hot.iter().filter(|it| peaks[it.0] == Some(peak));
            let cells: Vec<CellId> = inside.map(|it| CellId::at(it.0)).collect();
            let mut documents = plane.documents.clone();
            documents.retain(|&document| peak_of(document) == Some(peak));
            let mut words = all_shown(index, &self.keywords(index, &documents, 3));
            words.retain(|it| *it != plane.word);
            HotArea {
                name: words.join(", "),
                borders: self.borders(&cells),
                nearest: near.and_then(|near| self.nearest_on_map(&documents, near)),
                cells,
                documents,
            }
        });
        Ok(areas.collect())
    }

    /// For each cell that is not cold, the peak of its area. Areas grow downhill from the peaks.
    fn peaks(&self, scores: &[f32], hottest_first: &[(usize, f32)]) -> Vec<Option<usize>> {
        let mut uphill: Vec<Option<usize>> = vec![None; scores.len()];
        let peak_of = |uphill: &[Option<usize>], mut cell: usize| {
            while uphill[cell]? != cell {
                cell = uphill[cell]?;
            }
            Some(cell)
        };
        for &(cell, score) in hottest_first.iter().take_while(|it| it.1 >= COLD) {
            let higher = self.lattice().neighbours(CellId::at(cell)).map(CellId::index);
            let higher =
                best(higher.filter(|&it| uphill[it].is_some()).map(|it| (it, scores[it])), 6);
            uphill[cell] = higher.first().map_or(Some(cell), |it| peak_of(&uphill, it.0));
            for (other, _) in higher {
                if let (Some(a), Some(b)) = (peak_of(&uphill, cell), peak_of(&uphill, other)) {
                    let (low, high) = if scores[a] < scores[b] { (a, b) } else { (b, a) };
                    if score >= PASS * scores[low] {
                        uphill[low] = Some(high);
                    }
                }
            }
        }
        (0..scores.len()).map(|cell| peak_of(&uphill, cell)).collect()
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
