//! Opening an atlas, and what JavaScript asks of it at once. The module that only draws has these too.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::atlas::query::Filter;
use crate::error::QueryError;
use crate::ids::{CellId, DocId, RegionId};
use crate::{Atlas, Error};

/// An open atlas.
#[wasm_bindgen]
pub struct RawAtlas(pub(super) Atlas);

#[wasm_bindgen]
impl RawAtlas {
    /// Opens an atlas file.
    #[wasm_bindgen(constructor)]
    pub fn open(bytes: &[u8]) -> Result<RawAtlas, JsValue> {
        Ok(Self(Atlas::open(bytes)?))
    }

    /// The size of the map.
    #[wasm_bindgen(unchecked_return_type = "Lattice")]
    pub fn lattice(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.lattice())
    }

    /// What the atlas holds.
    #[wasm_bindgen(unchecked_return_type = "Overview")]
    pub fn overview(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.overview())
    }

    /// The document with this id.
    pub fn find(&self, id: &str) -> Option<u32> {
        self.0.catalog().find(id).map(|document| document.0)
    }

    /// What a list shows of a document.
    #[wasm_bindgen(unchecked_return_type = "Entry")]
    pub fn entry(&self, document: f64) -> Result<JsValue, JsValue> {
        to_js(&self.0.entry(self.document(document)?))
    }

    /// For each document, 1 if the filter allows it and 0 if not.
    pub fn allowed(&self, filter: Ts<Filter>) -> Result<Vec<u8>, JsValue> {
        Ok(self.0.allowed(&read(&filter)?)?.into_iter().map(u8::from).collect())
    }

    /// The documents, labels and regions of some cells.
    #[wasm_bindgen(unchecked_return_type = "Preview")]
    pub fn preview(&self, cells: &[f64], filter: Ts<Filter>) -> Result<JsValue, JsValue> {
        to_js(&self.0.preview(&self.cells(cells)?, &read(&filter)?)?)
    }

    /// Whether the atlas has a classifier.
    #[wasm_bindgen(js_name = canClassify)]
    pub fn can_classify(&self) -> bool {
        self.0.can_classify()
    }

    /// Every region.
    #[wasm_bindgen(unchecked_return_type = "Region[]")]
    pub fn regions(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.regions().all())
    }

    /// The cells of a region.
    #[wasm_bindgen(js_name = regionCells)]
    pub fn region_cells(&self, region: f64) -> Result<Vec<u32>, JsValue> {
        let regions = self.0.regions();
        let region = RegionId(position("region", region, regions.all().len())?);
        Ok(regions.cells(region).map(|cell| cell.0).collect())
    }
}

/// Ids arrive as JavaScript numbers, since a `u32` would read −1, 0.5 or `undefined` as some id.
impl RawAtlas {
    pub(super) fn document(&self, number: f64) -> Result<DocId, Error> {
        position("document", number, self.0.catalog().document_count()).map(DocId)
    }

    pub(super) fn documents(&self, numbers: &[f64]) -> Result<Vec<DocId>, Error> {
        numbers.iter().map(|&number| self.document(number)).collect()
    }

    pub(super) fn cells(&self, numbers: &[f64]) -> Result<Vec<CellId>, Error> {
        let count = self.0.lattice().cell_count();
        numbers.iter().map(|&number| position("cell", number, count).map(CellId)).collect()
    }
}

fn position(what: &'static str, number: f64, count: usize) -> Result<u32, Error> {
    let whole = number as u32;
    if f64::from(whole) == number && (whole as usize) < count {
        return Ok(whole);
    }
    Err(QueryError::NoSuchNumber { what, count }.into())
}

pub(super) fn read(filter: &Ts<Filter>) -> Result<Filter, JsValue> {
    Ok(serde_wasm_bindgen::from_value(filter.js_value())?)
}
