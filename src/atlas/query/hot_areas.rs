//! A word's separate hot areas, which are often its separate meanings.

use serde::Serialize;

use super::keywords::all_shown;
use super::rank::{best, best_of};
use super::words::word_weights;
use super::{Entry, Filter, LabelCount};
use crate::ids::{CellId, DocId, TermId};
use crate::{Atlas, Result};

/// A cell beside an area's documents belongs to it if it is this hot, as a share of the peak.
const GLOW: f32 = 0.45;
/// An area with less than this share of the leading one's heat is a passing mention, and so is a
/// single document with less than the second.
const FAINT: [f32; 2] = [0.03, 0.2];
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
    /// Its cells, the hottest first. No cell is in two areas.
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
        let weights = word_weights(index, &terms);
        let uses = plane
            .documents
            .iter()
            .map(|it| it.index())
            .filter(|&at| self.catalog.same_as[at].is_none() && self.map.spots()[at].is_some());
        let mut senses = self.senses(&Vec::from_iter(uses.map(|at| (at, weights[at]))), &terms)?;
        let owners = self.share_out_cells(&mut senses);
        let mut sense_of = vec![None; weights.len()];
        for (sense, uses) in senses.iter().enumerate() {
            uses.iter().for_each(|it| sense_of[it.0] = Some(sense));
        }
        let (mut members, mut heat) = (vec![Vec::new(); senses.len()], vec![0.0; senses.len()]);
        for &document in &plane.documents {
            if let Some(sense) = sense_of[self.catalog.original(document).index()] {
                members[sense].extend(allowed[document.index()].then_some(document));
                heat[sense] += weights[document.index()] * weights[document.index()];
            }
        }
        let ranked = best_of(&heat, MAX_AREAS);
        let is_hot =
            |it: &&(usize, f32)| it.1 >= FAINT[usize::from(senses[it.0].len() == 1)] * ranked[0].1;
        let is_shown = |sense| ranked.iter().filter(is_hot).any(|it| it.0 == sense);
        let mut claimed: Vec<bool> = owners.iter().map(|it| it.is_some_and(is_shown)).collect();
        let mut areas: Vec<HotArea> = Vec::new();
        for &(sense, _) in ranked.iter().filter(is_hot) {
            let held: Vec<CellId> =
                self.lattice().cells().filter(|it| owners[it.index()] == Some(sense)).collect();
            let cells = self.with_glow(&held, &plane.scores, &mut claimed);
            let documents = std::mem::take(&mut members[sense]);
            if documents.is_empty() {
                continue;
            }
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

    /// `held` and the hot cells beside them that no other area has claimed, the hottest first.
    fn with_glow(&self, held: &[CellId], scores: &[f32], claimed: &mut [bool]) -> Vec<CellId> {
        let peak = held.iter().map(|cell| scores[cell.index()]).fold(0.0, f32::max);
        let mut heat = vec![0.0; scores.len()];
        for &cell in held {
            heat[cell.index()] = scores[cell.index()].max(f32::MIN_POSITIVE);
            for other in self.lattice().neighbours(cell).map(CellId::index) {
                if scores[other] >= GLOW * peak && !std::mem::replace(&mut claimed[other], true) {
                    heat[other] = scores[other];
                }
            }
        }
        best_of(&heat, usize::MAX).iter().map(|it| CellId::at(it.0)).collect()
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
