//! Questions about an open atlas.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::atlas::{RawAtlas, read};
use super::to_js;
use crate::atlas::query::Filter;

#[wasm_bindgen]
impl RawAtlas {
    /// Loads a section from the file that an error named.
    #[wasm_bindgen(js_name = addSection)]
    pub fn add_section(&mut self, file: &str, bytes: &[u8]) -> Result<(), JsValue> {
        Ok(self.0.add_section(file, bytes)?)
    }

    /// A document's full text.
    #[wasm_bindgen(unchecked_return_type = "Details")]
    pub fn details(&self, document: f64) -> Result<JsValue, JsValue> {
        to_js(self.0.details(self.document(document)?)?)
    }

    /// The whole atlas as one file.
    pub fn save(&self) -> Result<Vec<u8>, JsValue> {
        Ok(self.0.save()?)
    }

    /// Searches by word, title or id.
    #[wasm_bindgen(unchecked_return_type = "SearchResults")]
    pub fn search(
        &self,
        query: &str,
        filter: Ts<Filter>,
        limit: usize,
    ) -> Result<JsValue, JsValue> {
        to_js(&self.0.search(query, &read(&filter)?, limit)?)
    }

    /// Marks where a text matches a search.
    #[wasm_bindgen(unchecked_return_type = "Piece[]")]
    pub fn highlight(&self, text: &str, query: &str) -> Result<JsValue, JsValue> {
        to_js(&self.0.highlight(text, query)?)
    }

    /// The lines of a document that match a search.
    #[wasm_bindgen(unchecked_return_type = "Piece[]")]
    pub fn snippet(&self, document: f64, query: &str) -> Result<JsValue, JsValue> {
        to_js(&self.0.snippet(self.document(document)?, query)?)
    }

    /// The words that begin with a prefix.
    #[wasm_bindgen(unchecked_return_type = "Completion[]")]
    pub fn complete(&self, prefix: &str, limit: usize) -> Result<JsValue, JsValue> {
        to_js(&self.0.complete(prefix, limit)?)
    }

    /// A word's component plane.
    #[wasm_bindgen(js_name = wordMap, unchecked_return_type = "WordMap | undefined")]
    pub fn word_map(&self, word: &str, filter: Ts<Filter>) -> Result<JsValue, JsValue> {
        to_js(&self.0.word_map(word, &read(&filter)?)?)
    }

    /// The words whose maps say most.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn gallery(&self, limit: usize) -> Result<JsValue, JsValue> {
        to_js(&self.0.gallery(limit)?)
    }

    /// A word's separate hot areas.
    #[wasm_bindgen(js_name = hotAreas, unchecked_return_type = "HotArea[]")]
    pub fn hot_areas(
        &self,
        word: &str,
        filter: Ts<Filter>,
        near: Option<f64>,
    ) -> Result<JsValue, JsValue> {
        to_js(&self.0.hot_areas(
            word,
            &read(&filter)?,
            near.map(|it| self.document(it)).transpose()?,
        )?)
    }

    /// The documents most like one.
    #[wasm_bindgen(unchecked_return_type = "Match[]")]
    pub fn similar(
        &self,
        document: f64,
        filter: Ts<Filter>,
        limit: usize,
    ) -> Result<JsValue, JsValue> {
        to_js(&self.0.similar(self.document(document)?, &read(&filter)?, limit)?)
    }

    /// A document's prerequisites, follow-ups and copies.
    #[wasm_bindgen(unchecked_return_type = "Connections")]
    pub fn connections(&self, document: f64) -> Result<JsValue, JsValue> {
        to_js(&self.0.connections(self.document(document)?)?)
    }

    /// What a course requires and excludes.
    #[wasm_bindgen(unchecked_return_type = "Rules")]
    pub fn rules(&self, document: f64) -> Result<JsValue, JsValue> {
        let rules = self.0.rules(self.document(document)?)?;
        // This is what `inspect` prints, with `null` for no rule.
        Ok(serde::Serialize::serialize(&rules, &serde_wasm_bindgen::Serializer::json_compatible())?)
    }

    /// Where a text lands.
    #[wasm_bindgen(unchecked_return_type = "Placement | undefined")]
    pub fn place(&self, text: &str, filter: Ts<Filter>, limit: usize) -> Result<JsValue, JsValue> {
        to_js(&self.0.place(text, &read(&filter)?, limit)?)
    }

    /// The route between two documents.
    #[wasm_bindgen(unchecked_return_type = "Route | undefined")]
    pub fn route(&self, from: f64, to: f64, filter: Ts<Filter>) -> Result<JsValue, JsValue> {
        to_js(&self.0.route(self.document(from)?, self.document(to)?, &read(&filter)?)?)
    }

    /// What the texts in some cells are about.
    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self, cells: &[f64], filter: Ts<Filter>) -> Result<JsValue, JsValue> {
        to_js(&self.0.summary(&self.cells(cells)?, &read(&filter)?)?)
    }

    /// Documents that go with a shortlist.
    #[wasm_bindgen(unchecked_return_type = "Suggested[]")]
    pub fn suggestions(
        &self,
        starred: &[f64],
        taken: &[f64],
        filter: Ts<Filter>,
        limit: usize,
    ) -> Result<JsValue, JsValue> {
        to_js(&self.0.suggestions(
            &self.documents(starred)?,
            &self.documents(taken)?,
            &read(&filter)?,
            limit,
        )?)
    }

    /// A shortlist as CSV.
    #[wasm_bindgen(js_name = shortlistCsv)]
    pub fn shortlist_csv(&self, starred: &[f64], taken: &[f64]) -> Result<String, JsValue> {
        Ok(self.0.shortlist_csv(&self.documents(starred)?, &self.documents(taken)?)?)
    }

    /// The most alike pairs across labels.
    #[wasm_bindgen(unchecked_return_type = "Overlaps")]
    pub fn overlaps(&self, filter: Ts<Filter>, limit: usize) -> Result<JsValue, JsValue> {
        to_js(&self.0.overlaps(&read(&filter)?, limit)?)
    }
}
