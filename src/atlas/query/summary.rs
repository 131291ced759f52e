//! What a set of cells holds.

use serde::Serialize;

use super::keywords::all_shown;
use super::rank::{best, best_of};
use super::{Entry, Filter};
use crate::ids::{CellId, DocId, LabelId, RegionId};
use crate::{Atlas, Result};

const KEYWORDS: usize = 10;

/// How many of some documents have one label.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LabelCount {
    /// The label.
    pub id: LabelId,
    /// Its name.
    pub name: String,
    /// How many have it.
    pub count: usize,
}

/// What can be said of some cells from the sections that draw the map.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Preview {
    /// Their documents, cell by cell.
    pub documents: Vec<DocId>,
    /// Those documents' labels, the commonest first.
    pub labels: Vec<LabelCount>,
    /// The regions that hold all the cells, from the finest to the coarsest.
    pub regions: Vec<RegionId>,
    /// Where the cells have no document: the nearest cells that do.
    pub nearby: Vec<CellId>,
}

/// What the texts in some cells are about.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Summary {
    /// Their documents, the most typical first.
    pub documents: Vec<DocId>,
    /// Those documents' labels, the commonest first.
    pub labels: Vec<LabelCount>,
    /// The words that are common here and rare elsewhere.
    pub keywords: Vec<String>,
    /// The document most like all the others.
    pub typical: Option<Entry>,
}

impl Atlas {
    /// The documents, labels and regions of some cells. It needs no section that is loaded later.
    pub fn preview(&self, cells: &[CellId], filter: &Filter) -> Result<Preview> {
        let allowed = self.allowed(filter)?;
        let offered = |cell| self.map.members(cell).iter().filter(|it| allowed[it.index()]);
        let mut seen = vec![false; self.lattice().cell_count()];
        let mut unseen = |cell: &CellId| !std::mem::replace(&mut seen[cell.index()], true);
        let mut ring: Vec<CellId> = cells.iter().copied().filter(&mut unseen).collect();
        let documents: Vec<DocId> = ring.iter().flat_map(|&cell| offered(cell)).copied().collect();
        let mut nearby = Vec::new();
        while documents.is_empty() && nearby.is_empty() && !ring.is_empty() {
            let around = ring.iter().flat_map(|&cell| self.lattice().neighbours(cell));
            ring = around.filter(&mut unseen).collect();
            nearby.extend(ring.iter().filter(|&&cell| offered(cell).next().is_some()));
        }
        let holds = |region, &cell| self.regions.around(cell).any(|it| it == region);
        let regions = cells.iter().take(1).flat_map(|&cell| self.regions.around(cell));
        let regions = regions.filter(|&it| cells.iter().all(|cell| holds(it, cell))).collect();
        Ok(Preview { labels: self.label_counts(&documents), documents, regions, nearby })
    }

    /// The keywords, mix of labels and most typical documents of some cells.
    pub fn summary(&self, cells: &[CellId], filter: &Filter) -> Result<Summary> {
        let (index, Preview { documents, labels, .. }) =
            (self.index()?, self.preview(cells, filter)?);
        let mut sum = vec![0.0; index.terms().len()];
        for &document in &documents {
            self.vector(index, document).iter().for_each(|(term, weight)| sum[term] += weight);
        }
        let typicality =
            documents.iter().map(|&it| (it.index(), 1.0 + self.vector(index, it).dot(&sum)));
        let documents: Vec<DocId> =
            best(typicality, usize::MAX).iter().map(|it| DocId::at(it.0)).collect();
        Ok(Summary {
            keywords: all_shown(index, &self.keywords(index, &documents, KEYWORDS)),
            typical: documents.first().map(|&document| self.entry(document)),
            documents,
            labels,
        })
    }

    /// The labels of `documents`, the commonest first.
    pub(super) fn label_counts(&self, documents: &[DocId]) -> Vec<LabelCount> {
        let names = &self.catalog.label_names;
        let mut counts = vec![0.0; names.len()];
        for label in documents.iter().filter_map(|it| self.catalog.labels[it.index()]) {
            counts[label.index()] += 1.0;
        }
        let counted = |(at, count): (usize, f32)| LabelCount {
            id: LabelId::at(at),
            name: names[at].clone(),
            count: count as usize,
        };
        best_of(&counts, usize::MAX).into_iter().map(counted).collect()
    }
}
