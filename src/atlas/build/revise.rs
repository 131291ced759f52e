//! Takes a finished atlas back to its documents and options, and changes its wording in place.

use std::collections::BTreeMap;

use super::options::{BuildOptions, noun_forms};
use crate::atlas::sections::About;
use crate::ids::DocId;
use crate::{Atlas, Collection, Document, Result};

impl BuildOptions {
    /// These options without the ones that only name things, which move no document.
    pub fn without_wording(&self) -> Self {
        Self {
            heading: None,
            year: None,
            note: None,
            noun: None,
            label_noun: None,
            label_names: BTreeMap::new(),
            region_names: BTreeMap::new(),
            region_documents: BTreeMap::new(),
            ..self.clone()
        }
    }
}

impl About {
    /// Takes the heading, year, note and nouns from `options`.
    pub(super) fn word(&mut self, options: &BuildOptions) {
        self.noun = noun_forms(options.noun.as_deref().unwrap_or("course"));
        self.label_noun = noun_forms(options.label_noun.as_deref().unwrap_or("faculty"));
        self.title = options.heading.clone().unwrap_or_else(|| usual_heading(self));
        self.year = options.year.clone().unwrap_or_default();
        self.note = options.note.clone().unwrap_or_default();
    }
}

fn usual_heading(about: &About) -> String {
    format!("Map of {}", about.noun[1])
}

impl Atlas {
    /// The documents as they were published. Every section must be loaded.
    pub fn collection(&self) -> Result<Collection> {
        let (catalog, links) = (&self.catalog, self.links()?);
        let document = |document: DocId| {
            let (entry, details) = (self.entry(document), self.details(document)?.clone());
            let at = document.index();
            let facets = catalog.facets.iter().map(|facet| {
                facet.held[at].iter().map(|&value| facet.values[value as usize].clone()).collect()
            });
            Ok(Document {
                id: entry.id,
                title: entry.title,
                text: details.text,
                label: entry.label,
                url: details.url,
                prerequisites: details.prerequisites,
                requires: links.0[at].clone(),
                rules: self.requirements()?.map(|it| it.of(document).clone()).unwrap_or_default(),
                same_as: catalog.same_as[at],
                facets: facets.collect(),
                shown: details.shown,
            })
        };
        Ok(Collection {
            documents: catalog.documents().map(document).collect::<Result<_>>()?,
            facets: catalog.facets.iter().map(|facet| facet.name.clone()).collect(),
            shown: self.about.shown.clone(),
        })
    }

    /// The options that made this atlas, as far as it records them.
    pub fn options(&self) -> BuildOptions {
        let about = &self.about;
        let given = |text: &String| Some(text.clone()).filter(|it| !it.is_empty());
        let noun = |forms: &[String; 2]| {
            Some(if noun_forms(&forms[0]) == *forms { forms[0].clone() } else { forms.join("/") })
        };
        let own_names = self.regions.all().iter();
        BuildOptions {
            heading: given(&about.title),
            year: given(&about.year),
            note: given(&about.note),
            noun: noun(&about.noun),
            label_noun: noun(&about.label_noun),
            language: Some(about.analyzer.language()),
            seed: Some(about.seed),
            region_names: own_names
                .filter_map(|it| Some((it.generated_name.clone()?, it.name.clone())))
                .collect(),
            ..Default::default()
        }
    }

    /// The wording that holds for next term's map too: the heading, the note and the nouns.
    pub fn lasting_wording(&self) -> BuildOptions {
        let BuildOptions { heading, note, noun, label_noun, .. } = self.options();
        // A heading that follows from the noun was not the owner's.
        let heading = heading.filter(|it| *it != usual_heading(&self.about));
        BuildOptions { heading, note, noun, label_noun, ..BuildOptions::default() }
    }

    /// Takes the heading, the nouns and the names of labels from `options`, without
    /// training again. Returns false, and leaves the labels alone, if their new names would merge or
    /// split them or `collection` is not the one that was mapped: that takes a build.
    pub fn reword(&mut self, collection: &Collection, options: &BuildOptions) -> bool {
        self.about.word(options);
        self.cache = Default::default();
        if !collection.documents.iter().map(|it| &it.id).eq(&self.catalog.ids) {
            return false;
        }
        let mut names = vec![None; self.catalog.label_names.len()];
        let mut labels = BTreeMap::new();
        for (document, &label) in collection.documents.iter().zip(&self.catalog.labels) {
            let name = options.label_names.get(&document.label).unwrap_or(&document.label);
            let keeps_its_name = match label {
                Some(it) => !name.is_empty() && *names[it.index()].get_or_insert(name) == name,
                None => name.is_empty(),
            };
            if !keeps_its_name || *labels.entry(name).or_insert(label) != label {
                return false;
            }
        }
        for (old, new) in self.catalog.label_names.iter_mut().zip(names) {
            new.into_iter().for_each(|new| old.clone_from(new));
        }
        true
    }
}
