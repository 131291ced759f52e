//! Opening an atlas.

use wasm_bindgen::prelude::*;

use super::to_js;
use crate::Atlas;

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
}
