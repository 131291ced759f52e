//! The reader's classifier.

use wasm_bindgen::prelude::*;

use super::atlas::RawAtlas;
use super::to_js;

#[wasm_bindgen]
impl RawAtlas {
    /// The likely labels of a text.
    #[wasm_bindgen(unchecked_return_type = "Classification | undefined")]
    pub fn classify(&self, text: &str) -> Result<JsValue, JsValue> {
        to_js(&self.0.classify(text)?)
    }

    /// A likely label for each document that has none.
    #[wasm_bindgen(js_name = suggestedLabels, unchecked_return_type = "LabelSuggestion[]")]
    pub fn suggested_labels(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.suggested_labels()?)
    }
}
