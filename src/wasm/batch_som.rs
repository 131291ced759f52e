//! The batch SOM on sparse vectors.

use wasm_bindgen::prelude::*;

use super::{package, to_js};
use crate::som::{BatchOptions, SparseRows};

/// Trains on a compressed sparse row matrix. `options` is `BatchOptions` as JSON.
#[wasm_bindgen(js_name = rawBatchSom, unchecked_return_type = "BatchSom")]
pub fn batch_som(
    starts: Vec<u32>,
    columns: Vec<u32>,
    values: Vec<f32>,
    options: &str,
) -> Result<JsValue, JsValue> {
    let options: BatchOptions = package::options(options)?;
    to_js(&options.train(&SparseRows { starts, columns, values })?)
}
