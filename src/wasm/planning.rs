//! A student's questions about an open atlas.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::atlas::RawAtlas;
use super::to_js;
use crate::courses::planning::{Plan, PlanOptions};

#[wasm_bindgen]
impl RawAtlas {
    /// A document's values for each facet.
    #[wasm_bindgen(unchecked_return_type = "FacetValues[]")]
    pub fn facets(&self, document: f64) -> Result<JsValue, JsValue> {
        to_js(&self.0.facets(self.document(document)?))
    }

    /// The courses that a text names.
    #[wasm_bindgen(unchecked_return_type = "Transcript")]
    pub fn transcript(&self, text: &str) -> Result<JsValue, JsValue> {
        to_js(&self.0.transcript(text)?)
    }

    /// What a course requires, laid out to be read.
    #[wasm_bindgen(unchecked_return_type = "Outline | undefined")]
    pub fn outline(&self, course: f64, taken: &[f64]) -> Result<JsValue, JsValue> {
        to_js(&self.0.outline(self.document(course)?, &self.documents(taken)?)?)
    }

    /// Where every course stands for a student.
    #[wasm_bindgen(unchecked_return_type = "Standings | undefined")]
    pub fn standings(&self, taken: &[f64]) -> Result<JsValue, JsValue> {
        to_js(&self.0.standings(&self.documents(taken)?)?)
    }

    /// The smallest plan that reaches some targets.
    #[wasm_bindgen(unchecked_return_type = "Plan | undefined")]
    pub fn plan(
        &self,
        targets: &[f64],
        taken: &[f64],
        options: Ts<PlanOptions>,
    ) -> Result<JsValue, JsValue> {
        to_js(&self.make_plan(targets, taken, &options)?)
    }

    /// That plan as CSV.
    #[wasm_bindgen(js_name = planCsv)]
    pub fn plan_csv(
        &self,
        targets: &[f64],
        taken: &[f64],
        options: Ts<PlanOptions>,
    ) -> Result<Option<String>, JsValue> {
        let plan = self.make_plan(targets, taken, &options)?;
        Ok(plan.map(|it| self.0.plan_csv(&it)).transpose()?)
    }
}

impl RawAtlas {
    fn make_plan(
        &self,
        targets: &[f64],
        taken: &[f64],
        options: &Ts<PlanOptions>,
    ) -> Result<Option<Plan>, JsValue> {
        let options = serde_wasm_bindgen::from_value(options.js_value())?;
        Ok(self.0.plan(&self.documents(targets)?, &self.documents(taken)?, &options)?)
    }
}
