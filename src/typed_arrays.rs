//! Hands the long lists inside a record to JavaScript as typed arrays, in one copy each.

use js_sys::{Float32Array, Uint32Array};
use serde::Serializer;
use serde_wasm_bindgen::preserve;

use crate::ids::DocId;

pub fn floats<S: Serializer>(values: &[f32], serializer: S) -> Result<S::Ok, S::Error> {
    preserve::serialize(&Float32Array::from(values), serializer)
}

pub fn documents<S: Serializer>(documents: &[DocId], serializer: S) -> Result<S::Ok, S::Error> {
    let numbers: Vec<u32> = documents.iter().map(|document| document.0).collect();
    preserve::serialize(&Uint32Array::from(&numbers[..]), serializer)
}
