//! The studio, for its worker.

use js_sys::{Array, Float32Array, Uint8Array};
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;

use crate::atlas::build::Progress;
use crate::error::{FileError, Front, Wording};
use crate::import::limits::Budget;
use crate::import::{self, Source};
use crate::settings::Settings;
use crate::site::{self, Reader, archive};
use crate::studio::sketch::SketchArea;
use crate::studio::{self, Dropped, Review, Studio};
use crate::{Atlas, Error};

/// A record as a plain JavaScript value, whose maps are objects, as they are in a settings file.
fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::new().serialize_maps_as_objects(true))?)
}

#[wasm_bindgen(typescript_custom_section)]
const WATCHER: &str = "export interface Watcher {
    enter(file: string): boolean;
    leave(): void;
    stage(name: 'reading' | 'naming'): void;
    sketch(sketch: Sketch): void;
    dots(done: number, dots: Float32Array): void;
}";

#[wasm_bindgen]
extern "C" {
    /// Is told how the work goes. A panic ends the whole module, so the watcher notes which file is
    /// being read, and `enter` declines that file when the work is done again.
    #[wasm_bindgen(typescript_type = "Watcher")]
    pub type Watcher;
    #[wasm_bindgen(method)]
    fn enter(this: &Watcher, file: &str) -> bool;
    #[wasm_bindgen(method)]
    fn leave(this: &Watcher);
    #[wasm_bindgen(method)]
    fn stage(this: &Watcher, name: &str);
    #[wasm_bindgen(method)]
    fn sketch(this: &Watcher, sketch: JsValue);
    #[wasm_bindgen(method)]
    fn dots(this: &Watcher, done: f32, dots: Float32Array);
}

#[wasm_bindgen(typescript_custom_section)]
const IMPORT_ERROR: &str = "export interface ImportError {
    code: string;
    message: string;
    place: string;
    available: FieldPreview[];
    /** The fields that could be the text, if `code` is `tossUp`. */
    candidates?: FieldPreview[];
    /** The sheets that could be the catalog, if `code` is `severalSheets`. */
    sheets?: SheetPreview[];
}";

/// A failed import with its wording, as plain data that can leave a worker.
#[derive(Serialize)]
struct Refusal {
    message: String,
    #[serde(flatten)]
    error: import::Error,
}

/// Files on their way in.
#[wasm_bindgen]
#[derive(Default)]
pub struct Intake {
    budget: Budget,
    pub(super) files: Vec<Source>,
}

#[wasm_bindgen]
impl Intake {
    /// No files yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether a file's bytes are needed. Throws if it is past a limit.
    pub fn admit(&mut self, name: &str, size: f64) -> Result<bool, JsValue> {
        let is_needed = studio::needs_bytes(name);
        if !Source::is_clutter(name) {
            self.budget.admit(name, if is_needed { size as u64 } else { 0 })?;
        }
        Ok(is_needed)
    }

    /// Adds a file.
    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.files.push(Source { name, bytes });
    }
}

/// What was among some dropped files.
#[derive(Serialize, tsify::Tsify)]
struct Contents {
    /// How many files hold documents.
    sources: usize,
    /// The name of the saved map.
    saved: Option<String>,
    /// Those of a settings file, or else of the saved map.
    settings: Option<Settings>,
}

/// The work on one collection.
#[wasm_bindgen]
#[derive(Default)]
pub struct RawStudio(Studio);

#[wasm_bindgen]
impl RawStudio {
    /// A studio without files.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts again on some files, unless they are only settings.
    #[wasm_bindgen(unchecked_return_type = "Contents")]
    pub fn open(&mut self, intake: Intake) -> Result<JsValue, JsValue> {
        let dropped = Dropped::sort(intake.files)?;
        let contents = Contents {
            sources: dropped.sources.len(),
            saved: dropped.saved.as_ref().map(|it| it.0.clone()),
            settings: dropped.starting_settings(),
        };
        if contents.sources > 0 || contents.saved.is_some() {
            self.0 = Studio::new(dropped)?;
        }
        to_js(&contents)
    }

    /// Takes the saved map among some files for the earlier one, and returns its name.
    pub fn follow(&mut self, intake: Intake) -> Result<String, JsValue> {
        let (name, atlas) =
            Dropped::sort(intake.files)?.saved.ok_or(Error::from(FileError::NoMap))?;
        self.0.follow(atlas);
        Ok(name)
    }

