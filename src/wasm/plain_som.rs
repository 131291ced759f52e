//! A plain SOM on numbers, for the npm package.

use ndarray::Array2;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::package::options;
use super::to_js;
use crate::ids::CellId;
use crate::som::{Lattice, OnlineSom, Quality};

/// A trained map of numbers. Its cells are numbered row by row.
#[derive(Serialize, tsify::Tsify)]
struct TrainedSom {
    /// The size of the map.
    lattice: Lattice,
    /// Each cell's weight vector, one after another.
    #[tsify(type = "Float32Array")]
    #[serde(serialize_with = "crate::typed_arrays::floats")]
    weights: Vec<f32>,
    /// The (2·rows − 1) × (2·cols − 1) U-matrix, row by row.
    #[tsify(type = "Float32Array")]
    #[serde(serialize_with = "crate::typed_arrays::floats")]
    umatrix: Vec<f32>,
    /// The cell that wins each vector.
    cells: Vec<CellId>,
    /// How well the map fits.
    quality: Quality,
}

/// Trains on `count` vectors that stand one after another in `values`, with options in JSON.
#[wasm_bindgen(js_name = trainPlainSom, unchecked_return_type = "TrainedSom")]
pub fn train(values: Vec<f32>, count: usize, json: &str) -> Result<JsValue, JsValue> {
    let shape = (count, values.len() / count.max(1));
    let vectors = Array2::from_shape_vec(shape, values).map_err(JsError::from)?;
    let mut som = OnlineSom::new(vectors, &options(json)?)?;
    while !som.step(som.round_length()) {}
    let codebook = som.codebook();
    let winners = codebook.winners(som.vectors());
    to_js(&TrainedSom {
        lattice: codebook.grid.lattice,
        weights: codebook.weights.iter().copied().collect(),
        umatrix: codebook.umatrix().into_iter().collect(),
        cells: winners.iter().map(|winner| winner.cell).collect(),
        quality: codebook.quality(&winners),
    })
}
