//! Narrows queries to some labels, facet values and documents.

use serde::{Deserialize, Serialize};

use crate::error::QueryError;
use crate::ids::DocId;
use crate::{Atlas, Result};

/// A facet's name and some or all of its values.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FacetValues {
    /// The facet's name.
    pub name: String,
    /// The values.
    pub values: Vec<String>,
}

/// Which documents a query may answer with. An empty list rules nothing out, so the default filter
/// allows every document.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Filter {
    /// A document must have one of these labels.
    pub labels: Vec<String>,
    /// A document must have one of the values of each.
    pub facets: Vec<FacetValues>,
    /// Whether overlaps and lists of similar documents may hold shells, such as theses and
    /// internships. Search finds them either way.
    pub shells: bool,
    /// A document must not be among these, such as the courses that are not open to a student.
    pub except: Vec<DocId>,
}

impl Atlas {
    /// For each document, whether `filter` allows it. A name that the atlas lacks is an error.
    pub fn allowed(&self, filter: &Filter) -> Result<Vec<bool>> {
        let catalog = &self.catalog;
        let mut allowed = vec![true; catalog.document_count()];
        if !filter.labels.is_empty() {
            let wanted = chosen("label", &filter.labels, &catalog.label_names)?;
            for (allowed, label) in allowed.iter_mut().zip(&catalog.labels) {
                *allowed = label.is_some_and(|label| wanted[label.index()]);
            }
        }
        let names: Vec<String> = catalog.facets.iter().map(|it| it.name.clone()).collect();
        for choice in filter.facets.iter().filter(|choice| !choice.values.is_empty()) {
            let facet = &catalog.facets[position("facet", &choice.name, &names)?];
            let wanted = chosen(&facet.name, &choice.values, &facet.values)?;
            for (allowed, held) in allowed.iter_mut().zip(&facet.held) {
                *allowed &= held.iter().any(|&value| wanted[value as usize]);
            }
        }
        let count = allowed.len();
        for document in &filter.except {
            let unknown = QueryError::NoSuchNumber { what: "document", count };
            *allowed.get_mut(document.index()).ok_or(unknown)? = false;
        }
        Ok(allowed)
    }

    /// For each original, the first of itself and its copies that `filter` allows. Lists of similar
    /// documents go through this, so that they show a cross-listed text once, and a shell only if
    /// the filter asks for shells.
    pub(super) fn stand_ins(&self, filter: &Filter) -> Result<Vec<Option<DocId>>> {
        let allowed = self.allowed(filter)?;
        let mut stand_ins = vec![None; allowed.len()];
        for document in self.catalog.documents().filter(|it| allowed[it.index()]) {
            if !filter.shells && self.is_shell(document) {
                continue;
            }
            let original = self.catalog.original(document);
            let slot = &mut stand_ins[original.index()];
            if slot.is_none() || original == document {
                *slot = Some(document);
            }
        }
        Ok(stand_ins)
    }
}

/// For each of `choices`, whether it is among `names`.
fn chosen(what: &str, names: &[String], choices: &[String]) -> Result<Vec<bool>> {
    let mut chosen = vec![false; choices.len()];
    for name in names {
        chosen[position(what, name, choices)?] = true;
    }
    Ok(chosen)
}

fn position(what: &str, name: &str, choices: &[String]) -> Result<usize> {
    choices.iter().position(|it| it == name).ok_or_else(|| {
        QueryError::NoSuchName { what: what.into(), name: name.into(), choices: choices.into() }
            .into()
    })
}
