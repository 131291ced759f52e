//! The studio, for its worker.

use std::ops::ControlFlow;

use js_sys::{Array, Float32Array, Uint8Array};
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;

use crate::atlas::build::Progress;
use crate::error::{FileError, Front, Wording};
use crate::import::limits::Budget;
use crate::import::{self, Import, Source};
use crate::pipeline::{Form, Host, Input, Pipeline};
use crate::settings::Settings;
use crate::site::Reader;
use crate::studio::sketch::SketchArea;
use crate::studio::{self, Dropped, Naming, Review};
use crate::{Atlas, Collection, Error};

/// A record as a plain JavaScript value, whose maps are objects, as they are in a settings file.
fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::new().serialize_maps_as_objects(true))?)
}

#[wasm_bindgen(typescript_custom_section)]
const WATCHER: &str = "export interface Watcher {
    enter(file: string): boolean;
    leave(): void;
    stage(name: 'reading' | 'training' | 'naming', done: number): void;
    sketch(sketch: Sketch): void;
    dots(dots: Float32Array): void;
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
    fn stage(this: &Watcher, name: &str, done: f32);
    #[wasm_bindgen(method)]
    fn sketch(this: &Watcher, sketch: JsValue);
    #[wasm_bindgen(method)]
    fn dots(this: &Watcher, dots: Float32Array);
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

/// The studio's worker. It is cancelled by being ended.
#[derive(Default)]
struct Worker<'a> {
    watcher: Option<&'a Watcher>,
    /// Where the training is drawn, and whether its cells have been sent.
    sketch: Option<(SketchArea, bool)>,
}

impl Host for Worker<'_> {
    type Error = JsValue;
    const FRONT: Front = Front::Page;

    fn read(
        &mut self,
        files: Vec<Source>,
        options: &import::Options,
    ) -> Result<Import, import::Error> {
        import::read_guarded(files, options, &|file, read| {
            if self.watcher.is_none_or(|it| it.enter(file)) {
                read();
            }
            self.watcher.inspect(|it| it.leave());
        })
    }

    fn progress(&mut self, collection: &Collection, progress: Progress) -> ControlFlow<()> {
        if let (Some(watcher), Some((area, is_sent))) = (self.watcher, &mut self.sketch) {
            if let Progress::Training { lattice, documents, points, .. } = progress {
                if !std::mem::replace(is_sent, true) {
                    let sketch = area.sketch(lattice, collection, documents);
                    watcher.sketch(to_js(&sketch).unwrap_or_default());
                }
                watcher.dots(area.dots(lattice, points)[..].into());
            }
            watcher.stage(progress.stage(), progress.done());
        }
        ControlFlow::Continue(())
    }
}

/// What was among some dropped files.
#[derive(Serialize, tsify::Tsify)]
struct Contents {
    /// How many files hold documents.
    sources: usize,
    /// The name of the saved map.
    saved: Option<String>,
    /// Those of a settings file.
    settings: Option<Settings>,
    /// Those of a saved map that came alone.
    recorded: Option<Settings>,
}