    /// Takes an atlas file for the result of `make` with these arguments.
    pub fn restore(
        &mut self,
        atlas: &[u8],
        #[wasm_bindgen(unchecked_param_type = "Settings")] settings: JsValue,
        follows: bool,
    ) -> Result<(), JsValue> {
        self.0.restore(Atlas::open(atlas)?, &from_value(settings)?, follows);
        Ok(())
    }

    /// Reads the files. The owner can often mend an error by choosing fields, so it is returned.
    #[wasm_bindgen(unchecked_return_type = "{ Ok: Review } | { Err: ImportError }")]
    pub fn read(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "ImportOptions")] options: JsValue,
        watcher: &Watcher,
    ) -> Result<JsValue, JsValue> {
        let guard = |file: &str, read: &mut dyn FnMut()| {
            if watcher.enter(file) {
                read();
            }
            watcher.leave();
        };
        let refusal = |error: import::Error| {
            let message = error.worded(Front::Page).to_string();
            Refusal { message, error }
        };
        to_js(&self.0.read(&from_value(options)?, &guard).map(Review::new).map_err(refusal))
    }

    /// Maps what was read last. Returns the atlas file, and the settings as they then are.
    #[wasm_bindgen(unchecked_return_type = "[Uint8Array<ArrayBuffer>, Naming, Settings]")]
    pub fn make(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Settings")] settings: JsValue,
        follows: bool,
        #[wasm_bindgen(unchecked_param_type = "SketchArea")] area: JsValue,
        watcher: &Watcher,
    ) -> Result<Array, JsValue> {
        let (mut settings, area): (Settings, SketchArea) =
            (from_value(settings)?, from_value(area)?);
        let mut is_sketched = false;
        let (atlas, naming) = self.0.make(&mut settings, follows, |collection, it| match it {
            Progress::Reading => watcher.stage("reading"),
            Progress::Naming => watcher.stage("naming"),
            Progress::Training { done, lattice, documents, points } => {
                if !std::mem::replace(&mut is_sketched, true) {
                    let sketch = area.sketch(lattice, collection, documents);
                    watcher.sketch(to_js(&sketch).unwrap_or_default());
                }
                watcher.dots(done, area.dots(lattice, points)[..].into());
            }
        })?;
        let file = Uint8Array::from(&atlas.save()?[..]);
        Ok(Array::of3(&file, &to_js(&naming)?, &to_js(&settings)?))
    }

    /// The whole account of the records, as CSV.
    pub fn account(&self) -> Option<String> {
        self.0.account()
    }
}

/// The atlas file of some files, mapped as a settings file says.
#[wasm_bindgen(js_name = mapFiles)]
pub fn map_files(intake: Intake, settings: &[u8]) -> Result<Vec<u8>, JsValue> {
    let mut settings = Settings::parse(settings)?;
    let mut studio = Studio::new(Dropped::sort(intake.files)?)?;
    studio.read(&settings.input, &|_, read| read())?;
    Ok(studio.make(&mut settings, false, |_, _| ())?.0.save()?)
}

/// An atlas file as one HTML file and as a zipped site, given the reader's script and module.
#[wasm_bindgen(unchecked_return_type = "[Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>]")]
pub fn publish(atlas: &[u8], script: &[u8], wasm: &[u8]) -> Result<Array, JsValue> {
    let (atlas, reader) = (Atlas::open(atlas)?, Reader { script, wasm });
    let page = Uint8Array::from(site::single_file(&atlas, reader)?.as_bytes());
    let zip = Uint8Array::from(&archive::pack(&site::folder(&atlas, reader)?)?[..]);
    Ok(Array::of2(&page, &zip))
}

/// Reads a settings file.
#[wasm_bindgen(js_name = parseSettings, unchecked_return_type = "Settings")]
pub fn parse_settings(bytes: &[u8]) -> Result<JsValue, JsValue> {
    to_js(&Settings::parse(bytes)?)
}

/// The text of a settings file.
#[wasm_bindgen(js_name = formatSettings)]
pub fn format_settings(
    #[wasm_bindgen(unchecked_param_type = "Settings")] settings: JsValue,
) -> Result<String, JsValue> {
    Ok(from_value::<Settings>(settings)?.to_toml())
}

/// A seed from the browser's source of randomness.
#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> Result<u32, JsError> {
    getrandom::u32().map_err(|error| JsError::new(&error.to_string()))
}
