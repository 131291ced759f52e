//! The lab, for its page and its worker.

use js_sys::Function;
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::atlas::RawAtlas;
use super::studio::Intake;
use super::to_js;
use crate::classify::experiment::Unfolding;
use crate::classify::{Dataset, Protocol};
use crate::settings::Settings;
use crate::studio::Dropped;
use crate::{Atlas, Collection, import};

/// What the training documents are.
#[derive(Serialize, Tsify)]
struct Inventory<'a> {
    documents: usize,
    /// Each label and the number of its documents.
    labels: Vec<(&'a str, usize)>,
    /// The fields that labels could come from; none for an atlas.
    fields: Vec<&'a str>,
    /// The one that they do come from.
    label: Option<&'a str>,
}

/// What the experiments found.
#[derive(Serialize, Tsify)]
struct LabResults {
    html: String,
    /// The names and texts of the files of numbers.
    files: Vec<(String, String)>,
}

/// Documents to experiment on.
#[wasm_bindgen]
#[derive(Default)]
pub struct RawLab {
    training: Collection,
    test: Option<Collection>,
    report: import::Report,
    /// How the training documents were read, which holds for a test set too.
    settings: Settings,
}

impl RawLab {
    fn of(atlas: &Atlas) -> Result<Self, JsValue> {
        let mut lab = Self { training: atlas.collection()?, ..Self::default() };
        lab.settings.map.language = Some(atlas.about().analyzer.language());
        Ok(lab)
    }

    /// Reads files by the settings among them, or else by `usual`.
    fn read(intake: Intake, label: Option<String>, usual: Settings) -> Result<Self, JsValue> {
        let Dropped { sources, saved, settings } = Dropped::sort(intake.files)?;
        if let Some((_, atlas)) = saved.filter(|_| sources.is_empty()) {
            return Self::of(&atlas);
        }
        let mut settings = settings.unwrap_or(usual);
        settings.input.label = label.or(settings.input.label);
        let import = import::read(sources, &settings.input)?;
        let import = settings.select(&import)?.into_owned();
        Ok(Self { training: import.collection, test: None, report: import.report, settings })
    }
}

#[wasm_bindgen]
impl RawLab {
    /// The documents of an atlas.
    #[wasm_bindgen(js_name = ofAtlas)]
    pub fn of_atlas(atlas: &RawAtlas) -> Result<RawLab, JsValue> {
        Self::of(&atlas.0)
    }

    /// The documents of some files, with their labels from the field `label` if it is given.
    #[wasm_bindgen(js_name = ofFiles)]
    pub fn of_files(intake: Intake, label: Option<String>) -> Result<RawLab, JsValue> {
        Self::read(intake, label, Settings::default())
    }

    /// Tests on the documents of these files in place of folds.
    #[wasm_bindgen(js_name = testOn)]
    pub fn test_on(&mut self, intake: Intake, label: Option<String>) -> Result<(), JsValue> {
        let usual = Settings { input: self.settings.input.clone(), ..Settings::default() };
        self.test = Some(Self::read(intake, label, usual)?.training);
        Ok(())
    }

    /// What the training documents are.
    #[wasm_bindgen(unchecked_return_type = "Inventory")]
    pub fn inventory(&self) -> Result<JsValue, JsValue> {
        let mut labels = self.training.label_sizes();
        // One more than can be told apart is enough to be refused, and spares the page the rest.
        labels.truncate(crate::classify::MAX_LABELS + 1);
        to_js(&Inventory {
            documents: self.training.documents.len(),
            labels,
            fields: self.report.available.iter().map(|it| it.name.as_str()).collect(),
            label: self.report.fields.label.as_deref(),
        })
    }

    /// Runs the experiments.
    #[wasm_bindgen(unchecked_return_type = "LabResults")]
    pub fn run(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Protocol")] protocol: JsValue,
        #[wasm_bindgen(unchecked_param_type = "ClassifierOptions")] recipe: JsValue,
        #[wasm_bindgen(unchecked_param_type = "(stage: string, done: number) => void")]
        progress: &Function,
    ) -> Result<JsValue, JsValue> {
        let protocol = Protocol { language: self.settings.map.language, ..from_value(protocol)? };
        let data = Dataset::new(&self.training, self.test.as_ref(), &protocol)?;
        let findings = data.experiment(&from_value(recipe)?, false, &mut |stage, done| {
            // The work is worth finishing even if nobody hears of it.
            let _ = progress.call2(&JsValue::NULL, &stage.into(), &done.into());
        })?;
        to_js(&LabResults { html: findings.to_html(), files: findings.tables() })
    }
}

/// How far a small map has come.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct UnfoldingView {
    picture: String,
    error_curve: String,
    samples: usize,
    radius: f32,
    rate: f32,
    settled: bool,
}

/// A small map learning a cloud of points.
#[wasm_bindgen]
pub struct RawUnfolding(Unfolding);

#[wasm_bindgen]
impl RawUnfolding {
    /// An untrained map.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Cloud")] cloud: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Topology")] topology: JsValue,
        seed: u32,
    ) -> Result<RawUnfolding, JsValue> {
        Ok(Self(Unfolding::new(from_value(cloud)?, from_value(topology)?, seed)?))
    }

    /// Learns from this many more points.
    #[wasm_bindgen(unchecked_return_type = "UnfoldingView")]
    pub fn step(&mut self, samples: usize) -> Result<JsValue, JsValue> {
        let settled = self.0.som.step(samples);
        let (som, picture, error_curve) = (&self.0.som, self.0.picture(), self.0.error_curve());
        let (samples, radius, rate) = (som.samples(), som.radius(), som.rate());
        to_js(&UnfoldingView { picture, error_curve, samples, radius, rate, settled })
    }
}
