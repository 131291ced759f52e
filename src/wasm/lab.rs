//! The lab, for its page and its worker.

use js_sys::{Function, Uint8Array};
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::atlas::RawAtlas;
use super::studio::Intake;
use super::to_js;
use crate::classify::experiment::Unfolding;
use crate::classify::{Dataset, Protocol};
use crate::error::Front;
use crate::import::{self, Source};
use crate::settings::Settings;
use crate::studio::{Dropped, Review};
use crate::{Atlas, Collection, site};

/// What the training documents are.
#[derive(Serialize, Tsify)]
struct Inventory<'a> {
    documents: usize,
    /// Each label and the number of its documents.
    labels: Vec<(&'a str, usize)>,
    /// How the files were read. An atlas has no fields to choose among.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Review")]
    review: Option<&'a Review>,
}

/// What the experiments found.
#[derive(Serialize, Tsify)]
struct LabResults {
    html: String,
    /// The names and texts of the files of numbers.
    files: Vec<(String, String)>,
    /// Those of the plots.
    plots: Vec<(String, String)>,
    /// All that `hexatlas experiment` writes, as a zip file.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    report: Uint8Array,
}

/// Documents to experiment on.
#[wasm_bindgen]
#[derive(Default)]
pub struct RawLab {
    /// The files that are still to be read.
    sources: Vec<Source>,
    training: Collection,
    test: Option<Collection>,
    review: Option<Review>,
    /// How the training documents are read, which holds for a test set too.
    settings: Settings,
}

impl RawLab {
    /// Sorts files, which are to be read by the settings among them, or else by `usual`.
    fn sort(intake: Intake, usual: Settings) -> Result<Self, JsValue> {
        let Dropped { sources, saved, settings } = Dropped::sort(intake.files)?;
        let mut lab = Self { sources, settings: settings.unwrap_or(usual), ..Self::default() };
        if let Some((_, atlas)) = saved.filter(|_| lab.sources.is_empty()) {
            lab.take_documents(&atlas)?;
        }
        Ok(lab)
    }

    fn take_documents(&mut self, atlas: &Atlas) -> Result<(), JsValue> {
        self.training = atlas.collection()?;
        self.settings.map.language.get_or_insert(atlas.about().analyzer.language());
        Ok(())
    }

    fn read_sources(&mut self) -> Result<(), JsValue> {
        if self.training.documents.is_empty() {
            let mut import = import::read(std::mem::take(&mut self.sources), &self.settings.input)?;
            import.report.word_for(Front::Page);
            let import = self.settings.select(&import)?.into_owned();
            self.review = Some(Review::new(&import, None));
            self.training = import.collection;
        }
        Ok(())
    }
}

#[wasm_bindgen]
impl RawLab {
    /// The documents of an atlas.
    #[wasm_bindgen(js_name = ofAtlas)]
    pub fn of_atlas(atlas: &RawAtlas) -> Result<RawLab, JsValue> {
        let mut lab = Self::default();
        lab.take_documents(&atlas.0)?;
        Ok(lab)
    }

    /// Some files, which [`Self::read`] makes documents of.
    #[wasm_bindgen(js_name = ofFiles)]
    pub fn of_files(intake: Intake) -> Result<RawLab, JsValue> {
        Self::sort(intake, Settings::default())
    }

    /// The choice of fields and rows that a settings file among the files makes.
    #[wasm_bindgen(unchecked_return_type = "ImportOptions")]
    pub fn options(&self) -> Result<JsValue, JsValue> {
        to_js(&self.settings.input)
    }

    /// Reads the files with this choice of fields and rows.
    pub fn read(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "ImportOptions")] options: JsValue,
    ) -> Result<(), JsValue> {
        self.settings.input = from_value(options)?;
        self.read_sources()
    }

    /// Tests on the documents of these files in place of folds.
    #[wasm_bindgen(js_name = testOn)]
    pub fn test_on(&mut self, intake: Intake) -> Result<(), JsValue> {
        let usual = Settings { input: self.settings.input.clone(), ..Settings::default() };
        let mut test = Self::sort(intake, usual)?;
        test.read_sources()?;
        self.test = Some(test.training);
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
            review: self.review.as_ref(),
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
        let file = |(path, text): (String, String)| site::File { path, bytes: text.into_bytes() };
        let report = site::archive::pack(&Vec::from_iter(findings.files()?.into_iter().map(file)))?;
        to_js(&LabResults {
            html: findings.to_html(),
            files: findings.tables(),
            plots: findings.plots(),
            report: report[..].into(),
        })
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
