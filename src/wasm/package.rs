//! What the npm package adds to a reader: building from records.
//!
//! Records and options arrive as JSON. serde-wasm-bindgen reads only the keys that it expects, so
//! through it a misspelt option would silently become the default.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;

use super::atlas::RawAtlas;
use super::to_js;
use crate::atlas::build::{BuildOptions, Builder};
use crate::error::OptionError;
use crate::import::{self, Import};
use crate::settings::Settings;
use crate::{Error, Result};

/// Records that have become documents, ready to be mapped.
#[wasm_bindgen]
pub struct RawRecords(Import);

#[wasm_bindgen]
impl RawRecords {
    /// Reads a list of records.
    #[wasm_bindgen(constructor)]
    pub fn read(records: &str, input: &str) -> Result<RawRecords, JsValue> {
        let records = serde_json::from_str(records).map_err(JsError::from)?;
        Ok(Self(import::read_records(records, &options(input)?)?))
    }

    /// What became of the records.
    #[wasm_bindgen(unchecked_return_type = "ImportReport")]
    pub fn report(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.report)
    }

    /// Maps the documents.
    pub fn build(&self, map: &str) -> Result<RawAtlas, JsValue> {
        Ok(self.run(map, None)?)
    }

    /// Maps the documents with the geography and region names of an earlier map.
    pub fn rebuild(&self, map: &str, previous: &RawAtlas) -> Result<RawAtlas, JsValue> {
        Ok(self.run(map, Some(previous))?)
    }

    fn run(&self, map: &str, previous: Option<&RawAtlas>) -> Result<RawAtlas> {
        let map = previous.iter().map(|it| &it.0).fold(options(map)?, BuildOptions::worded_as);
        let settings = Settings { map, ..Settings::default() };
        let options = settings.build_options(&self.0.report);
        let vectors = self.0.vector_matrix();
        let builder = Builder::new(&self.0.collection, &options).with_vectors(&vectors);
        builder.following(previous.map(|it| &it.0)).build().map(RawAtlas)
    }
}

/// Reads an object of options, all of which have defaults. An error names the one at fault.
pub(super) fn options<T: DeserializeOwned>(json: &str) -> Result<T> {
    let given: Map<String, Value> =
        serde_json::from_str(json).map_err(|_| OptionError::NotAnObject { found: json.into() })?;
    let read = |options: Value, name: &str| {
        T::deserialize(options).map_err(|error| {
            let cause =
                error.to_string().replace("expected u32", "expected a whole number from 0 up");
            Error::from(OptionError::BadOption { option: name.into(), cause })
        })
    };
    for (name, value) in &given {
        read(Value::from_iter([(name.as_str(), value.clone())]), name)?;
    }
    read(given.into(), "")
}
