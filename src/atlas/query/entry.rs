//! A document as a line of a list.

use serde::Serialize;

use crate::Atlas;
use crate::ids::{CellId, DocId, LabelId};
use crate::som::Point;

/// What a list shows of a document.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    /// Its position in the atlas, which queries take.
    pub document: DocId,
    /// The owner's id for it.
    pub id: String,
    /// Its title.
    pub title: String,
    /// Its label's name, or empty.
    pub label: String,
    /// Its label.
    pub label_id: Option<LabelId>,
    /// Its cell, unless it has no usable word.
    pub cell: Option<CellId>,
    /// Its spot in that cell.
    pub point: Option<Point>,
}

/// A document that resembles something else.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Match {
    /// The document.
    pub entry: Entry,
    /// How alike the two are, from 0 to 1.
    pub score: f32,
    /// The words that they share, the most telling first.
    pub words: Vec<String>,
}

impl Atlas {
    /// What a list shows of a document.
    pub fn entry(&self, document: DocId) -> Entry {
        let (catalog, at) = (&self.catalog, document.index());
        let (label_id, spot) = (catalog.labels[at], self.map.spot(document));
        Entry {
            document,
            id: catalog.ids[at].clone(),
            title: catalog.titles[at].clone(),
            label: label_id.map(|it| catalog.label_names[it.index()].clone()).unwrap_or_default(),
            label_id,
            cell: spot.map(|spot| spot.cell),
            point: spot.map(|spot| spot.point),
        }
    }
}