/// The work on one collection.
#[wasm_bindgen]
#[derive(Default)]
pub struct RawStudio(Pipeline);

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
        let mut dropped = Dropped::sort(intake.files)?;
        let mut contents = Contents {
            sources: dropped.sources.len(),
            saved: dropped.saved.as_ref().map(|it| it.0.clone()),
            settings: dropped.settings.take(),
            recorded: None,
        };
        if contents.sources > 0 || contents.saved.is_some() {
            (self.0, contents.recorded) = dropped.into_pipeline()?;
        }
        to_js(&contents)
    }

    /// Takes the saved map among some files for the earlier one, and returns its name.
    pub fn follow(&mut self, intake: Intake) -> Result<String, JsValue> {
        let (name, atlas) =
            Dropped::sort(intake.files)?.saved.ok_or(Error::from(FileError::NoMap))?;
        self.0.follow(atlas)?;
        Ok(name)
    }

    /// Says how the earlier map is to be updated from now on.
    #[wasm_bindgen(js_name = setUpdate)]
    pub fn set_update(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "UpdateOptions")] options: JsValue,
    ) -> Result<(), JsValue> {
        self.0.update = from_value(options)?;
        Ok(())
    }

    /// The `given` settings, with the earlier map's choices where they are silent. Its year is last
    /// term's, so it is dropped even from those that are given.
    #[wasm_bindgen(js_name = startingSettings, unchecked_return_type = "Settings")]
    pub fn starting_settings(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Settings")] given: JsValue,
    ) -> Result<JsValue, JsValue> {
        let mut settings = self.0.starting_settings(from_value(given)?);
        settings.map.year.take_if(|it| Some(&*it) == self.0.earlier_year());
        to_js(&settings)
    }

    /// Takes an atlas file for the result of `make` with these settings.
    pub fn restore(
        &mut self,
        atlas: &[u8],
        #[wasm_bindgen(unchecked_param_type = "Settings")] settings: JsValue,
    ) -> Result<(), JsValue> {
        self.0.restore(Atlas::open(atlas)?, &from_value(settings)?);
        Ok(())
    }

    /// Reads the files. The owner can often mend an error by choosing fields, so it is returned.
    #[wasm_bindgen(unchecked_return_type = "{ Ok: Review } | { Err: ImportError }")]
    pub fn check(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Settings")] settings: JsValue,
        watcher: &Watcher,
    ) -> Result<JsValue, JsValue> {
        let mut settings: Settings = from_value(settings)?;
        let worker = &mut Worker { watcher: Some(watcher), sketch: None };
        if let Err(error) = self.0.read(&settings.input, worker) {
            let message = error.worded(Front::Page).to_string();
            return to_js(&Err::<(), _>(Refusal { message, error }));
        }
        let update = self.0.check(&mut settings, worker)?;
        to_js(&Ok::<_, ()>(Review::new(self.0.import()?, update.as_ref())))
    }

    /// Makes the map. Returns the atlas file, and the settings as they then are.
    #[wasm_bindgen(unchecked_return_type = "[Uint8Array<ArrayBuffer>, Naming, Settings]")]
    pub fn make(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Settings")] settings: JsValue,
        #[wasm_bindgen(unchecked_param_type = "SketchArea")] area: JsValue,
        watcher: &Watcher,
    ) -> Result<Array, JsValue> {
        let mut settings: Settings = from_value(settings)?;
        let worker =
            &mut Worker { watcher: Some(watcher), sketch: Some((from_value(area)?, false)) };
        let made = self.0.make(&mut settings, worker)?;
        let file = Uint8Array::from(&made.atlas.save()?[..]);
        Ok(Array::of3(&file, &to_js(&Naming::new(&made, &settings.map))?, &to_js(&settings)?))
    }

    /// What became of every record that is not on the map as a document of its own, as CSV.
    pub fn account(&self) -> Result<String, JsValue> {
        Ok(studio::account_csv(&self.0.import()?.report, self.0.atlas().ok()))
    }
}

/// The atlas file of some files, mapped as a settings file says. Nobody would read a notice here, so
/// one is an error.
#[wasm_bindgen(js_name = mapFiles)]
pub fn map_files(intake: Intake, settings: &[u8]) -> Result<Vec<u8>, JsValue> {
    let mut pipeline = Pipeline::new(Input::Files(intake.files));
    let made = pipeline.run(Settings::parse(settings)?, &mut Worker::default())?;
    match made.notices.first() {
        Some(notice) => Err(super::thrown(notice)),
        None => Ok(made.atlas.save()?),
    }
}

/// An atlas file as one HTML file and as a zipped site, given the reader's script and module.
#[wasm_bindgen(unchecked_return_type = "[Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>]")]
pub fn publish(atlas: &[u8], script: &[u8], wasm: &[u8]) -> Result<Array, JsValue> {
    let (atlas, reader) = (Atlas::open(atlas)?, Reader { script, wasm });
    let file = |form: Form| Ok(Uint8Array::from(&form.files(&atlas, reader)?[0].bytes[..]));
    [Form::Page, Form::Zip].into_iter().map(file).collect()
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
