//! What an import chose, and what became of every record.

use serde::Serialize;

use super::faults::Fault;
use super::preview::Preview;
use crate::courses::Findings;
use crate::error::{Front, Wording};

/// The account of an import: `records = documents + merged.len() + skipped.len()`.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ImportReport"))]
pub struct Report {
    /// How many records were read.
    pub records: usize,
    /// How many documents they became, copies included.
    pub documents: usize,
    /// How many of the documents are cross-listed copies or refer to another.
    pub copies: usize,
    /// Whether the documents are mostly files or messages, and not the rows of a table.
    #[serde(rename = "runningText")]
    pub running_text: bool,
    /// The fields in use. No other field reaches the collection.
    pub fields: Fields,
    /// Every field of the input, in order.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "FieldPreview[]"))]
    pub available: Vec<Preview>,
    /// The sheets that were read, of all the workbooks.
    pub sheets: Vec<String>,
    /// Those that were not.
    #[serde(rename = "otherSheets")]
    pub other_sheets: Vec<String>,
    /// Records that became part of another, such as the sections of a course.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ImportNote[]"))]
    pub merged: Vec<Note>,
    /// Records that were left out.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ImportNote[]"))]
    pub skipped: Vec<Note>,
    /// Files, sheets and lists that gave no records.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ImportNote[]"))]
    pub unread: Vec<Note>,
    /// Things that were changed or dropped in records that were kept.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "ImportNote[]"))]
    pub warnings: Vec<Note>,
    /// What the owner can mend in the courses' rules.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "RequirementFindings"))]
    pub requirements: Findings,
}

impl Report {
    /// Words the notes for `front`. Until then they call options as the library does.
    pub fn word_for(&mut self, front: Front) {
        let lists = [&mut self.merged, &mut self.skipped, &mut self.unread, &mut self.warnings];
        for note in lists.into_iter().flatten() {
            if let Some(fault) = &note.fault {
                note.reason = fault.worded(front).to_string();
            }
        }
    }
}

/// The field or fields that play each role.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Fields {
    /// The parts of the id. With none, documents are numbered from 1.
    pub id: Vec<String>,
    /// The title: the first of these that a record has.
    pub title: Vec<String>,
    /// The parts of the text.
    pub text: Vec<String>,
    /// The class.
    pub label: Option<String>,
    /// The link.
    pub url: Option<String>,
    /// The prerequisites.
    pub prerequisites: Option<String>,
    /// The courses to take alongside.
    pub corequisites: Option<String>,
    /// The courses that rule this one out.
    pub exclusions: Option<String>,
    /// The ids that a course used to have.
    #[serde(rename = "formerIds")]
    pub former_ids: Option<String>,
    /// What readers can filter by.
    pub facet: Vec<String>,
    /// What is printed beside the text.
    pub show: Vec<String>,
}

impl Fields {
    /// Each role, named as its option is, with its fields.
    pub fn roles(&self) -> [(&'static str, &[String]); 11] {
        [
            ("id", &self.id),
            ("title", &self.title),
            ("text", &self.text),
            ("label", self.label.as_slice()),
            ("url", self.url.as_slice()),
            ("prerequisites", self.prerequisites.as_slice()),
            ("corequisites", self.corequisites.as_slice()),
            ("exclusions", self.exclusions.as_slice()),
            ("formerIds", self.former_ids.as_slice()),
            ("facet", &self.facet),
            ("show", &self.show),
        ]
    }
}

/// One entry of the account.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "ImportNote"))]
pub struct Note {
    /// The file, and the line, row or record in it.
    pub place: String,
    /// What happened, and why.
    pub reason: String,
    /// The same as data, where something was at fault.
    #[serde(skip)]
    pub fault: Option<Box<Fault>>,
}

impl Note {
    /// A note whose reason names no option.
    pub fn new(place: impl Into<String>, reason: impl Into<String>) -> Self {
        Self { place: place.into(), reason: reason.into(), fault: None }
    }

    /// A note of a fault that did not stop the import.
    pub fn of(place: impl Into<String>, fault: impl Into<Fault>) -> Self {
        let fault = Box::new(fault.into());
        Self { place: place.into(), reason: fault.to_string(), fault: Some(fault) }
    }
}
