//! A region before it has a name.

use super::sources::Sources;
use crate::ids::{CellId, DocId, RegionId, TermId};

/// The finest regions have about this many cells, and at least about this many documents.
const FEWEST_CELLS: usize = 4;
const FEWEST_DOCUMENTS: usize = 6;

pub(super) struct Area {
    pub level: u8,
    pub parent: Option<RegionId>,
    /// In ascending order.
    pub cells: Vec<CellId>,
    /// Its documents that have a say, cell by cell.
    pub documents: Vec<DocId>,
    /// The name that was generated for it on an earlier map, or empty.
    pub former: String,
}

impl Area {
    pub fn new(level: u8, parent: Option<RegionId>, cells: Vec<CellId>, sources: &Sources) -> Self {
        let documents = cells.iter().flat_map(|&cell| sources.members(cell)).collect();
        Self { level, parent, cells, documents, former: String::new() }
    }

    /// The terms of the title that most of its documents share, if they share one.
    pub fn shared_title(&self, sources: &Sources) -> Option<Vec<TermId>> {
        let title = |it: &DocId| &sources.catalog.titles[it.index()];
        let mut documents = self.documents.clone();
        documents.sort_by_key(title);
        let mut runs = documents.chunk_by(|a, b| title(a) == title(b));
        let most = runs.find(|run| 2 * run.len() > documents.len())?;
        let words = sources.corpus.title(most[0]).iter();
        Some(words.filter_map(|it| sources.corpus.term(it.word())).collect())
    }

    /// The most parts that it has room for.
    pub fn room(&self) -> usize {
        (self.cells.len() / FEWEST_CELLS).min(self.documents.len() / FEWEST_DOCUMENTS).max(1)
    }
}
