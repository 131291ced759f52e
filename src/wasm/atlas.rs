//! Opening an atlas, and looking up what it stores.

use wasm_bindgen::prelude::*;

use super::to_js;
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

    /// Loads a section from the file that an error named.
    #[wasm_bindgen(js_name = addSection)]
    pub fn add_section(&mut self, file: &str, bytes: &[u8]) -> Result<(), JsValue> {
        Ok(self.0.add_section(file, bytes)?)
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

    /// A document's full text.
    #[wasm_bindgen(unchecked_return_type = "Details")]
    pub fn details(&self, document: f64) -> Result<JsValue, JsValue> {
        to_js(self.0.details(self.document(document)?)?)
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
