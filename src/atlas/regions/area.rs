//! A region before it has a name.

use super::sources::Sources;
use crate::ids::{CellId, DocId, RegionId};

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

    /// The most parts that it has room for.
    pub fn room(&self) -> usize {
        (self.cells.len() / FEWEST_CELLS).min(self.documents.len() / FEWEST_DOCUMENTS).max(1)
    }
}
