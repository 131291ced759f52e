//! A word's separate hot areas, which are often its separate meanings.

use serde::Serialize;

use super::keywords::all_shown;
use super::rank::{Scored, best, best_of};
use super::words::word_weights;
use super::{Entry, Filter, LabelCount};
use crate::atlas::sections::Index;
use crate::ids::{CellId, DocId, TermId};
use crate::{Atlas, Result};

/// A cell beside an area's documents belongs to it if it is this hot, as a share of the peak.
const GLOW: f32 = 0.45;
/// An area with less than this share of the leading one's heat is a passing mention, and so is a
/// single document with less than the second.
const FAINT: [f32; 2] = [0.03, 0.2];
/// A sense needs this share of its heat in cells of its own to be an area of its own.
const AT_HOME: f32 = 0.4;
/// A second sense in an area is named too if it has this share of the first one's heat.
const SECOND_SENSE: f32 = 0.25;
const MAX_AREAS: usize = 8;
const MAX_BORDERS: usize = 3;
const KEYWORDS: usize = 5;

/// The senses that share an area, each as its documents with the word's weight in them.
type Group = Vec<Vec<Scored>>;

/// Neighbouring cells in which a word weighs much and means the same.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct HotArea {
    /// A phrase from the titles here, with the word in it if there is one, or else the region or a
    /// title. Two senses that share their cells are both named, with " · " between them.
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
        // A stock text such as "research in the student's field" gives the word no sense.
        let has_others = plane.documents.iter().any(|&it| !self.is_shell(it));
        let uses = plane
            .documents
            .iter()
            .filter(|&&it| !(has_others && self.is_shell(it)))
            .map(|it| it.index())
            .filter(|&at| self.catalog.same_as[at].is_none() && self.map.spots()[at].is_some());
        let senses = self.senses(&Vec::from_iter(uses.map(|at| (at, weights[at]))), &terms)?;
        let mut groups: Vec<Group> = senses.into_iter().map(|sense| vec![sense]).collect();
        let owners = self.share_out_cells(&mut groups);

        let uses: Vec<Vec<Scored>> = groups.iter().map(|it| it.concat()).collect();
        let mut ranked = best_of(&Vec::from_iter(uses.iter().map(|it| heat(it))), MAX_AREAS);
        let hottest = ranked.first().map_or(0.0, |it| it.1);
        ranked.retain(|it| it.1 >= FAINT[usize::from(uses[it.0].len() == 1)] * hottest);
        let is_shown = |group| ranked.iter().any(|it| it.0 == group);
        let mut claimed: Vec<bool> = owners.iter().map(|it| it.is_some_and(is_shown)).collect();
        let mut group_of = vec![None; weights.len()];
        for (group, uses) in uses.iter().enumerate() {
            uses.iter().for_each(|it| group_of[it.0] = Some(group));
        }

        let (mut areas, mut taken) = (Vec::new(), Vec::new());
        for &(group, _) in &ranked {
            let held = self.lattice().cells().filter(|it| owners[it.index()] == Some(group));
            let cells = self.with_glow(&Vec::from_iter(held), &plane.scores, &mut claimed);
            let name = self.name_group(index, &groups[group], &terms, &mut taken);
            let mut documents = plane.documents.clone();
            documents.retain(|&it| {
                allowed[it.index()] && group_of[self.catalog.original(it).index()] == Some(group)
            });
            if documents.is_empty() {
                continue;
            }
            let company = self.company(index, &documents, &terms);
            areas.push(HotArea {
                name,
                keywords: all_shown(index, &company[..company.len().min(KEYWORDS)]),
                borders: self.borders(&cells),
                nearest: near.and_then(|near| self.nearest_on_map(&documents, near)),
                cells,
                documents,
            });
        }
        Ok(areas)
    }

    /// Gives each cell to the group that is hottest in it, so that outlines never pile up. A group
    /// that lies mostly in others' cells could not be told apart on the map, and joins the one that it
    /// is most among. Returns each cell's group.
    fn share_out_cells(&self, groups: &mut Vec<Group>) -> Vec<Option<usize>> {
        let cells = self.lattice().cell_count();
        let heats = |group: &Group| -> Vec<Scored> {
            let heat = |it: &Scored| Some((self.map.spots()[it.0]?.cell.index(), it.1 * it.1));
            group.iter().flatten().filter_map(heat).collect()
        };
        loop {
            let (mut owners, mut hottest) = (vec![None; cells], vec![0.0; cells]);
            let mut own = vec![0.0; cells];
            for (at, heats) in groups.iter().map(heats).enumerate() {
                heats.iter().for_each(|&(cell, heat)| own[cell] += heat);
                for (cell, _) in heats {
                    let heat = std::mem::take(&mut own[cell]);
                    if heat > hottest[cell] {
                        (owners[cell], hottest[cell]) = (Some(at), heat);
                    }
                }
            }
            let host_of = |guest: usize| {
                let mut among = vec![0.0; groups.len()];
                for (cell, heat) in heats(&groups[guest]) {
                    among[owners[cell].unwrap_or(guest)] += heat;
                }
                let at_home = among[guest] >= AT_HOME * among.iter().sum::<f32>();
                among[guest] = 0.0;
                best_of(&among, 1).first().filter(|_| !at_home).map(|host| (guest, host.0))
            };
            // The later groups are the lighter, and give way first.
            let Some((guest, host)) = (0..groups.len()).rev().find_map(host_of) else {
                return owners;
            };
            let senses = std::mem::take(&mut groups[guest]);
            groups[host].extend(senses);
            groups.remove(guest);
        }
    }

    /// Names a group after its hottest sense, and after a second if that matters too. No name in
    /// `taken` is given again while there is another.
    fn name_group(
        &self,
        index: &Index,
        group: &Group,
        terms: &[TermId],
        taken: &mut Vec<String>,
    ) -> String {
        let hottest = best_of(&Vec::from_iter(group.iter().map(|it| heat(it))), 2);
        let mut name = String::new();
        for &(sense, heat) in &hottest {
            let documents: Vec<DocId> = group[sense].iter().map(|it| DocId::at(it.0)).collect();
            if !name.is_empty() && (documents.len() < 2 || heat < SECOND_SENSE * hottest[0].1) {
                break;
            }
            let names = self.sense_names(index, &documents, terms);
            let is_new = |name: &&String| !taken.iter().any(|it| it.eq_ignore_ascii_case(name));
            let own = names.iter().find(is_new).unwrap_or(&names[0]);
            name.extend([if name.is_empty() { "" } else { " · " }, own]);
            taken.push(own.clone());
        }
        name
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

/// How much the word matters to some documents together.
fn heat(uses: &[Scored]) -> f32 {
    uses.iter().map(|it| it.1 * it.1).sum()
}
