//! Thin bindings for JavaScript. They convert values and hold no logic.
//!
//! With `--cfg drawing_only` the bindings of the queries are left out, and the linker drops the code
//! behind them. That is the module which a page loads before it draws the map.
#![cfg_attr(drawing_only, allow(dead_code))]

mod atlas;
#[cfg(all(feature = "build", feature = "import"))]
mod batch_som;
mod canvas;
#[cfg(not(drawing_only))]
mod classify;
mod ground;
#[cfg(all(feature = "lab", feature = "import"))]
mod lab;
#[cfg(all(feature = "build", feature = "import"))]
mod package;
mod painter;
#[cfg(all(feature = "build", feature = "import"))]
mod plain_som;
#[cfg(not(drawing_only))]
mod planning;
#[cfg(not(drawing_only))]
mod query;
#[cfg(all(feature = "build", feature = "import"))]
mod studio;

use std::cell::Cell;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::Error;
use crate::error::{Front, Wording};

thread_local! {
    /// Each instance of the module serves one front.
    static FRONT: Cell<Front> = const { Cell::new(Front::Library) };
}

/// Words errors for the studio and the lab from now on.
#[cfg(all(feature = "build", feature = "import"))]
#[wasm_bindgen(js_name = wordForPage)]
pub fn word_for_page() {
    FRONT.set(Front::Page);
}

/// A JavaScript `Error` that has the `code` and the other fields of `error` as its properties.
fn thrown(error: &(impl Serialize + Wording)) -> JsValue {
    let thrown = js_sys::Error::new(&error.worded(FRONT.get()).to_string());
    let fields = error.serialize(&serde_wasm_bindgen::Serializer::json_compatible());
    js_sys::Object::assign(&thrown, fields.unwrap_or_default().unchecked_ref()).into()
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        thrown(&error)
    }
}

#[cfg(feature = "import")]
impl From<crate::import::Error> for JsValue {
    fn from(error: crate::import::Error) -> Self {
        thrown(&error)
    }
}

/// A small record as a plain JavaScript value.
fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}
