//! Thin bindings for JavaScript. They convert values and hold no logic.

mod atlas;
#[cfg(all(feature = "build", feature = "import"))]
mod batch_som;
mod canvas;
mod classify;
mod ground;
#[cfg(all(feature = "lab", feature = "import"))]
mod lab;
#[cfg(all(feature = "build", feature = "import"))]
mod package;
mod painter;
#[cfg(all(feature = "build", feature = "import"))]
mod plain_som;
mod query;
#[cfg(all(feature = "build", feature = "import"))]
mod studio;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::Error;

/// A JavaScript `Error`. One for a section that is not loaded has its file's name in `file`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        if let Error::NotLoaded { file } = &error {
            // Setting a property of a fresh object cannot fail.
            let _ = js_sys::Reflect::set(&thrown, &"file".into(), &file.into());
        }
        thrown.into()
    }
}

/// A small record as a plain JavaScript value.
fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}
