//! What the npm package adds to a reader: building from records.
//!
//! Records and options arrive as JSON. serde-wasm-bindgen reads only the keys that it expects, so
//! through it a misspelt option would silently become the default.

use std::ops::ControlFlow;

use js_sys::{Array, Function};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use super::atlas::RawAtlas;
use super::to_js;
use crate::atlas::build::Progress;
use crate::error::{Front, OptionError, Wording};
use crate::import::Note;
use crate::pipeline::{Host, Input, Pipeline};
use crate::settings::Settings;
use crate::{Atlas, Collection, Error, Result};

/// A program that builds, with its function that hears of progress and returns whether to stop.
struct Caller<'a>(&'a Function);

impl Host for Caller<'_> {
    type Error = JsValue;
    const FRONT: Front = Front::Library;

    fn progress(&mut self, _: &Collection, progress: Progress) -> ControlFlow<()> {
        let stops = self.0.call2(&JsValue::NULL, &progress.stage().into(), &progress.done().into());
        if stops.is_ok_and(|it| it.is_falsy()) {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}

/// Maps a list of records, as an update of an `earlier` atlas file if there is one.
#[wasm_bindgen(
    js_name = mapRecords,
    unchecked_return_type = "[RawAtlas, ImportReport, Changes | null]"
)]
pub fn map_records(
    records: &str,
    input: &str,
    map: &str,
    earlier: Option<Vec<u8>>,
    accepts_changes: bool,
    #[wasm_bindgen(unchecked_param_type = "(stage: string, done: number) => boolean")]
    progress: &Function,
) -> Result<Array, JsValue> {
    let records = serde_json::from_str(records).map_err(JsError::from)?;
    let settings = Settings { input: options(input)?, map: options(map)?, ..Settings::default() };
    let mut pipeline = Pipeline::new(Input::Records(records));
    if let Some(file) = earlier {
        pipeline.follow(Atlas::open(&file)?)?;
    }
    pipeline.update.accepts_changes = accepts_changes;
    let made = pipeline.run(settings, &mut Caller(progress))?;
    let mut report = made.import.report.clone();
    let notices = made.notices.iter().map(|it| it.worded(Front::Library).to_string());
    report.warnings.extend(notices.map(|it| Note::new("the map", it)));
    let changes = made.changes.serialize(&Serializer::json_compatible())?;
    Ok(Array::of3(&RawAtlas(pipeline.into_atlas()?).into(), &to_js(&report)?, &changes))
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
