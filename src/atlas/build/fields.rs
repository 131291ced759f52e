//! Sorts the documents' fields into the sections that publish them.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use crate::atlas::sections::{Catalog, Details, Facet, Links, Requirements, Texts};
use crate::collection::label_sizes;
use crate::courses::Rules;
use crate::courses::shells::Listing;
use crate::error::BuildError;
use crate::ids::LabelId;
use crate::{Collection, Document, Result};

/// Refuses a collection that breaks what [`Document`] promises.
pub fn check(collection: &Collection) -> Result<()> {
    let documents = &collection.documents;
    let mut ids = FxHashSet::default();
    for document in documents {
        let is_original = |it: &Document| it.same_as.is_none();
        let id = || document.id.clone();
        let fault = if !ids.insert(&document.id) {
            BuildError::RepeatedId { id: id() }
        } else if document
            .same_as
            .is_some_and(|it| !documents.get(it.index()).is_some_and(is_original))
        {
            BuildError::BadOriginal { id: id() }
        } else if document.requires.iter().any(|it| it.index() >= documents.len())
            || !document.rules.is_sound(documents.len())
        {
            BuildError::BadPrerequisite { id: id() }
        } else {
            continue;
        };
        return Err(fault.into());
    }
    Ok(())
}

pub fn catalog<'a>(collection: &'a Collection, renamed: &'a BTreeMap<String, String>) -> Catalog {
    let documents = &collection.documents;
    let label =
        |document: &'a Document| renamed.get(&document.label).unwrap_or(&document.label).as_str();
    let names = Vec::from_iter(label_sizes(documents.iter().map(label)).into_iter().map(|it| it.0));
    let ids = positions(&names);
    Catalog {
        ids: documents.iter().map(|it| it.id.clone()).collect(),
        titles: documents.iter().map(|it| it.title.clone()).collect(),
        labels: documents.iter().map(|it| ids.get(label(it)).copied().map(LabelId::at)).collect(),
        label_names: names.into_iter().map(String::from).collect(),
        same_as: documents.iter().map(|it| it.same_as).collect(),
        facets: (0..collection.facets.len()).map(|field| facet(collection, field)).collect(),
    }
}

pub fn listings(collection: &Collection) -> Vec<Listing<'_>> {
    let listings = collection.documents.iter().map(|it| Listing {
        id: &it.id,
        title: &it.title,
        label: &it.label,
        has_prerequisites: !it.prerequisites.is_empty(),
        same_as: it.same_as,
    });
    listings.collect()
}

fn positions<T: Copy + Ord>(names: &[T]) -> BTreeMap<T, usize> {
    names.iter().copied().zip(0..).collect()
}

fn facet<'a>(collection: &'a Collection, field: usize) -> Facet {
    let held = |document: &'a Document| document.facets.get(field).into_iter().flatten();
    let mut values: Vec<&String> = collection.documents.iter().flat_map(held).collect();
    let number = |value: &str| value.parse().unwrap_or(f64::INFINITY);
    values.sort_unstable();
    values.dedup();
    values.sort_by(|a, b| number(a).total_cmp(&number(b)));
    let ids = positions(&values);
    Facet {
        name: collection.facets[field].clone(),
        held: collection
            .documents
            .iter()
            .map(|it| held(it).map(|it| ids[it] as u32).collect())
            .collect(),
        values: values.into_iter().cloned().collect(),
    }
}

pub fn links(collection: &Collection) -> Links {
    Links(collection.documents.iter().map(|it| it.requires.clone()).collect())
}

/// The rules of the documents, unless none has any.
pub fn requirements(collection: &Collection) -> Option<Requirements> {
    let rules = collection.documents.iter().map(|it| &it.rules);
    rules.clone().any(|it| *it != Rules::default()).then(|| Requirements(rules.cloned().collect()))
}

pub fn texts(collection: &Collection) -> impl Iterator<Item = Texts> {
    let details = |document: &Document| Details {
        text: document.text.clone(),
        url: Some(document.url.clone())
            .filter(|it| Details::is_web_address(it))
            .unwrap_or_default(),
        prerequisites: document.prerequisites.clone(),
        shown: document.shown.clone(),
    };
    collection
        .documents
        .chunks(Texts::DOCUMENTS)
        .map(move |run| Texts(run.iter().map(details).collect()))
}
