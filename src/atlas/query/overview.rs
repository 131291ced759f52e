//! What an atlas holds, at a glance.

use serde::Serialize;

use super::{FacetValues, LabelCount};
use crate::Atlas;
use crate::atlas::sections::Method;
use crate::ids::DocId;
use crate::som::{Lattice, Quality};

/// What an atlas is of, how large it is and what it can be filtered by.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    /// The heading of the page.
    pub title: String,
    /// The catalog year, or empty.
    pub year: String,
    /// A sentence or two from the owner, or empty.
    pub note: String,
    /// What one document is called, and several.
    pub noun: [String; 2],
    /// What one label is called, and several.
    pub label_noun: [String; 2],
    /// The names of the values that are printed with a document's text.
    pub shown: Vec<String>,
    /// The ISO 639-1 code of the texts' language, or `und`.
    pub language: String,
    /// What the map was trained on.
    pub method: Method,
    /// The seed of the training.
    pub seed: u32,
    /// How well the map fits.
    pub quality: Quality,
    /// The size of the map.
    pub lattice: Lattice,
    /// The number of documents.
    pub document_count: usize,
    /// How many of them are shells, such as theses and internships.
    pub shell_count: usize,
    /// The documents that have no usable word, and so no place.
    pub unplaced: Vec<DocId>,
    /// Every label, the commonest first.
    pub labels: Vec<LabelCount>,
    /// Every facet, with all its values.
    pub facets: Vec<FacetValues>,
    /// Whether it knows what its courses require, and so can tell what is open and make plans.
    pub has_requirements: bool,
}

impl Atlas {
    /// What the atlas holds. It needs no section beyond those that draw the map.
    pub fn overview(&self) -> Overview {
        let (about, catalog) = (&self.about, &self.catalog);
        let facets = catalog.facets.iter();
        Overview {
            title: about.title.clone(),
            year: about.year.clone(),
            note: about.note.clone(),
            noun: about.noun.clone(),
            label_noun: about.label_noun.clone(),
            shown: about.shown.clone(),
            language: about.analyzer.language().into(),
            method: about.method,
            seed: about.seed,
            quality: about.quality,
            lattice: self.lattice(),
            document_count: catalog.document_count(),
            shell_count: self.shells().len(),
            unplaced: self.map.unplaced().collect(),
            labels: self.label_counts(&catalog.documents().collect::<Vec<_>>()),
            has_requirements: self.has_requirements(),
            facets: facets
                .map(|it| FacetValues { name: it.name.clone(), values: it.values.clone() })
                .collect(),
        }
    }
}
